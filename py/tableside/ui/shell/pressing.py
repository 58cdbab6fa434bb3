"""Working a tap out while the finger is still down, so that lifting it only stores and shows.

A press may turn into a scroll, so all that it leaves behind is remembered work: the engine's
rehearsal, the JSON of what would be saved, and the edits that would bring the screen up to date.
"""

import traceback

from tableside.play.calls import Call
from tableside.play.turn import ACTIONS
from tableside.rules.record import Refused
from tableside.ui.shell.app import App


def press(app: App, does: Call) -> None:
    if does[0] not in ACTIONS or app.view.passive or app.session.trial:
        return
    try:
        _rehearse(app, does)
    except Refused:
        pass  # The tap will be refused too, and say why.
    except Exception:
        app.page.report(traceback.format_exc())


def _rehearse(app: App, does: Call) -> None:
    engine, painter = app.session.engine, app.painter
    ahead = engine.rehearse(*does, by=does.by)
    app.session.saves.prepare(ahead)
    if app.view.screen in ("play", "table"):
        scene = painter.scene().replace(state=ahead.state)
        if ahead.steps is not engine.steps:
            scene = scene.replace(undo=ahead.steps[-1].label, redo=None)
        app.page.prepare(painter.changed(painter.screen(scene).regions()))
