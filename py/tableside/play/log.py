"""The log of rolls and changes. It only grows: an undo is an entry that strikes out others."""

from collections.abc import Sequence

from tableside.play.state import Moment
from tableside.rules.record import Record
from tableside.rules.roll import FAILURE, NONE, SUCCESS, Outcome


class Entry(Record):
    """`step` is the action that made it. Entries about one roll share `roll`; the last one stands.

    `boosts` counts the dice that this entry spent. `rescued` means that the roll succeeds only
    because of its boost dice. `secret` is the result of a hidden roll, which `text` leaves out.
    A `note` is the player's own writing.
    """

    step: int = 0
    time: Moment = 0
    session: int = 1
    who: str = ""
    text: str = ""
    detail: str = ""
    roll: int = 0
    outcome: Outcome = NONE
    boosts: int = 0
    rescued: bool = False
    own_dice: bool = False
    undoes: int = 0
    secret: str = ""
    note: bool = False


class Summary(Record):
    rolls: int
    successes: int
    failures: int
    boosts: int
    rescues: int

    @property
    def sentence(self) -> str:
        return (
            f"Rolls: {self.rolls}. Successes: {self.successes}. Failures: {self.failures}. "
            f"Boosts spent: {self.boosts}. Rolls rescued by a boost: {self.rescues}."
        )


def undone_steps(entries: Sequence[Entry]) -> set[int]:
    """A redo is an entry that strikes out an undo, which then strikes out nothing."""
    undone: set[int] = set()
    for entry in reversed(entries):
        if entry.undoes and entry.step not in undone:
            undone.add(entry.undoes)
    return undone


def by_session(entries: Sequence[Entry]) -> dict[int, list[Entry]]:
    """What happened in each session, oldest first, without the entries that only mark an undo."""
    sessions: dict[int, list[Entry]] = {}
    for entry in entries:
        if not entry.undoes:
            sessions.setdefault(entry.session, []).append(entry)
    return sessions


def summarise(entries: Sequence[Entry], undone: set[int]) -> Summary:
    standing = [entry for entry in entries if entry.step not in undone]
    rolls = {entry.roll: entry for entry in standing if entry.roll}.values()
    return Summary(
        rolls=len(rolls),
        successes=sum(entry.outcome == SUCCESS for entry in rolls),
        failures=sum(entry.outcome == FAILURE for entry in rolls),
        boosts=sum(entry.boosts for entry in standing),
        rescues=sum(entry.rescued for entry in rolls),
    )
