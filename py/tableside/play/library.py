"""The library on this phone: the table's adventures, what its people have made, and the book."""

from collections.abc import Iterator
from functools import partial
from typing import TYPE_CHECKING

from tableside.content.library import Library, Pack, book_of, impersonal, is_the_books
from tableside.play.exploring.prep import Adventure
from tableside.play.fields import GONE
from tableside.play.state import State, game_named, sheets
from tableside.rules.character import Character
from tableside.rules.game import Game
from tableside.rules.record import Record, Refused
from tableside.rules.spelling import words

if TYPE_CHECKING:
    from tableside.content.adventures.contents import Entry
    from tableside.content.adventures.names import Names

OWN = "own"


def _made_by(who: Character) -> list[tuple[str, Record]]:
    return [(kind, impersonal(each)) for kind, each in who.entries() if not is_the_books(each)]


def _made(state: State, game: Game) -> Iterator[tuple[str, Record]]:
    for who in state.characters:
        if who.game is game:
            yield from who.remembered("made", partial(_made_by, who))


def own_pack(state: State, game: Game) -> Pack:
    """It is not stored: each entry lives on the sheet that carries it."""
    entries: dict[str, dict[str, Record]] = {}
    for kind, each in _made(state, game):
        shelf, name = entries.setdefault(kind, {}), vars(each)["name"]
        id = f"{OWN}/{kind}/{'-'.join(words(name))}"
        while shelf.get(id, each) != each:
            id += "+"
        if name.strip():
            shelf[id] = each
    return Pack(OWN, game.id, "Your own", "", entries)


def in_use(state: State, first: Adventure | None = None) -> list[Adventure]:
    """An adventure, or the open one, and then those with no rooms, which serve them all."""
    first = first or state.adventure
    shared = (each for each in state.prepared if not each.outline.rooms)
    return [first, *(each for each in shared if each.id != first.id)] if first else []


def names_of(state: State, first: Adventure | None = None, game: Game | None = None) -> "Names":
    from tableside.content.adventures.names import Names  # Only a Referee needs it.

    game, adventures = game or state.table_game, in_use(state, first)
    if not adventures:
        return Names((), game)
    key = "names", game.id, *((each.id, hash(each.text)) for each in adventures[1:])
    return adventures[0].remembered(
        key, lambda: Names([e.contents(game) for e in adventures], game)
    )


def own_monsters(state: State, game: Game) -> list[Character]:
    """Those that a name can mean, the nearest last."""
    return names_of(state, None, game).monsters if state.prep.adventures else []


def entry_at(state: State, id: str) -> tuple[Adventure, "Entry"]:
    adventure = state.adventures.get(id.partition("/")[0])
    if adventure is None or (entry := adventure.contents(state.table_game).entries.get(id)) is None:
        raise Refused(GONE)
    return adventure, entry


def library_of(state: State, game: Game) -> Library:
    """Other adventures come after the book, so that their goblin is not this one's."""

    def gathered() -> Library:
        near = in_use(state)
        far = (each for each in state.prepared if all(each is not other for other in near))
        first, last = ([each.contents(game).pack for each in some] for some in (near, far))
        return Library(*first, own_pack(state, game), book_of(game.id), *last)

    return state.remembered(("library", game.id), gathered)


def game_for(state: State, adventure: Adventure) -> Game:
    """The table's or, on a phone that has yet to play any, the one that finds most monsters."""
    if state.table.game or state.me:
        return state.table_game
    games = map(game_named, sheets())
    return max(games, key=lambda game: len(adventure.contents(game).of_kind("monster")))
