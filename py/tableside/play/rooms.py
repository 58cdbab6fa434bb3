"""Preparing rooms, and bringing one to the table."""

from typing import Annotated

from tableside.play import groups, rolls, sides, spoils
from tableside.play.calls import Known
from tableside.play.fields import Typed, clean, with_added, with_typed
from tableside.play.prep import Prep, Room, lines_of
from tableside.play.table import EXPLORE, FIGHT
from tableside.play.turn import Turn, action
from tableside.rules import verdict
from tableside.rules.record import Between, Count, Name, Refused

RoomId = Annotated[str, Known(lambda turn: [room.id for room in turn.state.prep.rooms])]


def _room(turn: Turn, id: str) -> tuple[int, Room]:
    return next(each for each in enumerate(turn.state.prep.rooms) if each[1].id == id)


def _with(ids: tuple[str, ...], id: str) -> tuple[str, ...]:
    return (*(each for each in ids[-499:] if each != id), id)


@action("room-add")
def add_room(turn: Turn, name: Name) -> None:
    if not name.strip():
        raise Refused("Give the room a name first.")
    room = Room(turn.new_id(), clean(name).strip())
    prep = with_added(turn.state.prep, "rooms", room)
    turn.state = turn.state.replace(prep=prep).with_table(run=True)
    turn.say(None, f"Added a room: {room.title}")


@action("edit-prep")
def edit_prep(turn: Turn, path: str, label: str, text: Typed) -> None:
    if path.endswith("id"):
        raise Refused("A room's id cannot be changed.")
    turn.state = turn.state.replace(prep=with_typed(turn.state.prep, path, text, label))
    turn.label = label


@action("room-move")
def move_room(turn: Turn, id: RoomId, step: Annotated[int, Between(-1, 1)]) -> None:
    (place, room), rooms = _room(turn, id), list(turn.state.prep.rooms)
    rooms.insert(max(0, place + step), rooms.pop(place))
    turn.state = turn.state.replace(prep=turn.state.prep.replace(rooms=tuple(rooms)))
    turn.label = f"Moved {room.title}"


@action("room-remove")
def remove_room(turn: Turn, id: RoomId) -> None:
    turn.say(None, f"Removed a room: {_room(turn, id)[1].title}")
    rooms = tuple(room for room in turn.state.prep.rooms if room.id != id)
    turn.state = turn.state.replace(prep=turn.state.prep.replace(rooms=rooms))


@action("adventure-clear")
def clear_adventure(turn: Turn) -> None:
    """Make way for the next adventure. Saved foes stay."""
    state = turn.state.replace(prep=Prep(turn.state.prep.foes))
    turn.state = state.with_table(room="", visited=(), looted=())
    turn.say(None, "Cleared the adventure")


@action("room-run")
def run_room(turn: Turn, id: RoomId) -> None:
    """The party enters. Its foes are there only the first time."""
    room, table = _room(turn, id)[1], turn.state.table
    turn.say(None, f"The party enters {room.title}")
    fresh = bool(room.foes.strip()) and id not in table.visited
    if fresh:
        fighting = bool(sides.foes_of(turn.state))
        sides.tactics_of(turn.state).muster(turn, room.foes)
        turn.state = turn.state.with_fight(place=room.title)
        turn.label = f"Entered {room.title}" + ". Its foes join the fight under way" * fighting
    tab = FIGHT if fresh else EXPLORE
    turn.state = turn.state.with_table(
        room=id, visited=_with(table.visited, id), tab=tab, card=None
    )
    turn.tops.add("table")


@action("room-peril")
def spring(turn: Turn, kind: Name, ability: Name, target: Count, dice: Name, half: bool) -> None:
    """Everyone rolls, and those who fail take some damage. A pass may take `half`."""
    groups.start(turn, kind, ability, True, target)
    roll, group = turn.roll(rolls.typed_roll(dice).replace(floor=0)), turn.state.table.group
    assert group
    about = f"A failure takes {verdict.working(roll)}, and a pass {'half' if half else 'nothing'}."
    group = group.replace(harm=min(9_999, roll.total), half=half, about=about[:2_000])
    turn.state = turn.state.with_table(group=group)
    turn.say(None, f"{roll.total} damage", detail=verdict.working(roll), own_dice=turn.own_dice)


@action("room-leave")
def leave_room(turn: Turn) -> None:
    turn.state, turn.label = turn.state.with_table(room=""), "Left the room"


@action("room-reset")
def reset_room(turn: Turn, id: RoomId) -> None:
    """Put a room's foes and treasure back."""
    table = turn.state.table
    visited, looted = (
        tuple(each for each in ids if each != id) for ids in (table.visited, table.looted)
    )
    turn.state = turn.state.with_table(visited=visited, looted=looted)
    turn.say(None, f"Restocked {_room(turn, id)[1].title}")


@action("room-loot")
def loot_room(turn: Turn, id: RoomId) -> None:
    room, looted = _room(turn, id)[1], turn.state.table.looted
    if id in looted:
        raise Refused(f"The treasure of {room.title} is taken already.")
    spoils.gather(turn, room.gold, lines_of(room.items))
    turn.state = turn.state.with_table(looted=_with(looted, id))
