"""Finding, in any text, the entries of the documents in use and the book's monsters."""

import re
from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import Any

from tableside.content.adventures.contents import ITEM, MONSTER, PAGE, TABLE, Contents, Entry
from tableside.content.adventures.scribe import Crowd, scribe_of, stem, stems
from tableside.content.adventures.sections import Heading
from tableside.content.search import Vocabulary
from tableside.rules.character import Character
from tableside.rules.game import Game
from tableside.rules.notation import Notation
from tableside.rules.record import Record
from tableside.rules.spelling import folded, words

_WORD = re.compile(r"\d+|[^\W\d_]+(?:['’][^\W\d_]+)?")
_LONGEST = 8
_NUMBERS = [
    "one",
    "two",
    "three",
    "four",
    "five",
    "six",
    "seven",
    "eight",
    "nine",
    "ten",
    "eleven",
    "twelve",
]
_COUNTS = {word: str(n) for n, word in enumerate(_NUMBERS, 1)} | {"a": "1", "an": "1"}
_COUNTS |= {"pair of": "2", "couple of": "2", "trio of": "3", "dozen": "12", "twenty": "20"}
_COUNT = r"\d{0,2}d\d{1,3}(?: ?[-+] ?\d{1,2})?|\d{1,3}[-–]\d{1,3}|\d{1,3}"
_NO_ADJECTIVE = (
    "of|in|on|to|for|with|by|from|and|or|the|an?|ft|feet|foot|rounds?|turns?|hours?|days?"
    "|[cseg]p|hp|damage|chance|pair|couple|trio|dozen"
)
_BEFORE = re.compile(
    rf"(?<![\w.,+-])(?<!room )(?<!area )(?<!DC )({_COUNT}|{'|'.join(_COUNTS)})(?: ?[x×])?"
    rf"(?: (?!(?:{_NO_ADJECTIVE}) )[^\W\d][\w-]*,?){{0,2}} ?$",
    re.IGNORECASE,
)
_DEAD = re.compile(r"(?i)\b(?:dead|slain) $")
_REMAINS = re.compile(
    r"(?i)(?<=['’]s) \w|(?<=s)['’] \w| (?:corpse|carcass|track|dropping|skull)s?\b"
)
_PROPER = re.compile(r"(?<!s) (?!Warrior|Soldier|Guard)[A-Z][a-z]{2}")
_KIND = re.compile(r"(?i)(?<!s) (?!warriors|soldiers)([a-z]+s)\b")
_AFTER = re.compile(rf" ?(?:\([x×]?({_COUNT})\)|[x×] ?({_COUNT})\b)", re.IGNORECASE)


class Mention(Record):
    """The words from `start` to `end` name an `entry` or, with none, one of the book's monsters."""

    start: int
    end: int
    entry: Entry | None
    monster: Character | None = None


def _anchors(heading: Heading) -> set[str]:
    known = heading.anchor, heading.title, heading.key, heading.name, f"room {heading.key}"
    return heading.remembered("anchors", lambda: set(map(folded, known)))


def counted_as(monster: Character, count: str) -> Crowd | None:
    count = _COUNTS.get(count.lower(), count.lower().replace(" ", ""))
    if span := re.fullmatch(r"(\d+)[-–](\d+)", count):
        low, high = int(span[1]), int(span[2])
        count = f"d{high - low + 1}" + f"{low - 1:+}" * (low != 1)
        count = (
            f"{low}d{high // low}"
            if low > 1 and high // low in (4, 6, 8) and not high % low
            else count
        )
    if count.isdecimal():
        return Crowd(monster, int(count)) if int(count) else None
    return None if Notation().complaint(count) else Crowd(monster, dice=count)


class Names:
    """The `documents` come nearest first."""

    def __init__(self, documents: Sequence[Contents], game: Game) -> None:
        self.documents, self.game, self.scribe = documents, game, scribe_of(game)
        # For whatever else holds for as long as these names do.
        self.worked_out: dict[object, Any] = {}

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

    def crowds(self, text: str) -> Iterator[tuple[Mention, Crowd, str]]:
        """Each monster that is named, as many as it says, and any words that say how many."""
        last = 0
        for each in self.mentions(text):
            if each.monster is None or self._is_absent(text, each):
                continue
            before = _BEFORE.search(text, max(last, each.start - 60), each.start)
            after, last = _AFTER.match(text, each.end), each.end
            count = after[1] or after[2] if after else before[1] if before else ""
            crowd = counted_as(each.monster, count) if count else None
            start, end = (
                before.start() if before else each.start,
                after.end() if after else each.end,
            )
            yield each, crowd or Crowd(each.monster), text[start:end] * bool(crowd)

    def nearest(self, name: str) -> str:
        """The monster that a name may have been meant for, or ""."""
        typed = words(name)[:_LONGEST]
        for monster in reversed(self.monsters):
            own = Vocabulary(words(monster.name))
            close = (own.guesses(word)[0] or stem(word) in stems(monster.name) for word in typed)
            if typed and all(close):
                return monster.name
        return next(iter(self.scribe.nearest(name)), "")
