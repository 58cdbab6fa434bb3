"""Notes in the story. The log only grows, so a change to one is an entry that amends it."""

from typing import Annotated

from tableside.play.fields import Typed, clean, with_typed
from tableside.play.state import MOST_NOTE
from tableside.play.transaction import Transaction, action
from tableside.rules.parcels import Serial
from tableside.rules.record import OneOf, Refused


@action("draft-note", undoable=False)
def draft_note(
    tx: Transaction, field: Annotated[str, OneOf("note", "private")], text: Typed
) -> None:
    tx.state = tx.state.replace(counters=with_typed(tx.state.counters, field, text, "A note"))


def _log(tx: Transaction, label: str, text: str, **more: object) -> None:
    if len(text) > MOST_NOTE:
        raise Refused(f"A note can hold {MOST_NOTE:,} characters. Split it in two.")
    tx.state = tx.state.with_play(notes=(tx.state.play.notes + 1) % 10**9)
    tx.label, tx.toasts = label, False
    tx.say(None, text, note=True, **more)


@action("log-note")
def write_note(tx: Transaction, text: str, private: bool = False) -> None:
    if not (text := clean(text).strip()):
        raise Refused("Write something first.")
    _log(tx, "Wrote a note", text, private=private)
    tx.state = tx.state.replace(counters=tx.state.counters.replace(note="", private=False))


@action("note-amend")
def amend(tx: Transaction, step: Serial, text: str, private: bool = False) -> None:
    """Change the note of a step. With no text, delete it."""
    if not step:
        raise Refused("Pick a note first.")
    text = clean(text).strip()
    _log(tx, "Changed a note" if text else "Deleted a note", text, private=private, amends=step)
