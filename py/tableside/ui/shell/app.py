"""What a handler works with: it can run a call, move the view, and say something."""

import traceback
from collections.abc import Callable

from tableside.play.calls import Call
from tableside.play.engine import Change
from tableside.play.fields import as_text
from tableside.play.sessions import long_away
from tableside.play.state import State
from tableside.play.turn import ACTIONS
from tableside.rules.record import Refused
from tableside.ui.names import EDITORS, HANDLERS
from tableside.ui.scene import View
from tableside.ui.shell.drawing import Painter, dialog_key
from tableside.ui.shell.page import Page
from tableside.ui.shell.session import Session

TOAST_MS = 3_500


class App:
    def __init__(self, page: Page, session: Session) -> None:
        self.page, self.session, self.view = page, session, View()
        self.painter = Painter(page, session, self.view)
        self._revision = self._pictured = 0
        self._asked_to_persist = False
        self.note_absence()

    @property
    def state(self) -> State:
        return self.session.engine.state

    def respond(self, work: Callable[[], object] = lambda: None) -> None:
        """Do some work for the player, and draw what came of it: a refusal or a fault too."""
        self.view.error = self.view.toast = ""
        try:
            work()
        except Refused as refusal:
            self.view.error = str(refusal)
        except Exception:
            self._own_up()
        try:
            self.painter.draw()
        except Exception:
            # A fault in one screen must not end the game, least of all with changes unsaved.
            self._own_up()
            self.show("play")
            self.painter.draw()
        if self._pictured != self.session.saved:
            self._after_saving()
        self._revision += 1
        self.page.mark("revision", str(self._revision))

    def _own_up(self) -> None:
        self.page.report(traceback.format_exc())
        self.view.error = "Something went wrong in Tableside. Your characters are safe."

    def _after_saving(self) -> None:
        self._pictured = self.session.saved
        self.session.saves.picture.save(self.painter.picture())
        if not self._asked_to_persist and (self.state.me or self.state.refereeing):
            self._asked_to_persist = True
            self.page.ask_to_persist()

    def run(self, does: Call) -> None:
        """Carry out a call: an action on the state, or a handler of the view."""
        name, *args = does or ("",)
        if self.view.passive and name != "play-here":
            return
        if not self.view.passive and self.caught_up():
            raise Refused("Another tab had made changes, which are now shown. Try that again.")
        if name in HANDLERS and name not in ACTIONS:
            HANDLERS[name](self, args, does.by)
        else:
            self.apply(lambda: self.session.working.do(name, *args, by=does.by))

    def apply(self, step: Callable[[], Change]) -> None:
        """Change the state, save it, and do what the change says should follow."""
        self.session.working.stop_typing()
        change = step()
        if self.session.trial:
            self.view.mistakes.clear()
            return
        self.session.save(change)
        self.view.mistakes.clear()
        # A Referee stays at the table, whatever happens to the character on this phone.
        if change.turn_to and self.view.screen != "table":
            # A link that came while real dice were waiting has yet to be seen.
            previews = [each for each in self.view.dialogs if each == ("arrival",)]
            self.show(change.turn_to)
            self.view.dialogs += previews
        elif self.view.screen in change.tops:
            self.page.scroll_to("")
        self.say(change.toast)
        if change.spoken:
            self.page.announce(change.spoken)

    def show(self, screen: str) -> None:
        view = self.view
        view.dialogs.clear()
        self.session.trial = None
        view.mistakes.clear()
        if screen != view.screen:
            view.screen = screen
            view.form.clear()
        self.page.scroll_to("")

    def open(self, opening: Call) -> None:
        """Open a dialog, given as what its `opens` returns. A waiting tab does this too."""
        _, name, *args = map(as_text, opening)
        dialog_key(name, args)
        view = self.view
        if name in EDITORS and not self.session.trial:
            self.session.start_trial()
            view.adding = False
        view.dialogs.append((name, *args))
        view.step_at_open = self.state.marks.step
        view.mistakes.clear()
        view.forget_dialog_form()

    def say(self, text: str) -> None:
        """Show a line for a moment."""

        def fade() -> None:
            if self.view.toast is text:
                self.view.toast = ""
                self.painter.draw()

        self.view.toast = text
        if text:
            self.page.later(TOAST_MS, fade)

    def caught_up(self) -> bool:
        """Reload if the store has changed under us, and say whether another tab had acted."""
        saves = self.session.saves
        overtaken = saves.overtaken()
        if overtaken or saves.cleared(thoroughly=False):
            self.reload()
        if overtaken:
            self.show(self.view.screen)
        return overtaken

    def reload(self) -> None:
        self.view.news = self.session.reload() or self.view.news
        self.view.away = False
        self.note_absence()

    def note_absence(self) -> None:
        self.view.away |= long_away(self.state, self.session.clock())
