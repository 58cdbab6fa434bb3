"""Using a potion that was brewed, and a hit with a poisoned weapon."""

from tableside.games.oswr.actions import foe_saves
from tableside.games.oswr.rules.adventurer import COATING
from tableside.games.oswr.rules.gear import Item
from tableside.games.oswr.rules.hero import Hero
from tableside.games.oswr.rules.strikes import Special
from tableside.games.oswr.town.affairs import (
    affairs_of,
    with_affairs,
)
from tableside.play.fields import GONE
from tableside.play.rolling import rolls
from tableside.play.rolling.aftermath import Threat
from tableside.play.rolling.landing import briefly, rolled
from tableside.play.transaction import Transaction
from tableside.rules.harm import retyped, typed
from tableside.rules.record import Refused
from tableside.rules.roll import Roll


def _threat(tx: Transaction, special: Special) -> Threat:
    """With its time rolled, and its dice still to be."""
    lasting = rolled(tx, special.brings.replace(name=special.title, dice=""))[1]
    return Threat(special.save, special.dc or 0, special.half, lasting, targets=1)


def _harm(special: Special) -> Roll | None:
    if not special.brings.dice.strip():
        return None
    terms, types = typed(special.brings.dice)
    return Roll(
        special.title, terms, tags=("damage", *retyped(special.brings.kinds, types)), floor=0
    )


def one_less(hero: Hero, index: int) -> tuple[Hero, Item, Special]:
    item = hero.items[index]
    if not (item.carries and item.count):
        raise Refused(GONE)
    return hero.with_item(index, count=item.count - 1), item, item.carries


def use_potion(tx: Transaction, index: int) -> None:
    """Its card is like a spell's: whoever takes it saves."""
    hero, item, special = one_less(tx.mine(Hero), index)
    lines = [*filter(None, [special.text]), f"{item.count - 1} left"]
    threat = _threat(tx, special) if special.save else None
    fields = {"threat": threat, "about": item.title, "caption": special.title}
    if harm := _harm(special):
        rolls.make(tx, "play", hero, harm.replace(title=item.title), lines=lines, **fields)
    else:
        rolls.report(tx, hero, item.title, lines, **fields)


def deliver(tx: Transaction, hero: Hero, weapon: str, victim: str) -> tuple[Hero, list[str]]:
    """A hit with a poisoned weapon. A foe at this table saves at once."""
    chip = next((e for e in hero.ongoing if (e.kind, e.choice) == (COATING, weapon)), None)
    if chip is None or (special := affairs_of(hero).coating) is None:
        return hero, []
    hero = with_affairs(hero.free_of(chip.name), coating=None)
    harm, brings, _ = rolled(tx, special.brings.replace(name=special.title))
    threat = Threat(special.save, special.dc or 0, special.half, brings)
    if tx.state.tracks(victim):
        return hero, [f"Poison: {foe_saves.reach(tx, victim, threat, harm).line}"]
    half = ", half on a pass" * special.half
    return hero, [f"Poison: {threat.title}, or {briefly(harm, brings) or special.text}{half}"]
