"""The log of rolls and changes. It only grows: an undo is an entry that strikes out others."""

from collections.abc import Sequence
from typing import Annotated, ClassVar

from tableside.rules.record import Length, LongText, Moment, Name, Note, Record
from tableside.rules.roll import FAILURE, NONE, SUCCESS, Outcome

# The kinds of event that the story tells.
PLACE, FOES, FELL, ROSE, SPARED, DIED = "place", "foes", "fell", "rose", "spared", "died"
FOUND, LEVEL, TRAVEL, DEED = "found", "level", "travel", "deed"


class LogEntry(Record):
    """`step` is the action that made it. Entries about one roll share `roll`; the last one stands.

    `boosts` counts the dice that this entry spent. `rescued` means that the roll succeeds only
    because of its boost dice. `secret` is the result of a hidden roll, which `text` leaves out.
    A `note` is the player's own writing, which may be `private`. One that `amends` the note of
    an earlier step takes its place, or with no text deletes it. An entry that `tells` some kind of
    event is for the story alone. Each belongs to the `table` with that id.
    """

    stored_as: ClassVar[str] = "entry"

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
    private: bool = False
    amends: int = 0
    tells: str = ""
    table: str = ""


class Page(Record):
    """A named note in Markdown, which players may read if it is `shared`.

    `past` stamps its last versions, by which the newer of two copies is known.
    """

    id: Annotated[str, Length(64)] = ""
    name: Name = ""
    text: LongText = ""
    shared: bool = False
    past: Note = ""

    def complaint(self) -> str:
        return "" if self.id.isalnum() else "must have an id of letters and digits"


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


def undone_steps(entries: Sequence[LogEntry]) -> set[int]:
    """A redo is an entry that strikes out an undo, which then strikes out nothing."""
    undone: set[int] = set()
    for entry in reversed(entries):
        if entry.undoes and entry.step not in undone:
            undone.add(entry.undoes)
    return undone


def by_session(entries: Sequence[LogEntry]) -> dict[int, list[LogEntry]]:
    """What happened in each session, oldest first, without the entries that only mark an undo."""
    sessions: dict[int, list[LogEntry]] = {}
    for entry in entries:
        if not (entry.undoes or entry.tells):
            sessions.setdefault(entry.session, []).append(entry)
    return sessions


def summarise(entries: Sequence[LogEntry], undone: set[int]) -> Summary:
    standing = [entry for entry in entries if entry.step not in undone]
    rolls = {entry.roll: entry for entry in standing if entry.roll}.values()
    return Summary(
        rolls=len(rolls),
        successes=sum(entry.outcome == SUCCESS for entry in rolls),
        failures=sum(entry.outcome == FAILURE for entry in rolls),
        boosts=sum(entry.boosts for entry in standing),
        rescues=sum(entry.rescued for entry in rolls),
    )
