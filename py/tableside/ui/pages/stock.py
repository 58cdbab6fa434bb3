"""A room's foes, treasure and exits, each a tap away."""

from collections.abc import Iterator

from tableside.content.adventures import stock
from tableside.content.adventures.contents import ROOM
from tableside.content.adventures.sections import Place
from tableside.content.adventures.stock import Encounter, Hoard
from tableside.play.exploring import rooms
from tableside.play.exploring.prep import Adventure
from tableside.play.exploring.rooms import marked
from tableside.play.library import names_of
from tableside.play.state import State
from tableside.rules.character import Character
from tableside.rules.record import Refused
from tableside.rules.spelling import in_a_row
from tableside.rules.treasure import read_treasure
from tableside.ui import dialogs
from tableside.ui.games import table_views
from tableside.ui.html import Child, Html, el
from tableside.ui.widgets import button, row, rows

_OFFERED = "Named in the text"


def _left(foes: tuple[Character, ...]) -> str:
    lives = in_a_row([str(foe.life) for foe in foes], 6)
    count = f"{len(foes)} were" if foes[1:] else "One was"
    return f"{count} left, at {lives} {foes[0].game.life}"


def _fight(state: State, id: str, key: str, name: str) -> Child:
    does, react = rooms.fight.does(id, key), table_views(state.table_game).reaction(name[:200])
    return (
        react and button("React", react, "outline", aria_label=f"React: {name}"),
        button(
            "Fight",
            does,
            "" if key else "main",
            aria_label=f"Fight: {name}",
            data_testid="room-fight",
        ),
    )


def _foes(state: State, id: str, written: list[Encounter], live: bool) -> Iterator[Html]:
    table = state.table
    if left := table.left_in(id):
        names = in_a_row(list(dict.fromkeys(foe.kind_name for foe in left)))
        yield row(names, _left(left), _fight(state, id, "", names) if live else None)
    for each in written:
        read = ", ".join(f"{e.monster.name} ×{e.number}" for e in each.crowds)
        about = _OFFERED if each.key else read or "No monster has that name yet"
        if marked(id, each.key) not in table.fought and not (left and not each.key):
            yield row(
                each.text, about, _fight(state, id, each.key, each.text) if live and read else None
            )
        elif not left:
            fighting = any(home == id and foe in table.guests for foe, home in table.lairs.items())
            yield row(each.text, "In the fight" if fighting else "Dealt with")


def _treasure(state: State, id: str, hoard: Hoard, live: bool) -> Html:
    offered, text = hoard.key.startswith("~"), hoard.text.replace("\n", ", ")
    try:
        read = text if live else read_treasure(hoard.text, state.table_game).words
    except Refused:
        read = text
    title, about = (text, _OFFERED) if offered else ("Treasure", hoard.unread or read)
    if marked(id, hoard.key) in state.table.looted:
        return row(title, about, el("i", "Taken"))
    take = button(
        "Take", rooms.loot.does(id, hoard.key), aria_label=f"Take: {text[:60]}", data_testid="loot"
    )
    return row(title, about, take if live and not hoard.unread else None)


def stock_rows(state: State, adventure: Adventure, room: Place, *, live: bool) -> Child:
    """Only in the room that the party is in, which is `live`, can anything be taken or fought."""
    names, id, seen = names_of(state, adventure), f"{adventure.id}/{room.id}", state.table.visited
    written, hoards, exits = names.remembered(
        ("stock", room.id),
        lambda: (
            stock.encounters(room, names),
            stock.hoards(room, names),
            stock.exits(room, adventure.outline),
        ),
    )
    held_rows = rows(
        _foes(state, id, written, live), (_treasure(state, id, e, live) for e in hoards)
    )
    ways = [
        button(
            (each.title, el("span", " ✓", role="img", aria_label="seen") if to in seen else None),
            rooms.enter.does(to)
            if live
            else dialogs.page.opens(f"{adventure.id}/{ROOM}/{each.id}"),
            "outline",
            data_testid="room-exit" if live else None,
            data_key=each.key,
        )
        for each in exits[:50]
        if (to := f"{adventure.id}/{each.id}")
    ]
    return (
        el("section.listing", held_rows) if held_rows else None,
        el("div.exits", ways, role="group", aria_label="Exits") if ways else None,
    )
