"""The Log screen: rolls and changes by session, newest first."""

from tableside.formats.logbook import MOST_ENTRIES
from tableside.formats.markdown import log_as_markdown
from tableside.play.log import Entry, by_session, summarise, undone_steps
from tableside.ui.card import MARKS
from tableside.ui.clock import local
from tableside.ui.controller import Controller
from tableside.ui.downloads import hand_over
from tableside.ui.html import Child, Html, el, join
from tableside.ui.scene import LOG_PAGE, Scene, Screen, handler, screen
from tableside.ui.widgets import button, buttons, icon_button, note, rows, section, undo_button


@screen("log")
def log(scene: Scene) -> Screen:
    room = scene.view.log_length
    entries, older = scene.saves.log.latest(room)
    undone = undone_steps(entries)
    sessions: list[Child] = []
    for number, own in reversed(by_session(entries).items()):
        shown = own[: -room - 1 : -1] if room > 0 else []
        older |= len(shown) < len(own)
        room -= len(own)
        if shown:
            lines = rows(_line(scene, entry, entry.step in undone) for entry in shown)
            date = el("i", local(scene.page, own[0].time)[0])
            sessions.append(section(f"Session {number}", _summary(own, undone), lines, aside=date))
    head = join(
        el(
            "h1.plain",
            el("span.name", "Log"),
            " ",
            el("i", f"Keeps the last {MOST_ENTRIES:,} entries"),
        ),
        undo_button(scene),
        button("Export", ("export-log",), "outline", disabled=not entries),
    )
    empty = section("Nothing yet", note("Every roll and change is written here, undone ones too."))
    more = buttons(button("Show older", ("older-log",))) if older else None
    main = el("div.page", sessions or empty, more, tabindex=0, role="group", aria_label="Log")
    return Screen(head, main, buttons(button("New session", ("begin-session",))))


def _summary(entries: list[Entry], undone: set[int]) -> Html:
    total = summarise(entries, undone)
    counts = {
        "Rolls": total.rolls,
        "Successes": total.successes,
        "Boosts spent": total.boosts,
        "Rolls rescued": total.rescues,
    }
    return el(
        "div.summary", (el("div", el("b", n), " ", el("i", name)) for name, n in counts.items())
    )


def _line(scene: Scene, entry: Entry, undone: bool) -> Html:
    marks = ["own dice"] * entry.own_dice + ["undone"] * undone
    about = " · ".join(filter(None, (local(scene.page, entry.time)[1], entry.who, *marks)))
    text = el("s" if undone else "span", entry.text)
    sealed = entry.secret and not scene.form(f"reveal {entry.roll}")
    detail = "" if sealed else entry.secret or entry.detail
    words = el("span.words", el("i", about), " ", el("b", text), " ", el("i", detail))
    chat = f"{entry.who}, {entry.text}. {'; '.join((detail, *marks))}"
    copy = icon_button("copy", "Copy as text", ("copy", chat)) if entry.roll else None
    if sealed:
        copy = button("Reveal", ("form", f"reveal {entry.roll}", "1"))
    mark = el("span.mark", MARKS[entry.outcome], aria_hidden="true")
    return el(f"li.row.entry.{'undone' if undone else entry.outcome}", mark, words, copy)


@handler("older-log")
def show_older(app: Controller) -> None:
    app.view.log_length += 2 * LOG_PAGE


@handler("export-log")
def export_log(app: Controller) -> None:
    text = log_as_markdown(app.saves.log.everything(), lambda moment: local(app.page, moment))
    name = f"tableside-log-{local(app.page, int(app.clock()))[0]}.md"
    hand_over(app, name, text, "text/markdown")
