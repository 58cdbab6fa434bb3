"""What the Referee has made ready. It is a part of its own, as play seldom changes it."""

import zlib
from typing import Annotated

from tableside.rules.character import Character
from tableside.rules.record import LIST, Amount, Length, Name, Note, Record

Passage = Annotated[str, Length(10_000)]


class Room(Record):
    """`foes` is text as Add foes takes it, and `items` has one to a line."""

    id: Annotated[str, Length(64)]
    name: Name = ""
    notes: Passage = ""
    foes: Note = ""
    trap: Note = ""
    gold: Amount = 0
    items: Note = ""

    @property
    def title(self) -> str:
        return self.name.strip() or "Unnamed room"


class Prep(Record):
    """An adventure. `encounters` has a wandering monster a line, and `foes` are saved ones."""

    foes: Annotated[tuple[Character, ...], LIST] = ()
    name: Name = ""
    rooms: Annotated[tuple[Room, ...], LIST] = ()
    encounters: Passage = ""

    def complaint(self) -> str:
        return (
            "has two rooms with one id" if len({r.id for r in self.rooms}) < len(self.rooms) else ""
        )

    def room(self, id: str) -> Room | None:
        return next((room for room in self.rooms if room.id == id), None)

    @property
    def wanderers(self) -> list[str]:
        return lines_of(self.encounters)

    def joined(self, other: "Prep", *, revising: bool = False) -> "Prep":
        """This, with whatever it lacks of another.

        A room that both have, and that differs, is kept twice unless the other is `revising` it.
        """
        rooms = {room.id: room for room in self.rooms}
        for room in other.rooms:
            while not revising and rooms.get(room.id, room) != room:
                room = room.replace(id=f"{zlib.crc32(room.id.encode()):x}")
            rooms[room.id] = room
        lines = [line for line in other.wanderers if line not in self.wanderers]
        return Prep(
            (*self.foes, *(each for each in other.foes if each not in self.foes)),
            self.name or other.name,
            tuple(rooms.values()),
            "\n".join((*self.wanderers, *lines)) if lines else self.encounters,
        )


def lines_of(text: str) -> list[str]:
    return [line.strip() for line in text.splitlines() if line.strip()]
