"""Bringing to the fight the foes that a room, a table or an entry names."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Annotated

from tableside.index import GAMES
from tableside.play.fields import GONE
from tableside.play.library import library_of
from tableside.play.party.table import seat_foe
from tableside.play.state import game_named
from tableside.play.transaction import Transaction, action
from tableside.rules import verdict
from tableside.rules.character import Character
from tableside.rules.notation import parse
from tableside.rules.record import Between, Refused
from tableside.rules.roll import Roll

if TYPE_CHECKING:
    from tableside.content.adventures.scribe import Crowd


def counted(tx: Transaction, crowd: "Crowd") -> tuple[int, str]:
    """How many there are, and any dice that said so."""
    if not crowd.dice:
        return min(9_999, crowd.count), ""
    roll = tx.roll(Roll(crowd.monster.name, parse(crowd.dice).terms, floor=1))
    return min(9_999, roll.total), verdict.working(roll)


def muster(tx: Transaction, crowds: Sequence["Crowd"], counts: Sequence[int] = ()) -> None:
    """Their numbers are rolled, unless the `counts` are given."""
    foes: list[Character] = []
    for place, crowd in enumerate(crowds):
        count, working = (counts[place], "") if place < len(counts) else counted(tx, crowd)
        if working:
            tx.say_rolled(None, f"{crowd.monster.name}, {crowd.dice} of them", str(count), working)
        foes += crowd.foes(count)
    seat_all(tx, foes)
    tx.seal("Foes")


def seat_all(tx: Transaction, foes: Sequence[Character]) -> None:
    if not foes:
        raise Refused("That names no monster.")
    for foe in foes:
        seat_foe(tx, foe)
    who = f"{len(foes)} foes are" if len(foes) > 1 else f"{tx.entries[-1].who} is"
    tx.label = f"{who} at the table"


@action("add-entry")
def add_entry(tx: Transaction, entry: str, count: Annotated[int, Between(1, 99)] = 1) -> None:
    """Seat some of the very monster that is shown, whatever else has its name."""
    game = entry.partition("/")[0]
    library = library_of(tx.state, game_named(game) if game in GAMES else tx.state.table_game)
    if not isinstance(monster := library.find(entry), Character):
        raise Refused(GONE)
    seat_all(tx, [monster] * count)
