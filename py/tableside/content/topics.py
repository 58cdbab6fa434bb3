"""A game's rules in brief: one entry for each thing that a table looks up."""

from typing import Annotated

from tableside.rules.notation import Notation
from tableside.rules.record import Length, Limit, OneOf, Record

Label = Annotated[str, Length(40, 1)]
Line = Annotated[str, Length(300, 1)]


class _LabelledDice(Limit):
    def complaint(self, value: tuple[str, ...]) -> str:
        return Notation().complaint(value[1]) if len(value) == 2 else "needs a label and its dice"


class Topic(Record):
    """`also` holds other names to find it by. Its `rolls` need no character's numbers."""

    name: Label
    text: Annotated[tuple[Line, ...], Length(14, 1)]
    url: Annotated[str, Length(200, 1)]
    also: Annotated[tuple[Label, ...], Length(20)] = ()
    rolls: Annotated[tuple[Annotated[tuple[Label, Label], _LabelledDice()], ...], Length(8)] = ()
    kind: Annotated[str, OneOf("rule", "action", "tag")] = "rule"


def topic(
    name: str, url: str, *text: str, also: str = "", rolls: dict[str, str] | None = None
) -> Topic:
    """A short way to write a rule. `also` is split on commas."""
    aliases = tuple(also.split(", ")) if also else ()
    return Topic(name, text, url, aliases, tuple((rolls or {}).items()))


def of_kind(kind: str, *topics: Topic) -> tuple[Topic, ...]:
    return tuple(each.replace(kind=kind) for each in topics)
