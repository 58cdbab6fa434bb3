"""What every editor of a feat, item or spell shares: nothing counts until it is kept."""

from tableside.play.calls import Call
from tableside.play.fields import GONE, value_at
from tableside.play.sheets import characters
from tableside.play.state import STAND_IN
from tableside.rules.character import Character
from tableside.rules.record import Refused
from tableside.ui import handlers
from tableside.ui.html import Child, join
from tableside.ui.names import handler
from tableside.ui.scene import Dialog, Scene
from tableside.ui.shell.app import App
from tableside.ui.widgets import button


def editor(scene: Scene, me: Character, path: str, what: str, *body: Child) -> Dialog:
    """The dialog for the entry at a path such as `items.2`. `what` names its kind."""
    title, adding = value_at(me, path).title, scene.view.adding
    remove = handlers.instead.does(characters.remove.does(me.id, path, title))
    keeps = handlers.keep_entry.does() if me.id == STAND_IN else handlers.keep.does(path)
    foot = join(
        None if adding or me.id == STAND_IN else button("Remove", remove, "harm"),
        button("Cancel", handlers.close.does()),
        button("Add" if adding else "Save", keeps, "main"),
    )
    return Dialog(f"New {what}" if adding else title, join(body), foot, sticky=True)


@handler("keep")
def keep(app: App, path: str) -> None:
    trial, view = app.store.trial, app.view
    if trial is None or trial.state.me is None:
        raise Refused(GONE)
    if view.mistakes:
        raise Refused(f"Correct this first: {next(iter(view.mistakes.values()))[1]}")
    entry = value_at(trial.state.me, path)
    if not hasattr(entry, "name"):
        raise Refused(GONE)
    if view.adding and not entry.name.strip():
        raise Refused("Give it a name first.")
    text = f"{'Added' if view.adding else 'Changed'} {entry.title}"
    instead(app, characters.keep_sheet.does(trial.state.me, text))


@handler("instead")
def instead(app: App, does: Call) -> None:
    """Close the editor, and run an action on the real sheet."""
    app.store.trial = None
    del app.view.dialogs[-1:]
    app.run(does)
