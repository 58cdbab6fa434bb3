"""How two versions of a character differ, in words."""

from typing import Any

from tableside.rules.character import Character
from tableside.rules.record import Record
from tableside.rules.terms import plain
from tableside.ui.html import Html
from tableside.ui.widgets import bullets

MOST_SHOWN = 30


def _short(value: object) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    text = plain(value) if isinstance(value, int) else str(value or "")
    return (text[:40] + "…" if len(text) > 40 else text) or "none"


def _name(entry: object) -> str:
    return _short(
        getattr(entry, "title", None) or getattr(entry, "name", "")
        if isinstance(entry, Record)
        else entry
    )


def _changes(label: str, old: Any, new: Any) -> list[str]:
    if old == new:
        return []
    if isinstance(old, dict):
        keys = dict.fromkeys((*old, *new))
        return [
            line
            for key in keys
            for line in _changes(f"{label}, {key.replace(':', ' ')}", old.get(key), new.get(key))
        ]
    if not isinstance(old, tuple):
        same = _short(old) == _short(new)
        return [f"{label}: changed" if same else f"{label}: {_short(old)} → {_short(new)}"]
    gone, added = list(old), []
    for entry in new:
        gone.remove(entry) if entry in gone else added.append(entry)
    lines = []
    for entry in added:
        twin = next((each for each in gone if _name(each) == _name(entry)), None)
        if isinstance(twin, Record):
            gone.remove(twin)
            for field in twin.field_types:
                lines += _changes(
                    f"{_name(entry)}, {field}", getattr(twin, field), getattr(entry, field)
                )
        else:
            lines.append(f"{label}: adds {_name(entry)}")
    return [*lines, *(f"{label}: loses {_name(entry)}" for entry in gone)] or [
        f"{label}: reordered"
    ]


def differences(here: Character, arriving: Character) -> list[str]:
    """What would change if `arriving` replaced the one that is `here`."""
    if type(here) is not type(arriving):
        return [f"Game: {here.game.name} → {arriving.game.name}"]
    life = [f"{who.life} of {who.max_life.value}" for who in (here, arriving)]
    lines = _changes(here.game.life, *life)
    for field in here.field_types:
        if field not in ("id", "wounds"):
            label = field.upper() if len(field) == 2 else field.replace("_", " ").capitalize()
            lines += _changes(label, getattr(here, field), getattr(arriving, field))
    return lines


def differing(here: Character, arriving: Character) -> Html:
    lines = differences(here, arriving)
    more = len(lines) - MOST_SHOWN
    return bullets([*lines[:MOST_SHOWN], *([f"And {more} more"] if more > 0 else [])])
