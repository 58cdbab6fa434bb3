"""The game's data against the book's tables."""

import pytest

from tableside.games.oswr.book import feats
from tableside.games.oswr.book.backgrounds import BACKGROUNDS
from tableside.games.oswr.book.hindrances import HINDRANCES
from tableside.games.oswr.book.items import WEAPONS
from tableside.games.oswr.rules import creation, numbers, weapons
from tableside.games.oswr.rules.classes import DRUIDIC, EXPERT, FIGHTER, HALLOWED, MAGIC_USER, XP
from tableside.games.oswr.rules.conditions import CONDITIONS
from tableside.rules.features import Feature
from tests.game_night import hero
from tests.games.oswr.book import pages as book


def giving(change: str, features: dict[str, Feature]) -> set[str]:
    return {f.name for f in features.values() if any(e.change == change for e in f.effects)}


def test_every_list_is_complete_and_in_the_books_order() -> None:
    for name in ("fighter", "expert", "general"):
        listed = sorted(each.name for each in feats.FEATS.values() if name in each.terms.lists)
        assert listed == getattr(book, f"{name.upper()}_FEATS")
    assert list(HINDRANCES) == book.HINDRANCES
    assert list(BACKGROUNDS) == book.BACKGROUNDS
    assert list(CONDITIONS) == book.CONDITIONS
    assert list(WEAPONS) == list(book.WEAPONS)
    assert list(XP) == book.XP


def test_each_feat_that_gives_its_owner_edge_has_that_effect() -> None:
    for_allies = {"Master of Disguise", "Aura of Courage", "Countercharm"}
    assert giving("edge", feats.FEATS) == set(book.GIVE_EDGE) - for_allies


def test_each_hindrance_that_gives_setback_has_that_effect_but_for_frail() -> None:
    assert giving("setback", HINDRANCES) == set(book.GIVE_SETBACK) - {"Frail"}
    assert HINDRANCES["Frail"].effects == feats.FEATS["Gambit"].effects == ()


def test_the_feats_that_cost_a_boost_die() -> None:
    assert {f.name for f in feats.FEATS.values() if f.cost == "boost"} == set(book.COST_A_BOOST_DIE)


def test_the_feats_with_one_use() -> None:
    assert {f.name: f.refresh for f in feats.FEATS.values() if f.uses == 1} == {
        **dict.fromkeys(("Cutting Edge", "Second Wind", "Stunning Strike"), "fight"),
        **dict.fromkeys(("Whirlwind Attack", "Endurance", "Resilience"), "day"),
        "Jack of All Trades": "rest",
    }


@pytest.mark.parametrize("name", book.WEAPONS)
def test_a_weapons_dice_tags_and_who_is_trained_in_it(name: str) -> None:
    dice, words = book.WEAPONS[name]
    weapon, tags = WEAPONS[name].weapon, set(words.split())
    assert "/".join(filter(None, (weapon.damage, weapon.two_handed_damage))) == dice
    assert set(weapon.tags) == tags
    trained = {
        FIGHTER: True,
        EXPERT: "heavy" not in tags,
        HALLOWED: "light" in tags or tags >= {"medium", "bludgeoning"},
        DRUIDIC: name in ("Sickle", "Staff", "Spear", "Sling"),
        MAGIC_USER: "light" in tags,
    }
    for hero_class, is_trained in trained.items():
        assert weapons.attack_bonus(hero(hero_class, gear=[name]), name).value == 2 * is_trained


@pytest.mark.parametrize("caster", [HALLOWED, DRUIDIC, MAGIC_USER])
def test_spell_slots_at_every_level(caster: str) -> None:
    slots = [
        [numbers.spell_slots(hero(caster, level), caster, tier).value for tier in range(1, 7)]
        for level in range(1, 13)
    ]
    assert slots == book.SPELL_SLOTS


def test_3d6_becomes_a_modifier() -> None:
    modifiers = [-4, -3, -3, -2, -2, -1, -1, 0, 0, 1, 1, 2, 2, 3, 3, 4]
    assert [creation.modifier(score) for score in range(3, 19)] == modifiers
