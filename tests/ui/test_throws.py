"""Which rolls are marked, which dice the page is told to move, and when a boost is urged."""

import json

from tableside.play.party import table
from tableside.play.rolling import rolls
from tests.ui.app import App


def felt(app):
    """The new dice and the flourish of each throw since this was last asked."""
    calls = [json.loads(args[0]) for name, *args in app.page.asked if name == "feel"]
    app.page.asked.clear()
    return [(throw["dice"], throw["moment"]) for call in calls for throw in call["throws"]]


def stamp(app):
    return app["moment"].text if app.find("moment") else ""


def roll(app, name, *faces):
    app.faces = list(faces)
    app.press(name)


def boost(app, face):
    app.faces = [face]
    app.tap("spend-boost")


def test_only_an_attack_has_criticals_and_fumbles(app):
    roll(app, "STR", 20)
    roll(app, "STR", 1)
    assert (felt(app), stamp(app)) == ([([0], ""), ([0], "")], "")
    app.press("Attack")
    roll(app, "Warhammer", 20)
    assert (felt(app), stamp(app)) == ([([0], "critical")], "Critical")
    roll(app, "Warhammer", 1)
    assert (felt(app), stamp(app)) == ([([0], "fumble")], "Fumble")
    app.do(rolls.retarget.does("play", "5"))
    assert (app["result"]["data-outcome"], felt(app), stamp(app)) == ("success", [], "")


def test_a_boost_moves_only_its_die_and_a_flourish_is_not_repeated(app):
    app.press("Attack")
    roll(app, "Warhammer", 20)
    boost(app, 3)
    assert (felt(app), stamp(app)) == ([([0], "critical"), ([1], "")], "Critical")
    app.tap("undo")
    roll(app, "Warhammer", 1)
    boost(app, 6)
    assert (felt(app), stamp(app)) == ([([0], "fumble"), ([1], "rescued")], "Rescued")


def test_undo_redo_and_looking_about_throw_nothing_but_an_equal_roll_does(app):
    roll(app, "STR", 7)
    roll(app, "STR", 7)
    assert felt(app) == [([0], ""), ([0], "")]
    app.tap("undo", "redo", "nav-log", "nav-play")
    app.press("What goes wrong", "Save")
    assert felt(app) == felt(app.reloaded()) == []


def test_a_boost_that_cannot_rescue_alone_is_not_urged_and_says_how_many_could():
    app = App()
    app.tap("sample-flex")
    for face, look, words in (
        (11, "boost", "25%"),
        (10, "spare", "needs 2"),
        (2, "spare", "needs 4"),
    ):
        app.faces = [face]
        app.do(rolls.roll_typed.does("play", "d20 vs 15"))
        assert app["spend-boost"]["class"] == look
        assert app["spend-boost"].text.endswith(words)


def seated(app):
    app.tap("boost-count")
    app.press("A memorable moment")
    app.tap("nav-table")
    app.press("Add to the party", "Add Brannoc")
    if app.text("dialog"):
        app.press("Close")
    return app


def test_a_members_row_says_how_many_dice_it_needs_and_shows_a_rescue(app):
    seated(app).press("STR")
    roll(app, "Roll everyone", 2)
    offered = next(
        each
        for each in app.elements("main")
        if each.name == "Boost needs 2" and each.tag == "button"
    )
    assert "class" not in offered.attributes
    roll(app, "Boost needs 2", 4)
    roll(app, "Boost 67%", 4)
    assert felt(app) == [([0], ""), ([1], ""), ([2], "rescued")]
    assert "Rescued" in app.text("main")


def test_a_hidden_roll_feels_the_same_whatever_fell_until_it_is_revealed(app):
    seated(app).press("The table")
    app.type("Hide my rolls", "1")
    app.press("Close")
    for face in (1, 9, 20):
        app.faces = [face]
        app.do(table.table_roll.does(app.state.me.id, "attack", "Warhammer", "12"))
        assert (felt(app), stamp(app)) == ([([], "")], "")
    app.press("Reveal")
    assert felt(app) == [([0], "critical")]
