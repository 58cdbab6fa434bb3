"""Writing to a store that may be full."""

from collections.abc import Iterable

from tableside.formats.storage import Storage, StorageError

_PROBE = "probe"


class Space:
    """`full` says whether the last refusal was for lack of room."""

    def __init__(self, storage: Storage) -> None:
        self._storage = storage
        self.full = False

    def write(self, key: str, text: str) -> bool:
        try:
            self._storage.set(key, text)
        except StorageError as refusal:
            self.full = refusal.full
            return False
        return True

    def lacks(self, size: int) -> bool:
        """Whether there is too little room for so much text, which only a write can tell."""
        written = size <= 0 or self.write(_PROBE, " " * size)
        if size > 0:
            self._storage.remove(_PROBE)
        return not written and self.full

    def write_instead(
        self, key: str, text: str, spare: Iterable[tuple[str, str]]
    ) -> tuple[bool, dict[str, str]]:
        """Store text, cutting other keys down for it in turn, each to a shorter text or to nothing.

        Returns whether that worked, and the old text of each key that is still cut down. If it did
        not work, they are put back.
        """
        cut: dict[str, str] = {}
        freed, others = 0, iter(spare)
        while not self.write(key, text):
            other, shorter = next(others, ("", ""))
            # Once more has been freed than is needed, the trouble is not a lack of room.
            if not (other and self.full and freed < 2 * len(text) + 200):
                return False, {name: old for name, old in cut.items() if not self.write(name, old)}
            old = self._storage.get(other)
            if old and len(shorter) < len(old) and (not shorter or self.write(other, shorter)):
                cut[other], freed = old, freed + len(old) - len(shorter)
                if not shorter:
                    self._storage.remove(other)
        return True, cut
