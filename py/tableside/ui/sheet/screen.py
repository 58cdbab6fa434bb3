"""The Sheet screen's frame. Each game fills it; notes and the last buttons are the same for all."""

import re

from tableside.play import characters
from tableside.rules.character import Character
from tableside.ui import dialogs, handlers
from tableside.ui.forms import bound
from tableside.ui.games import views_of
from tableside.ui.html import el, join
from tableside.ui.names import screen
from tableside.ui.scene import Dialog, Scene, Screen
from tableside.ui.shell.app import App
from tableside.ui.shell.welcome import welcome
from tableside.ui.widgets import (
    button,
    buttons,
    closing,
    note,
    section,
    title_button,
    undo_button,
)

_HEADING = re.compile("<h2>([^<]+)</h2>")


@screen("sheet")
def sheet(scene: Scene) -> Screen:
    me = scene.state.me
    if me is None:
        return welcome(scene)
    more = views_of(me).more()
    head = join(
        title_button(me.title, me.summary, dialogs.menu.opens()),
        undo_button(scene),
        button("Share", dialogs.share.opens(), "outline", data_testid="share"),
    )
    notes = section(
        "Notes", bound(scene, me, "notes", "Notes", keyboard="long", kind="bare", rows=6)
    )
    manage = buttons(
        button("Print", handlers.print_sheet.does()),
        button("Duplicate", characters.duplicate.does(me), data_key=f"duplicate {me.id}"),
        button("Delete", dialogs.delete.opens(), "harm"),
    )
    main = el("div.columns", more.sheet(scene, me), notes, manage, id=f"sheet-{me.id}")
    jumps = (
        button(title.split()[0], handlers.jump.does(title)) for title in _HEADING.findall(main)
    )
    index = el("div.chips.index", el("div.strip", jumps), role="group", aria_label="Jump to")
    return Screen(head, main, index, join(more.paper(scene, me)))


@dialogs.delete.draws_for(Character)
def delete(scene: Scene, me: Character) -> Dialog:
    about = note("Their sheet is removed from this phone. Undo brings it back for a while.")
    foot = join(
        button("Keep them", handlers.close.does()),
        button(f"Delete {me.title}", closing(characters.delete.does(me)), "harm"),
    )
    return Dialog(f"Delete {me.title}?", about, foot)


@handlers.jump.handles
def jump(app: App, heading: str) -> None:
    app.page.scroll_to(heading)


@handlers.print_sheet.handles
def print_sheet(app: App) -> None:
    app.page.print()
