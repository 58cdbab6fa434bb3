"""Getting, wearing and using up gear, and the purse that pays for it."""

import re
from typing import Annotated

from tableside.content.library import original
from tableside.games.oswr.book.goods import GOODS
from tableside.games.oswr.book.items import ITEMS, bundle, with_shot
from tableside.games.oswr.readers.item_names import item_named, named_within
from tableside.games.oswr.rules import gear
from tableside.games.oswr.rules.game import OSWR
from tableside.games.oswr.rules.gear import ARMOUR, Item
from tableside.games.oswr.rules.hero import Hero
from tableside.games.oswr.rules.purse import MONEY
from tableside.games.oswr.rules.spell import Spell
from tableside.play.calls import Known
from tableside.play.fields import (
    GONE,
    Typed,
    as_text,
    clean,
    whole,
    with_added,
    with_value,
    within_limits,
)
from tableside.play.library import library_of
from tableside.play.rolling import rolls
from tableside.play.transaction import Transaction, character_action, place_in
from tableside.play.treasure import pot
from tableside.rules.features import Feature, ongoing
from tableside.rules.goods import Find
from tableside.rules.money import Coins
from tableside.rules.record import Between, EntryId, OneOf, Refused
from tableside.rules.timer import Timer
from tableside.rules.treasure import as_listed

ItemPlace = Annotated[int, place_in("items")]
ForSale = Annotated[str, Known(lambda _: [name for name, good in GOODS.items() if good.price])]
Coin = Annotated[str, OneOf(*MONEY.coins)]

_UNITS = {word: coin for coin, name in MONEY.names.items() for word in (coin, name)} | {
    "g": "gp",
    "s": "sp",
    "c": "cp",
}
_UNIT = re.compile(r"([A-Za-z]+)(?: (?:pieces?|coins?))?\.?(?:\s*(?:,|\+|&|and\b))?", re.IGNORECASE)


def _with_items(hero: Hero, item: Item) -> Hero:
    return with_value(hero, "items", gear.stowed(hero.items, item), "A pack")


@character_action("oswr-add-item", Hero)
def add_item(tx: Transaction, text: str) -> None:
    """Anything found, which costs nothing."""
    if not text.strip():
        raise Refused("Type the item's name, or pick one from the book.")
    hero, found = tx.mine(Hero), pot.found(tx, text, OSWR)
    tx.put(within_limits(hero.receiving(found)))
    tx.say(hero, f"Added {found.in_words(OSWR)}")


@character_action("oswr-new-item", Hero)
def new_item(tx: Transaction, name: str) -> None:
    """An item for its editor to finish, which starts as whatever its name mentions."""
    hero, name = tx.mine(Hero), " ".join(clean(name).split())[:200]
    find = next(iter(as_listed(name, OSWR).items), Find(name))
    item = item_named(find.name).replace(count=find.count, price=find.price)
    if not (item.entry or item.verb) and (like := named_within(item.name)):
        item = item.working_like(like)
    tx.put(with_added(hero, "items", gear.worn_if_free(hero.items, item)))
    tx.say(hero, f"Added {item.title}")


@character_action("oswr-item-like", Hero)
def make_like(tx: Transaction, index: ItemPlace, name: Annotated[str, OneOf("", *ITEMS)]) -> None:
    """Give an item the fields of one of the book's, or of nothing special."""
    hero = tx.mine(Hero)
    item, others = hero.items[index], hero.items[:index] + hero.items[index + 1 :]
    like = gear.worn_if_free(others, item.working_like(ITEMS.get(name, Item())))
    tx.put(with_value(hero, f"items.{index}", like, "An item"))
    tx.say(hero, f"{item.title} works like {name or 'nothing else'}")


@character_action("oswr-buy", Hero)
def buy(tx: Transaction, name: ForSale, times: Annotated[int, Between(1, 9_999)] = 1) -> None:
    price, item = {"gp": (GOODS[name].price or 0) * times}, bundle(name)
    item = with_value(item, "count", item.count * times, "A stack")
    hero = _with_items(paying(tx.mine(Hero).in_play(), price), item)
    items = with_shot(hero.items, item)
    tx.put(with_value(hero, "items", items, "A pack"))
    what = name + f" ×{item.count:,}" * (times > 1)
    what += f", with {items[-1].count} {items[-1].name.lower()}," * (items != hero.items)
    tx.say(hero, f"Bought {what} for {MONEY.in_words(price)}: {MONEY.in_words(hero.purse)} left")


@character_action("oswr-ready", Hero)
def set_ready(tx: Transaction, index: ItemPlace, on: bool) -> None:
    """Wear or take off an item. Putting on one suit of armour takes off any other."""
    hero = tx.mine(Hero)
    chosen = hero.items[index]
    items = [
        item.replace(ready=False) if on and item.worn_as == chosen.worn_as == ARMOUR else item
        for item in hero.items
    ]
    items[index] = chosen.replace(ready=on)
    tx.put(hero.replace(items=tuple(items)))
    states = ("worn", "taken off") if chosen.worn_as else ("in both hands", "in one hand")
    tx.say(hero, f"{chosen.title}: {states[not on]}")


@character_action("oswr-use-item", Hero)
def use_item(tx: Transaction, index: ItemPlace) -> None:
    """Use one up: heal, roll its dice, or start whatever it does for a while."""
    hero = tx.mine(Hero)
    item = hero.items[index]
    if not (item.verb and item.count):
        raise Refused(f"{hero.title} has no {item.title} to use up.")
    if item.verb == "Read" and not (item.casts or item.heals.strip() or item.feature != Feature()):
        raise Refused(f"Open {item.title}, and say which spell it holds.")
    if item.carries:
        from tableside.games.oswr.town.doses import use_potion  # Only a brew needs it.

        use_potion(tx, index)
        return
    if item.casts:
        from tableside.games.oswr.actions import scrolls  # Only a scroll needs the spells.

        scrolls.read(tx, index)
        return
    own, book = item.feature, original(item)
    name = own.name if own.name and book and book.name == item.name else item.title
    hero = (
        hero.after_using(item.burns) if item.burns else hero.with_item(index, count=item.count - 1)
    )
    left = f"{hero.stock(item.burns)} {item.burns}" if item.burns else item.count - 1
    if own.effects or own.timer:
        timer = own.timer or Timer()
        hero = hero.under(ongoing(name, "item", timer, own.text, *own.effects))
    text = f"{gear.VERBS[item.verb]} {name}: {left} left"
    dice = item.heals.strip() or own.dice.strip()
    if dice:
        planned = rolls.typed_roll(dice, name).replace(floor=0)
        rolls.make(
            tx, "play", hero, hero.healing(planned) if item.heals.strip() else planned, lines=[text]
        )
    else:
        tx.put(hero)
        tx.say(hero, text)


@character_action("oswr-sunder", Hero)
def sunder(tx: Transaction) -> None:
    hero = tx.mine(Hero)
    if hero.shield is None:
        raise Refused(f"{hero.title} wears no shield.")
    place, shield = hero.items.index(hero.shield), hero.shield
    spares = (shield.replace(count=shield.count - 1, ready=False),) if shield.count > 1 else ()
    broken = hero.replace(items=(*hero.items[:place], *spares, *hero.items[place + 1 :]))
    tx.put(broken)
    tx.say(hero, f"Sundered {shield.title}: no damage, AC {hero.ac.value} → {broken.ac.value}")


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
        hero = with_value(hero, coin, count, f"A purse's {MONEY.names[coin]}")
    return hero


def paying(hero: Hero, price: Coins) -> Hero:
    left = MONEY.after_paying(hero.purse, price)
    if left is None:
        raise Refused(
            f"That is {MONEY.in_words(price)}, and you have {MONEY.in_words(hero.purse)}."
        )
    return _holding(hero, left)


@character_action("oswr-gain", Hero)
def gain(tx: Transaction, usual: Coin, text: Typed) -> None:
    hero, coins = tx.mine(Hero), coins_in(text, usual)
    hero = _holding(hero, {coin: hero.purse[coin] + coins[coin] for coin in coins})
    tx.put(hero)
    tx.say(hero, f"Gained {MONEY.in_words(coins)}: {MONEY.in_words(hero.purse)} in all")


@character_action("oswr-spend", Hero)
def spend(tx: Transaction, usual: Coin, text: Typed) -> None:
    coins = coins_in(text, usual)
    hero = paying(tx.mine(Hero), coins)
    tx.put(hero)
    tx.say(hero, f"Spent {MONEY.in_words(coins)}: {MONEY.in_words(hero.purse)} left")


@character_action("oswr-scroll-spell", Hero)
def set_scroll_spell(tx: Transaction, index: ItemPlace, entry: EntryId) -> None:
    """Say which of the library's spells a scroll holds, or with no entry none."""
    hero, found = tx.mine(Hero), library_of(tx.state, OSWR).find(entry)
    spell = found if isinstance(found, Spell) else None
    if entry and spell is None:
        raise Refused(GONE)
    tx.put(hero.with_item(index, casts=spell))
    tx.say(hero, f"{hero.items[index].title} holds {spell.title if spell else 'no spell'}")
