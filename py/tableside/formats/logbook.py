"""The log in storage: numbered pages of JSON lines, of which a tap rewrites only the last."""

import json
import re
from bisect import bisect_left
from collections.abc import Iterable, Sequence
from contextlib import suppress
from itertools import chain

from tableside.formats.codec import VERSION, FormatError, as_integer, decode, encode
from tableside.formats.storage import Storage, StorageError, kept_key
from tableside.play.log import Entry

MOST_ENTRIES = 5_000
PAGE = 25
# The last page may hold a single entry.
_MOST_PAGES = MOST_ENTRIES // PAGE + 1
_HEADER = f'{{"v":{VERSION}}}'
_PROBE = "probe"
_KEY = re.compile(r"log:([1-9][0-9]{0,14})")


class Logbook:
    """Pages are read when asked for. A page that is damaged or newer is not written over.

    `damaged` holds the numbers of the pages that the player has yet to be told about, and `newer`
    the keys of a later version's pages. `given_up` holds the entries that made way in a full
    store, for a backup to save.
    """

    def __init__(self, storage: Storage, names: Iterable[str]) -> None:
        self._storage = storage
        self._numbers = sorted(int(key[1]) for key in map(_KEY.fullmatch, names) if key)
        self._read: dict[int, list[Entry]] = {}
        self._unsaved: set[int] = set()
        self._closed: set[int] = set()
        self._full = False
        self.given_up: list[Entry] = []
        self.damaged: set[int] = set()
        self.newer: set[str] = set()

    def everything(self) -> list[Entry]:
        return [entry for number in self._numbers for entry in self._page(number)]

    def latest(self, count: int) -> tuple[list[Entry], bool]:
        """At least `count` entries, back to the start of a session, and whether more remain."""
        entries: list[Entry] = []
        session = None
        for number in reversed(self._numbers):
            for entry in reversed(self._page(number)):
                if len(entries) >= count and entry.session != session:
                    return entries[::-1], True
                entries.append(entry)
                session = entry.session
        return entries[::-1], False

    def unsaved(self) -> list[Entry]:
        """The entries on the pages that have yet to be written."""
        return [entry for number in sorted(self._unsaved) for entry in self._read[number]]

    def holds(self, entry: Entry) -> bool:
        return any(entry in self._page(number) for number in reversed(self._numbers))

    def open_last_page(self) -> None:
        """Do ahead of time the work that the first tap would otherwise wait for."""
        for entry in self._page(self._numbers[-1]) if self._numbers else ():
            encode(entry)

    def add(self, entries: Sequence[Entry]) -> None:
        for entry in entries:
            last = self._numbers[-1] if self._numbers else 0
            if not self._numbers or len(self._page(last)) >= PAGE or last in self._closed:
                if last not in self._unsaved:
                    self._read.pop(last, None)
                last += 1
                self._numbers.append(last)
                self._read[last] = []
            self._read[last].append(entry)
            self._unsaved.add(last)

    def drop(self, step: int) -> None:
        """Forget the latest step's entries, because a later keystroke stands in for them."""
        while self._numbers:
            last = self._numbers[-1]
            page = self._page(last)
            if last in self._closed or not page or page[-1].step != step:
                return
            page.pop()
            self._unsaved.add(last)
            if not page:
                self._forget(last)

    def merge(self, entries: Sequence[Entry]) -> None:
        """Add a backup's entries among ours in order of time, without repeating any.

        Ours only move to later pages, and `save` writes the last page first. So stopping part of
        the way may repeat some entries, but loses none. The oldest new entries are left out if the
        store has no room for them.
        """
        known = {encode(entry) for entry in self.everything()}
        new = [entry for entry in entries if encode(entry) not in known]
        new = self._that_fit(sorted(new, key=lambda entry: entry.step)[-MOST_ENTRIES:])
        if not new:
            return
        ours = [number for number in self._numbers if number not in self._closed]
        merged = [entry for number in ours for entry in self._page(number)]
        merged += new
        merged.sort(key=lambda entry: entry.step)
        first = max(self._numbers, default=0) + 1
        numbers = chain(ours, range(first, first + len(merged)))
        pages = {next(numbers): merged[at : at + PAGE] for at in range(0, len(merged), PAGE)}
        pages = {number: [] for number in ours} | pages
        self._unsaved.update(n for n in pages if pages[n] != self._read.get(n))
        self._read |= pages
        self._numbers = sorted({*self._numbers, *pages})

    def _that_fit(self, entries: list[Entry]) -> list[Entry]:
        """As many of the last entries as there is room for, which only a write can tell."""

        def fit(start: int) -> bool:
            # The spaces stand for the pages' keys and headers.
            text = "\n ".join(map(encode, entries[start:])) + " " * 100
            written = self._write(_PROBE, text)
            self._storage.remove(_PROBE)
            # A store that is blocked may open again, so the entries wait in memory.
            return written or not self._full

        if not entries or fit(0):
            return entries
        return entries[bisect_left(range(len(entries)), True, key=fit) :]

    def save(self) -> bool:
        """Write what has changed, making room if need be. Returns whether the latest is stored."""
        waiting = sorted(self._unsaved, reverse=True)
        for place, number in enumerate(waiting):
            if number not in self._unsaved:
                continue
            text = "\n".join((_HEADER, *map(encode, self._read[number])))
            if self.write_making_room(f"log:{number}", text, before=number):
                self._unsaved.discard(number)
            elif place == 0 or not self._full:
                return False
            else:
                # The later pages took the last of the room, so the log now starts with them.
                for older in sorted(self._unsaved):
                    self._give_up(older, "")
        for number in self._numbers[:-_MOST_PAGES] if waiting else ():
            if self._own_text(number) is not None:
                self._forget(number)
        return True

    def mend(self) -> None:
        """Set each damaged page's text aside, so that `save` can rewrite it with its good lines."""
        for number in sorted(self.damaged):
            key = f"log:{number}"
            text = self._storage.get(key) or ""
            if self.write_making_room(kept_key(key, text), text, before=number):
                self._page(number)
                self._closed.discard(number)
                self._unsaved.add(number)
        self.damaged.clear()

    def unreadable(self) -> list[str]:
        """The keys of the pages that have been found to be damaged or newer."""
        return [f"log:{number}" for number in self._closed]

    def write_making_room(self, key: str, text: str, before: int | None = None) -> bool:
        """Store text, giving up the oldest pages for it. If that doesn't help, they are kept."""
        given: dict[int, str] = {}
        spare = (n for n in self._numbers if before is None or n < before)
        while not self._write(key, text):
            # Once more has been freed than is needed, the trouble is not a lack of room.
            enough = sum(map(len, given.values())) > 2 * len(text) + 200
            number = None if enough else next(spare, None)
            old = None if number is None else self._own_text(number)
            # A full store still takes the text that it already holds. A blocked one does not.
            if number is None or (old and not self._write(f"log:{number}", old)):
                self._put_back(given)
                return False
            if old:
                given[number] = old
                self._storage.remove(f"log:{number}")
        for number, old in given.items():
            self._give_up(number, old)
        return True

    def _put_back(self, given: dict[int, str]) -> None:
        for number, text in given.items():
            if not self._write(f"log:{number}", text):
                if number not in self._read:
                    self._read[number] = self._parsed(number, text)
                self._unsaved.add(number)

    def _write(self, key: str, text: str) -> bool:
        try:
            self._storage.set(key, text)
        except StorageError as refusal:
            self._full = refusal.full
            return False
        return True

    def _give_up(self, number: int, text: str) -> None:
        entries = self._read[number] if number in self._read else self._parsed(number, text)
        self.given_up = (self.given_up + entries)[-MOST_ENTRIES:]
        self._forget(number)

    def _forget(self, number: int) -> None:
        self._storage.remove(f"log:{number}")
        self._numbers.remove(number)
        self._read.pop(number, None)
        for marked in (self._unsaved, self._closed, self.damaged):
            marked.discard(number)

    def _own_text(self, number: int) -> str | None:
        """A page as stored, or None if it is a newer version's and so not ours to give up."""
        text = self._storage.get(f"log:{number}") or ""
        return None if _version(text) > VERSION else text

    def _page(self, number: int) -> list[Entry]:
        if number not in self._read:
            self._read[number] = self._parsed(number, self._storage.get(f"log:{number}") or "")
        return self._read[number]

    def _parsed(self, number: int, text: str) -> list[Entry]:
        header, *lines = text.split("\n")
        version, entries = _version(header), []
        if version > VERSION:
            self._closed.add(number)
            self.newer.add(f"log:{number}")
            return []
        for line in lines:
            with suppress(FormatError, ValueError, RecursionError):
                entries.append(decode(Entry, json.loads(line), version or VERSION))
        if header != f'{{"v":{version or VERSION}}}' or len(entries) < len(lines):
            self._closed.add(number)
            self.damaged.add(number)
        return entries


def _version(page: str) -> int:
    """The format version in a page's first line, or 0 if that line is damaged."""
    try:
        return max(0, as_integer(json.loads(page.partition("\n")[0])["v"]) or 0)
    except (ValueError, TypeError, KeyError, RecursionError):
        return 0
