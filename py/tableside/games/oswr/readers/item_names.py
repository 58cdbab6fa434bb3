"""What an item is taken to be from its name. This is done once, as it is typed or imported."""

import re
from functools import lru_cache

from tableside.content.library import reader
from tableside.games.oswr.book.items import ITEMS
from tableside.games.oswr.rules.classes import DRUIDIC, HALLOWED, MAGIC_USER
from tableside.games.oswr.rules.gear import SUPPLY, Item
from tableside.rules.spelling import SAME, words

_ALIASES = {
    "Staff": "Quarterstaff, Arcane Staff, Staff (Arcane)",
    "Stones": "Sling Stones",
    "Bolts": "Crossbow Bolts",
    "Shield": "Wooden Shield",
    "Plate": "Full Plate",
    SUPPLY: "Supplies, Rations",
    "Rope": "50 ft Rope, Rope (50 ft)",
    "Flask of Oil": "Oil, Oil Flask",
    "10-Foot Pole": "10 ft Pole",
    **{name: f"{name.removeprefix('Potion of ')} Potion" for name in ITEMS if ITEMS[name].heals},
}
# A bonus in a name, as in "Mace +1" or "+2 Chain".
_PLUS = re.compile(r"^\+ ?(\d)(?= )|\(?\+ ?(\d)\)?$")
_DOSES = {"potion": "Drink", "elixir": "Drink", "antidote": "Drink", "scroll": "Read"}
# Where the thing itself has been named, and what is said about it begins.
_ABOUT_IT = re.compile(r" of | [-–—] |[,:(]", re.IGNORECASE)


@lru_cache(maxsize=1_024)
def _key(name: str) -> str:
    """A name without its bonus, its plural, or a last "armour" or "mail"."""
    found = words(_PLUS.sub("", name.translate(SAME).strip()))
    if "of" in found[1:]:
        found[0] = found[0].removesuffix("s")
    joined = "".join(word for word in found if word not in ("a", "an", "and"))
    return re.sub(r"(?:mail)?(?:armou?r)?(?:(?<=ch)es|s)?$", "", joined, count=1)


_BY_KEY = {
    _key(spelling): name
    for name in ITEMS
    for spelling in (name, *_ALIASES.get(name, name).split(", "))
}


def in_the_book(name: str) -> str:
    """The book's spelling of an item's name, or "" if it has no such item."""
    return _BY_KEY.get(_key(name), "")


def named_within(name: str) -> Item | None:
    """The weapon or armour that a longer name mentions, such as the Mace in "Mace of Dawn"."""
    found = words(name)
    runs = (" ".join(found[at : at + size]) for size in (2, 1) for at in range(len(found)))
    items = (ITEMS[each] for each in map(in_the_book, runs) if each)
    return next((each for each in items if each.weapon or each.worn_as), None)


def _verb(name: str) -> str:
    """A potion is drunk, but not a potion belt."""
    thing = [word for word in words(_ABOUT_IT.split(name)[0]) if not word.isdecimal()]
    return _DOSES.get(thing[-1].removesuffix("s"), "") if thing else ""


def _scroll(name: str) -> Item:
    from tableside.games.oswr.readers.spell_names import (
        spell_named,  # Only a scroll needs the spells.
    )

    spell = re.sub(r"(?i)\b(?:(?:cleric|magic-user|druid|spell) )?scrolls?\b(?: of\b)?", "", name)
    lists = {"cleric": HALLOWED, "druid": DRUIDIC, "magic": MAGIC_USER}
    hints = [lists[word] for word in words(name.lower().partition("scroll")[0]) if word in lists]
    return Item(verb="Read", casts=spell_named(spell.strip(" :,()-–—"), *hints[-1:]))


@reader("oswr/item")
def item_named(name: str) -> Item:
    found = _PLUS.search(name.translate(SAME).strip())
    item = ITEMS.get(in_the_book(name)) or Item(verb=_verb(name))
    item = _scroll(name) if item.verb == "Read" else item
    metals = {"silver", "silvered", "magic", "magical"}.intersection(words(name))
    bare = " ".join(word for word in words(_PLUS.sub("", name)) if word not in metals)
    if metals and (weapon := ITEMS.get(in_the_book(bare), item)).damage:
        item = weapon.replace(
            silver=any("silver" in word for word in metals),
            magic=any("magic" in word for word in metals),
        )
    return item.replace(name=name, bonus=int(found[1] or found[2]) if found else 0)


def stocked(name: str, count: int | None) -> tuple[str, int]:
    """See `Game.stocked`. Only on the book's own gear is a number in brackets a count."""
    found = None if count else re.fullmatch(r"(.+?) ?\(([1-9][0-9]{0,3})\)", name)
    if found and (base := in_the_book(found[1])) and (ITEMS[base].bundle > 1 or int(found[2]) < 10):
        name, count = found[1], int(found[2])
    item, base = item_named(name), in_the_book(name)
    # One "torch" is one torch, and "torches" are as many as are sold together.
    several = item.bundle if name.lower().endswith("s") or name == base else 1
    return base if base and not item.bonus else name, count or several
