"""Adding what was forgotten to a roll that has been made."""

from collections.abc import Callable, Sequence

from tableside.play.calls import ENTERED, Call
from tableside.play.rolling import rolls
from tableside.play.rolling.cards import Card
from tableside.play.rolling.rolls import MINE, THEIRS, began_it, can_retarget, side_of
from tableside.rules import resolver, verdict
from tableside.rules.character import Character
from tableside.rules.features import Chip
from tableside.rules.roll import Meet, Oppose, Roll
from tableside.rules.terms import plain
from tableside.ui import dialogs, handlers
from tableside.ui.controls import chip_label
from tableside.ui.html import Child, Html, el, join
from tableside.ui.names import dialog
from tableside.ui.play.rolling import about_chip, modifier_row
from tableside.ui.scene import Dialog, Scene
from tableside.ui.widgets import (
    button,
    closing,
    link_row,
    note,
    rows,
    toggle,
)


def amendment_rows(who: Character, chips: Sequence[Chip], does: Callable[[str], Call]) -> Child:
    return [
        link_row(chip_label(who, chip), about_chip(who, chip), does(chip.key))
        for chip in chips
        if not resolver.unpayable(who, [chip.key])
    ]


def removal_rows(who: Character, roll: Roll, does: Callable[[str], Call]) -> Child:
    return [
        link_row(f"Take off {chip_label(who, chip)}", None, does(chip.key))
        for chip in resolver.removals(who, roll)
    ]


def _starter(scene: Scene, card: Card, roll: Roll, spot: str) -> Html | None:
    owner = scene.state.who(card.owner)
    mine = began_it(owner.game, roll)
    if mine is None:
        return None
    names = {MINE: owner.title, THEIRS: getattr(roll.rule, "name", "") or "They"}
    sides = (
        toggle(f"{name} began it", rolls.amend_starter.does(spot, side), mine == (side == MINE))
        for side, name in names.items()
    )
    return el("div.segments", sides, role="group", aria_label="Who began it")


@dialog("amend")
def amend(scene: Scene, spot: str) -> Dialog | None:
    card = scene.state.card(spot)
    if card is None or card.roll is None:
        return None
    rule = card.roll.rule
    two_sides = isinstance(rule, Oppose) and bool(rule.name)
    side = scene.form("side", MINE) if two_sides else MINE
    who, roll = side_of(scene.state, card, side)
    names = {MINE: scene.state.who(card.owner).title, THEIRS: getattr(rule, "name", "")}
    sides = (toggle(names[each], handlers.form.does("side", each), each == side) for each in names)
    name = rule.name if isinstance(rule, Meet) else "Their total" if rule else "Target"
    now = "None yet" if card.roll.target is None else f"Now {plain(card.roll.target)}"
    picker = dialogs.number.opens(name, "None", rolls.retarget.does(spot, ENTERED))
    body = join(
        note("The dice already rolled stay as they fell."),
        _starter(scene, card, card.roll, spot),
        el("div.segments", sides, role="group", aria_label="Whose roll") if two_sides else None,
        rows(
            link_row(name, now, picker) if can_retarget(card) else None,
            modifier_row(
                resolver.modifier_of(roll), lambda step: rolls.amend_modifier.does(spot, step, side)
            ),
            removal_rows(who, roll, lambda key: closing(rolls.take_off.does(spot, key, side))),
            amendment_rows(
                who,
                resolver.amendments(who, roll),
                lambda key: closing(rolls.amend.does(spot, key, side)),
            ),
        ),
    )
    return Dialog(
        f"Amend: {verdict.result(card.roll)}", body, button("Done", handlers.close.does(), "main")
    )
