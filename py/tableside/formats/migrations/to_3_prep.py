"""Version 3 makes an adventure a Markdown document, and its saved foes another.

A room keeps its old id as its heading's anchor, so that the table still knows it.
"""

import json
import re
from collections.abc import Iterator
from typing import Any

from tableside.content.adventures.bodies import is_label, is_told
from tableside.content.adventures.editing import monster_text
from tableside.content.adventures.markup import as_title, escaped
from tableside.content.adventures.sections import Outline
from tableside.formats.codec import FormatError, decode
from tableside.formats.migrations.editing import read, whole
from tableside.formats.migrations.to_3_ids import ADVENTURE, FOES, anchor
from tableside.formats.migrations.to_3_sheets import character
from tableside.play.exploring.prep import MOST_STAMPS
from tableside.play.exploring.revising import stamp
from tableside.play.exploring.writing import SAVED_FOES
from tableside.play.fields import clean
from tableside.rules.character import Character
from tableside.rules.spelling import folded

_ROOM = ("id", "name", "notes", "foes", "trap", "gold", "items")
_DAMAGED = (FormatError, TypeError, ValueError, AttributeError)


def _text(data: Any, name: str) -> str:
    return re.sub("\r\n?", "\n", clean(read(data, name, ""))).strip()


def _name(data: Any) -> str:
    return as_title(_text(data, "name"))


def _lines(text: str) -> list[str]:
    return [line.strip() for line in text.split("\n") if line.strip()]


def _labelled(label: str, lines: list[str]) -> str:
    """Anything but plain words goes in a fence, where it is read just as it was."""
    line = ", ".join(lines)
    listed = label == "Treasure" and not any(
        each[0].isdecimal() or "," in each for each in lines[1:]
    )
    if re.fullmatch(r"[\w ,'’+×-]+", line) and (listed or len(lines) == 1) and not is_told(line):
        return f"**{label}:** {line}"
    fence = "~~~" if "```" in line else "```"
    return "\n".join((f"**{label}:**", fence, *lines, fence)) * bool(lines)


def _item(line: str) -> str:
    """A comma now divides items, so a line that was a single item with one goes in quotes."""
    several = re.search(r"[,;]\s*(?![^()]*\))(?![0-9]{3})", line)
    return (
        f"“{line}”" if several and not re.match(r"(?i)[0-9][0-9, ]*[a-z]p\s*[,;]", line) else line
    )


def _prose(text: str) -> str:
    """A line of it is no label, whatever it starts with."""
    lines = escaped(text).split("\n")
    return "\n".join(f"\N{WORD JOINER}{line}" if is_label(line) else line for line in lines)


def _room(room: Any, key: int) -> str:
    name, gold, foes = _name(room), whole(read(room, "gold", 0)), _text(room, "foes")
    keyed = Outline(f"## {name}").rooms
    treasure = [f"{gold} gp"] * bool(gold) + [*map(_item, _lines(_text(room, "items")))]
    trap, foes = _text(room, "trap"), f"HD {foes}" if foes.isdecimal() else foes
    parts = (
        f"## {name if keyed else f'{key}. {name}'} {{#{anchor(_text(room, 'id'))}}}",
        _prose(_text(room, "notes")),
        trap and f"**Trap:** {_prose(trap)}",
        _labelled("Foes", foes.split("\n") if foes else []),
        _labelled("Treasure", treasure),
    )
    return "\n\n".join(filter(None, parts))


def _as_it_was(data: Any) -> str:
    """Whatever can't be read is kept for its author to look at."""
    text = json.dumps(data, ensure_ascii=False).replace("```", "'" * 3)
    return f"## Could not be read\n```\n{clean(text)}\n```"


def _adventure(prep: Any) -> Iterator[str]:
    if damaged := {
        n: read(prep, n) for n in ("name", "encounters") if not isinstance(read(prep, n, ""), str)
    }:
        yield from _adventure({name: prep[name] for name in prep if folded(name) not in damaged})
        yield _as_it_was(damaged)
        return
    rooms, wanderers = read(prep, "rooms", []), _lines(_text(prep, "encounters"))
    if not isinstance(rooms, list):
        raise TypeError(rooms)
    if _name(prep) or rooms or wanderers:
        yield f"# {_name(prep) or 'The adventure'}"
    for key, room in enumerate(rooms, 1):
        try:
            yield _room(room, key)
            if unknown := {name: room[name] for name in room if folded(name) not in _ROOM}:
                yield _as_it_was(unknown)
        except _DAMAGED:
            yield _as_it_was(room)
    if wanderers:
        # Each line was as likely as another, and a number before it was a count.
        ranged = any(re.match(r"\d+ ?[-–] ?\d+\W", line) for line in wanderers)
        rows = (e if ranged else f"{n}. {e}" for n, e in enumerate(map(escaped, wanderers), 1))
        yield "## Wandering monsters\n" + "\n".join(
            rows if wanderers[1:] else [f"- {escaped(wanderers[0])}"]
        )


def _saved_foes(prep: Any) -> Iterator[str]:
    for place, foe in enumerate(read(prep, "foes", [])):
        yield from [f"# {SAVED_FOES}"] * (not place)
        try:
            yield monster_text(decode(Character, character(foe)))
        except (*_DAMAGED, AssertionError):
            yield _as_it_was(foe)


def documents(prep: Any) -> list[dict[str, str]]:
    if not isinstance(prep, dict):
        raise TypeError(prep)
    found = []
    for id, parts in ((ADVENTURE, _adventure(prep)), (FOES, _saved_foes(prep))):
        if text := "\n\n".join(parts):
            shared = " ".join([*map(stamp, Outline(text).sections)][-MOST_STAMPS:])
            found.append({"id": id, "text": f"{text}\n", "shared": shared})
    return found
