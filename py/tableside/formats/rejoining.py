"""Joining a tab's memory with a store that has changed under it, so that neither loses anything."""

from collections.abc import Callable
from contextlib import suppress
from typing import Any, TypeVar

from tableside.formats.codec import readable
from tableside.formats.saves import Saves
from tableside.formats.storage import Storage, StorageError
from tableside.play.arrivals import copy_of, unfinished
from tableside.play.prep import Prep
from tableside.play.state import MOST_SEATS, Seat, State, Table
from tableside.rules.record import Record

Part = TypeVar("Part", bound=Record)


class Rejoined(Record):
    """`state` is yet to be saved through `saves`. `doubled` names what now stands twice."""

    saves: Saves
    state: State
    cleared: bool
    doubled: tuple[str, ...]


def rejoined(old: Saves, storage: Storage) -> Rejoined:
    """Read the store afresh, and add what `old` never saved or the store has lost."""
    fresh, base = Saves(storage), Saves(old.mirror.as_remembered())
    cleared = old.cleared(thoroughly=True)
    if old.overtaken():
        # Another tab only adds to the log. If ours is gone, that tab began on an empty store.
        cleared = any(not fresh.log.holds(entry) for entry in base.log.latest(1)[0][-1:])
    if entries := old.log.everything() if cleared else old.log.unsaved():
        fresh.log.merge(entries)
    if cleared:
        for key, text in old.unreadable().items():
            with suppress(StorageError):
                if storage.get(key) is None:
                    storage.set(key, text)
    merge = _Merge(base.state, old.state, fresh.state, cleared)
    ids = [key.partition(":")[2] for key in old.unsaved if key.startswith("character:")]
    state = merge.state(old.state.characters.ids() if cleared else ids)
    return Rejoined(fresh, state, cleared, tuple(merge.doubled))


class _Merge:
    """Each side keeps what it alone changed. Where both changed someone, both versions stay."""

    def __init__(self, base: State, ours: State, theirs: State, cleared: bool) -> None:
        self.base, self.ours, self.theirs, self.cleared = base, ours, theirs, cleared
        self.doubled: list[str] = []

    def state(self, ids: list[str]) -> State:
        state = self.theirs
        for id in ids:
            kept, extra = self._versions(lambda each, id=id: each.characters.get(id))
            if kept is not state.characters.get(id):
                state = state.with_part(f"character:{id}", kept)
            if extra:
                self.doubled.append(extra.title)
                state = state.with_character(copy_of(extra))
        draft, extra = self._versions(lambda each: each.draft)
        if extra:
            self.doubled.append("an unfinished character")
            state = state.with_character(unfinished(extra))
        latest = {
            name: max(getattr(each.marks, name) for each in (self.ours, state))
            for name in ("step", "acted", "backed_up")
        }
        return state.replace(
            draft=draft,
            table=self._table(),
            prep=self._prep(),
            settings=self._by_field(lambda each: each.settings),
            play=self._by_field(lambda each: each.play),
            marks=self._by_field(lambda each: each.marks, **latest),
        )

    def _versions(self, read: Callable[..., Any], empty: object = None) -> tuple[Any, Any]:
        """The version that takes a thing's place, and ours if it must be kept beside that."""
        base, ours, theirs = read(self.base), read(self.ours), read(self.theirs)
        if ours == theirs:
            return theirs, None
        if theirs == base or (self.cleared and theirs == empty):
            return ours, None
        if ours == base or ours is None:
            return theirs, None
        return (ours, None) if theirs is None else (theirs, ours)

    def _by_field(self, read: Callable[[State], Part], **settled: object) -> Part:
        theirs = read(self.theirs)
        fields = {
            name: self._versions(lambda each, name=name: getattr(read(each), name), usual)[0]
            for name, usual in theirs.field_defaults.items()
        }
        merged = theirs.replace(**fields | settled)
        return theirs if merged == theirs else merged

    def _prep(self) -> Prep:
        kept, extra = self._versions(lambda each: each.prep, Prep())
        both: Prep = kept.joined(extra) if extra else kept
        return both if readable(both) else kept

    def _table(self) -> Table:
        seats: list[Seat] = []
        for id in dict.fromkeys(s.id for e in (self.theirs, self.ours) for s in e.table.seats):
            kept, extra = self._versions(lambda each, id=id: _seat(each, id))
            seats += [kept] if kept and not any(_one_name(kept, seat) for seat in seats) else []
            if extra and extra.guest:
                self.doubled.append(extra.guest.title)
                twin = copy_of(extra.guest)
                seats.append(Seat(twin.id, extra.role, twin))
        return self._by_field(lambda each: each.table, seats=tuple(seats[:MOST_SEATS]))


def _seat(state: State, id: str) -> Seat | None:
    return next((seat for seat in state.table.seats if seat.id == id), None)


def _one_name(one: Seat, other: Seat) -> bool:
    """Whether both tabs typed the same name into the party."""
    names = {seat.guest.title.casefold() for seat in (one, other) if seat.guest}
    return one.role == other.role == "name" and len(names) == 1
