"""The Play screen: who you are, your last roll, and the buttons for the next."""

from collections.abc import Callable
from typing import Any

from tableside.play.calls import ENTERED
from tableside.play.rolling import pad
from tableside.play.rolling.pad import rival_character
from tableside.rules.character import Character
from tableside.ui import dialogs, handlers
from tableside.ui.controls import tabs
from tableside.ui.games import play_views
from tableside.ui.html import Html, el, join
from tableside.ui.icons import icon
from tableside.ui.names import SCREENS, screen
from tableside.ui.play.card import card_view, frame, heading
from tableside.ui.play.status import status
from tableside.ui.scene import Scene, Screen
from tableside.ui.widgets import (
    button,
    note,
    out_of,
    stat,
    title_button,
    undo_button,
)

_last: dict[str, tuple[tuple[object, ...], Html]] = {}


def _unless_same(draw: Callable[..., Html], inputs: tuple[object, ...], *args: Any) -> Html:
    """Most rolls leave the pad's costly odds alone, and a press has usually drawn the card."""
    last = _last.get(draw.__name__)
    drawn = last[1] if last and last[0] == inputs else draw(*args)
    # The very same values are quicker to compare next time than equal ones.
    _last[draw.__name__] = (inputs, drawn)
    return drawn


@screen("play")
def play(scene: Scene) -> Screen:
    me = scene.state.me
    if me is None:
        return SCREENS["welcome"](scene)
    state = scene.state
    card, armed = state.card("play"), state.play.pad.setup
    if card and card.owner == me.id:
        shown = (card, me, state.find(card.rival), scene.undo, armed, state.counters.step)
        result = _unless_same(card_view, shown, scene, card, "play")
    else:
        result = _ready(scene, me)
    house, seats = state.house_of(me), state.plays_here(me) and state.table.seats
    inputs = (me, state.play.pad, state.settings, house, rival_character(state, me), seats)
    return Screen(
        _unless_same(_head, (me,), me),
        join(_unless_same(_strip, (me, armed, scene.redo), scene, me), result),
        _unless_same(_pad, inputs, scene, me),
    )


def _head(me: Character) -> Html:
    life = out_of(*me.vitals)
    return join(
        title_button(me.title, me.summary, dialogs.menu.opens(), "character-name"),
        stat(life, me.game.life, dialogs.life.opens(me.id), "" if me.life else "down", "hp"),
        play_views(me.game).stats(me),
        stat(me.boosts, "Boost", dialogs.boosts.opens(), "pool", "boost-count"),
    )


def _strip(scene: Scene, me: Character) -> Html:
    redo = button(
        (icon("redo"), "Redo"),
        handlers.redo.does(),
        "redo",
        aria_label=f"Redo: {scene.redo}",
        data_testid="redo",
    )
    return status(scene, me, None if scene.redo is None else redo)


def _ready(scene: Scene, me: Character) -> Html:
    own = scene.state.settings.own_dice
    at = scene.state.campaign(scene.state.table_of(me.id))
    top = heading(f"Session {at.session} · {at.table.name or me.game.name}", "Ready to roll")
    hint = note(
        f"Pick the {me.game.target_name} and tap a button below. ",
        "You'll be asked what your dice show. " if own else None,
        f"If you fall short, a {me.game.boost_names[0]} can still save you." if me.boosts else None,
    )
    return frame(
        top,
        hint,
        (
            play_views(me.game).shortcuts(me),
            button("Rules", dialogs.rules.opens()),
            undo_button(scene, words=True),
        ),
    )


def _pad(scene: Scene, me: Character) -> Html:
    views = play_views(me.game)
    modes = views.modes(me) | {"dice": "Dice"}
    # After a colon, a game may keep a choice of its own within the tab.
    mode = scene.state.play.pad.mode.partition(":")[0]
    mode = mode if mode in modes else next(iter(modes))
    if mode == "dice":
        from tableside.ui.play.tray import tray  # It would slow every start.

        controls = tray(scene, me, "play")
    else:
        controls = views.controls(scene, me, mode)
    return join(
        tabs(modes, mode, pad.set_mode.does(ENTERED)),
        el("div.controls", controls, id=f"controls-{mode}"),
    )
