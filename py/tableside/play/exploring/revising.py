"""Putting a new text in an adventure's place. What has happened in its rooms stays with them."""

import zlib
from collections import Counter
from collections.abc import Callable

from tableside.content.adventures.sections import (
    MOST_ROOMS,
    Outline,
    Section,
    check_length,
    moved_rooms,
)
from tableside.play.exploring.prep import MOST_ADVENTURES, MOST_STAMPS, Adventure
from tableside.play.fields import TooLong
from tableside.play.party.seating import Table
from tableside.play.state import State
from tableside.rules.record import Refused


def stamp(section: Section) -> str:
    return section.remembered(
        "stamp", lambda: f"{zlib.crc32(section.text.strip().encode(errors='replace')):08x}"
    )


def stamps(adventure: Adventure) -> list[str]:
    return adventure.remembered("stamps", lambda: [*map(stamp, adventure.outline.sections)])


def with_text(old: Adventure, text: str, *others: Adventure, **fields: object) -> Adventure:
    """The version that follows an adventure, and any `others` that have gone into it."""
    try:
        if len(text) > len(old.text):
            check_length(text)
    except Refused as refusal:
        raise TooLong(str(refusal)) from None
    outline = Outline(text, old.outline.sections)
    if (rooms := outline.room_count) > MOST_ROOMS and rooms > old.outline.room_count:
        raise TooLong(f"An adventure can have {MOST_ROOMS} rooms, and this has {rooms:,}.")
    now, left = set(map(stamp, outline.sections)), Counter[str]()
    for each in (old, *others):
        left |= Counter(each.past.split()) + Counter({e: 1 for e in stamps(each) if e not in now})
    past = " ".join([*left.elements()][-MOST_STAMPS:])
    new = old.replace(text=text, past=past, **fields)
    vars(new)["outline"] = outline
    return new


def with_rooms(table: Table, now: Callable[[str], str]) -> Table:
    """The table with the id that each room has `now`. What is given none is forgotten."""

    def moved(id: str) -> str:
        room, mark, key = id.partition("#")
        return (new := now(room)) and new + mark + key

    lists = ("visited", "fought", "looted")
    survivors = (each.replace(room=now(each.room)) for each in table.survivors)
    return table.replace(
        room=now(table.room),
        lairs={foe: new for foe, room in table.lairs.items() if (new := now(room))},
        survivors=tuple(each for each in survivors if each.room),
        **{name: tuple(filter(None, map(moved, getattr(table, name)))) for name in lists},
    )


def with_adventure(state: State, new: Adventure) -> State:
    old, ids = state.adventures.get(new.id), state.prep.adventures
    state = state.with_part(f"adventure:{new.id}", new)
    if new.id not in ids:
        if len(ids) >= MOST_ADVENTURES:
            raise Refused(f"A table can have {MOST_ADVENTURES} adventures. Remove one first.")
        state = state.replace(prep=state.prep.replace(adventures=(*ids, new.id)))
    if old and (moves := moved_rooms(old.outline, new.outline)):
        ids_now = dict.fromkeys((f"{new.id}/{id}" for id in moves.values()), "")
        ids_now |= {f"{new.id}/{was}": f"{new.id}/{id}" for was, id in moves.items()}
        state = state.replace(table=with_rooms(state.table, lambda id: ids_now.get(id, id)))
    return state


def opened(state: State, id: str) -> State:
    """Turned to an adventure, with the party in the room of it where they last were."""
    if state.prep.open != id:
        state = state.replace(prep=state.prep.replace(open=id))
    adventure, start = state.adventures.get(id), f"{id}/"
    if adventure and adventure.outline.rooms and not state.table.room.startswith(start):
        seen = (each for each in reversed(state.table.visited) if each.startswith(start))
        room = next(seen, "") * bool(state.table.room)
        state = state if room == state.table.room else state.with_table(room=room)
    return state if state.table.run else state.with_table(run=True)
