"""Someone whom a hero has hired."""

from typing import Annotated, ClassVar, Self

from tableside.rules.character import Character
from tableside.rules.oswr.hero import Hero
from tableside.rules.oswr.monster import Monster
from tableside.rules.record import Amount, Between, Count
from tableside.rules.roll import FAILURE, SUCCESS, Band, Bands

EAGER, IMPRESSED = "Accepts eagerly", "Impressed"
HIRING = Bands(
    (
        Band(2, "Refuses", FAILURE),
        Band(6, "Hesitates"),
        Band(9, "Accepts", SUCCESS),
        Band(12, EAGER, SUCCESS),
    )
)
LOYALTY = Bands(
    (
        Band(2, "Quits, or wants a bonus", FAILURE),
        Band(8, "Stays on", SUCCESS),
        Band(12, IMPRESSED, SUCCESS),
    )
)
MOST_LOYALTY = 3


def retainer_modifier(employer: Character | None) -> int:
    cha = employer.score("CHA") if isinstance(employer, Hero) else 0
    return -1 if cha < 0 else min(2, (cha + 1) // 2)


def most_retainers(employer: Hero) -> int:
    return max(0, employer.pb + employer.score("CHA"))


class Retainer(Monster):
    """They fight as a monster of their HD does. `gold` and `xp_earned` are their shares so far."""

    tag: ClassVar[str] = "oswr-retainer"

    wage: Count = 2
    loyalty: Annotated[int, Between(-MOST_LOYALTY, MOST_LOYALTY)] = 0
    gold: Amount = 0
    xp_earned: Amount = 0

    def morale_under(self, employer: Character | None) -> int:
        return 7 + self.loyalty + retainer_modifier(employer)

    def enriched(self, gold: int, xp: int, items: tuple[str, ...]) -> Self:
        notes = "\n".join(filter(None, (self.notes, *items)))
        return self.replace(gold=self.gold + gold, xp_earned=self.xp_earned + xp, notes=notes)
