"""The one trip that every tap makes: event, action, new state, saved, drawn."""

import time
import traceback
from collections.abc import Callable, Iterator, Sequence
from random import Random, SystemRandom

from tableside.formats.rejoining import rejoined
from tableside.formats.saves import Saves
from tableside.formats.storage import Storage
from tableside.play.engine import Change, Engine, Step, fair_dice
from tableside.play.fields import TooLong, clean
from tableside.play.sessions import long_away
from tableside.play.state import State
from tableside.play.turn import ACTIONS, DiceSource
from tableside.rules.record import Refused
from tableside.ui import chrome, deferred, installed, play  # noqa: F401  (they register what Play needs)
from tableside.ui.html import NOTHING, Html
from tableside.ui.page import Page
from tableside.ui.scene import DIALOGS, HANDLERS, SCREENS, Scene, View, handler
from tableside.ui.widgets import listed

TOAST_MS = 3_500
CHORE_MS = 30


def _undo_label(steps: Sequence[Step]) -> str | None:
    return steps[-1].label if steps else None


def _has_news_at_the_top(screen: str, before: State, after: State) -> bool:
    """Whether the screen shows a changed roll, or on the table a new card or seat."""
    if screen == "play":
        card, old = after.play.card, before.play.card
        return bool(card and old and card.id == old.id and card.roll is not old.roll)
    table, was = after.table, before.table
    new_card = table.card is not None and table.card is not was.card
    return screen == "table" and (new_card or len(table.seats) > len(was.seats))


class Controller:
    """The page and the store are handed in, so whole flows run without a browser."""

    def __init__(
        self,
        page: Page,
        storage: Storage,
        dice: DiceSource | None = None,
        chance: Random | None = None,
        clock: Callable[[], float] = time.time,
    ) -> None:
        self.page, self.clock, self.view = page, clock, View()
        self._storage = storage
        self._chance = chance or SystemRandom()
        self._dice = dice or fair_dice(self._chance)
        self._drawn: dict[str, str] = {}
        self._marked: dict[str, object] = {}
        self._revision = 0
        self._picture_due = False
        self._accepted = ("", "")
        self._take_up(saves := Saves(storage), saves.state, saves)

    def _take_up(self, saves: Saves, state: State, history: Saves | Engine) -> None:
        self.saves = saves
        self.engine = Engine(
            state, history.steps, self._dice, self._chance, self.clock, history.undone
        )
        self.view.unsaved = False
        self.view.away = long_away(state, self.clock())

    def load(self) -> None:
        """Read the store afresh, and save again whatever only this tab still holds."""
        overtaken, unsaved = self.saves.overtaken(), self.view.unsaved
        joined = rejoined(self.saves, self._storage)
        self._take_up(joined.saves, joined.state, joined.saves if overtaken else self.engine)
        if unsaved or joined.cleared:
            self._save(Change())
        self.saves.remember_everything()
        if joined.doubled:
            self.view.news = f"Both tabs had changed {listed(joined.doubled)}, so both are kept."
        elif joined.cleared and not self.view.unsaved:
            self.view.news = "Something cleared this browser's storage. All is saved again."

    # Events from the page.

    def start(self) -> None:
        state = self.engine.state
        if state.draft and not state.me:
            self.view.screen = "create"
        if self.page.fragment():
            self.open_link()
        else:
            self.respond(lambda: None)
        self.page.later(10 * CHORE_MS, lambda: self._do_chore(self._chores()))

    def press(self, action: str, args: Sequence[str]) -> None:
        """A finger has landed on a control. Use the time until it lifts, and show nothing.

        The press may turn into a scroll, so all that this leaves behind is remembered work.
        """
        if action not in ACTIONS or self.view.passive:
            return
        try:
            ahead = self.engine.rehearse(action, *args)
            self.saves.prepare(ahead)
            if self.view.screen == "play":
                undo = _undo_label(ahead.steps)
                scene = self.scene().replace(state=ahead.state, undo=undo)
                scene = scene if ahead.steps is self.engine.steps else scene.replace(redo=None)
                shown = SCREENS["play"](scene)
                self.page.prepare(self._changed(shown.regions()))
        except Refused:
            pass  # The tap will be refused too, and say why.
        except Exception:
            self.page.report(traceback.format_exc())

    def tap(self, action: str, args: Sequence[str]) -> None:
        self.respond(lambda: self.run(action, *args))

    def tap_while_waking(self, action: str, args: Sequence[str]) -> None:
        """Make a roll that was tapped on the stored picture of Play, if that was still true."""

        def roll() -> None:
            view, scene = self.view, self.scene()
            busy = view.away or view.passive or view.dialogs or scene.state.play.request
            if busy or action != "roll" or not self.saves.picture.shows(self._picture()):
                raise Refused("Things had changed, so that roll wasn't made. Tap it again.")
            self.run(action, *args)

        self.respond(roll)

    def missed_taps(self) -> None:
        """Say that taps on the stored picture of Play did nothing."""

        def refuse() -> None:
            raise Refused("Tableside was still waking up, so those taps didn't count.")

        self.respond(refuse)

    def enter(self, field: str, action: str, args: Sequence[str], text: str) -> None:
        self.respond(lambda: self._enter(field, action, args, clean(text)))

    def leave(self, field: str) -> None:
        self.engine.stop_typing()
        self.view.typing, self._accepted = "", ("", "")
        if field in self.view.mistakes:
            self.draw()

    def open_link(self) -> None:
        self.respond(lambda: self._handler("open-fragment")(self))

    def open_file(self, name: str, data: bytes) -> None:
        self.respond(lambda: self._handler("open-file")(self, name, data))

    def refuse_file(self, name: str, size: int) -> None:
        self.respond(lambda: self._handler("refuse-file")(self, name, size))

    def back(self) -> None:
        self.tap("back", ())

    def wake(self) -> None:
        self.storage_changed()
        self.view.away |= long_away(self.engine.state, self.clock())
        self.draw()

    def step_back(self) -> None:
        self.view.passive, self.view.claiming = True, False
        self.draw()

    def storage_changed(self) -> None:
        saves = self.saves
        self._caught_up(thoroughly=True)
        if self.saves is not saves:
            self.respond(lambda: None)

    def update_ready(self) -> None:
        self.view.update_ready = True
        self.draw()

    # What handlers call.

    def run(self, action: str, *args: object) -> None:
        """Carry out a tap: a named action on the state, or a handler of the view."""
        if self.view.passive and action != "play-here":
            return
        if self._caught_up():
            raise Refused("Another tab had made changes, which are now shown. Try that again.")
        if action not in ACTIONS and action not in HANDLERS:
            deferred.load_all()
        if action in ACTIONS:
            self.apply(lambda: self.engine.do(action, *args))
        else:
            HANDLERS[action](self, *args)

    def apply(self, step: Callable[[], Change], *, follow: bool = True) -> None:
        """Change the state, save it, and turn to the result if the player is not looking at it."""
        view, before = self.view, self.engine.state
        self.engine.stop_typing()
        change = step()
        after = self.engine.state
        self._save(change)
        view.mistakes.clear()
        card, old = after.play.card, before.play.card
        if follow and view.screen != "table" and card and (old is None or card.id != old.id):
            self.show("play")
        elif not follow or (card is old and after.table.card is before.table.card) or not card:
            rolled = any(entry.roll for entry in change.entries)
            self.say("" if rolled else "; ".join(entry.text for entry in change.entries[:3])[:120])
        if _has_news_at_the_top(view.screen, before, after):
            self.page.scroll_to("")
        if change.spoken:
            self.page.announce(change.spoken)

    def show(self, screen: str) -> None:
        view = self.view
        view.dialogs.clear()
        view.mistakes.clear()
        if screen != view.screen:
            view.screen = screen
            view.form.clear()
        self.page.scroll_to("")

    def say(self, text: str) -> None:
        """Show a line for a moment."""

        def fade() -> None:
            if self.view.toast is text:
                self.view.toast = ""
                self.draw()

        self.view.toast = text
        if text:
            self.page.later(TOAST_MS, fade)

    def scene(self, view: View | None = None) -> Scene:
        engine = self.engine
        undo = _undo_label(engine.steps)
        redo = engine.undone[-1].step.label if engine.undone else None
        return Scene(
            engine.state, view or self.view, undo, self.saves, self.page, int(self.clock()), redo
        )

    def draw(self) -> None:
        view, scene = self.view, self.scene()
        if view.screen not in SCREENS:
            deferred.load_all()
        shown, dialog = SCREENS[view.screen](scene), self._dialog(scene)
        regions = shown.regions() | {
            "paper": shown.paper,
            "nav": chrome.nav(view.screen),
            "notices": chrome.notices(scene),
            "toast": NOTHING if dialog else chrome.toast(scene),
            "dialog": dialog,
        }
        changed = self._changed(regions)
        self._drawn |= changed
        self._mark("screen", "welcome" if view.screen == "play" and not shown.pad else view.screen)
        self._mark("theme", scene.state.settings.theme)
        if self._is_new("awake", scene.state.settings.awake):
            self.page.keep_awake(scene.state.settings.awake)
        if changed:
            self.page.draw(changed)
        self.page.catch_back(not view.passive and (bool(dialog) or view.screen != "play"))

    # The trip itself.

    def respond(self, work: Callable[[], None]) -> None:
        self.view.error = self.view.toast = ""
        try:
            work()
        except Refused as refusal:
            self.view.error = str(refusal)
        except Exception:
            self._own_up()
        try:
            self.draw()
        except Exception:
            # A fault in one screen must not end the game, least of all with changes unsaved.
            self._own_up()
            self.show("play")
            self.draw()
        if self._picture_due:
            self._picture_due = False
            self.saves.picture.save(self._picture())
        self._revision += 1
        self.page.mark("revision", str(self._revision))

    def _own_up(self) -> None:
        self.page.report(traceback.format_exc())
        self.view.error = "Something went wrong in Tableside. Your characters are safe."

    def _enter(self, field: str, action: str, args: Sequence[str], text: str) -> None:
        view = self.view
        if action not in ACTIONS:
            self.run(action, *args, text)
            return
        if view.passive or self._caught_up():
            return
        view.typing = field
        view.mistakes.pop(field, None)
        if retracted := self.engine.retract(field):
            self.saves.log.drop(retracted)
        change = Change()
        try:
            change = self.engine.type_in(field, action, *args, text)
            self._accepted = (field, text)
        except Refused as refusal:
            view.mistakes[field] = (text, str(refusal))
            if retracted and isinstance(refusal, TooLong) and self._accepted[0] == field:
                change = self.engine.type_in(field, action, *args, self._accepted[1])
        self._save(change)

    def _save(self, change: Change) -> None:
        engine = self.engine
        self.saves.log.add(change.entries)
        self.view.unsaved = not self.saves.save(engine.state, engine.steps, engine.undone)
        self._picture_due = True
        if self.engine.state.me and self._is_new("persist", True):
            self.page.ask_to_persist()

    def _caught_up(self, *, thoroughly: bool = False) -> bool:
        """Reload if the store has changed under us, and say whether another tab had acted."""
        if self.view.passive:
            return False
        overtaken = self.saves.overtaken()
        if overtaken or self.saves.cleared(thoroughly=thoroughly):
            self.load()
        if overtaken:
            self.show(self.view.screen)
        return overtaken

    def _picture(self) -> dict[str, str] | None:
        """Play as it would be drawn at the next launch."""
        state = self.engine.state
        if state.me is None:
            return None
        if self.view.screen == "play":
            regions = {name: self._drawn[name] for name in ("head", "main", "pad")}
        else:
            regions = {**SCREENS["play"](self.scene(View())).regions()}
        return regions | {"nav": chrome.nav("play"), "theme": state.settings.theme}

    def _dialog(self, scene: Scene) -> Html:
        view = self.view
        forced = "passive" if view.passive else "faces" if scene.state.play.request else None
        while forced or view.dialogs:
            deferred.load_all()
            name, *args = (forced,) if forced else view.dialogs[-1]
            if dialog := DIALOGS[name](scene, *args):
                return chrome.framed(scene, name, dialog, closable=not view.passive)
            view.dialogs.pop()
        return NOTHING

    def _changed(self, regions: dict[str, Html]) -> dict[str, str]:
        return {name: str(html) for name, html in regions.items() if self._drawn.get(name) != html}

    def _is_new(self, name: str, value: object) -> bool:
        new = self._marked.get(name, False) != value
        self._marked[name] = value
        return new

    def _mark(self, name: str, value: str) -> None:
        if self._is_new(name, value):
            self.page.mark(name, value)

    def _handler(self, name: str) -> Callable[..., None]:
        deferred.load_all()
        return HANDLERS[name]

    def _chores(self) -> Iterator[object]:
        """Load the other screens, and read each character so that damage is found early."""
        self.saves.remember_everything()
        self.saves.log.open_last_page()
        yield from deferred.loading()
        yield from map(self.engine.state.characters.get, self.engine.state.characters.ids())

    def _do_chore(self, chores: Iterator[object]) -> None:
        for _ in chores:
            self.page.later(CHORE_MS, lambda: self._do_chore(chores))
            return
        self.draw()


@handler("undo")
def undo(app: Controller) -> None:
    app.apply(app.engine.undo, follow=False)


@handler("redo")
def redo(app: Controller) -> None:
    app.apply(app.engine.redo, follow=False)
