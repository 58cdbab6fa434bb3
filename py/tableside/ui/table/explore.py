"""The Explore tab: the clock, the room that the party is in, and the oracle."""

from collections import Counter
from fractions import Fraction
from functools import cache

from tableside.play import clock, passing, sides, solo
from tableside.play.state import State
from tableside.rules import odds
from tableside.rules.features import Feature
from tableside.rules.roll import Bands
from tableside.rules.solo import ORACLES, SCENE
from tableside.ui import dialogs
from tableside.ui.dice import die
from tableside.ui.forms import form_field
from tableside.ui.games import GAMES
from tableside.ui.html import Child, Does, Html, el, join
from tableside.ui.play.card import chance_text, frame, heading
from tableside.ui.scene import Dialog, Scene
from tableside.ui.table.room import room_view
from tableside.ui.widgets import bullets, button, buttons, closing, link_row, row, rows, words


def clock_face(state: State, when: str, hint: str, *controls: Child) -> Html:
    now, linked = state.table.clock, GAMES[state.table_game.id].linked
    face = die(6, str(now.hazard), "Hazard") if now.hazard else None
    top = join(heading(when, now.title or "Ready"), face)
    lines = bullets(map(linked, now.lines)) if now.lines else el("p.note", hint) if hint else None
    return frame(
        top,
        lines,
        join(controls),
        "clock",
        data_testid="clock",
        data_turn=now.turn,
        data_hazard=now.hazard or "",
    )


def turn_button(label: str, does: Does) -> Html:
    return button(label, does, "main", data_testid="next-turn")


def running_rows(state: State) -> list[Html]:
    """The table's lights, and all that is running down on the party."""

    def line(name: str, each: Feature, end: Does) -> Html:
        label = "Put out" if each.kind == "item" else "End"
        control = button(label, end, "outline", aria_label=f"{label}: {name}")
        return row(name, each.timer.words if each.timer else None, control)

    listed = [
        line(each.name, each, clock.put_out.does(each.name)) for each in state.table.clock.lights
    ]
    for who in sides.party_of(state):
        timed = (each for each in who.running if each.timer and each.timer.rounds)
        listed += [
            line(f"{who.title}’s {e.title}", e, passing.end_effect.does(who, e.name)) for e in timed
        ]
    return listed


def explore_tab(scene: Scene) -> tuple[Child, Child]:
    state = scene.state
    own = GAMES[state.table_game.id].more().table.clock(scene)
    face, lists, controls = own or (
        clock_face(state, f"Turn {state.table.clock.turn}", "Each Turn runs timed effects down."),
        el("section.listing", rows(running_rows(state))),
        turn_button("Next Turn", clock.next_turn.does()),
    )
    return (face, room_view(state), lists), (
        _oracle(),
        button("Note", dialogs.note.opens(), "outline"),
        controls,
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


@dialogs.ideas.draws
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
    listed = (link_row(kind, about[kind], closing(solo.idea.does(kind))) for kind in solo.KINDS)
    asking = [
        button(name.capitalize(), closing(solo.ask.does(name, scene.form("question"))), "outline")
        for name in ORACLES
    ]
    return Dialog(
        "The oracle, and ideas",
        join(
            form_field(scene, "question", "A question for the oracle and the log", maxlength=150),
            buttons(asking),
            rows(link_row("Scene check", chances, closing(solo.ask.does("scene"))), listed),
        ),
    )
