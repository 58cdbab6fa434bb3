"""Handing the player a file."""

from collections.abc import Callable

from tableside.rules.record import Refused
from tableside.ui.scene import local_time
from tableside.ui.shell.app import App


def hand_over(
    app: App, name: str, text: str, media_type: str, then: Callable[[], None] | None = None
) -> None:
    """Save a file, and `then` do what follows from that. By default that is to say so."""

    def saved() -> None:
        if then:
            then()
        else:
            app.say(f"Saved {name}")

    def shared(completed: bool) -> None:
        app.respond(saved if completed else _not_saved)

    # A download saves nothing in an iPhone's home-screen app.
    if app.page.has("share-files"):
        app.page.share_file(name, text, media_type, shared)
    else:
        app.page.download(name, text, media_type)
        saved()


def _not_saved() -> None:
    raise Refused("The file was not saved. Try again, and pick Save to Files.")


def today(app: App) -> str:
    """The player's own date, for a file's name."""
    now = int(app.session.clock())
    return local_time(now, app.page.utc_offset(now))[0]
