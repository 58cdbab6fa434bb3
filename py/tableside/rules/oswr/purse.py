"""Coins, and making change."""

# Each coin's worth in copper. Gold comes first, as players count in it.
COINS = {"gp": 100, "pp": 1_000, "sp": 10, "cp": 1}
COIN_NAMES = {"gp": "gold", "pp": "platinum", "sp": "silver", "cp": "copper"}

Coins = dict[str, int]


def worth(coins: Coins) -> int:
    return sum(COINS[coin] * count for coin, count in coins.items())


def in_words(coins: Coins) -> str:
    return ", ".join(f"{coins[coin]:,} {coin}" for coin in COINS if coins.get(coin)) or "0 gp"


def change_for(copper: int) -> Coins:
    return {"gp": copper // 100, "sp": copper // 10 % 10, "cp": copper % 10}


def after_paying(purse: Coins, price: Coins) -> Coins | None:
    """What is left, or None if it is too dear.

    The coins that were asked for go first, then any others that fit, then one is broken.
    """
    if worth(price) > worth(purse):
        return None
    left = {coin: max(0, purse[coin] - price.get(coin, 0)) for coin in COINS}
    owed = worth(price) - (worth(purse) - worth(left))
    by_worth = sorted(COINS, key=COINS.__getitem__)
    for coin in reversed(by_worth):
        given = min(left[coin], owed // COINS[coin])
        left[coin] -= given
        owed -= given * COINS[coin]
    if owed:
        broken = next(coin for coin in by_worth if left[coin])
        left[broken] -= 1
        for coin, count in change_for(COINS[broken] - owed).items():
            left[coin] += count
    return left
