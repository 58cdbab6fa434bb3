"""Settings and house rules."""

from tableside.index import GAMES
from tableside.play.calls import ENTERED
from tableside.play.party import sessions
from tableside.play.state import game_named
from tableside.rules.game import Game
from tableside.ui import handlers
from tableside.ui.forms import checkbox, file_picker
from tableside.ui.games import book_views
from tableside.ui.html import Html, el, join
from tableside.ui.names import dialog
from tableside.ui.scene import Dialog, Scene
from tableside.ui.shell.backups import backup_status, safari_row
from tableside.ui.shell.own_dice import own_dice_switch
from tableside.ui.widgets import (
    button,
    buttons,
    note,
    outside_link,
    row,
    rows,
    toggle,
)


def house_rules(scene: Scene, game: Game) -> Html:
    house = scene.state.settings.house
    preset = {id for _, rules in game.presets for id in rules}.intersection(house)
    presets = (
        toggle(name, sessions.set_preset.does(game.id, name), preset == set(rules))
        for name, rules in game.presets
    )
    switches = (
        checkbox(
            scene,
            rule.name,
            rule.id in house,
            sessions.set_house_rule.does(game.id, rule.id, ENTERED),
            rule.text,
        )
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
    chosen, features, table = scene.state.settings, scene.device.features, scene.state.table
    themes = (
        toggle(label, sessions.set_setting.does("theme", "Theme", id), id == chosen.theme)
        for id, label in {"auto": "Like the phone", "light": "Light", "dark": "Dark"}.items()
    )
    awake = checkbox(
        scene,
        "Keep the screen awake",
        chosen.awake,
        sessions.set_setting.does("awake", "Keep awake", ENTERED),
    )
    sound = checkbox(
        scene,
        "Sound",
        chosen.sound,
        sessions.set_setting.does("sound", "Sound", ENTERED),
        "Hear the dice, unless the phone is muted.",
    )
    vibrate = checkbox(
        scene,
        "Vibration",
        chosen.vibrate,
        sessions.set_setting.does("vibrate", "Vibration", ENTERED),
        "A short buzz with each roll.",
    )
    safety = (
        "This browser has agreed to keep your data."
        if "persistent" in features
        else "This browser may clear your data if it runs short of room."
    )
    offline = (
        "Tableside is stored for offline play."
        if "offline" in features
        else "Tableside is not stored for offline play here."
    )
    body = join(
        el("div.segments", themes, role="group", aria_label="Theme"),
        own_dice_switch(scene),
        sound,
        vibrate if "vibration" in features else None,
        awake if "wake-lock" in features else None,
        note(f"These house rules are those of {table.title}.") if table.name else None,
        (
            house_rules(scene, game_named(id))
            for id in GAMES
            if not table.stands or table.game in ("", id)
        ),
        el("h3", "Your data"),
        note(backup_status(scene), " ", safety),
        buttons(
            button("Back up everything", handlers.backup.does(), "main"),
            file_picker("Restore", None),
        ),
        rows(
            safari_row(scene),
            row(
                "Repair",
                f"{offline} Repair downloads it afresh and keeps your characters.",
                button("Repair", handlers.repair.does()),
            ),
        ),
        el("h3", "Credits"),
        note(
            "Tableside is unofficial. ",
            [book_views(game_named(id)).credit() for id in GAMES],
            "It runs on PyScript, Pyodide and ",
            outside_link("other libraries, whose licences are here", "licences.txt"),
            ".",
        ),
    )
    return Dialog("Settings", body)
