"""Handing an item or coins to someone: from a sheet, or from the pot in the middle of a delve."""

from typing import Annotated

from tableside.play.calls import Known
from tableside.play.fields import GONE, Typed, as_text, as_whole, within_limits
from tableside.play.log import DEED
from tableside.play.party.table import COPY
from tableside.play.state import State
from tableside.play.transaction import Transaction, action, character_action
from tableside.play.treasure import spoils
from tableside.rules.character import Character
from tableside.rules.game import Game
from tableside.rules.goods import Find, Goods
from tableside.rules.money import added
from tableside.rules.parcels import ANYONE, Parcel, Share
from tableside.rules.record import Between, Refused
from tableside.rules.treasure import read_treasure

# In place of an item's place in its list.
COINS = -1
Place = Annotated[int, Between(COINS, 9_999)]
Gift = Annotated[
    str, Known(lambda tx: [each.id for each in given_by(tx.state, tx.me) if each.shares])
]


def stacks_of(who: Character) -> list[Find]:
    return [Find(gear.name, count, gear.price, gear) for gear, count in who.belongings]


def chosen(game: Game, stacks: list[Find], place: int, text: Typed) -> Goods:
    """`text` is how many of an item, or the coins."""
    typed = as_text(text).strip()
    if place == COINS:
        typed = f"{typed} {game.money.usual}" if as_whole(typed) is not None else typed

        def rolled(*_: str) -> int:
            raise Refused("Give the coins as a number, such as 25 gp.")

        goods = read_treasure(typed, game).found(game, rolled) if typed else Goods()
        if not goods or goods != Goods(goods.coins):
            raise Refused("Type the coins, such as 25 gp.")
        return goods
    if place >= len(stacks):
        raise Refused(GONE)
    stack, count = stacks[place], as_whole(typed)
    if count is None or not 1 <= count <= stack.count:
        raise Refused(f"Give from 1 to {stack.count:,} of them.")
    return Goods(items=(stack.replace(count=count),))


def described(goods: Goods, game: Game) -> str:
    return goods.items[0].title if goods.items else goods.in_words(game)


def neighbours(state: State, me: Character) -> list[Character]:
    """Those on this phone who can take something from someone at once."""
    table = state.table_of(me.id)
    others = (who for who in state.characters if who.game is me.game and who.id != me.id)
    return sorted(others, key=lambda who: state.table_of(who.id) != table)


def given_by(state: State, me: Character) -> list[Parcel]:
    """Newest first."""
    return sorted((e for e in state.parcels if e.giver == me.id), key=lambda each: -each.step)


def parted_with(who: Character, place: Place, text: Typed) -> tuple[Character, Goods]:
    goods = chosen(who.game, stacks_of(who), place, text)
    after, short = who.in_play().giving_up(goods)
    if short:
        raise Refused(f"{who.title} lacks {short.in_words(who.game)} of that.")
    return after, goods


@character_action("give", Character)
def give(tx: Transaction, place: Place, text: Typed, id: str) -> None:
    """To a character on this phone or, with no id, by a code."""
    me, game = tx.me, tx.me.game
    after, goods = parted_with(me, place, text)
    tx.put(after)
    what = described(goods, game)
    if not id:
        parcel = spoils.new_parcel(tx, game.id, (Share(ANYONE, "", goods),))
        parcel = parcel.replace(table=me.title, giver=me.id, home=tx.state.table_of(me.id))
        tx.state = tx.state.with_part(f"parcel:{parcel.id}", parcel)
        tx.say(me, f"Gave {what} by a code")
        return
    if (who := next((e for e in neighbours(tx.state, me) if e.id == id), None)) is None:
        raise Refused(GONE)
    tx.put(within_limits(who.receiving(goods)))
    tx.say(me, f"Gave {what} to {who.title}")
    tx.tell(DEED, f"{me.title} gave {who.title} {what}", me)


@character_action("gift-back", Character)
def take_back(tx: Transaction, id: Gift) -> None:
    """Its code then takes it from anyone who has had it."""
    parcel = next(each for each in given_by(tx.state, tx.me) if each.id == id)
    goods = parcel.shares[0].goods
    tx.put(within_limits(tx.me.receiving(goods)))
    tx.state = tx.state.with_part(f"parcel:{id}", parcel.revised(()))
    tx.say(tx.me, f"Took back {described(goods, tx.me.game)}")


def needs_code(state: State, id: str) -> bool:
    """Whether someone at the table has their sheet on another phone."""
    seat = state.table.guests.get(id)
    return seat is not None and seat.role != "retainer"


@action("pot-give")
def hand_over(tx: Transaction, place: Place, text: Typed, id: str) -> None:
    """Coins earn their XP with the rest, back in town."""
    state, pot, game = tx.state, tx.state.table.pot, tx.state.table_game
    who = next((each for each, _ in spoils.sharers(state) if each.id == id), None)
    if who is None:
        raise Refused(GONE)
    goods = chosen(game, [each.find for each in pot.items], place, text)
    coins = game.money.after_paying(pot.coins, goods.coins)
    if coins is None:
        raise Refused(f"The pot holds {game.money.in_words(pot.coins)}.")
    items = list(pot.items)
    for given in goods.items:
        left = items[place].find.count - given.count
        items[place : place + 1] = [items[place].replace(find=given.replace(count=left))] * bool(
            left
        )
    counted = pot.counted - game.money.worth(goods.coins)
    tx.state = state.with_pot(coins=added({}, coins), items=tuple(items), counted=counted)
    tx.say(None, f"Handed {described(goods, game)} to {who.title}")
    tx.tell(DEED, f"{who.title} took {described(goods, game)}")
    share = Share(who.id.removeprefix(COPY), who.title, goods, who.about_share(goods))
    spoils.hand_out(tx, [(who, share)])
    if not needs_code(state, id):
        tx.state = tx.state.with_table(tab=state.table.tab)
