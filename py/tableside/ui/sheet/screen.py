"""The Sheet screen's frame: a banner, the page that is turned to, and the tabs."""

from tableside.play import characters
from tableside.play.calls import Call
from tableside.rules.character import Character
from tableside.ui import dialogs, handlers
from tableside.ui.forms import bound
from tableside.ui.games import MoreViews, views_of
from tableside.ui.html import Child, Html, el, join
from tableside.ui.names import screen
from tableside.ui.play.status import status
from tableside.ui.scene import Dialog, Scene, Screen
from tableside.ui.sheet import emblems
from tableside.ui.sheet.pieces import legend
from tableside.ui.shell.app import App
from tableside.ui.shell.welcome import welcome
from tableside.ui.widgets import (
    button,
    buttons,
    closing,
    note,
    section,
    title_button,
    toggle,
    undo_button,
)

EDIT, STORY = "edit", "story"
_TAB = "screen tab"


@screen("sheet")
def sheet(scene: Scene) -> Screen:
    me = scene.state.me
    if me is None:
        return welcome(scene)
    more = views_of(me).more()
    tabs = more.tabs(me)
    labels = {label.lower(): label for label in tabs}
    # A game that gives no pages to read has only its forms.
    first = next(iter(labels), EDIT)
    tab = scene.form(_TAB) if scene.form(_TAB) in (*labels, EDIT) else first
    if tab == EDIT:
        page = join(more.sheet(scene, me), _notes_field(scene, me), _manage(me))
    else:
        page = join(tabs[labels[tab]](scene, me), _story(me) if tab == STORY else None)
    tint = f"tinted.{emblems.colour_of(me)}"
    main = join(
        status(scene, me),
        el(f"div.columns.{tint}", page, legend(page), id=f"sheet-{me.id}-{tab}"),
    )
    turners = (
        toggle(label, handlers.sheet_tab.does(id), id == tab, data_testid=f"sheet-{id}")
        for id, label in labels.items()
    )
    pad = el(
        "div.sheet-tabs",
        el("div.tabs", turners, role="group", aria_label="Pages of the sheet"),
        undo_button(scene),
    )
    banner = _banner(me, more, first if tab == EDIT else EDIT)
    return Screen(el(f"div.banner.{tint}", banner), main, pad, join(more.paper(scene, me)))


def _banner(me: Character, more: MoreViews, other: str) -> Child:
    editing = other != EDIT
    edit = button(
        "Done" if editing else "Edit",
        handlers.sheet_tab.does(other),
        "main" if editing else "outline",
        data_testid="sheet-edit",
    )
    emblem = emblems.drawn(emblems.charge_of(me))
    return (
        button(emblem, dialogs.emblem.opens(), "crest", aria_label="Change the emblem"),
        title_button(me.title, more.subtitle(me), dialogs.menu.opens()),
        edit if more.tabs(me) else None,
        button("Share", dialogs.share.opens(), "outline", data_testid="share"),
    )


def _story(me: Character) -> Child:
    text = el("p.written", me.notes, dir="auto") if me.notes.strip() else note("Nothing yet.")
    return section("Notes", text, aside=button("Write", dialogs.notes.opens(), "outline")), _manage(
        me
    )


def _notes_field(scene: Scene, me: Character) -> Html:
    return section(
        "Notes", bound(scene, me, "notes", "Notes", keyboard="long", kind="bare", rows=6)
    )


def _manage(me: Character) -> Html:
    return buttons(
        button("Print", handlers.print_sheet.does()),
        button("Duplicate", characters.duplicate.does(me), data_key=f"duplicate {me.id}"),
        button("Delete", dialogs.delete.opens(), "harm"),
    )


@dialogs.notes.draws_for(Character)
def notes(scene: Scene, me: Character) -> Dialog:
    field = bound(
        scene, me, "notes", "Notes", keyboard="long", kind="bare", rows=10, autofocus=True
    )
    return Dialog("Notes", field, button("Done", handlers.close.does(), "main"))


@dialogs.delete.draws_for(Character)
def delete(scene: Scene, me: Character) -> Dialog:
    about = note("Their sheet is removed from this phone. Undo brings it back for a while.")
    foot = join(
        button("Keep them", handlers.close.does()),
        button(f"Delete {me.title}", closing(characters.delete.does(me)), "harm"),
    )
    return Dialog(f"Delete {me.title}?", about, foot)


@handlers.sheet_tab.handles
def turn_to_tab(app: App, tab: str) -> None:
    app.show("sheet")
    app.view.form[_TAB] = tab


@handlers.then_sheet.handles
def then_sheet(app: App, tab: str, does: Call) -> None:
    app.run(does)
    turn_to_tab(app, tab)


@handlers.print_sheet.handles
def print_sheet(app: App) -> None:
    app.page.print()
