"""Olde Swords Reign's own part of a table."""

from typing import Annotated, Any, ClassVar, Self

from tableside.play.exploring.between_fights import GameTable
from tableside.play.state import State
from tableside.play.transaction import Transaction
from tableside.rules.record import LIST, Amount, Between, Count, Length, Name, Record

# What can be owed.
REST, WEARY, MARCH, SUPPLY, SLEEP = "rest", "weary", "march", "supply", "sleep"


class Journey(Record):
    """Overland: which of the day's watches is next, and how many went on travel and rest.

    A day's Supply is charged once. Some heroes have `supped` at so many rests on their own sheets,
    which no day has yet counted, and some were `fed` for days whose rests are still to come.
    `encounters` is the id of a random table, if one has been picked.
    """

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
    supped: Annotated[dict[str, Count], LIST] = {}
    fed: Annotated[dict[str, Count], LIST] = {}
    encounters: Name = ""


class Expedition(GameTable):
    """What the party has `met` is a table's results, one to a line, with `counts` as rolled.

    It has gone `unrested` for so many Turns, on the dungeon `level` whose hoards it finds.
    """

    tag: ClassVar[str] = "oswr"

    unrested: Count = 0
    met: Annotated[str, Length(10_000)] = ""
    counts: Annotated[tuple[Count, ...], LIST] = ()
    overland: bool = False
    journey: Journey = Journey()
    level: Annotated[int, Between(1, 20)] = 1

    def after_sharing(self) -> Self:
        return type(self)(journey=self.journey, level=self.level)

    def after_moving(self) -> Self:
        return self.replace(met="", counts=())


def expedition(state: State) -> Expedition:
    return state.table.own(Expedition)


def change_expedition(tx: Transaction, **changes: Any) -> None:
    tx.state = tx.state.with_own(expedition(tx.state).replace(**changes))


def change_journey(tx: Transaction, **changes: Any) -> None:
    change_expedition(tx, journey=expedition(tx.state).journey.replace(**changes))
