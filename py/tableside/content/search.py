"""Search as you type, forgiving of word forms, either spelling and one wrong letter.

It runs on every keystroke, so the work is done with sets and a sorted list of words.
"""

import re
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from operator import contains
from typing import Generic, TypeVar

from tableside.rules import spelling

Item = TypeVar("Item")

MOST_CHARACTERS = 80
MOST_WORDS = 8
# Fewer letters than this are inside too many names, and one slip away from too many words.
_FEWEST_LETTERS = 3

_LETTERS = "abcdefghijklmnopqrstuvwxyz"
_RESPELT = (("yz", "ys"), ("fenc", "fens"), ("grey", "gray"), ("mould", "mold"))
# These spare short words such as "hour" and "wizard", and suit a word that is half typed.
_OUR = re.compile(r"ou(?<=\w{3}ou)(?=r|\b)")
_IZE = re.compile(r"iz(?<=\w{4}iz)")

# For each word, the places of the items that have it.
_Places = dict[str, list[int]]
# The words that a typed word is a form of, and those together with all that it begins.
_Meanings = tuple[set[str], set[str]]


def _words(text: str) -> list[str]:
    """The words in one spelling, whether British or American."""
    text = " ".join(spelling.words(text))
    for old, new in _RESPELT:
        text = text.replace(old, new)
    return _IZE.sub("is", _OUR.sub("o", text)).split()


def _stem(word: str) -> str:
    """What the forms of a word share: "grappl" for grapple, grapples, grappled and grappling."""
    if len(word) > 3 and word[-1] == "s" and word[-2] != "s":
        word = word[:-1]
    if len(word) > 5 and word[-3:] == "ing":
        word = word[:-3]
    elif len(word) > 4 and word[-2:] == "ed":
        word = word[:-2]
    elif len(word) > 3 and word[-1] == "e":
        word = word[:-1]
    if len(word) > 3 and word[-1] == word[-2] and word[-1] in _LETTERS:
        return word[:-1]
    if word.endswith(("lv", "arv", "iev", "kniv", "oov", "stav")):
        return word[:-1] + "f"
    if word.endswith(("ter", "ber")):
        return word[:-2] + "r"
    return word[:-1] + "i" if word[-1] == "y" else word


class Vocabulary:
    """Every known word, and which of them a typed word may stand for."""

    def __init__(self, words: Iterable[str]) -> None:
        self._sorted = sorted(words)
        self._forms: dict[str, list[str]] = defaultdict(list)
        for word in self._sorted:
            self._forms[_stem(word)].append(word)

    def meanings(self, typed: str) -> _Meanings:
        # "grapplin" is on its way to being a form of "grapple".
        finished = (typed + end for end in ("g", "ng") if (typed + end).endswith("ing"))
        return self._matching([typed, *filter(self._begins, finished)])

    def guesses(self, typed: str) -> _Meanings:
        """What it may stand for if one letter is wrong. A number or a lone letter stays."""
        spellings = {typed}
        if len(typed) > 1 and typed.isalpha():
            spellings.update(self._repairs(typed))
            if len(stem := _stem(typed)) > _FEWEST_LETTERS and stem != typed:
                spellings.update(self._repairs(stem))
        return self._matching(spellings)

    def _matching(self, spellings: Iterable[str]) -> _Meanings:
        words = self._sorted
        whole: set[str] = set()
        begun: set[str] = set()
        for each in spellings:
            whole.update(self._forms.get(_stem(each), ()))
            begun.update(words[bisect_left(words, each) : bisect_left(words, each + "\U0010ffff")])
        return whole, whole | begun

    def _repairs(self, typed: str) -> Iterator[str]:
        """The beginnings of words that are one dropped, swapped, changed or added letter away."""
        for at in range(len(typed)):
            head, tail = typed[:at], typed[at + 1 :]
            tries = [head + tail, head + tail[:1] + typed[at] + tail[1:]]
            for start in (head + letter for letter in _LETTERS):
                if self._begins(start):
                    tries += (start + tail, start + typed[at:])
            yield from filter(self._begins, filter(None, tries))
            if not self._begins(typed[: at + 1]):
                return

    def _begins(self, start: str) -> bool:
        at = bisect_left(self._sorted, start)
        return at < len(self._sorted) and self._sorted[at].startswith(start)


class Index(Generic[Item]):
    """Built once from `(item, name, other names, body)` for each item."""

    def __init__(self, entries: Iterable[tuple[Item, str, Sequence[str], str]]) -> None:
        # An item's place is its rank among equal matches: the shorter name, then the first given.
        ordered = sorted(entries, key=lambda entry: len(entry[1]))
        self._items = [entry[0] for entry in ordered]
        self._names = [_words(entry[1]) for entry in ordered]
        self._aliases = [[_words(alias) for alias in entry[2]] for entry in ordered]
        self._spaced = [" ".join(name) for name in self._names]
        self._joined = ["".join(name) for name in self._names]
        self._in_names = _places(self._names)
        self._in_aliases = _places([w for alias in each for w in alias] for each in self._aliases)
        self._in_bodies = _places(_words(entry[3]) for entry in ordered)
        self._vocabulary = Vocabulary({*self._in_names, *self._in_aliases, *self._in_bodies})

    def find(self, query: str) -> list[Item]:
        """The items that match every word, best first. A query without a word finds nothing.

        Whatever follows the first `MOST_CHARACTERS` or `MOST_WORDS` is not read.
        """
        typed = _words(query.lstrip()[:MOST_CHARACTERS])[:MOST_WORDS]
        if not typed:
            return []
        meanings = [self._vocabulary.meanings(word) for word in typed]
        ranks = self._ranks(typed, meanings)
        *by_name, by_body = ranks
        # Even a known word may be a slip, if it names nothing: "seep" for "sleep".
        named = any(by_name) and all(begun for _, begun in meanings)
        if not named and len("".join(typed)) >= _FEWEST_LETTERS:
            ranks = self._ranks(typed, self._guesses(typed, meanings))
            if by_body:
                _, whole_names, *_ = ranks
                ranks = [whole_names, by_body]
        places = dict.fromkeys([place for rank in ranks for place in rank])
        return [self._items[place] for place in places]

    def _guesses(self, typed: list[str], meanings: list[_Meanings]) -> list[_Meanings]:
        """Doubt the words that are unknown or, if there are none, every word."""
        all_known = all(begun for _, begun in meanings)
        return [
            self._vocabulary.guesses(word) if all_known or not known[1] else known
            for word, known in zip(typed, meanings, strict=True)
        ]

    def _ranks(self, typed: list[str], meanings: list[_Meanings]) -> list[list[int]]:
        """The places that match, in each way from the best down. Some are in more than one."""
        whole, begun = [each[0] for each in meanings], [each[1] for each in meanings]

        def is_all_of(words: list[str]) -> bool:
            return len(words) == len(typed) and all(map(contains, whole, words))

        def is_start_of(words: list[str]) -> bool:
            return len(words) >= len(typed) and all(map(contains, begun, words))

        named, aliased, mentioned = self._having(begun)
        spaced, joined = " ".join(typed), "".join(typed)
        inside: list[int] = []
        if len(joined) >= _FEWEST_LETTERS:
            inside = [place for place, name in enumerate(self._joined) if joined in name]
        ranks: tuple[Iterable[int], ...] = (
            (place for place in (*named, *inside) if self._joined[place] == joined),
            (place for place in named if is_all_of(self._names[place])),
            (place for place in named if is_start_of(self._names[place])),
            named,
            # Spaced differently, as "fire bal" or "handax".
            (place for place in inside if self._joined[place].startswith(joined)),
            (place for place in aliased if any(map(is_all_of, self._aliases[place]))),
            (place for place in inside if spaced in self._spaced[place]),
            aliased,
            mentioned,
        )
        return [sorted(rank) for rank in ranks]

    def _having(self, wanted: list[set[str]]) -> Iterator[set[int]]:
        """The items with one of each set of words: in the name, then with aliases, then body."""
        found: list[set[int]] = [set() for _ in wanted]
        for field in (self._in_names, self._in_aliases, self._in_bodies):
            for places, words in zip(found, wanted, strict=True):
                places.update(*filter(None, map(field.get, words)))
            yield set.intersection(*found)


def _places(texts: Iterable[list[str]]) -> _Places:
    places: _Places = defaultdict(list)
    for place, words in enumerate(texts):
        for word in set(words):
            places[word].append(place)
    return places
