"""Every stat block, and how to find one by a name as people type it."""

import re
import unicodedata
from collections.abc import Iterator

from tableside.rules.oswr.book.monsters import a_to_d, e_to_h, i_to_o, p_to_z
from tableside.rules.oswr.book.monsters.stat_block import StatBlock

Forms = dict[str, StatBlock]

# By the book's heading and then by form, the usual one first. A lone form's label is "".
STAT_BLOCKS: dict[str, Forms] = {}
for _block in (*a_to_d.MONSTERS, *e_to_h.MONSTERS, *i_to_o.MONSTERS, *p_to_z.MONSTERS):
    STAT_BLOCKS.setdefault(_block.entry, {})[_block.form] = _block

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


def usual(forms: Forms) -> StatBlock:
    return next(iter(forms.values()))


def _split(name: str) -> list[str]:
    plain = re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFKD", name.casefold()))
    return [word for word in re.findall(r"\d+|[^\W\d_]+", plain) if word not in ("a", "an", "the")]


def _spellings(word: str) -> Iterator[str]:
    yield word
    yield from (word.removesuffix(end) + plural for end, plural in _PLURALS if word.endswith(end))


_NAMES = [
    (_split(name), entry)
    for entry, forms in STAT_BLOCKS.items()
    for name in {entry, usual(forms).name}
]
_WORDS = {each: word for words, _ in _NAMES for word in words for each in _spellings(word)}
_WORDS |= _OTHER_SPELLINGS
_IN_ANY_ORDER = {tuple(sorted(words)): entry for words, entry in _NAMES}
# People write "hell hound" and "warhorse".
_RUN_TOGETHER = {each: entry for words, entry in _NAMES for each in _spellings("".join(words))}
_FORM = re.compile(r"\b(?:(young|adult|ancient)|(\d+) hd|hd (\d+))\b")


def _words(name: str) -> list[str]:
    return [_WORDS.get(word, word) for word in _split(name)]


def _parted(name: str) -> tuple[str, str]:
    """A name without the form that it gives, and that form's label."""
    text = " ".join(_split(name))
    if found := _FORM.search(text):
        label = found[1].title() if found[1] else f"{found[2] or found[3]} HD"
        return text[: found.start()] + text[found.end() :], label
    return text, ""


def forms_named(name: str) -> Forms:
    """The forms that a name could mean: none, the one that it gives, or all of a monster's."""
    rest, label = _parted(name)
    entry = _IN_ANY_ORDER.get(tuple(sorted(_words(rest))))
    forms = STAT_BLOCKS.get(entry or _RUN_TOGETHER.get(rest.replace(" ", ""), ""), {})
    return {each: forms[each] for each in forms if label in ("", each)}


def _slips(word: str) -> set[str]:
    """Two words are a slip apart if dropping at most a letter from each makes them the same."""
    return {word, *(word[:at] + word[at + 1 :] for at in range(len(word)) if len(word) > 3)}


def _likeness(typed: str) -> dict[str, float]:
    """The book's words that a typed one may stand for, and how well."""
    if typed in _WORDS:
        return {typed: 1}
    slips = _slips(typed)
    return {
        word: 0.9
        for spelt, word in _WORDS.items()
        if spelt.startswith(typed)
        or (abs(len(spelt) - len(typed)) < 2 and not slips.isdisjoint(_slips(spelt)))
    }


def nearest(name: str, *, wholly: bool = False) -> list[str]:
    """The names that share most with this one. `wholly` asks that each of its words be there."""
    typed = [_likeness(word) for word in _words(_parted(name)[0])[:6] if not word.isdecimal()]
    scores: dict[str, tuple[float, bool, int]] = {}
    for words, entry in _NAMES:
        fits = [max(like.get(word, 0) for word in words) for like in typed]
        if any(fits) and (all(fits) or not wholly):
            # "Giant" is likelier to mean "Giant, Hill" than "Ape, Giant".
            score = (sum(fits), _split(entry)[0] in typed[0], -len(words))
            scores[entry] = max(scores.get(entry, score), score)
    best = max((score[0] for score in scores.values()), default=0)
    ranked = sorted(scores, key=scores.__getitem__, reverse=True)
    return [usual(STAT_BLOCKS[entry]).name for entry in ranked if scores[entry][0] == best]
