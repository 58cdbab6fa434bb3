"""Packs of entries, and the one library that finds an entry in them.

An entry is a record with a `name`. One of the book's has its id in `entry`, as has any that was
made from it: saves and links then hold that id, and only the fields that differ.
"""

from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import Any, TypeVar

from tableside.index import GAMES
from tableside.loading import Registry
from tableside.rules.record import Record
from tableside.rules.spelling import folded, words

Entry = TypeVar("Entry", bound=Record)
Reader = TypeVar("Reader", bound=Callable[..., Record | None])
Shelf = Mapping[str, Record]

# Each book's entries of one kind by their ids, under a key such as `game/spell`.
SHELVES: Registry[Shelf] = Registry("shelves")
# Under the same keys: what a typed name is taken to mean, where spelling alone is not enough.
READERS: Registry[Callable[..., Record | None]] = Registry("readers")


def shelve(key: str, entries: Iterable[Entry]) -> list[Entry]:
    """Put entries in the book. Each one's id is made from its `entry` or, with none, its name."""
    shelf: dict[str, Entry] = {}
    for each in entries:
        id = f"{key}/{'-'.join(words(vars(each)['entry'] or vars(each)['name']))}"
        assert id not in shelf, id
        shelf[id] = each.replace(entry=id)
    SHELVES.add(key, shelf)
    return list(shelf.values())


def reader(key: str) -> Callable[[Reader], Reader]:
    def register(read: Reader) -> Reader:
        READERS.add(key, read)
        return read

    return register


def in_book(id: str) -> Record | None:
    key = id.rpartition("/")[0]
    return SHELVES[key].get(id) if key in SHELVES else None


def original(entry: Entry) -> Entry | None:
    """The book's entry that this is, or was made from."""
    found = in_book(made_from) if (made_from := entry.__dict__.get("entry")) else None
    return found if isinstance(found, type(entry)) else None


def impersonal(entry: Entry) -> Entry:
    """An entry without what belongs to whoever has it: its `personal` fields."""
    usual: Mapping[str, Any] = vars(book) if (book := original(entry)) else entry.field_defaults
    return entry.replace(**{name: usual[name] for name in getattr(entry, "personal", ())})


def is_the_books(entry: Record) -> bool:
    return impersonal(entry) == original(entry)


class _Book(Mapping[str, Shelf]):
    """A game's shelves by kind. Each is loaded when it is first looked at."""

    def __init__(self, game: str) -> None:
        self._start = f"{game}/"

    def __getitem__(self, kind: str) -> Shelf:
        return SHELVES[self._start + kind]

    def __iter__(self) -> Iterator[str]:
        return (key.removeprefix(self._start) for key in SHELVES if key.startswith(self._start))

    def __len__(self) -> int:
        return sum(1 for _ in self)


class Pack(Record):
    """Its `entries` are by kind, and then by id."""

    id: str
    game: str
    title: str
    licence: str
    entries: Mapping[str, Shelf]


def book_of(game: str) -> Pack:
    return Pack(game, game, GAMES[game]["NAME"], GAMES[game].get("LICENCE", ""), _Book(game))


class Library:
    """The packs in use, nearest first."""

    def __init__(self, *packs: Pack) -> None:
        self.packs = packs

    def entries(self, kind: str) -> Iterator[tuple[str, Record]]:
        return (each for pack in self.packs for each in pack.entries.get(kind, {}).items())

    def find(self, id: str) -> Record | None:
        """An id starts with those of its pack and its kind."""
        pack_id, kind, *_ = (*id.split("/"), "")
        pack = next((each for each in self.packs if each.id == pack_id), None)
        return pack.entries.get(kind, {}).get(id) if pack else None

    def named(self, kind: str, name: str, *hints: str) -> Record | None:
        """What a typed name means. `hints` are for the book's reader of that kind."""
        for pack in self.packs if (wanted := folded(name)) else ():
            if (key := f"{pack.id}/{kind}") in READERS:
                return READERS[key](name, *hints)
            for each in pack.entries.get(kind, {}).values():
                if folded(vars(each)["name"]) == wanted:
                    return each
        return None
