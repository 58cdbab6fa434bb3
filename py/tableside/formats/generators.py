"""Other people's files as Markdown: donjon's and Watabou's dungeons, and Foundry's tables."""

import html
import re
from collections.abc import Iterator
from typing import Any

from tableside.content.adventures.markup import escaped
from tableside.formats.codec import FormatError, as_integer

Data = dict[str, Any]
# What donjon says of a monster or an item for other games: "(cr 2, mm 247)", "; easy, 550 xp".
_REFERENCE = re.compile(
    r" \((?:cr |(?:very )?rare|(?:un)?common|legendary|[a-z]{2,4}\d? \d+[,)])[^()]*\)?"
    r"|; (?:trivial|easy|medium|hard|deadly), [\d,]+ xp"
)


def generated(document: Any) -> str:
    """The text of a generator's file, or "" if it is from none of these."""
    shapes = {
        ("settings", "rooms"): _donjon,
        ("title", "notes"): _watabou,
        ("name", "results"): _foundry,
    }
    parts: list[str] = []
    for each in document if isinstance(document, list) else [document]:
        write = next(
            (shapes[keys] for keys in shapes if isinstance(each, dict) and {*keys} <= {*each}), None
        )
        if write is None:
            return ""
        try:
            parts += filter(None, write(each))
        except (LookupError, TypeError, ValueError, AttributeError):
            raise FormatError(
                f"it is like a file of {write.__name__[1:].capitalize()}'s, but damaged"
            ) from None
    return "".join(f"{each}\n\n" for each in parts)[:-1]


def _line(text: Any) -> str:
    return escaped(" ".join(str(text or "").split()))


def _key(number: Any) -> str:
    return _line(as_integer(number) or number)


def _cell(text: Any) -> str:
    return _line(text).replace("|", "\\|")


def _table(die: str, rows: list[tuple[str, str]]) -> str:
    return "\n".join(
        (f"| {die} | |", "|---|---|", *(f"| {faces} | {text} |" for faces, text in rows))
    )


def _loot(text: str) -> str:
    text = re.sub(
        r"(?i)^Treasure:|;?\s*hoard total [\d,]+ gp", "", _line(re.sub(r"[,;]?\n\s*", "; ", text))
    )
    text = re.sub(r"(?i)\b(?:spell |arcane |divine )?scroll \(([^(),]+)\)", r"Scroll of \1", text)
    return "" if text.strip() == "None" else _REFERENCE.sub("", text).strip()


def _divided(entries: list[str]) -> tuple[list[str], list[str]]:
    """What comes before "--", and the treasure that follows it."""
    cut = entries.index("--") if "--" in entries else len(entries)
    return entries[:cut], [*filter(None, (_loot(each) for each in entries[cut:] if each != "--"))]


def _donjon_room(room: Data) -> Iterator[str]:
    contents = room.get("contents") or {}
    detail, leads = contents.get("detail") or {}, []
    yield f"## {_key(room['id'])}. {_line(contents.get('summary'))[:60]}".strip()
    yield _line(detail.get("room_features"))
    foes, carried = _divided(detail.get("monster") or [])
    chests, hidden = _divided(detail.get("hidden_treasure") or [])
    yield from map(_line, chests)
    doors = []
    for side, own in (room.get("doors") or {}).items():
        for door in own:
            to = f", to room {_key(door['out_id'])}" if door.get("out_id") else ""
            trap = f". Trap: {_line(door['trap'])}" if door.get("trap") else ""
            doors.append(f"- {side.capitalize()}{to}: {_line(door.get('desc'))}{trap}")
            leads += [_key(door["out_id"])] if to else []
    yield "\n".join(doors)
    lines = [f"**Foes:** {_REFERENCE.sub('', _line(each))}" for each in foes]
    lines += [f"**Trap:** {_line(each)}" for each in detail.get("trap") or () if each != "--"]
    lines += [f"**Treasure:** {each}" for each in carried]
    lines += [f"**Hidden treasure:** {each}" for each in hidden]
    yield "\n".join(lines + [f"**Exits:** {', '.join(dict.fromkeys(leads))}"] * bool(leads))


def _donjon(dungeon: Data) -> Iterator[str]:
    yield f"# {_line(dungeon['settings'].get('name')) or 'A dungeon'}"
    details = dungeon.get("details") or {}
    yield "\n".join(
        f"- {name.capitalize()}: {_line(details[name])}" for name in details if details[name]
    )
    for room in filter(None, dungeon["rooms"]):
        yield from _donjon_room(room)
    if features := dungeon.get("corridor_features"):
        yield "## Corridors"
        yield "\n".join(
            f"- {_line(key)}: {_line(features[key]['detail'])}" for key in sorted(features)
        )
    if wanderers := dungeon.get("wandering_monsters"):
        rows = [
            (key, _REFERENCE.sub("", _cell(wanderers[key]))) for key in sorted(wanderers, key=int)
        ]
        yield "## Wandering monsters"
        yield _table(f"d{len(rows)}", rows)


def _watabou(dungeon: Data) -> Iterator[str]:
    yield f"# {_line(dungeon['title']) or 'A dungeon'}"
    yield _line(dungeon.get("story"))
    for note in sorted(dungeon["notes"], key=lambda each: as_integer(each["ref"]) or 0):
        yield f"## Room {_key(note['ref'])}\n{_line(note['text'])}"


def _without_html(text: Any) -> str:
    text = re.sub(r"@\w+\[[^][]*\]\{([^{}]*)\}", r"\1", str(text or ""))
    return _cell(html.unescape(re.sub(r"</?[a-zA-Z][^<>]*>", " ", text)))


def _foundry(table: Data) -> Iterator[str]:
    """Its `formula` is often one too large, so the ranges give the die."""
    rows = []
    for each in sorted(table["results"], key=lambda each: [*map(int, each["range"])]):
        low, high = map(int, each["range"])
        parts = (_without_html(each.get(name)) for name in ("text", "name", "description"))
        rows.append((f"{low}–{high}" if low < high else str(low), ": ".join(filter(None, parts))))
    name = _line(table["name"]) or "A table"
    # A name such as "100 Drinks" is no room's.
    yield f"# {'Table: ' * name[0].isdecimal()}{name}"
    yield _without_html(table.get("description"))
    yield _table("Roll", rows)
