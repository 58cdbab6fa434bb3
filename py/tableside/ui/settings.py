"""Settings, house rules, backups, and what keeps characters safe."""

from tableside.formats.codec import FormatError
from tableside.formats.files import backup_of, backup_text
from tableside.play.engine import Change
from tableside.rules.game import Game
from tableside.rules.record import Refused
from tableside.ui.clock import local
from tableside.ui.controller import Controller
from tableside.ui.downloads import hand_over
from tableside.ui.forms import checkbox, file_picker
from tableside.ui.games import GAMES
from tableside.ui.html import Html, el, join
from tableside.ui.own_dice import own_dice_switch
from tableside.ui.scene import Dialog, Scene, dialog, handler
from tableside.ui.widgets import (
    button,
    buttons,
    link_row,
    note,
    opens,
    outside_link,
    row,
    rows,
    toggle,
)

# Under a week, so that a weekly game is offered a backup every time.
STALE_DAYS = 6
_DAY = 86_400


def backup_is_stale(scene: Scene) -> bool:
    return bool(scene.state.me) and scene.now - scene.state.marks.backed_up > STALE_DAYS * _DAY


def backup_status(scene: Scene) -> str:
    made = scene.state.marks.backed_up
    if not made:
        return "No backup has been made yet."
    days = max(0, scene.now - made) // _DAY
    ago = f" ({days} day{'s' * (days > 1)} ago)" if days else ""
    return f"Last backup: {' at '.join(local(scene.page, made))}{ago}."


def safari_row(scene: Scene) -> Html | None:
    about = "It does so after 7 days without a visit. Here is how to keep your characters."
    advice = link_row("Safari erases unused sites", about, opens("safari"))
    return advice if scene.page.has("safari-tab") else None


def house_rules(scene: Scene, game: Game) -> Html:
    house = scene.state.settings.house
    preset = {id for _, rules in game.presets for id in rules}.intersection(house)
    presets = (
        toggle(name, ("preset", game.id, name), preset == set(rules))
        for name, rules in game.presets
    )
    switches = (
        checkbox(scene, rule.name, rule.id in house, ("house-rule", game.id, rule.id), rule.text)
        for rule in game.house_rules
    )
    picker = (
        el("div.segments", presets, role="group", aria_label="Preset") if game.presets else None
    )
    return (
        join(el("h3", f"{game.name}: house rules"), picker, switches)
        if game.house_rules
        else join()
    )


@dialog("settings")
def settings(scene: Scene) -> Dialog:
    chosen, page = scene.state.settings, scene.page
    themes = (
        toggle(label, ("setting", "theme", "Theme", id), id == chosen.theme)
        for id, label in {"auto": "Like the phone", "light": "Light", "dark": "Dark"}.items()
    )
    awake = checkbox(
        scene, "Keep the screen awake", chosen.awake, ("setting", "awake", "Keep awake")
    )
    safety = (
        "This browser has agreed to keep your data."
        if page.has("persistent")
        else "This browser may clear your data if it runs short of room."
    )
    offline = (
        "Tableside is stored for offline play."
        if page.has("offline")
        else "Tableside is not stored for offline play here."
    )
    body = join(
        el("div.segments", themes, role="group", aria_label="Theme"),
        own_dice_switch(scene),
        awake if page.has("wake-lock") else None,
        (house_rules(scene, views.game) for views in GAMES.values()),
        el("h3", "Your data"),
        note(backup_status(scene), " ", safety),
        buttons(button("Back up everything", ("backup",), "main"), file_picker("Restore", None)),
        rows(
            safari_row(scene),
            row(
                "Repair",
                f"{offline} Repair downloads it afresh and keeps your characters.",
                button("Repair", ("repair",)),
            ),
        ),
        el("h3", "Credits"),
        note(
            "Tableside is unofficial. Its ",
            outside_link("Olde Swords Reign", "https://osreign.com"),
            " data is adapted from that game, by Damien Fegan (Fumble Table), under ",
            outside_link("CC BY-SA 4.0", "https://creativecommons.org/licenses/by-sa/4.0/"),
            ". ",
            outside_link("Flex RPG", "https://flexrpg.com"),
            " belongs to its authors. It runs on PyScript, Pyodide and ",
            outside_link("other libraries, whose licences are here", "licences.txt"),
            ".",
        ),
    )
    return Dialog("Settings", body)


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
            "Safari erases a site's data after 7 days of use without a visit. An app on the "
            "home screen is exempt."
        ),
        el("ol.bullets", (el("li", step) for step in steps)),
        note("Links always open in Safari. To use one in the app, copy it and tap Paste a link."),
    )
    return Dialog("Keep your characters", body, button("Back up", ("backup",), "main"))


@handler("backup")
def back_up(app: Controller) -> None:
    backup = backup_of(app.engine.state, app.saves.log.everything())
    name = f"tableside-backup-{local(app.page, int(app.clock()))[0]}.json"
    try:
        text = backup_text(backup, app.saves.unreadable())
    except FormatError as error:
        raise Refused(f"No backup was made: {error}. Save characters one by one.") from None

    def made() -> None:
        app.run("backed-up")
        app.say(f"Backed up to {name}")

    hand_over(app, name, text, "application/json", made)


@handler("mend")
def mend(app: Controller) -> None:
    app.saves.mend()
    app.apply(Change)


@handler("repair")
def repair(app: Controller) -> None:
    _unless_unsaved(app)
    app.page.repair()


@handler("update")
def update(app: Controller) -> None:
    _unless_unsaved(app)
    app.page.apply_update()


def _unless_unsaved(app: Controller) -> None:
    if app.view.unsaved and app.engine.state.marks.backed_up < app.engine.state.marks.acted:
        raise Refused("That reloads the page, and your changes are not saved. Back up first.")
