"""The three spell lists. A spell is known by class and name, as some differ between lists."""

import re
from collections import Counter

from tableside.rules.oswr.book.spells import cleric, druid, magic_user
from tableside.rules.oswr.classes import DRUIDIC, HALLOWED, MAGIC_USER
from tableside.rules.oswr.game import BOOK
from tableside.rules.oswr.workings import BookSpell as BookSpell

# In the order of the book's pages, which numbers the anchors of repeated headings.
_TIERS = {HALLOWED: cleric.TIERS, MAGIC_USER: magic_user.TIERS, DRUIDIC: druid.TIERS}
# Names are the index's. This heading has other words, and so another anchor.
_HEADINGS = {"Protection from Evil (10 ft)": "Protection from Evil, 10 ft Radius"}
_SUFFIXES = {
    **dict.fromkeys(("c", "cleric", "hallowed"), HALLOWED),
    **dict.fromkeys(("mu", "magicuser"), MAGIC_USER),
    **dict.fromkeys(("d", "druid", "druidic"), DRUIDIC),
}
_OPTIONAL_WORDS = ("and", "ft", "feet", "foot", "radius")


def _lists() -> dict[str, dict[str, BookSpell]]:
    lists: dict[str, dict[str, BookSpell]] = {caster: {} for caster in _TIERS}
    seen: Counter[str] = Counter()
    for caster, tiers in _TIERS.items():
        for tier, entries in enumerate(tiers, 1):
            for name, working in sorted(entries, key=lambda entry: entry[0].lower()):
                anchor = re.sub(r"[^\w -]", "", _HEADINGS.get(name, name)).replace(" ", "-")
                url = f"{BOOK}tier-{tier}-spells.html#{anchor.lower()}"
                repeat = f"-{seen[url]}" if seen[url] else ""
                seen[url] += 1
                lists[caster][name] = BookSpell(name, caster, tier, working, url + repeat)
    return lists


def _key(name: str) -> str:
    words = re.findall(r"\d+|[^\W\d_]+", name.casefold())
    return "".join(word for word in words if word not in _OPTIONAL_WORDS)


# Each class's spells, by tier and then by name.
SPELLS = _lists()
_BY_KEY = {caster: {_key(name): own[name] for name in own} for caster, own in SPELLS.items()}


def find(name: str, caster: str = "") -> BookSpell | None:
    """The spell that a name spells, whatever its case or punctuation.

    The caster's own list comes first, then one that a suffix such as "(MU)" names, then the rest.
    """
    stem, bracket, suffix = name.rpartition("(")
    named = _SUFFIXES.get(_key(suffix), "") if bracket else ""
    key = _key(stem if named else name)
    lists = (_BY_KEY.get(each, {}) for each in (caster, named, *_BY_KEY))
    return next((own[key] for own in lists if key in own), None)
