"""The labelled terms that a roll is made of: numbers, dice, and sums or products of them.

Dice without faces are a plan; with faces they are a result. Both have the same shape, so one tree
gives the odds before a roll, the total after it, and the chance that a boost would rescue it.
"""

from collections.abc import Iterator, Sequence
from math import prod
from typing import Annotated, ClassVar

from tableside.rules.record import Between, Length, OneOf, Record

Sign = Annotated[int, OneOf(1, -1)]
Faces = Annotated[tuple[Annotated[int, Between(1, 1_000)], ...], Length(10_000)]
# A bigger pool shows its sum in place of each face.
MOST_FACES_SHOWN = 100


class Flat(Record):
    """A fixed number. A term's `role` says what put it there: `pb`, `edge`, `boost`, `main`."""

    tag: ClassVar[str] = "flat"

    label: str
    value: int
    role: str = ""


class Dice(Record):
    """Dice of one size. `keep` is n for the highest n, -n for the lowest n, and 0 for all.

    `struck` holds faces that were rerolled or cancelled. They count for nothing, but stay in view.
    """

    tag: ClassVar[str] = "dice"

    label: str
    count: Annotated[int, Between(0, 10_000)]
    sides: Annotated[int, Between(1, 1_000)]
    role: str = ""
    sign: Sign = 1
    keep: int = 0
    faces: Faces = ()
    struck: Faces = ()

    def kept(self) -> list[bool]:
        """For each face, whether it counts."""
        if not self.keep:
            return [True] * len(self.faces)
        order = sorted(range(len(self.faces)), key=self.faces.__getitem__, reverse=self.keep > 0)
        chosen = set(order[: abs(self.keep)])
        return [place in chosen for place in range(len(self.faces))]


class Calc(Record):
    """Terms added, multiplied, divided (rounding down) or compared (the `best` one counts)."""

    tag: ClassVar[str] = "calc"

    label: str
    op: Annotated[str, OneOf("+", "*", "/", "best")]
    terms: "Annotated[tuple[Term, ...], Length(500, least=1)]"
    role: str = ""
    sign: Sign = 1


Term = Flat | Dice | Calc


def value(term: Term) -> int:
    """What a rolled term comes to."""
    if isinstance(term, Flat):
        return term.value
    if isinstance(term, Dice):
        if not term.keep:
            return term.sign * sum(term.faces)
        return term.sign * sum(sorted(term.faces, reverse=term.keep > 0)[: abs(term.keep)])
    values = [value(part) for part in term.terms]
    if term.op == "+":
        return term.sign * sum(values)
    if term.op == "*":
        return term.sign * prod(values)
    if term.op == "/":
        return term.sign * (values[0] // prod(values[1:]))
    return term.sign * max(values)


def dice_in(terms: Sequence[Term]) -> Iterator[Dice]:
    for term in terms:
        if isinstance(term, Dice):
            yield term
        elif isinstance(term, Calc):
            yield from dice_in(term.terms)


def wanted(terms: Sequence[Term]) -> list[tuple[str, int]]:
    """The label and size of each die that still needs a face, in the order `filled` takes them."""
    return [
        (dice.label or _reason_for(dice, place), dice.sides)
        for dice in dice_in(terms)
        for place in range(len(dice.faces), dice.count)
    ]


def _reason_for(dice: Dice, place: int) -> str:
    """Why a roll has a d20 after its first."""
    if dice.role == "d20" and dice.keep and place:
        return "Advantage" if dice.keep > 0 else "Disadvantage"
    return ""


def filled(term: Term, faces: Iterator[int]) -> Term:
    """The term with its missing faces taken from `faces`. Faces already there stay."""
    if isinstance(term, Calc):
        return term.replace(terms=tuple(filled(part, faces) for part in term.terms))
    if isinstance(term, Dice) and len(term.faces) < term.count:
        new = [next(faces) for _ in range(term.count - len(term.faces))]
        return term.replace(faces=(*term.faces, *new))
    return term


def unrolled(term: Term, *, remember: bool) -> Term:
    """The term without its faces, which stay in view as struck if `remember`."""
    if isinstance(term, Calc):
        return term.replace(terms=tuple(unrolled(part, remember=remember) for part in term.terms))
    if isinstance(term, Dice):
        return term.replace(faces=(), struck=term.struck + term.faces if remember else ())
    return term


def doubled(term: Term) -> Term:
    """The term with twice the dice, as on a critical hit. Numbers and divisors stay as they are."""
    if isinstance(term, Calc) and term.op == "/":
        return term.replace(terms=(doubled(term.terms[0]), *term.terms[1:]))
    if isinstance(term, Calc):
        return term.replace(terms=tuple(doubled(part) for part in term.terms))
    if isinstance(term, Dice):
        return term.replace(count=term.count * 2, keep=term.keep * 2)
    return term


def signed(number: int) -> str:
    return f"+{number}" if number >= 0 else f"−{-number}"


def plain(number: int) -> str:
    return str(number).replace("-", "−")


def written(terms: Sequence[Term], *, labelled: bool = False) -> str:
    """Terms as dice notation, such as `d20 + 2d6kh1 − 1`, and if asked their labels."""
    text = ""
    for term in terms:
        negative = term.value < 0 if isinstance(term, Flat) else term.sign < 0
        joint = (" − " if negative else " + ") if text else ("−" if negative else "")
        unsigned = _unsigned(term, bracket=negative or len(terms) > 1)
        # A leading minus would bind to the first factor, and a division would round the other way.
        text += joint + (f"({unsigned})" if joint == "−" and _is_product(term) else unsigned)
        text += f" {term.label}" if labelled and term.label else ""
    return text


def _unsigned(term: Term, *, bracket: bool) -> str:
    if isinstance(term, Flat):
        return str(abs(term.value))
    if isinstance(term, Dice):
        keep = f"k{'h' if term.keep > 0 else 'l'}{abs(term.keep)}" if term.keep else ""
        return f"{term.count if term.count != 1 else ''}d{term.sides}{keep}"
    if term.role == "d66":
        return "d66"
    if term.op == "+":
        return f"({written(term.terms)})" if bracket else written(term.terms)
    if term.op == "best":
        return f"best of {' and '.join(written([part]) for part in term.terms)}"
    factors = [_factor(part, first=place == 0) for place, part in enumerate(term.terms)]
    return (" × " if term.op == "*" else " ÷ ").join(factors)


def _is_product(term: Term) -> bool:
    return isinstance(term, Calc) and term.op in ("*", "/")


def _factor(term: Term, *, first: bool) -> str:
    """Only the brackets that were needed to type it, as notation limits how deep they nest."""
    grouped = isinstance(term, Calc) and term.role != "d66" and term.sign > 0
    return (
        f"({written([term])})" if grouped and not (first and _is_product(term)) else written([term])
    )
