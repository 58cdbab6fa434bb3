"""The list of tables, and the name, rules and file of the one in use."""

from tableside.formats.files import backup_text, table_file_of
from tableside.formats.log_pages import is_at
from tableside.index import GAMES
from tableside.play.calls import ENTERED
from tableside.play.campaigns import tables
from tableside.play.party import table as seating
from tableside.play.party.seating import Campaign
from tableside.play.state import State
from tableside.play.transaction import GameId
from tableside.rules.spelling import in_a_row
from tableside.ui import dialogs, handlers
from tableside.ui.forms import file_picker, text_field
from tableside.ui.html import Child, Html, el, join
from tableside.ui.names import dialog, handler
from tableside.ui.scene import Dialog, Scene
from tableside.ui.shell.app import App
from tableside.ui.shell.backups import backup_status, safari_row
from tableside.ui.shell.downloads import file_name, hand_over, today
from tableside.ui.shell.settings import house_rules
from tableside.ui.table.rolling import hide_switch
from tableside.ui.widgets import (
    button,
    buttons,
    closing,
    link_row,
    note,
    rows,
    toggle,
    words,
)


def _choice(state: State, campaign: Campaign) -> Html:
    table, names = campaign.table, [e.title for e in tables.playing_at(state, campaign.id)]
    game = GAMES.get(table.game or state.table_game.id, {}).get("NAME", "")
    about = game, f"session {campaign.session}", "you are a player" * table.joined
    face = words(table.title, " · ".join(filter(None, about)))
    if not table.stands:
        face = words("No table", in_a_row(names) if names else None)
    choice = toggle(
        (face, el("span.tick")),
        closing(tables.turn_to.does(table.id)),
        table.id == state.table.id,
        "choice",
        data_testid="table-choice" if table.stands else None,
        data_key=table.id,
    )
    return el("li", choice)


def _games(state: State) -> Html | None:
    """A table can change its game while it is empty, or if some at it play another."""
    table = state.table
    seated = {who.game.id for seat in table.seats if (who := state.find(seat.id))}
    empty = not (table.seats or table.joined or table.pot != type(table.pot)())
    if not (empty or seated - {state.table_game.id}):
        return None
    games = (
        toggle(
            about["NAME"], seating.edit_table.does("game", "Game", id), id == state.table_game.id
        )
        for id, about in GAMES.items()
    )
    return el("div.segments", games, role="group", aria_label="Game")


def _keeping(scene: Scene) -> Child:
    title = scene.state.table.title
    return buttons(
        button("Save its file", handlers.save_table.does(), "outline"),
        button("Put away", closing(tables.put_away.does()), "outline", data_key=f"away {title}"),
        button("Delete", closing(tables.delete.does()), "harm", aria_label=f"Delete {title}"),
    )


@dialog("table")
def table_menu(scene: Scene) -> Dialog:
    state, table = scene.state, scene.state.table
    every = tables.every_table(state)
    listed = [each for each in every if not each.table.put_away or scene.form("put away")]
    hidden = len(every) - len(listed)
    more = link_row(f"{hidden} put away", None, handlers.form.does("put away", "1"))
    new = (
        button(
            words("New table", about["NAME"]),
            handlers.new_table.does(id),
            "outline",
            data_testid=f"new-table-{id}",
        )
        for id, about in GAMES.items()
    )
    naming = seating.edit_table.does("name", "The name", ENTERED)
    body = join(
        rows(
            [_choice(state, e) for e in listed if table.stands or every[1:]],
            more if hidden else None,
        ),
        el("div.buttons.referees", new),
        text_field(scene, "Name of the table", table.name, naming),
        _games(state),
        hide_switch(scene),
        house_rules(scene, state.table_game),
        _keeping(scene) if table.stands else None,
        note(backup_status(scene)),
        buttons(
            button("Back up", handlers.backup.does(), "outline"), file_picker("Open a file", None)
        ),
        rows(safari_row(scene)),
    )
    foot = join(
        button("Settings", dialogs.settings.opens()),
        None if table.joined else button("Invite", dialogs.invite.opens()),
        button("New session", handlers.begin_session.does()),
    )
    return Dialog("Tables" if every[1:] else "The table", body, foot)


@handler("save-table")
def save_table(app: App) -> None:
    table, lines = app.state.table, app.store.saves.log.lines()
    own = [each for each in lines if is_at(each, table.id)]
    name = f"{file_name(table.name) or 'table'}-{today(app)}.json"
    hand_over(app, name, backup_text(table_file_of(app.state), {}, own), "application/json")


@handler("new-table")
def new_table(app: App, game: GameId) -> None:
    app.run(tables.begin.does(game))
    app.show("table")
