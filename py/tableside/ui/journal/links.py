"""The names of a table's pages, which can be tapped in any text."""

import re
from collections.abc import Iterator
from functools import lru_cache

from tableside.play.calls import Call
from tableside.play.state import State
from tableside.rules.spelling import folded
from tableside.ui import dialogs
from tableside.ui.html import Html
from tableside.ui.pages.markdown import Mark, Taps, tappable

# Each page's name and id.
PageNames = tuple[tuple[str, str], ...]


def page_names(state: State, but: str = "") -> PageNames:
    return tuple((e.name.strip(), e.id) for e in state.written if e.name.strip() and e.id != but)


def _plain(name: str) -> str:
    return " ".join(name.lower().replace("’", "'").split())


@lru_cache(maxsize=8)
def _finder(names: PageNames) -> tuple[re.Pattern[str], dict[str, str]]:
    ids = {_plain(name).removeprefix("the "): id for name, id in names}
    spelt = (re.escape(each) for each in sorted(ids, key=len, reverse=True))
    either = "|".join(spelt).replace("\\ ", r"\s+").replace("'", "['’]")
    return re.compile(rf"(?i)(?<!\w)(?:{either})(?!\w)"), ids


class PageTaps(Taps):
    def __init__(self, names: PageNames) -> None:
        self.names = names

    def marks(self, text: str) -> Iterator[Mark]:
        if self.names:
            pattern, ids = _finder(self.names)
            for found in pattern.finditer(text):
                if id := ids.get(_plain(found[0])):
                    yield *found.span(), dialogs.journal_page.opens(id)

    def link(self, anchor: str) -> Call | None:
        ids = (id for name, id in self.names if folded(name) == folded(anchor))
        return next(map(dialogs.journal_page.opens, ids), None)


def linked(state: State, text: str) -> Html:
    return tappable(text, PageTaps(page_names(state)))
