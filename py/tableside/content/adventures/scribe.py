"""What a game adds to the reading and writing of adventures. It subclasses `Scribe`."""

import re
from collections.abc import Sequence
from functools import cache, lru_cache
from typing import Any

from tableside.loading import load
from tableside.rules.character import Character
from tableside.rules.game import Game
from tableside.rules.goods import Gear
from tableside.rules.record import Record
from tableside.rules.spelling import words

Own = Sequence[Character]
_ENDINGS = (("ies?$", "y"), ("(?:ves|fe)$", "f"), ("men$", "man"), ("(?<=..)[es]+$", ""))


class Crowd(Record):
    """`count` of a monster or, with `dice`, as many as those give. `each` may tell them apart."""

    monster: Character
    count: int = 1
    dice: str = ""
    each: tuple[Character, ...] = ()
    doubts: tuple[str, ...] = ()

    @property
    def number(self) -> str:
        return self.dice or str(self.count)

    def foes(self, count: int) -> list[Character]:
        return [*self.each] if len(self.each) == count else [self.monster] * count


class Statted(Record):
    """A stat block on the lines from `start` to the one before `end`."""

    start: int
    end: int
    crowd: Crowd


@lru_cache(maxsize=8_192)
def stem(word: str) -> str:
    """The same for a word in lower case and for its plural."""
    for ending, usual in _ENDINGS:
        word = re.sub(ending, usual, word)
    return word


@lru_cache(maxsize=8_192)
def stems(name: str) -> tuple[str, ...]:
    found = words(name)
    return tuple(map(stem, found[found[:1] == ["the"] and len(found) > 1 :]))


class Scribe:
    # What follows the heading of a new monster and a new item.
    monster_template = item_template = ""

    def blocks(self, text: str, title: str, source: str) -> list[Statted]:
        """The stat blocks in the visible text of a section. Its `source` may hold exact fields."""
        return []

    def crowds(self, text: str, own: Own) -> list[Crowd]:
        """The foes in a text that holds nothing else, or none if it is not plain."""
        return []

    def knows(self, word: str) -> bool:
        """Whether a word in lower case is in the name of one of the book's monsters."""
        return False

    def in_book(self, name: str) -> Character | None:
        return None

    def nearest(self, name: str) -> list[str]:
        """The book's monsters that a name may have been meant for."""
        return []

    def gear(
        self, name: str, text: str, source: str, *, sure: bool
    ) -> tuple[Gear, list[str]] | None:
        """The item that a section describes, and any doubts. Unless `sure`, it may be no item."""
        return None

    def written(self, foe: Character) -> str:
        """A stat block, without its heading."""
        raise NotImplementedError

    def exactly(self, read: Record, wanted: Record) -> str:
        """The line that makes an entry which would be `read` so into the one that is `wanted`."""
        raise NotImplementedError

    def facts(self, foe: Character) -> dict[str, Any]:
        """For `tableside read`."""
        return {"hp": foe.life}


@cache
def scribe_of(game: Game) -> Scribe:
    load(Scribe.__name__, game.id)
    folder = f"tableside.games.{game.id}."
    own = (each for each in Scribe.__subclasses__() if each.__module__.startswith(folder))
    return next(own, Scribe)()
