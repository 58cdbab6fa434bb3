"""Typed text into a record's field, held to the limits that the field declares."""

import re
from typing import Any, TypeVar

from tableside.rules.record import Between, Record, Refused
from tableside.rules.shapes import Shape, shape_of
from tableside.rules.spelling import SAME

Edited = TypeVar("Edited", bound=Record)
# What a player typed, or a value that a button gives in its place.
Typed = str | int | None
GONE = "That is no longer there."

_WHOLE = re.compile(r"[-+]?(?:\d{1,3}(?:[, ]\d{3}){1,4}|\d{1,18})")
_PLAIN = SAME | str.maketrans("'’", ",,")


class TooLong(Refused):
    """Text that passes its field's length. What came before it was good."""


def clean(text: str) -> str:
    """Text that can be stored and shown: half an emoji cannot be written as UTF-8."""
    return (
        text.encode("utf-16", "surrogatepass").decode("utf-16", "replace").replace("\0", "\ufffd")
    )


def as_text(value: Typed) -> str:
    """A value as the page carries it: True is "1", and False or None is empty."""
    if value is None or isinstance(value, bool):
        return "1" if value else ""
    return str(value)


def as_whole(text: str) -> int | None:
    text = text.strip().translate(SAME)
    return int(text.replace(",", "").replace(" ", "")) if _WHOLE.fullmatch(text) else None


_UNITS = {"gp": "gold", "gold": "gp"}


def whole(text: Typed, label: str, low: int, high: int, now: int | None = None) -> int:
    """A typed amount, such as `1,200`, `50gp` or `120+35`.

    Where it replaces an amount that is `now` held, a sign at its start makes it a change to that.
    """
    number = _amount(as_text(text), label, now)
    if complaint := Between(low, high).complaint(number):
        raise Refused(_out_of_range(as_text(text), number, label, complaint))
    return number


def _amount(text: str, label: str, now: int | None) -> int:
    if len(text) > 200:
        raise Refused(f"{label} must be a whole number.")
    text = " ".join(text.translate(_PLAIN).split())
    digits = re.sub(r"(?<=\d) ?[A-Za-z]+$", "", text)
    unit = text[len(digits) :].strip()
    if found := re.search(r"\d+\.\d{3}(?!\d)", digits):
        raise Refused(
            f"{label}: write {found[0].replace('.', ',')} with a comma, or with no point."
        )
    parts = [
        as_whole(re.sub(r"^([-+]) ", r"\1", part))
        for part in re.split(r"(?<=\d) ?(?=[-+])", digits)
    ]
    if None in parts:
        raise Refused(f"{label} must be a whole number.")
    if unit and not {unit.lower(), _UNITS.get(unit.lower())} & {*label.lower().split()}:
        raise Refused(f"{label} is not counted in “{unit}”.")
    return sum(filter(None, parts)) + (now if now and digits[0] in "+-" else 0)


def _out_of_range(text: str, number: int, label: str, complaint: str) -> str:
    if as_whole(text) == number:
        return f"{label} {complaint}."
    return f"{label} would be {number:,}, and {complaint}.".replace(" -", " −")


def total_or_none(text: Typed, label: str) -> int | None:
    return whole(text, label, -999, 9_999) if as_text(text).strip() else None


def _parsed(shape: Shape, text: str, label: str, now: object) -> object:
    listed = shape.kind is tuple and shape.item.kind is str
    if not listed and shape.kind not in (str, int, bool):
        raise Refused(f"{label} cannot be typed in.")
    if shape.optional and not text.strip():
        return None
    value: object = clean(text)
    if shape.kind is bool:
        value = bool(text)
    elif shape.kind is tuple:
        value = words = tuple(clean(text).split())
        if complaint := next(filter(None, map(shape.item.complaint, words)), ""):
            raise Refused(f"Each word of {label} {complaint}.")
    elif shape.kind is int:
        # Where a number can be negative, as a modifier can, its sign is part of it.
        counts = any(isinstance(limit, Between) and limit.low >= 0 for limit in shape.limits)
        if counts and now is None and text.strip().translate(_PLAIN)[:1] in ("+", "-"):
            raise Refused(
                f"{label} is blank, so there is nothing to add to. Type the whole number."
            )
        value = number = _amount(text, label, now if counts and isinstance(now, int) else None)
        if complaint := shape.complaint(number):
            raise Refused(_out_of_range(text, number, label, complaint))
    if isinstance(value, str) and (complaint := shape.length_complaint(value)):
        raise TooLong(f"{label} {complaint}.")
    if complaint := shape.complaint(value):
        raise Refused(f"{label} {complaint}.")
    return value


def value_at(record: Record, path: str) -> Any:
    """The value at a dotted path such as `items.2.count`."""
    node: Any = record
    for step in path.split("."):
        if isinstance(node, Record) and step in node.field_types:
            node = getattr(node, step)
        elif isinstance(node, tuple) and step.isdecimal() and int(step[:9]) < len(node):
            node = node[int(step)]
        elif isinstance(node, dict):
            node = node.get(step)
        else:
            raise Refused(GONE)
    return node


def shape_at(record: Record, path: str) -> Shape:
    value_at(record, path)
    parent, _, last = path.rpartition(".")
    node = value_at(record, parent) if parent else record
    return shape_of(type(node), last) if isinstance(node, Record) else shape_at(record, parent).item


def with_value(record: Edited, path: str, value: object, label: str) -> Edited:
    if value is not None and (complaint := shape_at(record, path).complaint(value)):
        raise Refused(f"{label} {complaint}.")
    result: Edited = _with(record, path.split("."), value)
    return result


def with_typed(record: Edited, path: str, text: Typed, label: str) -> Edited:
    value = _parsed(shape_at(record, path), as_text(text), label, value_at(record, path))
    return with_value(record, path, value, label)


def with_added(record: Edited, path: str, item: Record) -> Edited:
    return with_value(record, path, (*value_at(record, path), item), "This list")


def _with(node: Any, steps: list[str], value: object) -> Any:
    if not steps:
        return value
    step, rest = steps[0], steps[1:]
    if isinstance(node, Record):
        return node.replace(**{step: _with(getattr(node, step), rest, value)})
    if isinstance(node, dict):
        return node | {step: _with(node.get(step), rest, value)}
    place = int(step)
    return (*node[:place], _with(node[place], rest, value), *node[place + 1 :])


def within_limits(record: Edited) -> Edited:
    """Refuse a record that has grown past a limit of one of its own fields."""
    for name in record.field_types:
        value = getattr(record, name)
        if value is not None and (complaint := shape_of(type(record), name).complaint(value)):
            raise Refused(f"There is no room: the {name} {complaint}.")
    return record
