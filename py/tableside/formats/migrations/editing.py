"""Changing raw JSON, which people and their tools may have saved with keys in another case."""

import json
from collections.abc import Callable
from typing import Any

from tableside.formats.codec import FormatError, as_integer, encode
from tableside.rules.record import Record
from tableside.rules.spelling import folded

Change = Callable[[Any], Any]


def fields(**changes: Change) -> Change:
    """Changes the fields of an object that it has."""
    by_key = {folded(name): change for name, change in changes.items()}

    def change(data: Any) -> Any:
        if not isinstance(data, dict):
            return data
        return {key: by_key.get(folded(key), _same)(value) for key, value in data.items()}

    return change


def reshaped(change: Callable[[dict[str, Any]], None]) -> Change:
    """Changes a copy of an object in place. One that this trips on is left for the decoder."""

    def reshape(data: Any) -> Any:
        try:
            change(copy := {**data})
        except (LookupError, TypeError, ValueError, AttributeError, FormatError):
            return data
        return copy

    return reshape


def take(data: dict[str, Any], name: str, default: Any = None) -> Any:
    """Remove a field from an object, and give its value."""
    key = next((key for key in data if folded(key) == folded(name)), name)
    return data.pop(key, default)


def read(data: Any, name: str, default: Any = None) -> Any:
    return take({**data}, name, default) if isinstance(data, dict) else default


def whole(data: Any) -> int:
    if (found := as_integer(data)) is None:
        raise ValueError(data)
    return found


def each(change: Change) -> Change:
    """Changes every entry of a list."""
    return lambda data: list(map(change, data)) if isinstance(data, list) else data


def number(change: Callable[[int], int]) -> Change:
    """Changes a whole number."""
    return lambda data: data if (found := as_integer(data)) is None else change(found)


def _same(data: Any) -> Any:
    return data


def flag(data: Any) -> bool:
    return {"true": True, "false": False, "none": False}[str(data).strip().lower()]


def as_data(record: Record) -> Any:
    """One of today's records, as JSON data."""
    return json.loads(encode(record))


def defaulting(data: dict[str, Any], **defaults: Any) -> None:
    """Write out fields that were left at an old default."""
    data |= {name: take(data, name, usual) for name, usual in defaults.items()}
