"""The Referee's rolls, behind one button on every tab: the party's, a contest and the tray."""

from tableside.play.calls import ENTERED
from tableside.play.fighting.sides import foes_of, party_of
from tableside.play.party import table as seating
from tableside.play.party.table import contest_between
from tableside.play.rolling import groups
from tableside.rules import odds
from tableside.rules.character import Character
from tableside.ui import dialogs, handlers
from tableside.ui.controls import target_row, tile
from tableside.ui.forms import checkbox, fields, select
from tableside.ui.games import play_views, table_views
from tableside.ui.html import Child, Html, el, join
from tableside.ui.names import dialog
from tableside.ui.play.card import chance_text
from tableside.ui.play.tray import tray
from tableside.ui.scene import Dialog, Scene
from tableside.ui.widgets import button, buttons, note, then_go

_GROUP = "Group check"


def hide_switch(scene: Scene) -> Html:
    on, does = scene.state.table.hide, seating.edit_table.does("hide", "Hidden rolls", ENTERED)
    return checkbox(scene, "Hide my rolls until tapped", on, does)


@dialog("table-rolls")
def table_rolls(scene: Scene) -> Dialog:
    state = scene.state
    game, party = state.table_game, party_of(state)
    views = table_views(game)
    kinds = [(_GROUP, game.check, False)] if game.needed(1, ()) else []
    kinds += [(label, kind, True) for kind, label in views.modes or [(game.check, "Each")]]
    target = seating.set_table_target.does(ENTERED)
    for_the_party = (
        target_row(game.target_name, state.table.target, play_views(game).named_targets, target),
        [_starters(scene, party, *each) for each in kinds],
        views.party_rolls(scene),
    )
    body = join(for_the_party if party else note("Seat a party to roll for them all."))
    foot = join(
        button("Contest", dialogs.table_contest.opens(), disabled=len(party + foes_of(state)) < 2),
        button("Dice", dialogs.table_dice.opens()),
    )
    return Dialog("Roll", join(body, hide_switch(scene)), foot)


def quick_row(scene: Scene) -> Child:
    """The party's commonest roll, in one tap."""
    state = scene.state
    game, party, target = state.table_game, party_of(state), state.table.target
    each = not game.needed(1, ())
    against = f"{game.target_name} {'secret' if target is None else target}"
    label = f"{'Everyone rolls' if each else _GROUP}, {against}"
    return el("div.quick", _starters(scene, party, label, game.check, each)) if party else None


def _starters(scene: Scene, party: list[Character], label: str, kind: str, each: bool) -> Child:
    state, listed = scene.state, []
    for ability in state.table_game.abilities:
        chance = None if each else groups.opening_chance(state, party, kind, ability)
        does = then_go(groups.start.does(kind, ability, each, state.table.target), "table")
        shown = None if chance is None else chance_text(chance)
        name = f"{ability}: {label}" if each else None
        listed.append(tile(ability, None, does, shown, aria_label=name))
    return el("h3", label), el("div.keys.starts", listed, role="group", aria_label=label)


@dialog("table-dice")
def table_dice(scene: Scene) -> Dialog:
    return Dialog("Dice", tray(scene, None, "table"))


@dialog("table-contest")
def table_contest(scene: Scene) -> Dialog | None:
    party, foes = party_of(scene.state), foes_of(scene.state)
    return Dialog("Contest", join(_contest(scene, party, foes))) if len(party + foes) > 1 else None


def _contest(scene: Scene, party: list[Character], foes: list[Character]) -> Child:
    game = scene.state.table_game
    everyone = {who.id: who for who in party + foes}
    names = {id: who.title for id, who in everyone.items()}

    def picked(name: str, among: list[str], usual: str) -> str:
        return scene.form(name) if scene.form(name) in among else usual

    first = picked("screen first", list(everyone), next(iter(everyone)))
    others = [id for id in everyone if id != first]
    second = picked("screen second", others, others[-1])
    mine = picked("screen mine", list(game.abilities), game.abilities[0])
    theirs = picked("screen theirs", list(game.abilities), mine)
    args = (first, mine, second, theirs)
    planned = contest_between(everyone[first], mine, everyone[second], theirs, scene.state)
    three = odds.chances(planned) or ()
    words = " · ".join(
        f"{name} {chance_text(chance)}"
        for name, chance in zip(("Win", "Tie", "Lose"), three, strict=False)
    )

    def choose(
        name: str, label: str, options: dict[str, str] | tuple[str, ...], value: str
    ) -> Html:
        return select(scene, label, value, handlers.form.does(name, ENTERED), options)

    return (
        fields(
            choose("screen first", "Who starts it", names, first),
            choose("screen mine", "Ability", game.abilities, mine),
            choose("screen second", "Against", {id: names[id] for id in others}, second),
            choose("screen theirs", "Their ability", game.abilities, theirs),
        ),
        buttons(
            button(words, dialogs.odds_contest.opens(*args), "text.wide"),
            button("Roll", then_go(seating.table_contest.does(*args), "table"), "main"),
        ),
    )
