"""Dialogs for a Flex character's power, rounds, rests and deficiencies."""

from tableside.play import characters
from tableside.play import flex as actions
from tableside.play.flex import MOST_TREATED
from tableside.rules.flex.character import FlexCharacter
from tableside.rules.flex.game import STATS
from tableside.rules.record import Count
from tableside.ui import handlers
from tableside.ui.flex import dialogs as own
from tableside.ui.forms import bound, fields
from tableside.ui.html import Html, el, join
from tableside.ui.scene import Dialog, Scene
from tableside.ui.sheet.editors import editor
from tableside.ui.sheet.features import usable_rows
from tableside.ui.widgets import (
    button,
    buttons,
    choice_row,
    closing,
    note,
    row,
    rows,
    stepper,
    then_open,
)


def shortcuts(scene: Scene, me: FlexCharacter) -> Html:
    harm = then_open(actions.add_deficiency.does(me), own.deficiency, len(me.deficiencies))
    return buttons(
        button("Rest", own.rest.opens(), "outline"), button("Add a deficiency", harm, "outline")
    )


def about_boosts(scene: Scene, me: FlexCharacter) -> Html:
    about = f"A rest tops your pool up to {me.base_pool.value}, and any more than that stay."
    return rows(row("Rest", about, button("Rest", own.rest.opens())))


@own.pools.draws_for(FlexCharacter)
def pools(scene: Scene, me: FlexCharacter) -> Dialog:

    def pool(name: str, id: str, field: str, left: int, most: int) -> Html:
        less = characters.spend.does(me.id, id, f"{name}: {left} → {left - 1}") if left else None
        more = (
            characters.edit.does(me.id, field, f"{name} spent", most - left - 1)
            if left < most
            else None
        )
        return row(name, None, stepper(name, f"{left}/{most}", less, more))

    used = ", ".join(dict.fromkeys(me.repeats))
    body = join(
        rows(
            pool("Power", "power", "power_spent", me.power, me.max_power.value),
            pool("Action points", "action", "actions_spent", me.actions, me.max_actions.value),
        ),
        note(
            "In a round, each repeat of a skill, ability or power has one more disadvantage. ",
            f"Used so far: {used}." if used else None,
        ),
        (el("h3", "Use"), usable) if (usable := usable_rows(me)) else None,
    )
    foot = join(
        button("End the fight", closing(actions.end_fight.does(me))) if me.round else None,
        button("New round", closing(actions.new_round.does(me)), "main"),
    )
    return Dialog(f"Round {me.round}" if me.round else "Power and actions", body, foot)


@own.rest.draws_for(FlexCharacter)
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
        "Rest", body, button("Rest", closing(actions.rest.does(me, *map(int, treated))), "main")
    )


@own.deficiency.draws_for(FlexCharacter)
def deficiency(scene: Scene, me: FlexCharacter, index: Count) -> Dialog | None:
    if index >= len(me.deficiencies):
        return None
    path, harm = f"deficiencies.{index}", me.deficiencies[index]
    body = join(
        fields(
            bound(scene, me, f"{path}.name", "Deficiency", autofocus=not harm.name),
            bound(scene, me, f"{path}.points", "Points"),
            bound(scene, me, f"{path}.stat", "Hinders", {"": "Every stat"} | {s: s for s in STATS}),
            bound(scene, me, f"{path}.penalty", "Penalty", placeholder=harm.points),
        ),
        note("Left blank, the penalty is the points that remain. It is gone at 0 points."),
    )
    return editor(scene, me, path, "deficiency", body)
