"""What is done in idle moments after start-up, so that no tap waits for it."""

from collections.abc import Iterator

from tableside.manifests import preloading
from tableside.ui.shell.app import App

CHORE_MS = 30


def start_chores(app: App) -> None:
    chores = _chores(app)

    def do_one() -> None:
        for _ in chores:
            app.page.later(CHORE_MS, do_one)
            return
        app.painter.draw()

    app.page.later(10 * CHORE_MS, do_one)


def _chores(app: App) -> Iterator[object]:
    app.session.saves.remember_everything()
    app.session.saves.log.open_last_page()
    yield from preloading()
    if me := app.state.me:
        yield from preloading(me.game.id)
    elif app.state.refereeing:
        yield from preloading(app.state.table_game.id)
    # Reading each character finds damage early.
    yield from map(app.state.characters.get, app.state.characters.ids())
