"""An adventure's entries as a list, and its remarks."""

from collections.abc import Callable, Iterator
from functools import partial

from tableside.content.adventures.bodies import FOES, TREASURE, body_of
from tableside.content.adventures.contents import ITEM, MONSTER, PAGE, ROOM, TABLE, Contents, Entry
from tableside.content.adventures.markup import Remark
from tableside.content.adventures.remarks import remarks_on
from tableside.content.adventures.sections import Place
from tableside.content.tables import RandomTable
from tableside.play.calls import Call
from tableside.play.exploring import rooms, writing
from tableside.play.exploring.prep import Adventure
from tableside.play.library import names_of
from tableside.play.rolling import random_tables
from tableside.play.state import State
from tableside.rules.character import Character
from tableside.rules.game import Game
from tableside.ui import dialogs, handlers
from tableside.ui.html import Child, Html, el, join
from tableside.ui.names import dialog
from tableside.ui.scene import Dialog, Scene
from tableside.ui.sheet.pieces import listing
from tableside.ui.widgets import (
    button,
    buttons,
    closing,
    link_row,
    note,
    rows,
    shortened,
    then_go,
    words,
)

_SHELVES = {"Tables": (TABLE,), "Monsters and items": (MONSTER, ITEM), "Pages": (PAGE,)}
_MOST_LISTED = 500


def counts(contents: Contents) -> str:
    """Such as "13 rooms, 2 monsters, 1 table"."""
    found = ((len(contents.of_kind(kind)), kind) for kind in (ROOM, MONSTER, ITEM, TABLE, PAGE))
    return ", ".join(f"{n:,} {kind}{'s' * (n > 1)}" for n, kind in found if n) or "Nothing yet"


def about_room(room: Place) -> str:
    body = body_of(room.section)
    held = (each.value for kind in (FOES, TREASURE) for each in body.labelled(kind))
    return shortened(" · ".join((*held, *["trap"] * ("trap" in body.prose.lower()))), 80)


def _room_row(id: str, room: Place, opens: Call | None, seen: bool, left: int, here: bool) -> Html:
    about = " · ".join(
        filter(None, ("Seen" * seen, f"{left} still there" * bool(left), about_room(room)))
    )
    marks = {"data_testid": "room-choice", "data_key": room.key}
    if opens is None:
        enter = then_go(rooms.enter.does(id), "table")
        face = words(room.title, about)
        return el(
            "li.row", button(face, enter, "opener", aria_current="true" if here else None, **marks)
        )
    label = f"Enter {room.title}"
    return link_row(
        room.title, about, opens, button("Enter", rooms.enter.does(id), aria_label=label, **marks)
    )


def room_list(
    state: State, adventure: Adventure, opener: Callable[[str, str], Call] | None
) -> Child:
    """With no `opener`, a whole row enters its room."""
    seen, levels, left = set(state.table.visited), dict[str, list[Html]](), dict[str, int]()
    for each in state.table.survivors:
        left[each.room] = left.get(each.room, 0) + len(each.foes)
    for room in adventure.outline.rooms.values():
        id = f"{adventure.id}/{room.id}"
        facts = id in seen, left.get(id, 0), id == state.table.room

        def drawn(room: Place = room, id: str = id, facts: tuple[bool, int, bool] = facts) -> Html:
            return _room_row(id, room, opener(adventure.id, room.id) if opener else None, *facts)

        levels.setdefault(room.level, []).append(
            room.section.remembered((id, opener, facts), drawn)
        )
    return [listing(level or "Rooms", own) for level, own in levels.items()]


def _entry_row(entry: Entry, game: Game, opens: Call) -> Html:
    if isinstance(table := entry.value, RandomTable):
        does = random_tables.roll_table.does(game.id, entry.id)
        roll = button("Roll", does, aria_label=f"Roll: {entry.name}")
        return link_row(entry.name, f"{table.dice} · {len(table.rows):,} rows", opens, roll)
    about = (
        entry.value.summary if isinstance(entry.value, Character) else "Item" * bool(entry.value)
    )
    return link_row(entry.name, about, opens)


def entry_lists(
    state: State, adventure: Adventure, opener: Callable[[str, str], Call] | None
) -> Iterator[Child]:
    """With no `opener`, a row opens its entry to be read."""
    game = state.table_game

    def drawn(entry: Entry) -> Html:
        opens = opener(adventure.id, entry.place.id) if opener else dialogs.page.opens(entry.id)
        return _entry_row(entry, game, opens)

    for title, kinds in _SHELVES.items():
        listed = [
            each.place.section.remembered(
                (each.id, each.place.id, game.id, opener), partial(drawn, each)
            )
            for each in adventure.contents(game).of_kind(*kinds)[:_MOST_LISTED]
        ]
        yield from [listing(title, listed)] if listed else ()


def remarks_of(
    state: State, adventure: Adventure, game: Game | None = None
) -> list[tuple[Place, Remark]]:
    names = names_of(state, adventure, game)
    return names.remembered("remarks", lambda: remarks_on(adventure.contents(names.game), names))


def remark_row(adventure: Adventure, remark: Remark, opens: Call | None = None) -> Html:
    """Its fixes are offered once its adventure is on this phone."""
    fixes = (
        button(each.label, writing.fix.does(adventure.id, remark.line, each.old, each.new))
        for each in remark.fixes
        if adventure.id and len(each.old) < 20_000
    )
    face = words(remark.text, f"Line {remark.line}")
    return el(
        "div.call.remark",
        button(face, opens, "opener") if opens else face,
        fixes,
        data_testid="remark",
    )


def remark_rows(
    adventure: Adventure,
    remarks: list[tuple[Place, Remark]],
    most: int,
    opens: Callable[[Place, Remark], Call] | None = None,
) -> Child:
    shown = [
        remark_row(adventure, each, opens(at, each) if opens else None)
        for at, each in remarks[:most]
    ]
    return shown, note(f"And {len(remarks) - most:,} more.") if len(remarks) > most else None


@dialog("remarks")
def all_remarks(scene: Scene) -> Dialog | None:
    if (adventure := scene.state.adventure) is None:
        return None
    remarks = remarks_of(scene.state, adventure)
    body = remark_rows(
        adventure, remarks, 200, lambda at, _: handlers.edit_text.does(adventure.id, at.id)
    )
    return Dialog("Remarks", join(body if remarks else note("Nothing is left to check.")))


@dialog("rooms")
def pick_room(scene: Scene) -> Dialog | None:
    state = scene.state
    here = state.room(state.table.room)
    if (adventure := here[0] if here else state.adventure) is None:
        return None
    foot = (
        buttons(
            button("Edit this room", handlers.edit_text.does(adventure.id, here[1].id), "outline"),
            button("Restock it", closing(rooms.restock.does(state.table.room)), "outline"),
            button("Leave it", closing(rooms.leave.does()), "outline"),
        )
        if here
        else None
    )
    return Dialog(
        adventure.title,
        join(room_list(state, adventure, None) or rows(empty="It has no rooms.")),
        join(foot),
    )
