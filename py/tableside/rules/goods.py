"""What changes hands: coins, XP, boost dice and items."""

from collections import Counter
from typing import Annotated, ClassVar

from tableside.rules.game import Game
from tableside.rules.money import Currency
from tableside.rules.record import LIST, Amount, Between, Count, Name, Record

MOST_IN_A_STACK = 9_999
_XP, _BOOSTS = " xp", " boosts"


class Gear(Record):
    """An item in full, as it goes from hand to hand. A subclass shares its game's `tag`."""

    tag: ClassVar[str] = ""

    @property
    def entry(self) -> Record:
        """What a library would hold of it."""
        raise NotImplementedError

    @property
    def name(self) -> str:
        return str(vars(self.entry)["name"])

    @property
    def price(self) -> int:
        return 0


class Find(Record):
    """A stack of one item. Its `price` is for each, in the smallest coin, and 0 if it has none.

    It has its `gear` if its name is not enough to tell what it is.
    """

    name: Name
    count: Annotated[int, Between(1, MOST_IN_A_STACK)] = 1
    price: Amount = 0
    gear: Gear | None = None

    @property
    def title(self) -> str:
        return self.name + f" ×{self.count:,}" * (self.count > 1)

    def count_in(self, title: str) -> int:
        """How many of this item a line with some `title` holds."""
        count = title.removeprefix(f"{self.name} ×").replace(",", "")
        stacked = title.startswith(f"{self.name} ×") and count.isdecimal()
        return int(count) if stacked else int(title == self.name)

    def in_words(self, money: Currency) -> str:
        price = f" ({money.price(self.price)}{' each' * (self.count > 1)})"
        return self.title + price * bool(self.price)


class Goods(Record):
    coins: Annotated[dict[str, Amount], LIST] = {}
    xp: Amount = 0
    boosts: Count = 0
    items: Annotated[tuple[Find, ...], LIST] = ()

    def __bool__(self) -> bool:
        return bool(any(self.coins.values()) or self.xp or self.boosts or self.items)

    def __add__(self, other: "Goods") -> "Goods":
        return _from_tally(self._tally() + other._tally())

    def __sub__(self, other: "Goods") -> "Goods":
        """What this holds beyond another."""
        return _from_tally(self._tally() - other._tally())

    def _tally(self) -> Counter[str | Find]:
        """Under each item, the name of each coin, and two names that no coin has."""
        tally = Counter[str | Find]({_XP: self.xp, _BOOSTS: self.boosts})
        tally.update(self.coins)
        for each in self.items:
            tally[each.replace(count=1)] += each.count
        return tally

    def in_words(self, game: Game) -> str:
        parts = (
            game.money.in_words(self.coins) * any(self.coins.values()),
            f"{self.xp:,} XP" * bool(self.xp),
            game.boosts(self.boosts) * bool(self.boosts),
            *(each.in_words(game.money) for each in self.items),
        )
        return ", ".join(filter(None, parts)) or "nothing"


def _from_tally(tally: Counter[str | Find]) -> Goods:
    items = (
        each.replace(count=min(MOST_IN_A_STACK, count - start))
        for each, count in tally.items()
        if isinstance(each, Find)
        for start in range(0, count, MOST_IN_A_STACK)
    )
    coins = {e: n for e, n in tally.items() if isinstance(e, str) and e not in (_XP, _BOOSTS)}
    return Goods(coins, tally[_XP], tally[_BOOSTS], tuple(items))
