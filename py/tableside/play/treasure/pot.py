"""The party's pot: what goes into it, and what is sold or set apart before it is shared."""

from typing import Annotated

from tableside.play.calls import Known
from tableside.play.exploring.between_fights import MOST_HALVES, Pot, Stack
from tableside.play.fields import Typed, clean, whole, with_typed, within_limits
from tableside.play.library import entry_at, names_of
from tableside.play.log import FOUND
from tableside.play.party.table import tell
from tableside.play.state import State
from tableside.play.transaction import Transaction, action
from tableside.rules import verdict
from tableside.rules.game import Game
from tableside.rules.goods import Find, Gear, Goods
from tableside.rules.money import added
from tableside.rules.notation import parse
from tableside.rules.record import Between, Refused
from tableside.rules.roll import Roll
from tableside.rules.treasure import MOST_AMOUNT, read_treasure

Place = Annotated[int, Known(lambda tx: range(len(tx.state.table.pot.items)))]
Coin = Annotated[str, Known(lambda tx: tx.state.table_game.money.coins)]


def found(tx: Transaction, text: str, game: Game) -> Goods:
    """Some written treasure, with its dice rolled."""

    def rolled(dice: str, what: str) -> int:
        roll = tx.roll(Roll(what, parse(dice).terms, floor=0))
        working = verdict.working(roll)
        tx.say(None, f"Rolled for {what}: {roll.total:,}", detail=working, own_dice=tx.own_dice)
        tx.label = ""
        return roll.total

    goods = read_treasure(clean(text), game).found(game, rolled)
    return goods.replace(items=tuple(_in_full(tx.state, each, game) for each in goods.items))


def _in_full(state: State, find: Find, game: Game) -> Find:
    """An item that an adventure describes comes with all that it does."""
    entry = names_of(state, None, game).named(find.name, "item") if state.prep.adventures else None
    if entry is None or not isinstance(entry.value, Gear):
        return find
    return Find(entry.name, find.count, find.price or entry.value.price, entry.value)


def _put(tx: Transaction, pot: Pot) -> None:
    if max(pot.coins.values(), default=0) > MOST_AMOUNT:
        raise Refused(f"The pot can hold {MOST_AMOUNT:,} of each coin.")
    tx.state = tx.state.with_table(pot=within_limits(pot), run=True)


def gather(tx: Transaction, goods: Goods) -> None:
    pot = tx.state.table.pot
    items = (*pot.items, *map(Stack, goods.items))
    _put(tx, pot.replace(coins=added(pot.coins, goods.coins), xp=pot.xp + goods.xp, items=items))
    tx.say(None, f"Into the pot: {goods.in_words(tx.state.table_game)}")
    if not tx.secret:
        # What an item is worth is for the party to find out.
        unpriced = goods.replace(items=tuple(each.replace(price=0) for each in goods.items))
        tx.tell(FOUND, unpriced.in_words(tx.state.table_game))


def take_in(tx: Transaction, text: str, besides: Goods) -> None:
    """Put some written treasure in the pot."""
    gather(tx, goods := besides + found(tx, text, tx.state.table_game))
    if tx.secret:
        tell(tx, "Treasure", "Into the pot", [goods.in_words(tx.state.table_game)])


def _with_stacks(pot: Pot, place: int, *stacks: Stack) -> Pot:
    return pot.replace(items=(*pot.items[:place], *stacks, *pot.items[place + 1 :]))


@action("pot-edit")
def edit_pot(tx: Transaction, path: str, label: str, text: Typed) -> None:
    _put(tx, with_typed(tx.state.table.pot, path, text, label))
    tx.label = label


@action("pot-coins")
def set_coins(tx: Transaction, coin: Coin, text: Typed) -> None:
    pot = tx.state.table.pot
    count = whole(text, coin, 0, MOST_AMOUNT, pot.coins.get(coin, 0))
    _put(tx, pot.replace(coins=added({}, pot.coins | {coin: count})))
    tx.label = f"The pot's {coin}"


@action("pot-add")
def add_treasure(tx: Transaction, text: str) -> None:
    if not text.strip():
        raise Refused("Type some treasure first.")
    take_in(tx, text, Goods())


@action("pot-drop")
def drop_item(tx: Transaction, place: Place) -> None:
    pot = tx.state.table.pot
    _put(tx, _with_stacks(pot, place))
    tx.say(None, f"Out of the pot: {pot.items[place].find.title}")


@action("pot-sell")
def sell_item(tx: Transaction, place: Place) -> None:
    pot, money = tx.state.table.pot, tx.state.table_game.money
    find = pot.items[place].find
    if not (worth := find.price * find.count) or not money.coins:
        raise Refused(f"“{find.name}” has no price.")
    _put(tx, _with_stacks(pot, place).replace(coins=added(pot.coins, money.change_for(worth))))
    tx.say(None, f"Sold for {money.price(worth)}: {find.title}")


@action("pot-divide")
def divide_stack(tx: Transaction, place: Place, text: Typed) -> None:
    """Set some of a stack apart, for someone else or to sell."""
    pot = tx.state.table.pot
    stack = pot.items[place]
    if stack.find.count < 2:
        raise Refused(f"There is only one {stack.find.name}.")
    apart = stack.find.replace(count=whole(text, "The number set apart", 1, stack.find.count - 1))
    rest = stack.replace(find=stack.find.replace(count=stack.find.count - apart.count))
    _put(tx, _with_stacks(pot, place, rest, Stack(apart)))
    tx.label = f"Set apart {apart.title}"


@action("pot-boosts")
def set_boosts(tx: Transaction, id: str, count: Annotated[int, Between(0, 99)]) -> None:
    who, pot = tx.state.who(id), tx.state.table.pot
    _put(tx, pot.replace(boosts=pot.boosts | {id: count}))
    tx.label = f"{who.game.boosts(count)} for {who.title}"


@action("pot-entry")
def add_entry(tx: Transaction, id: str) -> None:
    """One of an adventure's items."""
    if not isinstance(gear := entry_at(tx.state, id)[1].value, Gear):
        raise Refused("That is no item.")
    gather(tx, Goods(items=(Find(gear.name, 1, gear.price, gear),)))


@action("pot-share")
def set_share(tx: Transaction, id: str, halves: Annotated[int, Between(0, MOST_HALVES)]) -> None:
    """Say how many half shares someone takes of the next split."""
    who, pot = tx.state.who(id), tx.state.table.pot
    _put(tx, pot.replace(halves=pot.halves | {id: halves}))
    tx.label = f"{who.title}’s share"
