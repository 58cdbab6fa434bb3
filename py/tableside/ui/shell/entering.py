"""Typing in a field. Each keystroke replaces the last, and a refusal is shown beside the field."""

from tableside.play.calls import Call, giving
from tableside.play.engine import Change
from tableside.play.fields import TooLong
from tableside.play.turn import ACTIONS
from tableside.rules.record import Refused
from tableside.ui.shell.app import App


class Keystrokes:
    def __init__(self, app: App) -> None:
        self._app = app
        self._accepted = ""

    def enter(self, field: str, does: Call, text: str) -> None:
        app, view = self._app, self._app.view
        if does[0] not in ACTIONS:
            app.run(giving(does, text))
            return
        if view.passive or app.caught_up():
            return
        engine, change = app.session.working, Change()
        view.typing, view.typed = field, text
        view.mistakes.pop(field, None)
        if (retracted := engine.retract(field)) and not app.session.trial:
            app.session.saves.log.drop(retracted)
        try:
            change = engine.type_in(field, *giving(does, text), by=does.by)
            self._accepted = text
        except Refused as refusal:
            view.mistakes[field] = (text, str(refusal))
            # A "1" on the way to a "13" that is refused means nothing, but text up to a limit does.
            if retracted and isinstance(refusal, TooLong):
                change = engine.type_in(field, *giving(does, self._accepted), by=does.by)
        app.session.save(change)

    def leave(self, field: str) -> None:
        app = self._app
        app.session.working.stop_typing()
        # What was typed may only have stood for the value, as "+50" does.
        worked_out = field == app.view.typing and not app.view.typed.isdecimal()
        app.view.typing = ""
        if field in app.view.mistakes or worked_out:
            app.painter.draw()
