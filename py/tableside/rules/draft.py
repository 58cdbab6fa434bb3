"""A character who is still being made."""

from typing import Annotated, ClassVar

from tableside.rules.character import Character
from tableside.rules.record import Between, Name, Record


class Draft(Record):
    """The choices made so far in a game's guided creation. A subclass shares its game's `tag`."""

    tag: ClassVar[str] = ""

    step: Annotated[int, Between(0, 20)] = 0
    name: Name = ""

    def finished(self) -> Character:
        raise NotImplementedError
