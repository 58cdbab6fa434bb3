"""Each session in a few lines, from the events and notes in the log.

An event is logged only if everyone at the table saw it, so none of them can give a secret away.
"""

from collections import Counter
from collections.abc import Iterator, Sequence

from tableside.play.log import (
    DEED,
    DIED,
    FELL,
    FOES,
    FOUND,
    LEVEL,
    PLACE,
    ROSE,
    SPARED,
    TRAVEL,
    LogEntry,
    undone_steps,
)
from tableside.rules.record import Record
from tableside.rules.spelling import in_a_row, plural


class Line(Record):
    """One that is a note has its `step`."""

    text: str
    step: int = 0
    private: bool = False


class Chapter(Record):
    """A session, from the `time` of its first event."""

    session: int
    time: int
    lines: tuple[Line, ...]

    @property
    def public(self) -> list[str]:
        return [each.text for each in self.lines if not each.private]


def _fates(events: list[LogEntry]) -> Iterator[str]:
    fates: dict[str, list[str]] = {}
    for each in (e for e in events if e.tells in (FELL, ROSE, SPARED, DIED)):
        own = fates.setdefault(each.who, [])
        if each.tells != SPARED:
            own.append(each.tells)
        # A correction takes back a death and, if it leaves them standing, the fall too.
        for undone in (DIED, *[FELL] * (each.text != "0")) if each.tells == SPARED else ():
            own[-1:] = [kind for kind in own[-1:] if kind != undone]
    for name, own in fates.items():
        if own[-1:] == [DIED]:
            yield f"{name} died."
        elif DIED in own:
            yield f"{name} died, and came back."
        elif FELL in own:
            yield f"{name} fell{', and got up' * (own[-1] == ROSE)}."


def _levels(events: list[LogEntry]) -> Iterator[str]:
    steps: dict[str, list[str]] = {}
    for each in (e for e in events if e.tells == LEVEL):
        steps.setdefault(each.who, []).extend(each.text.split())
    for name, (first, *_, last) in ((n, own) for n, own in steps.items() if own[1:]):
        if first != last:
            higher = (len(last), last) > (len(first), first)
            yield f"{name} {'reached' if higher else 'went down to'} level {last}."


def _counted(texts: list[str]) -> Counter[str]:
    """Each is a count and a name."""
    totals = Counter[str]()
    for count, _, name in (text.partition(" ") for text in texts):
        totals[name] += int(count) if count.isdecimal() else 0
    return totals


def _foes(name: str, count: int) -> str:
    return f"{count} {plural(name)}" if count > 1 else name


def _told(events: list[LogEntry]) -> Iterator[str]:
    def texts(kind: str) -> list[str]:
        return [each.text for each in events if each.tells == kind]

    for where, halves in _counted(texts(TRAVEL)).items():
        yield f"Travelled {halves // 2:,}{'½' * (halves % 2)} miles {where}."
    if places := [*dict.fromkeys(texts(PLACE))]:
        yield f"Explored {in_a_row(places, 30)}."
    foes = [_foes(name, count) for name, count in _counted(texts(FOES)).items()]
    if fought := [f"Overcame {in_a_row(foes, 30)}." for _ in foes[:1]] + [*_fates(events)]:
        yield " ".join(fought)
    if found := texts(FOUND):
        yield f"Found {'; '.join(found)}."
    if gained := [*(f"{each}." for each in texts(DEED)), *_levels(events)]:
        yield " ".join(gained)


def notes_as_amended(entries: Sequence[LogEntry]) -> dict[int, LogEntry]:
    """The last word on each note, by its step. `entries` holds none that were undone."""
    return {each.amends or each.step: each for each in entries if each.note}


def chapters(words: Sequence[LogEntry], table: str) -> list[Chapter]:
    """A table's story, oldest first. A session in which nothing was told has no chapter."""
    undone = undone_steps(words)
    own = [e for e in words if e.table == table and (e.note or e.tells) and e.step not in undone]
    latest, sessions = notes_as_amended(own), dict[int, list[LogEntry]]()
    for each in own:
        if not each.amends:
            sessions.setdefault(each.session, []).append(each)
    found = []
    for number, events in sorted(sessions.items()):
        notes = ((each.step, latest[each.step]) for each in events if each.note)
        lines = (
            *map(Line, _told([each for each in events if each.tells])),
            *(Line(now.text, step, now.private) for step, now in notes if now.text),
        )
        found += [Chapter(number, events[0].time, lines)] * bool(lines)
    return found
