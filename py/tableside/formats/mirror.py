"""A tab's memory of the store, for when another tab or page changes it."""

from tableside.formats.storage import MemoryStorage, Storage, StorageError


class Mirror:
    """A `Storage` that remembers each key as this tab first read it or last wrote it.

    A key that has since vanished from the store still reads as it was.
    """

    def __init__(self, store: Storage) -> None:
        self._store = store
        self._texts: dict[str, str | None] = {}
        self.refusal: StorageError | None = None

    def names(self) -> list[str]:
        return list({*self._store.names(), *self._remembered()})

    def get(self, key: str) -> str | None:
        text = self._store.get(key)
        remembered = self._texts.setdefault(key, text)
        return remembered if text is None else text

    def set(self, key: str, text: str) -> None:
        try:
            self._store.set(key, text)
        except StorageError as refusal:
            self.refusal = refusal
            raise
        self._texts[key] = text

    def remove(self, key: str) -> None:
        self._store.remove(key)
        self._texts[key] = None

    def rewritten(self, key: str) -> bool:
        """Whether something else has put other text under a key."""
        return self._store.get(key) not in (None, self._texts.get(key))

    def lost(self, key: str) -> bool:
        """Whether something else has removed a key."""
        return self._texts.get(key) is not None and self._store.get(key) is None

    def losses(self) -> list[str]:
        """Every key that something else has removed."""
        return sorted(self._remembered().keys() - self._store.names())

    def as_remembered(self) -> Storage:
        return MemoryStorage(self._remembered())

    def _remembered(self) -> dict[str, str]:
        return {key: text for key, text in self._texts.items() if text is not None}
