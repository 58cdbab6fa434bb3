"""Prep: on a phone a list of entries, and on a laptop the whole text beside its preview."""

from bisect import bisect_left

from tableside.content.adventures.editing import KINDS
from tableside.content.adventures.markup import Remark
from tableside.content.adventures.sections import Place
from tableside.play.calls import ENTERED, Call, giving
from tableside.play.exploring import writing
from tableside.play.exploring.prep import Adventure
from tableside.ui import dialogs, handlers
from tableside.ui.forms import field_id, file_picker, text_field
from tableside.ui.html import NOTHING, Child, Html, el, join
from tableside.ui.names import handler
from tableside.ui.pages.entries import editor_button, reading
from tableside.ui.prep.outline import counts, entry_lists, remark_rows, remarks_of, room_list
from tableside.ui.prep.shelf import paste_form
from tableside.ui.scene import Scene, Screen, View
from tableside.ui.sheet.pieces import listing
from tableside.ui.shell.app import App
from tableside.ui.shell.welcome import sample_tables
from tableside.ui.widgets import button, buttons, link_row, note, words

_LABEL, _SHOWN = "The adventure's text", "screen entry"
_WHOLE = writing.write_all.does(ENTERED)
FIELD = field_id(giving(_WHOLE, _LABEL))
_EXAMPLE = """# The Sunken Chapel

## 1. Nave
> Drowned pews.

A loose flagstone: DC 12 DEX or 1d6.

**Foes:** 2 ghouls
**Treasure:** 120 gp, 2 garnets (50 gp each)
**Exits:** 2"""
_ABOUT = "An adventure is Markdown. A heading such as “## 1. Nave” starts a room."


def _title(scene: Scene, adventure: Adventure) -> Child:
    others = len(scene.state.prep.adventures) - 1
    about = counts(adventure.contents(scene.state.table_game)) + f" · {others} more" * bool(others)
    return listing("", link_row(adventure.title, about, dialogs.adventures.opens()))


def _save(adventure: Adventure) -> Html:
    return button("Save file", handlers.save_adventure.does(adventure.id), "outline")


def _edits(adventure: str, place: str) -> Call:
    return handlers.edit_text.does(adventure, place)


def prep_tab(scene: Scene) -> tuple[Child, Child]:
    state, adventure = scene.state, scene.state.adventure
    add = button("Add a room or more", dialogs.new_entry.opens(), "main")
    if adventure is None:
        return (
            el("section.panel", note(_ABOUT), paste_form(scene)),
            sample_tables(state.table_game.id),
        ), (
            file_picker("Open a file", "adventure-file"),
            add,
        )
    remarks = remarks_of(state, adventure)
    count = f"{len(remarks):,} remark{'s' * (len(remarks) > 1)} on the text"
    first = remarks[0][1].text if remarks else ""
    page = (
        _title(scene, adventure),
        el("div.call.remark", button(words(count, first), dialogs.remarks.opens(), "opener"))
        if remarks
        else None,
        room_list(state, adventure, _edits),
        entry_lists(state, adventure, _edits),
    )
    return page, (_save(adventure), add)


def _shows(_: str, place: str) -> Call:
    return handlers.show_place.does(place)


def _last_changed(view: View, adventure: Adventure) -> Place | None:
    """The outline's `fresh` place is the first of all that have changed since typing began."""
    was, text, outline = view.typed_before, adventure.text, adventure.outline
    if not was or view.typed != text:
        return outline.fresh
    at = bisect_left(range(len(text)), True, key=lambda n: not text.startswith(was[: n + 1]))
    return next((each for each in reversed(outline.places) if each.start < max(at, 1)), None)


def _preview(scene: Scene, adventure: Adventure) -> Child:
    """Of the entry that was picked or, since the text last changed, of the one that did."""
    state, outline = scene.state, adventure.outline
    version, _, picked = scene.form(_SHOWN).partition(" ")
    place = outline.place(picked) if version == str(hash(adventure.text)) else None
    place = place or _last_changed(scene.view, adventure)
    place = place or next(iter((*outline.rooms.values(), *outline.places)), None)
    if place is None:
        return note(_ABOUT)
    remarks = sorted(remarks_of(state, adventure), key=lambda each: each[0] is not place)
    own = sum(at is place for at, _ in remarks)

    def opens(at: Place, remark: Remark) -> Call:
        return handlers.show_place.does(at.id, remark.line)

    entries = (e for e in adventure.contents(state.table_game).entries.values() if e.place is place)
    tools = [each for entry in entries if (each := editor_button(state, entry))]
    return (
        remark_rows(adventure, remarks[:own], 10, opens),
        el(
            "section.room",
            el("div.heading", el("h2", place.title or adventure.title, dir="auto")),
            reading(state, adventure, place, away=False),
            buttons(tools) if tools else None,
            data_testid="preview",
        ),
        remark_rows(adventure, remarks[own:], 10, opens),
    )


def prep_screen(scene: Scene, head: Html, above: Child) -> Screen:
    """While the text is being typed in, the page holds it, and it is not drawn again.

    A long one's preview waits for a pause in the typing.
    """
    state, adventure, typing = scene.state, scene.state.adventure, scene.view.typing == FIELD
    if typing and scene.view.hurried and FIELD not in scene.view.mistakes:
        return Screen(head, NOTHING, keeps=("side", "main", "pad"))
    adders = (
        button(f"+ {kind.capitalize()}", handlers.add_entry_text.does(kind, True), "outline")
        for kind in KINDS
    )
    side: Child = buttons(
        adders, _save(adventure) if adventure else file_picker("Open a file", "adventure-file")
    )
    if adventure:
        lists = room_list(state, adventure, _shows), entry_lists(state, adventure, _shows)
        side = _title(scene, adventure), side, lists
    text = adventure.text if adventure else ""
    looks = {"placeholder": _EXAMPLE, "spellcheck": "false", "data_testid": "prep-text"}
    field = (
        NOTHING
        if typing
        else text_field(scene, _LABEL, text, _WHOLE, "long", "unlabelled.source", **looks)
    )
    refused = scene.view.mistakes.get(FIELD, ("", ""))[1] * typing
    main = el(
        "div.page",
        el("p.mistake", refused, role="alert", data_testid="error") if refused else None,
        above,
        _preview(scene, adventure)
        if adventure
        else (note(_ABOUT), sample_tables(state.table_game.id)),
        id="at-writing",
    )
    return Screen(head, main, field, side=join(side), keeps=("pad",) * typing)


@handler("show-place")
def show_place(app: App, id: str, line: int = 0) -> None:
    """Preview a section, and bring its text into view."""
    adventure = app.state.adventure
    if adventure and (place := adventure.outline.place(id)):
        app.view.form[_SHOWN] = f"{hash(adventure.text)} {id}"
        app.page.scroll_to("")
        app.page.later(0, lambda: app.page.go_to_line(FIELD, line or place.line + 1))
