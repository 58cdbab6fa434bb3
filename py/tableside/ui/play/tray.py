"""The dice tray: tap dice or type them, and see how they were read before they roll."""

from tableside.play.calls import ENTERED, Call, call
from tableside.play.rolling import pad, rolls
from tableside.play.rolling.rolls import tray_roll
from tableside.rules import odds, resolver
from tableside.rules.character import Character
from tableside.rules.notation import parse
from tableside.rules.record import Refused
from tableside.rules.roll import Meet
from tableside.rules.terms import plain, written
from tableside.ui import dialogs
from tableside.ui.controls import armed_chips
from tableside.ui.forms import text_field
from tableside.ui.html import Html, el, join, wired
from tableside.ui.scene import Scene
from tableside.ui.widgets import button, icon_button, then_go

_DICE = ("d4", "d6", "d8", "d10", "d12", "d20")


def _reading(scene: Scene, me: Character | None, spot: str) -> tuple[Html, bool]:
    """How the typed text was read, or why it cannot be rolled, and whether it can."""
    typed = scene.state.play.pad.typed
    if not typed.strip():
        return el("p.reading", "Tap dice, or type a roll."), False
    try:
        planned = tray_roll(scene.state, spot, typed)
    except Refused as refusal:
        return el("p.reading.wrong", str(refusal), data_testid="error"), False
    if me and (why := resolver.obstacle(me, planned, scene.state.house_of(me))):
        return el("p.reading.wrong", why), False
    dice = written(planned.terms, labelled=True)
    label = parse(typed, pad.names_of(me)).label
    about = [label] if any(words not in dice for words in label.split(", ")) else []
    if isinstance(planned.rule, Meet) and planned.target is not None:
        about.append(f"{planned.rule.name} {plain(planned.target)}")
        chance = odds.chance(planned)
        about.append("too many dice for odds" if chance is None else f"{odds.percent(chance)}%")
    return el("p.reading", "Reads as ", el("b", dice), (f" · {each}" for each in about)), True


def tray(scene: Scene, me: Character | None, spot: str) -> Html:
    def rolling(text: str, title: str = "") -> Call:
        does = call(rolls.roll_typed.does(spot, text, title), by=me.id if me else "")
        return does if spot == "play" else then_go(does, "table")

    typed = scene.state.play.pad.typed
    read, good = _reading(scene, me, spot)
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
    chart = button("Odds", dialogs.odds_typed.opens(spot), "more", disabled=not good)
    keep = button("Keep", dialogs.favourites.opens(), "more", aria_label="Keep as a favourite")
    return join(
        el("div.chips", el("div.strip", armed, favourites, extras), chart, keep if me else None),
        el("div.keys", (button(text, pad.add_to_tray.does(text)) for text in _DICE)),
        read,
        el(
            "form.tray",
            field,
            icon_button("close", "Clear the dice", pad.set_tray_text.does(""), disabled=not typed),
            el("button.main", "Roll", disabled=not good),
            data_key="armed" if armed else None,
            **wired(rolling(typed)),
        ),
    )
