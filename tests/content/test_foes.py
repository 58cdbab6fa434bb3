"""How many foes a room's label or a table's row gives, and what is said when that is a guess."""

import pytest

from tableside.content.adventures.foes import foes_in_results, listed_foes
from tableside.content.adventures.names import Names
from tableside.content.consequences import read_consequence
from tableside.games.oswr.rules.game import OSWR
from tableside.rules.notation import parse
from tests.chapel import den, read

BOOK = Names((), OSWR)


def in_label(text):
    crowds, remarks = listed_foes(text, BOOK)
    return [each.number for each in crowds], [each.text for each in remarks]


def in_row(text):
    crowds = foes_in_results([text], BOOK)
    return [each.number for each in crowds], [doubt for each in crowds for doubt in each.doubts]


@pytest.mark.parametrize("reader", [in_label, in_row])
@pytest.mark.parametrize(
    ("text", "numbers"),
    [
        ("Ogre", ["1"]),
        ("Wolves, 2d4", ["2d4"]),
        ("Goblins: 3d6", ["3d6"]),
        ("Orcs 2d4", ["2d4"]),
        ("Orcs – 2d4.", ["2d4"]),
        ("Orcs 1-6", ["d6"]),
        ("Orcs (six)", ["6"]),
        ("Orcs, 4, led by an ogre", ["4", "1"]),
        ("2 to 8 orcs", ["2d4"]),
        ("2-20 orcs", ["2d10"]),
        ("Orcs 2-20", ["2d10"]),
        ("4 to 10 orcs", ["2d4+2"]),
        ("three or four orcs", ["d2+2"]),
        ("1d4 x 10 orcs", ["1d4*10"]),
        ("2 orcs + 3 goblins", ["2", "3"]),
        ("A pair of ogres", ["2"]),
        ("A dozen orcs", ["12"]),
        ("half a dozen orcs", ["6"]),
        ("two dozen orcs", ["24"]),
        ("Fifteen orcs", ["15"]),
        ("twenty-four orcs", ["24"]),
        ("1,000 orcs", ["1000"]),
    ],
)
def test_a_number_is_read_however_it_is_written(reader, text, numbers):
    assert reader(text) == (numbers, [])


@pytest.mark.parametrize("reader", [in_label, in_row])
@pytest.mark.parametrize(
    "text",
    [
        "Skeletons",
        "Harpies, singing",
        "Several goblins",
        "A pack of wolves",
        "Skeleton warriors",
        "Goblins, 30 ft away",
        "Goblins, 1d6 damage each",
        "Newts: HD 1, AC 13, HP 4, Atk d6, Ml 7",
    ],
)
def test_several_with_no_number_are_one_and_say_so(reader, text):
    numbers, doubts = reader(text)
    assert numbers == ["1"]
    assert "has no number, so there is one" in doubts[-1]


@pytest.mark.parametrize("reader", [in_label, in_row])
@pytest.mark.parametrize(
    "text", ["1d6 fungus goblins", "1d4 groups of 3 orcs", "Ogre, 19", "2 orcs or 1 ogre"]
)
def test_words_that_may_change_the_foes_are_not_passed_over(reader, text):
    assert "is read as" in reader(text)[1][0]


@pytest.mark.parametrize(
    "row", ["Monster: Orcs · No. Appearing: 2d4 · Notes: hungry", "#: 2d4 · Monster: Orc"]
)
def test_the_number_may_have_a_column_of_its_own(row):
    assert in_row(row) == (["2d4"], [])


def test_the_preview_names_what_a_wandering_table_assumes():
    found = read(den(foes="2 orcs", wanderers="Skeletons\n2d4 wolves\nThe bell tolls"))
    (remark,) = found["remarks"]
    assert (remark["line"], remark["text"][:25]) == (10, "“Skeletons” has no number")


@pytest.mark.parametrize(("usual", "other"), [("i", "ı"), ("i", "İ"), ("s", "ſ")])
def test_a_number_a_coin_and_a_save_are_read_in_any_form_that_ignoring_case_allows(usual, other):
    six, sp, poison = (word.replace(usual, other) for word in ("six", "sp", "poison"))
    block = f"\n## Asp\nHD 1 | AC 12 | HP 4 | Ml 7\nAtk bite (d4)\nVenom: save vs {poison} or die."
    found = read(den(foes=f"{six} orcs", treasure=f"{six} opals, 20 {sp}") + block)
    (room,), (asp,) = found["rooms"], found["monsters"]
    assert (room["foes"][0]["count"], room["items"][0]["count"], room["gp"]) == ("6", 6, 2)
    assert asp["specials"][0]["save"] == "CON"
    assert parse(f"8d6 keep {six}").terms == parse("8d6 keep 6").terms
    assert read_consequence(f"Paralyzed for {six} rounds", OSWR)[0].lasts == "6"


def test_a_label_with_only_marks_around_it_is_no_foe():
    assert in_row("· HD :") == ([], [])


@pytest.mark.parametrize(
    ("time", "lasts", "unit"),
    [
        ("2-8 turns", "2d4", "Turn"),
        ("2 to 8 rounds", "2d4", "round"),
        ("one or two rounds", "d2", "round"),
        ("1d4-1 rounds", "1d4-1", "round"),
        ("ten rounds", "10", "round"),
        ("ten minutes", "1", "Turn"),
        ("twenty-four hours", "24", "hour"),
        ("an hour", "1", "hour"),
    ],
)
def test_a_time_is_read_whole(time, lasts, unit):
    brings, left = read_consequence(f"Paralyzed for {time}", OSWR)
    assert (brings.lasts, brings.unit, left) == (lasts, unit, "")


@pytest.mark.parametrize("time", ["1.5 hours", "1/2 hour", "8-2 rounds"])
def test_a_time_that_is_not_understood_is_left_as_words(time):
    brings, left = read_consequence(f"Paralyzed for {time}", OSWR)
    assert (brings.lasts, left) == ("", f"for {time}")


@pytest.mark.parametrize(("word", "count"), [("fifteen", "15"), ("twenty-four", "24")])
def test_a_number_in_words_counts_those_of_a_stat_line(word, count):
    found = read(den(notes=f"There are {word} cultists (HD 1, AC 12, HP 4)."))
    assert found["rooms"][0]["offered"] == [f"Cultists ×{count}"]


def test_a_page_about_a_monster_leaves_it_in_the_fight():
    found = read(den(foes="3 orcs playing dice") + "\n## Orcs\nThey came from the hills.\n")
    assert [each["count"] for each in found["rooms"][0]["foes"]] == ["3"]
