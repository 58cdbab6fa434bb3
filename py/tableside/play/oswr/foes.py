"""Bringing monsters to the Referee's table."""

from tableside.play import table
from tableside.play.fields import clean, whole
from tableside.play.state import MOST_SEATS
from tableside.play.turn import Turn, action
from tableside.rules import verdict
from tableside.rules.notation import parse
from tableside.rules.record import Refused
from tableside.rules.roll import Roll


@action("oswr-add-foe")
def add_foe(turn: Turn, name: str, line: str, *corrections: str) -> None:
    """Every foe in the text. The correction `0 hd 3` gives the first stat line 3 HD."""
    from tableside.rules.oswr.monster import monsters_of, read_foes  # Play starts without it.

    readings = read_foes(clean(line), clean(name))
    for correction in corrections:
        place, _, change = correction.partition(" ")
        number, _, typed = change.partition(" ")
        at = whole(place, "A stat line's place", 0, len(readings) - 1)
        readings[at] = readings[at].corrected(number, typed)
    # Room is needed for the highest roll, so that no dice are rolled and then thrown away.
    names = [reading.name for reading in readings for _ in range(reading.seats)]
    room = MOST_SEATS - sum(bool(turn.state.find(seat.id)) for seat in turn.state.table.seats)
    if len(names) > room:
        these = "as many as" if any(reading.dice for reading in readings) else "these"
        raise Refused(
            f"There is no room for {names[room]}: a table seats {MOST_SEATS}, "
            f"which leaves {room} for {these} {len(names)}."
        )
    foes = []
    for reading in readings:
        count = _how_many(turn, reading.name, reading.dice) if reading.dice else reading.count
        foes += monsters_of(reading.replace(count=count))
    for foe in foes:
        table.seat_foe(turn, foe)
    who = f"{len(foes)} foes are" if len(foes) > 1 else turn.entries[-1].who + " is"
    turn.label = f"{who} at the table"


def _how_many(turn: Turn, name: str, dice: str) -> int:
    roll = turn.roll(Roll(name, parse(dice).terms))
    text = f"{name}, {dice} of them: {roll.total}"
    turn.say(None, text, detail=verdict.working(roll), own_dice=turn.own_dice)
    return roll.total
