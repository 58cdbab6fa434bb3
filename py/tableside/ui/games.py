"""What a game adds to each screen. It subclasses any of these, anywhere in its folder.

The index finds each subclass, which loads when its screen first needs it.
"""

from collections.abc import Callable, Iterable, Sequence
from typing import TYPE_CHECKING, Any, Generic, TypeVar

from tableside.loading import load
from tableside.play.calls import Call
from tableside.play.party.seating import Owed
from tableside.play.rolling.cards import Card
from tableside.play.state import State
from tableside.rules.character import Character
from tableside.rules.draft import Draft
from tableside.rules.game import Game
from tableside.rules.goods import Gear
from tableside.rules.record import Record
from tableside.rules.roll import Roll
from tableside.ui.html import Child, Html
from tableside.ui.scene import Scene, ScreenName

if TYPE_CHECKING:
    from tableside.formats.files import Arrival
    from tableside.ui.book.articles import Article

Who = TypeVar("Who", bound=Character)
Choices = TypeVar("Choices", bound=Draft)
Views = TypeVar("Views")


class PlayViews(Generic[Who]):
    named_targets: dict[int, str] = {}

    def modes(self, me: Who, /) -> dict[str, str]:
        """The id and label of each tab on the pad."""
        raise NotImplementedError

    def controls(self, scene: Scene, me: Who, mode: str, /) -> Html:
        raise NotImplementedError

    def stats(self, me: Who, /) -> Child:
        """In the header, between life and boost dice."""

    def due(self, scene: Scene, me: Who, /) -> Child:
        """Rolls that are owed, which lead the strip."""

    def strip(self, me: Who, /) -> Child:
        """What else needs attention."""

    def counts_rounds(self, me: Who, /) -> bool:
        """Whether the strip has its own way to let a round pass."""
        return False

    def shortcuts(self, me: Who, /) -> Child:
        """Offered before the first roll, and under More."""

    def headline(self, state: State, card: Card, /) -> Child:
        """In place of a card's title."""

    def remark(self, card: Card, /) -> str:
        return ""

    def caution(self, who: Who, card: Card, /) -> str:
        """Why what is on a card may be against the rules."""
        return ""

    def follow_ups(self, card: Card, who: Character, spot: str, /) -> Child:
        """Buttons beside Boost and Undo."""

    def offers(self, scene: Scene, card: Card, spot: str, /) -> Child:
        """Lesser follow-ups, among a card's details."""

    def next_roll(self, state: State, card: Card, spot: str, /) -> Roll | None:
        """The plan of the roll that a follow-up makes."""

    def boost(self, state: State, card: Card, /) -> tuple[str, Call] | None:
        """What a boost die does for a card, if it does not add to the roll."""

    def linked(self, text: str, /) -> Child:
        """A text in which the game's terms open their entries."""
        return text


class SheetViews(Generic[Who]):
    # What the editor of an effect offers, besides the game's own numbers.
    rolls_affected = {"d20": "All d20 rolls"}
    changes: tuple[str, ...] = ("bonus", "die")

    def forms(self, scene: Scene, me: Who, /) -> Child:
        """The page behind Edit."""

    def tabs(self, me: Who, /) -> dict[str, Callable[[Scene, Who], Child]]:
        """The pages to read, by label."""
        return {}

    def paper(self, scene: Scene, me: Who, /) -> Child:
        """The printed sheet."""

    def subtitle(self, me: Who, /) -> str:
        return me.summary

    def emblem(self, me: Who, /) -> str:
        """Theirs until they pick one."""
        return "star"

    def owed(self, me: Who, /) -> Child:
        """At the head of every page."""

    def glance(self, who: Who, /) -> Child:
        """The numbers that a Referee asks for."""

    def facts(self, who: Who, /) -> dict[str, str | dict[str, str]]:
        """A sheet in a player's words, by which two copies are compared."""
        return {}

    def use(self, me: Who, place: int, /) -> Call | None:
        """How an `owned` feature is used outside a roll, if not in the usual way."""

    def feature_fields(self, scene: Scene, me: Who, path: str, /) -> Child:
        """More for the editor of the feature at a path."""

    def about_number(self, me: Who, key: str, /) -> Child:
        """Above a number's working."""

    def about_life(self, scene: Scene, me: Who, /) -> Child:
        """Above the pad for damage and healing."""

    def against_harm(self, scene: Scene, who: Who, /) -> Child:
        """Offered beside typed damage."""

    def about_boosts(self, scene: Scene, me: Who, /) -> Child:
        """How the pool refills."""

    def at_new_session(self, scene: Scene, me: Who, /) -> Child:
        """Offered as a session begins."""


class CreationViews(Generic[Choices]):
    then: ScreenName = "play"

    def sample(self) -> Character:
        raise NotImplementedError

    def sample_table(self) -> tuple[Sequence[Character], str]:
        """A party, and the text of an adventure for them."""
        raise NotImplementedError

    def steps(self, draft: Choices, /) -> Sequence[tuple[str, Callable[[Scene, Choices], Child]]]:
        """The titled pages of guided creation."""
        return ()

    def other_ways(self) -> Child:
        """Rows for the list of ways to make a character."""

    def imported(self, document: dict[str, Any], /) -> "Arrival | None":
        """A character from another tool's JSON, or None if it is not that tool's."""


class TableViews(Generic[Who]):
    # The kind and label of each roll that is judged for each member alone.
    modes: tuple[tuple[str, str], ...] = ()

    def party_rolls(self, scene: Scene, /) -> Child:
        """More for the Roll dialog."""

    def member(self, scene: Scene, who: Who, /) -> Child:
        """More for a party member's dialog."""

    def guard(self, state: State, who: Who, /) -> str:
        """What foes attack in them."""
        return ""

    def condition_toggles(self, who: Who, ids: tuple[str, ...], /) -> Child:
        """Switches for everyone with these ids, as they stand for one of them."""

    def retainers(self, scene: Scene, employer: Who | None, /) -> Child:
        """Rows under a party member or, for None, those whose employer has left."""

    def retainer(self, id: str, /) -> Call | None:
        """What opens one's dialog."""

    def hiring(self, scene: Scene, /) -> Child:
        """More ways to add to the party."""

    def new_foe(self, scene: Scene, /) -> Child:
        """The form that adds foes."""

    def foe(self, scene: Scene, foe: Who, /) -> Child:
        """Its rolls."""

    def editor(self, scene: Scene, foe: Who, /) -> Child:
        """The fields of one that is at the table, or saved."""

    def plain_foe(self) -> Character | None:
        """One to start a person's own from."""

    def described(self, entry: Character | Gear, /) -> Child:
        """All that the rules take a monster or an item to be."""

    def gear_editor(self, gear: Gear, /) -> Call:
        """What opens the editor of an item, on a sheet that holds nothing else."""
        raise NotImplementedError

    def reaction(self, name: str, /) -> Call | None:
        """What rolls how some foes take to the party."""

    def group_tools(self, scene: Scene, group: list[Who], /) -> Child:
        """More buttons for a group's dialog."""

    def line(self, foe: Who, /) -> str:
        return foe.summary

    def beside_group(self, scene: Scene, group: list[Who], /) -> Child:
        """A button by its name."""

    def below_group(self, scene: Scene, group: list[Who], /) -> Child:
        """Its attacks and specials."""

    def banners(self, scene: Scene, /) -> Child:
        """At the head of the Fight tab."""

    def blow(self, scene: Scene, place: int, /) -> Child:
        """More ways to amend one of the foes' attacks."""

    def clock(self, scene: Scene, /) -> tuple[Child, Child, Child] | None:
        """Explore's clock, its lists and its buttons, in place of the plain ones."""

    def treasure(self, scene: Scene, /) -> Child:
        """At the head of the pot's dialog."""

    def wages(self, state: State, /) -> list[Html]:
        """What the calendar has made due."""
        return []

    def owed(self, state: State, owed: Owed, /) -> Child:
        """Something owed of one of the game's own kinds."""


class TownViews(Generic[Who]):
    def about(self, me: Who, /) -> str:
        """After the day, under their name."""
        return ""

    def pending(self, scene: Scene, me: Who, /) -> Child:
        """What is under way, ready or owed."""

    def offers(self, scene: Scene, me: Who, /) -> Child:
        """A row for each thing that they can do."""


class BookViews:
    def credit(self) -> Child:
        """Whose game it is."""

    def in_brief(self) -> Child:
        """The rules that a newcomer needs."""

    def articles(self) -> "Iterable[Article]":
        return ()

    def own_article(self, id: str, entry: Record, /) -> "Article | None":
        """For an entry that a person made. A random table needs none."""


_MADE: dict[tuple[type, str], Any] = {}


def _own(screen: type[Views], game: Game) -> Views:
    if (screen, game.id) not in _MADE:
        load(screen.__name__, game.id)
        folder = f"tableside.games.{game.id}."
        own = [each for each in screen.__subclasses__() if each.__module__.startswith(folder)]
        _MADE[screen, game.id] = (own or [screen])[0]()
    made: Views = _MADE[screen, game.id]
    return made


def play_views(game: Game) -> PlayViews[Any]:
    return _own(PlayViews, game)


def sheet_views(game: Game) -> SheetViews[Any]:
    return _own(SheetViews, game)


def creation_views(game: Game) -> CreationViews[Any]:
    return _own(CreationViews, game)


def table_views(game: Game) -> TableViews[Any]:
    return _own(TableViews, game)


def book_views(game: Game) -> BookViews:
    return _own(BookViews, game)


def town_views(game: Game) -> TownViews[Any]:
    return _own(TownViews, game)
