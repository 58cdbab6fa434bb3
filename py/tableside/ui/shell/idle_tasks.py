"""What is done in idle moments after start-up, so that no tap waits for it."""

from collections.abc import Iterator

from tableside.loading import preloading
from tableside.ui.shell.app import App

PAUSE_MS = 30


def start_idle_tasks(app: App) -> None:
    tasks = _tasks(app)

    def do_one() -> None:
        for _ in tasks:
            app.page.later(PAUSE_MS, do_one)
            return
        app.painter.draw()

    app.page.later(10 * PAUSE_MS, do_one)


def _tasks(app: App) -> Iterator[object]:
    app.store.saves.remember_everything()
    app.store.saves.log.open_last_page()
    yield from preloading()
    if app.state.me or app.state.refereeing:
        game = app.state.me.game if app.state.me else app.state.table_game
        yield from preloading(game.id)
    # Reading each character finds damage early.
    yield from map(app.state.characters.get, app.state.characters.ids())
    yield from map(app.state.parcels.get, app.state.parcels.ids())
    log = app.store.saves.log
    yield from (log.words_in(key) for key in log.wordy if key in log.wordy)
