"""Dividing the spoils, and what each player is sent."""

from collections.abc import Sequence
from typing import Annotated

from tableside.rules.record import LIST, Amount, Between, Count, Length, Name, Record

FULL, HALF = 2, 1
# The number of a step: its second, in millionths, with a random part.
Serial = Annotated[int, Between(0, 2**56)]


def divided(amount: int, halves: Sequence[int]) -> tuple[list[int], int]:
    """Each share, rounded down, and what is left. A share is one or two `halves`."""
    shares = [amount * each // sum(halves) for each in halves]
    return shares, amount - sum(shares)


class Share(Record):
    """For the character with this `id` or, if none has it, this `name`. The `tithe` is owed."""

    id: Annotated[str, Length(64)] = ""
    name: Name = ""
    gold: Amount = 0
    xp: Amount = 0
    boosts: Count = 0
    items: Annotated[tuple[Name, ...], LIST] = ()
    tithe: Amount = 0


class Spoils(Record):
    """One split. Its `number` is that of the step that made it, so later ones are higher."""

    number: Serial
    game: Name
    table: Name = ""
    shares: Annotated[tuple[Share, ...], LIST] = ()
