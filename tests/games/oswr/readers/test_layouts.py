"""Each kind of block that people paste. Every creature here is made up."""

import pytest

from tableside.games.oswr.readers.stat_lines import labels
from tableside.games.oswr.readers.stat_lines.layouts import LAYOUTS, Layout
from tableside.games.oswr.readers.stat_lines.reading import read_foes
from tableside.games.oswr.readers.stat_lines.writing import written_out
from tableside.games.oswr.rules.monster import Monster
from tableside.games.oswr.rules.strikes import Strike
from tableside.games.oswr.rules.traits import guard_tags
from tableside.rules import distribution
from tableside.rules.harm import TYPES
from tests.games.oswr.foes import first_foe
from tests.games.oswr.readers.test_stat_lines import attacks, doubts, read

CRAWLER = """SILT CRAWLER
FREQUENCY Rare
MOVE 90ft; 30ft burrowing
ARMOUR CLASS 3 [17]
HIT DICE 7
MELEE ATTACKS 2 (2d6/2d6)
MORALE N/A"""
MOTHS = """MOTH, GRAVE
DRAB HORNED
FREQUENCY Common Very rare
NO.
ENCOUNTERED 2d4 1
ARMOUR CLASS 7 [13] 4 [16]
HIT DICE 1+1 5
MELEE ATTACKS 1 bite (1d4 +
dust)
2 horns (1d6) and 1 bite
(1d8)
MORALE 55 90
EXPERIENCE
1 HD: 20 +1/hp
They gather where a
wolf
has died. One in ten nests has 1d4 nurses of 3 HD,
AC 5, which never leave it.
GIANT RAT
Such a rat is the only thing that they fear."""
SNAILS = """## Snail (and Whelk)

|                 | Snail, Iron | Whelk |
|-----------------|-------------|-------|
| Armor Class:    | 18          | 15    |
| Hit Dice:       | 3* (+3)     | 1d4 Hit Points |
| No. of Attacks: | 1 rasp      |       |
| Damage:         | 2d4         | 1d2   |
| Morale:         | -- 11 --    |"""
FENCE = """```statblock
layout: Basic
name: "Peat troll"
ac: 14
hit_dice: 5
hp: 23
attack: 2 fists
damage: 1d8
traits:
  - name: Sodden
    desc: It drips.
```"""
ROWS = """| No. | Monster | HD | AC | Attacks | Notes |
|--:|---|---|---|---|---|
| 2 | Mud eel | 2 | 13 | bite (1d6) | Undead |
| 1 | Goblin | 6 | 16 | 2 axes (1d8) | |"""
BEETLE = "Pit beetle\nAC 5 [14], HD 2 (9hp), Att 1 × bite (1d6), ML 8\n"
AGES = "\n| Age | HD | AC |\n|---|---|---|\n| Grub | 1 | 11 |\n| Elder | 4 | 16 |"

KINDS = {
    "Bog bear\nHit Dice: 4\nNo. of Attacks: 2 paws, 1 bite + crush\n"
    "Damage: 1d4 paw, 1d6 bite, 2d6 crush": ("Bog bear", 4, 12, 16, 7, "Paws ×2 d4, Bite d6"),
    "HD 4, #At 2 paws, 1 bite, Dam 1d6 bite, 1d4 paw": ("Foe", 4, 12, 16, 7, "Paws ×2 d4, Bite d6"),
    CRAWLER: ("SILT CRAWLER", 7, 17, 28, 12, "Attack ×2 2d6"),
    MOTHS: ("MOTH, GRAVE (DRAB)", 1, 13, 4, 7, "Bite d4"),
    SNAILS: ("Snail, Iron", 3, 18, 12, 11, "Rasp 2d4"),
    FENCE: ("Peat troll", 5, 14, 23, 7, "Fists ×2 d8"),
    **{
        BEETLE + more: ("Pit beetle", 2, 14, 9, 8, "Bite d6")
        for more in (
            "Brood mother: A 3HD (14hp) matron, AC 4 [15]",
            "Hound shape: Att 1 × bite (2d4)",
            "They are led by a queen (HD 5, AC 16, hp 30).",
            "They live in bands.\nEach band has its own ways.\nLeader: 4 HD",
            AGES,
            "\n| Age | 1 | 2 |\n|---|---|---|\n| Hit Dice | 1 | 4 |",
        )
    },
    "Ash hound, 4 HD\nArmor Class: 15\nHit Dice: 4": ("Ash hound", 4, 15, 16, 7, "Attack d6"),
    "Gnat cloud: AC 12, HD 5, Attacks: sting 2 hp": ("Gnat cloud", 5, 12, 20, 7, "Sting 2"),
    "HD 1, Atk bite (1hp + venom)": ("Foe", 1, 12, 4, 7, "Bite 1"),
    "Hit Dice 1hp": ("Foe", 0, 12, 1, 7, "Attack d6"),
    "HD 3, #At 2 to 5 fronds, Dam 1d4": ("Foe", 3, 12, 12, 7, "Fronds ×2 d4"),
    "reed giant (HD 9 AC 4 3d6 F9 MV 12 ML 9)": ("reed giant", 9, 15, 36, 9, "Attack 3d6"),
    "AC2[17],HD3,2×pincer(2d6),ML7": ("Foe", 3, 17, 12, 7, "Pincer ×2 2d6"),
    "AC2[17],HD3,horn(d8)/kick(d4),ML7,N": ("Foe", 3, 17, 12, 7, "Horn d8, or Kick d4"),
    "HD 2, #At 1 tongue or 1 bite, Dam grab or 1d4+1": ("Foe", 2, 12, 8, 7, "Tongue, or Bite d4+1"),
    "HD 2, #At 1 bite + gulp on natural 19 or 20, Dam 2d6": ("Foe", 2, 12, 8, 7, "Bite 2d6"),
    "HD 2, Att bite (1d6 × 10)": ("Foe", 2, 12, 8, 7, "Bite d6×10"),
    "Hit Dice: 2\nNo. of Attacks: 1 bite\nDamage: 1d4+1 bite": ("Foe", 2, 12, 8, 7, "Bite d4+1"),
    "Hit Dice: 2\nDamage: 1d4+1 bite": ("Foe", 2, 12, 8, 7, "Attack d4+1"),
    "MARSH WISP\nAC 13, HP 9, ATK 1 touch +2 (1d4), MV near, S -2, D +3, AL C, LV 2": (
        "MARSH WISP", 2, 13, 9, 7, "Touch d4"),
    "Lump\nLV 3\nAC 9, HP 14\nATK 2 fist +2 (1d6) or 1 clod (far) +0 (1d4)": (
        "Lump", 3, 9, 14, 7, "Fist ×2 d6, or Clod d4"),
    "Gate warden (Ftr3): HP 20; AC 4[15]": ("Gate warden", 3, 15, 20, 7, "Attack d6"),
    "HD 5, #At 2 paws/1 bite + 1 hug, Dam 1d6/1d6/1d6 + 2d6": (
        "Foe", 5, 12, 20, 7, "Paws ×2 d6, Bite d6"),
    "LV 9, AC 15, ATK 2 arm +5 (1d8) or 1d4 lightning fork": (
        "Foe", 9, 15, 36, 7, "Arm ×2 d8, or Lightning fork ×d4"),
    "HD 3 to 6 (8hp per HD), Att 1 × spur or bill (1d6 and 1d4 fire)": (
        "Foe", 3, 12, 24, 7, "Spur or bill d6+d4 fire"),
    BEETLE + "7-8 HD: 2d8 damage, morale 9": ("Pit beetle", 2, 14, 9, 8, "Bite d6"),
    "| Hit Dice | 2 |\n| Attacks | – 2 horns – |\n| Damage | 1d4 plus 1d6 fire |": (
        "Foe", 2, 12, 8, 7, "Horns ×2 d4+d6 fire"),
    "Moss hog\n9 HP, 12 STR, 8 WIL, tusks (d8)": ("Moss hog", 2, 12, 9, 7, "Tusks d8"),
    "Snag\nSmall fey, neutral evil\nArmor Class 15\nHit Points 7": (
        "Snag", 2, 15, 7, 7, "Attack d6"),
    "Name\tHD\tAC\nMud eel\t2\t13": ("Mud eel", 2, 13, 8, 7, "Attack d6"),
    "The ogre here has HD 4, AC 14, hp 20.": ("ogre", 4, 14, 20, 7, "Attack d6"),
}  # fmt: skip


def asked(text):
    return [doubt.number for doubt in read_foes(text)[0].doubts if doubt.number]


@pytest.mark.parametrize("text", KINDS)
def test_one_block_is_one_foe(text):
    assert read(text) == [KINDS[text]]


def test_a_table_may_have_a_foe_to_a_row():
    eel = ("Mud eel", 2, 13, 8, 7, "Bite d6")
    assert read(ROWS) == [eel, eel, ("Goblin", 6, 16, 24, 7, "Axes ×2 d8")]
    assert first_foe(ROWS).undead


def test_what_comes_with_an_attack_is_a_special():
    (crush,) = first_foe(next(iter(KINDS))).specials
    assert (crush.name, crush.brings.dice, crush.on_hit) == ("Crush", "2d6", ())
    (gulp,) = first_foe("HD 2, #At 1 bite + gulp on natural 19 or 20, Dam 2d6").specials
    assert (gulp.name, gulp.natural, gulp.on_hit) == ("Gulp", 19, (0,))


def test_a_remark_after_a_block_is_its_text():
    foe = first_foe(BEETLE + "Hound shape: Att 1 × bite (2d4)")
    assert (foe.specials[0].name, foe.specials[0].text) == ("Hound shape", "Att 1 × bite (2d4)")


def test_ten_times_a_die_is_rolled_as_such():
    assert max(distribution(first_foe("HD 2, Att bite (1d6 × 10)").strikes[0].damage)) == 60


@pytest.mark.parametrize(
    ("listed", "routines"),
    [
        ("[2 × claw (1d4), 1 × bite (2d4)] or 6 × quill (1d6)", [[0, 1], [0, 1], [2]]),
        ("1 bite (d8), 1 tail (d4) or 2 claws (d6), 1 tail (d4)", [[0, 1], [0, 1], [2, 3]]),
        ("1 pike (d8) or 2 claws (d4) and 1 bite (d6)", [[0], [1, 2], [1, 2]]),
        ("2 claws (d4), 1 bite (d8) or spit (d6), 1 tail (d4)", [[0, 1, 3], [0, 1, 3], [0, 2, 3]]),
    ],
)
def test_choosing_a_routine_drops_all_of_the_other(listed, routines):
    foe = first_foe(f"HD 3, Att {listed}")
    assert [foe.routine(chosen) for chosen in range(3)] == routines
    assert foe.routine() == routines[0]
    assert first_foe(written_out(foe)).strikes == foe.strikes


@pytest.mark.parametrize("kind", TYPES)
def test_an_attack_of_any_type_is_written_out_and_read_back(kind):
    strikes = (Strike("Touch", "d6", kinds=(kind,)),)
    assert first_foe(written_out(Monster(name="Wisp", strikes=strikes))).strikes == strikes


def test_it_asks_how_many_attacks():
    (reading,) = read_foes("HD 3, #At 2 to 5 fronds, Dam 1d4")
    assert [doubt.number for doubt in reading.doubts if doubt.number] == ["blows"]
    assert attacks(reading.corrected("blows", "5").monster) == "Fronds ×5 d4"


@pytest.mark.parametrize(
    ("text", "form", "numbers"),
    [
        ("AC 2 [17] / 0 [19], HD 8 / 12, Att 1 × buffet (1d8 / 2d8)", "12 HD",
         ("Foe", 12, 19, 48, 7, "Buffet 2d8")),
        ("AC 14, HD 3 to 5* (13 / 18 / 22hp), Att 1 × spit (1d6 per HD)", "4 HD",
         ("Foe", 4, 14, 18, 7, "Spit 4d6")),
        (MOTHS, "HORNED", ("MOTH, GRAVE (HORNED)", 5, 16, 20, 10, "Horns ×2 d6, Bite d8")),
        (SNAILS, "Whelk", ("Whelk", 0, 15, 2, 11, "Rasp d2")),
    ],
)  # fmt: skip
def test_it_asks_which_size_or_column(text, form, numbers):
    (reading,) = read_foes(text)
    (foe,) = reading.corrected("form", form).foes
    assert asked(text)[0] == "form"
    assert (foe.name, foe.hd, foe.ac, foe.life, foe.morale, attacks(foe)) == numbers


@pytest.mark.parametrize(
    ("text", "number"),
    [
        ("2d4 mud imps: HD 1, AC 12", ("mud imps", "2d4", 2, 8)),
        ("Reed folk (1d6): HD 2, AC 13", ("Reed folk", "d6", 1, 6)),
    ],
)
def test_their_number_is_rolled(text, number):
    assert [(e.name, e.dice, e.count, e.most) for e in read_foes(text)] == [number]


@pytest.mark.parametrize(("written", "morale"), [("MORALE 55", 7), ("ML 14", 7), ("ML 90%", 10)])
def test_a_morale_on_another_scale_is_assumed(written, morale):
    text = f"HD 2, AC 13, {written}"
    assert (first_foe(text).morale, asked(text)) == (morale, ["morale"])
    assert f"{morale} is assumed" in doubts(text)


def test_a_block_with_no_hit_dice_asks_for_them_and_keeps_the_rest():
    newt, snag = read_foes("Newt HD 1\n\nSnag\nArmor Class 15\nHit Points 7 (2d6)\nAtk club (d4)")
    (foe,) = snag.corrected("hd", "3").foes
    assert (newt.name, "hd" in [doubt.number for doubt in snag.doubts]) == ("Newt", True)
    assert (foe.name, foe.hd, foe.ac, foe.life, attacks(foe)) == ("Snag", 3, 15, 7, "Club d4")


def test_hp_follow_the_hit_dice_that_are_chosen():
    (swarm,) = read_foes("Mite swarm HD 2–4 | AC immune to weapons | HP 4×HD")
    (foe,) = swarm.corrected("hd", "4").foes
    assert (foe.life, foe.ac, foe.ac_note) == (16, None, "immune to weapons")


def test_tags_and_specials_become_fields():
    text = """\
HD 5 | AC 14 | HP 20 | Regenerate 2 | Immune: cold, poison | Resist: fire | Incorporeal
Atk bite (d8 + poison)
Poison (DC 12 CON or 2d6 damage).
Numbing touch (DC 8 STR or paralysed 2d4 Turns).
Cinder breath (3/day): DC 16 DEX or 6d6 fire, half on a save.
Venom: save versus poison or die."""
    foe = first_foe(text)
    poison, touch, breath, venom = foe.specials
    assert (foe.regenerates, foe.incorporeal, len(foe.defences)) == (2, True, 3)
    assert "Resist: fire" in guard_tags(foe)
    assert (poison.on_hit, poison.save, poison.dc, poison.brings.dice) == ((0,), "CON", 12, "2d6")
    assert (touch.brings.condition, touch.brings.lasts) == ("Paralyzed", "2d4")
    assert (breath.uses, breath.half, breath.on_hit, breath.one) == (3, True, (), False)
    assert (venom.save, venom.dc, "Assumed for Venom" in doubts(text)) == ("CON", 12, True)


def test_a_save_among_the_words_for_a_hit_is_only_text():
    assert first_foe("HD 2\nBarb: on a hit with its tail it must save vs poison or die.").specials


@pytest.fixture
def adding():
    before = LAYOUTS.copy()
    yield lambda layout: (LAYOUTS.append(layout), labels.known.cache_clear())
    LAYOUTS[:] = before
    labels.known.cache_clear()


def test_a_new_layout_is_a_few_rows(adding):
    text = "Bog wight: Rank 4 ~ Guard 8 ~ 22 ~ 2 nails (d6) ~ Nerve 10 ~ Pace 30"
    adding(
        Layout(
            "Barrow & Bog",
            {"level": "Rank", "ac": "Guard", "morale": "Nerve", "move": "Pace"},
            sign=r"Rank \d+ ~",
            between="~",
            order=("ac", "hp", "attacks"),
            ascending=True,
        )
    )
    assert read(text) == [("Bog wight", 4, 8, 22, 10, "Nails ×2 d6")]
    assert first_foe(text).movement == "30"


def test_a_new_fence_and_new_columns_are_rows_too(adding):
    adding(Layout("Barrow & Bog", {"name": "Beast", "hd": "Bulk", "ac": "Hide"}, fence="bog"))
    for text in ("```bog\nbeast: Eft\nbulk: 3\nhide: 15\n```", "|Beast|Bulk|Hide|\n|Eft|3|15|"):
        assert read(text) == [("Eft", 3, 15, 12, 7, "Attack d6")]
