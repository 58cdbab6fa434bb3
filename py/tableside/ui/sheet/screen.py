"""The Sheet screen's frame: a banner, the page that is turned to, and the tabs."""

from tableside.play.calls import Call
from tableside.play.sheets import characters
from tableside.rules.character import Character
from tableside.ui import dialogs, handlers
from tableside.ui.forms import bound
from tableside.ui.games import SheetViews, sheet_views
from tableside.ui.html import Child, Html, el, join
from tableside.ui.names import SCREENS, character_dialog, handler, screen
from tableside.ui.play.status import status
from tableside.ui.scene import Dialog, Scene, Screen
from tableside.ui.sheet import emblems
from tableside.ui.sheet.pieces import legend
from tableside.ui.sheet.treasure import debts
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
    banner, page, turners = _parts(scene, me)
    pad = el("div.sheet-tabs", turners, undo_button(scene))
    return Screen(banner, join(status(scene, me), page), pad, _paper(scene, me))


@screen("both")
def beside_play(scene: Scene) -> Screen:
    """On a laptop. Play has the conditions and Undo."""
    me = scene.state.me
    assert me
    banner, page, turners = _parts(scene, me)
    side = el("div.beside", banner, turners, el("div.scrolls", page))
    return SCREENS["play"](scene).replace(side=side, paper=_paper(scene, me))


def _paper(scene: Scene, me: Character) -> Html:
    return join(sheet_views(me.game).paper(scene, me))


def _parts(scene: Scene, me: Character) -> tuple[Html, Html, Html]:
    """The banner, the page that is turned to, and the tabs."""
    views = sheet_views(me.game)
    tabs = views.tabs(me)
    labels = {label.lower(): label for label in tabs}
    # A game that gives no pages to read has only its forms.
    first = next(iter(labels), EDIT)
    tab = scene.form(_TAB) if scene.form(_TAB) in (*labels, EDIT) else first
    if tab == EDIT:
        page = join(views.forms(scene, me), _notes_field(scene, me), _manage(me))
    else:
        page = join(tabs[labels[tab]](scene, me), _story(scene, me) if tab == STORY else None)
    tint = f"tinted.{emblems.colour_of(me)}"
    turners = (
        toggle(label, handlers.sheet_tab.does(id), id == tab, data_testid=f"sheet-{id}")
        for id, label in labels.items()
    )
    return (
        el(f"div.banner.{tint}", _banner(me, views, first if tab == EDIT else EDIT)),
        el(
            f"div.columns.{tint}",
            debts(me),
            views.owed(me),
            page,
            legend(page),
            id=f"sheet-{me.id}-{tab}",
        ),
        el(
            "div.tabs",
            turners,
            button("Town", handlers.town.does(), data_testid="sheet-town"),
            role="group",
            aria_label="Pages of the sheet",
        ),
    )


def _banner(me: Character, views: SheetViews[Character], other: str) -> Child:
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
        title_button(me.title, views.subtitle(me), dialogs.menu.opens()),
        edit if views.tabs(me) else None,
        button("Share", dialogs.share.opens(), "outline", data_testid="share"),
    )


def _story(scene: Scene, me: Character) -> Child:
    from tableside.ui.journal.links import linked  # The other pages have no need of it.

    words = linked(scene.state, me.notes) if scene.state.plays_here(me) else me.notes
    text = el("p.written", words, dir="auto") if me.notes.strip() else note("Nothing yet.")
    return section("Notes", text, aside=button("Write", dialogs.notes.opens(), "outline")), _manage(
        me
    )


def _notes_field(scene: Scene, me: Character) -> Html:
    return section(
        "Notes", bound(scene, me, "notes", "Notes", keyboard="long", kind="bare", rows=6)
    )


def _manage(me: Character) -> Html:
    return buttons(
        button("Print", handlers.print.does()),
        button("Duplicate", characters.duplicate.does(me), data_key=f"duplicate {me.id}"),
        button("Delete", dialogs.delete.opens(), "harm"),
    )


@character_dialog("notes", Character)
def notes(scene: Scene, me: Character) -> Dialog:
    field = bound(
        scene, me, "notes", "Notes", keyboard="long", kind="bare", rows=10, autofocus=True
    )
    return Dialog("Notes", field, button("Done", handlers.close.does(), "main"))


@character_dialog("delete", Character)
def delete(scene: Scene, me: Character) -> Dialog:
    about = note("Their sheet is removed from this phone. Undo brings it back for a while.")
    foot = join(
        button("Keep them", handlers.close.does()),
        button(f"Delete {me.title}", closing(characters.delete.does(me)), "harm"),
    )
    return Dialog(f"Delete {me.title}?", about, foot)


@handler("sheet-tab")
def turn_to_tab(app: App, tab: str) -> None:
    app.show("sheet")
    app.view.form[_TAB] = tab


@handler("then-sheet")
def then_sheet(app: App, tab: str, does: Call) -> None:
    app.run(does)
    turn_to_tab(app, tab)


@handler("print")
def print_sheet(app: App) -> None:
    app.page.print()
