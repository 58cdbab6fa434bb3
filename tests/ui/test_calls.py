"""A call's arguments are decoded in one place, and a bad one is refused, never a fault."""

from random import Random

import pytest

from tableside.games.flex.rules.character import Deficiency
from tableside.games.flex.rules.sample import sample as ninja
from tableside.games.oswr.actions import casting
from tableside.loading import declared
from tableside.play.rolling import groups
from tableside.play.sheets import characters
from tableside.ui.html import wired
from tableside.ui.widgets import closing
from tests.crowd import veteran
from tests.ui.test_shown import playing

WORDS = (
    *("", "0", "1", "-1", "99", "x", "me", "play", "table", "oswr", "flex", "STR", "PA", "feat"),
    *("check", "damage", "name", "items.0", "items.9999.count", "features", "levels.0", "hp"),
    *("tier:x", "attack:x", "Fighter", "roll", "Edge", "undo", "odds"),
)


def test_a_view_names_the_function_and_the_page_gets_text():
    assert wired(characters.hurt.does("a1", 3))["data_args"] == '["a1","3"]'
    started = groups.start.does("check", "DEX", each=True, target=None)
    assert wired(started)["data_args"] == '["check","DEX","1",""]'
    assert wired(closing(casting.cast.does(veteran(), 2))) == {
        "data_action": "then-close",
        "data_args": '["oswr-cast","2"]',
        "data_by": veteran().id,
    }


def test_an_action_is_done_by_the_character_that_it_names_even_with_real_dice(app):
    first = app.state.me
    app.controller.tap("duplicate", [])
    app.controller.tap("setting", ["own_dice", "My own dice", "1"])
    app.controller.tap("then-close", ["oswr-level-up", "Fighter", "roll", "DEX"], first.id)
    app = app.reloaded()
    app.press("5")
    assert {who.name: who.level for who in app.state.characters} == {
        "Brannoc": 4,
        "Brannoc (copy)": 3,
    }


@pytest.mark.parametrize(
    ("action", "args", "why"),
    [
        ("oswr-cast", ["7"], "That is no longer there."),
        ("oswr-cast", ["first"], "index must be a whole number"),
        ("oswr-ready", ["0", "yes"], "on must be on or off"),
        ("hurt", [], "it takes id, text"),
        ("then-go", ["attic", "duplicate"], "screen must be one of play"),
        ("then-open", ["attic", "0", "duplicate"], "cannot show that"),
        ("flex-round", [], "not something a Olde Swords Reign character can do"),
    ],
)
def test_a_bad_argument_is_refused_by_name_and_changes_nothing(app, action, args, why):
    before = app.state
    app.controller.tap(action, args)
    assert why in app["error"].text and app.state is before


@pytest.mark.parametrize("who", [veteran(), ninja().replace(deficiencies=(Deficiency(),))])
@pytest.mark.parametrize("kind", ["actions", "handlers", "dialogs"])
def test_no_arguments_make_any_name_fault(who, kind):
    """The page's `report`, which any fault reaches, fails the test."""
    chance, app = Random(1), playing(who)
    for taps in (["seat-here", "me"], ["start-draft", who.tag], ["roll-typed", "play", "d20"]):
        app.controller.tap(taps[0], taps[1:])
    app.controller.tap("group-start", [who.game.check, who.game.abilities[0], "", "12"])
    state, refused = app.state, 0
    for name in declared(kind):
        for count in [0, *[1] * 12, *[2] * 20, *[3] * 20, *[4] * 8, 5]:
            args = [chance.choice(WORDS) for _ in range(count)]
            action, *args = ["open", name, *args] if kind == "dialogs" else [name, *args]
            app.controller.engine.state, app.controller.view.screen = state, "play"
            app.controller.view.dialogs.clear()
            app.controller.tap(action, args)
            refused += bool(app.controller.view.error)
    assert refused > 20 * len(declared(kind))
