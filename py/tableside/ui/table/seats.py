"""Dialogs for running the table: its name and rules, who is at it, and awards."""

from tableside.play import characters
from tableside.play import table as seating
from tableside.play.calls import ENTERED
from tableside.play.table import COPY, seated
from tableside.rules.states import APART, SURPRISED
from tableside.ui import dialogs, handlers
from tableside.ui.forms import bound, checkbox, form, form_field, text_field
from tableside.ui.games import GAMES, views_of
from tableside.ui.html import el, join
from tableside.ui.play.pools import award_form
from tableside.ui.scene import Dialog, Scene
from tableside.ui.sharing.arrivals import paste_form
from tableside.ui.shell.backups import backup_status, safari_row
from tableside.ui.shell.settings import house_rules
from tableside.ui.table.foes import state_toggle
from tableside.ui.table.party import age_of
from tableside.ui.table.rolling import hide_switch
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


@dialogs.table.draws
def table_menu(scene: Scene) -> Dialog:
    table, game = scene.state.table, scene.state.table_game
    games = (
        toggle(views.game.name, seating.edit_table.does("game", "Game", id), id == game.id)
        for id, views in GAMES.items()
    )
    body = join(
        text_field(
            scene,
            "Name of the table",
            table.name,
            seating.edit_table.does("name", "The name", ENTERED),
        ),
        el("div.segments", games, role="group", aria_label="Game"),
        hide_switch(scene),
        house_rules(scene, game),
        note(backup_status(scene)),
        buttons(
            button("Back up", handlers.backup.does(), "outline"),
            button("Invite", dialogs.invite.opens(), "outline"),
        ),
        rows(safari_row(scene)),
    )
    foot = join(
        button("Settings", dialogs.settings.opens()),
        button("New session for everyone", handlers.begin_session.does()),
    )
    return Dialog("The table", body, foot)


@dialogs.add_party.draws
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
    names = form_field(scene, "names", "Names, with commas between")
    body = join(
        (el("h3", "From this phone"), rows(listed)) if free else None,
        buttons(everyone) if len(free) > 1 else None,
        el("h3", "Just names"),
        form(closing(seating.seat_names.does(scene.form("names"))), "Add", names),
        el("h3", "From a player's share link"),
        paste_form(scene),
        GAMES[state.table_game.id].more().table.hiring(scene),
    )
    return Dialog("Add to the party", body)


@dialogs.seat.draws
def seat(scene: Scene, id: str) -> Dialog | None:
    found = next((each for each in seated(scene.state, foes=False) if each[0].id == id), None)
    if found is None:
        return None
    (place, who), state = found, scene.state
    role, views = place.role, views_of(who).more()
    life = f"{who.game.life} {who.vitals[0]} of {who.vitals[1]}"
    track = seating.track.does(id, ENTERED)
    body = join(
        rows(row(who.summary, views.glance(who))) if role != "name" else None,
        note(f"It is {age_of(place, scene.now)}. " if role == "copy" else None, _ABOUT[role]),
        checkbox(scene, f"Track their {who.game.life} here", place.tracked, track)
        if role == "copy"
        else None,
        buttons(button(life, dialogs.life.opens(id), "outline")) if state.tracks(id) else None,
        bound(scene, who, "name", "Name") if role == "name" else None,
        views.table.member(scene, who),
        el(
            "div.cloud",
            [state_toggle(who, name, (id,)) for name in (APART, SURPRISED)],
            views.table.marks(who, (id,)),
        ),
        bound(scene, who, "boosts", who.game.boost_names[1].capitalize()),
    )
    play = (
        button("Play as them", then_go(characters.switch.does(id), "play"))
        if role == "here"
        else None
    )
    return Dialog(
        who.title, body, join(button("Remove", closing(seating.unseat.does(id)), "harm"), play)
    )


@dialogs.award.draws
def award(scene: Scene, id: str = "") -> Dialog:
    name = scene.state.table_game.boost_names[0]
    if who := scene.state.find(id or scene.form("who")):
        return Dialog(f"A {name} for {who.title}", award_form(scene, who.id))
    listed = (
        link_row(who.title, who.game.boosts(who.boosts), handlers.form.does("who", who.id))
        for _, who in seated(scene.state, foes=False)
    )
    return Dialog(f"Award a {name} to", rows(listed, empty="No one is in the party."))
