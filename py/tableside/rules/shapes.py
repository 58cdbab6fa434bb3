"""What a record's annotations say about its fields, for the forms and readers that fill them."""

import sys
from collections.abc import Iterator, Mapping, Sized
from types import NoneType, UnionType
from typing import Annotated, Any, TypeVar, Union, get_args, get_origin

from tableside.loading import declared, load
from tableside.rules.record import Length, Limit, Record

Tagged = TypeVar("Tagged", bound=Record)


class Shape:
    """`kind` is int, str, bool, tuple, dict or Record. `item` is what a tuple or dict holds."""

    def __init__(self, annotation: Any) -> None:
        self.limits: tuple[Limit, ...] = ()
        self.optional = False
        options = [annotation]
        if get_origin(annotation) in (Union, UnionType):
            options = [each for each in get_args(annotation) if each is not NoneType]
            self.optional = NoneType in get_args(annotation)
        base = options[0]
        if get_origin(base) is Annotated:
            base, self.limits = base.__origin__, base.__metadata__
        self.kind: type = get_origin(base) or base
        self.records: tuple[type[Record], ...] = ()
        if self.kind in (tuple, dict):
            self.item: Shape = Shape(get_args(base)[self.kind is dict])
        elif issubclass(self.kind, Record):
            self.kind, self.records = Record, tuple(options)

    def length_complaint(self, value: Sized) -> str:
        """What is wrong with a value's length. This needs no look at what it holds."""
        lengths = (limit for limit in self.limits if isinstance(limit, Length))
        return next((limit.complaint(value) for limit in lengths), "")

    def complaint(self, value: object) -> str:
        for limit in self.limits:
            if complaint := limit.complaint(value):
                return complaint
        return ""


_SHAPES: dict[tuple[type[Record], str], Shape] = {}


def shape_of(record: type[Record], field: str) -> Shape:
    shape = _SHAPES.get((record, field))
    if shape is None:
        annotation = record.field_types[field]
        if isinstance(annotation, str):
            # A record that contains its own kind can only name it in quotes.
            annotation = eval(annotation, vars(sys.modules[record.__module__]))
        shape = _SHAPES[record, field] = Shape(annotation)
    return shape


def family(base: type[Tagged]) -> dict[str, type[Tagged]]:
    """A record's subclasses by their `tag`. Defining one is all it takes to register it."""
    found: dict[str, type[Tagged]] = {}
    for member in base.__subclasses__():
        found |= {vars(member)["tag"]: member} if "tag" in vars(member) else {}
        found |= family(member)
    return found


class Family(Mapping[str, type[Tagged]]):
    """Like `family`, with the members that the index lists. Each loads when asked for."""

    def __init__(self, base: type[Tagged]) -> None:
        self._base = base

    def __iter__(self) -> Iterator[str]:
        return iter(dict.fromkeys((*declared(self._base.__name__), *family(self._base))))

    def __len__(self) -> int:
        return sum(1 for _ in self)

    def __contains__(self, tag: object) -> bool:
        return tag in declared(self._base.__name__) or tag in family(self._base)

    def __getitem__(self, tag: str) -> type[Tagged]:
        if tag not in (found := family(self._base)) and load(self._base.__name__, tag):
            found = family(self._base)
        return found[tag]
