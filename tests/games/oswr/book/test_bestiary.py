"""The book's monsters as data, and their names as people type them."""

import json
import re

import pytest

from tableside.formats.codec import decode, encode
from tableside.games.oswr.book.bestiary import BESTIARY, url_of, usual
from tableside.games.oswr.readers.monster_names import forms_named, monster_named, nearest
from tableside.games.oswr.readers.stat_lines.reading import read_foes
from tableside.games.oswr.rules.monster import Monster
from tableside.games.oswr.rules.strikes import Special, Strike
from tableside.games.oswr.rules.traits import all_tags
from tableside.rules.record import Refused
from tableside.rules.resolver import Setup, checked, plan
from tests.games.oswr.foes import first_foe

FORMS = [form for entry in BESTIARY.values() for form in entry.values()]


def highest(who, kind, subject):
    planned = checked(plan(who, kind, str(subject), Setup()))
    return planned.filled(sides for _, sides in planned.wanted()).total


def most_of(dice):
    """The highest total of a sum of dice, worked out without the app's reader."""
    parts = (re.fullmatch(r"(\d*)d(\d+)|(\d+)", part) for part in dice.split("+"))
    return sum(int(part[3] or int(part[1] or 1) * int(part[2])) for part in parts)


def read(text, name=""):
    return [(each.name, each.dice or each.count) for each in read_foes(text, name)]


def test_the_counts():
    labels = [tuple(entry) for entry in BESTIARY.values()]
    sizes, ages = ("8 HD", "12 HD", "16 HD"), ("Adult", "Young", "Ancient")
    firsts = [usual(entry) for entry in BESTIARY.values()]
    assert (len(BESTIARY), len(FORMS)) == (201, 251)
    assert sum(each.hd == 0 for each in firsts) == 8
    assert (labels.count(sizes), labels.count(ages)) == (4, 6)
    assert sum(each not in (sizes, ages, ("",)) for each in labels) == 7
    blows = [sum(s.count for s in each.strikes if not s.alternative) for each in firsts]
    assert sum(count > 1 for count in blows) == 75
    assert sum(any(s.alternative for s in each.strikes) for each in firsts) == 37


def test_every_form_passes_the_limits_of_stored_data():
    for form in FORMS:
        assert decode(Monster, json.loads(encode(form))) == form
        assert form.movement and form.life >= 2
        for special in form.specials:
            assert decode(Special, json.loads(encode(special))) == special
            assert special.dc or not special.save, form.name
            assert (special.save and special.brings.dice) or not special.half, form.name


def test_every_attack_and_its_damage_is_rolled():
    for form in FORMS:
        reckless, raging = "Frost Giant Berserker Chief".count(form.name), "Berserker" in form.name
        for place, strike in enumerate(form.strikes):
            assert highest(form, "attack", place) == (
                0 if strike.sure else 20 + form.hd + 6 * reckless
            )
            if strike.damage:
                assert highest(form, "damage", place) == most_of(strike.damage.split()[0]) * (
                    1 + raging
                )
            else:
                assert form.specials, f"Nothing says what {form.name}'s {strike.name} does."
                with pytest.raises(Refused, match="no damage dice"):
                    highest(form, "damage", place)


def test_an_entry_in_full():
    entry = BESTIARY["Troll"]
    troll = usual(entry)
    assert (troll.hd, troll.ac, troll.life, troll.morale, troll.xp) == (6, 15, 24, 10, 360)
    assert troll.strikes == (
        Strike("Claws", "d6", 2, kinds=("slashing",)),
        Strike("Bite", "d10", kinds=("piercing",)),
    )
    assert (troll.movement, troll.regenerates) == ("Normal", 3)
    assert all_tags(troll) == ["Darkvision", "Regenerate 3 unless fire or acid"]
    assert url_of(troll) == (
        "https://osreign.com/second-edition/refereeing/bestiary/monsters-t.html#troll"
    )
    assert url_of(usual(BESTIARY["Will-o'-Wisp"])).endswith("-w.html#will-o-wisp")
    assert url_of(usual(BESTIARY["Ant, Giant Queen"])).endswith("-a.html#ant-giant-queen")


@pytest.mark.parametrize(
    ("name", "hd", "hp", "xp", "save", "dice"),
    [
        ("red dragon", 9, 36, 810, "DC 12 DEX for half", "6d6"),
        ("young red dragon", 7, 28, 490, "DC 8 DEX for half", "4d6"),
        ("Dragon, Gold (ancient)", 12, 48, 1440, "DC 20 DEX for half", "8d6"),
        ("hellhound 6 HD", 6, 24, 360, "DC 12 DEX", "6d4"),
        ("16 HD air elemental", 16, 64, 2560, "DC 16 STR", "3d6"),
        ("dryad", 2, 8, 40, "DC 12 CHA", ""),
        ("lich HD 12", 12, 48, 1440, "DC 16", ""),
        ("lich HD 13", 13, 52, 1690, "DC 20", ""),
    ],
)
def test_a_stated_dc_wins_and_any_other_follows_from_hd(name, hd, hp, xp, save, dice):
    foe = monster_named(name)
    assert (foe.hd, foe.life, foe.xp) == (hd, hp, xp)
    first = foe.specials[0]
    line = f"DC {first.dc} {first.save}{' for half' * first.half}".strip()
    assert (line, first.brings.dice) == (save, dice)


def test_stated_hp_wins():
    lives = {name: monster_named(name).life for name in ("kobold", "commoner", "skeleton")}
    assert lives == {"kobold": 2, "commoner": 3, "skeleton": 4}


def test_attacks_follow_the_form():
    assert monster_named("hydra 7 HD").strikes == (Strike("Bite", "d6", 7, kinds=("piercing",)),)
    damages = [form.strikes[0].damage for form in BESTIARY["Treant"].values()]
    assert damages == ["2d6", "2d6", "3d6", "3d6", "4d6", "4d6"]


def test_natural_beasts():
    assert all(
        monster_named(name).beast for name in ("wolf", "giant spider", "mastodon", "brown bear")
    )
    assert not any(
        monster_named(name).beast for name in ("worg", "owlbear", "werewolf", "bat swarm")
    )


def test_which_are_undead():
    undead = "Ghast Ghoul Lich Mummy Skeleton Spectre Vampire Wight Wraith Zombie"
    for form in FORMS:
        assert form.undead == (form.heading in undead.split()), form.name


def test_a_stored_foe_whose_entry_is_unknown_keeps_its_numbers():
    foe = decode(
        Monster, {"type": "oswr-monster", "hd": 6, "entry": "Moss Troll", "regenerates": 3}, 2
    )
    assert (foe.life, foe.specials, all_tags(foe)) == (24, (), ["Regenerate 3"])


def test_every_monster_is_found_by_its_heading_and_every_form_by_its_name():
    for heading, entry in BESTIARY.items():
        assert forms_named(heading) == forms_named(usual(entry).name.upper() + "s") == entry
        assert first_foe(heading) == usual(entry)
        for label, form in entry.items():
            assert forms_named(f"{label} {heading}") == {label: form}
            assert first_foe(f"{heading} {label}") == form


def test_all_the_headings_with_commas_between_are_told_apart():
    headings = list(BESTIARY)
    for some in (headings[:100], headings[100:], headings[::-2]):
        assert [each.monster.heading for each in read_foes(", ".join(some))] == some


@pytest.mark.parametrize(
    ("typed", "heading"),
    [
        ("wolves", "Wolf"),
        ("Harpies", "Harpy"),
        ("pixies", "Pixie"),
        ("lizardmen", "Lizardman"),
        ("lizard men", "Lizardman"),
        ("liches", "Lich"),
        ("giant octopi", "Octopus, Giant"),
        ("giant rat", "Rat, Giant"),
        ("werewolves", "Lycanthrope, Werewolf"),
        ("hell hounds", "Hellhound"),
        ("warhorse", "Horse, War"),
        ("will o’ the wisp", "Will-o'-Wisp"),
        ("sergeants-at-arms", "Sergeant-at-Arms"),
        ("Doppelgänger", "Doppelganger"),
        ("grey ooze", "Gray Ooze"),
        ("an owlbear", "Owlbear"),
    ],
)
def test_a_name_is_found_however_it_is_written(typed, heading):
    assert monster_named(typed).heading == heading


@pytest.mark.parametrize("typed", ["", "dragon", "gobln", "young goblin", "hydra 13 HD", "7 HD"])
def test_nothing_is_guessed(typed):
    assert monster_named(typed) is None


def test_the_nearest_names():
    assert nearest("gobln") == ["Goblin", "Goblin Boss"]
    assert nearest("rats") == ["Giant Rat"]
    assert nearest("fire beetle") == ["Giant Fire Beetle"]
    assert nearest("giants")[:2] == ["Cloud Giant", "Fire Giant"]
    assert nearest("xyzzy") == []


@pytest.mark.parametrize(
    ("text", "foes"),
    [
        ("goblin", [("Goblin", 1)]),
        ("6 goblins", [("Goblin", 6)]),
        ("goblins x6", [("Goblin", 6)]),
        ("6× goblin", [("Goblin", 6)]),
        ("- Goblins (6)", [("Goblin", 6)]),
        ("six goblins.", [("Goblin", 6)]),
        ("3 Skeletons", [("Skeleton", 3)]),
        ("2 xorns", [("Xorn", 2)]),
        ("goblin boss", [("Goblin Boss", 1)]),
        ("2d4 wolves", [("Wolf", "2d4")]),
        ("wolves (1d6 + 1)", [("Wolf", "d6+1")]),
        ("2–8 wolves", [("Wolf", "2d4")]),
        ("2 young red dragons", [("Young Red Dragon", 2)]),
        ("6 goblins\n\ngoblin boss\n", [("Goblin", 6), ("Goblin Boss", 1)]),
        ("wolf, 2 Wolf, Dire and an orc", [("Wolf", 1), ("Dire Wolf", 2), ("Orc", 1)]),
        ("orc\nTusker HD 4, Atk club\n2d4 wolves", [("Orc", 1), ("Tusker", 1), ("Wolf", "2d4")]),
        ("orc\nBog imp\nAC 6 [13], HD 1\nogre", [("Orc", 1), ("Bog imp", 1), ("Ogre", 1)]),
    ],
)
def test_names_stand_wherever_a_stat_line_does(text, foes):
    assert read(text) == foes


@pytest.mark.parametrize(
    "text",
    [
        "Goblin\nHD 5",
        "Goblin\n\nA big one.\nAC 12, HD 5",
        "Goblin HD 5",
        "Goblins\nGoblin: HD 5",
        "## Goblin\nGrik: HD 5",
        "Hydra HD 5\nAC 12",
        "Grik HD 5\nHe is followed about by\ngoblins.",
    ],
)
def test_a_name_with_stats_of_its_own_is_not_the_books(text):
    (reading,) = read_foes(text)
    (foe,) = reading.foes
    assert (foe.hd, foe.ac, foe.entry, foe.xp) == (5, 12, "", 250)


def test_a_typed_name_is_looked_up_alone_and_otherwise_renames():
    assert first_foe("", "Owlbear") == first_foe("Owlbear") == usual(BESTIARY["Owlbear"])
    assert first_foe("owlbear", "Hoot") == usual(BESTIARY["Owlbear"]).replace(name="Hoot")
    (ash,) = read_foes("red dragon", "Ash")[0].corrected("form", "Young").foes
    assert (ash.name, ash.hd) == ("Ash", 7)


def test_a_form_is_asked_for_unless_it_is_named():
    for name, entry in BESTIARY.items():
        asked = [list(doubt.options) for doubt in read_foes(name)[0].doubts]
        assert asked == ([list(entry)] if len(entry) > 1 else [])
    assert not read_foes("adult red dragon")[0].doubts
    assert [(each.monster.form, each.doubts) for each in read_foes("hydra, 7 HD")] == [("7 HD", ())]
    with pytest.raises(Refused, match="no form “Young”"):
        read_foes("hydra")[0].corrected("form", "Young")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("dragon", "Did you mean Black Dragon, Blue Dragon, .*Red Dragon or White Dragon"),
        ("orc\n3 gobln", "called “gobln”. Did you mean Goblin or Goblin Boss"),
        ("orc, Grik", "called “Grik”. Give its Hit Dice"),
        ("2. wolf", "Did you mean Wolf"),
        ("0 goblins", "1 or more"),
        ("d4-1 goblins", "1 or more"),
        ("d0 goblins", "is not a number of them"),
        ("201 goblins", "at most 200"),
        ("30d8 goblins", "at most 200"),
    ],
)
def test_a_name_or_number_that_cannot_be_used_is_refused(text, cause):
    with pytest.raises(Refused, match=cause):
        read_foes(text)


@pytest.mark.parametrize("text", ["2 gobln\nTusker HD 4", "Tusker HD 4\n2 gobln"])
def test_a_mistyped_name_beside_a_stat_line_is_marked(text):
    (reading,) = read_foes(text)
    assert "“2 gobln” adds no foe. Did you mean Goblin or Goblin Boss?" in [
        doubt.text for doubt in reading.doubts
    ]


def test_a_save_that_spares_no_damage_is_apart_from_the_dice():
    leap, fall = usual(BESTIARY["Cave Locust"]).specials[-2:]
    assert (leap.brings.dice, leap.save, fall.brings.dice, fall.save) == ("d4", "", "", "DEX")


def test_a_thrown_spear_is_ranged():
    assert [each.ranged for each in usual(BESTIARY["Ogre"]).strikes] == [False, True]
