"""The app's state in storage, one key for each part, with a spare copy of each.

Loading writes nothing. A record that cannot be read is replaced by its copy in memory, and its text
is moved to a `kept:` key before that key is next written. A newer version's record is left alone.
"""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, TypeVar

from tableside.formats.codec import (
    FormatError,
    NewerVersion,
    encode,
    readable,
)
from tableside.formats.envelopes import enveloped, opened
from tableside.formats.log_pages import page_text
from tableside.formats.logbook import Logbook, volumes_of
from tableside.formats.mirror import Mirror
from tableside.formats.parts import (
    KINDS,
    history_text,
    read_history,
    read_parts,
    step_text,
)
from tableside.formats.picture import PICTURE_KEYS, Picture
from tableside.formats.storage import COPY, KEPT, PREFIX, Storage, kept_key
from tableside.play.engine import Rehearsal, Step, Undone
from tableside.play.exploring.prep import MOST_ADVENTURES, MOST_PAGES, Prep
from tableside.play.party.seating import MOST_SEATS, Seat, Table
from tableside.play.roster import Roster
from tableside.play.state import PARTS, ROSTERS, State
from tableside.rules.character import Character
from tableside.rules.record import Record

UNDO = "undo"
# What has a file of its own. Its spare copy takes no room from anything else.
_FILED = "adventure:"
_MAKING_ROOM = ("character:", "adventure:", "page:")
# How much of the undo history outlives a reload.
MOST_SAVED_STEPS = 10
MOST_SAVED_STEP_TEXT = 30_000
# Room for the lines that an import writes in the log.
_SLACK = 1_000

Read = TypeVar("Read")


def _may_store(key: str, part: Record) -> bool:
    """A good record is never replaced by one that would not load.

    The open roll changes with every tap and is no great loss, so it is spared the check.
    """
    return key == "play" or readable(part)


class Saves:
    """`troubles` says, for each key, what the player should be told about it.

    Characters and the log are read when first needed, so `troubles` and `newer` can grow later.
    """

    def __init__(self, storage: Storage) -> None:
        self.picture = Picture(storage)
        names = storage.names()
        self._storage = self.mirror = storage = Mirror(storage)
        self.log = Logbook(storage, names, self._drop_caches, COPY + _FILED)
        self.troubles: dict[str, str] = {}
        self.newer = self.log.newer
        self._damaged: dict[str, str] = {}
        self._loaded: dict[str, Record | None] = {}
        self._unsaved: dict[str, None] = {}
        # Parts that a migration made from one key. Until all are written, that key holds them.
        self._split: dict[str, None] = {}
        self._uncopied: dict[str, str] = {}
        self._undo_is_stale = False
        keys = sorted({name.removeprefix(COPY) for name in names})
        parts: dict[str, Any] = {name: p for key, name in PARTS.items() if (p := self._load(key))}
        for kind, name in ROSTERS.items():
            own = (key.partition(":") for key in dict.fromkeys((*self._loaded, *keys)))
            ids = tuple(id for start, _, id in own if start == kind)
            parts[name] = Roster(ids, partial(self._kept, kind))
        self.state = State(**parts)
        if "prep" not in parts and (prep := self._unlisted()) != Prep():
            self.state = self.state.replace(prep=prep)
        self.state = self.state.replace(table=self._seated(self.state.table, keys))
        history = partial(read_history, after=self.state.counters.step)
        steps, undone = self._parse(UNDO, storage.get(UNDO), history) or ((), ())
        self.steps: Sequence[Step] = steps
        self.undone: Sequence[Undone] = undone
        if UNDO in self._damaged:
            self.troubles[UNDO] = "The undo history was damaged, so earlier steps can't be undone."

    def _unlisted(self) -> Prep:
        """In place of a list that is lost: the adventures and pages that no other table has."""
        state = self.state
        adventures, pages = state.adventures.ids(), state.pages.ids()
        others = state.campaigns if adventures or pages else ()
        taken = {id for each in others for id in (*each.prep.adventures, *each.prep.pages)}
        return Prep(
            tuple(id for id in adventures if id not in taken)[:MOST_ADVENTURES],
            pages=tuple(id for id in pages if id not in taken)[:MOST_PAGES],
        )

    def _seated(self, table: Table, keys: list[str]) -> Table:
        """The table with its guests. One whom no table lists, after a broken write, joins it."""
        stored = (key for key in (*self._loaded, *keys) if key.startswith("seat:"))
        loaded = () if "table" in self.newer else map(self._load, stored)
        guests = {seat.id: seat for seat in loaded if isinstance(seat, Seat)}
        listed = {seat.id for seat in table.seats}
        if guests.keys() - listed:
            others = (each for each in self.state.campaigns if each.id != table.id)
            listed |= {seat.id for each in others for seat in each.table.seats}
        if strays := tuple(seat for seat in guests.values() if seat.id not in listed):
            table = table.replace(seats=(*table.seats, *strays)[:MOST_SEATS])
        return table.seating(guests)

    def _kept(self, kind: str, id: str) -> Record | None:
        return self._load(f"{kind}:{id}")

    def _load(self, key: str) -> Record | None:
        if key in self._loaded:
            return self._loaded[key]
        text, spare = self._storage.get(key), self._storage.get(COPY + key)

        parts = self._parse(key, text, partial(read_parts, key))
        spares = (
            parts if spare == text else self._parse(COPY + key, spare, partial(read_parts, key))
        )
        part, copy = (each[key] if each else None for each in (parts, spares))
        if key not in self.newer and len(found := parts or spares or {}) > 1:
            self._loaded |= found
            self._split |= dict.fromkeys(found)
        what = KINDS[key.partition(":")[0]][1]
        if key in self.newer:
            part = None
        elif part is None and copy:
            part, what = copy, f"{copy.title}’s sheet" if isinstance(copy, Character) else what
            self.troubles[key] = f"{what} was damaged, and is restored from its last good copy."
        elif key in self._damaged:
            self.troubles[key] = f"{what} is damaged, and has no good copy."
        elif COPY + key in self._damaged:
            self.troubles[key] = f"{what} is fine, but its spare copy was damaged."
        self._loaded[key] = part
        return part

    def _parse(self, key: str, text: str | None, read: Callable[[Any, int], Read]) -> Read | None:
        if text is None:
            return None
        try:
            return read(*opened(text))
        except NewerVersion:
            self.newer.add(key)
        except (FormatError, ValueError, TypeError, KeyError, AttributeError, RecursionError):
            self._damaged[key] = text
        return None

    @property
    def unsaved(self) -> list[str]:
        """The keys of the parts whose changes are in memory only."""
        return list(self._unsaved)

    def why_unsaved(self) -> str:
        """What stopped the last save, as the end of a sentence."""
        if any(key in self.newer for key in self._unsaved):
            return "a newer version made this data"
        parts = ((key, self.state.part(key)) for key in self._unsaved)
        if any(part and not _may_store(key, part) for key, part in parts):
            return "one of them would not load again. Undo it to go on saving"
        refusal = self.mirror.refusal
        return "storage is full" if refusal and refusal.full else "this browser blocks storage"

    def overtaken(self) -> bool:
        """Whether another tab has acted since this one read or wrote."""
        return self.mirror.rewritten("marks")

    def cleared(self, *, thoroughly: bool) -> bool:
        """Whether something has emptied the store or, if we look `thoroughly`, taken any part."""
        if thoroughly:
            return any(key.partition(":")[0] in (*KINDS, "log") for key in self.mirror.losses())
        return self.mirror.lost("marks")

    def remember_everything(self) -> None:
        """Read every key, so that it outlives a store that is cleared."""
        for name in self._storage.names():
            if name not in PICTURE_KEYS and not name.startswith(COPY):
                self._storage.get(name)

    def prepare(self, ahead: Rehearsal) -> None:
        """Do the checking and encoding that saving an action will need, and write nothing."""
        for key in ahead.state.differences(self.state):
            if (part := ahead.state.part(key)) and _may_store(key, part):
                encode(part)
        for entry in ahead.change.entries:
            encode(entry)
        for step in (*ahead.steps[-1:], *(each.step for each in ahead.undone[-1:])):
            step_text(step)

    def has_room(self, state: State, notes: Sequence[str] = ()) -> bool:
        """Whether a state, and some more lines of notes, would fit once all else had made way."""
        texts = {key: page_text(own, pack=True) for key, own in volumes_of(notes).items()}
        for key in state.differences(self.state):
            texts[key] = enveloped(encode(part)) if (part := state.part(key)) else ""
        if not self.log.space.lacks(self._growth(texts) + _SLACK):
            return True
        texts |= dict.fromkeys((UNDO, *PICTURE_KEYS), "") | dict(self.log.expendable())
        return not self.log.space.lacks(self._growth(texts) + _SLACK)

    def _growth(self, texts: dict[str, str]) -> int:
        def size(key: str, text: str | None) -> int:
            return len(PREFIX + key) + len(text) if text else 0

        return sum(size(k, text) - size(k, self._storage.get(k)) for k, text in texts.items())

    def save(self, state: State, steps: Sequence[Step], undone: Sequence[Undone] = ()) -> bool:
        """Store what has changed, and anything that failed before. Returns whether all is safe."""
        self._unsaved |= dict.fromkeys(state.differences(self.state))
        if not self._split.keys().isdisjoint(self._unsaved):
            self._unsaved, self._split = self._unsaved | self._split, {}
        self._undo_is_stale |= steps is not self.steps
        self.state, self.steps, self.undone = state, steps, undone
        # What is removed goes last, as it may live on in what is written: a draft as a character.
        # But deleting a character or an adventure is how room is made, so that never waits.
        stored = self._write_parts()
        if self._remove_parts(only=("",) if stored else _MAKING_ROOM) and not stored:
            stored = self._write_parts()
            self._remove_parts(only=("",) if stored else _MAKING_ROOM)
        if stored:
            self._uncopied = {
                key: text
                for key, text in self._uncopied.items()
                if not self._write(COPY + key, text, essential=not key.startswith(_FILED))
                and not key.startswith(_FILED)
            }
        logged = stored and self.log.save()
        if self._unsaved:
            self._drop_undo()
        elif self._undo_is_stale:
            self._undo_is_stale = False
            if not self._write(UNDO, self._undo_text(), essential=False):
                self._drop_undo()
        return logged and not self._unsaved

    def _write_parts(self) -> bool:
        """Returns whether the store took all that it was offered."""
        refused = False
        for key in sorted(
            self._unsaved, key=lambda key: [*PARTS].index(key) if key in PARTS else -1
        ):
            if refused and key in PARTS:
                break  # It may refer to what was refused, so it waits.
            part = self.state.part(key)
            if part is None or key in self.newer or not _may_store(key, part):
                continue
            text = enveloped(encode(part))
            if self._write(key, text, essential=True):
                del self._unsaved[key]
                self._uncopied |= {} if COPY + key in self.newer else {key: text}
            else:
                refused = True
        return not refused

    def _remove_parts(self, only: tuple[str, ...]) -> bool:
        """Remove the parts that are gone, among keys that start so. Returns whether any were."""
        waiting = len(self._unsaved)
        for key in [k for k in self._unsaved if k.startswith(only) and not self.state.part(k)]:
            self._uncopied.pop(key, None)
            # The copy goes first: alone, it would bring the part back.
            if key in self.newer or (self._discard(COPY + key) and self._discard(key)):
                del self._unsaved[key]
        return len(self._unsaved) < waiting

    def _undo_text(self) -> str:
        steps, undone = self.steps[-MOST_SAVED_STEPS:], self.undone[-MOST_SAVED_STEPS:]
        return history_text(steps, undone, self.state.counters.step, MOST_SAVED_STEP_TEXT)

    def _drop_undo(self) -> None:
        """Damaged text stays where it is: it is never loaded, and moving it would free nothing."""
        if UNDO not in self._damaged:
            self._discard(UNDO)
        self._undo_is_stale = True

    def _keep_damaged(self, key: str) -> bool:
        if key in self._damaged:
            text = self._damaged[key]
            if not self._write(kept_key(key, text), text, essential=key != UNDO):
                return False
            del self._damaged[key]
        return True

    def _write(self, key: str, text: str, *, essential: bool) -> bool:
        if key in self.newer or not self._keep_damaged(key):
            return False
        return (self.log.write_making_room if essential else self.log.space.write)(key, text)

    def _drop_caches(self) -> None:
        self.picture.drop()
        self._drop_undo()

    def _discard(self, key: str) -> bool:
        if key in self.newer or not self._keep_damaged(key):
            return key in self.newer
        self._storage.remove(key)
        return True

    def mend(self) -> None:
        """Set damaged text aside and rewrite those parts, so that the player is told only once."""
        self._unsaved |= {key: None for key in self.troubles if key != UNDO}
        self._undo_is_stale |= UNDO in self.troubles
        self.troubles.clear()
        self.log.mend()

    def unreadable(self) -> dict[str, str]:
        """The raw text of every record that is damaged, was set aside, or is a newer version's."""
        for name in ROSTERS.values():
            list(getattr(self.state, name))
        self.log.read_through()
        kept = [name for name in self._storage.names() if name.startswith(KEPT)]
        keys = sorted({*kept, *self.log.unreadable(), *self._damaged, *self.newer})
        return {key: self._storage.get(key) or "" for key in keys}
