"""An adventure's entries in the Book."""

from functools import partial

from tableside.content.adventures.contents import Contents, Entry
from tableside.content.adventures.markup import plain
from tableside.ui.book.articles import Article, Book
from tableside.ui.html import Child
from tableside.ui.scene import Scene
from tableside.ui.widgets import shortened

_SHELVES = {
    "room": "Rooms",
    "monster": "Monsters",
    "item": "Gear",
    "table": "Tables",
    "page": "Pages",
}
_MOST_SEARCHED = 20_000


def _draw(id: str, scene: Scene) -> Child:
    from tableside.ui.pages.entries import entry_view  # A search has no need of it.

    return entry_view(scene, id)


def _article(entry: Entry, title: str) -> Article:
    text = plain(" ".join(entry.place.section.lines)[:_MOST_SEARCHED])
    line, draw = shortened(f"{title} · {text}", 80), partial(_draw, entry.id)
    also = (entry.place.name,) * bool(entry.place.key)
    return Article(
        entry.kind, entry.name, _SHELVES[entry.kind], line, text, "", draw, also, entry.id
    )


def volume(contents: Contents, title: str) -> Book:
    return contents.pack.remembered(
        "volume", lambda: Book(_article(e, title) for e in contents.entries.values())
    )
