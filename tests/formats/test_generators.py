"""Other people's files, made up in the shapes that their generators write."""

import json

import pytest

from tableside.formats.codec import FormatError
from tests.chapel import read

DONJON = {
    "settings": {"name": "The Pit of Ash"},
    "details": {"walls": "Masonry (DC 15 to climb)", "special": None},
    "rooms": [
        None,
        {
            "id": "1",
            "doors": {
                "south": [
                    {"desc": "Stuck Door (60 hp)", "out_id": 2, "trap": "Blade (1d8 damage)"},
                    {"desc": "Arch"},
                ]
            },
            "contents": {
                "summary": "3 x Ghoul",
                "detail": {
                    "room_features": "# marks cover a wall",
                    "monster": [
                        "3 x Ghoul (cr 1, mm 148) and Ogre (cr 2, mm 237); easy, 600 xp",
                        "--",
                        "Treasure: 120 gp;\nhoard total 120 gp",
                    ],
                    "hidden_treasure": [
                        "Iron Chest (60 hp)",
                        "--",
                        "500 sp;\n2 x onyx (50 gp), Potion of Healing (common, dmg 187);\nhoard "
                        "total 150 gp",
                    ],
                },
            },
        },
        {"id": "2"},
    ],
    "wandering_monsters": {str(n): f"{n} x Skeleton, searching" for n in (10, *range(1, 10))},
}


def test_a_dungeon_of_donjons():
    found = read(json.dumps(DONJON))
    room, table = found["rooms"][0], found["tables"][0]
    assert (found["title"], found["monsters"], found["remarks"], len(found["rooms"])) == (
        "The Pit of Ash",
        [],
        [],
        2,
    )
    assert [tuple(each.values()) for each in room["foes"]] == [("Ghoul", "3"), ("Ogre", "1")]
    assert (room["gp"], room["exits"]) == (170, ["2"])
    assert [tuple(each.values()) for each in room["items"]] == [
        ("onyx", 2, 50),
        ("Potion of Healing", 1, 0),
    ]
    assert (table["dice"], table["rows"][9]["text"]) == ("d10", "10 x Skeleton, searching")


def test_a_dungeon_of_watabous_has_its_rooms_in_order():
    notes = [{"ref": ref, "text": "A crate."} for ref in ("10", "2", "1")]
    found = read(json.dumps({"title": "Keep of Moss", "story": "Old.", "notes": notes}))
    assert (found["title"], [each["key"] for each in found["rooms"]]) == (
        "Keep of Moss",
        ["1", "2", "10"],
    )


def test_a_table_of_foundrys_goes_by_its_ranges():
    results = [
        {"range": [3, 4], "text": "<p>Tea &amp; a | cake</p>"},
        {"range": [1, 2], "text": "@Item[x]{Ale}"},
    ]
    found = read(json.dumps({"name": "100 Drinks", "formula": "1d5", "results": results}))
    assert (found["rooms"], found["tables"][0]["dice"]) == ([], "d4")
    assert [tuple(e.values()) for e in found["tables"][0]["rows"]] == [
        (1, 2, "Ale"),
        (3, 4, "Tea & a | cake"),
    ]


def test_a_damaged_one_is_refused_by_name():
    with pytest.raises(FormatError, match="Foundry's, but damaged"):
        read(json.dumps({"name": "x", "results": [{"text": "no range"}]}))


def test_whole_numbers_may_have_a_point():
    rooms = [None, {"id": 1.0, "doors": {"east": [{"desc": "Arch", "out_id": 2.0}]}}, {"id": 2.0}]
    found = read(json.dumps(DONJON | {"rooms": rooms}))["rooms"]
    assert [(each["key"], each["exits"]) for each in found] == [("1", ["2"]), ("2", [])]
