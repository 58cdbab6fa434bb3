"""What a game puts in the Book."""

from collections.abc import Callable, Iterable

from tableside.content.search import Index
from tableside.content.tables import RandomTable, Row
from tableside.play.rolling import random_tables
from tableside.rules.record import Record
from tableside.rules.terms import written
from tableside.ui.html import Child, el
from tableside.ui.scene import Scene
from tableside.ui.widgets import button, buttons, then_go


class Article(Record):
    """`line` sums it up in a list. It is found by its name, then by `also`, then by its `text`.

    An adventure's has the `id` of its entry.
    """

    kind: str
    name: str
    shelf: str
    line: str
    text: str
    url: str
    draw: Callable[[Scene], Child]
    also: tuple[str, ...] = ()
    id: str = ""


def plain_article(kind: str, name: str, shelf: str, text: str) -> Article:
    return Article(kind, name, shelf, text, text, "", lambda _: el("p", text))


def table_article(game: str, id: str, table: RandomTable) -> Article:
    dice = " + ".join(filter(None, (table.dice, table.plus)))
    texts = [row.text.replace("{}", _amount(row)) for row in table.rows]

    def draw(_: Scene) -> Child:
        lines = zip(table.rows, texts, strict=True)
        roll = then_go(random_tables.roll_table.does(game, id), "table")
        return (
            el("h3", dice),
            (
                el("p", el("b", _span(table, row)), " ", text, row.note and f": {row.note}")
                for row, text in lines
            ),
            None if table.plus else buttons(button(f"Roll {dice}", roll, "main")),
        )

    return Article("table", table.name, "Tables", f"{dice}: {texts[0]}…", " ".join(texts), "", draw)


def _amount(row: Row) -> str:
    return (
        written([row.amount.replace(label="")]) + f" × {row.times}" * (row.times > 1)
        if row.amount
        else "{}"
    )


def _span(table: RandomTable, row: Row) -> str:
    later = next((each.low for each in table.rows if each.low > row.low), None)
    if later is None:
        return f"{row.low}+"
    return f"{row.low}–{later - 1}" if later > row.low + 1 else str(row.low)


class Book:
    """One pack's articles, by kind and name."""

    def __init__(self, articles: Iterable[Article]) -> None:
        self.articles = {(each.kind, each.id or each.name): each for each in articles}
        everything = self.articles.values()
        self.shelves = list(dict.fromkeys(each.shelf for each in everything))
        self._index = Index((each, each.name, each.also, each.text) for each in everything)

    def find(self, query: str, shelf: str = "") -> list[Article]:
        """The best first or, with nothing typed, all in the book's order."""
        found = self._index.find(query) if query.strip() else self.articles.values()
        return [each for each in found if shelf in ("", each.shelf)]
