"""Bringing monsters to the Referee's table."""

from tableside.play import table
from tableside.play.fields import clean, whole
from tableside.play.state import MOST_SEATS
from tableside.play.turn import Turn, action
from tableside.rules.record import Refused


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
    foes = [foe for reading in readings for foe in monsters_of(reading)]
    room = MOST_SEATS - sum(bool(turn.state.find(seat.id)) for seat in turn.state.table.seats)
    if len(foes) > room:
        raise Refused(
            f"There is no room for {foes[room].title}: a table seats {MOST_SEATS}, "
            f"which leaves {room} for these {len(foes)}."
        )
    for foe in foes:
        table.seat_foe(turn, foe)
    if len(foes) > 1:
        turn.label = f"{len(foes)} foes are at the table"
