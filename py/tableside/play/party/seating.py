"""What a table remembers: who is at it, their open rolls, and what is owed."""

from functools import cached_property
from typing import Annotated, ClassVar, Self, TypeVar

from tableside.play.exploring.between_fights import MOST_SEEN, Clock, GameTable, Pot, Survivors
from tableside.play.exploring.prep import Prep
from tableside.play.fighting.encounter import Fight
from tableside.play.rolling.aftermath import Landing
from tableside.play.rolling.cards import USUAL_TARGET, Card
from tableside.rules.character import Character
from tableside.rules.harm import Consequence, Harm
from tableside.rules.parcels import Id, Serial
from tableside.rules.record import (
    LIST,
    Amount,
    Between,
    Count,
    Length,
    Moment,
    Name,
    Note,
    OneOf,
    Record,
    Total,
)
from tableside.rules.resolver import Setup
from tableside.rules.timer import LAST_DAY, Day

MOST_SEATS = 120
AWAY, DEAD = "away", "dead"
Seen = Annotated[tuple[str, ...], Length(MOST_SEEN)]
Own = TypeVar("Own", bound=GameTable)


class Seat(Record):
    """Someone at the Referee's table. All but this phone's own characters live in `guest`.

    A copy came at the time `since`, if that is known. Its life counts only if it is `tracked`.
    A retainer has an `employer`, keeps out of `fights` unless told, and takes half a share.
    A member may be `marked` away or dead. A copy that goes by another name here has its `own_name`.
    """

    id: str
    role: Annotated[str, OneOf("here", "copy", "name", "foe", "retainer")] = "here"
    guest: Character | None = None
    since: Moment = 0
    tracked: bool = False
    employer: str = ""
    fights: bool = False
    full_share: bool = False
    marked: Annotated[str, OneOf("", AWAY, DEAD)] = ""
    own_name: Name = ""

    @cached_property
    def outline(self) -> "Seat":
        return Seat(self.id, self.role) if self.guest else self


class Member(Record):
    id: str
    setup: Setup = Setup()
    card: Card | None = None
    landing: Landing | None = None


class Group(Record):
    """One roll for the whole party: judged together, or for `each` member alone.

    `purpose` tells the fight what it is for. A failure takes `harm` and what it `brings`, and a
    pass may take `half` the harm. Each member's roll has the `consequence`, and `about` says more.
    All that may be `hidden`. Its `id` is the step that began it. A save `after_hit` lies among
    the foes' attacks.
    """

    kind: Name
    ability: Name
    target: Total | None
    each: bool
    members: Annotated[tuple[Member, ...], Length(MOST_SEATS, least=1)]
    purpose: Name = ""
    title: Name = ""
    harm: Harm | None = None
    brings: Consequence = Consequence()
    half: bool = False
    consequence: Name = ""
    about: Note = ""
    hidden: bool = False
    id: Serial = 0
    after_hit: bool = False

    @property
    def threatens(self) -> bool:
        return self.harm is not None or self.brings.afflicts


class Owed(Record):
    """Something that stays until it is applied or waived. `cause` says where it came from.

    Of the `kind` "harm", it is `harms` for a `victim`, what else it `brings`, and any attacks that
    were left `unjudged`. Of "saves", it is what remains of a `group`, to be made `count` times.
    A game's own kinds have a `count` and a `target`.
    """

    id: str
    kind: Name
    cause: Name = ""
    victim: str = ""
    name: Name = ""
    harms: Annotated[tuple[Harm, ...], LIST] = ()
    brings: Annotated[tuple[Consequence, ...], LIST] = ()
    unjudged: Note = ""
    group: Group | None = None
    count: Count = 1
    target: Count = 0
    hidden: bool = False

    @property
    def amounts(self) -> tuple[int, ...]:
        return tuple(each.amount for each in self.harms)


class Reminder(Record):
    day: Day
    text: Name


class Table(Record):
    """`game` is empty until the Referee, or an invitation, picks one.

    It is `run` from this phone, whose Referee is looking at `tab`. That may show a `parcel`.
    The party is in a `room`, whose id is its adventure's and then its own. It has `visited` some,
    `fought` the foes of some and `looted` some.
    `lairs` gives the room that each foe came from, by id.

    A phone's first table has no `id`, and any other's is the step that made it. One at which this
    phone is a player has the id that its Referee `invited` with. The `heir` is the newest member,
    who may be taking a dead one's seat. Its log has nothing before the step when it was `begun`.
    Its `day` is 0 until its calendar has moved.
    """

    stored_as: ClassVar[str] = "table"

    name: Name = ""
    game: Name = ""
    seats: Annotated[tuple[Seat, ...], Length(MOST_SEATS)] = ()
    target: Total | None = USUAL_TARGET
    group: Group | None = None
    card: Card | None = None
    hide: bool = False
    run: bool = False
    tab: Name = ""
    fight: Fight = Fight()
    clock: Clock = Clock()
    pot: Pot = Pot()
    parcel: str = ""
    room: str = ""
    visited: Seen = ()
    fought: Seen = ()
    looted: Seen = ()
    owed: Annotated[tuple[Owed, ...], LIST] = ()
    lairs: Annotated[dict[str, str], LIST] = {}
    survivors: Annotated[tuple[Survivors, ...], LIST] = ()
    by_game: Annotated[tuple[GameTable, ...], Length(20)] = ()
    id: Id = ""
    invited: Id = ""
    begun: Serial = 0
    put_away: bool = False
    heir: str = ""
    day: Annotated[int, Between(0, LAST_DAY)] = 0
    reminders: Annotated[tuple[Reminder, ...], LIST] = ()

    def complaint(self) -> str:
        return "must have an id of letters and digits" * bool(self.id and not self.id.isalnum())

    @property
    def stands(self) -> bool:
        """Whether it is a table at all, and not only where characters with none are kept."""
        return bool(self.seats or self.name or self.run or self.invited)

    @property
    def joined(self) -> bool:
        return bool(self.invited or (self.name and not (self.run or self.seats)))

    @property
    def title(self) -> str:
        return self.name or "The table"

    @cached_property
    def guests(self) -> dict[str, Seat]:
        """The seats that hold a sheet of their own, by id."""
        return {seat.id: seat for seat in self.seats if seat.guest}

    @cached_property
    def outline(self) -> Self:
        """The table as a part of the state: its seats in order, without their sheets."""
        if not self.guests:
            return self
        return self.replace(seats=tuple([seat.outline for seat in self.seats]))

    def own(self, kind: type[Own]) -> Own:
        """A game's own part of the table."""
        return next((each for each in self.by_game if isinstance(each, kind)), None) or kind()

    def left_in(self, room: str) -> tuple[Character, ...]:
        return tuple(foe for each in self.survivors if each.room == room for foe in each.foes)

    def with_seat(self, id: str, new: Seat | None) -> Self:
        """Replace, add or (with None) remove a seat."""
        seats = [new if seat.id == id else seat for seat in self.seats]
        seats += [] if any(seat.id == id for seat in self.seats) else [new]
        return self.replace(seats=tuple(filter(None, seats)))

    def seating(self, guests: dict[str, Seat]) -> Self:
        """The reverse of `outline`."""
        seats = (s if s.guest or s.role == "here" else guests.get(s.id, s) for s in self.seats)
        return self.replace(seats=tuple(seats)) if guests else self

    def same_outline(self, other: "Table") -> bool:
        if len(self.seats) != len(other.seats):
            return False
        pairs = zip(self.seats, other.seats, strict=True)
        return self.replace(seats=()) == other.replace(seats=()) and all(
            mine is theirs or mine.outline == theirs.outline for mine, theirs in pairs
        )


class Campaign(Record):
    """A table with all that it owns, as it is kept while another is the one in use."""

    table: Table = Table()
    prep: Prep = Prep()
    house: Annotated[tuple[Name, ...], LIST] = ()
    session: Amount = 1

    @property
    def id(self) -> str:
        return self.table.id


class Players(Record):
    """The id of the table that each character plays `at`, unless that is the first."""

    at: Annotated[dict[str, Id], Length(1_000)] = {}
