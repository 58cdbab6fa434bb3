"""The log in storage. A tap rewrites only its last page, and older pages are packed into volumes.

A volume's key names its first and last steps, so the log is ordered without reading it, and a
backup's entries join ours as volumes of their own. What people wrote has volumes apart, each with
a spare copy. Only rolls ever make way in a full store.
"""

import json
import operator
import re
import zlib
from collections.abc import Callable, Iterable, Iterator, Sequence

from tableside.formats.codec import encode
from tableside.formats.envelopes import CURRENT, is_sound
from tableside.formats.log_pages import (
    entries_of,
    is_at,
    is_words,
    page_text,
    read_page,
    step_of,
    without_table,
)
from tableside.formats.space import Space
from tableside.formats.storage import COPY, Storage, kept_key
from tableside.play.log import LogEntry

PAGE, VOLUME = 25, 250
WORDS = "-notes"
# A keystroke takes its entries back from the last pages, so those are never packed.
_LEFT_OPEN = 2
_KEY = re.compile(rf"log:(?:([1-9][0-9]{{0,14}})|(-?[0-9]+)-(-?[0-9]+)-[0-9a-f]{{8}}(?:{WORDS})?)")


def volumes_of(lines: Sequence[str]) -> dict[str, list[str]]:
    """Some lines under the keys of their volumes: the words, and then the newest rolls first."""
    found, ordered = {}, sorted(lines, key=step_of)
    for ending in (WORDS, ""):
        own = [line for line in ordered if is_words(line) == bool(ending)]
        for start in reversed(range(0, len(own), VOLUME)):
            part = own[start : start + VOLUME]
            mark = zlib.crc32("".join(part).encode())
            found[f"log:{step_of(part[0])}-{step_of(part[-1])}-{mark:08x}{ending}"] = part
    return found


class Logbook:
    """Pages are read when asked for. One that is damaged or newer is not written over.

    `damaged` holds the keys that the player has yet to be told about, and `newer` those of a later
    version. `given_up` holds the lines that made way in a full store, for a backup to save.
    Before any do, `drop_caches` is called, and the keys that start with `spares` are removed.
    """

    def __init__(
        self,
        storage: Storage,
        names: Iterable[str],
        drop_caches: Callable[[], None] = lambda: None,
        spares: str = "",
    ) -> None:
        self._storage, self.space = storage, Space(storage)
        self._drop_caches, self._spares = drop_caches, spares
        keys = [key for name in names if (key := _KEY.fullmatch(name.removeprefix(COPY)))]
        self._pages = [f"log:{n}" for n in sorted({int(key[1]) for key in keys if key[1]})]
        self._volumes = {key[0]: (int(key[2]), int(key[3])) for key in keys if key[2]}
        self._held: dict[str, list[str]] = {}
        self._shown: dict[str, LogEntry | None] = {}
        self._words_in: dict[str, dict[str, LogEntry]] = {}
        self._words: tuple[list[dict[str, LogEntry]], tuple[LogEntry, ...]] = [], ()
        self._unsaved: dict[str, None] = {}
        self._closed: set[str] = set()
        self.given_up: list[str] = []
        self.damaged: set[str] = set()
        self.newer: set[str] = set()

    def lines(self) -> list[str]:
        """Every entry as JSON, oldest first. One that a broken packing left twice is there once."""
        found: list[str] = []
        seen: set[str] = set()
        for key in self._oldest_first():
            own = self._lines(key)
            found += own if seen.isdisjoint(own) else [each for each in own if each not in seen]
            seen.update(own)
        return sorted(found, key=step_of)

    def read_through(self) -> None:
        """Find any damage. A page whose checksum holds need not be unpacked for that."""
        for key in self._oldest_first():
            if not (text := self._storage.get(key) or "").startswith(CURRENT) or not is_sound(text):
                self._lines(key)

    def everything(self) -> list[LogEntry]:
        return entries_of(self.lines())

    def words(self) -> tuple[LogEntry, ...]:
        """Every note, event and Undo, oldest first. It is the same tuple until one is added."""
        held = list(map(self.words_in, self.wordy))
        if len(held) != len(self._words[0]) or any(map(operator.is_not, held, self._words[0])):
            found = {line: each for own in held for line, each in own.items()}
            ordered = tuple(sorted(found.values(), key=operator.attrgetter("step")))
            self._words = held, self._words[1] if ordered == self._words[1] else ordered
        return self._words[1]

    @property
    def wordy(self) -> list[str]:
        """The keys that may hold such entries."""
        return [e for e in self._oldest_first() if e.endswith(WORDS) or e not in self._volumes]

    def words_in(self, key: str) -> dict[str, LogEntry]:
        known = self._words_in.get(key)
        if known is None or key not in self._volumes:
            lines = [*filter(is_words, self._lines(key, hold=key not in self._volumes))]
            if known is None or lines != [*known]:
                # These have passed their checksum, so no field need be checked.
                read = json.loads(f"[{','.join(lines)}]")
                known = {line: LogEntry(**each) for line, each in zip(lines, read, strict=True)}
                self._words_in[key] = known
        return known

    def latest(
        self, count: int, table: str | None = None, since: int = 0
    ) -> tuple[list[LogEntry], bool]:
        """At least `count` entries, back to the start of a session, and whether more remain.

        They may be only those of one `table`, `since` a step.
        """
        entries: list[LogEntry] = []
        for line in self._newest_first():
            if table is not None and not is_at(line, table):
                if step_of(line) < since:
                    break
                continue
            if line not in self._shown:
                self._shown[line] = next(iter(entries_of([line])), None)
            if (entry := self._shown[line]) is None:
                continue
            if len(entries) >= count and entry.session != entries[-1].session:
                return entries[::-1], True
            entries.append(entry)
        return entries[::-1], False

    def _oldest_first(self) -> list[str]:
        return [*sorted(self._volumes, key=self._volumes.__getitem__), *self._pages]

    def _newest_first(self) -> Iterator[str]:
        """Each page or volume is read only once it could hold the next line."""
        pages, volumes = [*self._pages], sorted(self._volumes, key=lambda v: self._volumes[v][::-1])
        waiting: list[str] = []
        seen: set[str] = set()
        in_pages = float("inf")
        while pages or volumes:
            in_volumes = self._volumes[volumes[-1]][1] if volumes else float("-inf")
            from_page = bool(pages) and in_pages >= in_volumes
            while waiting and step_of(waiting[-1]) > (in_pages if from_page else in_volumes):
                yield waiting.pop()
            own = self._lines((pages if from_page else volumes).pop(), hold=True)
            in_pages = step_of(own[0]) if from_page and own else in_pages
            waiting = sorted([each for each in own if each not in seen] + waiting, key=step_of)
            seen.update(own)
        yield from reversed(waiting)

    def unsaved(self) -> list[LogEntry]:
        """The entries on the pages that have yet to be written."""
        return entries_of([line for key in self._unsaved for line in self._held[key]])

    def open_last_page(self) -> None:
        """Do ahead of time the work that the first tap would otherwise wait for."""
        for key in self._pages[-1:]:
            self._lines(key, hold=True)

    def add(self, entries: Sequence[LogEntry]) -> None:
        for entry in entries:
            last = self._pages[-1] if self._pages else "log:0"
            if not self._pages or len(self._lines(last, hold=True)) >= PAGE or last in self._closed:
                self._pages.append(last := f"log:{int(last[4:]) + 1}")
                self._held[last] = []
            self._held[last].append(encode(entry))
            self._unsaved[last] = None

    def drop(self, step: int) -> None:
        """Forget the latest step's entries, because a later keystroke stands in for them."""
        while self._pages:
            last = self._pages[-1]
            page = self._lines(last, hold=True)
            if last in self._closed or not page or step_of(page[-1]) != step:
                return
            page.pop()
            self._unsaved[last] = None
            if not page:
                self._forget(last)

    def lacking(self, entries: Iterable[LogEntry]) -> list[str]:
        """The lines of some entries that are not in the log."""
        known = {without_table(e) for key in self._oldest_first() for e in self._lines(key)}
        return [line for line in map(encode, entries) if without_table(line) not in known]

    def merge(self, lines: Sequence[str]) -> int:
        """Add lines that are `lacking`. Returns how many of the oldest rolls found no room.

        Notes, and anything that a blocked store refuses, wait for `save`.
        """
        left_out = 0
        for key, own in volumes_of(lines).items():
            words = key.endswith(WORDS)
            written = not (words or left_out) and self.space.write(key, page_text(own, pack=True))
            if not (words or written) and (left_out or self.space.full):
                left_out += len(own)
                continue
            self._volumes[key] = step_of(own[0]), step_of(own[-1])
            if not written:
                self._held[key], self._unsaved[key] = own, None
        return left_out

    def save(self) -> bool:
        """Write what has changed, making room if need be. Returns whether all is stored."""
        for key in list(self._unsaved):
            text = page_text(self._held[key], pack=key in self._volumes)
            if not self.write_making_room(key, text):
                return False
            del self._unsaved[key]
            if key.endswith(WORDS):
                self.space.write(COPY + key, text)
        return True

    @property
    def untidy(self) -> bool:
        return len(self._pages) - len(self._closed) >= VOLUME // PAGE + _LEFT_OPEN

    def tidy(self) -> bool:
        """Pack the oldest pages, if there are enough for a volume. Returns whether it did."""
        keys: list[str] = []
        for key in self._pages[:-_LEFT_OPEN] if self.untidy else ():
            if len(keys) < VOLUME // PAGE and self._lines(key, hold=True) and self._settled(key):
                keys.append(key)
        volumes = volumes_of([line for key in keys for line in self._held[key]])
        texts = {key: page_text(own, pack=True) for key, own in volumes.items()}
        if not (keys and all(self.space.write(key, text) for key, text in texts.items())):
            for key in texts.keys() - self._volumes.keys():
                self._storage.remove(key)
            return False
        self._volumes |= {key: (step_of(own[0]), step_of(own[-1])) for key, own in volumes.items()}
        for key in keys:
            self._forget(key)
        for key in texts:
            if key.endswith(WORDS):
                self.space.write(COPY + key, texts[key])
        return True

    def mend(self) -> None:
        """Set each damaged page's text aside, so that `save` can rewrite it with its good lines."""
        for key in sorted(self.damaged):
            text = self._storage.get(key) or ""
            if self.write_making_room(kept_key(key, text), text):
                self._lines(key, hold=True)
                self._closed.discard(key)
                self._unsaved[key] = None
        self.damaged.clear()

    def unreadable(self) -> list[str]:
        """The keys of the pages that have been found to be damaged or newer."""
        return list(self._closed)

    def write_making_room(self, key: str, text: str) -> bool:
        """Store text. Caches make way for it, then spare copies, and then the oldest rolls."""
        if (written := self.space.write(key, text)) or not self.space.full:
            return written
        self._drop_caches()
        while not (written := self.space.write(key, text)) and self.tidy():
            pass
        if not written:
            written, cut = self.space.write_instead(key, text, self.expendable())
            for other in cut.keys() & {*self._oldest_first()}:
                lines = read_page(cut[other]).lines
                self.given_up += [line for line in lines if not is_words(line)]
                self._held.pop(other, None)
                if not any(map(is_words, lines)):
                    self._forget(other)
        return written

    def expendable(self) -> Iterator[tuple[str, str]]:
        """Each key that can make way, in turn, with the text that must remain of it."""
        spares = (COPY + key for key in self._volumes if key.endswith(WORDS))
        names = self._storage.names() if self._spares else ()
        for spare in (*(name for name in names if name.startswith(self._spares)), *spares):
            # Beside a record that is damaged or lost, it is no spare.
            if self._is_spare(spare):
                yield spare, ""
        for key in self._oldest_first()[: -1 if self._pages else None]:
            if not key.endswith(WORDS) and (lines := self._lines(key)) and self._settled(key):
                words = list(filter(is_words, lines))
                yield key, page_text(words) if words else ""

    def _is_spare(self, copy: str) -> bool:
        text = self._storage.get(copy.removeprefix(COPY))
        return text is not None and is_sound(text) and is_sound(self._storage.get(copy) or "")

    def _settled(self, key: str) -> bool:
        """Whether a page that has been read is stored whole, and is ours to change."""
        return key not in self._closed and key not in self._unsaved

    def _forget(self, key: str) -> None:
        self._storage.remove(key)
        self._pages = [each for each in self._pages if each != key]
        for known in (self._volumes, self._held, self._unsaved, self._words_in):
            known.pop(key, None)

    def _lines(self, key: str, *, hold: bool = False) -> list[str]:
        if key in self._held:
            return self._held[key]
        page = read_page(self._storage.get(key) or "")
        if page.newer or (page.damaged and key not in self._closed):
            self._closed.add(key)
            (self.newer if page.newer else self.damaged).add(key)
        if page.damaged and not (copy := read_page(self._storage.get(COPY + key) or "")).damaged:
            page = copy
        if hold:
            self._held[key] = list(page.lines)
        return self._held.get(key, list(page.lines))
