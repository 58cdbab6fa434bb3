"""Dialogs for a Flex character in play: pools, rests, levels, odds, and trading damage away."""

from typing import cast

from tableside.games.flex.actions import building, fighting, resting
from tableside.games.flex.actions.resting import MOST_TREATED
from tableside.games.flex.rules.character import MOST_LEVELS, FlexCharacter
from tableside.games.flex.views.editors import HINDERED, add_deficiency
from tableside.play.fields import as_whole
from tableside.play.sheets import characters, durations
from tableside.rules.harm import Harm
from tableside.rules.record import Count, Refused
from tableside.rules.suffering import suffered
from tableside.ui import dialogs, handlers
from tableside.ui.forms import fields, form, form_field, form_select
from tableside.ui.html import Html, el, join
from tableside.ui.names import character_dialog, dialog
from tableside.ui.play.odds import roll_odds
from tableside.ui.play.pools import chosen_guards
from tableside.ui.scene import Dialog, Scene, ScreenName
from tableside.ui.sheet.features import usable_rows
from tableside.ui.widgets import (
    bullets,
    button,
    buttons,
    choice_row,
    closing,
    link_row,
    note,
    row,
    rows,
    stepper,
    then_go,
)


def shortcuts(scene: Scene, me: FlexCharacter) -> Html:
    return buttons(
        button("Rest", dialogs.flex_rest.opens(), "outline"), add_deficiency(me, "Add a deficiency")
    )


def about_boosts(scene: Scene, me: FlexCharacter) -> Html:
    about = f"A rest tops your pool up to {me.base_pool.value}, and any more than that stay."
    return rows(row("Rest", about, button("Rest", dialogs.flex_rest.opens())))


@character_dialog("flex-pools", FlexCharacter)
def pools(scene: Scene, me: FlexCharacter) -> Dialog:

    def pool(name: str, id: str, field: str, left: int, most: int) -> Html:
        less = characters.spend.does(me.id, id, f"{name}: {left} → {left - 1}") if left else None
        more = (
            characters.edit.does(me.id, field, f"{name} spent", most - left - 1)
            if left < most
            else None
        )
        working = dialogs.derived.opens(field.removesuffix("_spent"))
        return link_row(name, None, working, stepper(name, f"{left}/{most}", less, more))

    used = ", ".join(dict.fromkeys(me.repeats))
    body = join(
        rows(
            pool("Power", "power", "power_spent", me.power, me.max_power.value),
            pool("Action points", "action", "actions_spent", me.actions, me.max_actions.value),
        ),
        note(
            "In a round, each repeat of a skill, ability or power has one more disadvantage. ",
            "You have defended actively, so doing it again has one too. " if me.defended else None,
            f"Used so far: {used}." if used else None,
        ),
        (el("h3", "Use"), usable) if (usable := usable_rows(me)) else None,
    )
    foot = join(
        button("End the fight", closing(durations.leave_fight.does(me))) if me.round else None,
        button("New round", closing(fighting.new_round.does(me)), "main"),
    )
    return Dialog(f"Round {me.round}" if me.round else "Power and actions", body, foot)


@character_dialog("flex-rest", FlexCharacter)
def rest(scene: Scene, me: FlexCharacter) -> Dialog:
    places = [str(place) for place in range(len(me.deficiencies))]
    treated = [
        each
        for each in scene.form("treated", " ".join(places[:MOST_TREATED])).split()
        if each in places
    ]
    listed = []
    for place, each in zip(places, me.deficiencies, strict=True):
        after = (
            [other for other in treated if other != place]
            if place in treated
            else [*treated, place]
        )
        does = handlers.form.does("treated", " ".join(after[-MOST_TREATED:]))
        about = f"Points left: {each.points}"
        listed.append(choice_row(each.title, about, does, place in treated))
    body = join(
        note(
            f"Regain 5 + d{me.stats['PS']} life, refill power and ability uses, and top boost "
            f"dice up to {me.base_pool.value}."
        ),
        (el("h3", f"Roll d{me.stats['MS']} against up to three"), rows(listed)) if listed else None,
    )
    return Dialog(
        "Rest", body, button("Rest", closing(resting.rest.does(me, *map(int, treated))), "main")
    )


def instead_of_harm(scene: Scene, who: FlexCharacter) -> Html:
    typed, chosen = as_whole(scene.form("amount")) or 0, chosen_guards(scene, who)
    try:
        blow = suffered(who, [Harm(typed)], (), chosen).amount
    except Refused:
        blow = 0
    return button(
        "Take a deficiency for some of it",
        dialogs.flex_trade.opens(who.id, blow, *chosen),
        "outline",
        disabled=not (who.life and 0 < blow <= 9_999),
    )


@dialog("flex-trade")
def trade(scene: Scene, id: str, blow: Count, *chosen: str) -> Dialog | None:
    who = scene.state.find(id)
    if who is None:
        return None
    avoided, points = scene.form("avoided", str(blow)), scene.form("points")
    terms = (
        avoided,
        scene.form("name"),
        points,
        scene.form("stat"),
        scene.form("penalty"),
        scene.form("rounds"),
    )
    # Turning to the screen that is showing closes the life dialog as well.
    does = then_go(
        fighting.trade_damage.does(id, blow, *terms, *chosen), cast(ScreenName, scene.view.screen)
    )
    less, outcome = as_whole(avoided), None
    if less is not None and 0 < less <= blow:
        left = blow - less
        outcome = f"That leaves {left} damage: life {who.life} → {who.hurt(left).life}. "
    body = form(
        does,
        "Take the deficiency",
        form_field(scene, "name", "Deficiency", autofocus=True, maxlength=200),
        fields(
            form_field(scene, "avoided", "Damage avoided", "count", str(blow)),
            form_field(scene, "points", "Points", "count"),
            form_select(scene, "stat", "Hinders", HINDERED, ""),
            form_field(scene, "penalty", "Penalty", "count", placeholder="Its points"),
            form_field(scene, "rounds", "Rounds it lasts", "count", placeholder="No end"),
        ),
        note(outcome, "Agree the terms with your GM."),
        kind="stack",
    )
    return Dialog(f"In place of {blow} damage", body, sticky=True)


@character_dialog("flex-level", FlexCharacter)
def level(scene: Scene, me: FlexCharacter) -> Dialog:
    rule = note(f"Each level adds {me.life_a_level} life: 5 + half your PS die.")
    if me.level == MOST_LEVELS:
        return Dialog(f"Level {me.level}", join(rule, note("A sheet goes no higher.")))
    body = join(
        rule,
        bullets(building.level_gains(me, me.levelled())),
        note("Add any new skills, powers or power points that you agree with your GM."),
    )
    gain = button(f"Go up to level {me.level + 1}", closing(building.gain_level.does(me)), "main")
    return Dialog(f"Level {me.level}", body, gain)


@character_dialog("flex-odds", FlexCharacter)
def attack_odds(scene: Scene, me: FlexCharacter, place: Count) -> Dialog | None:
    if place not in me.arsenal:
        return None
    return roll_odds(me, fighting.attack_plan(scene.state, me, place, scene.state.play.pad.setup))
