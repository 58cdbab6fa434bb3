"""The treasure tables: a hoard by dungeon level, and what each of its items is."""

from collections.abc import Callable
from random import Random

from tableside.rules.oswr import lookup
from tableside.rules.oswr.classes import DRUIDIC, HALLOWED, MAGIC_USER
from tableside.rules.oswr.gear import ARMOUR, SHIELD, WEAPONS

MINOR, MAJOR, EPIC = range(3)
GRADES = ("Minor", "Major", "Epic")
# By d6 + dungeon level, from 3 or less: the d10s of gold, then the minor, major and epic items.
_HOARDS = (
    *((15, 1, 0, 0), (30, 1, 0, 0), (45, 2, 0, 0), (60, 2, 0, 0), (75, 3, 0, 0), (90, 0, 1, 0)),
    *((120, 1, 1, 0), (150, 2, 1, 0), (180, 0, 2, 0), (210, 1, 2, 0), (240, 0, 0, 1)),
    *((300, 1, 0, 1), (360, 0, 1, 1), (450, 0, 0, 2), (600, 1, 0, 2), (900, 0, 0, 3)),
    *((1_200, 0, 2, 3), (1_500, 2, 3, 3)),
)
# By d6, and then by grade.
_POTIONS = (
    ("Healing", "Greater Healing", "Supreme Healing"),
    ("Climbing", "Invisibility", "Invulnerability"),
    ("Water Breathing", "Gaseous Form", "Etherealness"),
    ("Darkvision", "Haste", "Giant Strength"),
    ("Resistance", "Heroism", "Longevity"),
    ("Antidote", "Fire Resistance", "Flying"),
)
_SCROLLS = (MAGIC_USER, MAGIC_USER, HALLOWED, HALLOWED, DRUIDIC, "")


def hoard(total: int) -> tuple[int, list[int]]:
    """How many d10 of gold, and the grade of each item, best first."""
    dice, *counts = _HOARDS[max(0, min(total, 20) - 3)]
    return dice, [grade for grade in (EPIC, MAJOR, MINOR) for _ in range(counts[grade])]


def item(grade: int, d6: Callable[[str], int], chance: Random) -> str:
    """`d6` rolls for what its label says. What the book has no table for is left to `chance`."""
    kind = d6(f"{GRADES[grade]} item")
    if kind == 1:
        return f"Potion of {_POTIONS[d6('Potion') - 1][grade]}"
    if kind == 2:
        caster = _SCROLLS[d6("Scroll") - 1]
        spells = [
            each.name for each in lookup.spells(caster).values() if (each.tier - 1) // 2 == grade
        ]
        return f"Scroll of {chance.choice(spells) if caster else 'Protection'}"
    if kind <= 4:
        return f"{chance.choice(list(WEAPONS) if kind == 3 else [*ARMOUR, SHIELD])} +{grade + 1}"
    from tableside.rules.ideas import thing

    return f"{thing(chance)} ({GRADES[grade].lower()} wonder)"
