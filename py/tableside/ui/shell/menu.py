"""The menu behind the character's name, new characters, new sessions and the rules."""

from tableside.play import characters, sessions
from tableside.play.turn import GameId
from tableside.rules.draft import Draft
from tableside.rules.game import Game
from tableside.rules.shapes import Family
from tableside.ui import dialogs, handlers
from tableside.ui.games import GAMES, GameViews, views_of
from tableside.ui.html import Html, el, join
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


@dialogs.menu.draws
def menu(scene: Scene) -> Dialog:
    me = scene.state.me
    everyone = sorted(scene.state.characters, key=lambda who: who.title.casefold())
    listed = (
        choice_row(who.title, who.summary, closing(characters.switch.does(who.id)), who is me)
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
        buttons(button("New character", dialogs.new.opens(), "main")),
        ways_in(),
    )
    foot = join(
        button("Rules", dialogs.rules.opens()),
        button("Settings", dialogs.settings.opens()),
        button("New session", handlers.begin_session.does()),
    )
    return Dialog("Characters", body, foot)


def _game_picker(scene: Scene, usual: Game) -> tuple[GameViews, Html]:
    chosen = scene.form("game", usual.id)
    games = (
        toggle(v.game.name, handlers.form.does("game", id), id == chosen) for id, v in GAMES.items()
    )
    return GAMES[chosen], el("div.segments", games, role="group", aria_label="Game")


@dialogs.new.draws
def new_character(scene: Scene) -> Dialog:
    views, picker = _game_picker(scene, scene.state.table_game)
    id = views.game.id
    guided = then_go(characters.start_draft.does(id), "create")
    instead = " It replaces the unfinished one." if scene.state.draft else ""
    ways = rows(
        link_row("Step by step", f"Make one by the book.{instead}", guided)
        if views.draft or id in Family(Draft)
        else None,
        link_row(
            "From paper",
            "Type in a sheet you already have.",
            then_sheet(characters.add_blank.does(id), "edit"),
        ),
        views.more().ways(),
        link_row("The sample", views.blurb, handlers.sample.does(id)),
    )
    return Dialog("New character", join(picker, ways))


@handlers.sample.handles
def add_sample(app: App, game: GameId) -> None:
    app.run(characters.add_character.does(GAMES[game].sample()))
    app.show("play")
    app.say("")


@dialogs.rules.draws
def rules(scene: Scene) -> Dialog:
    me = scene.state.me
    views, picker = _game_picker(scene, me.game if me else scene.state.table_game)
    return Dialog("The rules in brief", join(picker, views.more().reference()))


@handlers.begin_session.handles
def begin_session(app: App) -> None:
    app.run(sessions.new_session.does())
    app.view.away = False
    app.show(app.view.screen)
    scene = app.painter.scene()
    me = scene.state.me
    if backup_is_stale(scene) or (me and views_of(me).more().session(scene, me)):
        app.say("")
        app.open(dialogs.session.opens())


@handlers.stay_in_session.handles
def stay_in_session(app: App) -> None:
    app.run(sessions.carry_on.does())
    app.view.away = False


@dialogs.session.draws
def session(scene: Scene) -> Dialog:
    """What is worth doing as a session starts."""
    me = scene.state.me
    backup = (
        el("h3", "Keep a copy"),
        note(backup_status(scene), " A browser can clear its storage without asking."),
        buttons(button("Back up now", handlers.backup.does())),
        rows(safari_row(scene)),
    )
    body = join(
        note(f"{me.title} has {me.game.boosts(me.boosts)}.") if me else None,
        views_of(me).more().session(scene, me) if me else None,
        backup if backup_is_stale(scene) else None,
    )
    title = f"Session {scene.state.play.session} begins"
    return Dialog(title, body, button("Play", handlers.close.does(), "main"))
