"""Changing raw JSON, which people and their tools may have saved with keys in another case."""

from collections.abc import Callable
from typing import Any

from tableside.formats.codec import as_integer, folded

Change = Callable[[Any], Any]


def fields(**changes: Change) -> Change:
    """Changes the fields of an object that it has."""
    by_key = {folded(name): change for name, change in changes.items()}

    def change(data: Any) -> Any:
        if not isinstance(data, dict):
            return data
        return {key: by_key.get(folded(key), _same)(value) for key, value in data.items()}

    return change


def each(change: Change) -> Change:
    """Changes every entry of a list."""
    return lambda data: list(map(change, data)) if isinstance(data, list) else data


def number(change: Callable[[int], int]) -> Change:
    """Changes a whole number."""
    return lambda data: data if (found := as_integer(data)) is None else change(found)


def _same(data: Any) -> Any:
    return data
