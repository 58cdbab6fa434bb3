"""Backups, repairs and updates: what keeps characters safe."""

from tableside.formats.codec import FormatError
from tableside.play.engine import Change
from tableside.play.party import sessions
from tableside.rules.record import Refused
from tableside.ui import dialogs, handlers
from tableside.ui.html import Html, el, join
from tableside.ui.names import dialog, handler
from tableside.ui.scene import Dialog, Scene
from tableside.ui.shell.app import App
from tableside.ui.shell.downloads import hand_over, today
from tableside.ui.widgets import (
    button,
    link_row,
    note,
)

# Under a week, so that a weekly game is offered a backup every time.
STALE_DAYS = 6
_DAY = 86_400


def backup_is_stale(scene: Scene) -> bool:
    state = scene.state
    return (
        bool(state.me or state.refereeing)
        and scene.now - state.counters.backed_up > STALE_DAYS * _DAY
    )


def backup_status(scene: Scene) -> str:
    made = scene.state.counters.backed_up
    if not made:
        return "No backup has been made yet."
    days = max(0, scene.now - made) // _DAY
    ago = f" ({days} day{'s' * (days > 1)} ago)" if days else ""
    return f"Last backup: {' at '.join(scene.local(made))}{ago}."


def safari_row(scene: Scene) -> Html | None:
    about = "It does so after a break. Here is how to keep your characters."
    advice = link_row("Safari erases unused sites", about, dialogs.safari.opens())
    return advice if "safari-tab" in scene.device.features else None


@dialog("safari")
def safari(scene: Scene) -> Dialog:
    steps = (
        "Tap Back up below, and save the file.",
        "In Safari, tap Share, then Add to Home Screen.",
        "Open Tableside from its new icon. It starts empty, as it has its own storage.",
        "Tap Import or restore, and pick the file.",
    )
    body = join(
        note(
            "Safari erases a site's data once you have browsed on 30 days without a tap on it, "
            "or on 7 if you came by a link from some sites. This tab's address holds your "
            "characters, without their notes, so keep it open. An app on the home screen is exempt."
        ),
        el("ol.bullets", (el("li", step) for step in steps)),
        note("Links and codes open in Safari. In the app, use Paste a link or Scan a code."),
    )
    return Dialog("Keep your characters", body, button("Back up", handlers.backup.does(), "main"))


@handler("backup")
def back_up(app: App) -> None:
    from tableside.formats.files import backup_of, backup_text  # The menu opens without them.

    log = app.store.saves.log
    name, now = f"tableside-backup-{today(app)}.json", int(app.store.clock())
    try:
        lines = log.given_up + log.lines()
        text = backup_text(backup_of(app.state, ()), app.store.saves.unreadable(), lines)
    except FormatError as error:
        raise Refused(f"No backup was made: {error}. Save characters one by one.") from None
    if hand_over(app, name, text, "application/json", lambda: _count(app, name, now)):
        app.view.downloaded = name, now


def _count(app: App, name: str, made: int) -> None:
    app.run(sessions.backed_up.does(made))
    app.say(f"Backed up to {name}")


@handler("backup-saved")
def backup_saved(app: App, saved: bool) -> None:
    """A page is not told when a download is refused, so the player says."""
    downloaded, app.view.downloaded = app.view.downloaded, None
    if saved and downloaded:
        _count(app, *downloaded)


@handler("mend")
def mend(app: App) -> None:
    app.store.saves.mend()
    app.apply(Change)


@handler("repair")
def repair(app: App) -> None:
    _unless_unsaved(app)
    app.page.repair()


@handler("update")
def update(app: App) -> None:
    _unless_unsaved(app)
    app.page.apply_update()


def _unless_unsaved(app: App) -> None:
    if app.store.unsaved and app.state.counters.backed_up < app.state.counters.acted:
        raise Refused("That reloads the page, and your changes are not saved. Back up first.")
