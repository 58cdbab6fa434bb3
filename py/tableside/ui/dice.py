"""A roll's terms as pictures: each die with its shape and face, each modifier by name."""

from collections.abc import Iterator, Sequence
from functools import lru_cache

from tableside.rules.roll import Roll
from tableside.rules.terms import (
    MOST_FACES_SHOWN,
    Calc,
    Dice,
    Flat,
    Term,
    dice_in,
    plain,
    signed,
    value,
    written,
)
from tableside.ui.html import Html, el

_OUTLINES = {
    4: "M24 3l22 39H2z",
    6: "M14 6h20a8 8 0 018 8v20a8 8 0 01-8 8H14a8 8 0 01-8-8V14a8 8 0 018-8z",
    8: "M24 2l22 22-22 22L2 24z",
    10: "M24 2l21 27-21 17L3 29z",
    12: "M24 3l21.5 15.5-8 25h-27l-8-25z",
    20: "M24 2l19 11v22L24 46 5 35V13z",
}
_ROUND = "M24 4a20 20 0 100 40 20 20 0 000-40z"
_STAR = (
    "M24 1 28.5 7.1 35.5 4.1 36.4 11.6 43.9 12.5 40.9 19.5 47 24 40.9 28.5 "
    "43.9 35.5 36.4 36.4 35.5 43.9 28.5 40.9 24 47 19.5 40.9 12.5 43.9 11.6 36.4 "
    "4.1 35.5 7.1 28.5 1 24 7.1 19.5 4.1 12.5 11.6 11.6 12.5 4.1 19.5 7.1z"
)
_CRACK = "M30 4l-5 6 5 3M44 29l-8-2-2 6-4-1M15 42l3-7-5-3"
_EXTREMES = {"20": "highest", "1": "lowest"}
_SYMBOLS = {"*": "×", "/": "÷", "best": "or"}

# A die by its label, size and face, and whether it has been struck out.
Face = tuple[tuple[str, int, int], bool]


@lru_cache(maxsize=512)
def die(sides: int, face: str, label: str, look: str = "") -> Html:
    """`look` is the term's role, or `dropped` for a face that doesn't count."""
    extreme = _EXTREMES.get(face, "") if look == "d20" else ""
    outline = el(
        "svg",
        el("path", d=_STAR if extreme == "highest" else _OUTLINES.get(sides, _ROUND)),
        el("path", d=_CRACK) if extreme == "lowest" else None,
        el("path", d="M8 40L40 8") if look == "dropped" else None,
        viewBox="0 0 48 48",
    )
    # The face is ordinary text, which is far quicker to lay out than text in an SVG.
    picture = el(
        f"span.shape.{'low' if sides == 4 else ''}",
        outline,
        el("b.long" if len(face) > 2 else "b", face),
        role="img",
        aria_label=f"d{sides}: {face}{', not counted' if look == 'dropped' else ''}",
    )
    known = look if look in ("d20", "edge", "setback", "boost", "dropped") else ""
    return el(f"span.die.{known}.{extreme}", picture, el("i", label))


def pictures(terms: Sequence[Term], *, first: bool = True) -> Iterator[Html]:
    """The terms of a sum. Every one after the first carries its sign."""
    for term in terms:
        if isinstance(term, Flat):
            number = plain(term.value) if first else signed(term.value)
            yield el("span.die.flat", el("b", number), el("i", term.label))
        elif isinstance(term, Dice):
            yield from _dice(term, first)
        else:
            yield from _calc(term, first)
        first = False


def faces_shown(roll: Roll) -> list[Face]:
    """The dice that `pictures` draws for a roll and then for the other side's, in that order."""
    return [
        ((dice.label, dice.sides, face), place >= len(dice.faces))
        for dice in dice_in(roll.terms + (roll.other.terms if roll.other else ()))
        if not _summed(dice)
        for place, face in enumerate(dice.faces + dice.struck)
    ]


def _summed(dice: Dice) -> bool:
    return len(dice.faces) + len(dice.struck) > MOST_FACES_SHOWN


def _dice(term: Dice, first: bool) -> Iterator[Html]:
    if _summed(term):
        total, size = value(term), written([term.replace(sign=1)])
        number = plain(total) if first else signed(total)
        yield el("span.die.flat", el("b", number), el("i", f"{size} {term.label}".strip()))
        return
    label = term.label or f"{term.count if term.count >= 4 else ''}d{term.sides}"
    label += f" d{term.sides}" if term.role == "main" and term.label else ""
    for face, kept in zip(term.faces, term.kept(), strict=True):
        text = plain(face * term.sign) if first or not kept else signed(face * term.sign)
        yield die(term.sides, text, label, term.role if kept else "dropped")
        # The shapes say the rest, and a handful of dice then fits the card.
        label = label if term.count < 4 else ""
        first = first and not kept
    for face in term.struck:
        yield die(term.sides, str(face), label, "dropped")


def _calc(term: Calc, first: bool) -> Iterator[Html]:
    if term.sign < 0 or not first:
        yield el("span.symbol", "−" if term.sign < 0 else "+")
    if term.op == "+":
        yield el("span.symbol", "(")
        yield from pictures(term.terms)
        yield el("span.symbol", ")")
        return
    for place, part in enumerate(term.terms):
        if place:
            yield el("span.symbol", _SYMBOLS[term.op])
        yield from pictures((part,))
