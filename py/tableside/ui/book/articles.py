"""What a game puts in the Book."""

from collections.abc import Callable, Iterable

from tableside.rules.record import Record
from tableside.rules.search import Index
from tableside.ui.html import Child
from tableside.ui.scene import Scene


class Article(Record):
    """`line` sums it up in a list. It is found by its name, then by `also`, then by its `text`."""

    kind: str
    name: str
    shelf: str
    line: str
    text: str
    url: str
    draw: Callable[[Scene], Child]
    also: tuple[str, ...] = ()


class Book:
    def __init__(self, articles: Iterable[Article]) -> None:
        self.articles = {(each.kind, each.name): each for each in articles}
        everything = self.articles.values()
        self.shelves = list(dict.fromkeys(each.shelf for each in everything))
        self._index = Index((each, each.name, each.also, each.text) for each in everything)

    def find(self, query: str, shelf: str = "") -> list[Article]:
        """The best first or, with nothing typed, all in the book's order."""
        found = self._index.find(query) if query.strip() else self.articles.values()
        return [each for each in found if shelf in ("", each.shelf)]
