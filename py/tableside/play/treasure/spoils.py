"""Splitting the pot into a parcel. A split that follows an undone one revises its parcel."""

from collections.abc import Iterator
from string import ascii_letters, digits
from typing import Annotated

from tableside.play.calls import Known
from tableside.play.exploring.between_fights import Clock, Pot
from tableside.play.fighting import sides
from tableside.play.log import DEED
from tableside.play.party.table import COPY, SHARES
from tableside.play.state import State
from tableside.play.transaction import Transaction, action
from tableside.play.treasure.claims import Claim, settle
from tableside.rules.character import Character
from tableside.rules.goods import Goods
from tableside.rules.money import Coins, Currency, added
from tableside.rules.parcels import FULL, HALF, Parcel, Recall, Revision, Share, divided
from tableside.rules.record import Refused
from tableside.rules.spelling import in_a_row
from tableside.rules.treasure import MOST_AMOUNT

Given = Annotated[str, Known(lambda tx: tx.state.parcels.ids())]


def sharers(state: State) -> list[tuple[Character, int]]:
    """Those who are here and alive, with the halves that each takes."""
    everyone = [(who, FULL) for who in sides.party_of(state)]
    everyone += [(who, FULL if seat.full_share else HALF) for seat, who in sides.retainers(state)]
    living = (each for each in everyone if not (each[0].dead))
    return [(who, state.table.pot.halves.get(who.id, halves)) for who, halves in living]


def _coins_divided(coins: Coins, money: Currency, halves: list[int]) -> tuple[list[Coins], Coins]:
    """Each kind is shared by itself. What is over of a large coin is changed for the usual one."""
    left, shares = dict(coins), [Coins() for _ in halves]
    for coin in sorted(money.coins, key=money.coins.__getitem__, reverse=True) if halves else ():
        counts, left[coin] = divided(left.get(coin, 0), halves)
        shares = [added(own, {coin: n}) for own, n in zip(shares, counts, strict=True)]
        if money.coins[coin] > money.unit:
            left = added(left | {coin: 0}, money.change_for(left[coin] * money.coins[coin]))
    return shares, added({}, left)


def planned(state: State) -> tuple[list[tuple[Character, Share]], Pot]:
    """Everyone's share, and what stays in the pot. Each gold piece's worth earns an XP, once."""
    pot, money, takers = state.table.pot, state.table_game.money, sharers(state)
    halves = [each for _, each in takers]
    coins, coins_left = _coins_divided(pot.coins, money, halves)
    earned, small = divmod(max(0, money.worth(pot.coins) - pot.counted), money.unit)
    xp, xp_left = divided(pot.xp + earned, halves) if money.coins else ([0] * len(takers), pot.xp)
    shares = []
    for (who, _), own, points in zip(takers, coins, xp, strict=True):
        items = tuple(each.find for each in pot.items if each.to == who.id)
        goods = Goods(own, min(MOST_AMOUNT, points), pot.boosts.get(who.id, 0), items)
        shares.append(
            (who, Share(who.id.removeprefix(COPY), who.title, goods, who.about_share(goods)))
        )
    taken = {who.id for who, _ in takers}
    unclaimed = tuple(each for each in pot.items if each.to not in taken)
    counted = money.worth(coins_left) - small if money.coins else pot.counted
    return shares, Pot(coins_left, counted, min(MOST_AMOUNT, xp_left), unclaimed)


def given(state: State) -> list[Parcel]:
    """The table's parcels, oldest first."""
    own = (
        each
        for each in state.parcels
        if each.game == state.table_game.id and each.home == state.table.id and not each.giver
    )
    return sorted(own, key=lambda each: each.step)


def withdrawn(state: State) -> list[Parcel]:
    return [each for each in given(state) if not each.shares]


def new_parcel(tx: Transaction, game: str, shares: tuple[Share, ...]) -> Parcel:
    # Short, as a character's link lists them all. Two of 250 are alike once in 25,000 lives.
    letters = tx.chance.choice(ascii_letters), *tx.chance.choices(ascii_letters + digits, k=4)
    return Parcel("".join(letters), game, (Revision(shares),), step=tx.step, time=tx.now)


def hand_out(tx: Transaction, shares: list[tuple[Character, Share]]) -> None:
    """Make a parcel, and show it. Whoever is kept on this phone has their share at once."""
    parcel = _issued(tx, tuple(share for _, share in shares))
    for who, share in shares:
        seat = tx.state.table.guests.get(who.id)
        if seat is None or seat.role in ("retainer", "copy"):
            tx.put(settle(Claim(who, parcel, share))[0])
        elif share.goods.boosts:
            tx.put(who.replace(boosts=min(9_999, who.boosts + share.goods.boosts)))
    tx.state = tx.state.with_part(f"parcel:{parcel.id}", parcel)
    show_parcel(tx, parcel.id)


def _taken(shares: list[tuple[Character, Share]]) -> Iterator[str]:
    """For the story: who took what."""
    alike: dict[str, list[str]] = {}
    for who, share in shares:
        if plain := share.goods.replace(items=()):
            alike.setdefault(plain.in_words(who.game), []).append(who.title)
    for goods, names in alike.items():
        each = (
            "Each"
            if len(names) == len(shares) > 1
            else in_a_row(names, 12) + " each" * bool(names[1:])
        )
        yield f"{each} took {goods}"
    for who, share in shares:
        if share.goods.items:
            yield f"{who.title} took {in_a_row([each.title for each in share.goods.items], 12)}"


def _issued(tx: Transaction, shares: tuple[Share, ...]) -> Parcel:
    state = tx.state
    if undone := withdrawn(state):
        others = tuple(Recall(each.id, each.revisions) for each in undone[1:])
        parcel = undone[0].revised(shares).replace(recalls=others)
    else:
        parcel = new_parcel(tx, state.table_game.id, shares)
    return parcel.replace(
        table=state.table.name, day=state.table.day, home=state.table.id, step=tx.step, time=tx.now
    )


@action("pot-split")
def split(tx: Transaction) -> None:
    """Back in town."""
    state = tx.state
    shares, left = planned(state)
    if not shares:
        raise Refused("Add someone to the party first.")
    if not any(share.goods for _, share in shares):
        raise Refused("There is too little in the pot to share.")
    if any(count > MOST_AMOUNT for _, share in shares for count in share.goods.coins.values()):
        raise Refused(f"A share can hold {MOST_AMOUNT:,} of each coin.")
    tx.say(None, "Back in town" if state.table_game.counts_gold else "Gave awards")
    hand_out(tx, shares)
    for who, share in shares:
        tx.say(who, f"Share: {share.in_words(who.game)}")
    for line in _taken(shares):
        tx.tell(DEED, line)
    tx.state = tx.state.with_table(pot=left)
    if state.table_game.counts_gold:
        tx.state = tx.state.with_table(clock=Clock(), room="")
        for own in state.table.by_game:
            tx.state = tx.state.with_own(own.after_sharing())
    tx.toasts = False


@action("parcel-show", undoable=False)
def show_parcel(tx: Transaction, id: Given) -> None:
    tx.state = tx.state.with_table(parcel=id, tab=SHARES, card=None)
    tx.tops.add("table")
