"""The dice and the DCs that some prose names, such as a room's notes."""

import re
from collections.abc import Iterator
from functools import cache

from tableside.content.consequences import DICE, read_failure
from tableside.rules.game import Game
from tableside.rules.harm import TYPES
from tableside.rules.notation import Notation
from tableside.rules.record import Record

_TARGET = r"(?:DC|target) ?(?P<dc>[0-9]{1,2})"
_OR = re.compile(
    r"(?i)\)?(?:,? (?:save )?or(?: else)?|[,;:.] (?:on a )?fail(?:ure|s|ed save)?[,:]?"
    r"|(?: save)? to (?:avoid|halve)| ?\(|:) ?([^.;\n]{1,200})"
)
_PASS = r"(?:succe\w+|save\w*|saving|pass\w*|made)"
_OF_HARM = r"\b(?! (?!damage|dmg|as\b|that|it\b|(?:of )?the damage|on\b|if\b)\w)"
# "Half" is about a pass only in these phrases, and not in "at half speed".
_HALF = re.compile(
    rf"(?i)\bfor half{_OF_HARM}|\b{_PASS}\W{{1,3}}(?:\w+ ){{0,2}}hal(?:f|ves?){_OF_HARM}"
    rf"|\bhal(?:f|ved)(?: (?:as|much|that|the|damage|dmg))* "
    rf"(?:on|with|if|for) (?:\w+ ){{0,2}}{_PASS}"
    r"|\bto take half damage|\bto halve\b|^\W*(?:save )?hal(?:f|ves)\W*$"
)
_AVOIDS = re.compile(r"(?i)\W*(?:save )?(?:to (?:avoid|dodge|negate)|negates|avoids)\W*$")
_DEALS = re.compile(rf"(?i)(?<!\w)(?:{DICE})(?! ?(?:[cspg]p|rounds?|turns?|feet|ft)\b)")
_HARM = re.compile(rf"(?i) (?:({'|'.join(TYPES)})\b|damage\b|dmg\b)")
_REACH = 200


_IN_FULL = ("strength", "dexterity", "constitution", "intelligence", "wisdom", "charisma")


@cache
def _pattern(abilities: tuple[str, ...]) -> re.Pattern[str]:
    spelt = (word for word in _IN_FULL if word[:3].upper() in abilities)
    names = "|".join((*spelt, *map(re.escape, abilities)))
    before = (
        rf"(?:(?P<first>{names})(?: (?P<kind>save|saving throw|check|roll))?[ ,]+(?P<open>\()?)?"
    )
    after = (
        rf"(?(open)\)?)(?(first)|(?:(?:\)?:)? (?P<last>{names})(?: (?P<later>save|saving throw|"
        r"check|roll)"
        r")?)?)"
    )
    return re.compile(rf"(?<!\w)(?:(?P<dice>{DICE})|{before}{_TARGET}{after})(?!\w)", re.IGNORECASE)


class Cue(Record):
    """The words from `start` to `end` name some `dice`, or else a `dc`.

    A DC may have an `ability` and be called a `check`. A `failure` may follow it, in words, whose
    harm a pass may `half`. Dice that are called damage have the `kinds` of it.
    """

    start: int
    end: int
    dice: str = ""
    dc: int | None = None
    ability: str = ""
    check: bool = False
    failure: str = ""
    half: bool = False
    kinds: tuple[str, ...] = ()

    @property
    def words(self) -> str:
        if self.dc is None:
            return self.dice
        failure = f" or {self.failure}{', half on a pass' * self.half}" * bool(self.failure)
        return f"DC {self.dc} {self.ability}".strip() + failure


def _threat(text: str, cue: Cue, since: int, game: Game) -> Cue:
    """A DC with what it guards against: what follows its "or", or else the dice before it."""
    sentence, *later = re.split(r"\.(?!\d)\s*|\n", text[cue.end : cue.end + 2 * _REACH], maxsplit=2)
    sentence = re.split(_TARGET, sentence)[0]
    after = later[0] if later and not re.search(_TARGET, later[0]) else ""
    half = bool(_HALF.search(sentence) or _HALF.search(after))
    rest = _OR.match(text, cue.end)
    failure = _HALF.split(rest[1])[0].rstrip(" ,(") if rest else ""
    if not (brings := read_failure(failure, game)[0]).matters and (harm := _DEALS.match(failure)):
        brings = read_failure(harm[0], game)[0] if rest and rest[0].lstrip()[0] == "(" else brings
    if brings.matters and rest:
        dice = _DEALS.search(text, rest.start(1), rest.end(1))
        cue = cue.replace(end=dice.end()) if dice and dice.start() - cue.end < 16 else cue
    elif half or _AVOIDS.match(sentence):
        before = ".".join(text[max(since, cue.start - _REACH) : cue.start].split(".")[-2:])
        if harms := list(_DEALS.finditer(before)):
            words = re.match(r"(?i)(?: (?:\w+ )?(?:damage|dmg)| \w+)?", before[harms[-1].end() :])
            brings = read_failure(harms[-1][0] + (words[0] if words else ""), game)[0]
            brings = brings if brings.dice else read_failure(harms[-1][0], game)[0]
    return cue.replace(failure=brings.words[:200], half=half and bool(brings.dice))


def cues_in(text: str, game: Game) -> Iterator[Cue]:
    abilities, at, since = game.abilities, 0, 0
    while found := _pattern(abilities).search(text, at):
        at = found.end()
        if dice := found["dice"]:
            harm = _HARM.match(text, at)
            kinds = ("damage", *filter(None, [(harm[1] or "").lower()])) if harm else ()
            yield from () if Notation().complaint(dice) else [Cue(*found.span(), dice, kinds=kinds)]
            continue
        named = (found["first"] or found["last"] or "").casefold()
        ability = next((each for each in abilities if named.startswith(each.casefold())), "")
        check = (found["kind"] or found["later"] or "").lower() in ("check", "roll")
        cue = Cue(*found.span(), "", int(found["dc"]), ability, check)
        yield (cue := _threat(text, cue, since, game) if ability else cue)
        at = since = cue.end
