"""An adventure's entry as it is read: its prose, its tables, and what can be done with it."""

from collections.abc import Iterator

from tableside.content.adventures import editing
from tableside.content.adventures.bodies import body_of
from tableside.content.adventures.contents import ROOM, TABLE, Entry
from tableside.content.adventures.markup import plain
from tableside.content.adventures.scribe import scribe_of
from tableside.content.adventures.sections import Place
from tableside.content.adventures.tables import Written
from tableside.play.exploring import rooms
from tableside.play.exploring.prep import Adventure
from tableside.play.fighting import mustering
from tableside.play.library import entry_at, names_of
from tableside.play.rolling import random_tables
from tableside.play.state import State
from tableside.play.treasure import pot
from tableside.rules.character import Character
from tableside.rules.goods import Gear
from tableside.rules.record import Refused
from tableside.ui import handlers
from tableside.ui.games import table_views
from tableside.ui.html import Child, Html, el, join
from tableside.ui.journal.links import page_names
from tableside.ui.names import dialog
from tableside.ui.pages.links import NameTaps
from tableside.ui.pages.markdown import rendered
from tableside.ui.pages.stock import stock_rows
from tableside.ui.scene import Dialog, Scene
from tableside.ui.widgets import button, buttons, note, then_go

_MOST_ROWS = 100


def _table(id: str, written: Written, taps: NameTaps) -> Child:
    table = written.table

    def roller(label: str, look: str, column: int | None = None) -> Html:
        does = taps.at_table(random_tables.roll_table.does(taps.game.id, id, column))
        return button(label, does, look, aria_label=f"{label}: {table.name}")

    listed = (
        el(
            "p.result-row",
            el("b", f"{e.low}–{e.high}" if e.high != e.low else e.low),
            " ",
            el("span", plain(e.text)),
        )
        for e in table.rows[:_MOST_ROWS]
    )
    alone = (
        roller(name or f"Column {n + 1}", "outline", n) for n, name in enumerate(table.columns[:20])
    )
    more = len(table.rows) - _MOST_ROWS
    return (
        buttons(roller(f"Roll {table.dice}", "main"), alone),
        el("h3", written.head) if written.head else None,
        listed,
        note(f"And {more:,} more rows.") if more > 0 else None,
    )


def prose(
    state: State, adventure: Adventure, place: Place, *, away: bool, live: bool = False
) -> Html:
    names, pages = names_of(state, adventure), page_names(state)

    def parts() -> Iterator[Child]:
        taps = NameTaps(names, pages, place, away=away, live=live)
        tables = (e for e in adventure.contents(names.game).of_kind(TABLE) if e.place is place)
        for part in body_of(place.section).parts:
            yield (
                rendered(part, taps)
                if isinstance(part, str)
                else _table(next(tables).id, part, taps)
            )

    return names.remembered((place.id, away, live, pages), lambda: el("div.markdown", parts()))


def _uses(entry: Entry) -> Child:
    if isinstance(entry.value, Character):
        return (
            button(
                "Add to the fight", then_go(mustering.add_entry.does(entry.id), "table"), "main"
            ),
            button("Make my own from this", handlers.copy_entry.does(entry.id), "outline"),
        )
    if isinstance(entry.value, Gear):
        return button("Into the pot", pot.add_entry.does(entry.id), "outline")
    if entry.kind == ROOM:
        id = f"{entry.id.partition('/')[0]}/{entry.place.id}"
        return button("Enter", then_go(rooms.enter.does(id), "table"), "main")
    return None


def reading(state: State, adventure: Adventure, place: Place, *, away: bool) -> Child:
    """A section, with what its monsters, item or room were read as."""
    game, views = state.table_game, table_views(state.table_game)
    own = [each for each in adventure.contents(game).entries.values() if each.place is place]
    read = (
        el("div.read-as", el("b", f"Read as {each.name}"), views.described(each.value))
        for each in own
        if isinstance(each.value, Character | Gear)
    )
    return (
        prose(state, adventure, place, away=away),
        read,
        stock_rows(state, adventure, place, live=False) if place.key else None,
    )


def editor_button(state: State, entry: Entry) -> Html | None:
    if not editing.is_editable(entry, state.table_game):
        return None
    label = "Effects and more" if isinstance(entry.value, Gear) else "Edit its fields"
    return button(label, handlers.edit_entry.does(entry.id), "outline")


def entry_view(scene: Scene, id: str) -> Child:
    adventure, entry = entry_at(scene.state, id)
    edit = button("Edit the text", handlers.edit_text.does(adventure.id, entry.place.id), "outline")
    return (
        reading(scene.state, adventure, entry.place, away=True),
        buttons(_uses(entry), edit, editor_button(scene.state, entry)),
    )


@dialog("page")
def page(scene: Scene, id: str) -> Dialog | None:
    try:
        return Dialog(entry_at(scene.state, id)[1].name, join(entry_view(scene, id)))
    except Refused:
        return None


@dialog("book-monster")
def book_monster(scene: Scene, name: str) -> Dialog | None:
    game = scene.state.table_game
    if (monster := scribe_of(game).in_book(name)) is None:
        return None
    add = then_go(mustering.add_entry.does(vars(monster)["entry"]), "table")
    body = el("div.read-as", table_views(game).described(monster))
    return Dialog(monster.name, body, button("Add to the fight", add, "main"))
