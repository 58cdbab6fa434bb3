"""Olde Swords Reign's Book. Importing this loads all of its data."""

from functools import partial

from tableside.rules.oswr.book.rules import TOPICS
from tableside.ui.book.articles import Book
from tableside.ui.book.topics import article_of
from tableside.ui.oswr.articles import heroes, monsters, spells
from tableside.ui.oswr.articles.glossary import GLOSSARY

BOOK = Book(
    (
        *map(partial(article_of, linked=GLOSSARY.linked), TOPICS),
        *heroes.conditions(),
        *spells.articles(),
        *monsters.articles(),
        *heroes.gear(),
        *heroes.feats(),
    )
)
