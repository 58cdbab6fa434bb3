"""Stat blocks among an adventure's prose. Every creature here is made up."""

import pytest

from tableside.games.oswr.readers.stat_lines.finding import find_blocks
from tests.games.oswr.readers.test_layouts import FENCE, ROWS
from tests.games.oswr.readers.test_stat_lines import attacks


def found(text, title="Crypt"):
    return [
        (e.start, e.end, e.reading.name, e.reading.dice or e.reading.count, e.reading.monster.hd)
        for e in find_blocks(text, title)
    ]


@pytest.mark.parametrize(
    "text",
    [
        "",
        "Dust, and three goblins.",
        "The door has 60 hp.",
        "A suit of plate mail, AC 16, stands here.",
        "**Trap:** a scythe, attacks as 4 HD, damage 1d8.",
        "Level 2 stairs. AC 15 door.",
        "Iron door (AC 19, hp 60).",
        "The gas puts creatures of up to 4 HD to sleep.",
        "It affects those with 4 HD or less, and deals damage 1d6 to the others.",
        "Stairs lead to level 2, where a wall of 30 hp blocks the way.",
        "| d6 | Find |\n|---|---|\n| 1 | Shield, AC 1 |",
    ],
)
def test_prose_that_mentions_a_stat_is_no_block(text):
    assert found(text) == []


@pytest.mark.parametrize(
    ("block", "name", "count"),
    [
        ("Two **ghasts** (HD 4, AC 15, bite 1d6) lurk here", "Ghasts", 2),
        ("Behind the altar are 1d4 pale ghasts (HD 4, AC 15, bite 1d6).", "Pale ghasts", "d4"),
        ("**Monsters:** 2d4 ghasts (HD 4, AC 15, bite 1d6)", "Ghasts", "2d4"),
        ("A **ghast** (AC 15, HD 4, bite 1d6) sleeps in the tomb.", "Ghast", 1),
        ("> **Ghast:** HD 4, AC 15, Atk bite (d6)", "Ghast", 1),
        ("- *3 ghasts*: HD 4, AC 15, Atk bite (d6)", "Ghasts", 3),
        ("> **Ghast**\n> HD 4 | AC 15\n> Atk bite (d6)", "Ghast", 1),
        ("**Ghast**\n\n| HD | AC | Atk |\n|---|---|---|\n| 4 | 15 | bite (d6) |", "Ghast", 1),
    ],
)
def test_a_block_is_found_among_a_rooms_text(block, name, count):
    text = f"It is cold here.\n\n{block}\n\nA needle: DC 12 CON or 2d6 damage.\n".replace(
        "A needle", "Trap"
    )
    assert found(text) == [(2, 3 + block.count("\n"), name, count, 4)]
    foe = find_blocks(text)[0].reading.monster
    assert (foe.ac, attacks(foe), foe.specials) == (15, "Bite d6", ())


def test_a_section_that_is_one_monster_has_its_title_and_its_specials():
    text = "It drips.\n\nHD 4 | AC 15 | HP 18\nAtk bite (d6 + rot)\n\nRot (DC 12 CON or d6 damage)."
    assert found(text, "Goblin") == [(2, 6, "Goblin", 1, 4)]
    foe = find_blocks(text, "Goblin")[0].reading.monster
    assert (foe.entry, foe.specials[0].dc, foe.specials[0].on_hit) == ("", 12, (0,))


def test_each_of_several_has_its_own_lines_and_specials():
    text = (
        "Eft: HD 1, AC 12, Atk bite (d4)\nVenom: DC 12 CON or d6 damage.\n\nMoss covers it all.\n"
        "Three rats (HD 1, AC 11) and a **rat king** (HD 5, AC 13) nest in it.\n\n"
        "Newt: HD 2, AC 13\n"
    )
    assert found(text) == [
        (0, 2, "Eft", 1, 1),
        (4, 5, "Rats", 3, 1),
        (4, 5, "Rat king", 1, 5),
        (6, 7, "Newt", 1, 2),
    ]
    assert [len(each.reading.monster.specials) for each in find_blocks(text)] == [1, 0, 0, 0]


def test_fences_and_tables_are_found_whole():
    assert found(f"Mud.\n\n{FENCE}\n\nMore mud.") == [(2, 14, "Peat troll", 1, 5)]
    assert found(f"Mud.\n\n{ROWS}\n\nMore mud.") == [
        (2, 5, "Mud eel", 2, 2),
        (5, 6, "Goblin", 1, 6),
    ]
    assert find_blocks(ROWS)[1].reading.monster.strikes[0].count == 2


def test_a_level_stands_for_hit_dice_and_a_horde_is_marked():
    assert found("Gate warden (Ftr3): HP 20; AC 4[15]") == [(0, 1, "Gate warden", 1, 3)]
    (horde,) = find_blocks("900 rats: HD 1, AC 11")
    assert (horde.reading.count, "at most 200" in horde.reading.doubts[-1].text) == (1, True)
