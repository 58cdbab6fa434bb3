"""How many of a monster some words give, whether they stand before its name or after it."""

import re

from tableside.content.adventures.scribe import Crowd, stem
from tableside.rules.character import Character
from tableside.rules.notation import Notation, dice_between
from tableside.rules.record import Record
from tableside.rules.spelling import SMALL, SPELT, TENS, lowered, words

_WORTH = SMALL | TENS | {"pair": 2, "couple": 2, "trio": 3}

_WHOLE = rf"(?:\d,\d{{3}}|\d{{1,3}}|{SPELT})"
_DICE = r"\d{0,2}d\d{1,3}(?: ?[-+] ?\d{1,2}(?!\d*d\d)| ?[x×*] ?\d{1,3})?"
COUNT = (
    rf"{_DICE}|(?:(?:an? )?half(?: a)?[- ]|an? |{_WHOLE} )?dozen|{_WHOLE}(?: to | or ){_WHOLE}"
    rf"|\d{{1,3}}[-–]\d{{1,3}}|{_WHOLE}|(?:an? )?(?:pair|couple|trio) of"
)
_NO_ADJECTIVE = (
    "of|in|on|to|for|with|by|from|and|or|the|an?|ft|feet|foot|rounds?|turns?|hours?|days?"
    "|[cseg]p|hp|damage|chance|pair|couple|trio|half|dozen"
)
_BEFORE = re.compile(
    rf"(?<![\w.,+-])(?<!room )(?<!area )(?<!DC )(?P<count>{COUNT}|an?)(?: ?[x×])?"
    rf"(?P<kind>(?: (?!(?:{_NO_ADJECTIVE}|{SPELT}) )[^\W\d][\w-]*,?){{0,2}}) ?$",
    re.IGNORECASE,
)
_AFTER = re.compile(
    rf" ?(?:\([x×]? ?({COUNT})\)|[x×] ?({COUNT})\b)"
    rf"|(?: ?[,:·–—-] ?| )(?P<loose>{COUNT})(?: of them\b|(?=\.?\s*$| ?[,;·(] ?[^\d\s]))",
    re.IGNORECASE,
)
_COLUMN = re.compile(
    r"(?:^|· )(?:no\.?|num(?:ber)?|#|na|qty\.?|quantity|count|amount|how many)"
    rf"(?: app\w*\.?| enc\w*\.?)?\??: ({COUNT})(?= ·| \(|$)",
    re.IGNORECASE,
)


class Said(Record):
    """The words from `start` to `end` give a `count`. They may say what `kind` is meant, too."""

    start: int
    end: int
    count: str
    kind: str = ""


def is_plural(phrase: str, monster: Character) -> bool:
    own = words(monster.name)
    return any(word not in own and stem(word) in map(stem, own) for word in words(phrase))


def count_around(text: str, floor: int, start: int, end: int, *, plural: bool) -> Said | None:
    """For the name from `start` to `end`, looking back no further than the `floor`."""
    before = _BEFORE.search(text, max(floor, start - 60), start)
    if before and plural and before["count"].lower() in ("a", "an"):
        before = None
    after = _AFTER.match(text, end)
    # In "2 orcs, 1d6" and "Ogre, 19" the last is something else.
    if after and after["loose"] and (before or not (plural or re.search(r"d\d", after["loose"]))):
        after = None
    first, kind = (before.start(), before["kind"].strip()) if before else (start, "")
    if after:
        return Said(first, after.end(), after[after.lastindex or 0], kind)
    return Said(first, end, before["count"], kind) if before else None


def count_in_column(row: str) -> str:
    """As in "Monster: Orcs · Number: 2d4"."""
    found = _COLUMN.search(row)
    return found[1] if found else ""


def _whole(count: str) -> int:
    parts = re.split("[- ]", count.replace(",", ""))
    value = sum(int(each) if each.isdecimal() else _WORTH.get(each, 0) for each in parts)
    if "dozen" in parts:
        return 6 if "half" in parts else 12 * (value or 1)
    return 1 if count in ("a", "an") else value


def counted_as(monster: Character, count: str) -> Crowd | None:
    count = lowered(count)
    if span := re.fullmatch(r"(\d+)[-–](\d+)|(.+) (?:to|or) (.+)", count):
        dice = dice_between(*(_whole(each) for each in span.groups() if each))
    elif re.search(r"d\d", count):
        dice = re.sub("[x×]", "*", count.replace(" ", ""))
    else:
        return Crowd(monster, _whole(count)) if _whole(count) else None
    return None if not dice or Notation().complaint(dice) else Crowd(monster, dice=dice)
