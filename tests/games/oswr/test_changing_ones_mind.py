"""Second taps and second thoughts."""

import pytest

from tableside.games.oswr.actions import building, casting, fighting, gear
from tableside.games.oswr.rules.weapons import damage_manner
from tableside.games.oswr.views.figures import about_attack
from tableside.play.rolling import rolls
from tableside.play.sheets import characters
from tableside.rules import resolver
from tests.game_night import GameNight, hero, item, spell


@pytest.mark.parametrize("chip", ["Critical", "Two hands"])
def test_a_manner_comes_off_an_attack_and_so_off_its_damage(chip):
    night = GameNight(hero(gear=["Longsword"]))
    night.choose(chip)
    night.do(rolls.roll.does(night.hero, "attack", "Longsword"), faces=[15])
    assert damage_manner(night.last)
    night.do(rolls.take_off.does("play", chip))
    assert (damage_manner(night.last), night.last.natural) == (frozenset(), 15)


def test_a_throw_cannot_be_taken_off():
    night = GameNight(hero(gear=["Spear"]))
    night.choose("Throw")
    night.do(rolls.roll.does(night.hero, "attack", "Spear"), faces=[15])
    assert "Throw" not in [each.key for each in resolver.removals(night.hero, night.last)]


def test_gold_is_rolled_once_and_a_first_bow_comes_with_arrows():
    night = GameNight()
    night.do(characters.start_draft.does("oswr"))
    night.do(building.roll_for_draft.does("gold"), faces=[4, 4, 4, 4])
    for _ in range(2):
        night.do(building.buy_for_draft.does("Shortbow"))
    night.do(building.roll_for_draft.does("gold"))
    assert (night.state.draft.gold, night.state.draft.finished().stock("Arrows")) == (160, 20)


def test_arrows_are_counted_or_plainly_not():
    night = GameNight(hero(gp=100, gear=["Sling", "Light Crossbow", item("Bolts", 1)]))
    night.do(gear.buy.does(night.hero, "Shortbow"))
    shots = [about_attack(night.hero, e) for e in ("Sling", "Light Crossbow", "Shortbow")]
    assert [each.split(" · ")[-1] for each in shots] == [
        "stones are not counted",
        "1 bolt",
        "20 arrows",
    ]


def test_a_boost_that_saves_a_spell_leaves_only_that_on_the_card():
    night = GameNight(hero("Magic-User", 3, spells=(spell("ESP"),), boosts=1))
    night.do(casting.cast.does(night.hero, 0))
    night.do(characters.hurt.does(night.hero.id, 1))
    night.do(fighting.roll_owed_save.does(night.hero, "concentration"), faces=[11])
    night.boost(6)
    assert night.card.lines == ("ESP holds",)
