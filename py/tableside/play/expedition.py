"""What the table remembers between fights: the time, and the party's pot."""

from typing import Annotated

from tableside.rules.features import Feature
from tableside.rules.record import LIST, Amount, Between, Count, Length, Name, Record

MOST_LIGHTS = 20


class Journey(Record):
    """Overland: the `day`, which of its watches is next, and how many went on travel and rest."""

    day: Annotated[int, Between(1, 999_999)] = 1
    watch: Annotated[int, Between(0, 5)] = 0
    terrain: Name = "Grassland"
    weather: Name = "Fair"
    activity: Name = "Travel"
    guide: str = ""
    trained: bool = False
    mounted: bool = False
    travelled: Count = 0
    rested: Count = 0
    sleepless: Count = 0
    half_miles: Amount = 0


class Clock(Record):
    """`turn` counts Turns or watches. The last one's `hazard` face, `title` and `lines` are kept.

    `due` lists what the party must now do. What it has `met` is a line of the Referee's list, with
    the `counts` that were rolled.
    """

    turn: Amount = 0
    hazard: Annotated[int, Between(0, 6)] = 0
    title: Name = ""
    lines: tuple[str, ...] = ()
    unrested: Count = 0
    due: Annotated[tuple[Name, ...], LIST] = ()
    lights: Annotated[tuple[Feature, ...], Length(MOST_LIGHTS)] = ()
    met: Annotated[str, Length(10_000)] = ""
    counts: Annotated[tuple[Count, ...], LIST] = ()
    overland: bool = False
    journey: Journey = Journey()


class Find(Record):
    """An item in the pot, and the id of whoever is to have it."""

    name: Name
    to: str = ""


class Pot(Record):
    """What is yet to be shared. Gold that is `counted` has earned its XP already."""

    gold: Amount = 0
    counted: Amount = 0
    xp: Amount = 0
    items: Annotated[tuple[Find, ...], LIST] = ()
    boosts: Annotated[dict[str, Count], LIST] = {}
    level: Annotated[int, Between(1, 20)] = 1
