"""The table's adventures: turning to one, starting one, pasting one, and saving its file."""

from tableside.formats.codec import FormatError
from tableside.formats.files import read_text
from tableside.play.exploring import writing
from tableside.play.exploring.prep import Shelf
from tableside.play.fields import GONE
from tableside.play.sharing.merging import counterpart
from tableside.rules.record import Refused
from tableside.ui import dialogs, handlers
from tableside.ui.forms import file_picker, form, form_field
from tableside.ui.html import Html, join
from tableside.ui.names import dialog, handler
from tableside.ui.scene import Dialog, Scene
from tableside.ui.shell.app import App
from tableside.ui.shell.downloads import file_name, hand_over
from tableside.ui.widgets import button, buttons, choice_row, closing, rows

_PASTED = "screen adventure"


def paste_form(scene: Scene) -> Html:
    field = form_field(
        scene,
        _PASTED,
        "Paste an adventure, monsters or tables",
        "long",
        rows=4,
        data_testid="adventure-text",
    )
    return form(
        handlers.paste_adventure.does(), "Read it", field, kind="stack", test_id="adventure-confirm"
    )


@handler("paste-adventure")
def paste_adventure(app: App) -> None:
    """It is previewed only if it would change one that is here."""
    try:
        app.view.arrival = read_text(app.view.form.get(_PASTED, ""))
    except FormatError as error:
        raise Refused(f"That can't be read: {error}.") from None
    shelf = app.view.arrival.content
    if isinstance(shelf, Shelf) and not any(counterpart(app.state, e) for e in shelf.adventures):
        app.run(handlers.accept.does())
    else:
        app.open(dialogs.arrival.opens())
    del app.view.form[_PASTED]


@dialog("adventures")
def adventures(scene: Scene) -> Dialog:
    state, shown = scene.state, scene.state.adventure
    listed = (
        choice_row(
            each.title,
            f"{len(each.outline.rooms)} rooms"
            if each.outline.rooms
            else "No rooms, so it serves them all",
            closing(writing.turn_to.does(each.id)),
            each is shown,
        )
        for each in state.prepared
    )
    title = form_field(scene, "title", "A new one's title", maxlength=200)
    remove = (
        button(f"Remove {shown.title}", writing.remove.does(shown.id), "harm", data_key=shown.id)
        if shown
        else None
    )
    body = join(
        rows(listed),
        form(closing(writing.begin.does(scene.form("title"))), "Start it", title),
        paste_form(scene),
        buttons(file_picker("Open a file", "adventure-file"), remove),
    )
    return Dialog("Adventures", body)


@handler("save-adventure")
def save_adventure(app: App, id: str) -> None:
    if (adventure := app.state.adventures.get(id)) is None:
        raise Refused(GONE)
    app.run(writing.note_filed.does(id))
    hand_over(
        app, f"{file_name(adventure.title) or 'adventure'}.md", adventure.file_text, "text/markdown"
    )
