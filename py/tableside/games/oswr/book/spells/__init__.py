"""The three spell lists. A spell is known by class and name, as some differ between lists."""

import re

from tableside.content.library import shelve
from tableside.games.oswr import BOOK
from tableside.games.oswr.book.spells import cleric, druid, magic_user
from tableside.games.oswr.rules.classes import DRUIDIC, HALLOWED, MAGIC_USER
from tableside.games.oswr.rules.shorthand import by_name
from tableside.games.oswr.rules.spell import Spell

# In the order of the book's pages, which numbers the anchors of repeated headings.
_TIERS = {HALLOWED: cleric.TIERS, MAGIC_USER: magic_user.TIERS, DRUIDIC: druid.TIERS}
# Names are the index's. This heading has other words, and so another anchor.
_HEADINGS = {"Protection from Evil (10 ft)": "Protection from Evil, 10 ft Radius"}
_LISTS = {HALLOWED: "cleric", MAGIC_USER: "mu", DRUIDIC: "druid"}
_ALL = shelve(
    "oswr/spell",
    (
        each.replace(caster=caster, tier=tier, entry=f"{_LISTS[caster]} {each.name}")
        for caster, tiers in _TIERS.items()
        for tier, spells in enumerate(tiers, 1)
        for each in sorted(spells, key=lambda each: each.name.lower())
    ),
)
# Each class's spells, by tier and then by name.
SPELLS = {caster: by_name(each for each in _ALL if each.caster == caster) for caster in _TIERS}


def url_of(spell: Spell) -> str:
    anchor = re.sub(r"[^\w -]", "", _HEADINGS.get(spell.name, spell.name)).replace(" ", "-").lower()
    repeat = [each for each in _ALL if (each.name, each.tier) == (spell.name, spell.tier)].index(
        spell
    )
    return f"{BOOK}tier-{spell.tier}-spells.html#{anchor}" + f"-{repeat}" * bool(repeat)
