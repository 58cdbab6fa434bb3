"""The page's events, each handed to its owner: event, action, new state, saved, drawn."""

import time
from collections.abc import Callable, Sequence
from random import Random, SystemRandom

from tableside.formats.saves import Saves
from tableside.formats.storage import Storage
from tableside.play.calls import Call, call
from tableside.play.engine import Engine, fair_dice
from tableside.play.fields import clean
from tableside.play.transaction import DiceSource
from tableside.rules.record import Refused
from tableside.ui import handlers
from tableside.ui.shell.app import App
from tableside.ui.shell.entering import Keystrokes
from tableside.ui.shell.idle_tasks import start_idle_tasks
from tableside.ui.shell.page import SPARE, Page
from tableside.ui.shell.pressing import press
from tableside.ui.shell.store import Store


class Controller:
    """The page and the store are handed in, so whole flows run without a browser.

    Where an event names an action, `by` is the id of the character who does it.
    """

    def __init__(
        self,
        page: Page,
        storage: Storage,
        dice: DiceSource | None = None,
        chance: Random | None = None,
        clock: Callable[[], float] = time.time,
    ) -> None:
        chance = chance or SystemRandom()
        self._app = App(page, Store(storage, dice or fair_dice(chance), chance, clock))
        self._keystrokes = Keystrokes(self._app)
        self.page, self.view, self.draw = page, self._app.view, self._app.painter.draw

    @property
    def engine(self) -> Engine:
        return self._app.store.engine

    @property
    def saves(self) -> Saves:
        return self._app.store.saves

    def start(self) -> None:
        state = self.engine.state
        if resumed := self._app.resumable(self.saves.picture.instead):
            self.view.screen = resumed
        elif state.draft and not state.me:
            self.view.screen = "create"
        elif state.refereeing and not state.me:
            self.view.screen = "table"
        if self.page.fragment():
            self.open_link()
        else:
            self._app.respond()
        if state.me:
            self._app.keep_spare()
        start_idle_tasks(self._app)

    def press(self, action: str, args: Sequence[str], by: str = "") -> None:
        """A finger has landed on a control. Nothing shows until it lifts."""
        press(self._app, call(action, *args, by=by))

    def tap(self, action: str, args: Sequence[str], by: str = "") -> None:
        self._app.respond(lambda: self._app.run(call(action, *args, by=by)))

    def tap_while_waking(self, action: str, args: Sequence[str], by: str = "") -> None:
        """Make a roll that was tapped on the stored picture of Play, if that was still true."""
        view, picture = self.view, self._app.painter.picture()
        busy = view.away or view.passive or view.dialogs or self.engine.state.play.request
        if busy or action != "roll" or not self.saves.picture.shows(picture):
            self._refuse("Things had changed, so that roll wasn't made. Tap it again.")
        else:
            self.tap(action, args, by)

    def missed_taps(self) -> None:
        self._refuse("Tableside was still waking up, so those taps didn't count.")

    def enter(self, field: str, action: str, args: Sequence[str], text: str, by: str = "") -> None:
        does = call(action, *args, by=by)
        self._app.respond(lambda: self._keystrokes.enter(field, does, clean(text)))

    def leave(self, field: str) -> None:
        self._keystrokes.leave(field)

    def open_link(self) -> None:
        own = self.page.fragment().startswith(SPARE)
        self._receive((handlers.check_spare if own else handlers.open_fragment).does())

    def open_file(self, name: str, data: bytes) -> None:
        self._receive(handlers.open_file.does(name, data))

    def refuse_file(self, name: str, size: int) -> None:
        self._receive(handlers.refuse_file.does(name, size))

    def back(self) -> None:
        self.tap(handlers.back.name, ())

    def wake(self) -> None:
        self.view.wide = self.page.has("wide")
        self.storage_changed()
        self._app.note_absence()
        self.draw()

    def step_back(self) -> None:
        self.view.passive, self.view.claiming = True, False
        self.draw()

    def storage_changed(self) -> None:
        app = self._app
        if not self.view.passive and self.saves.overtaken():
            app.respond(app.caught_up)
        elif not self.view.passive and self.saves.cleared(thoroughly=True):
            app.respond(app.reload)

    def update_ready(self) -> None:
        self.view.update_ready = True
        self.draw()

    def _receive(self, does: Call) -> None:
        """A preview changes nothing, so it needs no leave from the tab that writes."""
        self._app.respond(lambda: self._app.handle(does))

    def _refuse(self, why: str) -> None:
        def refuse() -> None:
            raise Refused(why)

        self._app.respond(refuse)
