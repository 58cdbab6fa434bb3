"""The dice tray: tap dice or type them, and see how they were read before they roll."""

from tableside.play import pad, rolls
from tableside.play.calls import ENTERED, call
from tableside.play.rolls import tray_roll
from tableside.rules import resolver
from tableside.rules.character import Character
from tableside.rules.notation import NotationError, parse
from tableside.rules.terms import written
from tableside.ui import dialogs
from tableside.ui.controls import armed_chips
from tableside.ui.forms import text_field
from tableside.ui.html import Does, Html, el, join, wired
from tableside.ui.scene import Scene
from tableside.ui.widgets import button, icon_button

_DICE = ("d4", "d6", "d8", "d10", "d12", "d20")


def tray(scene: Scene, me: Character | None, spot: str) -> Html:
    def rolling(text: str, title: str = "") -> Does:
        return call(rolls.roll_typed.does(spot, text, title), by=me.id if me else "")

    typed = scene.state.play.pad.typed
    try:
        label = f" · {words}" if (words := parse(typed).label) else ""
        planned = tray_roll(scene.state, spot, typed)
        added = [term.label for term in planned.terms if term.label]
        label += f" · with {', '.join(dict.fromkeys(added))}" if added else ""
        read, good = el("p.reading", "Reads as ", el("b", written(planned.terms)), label), True
        if me and (reason := resolver.obstacle(me, planned, scene.state.settings.house)):
            read, good = el("p.reading.wrong", reason), False
    except NotationError as error:
        why = el("p.reading.wrong", str(error), data_testid="error")
        read, good = why if typed.strip() else el("p.reading", "Tap dice, or type a roll."), False
    field = text_field(
        scene,
        "Dice",
        typed,
        pad.set_tray_text.does(ENTERED),
        "code",
        "bare",
        placeholder="2d6+1",
        data_reset=True,
    )
    favourites = [
        button(each.name, rolling(each.dice, each.name), "favourite")
        for each in (me.favourites if me else ())
    ]
    armed = armed_chips(scene, me, tray_roll(scene.state, spot, "d20")) if me else None
    extras = (
        button(text.replace("-", "−"), pad.add_to_tray.does(text)) for text in ("+1", "-1", "d100")
    )
    odds = button("Odds", dialogs.odds_typed.opens(spot), "more", disabled=not good)
    keep = button("Keep", dialogs.favourites.opens(), "more", aria_label="Keep as a favourite")
    return join(
        el("div.chips", el("div.strip", armed, favourites, extras), odds, keep if me else None),
        el("div.keys", (button(text, pad.add_to_tray.does(text)) for text in _DICE)),
        read,
        el(
            "form.tray",
            field,
            icon_button("close", "Clear the dice", pad.set_tray_text.does(""), disabled=not typed),
            el("button.main", "Roll", disabled=not good),
            **wired(rolling(typed)),
        ),
    )
