"""The oracle, ideas, and notes in the log."""

from typing import Annotated

from tableside.play.fields import Typed, clean, with_typed
from tableside.play.state import MOST_NOTE
from tableside.play.table import roll_at_table, tell
from tableside.play.turn import Turn, action
from tableside.rules.record import Name, OneOf, Refused
from tableside.rules.solo import ORACLES, SCENE

KINDS = ("NPC", "Name", "Item", "Faction")


@action("oracle")
def ask(turn: Turn, odds: Annotated[str, OneOf(*ORACLES, "scene")], question: Name = "") -> None:
    planned, question = ORACLES.get(odds, SCENE), clean(question).strip()
    title = f"{question[:180]} ({odds})" if question else planned.title
    roll_at_table(turn, turn.state.who(""), planned.replace(title=title))


@action("idea")
def idea(turn: Turn, kind: Annotated[str, OneOf(*KINDS)]) -> None:
    from tableside.rules.ideas import IDEAS

    tell(turn, kind, *IDEAS[kind](turn.chance))


@action("draft-note", undoable=False)
def draft_note(turn: Turn, text: Typed) -> None:
    turn.state = turn.state.replace(marks=with_typed(turn.state.marks, "note", text, "A note"))


@action("log-note")
def write_note(turn: Turn, text: str) -> None:
    text = clean(text).strip()
    if not text:
        raise Refused("Write something first.")
    if len(text) > MOST_NOTE:
        raise Refused(f"A note can hold {MOST_NOTE:,} characters. Split it in two.")
    turn.state = turn.state.with_play(notes=(turn.state.play.notes + 1) % 10**9)
    draft_note(turn, "")
    turn.label, turn.toasts = "Wrote a note", False
    turn.say(None, text, note=True)
