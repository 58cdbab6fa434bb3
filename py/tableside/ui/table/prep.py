"""The Prep tab: rooms, the list of wandering monsters, and the adventure as a file."""

import re
from functools import partial
from typing import Any

from tableside.formats.codec import FormatError
from tableside.formats.files import adventure_text
from tableside.play import rooms, sides
from tableside.play.calls import ENTERED
from tableside.play.prep import Prep, Room
from tableside.rules.record import Refused
from tableside.ui import dialogs, handlers
from tableside.ui.forms import fields, file_picker, form, form_field, text_field
from tableside.ui.html import Child, Html, el, join
from tableside.ui.scene import Dialog, Scene
from tableside.ui.sheet.pieces import listing
from tableside.ui.shell.app import App
from tableside.ui.shell.downloads import hand_over
from tableside.ui.table.room import treasure_of
from tableside.ui.widgets import button, buttons, closing, link_row, note, then_go

_NAME = "screen room"
_MOST_CHECKED = 50


def prep_tab(scene: Scene) -> tuple[Child, Child]:
    prep, visited = scene.state.prep, set(scene.state.table.visited)
    # Whether a room's foes can be read depends on these.
    known = scene.state.table_game.id, *(foe.name for foe in prep.foes)
    listed = [
        room.remembered((been, known), partial(_row, scene, room, been))
        for room in prep.rooms
        for been in [room.id in visited]
    ]
    count = len(prep.wanderers)
    about = f"{count} wandering monster{'s' * (count != 1)} · save or open a file"
    page = (
        listing("", link_row(prep.name or "The adventure", about, dialogs.adventure.opens())),
        listing(
            "Rooms",
            listed,
            empty="Name a room below, and give it notes, foes, a trap and treasure.",
        ),
    )
    field = form_field(scene, _NAME, "A new room", placeholder="A new room", maxlength=200)
    return page, form(
        handlers.new_room.does(scene.form(_NAME)), "Add room", field, kind="inline.new-room"
    )


def _unread(scene: Scene, room: Room) -> bool:
    try:
        if room.foes.strip():
            sides.tactics_of(scene.state).check(scene.state, room.foes)
    except Refused:
        return True
    return False


def _row(scene: Scene, room: Room, visited: bool) -> Html:
    parts = (
        "Visited" if visited else "⚠ Check its foes" * _unread(scene, room),
        " ".join(room.foes.split()),
        "trap" * bool(room.trap.strip()),
        treasure_of(room),
    )
    label = "Return" if visited else "Run"
    run = button(label, rooms.run_room.does(room.id), aria_label=f"{label}: {room.title}")
    return link_row(
        room.title, " · ".join(filter(None, parts))[:90], dialogs.room.opens(room.id), run
    )


@handlers.new_room.handles
def new_room(app: App, name: str) -> None:
    app.run(rooms.add_room.does(name))
    app.view.form.pop(_NAME, None)
    app.say("")
    app.open(dialogs.room.opens(app.state.prep.rooms[-1].id))


def _field(scene: Scene, path: str, label: str, value: object, keyboard: str, **more: Any) -> Html:
    return text_field(
        scene, label, value, rooms.edit_prep.does(path, label, ENTERED), keyboard, **more
    )


def _reading(scene: Scene, text: str) -> Html | None:
    """How some foes will be read, or why they can't be."""
    if not text.strip():
        return None
    try:
        return note(sides.tactics_of(scene.state).check(scene.state, text)[:400])
    except Refused as refusal:
        return el("p.doubt", str(refusal), data_testid="foe-unread")


@dialogs.room.draws
def room_editor(scene: Scene, id: str) -> Dialog | None:
    state, room = scene.state, scene.state.prep.room(id)
    if room is None:
        return None
    place = state.prep.rooms.index(room)

    def field(name: str, label: str, keyboard: str = "long", **more: Any) -> Html:
        return _field(scene, f"rooms.{place}.{name}", label, getattr(room, name), keyboard, **more)

    gold = field("gold", "Gold", "count") if state.table_game.counts_gold else None
    used = id in (*state.table.visited, *state.table.looted)
    body = join(
        field("name", "Name", "text"),
        field(
            "notes", "Notes", rows=4, placeholder="Dice such as 2d6, and DC 12 WIS, can be tapped."
        ),
        field(
            "foes", "Foes", rows=2, placeholder="6 goblins" if gold else "2 of a saved foe's name"
        ),
        _reading(scene, room.foes),
        field("trap", "Trap", rows=2),
        fields(gold, field("items", "Items, one to a line", rows=2)),
        buttons(
            button("Move up", rooms.move_room.does(id, -1), "outline", disabled=not place),
            button("Restock", rooms.reset_room.does(id), "outline") if used else None,
            button("Remove", closing(rooms.remove_room.does(id)), "harm"),
        ),
    )
    foot = join(
        button("Run", then_go(rooms.run_room.does(id), "table")),
        button("Done", handlers.close.does(), "main"),
    )
    return Dialog(room.title, body, foot, sticky=True)


@dialogs.adventure.draws
def adventure(scene: Scene) -> Dialog:
    prep, hazards = scene.state.prep, scene.state.table_game.counts_gold
    label, hint = "Wandering monsters, one to a line", "2d4 goblins\nd6 giant rats\nogre"
    readings = (_reading(scene, line) for line in prep.wanderers[:_MOST_CHECKED])
    wanderers = (
        _field(scene, "encounters", label, prep.encounters, "long", rows=4, placeholder=hint),
        [each for each in readings if each],
    )
    empty = prep.replace(foes=()) == Prep()
    body = join(
        _field(scene, "name", "Name", prep.name, "text"),
        wanderers if hazards else None,
        note("A file holds the rooms, this list and your saved foes, for any other phone."),
        buttons(
            button("Save file", handlers.save_adventure.does(), "outline", disabled=prep == Prep()),
            file_picker("Open a file", "adventure-file"),
            button("Clear", rooms.clear_adventure.does(), "harm", disabled=empty),
        ),
    )
    return Dialog("The adventure", body, button("Done", handlers.close.does(), "main"))


@handlers.save_adventure.handles
def save_adventure(app: App) -> None:
    name = re.sub(r"\W+", "-", app.state.prep.name).strip("-")[:60] or "adventure"
    try:
        text = adventure_text(app.state.prep)
    except FormatError as error:
        raise Refused(f"No file was made: {error}.") from None
    hand_over(app, f"{name}.json", text, "application/json")
