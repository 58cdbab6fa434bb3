"""Derived numbers and legality, with the book's value wherever the official generator errs."""

from collections import Counter
from random import Random

import pytest

from tableside.games.oswr.book.feats import FEATS
from tableside.games.oswr.rules import creation, legality, numbers, weapons
from tableside.games.oswr.rules.adventurer import Level
from tableside.games.oswr.rules.classes import (
    ABILITIES,
    CLASSES,
    DRUIDIC,
    EXPERT,
    FIGHTER,
    HALLOWED,
    MAGIC_USER,
)
from tableside.games.oswr.rules.gear import Item
from tableside.games.oswr.rules.hero import Hero
from tableside.games.oswr.rules.sample import sample
from tableside.rules.features import Effect, Feature
from tests.game_night import hero, item, spell

LEVELS = (1, 5, 9, 12)
PB = (2, 3, 4, 4)


def saves(who: Hero) -> dict[str, int]:
    return {name: bonus for name in ABILITIES if (bonus := numbers.save(who, name).value)}


def speed(who: Hero) -> str:
    return numbers.SPEEDS[numbers.speed(who).value]


def multiclass(*names: str) -> tuple[Level, ...]:
    return tuple(map(Level, names))


@pytest.mark.parametrize(
    ("name", "die", "trained", "hp_with_con_1", "feats"),
    [
        (FIGHTER, 8, ("STR", "CON"), (9, 29, 49, 64), (2, 6, 10, 13)),
        (EXPERT, 6, ("DEX", "INT"), (7, 23, 39, 51), (6, 10, 14, 17)),
        (HALLOWED, 6, ("WIS", "CHA"), (7, 23, 39, 51), (0, 2, 4, 6)),
        (DRUIDIC, 6, ("WIS", "CHA"), (7, 23, 39, 51), (0, 2, 4, 6)),
        (MAGIC_USER, 4, ("INT", "WIS"), (5, 17, 29, 38), (0, 2, 4, 6)),
    ],
)
def test_each_class_at_levels_1_5_9_and_12(
    name: str,
    die: int,
    trained: tuple[str, ...],
    hp_with_con_1: tuple[int, ...],
    feats: tuple[int, ...],
) -> None:
    for level, pb, hp, picks, pool in zip(
        LEVELS, PB, hp_with_con_1, feats, (1, 1, 2, 2), strict=True
    ):
        who = hero(name, level, ancestry="Elf")
        assert saves(who) == dict.fromkeys(trained, pb)
        assert hero(name, level, CON=1).max_life.value == hp
        assert who.hit_dice_left() == {die: level}
        assert len(legality.open_picks(who)) == picks
        assert numbers.starting_pool(who, ()).value == pool


@pytest.mark.parametrize(("name", "ability"), [(HALLOWED, 3), (DRUIDIC, 3), (MAGIC_USER, 1)])
def test_each_caster_at_levels_1_5_9_and_12(name: str, ability: int) -> None:
    for level, pb in zip(LEVELS, PB, strict=True):
        who = hero(name, level, WIS=3, INT=1)
        assert numbers.spell_dc(who, name).value == 8 + pb + ability
        assert numbers.spell_attack(who, name).value == pb + ability
        assert numbers.prepared(who, name).value == level + ability


def test_aldric_the_fighter_turned_magic_user() -> None:
    levels = multiclass(FIGHTER, FIGHTER, MAGIC_USER, MAGIC_USER, MAGIC_USER)
    aldric = hero(levels=levels, ancestry="Elf", gear=["Greatsword", "Plate"])
    assert aldric.hit_dice_left() == {8: 2, 4: 3}
    assert saves(aldric) == {"STR": 3, "CON": 3}
    assert [aldric.slots_left(MAGIC_USER, tier) for tier in (1, 2, 3)] == [4, 2, 0]
    assert Counter(legality.open_picks(aldric)) == {"Fighter": 2, "General": 2}
    assert weapons.attack_bonus(aldric, "Greatsword").value == 3
    assert legality.warnings(aldric) == [
        "A Magic-User can't cast in armour without Armored Caster."
    ]


def test_a_later_class_brings_one_feat_and_not_its_starting_bundle() -> None:
    who = hero(levels=multiclass(MAGIC_USER, MAGIC_USER, EXPERT), ancestry="Elf")
    assert legality.open_picks(who) == ["General", "Expert or General"]


def test_no_level_gives_less_than_1_hp_and_tough_counts_every_level() -> None:
    assert hero(MAGIC_USER, 3, CON=-4).max_life.value == 3
    assert hero(FIGHTER, 5, feats=["Tough"]).max_life.value == 24 + 10


@pytest.mark.parametrize(
    ("gear", "dex", "feats", "ac"),
    [
        ([], 3, [], 13),
        (["Leather"], 3, [], 15),
        (["Chain"], 3, [], 16),
        (["Chain"], -1, [], 13),
        (["Plate"], 3, [], 18),
        (["Plate"], -2, [], 18),
        (["Shield", "Shield"], 0, [], 11),
        (["Plate", "Shield"], 0, ["Armor Master"], 20),
        (["Shield"], 1, ["Unarmored Defense"], 14),
        (["Leather"], 1, ["Unarmored Defense"], 13),
    ],
)
def test_armour_class(gear: list[str], dex: int, feats: list[str], ac: int) -> None:
    assert hero(DEX=dex, CON=2, gear=gear, feats=feats).ac.value == ac


def test_ac_that_depends_on_the_fiction_is_listed_apart() -> None:
    feats = ["Deflect Missiles", "Duelist"]
    assert (hero(feats=feats).ac.value, [n for _, n in hero(feats=feats).ac.sometimes]) == (
        10,
        [2, 3],
    )
    assert [n for _, n in hero(feats=feats, gear=["Shield"]).ac.sometimes] == [3]


def test_slots_bundles_and_coins() -> None:
    gear: list[str | Item] = ["Backpack", "Sack", "Plate", "Maul", "Rope", item("Arrows", 21)]
    who = hero(STR=2, feats=["Strong Back"], gear=[*gear, item("Torches", 6)], gp=150, sp=149)
    assert numbers.capacity(who).value == 10 + 2 + 10 + 5 + 5
    assert numbers.load(who).value == 2 + 2 + 1 + 2 + 1 + 2


WINGS = Feature("Wings", effects=(Effect("speed", 3),))


@pytest.mark.parametrize(
    ("who", "expected"),
    [
        (hero(STR=-1, gear=["Chain"]), "Normal"),
        (hero(STR=-2, gear=["Chain"]), "Slow"),
        (hero(STR=1, gear=["Plate"]), "Normal"),
        (hero(STR=0, gear=["Plate"]), "Slow"),
        (hero(gear=[item("Rope", 10)]), "Normal"),
        (hero(gear=[item("Rope", 11)], feats=["Fleet of Foot"]), "Slow"),
        (hero(gear=[item("Rope", 20)]), "Slow"),
        (hero(gear=[item("Rope", 21)]), "Still"),
        (hero(fatigue=2, feats=["Fleet of Foot"]), "Fast"),
        (hero(fatigue=3), "Slow"),
        (hero(hindrance="Lame"), "Slow"),
        (hero(conditions=("Grappled",)), "Still"),
        (hero(features=[WINGS]), "Fast"),
        (hero(features=[WINGS], fatigue=3), "Slow"),
        (hero(overrides={"speed": 30}), "Fast"),
    ],
)
def test_speed(who: Hero, expected: str) -> None:
    assert speed(who) == expected


def test_extra_languages() -> None:
    assert numbers.extra_languages(hero(INT=2)).value == 2
    assert numbers.extra_languages(hero(INT=-2, feats=["Linguist"])).value == 2


@pytest.mark.parametrize(
    ("who", "warning"),
    [
        (hero(levels=multiclass(FIGHTER, EXPERT)), "only at odd levels"),
        (hero(levels=multiclass(HALLOWED, HALLOWED, MAGIC_USER)), "Cleric and Magic-User"),
        (hero(MAGIC_USER, ancestry="Dwarf"), "Dwarf can't"),
        (hero(ancestry="Halfling", gear=["Longbow"]), "Heavy weapon"),
        (hero(feats=["Lucky"]), "Halflings only"),
        (hero(feats=["Stunning Strike"]), "needs Brawler"),
        (hero(feats=["Backstab"]), "no feat pick"),
        (hero(feats=["Rage", "Rage"]), "only once"),
        (hero(EXPERT, gear=["Chain"]), "heavier than"),
        (hero(EXPERT, gear=["Shield"]), "the class rules it out"),
        (hero(hindrance="One Arm", gear=["Maul"]), "two hands"),
        (hero(MAGIC_USER, 2, spells=(spell("Web", 2),)), "above the tiers"),
        (hero(MAGIC_USER, spells=(spell("Sleep"), spell("Light"))), "the limit is 1"),
    ],
)
def test_an_illegal_choice_is_warned_of(who: Hero, warning: str) -> None:
    (found,) = legality.warnings(who)
    assert warning in found


@pytest.mark.parametrize(
    "who",
    [
        hero(levels=multiclass(FIGHTER, FIGHTER, EXPERT)),
        hero(EXPERT, feats=["Armor Proficiency"], gear=["Chain"]),
        hero(EXPERT, feats=["Martial Adept", "Rage"]),
        hero(ancestry="Halfling", hindrance="Quirk", feats=["Lucky", "Rage", "Feint"]),
        hero(features=[FEATS["Weapon Specialization"].replace(choice=c) for c in ("Mace", "Maul")]),
    ],
)
def test_a_legal_choice_is_not(who: Hero) -> None:
    assert legality.warnings(who) == []


def test_the_sample_and_random_heroes_are_legal_with_no_picks_left() -> None:
    heroes = [creation.random_draft(Random(seed)).finished() for seed in range(250)]
    for who in (sample(), *heroes):
        assert (legality.warnings(who), legality.open_picks(who)) == ([], [])
        assert who.life >= 1 and all(-4 <= score <= 5 for score in who.abilities.values())
    assert {who.levels[0].name for who in heroes} == set(CLASSES)
