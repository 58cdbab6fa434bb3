"""Getting, wearing and using up gear, and the purse that pays for it."""

import re
from typing import Annotated

from tableside.play import rolls
from tableside.play.calls import Known
from tableside.play.fields import Typed, as_text, clean, whole, with_added, with_value
from tableside.play.turn import Turn, deed, place_in
from tableside.rules.features import passing
from tableside.rules.oswr import gear, purse
from tableside.rules.oswr.gear import ARMOUR, BUNDLES, HOLY_WATER, LIGHTS, Item
from tableside.rules.oswr.hero import Hero
from tableside.rules.oswr.lookup import goods
from tableside.rules.oswr.purse import COIN_NAMES, COINS, Coins
from tableside.rules.record import OneOf, Refused
from tableside.rules.timer import HOUR, Timer

ItemPlace = Annotated[int, place_in("items")]
ForSale = Annotated[str, Known(lambda _: [name for name, good in goods().items() if good.price])]
Coin = Annotated[str, OneOf(*COINS)]

_UNITS = {word: coin for coin, name in COIN_NAMES.items() for word in (coin, name)} | {
    "g": "gp",
    "s": "sp",
    "c": "cp",
}
_UNIT = re.compile(r"([A-Za-z]+)(?: (?:pieces?|coins?))?\.?(?:\s*(?:,|\+|&|and\b))?", re.IGNORECASE)
_PAST = {"Drink": "Drank", "Light": "Lit", "Read": "Read", "Use": "Used"}


def _typed_item(text: str) -> Item:
    count, name = gear.counted(" ".join(clean(text).split())[:200])
    item = Item(name)
    # One "torch" is one torch, and "torches" are as many as are sold together.
    several = BUNDLES.get(item.base, 1) if len(name) >= len(item.base) else 1
    exact = item.base if item.base and not item.plus else name
    return Item(exact, several if count is None else count)


def _with_items(hero: Hero, item: Item) -> Hero:
    return with_value(hero, "items", gear.stowed(hero.items, item), "A pack")


@deed("oswr-add-item", Hero)
def add_item(turn: Turn, name: str) -> None:
    """Something found, which costs nothing."""
    hero, item = turn.mine(Hero), _typed_item(name)
    if not item.name:
        raise Refused("Type the item's name, or pick one from the book.")
    turn.put(_with_items(hero, item))
    turn.say(hero, f"Added {item.title}" + f" ×{item.count}" * (item.count != 1))


@deed("oswr-new-item", Hero)
def new_item(turn: Turn, name: str) -> None:
    """An item for its editor to finish, which starts as whatever its name mentions."""
    hero, item = turn.mine(Hero), _typed_item(name)
    item = item if item.base else item.replace(like=gear.named_within(item.name))
    turn.put(with_added(hero, "items", gear.worn_if_free(hero.items, item)))
    turn.say(hero, f"Added {item.title}")


@deed("oswr-buy", Hero)
def buy(turn: Turn, name: ForSale) -> None:
    price = {"gp": goods()[name].price or 0}
    hero = _with_items(paying(turn.mine(Hero), price), gear.bundle(name))
    turn.put(hero)
    turn.say(hero, f"Bought {name} for {purse.in_words(price)}: {purse.in_words(hero.purse)} left")


@deed("oswr-ready", Hero)
def set_ready(turn: Turn, index: ItemPlace, on: bool) -> None:
    """Wear or take off an item. Putting on one suit of armour takes off any other."""
    hero = turn.mine(Hero)
    chosen = hero.items[index]
    items = [
        item.replace(ready=False) if on and item.base in ARMOUR and chosen.base in ARMOUR else item
        for item in hero.items
    ]
    items[index] = chosen.replace(ready=on)
    turn.put(hero.replace(items=tuple(items)))
    states = ("worn", "taken off") if chosen.wearable else ("in both hands", "in one hand")
    turn.say(hero, f"{chosen.title}: {states[not on]}")


@deed("oswr-use-item", Hero)
def use_item(turn: Turn, index: ItemPlace) -> None:
    """Use one up: heal, roll its dice, or start whatever it does for a while."""
    hero = turn.mine(Hero)
    item = hero.items[index]
    if not (item.verb and item.count):
        raise Refused(f"{hero.title} has no {item.title} to use up.")
    name, own = LIGHTS.get(item.title, item.title), item.feature
    hero = hero.with_item(index, count=item.count - 1)
    if own.effects or item.base in LIGHTS:
        timer = own.timer or Timer(HOUR if item.base in LIGHTS else 0)
        hero = hero.under(passing(name, "item", timer, own.text, *own.effects))
    text = f"{_PAST[item.verb]} {name}: {item.count - 1} left"
    dice = item.healing or own.dice.strip() or ("d8" if item.base == HOLY_WATER else "")
    if dice:
        planned = rolls.typed_roll(dice, name).replace(floor=0)
        rolls.make(
            turn, "play", hero, hero.healing(planned) if item.healing else planned, lines=[text]
        )
    else:
        turn.put(hero)
        turn.say(hero, text)


@deed("oswr-sunder", Hero)
def sunder(turn: Turn) -> None:
    hero = turn.mine(Hero)
    if hero.shield is None:
        raise Refused(f"{hero.title} wears no shield.")
    place, shield = hero.items.index(hero.shield), hero.shield
    spares = (shield.replace(count=shield.count - 1, ready=False),) if shield.count > 1 else ()
    broken = hero.replace(items=(*hero.items[:place], *spares, *hero.items[place + 1 :]))
    turn.put(broken)
    turn.say(hero, f"Sundered {shield.title}: no damage, AC {hero.ac.value} → {broken.ac.value}")


def coins_in(text: Typed, usual: str) -> Coins:
    """Typed money, such as `50`, `120+35` or `3 gp 5 sp`. A bare amount is in the `usual` coin."""
    *pieces, rest = _UNIT.split(as_text(text)[:201].strip())
    amounts = list(zip(pieces[::2], pieces[1::2], strict=True))
    if rest.strip() and amounts:
        raise Refused(f"Say which coin “{rest.strip()[:40]}” is: gp, pp, sp or cp.")
    coins: Coins = {}
    for amount, word in amounts or [(rest, usual)]:
        if (coin := _UNITS.get(word.lower())) is None:
            raise Refused(f"“{word[:40]}” is not a coin. They are gp, pp, sp and cp.")
        coins[coin] = coins.get(coin, 0) + whole(amount, "An amount", 0, 999_999_999)
    return coins


def _holding(hero: Hero, coins: Coins) -> Hero:
    for coin, count in coins.items():
        hero = with_value(hero, coin, count, f"A purse's {COIN_NAMES[coin]}")
    return hero


def paying(hero: Hero, price: Coins) -> Hero:
    left = purse.after_paying(hero.purse, price)
    if left is None:
        raise Refused(
            f"That is {purse.in_words(price)}, and you have {purse.in_words(hero.purse)}."
        )
    return _holding(hero, left)


@deed("oswr-gain", Hero)
def gain(turn: Turn, usual: Coin, text: Typed) -> None:
    hero, coins = turn.mine(Hero), coins_in(text, usual)
    hero = _holding(hero, {coin: hero.purse[coin] + coins[coin] for coin in coins})
    turn.put(hero)
    turn.say(hero, f"Gained {purse.in_words(coins)}: {purse.in_words(hero.purse)} in all")


@deed("oswr-spend", Hero)
def spend(turn: Turn, usual: Coin, text: Typed) -> None:
    coins = coins_in(text, usual)
    hero = paying(turn.mine(Hero), coins)
    turn.put(hero)
    turn.say(hero, f"Spent {purse.in_words(coins)}: {purse.in_words(hero.purse)} left")
