"""Any record that its fields' shapes allow, and any harm that data can come to, from a seed."""

import json
from random import Random
from typing import Any, TypeVar

from tableside.games.oswr.rules.spell import Scaled
from tableside.play.state import sheets
from tableside.rules.character import Affairs, Character
from tableside.rules.goods import Gear
from tableside.rules.notation import Notation
from tableside.rules.record import Between, Keys, Length, OneOf, Record
from tableside.rules.shapes import Family, Shape, shape_of

Made = TypeVar("Made", bound=Record)
AWKWARD = "<img src=x onerror=\"a('b')\"> **&amp;** \\ שלום \u202eمرحبا 👩‍👩‍👧🎲"
_EXTRAS = ("", " ", "\n", "\r\n", "\t", "\u2028", '"}]', "\x7f", "#c1-", "```", "森", "0")
_ODD: tuple[Any, ...] = (
    *(None, True, 0, -1, 1.5, 10**30, float("nan"), float("inf")),
    *("", "x", "12", "\ud83c", "d0", "1/0", "9" * 5_000),
    *([], [None], [[]], [[1, 2]], [{}], {}, {"type": "oswr"}, {"type": []}, {"name": {}}),
)


def any_character(chance: Random) -> Character:
    kind = chance.choice(sorted(sheets().values(), key=lambda kind: kind.tag))
    return any_record(kind, chance)


def any_record(kind: type[Made], chance: Random) -> Made:
    """Every text holds `AWKWARD`, where it is free to. Other fields are sometimes left as usual."""
    shapes = {name: shape_of(kind, name) for name in kind.field_types}
    return kind(
        **{
            name: _any_value(shape, chance)
            for name, shape in shapes.items()
            if name != "entry"
            if shape.kind is str or name not in kind.field_defaults or chance.random() < 0.8
        }
    )


def _any_value(shape: Shape, chance: Random) -> Any:
    limits: dict[type, Any] = {type(limit): limit for limit in shape.limits}
    length = limits.get(Length, Length(500))
    if shape.optional and chance.random() < 0.3:
        return None
    if OneOf in limits:
        return chance.choice(limits[OneOf].values)
    if Notation in limits:
        return chance.choice(("", "d6", "4d6kh3 + 2", "2d8 × 10 שלום 🎲 <b>"))
    if Scaled in limits:
        return chance.choice(("", "2", "PB d4 + level", "d6 # שלום 🎲 <b>"))
    if shape.kind is str:
        return (chance.choice(_EXTRAS) + AWKWARD + chance.choice(_EXTRAS))[: length.most]
    if shape.kind is bool:
        return chance.random() < 0.5
    if shape.kind is int:
        span = limits.get(Between, Between(-999, 999))
        return chance.choice((span.low, span.high, chance.randint(span.low, span.high)))
    if shape.kind is Record:
        kind = chance.choice(shape.records)
        kind = Family(Gear)[chance.choice(sorted(sheets()))] if kind is Gear else kind
        kind = Family(Affairs)["oswr"] if kind is Affairs else kind
        return any_record(kind, chance)
    count = chance.randint(length.least, min(3, length.most))
    if shape.kind is tuple:
        return tuple(_any_value(shape.item, chance) for _ in range(count))
    free = [f"{AWKWARD}{case}" for case in ("a", "A", "a_")[:count]]
    return {k: _any_value(shape.item, chance) for k in getattr(limits.get(Keys), "keys", free)}


def mangled_bytes(data: bytes, chance: Random) -> bytes:
    start = chance.randrange(len(data))
    end = start + chance.choice((0, 1, 1, 7, 200, len(data)))
    noise = chance.choice(
        (b"", chance.randbytes(2), b'"', b"}", b"[", b"9", b"-", data[start:][:9])
    )
    return data[:start] + noise + data[end:]


def mangled_json(text: str, chance: Random) -> str:
    """Still JSON, but with one value somewhere missing or replaced by something unexpected."""
    document = json.loads(text)
    places, waiting = [], [document]
    for node in waiting:
        keys = list(node) if isinstance(node, dict) else range(len(node))
        places += [(node, key) for key in keys]
        waiting += [node[key] for key in keys if isinstance(node[key], dict | list)]
    # Shallow places are few, and matter most.
    node, key = chance.choice(places[: chance.choice((10, 50, len(places)))])
    if chance.random() < 0.15:
        del node[key]
    else:
        node[key] = chance.choice(_ODD)
    return json.dumps(document)
