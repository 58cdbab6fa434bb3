"""Pieces of the printed sheet. It fits one A4 or Letter page if it can, and never cuts a word."""

import re
from collections.abc import Iterable

from tableside.rules.character import Character
from tableside.ui.html import Child, Html, el, join
from tableside.ui.sheet import emblems
from tableside.ui.sheet.pieces import legend

# Beyond this length of text, the page is set in smaller type.
_ROOMY = 1_800
_TAG = re.compile("<[^>]*>")


def boxes(*pairs: tuple[Child, Child]) -> Html:
    return el("div.boxes", (el("div", el("i", name), el("b", value)) for name, value in pairs))


def block(title: str, lines: Iterable[tuple[Child, Child]], look: str = "") -> Html | None:
    listed = [el("li", el("b", name), " ", text) for name, text in lines]
    return el("section", el("h2", title), el(f"ul.{look}", listed)) if listed else None


def circles(count: int, used: int = 0) -> str:
    """Marks to fill in with a pencil, if there are few enough."""
    return "●" * min(used, count) + "○" * max(0, count - used) if count <= 20 else ""


def page(who: Character, subtitle: Child, top: Child, *blocks: Child) -> Html:
    notes = el("section.notes", el("h2", "Notes"), el("p.written", who.notes, dir="auto"))
    body = join(top, el("div.flow", blocks), notes)
    words = el("div", el("h1", who.title, dir="auto"), el("p", subtitle))
    # At the head, because a footer can be left alone on a page of its own.
    colophon = el("div.colophon", el("p", who.game.name), el("p", "printed from Tableside"))
    return el(
        "article.dense" if len(_TAG.sub("", body)) > _ROOMY else "article",
        el("div.masthead", emblems.drawn(emblems.charge_of(who)), words, colophon),
        body,
        legend(body),
    )
