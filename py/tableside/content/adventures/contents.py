"""A document's entries, as one game reads them."""

import re
from collections.abc import Iterator
from functools import cached_property, partial

from tableside.content.adventures.bodies import TREASURE, body_of
from tableside.content.adventures.markup import plain
from tableside.content.adventures.scribe import Statted, scribe_of, stems
from tableside.content.adventures.sections import Outline, Place, Section
from tableside.content.adventures.tables import WANDERING
from tableside.content.library import Pack
from tableside.content.tables import RandomTable
from tableside.rules.character import Character
from tableside.rules.game import Game
from tableside.rules.goods import Gear
from tableside.rules.record import Record, Refused
from tableside.rules.spelling import words
from tableside.rules.treasure import Treasure, read_treasure

ROOM, MONSTER, ITEM, TABLE, PAGE = "room", "monster", "item", "table", "page"
_MANY_ITEMS = re.compile(r"(?i)(?:\w+ )?(?:items|treasures?|loot|gear|equipment)")
_OVERLAND = re.compile(r"(?i)overland|wilderness|travel|outdoor|\broad")


class Entry(Record):
    """Something in the section at a `place`, from a `line` of it. Its id starts with its pack's."""

    id: str
    kind: str
    name: str
    place: Place
    value: Character | Gear | RandomTable | None = None
    line: int = 0
    doubts: tuple[str, ...] = ()


def blocks_in(section: Section, game: Game) -> list[Statted]:
    def read() -> list[Statted]:
        heading, lines = section.heading, [*section.lines]
        for each in body_of(section).tables:
            lines[each.start : each.end] = [""] * (each.end - each.start)
        title = heading.title * (not heading.key)
        return scribe_of(game).blocks("\n".join(lines), title, section.text)

    return section.remembered(("blocks", game.id), read)


def treasure_in(section: Section, game: Game) -> list[Treasure | str]:
    """For each of a room's lines of treasure: its reading, or why there is none."""

    def read(text: str) -> Treasure | str:
        try:
            return read_treasure(text, game)
        except Refused as refusal:
            return str(refusal)

    return section.remembered(
        ("treasure", game.id), lambda: [read(e.value) for e in body_of(section).labelled(TREASURE)]
    )


def _wanted(section: Section, game: Game) -> frozenset[tuple[str, ...]]:
    read = (each for each in treasure_in(section, game) if isinstance(each, Treasure))
    return frozenset(stems(lot.name) for each in read for lot in each.lots)


Found = tuple[str, str, Character | Gear | RandomTable | None, int, tuple[str, ...], str]


def _found(section: Section, game: Game, named: bool) -> list[Found]:
    """Each entry's kind, name, value, line, doubts and the end of its id."""
    heading, body = section.heading, body_of(section)
    found: list[tuple[str, str, Character | Gear | RandomTable | None, int, tuple[str, ...]]] = [
        (MONSTER, each.crowd.monster.name, each.crowd.monster, each.start, each.crowd.doubts)
        for each in blocks_in(section, game)
    ]
    text, scribe = plain(body.prose), scribe_of(game)
    if heading.key:
        found.insert(0, (ROOM, heading.title, None, 0, ()))
    if (
        gear := heading.name
        and not (found or _MANY_ITEMS.fullmatch(heading.name))
        and scribe.gear(heading.name, text, section.text, sure=named)
    ):
        found.append((ITEM, heading.name, gear[0], 0, tuple(gear[1])))
    found += [(TABLE, each.table.name, each.table, each.start, ()) for each in body.tables]
    if not found and (text or heading.depth > 1):
        found.append((PAGE, heading.title or "Introduction", None, 0, ()))
    return [(*each, "-".join(words(each[1]))[:60]) for each in found]


class Contents:
    def __init__(self, id: str, outline: Outline, game: Game) -> None:
        self.id, self.outline, self.game = id, outline, game

    def _read(self) -> Iterator[Entry]:
        game, wanted = self.game, set[tuple[str, ...]]()
        for room in self.outline.rooms.values():
            section = room.section
            wanted |= section.remembered(("wanted", game.id), partial(_wanted, section, game))
        ids: dict[str, int] = {}
        for place in self.outline.places:
            section = place.section
            named = not place.key and stems(place.name) in wanted
            found = section.remembered((game.id, named), partial(_found, section, game, named))
            for kind, name, value, line, doubts, slug in found:
                id = f"{self.id}/{kind}/{place.id if kind == ROOM else slug}"
                ids[id] = count = ids.get(id, 0) + 1
                yield Entry(id + f"+{count}" * (count > 1), kind, name, place, value, line, doubts)

    @cached_property
    def entries(self) -> dict[str, Entry]:
        return {each.id: each for each in self._read()}

    def of_kind(self, *kinds: str) -> list[Entry]:
        return [each for each in self.entries.values() if each.kind in kinds]

    @cached_property
    def pack(self) -> Pack:
        shelves: dict[str, dict[str, Record]] = {}
        for each in self.entries.values():
            value = each.value.entry if isinstance(each.value, Gear) else each.value
            shelves.setdefault(each.kind, {})[each.id] = value or each
        return Pack(self.id, self.game.id, self.outline.title, "", shelves)

    def wandering(self, level: str = "", terrain: str = "") -> Entry | None:
        """The table for a level or, overland, for a terrain."""
        tables = self.of_kind(TABLE)
        own = [e for e in tables if WANDERING.search(e.name) and not _OVERLAND.search(e.name)]
        if terrain:
            local = [each for each in tables if set(stems(terrain)) & set(stems(each.name))]
            above = [each for each in tables if _OVERLAND.search(each.name)]
            return next(iter(local + above + own * (not self.outline.rooms)), None)
        number = stems(level)[:2]
        nearest = [e for e in own if level and e.place.level == level]
        nearest += [e for e in own if number and " ".join(number) in " ".join(stems(e.name))]
        return next(iter(nearest + [e for e in own if not e.place.level] + own), None)
