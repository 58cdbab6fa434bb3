"""A random table: a hazard die, a hoard, a mishap, a list of ideas or of wandering monsters."""

from collections.abc import Iterable
from random import Random
from typing import Annotated

from tableside.rules.features import DiceText
from tableside.rules.notation import MOST_SIDES, parse
from tableside.rules.record import Between, EntryId, Length, Name, Note, Record
from tableside.rules.roll import Roll
from tableside.rules.terms import Dice

MOST_ROWS = 10_000


class Row(Record):
    """For totals from `low` up to any `high`, or else the next row's.

    It has `cells` if its table has columns. `means` is for rules that act on the result.
    It may have an `amount`, rolled and multiplied by `times`, which `{}` in its text stands for.
    It may lead `on` to other tables, by their ids.
    """

    low: int
    text: Annotated[str, Length(10_000)]
    note: Note = ""
    means: Name = ""
    amount: Dice | None = None
    times: Annotated[int, Between(1, 9_999)] = 1
    on: Annotated[tuple[Name, ...], Length(20)] = ()
    high: int | None = None
    cells: tuple[str, ...] = ()


class RandomTable(Record):
    """Its first row also takes any lower total. `plus` names what the table adds to its dice."""

    name: Name
    dice: DiceText
    rows: Annotated[tuple[Row, ...], Length(MOST_ROWS, least=1)]
    plus: Name = ""
    entry: EntryId = ""
    columns: tuple[str, ...] = ()

    @property
    def oversize(self) -> int:
        """The sides of its die, if that is larger than any that can be rolled."""
        sides = int(self.dice[1:]) if self.dice[0] == "d" and self.dice[1:].isdecimal() else 0
        return sides * (sides > MOST_SIDES)

    @property
    def plan(self) -> Roll:
        """An `oversize` die is hundreds and a d100, which may come to more than it has."""
        dice = f"d{-(-self.oversize // 100)}*100 + d100 - 100" if self.oversize else self.dice
        terms = parse(dice).terms
        return Roll(
            self.name, tuple(e.replace(label=self.name * isinstance(e, Dice)) for e in terms)
        )

    def row(self, total: int) -> Row:
        fits = (
            e for e in reversed(self.rows) if e.low <= total and (e.high is None or total <= e.high)
        )
        gap = Row(total, f"The table has no row for {total}")
        return next(fits, self.rows[0] if self.rows[0].high is None else gap)

    def pick(self, chance: Random) -> str:
        """Any row's text, for a list that nobody would roll real dice on."""
        return chance.choice(self.rows).text


def listing(name: str, texts: Iterable[str]) -> RandomTable:
    """A table with one face for each text."""
    rows = tuple(Row(face, text) for face, text in enumerate(texts, 1))[:MOST_ROWS]
    return RandomTable(name, f"d{len(rows)}" if rows[1:] else "1", rows)
