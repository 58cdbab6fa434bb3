"""Working a tap out while the finger is still down, so that lifting it only stores and shows.

A press may turn into a scroll, so all that it leaves behind is remembered work: the engine's
rehearsal, the JSON of what would be saved, and the edits that would bring the screen up to date.
"""

import traceback

from tableside.play.calls import Call
from tableside.play.transaction import ACTIONS
from tableside.rules.record import Refused
from tableside.ui import handlers
from tableside.ui.shell.app import App


def press(app: App, does: Call) -> None:
    known = does[0] in ACTIONS or does[0] == handlers.undo.name
    if not known or app.view.passive or app.store.trial:
        return
    try:
        _rehearse(app, does)
    except Refused:
        pass  # The tap will be refused too, and say why.
    except Exception:
        app.page.report(traceback.format_exc())


def _rehearse(app: App, does: Call) -> None:
    engine = app.store.engine
    ahead = engine.rehearse(does) if does[0] in ACTIONS else engine.rehearse_undo()
    app.store.saves.prepare(ahead)
    if app.view.screen in ("play", "table"):
        app.painter.prepare(ahead)
