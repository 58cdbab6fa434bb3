"""The Journal's last tab: rolls and changes by session, newest first."""

from collections.abc import Sequence

from tableside.formats.markdown import log_as_markdown
from tableside.play.journal.story import notes_as_amended
from tableside.play.log import LogEntry, by_session, summarise, undone_steps
from tableside.ui import handlers
from tableside.ui.html import Child, Html, el
from tableside.ui.names import handler
from tableside.ui.play.card import SIGNS
from tableside.ui.scene import LOG_PAGE, Scene
from tableside.ui.shell.app import App
from tableside.ui.shell.downloads import hand_over, today
from tableside.ui.widgets import button, buttons, icon_button, note, rows, section


def _as_amended(
    entries: Sequence[LogEntry], words: Sequence[LogEntry], undone: set[int]
) -> list[LogEntry]:
    """Each note as it now reads, where it was first written."""
    latest = notes_as_amended([each for each in words if each.step not in undone])
    now = (
        each.replace(text=latest[each.step].text) if each.note and each.step in latest else each
        for each in entries
        if not each.amends
    )
    return [each for each in now if each.text or not each.note]


def rolls_page(scene: Scene) -> Child:
    room, older, undone = scene.view.log_length, scene.older, undone_steps(scene.words)
    sessions: list[Child] = []
    for number, own in reversed(by_session(_as_amended(scene.log, scene.words, undone)).items()):
        shown = list(enumerate(own))[: -room - 1 : -1] if room > 0 else []
        older |= len(shown) < len(own)
        room -= len(own)
        if shown:
            lines = rows(_line(scene, entry, place, entry.step in undone) for place, entry in shown)
            date, counts = el("i", scene.local(own[0].time)[0]), summarise(own, undone).sentence
            sessions.append(section(f"Session {number}", lines, note(counts), aside=date))
    empty = section("Nothing yet", note("Every roll and change is written here, undone ones too."))
    more = buttons(button("Show older", handlers.older_log.does())) if older else None
    return sessions or empty, more


def _line(scene: Scene, entry: LogEntry, place: int, undone: bool) -> Html:
    marks = ["own dice"] * entry.own_dice + ["undone"] * undone
    about = " · ".join(filter(None, (scene.local(entry.time)[1], entry.who, *marks)))
    text = el(f"{'s' if undone else 'span'}.{'written' * entry.note}", entry.text)
    key = f"reveal {entry.step} {place}"
    sealed = entry.secret and not scene.form(key)
    detail = "" if sealed else entry.secret or entry.detail
    words = el("span.words", el("i", about), " ", el("b", text), " ", el("i", detail))
    chat = f"{entry.who}, {entry.text}. {'; '.join((detail, *marks))}"
    copy = icon_button("copy", "Copy as text", handlers.copy.does(chat)) if entry.roll else None
    if sealed:
        copy = button("Reveal", handlers.form.does(key, "1"))
    mark = el("span.mark", SIGNS[entry.outcome], aria_hidden="true")
    return el(f"li.row.entry.{'undone' if undone else entry.outcome}", mark, words, copy)


@handler("older-log")
def show_older(app: App) -> None:
    app.view.log_length += 2 * LOG_PAGE


@handler("export-log")
def export_log(app: App) -> None:
    entries, table = app.store.saves.log.everything(), app.state.table.id
    own = [each for each in entries if each.table == table or each.undoes]
    text = log_as_markdown(_as_amended(own, own, undone_steps(own)), app.painter.scene().local)
    hand_over(app, f"tableside-log-{today(app)}.md", text, "text/markdown")
