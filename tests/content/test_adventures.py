"""Adventures as people write them."""

import json
import re
import unicodedata
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tableside.content.adventures.foes import foes_in_results
from tableside.content.adventures.markup import plain
from tableside.content.adventures.names import Names
from tableside.content.adventures.sections import Outline
from tableside.content.cues import cues_in
from tableside.formats.codec import FormatError
from tableside.formats.files import read_file
from tableside.games.oswr.rules.game import OSWR
from tableside.play.exploring.prep import Adventure
from tableside.play.state import State, game_named
from tableside.site.cli import main
from tableside.site.reading import facts
from tableside.ui.html import join
from tableside.ui.pages.entries import reading
from tests.chapel import CHAPEL, read, shelf
from tests.ui.app import parsed


def test_the_chapel():
    found = read(CHAPEL)
    porch, cloister, nave, vestry = found["rooms"]
    assert (found["title"], found["remarks"]) == ("The Sunken Chapel", [])
    assert (nave["key"], nave["name"], nave["exits"], nave["gp"]) == (
        "4",
        "Nave",
        ["1", "2", "6"],
        150,
    )
    assert nave["foes"] == [{"name": "Brine monk", "count": "2"}]
    assert [tuple(each.values()) for each in nave["items"]] == [
        ("garnets", 2, 50),
        ("Tide blade", 1, 900),
    ]
    assert vestry["foes"] == [{"name": "Skeleton", "count": "d4"}]
    assert (cloister["foes"], cloister["gp"], porch["offered"]) == ([], 0, [])
    assert cloister["offered"] == ["Two ghouls", "silver cup worth 30 gp", "50 sp"]
    (monk,) = found["monsters"]
    assert [monk[name] for name in ("name", "hd", "hp", "ac", "morale")] == [
        "Brine monk",
        2,
        8,
        13,
        10,
    ]
    assert [(e["name"], e["dice"]) for e in found["tables"]] == [
        ("Rumours", "d2"),
        ("Wandering monsters", "2d6"),
    ]
    assert found["items"] == [{"name": "Tide blade"}]


@pytest.mark.parametrize(
    ("heading", "key", "name"),
    [
        ("## 4. Nave", "4", "Nave"),
        ("#### 1A. Well", "1A", "Well"),
        ("### Room 12", "12", ""),
        ("## 2: Guard tombs", "2", "Guard tombs"),
        ("## **Area 3b – The Pit** ##", "3B", "The Pit"),
        ("##7) Hall", "7", "Hall"),
        ("## B2 Barracks {: .room}", "B2", "Barracks"),
        ("## 1.2 Stair", "1.2", "Stair"),
        ("**5. Crypt**", "5", "Crypt"),
        ("9. Gate\n-------", "9", "Gate"),
        ("Room 9: Gate\n-------", "9", "Gate"),
        ("## Level 2", "", ""),
        ("## d20 Rumours", "", ""),
        ("## 2d6 Reactions", "", ""),
        ("## 20 things to find", "", ""),
        ("```\n## 4. Nave\n```", "", ""),
        ("<!--\n## 4. Nave\n-->", "", ""),
    ],
)
def test_a_heading_with_a_key_is_a_room(heading, key, name):
    rooms = Outline(f"# Title\n\n{heading}\ntext\n\n## End").rooms.values()
    assert [(each.key, each.name) for each in rooms] == [(key, name)] * bool(key)


def test_levels_group_rooms_and_keep_their_keys_apart():
    text = (
        "# T\n## Level 1\n### 1. A\nExits: 2\n#### Altar\nx\n### 2. B\n## Level 2\n### 1. C\n"
        "Exits: 2\n### 2. D\n## Notes\ny"
    )
    outline = Outline(text)
    assert [(e.id, e.level) for e in outline.rooms.values()] == [
        ("1", "Level 1"),
        ("2", "Level 1"),
        ("1~2", "Level 2"),
        ("2~2", "Level 2"),
    ]
    assert "Altar" in outline.rooms["1"].section.text and outline.keyed("2", "Level 2").name == "D"
    assert read(text)["remarks"] == []


@pytest.mark.parametrize(
    "lines",
    [
        "Foes: 2 ghouls\nTreasure: 10 gp",
        "**MONSTERS**: 2 Ghouls\n**Loot:** 10 gp",
        "- *Monsters:* 2 x ghoul, sniffing at a door\n- __Treasure:__ 10gp",
        "**Monsters.** Two ghouls (asleep) **Treasure:** 10 gp",
        "**Foes:**\n- 2 ghouls\n\n**Treasure:**\n\n* 4 gp\n* 6 gp",
        "> **Foes:**\u00a02 ghouls\n> **Treasure:** 4 gp,\n6 gp",
    ],
)
def test_labels_come_in_any_dress(lines):
    found = read(f"## 1. Hall\n{lines}")
    room = found["rooms"][0]
    assert (room["foes"], room["gp"], found["remarks"]) == (
        [{"name": "Ghoul", "count": "2"}],
        10,
        [],
    )


def test_what_is_not_understood_is_named_by_its_line_and_the_rest_is_read():
    text = (
        "## 1. Hall\n\n**Foes:** 2 ghouls, 1 bel ringer, 3 hungry wolves\n**Exits:** 9\n\n## "
        "Bell ringer\nHD 1 | AC 10"
    )
    found = read(text)
    assert [each["name"] for each in found["rooms"][0]["foes"]] == ["Ghoul", "Wolf"]
    assert [(e["line"], e["text"][:24]) for e in found["remarks"]] == [
        (3, "“bel ringer” is not a mo"),
        (3, "“3 hungry wolves” is rea"),
        (4, "There is no room 9 to le"),
        (7, "Bell ringer: Assumed: 4 "),
    ]


def rows_of(text, heading="Things"):
    found = read(f"## {heading}\n{text}")
    (table,) = found["tables"]
    return (
        table["dice"],
        [tuple(each.values()) for each in table["rows"]],
        [e["text"] for e in found["remarks"]],
    )


@pytest.mark.parametrize(
    ("text", "dice", "rows"),
    [
        (
            "2 ogre\n3-5 skeleton\n6-8 goblin\n9-11 wolf\n12 troll",
            "2d6",
            [
                (2, 2, "ogre"),
                (3, 5, "skeleton"),
                (6, 8, "goblin"),
                (9, 11, "wolf"),
                (12, 12, "troll"),
            ],
        ),
        (
            "6 goblins\n2 ogres\n2d4 wolves",
            "d3",
            [(1, 1, "6 goblins"), (2, 2, "2 ogres"), (3, 3, "2d4 wolves")],
        ),
        (
            "| **1d8** | Who |\n|-|-|\n| **1–3** | a |\n| 4-8 | b |",
            "d8",
            [(1, 3, "a"), (4, 8, "b")],
        ),
        (
            "| | |\n|-|-|\n| D20 | x |\n| 1-19 | a |\n| 20 | b |",
            "d20",
            [(1, 19, "a"), (20, 20, "b")],
        ),
        (
            "| d% | |\n|-|-|\n| 01-40 | a |\n| 41–99 | b |\n| 00 | c |",
            "d100",
            [(1, 40, "a"), (41, 99, "b"), (100, 100, "c")],
        ),
        ("| | |\n|-|-|\n| 01-95 | a |\n| 96–00 | b |", "d100", [(1, 95, "a"), (96, 100, "b")]),
        (
            "| dice: 2d6 | |\n|-|-|\n| 2 or less | a |\n| 3-10 | b |\n| 11,12 | c |",
            "2d6",
            [(2, 2, "a"), (3, 10, "b"), (11, 12, "c")],
        ),
        ("2d6 | What\n--|--\n2-11 | a\n12+ | b", "2d6", [(2, 11, "a"), (12, 12, "b")]),
        ("| d66 | |\n|-|-|\n| 11-36 | a |\n| 41-66 | b |", "d66", [(11, 36, "a"), (41, 66, "b")]),
        (
            "1. a\n2:b\n03-04 c\n5,d\n6\te",
            "d6",
            [(1, 1, "a"), (2, 2, "b"), (3, 4, "c"), (5, 5, "d"), (6, 6, "e")],
        ),
        ("1. a\n1. b\n   more\n\n1. c", "d3", [(1, 1, "a"), (2, 2, "b more"), (3, 3, "c")]),
        (
            "| d2 | |\n|-|-|\n| 1 | a |\n| | more |\n| 2 | b |",
            "d2",
            [(1, 1, "a more"), (2, 2, "b")],
        ),
        (
            "| d2 | Name | Job |\n|-|-|-|\n| 1 | a | b |\n| 2 | c | d |",
            "d2",
            [(1, 1, "Name: a · Job: b"), (2, 2, "Name: c · Job: d")],
        ),
        (
            "| d4 | A | d4 | A |\n|-|-|-|-|\n| 1 | a | 3 | c |\n| 2 | b | 4 | d |",
            "d4",
            [(n, n, e) for n, e in enumerate("abcd", 1)],
        ),
        ("Roll a d4:\n- a\n- b\n- c\n- d", "d4", [(n, n, e) for n, e in enumerate("abcd", 1)]),
        (
            "1. 20 rats\n2. 3 x Ghoul, sniffing",
            "d2",
            [(1, 1, "20 rats"), (2, 2, "3 x Ghoul, sniffing")],
        ),
    ],
)
def test_a_table(text, dice, rows):
    assert rows_of(text) == (dice, rows, [])


def test_gaps_and_overlaps_are_named_and_two_readings_are_asked_about():
    remarks = rows_of("| d8 | |\n|-|-|\n| 1-3 | a |\n| 3-4 | b |\n| 7-8 | c |")[2]
    assert remarks == [
        "This d8 table has no row for 5–6.",
        "This table has two rows for 3. The later one counts.",
    ]
    dice, rows, (question,) = rows_of("1 ogre\n2 ghouls\n3 goblins")
    assert (dice, rows[1]) == ("d3", (2, 2, "ghouls")) and "rolls, or counts?" in question
    assert rows_of("ogre\nd4 goblins", "Wandering monsters")[1] == [
        (1, 1, "ogre"),
        (2, 2, "d4 goblins"),
    ]


@pytest.mark.parametrize(
    "text",
    [
        "## Prices\n| Level | Cost |\n|-|-|\n| 1 | 5 |\n| 2 | 9 |",
        "## 1. Hall\n1. A chair\n2. A rug",
    ],
)
def test_some_lists_are_no_tables(text):
    assert read(text)["tables"] == []


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("DC 12 DEX or take 2d6 damage and move at half speed", "DC 12 DEX or 2d6 damage"),
        (
            "DC 12 CON save or take 1d6 poison damage. Save for half.",
            "DC 12 CON or 1d6 poison, half on a pass",
        ),
        ("DEX DC 14 (3d6, half on success)", "DC 14 DEX or 3d6 damage, half on a pass"),
        ("Darts deal 2d6, DC 12 DEX for half", "DC 12 DEX or 2d6 damage, half on a pass"),
        (
            "Flames deal 3d6 fire damage (DC 13 DEX halves).",
            "DC 13 DEX or 3d6 fire, half on a pass",
        ),
        ("DC 12 DEX or 1d8+2 slashing", "DC 12 DEX or 1d8+2 slashing"),
        ("DC 12 DEX or 1d6 damage. Half the floor is gone.", "DC 12 DEX or 1d6 damage"),
        (
            "DC 12 CON or 1d6 damage, and Poisoned for half an hour",
            "DC 12 CON or 1d6 damage and Poisoned for 3 Turns",
        ),
        ("A blade does 1d8 damage, DC 10 DEX to avoid", "DC 10 DEX or 1d8 damage"),
        (
            "DC 15 Dexterity saving throw or take 2d10 damage, half as much on a success",
            "DC 15 DEX or 2d10 damage, half on a pass",
        ),
        ("2d6 bats. DC 12 WIS check to spot them", "DC 12 WIS"),
        ("1d4 x 1,000 gp", "1d4 x 1,000"),
        ("2d6 - 1 bats", "2d6 - 1"),
    ],
)
def test_saves_and_dice_in_text(text, words):
    assert list(cues_in(text, OSWR))[-1].words == words


def drawn(text, game="oswr"):
    adventure = Adventure("a", text)
    state = State().with_table(game=game).with_part("adventure:a", adventure)
    return parsed(
        join(reading(state, adventure, each, away=False) for each in adventure.outline.places)
    )


def test_html_stays_text_and_nothing_leads_or_loads_elsewhere():
    page = drawn(
        "---\ntitle: Hidden\n---\n## 1. Hall {: .x}\n<script>alert(1)</script> <img src=x "
        "onerror=y alt='A map'> <the bell>"
        " [a](javascript:alert(1)) [b](https://example.org) [c](//evil) ![Plan](https://x/y.png) "
        "<div>kept</div> (p. 12)"
        "<!-- secret --> <https://a.b>\n\n[d][r]\n\n[r]: data:text/html,x"
    )
    assert {each.tag for each in page} <= {"div", "p", "a", "br"}
    assert [each["href"] for each in page if each.tag == "a"] == [
        "https://example.org",
        "https://a.b",
    ]
    text = " ".join(each.text for each in page)
    assert all(
        each in text
        for each in ("<script>alert(1)</script>", "A map", "<the bell>", "Plan", "kept")
    )
    assert not any(each in text for each in ("secret", "Hidden", "p. 12", "div"))


PIECES = (
    *(
        "# ",
        "## ",
        "### ",
        "\n",
        "\n",
        "\n\n",
        " ",
        "**",
        "*",
        "> ",
        "- ",
        "1. ",
        "2 ",
        "3-5 ",
        "|",
        "|---|",
        "```",
    ),
    *(
        "Foes: ",
        "Treasure: ",
        "Exits: ",
        "HD 2 ",
        "AC 13 ",
        "Atk ",
        "d6",
        "0d0",
        "d66",
        "DC 12 DEX or ",
        "2 ghouls",
        "00",
    ),
    *(
        "10 gp",
        "Wandering ",
        "[",
        "](#",
        ")",
        "(",
        "<",
        "-->",
        "===",
        "---",
        "Life 9 PS d8",
        "\\",
        "é",
        "🎲",
        "\t",
        "12+",
        ",",
    ),
    *('<!-- tableside 3 {"hd":', "[[1d6]]", "Level 2", "99999", ":"),
)


@settings(max_examples=300, deadline=None, derandomize=True)
@given(
    st.lists(st.sampled_from(PIECES) | st.text(max_size=3), max_size=60).map("".join),
    st.sampled_from(("oswr", "flex")),
)
def test_no_text_crashes_the_reader_or_is_changed_by_it(text, game):
    adventure = Adventure("a", text)
    assert "".join(each.text for each in adventure.outline.sections) == text
    json.dumps(facts(adventure, game_named(game)))
    drawn(text, game)


@pytest.mark.parametrize("seed", range(150))
def test_no_word_is_lost_from_view(seed):
    chance, count = Random(seed), iter(range(1_000))

    def word():
        return "w" + "".join("abcdefghij"[int(digit)] for digit in str(next(count))) + "q"

    starts = (
        "",
        "",
        "## ",
        "## 3. ",
        "### ",
        "> ",
        "- ",
        "1. ",
        "2. ",
        "4-5 ",
        "Foes: ",
        "**Treasure:** ",
        "Exits: ",
        "**Trap:** ",
        "| 1 | ",
        "| d6 | ",
        "| | ",
        "    ",
    )
    ends = ("", "", ".", ",", " |", " DC 12 DEX or 1d6", " 2 ghouls", "\n", "\n|---|---|")
    text = "\n".join(
        f"{chance.choice(starts)}{word()} *{word()}*{chance.choice(ends)}" for _ in range(25)
    )
    seen = " ".join((*(e.text for e in drawn(text)), *(e.title for e in Outline(text).places)))
    assert [each for each in re.findall(r"w[a-j]+q", text) if each not in seen] == []


@pytest.mark.parametrize("seed", [*range(20), 174])
def test_a_text_changed_a_little_at_a_time_is_cut_as_if_it_were_read_afresh(seed):
    chance = Random(seed)
    headings = ("## 1. Nave", "## 2. Crypt", "### Altar", "# Level 2", "**3. Well**", "#", "4. Pit")
    others = ("---", "===", "```", "<!--", "-->", "...", "title: Bell")
    lines = (*headings * 2, *others, *("Dust.", "Dust", "") * 6)
    for _ in range(30):
        text = chance.choice(("", "", "---\ntitle: A\n")) + "\n".join(chance.choices(lines, k=12))
        outline = Outline(text)
        for _ in range(20):
            at = chance.randint(0, len(text))
            typed = chance.choice(("", "\n", "a", "#", f"\n{chance.choice(lines)}\n"))
            text = text[:at] + typed + text[at + chance.choice((0, 0, 1, 9)) :]
            outline = Outline(text, outline.sections)
            assert outline.places == Outline(text).places, text


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "cp1252"])
@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r"])
def test_it_reads_the_same_however_it_was_saved_and_is_saved_as_it_came(encoding, ending):
    text = CHAPEL.replace("Nave", "Nave à l’eau")
    (adventure,) = read_file(text.replace("\n", ending).encode(encoding)).content.adventures
    assert adventure.text == text
    assert adventure.file_text == text.replace("\n", "\r\n" if ending == "\r\n" else "\n")


def test_the_limits_are_reached_and_then_refused_by_name():
    def rooms(count):
        return "".join(f"## {n}. Cell\nDust.\n" for n in range(1, count + 1))

    def table(count):
        return "## Names\n" + "".join(f"{n}. name\n" for n in range(1, count + 1))

    assert len(read(rooms(500))["rooms"]) == 500
    assert (read(table(10_000))["tables"][0]["dice"], read(table(10_000))["remarks"]) == (
        "d10000",
        [],
    )
    for text, why in (
        (rooms(501), "limit is 500"),
        (table(10_001), "10,000 rows"),
        ("# x\n" + "y" * 2_000_000, "2,000,000"),
        ("Hello.", "plain text"),
    ):
        with pytest.raises(FormatError, match=why):
            shelf(text)


def test_flex_has_its_own_stat_blocks_and_gear():
    text = (
        "## 1. Yard\nFoes: 2 ronins\nTreasure: Moon blade\n## Ronin\nLife 14 | PS d8 | PA d10 | "
        "MS d6 | MA d6\nAtk katana (d10, PA +1)\n## Moon blade\nWeapon, d8, PA +2. It hums."
    )
    found = read(text, "flex")
    assert (found["rooms"][0]["foes"], found["remarks"]) == ([{"name": "Ronin", "count": "2"}], [])
    assert (found["monsters"][0]["hp"], found["monsters"][0]["attacks"][0]["damage"]) == (14, "d10")


def test_the_command_prints_a_summary_or_json_and_refuses_what_it_cannot_read(tmp_path, capsys):
    (file := tmp_path / "chapel.md").write_text(CHAPEL, "utf-16")
    assert main(["read", str(file)]) == 0
    assert "Room 4 Nave · foes: Brine monk ×2" in capsys.readouterr().out
    assert main(["read", str(file), "--json", "--game", "oswr"]) == 0
    assert json.loads(capsys.readouterr().out)["rooms"][2]["gp"] == 150
    file.write_bytes(b"%PDF-1.7")
    assert main(["read", str(file)]) == main(["read", str(tmp_path / "none")]) == 2
    assert "it is a PDF" in capsys.readouterr().err


def test_plain_text_drops_only_the_markup():
    assert plain(r"**a** _b_ [c](#d) 2 * 3 snake_case \* &amp;") == "a b c 2 * 3 snake_case * &"


@pytest.mark.parametrize(
    ("text", "dice", "rows"),
    [
        ("1. a\nwraps\n2. b\n3. c\ntoo\n\nAfter.", "d3", ["a wraps", "b", "c too"]),
        ("1-2. a\n\nMore of it.\n\n3-4. b\n\nAfter.", "d4", ["a More of it.", "b"]),
        ("1. a\n2. b\nAfter.", "d2", ["a", "b"]),
        ("1. a:\n   - 1-3: x\n   - 4-6: y\n2. b", "d2", ["a: - 1-3: x - 4-6: y", "b"]),
        ("Roll d2:\n- a\n  - x\n- b", "d2", ["a - x", "b"]),
        ("| 2d6 | |\n|-|-|\n| 7+ | b |\n| 6– | a |", "2d6", ["a", "b"]),
        (
            "| d2 | d% | Ring |\n|-|-|-|\n| | 01-10 | a |\n| 1 | 11-60 | b |\n| 2 | 61-00 | c |",
            "d100",
            ["a", "b", "c"],
        ),
        (
            "```\n+--+--+\n| d2 | Pet |\n+--+--+\n| 1 | a |\n| 2 | b |\n+--+--+\n```",
            "d2",
            ["a", "b"],
        ),
    ],
)
def test_a_tables_rows_may_wrap_nest_or_be_boxed(text, dice, rows):
    die, found, remarks = rows_of(text)
    assert (die, [each[2] for each in found], remarks) == (dice, rows, [])


def test_a_fence_around_a_table_goes_with_it():
    page = drawn("## Pets\n```\n1. cat\n2. dog\n```\nThey **bite**.")
    assert not {"pre", "code"} & {each.tag for each in page}


def test_a_d66_may_be_a_grid():
    grid = "".join(f"\n| {a} |" + "".join(f" w{a}{b} |" for b in "123456") for a in "123456")
    dice, rows, remarks = rows_of(f"| |1|2|3|4|5|6|\n{'|-' * 7}|{grid}", "Moods (d66)")
    assert (dice, len(rows), remarks) == ("d66", 36, [])
    assert all(text == f"w{low}" for low, _, text in rows)


def test_a_later_table_is_named_by_its_head():
    table = "| d2 | {} |\n|-|-|\n| 1 | a |\n| 2 | b |\n\n".format
    found = read(f"## Events\n{table('Event')}{table('Smell')}")["tables"]
    assert [each["name"] for each in found] == ["Events", "Smell"]


@pytest.mark.parametrize(
    "text",
    [
        "## Mud hound\n5 HP, 12 STR, bite (d6)\n- It digs\n- It fears bells",
        "## Mud hound\n**ATK** 1 bite (1d6)\n\n| S | D |\n|-|-|\n| +1 | -1 |",
        "## Map\n```mermaid\ngraph LR\n1 --- 2\n2 --- 3\n```",
        "## Moon mace (d8)\n- It hums\n- It glows",
    ],
)
def test_a_weapons_die_and_a_diagram_make_no_table(text):
    assert read(text)["tables"] == []


@pytest.mark.parametrize(
    ("text", "keys"),
    [
        ("## 4. Nave\n### 3 Ghouls\n## 5. Apse", ["4", "5"]),
        ("## 4. Nave\n### 5. Apse\n## 6 Crypt\n### 7 Well", ["4", "5", "6", "7"]),
        ("**Room3 Apse:**\nDust.", ["3"]),
    ],
)
def test_a_count_under_a_room_is_no_key(text, keys):
    assert [each["key"] for each in read(f"# T\n{text}")["rooms"]] == keys


@pytest.mark.parametrize(
    "value",
    [
        "A sack, tied to a beam. Contains: 12 sp, a comb",
        "Under the slab: 12 sp, a comb",
        "A box (locked), rusty. Its tray holds 12 sp",
    ],
)
def test_coins_in_a_sentence_are_offered_and_price_nothing(value):
    (room,) = read(f"## 1. Hall\nTreasure: {value}")["rooms"]
    assert (room["items"], room["offered"]) == ([], ["12 sp"])


def test_no_foes_with_a_comment_and_a_list_of_items_are_text():
    found = read("## 1. Hall\nFoes: None, but it stinks\n## Magic items\n- Dagger +1\n- Mace +2")
    assert (found["remarks"], found["items"]) == ([], [])


@pytest.mark.parametrize(
    ("text", "foes"),
    [
        ("3 dead goblins", []),
        ("An ogre's club", []),
        ("Ghouls’ leavings", []),
        ("Troll tracks", []),
        ("1d4 shadow bats", []),
        ("1d4 goblin warriors", [("1d4", "Goblin")]),
        ("2 ogres tracking a deer", [("2", "Ogre")]),
        ("A band of thin goblins", [("1", "Goblin")]),
    ],
)
def test_a_row_gives_only_the_foes_that_are_there(text, foes):
    found = foes_in_results([text], Names((), OSWR))
    assert [(each.number, each.monster.name) for each in found] == foes


def test_the_harm_to_halve_follows_its_save():
    cue = list(cues_in("It has 2d4 heads. DC 13 DEX save to halve 3d8 fire damage", OSWR))[1]
    assert cue.words == "DC 13 DEX or 3d8 fire, half on a pass"


def test_accents_may_be_separate_characters():
    text = "## 1. Hall\nTwo spectres fâchés wait.\n## Spectre fâché\nHD 1 | AC 10"
    assert read(unicodedata.normalize("NFD", text)) == read(text)


def test_an_odd_die_that_is_only_implied_is_named():
    assert rows_of("| Roll | |\n|-|-|\n| 3– | a |\n| 4-10 | b |\n| 11+ | c |")[2] == [
        "No die is named, so this table is rolled with d9+2."
    ]


def test_a_table_inside_a_list_has_the_die_that_is_rolled():
    text = "- Dazed for d4 rounds (roll d2):\n    1. Weep\n    2. Flee\n- It hates salt"
    assert rows_of(text) == ("d2", [(1, 1, "Weep"), (2, 2, "Flee")], [])


def test_an_offer_closes_its_bracket():
    (room,) = read("## 1. Hall\nHere lie 3 ingots (10 gp each, heavy).")["rooms"]
    assert room["offered"] == ["3 ingots (10 gp each)"]


def test_a_list_ends_where_another_counts_from_one():
    text = "## Gifts\nThrow\n2d6 for a gift.\n2-7. a\nwraps\n8-12. b\nBanes\n1. c\n2. d"
    assert [(e["dice"], len(e["rows"])) for e in read(text)["tables"]] == [("2d6", 2), ("d2", 2)]


def test_a_longer_name_is_not_the_monster_that_it_starts_with():
    assert read("## 1. Pit\nFoes: 2 Skeleton Jellies")["rooms"][0]["foes"] == []


def test_a_dc_in_brackets_keeps_the_save_and_damage_after_it():
    (cue,) = cues_in("A pit (DC 10): DEX save or 2d4 damage.", OSWR)
    assert (cue.dc, cue.ability, cue.failure) == (10, "DEX", "2d4 damage")
