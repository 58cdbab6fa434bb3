"""The labels of every layout, as they are found in a line."""

import re
from functools import cache
from typing import get_args

from tableside.games.oswr.readers.stat_lines.layouts import LAYOUTS, NEVER_WORDS, Field, Meaning
from tableside.rules.record import Record

FIELDS: tuple[Field, ...] = get_args(Field)
DICE = r"\d{0,4}d\d"
_NUMBER = r"[-+\[]?\d"
_OTHER = rf"{_NUMBER}|[a-z]{{1,2}}\d|[lnc][gne]?\b"
# How a value has to start, if no colon says that the word before it is a label.
_STARTS: dict[Meaning, str] = {
    **dict.fromkeys(("hd", "ac", "morale"), _NUMBER),
    "level": r"\d++(?! (?-i:[a-z]{4}))",
    **dict.fromkeys(("move", "special", "other"), _OTHER),
    "hp": rf"{_NUMBER}|hd|{DICE}",
    "attacks": rf"\d|none|[^.,(]{{0,30}}(?:{DICE}|\(\d)",
    "damage": rf"\d|{DICE}|by |weapon",
}
# `D 1-8` and `D1-8` are damage, but `d8+1`, `d8-1` and the save `D12` are not.
_AFTER_D = re.compile(rf" \d+-\d| {DICE}|[1-3]-(?:[4-9]|\d\d)", re.IGNORECASE)
_BRACKETED = re.compile(r"\([^()]*\)|\[[^\[\]]*\]")


class Label(Record):
    """It ends where its value starts. One that is not `firm` counts only beside some that are."""

    meaning: Meaning
    start: int
    end: int
    colon: bool
    firm: bool


def masked(text: str) -> str:
    """Text of the same length, in which nothing inside brackets can be found."""
    for _ in range(3):
        text = _BRACKETED.sub(lambda found: "\0" * len(found[0]), text)
    return text


def _key(label: str) -> str:
    return re.sub(r"[ _.:]", "", label).lower()


_NEVER_WORDS = _key(NEVER_WORDS).split(",")


@cache
def known() -> tuple[re.Pattern[str], dict[str, Meaning]]:
    """A pattern for any label, and what each means."""
    meanings = {
        label: meaning
        for layout in LAYOUTS
        for meaning, labels in layout.labels.items()
        for label in labels.split(", ")
    }
    longest_first = "|".join(map(re.escape, sorted(meanings, key=len, reverse=True)))
    names = longest_first.replace(r"\ ", "[ _]?").replace(r"\.", r"\.?")
    pattern = rf"(?<![\w#/×'-])({names})(?![^\W\d]|/[a-z])(?:( ?[:=] ?)|\.? ?)"
    return re.compile(pattern, re.IGNORECASE), {_key(k): each for k, each in meanings.items()}


def meaning_of(cell: str) -> Meaning | None:
    return known()[1].get(_key(cell))


def labels_in(line: str) -> list[Label]:
    labels = []
    for found in known()[0].finditer(masked(line)):
        word, start, end = found[1], found.start(), found.end()
        meaning, value = meaning_of(word), line[end : end + 40]
        if meaning is None or meaning not in _STARTS:
            continue
        # A line such as "7-8 HD: 2d8 damage" is about one size of a monster.
        if meaning == "hd" and found[2] and start < 8 and re.fullmatch(r"[-\d]+ ?", line[:start]):
            return []
        listed = line[max(0, start - 2) : start] in (", ", "; ", "| ")
        firm = bool(re.match(_STARTS[meaning], value, re.IGNORECASE))
        if meaning == "damage" and len(word) == 1:
            spaced = listed and found[0].endswith(" ")
            firm &= spaced or bool(_AFTER_D.match(line, found.end(1)))
        elif meaning in FIELDS and not start and " " in word and word[-1] != ".":
            firm |= word.split()[-1][0].isupper()
        firm |= _key(word) in _NEVER_WORDS and (meaning not in FIELDS or value[:1] not in " .")
        loose = listed and meaning in ("hp", "morale", "move", "special", "other") and word[1:]
        loose = loose or (listed and meaning == "damage" and len(word) == 3)
        if found[2] or firm or (loose and not value.startswith("(")):
            labels.append(Label(meaning, start, end, bool(found[2]), bool(found[2] or firm)))
    return labels
