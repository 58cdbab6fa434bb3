"""The Log screen: rolls and changes by session, newest first."""

from tableside.formats.logbook import MOST_ENTRIES
from tableside.formats.markdown import log_as_markdown
from tableside.play import solo
from tableside.play.calls import ENTERED
from tableside.play.log import Entry, by_session, summarise, undone_steps
from tableside.ui import dialogs, handlers
from tableside.ui.forms import text_field
from tableside.ui.html import Child, Html, el, join
from tableside.ui.names import screen
from tableside.ui.play.card import MARKS
from tableside.ui.scene import LOG_PAGE, Dialog, Scene, Screen, local_time
from tableside.ui.shell.app import App
from tableside.ui.shell.downloads import hand_over, today
from tableside.ui.widgets import (
    button,
    buttons,
    closing,
    icon_button,
    note,
    rows,
    section,
    undo_button,
)


@screen("log")
def log(scene: Scene) -> Screen:
    room = scene.view.log_length
    entries, older = scene.log, scene.older
    undone = undone_steps(entries)
    sessions: list[Child] = []
    for number, own in reversed(by_session(entries).items()):
        shown = own[: -room - 1 : -1] if room > 0 else []
        older |= len(shown) < len(own)
        room -= len(own)
        if shown:
            lines = rows(_line(scene, entry, entry.step in undone) for entry in shown)
            date = el("i", scene.local(own[0].time)[0])
            sessions.append(section(f"Session {number}", _summary(own, undone), lines, aside=date))
    head = join(
        el(
            "h1.plain",
            el("span.name", "Log"),
            " ",
            el("i", f"Keeps the last {MOST_ENTRIES:,} entries"),
        ),
        undo_button(scene),
        button("Export", handlers.export_log.does(), "outline", disabled=not entries),
    )
    empty = section("Nothing yet", note("Every roll and change is written here, undone ones too."))
    more = buttons(button("Show older", handlers.older_log.does())) if older else None
    main = el("div.page", sessions or empty, more, tabindex=0, role="group", aria_label="Log")
    return Screen(
        head,
        main,
        buttons(
            button("Write a note", dialogs.note.opens()),
            button("New session", handlers.begin_session.does(), data_key=scene.state.play.session),
        ),
    )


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
    about = " · ".join(filter(None, (scene.local(entry.time)[1], entry.who, *marks)))
    text = el(f"{'s' if undone else 'span'}.{'written' * entry.note}", entry.text)
    sealed = entry.secret and not scene.form(f"reveal {entry.roll}")
    detail = "" if sealed else entry.secret or entry.detail
    words = el("span.words", el("i", about), " ", el("b", text), " ", el("i", detail))
    chat = f"{entry.who}, {entry.text}. {'; '.join((detail, *marks))}"
    copy = icon_button("copy", "Copy as text", handlers.copy.does(chat)) if entry.roll else None
    if sealed:
        copy = button("Reveal", handlers.form.does(f"reveal {entry.roll}", "1"))
    mark = el("span.mark", MARKS[entry.outcome], aria_hidden="true")
    return el(f"li.row.entry.{'undone' if undone else entry.outcome}", mark, words, copy)


@dialogs.note.draws
def write_note(scene: Scene) -> Dialog:
    text, typing = scene.state.marks.note, solo.draft_note.does(ENTERED)
    field = text_field(scene, "What happened?", text, typing, "long", rows=6, autofocus=True)
    write = closing(solo.write_note.does(text))
    keep = button("Write it in the log", write, "main", disabled=bool(scene.view.mistakes))
    return Dialog("A note", field, keep, sticky=True)


@handlers.older_log.handles
def show_older(app: App) -> None:
    app.view.log_length += 2 * LOG_PAGE


@handlers.export_log.handles
def export_log(app: App) -> None:
    text = log_as_markdown(
        app.session.saves.log.everything(),
        lambda moment: local_time(moment, app.page.utc_offset(moment)),
    )
    name = f"tableside-log-{today(app)}.md"
    hand_over(app, name, text, "text/markdown")
