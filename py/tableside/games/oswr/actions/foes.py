"""Bringing monsters to the Referee's table."""

from typing import TYPE_CHECKING

from tableside.games.oswr.rules.game import OSWR
from tableside.games.oswr.rules.monster import Monster
from tableside.play.fields import clean, whole
from tableside.play.fighting import sides
from tableside.play.fighting.fights import Foe
from tableside.play.fighting.mustering import seat_all
from tableside.play.library import own_monsters
from tableside.play.party import table
from tableside.play.party.seating import MOST_SEATS
from tableside.play.state import State
from tableside.play.transaction import Transaction, action
from tableside.rules import resolver, verdict
from tableside.rules.notation import parse
from tableside.rules.record import Name, Refused
from tableside.rules.roll import Roll
from tableside.rules.terms import Dice

if TYPE_CHECKING:
    from tableside.games.oswr.readers.stat_lines.reading import Reading


ROLLED_HP = "rolled hp"


def read(state: State, text: str, name: str = "") -> "list[Reading]":
    # A table with foes at it starts without the reader.
    from tableside.games.oswr.readers.stat_lines.reading import read_foes

    own = own_monsters(state, OSWR)
    return read_foes(text, name, [foe for foe in own if isinstance(foe, Monster)])


@action("oswr-add-foe")
def add_foe(tx: Transaction, name: str, line: str, *corrections: str) -> None:
    """Every foe in the text. The correction `0 hd 3` gives the first stat line 3 HD.

    The correction `ROLLED_HP` rolls the HP of each.
    """
    readings = read(tx.state, clean(line), clean(name))
    for correction in (each for each in corrections if each != ROLLED_HP):
        place, _, change = correction.partition(" ")
        number, _, typed = change.partition(" ")
        at = whole(place, "A stat line's place", 0, len(readings) - 1)
        readings[at] = readings[at].corrected(number, typed)
    # Room is needed for the highest roll, so that no dice are rolled and then thrown away.
    names = [reading.name for reading in readings for _ in range(reading.seats)]
    room = MOST_SEATS - sum(bool(tx.state.find(seat.id)) for seat in tx.state.table.seats)
    if len(names) > room:
        these = "as many as" if any(reading.dice for reading in readings) else "these"
        raise Refused(
            f"There is no room for {names[room]}: a table seats {MOST_SEATS}, "
            f"which leaves {room} for {these} {len(names)}."
        )
    foes = []
    for reading in readings:
        count = _how_many(tx, reading.name, reading.dice) if reading.dice else reading.count
        foes += reading.replace(count=count).foes
    seat_all(tx, [_with_rolled_hp(tx, foe) if ROLLED_HP in corrections else foe for foe in foes])
    tx.seal("Foes")


def _how_many(tx: Transaction, name: str, dice: str) -> int:
    roll = tx.roll(Roll(name, parse(dice).terms))
    tx.say_rolled(None, f"{name}, {dice} of them", str(roll.total), verdict.working(roll))
    return roll.total


def _with_rolled_hp(tx: Transaction, foe: Monster) -> Monster:
    die = Dice(f"{foe.title}’s HP", foe.hd or 1, 8 if foe.hd else 4)
    return foe.replace(hp=tx.roll(Roll("", (die,))).total)


@action("oswr-roll-hp")
def roll_hp(tx: Transaction, *ids: Foe) -> None:
    """A d8 for each Hit Die, in place of 4, for each of some foes that is still unhurt."""
    foes = [foe for foe in map(tx.state.who, ids) if isinstance(foe, Monster) and not foe.wounds]
    if not foes:
        raise Refused("They have been hurt already.")
    for foe in foes:
        tx.put(_with_rolled_hp(tx, foe))
    lives = ", ".join(str(tx.state.who(foe.id).life) for foe in foes)
    tx.say(None, f"{sides.group_name([*foes])}: HP {lives}")
    tx.seal("Foes’ HP")


def reaction(tx: Transaction) -> tuple[str, str]:
    """How some foes take to the party, and the dice that say so."""
    roll = tx.roll(resolver.plan(Monster(), "reaction", "", resolver.Setup()))
    return verdict.headline(roll), verdict.working(roll)


@action("oswr-react")
def react(tx: Transaction, name: Name) -> None:
    result, working = reaction(tx)
    table.tell(tx, f"Reaction of {clean(name)}", result, [working])
