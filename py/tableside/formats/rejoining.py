"""Joining a tab's memory with a store that has changed under it, so that neither loses anything."""

from collections.abc import Callable
from contextlib import suppress
from typing import Any, TypeVar

from tableside.formats.saves import Saves
from tableside.formats.storage import Storage, StorageError
from tableside.play.campaigns.backups import with_parcels
from tableside.play.campaigns.tables import turned
from tableside.play.exploring.prep import MOST_ADVENTURES, MOST_PAGES, Prep
from tableside.play.party.seating import MOST_SEATS, Players, Seat, Table
from tableside.play.sharing.arrivals import copy_of, unfinished
from tableside.play.sharing.merging import joined
from tableside.play.state import State
from tableside.rules.record import Record, Refused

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
        cleared = bool(fresh.log.lacking(base.log.latest(1)[0][-1:]))
    if entries := old.log.everything() if cleared else old.log.unsaved():
        fresh.log.merge(fresh.log.lacking(entries))
    if cleared:
        for key, text in old.unreadable().items():
            with suppress(StorageError):
                if storage.get(key) is None:
                    storage.set(key, text)
    # Each table is joined with its own counterpart, so all three must have the same one in use.
    here = old.state.table.id if cleared else fresh.state.table.id
    states = (turned(each.state, here) for each in (base, old, fresh))
    merge = _Merge(next(states), next(states), next(states), cleared)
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
        state = self._with_adventures(self._with_others(state))
        latest = {
            name: max(getattr(each.counters, name) for each in (self.ours, state))
            for name in ("step", "acted", "backed_up")
        }
        return state.replace(
            draft=draft,
            parcels=with_parcels(state, self.ours.parcels).parcels,
            table=self._table(),
            settings=self._by_field(lambda each: each.settings),
            play=self._by_field(lambda each: each.play),
            counters=self._by_field(lambda each: each.counters, **latest),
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

    def _with_others(self, state: State) -> State:
        """The tables that are not in use, every page, and who plays where."""
        for id in dict.fromkeys((*state.campaigns.ids(), *self.ours.campaigns.ids())):
            kept, extra = self._versions(lambda each, id=id: each.campaigns.get(id))
            if extra:
                states = (turned(each, id) for each in (self.base, self.ours, state))
                both = _Merge(next(states), next(states), next(states), self.cleared)
                kept = kept.replace(table=both._table(), prep=both._prep(lambda _: True))
            if kept is not state.campaigns.get(id):
                state = state.with_part(f"campaign:{id}", kept)
        for id in dict.fromkeys((*state.pages.ids(), *self.ours.pages.ids())):
            kept, extra = self._versions(lambda each, id=id: each.pages.get(id))
            if extra and extra.text not in kept.text:
                self.doubled.append(kept.name)
                kept = kept.replace(text=f"{kept.text}\n\n{extra.text}"[:50_000])
            if kept is not state.pages.get(id):
                state = state.with_part(f"page:{id}", kept)
        kept, extra = self._versions(lambda each: each.players, Players())
        return state.replace(players=Players(extra.at | kept.at) if extra else kept)

    def _prep(self, exists: Callable[[str], object]) -> Prep:
        sides = self.theirs.prep, self.ours.prep
        adventures = dict.fromkeys(id for each in sides for id in each.adventures)
        pages = dict.fromkeys(id for each in sides for id in each.pages)
        return self._by_field(
            lambda each: each.prep,
            adventures=tuple(filter(exists, adventures))[:MOST_ADVENTURES],
            pages=tuple(filter(exists, pages))[:MOST_PAGES],
        )

    def _with_adventures(self, state: State) -> State:
        for id in dict.fromkeys((*self.theirs.adventures.ids(), *self.ours.adventures.ids())):
            kept, extra = self._versions(lambda each, id=id: each.adventures.get(id))
            with suppress(Refused):
                kept = joined(kept, extra, {}, None) if extra else kept
            if kept is not state.adventures.get(id):
                state = state.with_part(f"adventure:{id}", kept)
        return state.replace(
            prep=self._prep(lambda id: state.adventures.get(id) or state.pages.get(id))
        )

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
