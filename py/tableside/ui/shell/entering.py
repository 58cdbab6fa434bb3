"""Typing in a field. Each keystroke replaces the last, and a refusal is shown beside the field."""

from tableside.play.calls import Call, giving
from tableside.play.engine import Change
from tableside.play.fields import TooLong
from tableside.play.transaction import ACTIONS
from tableside.rules.record import Refused
from tableside.ui.shell.app import App

_LONG, _A_FEW_KEYS, _PAUSE_MS = 20_000, 20, 300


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
        engine, change = app.store.working, Change()
        view.hurried = len(text) > _LONG and abs(len(text) - len(view.typed)) < _A_FEW_KEYS
        view.typed_before = view.typed * (view.typing == field)
        view.typing, view.typed = field, text
        if view.hurried:
            app.page.later(_PAUSE_MS, lambda: self._paused(text))
        view.mistakes.pop(field, None)
        if (retracted := engine.retract(field)) and not app.store.trial:
            app.store.saves.log.drop(retracted)
        try:
            change = engine.type_in(field, giving(does, text))
            self._accepted = text
        except Refused as refusal:
            view.mistakes[field] = (text, str(refusal))
            # A "1" on the way to a "13" that is refused means nothing, but text up to a limit does.
            if retracted and isinstance(refusal, TooLong):
                change = engine.type_in(field, giving(does, self._accepted))
        app.store.save(change)

    def _paused(self, text: str) -> None:
        view = self._app.view
        if view.hurried and view.typed is text:
            view.hurried = False
            self._app.painter.draw()

    def leave(self, field: str) -> None:
        app = self._app
        app.store.working.stop_typing()
        # What was typed may only have stood for the value, as "+50" does.
        worked_out = field == app.view.typing and not app.view.typed.isdecimal()
        app.view.typing = ""
        if field in app.view.mistakes or worked_out:
            app.painter.draw()
