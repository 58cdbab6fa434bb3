"""Writing a note, and changing one."""

from tableside.play.calls import ENTERED
from tableside.play.journal import notes
from tableside.ui import handlers
from tableside.ui.forms import checkbox, form_field, text_field
from tableside.ui.html import join
from tableside.ui.journal.story import story_of
from tableside.ui.names import dialog
from tableside.ui.scene import Dialog, Scene
from tableside.ui.widgets import button, closing

_PRIVATE = "private"


@dialog("note")
def write_note(scene: Scene) -> Dialog:
    counters = scene.state.counters
    text, typing = counters.note, notes.draft_note.does("note", ENTERED)
    field = text_field(
        scene,
        "What happened?",
        text,
        typing,
        "long",
        rows=6,
        autofocus=True,
        data_testid="note-text",
    )
    hiding = notes.draft_note.does("private", ENTERED)
    privacy = checkbox(scene, "Only for me", counters.private, hiding, "It stays out of the recap.")
    keep = button(
        "Write it in the journal",
        closing(notes.write_note.does(text, counters.private)),
        "main",
        disabled=bool(scene.view.mistakes),
        data_testid="note-confirm",
    )
    return Dialog("A note", join(field, privacy), keep, sticky=True)


@dialog("old-note")
def change_note(scene: Scene, step: int) -> Dialog | None:
    lines = (line for chapter in story_of(scene).chapters for line in chapter.lines)
    if not step or (line := next((each for each in lines if each.step == step), None)) is None:
        return None
    private = bool(scene.form(_PRIVATE, "1" * line.private))
    body = join(
        form_field(scene, "text", "What happened?", "long", line.text, rows=6),
        checkbox(scene, "Only for me", private, handlers.form.does(_PRIVATE, ENTERED)),
    )
    save = closing(notes.amend.does(step, scene.form("text", line.text), private))
    foot = join(
        button("Delete", closing(notes.amend.does(step, "")), "harm"), button("Save", save, "main")
    )
    return Dialog("A note", body, foot, sticky=True)
