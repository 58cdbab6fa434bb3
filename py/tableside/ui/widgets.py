"""Buttons and the other small pieces that every screen is made of."""

from collections.abc import Iterable, Sequence

from tableside.play.calls import call
from tableside.ui import handlers
from tableside.ui.html import Attribute, Child, Does, Html, el, join, wired
from tableside.ui.icons import icon
from tableside.ui.names import DialogName
from tableside.ui.scene import Scene, ScreenName


def opens(name: str, *args: str | int) -> Does:
    """Open a dialog by its name, unchecked. A `DialogName` checks its arguments."""
    return call("open", name, *args)


def closing(*does: Does) -> Does:
    """Run an action, and close the dialog if it is not refused."""
    return handlers.then_close.does(call(*does))


def then_go(does: Does, screen: ScreenName) -> Does:
    return handlers.then_go.does(screen, does)


def then_open(does: Does, editor: DialogName[[int]], place: int) -> Does:
    """Open the editor of a new entry, in place of any dialog that offered it."""
    return handlers.then_open.does(editor.name, place, does)


def then_sheet(does: Does, tab: str) -> Does:
    """Run an action, and turn to one of the Sheet's tabs."""
    return handlers.then_sheet.does(tab, does)


def then_clear(does: Does, field: str) -> Does:
    """Run an action, and empty a field of the form if it is not refused."""
    return handlers.then_clear.does(field, does)


def button(label: Child, does: Does, kind: str = "", **attributes: Attribute) -> Html:
    return el(f"button.{kind}", label, type="button", **wired(does), **attributes)


def toggle(label: Child, does: Does, on: bool, kind: str = "", **attributes: Attribute) -> Html:
    return button(label, does, kind, aria_pressed="true" if on else "false", **attributes)


def icon_button(name: str, label: str, does: Does, **attributes: Attribute) -> Html:
    return button(icon(name), does, "square", aria_label=label, title=label, **attributes)


def stat(value: Child, name: str, does: Does, kind: str = "", test_id: str | None = None) -> Html:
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
    )
    if words or scene.redo is None:
        return undo
    label = f"Redo: {scene.redo}"
    return join(
        icon_button("redo", label, handlers.redo.does(), data_testid=test_id and "redo"), undo
    )


def stepper(label: str, shown: Child, less: Does | None, more: Does | None) -> Html:
    def key(sign: str, name: str, does: Does | None) -> Html:
        name = f"{label}: {name}"
        return button(
            sign, does or handlers.close.does(), aria_label=name, disabled=not does, data_key=name
        )

    return el("div.stepper", key("−", "one less", less), el("b", shown), key("+", "one more", more))


def listed(names: Sequence[str], most: int = 5) -> str:
    """Names as a phrase: "Pip, Maro and 3 more"."""
    *first, last = names if len(names) <= most else (*names[:most], f"{len(names) - most} more")
    return f"{', '.join(first)} and {last}" if first else last


def words(title: Child, detail: Child = None) -> Html:
    """A name with a line beneath it. Each keeps its own writing direction."""
    return el("span.words", el("b", title, dir="auto"), " ", el("i", detail) if detail else None)


def row(title: Child, detail: Child, *controls: Child) -> Html:
    return el("li.row", words(title, detail), controls)


def link_row(title: Child, detail: Child, does: Does, *controls: Child) -> Html:
    """A row whose words open something."""
    opener = button((words(title, detail), None if controls else icon("next")), does, "opener")
    return el("li.row", opener, controls)


def choice_row(title: Child, detail: Child, does: Does, on: bool) -> Html:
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


def title_button(title: str, subtitle: str, does: Does, test_id: str | None = None) -> Html:
    """The screen's heading, which opens a menu."""
    name = el("span.name", el("bdi", title, data_testid=test_id), icon("down"))
    return el("h1", button((name, " ", el("i", subtitle)), does, "title", aria_haspopup="dialog"))
