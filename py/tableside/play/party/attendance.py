"""Who of the party is here, away or dead, and who takes a dead one's seat."""

from typing import Annotated

from tableside.play.calls import Known
from tableside.play.fields import Typed, with_typed
from tableside.play.fighting.sides import absence, members
from tableside.play.log import DEED, DIED, SPARED
from tableside.play.party.seating import AWAY, DEAD, Seat
from tableside.play.party.sessions import enrol
from tableside.play.party.table import called
from tableside.play.transaction import Transaction, action
from tableside.rules.record import OneOf, Refused

MemberId = Annotated[str, Known(lambda tx, *_: [seat.id for seat, _ in members(tx.state)])]


def _seat(tx: Transaction, id: str) -> Seat:
    return next(seat for seat in tx.state.table.seats if seat.id == id)


@action("seat-mark")
def mark(tx: Transaction, id: MemberId, as_: Annotated[str, OneOf("", AWAY, DEAD)]) -> None:
    """With no mark they are here."""
    seat, who = _seat(tx, id), tx.state.who(id)
    was = absence(tx.state, seat, who)
    if as_ != DEAD and who.dead:
        tx.put(who.with_life(1))
    elif (as_ == DEAD) != (was == DEAD):
        tx.tell(DIED if as_ == DEAD else SPARED, "1", who)
    if not as_ and seat.role == "here":
        enrol(tx, id, tx.state.table.id)
    if as_ != seat.marked:
        tx.state = tx.state.with_part(f"seat:{id}", _seat(tx, id).replace(marked=as_))
    tx.say(None, f"{who.title} is {as_ or 'here'}")


@action("seat-called")
def rename(tx: Transaction, id: MemberId, text: Typed) -> None:
    """Give a guest another name at this table."""
    seat = _seat(tx, id)
    if seat.guest is None:
        raise Refused("Rename them on their sheet.")
    name = with_typed(seat.guest, "name", text, "A name").name
    tx.state, tx.label = tx.state.with_part(f"seat:{id}", called(seat, name)), "Renamed a member"


@action("seat-inherit")
def inherit(tx: Transaction, dead: MemberId, heir: MemberId) -> None:
    """A member takes a dead one's place in the list, their retainers, and what was set aside."""
    state, table = tx.state, tx.state.table
    gone, new = state.who(dead), state.who(heir)
    if absence(state, _seat(tx, dead), gone) != DEAD or dead == heir:
        raise Refused(f"{gone.title} still has that seat.")
    seats = (
        _seat(tx, heir) if e.id == dead else e.replace(employer=heir) if e.employer == dead else e
        for e in table.seats
        if e.id != heir
    )
    items = (each.replace(to=heir) if each.to == dead else each for each in table.pot.items)
    tx.state = state.with_table(seats=tuple(seats), heir="").with_pot(items=tuple(items))
    tx.tell(DEED, f"{new.title} took {gone.title}’s place")
    tx.say(None, f"{new.title} takes {gone.title}’s seat")


@action("seat-no-heir", undoable=False)
def decline(tx: Transaction) -> None:
    tx.state = tx.state.with_table(heir="")
