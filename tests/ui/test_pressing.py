"""The work that is done while a finger is still down must never show, or change what a tap does."""

from random import Random

import pytest

from tableside.play.rolling import rolls
from tableside.ui import handlers
from tests.ui.app import NOW, App
from tests.ui.test_random_play import one_step

STR = ("roll", ["check", "STR"])


def seen(app):
    page = app.page
    return dict(app.storage.texts), dict(page.regions), dict(page.marks), list(page.announced)


def total(app):
    return int(app["result"]["data-total"])


def test_a_press_alone_stores_shows_and_says_nothing(app):
    app.tap("roll-DEX")
    before, state = seen(app), app.state
    for element in app.in_front():
        if element.tag == "button":
            app.controller.press(*element.does)
    app.controller.draw()
    assert seen(app) == before and app.state is state


def test_a_tap_shows_the_dice_and_the_card_that_its_press_made_ready(app):
    app.faces = [14, 2]
    app.controller.press(*STR)
    assert app.faces == [2]
    app.controller.tap(*STR)
    assert total(app) == 17
    assert app.page.prepared == {"main": app.page.regions["main"]}


def test_undo_is_made_ready_too_and_can_be_redone(app):
    app.faces = [14, 2]
    app.tap("roll-STR", "roll-STR", "undo")
    assert total(app) == 17 and app.page.prepared == {"main": app.page.regions["main"]}
    app = app.reloaded()
    app.tap("redo")
    assert total(app) == 5


def test_one_press_serves_one_tap(app):
    app.faces = [14, 2]
    app.controller.press(*STR)
    app.controller.tap(*STR)
    app.do(handlers.undo.does())
    app.controller.tap(*STR)
    assert total(app) == 5


def test_a_tap_on_another_button_is_its_own_roll(app):
    app.faces = [14, 2]
    app.controller.press(*STR)
    app.do(rolls.roll.does(app.state.me, "check", "DEX"))
    assert total(app) == 3


def test_a_change_under_the_finger_is_not_lost(app):
    app.tap("roll-DEX", "spend-boost")
    app.controller.press(*STR)
    app.do(handlers.undo.does())
    app.controller.tap(*STR)
    assert app["boost-count"].text == "1"


def test_another_tabs_change_under_the_finger_is_not_lost(app):
    app.controller.press(*STR)
    App(app.storage, now=NOW + 1).tap("roll-DEX", "spend-boost")
    app.controller.tap(*STR)
    assert "Another tab" in app["error"].text
    app.controller.tap(*STR)
    assert app.reloaded().state.me.boosts == 0


@pytest.mark.parametrize("wait", [3, -3_600])
def test_a_tap_long_after_its_press_is_logged_at_its_own_time(app, wait):
    app.controller.press(*STR)
    app.now += wait
    app.controller.tap(*STR)
    assert app.controller.saves.log.everything()[-1].time == NOW + wait


def test_a_refusal_waits_for_the_tap(app):
    app.controller.press("amend", ["play", "Boost"])
    assert app.find("error") is None
    app.do(rolls.amend.does("play", "Boost"))
    assert app["error"].text == "There is no roll to change."


@pytest.mark.parametrize("game", ["oswr", "flex"])
def test_a_random_game_is_the_same_with_and_without_presses(game):
    def played(pressing):
        chance, app = Random(5), App()
        if not pressing:
            app.controller.press = lambda *_: None
        app.tap(f"sample-{game}")
        for _ in range(300):
            # A refused press may use up dice, so each step starts from a seed of its own.
            app.chance.seed(chance.random())
            one_step(app, chance)
            yield seen(app)

    for with_press, without in zip(list(played(True)), played(False), strict=True):
        assert with_press == without
