"""An attack's damage as plain notation, apart from the words around it."""

import re

from tableside.rules.notation import Notation

_DICE = r"\d{0,4}d\d{1,4}"
_FIRST = re.compile(rf"(\d{{1,3}}) ?- ?(\d{{1,3}})(?![\dd])|{_DICE}|\d{{1,4}}", re.IGNORECASE)
_TYPES = (
    r"(?: (?:acid|bludgeoning|cold|damage|dmg|each|fire|hp|lightning|necrotic|piercing|points?|"
    r"poison|slashing)\b)*"
)
# `+ d6 fire` is more damage, but `+ 1 level` and `+ d4 a round` are not.
_ENDS = r"(?=$| ?[-+,;&]| or | and | plus )"
_MORE = re.compile(rf"({_TYPES}) ?([-+]) ?({_DICE}|\d{{1,4}})(?={_TYPES}{_ENDS})", re.IGNORECASE)
_WHOLE = re.compile(_TYPES + _ENDS, re.IGNORECASE)
_NOT_DAMAGE = re.compile(r"\w| ?(?:['\"%]|(?:ft|feet|rounds?|turns?|days?|hours?)\b)", re.I)
_USUAL_SIDES = (4, 6, 8, 10, 12, 20, 3)


def split_damage(text: str) -> tuple[str, str]:
    """The damage that some text starts with, if any, and the words that remain."""
    first = _FIRST.match(text)
    if first is None or _NOT_DAMAGE.match(text, first.end()):
        return "", text
    if first[0].isdecimal() and not _WHOLE.match(text, first.end()):
        return "", text
    dice = _from_range(int(first[1]), int(first[2])) if first[1] else first[0]
    at, words = first.end(), ""
    while more := _MORE.match(text, at):
        dice, words, at = f"{dice}{more[2]}{more[3]}", words + more[1], more.end()
    dice = re.sub(r"\b1d", "d", dice.lower())
    if not dice[:1].isalnum() or len(dice) > 100 or Notation().complaint(dice):
        return "", text
    return dice, (words + text[at:]).strip(" ,;").lstrip("+ ")


def _from_range(low: int, high: int) -> str:
    """The dice that old books mean by 2-8 or 2-7."""
    if high <= low:
        return ""
    for count in (low, *range(1, low)):
        if count and (high - low) / count + 1 in _USUAL_SIDES:
            break
    else:
        count = 1
    dice = f"{count}d{(high - low) // count + 1}"
    return dice if low == count else f"{dice}{low - count:+}"
