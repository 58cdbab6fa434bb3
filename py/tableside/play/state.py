"""Everything that Tableside remembers, as frozen data."""

from collections.abc import Iterator, Mapping
from functools import cached_property
from typing import Annotated, Any, Self

from tableside.manifests import GAMES
from tableside.play.aftermath import Landing, Threat
from tableside.play.encounter import Fight, unrolled
from tableside.play.expedition import Clock, Pot
from tableside.play.prep import Prep
from tableside.play.roster import Roster
from tableside.rules.character import Character
from tableside.rules.draft import Draft
from tableside.rules.features import DiceText
from tableside.rules.game import Game
from tableside.rules.record import (
    LIST,
    Amount,
    Between,
    Count,
    Length,
    Modifier,
    Name,
    Note,
    OneOf,
    Record,
    Refused,
    Total,
)
from tableside.rules.resolver import Setup
from tableside.rules.roll import Roll
from tableside.rules.shapes import Family, family
from tableside.rules.shares import Serial as Serial
from tableside.rules.shares import Spoils

USUAL_TARGET = 12
MOST_NOTE = 10_000
MOST_SEATS = 120
Moment = Annotated[int, Between(0, 2**35)]


class Rival(Record):
    """The other side of a contest: a total called across the table, a quick NPC, or a character."""

    kind: Annotated[str, OneOf("called", "npc", "character")] = "called"
    total: Total | None = None
    bonus: Modifier = 0
    sides: Annotated[int, Between(2, 100)] = 8
    id: str = ""
    ability: str = ""
    started_it: bool = False


class Pad(Record):
    """What is set up for the next roll. A target of None is one that the Referee keeps secret.

    `foe` is the id of whoever is being attacked, if they are at the table on this phone.
    """

    mode: str = ""
    setup: Setup = Setup()
    targets: dict[str, Total | None] = {}
    rival: Rival = Rival()
    typed: Annotated[str, Length(1_000)] = ""
    foe: str = ""


class Card(Record):
    """An open roll, or the report of something like a rest. `id` ties its log entries together.

    `rival` is the character who made the opposing roll, and `setup` what was chosen beforehand.
    `offer` names a follow-up that the game can put on the card, and `about` what that is for,
    which has been `boosted` so many times. `caption` stands above a title. `victim` is whom
    an attack was made on, and `dice` what a spell deals if its attack hits.
    """

    id: int = 0
    owner: str = ""
    roll: Roll | None = None
    title: str = ""
    lines: tuple[str, ...] = ()
    rival: str = ""
    setup: Setup = Setup()
    own_dice: bool = False
    hidden: bool = False
    prompt: str = ""
    offer: str = ""
    about: str = ""
    boosted: Count = 0
    caption: str = ""
    threat: Threat | None = None
    landed: Annotated[tuple[Landing, ...], LIST] = ()
    victim: str = ""
    dice: DiceText = ""

    def complaint(self) -> str:
        return unrolled(self.roll)


class Wanted(Record):
    label: str
    sides: Annotated[int, Between(1, 1_000)]


class Request(Record):
    """An action that is waiting for the faces of the player's own dice. `by` is who does it."""

    action: str
    args: tuple[str, ...]
    wanted: Annotated[tuple[Wanted, ...], Length(10_000, least=1)]
    faces: tuple[int, ...] = ()
    by: str = ""

    def complaint(self) -> str:
        return "has nothing left to ask" if len(self.faces) >= len(self.wanted) else ""


class Play(Record):
    """`notes` counts those written in the log, so that writing one can be undone."""

    active: str = ""
    session: Amount = 1
    pad: Pad = Pad()
    card: Card | None = None
    request: Request | None = None
    notes: Amount = 0


class Settings(Record):
    house: Annotated[tuple[Name, ...], LIST] = ()
    own_dice: bool = False
    theme: Annotated[str, OneOf("auto", "light", "dark")] = "auto"
    awake: bool = False
    sound: bool = False
    vibrate: bool = False


class Marks(Record):
    """What undo never turns back: counters, times, and a `note` that is not in the log yet."""

    step: Serial = 0
    acted: Moment = 0
    backed_up: Moment = 0
    note: Annotated[str, Length(MOST_NOTE)] = ""


class Seat(Record):
    """Someone at the Referee's table. All but this phone's own characters live in `guest`.

    A copy came at the time `since`, if that is known. Its life counts only if it is `tracked`.
    A retainer has an `employer`, keeps out of `fights` unless told, and takes half a share.
    """

    id: str
    role: Annotated[str, OneOf("here", "copy", "name", "foe", "retainer")] = "here"
    guest: Character | None = None
    since: Moment = 0
    tracked: bool = False
    employer: str = ""
    fights: bool = False
    full_share: bool = False

    @cached_property
    def outline(self) -> "Seat":
        return Seat(self.id, self.role)


class Member(Record):
    id: str
    setup: Setup = Setup()
    card: Card | None = None


class Group(Record):
    """One roll for the whole party: judged together, or for `each` member alone.

    `purpose` tells the fight what it is for. A failure takes `harm`, and a pass may take `half`.
    Each member's roll has the `stake`, and `about` says what a failure brings.
    """

    kind: Name
    ability: Name
    target: Total | None
    each: bool
    members: Annotated[tuple[Member, ...], Length(MOST_SEATS, least=1)]
    purpose: Name = ""
    title: Name = ""
    harm: Count | None = None
    half: bool = False
    stake: Name = ""
    about: Note = ""


class Table(Record):
    """`game` is empty until the Referee, or an invitation, picks one.

    It is `run` from this phone, whose Referee is looking at `tab`. `spoils` is the last split.
    The party is in the prepared `room` with that id, and has `visited` and `looted` others.
    """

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
    spoils: Spoils | None = None
    room: str = ""
    visited: Annotated[tuple[str, ...], LIST] = ()
    looted: Annotated[tuple[str, ...], LIST] = ()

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
            mine is theirs or (mine.id, mine.role) == (theirs.id, theirs.role)
            for mine, theirs in pairs
        )


class _Sheets(Family[Character]):
    def __iter__(self) -> Iterator[str]:
        ranks = {id: rank for rank, id in enumerate(GAMES)}
        known = family(Character).values()
        ranks |= {kind.tag: kind.game.rank for kind in known if kind.tag == kind.game.id}
        return iter(sorted(ranks, key=ranks.__getitem__))

    def __contains__(self, id: object) -> bool:
        return id in GAMES or id in list(self)

    def __getitem__(self, id: str) -> type[Character]:
        if id not in self:
            raise KeyError(id)
        return super().__getitem__(id)


def sheets() -> Mapping[str, type[Character]]:
    """Each game's kind of player character, by the game's id. A game loads when it is asked for."""
    return _Sheets(Character)


class State(Record):
    """Each field is a *part*, saved and undone on its own. So is each character and each guest.

    A card lies on a *spot*: `play`, `table`, or the id of a member of the group check.
    """

    characters: Roster = Roster()
    play: Play = Play()
    table: Table = Table()
    settings: Settings = Settings()
    draft: Draft | None = None
    marks: Marks = Marks()
    prep: Prep = Prep()

    @property
    def refereeing(self) -> bool:
        return self.table.run or bool(self.table.seats)

    @property
    def me(self) -> Character | None:
        return self.characters.get(self.play.active) or next(iter(self.characters), None)

    @property
    def table_game(self) -> Game:
        known, me = sheets(), self.me
        if self.table.game in known:
            return known[self.table.game].game
        return me.game if me else next(iter(known.values())).game

    def find(self, id: str) -> Character | None:
        seat = self.table.guests.get(id)
        return self.characters.get(id) or (seat.guest if seat else None)

    def who(self, id: str) -> Character:
        """The character with an id. The empty id is the Referee, who has no sheet."""
        found = self.find(id) if id else sheets()[self.table_game.id](name="Referee")
        if found is None:
            raise Refused("That character is no longer here.")
        return found

    def only_a_name(self, id: str) -> bool:
        """Whether someone is at the table without a sheet, and so rolls at +0."""
        return id in self.table.guests and self.table.guests[id].role == "name"

    def tracks(self, id: str) -> bool:
        """Whether this phone knows someone's life as it stands, so that harm can land on them."""
        seat = self.table.guests.get(id)
        return (
            seat.tracked or seat.role in ("foe", "retainer")
            if seat
            else bool(self.characters.get(id))
        )

    def with_character(self, character: Character) -> Self:
        if not character.id:
            return self
        if seat := self.table.guests.get(character.id):
            return self.replace(table=self.table.with_seat(seat.id, seat.replace(guest=character)))
        return self.replace(characters=self.characters.with_(character.id, character))

    def with_play(self, **changes: Any) -> Self:
        return self.replace(play=self.play.replace(**changes))

    def with_pad(self, **changes: Any) -> Self:
        return self.with_play(pad=self.play.pad.replace(**changes))

    def with_table(self, **changes: Any) -> Self:
        return self.replace(table=self.table.replace(**changes))

    def member(self, id: str) -> Member | None:
        members = self.table.group.members if self.table.group else ()
        return next((member for member in members if member.id == id), None)

    def with_clock(self, **changes: Any) -> Self:
        return self.with_table(clock=self.table.clock.replace(**changes))

    def with_pot(self, **changes: Any) -> Self:
        return self.with_table(pot=self.table.pot.replace(**changes))

    def with_fight(self, **changes: Any) -> Self:
        return self.with_table(fight=self.table.fight.replace(**changes))

    def with_member(self, id: str, **changes: Any) -> Self:
        group = self.table.group
        assert group is not None
        members = (m.replace(**changes) if m.id == id else m for m in group.members)
        return self.with_table(group=group.replace(members=tuple(members)))

    def card(self, spot: str) -> Card | None:
        holder = self.play if spot == "play" else self.table if spot == "table" else None
        card = found.card if (found := holder or self.member(spot)) else None
        return card if card and (not card.owner or self.find(card.owner)) else None

    def with_card(self, spot: str, card: Card) -> Self:
        if spot == "play":
            return self.with_play(card=card)
        return self.with_table(card=card) if spot == "table" else self.with_member(spot, card=card)

    def part(self, key: str) -> Record | None:
        name, _, id = key.partition(":")
        if name == "seat":
            return self.table.guests.get(id)
        if name == "table":
            return self.table.outline
        return self.characters.get(id) if name == "character" else getattr(self, name)

    def with_part(self, key: str, value: Record | None) -> Self:
        name, _, id = key.partition(":")
        if name == "seat":
            assert value is None or isinstance(value, Seat)
            return self.replace(table=self.table.with_seat(id, value))
        if isinstance(value, Table):
            return self.replace(table=value.seating(self.table.guests))
        if name != "character":
            return self.replace(**{name: value})
        assert value is None or isinstance(value, Character)
        return self.replace(characters=self.characters.with_(id, value))

    def differences(self, other: "State") -> list[str]:
        """The parts that differ, people first: nothing is saved before what it refers to."""
        characters = [f"character:{id}" for id in self.characters.differences(other.characters)]
        parts = [key for key in PARTS if getattr(self, key) is not getattr(other, key)]
        if "table" not in parts:
            return characters + parts
        mine, theirs = self.table.guests, other.table.guests
        seats = [f"seat:{id}" for id in mine | theirs if mine.get(id) is not theirs.get(id)]
        if seats and self.table.same_outline(other.table):
            parts.remove("table")
        return characters + seats + parts


PARTS = ("prep", "table", "settings", "draft", "play", "marks")
