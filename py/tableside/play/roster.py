"""The characters on this phone, or its parcels or adventures, read only when first needed."""

from collections.abc import Callable, Iterator
from typing import Generic, TypeVar

from tableside.rules.record import Record

Kept = TypeVar("Kept", bound=Record)


class Roster(Generic[Kept]):
    """An immutable set of records. Starting with a hundred costs no more than with one.

    `load` must give the same answer for an id each time: what was stored when the app started.
    """

    def __init__(
        self,
        stored: tuple[str, ...] = (),
        load: Callable[[str], Kept | None] = lambda _: None,
        changed: dict[str, Kept | None] | None = None,
    ) -> None:
        self._stored = stored
        self._load: Callable[[str], Kept | None] = load
        self._changed: dict[str, Kept | None] = changed or {}

    def get(self, id: str) -> Kept | None:
        if id in self._changed:
            return self._changed[id]
        return self._load(id) if id in self._stored else None

    def ids(self) -> list[str]:
        """Ids that may hold a record, found without reading any."""
        return list(dict.fromkeys((*self._stored, *self._changed)))

    def __iter__(self) -> Iterator[Kept]:
        return (each for id in self.ids() if (each := self.get(id)))

    def with_(self, id: str, record: Kept | None) -> "Roster[Kept]":
        self.get(id)  # Read it now: once saved over, the old one could not be loaded for an undo.
        return Roster(self._stored, self._load, self._changed | {id: record})

    def differences(self, other: "Roster[Kept]") -> list[str]:
        if other is self:
            return []
        touched = dict.fromkeys((*self._changed, *other._changed))
        return [id for id in touched if self.get(id) is not other.get(id)]

    def __eq__(self, other: object) -> bool:
        ids = {*self.ids(), *other.ids()} if isinstance(other, Roster) else ()
        return isinstance(other, Roster) and all(self.get(id) == other.get(id) for id in ids)
