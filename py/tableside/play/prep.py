"""What the Referee has made ready. It is a part of its own, as play seldom changes it."""

from typing import Annotated

from tableside.rules.character import Character
from tableside.rules.record import LIST, Record


class Prep(Record):
    foes: Annotated[tuple[Character, ...], LIST] = ()

    def joined(self, other: "Prep") -> "Prep":
        """This, with whatever it lacks of another, as far as there is room."""
        foes = (*self.foes, *(each for each in other.foes if each not in self.foes))
        return self.replace(foes=foes[: LIST.most])
