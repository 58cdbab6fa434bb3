"""What a player picks between actions, such as a tab or a DC. Undo leaves the later ones alone."""

from typing import Any

from tableside.play.rolling.cards import USUAL_TARGET, Pad
from tableside.play.state import State
from tableside.rules.record import Record, Total


class Choices(Record):
    """Play's pad, and the table's target."""

    pad: Pad = Pad()
    target: Total | None = USUAL_TARGET


def choices_of(state: State) -> Choices:
    return Choices(state.play.pad, state.table.target)


def left_by(before: State, after: State) -> Choices | None:
    """The choices as an action left them, or None if it changed none."""
    left = choices_of(after)
    return None if left == choices_of(before) else left


def keeping_later(restored: State, now: State, left: Choices | None) -> State:
    """A state that undo has restored, with each choice made since the action left them so."""
    was, then, chosen = choices_of(restored), left or choices_of(restored), choices_of(now)
    pad = {
        name: _merged(*(getattr(each.pad, name) for each in (was, then, chosen)))
        for name in Pad.field_types
    }
    if restored.play.active != now.play.active:
        # A tab and its chips belong to one character.
        pad |= {"mode": was.pad.mode, "setup": was.pad.setup}
    if Pad(**pad) != was.pad:
        restored = restored.with_pad(**pad)
    if restored.table.id != now.table.id:
        return restored
    target = _merged(was.target, then.target, chosen.target)
    return restored if target == was.target else restored.with_table(target=target)


def _merged(was: Any, then: Any, chosen: Any) -> Any:
    if chosen == then:
        return was
    if isinstance(chosen, dict):
        return was | {key: each for key, each in chosen.items() if then.get(key, ...) != each}
    return chosen
