"""The Fight tab: the foes in their groups, the party's guard, and the next step."""

from functools import partial

from tableside.play.fighting import attacking, fights, sides
from tableside.play.fighting.encounter import FOES, HEROES, Fight
from tableside.play.state import State
from tableside.rules.character import Character
from tableside.ui import dialogs
from tableside.ui.games import TableViews, table_views
from tableside.ui.html import Child, Html, el
from tableside.ui.scene import Scene
from tableside.ui.table.attacks import attacks_view
from tableside.ui.table.party import add_foes_button, copy_age, seat_mine
from tableside.ui.table.room import room_view
from tableside.ui.widgets import button, note, then_go, words

_PHASES = {FOES: "foes act", HEROES: "heroes act"}


def moment_of(fight: Fight) -> str:
    time = f"Round {fight.round}" if fight.round else "Before the fight"
    return " · ".join(filter(None, (fight.place, time, _PHASES.get(fight.phase))))


def banner(title: Child, detail: Child, *controls: Child) -> Html:
    return el("div.call", words(title, detail), controls)


def attack_button(state: State, look: str = "main") -> Html | None:
    if state.table_game.id not in sides.TACTICS or not any(
        map(sides.present, sides.foes_of(state))
    ):
        return None
    count = len(attacking.acting(state))
    label = f"{count} foes attack" if count > 1 else "The foe attacks" if count else "Foes attack"
    label = "Next round" if state.table.fight.phase == FOES else label
    return button(
        label, attacking.foes_attack.does(), look, data_testid="foes-attack", aria_keyshortcuts="A"
    )


def last_attacks(scene: Scene) -> Child:
    made = scene.state.table.fight.foe_attacks
    return attacks_view(scene, made) if made and sides.foes_of(scene.state) else None


def fight_tab(scene: Scene) -> tuple[Child, Child]:
    state = scene.state
    views, fight = table_views(state.table_game), state.table.fight
    groups = sides.foe_groups(state)
    # A laptop has these in the columns on either side.
    room, seat = (None, None) if scene.wide else (room_view(state), seat_mine(state))
    guards = None if scene.wide else _guards(scene, views)
    if not groups:
        hint = note("No foes yet. Add some, and they attack in one tap.")
        return (room, hint, seat, guards), add_foes_button(look="outline" if scene.wide else "main")
    party = sides.fighters(state)
    short = _short_names(party)
    aims = {foe: short[victim] for foe, victim in sides.targets(state).items()}
    leader = sides.leader(state)
    page = (
        views.banners(scene),
        None if scene.wide else last_attacks(scene),
        note(" · ".join(fight.opening.values())) if fight.opening else None,
        [_group(scene, views, each, aims, leader) for each in groups],
        guards,
        room,
        seat,
    )
    over = all(map(sides.overcome, sides.foes_of(state)))
    if fight.phase == FOES and not over:
        step = button("Heroes act ›", fights.heroes_act.does(), "main", data_testid="heroes-act")
        return page, (add_foes_button("Add"), _end("outline"), attack_button(state, ""), step)
    attack = attack_button(state) if attacking.acting(state) else attack_button(state, "")
    return page, (add_foes_button("Add"), _end("main" if over else "outline"), attack)


def _end(look: str) -> Html:
    label = "End the fight" if look == "main" else "End"
    return button(label, fights.end_fight.does(), look, data_testid="fight-end")


def _short_names(party: list[Character]) -> dict[str, str]:
    """Each member's first letters: three, or as many more as tell them apart, within reason."""
    size = next((n for n in (3, 4) if len({who.title[:n] for who in party}) == len(party)), 0)
    if size:
        return {who.id: who.title[:size] for who in party}
    return {who.id: f"{who.title[:2]}{place}" for place, who in enumerate(party, 1)}


def _group(
    scene: Scene,
    views: TableViews[Character],
    group: list[Character],
    aims: dict[str, str],
    leader: Character | None,
) -> Html:
    first = group[0]
    star = el("span", " ★", role="img", aria_label="leader") if leader in group else None
    title = words(
        (sides.group_name(group), star), first.remembered("line", partial(views.line, first))
    )
    pips = (
        foe.remembered(key, partial(_pip, foe, *key[1:]))
        for foe in group
        if (key := ("pip", aims.get(foe.id, ""), len(group) > 1))
    )
    return el(
        "section.foes",
        el(
            "div.line",
            button(title, dialogs.foe_group.opens(first.id), "opener"),
            views.beside_group(scene, group),
        ),
        el("div.pips", pips),
        views.below_group(scene, group),
        data_testid="foe-group",
        data_count=len(group),
        data_standing=sum(not sides.overcome(foe) for foe in group),
    )


def _pip(foe: Character, aim: str, numbered: bool) -> Html:
    number = foe.title.removeprefix(foe.kind_name).strip() or "1"
    state = foe.idle.lower()
    others = [each.name for each in foe.ongoing if each.name != foe.idle]
    look = "out" if state else "hurt" if foe.wounds else ""
    face = (
        el("span.sr-only", f"{foe.title}, {foe.game.life} "),
        el("small", number, aria_hidden="true") if numbered else None,
        el("b", foe.life or "✕"),
        " ",
        el("i", state[:7] or (aim and f"→ {aim}")),
        el("em", "●", role="img", aria_label=", ".join(others)) if others and foe.life else None,
    )
    return button(
        face, dialogs.foe.opens(foe.id), f"pip.{look}", data_testid="foe-tile", data_hp=foe.life
    )


def _guards(scene: Scene, views: TableViews[Character]) -> Html | None:
    state, chips = scene.state, []
    for who in sides.fighters(state):
        life = "{}/{}".format(*who.vitals) if state.tracks(who.id) else None
        facts = " · ".join(
            filter(
                None,
                (
                    views.guard(state, who),
                    life,
                    *(each.name for each in who.ongoing),
                    copy_age(scene, who.id),
                ),
            )
        )
        look = "down" if state.tracks(who.id) and not who.life else ""
        hired = who.id in state.table.guests and state.table.guests[who.id].role == "retainer"
        opens = (views.retainer(who.id) if hired else None) or dialogs.seat.opens(who.id)
        if state.table.fight.phase == HEROES and who.life and state.characters.get(who.id):
            opens = then_go(fights.step_up.does(who.id), "play")
        chips.append(button(words(who.title, facts), opens, look))
    for seat, who in sides.retainers(state):
        if not seat.fights and (card := views.retainer(who.id)):
            chips.append(button(words(who.title, "Stays back"), card, "outline"))
    return el("div.guards", chips) if chips else None
