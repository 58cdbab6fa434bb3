"""A ready-made Olde Swords Reign hero."""

from tableside.games.oswr.book import kits
from tableside.games.oswr.book.ancestries import ANCESTRIES
from tableside.games.oswr.book.feats import FEATS
from tableside.games.oswr.rules.adventurer import Level
from tableside.games.oswr.rules.classes import FIGHTER, XP
from tableside.games.oswr.rules.hero import Hero


def sample() -> Hero:
    feats = ("Second Wind", "Overpower", "Cutting Edge", "Tough")
    return Hero(
        name="Brannoc",
        ancestry=ANCESTRIES["Dwarf"],
        levels=(Level(FIGHTER), Level(FIGHTER, 6), Level(FIGHTER, 5)),
        abilities={"STR": 3, "DEX": 1, "CON": 2, "INT": -1, "WIS": 0, "CHA": 1},
        background="Miner",
        languages="Common, Dwarvish",
        xp=XP[2],
        boosts=1,
        features=tuple(FEATS[name] for name in feats),
        items=kits.packed(kits.KITS[FIGHTER]["Shieldwall"], ["Warhammer"]),
        gp=kits.STARTING_GOLD,
    )
