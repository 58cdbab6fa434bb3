"""Which of the book's monsters a name means, as people type it."""

import re
from collections.abc import Iterator, Sequence

from tableside.content.library import reader
from tableside.content.search import Vocabulary
from tableside.games.oswr.book.bestiary import BESTIARY, Forms, usual
from tableside.games.oswr.rules.monster import Monster
from tableside.rules import spelling

_PLURALS = (("", "s"), ("", "es"), ("y", "ies"), ("f", "ves"), ("man", "men"), ("us", "i"))
_OTHER_SPELLINGS = {
    "cyclopes": "cyclops",
    "djinn": "djinni",
    "efreeti": "efreet",
    "fungus": "fungi",
    "grey": "gray",
    "medusae": "medusa",
    "mould": "mold",
    "saber": "sabre",
    "specter": "spectre",
    "specters": "spectre",
    "toothed": "tooth",
}


def _split(name: str) -> list[str]:
    return [word for word in spelling.words(name) if word not in ("a", "an", "the")]


def _spellings(word: str) -> Iterator[str]:
    yield word
    yield from (word.removesuffix(end) + plural for end, plural in _PLURALS if word.endswith(end))


_NAMES = [
    (_split(name), heading)
    for heading, forms in BESTIARY.items()
    for name in {heading, usual(forms).name}
]
_WORDS = {each: word for words, _ in _NAMES for word in words for each in _spellings(word)}
_WORDS |= _OTHER_SPELLINGS
_KNOWN = Vocabulary(_WORDS)
_IN_ANY_ORDER = {tuple(sorted(words)): heading for words, heading in _NAMES}
# People write "hell hound" and "warhorse".
_RUN_TOGETHER = {each: heading for words, heading in _NAMES for each in _spellings("".join(words))}
_FORM = re.compile(r"\b(?:(young|adult|ancient)|(\d+) hd|hd (\d+))\b")


def is_known(word: str) -> bool:
    return word in _WORDS or word in _RUN_TOGETHER


def _words(name: str) -> list[str]:
    return [_WORDS.get(word, word) for word in _split(name)]


def _parted(name: str) -> tuple[str, str]:
    """A name without the form that it gives, and that form's label."""
    text = " ".join(_split(name))
    if found := _FORM.search(text):
        label = found[1].title() if found[1] else f"{found[2] or found[3]} HD"
        return text[: found.start()] + text[found.end() :], label
    return text, ""


def _calls(typed: list[str], monster: Monster) -> bool:
    own = _split(monster.name)
    return len(own) == len(typed) > 0 and all(
        word in _spellings(mine) for word, mine in zip(typed, own, strict=True)
    )


def forms_named(name: str, own: Sequence[Monster] = ()) -> Forms:
    """The forms that a name could mean: none, the one that it gives, or all of a monster's.

    Someone's `own` monsters come before the book's.
    """
    if mine := next((each for each in reversed(own) if _calls(_split(name), each)), None):
        return {"": mine}
    rest, label = _parted(name)
    heading = _IN_ANY_ORDER.get(tuple(sorted(_words(rest))))
    forms = BESTIARY.get(heading or _RUN_TOGETHER.get(rest.replace(" ", ""), ""), {})
    return {each: forms[each] for each in forms if label in ("", each)}


@reader("oswr/monster")
def monster_named(name: str, form: str = "") -> Monster | None:
    forms = forms_named(name)
    return forms.get(form) if form or not forms else usual(forms)


def _likeness(typed: str) -> dict[str, float]:
    """The book's words that a typed one may stand for, and how well."""
    if typed in _WORDS:
        return {typed: 1}
    slips = _KNOWN.guesses(typed)[0] if len(typed) > 2 else set()
    return {_WORDS[spelt]: 0.9 for spelt in slips | _KNOWN.meanings(typed)[1]}


def nearest(name: str, *, wholly: bool = False) -> list[str]:
    """The names that share most with this one. `wholly` asks that each of its words be there."""
    typed = [_likeness(word) for word in _words(_parted(name)[0])[:6] if not word.isdecimal()]
    scores: dict[str, tuple[float, bool, int]] = {}
    for words, heading in _NAMES:
        fits = [max(like.get(word, 0) for word in words) for like in typed]
        if any(fits) and (all(fits) or not wholly):
            # "Giant" is likelier to mean "Giant, Hill" than "Ape, Giant".
            score = (sum(fits), _split(heading)[0] in typed[0], -len(words))
            scores[heading] = max(scores.get(heading, score), score)
    best = max((score[0] for score in scores.values()), default=0)
    ranked = sorted(scores, key=scores.__getitem__, reverse=True)
    return [usual(BESTIARY[heading]).name for heading in ranked if scores[heading][0] == best]
