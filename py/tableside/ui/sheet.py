"""The Sheet screen's frame. Each game fills it; notes and the last buttons are the same for all."""

import re

from tableside.rules.character import Character
from tableside.ui.controller import Controller
from tableside.ui.forms import bound
from tableside.ui.games import views_of
from tableside.ui.html import el, join
from tableside.ui.scene import Dialog, Scene, Screen, handler, my_dialog, screen
from tableside.ui.welcome import welcome
from tableside.ui.widgets import (
    button,
    buttons,
    closing,
    note,
    opens,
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
        title_button(me.title, me.summary, opens("menu")),
        undo_button(scene),
        button("Share", opens("share"), "outline", data_testid="share"),
    )
    notes = section(
        "Notes", bound(scene, me, "notes", "Notes", keyboard="long", kind="bare", rows=6)
    )
    manage = buttons(
        button("Print", ("print",)),
        button("Duplicate", ("duplicate",), data_key=f"duplicate {me.id}"),
        button("Delete", opens("delete"), "harm"),
    )
    main = el("div.columns", more.sheet(scene, me), notes, manage, id=f"sheet-{me.id}")
    jumps = (button(title.split()[0], ("jump", title)) for title in _HEADING.findall(main))
    index = el("div.chips.index", el("div.strip", jumps), role="group", aria_label="Jump to")
    return Screen(head, main, index, join(more.paper(scene, me)))


@my_dialog("delete")
def delete(scene: Scene, me: Character) -> Dialog:
    about = note("Their sheet is removed from this phone. Undo brings it back for a while.")
    foot = join(
        button("Keep them", ("close",)),
        button(f"Delete {me.title}", closing("delete", me.id), "harm"),
    )
    return Dialog(f"Delete {me.title}?", about, foot)


@handler("jump")
def jump(app: Controller, heading: str) -> None:
    app.page.scroll_to(heading)


@handler("print")
def print_sheet(app: Controller) -> None:
    app.page.print()
