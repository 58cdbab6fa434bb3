"""Dialogs about who is at the table, and awards."""

from tableside.formats.links import has_link
from tableside.play.calls import ENTERED
from tableside.play.fighting import fights
from tableside.play.fighting.sides import absence, members, party_of, seated
from tableside.play.party import attendance
from tableside.play.party import table as seating
from tableside.play.party.seating import AWAY, DEAD
from tableside.play.party.table import COPY
from tableside.rules.timed import APART, SURPRISED
from tableside.ui import dialogs, handlers
from tableside.ui.forms import bound, checkbox, form, form_field, text_field
from tableside.ui.games import sheet_views, table_views
from tableside.ui.html import el, join
from tableside.ui.names import dialog
from tableside.ui.play.pools import award_form
from tableside.ui.scene import Dialog, Scene
from tableside.ui.sharing.arrivals import paste_form
from tableside.ui.table.foes import state_toggle
from tableside.ui.table.party import age_of
from tableside.ui.widgets import (
    button,
    buttons,
    closing,
    link_row,
    note,
    row,
    rows,
    then_go,
    toggle,
)

_ABOUT = {
    "here": "This character is kept on this phone, so what happens here changes their sheet.",
    "copy": (
        "This is a copy of a sheet on another phone. Changes here don't reach the player; open "
        "a newer link from them to refresh it."
    ),
    "name": "Only a name. Open the player's share link to put their sheet in its place.",
}


@dialog("add-party")
def add_party(scene: Scene) -> Dialog:
    state = scene.state
    taken = {seat.id.removeprefix(COPY) for seat in state.table.seats}
    free = [who for who in state.characters if who.id not in taken and who.game is state.table_game]
    listed = (
        row(
            who.title,
            who.summary,
            button("Add", seating.seat_here.does(who.id), aria_label=f"Add {who.title}"),
        )
        for who in free
    )
    everyone = button("Add them all", closing(seating.seat_here.does(*(who.id for who in free))))
    typed = scene.form("names")
    names = form_field(scene, "names", "Names, with commas between", data_testid="member-text")
    add = handlers.seat_linked.does(typed) if has_link(typed) else seating.seat_names.does(typed)
    body = join(
        (el("h3", "From this phone"), rows(listed)) if free else None,
        buttons(everyone) if len(free) > 1 else None,
        el("h3", "Just names"),
        form(closing(add), "Add", names, test_id="member-confirm"),
        el("h3", "From a player's share link"),
        paste_form(scene),
        table_views(state.table_game).hiring(scene),
    )
    return Dialog("Add to the party", body)


@dialog("seat")
def seat(scene: Scene, id: str) -> Dialog | None:
    found = next((each for each in members(scene.state) if each[0].id == id), None)
    if found is None:
        return None
    (place, who), state = found, scene.state
    role, views = place.role, table_views(who.game)
    life = f"{who.game.life} {who.vitals[0]} of {who.vitals[1]}"
    track = seating.track.does(id, ENTERED)
    absent, age = absence(state, place, who), age_of(place, scene.now) * (role == "copy")
    marks = (
        toggle(mark.capitalize() or "Here", attendance.mark.does(id, mark), mark == absent)
        for mark in ("", AWAY, DEAD)
    )
    heirs = [
        button(heir.title, closing(attendance.inherit.does(id, heir.id)))
        for heir in (party_of(state) if absent == DEAD else ())
    ]
    naming = attendance.rename.does(id, ENTERED)
    body = join(
        el("div.segments", marks, role="group", aria_label="Tonight"),
        (el("h3", "Give their seat and retainers to"), el("div.cloud", heirs)) if heirs else None,
        rows(row(who.summary, sheet_views(who.game).glance(who))) if role != "name" else None,
        note(age and f"It is {age}. ", _ABOUT[role]),
        checkbox(scene, f"Track their {who.game.life} here", place.tracked, track)
        if role == "copy"
        else None,
        buttons(button(life, dialogs.life.opens(id), "outline")) if state.tracks(id) else None,
        text_field(scene, "Name", who.name, naming) if role != "here" else None,
        views.member(scene, who),
        el(
            "div.cloud",
            [state_toggle(who, name, (id,)) for name in (APART, SURPRISED)],
            views.condition_toggles(who, (id,)),
        ),
        bound(scene, who, "boosts", who.game.boost_names[1].capitalize())
        if role == "here"
        else None,
    )
    play = (
        button("Play as them", then_go(fights.step_up.does(id), "play")) if role == "here" else None
    )
    back = button("Hand back", dialogs.hand_back.opens(id)) if role == "copy" else None
    return Dialog(
        who.title,
        body,
        join(button("Remove", closing(seating.unseat.does(id)), "harm"), play, back),
    )


@dialog("award")
def award(scene: Scene, id: str = "") -> Dialog:
    name = scene.state.table_game.boost_names[0]
    if who := scene.state.find(id or scene.form("who")):
        return Dialog(f"A {name} for {who.title}", award_form(scene, who.id))
    listed = (
        link_row(
            who.title,
            None if seat.guest else who.game.boosts(who.boosts),
            handlers.form.does("who", who.id),
        )
        for seat, who in seated(scene.state, foes=False)
    )
    return Dialog(f"Award a {name} to", rows(listed, empty="No one is in the party."))
