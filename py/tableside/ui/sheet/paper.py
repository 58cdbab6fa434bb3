"""Pieces of the printed sheet, which is laid out to fit one A4 or Letter page."""

from collections.abc import Iterable

from tableside.rules.character import Character
from tableside.ui.html import Child, Html, el

MOST_NOTES = 700
# Beyond these lengths of markup, the page is set in smaller type.
_DENSITIES = ((5_200, "tiny"), (2_800, "dense"))


def boxes(*pairs: tuple[Child, Child]) -> Html:
    return el("div.boxes", (el("div", el("i", name), el("b", value)) for name, value in pairs))


def block(title: str, lines: Iterable[tuple[Child, Child]], look: str = "") -> Html | None:
    listed = [el("li", el("b", name), " ", text) for name, text in lines]
    return el("section", el("h2", title), el(f"ul.{look}", listed)) if listed else None


def circles(count: int, used: int = 0) -> str:
    return "●" * min(used, count, 20) + "○" * max(0, min(count, 20) - used)


def page(who: Character, subtitle: str, top: Child, *blocks: Child) -> Html:
    cut = "… (more in the app)" if len(who.notes) > MOST_NOTES else ""
    notes = el("section.notes", el("h2", "Notes"), el("p", who.notes[:MOST_NOTES], cut, dir="auto"))
    flow = el("div.flow", blocks)
    density = next((name for length, name in _DENSITIES if len(flow + notes) > length), "")
    return el(
        f"article.{density}",
        el("div.masthead", el("h1", who.title, dir="auto"), el("p", subtitle)),
        top,
        flow,
        notes,
        el("p.colophon", f"{who.game.name} · printed from Tableside"),
    )
