"""`tableside read`: what a file of rooms, monsters or tables is read as."""

import json
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from tableside.content.adventures import stock
from tableside.content.adventures.bodies import EXITS, body_of
from tableside.content.adventures.contents import ITEM, MONSTER, PAGE, TABLE, treasure_in
from tableside.content.adventures.markup import plain
from tableside.content.adventures.names import Names
from tableside.content.adventures.remarks import remarks_on
from tableside.content.adventures.sections import Outline, Place
from tableside.content.tables import RandomTable
from tableside.formats.codec import FormatError
from tableside.formats.documents import MOST_BYTES, check_size
from tableside.formats.files import read_file
from tableside.play.exploring.prep import Adventure, Shelf
from tableside.play.state import game_named
from tableside.rules.character import Character
from tableside.rules.game import Game
from tableside.rules.treasure import Lot, Treasure

Data = dict[str, Any]


def _gp(lot: Lot, game: Game) -> float:
    """The worth of one, or of some coins. Any that dice decide count for nothing."""
    goods = Treasure((Lot(price=lot.price),)).found(game, lambda *_: 0)
    worth = game.money.worth(goods.coins) / game.money.unit
    return int(worth) if worth.is_integer() else worth


def _room(room: Place, outline: Outline, names: Names) -> Data:
    game, met = names.game, stock.encounters(room, names)
    lots = [
        lot for e in treasure_in(room.section, game) if isinstance(e, Treasure) for lot in e.lots
    ]
    items = []
    for lot in (each for each in lots if each.name):
        own = names.named(lot.name, ITEM)
        price = getattr(own.value, "price", 0) / game.money.unit if own else 0
        count = int(lot.count) if lot.count.isdecimal() else lot.count
        items.append(
            {
                "name": lot.name,
                "count": count,
                "gp": _gp(lot, game) or (int(price) if price % 1 == 0 else price),
            }
        )
    listed = stock.listed_exits(room, outline)[0] if body_of(room.section).labelled(EXITS) else []
    coins = Lot(price=tuple(part for lot in lots if not lot.name for part in lot.price))
    return {
        "key": room.key,
        "name": room.name,
        "level": room.level,
        "line": room.line + 1,
        "exits": [each.key for each in listed],
        "foes": [
            {"name": e.monster.name, "count": e.number}
            for own in met
            if not own.key
            for e in own.crowds
        ],
        "gp": _gp(coins, game),
        "coins": coins.words,
        "items": items,
        "offered": [e.text for e in met if e.key]
        + [e.text for e in stock.hoards(room, names) if e.key[:1] == "~"],
    }


def _table(table: RandomTable) -> Data:
    rows = [{"low": each.low, "high": each.high, "text": plain(each.text)} for each in table.rows]
    return {"name": table.name, "dice": table.dice, "columns": table.columns, "rows": rows}


def facts(adventure: Adventure, game: Game, assumed: tuple[str, ...] = ()) -> Data:
    contents = adventure.contents(game)
    names, entries = Names([contents], game), contents.of_kind(MONSTER, TABLE)
    remarks = [{"line": each.line, "text": each.text} for _, each in remarks_on(contents, names)]
    return {
        "title": adventure.outline.title,
        "rooms": [
            _room(each, adventure.outline, names) for each in adventure.outline.rooms.values()
        ],
        "monsters": [
            {"name": e.name, **names.scribe.facts(e.value)}
            for e in entries
            if isinstance(e.value, Character)
        ],
        "items": [{"name": each.name} for each in contents.of_kind(ITEM)],
        "tables": [_table(each.value) for each in entries if isinstance(each.value, RandomTable)],
        "pages": [{"name": each.name} for each in contents.of_kind(PAGE)],
        "remarks": [{"line": 1, "text": each} for each in assumed] + remarks,
    }


def _summary(read: Data) -> Iterator[str]:
    yield read["title"] or "Untitled"
    for room in read["rooms"]:
        parts = {
            "foes": [f"{each['name']} ×{each['count']}" for each in room["foes"]],
            "treasure": [room["coins"]] * bool(room["coins"])
            + [f"{e['name']} ×{e['count']}" for e in room["items"]],
            "offered": room["offered"],
            "exits": room["exits"],
        }
        said = (f"{name}: {', '.join(own)}" for name, own in parts.items() if own)
        yield " · ".join((f"Room {room['key']} {room['name']}".strip(), *said))
    for each in read["monsters"]:
        numbers = (
            f"{name} {each[name.lower()]}"
            for name in ("HD", "AC", "HP", "Morale")
            if each.get(name.lower()) is not None
        )
        attacks = (
            f"{'or ' * e['alternative']}{e['count']} × {e['name']} {e['damage']}".strip()
            for e in each["attacks"]
        )
        yield " · ".join(
            (
                f"Monster {each['name']}",
                *numbers,
                *attacks,
                *filter(None, (e["name"] for e in each["specials"])),
            )
        )
    yield from (f"Item {each['name']}" for each in read["items"])
    yield from (f"Table {e['name']} · {e['dice']} · {len(e['rows'])} rows" for e in read["tables"])
    yield from (f"Page {each['name']}" for each in read["pages"])
    yield from (f"Line {each['line']}: {each['text']}" for each in read["remarks"])


def report(file: Path, game: str, *, as_json: bool) -> int:
    """Print it, and return the exit status."""
    try:
        check_size(file.stat().st_size)
        with file.open("rb") as opened:
            arrival = read_file(opened.read(MOST_BYTES + 1), name=file.name)
        if not isinstance(shelf := arrival.content, Shelf):
            raise FormatError("it is a Tableside file, but no adventure")
    except (FormatError, OSError) as error:
        print(
            f"tableside: {file} can't be read: {getattr(error, 'strerror', None) or error}.",
            file=sys.stderr,
        )
        return 2
    # An older file may give two documents.
    whole = Adventure(text="\n".join(each.text for each in shelf.adventures))
    read = facts(whole, game_named(game), arrival.assumed)
    text = json.dumps(read, indent=1) if as_json else "\n".join(_summary(read))
    print(text.encode(sys.stdout.encoding, "replace").decode(sys.stdout.encoding))
    return 0
