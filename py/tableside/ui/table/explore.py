"""The Explore tab: the clock, the room that the party is in, and the oracle."""

from collections import Counter
from fractions import Fraction
from functools import cache
from itertools import islice

from tableside.play.calls import Call
from tableside.play.exploring import clock
from tableside.play.exploring.between_fights import Clock
from tableside.play.fighting import sides
from tableside.play.library import names_of
from tableside.play.rolling import random_tables, solo
from tableside.play.sheets import durations
from tableside.play.state import State
from tableside.rules import odds
from tableside.rules.features import Feature
from tableside.rules.roll import Bands
from tableside.rules.solo import ORACLES, SCENE
from tableside.ui import dialogs
from tableside.ui.dice import die
from tableside.ui.forms import form_field
from tableside.ui.games import play_views, table_views
from tableside.ui.html import Child, Html, el, join
from tableside.ui.names import dialog
from tableside.ui.play.card import chance_text, frame, heading
from tableside.ui.scene import Dialog, Scene
from tableside.ui.table.room import room_view, way_in
from tableside.ui.widgets import (
    bullets,
    button,
    buttons,
    closing,
    link_row,
    row,
    rows,
    stepper,
    then_go,
    words,
)


def clock_face(state: State, when: str, hint: str, *controls: Child, die_name: str = "") -> Html:
    now, linked = state.table.clock, play_views(state.table_game).linked
    if now.hidden:
        now, hint = Clock(now.turn, title="Hidden roll"), ""
        controls = (button("Reveal", clock.reveal.does(), "main"),)
    face = die(6, str(now.face), die_name) if now.face else None
    top = join(heading(when, now.title or "Ready"), face)
    lines = bullets(map(linked, now.lines)) if now.lines else el("p.note", hint) if hint else None
    return frame(
        top,
        lines,
        join(controls),
        "clock",
        data_testid="clock",
        data_turn=now.turn,
        data_hazard=now.face or "",
    )


def turn_button(label: str, does: Call) -> Html:
    return button(label, does, "main", data_testid="next-turn", aria_keyshortcuts="N")


def ongoing_rows(state: State) -> list[Html]:
    """The table's lights, and all that is running down on the party."""

    def line(name: str, each: Feature, end: Call, time: Html | None = None) -> Html:
        label = "Put out" if each.kind == "item" else "End"
        control = button(label, end, "outline", aria_label=f"{label}: {name}")
        return row(name, each.timer.words if each.timer else None, time, control)

    def turns(name: str) -> Html:
        return stepper(
            f"Turns of {name}", None, *(clock.correct_light.does(name, n) for n in (-1, 1))
        )

    lights = state.table.clock.lights
    listed = [
        line(each.name, each, clock.put_out.does(each.name), turns(each.name)) for each in lights
    ]
    for who in sides.party_of(state):
        timed = (each for each in who.ongoing if each.timer and each.timer.rounds)
        listed += [
            line(f"{who.title}’s {e.title}", e, durations.end_effect.does(who, e.name))
            for e in timed
        ]
    return listed


def explore_tab(scene: Scene) -> tuple[Child, Child]:
    state = scene.state
    own = table_views(state.table_game).clock(scene)
    face, lists, controls = own or (
        clock_face(state, f"Turn {state.table.clock.turn}", "Each Turn runs timed effects down."),
        el("section.listing", rows(ongoing_rows(state))),
        turn_button("Next Turn", clock.next_turn.does()),
    )
    room, news = room_view(state), state.table.clock.title or state.table.clock.hidden
    # The oracle is under the thumb of someone who plays alone, and at the end for a Referee.
    alone = not room and len(sides.party_of(state)) < 2
    oracle = _oracle(), _tables(state)
    note = button("Note", dialogs.note.opens(), "outline")
    if scene.wide:
        return (room, way_in(state), lists, oracle), (face, note, controls)
    page = (face, room) if news or not room else (room, face), way_in(state), lists
    return (page, None if alone else oracle), (oracle if alone else None, note, controls)


def _table_buttons(state: State, most: int, *, away: bool = False) -> list[Html]:
    entries = names_of(state).entries if state.prep.adventures else []
    rolls = (
        (each.name, random_tables.roll_table.does(state.table_game.id, each.id))
        for each in entries
        if each.kind == "table"
    )
    return [
        button(name, then_go(does, "table") if away else does, "outline")
        for name, does in islice(rolls, most)
    ]


def _tables(state: State) -> Html | None:
    listed = _table_buttons(state, 12)
    return (
        el("div.chips.tables", el("div.strip", listed), role="group", aria_label="Tables")
        if listed
        else None
    )


@cache
def _oracle() -> Html:
    keys = [
        button(
            words(name.capitalize(), f"{chance_text(chance)} yes"),
            solo.ask.does(name),
            data_testid=f"oracle-{name}",
        )
        for name, roll in ORACLES.items()
        if (chance := odds.chance(roll)) is not None
    ]
    keys.append(button(words("Oracle", "and ideas"), dialogs.ideas.opens()))
    return el("div.guards.oracle", keys, role="group", aria_label="Ask the oracle")


@dialog("ideas")
def ideas(scene: Scene) -> Dialog:
    about = {
        "NPC": "A trade, a manner, a want and a secret",
        "Name": "Three to pick from",
        "Item": "What it is, what it does, and the catch",
        "Faction": "An aim, a method and a weakness",
    }
    assert isinstance(SCENE.rule, Bands)
    faces = Counter(SCENE.rule.row(face).text for face in range(1, 7))
    chances = " · ".join(f"{text} {chance_text(Fraction(n, 6))}" for text, n in faces.items())
    listed = (
        link_row(kind, about[kind], closing(solo.idea.does(kind, scene.form("question"))))
        for kind in solo.KINDS
    )
    tables = _table_buttons(scene.state, 200, away=True)
    asking = [
        button(name.capitalize(), closing(solo.ask.does(name, scene.form("question"))), "outline")
        for name in ORACLES
    ]
    return Dialog(
        "The oracle, and ideas",
        join(
            form_field(scene, "question", "A question, if you have one", maxlength=150),
            buttons(asking),
            (el("h3", "Your tables"), el("div.cloud", tables)) if tables else None,
            rows(link_row("Scene check", chances, closing(solo.ask.does("scene"))), listed),
        ),
    )
