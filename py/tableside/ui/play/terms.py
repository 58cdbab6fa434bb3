"""Words of the rules that open their entry in the Book."""

import re
from collections.abc import Iterator
from functools import cached_property

from tableside.ui import dialogs
from tableside.ui.html import Child, Html
from tableside.ui.widgets import button


def term(game: str, kind: str, name: str, words: Child = None) -> Html:
    return button(words or name, dialogs.entry.opens(game, kind, name), "term")


class Glossary:
    """`terms` gives the kind and name of the entry that each spelling opens."""

    def __init__(self, game: str, terms: dict[str, tuple[str, str]]) -> None:
        self.game, self.terms = game, terms

    @cached_property
    def _pattern(self) -> re.Pattern[str]:
        spellings = map(re.escape, sorted(self.terms, key=len, reverse=True))
        return re.compile(rf"(?<![\w-])({'|'.join(spellings)})(?![\w-])")

    def linked(self, text: str, but: str = "") -> Child:
        """A text with its terms as links, `but` for the entry that it stands in."""
        return list(self._pieces(text, but))

    def _pieces(self, text: str, but: str) -> Iterator[Child]:
        for place, piece in enumerate(self._pattern.split(text)):
            named = place % 2 and self.terms[piece][1] != but
            yield term(self.game, *self.terms[piece], piece) if named else piece
