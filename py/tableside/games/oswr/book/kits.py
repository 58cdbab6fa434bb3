"""Starting kits. A line is an item, an item and a count, or a list of weapons to choose from."""

from collections.abc import Sequence

from tableside.games.oswr.book.items import ITEMS, WEAPONS
from tableside.games.oswr.rules.classes import DRUIDIC, EXPERT, FIGHTER, HALLOWED, MAGIC_USER
from tableside.games.oswr.rules.gear import Item

KitLine = str | tuple[str, int] | list[str]

STARTING_GOLD = 25
_MELEE = [name for name, weapon in WEAPONS.items() if "ranged" not in weapon.tags]
_MEDIUM = [name for name in _MELEE if "medium" in WEAPONS[name].tags]
_EVERYONE: tuple[KitLine, ...] = ("Backpack", ("Torches", 6), ("Supply", 6), "Wineskin")
_SLING: tuple[KitLine, ...] = ("Sling", ("Stones", 20))


def _first(name: str, options: list[str]) -> list[str]:
    return [name, *(option for option in options if option != name)]


KITS: dict[str, dict[str, tuple[KitLine, ...]]] = {
    FIGHTER: {
        "Shieldwall": (
            _first("Longsword", _MELEE),
            *("Light Crossbow", ("Bolts", 30), "Chain", "Shield"),
        ),
        "Skirmisher": (
            _first("Longsword", _MEDIUM),
            _first("Hand Axe", _MEDIUM),
            *("Longbow", ("Arrows", 20), "Leather"),
        ),
    },
    EXPERT: {
        "Cutpurse": (
            *("Shortsword", "Shortbow", ("Arrows", 20), ("Dagger", 2)),
            *("Leather", "Thieves' Tools"),
        ),
        "Scout": (["Spear", "Shortsword"], *_SLING, "Leather", "Climbing Kit"),
        "Face": ("Rapier", ("Dagger", 2), "Leather", "Fine Clothes", "Disguise Kit"),
    },
    HALLOWED: {"Hallowed": ("Mace", *_SLING, "Chain", "Shield", "Holy Symbol", "Holy Water")},
    DRUIDIC: {
        "Druidic": (
            "Staff",
            "Sickle",
            "Sling",
            "Leather",
            "Herbalist's Kit",
            "Holy Symbol",
        )
    },
    MAGIC_USER: {
        "Scholar": ("Dagger", "Staff", "Spellbook", "Ink & Quill", "Scroll Case"),
        "Apprentice-on-the-Road": (
            *("Dagger", "Arcane Focus", "Spellbook"),
            *("Chalk & Charcoal", "Component Pouch"),
        ),
    },
}


def choices(kit: Sequence[KitLine]) -> list[list[str]]:
    return [line for line in kit if isinstance(line, list)]


def packed(kit: Sequence[KitLine], picks: Sequence[str]) -> tuple[Item, ...]:
    """A kit's items and everyone's basics, with armour on. A missing pick is the first choice."""
    picked = iter(picks)
    items = []
    for line in (*kit, *_EVERYONE):
        if isinstance(line, list):
            pick = next(picked, "")
            line = pick if pick in line else line[0]
        name, count = (line, 1) if isinstance(line, str) else line
        item = ITEMS.get(name) or Item(name)
        items.append(item.replace(count=count, ready=bool(item.worn_as)))
    return tuple(items)
