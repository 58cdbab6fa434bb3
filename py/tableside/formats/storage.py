"""The key-value store that saves are written to: localStorage in a browser."""

import zlib
from typing import Protocol

# Every project on one static host can share an origin, and so a store.
PREFIX = "tableside:"
KEPT, COPY = "kept:", "copy:"


def kept_key(key: str, text: str) -> str:
    """Where a key's damaged text is set aside. Each different text has a place of its own."""
    return f"{KEPT}{key}:{zlib.crc32(text.encode(errors='replace')):08x}"


class StorageError(Exception):
    """The store refused a write: it is full, or the browser blocks it."""

    @property
    def full(self) -> bool:
        """Every browser names its quota when the cause is a lack of room."""
        return "quota" in str(self).lower()


class Storage(Protocol):
    """Keys here lack `PREFIX`, which the adapter adds. A blocked store reads as empty."""

    def names(self) -> list[str]:
        """Every key of ours, in any order."""

    def get(self, key: str) -> str | None:
        """The text under a key, or None."""

    def set(self, key: str, text: str) -> None:
        """Store text, or raise `StorageError`."""

    def remove(self, key: str) -> None:
        """Delete a key if it is there. Never raises."""


class MemoryStorage:
    """A store in a dict, for reading a download of raw data as if it were this phone's."""

    def __init__(self, texts: dict[str, str] | None = None) -> None:
        self.texts = dict(texts or {})

    def names(self) -> list[str]:
        return list(self.texts)

    def get(self, key: str) -> str | None:
        return self.texts.get(key)

    def set(self, key: str, text: str) -> None:
        self.texts[key] = text

    def remove(self, key: str) -> None:
        self.texts.pop(key, None)
