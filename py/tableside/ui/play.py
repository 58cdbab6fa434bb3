"""The Play screen: who you are, your last roll, and the buttons for the next."""

import traceback
from collections.abc import Callable
from typing import Any

from tableside.play.pad import rival_character
from tableside.rules.character import Character
from tableside.ui.card import card_view, frame, heading
from tableside.ui.controls import tabs
from tableside.ui.games import views_of
from tableside.ui.html import Html, el, join
from tableside.ui.icons import icon
from tableside.ui.scene import Scene, Screen, screen
from tableside.ui.tray import tray
from tableside.ui.welcome import welcome
from tableside.ui.widgets import (
    button,
    buttons,
    link_row,
    note,
    opens,
    out_of,
    rows,
    section,
    stat,
    title_button,
    undo_button,
)

_last: dict[str, tuple[tuple[object, ...], Html]] = {}


def _unless_same(draw: Callable[..., Html], inputs: tuple[object, ...], *args: Any) -> Html:
    """Most rolls leave the pad's costly odds alone, and a press has usually drawn the card."""
    last = _last.get(draw.__name__)
    if last is None or last[0] != inputs:
        last = _last[draw.__name__] = (inputs, draw(*args))
    return last[1]


@screen("play")
def play(scene: Scene) -> Screen:
    me = scene.state.me
    if me is None:
        return welcome(scene)
    try:
        return _playing(scene, me)
    except Exception:
        # Play is where every start and every other fault ends up, so it must show something.
        scene.page.report(traceback.format_exc())
        return _unplayable(scene, me)


def _unplayable(scene: Scene, me: Character) -> Screen:
    others = (
        link_row(who.title, who.game.name, ("switch", who.id))
        for who in scene.state.characters
        if who is not me
    )
    main = el(
        "div.page",
        section(
            f"{me.title} can't be shown",
            note("This is a fault in Tableside. Their sheet is still stored, and backups hold it."),
            buttons(
                button("Back up", ("backup",), "main"),
                button("New character", opens("new")),
                button("Delete", opens("delete"), "harm"),
            ),
        ),
        section("Play someone else", rows(others, empty="No one else is on this phone.")),
    )
    return Screen(join(el("h1.brand", "Tableside"), undo_button(scene)), main)


def _playing(scene: Scene, me: Character) -> Screen:
    state = scene.state
    card, armed = state.card("play"), state.play.pad.setup
    if card and card.owner == me.id:
        shown = (card, me, state.find(card.rival), scene.undo, armed)
        result = _unless_same(card_view, shown, scene, card, "play")
    else:
        result = _ready(scene, me)
    inputs = (me, state.play.pad, state.settings, rival_character(state, me))
    return Screen(
        _unless_same(_head, (me,), me),
        join(_unless_same(_strip, (me, armed, scene.redo), scene, me), result),
        _unless_same(_pad, inputs, scene, me),
    )


def _head(me: Character) -> Html:
    life = out_of(me.life, me.max_life.value)
    return join(
        title_button(me.title, me.summary, opens("menu"), "character-name"),
        stat(life, me.game.life, opens("life", me.id), "" if me.life else "down", "hp"),
        views_of(me).stats(me),
        stat(me.boosts, "Boost", opens("boosts"), "pool", "boost-count"),
    )


def _strip(scene: Scene, me: Character) -> Html:
    redo = button(
        (icon("redo"), "Redo"),
        ("redo",),
        "redo",
        aria_label=f"Redo: {scene.redo}",
        data_testid="redo",
    )
    running = [
        button(f"{feature.title} ✕", ("use", place), aria_label=f"End {feature.title}")
        for place, feature in enumerate(map(me.resolved, me.features))
        if feature.lasting and feature.active
    ]
    views = views_of(me)
    items = join(
        views.due(scene, me), None if scene.redo is None else redo, views.strip(me), running
    )
    return el("div.status", items, role="group", aria_label="Status") if items else items


def _ready(scene: Scene, me: Character) -> Html:
    own = scene.state.settings.own_dice
    top = heading(f"Session {scene.state.play.session} · {me.game.name}", "Ready to roll")
    hint = note(
        f"Pick the {me.game.target_name} and tap a button below. ",
        "You'll be asked what your dice show. " if own else None,
        f"If you fall short, a {me.game.boost_names[0]} can still save you." if me.boosts else None,
    )
    return frame(
        top,
        hint,
        (
            views_of(me).shortcuts(me),
            button("Rules", opens("rules")),
            undo_button(scene, words=True),
        ),
    )


def _pad(scene: Scene, me: Character) -> Html:
    views = views_of(me)
    modes = views.modes(me) | {"dice": "Dice"}
    # After a colon, a game may keep a choice of its own within the tab.
    mode = scene.state.play.pad.mode.partition(":")[0]
    mode = mode if mode in modes else next(iter(modes))
    controls = tray(scene, me, "play") if mode == "dice" else views.controls(scene, me, mode)
    return join(tabs(modes, mode, ("mode",)), el("div.controls", controls, id=f"controls-{mode}"))
