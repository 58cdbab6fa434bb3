"""Prepared rooms, the spoils' link, and notes, through the screens."""

import pytest

from tableside.formats.links import link
from tableside.play.prep import Prep, Room
from tableside.rules.shares import Share, Spoils
from tests.game_night import hero
from tests.ui.app import App


def a_room(game="oswr", **fields):
    app = App()
    app.tap(f"referee-{game}")
    app.press("Add to the party")
    app.controller.tap("seat-names", ["Pip, Wick"])
    app.press("Close", "Prep")
    app.type("A new room", "Crypt")
    app.press("Add room")
    for label, text in fields.items():
        app.type(label, text)
    return app


def tappable(app):
    listed = [each for each in app["room"] if "dice" in each.attributes.get("class", "").split()]
    return {each.text: each.does for each in listed}


@pytest.mark.parametrize(
    ("text", "words", "args"),
    [
        ("It falls for 2d6.", "2d6", ["table", "2d6"]),
        ("(d4+1 rats)", "d4+1", ["table", "d4+1"]),
        ("3D6 × 100 gp", "3D6 × 100", ["table", "3D6 × 100"]),
        ("1d6 - 3 of them flee", "1d6", ["table", "1d6"]),
        ("DEX save (DC 14) or fall", "DEX save (DC 14)", ["save", "DEX", "1", "14"]),
        ("a dc16 wis check", "dc16 wis check", ["check", "WIS", "1", "16"]),
        ("CON DC 8.", "CON DC 8", ["save", "CON", "1", "8"]),
        ("Locked, DC 16", "DC 16", ["16"]),
    ],
)
def test_dice_and_dcs_in_a_note_can_be_tapped(text, words, args):
    app = a_room(Notes=text)
    app.press("Run")
    assert [(each, does[1]) for each, does in tappable(app).items()] == [(words, args)]
    assert text in app["room"].text
    app.press(words)
    assert not app.find("error")


@pytest.mark.parametrize("text", ["Room 2d, the 3rd6", "<b>ADC 12</b>", "0d6", "DC 123"])
def test_other_words_stay_text(text):
    app = a_room(Notes=text)
    app.press("Run")
    assert not tappable(app) and text in app["room"].text


def test_a_rooms_foes_and_treasure_are_there_once_until_it_is_restocked():
    app = a_room(Foes="2 ghouls", Gold="1,200", Items="Key\n\n Rope ")
    app.press("Run")
    assert app["foe-group"]["data-count"] == "2"
    app.tap("end-fight", "table-explore", "loot")
    app.press("Prep", "Return")
    assert not app.find("loot") and len(app.state.table.seats) == 2
    pot = app.reloaded().state.table.pot
    assert (pot.gold, [each.name for each in pot.items]) == (1_200, ["Key", "Rope"])
    app.press("Crypt", "Restock", "Run")
    assert app["foe-group"]["data-count"] == "2"


def test_foes_that_cannot_be_read_are_named_as_they_are_typed_and_the_text_is_kept():
    app = a_room(Foes="2 bogwights")
    assert "bogwight" in app["foe-unread"].text
    app.press("Run")
    assert "bogwight" in app["error"].text
    assert (app.state.prep.rooms[0].foes, app.state.table.room) == ("2 bogwights", "")


def test_an_adventure_written_on_a_laptop_opens_on_a_phone_and_a_revision_replaces_its_rooms():
    laptop, phone = a_room(Notes='<i>Wet</i> "שלום" 🎲\nCold', Foes="ogre"), App()
    for notes in ("", "Dry now"):
        if notes:
            laptop.press("Done", "Crypt")
            laptop.type("Notes", notes)
        laptop.press("Done", "The adventure")
        laptop.type("Wandering monsters", "2d4 goblins")
        laptop.press("Save file")
        name, text = laptop.page.downloads[-1]
        phone.controller.open_file(name, text.encode("utf-16"))
        assert ("Replaces yours" if notes else "New") in phone.text("dialog")
        phone.tap("import-confirm")
        assert phone.reloaded().state.prep == laptop.state.prep
    assert phone.page.marks["screen"] == "table" and "Crypt" in phone.text("main")


def test_restoring_a_backup_keeps_both_versions_of_a_room_and_twice_adds_nothing():
    mine, theirs = Prep(rooms=(Room("a", notes="1"),)), Prep(rooms=(Room("a", notes="2"),))
    both = mine.joined(theirs)
    assert [room.notes for room in both.rooms] == ["1", "2"] and both.joined(theirs) == both


def opening(app, *shares):
    app.page.hash = link("", Spoils(5, "oswr", "Thursday", shares))
    return app.reloaded(fragment=app.page.hash)


def a_player(**fields):
    app = App()
    app.controller.engine.do("accept-character", hero(**fields))
    app.controller.tap("roll", ["check", "STR"])
    return app


@pytest.mark.parametrize("mine", [Share("wick", "Renamed", 91), Share("typed", "ALDITH", 91)])
def test_a_player_sees_only_their_own_share_and_a_second_look_says_so(mine):
    app = opening(a_player(id="wick"), Share("pip", "Pip", 45), mine)
    assert "91 gp" in app.text("dialog") and "45" not in app.text("dialog")
    app.tap("import-confirm")
    app = opening(app, Share("pip", "Pip", 45), mine)
    assert "already. Nothing has changed" in app.text("dialog") and not app.find("import-confirm")
    assert app.state.me.gp == 91


def test_a_player_whom_the_referee_misspelt_picks_a_share_and_only_one():
    shares = Share("a", "Pip", 45), Share("b", "Aldis", 91)
    app = opening(a_player(id="wick"), *shares)
    app.press("Mine: Aldis")
    app = opening(app, *shares)
    assert "already" in app.text("dialog") and app.state.me.gp == 91


def test_a_phone_with_no_character_is_told_where_to_scan():
    assert "Scan a code" in opening(App(), Share("a", "Pip", 45)).text("dialog")


@pytest.mark.parametrize("game", ["oswr", "flex"])
def test_the_logs_export_reads_as_a_journal(game):
    app = App()
    app.tap(f"referee-{game}", "table-explore")
    for text in ("# Day one\n\n- Is the *door* locked?", "Never mind"):
        app.press("Note")
        app.type("What happened?", text)
        app.press("Write it in the log")
    app.tap("undo")
    app.faces = [2, 6]
    app.tap("oracle-likely")
    assert "Yes, and better" in app["result"].text
    app.tap("nav-log")
    app.press("Export")
    journal = app.page.downloads[0][1]
    assert "\n\n\\# Day one\n\n\\- Is the \\*door\\* locked?\n\n" in journal
    assert "~~Never mind~~" in journal and "yes, and better" in journal.lower()
