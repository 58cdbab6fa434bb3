"""A character's emblem: a line drawing on a shield, in a colour."""

from tableside.play.sheets import characters
from tableside.rules.character import Character
from tableside.ui import handlers
from tableside.ui.games import sheet_views
from tableside.ui.html import Html, el, join
from tableside.ui.names import character_dialog
from tableside.ui.scene import Dialog, Scene
from tableside.ui.widgets import button, toggle

# Each is drawn on a 24-unit grid.
CHARGES = {
    "sword": "M12 0l2.5 4v12h-5V4zM12 6v10M6 16h12M12 16v7m-2 0h4",
    "axe": "M9 1v22M9 5h3c2.5 0 4.5-1 6-3 3 4 3 9 0 13-1.5-2.5-3.5-4-6-4H9M9 6H5v4h4",
    "hammer": "M4 3h16v8H4zM8 3v8m8-8v8M10.5 11v12h3V11",
    "bow": "M8 1c12 4 12 18 0 22zM2 12h20m-3-3l3 3-3 3M2 9.5L4.5 12 2 14.5",
    "key": "M12 1a4.5 4.5 0 100 9 4.5 4.5 0 000-9zM12 10v13m0-6h4m-4 4.5h5",
    "tower": "M5 2h3v3h2.5V2h3v3H16V2h3v6l-2 2v12H7V10L5 8zM10 22v-4a2 2 0 014 0v4M12 10v2",
    "sun": (
        "M12 7.5a4.5 4.5 0 100 9 4.5 4.5 0 000-9zM12 1v3.5m0 15V23M1 12h3.5m15 0H23"
        "M4.2 4.2l2.5 2.5m10.6 10.6l2.5 2.5m0-15.6l-2.5 2.5M6.7 17.3l-2.5 2.5"
    ),
    "moon": "M13 2a10 10 0 108.5 14.5A8.5 8.5 0 0113 2zM18 5v5m-2.5-2.5h5",
    "star": "M12 1l2.8 8.2L23 12l-8.2 2.8L12 23l-2.8-8.2L1 12l8.2-2.8zM12 11v2",
    "flame": (
        "M12 1c1 5 7.5 8 7.5 14a7.5 7.5 0 01-15 0c0-3 1.5-5 3-6.5 .3 2 1 3 2 3.5C9 8 10 4 12 1z"
        "M12 22.5c-4-2-3-5 0-8 3 3 4 6 0 8"
    ),
    "leaf": "M12 1c9 6 9 14 0 18C3 15 3 7 12 1zM12 7v16m0-7.5l3.5-3M12 12L9 9.5",
    "eye": (
        "M1 13c6-9 16-9 22 0-6 9-16 9-22 0zM12 9.5a3.5 3.5 0 100 7 3.5 3.5 0 000-7z"
        "M12 1v2.5M5 3l1.2 2M19 3l-1.2 2"
    ),
    "wolf": "M4 1l5 5h6l5-5 1 12-5 4-2 6h-4l-2-6-5-4zM7.5 11l2.5 1.5m6.5-1.5L14 12.5M11 19h2",
    "skull": (
        "M12 1.5c-9 0-11 11-5 14.5v5h10v-5c6-3.5 4-14.5-5-14.5zM10.3 18v3m3.4-3v3"
        "M8.5 9a1.8 1.8 0 100 3.6 1.8 1.8 0 000-3.6zm7 0a1.8 1.8 0 100 3.6 1.8 1.8 0 000-3.6z"
    ),
    "crown": "M3 17L2 6l6 5 4-8 4 8 6-5-1 11zM4 21h16",
    "wave": "M1 8c4-6 7 4 11 0s7-4 11-1M2 14c4-6 6 4 10 0s6-4 10-1M4 20c3-5 5 3 8 0s5-3 8-1",
}
COLOURS = ("ember", "gold", "moss", "sea", "sky", "violet", "rose", "steel")
_SHIELD = "M3 2h42v25c0 13-10 21-21 26C13 48 3 40 3 27z"


def colour_of(who: Character) -> str:
    return who.colour if who.colour in COLOURS else COLOURS[0]


def charge_of(who: Character) -> str:
    return who.emblem if who.emblem in CHARGES else sheet_views(who.game).emblem(who)


def drawn(charge: str) -> Html:
    inside = el("path", d=CHARGES[charge], transform="translate(10.2 9.5) scale(1.15)")
    return el("svg.emblem", el("path", d=_SHIELD), inside, viewBox="0 0 48 55", aria_hidden="true")


@character_dialog("emblem", Character)
def picker(scene: Scene, me: Character) -> Dialog:
    charges = (
        toggle(
            drawn(name),
            characters.edit.does(me.id, "emblem", "Emblem", name),
            name == charge_of(me),
            aria_label=name.capitalize(),
        )
        for name in CHARGES
    )
    colours = (
        toggle(
            el("span"),
            characters.edit.does(me.id, "colour", "Colour", name),
            name == colour_of(me),
            f"tinted.{name}",
            aria_label=name.capitalize(),
        )
        for name in COLOURS
    )
    body = join(
        el(f"div.grid.of-4.swatches.tinted.{colour_of(me)}", charges),
        el("div.grid.of-4.swatches", colours),
    )
    return Dialog("Your emblem", body, button("Done", handlers.close.does(), "main"))
