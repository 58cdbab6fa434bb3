"""A rule in brief, as an article."""

from collections.abc import Callable, Iterable

from tableside.content.topics import Topic
from tableside.play.rolling import rolls
from tableside.ui import handlers
from tableside.ui.book.articles import Article
from tableside.ui.html import Child, Html, el, join
from tableside.ui.scene import Scene
from tableside.ui.widgets import button, buttons, prose


def roller(label: str, dice: str, title: str) -> Html:
    return button(label, rolls.roll_dice.does(dice, title))


def article_of(topic: Topic, linked: Callable[[str, str], Child] = lambda text, _: text) -> Article:
    def draw(_: Scene) -> Child:
        rollers = [roller(f"{label}: {dice}", dice, label) for label, dice in topic.rolls]
        lines = (el("p", linked(line, topic.name)) for line in topic.text)
        return lines, buttons(rollers) if rollers else None

    text = " ".join(topic.text)
    return Article(
        topic.kind, topic.name, "Rules", topic.text[0], text, topic.url, draw, topic.also
    )


def in_brief(topics: Iterable[Topic], source: str, url: str) -> Html:
    """Some rules to read straight through, and the way to the rest."""
    rest = buttons(button("Search the Book", handlers.go.does("book"), "outline"))
    return join(rest, prose({each.name: each.text for each in topics}, source, url))
