"""What a monster does: its attacks and its specials."""

from functools import cached_property
from typing import Annotated

from tableside.games.oswr.rules.classes import ABILITIES
from tableside.rules.features import DiceText, Effect, Words
from tableside.rules.harm import Consequence
from tableside.rules.record import (
    Between,
    Count,
    Length,
    Name,
    Note,
    OneOf,
    Record,
)

MOST_STRIKES = 20
MOST_REPEATS = 99


class Strike(Record):
    """It is made `count` times a round, or as many `times` as some dice say.

    An `alternative` is made instead of the one before it, and an `opening` one only in the first
    round. An alternative that starts `afresh` is the first of another routine, and so replaces all
    that come before it. One that is `sure` needs no roll. `kinds` are of damage whose dice name no
    type.
    """

    name: Name = "Attack"
    damage: DiceText = ""
    count: Annotated[int, Between(1, MOST_REPEATS)] = 1
    note: Note = ""
    alternative: bool = False
    ranged: bool = False
    kinds: Words = ()
    sure: bool = False
    times: DiceText = ""
    opening: bool = False
    afresh: bool = False

    @property
    def title(self) -> str:
        count = self.times.strip() or self.count
        counted = self.name if count == 1 else f"{self.name} ×{count}"
        return f"or {counted}" if self.alternative else counted

    @property
    def manner(self) -> list[str]:
        return ["always hits"] * self.sure + ["first round only"] * self.opening


class Special(Record):
    """Its fields are applied, and its `text` is the Referee's to judge.

    Its victim rolls a `save` against `dc`, or suffers what it `brings`. With `half` a pass halves
    the damage. A `dc` with no `save` is for spells, which name their own.

    It comes `on_hit` with the strikes in those places: perhaps only on a `natural` roll or more,
    or when `both` of them hit. One that `holds` comes in each later round instead. Any other is
    used on the party, or on `one` of them, so many `uses` a day, which it may share with the last.

    Its `effects` are on the monster's own rolls. It `exposes` it to Edge or Setback.
    """

    name: Name = ""
    text: Note = ""
    save: Annotated[str, OneOf("", *ABILITIES)] = ""
    dc: Annotated[int, Between(1, 99)] | None = None
    brings: Consequence = Consequence()
    half: bool = False
    on_hit: Annotated[tuple[Count, ...], Length(MOST_STRIKES)] = ()
    natural: Annotated[int, Between(0, 20)] = 0
    both: bool = False
    holds: bool = False
    one: bool = False
    uses: Annotated[int, Between(0, 99)] = 0
    shares: bool = False
    effects: Annotated[tuple[Effect, ...], Length(20)] = ()
    exposes: Annotated[str, OneOf("", "edge", "setback")] = ""

    @property
    def title(self) -> str:
        return self.name.strip() or "Special"

    @property
    def usable(self) -> bool:
        """Whether it does something when the Referee taps it."""
        return bool(self.save or self.uses or self.brings.matters) and not self.holds

    @cached_property
    def consequence(self) -> Consequence:
        """What is no part of a blow is taken to be magic."""
        means = () if self.on_hit else ("magic",) if self.one else ("magic", "area")
        return self.brings.replace(name=self.title, kinds=(*self.brings.kinds[:18], *means))
