"""One tab writes. The others wait behind a dialog, until the player asks to play there."""

from tableside.ui import handlers
from tableside.ui.names import dialog, handler
from tableside.ui.scene import Dialog, Scene
from tableside.ui.shell.app import App
from tableside.ui.widgets import button, note

# Long enough for the tab that was writing to hear that it must stop, and for its writes to land.
HANDOVER_MS = 200


@handler("play-here")
def play_here(app: App) -> None:
    def take_over() -> None:
        app.view.passive = app.view.claiming = False
        app.reload()
        app.show(app.view.screen)
        app.run(handlers.open_fragment.does())

    app.view.claiming = True
    app.page.claim()
    # Another tab may claim in the meantime, which cancels ours.
    app.page.later(HANDOVER_MS, lambda: app.respond(take_over) if app.view.claiming else None)


@dialog("passive")
def passive(scene: Scene) -> Dialog:
    text = note("Only one tab makes changes at a time, so that none are lost.")
    here = button("Play here", handlers.play_here.does(), "main", disabled=scene.view.claiming)
    return Dialog("Tableside is open in another tab", text, here)
