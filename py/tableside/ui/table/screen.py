"""The Table screen: the party and its foes at a glance, and the Referee's rolls."""

from tableside.play import groups
from tableside.play import table as seating
from tableside.play.calls import ENTERED
from tableside.play.state import Seat
from tableside.play.table import contest_between, seated
from tableside.rules import odds
from tableside.rules.character import Character
from tableside.ui import dialogs, handlers
from tableside.ui.controls import tabs, target_row, tile
from tableside.ui.forms import fields, select
from tableside.ui.games import GAMES, views_of
from tableside.ui.html import Child, Html, el, join
from tableside.ui.names import screen
from tableside.ui.play.card import card_view, chance_text
from tableside.ui.play.tray import tray
from tableside.ui.scene import Scene, Screen
from tableside.ui.table.group import group_controls, group_view
from tableside.ui.widgets import (
    button,
    buttons,
    link_row,
    out_of,
    rows,
    section,
    stat,
    title_button,
    undo_button,
)

_ROLES = {"here": "This phone", "copy": "Copy from link", "name": "Name only"}


@screen("table")
def table(scene: Scene) -> Screen:
    state = scene.state
    party, foes = seated(state, foes=False), seated(state, foes=True)
    about = f"{state.table_game.name} · session {state.play.session}"
    head = join(
        title_button(state.table.name or "The table", about, dialogs.table.opens()),
        undo_button(scene),
        stat("QR", "Invite", dialogs.invite.opens()),
    )
    if state.table.group and groups.rows(state, state.table.group):
        standing = groups.standing(state, state.table.group)
        return Screen(
            head, group_view(scene, state.table.group, standing), group_controls(scene, standing)
        )
    card = state.card("table")
    add = button("Add", dialogs.add_party.opens(), "outline", aria_label="Add to the party")
    award = button("Award", dialogs.award.opens(""), "outline") if party else None
    empty = "Add this phone's characters, players' links, or just their names."
    friends = section(
        "Party", rows((_row(*each) for each in party), empty=empty), aside=(award, add)
    )
    add_foe = button("Add", dialogs.add_foe.opens(), "outline", aria_label="Add a foe")
    enemies = section(
        "Foes", rows((_row(*each) for each in foes), empty="None yet."), aside=add_foe
    )
    # In a fight the foes come first, and their rolls take the pad's room until they are done.
    lists = (enemies, friends) if foes else (friends, enemies)
    main = el("div.page", card_view(scene, card, "table") if card else None, lists)
    if card and not card.rival and any(who.id == card.owner for _, who in foes):
        return Screen(head, main)
    return Screen(head, main, _pad(scene, [who for _, who in party], [who for _, who in foes]))


def _row(seat: Seat, who: Character) -> Html:
    """Drawn once for each version of a character, so that one seat's damage redraws one row."""
    return who.remembered(
        seat.role, lambda: _foe(who) if seat.role == "foe" else _member(seat, who)
    )


def _life(who: Character) -> Html:
    life = out_of(*who.vitals)
    return stat(life, who.game.life, dialogs.life.opens(who.id), "" if who.life else "down")


def _member(seat: Seat, who: Character) -> Html:
    name = (el("bdi", who.title), " ", el(f"small.role.is-{seat.role}", _ROLES[seat.role]))
    known = seat.role != "name"
    glance = views_of(who).more().glance(who) if known else None
    pool = stat(who.boosts, "Boost", dialogs.award.opens(who.id), "pool")
    return link_row(name, glance, dialogs.seat.opens(who.id), _life(who) if known else None, pool)


def _foe(who: Character) -> Html:
    glance = views_of(who).more().glance(who)
    return link_row(
        who.title,
        glance,
        dialogs.foe.opens(who.id),
        _life(who),
        button("Roll", dialogs.foe.opens(who.id), aria_label=f"Roll for {who.title}"),
    )


def _pad(scene: Scene, party: list[Character], foes: list[Character]) -> Html:
    game = scene.state.table_game
    modes = {"group": "Group"} if game.needed(1, ()) else {}
    each = dict(GAMES[game.id].more().table_modes) or {game.check: "Each"}
    modes = modes | each if party else {}
    modes |= {"contest": "Contest"} if len(party + foes) > 1 else {}
    modes |= {"dice": "Dice"}
    mode = scene.form("screen mode")
    mode = mode if mode in modes else next(iter(modes))
    controls: Child
    if mode == "dice":
        controls = tray(scene, None, "table")
    elif mode == "contest":
        controls = _contest(scene, party, foes)
    else:
        controls = _party_roll(
            scene, party, game.check if mode == "group" else mode, each=mode != "group"
        )
    return join(
        tabs(modes, mode, handlers.form.does("screen mode", ENTERED)), el("div.controls", controls)
    )


def _party_roll(scene: Scene, party: list[Character], kind: str, *, each: bool) -> Child:
    state = scene.state
    game, target = state.table_game, state.table.target
    views = GAMES[game.id]
    listed = []
    for ability in game.abilities:
        chance = None if each else groups.opening_chance(state, party, kind, ability)
        does = groups.start.does(kind, ability, each, target)
        listed.append(tile(ability, None, does, None if chance is None else chance_text(chance)))
    return (
        target_row(
            game.target_name, target, views.named_targets, seating.set_table_target.does(ENTERED)
        ),
        el("div.keys.starts", listed),
        views.more().table_extras(scene),
    )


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
            button("Roll", seating.table_contest.does(*args), "main"),
        ),
    )
