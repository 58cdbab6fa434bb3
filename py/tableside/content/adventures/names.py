"""Finding, in any text, the entries of the documents in use and the book's monsters."""

import re
from collections.abc import Callable, Hashable, Iterator, Sequence
from functools import cached_property
from typing import Any

from tableside.content.adventures.contents import ITEM, MONSTER, PAGE, TABLE, Contents, Entry
from tableside.content.adventures.counts import count_around, counted_as, is_plural
from tableside.content.adventures.scribe import Crowd, scribe_of, stem, stems
from tableside.content.adventures.sections import Heading
from tableside.content.search import Vocabulary
from tableside.rules.character import Character
from tableside.rules.game import Game
from tableside.rules.record import Record, Result
from tableside.rules.spelling import folded, words

_WORD = re.compile(r"\d+|[^\W\d_]+(?:['’][^\W\d_]+)?")
_LONGEST = 8
_DEAD = re.compile(r"(?i)\b(?:dead|slain) $")
_REMAINS = re.compile(
    r"(?i)(?<=['’]s) \w|(?<=s)['’] \w| (?:corpse|carcass|track|dropping|skull)s?\b"
)
_PROPER = re.compile(r"(?<!s) (?!Warrior|Soldier|Guard)[A-Z][a-z]{2}")
_RANKS = re.compile(r"(?i)(?<!s) (?:warrior|soldier|guard|scout|archer|raider)s\b")
_KIND = re.compile(r"(?i)(?<!s) (?!warriors|soldiers)([a-z]+s)\b")


class Mention(Record):
    """The words from `start` to `end` name an `entry` or, with none, one of the book's monsters."""

    start: int
    end: int
    entry: Entry | None
    monster: Character | None = None


class Gathering(Record):
    """A `crowd` that is named `at` a place, and any words, from `start`, that `said` how many.

    If they do not, it may still be `plural`. They may make it another `kind`, as "fungus goblins".
    """

    at: Mention
    crowd: Crowd
    plural: bool
    start: int
    said: str = ""
    kind: str = ""


def _anchors(heading: Heading) -> set[str]:
    known = heading.anchor, heading.title, heading.key, heading.name, f"room {heading.key}"
    return heading.remembered("anchors", lambda: set(map(folded, known)))


class Names:
    """The `documents` come nearest first."""

    def __init__(self, documents: Sequence[Contents], game: Game) -> None:
        self.documents, self.game, self.scribe = documents, game, scribe_of(game)
        self._known: dict[Hashable, Any] = {}

    def remembered(self, key: Hashable, work: Callable[[], Result]) -> Result:
        """Work out once what holds for as long as these names do."""
        if key not in self._known:
            self._known[key] = work()
        result: Result = self._known[key]
        return result

    @cached_property
    def entries(self) -> list[Entry]:
        return [e for each in self.documents for e in each.of_kind(MONSTER, ITEM, TABLE, PAGE)]

    @cached_property
    def _by_name(self) -> dict[tuple[str, ...], Entry]:
        # A page gives way to anything else of its name.
        ranked = sorted(self.entries, key=lambda each: each.kind == PAGE)
        return {stems(each.name): each for each in reversed(ranked) if each.name}

    @cached_property
    def _starts(self) -> set[str]:
        return {name[0] for name in self._by_name if name}

    @cached_property
    def monsters(self) -> list[Character]:
        """The nearest comes last."""
        return [each.value for each in reversed(self.entries) if isinstance(each.value, Character)]

    @cached_property
    def signature(self) -> str:
        """Whatever was found by these names holds while this is the same."""
        return "\n".join(each.name for each in self.monsters)

    def named(self, name: str, kind: str = "") -> Entry | None:
        wanted = stems(name)
        fitting = (e for e in self.entries if e.kind == kind and stems(e.name) == wanted)
        return next(fitting, None) if kind else self._by_name.get(wanted)

    def linked(self, anchor: str) -> Entry | None:
        """What a link within a document leads to."""
        wanted = folded(anchor)
        for entry in (e for each in self.documents if wanted for e in each.entries.values()):
            if wanted in _anchors(entry.place.section.heading) or wanted == folded(entry.name):
                return entry
        return self.named(anchor)

    def mentions(self, text: str) -> Iterator[Mention]:
        """The longest name at each place."""
        found = list(_WORD.finditer(text))
        spelt = [e[0].lower() if e[0].isascii() and e[0].isalnum() else folded(e[0]) for e in found]
        at = 0
        while at < len(found):
            size = 1
            if stem(spelt[at]) in self._starts or self.scribe.knows(spelt[at]):
                for size in range(min(_LONGEST, len(found) - at), 0, -1):
                    span = found[at].start(), found[at + size - 1].end()
                    if mention := self._mention(text, span, spelt[at : at + size]):
                        yield mention
                        break
            at += size

    def _mention(self, text: str, span: tuple[int, int], spelt: list[str]) -> Mention | None:
        phrase, entry = text[span[0] : span[1]], self._by_name.get(tuple(map(stem, spelt)))
        unbroken = not re.search(r"[.,;:!?()\n]", phrase)
        if entry and (unbroken or phrase.lower() in entry.name.lower()):
            return Mention(
                *span, entry, entry.value if isinstance(entry.value, Character) else None
            )
        known = unbroken and all(map(self.scribe.knows, spelt))
        monster = self.scribe.in_book(phrase) if known else None
        return Mention(*span, None, monster) if monster else None

    def _is_absent(self, text: str, at: Mention) -> bool:
        """As in "a dead ogre", "an ogre's club", "shadow rats" and "Skeleton Jelly"."""
        kind = _KIND.match(text, at.end)
        return bool(
            _DEAD.search(text, max(0, at.start - 6), at.start)
            or _REMAINS.match(text, at.end)
            or (_PROPER.match(text, at.end) and text[at.start].isupper() and not at.entry)
            or (kind and self.scribe.knows(kind[1].lower()))
        )

    def crowds(self, text: str) -> Iterator[Gathering]:
        """Each monster that is named, and as many as it says."""
        last = 0
        for at in self.mentions(text):
            if at.entry and at.entry.kind in (PAGE, TABLE):
                # A page about orcs does not take the book's orcs out of a fight.
                at = Mention(at.start, at.end, None, self.scribe.in_book(text[at.start : at.end]))
            if at.monster is None or self._is_absent(text, at):
                continue
            plural = is_plural(text[at.start : at.end], at.monster)
            plural = plural or bool(_RANKS.match(text, at.end))
            said = count_around(text, last, at.start, at.end, plural=plural)
            last = said.end if said else at.end
            if said and (crowd := counted_as(at.monster, said.count)):
                yield Gathering(at, crowd, plural, said.start, text[said.start : last], said.kind)
            else:
                yield Gathering(at, Crowd(at.monster), plural, at.start)

    def nearest(self, name: str) -> str:
        """The monster that a name may have been meant for, or ""."""
        typed = words(name)[:_LONGEST]
        for monster in reversed(self.monsters):
            own = Vocabulary(words(monster.name))
            close = (own.guesses(word)[0] or stem(word) in stems(monster.name) for word in typed)
            if typed and all(close):
                return monster.name
        return next(iter(self.scribe.nearest(name)), "")
