"""A spell: the book's, or anyone's own."""

import re
from collections.abc import Mapping
from typing import Annotated, ClassVar, Self

from tableside.games.oswr.rules.classes import ABILITIES, CLASSES
from tableside.games.oswr.rules.conditions import CONDITIONS, OUTLINED, PETRIFIED
from tableside.rules.features import Effect, Words
from tableside.rules.harm import TYPES
from tableside.rules.notation import Notation
from tableside.rules.record import Between, EntryId, Length, Limit, Name, Note, OneOf, Record
from tableside.rules.spelling import folded, lowered
from tableside.rules.timed import ASLEEP
from tableside.rules.timer import UNITS

# The kind of an ongoing spell. Also what a card offers: a spell's follow-ups, a new list, or the
# spell of a scroll.
SPELL, PREPARE, SCROLL = "spell", "prepare", "scroll"
# What each kind of cure takes away.
CURES = {
    "": (),
    "fear": ("Frightened",),
    "poison": ("Poisoned",),
    "all ills": ("Fatigue", "Poisoned", "Blinded"),
    "stone": (PETRIFIED,),
    "drains": (),
    "death": (),
}
# What failing its save can bring.
INFLICTS = (*CONDITIONS, ASLEEP, OUTLINED, PETRIFIED)

_SCALE = re.compile(
    rf"(?:([-+−]) ?)?\b(PB|level|{'|'.join(ABILITIES)})(\s*[×x*]?\s*(?=d\d)|\b)", re.IGNORECASE
)


def filled(formula: str, pb: int, level: int, scores: Mapping[str, int] | None = None) -> str:
    """A formula as plain notation: `PB d4 + PB` is `3d4 + 3` at a PB of 3."""
    dice, mark, label = formula.partition("#")
    numbers = {"PB": max(1, pb), "LEVEL": max(1, level), **(scores or dict.fromkeys(ABILITIES, 1))}

    def fill(found: re.Match[str]) -> str:
        sign, number = found[1] or "", numbers[lowered(found[2]).upper()]
        counts = dice[found.end() : found.end() + 1] in ("d", "D")
        if counts or number >= 0 or not sign:
            return found[0][: found.start(2) - found.start()] + str(max(int(counts), number))
        return f"{'-' if sign == '+' else '+'}{-number}"

    return _SCALE.sub(fill, dice) + mark + label


class Scaled(Limit):
    """A field that holds dice notation in which `PB`, `level` and `INT` stand for numbers."""

    def complaint(self, value: str) -> str:
        return Notation().complaint(filled(value, 4, 12))


Formula = Annotated[str, Length(200), Scaled()]
Effects = Annotated[tuple[Effect, ...], Length(20)]


class Boost(Record):
    """What a Boost Die buys. A spell whose boost has no `text` cannot be boosted.

    `dice` are added to the spell's roll, or rolled alone as healing if it has none. `lasts` is
    added to its time, in the spell's unit. `effects` take the place of the spell's. With `setback`,
    the save against it has one. Its dice may be rolled `instead` of the spell's, or count only
    `once` where the spell's are rolled again. It may reach more `targets`.
    """

    text: Name = ""
    dice: Formula = ""
    lasts: Formula = ""
    effects: Effects = ()
    setback: bool = False
    instead: bool = False
    once: bool = False
    targets: Annotated[int, Between(0, 99)] = 0

    def as_worded(self) -> Self:
        """With the dice or the targets that its text begins with, if it has none of its own."""
        if self != type(self)(self.text):
            return self
        if found := re.match(
            r"\+ ?(\d{0,2}d[1-9]\d?(?:\+\d{1,2})?)(?![\w+])(?! (?:round|turn|hour|day))",
            self.text,
            re.I,
        ):
            return self.replace(dice="" if Scaled().complaint(found[1]) else found[1])
        found = re.match(r"\+ ?(\d) (?:target|creature|all)", self.text, re.IGNORECASE)
        return self.replace(targets=int(found[1])) if found else self


class Spell(Record):
    """`lasts` counts its time in a `unit`. An `open` spell runs until it is ended instead.

    `duration` is in words, for what neither can say. Its `dice` give what `yields` names, which
    `label` may narrow ("fire"), and can be rolled `again` while it lasts. With `attack`, a spell
    attack must hit first. A `save` negates it, or takes `half`; failing `inflicts` a condition.
    Its `effects` are on whoever it is cast upon. `later` is what is rolled again, where that is
    not `dice`. Dice that yield none of those things count what `label` names ("snakes").
    The `later` dice of a spell that is `wielded` are a finesse weapon's. One that is `spent` ends
    as it is rolled again. What it `cures` leaves whoever it reaches.

    It `reaches` anyone, only its caster, one by touch, or (`away`) foes, a thing or a place; and
    no more `targets` than it says. Its harm may fill an `area`. Its victims may be `killed`; any of
    up to `kills_up_to` HD die with no save, and any above `most_hd` are left alone. Its effects may
    need one of some `choices`. It may be `slow` to cast, or `broken` by an attack or a cast.
    Its end takes a `toll` of Fatigue, and `after` says what else follows.
    It is cast as the `caster`, if the hero is one.
    """

    personal: ClassVar[tuple[str, ...]] = ("prepared", "note", "caster")

    name: Name = ""
    tier: Annotated[int, Between(1, 6)] = 1
    prepared: bool = True
    note: Note = ""
    caster: Annotated[str, OneOf("", *CLASSES)] = ""
    text: Note = ""
    range: Name = ""
    reaches: Annotated[str, OneOf("", "self", "touch", "away")] = ""
    duration: Name = ""
    lasts: Formula = ""
    unit: Annotated[str, OneOf(*UNITS)] = "Turn"
    open: bool = False
    ritual: bool = False
    concentration: bool = False
    dice: Formula = ""
    yields: Annotated[str, OneOf("", "damage", "healing", "all HP", "HD", "images")] = ""
    label: Name = ""
    again: bool = False
    attack: bool = False
    save: Annotated[str, OneOf("", *ABILITIES)] = ""
    half: bool = False
    inflicts: Annotated[str, OneOf("", *INFLICTS)] = ""
    effects: Effects = ()
    boost: Boost = Boost()
    later: Formula = ""
    wielded: bool = False
    spent: bool = False
    cures: Annotated[str, OneOf(*CURES)] = ""
    broken: bool = False
    after: Name = ""
    targets: Formula = ""
    area: bool = False
    killed: bool = False
    kills_up_to: Annotated[int, Between(0, 99)] = 0
    most_hd: Annotated[int, Between(0, 99)] = 0
    choices: Words = ()
    slow: bool = False
    toll: Annotated[int, Between(0, 5)] = 0
    entry: EntryId = ""

    @property
    def title(self) -> str:
        return self.name or "Unnamed spell"

    @property
    def time(self) -> str:
        plural = "s" * (self.lasts.strip() != "1")
        time = f"{self.lasts} {self.unit}{plural}" if self.lasts.strip() else self.duration
        return ", ".join(filter(None, (time, "concentration" * self.concentration)))

    @property
    def lingers(self) -> bool:
        return bool(self.lasts.strip() or self.open or self.concentration or self.effects)

    @property
    def hostile(self) -> bool:
        """Whether it does something to foes."""
        harmful = self.save or self.inflicts or self.killed or self.yields == "HD"
        return bool(harmful) and (self.reaches != "self" or self.area)

    @property
    def giveable(self) -> bool:
        """Whether it lasts, and can be put on a friend."""
        for_foes = self.hostile or self.yields == "damage"
        return (
            self.lingers and self.reaches in ("", "touch") and (bool(self.effects) or not for_foes)
        )

    @property
    def kinds(self) -> tuple[str, ...]:
        types = (word for word in self.label.lower().replace(",", " ").split() if word in TYPES)
        return (SPELL, "magic", *["area"] * self.area, *dict.fromkeys(types))


def reach_of(range: str) -> str:
    """What a typed range is taken to mean."""
    return {"self": "self", "you": "self", "touch": "touch"}.get(folded(range), "")
