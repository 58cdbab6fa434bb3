"""Writing an adventure and running it, through the screens."""

import json
from random import Random

import pytest

from tableside.content.adventures.editing import monster_text
from tableside.formats.codec import encode
from tableside.formats.files import read_file
from tableside.games.flex.rules.sample import sample as ninja
from tableside.games.oswr.actions import foes, journeys
from tableside.games.oswr.book.bestiary import BESTIARY
from tableside.games.oswr.rules.monster import Monster
from tableside.play.exploring import writing
from tableside.play.exploring.prep import Adventure
from tableside.play.fields import clean
from tableside.play.fighting import sides
from tableside.play.party import table
from tableside.play.rolling import random_tables
from tableside.play.sheets import characters
from tableside.play.treasure import pot, spoils
from tests.chapel import CHAPEL, den, opening, read
from tests.crowd import dungeon
from tests.formats.invent import any_record
from tests.game_night import hero
from tests.ui.app import App


def referee(text=CHAPEL, game="oswr", **options):
    app = App(**options)
    app.tap(f"referee-{game}", "table-prep")
    if text:
        app.do(opening(text))
    return app


def every(app, test_id):
    return [each for each in app.elements() if each.attributes.get("data-testid") == test_id]


def keyed(app, test_id, key):
    app.click(next(each for each in every(app, test_id) if each["data-key"] == key))


def foe_lives(app):
    return [(foe.name, foe.life) for foe in sides.foes_of(app.state)]


def rewrite(app, old, new):
    app.do(writing.write_all.does(app.state.adventure.text.replace(old, new)))


def test_a_pasted_dungeon_is_one_tap_away_and_so_is_each_thing_in_a_room():
    app = referee("")
    app.enter(app["adventure-text"], CHAPEL)
    app.tap("adventure-confirm")
    assert [each["data-key"] for each in every(app, "room-choice")] == ["1", "2", "4", "6"]
    keyed(app, "room-choice", "4")
    assert [each.text for each in app["room"] if each.tag in ("blockquote", "strong")] == [
        "Drowned pews. Two robed figures swing censers.",
        "kneels",
        "Trap:",
    ]
    app.faces = [2, 5]
    app.press("rumour")
    assert "The bell is worth 5 hundred." in app["report"].text
    app.faces = [6, 6]
    app.press("React")
    assert "Helpful" in app["report"].text
    app.tap("loot", "room-fight")
    assert foe_lives(app) == [("Brine monk", 8), ("Brine monk 2", 8)]
    held = app.state.table.pot
    assert held.coins == {"gp": 120, "sp": 300}
    assert [(e.find.name, e.find.price) for e in held.items] == [
        ("garnets", 5_000),
        ("Tide blade", 90_000),
    ]
    app.tap("fight-end", "table-explore")
    keyed(app, "room-exit", "6")
    assert app["room"]["data-key"] == "6" and "4. Nave ✓" in app["room-exit"].text


def test_prose_offers_its_foes_and_treasure_and_adds_nothing_unasked():
    app = referee()
    keyed(app, "room-choice", "2")
    assert (foe_lives(app), app.state.table.pot.coins, len(every(app, "loot"))) == ([], {}, 2)
    app.tap("loot", "loot", "room-fight")
    assert len(foe_lives(app)) == 2 and app.find("loot") is None
    assert (app.state.table.pot.coins, app.state.table.pot.items[0].find.price) == (
        {"sp": 50},
        3_000,
    )


@pytest.mark.parametrize("how", ["typed", "renamed", "renumbered", "file", "cut and pasted"])
def test_what_happened_in_a_room_lasts_through_a_revision(how):
    app = referee()
    keyed(app, "room-choice", "4")
    app.tap("loot", "room-fight")
    for foe, damage in zip(sides.foes_of(app.state), (8, 5), strict=True):
        app.do(characters.hurt.does(foe.id, damage))
    app.tap("fight-end", "table-explore")
    if how == "file":
        app.controller.open_file("c.md", CHAPEL.replace("pews", "seats").encode("utf-16"))
        assert "Newer" in app.text("dialog")
        app.tap("import-confirm", "table-explore")
    elif how == "renumbered":
        app.do(
            writing.write_all.does(
                CHAPEL.replace("4. Nave", "6. Nave").replace("6. Vestry", "4. Vestry")
            )
        )
    elif how == "cut and pasted":
        rewrite(app, "## 4. Nave", "")
        app.do(writing.write_all.does(CHAPEL))
    else:
        rewrite(app, *(("pews", "seats") if how == "typed" else ("Nave", "Hall")))
    app = app.reloaded()
    assert "One was left, at 3 HP" in app.text("main") and app.find("loot") is None
    app.tap("room-fight")
    assert foe_lives(app) == [("Brine monk", 3)] and len(app.state.prepared) == 1


def test_two_adventures_keep_their_own_and_a_bestiary_serves_both():
    app = referee()
    app.do(opening("# Beasts\n## Moss ox\nHD 3 | AC 12 | HP 13 | Ml 8 | Atk horn (d6)"))
    app.do(opening(den("2 brine monks, moss ox", wanderers="moss ox")))
    app.tap("room-choice", "room-fight")
    assert foe_lives(app) == [("Moss ox", 13)]
    app.tap("fight-end", "table-explore")
    app.faces = [1]
    app.tap("next-turn")
    assert "Moss ox ×1" in app["clock"].text
    app.do(writing.turn_to.does(app.state.prepared[0].id))
    app.do(foes.add_foe.does("", "brine monk, moss ox"))
    app.tap("nav-book")
    app.enter(app["book-search"], "den")
    assert app["book-hit"].text.startswith("1. Den")


def test_a_wandering_result_is_foes_or_an_event_and_is_left_behind_with_the_room():
    app = referee()
    keyed(app, "room-choice", "4")
    app.faces = [1, 4, 4]
    app.tap("next-turn")
    assert "The bell tolls" in app["clock"].text and app.find("engage") is None
    app.faces = [1, 1, 2, 3]
    app.tap("next-turn")
    assert "chanting" in app["clock"].text and "Brine monk ×3" in app["clock"].text
    keyed(app, "room-exit", "2")
    assert app.find("engage") is None and "chanting" not in app.text("main")
    app.tap("undo", "engage")
    assert len(foe_lives(app)) == 3


def test_a_result_with_no_number_says_how_many_a_fight_will_have():
    app = referee("## Crypts\n1. Skeletons\n2. Ghouls, 3")
    app.faces = [1]
    app.press("Roll: Crypts")
    assert "“Skeletons” has no number, so there is one." in app["report"].text
    app.faces = [2]
    app.press("Again")
    assert "no number" not in app["report"].text
    app.tap("engage")
    assert len(foe_lives(app)) == 3


def test_a_stocked_page_and_a_listed_key_are_remarked_on_and_become_rooms_at_a_tap():
    app = referee(
        "# Cave\n## Mouth\nFoes: 2 goblins\n## Lair\n**Exits:** 1\n## Lore\nMonsters: few"
    )
    app.press("2 remarks", "Make it room 1", "Make it room 2")
    assert [e.title for e in app.state.adventure.outline.rooms.values()] == ["1. Mouth", "2. Lair"]

    app = referee(
        "# Cave\n## Key\n1. **Mouth.** Two goblins.\n   Treasure: 20 gp\n2. Hall: a pit.\n"
        "3. An ogre sleeps here on a heap of bones and old boots."
    )
    app.press("1 remark", "Make them rooms")
    found = read(app.state.adventure.text)
    assert [(e["key"], e["name"], e["gp"]) for e in found["rooms"]] == [
        ("1", "Mouth", 20),
        ("2", "Hall", 0),
        ("3", "Room", 0),
    ]
    assert (found["tables"], found["remarks"]) == ([], [])
    assert "a pit" in app.state.adventure.text and "An ogre sleeps" in app.state.adventure.text


def test_overland_has_its_own_table():
    app = referee(CHAPEL + "\n## Swamp encounters\n- lizardman\n\n## Fair folk\n1. pixie\n2. pixie")
    app.tap("table-explore")
    app.press("Overland")
    app.do(journeys.choose.does("activity", "Rest"))
    for field, value, met in (
        ("terrain", "Forest", "no wandering table"),
        ("terrain", "Swamp", "Lizardman"),
        ("encounters", f"{app.state.adventure.id}/table/fair-folk", "Pixie"),
    ):
        app.do(journeys.choose.does(field, value))
        app.faces = [1]
        app.tap("next-turn")
        assert met in app["clock"].text


def test_results_lead_on_and_a_table_that_leads_back_stops():
    text = (
        "## A\n1. See [b](#b)\n2. Roll twice\n## B\n1. Back to [a](#a)\n2. x\n## C\n| d2 | Who | "
        "Why |\n|-|-|-|\n| 1 | p | q |\n| 2 | 3 x Ghoul, sniffing | s |"
    )
    app = referee(text)

    def rolled(name, faces, column=None):
        app.faces = faces
        app.do(
            random_tables.roll_table.does("oswr", f"{app.state.adventure.id}/table/{name}", column)
        )
        return app.state.table.card.title, *app.state.table.card.lines

    assert rolled("a", [1, 1]) == ("See b", "B, 1: Back to a")
    assert len(rolled("a", [2] * 12)) == 12
    assert (rolled("c", [1]), rolled("c", [1], 1)) == (("Who: p · Why: q",), ("q",))
    rolled("c", [2], 0)
    app.tap("engage")
    assert len(foe_lives(app)) == 3


def test_a_table_of_ten_thousand_rows_can_give_its_first_and_its_last():
    app = referee("## Names\n" + "".join(f"{n}. name{n}\n" for n in range(1, 10_001)))
    for faces, name in (([1, 1], "name1"), ([100, 100], "name10000")):
        app.faces = faces
        app.press("Roll: Names")
        assert app.state.table.card.title == name


def test_what_a_pass_and_a_failure_take_can_be_changed_on_the_card():
    app = referee()
    app.do(characters.add_character.does(hero(level=9)))
    app.do(table.seat_here.does(app.state.me.id))
    keyed(app, "room-choice", "4")
    app.faces = [4, 5, 20]
    app.press("DC 12 DEX or 1d6")
    assert "A pass takes nothing" in app.text("main")
    app.press("Done")
    app.press("Waive")
    app.faces = [4, 5, 20]
    app.click([e for e in app["room"] if e.tag == "button" and e.text == "DC 12 DEX"][-1])
    app.press("Roll everyone", "Apply damage")
    assert app.state.me.wounds == 4
    app.press("A pass takes half: 4")
    assert app.state.me.wounds == 0


def test_a_torchs_time_is_corrected_and_rest_is_at_hand():
    app = referee()
    keyed(app, "room-choice", "1")
    app.press("+ Torch", *["Turns of Torch: one less"] * 5)
    app.faces = [5]
    app.tap("rest")
    assert "Torch burns out" in app["clock"].text


def test_a_phone_edits_one_entry_and_leaves_the_rest_as_it_was():
    app = referee()
    app.press("6. Vestry")
    for text in (
        "## 6. Vestry\nFoes: 2 brien monks",
        "## 6. Vestry\nFoes: 2 brien monks\n\n## 7. Loft",
    ):
        app.enter(app["entry-text"], text)
    assert "“brien monks” is not a monster yet" in app["remark"].text
    app.controller.leave(app["entry-text"]["id"])
    app.press("Brine monk?", "Done")
    old = "**Foes:** 1d4 skeletons\n**Exits:** 4"
    assert app.reloaded().state.adventure.text == CHAPEL.replace(
        old, "Foes: 2 Brine monk\n\n## 7. Loft"
    )
    app.tap("undo", "undo")
    assert app.state.adventure.text == CHAPEL


@pytest.mark.parametrize("game", ["oswr", "flex"])
@pytest.mark.parametrize("kind", ["room", "monster", "item", "table", "page"])
def test_a_template_is_read_as_what_it_is_with_no_remark(game, kind):
    app = referee("", game)
    app.press("Add a room", kind.capitalize())
    entries = app.state.adventure.contents(app.state.table_game).entries.values()
    assert [each.kind for each in entries] == [kind] and app.find("remark") is None
    app.press("Remove")
    assert app.state.adventure.text == ""


def test_a_laptop_has_the_whole_text_beside_the_entry_that_is_being_changed():
    app = referee("", features=("wide",))
    field = app["prep-text"]
    for text in ("# T", CHAPEL):
        app.enter(field, text)
    app.controller.leave(field["id"])
    app.enter(field, CHAPEL.replace("1d4 skeletons", "3 skelingtons"))
    assert app["preview"].text.startswith("6. Vestry") and "Line 23" in app["remark"].text
    app.controller.leave(field["id"])
    assert "skelingtons" in app["prep-text"].text and len(app.state.prepared) == 1
    app.press("Save file")
    assert app.page.downloads[-1] == ("The-Sunken-Chapel.md", app.state.adventure.text)


def test_an_item_gets_effects_in_the_players_editor_and_keeps_them_to_the_sheet():
    app = referee()
    app.press("Tide blade", "Effects and more", "Add an effect", "Cancel")
    assert app.state.adventure.text == CHAPEL and not list(app.state.characters)
    app.press("Tide blade", "Effects and more", "Add an effect", "Save")
    text = app.state.adventure.text
    assert [line for line in text.splitlines() if "<!--" not in line] == CHAPEL.splitlines()
    phone = referee(text.replace("It drips", "It weeps"))
    phone.do(characters.add_character.does(hero()))
    phone.do(table.seat_here.does(phone.state.me.id))
    phone.do(pot.add_treasure.does("tide blade"))
    phone.do(pot.edit_pot.does("items.0.to", "To", phone.state.me.id))
    phone.do(spoils.split.does())
    (blade,) = phone.reloaded().state.me.items
    assert (blade.name, blade.bonus, blade.damage, len(blade.feature.effects)) == (
        "Tide blade",
        1,
        "d6",
        1,
    )
    assert blade.feature.text.startswith("It weeps")


def test_a_flex_weapon_from_an_adventure_is_an_attack():
    app = referee("## Moon blade\nWeapon, d8, PA +2. It hums.", "flex")
    app.do(characters.add_character.does(ninja()))
    app.do(table.seat_here.does(app.state.me.id))
    app.do(pot.add_treasure.does("Moon blade"))
    app.do(pot.edit_pot.does("items.0.to", "To", app.state.me.id))
    app.do(spoils.split.does())
    blade = app.state.me.attacks[-1]
    assert (blade.name, blade.feature.dice, blade.stat, blade.bonus) == (
        "Moon blade",
        "d8",
        "PA",
        2,
    )


def test_a_monster_made_from_the_books_is_saved_as_text_and_named_like_the_books():
    app = referee("")
    app.tap("nav-book")
    app.enter(app["book-search"], "troll")
    app.press("Make my own from this")
    app.type("Name", "Moss brute")
    app.press("Save")
    assert "## Moss brute\nHD 6" in app.state.adventure.text
    app.do(foes.add_foe.does("", "2 moss brutes"))
    assert [(e.kind_name, e.regenerates) for e in sides.foes_of(app.state)] == [
        ("Moss brute", 3)
    ] * 2


def read_back(foe):
    (entry,) = Adventure("a", monster_text(foe)).contents(foe.game).of_kind("monster")
    return (
        entry.value.replace(hp=foe.hp)
        if isinstance(foe, Monster) and entry.value.life == foe.life
        else entry.value
    )


def test_each_of_the_books_monsters_is_written_and_read_back_the_same():
    for forms in BESTIARY.values():
        for monster in forms.values():
            assert read_back(monster) == monster, monster.name


@pytest.mark.parametrize("seed", range(100))
def test_any_foe_at_all_is_written_and_read_back_the_same(seed):
    foe = any_record((Monster, type(ninja()))[seed % 2], Random(seed))
    foe = foe.replace(id="", changed=0, name=" ".join(clean(foe.name).split()))
    assert read_back(foe) == foe


@pytest.mark.parametrize("seed", range(40))
def test_an_older_adventure_loses_no_word_and_has_the_same_rooms(seed):
    chance = Random(seed)
    lines = (
        "# no heading",
        "Treasure: none here",
        "```",
        "<!-- x",
        "a\n---",
        "(p. 4)",
        "<b>wet</b>",
        "{#id}",
        "**Foes:** hush",
        "1. one",
        "é🎲",
    )
    rooms = [
        {
            "id": f"r{n}",
            "name": chance.choice(("Hall", "3. Well", "", "*x* {#y}")),
            "notes": "\n".join(chance.sample(lines, 4)),
            "foes": chance.choice(("2 orcs", "Imp: HD 2, AC 13\n\nwolf", "3", "")),
            "gold": chance.choice((0, 5)),
            "items": chance.choice(("", "Key\n50 sp", "Sword, rusty")),
        }
        for n in range(4)
    ]
    saved = json.loads(encode(Monster(name="Old one", hd=3, notes="HD 9 | AC 2\n## x")))
    file = {
        "format": "tableside-adventure",
        "version": 2,
        "adventure": {"rooms": rooms, "foes": [saved]},
    }
    app = App()
    app.controller.open_file("old.json", json.dumps(file).encode())
    app.tap("import-confirm")
    assert list(app.state.adventure.outline.rooms) == ["r0", "r1", "r2", "r3"]
    assert len(read_file(json.dumps(file).encode()).content.adventures) == 2
    for place, room in enumerate(rooms):
        app.tap("table-prep")
        app.click(every(app, "room-choice")[place])
        shown = app["room"].text
        assert all(
            word in shown for word in room["notes"].replace("**", "").replace("1. ", "").split()
        )
        assert (bool(app.find("room-fight")), bool(app.find("loot"))) == (
            bool(room["foes"]),
            bool(room["gold"] or room["items"]),
        )


def test_the_preview_follows_the_typing_from_room_to_room():
    app = referee(text := dungeon(9), features=("wide",))
    field = app["prep-text"]
    for room in (2, 7, 4):
        heading = f"## {room}. Vault {room}\n"
        app.enter(field, text := text.replace(heading, f"{heading}Wet.\n"))
        assert app["preview"].text.startswith(f"{room}. Vault {room}")
    app.controller.leave(field["id"])
    assert app["preview"].text.startswith("4. Vault 4")
    app.enter(field, text + "\n## 10. Well\n")
    app.enter(field, text + "\n## 10. Well\nDeep.")
    assert "Deep." in app["preview"].text


def test_a_long_texts_preview_follows_a_pause_and_the_text_is_saved_at_once():
    app = referee(text := dungeon(100), features=("wide",))
    field = app["prep-text"]
    for typed in ("D", "Dr", "Dry"):
        app.enter(field, text.replace("> Dust.", f"> {typed}", 1))
    assert "> Dry" in app.reloaded().state.adventure.text and "Dry" not in app["preview"].text
    app.let_time_pass()
    assert "Dry" in app["preview"].text
