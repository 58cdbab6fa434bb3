"""A first evening in one tap: a new table, with a party in the first room of an adventure."""

from tableside.play.campaigns import tables
from tableside.play.exploring import rooms
from tableside.play.exploring.prep import Adventure
from tableside.play.exploring.revising import with_adventure
from tableside.play.party import table as seating
from tableside.play.sheets import characters
from tableside.play.state import game_named
from tableside.play.transaction import GameId, Transaction, action
from tableside.ui.games import creation_views


@action("sample-table")
def lay_out(tx: Transaction, game: GameId) -> None:
    """It takes a table that is still empty, and leaves any other alone."""
    party, text = creation_views(game_named(game)).sample_table()
    state, adventure = tx.state, Adventure(tx.new_id(), text)
    used = state.table.seats or state.table.joined or state.prep.adventures
    if used or tables.playing_at(state, state.table.id):
        tables.begin(tx, game)
    seating.become_referee(tx, game)
    ids = []
    for who in party:
        characters.add_character(tx, who)
        ids.append(tx.state.play.active)
    seating.seat_here(tx, *ids)
    state = with_adventure(tx.state, adventure).with_play(active=ids[0])
    tx.state = state.with_table(name=tx.state.table.name * (not used) or "Sample table")
    rooms.enter(tx, f"{adventure.id}/{next(iter(adventure.outline.rooms))}")
    tx.label = f"Set out {adventure.title}"
