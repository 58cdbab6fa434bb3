"""Flex RPG's part of the Book."""

from collections.abc import Iterable

from tableside.games.flex.book import TOPICS
from tableside.games.flex.rules.character import FlexCharacter
from tableside.games.flex.rules.game import FLEX
from tableside.rules.features import Feature
from tableside.rules.record import Record
from tableside.ui.book.articles import Article, plain_article
from tableside.ui.book.topics import article_of, in_brief
from tableside.ui.games import BookViews
from tableside.ui.html import Child
from tableside.ui.sheet.features import description
from tableside.ui.widgets import outside_link


class FlexBook(BookViews):
    def credit(self) -> Child:
        return outside_link(FLEX.name, "https://flexrpg.com"), " belongs to its authors. "

    def in_brief(self) -> Child:
        return in_brief(TOPICS, "The whole game, at flexrpg.com", "https://flexrpg.com")

    def articles(self) -> Iterable[Article]:
        return map(article_of, TOPICS)

    def own_article(self, id: str, entry: Record) -> Article | None:
        if not isinstance(entry, Feature):
            return None
        return plain_article(
            entry.kind, entry.name, "Attributes", description(FlexCharacter(), entry)
        )
