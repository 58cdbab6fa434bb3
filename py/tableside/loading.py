"""Things that are found by name, each of whose modules loads on first use.

The kinds of name are `actions`, `handlers`, `dialogs`, `screens`, a game's `tactics`, `shelves` and
`readers`, its `Scribe`, each class of `ui.games` that it extends, and the tags of a `Character`, a
`Draft`, a `GameTable` or some `Gear`.
"""

from collections.abc import Collection, Iterator, Mapping
from importlib import import_module
from typing import TypeVar

from tableside.index import MODULES

Entry = TypeVar("Entry")


def declared(kind: str) -> Collection[str]:
    return MODULES.get(kind, {}).keys()


def load(kind: str, name: str) -> bool:
    """Import the module that holds a name. Returns whether any does."""
    module = MODULES.get(kind, {}).get(name)
    return module is not None and bool(import_module(f"tableside.{module}"))


# What most evenings never need.
_SELDOM = (".town.", ".own_ancestry")


def preloading(game: str = "") -> Iterator[object]:
    """Import a game's modules, or the shared ones, one at each step. This only saves a wait."""
    folders = f"games.{game}." if game else ("play.", "ui.")
    # The book's data is large, and most of it is never wanted.
    kinds = (
        names for kind, names in MODULES.items() if kind not in ("shelves", "readers", "Scribe")
    )
    for module in sorted({module for names in kinds for module in names.values()}):
        if module.startswith(folders) and not any(each in module for each in _SELDOM):
            yield import_module(f"tableside.{module}")


class Registry(Mapping[str, Entry]):
    """Things of one kind, by name."""

    def __init__(self, kind: str) -> None:
        self._kind = kind
        self._loaded: dict[str, Entry] = {}

    def add(self, name: str, entry: Entry) -> Entry:
        assert name in self and name not in self._loaded, name
        self._loaded[name] = entry
        return entry

    def name_of(self, attribute: str) -> str:
        if (name := attribute.replace("_", "-")) not in self:
            raise AttributeError(f"None of the {self._kind} is called {name}")
        return name

    def __getitem__(self, name: str) -> Entry:
        if name not in self._loaded:
            load(self._kind, name)
        return self._loaded[name]

    def __contains__(self, name: object) -> bool:
        return name in declared(self._kind)

    def __iter__(self) -> Iterator[str]:
        return iter(declared(self._kind))

    def __len__(self) -> int:
        return len(declared(self._kind))
