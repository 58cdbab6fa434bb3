"""Typing into the sheet, and looking after characters."""

import pytest

from tests.ui.app import App


@pytest.fixture
def app():
    app = App()
    app.tap("sample-oswr", "nav-sheet", "sheet-edit")
    return app


def test_a_paper_character_is_ten_fields():
    app = App()
    app.press("New character", "From paper")
    paper = {"Name": "Wren", "Class": "Expert", "Level": "9"}
    paper |= {"STR": "-1", "DEX": "4", "CON": "1", "INT": "2", "WIS": "0", "CHA": "+3"}
    paper |= {"Max HP": "41"}
    for label, text in paper.items():
        app.type(label, text)
    app = app.reloaded()
    assert (app["hp"].text, app["boost-count"].text) == ("41/41", "2")
    app.press("Save")
    assert app["roll-DEX"]["data-modifier"] == "8"


def test_a_refused_value_is_explained_and_the_old_one_stays(app):
    levels = app.state.me.levels
    app.type("Level", "1", "13")
    assert app["error"].text == "Level must be from 1 to 12."
    assert app.field("Level")["value"] == "13"
    assert app.reloaded().state.me.levels == levels


def test_a_field_is_one_undo_step_and_one_log_line(app):
    app.type("Name", "W", "Wr", "Wre", "Wren")
    assert [entry.text for entry in app.controller.saves.log.everything()][1:] == [
        "Name: Brannoc → Wren"
    ]
    app.tap("undo")
    assert app.state.me.name == "Brannoc"


def test_an_emptied_number_is_no_mistake_until_the_field_is_left(app):
    app.enter(app.field("STR"), "")
    assert app.find("error") is None
    app.controller.leave(app.field("STR")["id"])
    assert app["error"].text == "STR must be a whole number."


def test_deleting_the_last_character_can_be_undone_after_a_reload(app):
    hero = app.state.me
    app.press("Delete", "Delete Brannoc")
    app = app.reloaded()
    assert app.find("sample-oswr") is not None
    app.tap("undo")
    assert app.state.me == hero


def test_a_number_explains_itself_and_can_be_set_by_hand(app):
    app.press("Done", "16 AC")
    assert "Chain14DEX, at most +2+1Shield+1By the book16" in app.text("dialog")
    app.type("Set it by hand", "19")
    assert app.state.me.ac.value == 19
    app.press("Use the book's 16")
    assert app.state.me.ac.value == 16


def test_an_illegal_feat_is_a_warning_that_the_referee_can_allow(app):
    app.press("Add a feat")
    app.type("Search feats", "Lucky")
    app.press("Lucky", "Done")
    assert "Lucky: for Halflings only." in app.text("main")
    app.press("Allow: Lucky:", "Allow: Lucky")
    assert "Against the book" not in app.text("main")


def test_an_unfinished_character_survives_a_reload():
    app = App()
    app.press("New character", "Step by step", "Next", "Dwarf", "Next", "Magic-User")
    app = app.reloaded()
    assert "A Dwarf can't be a Magic-User." in app.text("main")


def test_back_closes_a_dialog_then_leaves_the_screen_then_the_app(app):
    app.tap("share")
    app.controller.back()
    assert (app.text("dialog"), app.page.marks["screen"]) == ("", "sheet")
    app.controller.back()
    assert (app.page.marks["screen"], app.page.catching_back) == ("play", False)


def test_a_fault_in_one_screen_is_reported_and_play_goes_on(app, monkeypatch):
    faults = []
    monkeypatch.setattr(app.page, "report", faults.append)
    monkeypatch.setattr("tableside.ui.journal.screen.story_page", None)
    app.tap("nav-log")
    assert "TypeError" in faults[0]
    assert "Your characters are safe" in app["error"].text
    app.tap("roll-STR")
    assert app.find("result") is not None
