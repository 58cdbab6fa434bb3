"""A game's coins: what they are worth, and making change."""

from tableside.rules.record import Record

Coins = dict[str, int]


class Currency(Record):
    """`coins` gives each one's worth in the smallest, with the one that players count in first.

    `names` gives each one's metal. `foreign` coins are other games', with a metal and a worth.
    """

    coins: dict[str, int] = {}
    names: dict[str, str] = {}
    foreign: dict[str, tuple[str, int]] = {}

    @property
    def usual(self) -> str:
        return next(iter(self.coins), "")

    @property
    def unit(self) -> int:
        """The worth of the usual coin."""
        return self.coins.get(self.usual, 1)

    def worth(self, coins: Coins) -> int:
        return sum(self.coins.get(coin, 0) * count for coin, count in coins.items())

    def in_words(self, coins: Coins) -> str:
        held = (f"{coins[coin]:,} {coin}" for coin in self.coins if coins.get(coin))
        return ", ".join(held) or f"0 {self.usual}"

    def change_for(self, worth: int) -> Coins:
        """The fewest coins of a worth, with none above the usual one."""
        change = {}
        for coin, size in sorted(self.coins.items(), key=lambda each: -each[1]):
            if size <= self.unit:
                change[coin], worth = divmod(worth, size)
        return change

    def price(self, worth: int) -> str:
        return self.in_words(self.change_for(worth)).replace(", ", " ")

    def after_paying(self, purse: Coins, price: Coins) -> Coins | None:
        """What is left, or None if it is too dear.

        The coins that were asked for go first, then any others that fit, then one is broken.
        """
        if self.worth(price) > self.worth(purse):
            return None
        left = {coin: max(0, purse.get(coin, 0) - price.get(coin, 0)) for coin in self.coins}
        owed = self.worth(price) - (self.worth(purse) - self.worth(left))
        by_worth = sorted(self.coins, key=self.coins.__getitem__)
        for coin in reversed(by_worth):
            given = min(left[coin], owed // self.coins[coin])
            left[coin] -= given
            owed -= given * self.coins[coin]
        if owed:
            broken = next(coin for coin in by_worth if left[coin])
            left[broken] -= 1
            left = added(left, self.change_for(self.coins[broken] - owed))
        return left


def added(coins: Coins, more: Coins) -> Coins:
    return coins | {coin: coins.get(coin, 0) + count for coin, count in more.items() if count}
