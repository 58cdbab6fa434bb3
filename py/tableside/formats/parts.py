"""The stored text of the state's parts, and of the history that undoes and redoes them."""

import json
import operator
from collections.abc import Sequence
from typing import Any

from tableside.formats.codec import FormatError, decode, encode, migrated
from tableside.formats.envelopes import enveloped
from tableside.play.choices import Choices
from tableside.play.engine import Step, Undone
from tableside.play.exploring.prep import Adventure, Prep
from tableside.play.fields import clean
from tableside.play.log import Page
from tableside.play.party.seating import Campaign, Players, Seat, Table
from tableside.play.rolling.cards import Play
from tableside.play.state import ROSTERS, Counters, Settings, sheets
from tableside.rules.character import Character
from tableside.rules.draft import Draft
from tableside.rules.parcels import Parcel
from tableside.rules.record import Record

Parts = dict[str, Record | None]

# Each kind of part by the start of its key: its record, and what a player would call it.
KINDS: dict[str, tuple[type[Record], str]] = {
    "character": (Character, "A character"),
    "seat": (Seat, "Someone at the table"),
    "parcel": (Parcel, "A share of the spoils"),
    "table": (Table, "The Referee's table"),
    "prep": (Prep, "The list of adventures"),
    "adventure": (Adventure, "An adventure"),
    "page": (Page, "A page of the journal"),
    "campaign": (Campaign, "One of the tables"),
    "players": (Players, "The list of who plays at which table"),
    "settings": (Settings, "The list of settings"),
    "draft": (Draft, "An unfinished character"),
    "play": (Play, "The open roll"),
    "marks": (Counters, "The date of the last backup"),
}


def read_parts(key: str, data: Any, version: int) -> Parts:
    """The part under a key, with any others that a migration has split from it."""
    if data is None:
        raise FormatError("it is empty")
    return _decoded(migrated("parts", {key: data}, version))


def _decoded(parts: dict[str, Any]) -> Parts:
    return {key: _part(key, data) for key, data in parts.items()}


def _part(key: str, data: Any) -> Record | None:
    name, _, id = key.partition(":")
    if data is None and name in (*ROSTERS, "seat", "draft"):
        return None
    part = decode(KINDS[name][0], data)
    if isinstance(part, Character) and not (id and part.id == id and part.tag in sheets()):
        raise FormatError("it is not the character that its key names")
    if isinstance(part, Seat) and not (part.id == id and part.guest):
        raise FormatError("it is not the seat that its key names")
    if isinstance(part, Parcel | Adventure | Page | Campaign) and part.id != id:
        raise FormatError(f"it is not the {name} that its key names")
    return part


def read_history(
    data: Any, version: int, after: int
) -> tuple[tuple[Step, ...], tuple[Undone, ...]]:
    """The steps to undo and to redo, if they end at the step numbered `after`."""
    data = migrated("undo", data, version)
    # After a failed write, the history may belong to a state that was never stored.
    if data["after"] != after:
        return (), ()
    undone = (Undone(_step(step), operator.index(by)) for by, step in data.get("undone", ()))
    return tuple(map(_step, data["steps"])), tuple(undone)


def _step(data: Any) -> Step:
    left = decode(Choices, data["left"]) if "left" in data else None
    number, label = operator.index(data["number"]), clean(data["label"])
    tables = tuple(each for each in data.get("tables", [""]) if not each or each.isalnum())
    return Step(number, label, _decoded(data["before"]), left, tables)


def history_text(steps: Sequence[Step], undone: Sequence[Undone], after: int, room: int) -> str:
    data = f'"after":{after},"steps":{_latest([step_text(step) for step in steps], room)}'
    if undone:
        data += f',"undone":{_latest([f"[{u.by},{step_text(u.step)}]" for u in undone], room)}'
    return enveloped(f"{{{data}}}")


def _latest(texts: list[str], room: int) -> str:
    """Only the latest step may be large, or every tap and start-up would pay for it."""
    while len(texts) > 1 and sum(map(len, texts)) > room:
        del texts[0]
    return f"[{','.join(texts)}]"


def step_text(step: Step) -> str:
    """Remembered on the step, as `encode` remembers a record's text."""
    if "_json" not in step.__dict__:
        before = ",".join(
            f"{json.dumps(key)}:{encode(part) if part else 'null'}"
            for key, part in step.before.items()
        )
        about = f'"number":{step.number},"label":{json.dumps(step.label)}'
        about += f',"left":{encode(step.left)}' if step.left else ""
        about += f',"tables":{json.dumps(step.tables)}' if any(step.tables) else ""
        step.__dict__["_json"] = f'{{{about},"before":{{{before}}}}}'
    return str(step.__dict__["_json"])
