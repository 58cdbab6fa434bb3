"""Everything that Tableside remembers, as frozen data."""

from collections.abc import Iterator, Mapping
from typing import TYPE_CHECKING, Annotated, Any, Self

from tableside.index import GAMES
from tableside.play.exploring.between_fights import GameTable
from tableside.play.exploring.prep import Adventure, Prep
from tableside.play.log import Page
from tableside.play.party.seating import Campaign, Member, Players, Seat, Table
from tableside.play.rolling.cards import Card, Play
from tableside.play.roster import Roster
from tableside.rules.character import Character
from tableside.rules.draft import Draft
from tableside.rules.game import Game, House
from tableside.rules.parcels import Parcel, Serial
from tableside.rules.record import (
    LIST,
    Length,
    Moment,
    Name,
    OneOf,
    Record,
    Refused,
)
from tableside.rules.shapes import Family

if TYPE_CHECKING:
    from tableside.content.adventures.sections import Place

MOST_NOTE = 10_000
# The id of whoever stands in for an adventure's monster or item, while it is in an editor.
STAND_IN = "stand-in"


class Settings(Record):
    house: Annotated[tuple[Name, ...], LIST] = ()
    own_dice: bool = False
    theme: Annotated[str, OneOf("auto", "light", "dark")] = "auto"
    awake: bool = False
    sound: bool = False
    vibrate: bool = False


class Counters(Record):
    """What undo never turns back: counters, times, and a `note` that is not in the log yet.

    That note may be `private`. `first` is the id that this phone's first table goes by elsewhere.
    """

    step: Serial = 0
    acted: Moment = 0
    backed_up: Moment = 0
    note: Annotated[str, Length(MOST_NOTE)] = ""
    private: bool = False
    first: Name = ""

    @property
    def first_id(self) -> str:
        return self.first or f"{self.step:x}"


class _Sheets(Family[Character]):
    def __iter__(self) -> Iterator[str]:
        return iter(GAMES)

    def __contains__(self, id: object) -> bool:
        return id in GAMES

    def __getitem__(self, id: str) -> type[Character]:
        if id not in self:
            raise KeyError(id)
        return super().__getitem__(id)


def sheets() -> Mapping[str, type[Character]]:
    """Each game's kind of player character, by the game's id. A game loads when it is asked for."""
    return _Sheets(Character)


def game_named(id: str) -> Game:
    return sheets()[id].game


class State(Record):
    """Each field is a *part*, saved and undone on its own.

    So is each character, guest, parcel, adventure, page and campaign. The table in use is
    `table`, with `prep`, the house rules and the session number. Each other one is a campaign.
    A card lies on a *spot*: `play`, `table`, or the id of a member of the group check.
    """

    characters: Roster[Character] = Roster()
    play: Play = Play()
    table: Table = Table()
    settings: Settings = Settings()
    draft: Draft | None = None
    counters: Counters = Counters()
    prep: Prep = Prep()
    parcels: Roster[Parcel] = Roster()
    adventures: Roster[Adventure] = Roster()
    pages: Roster[Page] = Roster()
    campaigns: Roster[Campaign] = Roster()
    players: Players = Players()

    def campaign(self, id: str) -> Campaign:
        """Any table, whether or not it is the one in use."""
        if id == self.table.id:
            return Campaign(self.table, self.prep, self.settings.house, self.play.session)
        return self.campaigns.get(id) or Campaign(Table(id=id))

    def table_of(self, id: str) -> str:
        """The id of the table that someone plays at."""
        return self.players.at.get(id, "") if self.characters.get(id) else self.table.id

    def plays_here(self, who: Character) -> bool:
        return self.table_of(who.id) == self.table.id

    def house_of(self, who: Character | None) -> House:
        if who is None or self.plays_here(who):
            return self.settings.house
        return self.campaign(self.table_of(who.id)).house

    def day_of(self, who: Character | None) -> int:
        """Their table's or, for no one, the table in use. With none, a character has their own."""
        table = self.campaign(self.table_of(who.id)).table if who else self.table
        known = who or (self.me if self.me and self.plays_here(self.me) else None)
        return table.day or (known.day if known else 1)

    @property
    def public_id(self) -> str:
        """What other phones know the table by."""
        return self.table.id or self.counters.first_id

    @property
    def written(self) -> list[Page]:
        """The table's pages."""
        return [each for id in self.prep.pages if (each := self.pages.get(id))]

    @property
    def prepared(self) -> list[Adventure]:
        """The table's adventures."""
        return [each for id in self.prep.adventures if (each := self.adventures.get(id))]

    @property
    def adventure(self) -> Adventure | None:
        """The one that is open."""
        listed = self.prep.open in self.prep.adventures
        return (listed and self.adventures.get(self.prep.open)) or next(iter(self.prepared), None)

    def room(self, id: str) -> "tuple[Adventure, Place] | None":
        home, _, own = id.partition("/")
        adventure = self.adventures.get(home)
        room = adventure.outline.rooms.get(own) if adventure else None
        return (adventure, room) if adventure and room else None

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

    def with_own(self, own: GameTable) -> Self:
        others = tuple(each for each in self.table.by_game if each.tag != own.tag)
        return self.with_table(by_game=others if own == type(own)() else (*others, own))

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
        found: Record | None = (
            getattr(self, ROSTERS[name]).get(id) if name in ROSTERS else getattr(self, PARTS[name])
        )
        return found

    def with_part(self, key: str, value: Record | None) -> Self:
        name, _, id = key.partition(":")
        if name == "seat":
            assert value is None or isinstance(value, Seat)
            return self.replace(table=self.table.with_seat(id, value))
        if isinstance(value, Table):
            return self.replace(table=value.seating(self.table.guests))
        if name in ROSTERS:
            return self.replace(**{ROSTERS[name]: getattr(self, ROSTERS[name]).with_(id, value)})
        return self.replace(**{PARTS[name]: value})

    def differences(self, other: "State") -> list[str]:
        """The parts that differ, people first: nothing is saved before what it refers to."""
        kept = [
            f"{kind}:{id}"
            for kind, name in ROSTERS.items()
            for id in vars(self)[name].differences(vars(other)[name])
        ]
        parts = [key for key, name in PARTS.items() if vars(self)[name] is not vars(other)[name]]
        if "table" not in parts:
            return kept + parts
        mine, theirs = self.table.guests, other.table.guests
        seats = [f"seat:{id}" for id in mine | theirs if mine.get(id) is not theirs.get(id)]
        if seats and self.table.same_outline(other.table):
            parts.remove("table")
        return kept + seats + parts


# The key that each field is stored under.
PARTS = {name: name for name in ("players", "prep", "table", "settings", "draft", "play")} | {
    "marks": "counters"
}


# The field that holds each kind of part that is stored under its id.
ROSTERS = {
    "character": "characters",
    "parcel": "parcels",
    "adventure": "adventures",
    "page": "pages",
    "campaign": "campaigns",
}
