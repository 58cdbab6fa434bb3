"""The room that the party is in, and the result of one of its adventure's tables."""

from tableside.play.library import names_of
from tableside.play.rolling import random_tables, rolls
from tableside.play.rolling.cards import Card
from tableside.play.state import State
from tableside.ui import dialogs
from tableside.ui.games import table_views
from tableside.ui.html import Child, Html, el
from tableside.ui.icons import icon
from tableside.ui.play.card import frame, heading
from tableside.ui.widgets import button, buttons


def _rooms_button(label: str) -> Html:
    return button(
        (label, icon("down")), dialogs.rooms.opens(), "outline.menu", aria_haspopup="dialog"
    )


def room_view(state: State) -> Child:
    if (found := state.room(state.table.room)) is None:
        return None
    # A table with no adventure has no need of these.
    from tableside.ui.pages.entries import prose
    from tableside.ui.pages.stock import stock_rows

    adventure, room = found
    card = el(
        "section.room",
        el("div.heading", el("h2", room.title, dir="auto"), _rooms_button("Rooms")),
        prose(state, adventure, room, away=False, live=True),
        data_testid="room",
        data_key=room.key,
    )
    return card, stock_rows(state, adventure, room, live=True)


def way_in(state: State) -> Html | None:
    """While the party is in no room of an adventure that has some."""
    adventure = None if state.room(state.table.room) else state.adventure
    return (
        buttons(_rooms_button(f"Enter {adventure.title}"))
        if adventure and adventure.outline.rooms
        else None
    )


def result_view(state: State, card: Card) -> Html:
    from tableside.content.adventures.foes import foes_in_results  # Nor these.
    from tableside.ui.journal.links import page_names
    from tableside.ui.pages.links import NameTaps
    from tableside.ui.pages.markdown import tappable

    home = state.adventures.get(card.about.partition("/")[0])
    taps, texts = NameTaps(names_of(state, home), page_names(state)), (card.title, *card.lines)
    crowds = foes_in_results(texts, taps.names) if home else []
    react = table_views(state.table_game).reaction(crowds[0].monster.name) if crowds else None
    acts = (
        button("Fight", random_tables.fight_result.does(), "main", data_testid="engage")
        if crowds
        else None,
        react and button("React", react),
        button("Again", random_tables.roll_table.does(state.table_game.id, card.about))
        if home
        else None,
        button("Done", rolls.clear_table.does()),
    )
    body = el(
        "div.markdown",
        (el("p", tappable(text[:5_000], taps), dir="auto") for text in texts),
        (el("p.doubt", doubt) for each in crowds for doubt in each.doubts),
    )
    return frame(heading(card.caption, None), body, acts, "report.drawn", data_testid="report")
