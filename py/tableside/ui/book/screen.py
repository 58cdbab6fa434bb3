"""The Book screen, and an entry opened from anywhere."""

from collections.abc import Iterator
from functools import cache, partial

from tableside.content.search import MOST_CHARACTERS
from tableside.index import GAMES
from tableside.play.calls import ENTERED
from tableside.play.fields import Typed, as_whole
from tableside.play.library import in_use, own_pack
from tableside.play.state import State, game_named
from tableside.rules.spelling import folded
from tableside.ui import dialogs, handlers
from tableside.ui.book.articles import Article, Book
from tableside.ui.forms import text_field
from tableside.ui.games import book_views
from tableside.ui.html import Child, Html, el, join
from tableside.ui.icons import icon
from tableside.ui.names import dialog, handler, screen
from tableside.ui.scene import Dialog, Scene, Screen
from tableside.ui.shell.app import App
from tableside.ui.widgets import button, note, outside_link, toggle, undo_button, words

_GAME, _QUERY, _SHELF = "screen game", "screen query", "screen shelf"
_PAGE = 8
_OWN = "your own "


def _game(scene: Scene) -> str:
    state = scene.state
    usual = state.me.game if state.me else state.table_game
    return scene.form(_GAME) if scene.form(_GAME) in GAMES else usual.id


@cache
def _volume(game: str) -> Book:
    return Book(book_views(game_named(game)).articles())


def _own_volume(state: State, game: str) -> Book:
    """What people on this phone have made. Their kinds are marked, to stand beside the book's."""

    def articles() -> Iterator[Article]:
        views = book_views(game_named(game))
        for shelf in own_pack(state, game_named(game)).entries.values():
            for id, each in shelf.items():
                if made := views.own_article(id, each):
                    yield made.replace(
                        kind=_OWN + made.kind, name=made.name + id[len(id.rstrip("+")) :]
                    )

    return state.remembered(("own volume", game), lambda: Book(articles()))


def _own_volumes(state: State, game: str) -> list[Book]:
    """The table's adventures, the open one first, and then what is on people's sheets."""
    if not (state.prep.adventures and game == state.table_game.id):
        return [_own_volume(state, game)]
    from tableside.ui.book.adventures import volume  # Only a Referee has any.

    adventures = {each.id: each for each in (*in_use(state), *state.prepared)}.values()
    written = [volume(each.contents(state.table_game), each.title) for each in adventures]
    return [*written, _own_volume(state, game)]


def _found(scene: Scene, game: str, query: str, shelf: str) -> list[Article]:
    """A person's own come first, unless the book has what was asked for by name and they don't."""
    own = [e for each in _own_volumes(scene.state, game) for e in each.find(query, shelf)]
    book = _volume(game).find(query, shelf)
    if not (wanted := folded(query)):
        return own + book if shelf else book + own
    named = [each for each in own if wanted in folded(each.name)]
    exact = [each for each in (*named, *book[:1]) if folded(each.name) == wanted]
    ranked = {id(each): each for each in (*exact, *named, *book[:1], *own, *book)}
    return list(ranked.values())


@screen("book")
def book(scene: Scene) -> Screen:
    game, query = _game(scene), scene.form(_QUERY)
    others = (
        button(about["NAME"], handlers.search.does(_GAME, id), "outline", data_key=id)
        for id, about in GAMES.items()
        if id != game
    )
    title = el("h1.plain", el("span.name", "Book"), " ", el("i", GAMES[game]["NAME"]))
    head = join(title, others, undo_button(scene))
    volumes = (_volume(game), *_own_volumes(scene.state, game))
    names = list(dict.fromkeys(name for each in volumes for name in each.shelves))
    shelf = scene.form(_SHELF) if scene.form(_SHELF) in names else ""
    shelves = (
        toggle(name or "All", handlers.search.does(_SHELF, name), name == shelf)
        for name in ("", *names)
    )
    field = text_field(
        scene,
        "Search the book",
        query,
        handlers.search.does(_QUERY, ENTERED),
        "code",
        "bare",
        placeholder="Search",
        maxlength=MOST_CHARACTERS,
        enterkeyhint="search",
        data_testid="book-search",
        aria_keyshortcuts="/",
    )
    many = len(names) > 1
    pad = el("div.searching", el("div.chips", el("div.strip", shelves)) if many else None, field)
    found = _found(scene, game, query, shelf)
    return Screen(head, el("div.hits", _hits(scene, game, found, query, shelf)), pad)


@handler("search")
def search(app: App, name: str, text: Typed) -> None:
    """Change what is looked for, and show the best of it."""
    app.run(handlers.form.does(name, text))
    app.page.scroll_to("")


def _hits(scene: Scene, game: str, found: list[Article], query: str, shelf: str) -> Child:
    if not found:
        return note(f"Nothing{f' under {shelf}' * bool(shelf)} matches “{query.strip()}”.")
    best = found.pop(0) if query.strip() else None
    key = f"screen shown {shelf} {query}"
    shown = as_whole(scene.form(key)) or (_PAGE if best else 2 * _PAGE)
    rest = len(found) - shown
    listed = [each.remembered("row", partial(_row, game, each)) for each in found[:shown]]
    return (
        el("section.article", el("h2", best.name), _entry(scene, best), data_testid="book-hit")
        if best
        else None,
        el("section.listing", el("ul.rows", listed)) if listed else None,
        button(f"Show {rest} more", handlers.form.does(key, len(found)), "outline")
        if rest > 0
        else None,
    )


def _row(game: str, article: Article) -> Html:
    face = words(article.name, article.line), el("i", article.kind.capitalize()), icon("next")
    opens = (
        dialogs.page.opens(article.id)
        if article.id
        else dialogs.entry.opens(game, article.kind, article.name)
    )
    return el("li.row", button(face, opens, "opener", data_testid="book-hit"))


def _entry(scene: Scene, article: Article) -> Child:
    source = el("p.link", outside_link("Read it in the book", article.url))
    return article.draw(scene), source if article.url else None


@dialog("entry")
def entry(scene: Scene, game: str, kind: str, name: str) -> Dialog | None:
    if game not in GAMES:
        return None
    volume = _own_volume(scene.state, game) if kind.startswith(_OWN) else _volume(game)
    article = volume.articles.get((kind, name))
    return Dialog(name, el("div.article", _entry(scene, article))) if article else None
