"""The menu behind the character's name, new characters, new sessions and the rules."""

from tableside.index import GAMES
from tableside.play.campaigns import tables
from tableside.play.party import sessions
from tableside.play.sheets import characters
from tableside.play.state import State, game_named
from tableside.play.transaction import GameId
from tableside.rules.character import Character
from tableside.rules.draft import Draft
from tableside.rules.game import Game
from tableside.rules.shapes import Family
from tableside.ui import dialogs, handlers
from tableside.ui.games import book_views, creation_views, sheet_views
from tableside.ui.html import Html, el, join
from tableside.ui.names import dialog, handler
from tableside.ui.scene import Dialog, Scene
from tableside.ui.shell.app import App
from tableside.ui.shell.backups import backup_is_stale, backup_status, safari_row
from tableside.ui.shell.welcome import ways_in
from tableside.ui.widgets import (
    button,
    buttons,
    choice_row,
    closing,
    link_row,
    note,
    rows,
    then_go,
    then_sheet,
    toggle,
)


def _about(state: State, who: Character) -> str:
    table = state.campaign(state.table_of(who.id)).table
    dead = "Dead" * (who.dead)
    return " · ".join(filter(None, (dead, who.summary, table.name)))


def _table_picker(scene: Scene, me: Character) -> Html | None:
    state = scene.state
    own = (each.table for each in tables.every_table(state))
    fitting = [e for e in own if e.stands and not e.put_away and e.game in ("", me.game.id)]
    if not fitting:
        return None
    at = state.table_of(me.id)
    choices = [
        toggle(each.title, tables.play_at.does(me, each.id), each.id == at, data_key=each.id)
        for each in fitting
    ]
    none = toggle("No table", tables.play_at.does(me, at, True), all(e.id != at for e in fitting))
    return join(el("h3", f"{me.title} plays at"), el("div.cloud", choices, none))


@handler("play-as")
def play_as(app: App, id: str) -> None:
    """Their table comes with them, unless a Referee is at their own."""
    app.run(characters.switch.does(id))
    if not (app.state.plays_here(app.state.who(id)) or app.state.table.run):
        app.run(tables.turn_to.does(app.state.table_of(id)))


@dialog("menu")
def menu(scene: Scene) -> Dialog:
    me = scene.state.me
    everyone = sorted(scene.state.characters, key=lambda who: who.title.casefold())
    listed = (
        choice_row(
            who.title, _about(scene.state, who), closing(handlers.play_as.does(who.id)), who is me
        )
        for who in everyone
    )
    draft = scene.state.draft
    unfinished = (
        link_row(draft.name or "Unnamed", "Unfinished", handlers.go.does("create"))
        if draft
        else None
    )
    body = join(
        rows(listed, unfinished),
        _table_picker(scene, me) if me else None,
        buttons(button("New character", dialogs.new.opens(), "main")),
        ways_in(),
    )
    foot = join(
        button("Rules", dialogs.rules.opens()),
        button("Settings", dialogs.settings.opens()),
        button("New session", handlers.begin_session.does(True)),
    )
    return Dialog("Characters", body, foot)


def _game_picker(scene: Scene, usual: Game) -> tuple[Game, Html]:
    chosen = scene.form("game", usual.id)
    games = (
        toggle(about["NAME"], handlers.form.does("game", id), id == chosen)
        for id, about in GAMES.items()
    )
    return game_named(chosen), el("div.segments", games, role="group", aria_label="Game")


@dialog("new")
def new_character(scene: Scene) -> Dialog:
    game, picker = _game_picker(scene, scene.state.table_game)
    id = game.id
    guided = then_go(characters.start_draft.does(id), "create")
    instead = " It replaces the unfinished one." if scene.state.draft else ""
    ways = rows(
        link_row("Step by step", f"Make one by the book.{instead}", guided)
        if id in Family(Draft)
        else None,
        link_row(
            "From paper",
            "Type in a sheet you already have.",
            then_sheet(characters.add_blank.does(id), "edit"),
        ),
        creation_views(game).other_ways(),
        link_row("The sample", GAMES[id]["SAMPLE"], handlers.sample.does(id)),
    )
    return Dialog("New character", join(picker, ways))


@handler("sample")
def add_sample(app: App, game: GameId) -> None:
    app.run(characters.add_character.does(creation_views(game_named(game)).sample()))
    app.show("play")
    app.say("")


@dialog("rules")
def rules(scene: Scene) -> Dialog:
    me = scene.state.me
    game, picker = _game_picker(scene, me.game if me else scene.state.table_game)
    return Dialog("The rules in brief", join(picker, book_views(game).in_brief()))


def _at_the_table(state: State) -> Character | None:
    return state.me if state.me and state.plays_here(state.me) else None


@handler("begin-session")
def begin_session(app: App, mine: bool = False) -> None:
    """At the table in use or, if it is to be `mine`, at the active character's."""
    me = app.state.me
    app.run(tables.my_session.does(me) if mine and me else sessions.new_session.does())
    app.view.away = False
    app.show(app.view.screen)
    scene = app.painter.scene()
    me = _at_the_table(scene.state)
    if backup_is_stale(scene) or (me and sheet_views(me.game).at_new_session(scene, me)):
        app.say("")
        app.open(dialogs.session.opens())


@handler("stay-in-session")
def stay_in_session(app: App) -> None:
    app.run(sessions.carry_on.does())
    app.view.away = False


@dialog("session")
def session(scene: Scene) -> Dialog:
    """What is worth doing as a session starts."""
    me = _at_the_table(scene.state)
    backup = (
        el("h3", "Keep a copy"),
        note(backup_status(scene), " A browser can clear its storage without asking."),
        buttons(button("Back up now", handlers.backup.does())),
        rows(safari_row(scene)),
    )
    body = join(
        note(f"{me.title} has {me.game.boosts(me.boosts)}.") if me else None,
        sheet_views(me.game).at_new_session(scene, me) if me else None,
        backup if backup_is_stale(scene) else None,
    )
    title = f"Session {scene.state.play.session} begins"
    return Dialog(title, body, button("Play", handlers.close.does(), "main"))
