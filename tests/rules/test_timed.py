"""What using a feature begins, and what a refund takes back."""

import pytest

from tableside.games.flex.rules.sample import sample
from tableside.rules.features import Effect, Feature
from tests.game_night import hero


@pytest.mark.parametrize(
    ("who", "change"), [(hero(), "hp"), (sample(), "hp"), (sample(), "actions")]
)
def test_refunding_a_second_use_leaves_the_first(who, change):
    surge = Feature("Surge", cost="boost", effects=(Effect(change=change, amount=3),))
    who = who.replace(features=(*who.features, surge), boosts=2)
    once = who.after_paying(surge)
    back = once.after_paying(surge).after_refunding(surge)
    assert once.ongoing != who.ongoing
    assert (back.ongoing, back.boosts) == (once.ongoing, 1)
    assert back.after_refunding(surge).ongoing == who.ongoing
