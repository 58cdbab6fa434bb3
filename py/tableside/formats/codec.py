"""Records to JSON and back. This is the one place where outside data is checked.

Field names, tags and defaults are the format: a field at its default is left out of saves and
links, as is one that the book's `entry` gives. Renaming a field or changing a default
therefore needs a new version and a migration.
"""

import json
from collections.abc import Iterable
from json.encoder import encode_basestring_ascii
from typing import Any, TypeVar

from tableside.content.library import in_book, original
from tableside.formats.migrations import Migration, migration_to
from tableside.play.fields import as_whole, clean
from tableside.rules.record import Keys, OneOf, Record, Refused
from tableside.rules.shapes import Family, Shape, shape_of
from tableside.rules.spelling import folded

VERSION = 3
# MIGRATIONS[n] turns a whole document from version n into version n + 1.
MIGRATIONS: dict[int, Migration] = {old: migration_to(old + 1) for old in range(1, VERSION)}

Decoded = TypeVar("Decoded", bound=Record)
_REQUIRED = object()
_quoted = json.JSONEncoder(separators=(",", ":")).encode


class FormatError(Refused):
    """Data that cannot be read. The message names the cause."""


class NewerVersion(FormatError):
    """Data written by a later Tableside, which must be left as it is."""


def encode(record: Record, *, full: bool = False) -> str:
    """A record as JSON. The text is remembered, so saving costs only what has changed.

    It is ASCII, as Safari charges double for the whole of a value that has one letter past Latin-1.
    """
    text: str | None = None if full else record.__dict__.get("_json")
    if text is None:
        kind, book = type(record), original(record)
        defaults = vars(book) | {"entry": ""} if book else record.field_defaults
        fields = [f'"type":"{tag}"'] if (tag := getattr(kind, "tag", "")) else []
        for name in kind.field_types:
            value = record.__dict__[name]
            usual = defaults.get(name, _REQUIRED)
            # What the book says is never written out, so that its corrections reach everyone.
            if (full and (name == "name" or not book)) or (value is not usual and value != usual):
                fields.append(f'"{name}":{_encoded(value, shape_of(kind, name), full)}')
        text = f"{{{','.join(fields)}}}"
        if not full:
            record.__dict__["_json"] = text
    return text


def _encoded(value: Any, shape: Shape, full: bool) -> str:
    if isinstance(value, str):
        return encode_basestring_ascii(value)
    if isinstance(value, Record):
        return encode(value, full=full)
    if isinstance(value, tuple):
        return f"[{','.join([_encoded(each, shape.item, full) for each in value])}]"
    if isinstance(value, dict) and _fixed_keys(shape) is None:
        # Free keys are data, so they go where a tool that changes key case will not touch them.
        return _quoted([list(pair) for pair in value.items()])
    return str(value) if type(value) is int else _quoted(value)


def readable(record: Record) -> bool:
    """Whether `decode` would take a record back. Like `encode`, it looks only at what changed."""
    fields, kind = record.__dict__, type(record)
    if "_readable" not in fields:
        fields["_readable"] = not (record.complaint() or _lost(record)) and all(
            fields[name] is kind.field_defaults.get(name, ...)
            or _fits(fields[name], shape_of(kind, name))
            for name in kind.field_types
        )
    return bool(fields["_readable"])


def _lost(record: Record) -> bool:
    return bool(record.__dict__.get("entry")) and original(record) is None


def _fits(value: Any, shape: Shape) -> bool:
    if value is None:
        return shape.optional
    if isinstance(value, Record):
        return readable(value)
    if type(value) is not shape.kind or shape.complaint(value):
        return False
    if isinstance(value, tuple | dict):
        inside = value.values() if isinstance(value, dict) else value
        return all(_fits(each, shape.item) for each in inside)
    return True


def decode(
    kind: type[Decoded], data: Any, version: Any = VERSION, unknown: list[str] | None = None
) -> Decoded:
    """Check JSON data and build a record from it, or raise `FormatError`.

    An unknown field is refused, unless there is an `unknown` list to note its name in.
    """
    try:
        record = _record((kind,), migrated(kind.stored_as, data, version), unknown)
    except _Wrong as wrong:
        place = ".".join(reversed(wrong.path)) or "it"
        raise FormatError(f"{place} {wrong.complaint}") from None
    except RecursionError:
        raise FormatError("it is nested too deeply") from None
    assert isinstance(record, kind)
    return record


def migrated(kind: str, data: Any, version: Any) -> Any:
    """A whole document in the current format. See `formats.migrations` for the kinds."""
    for old in range(checked_version(version), VERSION):
        try:
            data = MIGRATIONS[old](kind, data)
        except (LookupError, TypeError, ValueError, AttributeError):
            raise FormatError(f"it does not fit format {old}") from None
    return data


def checked_version(version: Any) -> int:
    number = as_integer(version)
    if number is None or number < 1:
        raise FormatError("it has no format version")
    if number > VERSION:
        raise NewerVersion(f"it was made by a newer version of Tableside (format {number})")
    return number


def match(text: str, words: Iterable[str]) -> str | None:
    """The word that some text spells, whatever its case, spacing or punctuation."""
    wanted = folded(text) or text.strip()
    return next((word for word in words if (folded(word) or word) == wanted), None)


def as_integer(data: Any) -> int | None:
    """A whole number, even if it was saved as text or as `3.0`."""
    if isinstance(data, str):
        return as_whole(data.strip().removesuffix(".0"))
    if isinstance(data, float) and abs(data) < 2**53 and data.is_integer():
        return int(data)
    return data if type(data) is int else None


class _Wrong(Exception):
    def __init__(self, complaint: str) -> None:
        self.complaint = complaint
        self.path: list[str] = []


def _fixed_keys(shape: Shape) -> tuple[str, ...] | None:
    return next((limit.keys for limit in shape.limits if isinstance(limit, Keys)), None)


def _record(options: tuple[type[Record], ...], data: Any, unknown: list[str] | None) -> Record:
    if not isinstance(data, dict):
        raise _Wrong("must be a JSON object")
    kind = options[0]
    if hasattr(kind, "tag"):
        own = {vars(each)["tag"]: each for each in options if vars(each).get("tag")}
        tag = next((data[key] for key in data if key.lower() == "type"), None)
        tagged = own or Family(kind)
        if not (isinstance(tag, str) and (tag in tagged or (tag := match(tag, tagged)))):
            raise _Wrong(f"must have a type, one of {', '.join(tagged)}")
        kind = tagged[tag]
    fields = {}
    for key, value in data.items():
        name = key if key in kind.field_types or key == "type" else match(key, kind.field_types)
        if name in fields:
            raise _Wrong(f"has {name} twice")
        if name in kind.field_types:
            fields[name] = _within(name, shape_of(kind, name), value, unknown)
        elif key.lower() != "type":
            if unknown is None:
                raise _Wrong(f"has an unknown field, “{clean(key[:40])}”")
            unknown.append(clean(key[:40]))
    if id := fields.get("entry"):
        if type(book := in_book(id := id.strip().lower())) is not kind:
            raise _Wrong(f"names an entry that the book doesn't have, “{id[:60]}”")
        fields = {name: vars(book)[name] for name in kind.field_types} | fields | {"entry": id}
    for name in kind.field_types:
        if name not in fields and name not in kind.field_defaults:
            raise _Wrong(f"has no {name}")
    record = kind(**fields)
    if complaint := record.complaint():
        raise _Wrong(complaint)
    record.__dict__["_readable"] = True
    return record


def _within(step: object, shape: Shape, data: Any, unknown: list[str] | None) -> Any:
    try:
        if data is None and shape.optional:
            return None
        listed = shape.kind in (tuple, dict) and isinstance(data, list)
        if listed and (complaint := shape.length_complaint(data)):
            raise _Wrong(complaint)
        value = _value(shape, data, unknown)
        if shape.limits and (complaint := shape.complaint(value)):
            words = [w for limit in shape.limits if isinstance(limit, OneOf) for w in limit.values]
            if shape.kind is not str or (value := match(value, words)) is None:
                raise _Wrong(complaint)
    except _Wrong as wrong:
        wrong.path.append(clean(str(step)[:40]))
        raise
    return value


def _value(shape: Shape, data: Any, unknown: list[str] | None) -> Any:
    kind = shape.kind
    if kind is str:
        if not isinstance(data, str):
            raise _Wrong("must be text")
        return clean(data)
    if kind is int:
        if (number := as_integer(data)) is None:
            raise _Wrong("must be a whole number")
        return number
    if kind is bool:
        if type(data) is bool:
            return data
        if (word := str(data).strip().lower()) not in ("true", "false"):
            raise _Wrong("must be true or false")
        return word == "true"
    if kind is Record:
        return _record(shape.records, data, unknown)
    if kind is tuple:
        if not isinstance(data, list):
            raise _Wrong("must be a list")
        return tuple([_within(at, shape.item, each, unknown) for at, each in enumerate(data)])
    return _mapping(shape, data, unknown)


def _mapping(shape: Shape, data: Any, unknown: list[str] | None) -> dict[str, Any]:
    keys = _fixed_keys(shape)
    if keys is not None:
        given = {folded(key): data[key] for key in data} if isinstance(data, dict) else {}
        if set(given) != set(map(folded, keys)):
            raise _Wrong(f"must hold {', '.join(keys)}")
        return {key: _within(key, shape.item, given[folded(key)], unknown) for key in keys}
    if not isinstance(data, list) or not all(
        isinstance(pair, list) and len(pair) == 2 and isinstance(pair[0], str) for pair in data
    ):
        raise _Wrong("must be a list of names and values")
    return {clean(key): _within(key, shape.item, value, unknown) for key, value in data}
