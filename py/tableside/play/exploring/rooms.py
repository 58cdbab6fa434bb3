"""Running a room: entering it, its fight and its treasure."""

from tableside.content.adventures import stock
from tableside.content.adventures.sections import Place
from tableside.play.exploring.between_fights import MOST_SEEN
from tableside.play.exploring.prep import Adventure
from tableside.play.exploring.revising import opened, with_rooms
from tableside.play.fields import GONE
from tableside.play.fighting import mustering, sides
from tableside.play.library import names_of
from tableside.play.log import PLACE
from tableside.play.party.table import EXPLORE
from tableside.play.transaction import Transaction, action
from tableside.play.treasure import pot
from tableside.rules.goods import Goods
from tableside.rules.record import Refused


def _room(tx: Transaction, id: str) -> tuple[Adventure, Place]:
    if (found := tx.state.room(id)) is None:
        raise Refused(GONE)
    return found


def marked(id: str, key: str) -> str:
    """How the table remembers one of a room's encounters or hoards."""
    return f"{id}#{key}" if key else id


def _with(ids: tuple[str, ...], id: str) -> tuple[str, ...]:
    return (*(each for each in ids[1 - MOST_SEEN :] if each != id), id)


@action("room-enter")
def enter(tx: Transaction, id: str) -> None:
    """What was met on the way is left behind."""
    adventure, room = _room(tx, id)
    state = opened(tx.state, adventure.id)
    table = state.table
    for own in table.by_game:
        state = state.with_own(own.after_moving())
    if table.clock.title and not table.clock.hidden:
        state = state.with_clock(title="", lines=())
    tx.state = state.with_table(room=id, visited=_with(table.visited, id), tab=EXPLORE, card=None)
    tx.tops.add("table")
    tx.say(None, f"The party enters {room.title}")
    tx.tell(PLACE, room.name or f"room {room.key}")
    tx.toasts = False


@action("room-fight")
def fight(tx: Transaction, id: str, key: str = "") -> None:
    """Seat some of a room's foes as written or, once they have been met, whoever is left."""
    (adventure, room), table = _room(tx, id), tx.state.table
    fighting, left = bool(sides.foes_of(tx.state)), table.left_in(id)
    if left and not key:
        if left[0].game is not tx.state.table_game:
            raise Refused(f"The foes in {room.title} are of {left[0].game.name}. Restock it first.")
        tx.state = tx.state.with_table(survivors=tuple(e for e in table.survivors if e.room != id))
        mustering.seat_all(tx, [foe.replace(name=foe.kind_name) for foe in left])
    else:
        written = (e for e in stock.encounters(room, names_of(tx.state, adventure)) if e.key == key)
        if (encounter := next(written, None)) is None:
            raise Refused(GONE)
        if marked(id, key) in table.fought:
            raise Refused("They have been fought already. Restock the room to meet them again.")
        mustering.muster(tx, encounter.crowds)
        tx.state = tx.state.with_table(fought=_with(table.fought, marked(id, key)))
    lairs = {foe: home for foe, home in table.lairs.items() if foe in table.guests}
    lairs |= {foe: id for foe in tx.state.table.guests if foe not in table.guests}
    tx.state = tx.state.with_table(lairs=lairs, card=None).with_fight(place=room.title)
    tx.label += ". They join the fight under way" * fighting


@action("room-loot")
def loot(tx: Transaction, id: str, key: str = "") -> None:
    (adventure, room), looted = _room(tx, id), tx.state.table.looted
    written = (
        each for each in stock.hoards(room, names_of(tx.state, adventure)) if each.key == key
    )
    if (hoard := next(written, None)) is None:
        raise Refused(GONE)
    if marked(id, key) in looted:
        raise Refused(f"The treasure of {room.title} is taken already.")
    pot.take_in(tx, hoard.text, Goods())
    tx.state = tx.state.with_table(looted=_with(looted, marked(id, key)))


@action("room-leave")
def leave(tx: Transaction) -> None:
    tx.state, tx.label = tx.state.with_table(room=""), "Left the room"


@action("room-reset")
def restock(tx: Transaction, id: str) -> None:
    """Put a room's foes and treasure back."""
    table, title = tx.state.table, _room(tx, id)[1].title
    fresh = with_rooms(table, lambda room: room * (room != id))
    tx.state = tx.state.replace(table=fresh.replace(room=table.room, visited=table.visited))
    tx.say(None, f"Restocked {title}")
