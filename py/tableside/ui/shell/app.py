"""What a handler works with: it can run a call, move the view, and say something."""

import traceback
from collections.abc import Callable, Sequence

from tableside.play.calls import Call
from tableside.play.engine import Change
from tableside.play.fields import GONE, as_text
from tableside.play.state import State
from tableside.play.transaction import ACTIONS
from tableside.rules.record import Refused
from tableside.ui import handlers
from tableside.ui.names import HANDLERS, dialog_named
from tableside.ui.scene import View
from tableside.ui.shell.drawing import Painter
from tableside.ui.shell.page import Page
from tableside.ui.shell.store import Store

TOAST_MS = 3_500
# Work that can follow a save waits so long, and Safari allows the address ten changes a second.
AFTER_MS = 250
# Longer than any break in a game, and shorter than the gap between two.
HOURS_BETWEEN_SESSIONS = 8


class App:
    def __init__(self, page: Page, store: Store) -> None:
        self.page, self.store, self.view = page, store, View()
        self.view.wide = page.has("wide")
        self.painter = Painter(page, store, self.view)
        self._revision = self._pictured = 0
        self._asked_to_persist = False
        self._waiting: set[str] = set()
        self._spared: tuple[object, ...] = ()
        self.note_absence()

    @property
    def state(self) -> State:
        return self.store.engine.state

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
            self.show("play", asked=True)
            self.painter.draw()
        if self._pictured != self.store.saved:
            self._after_saving()
        self._revision += 1
        self.page.mark("revision", str(self._revision))

    def _own_up(self) -> None:
        self.page.report(traceback.format_exc())
        self.view.error = "Something went wrong in Tableside. Your characters are safe."

    def _after_saving(self) -> None:
        self._pictured = self.store.saved
        resumed = self.resumable(self.view.screen)
        self.store.saves.picture.save(None if resumed else self.painter.picture(), resumed)
        if not self._asked_to_persist and (self.state.me or self.state.refereeing):
            self._asked_to_persist = True
            self.page.ask_to_persist()
        self.keep_spare()
        if self.store.saves.log.untidy:
            self._soon("tidy", self._tidy)

    def resumable(self, screen: str) -> str:
        """A screen, if a reload should come back to it rather than to Play."""
        under_way = {"create": self.state.draft, "table": self.state.table.room}
        return screen if under_way.get(screen) else ""

    def _soon(self, name: str, work: Callable[[], None]) -> None:
        """Do something once, after the paint, if this is still the tab that writes."""

        def now() -> None:
            self._waiting.discard(name)
            if not (self.view.passive or self.store.saves.overtaken()):
                work()

        if name not in self._waiting:
            self._waiting.add(name)
            self.page.later(AFTER_MS, now)

    def _tidy(self) -> None:
        if self.store.saves.log.tidy():
            self._soon("tidy", self._tidy)

    def keep_spare(self) -> None:
        """Bring the address's copy of the characters up to date, where there is one."""
        now = self.state.characters, self.state.play.active
        stale = not (self._spared and self._spared[0] is now[0] and self._spared[1] == now[1])
        self._spared = now
        if stale and self.page.has("safari-tab"):
            self._soon("spare", lambda: self.handle(handlers.keep_spare.does()))

    def take_in(self, does: Call, notes: Sequence[str] = ()) -> None:
        """Carry out an import, with any lines of notes for the log, unless it would not all fit."""
        saves = self.store.saves
        if not saves.has_room(self.store.engine.rehearse(does).state, notes):
            raise Refused(
                "There is no room for that without erasing notes, so nothing has changed. Back up, "
                "and then delete some characters or adventures."
            )
        if not self.view.passive and not saves.overtaken():
            saves.log.merge(notes)
            saves.log.save()
        self.run(does)

    def run(self, does: Call) -> None:
        """Carry out a call: an action on the state, or a handler of the view."""
        if not does:
            raise Refused(GONE)
        name = does[0]
        if self.view.passive and name != "play-here":
            return
        if not self.view.passive and self.caught_up():
            raise Refused("Another tab had made changes, which are now shown. Try that again.")
        if name in HANDLERS and name not in ACTIONS:
            self.handle(does)
        else:
            self.apply(lambda: self.store.working.do(does))

    def handle(self, does: Call) -> None:
        HANDLERS[does[0]].run(self, does)

    def apply(self, step: Callable[[], Change]) -> None:
        """Change the state, save it, and do what the change says should follow."""
        self.store.working.stop_typing()
        change = step()
        if self.store.trial:
            self.view.mistakes.clear()
            return
        self.store.save(change)
        self.view.mistakes.clear()
        # A Referee stays at the table, whatever happens to this phone's character. Town has a card.
        if change.turn_to and self.view.screen == "town":
            self.page.scroll_to("")
        elif change.turn_to and self.view.screen != "table":
            # A link that came while real dice were waiting has yet to be seen.
            previews = [each for each in self.view.dialogs if each == ("arrival",)]
            self.show(change.turn_to)
            self.view.dialogs += previews
        elif self.view.screen in change.tops:
            self.page.scroll_to("")
        self.say(change.toast)
        if change.spoken:
            self.page.announce(change.spoken)

    def show(self, screen: str, *, asked: bool = False) -> None:
        """Where Play and the Sheet stand side by side, only the player turns between them."""
        view = self.view
        view.dialogs.clear()
        self.store.trial = None
        view.mistakes.clear()
        if view.wide and self.state.me and {screen, view.screen} <= {"play", "sheet"}:
            view.screen = screen if asked else view.screen
        elif screen != view.screen:
            view.screen = screen
            view.form.clear()
        self.page.scroll_to("")

    def open(self, opening: Call) -> None:
        """Open a dialog, given as what its `opens` returns. A waiting tab does this too."""
        _, name, *args = map(as_text, opening)
        view = self.view
        if dialog_named(name).edits and not self.store.trial:
            self.store.start_trial()
            view.adding = False
        view.dialogs.append((name, *args))
        view.step_at_open = self.state.counters.step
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
        saves = self.store.saves
        overtaken = saves.overtaken()
        if overtaken or saves.cleared(thoroughly=False):
            self.reload()
        if overtaken:
            self.show(self.view.screen)
        return overtaken

    def reload(self) -> None:
        self.view.news = self.store.reload() or self.view.news
        self.view.away = False
        self.note_absence()

    def note_absence(self) -> None:
        acted = self.state.counters.acted
        self.view.away |= acted > 0 and self.store.clock() - acted > HOURS_BETWEEN_SESSIONS * 3_600
