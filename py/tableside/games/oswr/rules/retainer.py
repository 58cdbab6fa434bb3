"""Someone whom a hero has hired."""

from typing import Annotated, ClassVar, Self

from tableside.games.oswr.rules.hero import Hero
from tableside.games.oswr.rules.monster import Monster
from tableside.games.oswr.rules.purse import MONEY
from tableside.rules.character import Character
from tableside.rules.goods import Goods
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
    """They fight as a monster of their HD. `gold`, `copper` and `xp_earned` are their shares.

    Their wage is owed for some `unpaid` days or, below 0, has been paid ahead.
    """

    tag: ClassVar[str] = "oswr-retainer"

    wage: Count = 2
    loyalty: Annotated[int, Between(-MOST_LOYALTY, MOST_LOYALTY)] = 0
    gold: Amount = 0
    xp_earned: Amount = 0
    copper: Count = 0
    unpaid: Annotated[int, Between(-9_999, 9_999)] = 0

    def after_days(self, days: int) -> Self:
        return (
            self if self.dead else self.replace(unpaid=max(-9_999, min(9_999, self.unpaid + days)))
        )

    def morale_under(self, employer: Character | None) -> int:
        return 7 + self.loyalty + retainer_modifier(employer)

    def receiving(self, goods: Goods) -> Self:
        notes = "\n".join(filter(None, (self.notes, *(e.in_words(MONEY) for e in goods.items))))
        gold, copper = divmod(self.wealth + MONEY.worth(goods.coins), MONEY.unit)
        earned = self.xp_earned + goods.xp
        return self.replace(gold=gold, copper=copper, xp_earned=earned, notes=notes)

    @property
    def wealth(self) -> int:
        return self.gold * MONEY.unit + self.copper
