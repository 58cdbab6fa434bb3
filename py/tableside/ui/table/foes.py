"""Dialogs for foes: adding them, one foe, a whole group, and picking one from Play."""

from functools import partial
from itertools import islice

from tableside.play.exploring import writing
from tableside.play.fighting import attacking, fights, mustering, sides
from tableside.play.library import names_of
from tableside.play.party import table as seating
from tableside.play.rolling import pad, rolls
from tableside.play.state import State
from tableside.rules.character import Character
from tableside.rules.timed import ASLEEP, FLED, SURPRISED
from tableside.ui import dialogs, handlers
from tableside.ui.games import table_views
from tableside.ui.html import Child, Html, el, join
from tableside.ui.names import character_dialog, dialog
from tableside.ui.play.pools import taking
from tableside.ui.scene import Dialog, Scene
from tableside.ui.shell.numbers import number_grid
from tableside.ui.widgets import (
    button,
    buttons,
    choice_row,
    closing,
    link_row,
    note,
    rows,
    then_go,
    toggle,
)

_MOST_LISTED = 100


@dialog("add-foe")
def add_foe(scene: Scene) -> Dialog:
    game = scene.state.table_game
    own = names_of(scene.state).entries if scene.state.prep.adventures else []
    listed = (
        link_row(
            each.name,
            table_views(game).line(each.value),
            dialogs.page.opens(each.id),
            button("Add", mustering.add_entry.does(each.id), aria_label=f"Add {each.name}"),
        )
        for each in own
        if isinstance(each.value, Character)
    )
    saved = list(islice(listed, _MOST_LISTED))
    kept = (el("h3", "Your own"), rows(saved)) if saved else None
    return Dialog("Add foes", join(table_views(game).new_foe(scene), kept))


def state_toggle(who: Character, name: str, ids: tuple[str, ...]) -> Html:
    on = name in who.conditions
    return toggle(name, fights.set_state.does(name, not on, *ids), on, data_key=name)


def _orders(state: State, group: list[Character]) -> Child:
    """Whom some foes attack, and what state they are in. The first speaks for them all."""
    ids = tuple(foe.id for foe in group)
    first = next((foe for foe in group if foe.life), group[0])
    aims = {at for foe, at in sides.targets(state).items() if foe in ids}
    party = [
        toggle(who.title, fights.set_target.does(who.id, *ids), aims == {who.id})
        for who in sides.victims(state)
    ]
    if len(ids) > 1:
        party.append(toggle("Spread out", fights.set_target.does("", *ids), len(aims) > 1))
    states = [state_toggle(first, name, ids) for name in (ASLEEP, FLED, SURPRISED)]
    return (
        (el("h3", "Target"), el("div.cloud", party)) if len(party) > 1 and aims else None,
        el("h3", "State"),
        el("div.cloud", states, table_views(first.game).condition_toggles(first, ids)),
    )


def _strike(state: State, group: list[Character]) -> Html | None:
    able = [foe.id for foe in group if not foe.idle]
    does = then_go(attacking.strike_out_of_turn.does(*able), "table")
    return button("Attack now", does) if able and state.table_game.id in sides.TACTICS else None


@dialog("foe")
def foe(scene: Scene, id: str) -> Dialog | None:
    state, who = scene.state, scene.state.find(id)
    if who is None or not sides.group_of(state, id):
        return None
    leads = sides.leader(state) is who
    body = join(
        el("h3", "Damage"),
        number_grid(range(1, 13), partial(taking, who)),
        buttons(
            button("More, or heal", handlers.instead.does(dialogs.life.opens(id)), "outline"),
            toggle("Leader", fights.set_leader.does(id, not leads), leads, "outline"),
        ),
        _orders(state, [who]),
    )
    foot = join(button("Rolls and stats", dialogs.foe_stats.opens(id)), _strike(state, [who]))
    return Dialog(f"{who.title}: {who.life} of {who.max_life.value} {who.game.life}", body, foot)


@dialog("foe-group")
def foe_group(scene: Scene, id: str) -> Dialog | None:
    group = sides.group_of(scene.state, id)
    if not group:
        return None
    manage = buttons(
        button("Add another", seating.copy_foe.does(id), "outline"),
        button("Save for reuse", writing.keep_foe.does(id), "outline"),
        table_views(group[0].game).group_tools(scene, group),
        button("Remove", closing(fights.dismiss.does(*(each.id for each in group))), "harm"),
    )
    able = next((foe for foe in group if not foe.idle), group[0])
    foot = join(
        button("Rolls and stats", dialogs.foe_stats.opens(able.id)), _strike(scene.state, group)
    )
    return Dialog(sides.group_name(group), join(_orders(scene.state, group), manage), foot)


@dialog("foe-stats")
def foe_stats(scene: Scene, id: str) -> Dialog | None:
    who = scene.state.find(id)
    if who is None:
        return None
    views = table_views(who.game)
    foot = join(
        button("Remove", then_go(seating.unseat.does(id), "table"), "harm"),
        button("Done", handlers.go.does("table"), "main"),
    )
    return Dialog(
        who.title, join(views.foe(scene, who), el("h3", "Stats"), views.editor(scene, who)), foot
    )


def _about(foe: Character) -> str:
    life = f"{foe.life} of {foe.max_life.value} {foe.game.life}"
    return " · ".join((life, foe.summary, *(each.name for each in foe.ongoing)))


@character_dialog("aim", Character)
def aim(scene: Scene, me: Character) -> Dialog:
    picked = sides.aimed_at(scene.state, me)
    listed = (
        choice_row(foe.title, _about(foe), closing(pad.aim.does(foe.id)), foe is picked)
        for foe in filter(sides.present, sides.foes_of(scene.state))
    )
    none = button("Nobody at this table", closing(pad.aim.does("")))
    return Dialog("Attack whom?", rows(listed, empty="No foe is standing."), none)


@dialog("land")
def land(scene: Scene, spot: str) -> Dialog | None:
    card = scene.state.card(spot)
    if card is None or card.roll is None:
        return None
    reached = {each.id for each in card.landed}
    listed = (
        link_row(foe.title, _about(foe), rolls.land_damage.does(spot, foe.id))
        for foe in sides.foes_of(scene.state)
        if sides.present(foe) and foe.id not in reached
    )
    body = join(
        note(card.lines[0]) if reached else None, rows(listed, empty="No other foe stands.")
    )
    return Dialog(
        f"{card.roll.total} damage to", body, button("Done", handlers.close.does(), "main")
    )
