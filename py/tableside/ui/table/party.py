"""The Party tab: who is playing, and how far their numbers can be trusted."""

from functools import partial

from tableside.play import table as seating
from tableside.play.sides import seated
from tableside.play.state import Seat, State
from tableside.play.table import SHARES
from tableside.rules.character import Character
from tableside.ui import dialogs
from tableside.ui.games import GAMES, views_of
from tableside.ui.html import Child, Html, el
from tableside.ui.scene import Scene
from tableside.ui.sheet.pieces import listing
from tableside.ui.table.rolling import quick_row
from tableside.ui.table.spoils import pot_row, spoils_view
from tableside.ui.widgets import button, buttons, link_row, out_of, stat

_HOUR, _DAY = 3_600, 86_400


def age_of(seat: Seat, now: int) -> str:
    """How old a copy is, counted from when its link was opened."""
    seconds = max(0, now - seat.since)
    if not seat.since:
        return "of unknown age"
    if seconds < _HOUR:
        return "under 1 hour old"
    count, unit = (seconds // _HOUR, "hour") if seconds < _DAY else (seconds // _DAY, "day")
    return f"{count} {unit}{'s' * (count != 1)} old"


def copy_age(scene: Scene, id: str) -> str:
    """What to say beside a number that is read from a copy."""
    seat = scene.state.table.guests.get(id)
    return f"copy {age_of(seat, scene.now)}" if seat and seat.role == "copy" else ""


def role_of(seat: Seat, now: int) -> str:
    return {"here": "This phone", "name": "Name only"}.get(
        seat.role
    ) or f"Copy, {age_of(seat, now)}"


def seat_mine(state: State) -> Html | None:
    """The way to seat the active character, while the party is empty."""
    me = state.me
    if me is None or seated(state, foes=False):
        return None
    if state.table.seats and me.game is not state.table_game:
        return None
    does = seating.seat_here.does(me.id)
    return buttons(button(f"Seat {me.title}", does, "main", data_testid="seat-mine"))


def add_foes_button(label: str = "Add foes", look: str = "outline") -> Html:
    return button(label, dialogs.add_foe.opens(), look, data_testid="add-foes")


def party_tab(scene: Scene) -> tuple[Child, Child]:
    state = scene.state
    if state.table.spoils and state.table.tab == SHARES:
        return spoils_view(scene, state.table.spoils)
    views = GAMES[state.table_game.id].more().table
    members = [
        (who.remembered(key, partial(_member, seat, who, *key)), views.following(scene, who))
        for seat, who in seated(state, foes=False)
        if (key := (role_of(seat, scene.now), state.tracks(who.id)))
    ]
    empty = "Add this phone's characters, players' links, or just their names."
    page = listing("", members, views.following(scene, None), empty=empty), seat_mine(state)
    pad = (
        quick_row(scene),
        button("Invite", dialogs.invite.opens(), "outline"),
        button("Award", dialogs.award.opens(""), "outline") if members else add_foes_button(),
        button("Add to the party", dialogs.add_party.opens(), "main" if state.me is None else ""),
    )
    if not members:
        return page, pad
    pot = state.table.pot
    # What a split left over is not worth the top of the screen.
    filled = max(pot.gold, pot.xp) > 2 * len(members)
    parts = (pot_row(state), page) if filled else (page, pot_row(state))
    return (parts, buttons(add_foes_button())), pad


def _member(seat: Seat, who: Character, role: str, tracked: bool) -> Html:
    name = (el("bdi", who.title), " ", el(f"small.role.is-{seat.role}", role))
    glance = views_of(who).more().glance(who) if seat.role != "name" else None
    life = stat(
        out_of(*who.vitals), who.game.life, dialogs.life.opens(who.id), "" if who.life else "down"
    )
    pool = stat(who.boosts, "Boost", dialogs.award.opens(who.id), "pool")
    return link_row(name, glance, dialogs.seat.opens(who.id), life if tracked else None, pool)
