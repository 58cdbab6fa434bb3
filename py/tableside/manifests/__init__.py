"""Where everything that is found by name lives, so that its module loads on first use.

The kinds of name are `actions`, `handlers`, `dialogs`, `screens`, `games` (for a game's views), and
the tags of a `Character` or a `Draft`. A test checks the manifests against what the modules hold.
"""

from collections.abc import Collection, Iterator, MutableMapping
from importlib import import_module
from typing import TypeVar

from tableside.manifests.flex import MANIFEST as FLEX
from tableside.manifests.oswr import MANIFEST as OSWR
from tableside.manifests.shared import HOLDINGS as SHARED

# The first is offered before any has been picked.
GAMES = {manifest.id: manifest for manifest in (OSWR, FLEX)}

Entry = TypeVar("Entry")


def _index() -> dict[str, dict[str, str]]:
    modules: dict[str, dict[str, str]] = {}
    for holdings in (SHARED, *(game.holdings for game in GAMES.values())):
        for module, kinds in holdings.items():
            for kind, names in kinds.items():
                modules.setdefault(kind, {}).update(dict.fromkeys(names.split(), module))
    return modules


_MODULES = _index()


def declared(kind: str) -> Collection[str]:
    return _MODULES.get(kind, {}).keys()


def load(kind: str, name: str) -> bool:
    """Import the module that holds a name. Returns whether any does."""
    module = _MODULES.get(kind, {}).get(name)
    return module is not None and bool(import_module(f"tableside.{module}"))


def preloading(game: str = "") -> Iterator[object]:
    """Import a game's modules, or the shared ones, one at each step. This only saves a wait."""
    if game and game not in GAMES:
        return
    for module in GAMES[game].holdings if game else SHARED:
        yield import_module(f"tableside.{module}")


class Registry(MutableMapping[str, Entry]):
    """Things of one kind by name: those that are declared, and any that are added besides."""

    def __init__(self, kind: str) -> None:
        self._kind = kind
        self.loaded: dict[str, Entry] = {}

    def add(self, name: str, entry: Entry) -> Entry:
        assert name not in self.loaded, name
        self[name] = entry
        return entry

    def __getitem__(self, name: str) -> Entry:
        if name not in self.loaded:
            load(self._kind, name)
        return self.loaded[name]

    def __contains__(self, name: object) -> bool:
        return name in self.loaded or name in declared(self._kind)

    def __setitem__(self, name: str, entry: Entry) -> None:
        self.loaded[name] = entry

    def __delitem__(self, name: str) -> None:
        del self.loaded[name]

    def __iter__(self) -> Iterator[str]:
        return iter(dict.fromkeys((*declared(self._kind), *self.loaded)))

    def __len__(self) -> int:
        return sum(1 for _ in self)
