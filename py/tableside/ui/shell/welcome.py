"""The first screen, for a phone with no character on it."""

from tableside.index import GAMES
from tableside.play.calls import call
from tableside.play.party.table import become_referee
from tableside.ui import dialogs, handlers
from tableside.ui.dice import die
from tableside.ui.forms import file_picker
from tableside.ui.html import Html, el, join
from tableside.ui.icons import icon
from tableside.ui.names import screen
from tableside.ui.scene import Scene, Screen
from tableside.ui.widgets import button, buttons, note, then_go, undo_button, words


def samples(*, first_run: bool) -> Html:
    return join(
        button(
            (words(f"Try {about['NAME']}", about["SAMPLE"]), icon("next")),
            handlers.sample.does(id),
            "offer",
            data_testid=f"sample-{id}" if first_run else None,
        )
        for id, about in GAMES.items()
    )


def sample_tables(only: str = "") -> Html:
    """The first game's has the plain test id."""
    offers = (
        button(
            words("Run a sample", about["SAMPLE_TABLE"]),
            then_go(call("sample-table", id), "table"),
            data_testid=f"sample-table-{id}" if place else "sample-table",
        )
        for place, (id, about) in enumerate(GAMES.items())
        if only in ("", id) and "SAMPLE_TABLE" in about
    )
    return el("div.buttons.referees", offers)


def ways_in() -> Html:
    return el(
        "div.buttons.ways-in",
        file_picker("Import or restore"),
        button("Paste a link", dialogs.paste.opens()),
        button("Scan a code", dialogs.scan.opens(), data_testid="scan"),
    )


def _referee(scene: Scene) -> Html:
    if scene.state.refereeing:
        return buttons(button("Back to your table", handlers.go.does("table")))
    games = (
        button(
            words("I'm the Referee", about["NAME"]),
            then_go(become_referee.does(id), "table")
            if not scene.state.table.stands
            else handlers.new_table.does(id),
            data_testid=f"referee-{id}",
        )
        for id, about in GAMES.items()
    )
    return el("div.buttons.referees", games)


@screen("welcome")
def welcome(scene: Scene) -> Screen:
    state = scene.state
    invited = state.table.game in GAMES and not state.refereeing
    table = f"{state.table.name or 'Your table'} plays {state.table_game.name}. " if invited else ""
    make = handlers.go.does("create") if state.draft else dialogs.new.opens()
    head = join(
        el("h1.brand", "Tableside"),
        None if scene.undo is None and scene.redo is None else undo_button(scene),
        button("Settings", dialogs.settings.opens(), "outline"),
    )
    main = el(
        "div.welcome",
        el("div.faces", die(20, "17", "", "d20"), die(6, "+4", "", "boost"), aria_hidden="true"),
        el("h2", "Your sheet and your dice, under one thumb"),
        note(table, "No account, and it works offline. Characters stay on this phone."),
        samples(first_run=True),
        button("Finish your character" if state.draft else "New character", make, "main"),
        _referee(scene),
        sample_tables(),
        ways_in(),
    )
    return Screen(head, main)
