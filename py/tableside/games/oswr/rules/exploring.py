"""The numbers for dungeon Turns and overland watches."""

from tableside.rules.record import Record
from tableside.rules.timer import HOUR

# What a row of a hazard table, or of that for getting lost, means to the rules.
ENCOUNTER, SIGN, WEATHER, FATIGUE, BACKTRACK = "encounter", "sign", "weather", "fatigue", "back"
TURNS_BETWEEN_RESTS = 6
BURNS = {"Torch": HOUR, "Lantern": 6 * HOUR, "Candle": HOUR}

WATCH = 4 * HOUR
WATCHES = ("Dawn", "Midday", "Afternoon", "Evening", "Early night", "Late night")
SAFE_TRAVEL, NEEDED_REST = 3, 2
# One for each hour of a watch.
MARCH_SAVES = WATCH // HOUR
# An effect with this among its kinds applies to a guide's checks without being chosen.
FIELDCRAFT = "fieldcraft"
SLOW, NORMAL, FAST = 1, 2, 3
# By speed, from one step below Slow, in half miles.
_HALF_MILES = (3, 6, 12, 18)


class Terrain(Record):
    """Its DCs to navigate, hunt and forage are None where the book has no roll.

    Mounts help only in the `open`. Where it is `dry`, a day takes two Supply.
    """

    speed: int
    navigate: int | None
    hunt: int | None
    forage: int | None
    open: bool = False
    dry: bool = False


TERRAINS = {
    "Road": Terrain(FAST, None, None, None, open=True),
    "Coast": Terrain(NORMAL, 8, 12, 8),
    "Grassland": Terrain(NORMAL, 12, 8, 8, open=True),
    "Hills": Terrain(NORMAL, 12, 12, 12),
    "Forest": Terrain(SLOW, 16, 8, 8),
    "Mountains": Terrain(SLOW, 12, 16, 16),
    "Swamp": Terrain(SLOW, 16, 12, 12),
    "Desert": Terrain(SLOW, 12, 16, 16, dry=True),
    "Arctic": Terrain(SLOW, 12, 16, 16, dry=True),
}
SEVERE, POOR, FAIR, PERFECT = "Severe", "Poor", "Fair", "Perfect"


def half_miles(terrain: Terrain, weather: str, *, mounted: bool) -> int:
    """How far a watch of travel goes."""
    speed = min(FAST, terrain.speed + (mounted and terrain.open))
    return 0 if weather == SEVERE else _HALF_MILES[speed - (weather == POOR)]


def forage_dice(margin: int) -> int:
    """How many d4 of Supply a WIS check finds, by how far it passed its DC."""
    return 0 if margin < 0 else 1 + (margin >= 3)


def prey_dice(margin: int) -> int:
    """How many d6 of Supply the prey is worth."""
    return 0 if margin < 0 else 1 + margin // 3


def sleepless_dc(nights: int) -> int:
    return 12 + 3 * (nights - 1)
