"""Amend, Undo and Redo."""

import pytest

from tableside.games.flex.rules.sample import sample as ninja
from tableside.play.log import summarise, undone_steps
from tableside.play.sheets import characters
from tableside.ui import handlers
from tests.ui.test_shown import playing, pressed, total


def outcome(app):
    return app["result"]["data-outcome"]


def test_a_wrong_pb_comes_off_a_check_and_a_save(app):
    app.faces = [8, 8]
    app.press("PB", "STR", "Amend", "Take off PB")
    assert (total(app), outcome(app)) == (11, "failure")
    app.press("Save", "STR", "Amend", "Take off PB")
    assert total(app) == 11
    app.press("Amend", "PB +2")
    assert total(app) == 13


def test_an_edge_comes_off_and_the_setback_that_it_cancelled_comes_back(app):
    app.faces = [10, 4]
    app.press("Edge", "Setback", "STR", "Amend", "Take off Edge")
    assert total(app) == 10 + 3 - 4
    app.press("Amend", "Take off Setback")
    assert total(app) == 13


def test_a_wrong_skill_power_or_ability_comes_off_and_its_cost_comes_back():
    app = playing(ninja())
    app.faces = [10, 18, 5, 10, 5]
    app.press("Stealth", "Smoke bomb", "PA", "Amend", "Take off Stealth")
    assert total(app) == 23
    app.press("Amend", "Take off Smoke bomb")
    assert total(app) == 15
    app.press("Still mind", "MA", "Amend", "Take off Still mind")
    assert total(app) == 15 and app.state.me == ninja().replace(id="me")


def test_a_repeated_skill_takes_its_disadvantage_off_with_it():
    app = playing(ninja())
    app.faces = [10, 5, 12, 3, 5]
    app.press("Start a fight", "Stealth", "PA", "Stealth", "PA")
    assert total(app) == 3 + 5 + 3
    app.press("Amend", "Take off Stealth")
    assert (total(app), app.state.me.repeats) == (12 + 5, ("Stealth",))


def test_who_began_an_opposed_roll_can_be_changed():
    app = playing(ninja())
    app.faces = [10, 5]
    app.press("Opposed", "? Their total", "15", "PA")
    assert outcome(app) == "success"
    app.press("Amend", "They began it")
    assert (total(app), outcome(app)) == (15, "failure")
    assert "They started it" in app.text("pad")


@pytest.mark.parametrize(
    ("tab", "button", "name", "shown"),
    [("Check", "STR", "DC", "16 Hard"), ("Attack", "Warhammer", "AC", "AC 16")],
)
def test_a_corrected_target_reaches_the_pad(app, tab, button, name, shown):
    app.press(tab, button, "Amend", f"{name} Now 12", "16", "Done")
    app.press(shown, *(["Close"] if name == "AC" else []), button)
    assert app["result"]["data-target"] == "16"


def test_a_target_that_the_rules_set_does_not_reach_the_pad(app):
    app.tap("hp")
    app.press("Conditions", "Save against Fatigue", "Amend", "DC Now 12", "16", "Done")
    assert "12 Normal" in pressed(app)


@pytest.mark.parametrize("reload", [False, True])
def test_undo_leaves_a_later_tab_and_dc_alone_and_rearms_its_own_chips(app, reload):
    app.press("Edge", "STR", "Save", "20 Extreme")
    app = app.reloaded() if reload else app
    app.tap("undo")
    assert pressed(app) == ["Save", "20 Extreme", "Edge"]


def test_undoing_a_save_returns_to_the_save_tab(app):
    app.press("Save", "CON")
    app.tap("undo")
    assert pressed(app)[0] == "Save"


def test_undo_leaves_the_tables_later_dc_alone(app):
    app.tap("nav-table")
    app.press("Add to the party", "Add Brannoc", "Close", "Add foes")
    app.type("Monsters", "2")
    app.press("Add the foe", "Roll", "20 Extreme", "Close")
    app.tap("undo")
    assert (len(app.state.table.seats), app.state.table.target) == (1, 20)
    app.tap("redo")
    assert (len(app.state.table.seats), app.state.table.target) == (2, 20)


def test_redo_brings_back_the_same_dice_and_their_cost_after_a_reload(app):
    app.faces = [5, 6]
    app.tap("roll-STR", "spend-boost")
    assert app.find("redo") is None
    app.tap("undo", "undo")
    app = app.reloaded()
    app.tap("redo")
    assert (total(app), app["boost-count"].text) == (8, "1")
    app.tap("redo")
    assert (total(app), app["boost-count"].text, app.find("redo")) == (14, "0", None)
    log = app.controller.saves.log.everything()
    assert undone_steps(log).isdisjoint(entry.step for entry in log if entry.roll)
    app.tap("undo")
    log = app.controller.saves.log.everything()
    summary = summarise(log, undone_steps(log))
    assert (summary.rolls, summary.failures, summary.boosts) == (1, 1, 0)


def test_a_new_action_ends_redo_but_a_choice_does_not(app):
    app.tap("roll-STR", "undo")
    app.press("16 Hard")
    assert app["redo"].name == "Redo: " + app.controller.engine.undone[-1].step.label
    app.tap("roll-DEX")
    assert app.find("redo") is None and app.reloaded().find("redo") is None


def test_a_die_that_was_taken_off_comes_back_as_it_fell(app):
    app.faces = [8, 1, 6]
    app.press("Edge", "STR", "Amend", "Take off Edge", "Amend", "Edge")
    assert total(app) == 12 and "taken off" not in app["result"].text
    app = playing(ninja())
    app.faces = [3, 20, 5, 7]
    app.press("Smoke bomb", "PA", "Amend", "Take off Smoke bomb", "Amend", "Smoke bomb")
    assert total(app) == 25


def test_amend_offers_nothing_that_cannot_be_paid_for(app):
    app.tap("roll-STR", "spend-boost")
    app.press("Amend")
    assert "Spend one to add" not in app.text("dialog") and "Adds a d6" in app.text("dialog")


def test_redo_shows_whose_roll_it_was(app):
    first = app.state.me.id
    app.do(handlers.sample.does("flex"))
    app.tap("roll-PS")
    rolled = total(app)
    app.do(characters.switch.does(first))
    app.tap("undo", "redo")
    assert (app["character-name"].text, total(app)) == ("Kasumi", rolled)
