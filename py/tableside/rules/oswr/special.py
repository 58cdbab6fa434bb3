"""Something that a monster does beyond its attacks."""

from typing import Annotated

from tableside.rules.features import DiceText
from tableside.rules.oswr.game import ABILITIES
from tableside.rules.record import Between, Name, Note, OneOf, Record


class Special(Record):
    """Its victim rolls a `save` against `dc`, and with `half` a pass halves the damage.

    A `dc` with no `save` is for spells, which name their own. `yields` is what its `dice` count.
    """

    name: Name
    text: Note
    save: Annotated[str, OneOf("", *ABILITIES)] = ""
    dc: Annotated[int, Between(1, 99)] | None = None
    dice: DiceText = ""
    half: bool = False
    yields: Name = "damage"

    @property
    def save_line(self) -> str:
        """Such as "DC 12 DEX for half", or "" if there is no save."""
        if self.dc is None:
            return ""
        return f"DC {self.dc} {self.save}{' for half' if self.half else ''}".strip()
