"""Handing the player a file."""

import unicodedata
from collections.abc import Callable

from tableside.ui import dialogs, handlers
from tableside.ui.names import dialog, handler
from tableside.ui.scene import Dialog, Scene, local_time
from tableside.ui.shell.app import App
from tableside.ui.widgets import button, closing, note


def hand_over(
    app: App, name: str, text: str, media_type: str, then: Callable[[], None] | None = None
) -> bool:
    """Save a file, and `then` do what follows from that. By default that is to say so.

    Only the share sheet tells us that a file was saved. Returns whether it went to a download.
    """
    if app.page.has("share-files"):
        app.view.file = name, text, media_type, then or (lambda: app.say(f"Saved {name}"))
        share_file(app)
        return False
    app.page.download(name, text, media_type)
    app.say(f"Downloading {name}")
    return True


@handler("share-file")
def share_file(app: App) -> None:
    if (file := app.view.file) is None:
        return

    def shared(completed: bool) -> None:
        # The sheet opens only just after a tap, so a file that was slow to make needs another.
        app.view.file = None if completed else file
        app.respond(file[3] if completed else lambda: app.open(dialogs.file_ready.opens()))

    app.page.share_file(*file[:3], shared)


@dialog("file-ready")
def file_ready(scene: Scene) -> Dialog | None:
    if scene.view.file is None:
        return None
    about = note(f"{scene.view.file[0]} is ready. Tap below, and pick Save to Files.")
    again = button("Save the file", closing(handlers.share_file.does()), "main")
    return Dialog("The file was not saved", about, again)


def today(app: App) -> str:
    """The player's own date, for a file's name."""
    now = int(app.store.clock())
    return local_time(now, app.page.utc_offset(now))[0]


def file_name(title: str) -> str:
    """Its letters, digits and accents in any script, with hyphens between its words."""
    kept = (each if unicodedata.category(each)[0] in "LMN" else " " for each in title)
    return "-".join("".join(kept).split())[:60]
