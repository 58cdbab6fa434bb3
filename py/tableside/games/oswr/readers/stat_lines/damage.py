"""An attack's damage as plain notation, apart from the words around it."""

import re

from tableside.rules.harm import ELEMENTS, TYPES
from tableside.rules.notation import Notation, dice_between

_DICE = r"\d{0,4}d\d{1,4}"
_FIRST = re.compile(rf"(\d{{1,3}}) ?- ?(\d{{1,3}})(?![\dd])|{_DICE}|\d{{1,4}}", re.IGNORECASE)
_TYPES = rf"(?: (?:{'|'.join(TYPES)}|blunt|damage|dmg|each|hp|points?)\b){{0,4}}"
# `+ d6 fire` is more damage, but `+ 1 level` and `+ d4 a round` are not.
_ENDS = r"(?=$| ?[-+,;&]| or | and | plus )"
_MORE = re.compile(rf"({_TYPES}) ?([-+]) ?({_DICE}|\d{{1,4}})(?={_TYPES}{_ENDS})", re.IGNORECASE)
# With no spaces, `d4+1 bite` is one sum, unless it counts something else.
_TIGHT = re.compile(
    r"()([-+])(\d{1,4})(?= (?!level|round|turn|str|dex|con|point|to hit)[a-z(])", re.I
)
_TIMES = re.compile(r" ?[×x] ?(\d{1,3})\b(?! ?[a-z'])")
_WHOLE = re.compile(_TYPES + _ENDS, re.IGNORECASE)
_NOT_DAMAGE = re.compile(r"\w| ?(?:['\"%]|(?:ft|feet|rounds?|turns?|days?|hours?)\b)", re.I)


def split_damage(text: str) -> tuple[str, str]:
    """The damage that some text starts with, if any, and the words that remain."""
    text = re.sub(r"(?<=\d)(?=hp\b|[a-z]{4})", " ", text)
    text = re.sub(rf" (?:and|plus) (?={_DICE} (?:acid|cold|fire|lightning)\b)", " + ", text)
    first = _FIRST.match(text)
    if first is None or _NOT_DAMAGE.match(text, first.end()):
        return "", text
    if first[0].isdecimal() and not _WHOLE.match(text, first.end()):
        return "", text
    dice = dice_between(int(first[1]), int(first[2])) if first[1] else first[0]
    at, words = first.end(), ""
    # A smaller number may be how many attacks there are, and stays a note.
    if (times := _TIMES.match(text, at)) and int(times[1]) >= 10 and "d" in first[0]:
        dice, at = f"{dice}×{times[1]}", times.end()
    while more := _MORE.match(text, at) or _TIGHT.match(text, at):
        element, rest = _element(more[1])
        dice, words, at = f"{dice}{element}{more[2]}{more[3]}", words + rest, more.end()
    if last := _WHOLE.match(text, at):
        element, rest = _element(last[0])
        dice, words, at = dice + element * bool(dice), words + rest, last.end()
    dice = re.sub(r"\b1d", "d", dice.lower())
    if not dice[:1].isalnum() or len(dice) > 100 or Notation().complaint(dice):
        return "", text
    return dice, (words + text[at:]).strip(" ,;").lstrip("+ ")


def _element(words: str) -> tuple[str, str]:
    """A type such as fire stays with its dice, as their label."""
    found = re.search(rf" (?:{'|'.join(ELEMENTS)})\b(?: damage)?", words, re.IGNORECASE)
    return (" " + found[0].split()[0], words.replace(found[0], "", 1)) if found else ("", words)
