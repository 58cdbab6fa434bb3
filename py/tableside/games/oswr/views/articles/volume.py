"""Olde Swords Reign's Book. Importing this loads all of its data."""

from tableside.content.library import book_of
from tableside.content.tables import RandomTable
from tableside.content.topics import Topic
from tableside.games.oswr.actions import building, manoeuvres
from tableside.games.oswr.book.rules import TOPICS
from tableside.games.oswr.rules.classes import Ancestry
from tableside.games.oswr.rules.game import OSWR
from tableside.games.oswr.rules.gear import Item
from tableside.games.oswr.rules.hero import Hero
from tableside.games.oswr.rules.spell import Spell
from tableside.games.oswr.views.articles import heroes, monsters, spells
from tableside.games.oswr.views.articles.glossary import GLOSSARY
from tableside.games.oswr.views.gear import about_item
from tableside.rules.features import Feature
from tableside.rules.record import Record
from tableside.ui.book.articles import Article, plain_article, table_article
from tableside.ui.book.topics import article_of
from tableside.ui.html import Child
from tableside.ui.scene import Scene
from tableside.ui.sheet.features import description
from tableside.ui.widgets import button, buttons


def _topic(topic: Topic) -> Article:
    made = article_of(topic, GLOSSARY.linked)

    def draw(scene: Scene) -> Child:
        if not isinstance(hero := scene.state.me, Hero):
            return made.draw(scene)
        does = manoeuvres.attempt.does(hero, topic.name)
        return made.draw(scene), buttons(button(f"{topic.name}, as {hero.title}", does, "main"))

    return (
        made.replace(draw=draw) if topic.name in (*manoeuvres.CONTESTS, manoeuvres.HIDE) else made
    )


_TABLES = book_of(OSWR.id).entries["table"].items()
ARTICLES = (
    *map(_topic, TOPICS),
    *heroes.conditions(),
    *spells.articles(),
    *monsters.articles(),
    *heroes.gear(),
    *heroes.feats(),
    *heroes.ancestries(),
    *(table_article(OSWR.id, id, each) for id, each in _TABLES if isinstance(each, RandomTable)),
)


def own_article(id: str, entry: Record) -> Article | None:
    """Something that a person made, shown as the book's would be, and ready to give to a hero."""
    match entry:
        case Ancestry():
            made = heroes.ancestry(entry)
        case Spell():
            line, shown = f"Tier {entry.tier} · {entry.text}", spells.described([entry])
            made = Article("spell", entry.name, "Spells", line, entry.text, "", lambda _: shown)
        case Item():
            made = plain_article("gear", entry.name, "Gear", about_item(Hero(), entry))
        case Feature():
            made = plain_article(entry.kind, entry.name, "Feats", description(Hero(), entry))
        case _:
            return None

    def draw(scene: Scene) -> Child:
        if not isinstance(hero := scene.state.me, Hero):
            return made.draw(scene)
        return made.draw(scene), buttons(
            button(f"Give it to {hero.title}", building.take.does(hero, id))
        )

    return made.replace(draw=draw)
