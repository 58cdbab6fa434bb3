"""Harm and its kinds, and the other things that can befall someone."""

from collections.abc import Iterator, Sequence
from typing import Annotated, Self

from tableside.rules.features import DiceText, Words
from tableside.rules.notation import parse
from tableside.rules.record import Amount, Between, Count, Length, Name, OneOf, Record
from tableside.rules.roll import Roll
from tableside.rules.terms import Calc, Flat, Term, value
from tableside.rules.timer import UNITS, span

# What harm is made of.
ELEMENTS = ("acid", "cold", "divine", "fire", "force", "lightning", "necrotic", "poison")
EDGES = ("bludgeoning", "piercing", "slashing")
TYPES = (*ELEMENTS, *EDGES)
# How it is dealt. A weapon that is +3 is also +2, and magic.
PLUSES = ("+2", "+3")
MEANS = ("weapon", "spell", "magic", "silver", "area", *PLUSES)
DOWN, DEAD = "down", "dead"


class Harm(Record):
    """An `amount`, of which some `parts` have a type of their own.

    The rest is shared evenly among the types in its `kinds`.
    """

    amount: Count
    kinds: Words = ()
    parts: Annotated[dict[str, Count], Length(len(TYPES))] = {}

    @property
    def halved(self) -> Self:
        parts = {kind: amount // 2 for kind, amount in self.parts.items()}
        return self.replace(amount=self.amount // 2, parts=parts)

    @property
    def words(self) -> str:
        """Such as "7 fire", or "9 (3 of it fire)"."""
        types = " and ".join(kind for kind in self.kinds if kind in TYPES)
        parts = ", ".join(f"{amount} of it {kind}" for kind, amount in self.parts.items())
        return " ".join(filter(None, (str(self.amount), types, parts and f"({parts})")))


class Consequence(Record):
    """What befalls the victim of a special, spell, trap or poison, which has that `name`.

    It may deal `dice` of harm, bring a `condition`, drain an `amount` of something, or fell them.
    Its time `lasts` some dice in a `unit`, which once rolled are its `rounds`.
    A spell's has the `source` and the `casting` of the spell.
    """

    name: Name = ""
    dice: DiceText = ""
    kinds: Words = ()
    condition: Name = ""
    lasts: DiceText = ""
    unit: Annotated[str, OneOf(*UNITS)] = "round"
    rounds: Amount = 0
    drains: Name = ""
    amount: Annotated[int, Between(1, 99)] = 1
    fells: Annotated[str, OneOf("", DOWN, DEAD)] = ""
    source: str = ""
    casting: str = ""

    @property
    def afflicts(self) -> bool:
        """Whether it does anything but deal harm."""
        return bool(self.condition or self.drains or self.fells)

    @property
    def matters(self) -> bool:
        return self.afflicts or bool(self.dice.strip())

    @property
    def words(self) -> str:
        """Such as "2d6 fire and Poisoned for 1d4 rounds"."""
        lasts, dice = self.lasts.strip(), self.dice.strip()
        time = f"{lasts} {self.unit}{'s' * (lasts != '1')}" if lasts else ""
        time = span(self.rounds) if self.rounds else time
        types = " and ".join(kind for kind in self.kinds if kind in TYPES and kind not in dice)
        drained = f"{self.amount} {self.drains}{'s' * (self.drains.islower() and self.amount > 1)}"
        timed = [self.condition, self.drains and f"drained of {drained}"]
        lasting = " and ".join(filter(None, timed))
        parts = (
            dice and f"{dice} {types or 'damage'}",
            lasting and lasting + f" for {time}" * bool(time),
            {DOWN: "dropped to 0", DEAD: "killed"}.get(self.fells),
        )
        return " and ".join(filter(None, parts))


def typed(dice: str, *, added: bool = False) -> tuple[tuple[Term, ...], tuple[str, ...]]:
    """The terms of dice as they were typed, such as `d8 + d6 fire`, and the type of the first.

    A term of another type has that for its role, as has any that is `added` to other dice.
    """
    reading = parse(dice)
    terms, labels = reading.terms, [term.label for term in reading.terms]
    # A lone label at the end is the roll's, as far as the notation goes.
    labels[-1] = labels[-1] if any(labels) else reading.label
    types = [next((w for w in label.lower().split() if w in TYPES), "") for label in labels]
    for place in range(len(terms) - 1, 0, -1):
        if isinstance(terms[place], Flat):
            types[place - 1] = types[place - 1] or types[place]
    own = "" if added else types[0]
    marked = (
        term if kind in ("", own) else term.replace(role=kind, label=term.label or kind)
        for term, kind in zip(terms, types, strict=True)
    )
    return tuple(marked), (own,) * bool(own)


def retyped(kinds: Sequence[str], types: Sequence[str]) -> tuple[str, ...]:
    """Some kinds, with any `types` in place of their own."""
    return (*(kind for kind in kinds if not types or kind not in TYPES), *types)


def _counted(terms: Sequence[Term]) -> Iterator[Term]:
    for term in terms:
        if isinstance(term, Calc) and term.op in ("+", "best") and term.role not in TYPES:
            yield from _counted(term.terms if term.op == "+" else [max(term.terms, key=value)])
        else:
            yield term


def harm_of(roll: Roll) -> Harm:
    left = amount = max(0, min(9_999, roll.total))
    parts: dict[str, int] = {}
    for term in _counted(roll.terms):
        if term.role in TYPES and (more := max(0, min(left, value(term)))):
            parts[term.role], left = parts.get(term.role, 0) + more, left - more
    kinds = dict.fromkeys(tag for tag in roll.tags if tag in TYPES or tag in MEANS)
    return Harm(amount, tuple(kinds), parts)
