"""What casting a spell does. The book's spells and home-made ones are described alike."""

import re
from typing import Annotated

from tableside.rules.features import Effect
from tableside.rules.notation import Notation
from tableside.rules.oswr.conditions import CONDITIONS
from tableside.rules.oswr.game import ABILITIES
from tableside.rules.record import Length, Limit, Name, Note, OneOf, Record
from tableside.rules.timer import DAY, HOUR, ROUND, TURN

# How many rounds each unit of time holds.
UNITS = {"round": ROUND, "Turn": TURN, "hour": HOUR, "day": DAY}
# What each kind of cure takes away.
CURES = {
    "": (),
    "fear": ("Frightened",),
    "poison": ("Poisoned",),
    "all ills": ("Fatigue", "Poisoned", "Blinded"),
}

_SCALE = re.compile(r"\b(PB|level)(?:\s*[×x*]?\s*(?=d\d)|\b)", re.IGNORECASE)


def filled(formula: str, pb: int, level: int) -> str:
    """A formula as plain notation: `PB d4 + PB` is `3d4 + 3` at a PB of 3."""
    dice, mark, label = formula.partition("#")
    numbers = {"pb": max(1, pb), "level": max(1, level)}
    return _SCALE.sub(lambda found: str(numbers[found[1].lower()]), dice) + mark + label


class Scaled(Limit):
    """A field that holds dice notation in which `PB` and `level` stand for numbers, or nothing."""

    def complaint(self, value: str) -> str:
        return Notation().complaint(filled(value, 4, 12))


Formula = Annotated[str, Length(200), Scaled()]
Effects = Annotated[tuple[Effect, ...], Length(20)]


class Boost(Record):
    """What a Boost Die buys. A spell whose boost has no `text` cannot be boosted.

    `dice` are added to the spell's roll, or rolled alone as healing if it has none. `lasts` is
    added to its time, in the spell's unit. `effects` take the place of the spell's. With `setback`,
    the save against it has one. Its dice may be rolled `instead` of the spell's, or count only
    `once` where the spell's are rolled again.
    """

    text: Name = ""
    dice: Formula = ""
    lasts: Formula = ""
    effects: Effects = ()
    setback: bool = False
    instead: bool = False
    once: bool = False


class Working(Record):
    """`lasts` counts its time in a `unit`. An `open` spell runs until it is ended instead.

    `duration` is in words, for what neither can say. Its `dice` give what `yields` names, which
    `label` may narrow ("fire"), and can be rolled `again` while it lasts. With `attack`, a spell
    attack must hit first. A `save` negates it, or takes `half`; failing `inflicts` a condition.
    Its `effects` are on whoever it is cast upon. `later` is what is rolled again, where that is
    not `dice`. Dice that yield none of those things count what `label` names ("snakes").
    The `later` dice of a spell that is `wielded` are a finesse weapon's. One that is `spent` ends
    as it is rolled again. What it `cures` leaves whoever it reaches.
    """

    text: Note = ""
    range: Name = ""
    duration: Name = ""
    lasts: Formula = ""
    unit: Annotated[str, OneOf(*UNITS)] = "Turn"
    open: bool = False
    ritual: bool = False
    concentration: bool = False
    dice: Formula = ""
    yields: Annotated[str, OneOf("", "damage", "healing", "all HP", "HD")] = ""
    label: Name = ""
    again: bool = False
    attack: bool = False
    save: Annotated[str, OneOf("", *ABILITIES)] = ""
    half: bool = False
    inflicts: Annotated[str, OneOf("", *CONDITIONS)] = ""
    effects: Effects = ()
    boost: Boost = Boost()
    later: Formula = ""
    wielded: bool = False
    spent: bool = False
    cures: Annotated[str, OneOf(*CURES)] = ""

    @property
    def time(self) -> str:
        plural = "s" * (self.lasts.strip() != "1")
        time = f"{self.lasts} {self.unit}{plural}" if self.lasts.strip() else self.duration
        return ", ".join(filter(None, (time, "concentration" * self.concentration)))

    @property
    def lingers(self) -> bool:
        return bool(self.lasts.strip() or self.open or self.concentration or self.effects)


class BookSpell(Record):
    name: str
    caster: str
    tier: int
    working: Working
    url: str
