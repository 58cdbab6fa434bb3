"""What the table remembers between fights: the time, and the party's pot."""

from typing import Annotated, ClassVar, Self

from tableside.rules.character import Character
from tableside.rules.features import Feature
from tableside.rules.goods import Find
from tableside.rules.record import LIST, Amount, Between, Count, Length, Name, Record

MOST_LIGHTS = 20
MOST_HALVES = 6
# Rooms seen, fought in or looted, over all of a table's adventures.
MOST_SEEN = 10_000


class Clock(Record):
    """`turn` counts steps of time. The last one's `title` and `lines` may be `hidden`.

    So may the `face` of any die that decided it. Some have `waited` so many rounds while others
    rested, by id.
    """

    turn: Amount = 0
    face: Annotated[int, Between(0, 6)] = 0
    title: Name = ""
    lines: tuple[str, ...] = ()
    lights: Annotated[tuple[Feature, ...], Length(MOST_LIGHTS)] = ()
    hidden: bool = False
    waited: Annotated[dict[str, Amount], LIST] = {}


class GameTable(Record):
    """What a game keeps at a table that no other does. A subclass shares its game's `tag`."""

    tag: ClassVar[str] = ""

    def after_sharing(self) -> Self:
        """As it stands once the pot has been shared out."""
        return self

    def after_moving(self) -> Self:
        """As it stands once the party has gone to another room."""
        return self


class Survivors(Record):
    """The foes who were still standing in a room when the party left it."""

    room: str
    foes: Annotated[tuple[Character, ...], LIST]


class Stack(Record):
    """Items in the pot, and the id of whoever is to have them."""

    find: Find
    to: str = ""


class Pot(Record):
    """What is yet to be shared. So much of its coins' worth is `counted`, and has earned its XP.

    That is below 0 while small change that has been shared out has yet to add up to an XP, and
    once coins have been handed over that have yet to earn theirs. `halves` adjusts some shares.
    """

    coins: Annotated[dict[str, Amount], LIST] = {}
    counted: Annotated[int, Between(-(10**13), 10**13)] = 0
    xp: Amount = 0
    items: Annotated[tuple[Stack, ...], LIST] = ()
    boosts: Annotated[dict[str, Count], LIST] = {}
    halves: Annotated[dict[str, Annotated[int, Between(0, MOST_HALVES)]], LIST] = {}
