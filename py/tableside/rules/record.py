"""Frozen, typed records, and the limits that their fields declare.

Dataclasses would do, but each takes about a millisecond to define in Pyodide, on every launch.
A field's limits live in its annotation, so that forms and file readers enforce the same ones.
"""

from collections.abc import Callable, Hashable
from typing import Annotated, Any, ClassVar, Self, TypeVar, dataclass_transform

Result = TypeVar("Result")


class Refused(Exception):
    """Something cannot be done or read. The message tells the player why."""


def _is_class_variable(annotation: Any) -> bool:
    return getattr(annotation, "__origin__", None) is ClassVar


@dataclass_transform(frozen_default=True)
class Record:
    """An immutable value with named fields. Dicts inside one are never changed in place."""

    field_types: ClassVar[dict[str, Any]] = {}
    field_defaults: ClassVar[dict[str, Any]] = {}
    # The kind of document that it is to `formats.migrations`, if it is ever stored by itself.
    stored_as: ClassVar[str] = ""
    # Fields that say something about a value but are no part of it, so equality passes over them.
    incidental: ClassVar[tuple[str, ...]] = ()
    _compared: ClassVar[tuple[str, ...]] = ()
    # For each number of values given by place, the fields that may still be given by name.
    _nameable: ClassVar[dict[int, frozenset[str]]] = {0: frozenset()}

    def __init_subclass__(cls) -> None:
        own = {n: t for n, t in cls.__annotations__.items() if not _is_class_variable(t)}
        cls.field_types = cls.field_types | own
        cls.field_defaults = cls.field_defaults | {n: vars(cls)[n] for n in own if n in vars(cls)}
        names = tuple(cls.field_types)
        cls._compared = tuple(name for name in names if name not in cls.incidental)
        cls._nameable = {count: frozenset(names[count:]) for count in range(len(names) + 1)}

    def __init__(self, *values: Any, **named: Any) -> None:
        fields, nameable = self.__dict__, self._nameable.get(len(values))
        if nameable is None or (named and not nameable.issuperset(named)):
            raise self._misuse(values, named)
        fields.update(self.field_defaults)
        if values:
            # Passing `strict` would slow every record down, and the count is already checked.
            fields.update(zip(self.field_types, values))  # noqa: B905
        if named:
            fields.update(named)
        if len(fields) != len(self.field_types):
            raise self._misuse(values, named)

    @classmethod
    def _misuse(cls, values: tuple[Any, ...], named: dict[str, Any]) -> TypeError:
        """The error for arguments that do not fit the fields, naming those at fault."""
        names = list(cls.field_types)
        placed, rest = names[: len(values)], names[len(values) :]
        faults = {
            "has no field": [name for name in named if name not in names],
            "has no place for": values[len(names) :],
            "got two values for": [name for name in named if name in placed],
            "needs": [name for name in rest if name not in named | cls.field_defaults],
        }
        fault = next(fault for fault in faults if faults[fault])
        culprits = ", ".join(map(repr, faults[fault]))
        return TypeError(f"{cls.__name__} {fault} {culprits}. It takes {', '.join(names)}.")

    def replace(self, **changes: Any) -> Self:
        """A copy with some fields changed, and none of the original's cached properties."""
        copy = object.__new__(type(self))
        old, new = self.__dict__, copy.__dict__
        # Most records hold nothing but their fields.
        new.update(
            old if len(old) == len(self.field_types) else {n: old[n] for n in self.field_types}
        )
        new.update(changes)
        if len(new) != len(self.field_types):
            raise self._misuse((), changes)
        return copy

    def remembered(self, key: Hashable, work: Callable[[], Result]) -> Result:
        """Work something out once for this value. `key` must name all else that it depends on."""
        known = self.__dict__.setdefault("_remembered", {})
        if key not in known:
            known[key] = work()
        result: Result = known[key]
        return result

    def complaint(self) -> str:
        """What is wrong with these fields taken together, or "". Readers of outside data ask."""
        return ""

    def __setattr__(self, name: str, value: object) -> None:
        raise AttributeError(f"{type(self).__name__} is frozen")

    def __eq__(self, other: object) -> bool:
        if self is other:
            return True
        mine = self.__dict__
        return type(other) is type(self) and all(
            mine[name] == other.__dict__[name] for name in self._compared
        )

    def __hash__(self) -> int:
        return hash(tuple(self.__dict__[name] for name in self._compared))

    def __repr__(self) -> str:
        fields = ", ".join(f"{name}={getattr(self, name)!r}" for name in self._compared)
        return f"{type(self).__name__}({fields})"


class Limit:
    """A condition on a field's value, placed in its `Annotated` type."""

    def complaint(self, value: Any) -> str:
        """What is wrong with a value, as the end of a sentence, or "" if nothing is."""
        raise NotImplementedError


class Between(Limit):
    def __init__(self, low: int, high: int, hint: str = "") -> None:
        self.low, self.high, self.hint = low, high, hint

    def complaint(self, value: int) -> str:
        if self.low <= value <= self.high:
            return ""
        return f"must be from {self.low:,} to {self.high:,}{self.hint}".replace(" -", " −")


class Length(Limit):
    def __init__(self, most: int, least: int = 0) -> None:
        self.most, self.least = most, least

    def complaint(self, value: Any) -> str:
        unit = "characters" if isinstance(value, str) else "entries"
        if len(value) > self.most:
            return f"can hold at most {self.most:,} {unit}"
        return f"needs at least {self.least} {unit}" if len(value) < self.least else ""


class OneOf(Limit):
    def __init__(self, *values: Any) -> None:
        self.values = values

    def complaint(self, value: Any) -> str:
        names = ", ".join(str(each) for each in self.values if each != "")
        return "" if value in self.values else f"must be one of {names}"


class Keys(Limit):
    """A dict with exactly these keys."""

    def __init__(self, *keys: str) -> None:
        self.keys = keys

    def complaint(self, value: dict[str, Any]) -> str:
        return "" if set(value) == set(self.keys) else f"must hold {', '.join(self.keys)}"


# The id of the book's entry that a record is, or was made from. See `content.library`.
EntryId = Annotated[str, Length(100)]
Name = Annotated[str, Length(200)]
Note = Annotated[str, Length(2_000)]
LongText = Annotated[str, Length(50_000)]
Count = Annotated[int, Between(0, 9_999)]
Amount = Annotated[int, Between(0, 999_999_999)]
LAST_MOMENT = 2**35
Moment = Annotated[int, Between(0, LAST_MOMENT)]
Modifier = Annotated[int, Between(-99, 99)]
Total = Annotated[int, Between(-999, 9_999)]
LIST = Length(500)
