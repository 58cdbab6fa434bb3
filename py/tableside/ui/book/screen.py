"""The Book screen, and an entry opened from anywhere."""

from functools import partial

from tableside.play.calls import ENTERED
from tableside.play.fields import Typed, as_whole
from tableside.rules.search import MOST_CHARACTERS
from tableside.ui import dialogs, handlers
from tableside.ui.book.articles import Article
from tableside.ui.forms import text_field
from tableside.ui.games import GAMES, offers
from tableside.ui.html import Child, Html, el, join
from tableside.ui.icons import icon
from tableside.ui.names import screen
from tableside.ui.scene import Dialog, Scene, Screen
from tableside.ui.shell.app import App
from tableside.ui.widgets import button, note, outside_link, toggle, undo_button, words

_GAME, _QUERY, _SHELF = "screen game", "screen query", "screen shelf"
_PAGE = 8


def _game(scene: Scene) -> str:
    state = scene.state
    usual = state.me.game if state.me else state.table_game
    return scene.form(_GAME) if scene.form(_GAME) in GAMES else usual.id


@screen("book")
def book(scene: Scene) -> Screen:
    game, query = _game(scene), scene.form(_QUERY)
    others = (
        button(name, handlers.search.does(_GAME, id), "outline", data_key=id)
        for id, name, _ in offers()
        if id != game
    )
    title = el("h1.plain", el("span.name", "Book"), " ", el("i", GAMES[game].game.name))
    head = join(title, others, undo_button(scene))
    volume = GAMES[game].more().book()
    if volume is None:
        return Screen(head, el("div.page", GAMES[game].more().reference() or note("Nothing here.")))
    shelf = scene.form(_SHELF) if scene.form(_SHELF) in volume.shelves else ""
    shelves = (
        toggle(name or "All", handlers.search.does(_SHELF, name), name == shelf)
        for name in ("", *volume.shelves)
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
    )
    many = len(volume.shelves) > 1
    pad = el("div.searching", el("div.chips", el("div.strip", shelves)) if many else None, field)
    found = volume.find(query, shelf)
    return Screen(head, el("div.hits", _hits(scene, game, found, query, shelf)), pad)


@handlers.search.handles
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
    opens = dialogs.entry.opens(game, article.kind, article.name)
    return el("li.row", button(face, opens, "opener", data_testid="book-hit"))


def _entry(scene: Scene, article: Article) -> Child:
    return article.draw(scene), el("p.link", outside_link("Read it in the book", article.url))


@dialogs.entry.draws
def entry(scene: Scene, game: str, kind: str, name: str) -> Dialog | None:
    volume = GAMES[game].more().book() if game in GAMES else None
    article = volume.articles.get((kind, name)) if volume else None
    return Dialog(name, el("div.article", _entry(scene, article))) if article else None
