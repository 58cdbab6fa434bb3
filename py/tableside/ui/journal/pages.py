"""The Journal's pages: their list, reading one, and writing one."""

import re

from tableside.play.calls import ENTERED
from tableside.play.journal import pages
from tableside.play.library import names_of
from tableside.play.log import Page
from tableside.ui import dialogs, handlers
from tableside.ui.forms import checkbox, form, form_field, text_field
from tableside.ui.html import Child, Html, el, join
from tableside.ui.journal.links import page_names
from tableside.ui.names import dialog, handler
from tableside.ui.scene import Dialog, Scene
from tableside.ui.sheet.pieces import listing
from tableside.ui.shell.app import App
from tableside.ui.widgets import button, closing, link_row, note, shortened

_NAME = "screen page"


def page_row(page: Page, test_id: str | None = None) -> Html:
    about = shortened(re.sub(r"(?m)^[-#> ]+|\*+", "", page.text[:400]), 80)
    opens = dialogs.journal_page.opens(page.id)
    return link_row(page.name or "Unnamed", about, opens, data_testid=test_id)


def pages_page(scene: Scene) -> Child:
    listed = map(page_row, sorted(scene.state.written, key=lambda each: each.name.casefold()))
    about = "A page is for a person, a place or a quest. Its name links to it from any text."
    return listing("", listed, empty=about)


def new_page_form(scene: Scene) -> Html:
    name = form_field(scene, _NAME, "A new page's name", maxlength=200, placeholder="A new page")
    return form(handlers.new_page.does(), "Add", name, kind="inline.unlabelled")


@handler("new-page")
def new_page(app: App) -> None:
    app.run(pages.begin.does(app.view.form.get(_NAME, "")))
    del app.view.form[_NAME]
    app.open(dialogs.page_editor.opens(app.state.prep.pages[-1]))


@dialog("journal-page")
def read_page(scene: Scene, id: str) -> Dialog | None:
    # The list of pages needs none of these.
    from tableside.content.adventures.markup import visible
    from tableside.ui.pages.links import NameTaps
    from tableside.ui.pages.markdown import rendered

    state = scene.state
    if (page := state.pages.get(id)) is None:
        return None
    taps = NameTaps(names_of(state), page_names(state, but=id), away=True)
    body = el("div.markdown", rendered(visible(page.text), taps))
    foot = button("Edit", dialogs.page_editor.opens(id), "main")
    return Dialog(page.name or "Unnamed", body if page.text.strip() else note("Nothing yet."), foot)


@dialog("page-editor")
def page_editor(scene: Scene, id: str) -> Dialog | None:
    if (page := scene.state.pages.get(id)) is None:
        return None
    name, text, shared = (pages.edit.does(id, e, ENTERED) for e in ("name", "text", "shared"))
    body = join(
        text_field(scene, "Name", page.name, name),
        text_field(scene, "Its text", page.text, text, "long", rows=8, autofocus=not page.text),
        checkbox(scene, "Players may read it", page.shared, shared, "It goes in their export."),
    )
    foot = join(
        button("Delete", closing(pages.delete.does(id)), "harm"),
        button("Done", handlers.close.does(), "main"),
    )
    return Dialog("A page", body, foot, sticky=True)
