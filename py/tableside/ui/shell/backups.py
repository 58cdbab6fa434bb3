"""Backups, repairs and updates: what keeps characters safe."""

from tableside.formats.codec import FormatError
from tableside.formats.files import backup_of, backup_text
from tableside.play import sessions
from tableside.play.engine import Change
from tableside.rules.record import Refused
from tableside.ui import dialogs, handlers
from tableside.ui.html import Html, el, join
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
        bool(state.me or state.refereeing) and scene.now - state.marks.backed_up > STALE_DAYS * _DAY
    )


def backup_status(scene: Scene) -> str:
    made = scene.state.marks.backed_up
    if not made:
        return "No backup has been made yet."
    days = max(0, scene.now - made) // _DAY
    ago = f" ({days} day{'s' * (days > 1)} ago)" if days else ""
    return f"Last backup: {' at '.join(scene.local(made))}{ago}."


def safari_row(scene: Scene) -> Html | None:
    about = "It does so after 7 days without a visit. Here is how to keep your characters."
    advice = link_row("Safari erases unused sites", about, dialogs.safari.opens())
    return advice if "safari-tab" in scene.device.features else None


@dialogs.safari.draws
def safari(scene: Scene) -> Dialog:
    steps = (
        "Tap Back up below, and save the file.",
        "In Safari, tap Share, then Add to Home Screen.",
        "Open Tableside from its new icon. It starts empty, as it has its own storage.",
        "Tap Import or restore, and pick the file.",
    )
    body = join(
        note(
            "Safari erases a site's data after 7 days of use without a visit. An app on the "
            "home screen is exempt."
        ),
        el("ol.bullets", (el("li", step) for step in steps)),
        note("Links and codes open in Safari. In the app, use Paste a link or Scan a code."),
    )
    return Dialog("Keep your characters", body, button("Back up", handlers.backup.does(), "main"))


@handlers.backup.handles
def back_up(app: App) -> None:
    log = app.session.saves.log
    backup = backup_of(app.state, log.given_up + log.everything())
    name = f"tableside-backup-{today(app)}.json"
    try:
        text = backup_text(backup, app.session.saves.unreadable())
    except FormatError as error:
        raise Refused(f"No backup was made: {error}. Save characters one by one.") from None

    def made() -> None:
        app.run(sessions.backed_up.does())
        app.say(f"Backed up to {name}")

    hand_over(app, name, text, "application/json", made)


@handlers.mend.handles
def mend(app: App) -> None:
    app.session.saves.mend()
    app.apply(Change)


@handlers.repair.handles
def repair(app: App) -> None:
    _unless_unsaved(app)
    app.page.repair()


@handlers.update.handles
def update(app: App) -> None:
    _unless_unsaved(app)
    app.page.apply_update()


def _unless_unsaved(app: App) -> None:
    if app.session.unsaved and app.state.marks.backed_up < app.state.marks.acted:
        raise Refused("That reloads the page, and your changes are not saved. Back up first.")
