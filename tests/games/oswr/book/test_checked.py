"""Values in the book's monsters and spells that are easy to get wrong."""

import pytest

from tableside.games.oswr.book.bestiary import BESTIARY, usual
from tableside.games.oswr.book.spells import SPELLS
from tableside.games.oswr.rules.classes import DRUIDIC, HALLOWED, MAGIC_USER
from tableside.games.oswr.rules.conditions import EXPOSURES, HOLD_STILL
from tableside.games.oswr.rules.spellcasting import Casting


def special(heading, name):
    return next(each for each in usual(BESTIARY[heading]).specials if each.name == name)


@pytest.mark.parametrize(
    ("heading", "name"), [("Lizardman Chief", "War Cry"), ("Merfolk Chief", "Conch Horn")]
)
def test_once_a_fight_is_not_counted_by_the_day(heading, name):
    found = special(heading, name)
    assert not found.uses and found.text.startswith("Once a fight")


def test_a_spiders_web_only_slows():
    condition = special("Spider, Giant", "Web").brings.condition
    assert condition and condition not in (*HOLD_STILL, *EXPOSURES)


def test_a_pixies_arrow_has_the_limit_of_sleep():
    spared = SPELLS[MAGIC_USER]["Sleep"].most_hd + 1
    assert f"{spared} HD or more" in special("Pixie", "Sleep Arrow").text


@pytest.mark.parametrize(("caster", "slow"), [(HALLOWED, True), (MAGIC_USER, False)])
def test_only_a_cleric_takes_a_turn_to_animate_dead(caster, slow):
    assert SPELLS[caster]["Animate Dead"].slow == slow


@pytest.mark.parametrize(
    ("caster", "name", "plain", "boosted"),
    [
        (DRUIDIC, "Animal Friendship", 1, 2),
        (DRUIDIC, "Call Lightning", 1, 1),
        (MAGIC_USER, "Magic Missile", 3, 4),
        (MAGIC_USER, "Dimension Door", 2, 3),
        (MAGIC_USER, "Teleport", 0, 0),
    ],
)
def test_how_many_a_spell_reaches_at_a_pb_of_3(caster, name, plain, boosted):
    """0 is any number."""
    known = Casting(SPELLS[caster][name], caster, 3, 5, 12)
    assert (known.most_targets(0), known.most_targets(1)) == (plain, boosted)


def test_confusion_fills_an_area():
    assert SPELLS[MAGIC_USER]["Confusion"].area
