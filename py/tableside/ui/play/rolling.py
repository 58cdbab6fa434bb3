"""Dialogs that set up the next roll: its other side, its chips, and favourite dice."""

from collections.abc import Callable, Sequence
from functools import partial

from tableside.play.calls import Call
from tableside.play.rolling import pad
from tableside.play.sheets import characters
from tableside.rules.character import Character
from tableside.rules.features import Chip
from tableside.rules.resolver import Setup
from tableside.rules.terms import signed
from tableside.ui import dialogs, handlers
from tableside.ui.controls import chip_label, chips_for
from tableside.ui.forms import form, form_field
from tableside.ui.games import play_views
from tableside.ui.html import Html, el, join
from tableside.ui.names import character_dialog, dialog, handler
from tableside.ui.scene import Dialog, Scene
from tableside.ui.sheet.features import cost_text, effects_text, usable_rows
from tableside.ui.shell.app import App
from tableside.ui.shell.own_dice import own_dice_switch
from tableside.ui.widgets import (
    button,
    buttons,
    choice_row,
    closing,
    icon_button,
    note,
    row,
    rows,
    stepper,
    toggle,
)


@handler("pick-npc")
def pick_npc(app: App) -> None:
    app.run(pad.set_rival.does("kind", "npc"))
    app.open(dialogs.npc.opens())


@character_dialog("npc", Character)
def npc(scene: Scene, me: Character) -> Dialog:
    rival = scene.state.play.pad.rival
    dice = [
        toggle(f"d{n}", pad.set_rival.does("sides", n), n == rival.sides) for n in me.game.npc_dice
    ]
    bonuses = (
        toggle(signed(n), closing(pad.set_rival.does("bonus", n)), n == rival.bonus)
        for n in range(-3, 15)
    )
    body = join(
        (el("h3", "Their stat die"), el("div.grid.of-6", dice)) if dice else None,
        el("h3", "Their bonus"),
        el("div.grid.of-6", bonuses),
    )
    return Dialog("A quick NPC", body, button("Done", handlers.close.does(), "main"))


@dialog("rival")
def rival(scene: Scene) -> Dialog | None:
    state = scene.state
    me, chosen = state.me, state.play.pad.rival
    if me is None:
        return None
    guests = (seat.guest for seat in state.table.seats if seat.guest)
    others = [
        who for who in (*state.characters, *guests) if who.game is me.game and who.id != me.id
    ]
    current = pad.rival_character(state, me)
    listed = (
        choice_row(
            who.title, who.summary, closing(pad.set_rival.does("id", who.id)), who is current
        )
        for who in others
    )
    ability = chosen.ability if chosen.ability in me.game.abilities else ""
    abilities = (
        toggle(name or "Same", pad.set_rival.does("ability", name), name == ability)
        for name in ("", *me.game.abilities)
    )
    empty = f"No other {me.game.name} character is on this phone."
    using = (el("h3", "They roll"), el("div.segments.usual-first", abilities)) if others else None
    return Dialog("The other side", join(using, rows(listed, empty=empty)))


def about_chip(who: Character, chip: Chip) -> str:
    if chip.general:
        return chip.feature.text
    return " ".join(filter(None, (effects_text(who, chip.effects), cost_text(who, chip.feature))))


def setup_rows(
    who: Character,
    chips: Sequence[Chip],
    setup: Setup,
    chip_does: Callable[[str, int | None], Call],
    modifier_does: Callable[[int], Call],
) -> Html:
    listed = []
    for chip in chips:
        count, name = setup.chips.count(chip.key), chip_label(who, chip)
        if chip.stacks:
            less = chip_does(chip.key, -1) if count else None
            listed.append(
                row(
                    name,
                    about_chip(who, chip),
                    stepper(name, count, less, chip_does(chip.key, 1)),
                )
            )
        else:
            listed.append(
                choice_row(name, about_chip(who, chip), chip_does(chip.key, None), bool(count))
            )
    return rows(listed, modifier_row(setup.modifier, modifier_does))


def modifier_row(amount: int, does: Callable[[int], Call]) -> Html:
    control = stepper("Modifier", signed(amount), does(-1), does(1))
    return row("Modifier", "Anything else that applies.", control)


@character_dialog("more", Character)
def more(scene: Scene, me: Character, rolls: tuple[str, ...]) -> Dialog:
    setup = scene.state.play.pad.setup
    pairs = zip(rolls[::2], rolls[1::2], strict=False)
    chips = sorted(chips_for(me, pairs), key=lambda chip: chip.general)
    usable = usable_rows(me)
    apart = note("These take nothing that is armed above. Amend the result instead.")
    shortcuts = play_views(me.game).shortcuts(me)
    body = join(
        own_dice_switch(scene),
        buttons(shortcuts) if shortcuts else None,
        setup_rows(me, chips, setup, partial(pad.set_chip.does, me), pad.step_modifier.does),
        (el("h3", "Use"), apart if setup != Setup() else None, usable) if usable else None,
    )
    foot = join(
        button("Rules", dialogs.rules.opens()),
        button("Clear", pad.clear_setup.does(), disabled=setup == Setup()),
        button("Done", handlers.close.does(), "main"),
    )
    return Dialog("For the next roll", body, foot)


@character_dialog("favourites", Character)
def favourites(scene: Scene, me: Character) -> Dialog:
    typed = scene.state.play.pad.typed.strip()
    field = form_field(scene, "name", f"A name for {typed}")
    keep = form(closing(characters.add_favourite.does(me, scene.form("name"))), "Keep", field)
    listed = (
        row(
            each.name,
            each.dice,
            icon_button(
                "close",
                f"Remove {each.name}",
                characters.remove.does(me.id, f"favourites.{n}", each.name),
            ),
        )
        for n, each in enumerate(me.favourites)
    )
    hint = note("Put some dice in the tray, and keep them here to roll with one tap.")
    return Dialog("Favourite rolls", join(keep if typed else hint, rows(listed)))
