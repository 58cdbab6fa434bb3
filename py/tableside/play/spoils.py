"""The party's pot, its split, and each player taking their share once."""

import re
from collections.abc import Sequence
from typing import Annotated

from tableside.play import rolls, sides
from tableside.play.calls import Known
from tableside.play.expedition import Clock, Find, Pot
from tableside.play.fields import Typed, as_whole, clean, with_typed, within_limits
from tableside.play.state import State
from tableside.play.table import COPY, SHARES
from tableside.play.turn import Turn, action
from tableside.rules.character import SPLITS_REMEMBERED, Character
from tableside.rules.record import Between, Name, Refused
from tableside.rules.shares import FULL, HALF, Share, Spoils, divided

FindPlace = Annotated[int, Known(lambda turn: range(len(turn.state.table.pot.items)))]


def _put(turn: Turn, pot: Pot) -> None:
    turn.state = turn.state.with_table(pot=within_limits(pot), run=True)


def gather(turn: Turn, gold: int, items: Sequence[str]) -> None:
    if long := next((name for name in items if len(name) > 200), ""):
        raise Refused(f"An item's name can have 200 characters: shorten “{long[:30]}…”.")
    pot = turn.state.table.pot
    _put(turn, pot.replace(gold=pot.gold + gold, items=(*pot.items, *map(Find, items))))
    found = ", ".join(filter(None, (f"{gold:,} gp" * bool(gold), *items))) or "nothing"
    turn.say(None, f"Into the pot: {found}")


@action("pot-edit")
def edit_pot(turn: Turn, path: str, label: str, text: Typed) -> None:
    _put(turn, with_typed(turn.state.table.pot, path, text, label))
    turn.label = label


@action("pot-add")
def add_item(turn: Turn, name: Name) -> None:
    if not name.strip():
        raise Refused("Name the item first.")
    gather(turn, 0, [clean(name).strip()])


@action("pot-drop")
def drop_item(turn: Turn, place: FindPlace) -> None:
    pot = turn.state.table.pot
    _put(turn, pot.replace(items=pot.items[:place] + pot.items[place + 1 :]))
    turn.say(None, f"Out of the pot: {pot.items[place].name}")


def price_in(name: str) -> int:
    """The price in an item's name, as in "a ruby (250 gp)", or 0 if there is no clear one."""
    prices = re.findall(r"([-–\w.,]*\d) ?gp\b", name, re.IGNORECASE)
    clear = len(prices) == 1 and len(prices[0]) < 10 and not re.search(r"\beach\b", name.lower())
    return max(0, as_whole(prices[0]) or 0) if clear else 0


@action("pot-sell")
def sell_item(turn: Turn, place: FindPlace) -> None:
    pot = turn.state.table.pot
    name, rest = pot.items[place].name, pot.items[:place] + pot.items[place + 1 :]
    if not (price := price_in(name)):
        raise Refused(f"“{name}” has no price in its name.")
    _put(turn, pot.replace(gold=pot.gold + price, items=rest))
    turn.say(None, f"Sold for {price:,} gp: {name}")


@action("pot-boosts")
def set_boosts(turn: Turn, id: str, count: Annotated[int, Between(0, 99)]) -> None:
    who, pot = turn.state.who(id), turn.state.table.pot
    _put(turn, pot.replace(boosts=pot.boosts | {id: count}))
    turn.label = f"{who.game.boosts(count)} for {who.title}"


def sharers(state: State) -> list[tuple[Character, int]]:
    """The living, with the halves that each takes."""
    everyone = [(who, FULL) for who in sides.party_of(state)]
    everyone += [(who, FULL if seat.full_share else HALF) for seat, who in sides.retainers(state)]
    return [(who, halves) for who, halves in everyone if not (state.tracks(who.id) and who.dead)]


def planned(state: State) -> tuple[list[tuple[Character, Share]], Pot]:
    """Everyone's share, and what stays in the pot. Each gold piece earns an XP, once."""
    pot, takers = state.table.pot, sharers(state)
    halves = [each for _, each in takers]
    gold, gold_left = divided(pot.gold, halves)
    xp, xp_left = divided(pot.xp + max(0, pot.gold - pot.counted), halves)
    shares = [
        (
            who,
            Share(
                who.id.removeprefix(COPY),
                who.title,
                gold[place],
                min(999_999_999, xp[place]),
                pot.boosts.get(who.id, 0),
                tuple(each.name for each in pot.items if each.to == who.id),
                who.tithe(gold[place]),
            ),
        )
        for place, (who, _) in enumerate(takers)
    ]
    taken = {who.id for who, _ in takers}
    unclaimed = tuple(each for each in pot.items if each.to not in taken)
    return shares, Pot(gold_left, gold_left, min(999_999_999, xp_left), unclaimed, {}, pot.level)


def in_words(who: Character, share: Share) -> str:
    parts = (
        f"{share.gold:,} gp" * bool(share.gold),
        f"{share.xp:,} XP" * bool(share.xp),
        who.game.boosts(share.boosts) * bool(share.boosts),
        *share.items,
    )
    owed = f". A tithe of {share.tithe:,} gp is owed on it" * bool(share.tithe)
    return (", ".join(filter(None, parts)) or "nothing") + owed


def has_taken(who: Character, spoils: Spoils) -> bool:
    full = len(who.received) == SPLITS_REMEMBERED
    return spoils.number in who.received or (full and spoils.number < min(who.received))


def _give(turn: Turn, who: Character, share: Share, number: int) -> None:
    richer = who.enriched(share.gold, share.xp, share.items)
    received = tuple(sorted((*who.received, number))[-SPLITS_REMEMBERED:])
    turn.put(within_limits(richer.replace(boosts=who.boosts + share.boosts, received=received)))


@action("pot-split")
def split(turn: Turn) -> None:
    """Back in town. Whoever is kept on this phone has their share at once."""
    state = turn.state
    shares, left = planned(state)
    if not shares:
        raise Refused("Add someone to the party first.")
    if not any(each.gold or each.xp or each.boosts or each.items for _, each in shares):
        raise Refused("There is too little in the pot to share.")
    turn.say(None, "Back in town" if state.table_game.counts_gold else "Gave awards")
    for who, share in shares:
        seat = state.table.guests.get(who.id)
        if seat is None or seat.role == "retainer":
            _give(turn, who, share, turn.step)
        elif share.boosts:
            turn.put(who.replace(boosts=min(9_999, who.boosts + share.boosts)))
        turn.say(who, f"Share: {in_words(who, share)}")
    spoils = Spoils(turn.step, state.table_game.id, state.table.name, tuple(s for _, s in shares))
    turn.state = turn.state.with_table(pot=left, spoils=spoils, tab=SHARES, card=None)
    if state.table_game.counts_gold:
        home = Clock(journey=state.table.clock.journey)
        turn.state = turn.state.with_table(clock=home, room="")
    turn.tops.add("table")
    turn.toasts = False


def claims(state: State, spoils: Spoils) -> list[tuple[Character, int]]:
    """The characters on this phone whom a split names, each with the place of their share."""
    here = [who for who in state.characters if who.game.id == spoils.game]
    by_id = [
        (who, n) for n, share in enumerate(spoils.shares) for who in here if who.id == share.id
    ]
    names = {share.name.casefold(): n for n, share in enumerate(spoils.shares)}
    by_name = [(who, names[key]) for who in here if (key := who.title.casefold()) in names]
    return by_id or by_name


@action("accept-share")
def accept_share(turn: Turn, spoils: Spoils, id: str, place: int) -> None:
    who = turn.state.characters.get(id)
    if who is None or who.game.id != spoils.game or place not in range(len(spoils.shares)):
        raise Refused("That share is not for anyone on this phone.")
    if has_taken(who, spoils):
        raise Refused(f"{who.title} has had this share already. Nothing has changed.")
    share = spoils.shares[place].replace(tithe=who.tithe(spoils.shares[place].gold))
    _give(turn, who, share, spoils.number)
    turn.state = turn.state.with_play(active=id)
    rolls.report(turn, turn.state.who(id), "Your share", in_words(who, share).split(". "))
