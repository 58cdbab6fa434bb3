"""One of a monster's attacks."""

from typing import Annotated

from tableside.rules.features import DiceText
from tableside.rules.record import Between, Name, Note, Record

MOST_STRIKES = 20
MOST_REPEATS = 99
# An attack is a missile if its name ends in one of these, or their plurals.
_MISSILES = (
    *("bow", "arrow", "bolt", "sling", "dart", "javelin", "blowpipe"),
    *("rock", "boulder", "spit", "spike", "alchemist fire"),
)


class Strike(Record):
    """It is made `count` times a round. An `alternative` is made instead of the one before it."""

    name: Name = "Attack"
    damage: DiceText = ""
    count: Annotated[int, Between(1, MOST_REPEATS)] = 1
    note: Note = ""
    alternative: bool = False

    @property
    def ranged(self) -> bool:
        named = self.name.lower().removesuffix("s").endswith(_MISSILES)
        return named or self.note.lower().startswith("thrown")

    @property
    def title(self) -> str:
        counted = f"{self.name} ×{self.count}" if self.count > 1 else self.name
        return f"or {counted}" if self.alternative else counted
