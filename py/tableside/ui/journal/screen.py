"""The Journal's frame: its table, its tabs and its search."""

from tableside.ui import dialogs, handlers
from tableside.ui.forms import form_field
from tableside.ui.html import Child, el, join
from tableside.ui.journal.pages import new_page_form, pages_page
from tableside.ui.journal.rolls import rolls_page
from tableside.ui.journal.story import hits, story_of, story_page
from tableside.ui.names import screen
from tableside.ui.scene import JOURNAL_TAB, ROLLS, Scene, Screen
from tableside.ui.widgets import button, buttons, title_button, toggle, undo_button

_STORY, _PAGES, _QUERY = "story", "pages", "screen search"
_TABS = {_STORY: "Story", _PAGES: "Pages", ROLLS: "Every roll"}


@screen("log")
def journal(scene: Scene) -> Screen:
    state, query = scene.state, scene.form(_QUERY).strip()
    tab = scene.form(JOURNAL_TAB) if scene.form(JOURNAL_TAB) in _TABS else _STORY
    about = f"Session {state.play.session}" + f" · day {state.day_of(None):,}" * (
        state.day_of(None) > 1
    )
    title = el("h1.plain", el("span.name", "Journal"), " ", el("i", about))
    if state.table.stands or any(state.campaigns):
        name = state.table.title if state.table.stands else "Journal"
        title = title_button(name, about, dialogs.table.opens())
    turners = (
        toggle(label, handlers.form.does(JOURNAL_TAB, id), id == tab, data_testid=f"journal-{id}")
        for id, label in _TABS.items()
    )
    head = join(
        title,
        undo_button(scene),
        button("Note", dialogs.note.opens(), "outline", data_testid="note"),
        el("div.tabs", turners, role="group", aria_label="Parts of the journal"),
    )
    session = button("New session", handlers.begin_session.does(), "outline", data_key=about)
    pad: Child
    if tab == ROLLS:
        page = rolls_page(scene)
        pad = buttons(button("Export", handlers.export_log.does(), disabled=not scene.log), session)
    else:
        label, told = "Search notes, pages and sessions", story_of(scene).chapters
        field = form_field(
            scene,
            _QUERY,
            label,
            placeholder=label,
            data_testid="journal-search",
            aria_keyshortcuts="/",
        )
        listed = (
            hits(scene, query) if query else (pages_page if tab == _PAGES else story_page)(scene)
        )
        page = el("div.unlabelled", field), listed
        pad = (
            new_page_form(scene)
            if tab == _PAGES
            else buttons(
                button(
                    "Export",
                    dialogs.export.opens(),
                    "outline",
                    disabled=not (told or state.prep.pages),
                ),
                session,
                button("Copy the recap", handlers.copy_recap.does(), "main", disabled=not told),
            )
        )
    main = el("div.page", page, tabindex=0, role="group", aria_label=_TABS[tab], id=f"in-{tab}")
    return Screen(head, main, join(pad))
