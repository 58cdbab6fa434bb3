"""What some words say befalls a victim, such as "2d6 fire and Poisoned for 1d4 rounds"."""

import re

from tableside.rules.game import Game
from tableside.rules.harm import DEAD, DOWN, TYPES, Consequence
from tableside.rules.notation import Notation, dice_between
from tableside.rules.spelling import SPELT, lowered, spelt_number
from tableside.rules.timer import UNITS

DICE = (
    r"[0-9]{0,4}d[0-9]{1,4}(?:(?:\s?[x×*]\s?|[-+−]|\s[-+−]\s)(?:[0-9]{0,4}d)?"
    r"[0-9]{1,6}(?:,[0-9]{3})?(?!,?\w))*"
)
_WHOLE = rf"[0-9]{{1,4}}|{SPELT}"
_NUMBER = rf"{_WHOLE}|an?"
_UP_TO = r"(?<=[0-9]) ?[-–] ?(?=[0-9])| to | or "
_UNITS = {unit.lower(): unit for unit in UNITS}
_TYPE = rf"(?:{'|'.join(TYPES)})"
_NOT_LASTING = "".join(
    f"(?<!{word} )" for word in ("in", "after", "once", "twice", "times", "for", "half")
)
_TIME = (
    rf"(?:for |{_NOT_LASTING})\(?(?<![\w+×])(?<![0-9][-–.,/])"
    rf"({DICE}|(?:{_WHOLE})(?:{_UP_TO})(?:{_WHOLE})|{_NUMBER}) ({'|'.join(_UNITS)})s?\b\)?"
)
# In "or 1d4 rats come" the dice are no damage, and in "2d6 damage each round" not just that.
_HARM = (
    rf"(?:takes? |suffers? )?(?<![\w+/])({DICE}|[0-9]{{1,4}}(?= (?:damage|{_TYPE})))(?![\w+−-])"
    rf"(?:((?: (?:extra|more|points of|damage|hp\b|{_TYPE}(?: and {_TYPE})?))+)"
    r"|(?=\s*(?:[.;,()]|$| and )))(?![a-z ]{0,20}(?:each|per|a|every) round|/round)"
)
_FALLS = {
    DOWN: r"(?:drop(?:s|ped)?|falls?|reduced) to (?:0|zero)(?: ?(?:hp|life|hit points))?",
    DEAD: r"^(?:be |is )?(?:instant )?(?:dies?|death|killed|slain)(?: instantly)?"
    r"(?! (?:in|after|within))|and (?:dies?|killed)$",
}
_FILLER = frozenset(
    [
        "a",
        "an",
        "and",
        "are",
        "be",
        "become",
        "becomes",
        "damage",
        "fall",
        "falls",
        "for",
        "get",
        "gets",
        "go",
        "is",
        "it",
        "its",
        "knocked",
        "made",
        "must",
        "on",
        "or",
        "s",
        "save",
        "saves",
        "suffer",
        "take",
        "takes",
        "target",
        "targets",
        "the",
        "they",
        "to",
        "victim",
        "victims",
    ]
)
# A condition that the game does not have: "Slowed", or "be nauseated".
_OWN = re.compile(r"(?:be |becomes? |is )?([A-Z][a-z]+(?: [A-Z][a-z]+)?|[a-z]{3,}ed)")


def _count(text: str) -> str:
    """A number, a range or dice, as dice notation."""
    text = lowered(text)
    if re.fullmatch(DICE, text):
        return text
    ends = [int(e) if e.isdecimal() else spelt_number(e) or 1 for e in re.split(_UP_TO, text)]
    return dice_between(*ends) if ends[1:] else str(ends[0])


class Words:
    """Some text, from which each piece is cut as it is understood."""

    def __init__(self, text: str) -> None:
        self.left = text.strip()

    def take(self, pattern: str, mark: str = "") -> re.Match[str] | None:
        """Cut out the first match, and leave any `mark` in its place."""
        if found := re.search(rf"(?<!\w)(?<!not )(?:{pattern})(?!\w)", self.left, re.IGNORECASE):
            before, after = self.left[: found.start()].strip(), self.left[found.end() :].strip()
            self.left = " ".join(filter(None, (before, mark, after)))
        return found


def _timed(brings: Consequence, lasts: str, unit: str) -> Consequence:
    if unit == "minute" and (tens := re.fullmatch(r"(.+?) ?[x×*] ?10|([0-9]+)0", lasts)):
        lasts, unit = tens[1] or tens[2], "Turn"
    return brings.replace(lasts=lasts, unit=unit)


def read_consequence(text: str, game: Game) -> tuple[Consequence, str]:
    """A consequence, and the words that were not used."""
    text = re.sub(r"(?i)\bhalf an hour\b", "30 minutes", text)
    words, brings = Words(text[:2_000].strip(".,:() ")), Consequence()
    brings = brings.replace(fells=next((how for how in _FALLS if words.take(_FALLS[how])), ""))
    drainable = {name.lower(): name for name in game.drainable}
    drain = rf"(?:(?:drain(?:s|ed of)?|loses?|gains?) )({_NUMBER}) ({'|'.join(drainable)})s?"
    if drainable and (found := words.take(drain)) and 0 < int(_count(found[1])) < 100:
        brings = brings.replace(drains=drainable[lowered(found[2])], amount=int(_count(found[1])))
    named = (name for name, pattern in game.condition_words.items() if words.take(pattern))
    brings, untimed = brings.replace(condition=next(named, "")), words.left
    time = words.take(_TIME)
    if (harm := words.take(_HARM)) and not Notation().complaint(harm[1]):
        types = dict.fromkeys(re.findall(_TYPE, (harm[2] or "").lower()))
        brings = brings.replace(dice=harm[1].lower(), kinds=tuple(types))
    elif harm:
        return Consequence(), text
    own = _OWN.fullmatch(words.left.strip(" ,").removeprefix("and "))
    # After damage, only an "and" shows that a word is no mere remark, as in "8d6 cold, Near".
    meant = not brings.dice or words.left.strip(" ,").startswith("and ")
    if own and meant and not brings.afflicts and (time or own[1][0].isupper()):
        brings, words.left = brings.replace(condition=own[1][0].upper() + own[1][1:]), ""
    lasts = _count(time[1]) if time and (brings.condition or brings.drains) else ""
    if time and lasts and not Notation().complaint(lasts):
        return _timed(brings, lasts, _UNITS[lowered(time[2])]), words.left
    return brings, untimed if time else words.left


def telling(text: str) -> list[str]:
    """The words of some text that could change its meaning."""
    return [word for word in re.findall(r"[\w%]+", text.lower()) if word not in _FILLER]


def read_failure(text: str, game: Game) -> tuple[Consequence, str]:
    """As `read_consequence`, for what follows "or". It must start with what it is about."""
    brings, left = read_consequence(text, game)
    return (brings, left) if telling(left)[:1] != telling(text)[:1] else (Consequence(), text)
