"""The picture of Play that static/js/waking.js shows while Python starts.

Each region has a key of its own, so a roll rewrites only its card. The picture can always be drawn
again: it has no version or spare copy, and is the first thing to go when the store is full.
"""

from contextlib import suppress

from tableside.formats.storage import Storage, StorageError

# The theme is written last and removed first, as the rest is shown only when it is there.
KEYS = {
    "head": "screen:head",
    "main": "screen:main",
    "pad": "screen:pad",
    "nav": "screen:nav",
    "theme": "screen",
}
# In place of a picture: the name of another screen to come back to.
INSTEAD = "screen:instead"
PICTURE_KEYS = (*KEYS.values(), INSTEAD)


def _ascii(html: str) -> str:
    return html.encode("ascii", "xmlcharrefreplace").decode()


class Picture:
    """Its `parts` give some text for each name in `KEYS`."""

    def __init__(self, storage: Storage) -> None:
        self._storage = storage
        self._written: dict[str, str] | None = None
        self._instead: str | None = None

    def shows(self, parts: dict[str, str] | None) -> bool:
        return parts is not None and all(
            _ascii(parts[name]) == self._storage.get(key) for name, key in KEYS.items()
        )

    @property
    def instead(self) -> str:
        try:
            return self._storage.get(INSTEAD) or ""
        except StorageError:
            return ""

    def save(self, parts: dict[str, str] | None, instead: str = "") -> None:
        """Store what has changed. Without parts, or room for them all, there is no picture."""
        if instead != self._instead:
            self._instead = instead
            self._storage.remove(INSTEAD)
            with suppress(StorageError):
                if instead:
                    self._storage.set(INSTEAD, instead)
        if parts is None:
            self.drop()
            return
        written = self._written or {}
        self._written = parts
        try:
            for name, key in KEYS.items():
                if parts[name] != written.get(name):
                    self._storage.set(key, _ascii(parts[name]))
        except StorageError:
            self.drop()

    def drop(self) -> None:
        if self._written != {}:
            for key in reversed(KEYS.values()):
                self._storage.remove(key)
        self._written = {}
