"""The Party tab: who is playing, and how far their numbers can be trusted."""

from functools import partial

from tableside.play.fighting.sides import absence, foes_of, members
from tableside.play.party import attendance
from tableside.play.party import table as seating
from tableside.play.party.seating import DEAD, Seat
from tableside.play.party.table import SHARES
from tableside.play.state import State
from tableside.rules.character import Character
from tableside.ui import dialogs
from tableside.ui.games import sheet_views, table_views
from tableside.ui.html import Child, Html, el
from tableside.ui.scene import Scene
from tableside.ui.sheet.pieces import listing
from tableside.ui.shell.app import HOURS_BETWEEN_SESSIONS
from tableside.ui.table.pot import pot_view
from tableside.ui.table.rolling import quick_row
from tableside.ui.table.spoils import parcel_view
from tableside.ui.widgets import button, buttons, icon_button, link_row, out_of, stat, words

_HOUR, _DAY = 3_600, 86_400


def age_of(seat: Seat, now: int) -> str:
    """How old a copy is, counted from when its link was opened, or "" if that was tonight."""
    seconds = max(0, now - seat.since)
    if not seat.since:
        return "of unknown age"
    if seconds < HOURS_BETWEEN_SESSIONS * _HOUR:
        return ""
    count, unit = (seconds // _HOUR, "hour") if seconds < _DAY else (seconds // _DAY, "day")
    return f"{count} {unit}{'s' * (count != 1)} old"


def copy_age(scene: Scene, id: str) -> str:
    """What to say beside a number that is read from a copy."""
    seat = scene.state.table.guests.get(id)
    age = age_of(seat, scene.now) if seat and seat.role == "copy" else ""
    return age and f"copy {age}"


def role_of(seat: Seat, now: int) -> str:
    copy = f"Copy, {age_of(seat, now)}".removesuffix(", ")
    return {"here": "This phone", "name": "Name only"}.get(seat.role, copy)


def seat_mine(state: State) -> Html | None:
    """The way to seat the active character, while the party is empty."""
    me = state.me
    if me is None or members(state):
        return None
    if (state.table.seats or state.table.id) and me.game is not state.table_game:
        return None
    does = seating.seat_here.does(me.id)
    return buttons(button(f"Seat {me.title}", does, "main", data_testid="seat-mine"))


def add_foes_button(label: str = "Add foes", look: str = "outline") -> Html:
    return button(label, dialogs.add_foe.opens(), look, data_testid="add-foes")


def party_tab(scene: Scene) -> tuple[Child, Child]:
    state = scene.state
    shown = state.parcels.get(state.table.parcel) if state.table.tab == SHARES else None
    if shown and shown.game == state.table_game.id:
        return parcel_view(scene, shown)
    views = table_views(state.table_game)
    listed = [
        (who.remembered(key, partial(_member, seat, who, *key)), views.retainers(scene, who))
        for seat, who in members(state)
        if (key := (role_of(seat, scene.now), state.tracks(who.id), absence(state, seat, who)))
    ]
    empty = "Add this phone's characters, players' links, or just their names."
    page = (
        _bequests(state),
        listing("", listed, views.retainers(scene, None), empty=empty),
        seat_mine(state),
    )
    # A laptop has the fight beside this, and the party's rolls above it.
    foes = None if scene.wide else add_foes_button()
    pad = (
        None if scene.wide else quick_row(scene),
        button("Invite", dialogs.invite.opens(), "outline"),
        button("Award", dialogs.award.opens(""), "outline") if listed else foes,
        button(
            "Add to the party",
            dialogs.add_party.opens(),
            "main" if state.me is None else "",
            data_testid="add-member",
        ),
    )
    if not listed:
        return (page, pot_view(scene)), pad
    pot, money = state.table.pot, state.table_game.money
    # What a split left over is not worth the top of the screen.
    filled = max(money.worth(pot.coins) // money.unit, pot.xp) > 2 * len(listed)
    parts = (
        (pot_view(scene), page)
        if filled and not (scene.wide and foes_of(state))
        else (page, pot_view(scene))
    )
    day = button(f"Day {state.day_of(None):,}", dialogs.calendar.opens(False), "outline")
    return (parts, buttons(day, foes)), pad


def _bequests(state: State) -> Child:
    """Whether the newest member is taking the place of one who has died."""
    heir, everyone = state.find(state.table.heir), members(state)
    if heir is None:
        return None
    return [
        el(
            "div.call",
            words(f"Does {heir.title} take {who.title}’s seat?", "Any retainers go with it"),
            button("Yes", attendance.inherit.does(who.id, heir.id), "main"),
            icon_button("close", "No", attendance.decline.does()),
        )
        for seat, who in everyone
        if absence(state, seat, who) == DEAD and any(e is heir is not who for _, e in everyone)
    ]


def _member(seat: Seat, who: Character, role: str, tracked: bool, absent: str) -> Html:
    mark = el(f"small.role.is-{absent or seat.role}", absent.capitalize() or role)
    glance = sheet_views(who.game).glance(who) if seat.role != "name" and not absent else None
    running = [e.name for e in who.ongoing if seat.role == "copy" and e.timer and e.timer.rounds]
    life = stat(
        out_of(*who.vitals), who.game.life, dialogs.life.opens(who.id), "" if who.life else "down"
    )
    # Only their own phone knows how many boost dice a player has left.
    pool = stat(who.boosts, "Boost", dialogs.award.opens(who.id), "pool")
    return link_row(
        (el("bdi", who.title), " ", mark, [(" ", el("small.role.is-running", e)) for e in running]),
        glance,
        dialogs.seat.opens(who.id),
        *[life] * (tracked and not absent),
        *[pool] * (seat.role == "here" and not absent),
    )
