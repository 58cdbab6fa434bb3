"""Stat lines in the styles of other old-school games. Every creature here is made up."""

from contextlib import suppress
from random import Random
from time import process_time

import pytest

from tableside.formats.codec import readable
from tableside.games.oswr.readers.stat_lines.finding import find_blocks
from tableside.games.oswr.readers.stat_lines.reading import read_foes
from tableside.rules import distribution
from tableside.rules.record import Refused
from tests.games.oswr.foes import first_foe


def attacks(foe):
    return ", ".join(f"{each.title} {each.damage}".strip() for each in foe.strikes)


def read(text, name=""):
    foes = [foe for reading in read_foes(text, name) for foe in reading.foes]
    return [(foe.name, foe.hd, foe.ac, foe.life, foe.morale, attacks(foe)) for foe in foes]


def doubts(text):
    return " ".join(doubt.text for reading in read_foes(text) for doubt in reading.doubts)


LINES = {
    "Bog imp\nAC 6 [13], HD 1-1 (3hp), Att 1 × weapon (1d6 or by weapon), THAC0 19 [0], "
    "ML 7 (9 with king)": ("Bog imp", 1, 13, 3, 7, "Weapon d6"),
    "Cave brute: AC 5; HD 4+1; hp 19; #AT 1; D 1-10; MV 90' (30'); Save F4; ML 10": (
        "Cave brute", 4, 14, 19, 10, "Attack d10"),
    "Armour Class 4 [15]\nHit Dice 6+3* (30hp)\nAttacks 2 × talon (1d6), 1 × bite (1d10)\n"
    "Morale 10": ("Foe", 6, 15, 30, 10, "Talon ×2 d6, Bite d10"),
    "Reed stalker HD 3; AC 4[15]; Atk 2 claws (1d3), 1 bite (1d6); Move 12; Save 14; "
    "CL/XP 4/120": ("Reed stalker", 3, 15, 12, 7, "Claws ×2 d3, Bite d6"),
    "Ash drake: AC -1 [20], HD 10** (45hp), Att 1 × bite (4d8), ML 10": (
        "Ash drake", 10, 20, 45, 10, "Bite 4d8"),
    "Ditch goblin: AC 14, HD 1-1, #At 1 weapon, Dam 1d6, Mv 20', Ml 7": (
        "Ditch goblin", 1, 14, 4, 7, "Weapon d6"),
    "Tusker HD 4, AC 14, HP 16, Atk club (d10), Mv Normal, Ml 9, XP 160": (
        "Tusker", 4, 14, 16, 9, "Club d10"),
    "Tusker 4 HD, 14 AC, 16 HP": ("Tusker", 4, 14, 16, 7, "Attack d6"),
    "Tusker 4 HD 14 AC 17 HP": ("Tusker", 4, 14, 17, 7, "Attack d6"),
    "Mite swarm HD 2–4 | AC immune to weapons | HP 4×HD": (
        "Mite swarm", 2, None, 8, 7, "Attack d6"),
    "Tar mat HD 2 | AC 3 | HP 8": ("Tar mat", 2, 3, 8, 7, "Attack d6"),
    "**Lout** AC5 HD4 hp20 #AT1 D1-10 ML9": ("Lout", 4, 14, 20, 9, "Attack d10"),
    "Fen dog (AC 7; HD 2+2; #AT 1; Dmg 2-5; AL N) barks.": ("Fen dog", 2, 12, 8, 7, "Attack d4+1"),
    "Gnat\nA speck that lurks in\nthe reeds.\nAC 9 [10], HD 1hp, Att none, SV D14 W15, ML 5": (
        "Gnat", 0, 10, 1, 5, ""),
    "GLOOM APE\nFREQUENCY: Rare\nARMOR CLASS: 5\nHIT DICE: 1-4 hit points\nNO. OF ATTACKS: 3\n"
    "DAMAGE/ATTACK: 1-4/1-4/1-8\nSPECIAL ATTACKS: Nil": (
        "GLOOM APE", 0, 14, 2, 7, "Attack ×2 d4, Attack d8"),
    "| Armor Class | 5 [14] |\n|---|---|\n| Hit Dice | 3 |\n| Attacks | claw/claw (1-3/1-3) |": (
        "Foe", 3, 14, 12, 7, "Claw ×2 d3"),
    "Attack dog HD 2, HP HD×5": ("Attack dog", 2, 12, 10, 7, "Attack d6"),
}  # fmt: skip


@pytest.mark.parametrize("line", LINES)
def test_a_line_is_read_as_its_author_meant(line):
    assert read(line) == [LINES[line]]


@pytest.mark.parametrize(
    ("written", "strikes", "note"),
    [
        ("bite d8", "Bite d8", ""),
        ("bite, 1d8", "Bite d8", ""),
        ("bite (D8)", "Bite d8", ""),
        ("bite (1-8)", "Bite d8", ""),
        ("bite (d8−1)", "Bite d8-1", ""),
        ("bite (2-8)", "Bite 2d4", ""),
        ("bite (1 + disease)", "Bite 1", "disease"),
        ("2 claws (d3), bite\n(d4)", "Claws ×2 d3, Bite d4", ""),
        ("2 claws (d3), giant\nbite (d4) Ml 8", "Claws ×2 d3, Giant bite d4", ""),
        ("2 ten-\ntacles (d3); bite (d4)", "Tentacles ×2 d3, Bite d4", ""),
        ("axe (1d8 slashing + 1d6 fire)", "Axe d8+d6 fire", ""),
        ("touch (1d6 + 1 level)", "Touch d6", "1 level"),
        ("sting (1d4 + 1d4/round)", "Sting d4", "1d4/round"),
        ("gaze (2d4 turns asleep)", "Gaze", "2d4 turns asleep"),
        ("1d6 spines (d4)", "Spines ×d6 d4", ""),
        ("[2 × claw (1d8), 1 × bite (4d8)] or breath", "Claw ×2 d8, Bite 4d8, or Breath", ""),
        ("3 (2 claws, 1 bite), Damage: 1d3/1d3/1d6", "Claws ×2 d3, Bite d6", ""),
        ("bite d6 Save F2 AL C", "Bite d6", ""),
        ("bite (d6), Morale high, HP varies", "Bite d6", ""),
    ],
)
def test_damage_is_plain_dice_and_words_are_a_note(written, strikes, note):
    foe = first_foe(f"HD 2, Atk {written}")
    assert (attacks(foe), foe.strikes[-1].note) == (strikes, note)


def test_a_range_of_damage_keeps_both_of_its_ends():
    for low in range(1, 13):
        for high in range(low + 1, 41):
            totals = distribution(first_foe(f"HD 1, D {low}-{high}").strikes[0].damage)
            assert (min(totals), max(totals)) == (low, high)


def test_each_of_a_band_has_its_own_hp():
    assert read("Bandits (5): HD 1, AC 12, hp 3, 4, 4, 6, 8, Atk sword (d6), Ml 8") == [
        ("Bandits", 1, 12, hp, 8, "Sword d6") for hp in (3, 4, 4, 6, 8)
    ]


@pytest.mark.parametrize("between", ["\n", "\n\n", "\n---\n", "\n\n## ", "\r\n\r\n", "; "])
def test_several_blocks_give_a_foe_each(between):
    text = between.join(["Rat: HD 1", "Newt: AC 13, HD 2", "Toad: Atk bite (d4), HD 3"])
    assert [foe[:3] for foe in read(text)] == [("Rat", 1, 12), ("Newt", 2, 13), ("Toad", 3, 12)]


def test_a_typed_name_goes_to_a_lone_foe_or_to_those_without_one():
    assert [foe[0] for foe in read("Rat HD 1", "Nib")] == ["Nib"]
    assert [foe[0] for foe in read("Rat HD 1\n\nHD 2, AC 13", "Nib")] == ["Rat", "Nib"]


@pytest.mark.parametrize(
    ("line", "said"),
    [
        ("HD 3; AC 4[15]; HP 9; Atk bite (d6)", "Assumed: Ml 7."),
        ("HD 3, AC 5", "converted to 14"),
        ("HD 2–4", "HD 2-4: the lowest"),
        ("HD 4+1", "counts as 4"),
        ("HD 1, ML 7 (9 with king)", "(9 with king)"),
        ("HD 1, AC 14 (11)", "(11)"),
        ("HD 1, HP 2d8", "2d8"),
        ("HD 1, Morale: Steady", "Steady"),
        ("HD 1, Atk bite (d6 × 2)", "× 2"),
        ("HD 1, #AT 3, D 1-4/1-6", "doesn't match"),
        ("HD 1, AC 12\nAC 18 in its shell", "AC 18 in its shell"),
        ("HD 1, AC 12\nThey follow a 3 HD queen.", "3 HD queen"),
        ("Bandits (5): HD 1, hp 3, 4", "5 of them, but HP for 2"),
        ("HD: lots", "“lots” is not used"),
        ("HD 400, AC 12", "“400” is not used"),
        ("HD 1 Atk 100 legs (d4)", "not 100"),
        ("HD 1 Atk " + "leg (d4), arm (d6), " * 11, "first 20 attacks"),
        ("HD 1, #At 1, Dam by weapon", "d6 is assumed"),
        ("HD 1, Atk claw (d4), bite (d6) or spit (d8)", "replace all before it"),
        ("HD 1, Atk claw and bite (d6)", "the name of one attack"),
        ("HD 1, Atk 1 weapon (+3 damage)", "“+3 damage” is only a note"),
        ("HD 5, Atk 1 bite per head (d6)", "their number varies"),
        ("HD 1, #At 2 claws/1 bite/1 tail, Dam 1d4/1d4/1d8", "doesn't match"),
    ],
)
def test_what_is_assumed_or_not_used_is_marked(line, said):
    assert said in doubts(line)


def test_too_many_foes_are_refused():
    with pytest.raises(Refused, match="at most 200 foes"):
        read_foes("201 rats: HD 1")


# A style is its fields, with bars between.
STYLES = (
    "HD {hd}|AC {ac}|HP {hp}|Atk {n} claws (d{a}), bite ({k}d{b})|Mv Normal|Ml {ml}|XP 40",
    "AC {dac} [{ac}]|HD {hd}* ({hp}hp)|Att {n} × claws (1d{a}), 1 × bite ({k}d{b})|THAC0 17 [+2]|"
    "MV 90' (30')|SV D12 W13 P14 B15 S16 (2)|ML {ml}|AL Neutral|NA 1d6 (2d6)|TT C",
    "AC {dac}|HD {hd}+1|hp {hp}|#AT {n} claws/1 bite|D 1-{a}/{k}-{most}|Save F2|ML {ml}",
    "HD {hd}|HP {hp}|AC {dac}[{ac}]|Atk {n} claws (1d{a}), 1 bite ({k}d{b})|Move 12|Morale {ml}",
    "Armor Class: {ac}|Hit Dice: {hd}|Hit Points: {hp}|No. of Attacks: {n} claws, 1 bite|"
    "Damage: 1d{a}, {k}d{b}|Movement: 40'|Save As: Fighter 3|Morale: {ml}",
    "Alignment: Chaotic|Armor Class: {dac}|Hit Dice: {hd} ({hp} hp)|"
    "Attacks: {all} ({n} claws, bite)|Damage: {blows}|Morale: {ml}|Hoard Class: VI",
    "**Armour Class** {dac} [{ac}]|**Hit Dice** {hd}+2 ({hp}hp)|"
    "**Attacks** {n} x claws (1d{a}), 1 x bite ({k}d{b})|**Morale** {ml}",
    "{hd} HD|{ac} AC|{hp} HP|Atk {n} claws d{a}, bite {k}d{b}|Ml {ml}",
)


def written(chance, style):
    """A stat line, and the foe that it was written from."""
    between, pick = chance.randint, chance.choice
    name = pick(["Fen cat", "Gloom ape", "Old Mossback", "Cinder hound"])
    hd, ac, hp, ml = between(1, 20), between(10, 24), between(1, 120), between(2, 12)
    n, k, a, b = between(2, 4), between(2, 3), pick([3, 4, 6]), pick([6, 8, 10])
    blows = "/".join([f"1d{a}"] * n + [f"{k}d{b}"])
    numbers = {"hd": hd, "ac": ac, "dac": 19 - ac, "hp": hp, "ml": ml, "n": n, "k": k, "a": a}
    text = style.format(**numbers, b=b, most=k * b, all=n + 1, blows=blows)
    text = text.replace("|", pick([", ", ",", "; ", " ; ", " | ", "\n", "<br>\n"]))
    text = pick([str, str.lower, str.upper])(text).replace("-", pick("-–−"))
    text = text.replace(" ", pick([" ", "  ", "\N{NO-BREAK SPACE}"]))
    title = pick(["{}: ", "{}\n", "## {}\n", "**{}**\n\n", "{} — "]).format(name)
    return title + text, (name, hd, ac, hp, ml, f"claws ×{n} d{a}, bite {k}d{b}")


def folded(foes):
    return [(*foe[:-1], foe[-1].lower()) for foe in foes]


@pytest.mark.parametrize("style", range(len(STYLES)))
def test_a_line_written_from_known_numbers_gives_them_back(style):
    chance = Random(style)
    for _ in range(200):
        text, foe = written(chance, STYLES[style])
        assert folded(read(text)) == [foe], text


def test_a_page_of_mixed_styles_gives_each_foe_back():
    chance = Random(1)
    for _ in range(200):
        texts, foes = zip(*(written(chance, chance.choice(STYLES)) for _ in range(3)), strict=True)
        text = chance.choice(["\n\n", "\n---\n", "\n"]).join(texts)
        assert folded(read(text)) == list(foes), text


def test_a_line_wrapped_at_any_space_gives_the_same_numbers():
    chance = Random(2)
    for style in STYLES * 5:
        text, foe = written(chance, style.replace("|", chance.choice([", ", "; "])))
        title, stats = f"{foe[0]}\n", text[text.index(foe[0]) + len(foe[0]) :].lstrip("*:— \n")
        words = stats.split()
        for cut in range(1, len(words)):
            wrapped = f"{title}{' '.join(words[:cut])}\n{' '.join(words[cut:])}"
            assert folded(read(wrapped)) == [foe], wrapped


SCRAPS = [
    "HD ",
    "HD 3 ",
    "AC ",
    "hp ",
    "Ml ",
    "Atk ",
    "#AT ",
    "D ",
    "Damage: ",
    "(",
    ")",
    "[",
    "]",
    ",",
    ", ",
    "/",
    "-",
    "+",
    "d6",
    "1d",
    "0",
    "7",
    "12",
    "99999",
    "½",
    "ß",
    "²",
    "٣",
    "\n",
    "\n\n",
    "## ",
    "---",
    " or ",
    " × ",
    "bite",
    "Rat: ",
    "*",
    ";",
    ".",
    " ",
    "\x00",
]


def test_any_text_is_refused_or_gives_foes_that_can_be_stored():
    chance, stored = Random(3), 0
    for _ in range(4_000):
        start = chance.choice(["", "HD 2 ", "HD 2 Atk ", "HD 2 #AT 2, D "])
        text = start + "".join(chance.choices(SCRAPS, k=chance.randint(0, 12)))
        assert all(readable(found.reading.foes[0]) for found in find_blocks(text, "Den")), text
        try:
            foes = [reading.foes[0] for reading in read_foes(text)]
        except Refused:
            continue
        for foe in foes:
            assert readable(foe), text
            stored += 1
    assert stored > 1_000


REPEATS = (
    *("(", "[", "1", "1, ", "1 HD ", "HD 1 ", "a (", "a\n", " ", "-", "*", "d6+", "(a)", "1/"),
    *("|a", "|HD|1|\n", "a: ", "(HD 1) ", "AC 1\n", "a,\n", "a-\n", "[a](", "FREQUENCY 1\n", "a "),
)


@pytest.mark.parametrize("start", ["", "HD 1, hp 1", "HD 1, Atk "])
@pytest.mark.long
def test_the_longest_repetitive_text_soon_ends(start):
    for scrap in REPEATS:
        text, began = (start + scrap * 20_000)[:20_000], process_time()
        with suppress(Refused):
            read_foes(text)
        find_blocks(text)
        assert process_time() - began < 10, scrap


@pytest.mark.parametrize("text", ["Grukk the Vile 5 HD AC 15", "Grukk the Vile (5HD AC15)"])
def test_hit_dice_may_come_before_their_label_and_ac_after_its_own(text):
    (foe,) = read_foes(text)
    assert (foe.name, foe.monster.hd, foe.monster.ac) == ("Grukk the Vile", 5, 15)


def test_a_list_of_names_that_ends_in_stats_is_not_passed_off_as_one_foe():
    (foe,) = read_foes("Goblin Boss, giant spider, Grukk 5 HD")
    assert "read as one name" in foe.doubts[0].text
    assert "one name" not in read_foes("Wolf, Dire HD 4")[0].doubts[0].text
