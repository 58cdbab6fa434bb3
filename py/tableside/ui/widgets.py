"""Buttons and the other small pieces that every screen is made of."""

from collections.abc import Iterable

from tableside.play.calls import Call
from tableside.ui import handlers
from tableside.ui.html import Attribute, Child, Html, el, join, wired
from tableside.ui.icons import icon
from tableside.ui.names import DialogName
from tableside.ui.scene import Scene, ScreenName


def closing(does: Call) -> Call:
    """Run an action, and close the dialog if it is not refused."""
    return handlers.then_close.does(does)


def then_go(does: Call, screen: ScreenName) -> Call:
    return handlers.then_go.does(screen, does)


def then_open(does: Call, editor: DialogName[[int]], place: int) -> Call:
    """Open the editor of a new entry, in place of any dialog that offered it."""
    return handlers.then_open.does(editor.name, place, does)


def then_sheet(does: Call, tab: str) -> Call:
    """Run an action, and turn to one of the Sheet's tabs."""
    return handlers.then_sheet.does(tab, does)


def then_clear(does: Call, field: str) -> Call:
    """Run an action, and empty a field of the form if it is not refused."""
    return handlers.then_clear.does(field, does)


def button(label: Child, does: Call, kind: str = "", **attributes: Attribute) -> Html:
    return el(f"button.{kind}", label, type="button", **wired(does), **attributes)


def toggle(label: Child, does: Call, on: bool, kind: str = "", **attributes: Attribute) -> Html:
    return button(label, does, kind, aria_pressed="true" if on else "false", **attributes)


def icon_button(name: str, label: str, does: Call, **attributes: Attribute) -> Html:
    return button(icon(name), does, "square", aria_label=label, title=label, **attributes)


def stat(value: Child, name: str, does: Call, kind: str = "", test_id: str | None = None) -> Html:
    return button((el("b", value, data_testid=test_id), " ", el("i", name)), does, f"stat.{kind}")


def out_of(now: int, most: int) -> Child:
    return now, el("small", "/", most)


def undo_button(scene: Scene, *, words: bool = False, test_id: str | None = "undo") -> Html:
    """As an icon it has Redo beside it, on the side that leaves Undo under the thumb."""
    undo = button(
        "Undo" if words else icon("undo"),
        handlers.undo.does(),
        "undo" if words else "square",
        aria_label=f"Undo: {scene.undo}" if scene.undo else "Undo",
        disabled=scene.undo is None,
        data_testid=test_id,
        aria_keyshortcuts="U",
    )
    if words or scene.redo is None:
        return undo
    label = f"Redo: {scene.redo}"
    return join(
        icon_button("redo", label, handlers.redo.does(), data_testid=test_id and "redo"), undo
    )


def stepper(label: str, shown: Child, less: Call | None, more: Call | None) -> Html:
    def key(sign: str, name: str, does: Call | None) -> Html:
        name = f"{label}: {name}"
        return button(
            sign, does or handlers.close.does(), aria_label=name, disabled=not does, data_key=name
        )

    return el("div.stepper", key("−", "one less", less), el("b", shown), key("+", "one more", more))


def words(title: Child, detail: Child = None) -> Html:
    """A name with a line beneath it. Each keeps its own writing direction."""
    return el("span.words", el("b", title, dir="auto"), " ", el("i", detail) if detail else None)


def row(title: Child, detail: Child, *controls: Child) -> Html:
    return el("li.row", words(title, detail), controls)


def owed_row(title: str, detail: str, waive: Call | None, *controls: Child) -> Html:
    """Something that stays until it is settled by one of its controls, or waived."""
    skip = waive and icon_button("close", f"Waive: {title.removeprefix('Owed: ')}", waive)
    return el("div.call", words(title, detail), controls, skip, data_testid="owed")


def link_row(
    title: Child, detail: Child, does: Call, *controls: Child, **attributes: Attribute
) -> Html:
    """A row whose words open something."""
    opener = button((words(title, detail), None if controls else icon("next")), does, "opener")
    return el("li.row", opener, controls, **attributes)


def choice_row(title: Child, detail: Child, does: Call, on: bool) -> Html:
    key = title if isinstance(title, str) else None
    return el(
        "li", toggle((words(title, detail), el("span.tick")), does, on, "choice", data_key=key)
    )


def rows(*items: Child, empty: str = "") -> Html:
    whole = el("ul.rows", items)
    return whole if "<li" in whole else el("p.note", empty) if empty else Html("")


def buttons(*items: Child) -> Html:
    return el("div.buttons", items)


def note(*text: Child) -> Html:
    return el("p.note", text)


def section(title: str, *children: Child, aside: Child = None) -> Html:
    return el("section.panel", el("div.heading", el("h2", title), aside), children)


def bullets(lines: Iterable[Child]) -> Html:
    return el("ul.bullets", (el("li", line) for line in lines))


def outside_link(text: str, url: str) -> Html:
    return el("a", text, href=url, target="_blank", rel="noopener noreferrer")


def prose(topics: dict[str, tuple[str, ...]], source: str, url: str) -> Html:
    """Headed paragraphs, and a link to where they come from."""
    parts = ((el("h3", title), [el("p", text) for text in topics[title]]) for title in topics)
    return el("div.prose", parts, el("p.link", outside_link(source, url)))


def title_button(title: str, subtitle: str, does: Call, test_id: str | None = None) -> Html:
    """The screen's heading, which opens a menu."""
    name = el("span.name", el("bdi", title, data_testid=test_id), icon("down"))
    return el("h1", button((name, " ", el("i", subtitle)), does, "title", aria_haspopup="dialog"))


def shortened(text: str, most: int) -> str:
    """On one line, and cut after a whole word."""
    text = " ".join(text[: 2 * most].split())
    return (
        text
        if len(text) <= most
        else f"{(text[: most + 1].rpartition(' ')[0] or text[:most]).rstrip(',;:·')}…"
    )
