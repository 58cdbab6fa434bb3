"""How a game plugs into the screens, and the games that do.

A game's module calls `register` as it loads, which its manifest brings about on first use.
"""

from collections.abc import Callable, Iterator, Sequence
from typing import TYPE_CHECKING, Any

from tableside import manifests
from tableside.manifests import Registry
from tableside.play import characters
from tableside.play.calls import ENTERED
from tableside.play.encounter import Blow
from tableside.play.state import Card, State
from tableside.rules.character import Character
from tableside.rules.draft import Draft
from tableside.rules.features import Feature
from tableside.rules.game import Game
from tableside.rules.record import Record
from tableside.rules.roll import Roll
from tableside.ui.html import Child, Does, Html
from tableside.ui.scene import Scene, ScreenName

if TYPE_CHECKING:
    from tableside.ui.book.articles import Book

# Draws a part of a screen for one of the game's own characters.
Part = Callable[[Scene, Any], Child]


def _nothing(*_: object) -> None:
    return None


class TableViews(Record):
    """A game's part of the Referee's screen.

    A group of foes has a `line` under its name, an `action` beside it, and `extras` below.
    `banners` head the Fight tab. `marks` switch conditions for some ids, and `member` adds to a
    party member's dialog. `guard` is what foes attack in them, and `blow` adds to one attack.
    `clock` draws Explore's clock, its lists and its buttons. `following` stands under a party
    member, and `treasure` in the pot's dialog. `retainer` opens one's dialog, and `hiring` offers
    more. `riders` are what follows from the blows on one victim.
    """

    line: Callable[[Any], str] = lambda foe: foe.summary
    action: Callable[[Scene, list[Any]], Child] = _nothing
    extras: Callable[[Scene, list[Any]], Child] = _nothing
    banners: Callable[[Scene], Child] = _nothing
    marks: Callable[[Any, tuple[str, ...]], Child] = _nothing
    member: Part = _nothing
    guard: Callable[[State, Any], str | None] = _nothing
    blow: Callable[[Scene, int], Child] = _nothing
    clock: Callable[[Scene], tuple[Child, Child, Child] | None] = _nothing
    following: Part = _nothing
    treasure: Callable[[Scene], Child] = _nothing
    retainer: Callable[[str], Does | None] = _nothing
    hiring: Callable[[Scene], Child] = _nothing
    riders: Callable[[State, Sequence[Blow]], Child] = _nothing


class MoreViews(Record):
    """A game's part of every screen but Play. These load after Play is ready.

    `tabs` are the Sheet's pages to read, by label, and `sheet` is the page of forms behind Edit.
    `emblem` is a character's until they pick one. `against_harm` is offered beside typed damage.
    `by_hand` explains any number that does not simply stay as it is typed.
    `steps` are the titled pages of guided creation, and `ways` any other ways to make a character.
    A draft has no need of the steps that are `skipped`. `about_number` heads a number's working.
    `facts` are a sheet in a player's words, by which two copies are compared.
    `use` gives the call for a feature that is used outside a roll, with its place `ENTERED`.
    `table_modes` gives the kind of roll and the label for each roll that is judged per member.
    """

    sheet: Part
    paper: Part = _nothing
    steps: Sequence[tuple[str, Part]] = ()
    after_creation: ScreenName = "play"
    ways: Callable[[], Child] = _nothing
    life: Part = _nothing
    boosts: Part = _nothing
    session: Part = _nothing
    reference: Callable[[], Child] = _nothing
    rolls_affected: dict[str, str] = {"d20": "All d20 rolls"}
    changes: tuple[str, ...] = ("bonus", "die")
    costs: tuple[str, ...] = ("boost",)
    choices: dict[str, tuple[str, ...]] = {}
    use: Callable[[Feature], Does] = lambda feature: characters.use.action.does(ENTERED)
    importer: Callable[[dict[str, Any]], Any] = _nothing
    glance: Callable[[Any], Child] = _nothing
    table_modes: tuple[tuple[str, str], ...] = ()
    table_extras: Callable[[Scene], Child] = _nothing
    new_foe: Callable[[Scene], Child] = _nothing
    foe: Part = _nothing
    tabs: Callable[[Any], dict[str, Part]] = lambda _: {}
    subtitle: Callable[[Any], str] = lambda who: who.summary
    emblem: Callable[[Any], str] = lambda _: "star"
    against_harm: Part = _nothing
    by_hand: dict[str, str] = {}
    about_number: Callable[[Any, str], Child] = _nothing
    skipped: Callable[[Any], tuple[str, ...]] = lambda _: ()
    book: "Callable[[], Book | None]" = _nothing
    table: TableViews = TableViews()
    facts: Callable[[Any], dict[str, str | dict[str, str]]] = lambda _: {}


class GameViews(Record):
    """A game's part of Play.

    `modes` gives the id and label of each tab on the pad, and `controls` what is under one.
    `strip` is for what needs attention, and `follow_ups` for the buttons that a card may add.
    `due` is for rolls that lead the strip, and `next_roll` plans the one that a follow-up makes.
    A game whose manifest declares its `draft` need not give it here.
    `shortcuts` are offered before the first roll, and under More. `offers` are lesser
    follow-ups, shown among a card's details, and `caution` is why a roll may be against the rules.
    `boost` is what a boost die does for a card, if it does not add to the roll. `linked` makes the
    game's terms in a text open their entries. A sheet that `counts_rounds` needs no other clock.
    """

    game: Game
    blurb: str
    sample: Callable[[], Character]
    modes: Callable[[Any], dict[str, str]]
    controls: Callable[[Scene, Any, str], Html]
    more: Callable[[], MoreViews]
    draft: type[Draft] | None = None
    stats: Callable[[Any], Child] = _nothing
    strip: Callable[[Any], Child] = _nothing
    shortcuts: Callable[[Any], Child] = _nothing
    follow_ups: Callable[[Card, Any, str], Child] = _nothing
    remark: Callable[[Card], str | None] = _nothing
    named_targets: dict[int, str] = {}
    due: Part = _nothing
    next_roll: Callable[[State, Card, str], Roll | None] = _nothing
    credit: Child = None
    offers: Callable[[Scene, Card, str], Child] = _nothing
    caution: Callable[[Any, Roll], str | None] = _nothing
    boost: Callable[[State, Card], tuple[str, Does] | None] = _nothing
    linked: Callable[[str], Child] = str
    headline: Callable[[State, Card], Child] = _nothing
    counts_rounds: Callable[[Any], bool] = lambda _: False


GAMES: Registry[GameViews] = Registry("games")


def register(views: GameViews) -> None:
    GAMES[views.game.id] = views


def offers() -> Iterator[tuple[str, str, str]]:
    """Each game's id, name and blurb, without loading any."""
    for id in GAMES:
        if manifest := manifests.GAMES.get(id):
            yield id, manifest.name, manifest.blurb
        else:
            yield id, GAMES[id].game.name, GAMES[id].blurb


def views_of(who: Character) -> GameViews:
    return GAMES[who.game.id]
