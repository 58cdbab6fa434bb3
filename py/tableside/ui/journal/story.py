"""The story's chapters, the search over them and the pages, and their recap and export."""

import unicodedata
from functools import partial
from itertools import islice

from tableside.formats.markdown import journal_as_markdown, recap
from tableside.play.journal.story import Chapter, Line, chapters
from tableside.play.log import LogEntry
from tableside.rules.record import Refused
from tableside.ui import dialogs, handlers
from tableside.ui.html import Child, Html, el, join
from tableside.ui.journal.links import linked
from tableside.ui.journal.pages import page_row
from tableside.ui.names import dialog, handler
from tableside.ui.scene import LOG_PAGE, Dialog, Scene
from tableside.ui.sheet.pieces import listing
from tableside.ui.shell.app import App
from tableside.ui.shell.downloads import file_name, hand_over, today
from tableside.ui.widgets import (
    button,
    buttons,
    icon_button,
    link_row,
    note,
    rows,
    shortened,
    toggle,
)

_CHAPTERS_A_PAGE, _MOST_HITS = 5, 20


def _searchable(text: str) -> str:
    if text.isascii():
        return text.lower()
    apart = unicodedata.normalize("NFKD", text.casefold().replace("’", "'"))
    return "".join(each for each in apart if not unicodedata.combining(each))


class Story:
    """A table's chapters, and their `lines` as they are searched, newest first."""

    def __init__(self, words: tuple[LogEntry, ...], table: str) -> None:
        self.words, self.table, self.chapters = words, table, chapters(words, table)
        self.lines = [
            (_searchable(line.text), chapter, line)
            for chapter in reversed(self.chapters)
            for line in chapter.lines
        ]


_last = [Story((), "")]


def story_of(scene: Scene) -> Story:
    if _last[0].words is not scene.words or _last[0].table != scene.state.table.id:
        _last[0] = Story(scene.words, scene.state.table.id)
    return _last[0]


def _when(scene: Scene, chapter: Chapter) -> str:
    date = scene.local(chapter.time)[0]
    return f"Session {chapter.session} · {'today' if date == scene.local(scene.now)[0] else date}"


def _line(scene: Scene, line: Line) -> Html:
    text = el(
        "p.written", "Only for me: " * line.private, linked(scene.state, line.text), dir="auto"
    )
    label = f"Change the note: {shortened(line.text, 30)}"
    change = icon_button("edit", label, dialogs.old_note.opens(line.step)) if line.step else None
    return el(f"li.told.{'private' * line.private}", text, change)


def story_page(scene: Scene) -> Child:
    story, most = story_of(scene).chapters, scene.view.log_length * _CHAPTERS_A_PAGE // LOG_PAGE
    if not story:
        about = "Places, foes, treasure and your notes are told here, session by session."
        return listing("", empty=about)
    shown = [
        listing(_when(scene, each), [_line(scene, line) for line in each.lines])
        for each in story[: -most - 1 : -1]
    ]
    return shown, buttons(button("Show older", handlers.older_log.does())) if story[most:] else None


def _hit(scene: Scene, chapter: Chapter, line: Line, at: int) -> Html:
    start = line.text.rfind(" ", 0, at - 30) + 1 if at > 60 else 0
    text = "…" * bool(start) + shortened(line.text[start:], 120)
    about = _when(scene, chapter) + " · only for me" * line.private
    return link_row(text, about, dialogs.chapter.opens(chapter.session), data_testid="journal-hit")


def hits(scene: Scene, query: str) -> Html:
    """Whatever holds every word, or a part of each."""
    first, *rest = sorted(_searchable(query).split(), key=len, reverse=True) or [""]

    def holds(text: str) -> bool:
        return first in text and all(word in text for word in rest)

    pages = (
        page_row(page, "journal-hit")
        for page in sorted(scene.state.written, key=lambda e: first not in e.name.lower())
        if holds(page.remembered("text", partial(_searchable, f"{page.name} {page.text}")))
    )
    lines = (
        _hit(scene, chapter, line, text.find(first))
        for text, chapter, line in story_of(scene).lines
        if first in text and holds(text)
    )
    found = [*islice(pages, _MOST_HITS)]
    found += islice(lines, _MOST_HITS + 1 - len(found))
    more = note("There are more. Add a word.") if found[_MOST_HITS:] else None
    return join(listing("", found[:_MOST_HITS], empty="Nothing has those words."), more)


@dialog("chapter")
def one_chapter(scene: Scene, session: int) -> Dialog | None:
    chapter = next((each for each in story_of(scene).chapters if each.session == session), None)
    if chapter is None:
        return None
    foot = button("Copy its recap", handlers.copy_recap.does(session))
    return Dialog(_when(scene, chapter), rows(_line(scene, each) for each in chapter.lines), foot)


def _title(scene: Scene) -> str:
    table, me = scene.state.table, scene.state.me
    return table.name or (me.title if me and not table.stands else "Our game")


@handler("copy-recap")
def copy_recap(app: App, session: int = 0) -> None:
    """Of one session, or else of the last that has anything to tell."""
    scene = app.painter.scene()
    told = (e for e in reversed(story_of(scene).chapters) if e.public and session in (0, e.session))
    if (chapter := next(told, None)) is None:
        raise Refused("There is nothing to tell the players yet.")
    app.run(handlers.copy.does(recap(_title(scene), chapter)))


@dialog("export")
def export(scene: Scene) -> Dialog:
    whole = bool(scene.form("whole"))
    spans = (
        toggle(label, handlers.form.does("whole", "1" * on), on == whole)
        for label, on in (("The last session", False), ("The whole campaign", True))
    )
    ways = (
        link_row(title, about, handlers.export_journal.does(whole, secrets))
        for title, about, secrets in (
            ("For players", "The story" + ", and pages that they may read" * whole, False),
            ("For yourself", "With your private notes" + ", and every page" * whole, True),
        )
    )
    body = el("div.segments", spans, role="group", aria_label="How much"), rows(ways)
    return Dialog("Export as Markdown", join(body))


@handler("export-journal")
def export_journal(app: App, whole: bool, secrets: bool) -> None:
    scene = app.painter.scene()
    story = [each for each in story_of(scene).chapters if secrets or each.public]
    pages, title = scene.state.written * whole, _title(scene)
    text = journal_as_markdown(
        title, story if whole else story[-1:], pages, scene.local, secrets=secrets
    )
    name = f"{file_name(title) or 'journal'}-{today(app)}{'-private' * secrets}.md"
    hand_over(app, name, text, "text/markdown")
