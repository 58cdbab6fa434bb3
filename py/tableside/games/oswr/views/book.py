"""Olde Swords Reign's part of the Book, whose data loads when it is opened."""

from collections.abc import Iterable

from tableside.games.oswr import BOOK
from tableside.games.oswr.rules.game import OSWR
from tableside.rules.record import Record
from tableside.ui.book.articles import Article
from tableside.ui.games import BookViews
from tableside.ui.html import Child, Html
from tableside.ui.widgets import outside_link


class HeroBook(BookViews):
    def credit(self) -> Child:
        return (
            "Its ",
            outside_link(OSWR.name, "https://osreign.com"),
            " data is adapted from that game, by Damien Fegan (Fumble Table), under ",
            outside_link("CC BY-SA 4.0", "https://creativecommons.org/licenses/by-sa/4.0/"),
            ". ",
        )

    def in_brief(
        self,
    ) -> Html:
        from tableside.games.oswr.book.rules.rolling import ROLLING
        from tableside.ui.book.topics import in_brief

        source = "The whole book, by Damien Fegan, at osreign.com"
        return in_brief(ROLLING, source, f"{BOOK}rolling-dice.html")

    def articles(self) -> Iterable[Article]:
        from tableside.games.oswr.views.articles.volume import ARTICLES

        return ARTICLES

    def own_article(self, id: str, entry: Record) -> Article | None:
        from tableside.games.oswr.views.articles.volume import own_article

        return own_article(id, entry)
