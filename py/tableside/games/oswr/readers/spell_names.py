"""Which of the book's spells a name means, as it is typed or imported."""

from tableside.content.library import reader
from tableside.games.oswr.book.spells import SPELLS
from tableside.games.oswr.rules.classes import DRUIDIC, HALLOWED, MAGIC_USER
from tableside.games.oswr.rules.spell import Spell
from tableside.rules.spelling import words

_SUFFIXES = {
    **dict.fromkeys(("c", "cleric", "hallowed"), HALLOWED),
    **dict.fromkeys(("mu", "magicuser"), MAGIC_USER),
    **dict.fromkeys(("d", "druid", "druidic"), DRUIDIC),
}
_OPTIONAL_WORDS = ("and", "ft", "feet", "foot", "radius")


def _key(name: str) -> str:
    return "".join(word for word in words(name) if word not in _OPTIONAL_WORDS)


_BY_KEY = {caster: {_key(name): own[name] for name in own} for caster, own in SPELLS.items()}


@reader("oswr/spell")
def spell_named(name: str, *casters: str) -> Spell | None:
    """The casters' own lists come first, then one that a suffix such as "(MU)" names, then any."""
    stem, bracket, suffix = name.rpartition("(")
    named = _SUFFIXES.get(_key(suffix), "") if bracket else ""
    key = _key(stem if named else name)
    lists = (_BY_KEY.get(each, {}) for each in (*casters, named, *_BY_KEY))
    return next((own[key] for own in lists if key in own), None)
