"""The book's random tables."""

from tableside.content.library import shelve
from tableside.content.tables import RandomTable, Row, listing
from tableside.games.oswr.rules.classes import DRUIDIC, HALLOWED, MAGIC_USER
from tableside.games.oswr.rules.exploring import (
    BACKTRACK,
    ENCOUNTER,
    FAIR,
    FATIGUE,
    PERFECT,
    POOR,
    SEVERE,
    SIGN,
    WEATHER,
)
from tableside.games.oswr.rules.town import HUNG_OVER, ROBBED
from tableside.rules.terms import Dice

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


def _gold(count: int, sides: int = 6) -> Dice:
    return Dice("Gold", count, sides)


def _hoard(total: int, dice: int, *counts: int) -> Row:
    on = [
        f"oswr/table/{g.lower()}-item"
        for g, n in zip(GRADES, counts, strict=True)
        for _ in range(n)
    ]
    return Row(total, "{} gp", amount=_gold(dice, 10), on=tuple(reversed(on)))


def _items(grade: int) -> tuple[RandomTable, ...]:
    """A scroll's spell, a weapon, armour and a wonder have no table. `means` says which is due."""
    name = GRADES[grade]
    lists = ((1, MAGIC_USER), (3, HALLOWED), (5, DRUIDIC))
    tiers = f"tier {2 * grade + 1} or {2 * grade + 2}"
    scrolls = [Row(n, f"A {c} scroll of {tiers}", means=f"scroll:{grade}:{c}") for n, c in lists]
    kinds = (
        Row(1, "A potion", on=(f"oswr/table/{name.lower()}-potion",)),
        Row(2, "A scroll", on=(f"oswr/table/{name.lower()}-scroll",)),
        Row(3, f"A +{grade + 1} weapon", means=f"weapon:{grade}"),
        Row(4, f"+{grade + 1} armour or shield", means=f"armour:{grade}"),
        Row(5, f"A {name.lower()} wonder", means=f"wonder:{grade}"),
    )
    return (
        RandomTable(f"{name} item", "d6", kinds),
        listing(f"{name} potion", (f"Potion of {each[grade]}" for each in _POTIONS)),
        RandomTable(f"{name} scroll", "d6", (*scrolls, Row(6, "Scroll of Protection"))),
    )


_DUNGEON = (
    Row(1, "An encounter", "Something wanders this way.", ENCOUNTER),
    Row(2, "A sign", "Something near has left a trace.", SIGN),
    Row(3, "Light", "A torch gutters out, or a lantern runs low, if that makes sense."),
    Row(4, "Fatigue", "Rest for a Turn, or save against Fatigue.", FATIGUE),
    Row(5, "All quiet", "Nothing happens."),
)
_OVERLAND = (
    Row(1, "An encounter", "Something crosses your path.", ENCOUNTER),
    Row(2, "A sign", "Tracks, smoke or sounds hint at what is near.", SIGN),
    Row(3, "Weather", "The weather turns.", WEATHER),
    Row(4, "Fatigue", "The road tells: eat 1 Supply, or save against Fatigue.", FATIGUE),
    Row(5, "All clear", "Nothing happens."),
)
_WEATHER = (
    Row(2, SEVERE, "travel halts"),
    Row(3, POOR, "travel is one speed slower"),
    Row(5, FAIR),
    Row(10, "Good"),
    Row(12, PERFECT, "Edge to navigate"),
)
_LOST = (Row(1, "drift left"), Row(3, "drift right"), Row(5, "backtrack", means=BACKTRACK))
_MISHAPS = (
    Row(2, "Jailed, with your arms impounded. Bail is {} gp, or a favour", "", "", _gold(1), 100),
    Row(3, "Someone powerful is now your enemy"),
    Row(4, "You owe {} gp from gambling, due in a week", amount=_gold(1), times=50),
    Row(5, "Robbed of half your coin", means=ROBBED),
    Row(6, "Fined {} gp, or a night in the stocks", amount=_gold(2), times=10),
    Row(7, "A hangover: Setback on checks until a full rest", means=HUNG_OVER),
    Row(8, "A shameful tattoo, which costs 100 gp to remove"),
    Row(9, "You made a promise, and someone will collect"),
    Row(10, "Word spreads: reactions are +1 with lowlifes, and −1 with the respectable"),
    Row(11, "You have a useful new contact"),
    Row(
        12,
        "A windfall, of the Referee's choice: {} gp, a rumour or a minor magic item",
        amount=_gold(1),
        times=50,
    ),
)
HAZARDS, OVERLAND_HAZARDS, WEATHERS, DRIFTS, MISHAPS, HOARDS, *ITEM_TABLES = shelve(
    "oswr/table",
    (
        RandomTable("Hazard die", "d6", _DUNGEON),
        RandomTable("Overland hazard die", "d6", _OVERLAND),
        RandomTable("Weather", "2d6", _WEATHER),
        RandomTable("Lost", "d6", _LOST),
        RandomTable("Mishap", "2d6", _MISHAPS),
        RandomTable(
            "Hoard",
            "d6",
            tuple(_hoard(n, *each) for n, each in enumerate(_HOARDS, 3)),
            "dungeon level",
        ),
        *(table for grade in range(len(GRADES)) for table in _items(grade)),
    ),
)
