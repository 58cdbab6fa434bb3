"""From the state to the page: gathering a scene, and drawing the regions that have changed."""

import traceback

from tableside.play.engine import Engine, Rehearsal
from tableside.play.state import State
from tableside.rules.record import Refused
from tableside.ui.html import NOTHING, Html
from tableside.ui.names import DIALOGS, EDITORS, SCREENS
from tableside.ui.scene import QUARTER, Device, Scene, Screen, View
from tableside.ui.shell import chrome
from tableside.ui.shell.page import FEATURES, Page
from tableside.ui.shell.session import Session
from tableside.ui.shell.throws import Watcher


def history_labels(history: Engine | Rehearsal) -> tuple[str | None, str | None]:
    """What Undo and Redo would take back and bring back."""
    steps, undone = history.steps, history.undone
    return steps[-1].label if steps else None, undone[-1].step.label if undone else None


def _besides_state(scene: Scene) -> tuple[object, ...]:
    """What else Play and the Table are drawn from."""
    view = scene.view
    return view.screen, scene.undo, scene.redo, {**view.form}, {**view.mistakes}, view.typing


class Painter:
    def __init__(self, page: Page, session: Session, view: View) -> None:
        self._page, self._session, self._view = page, session, view
        self._drawn: dict[str, str] = {}
        self._marked: dict[str, object] = {}
        self._watcher = Watcher(session.engine)
        self._ready: tuple[State, tuple[object, ...], Screen] | None = None

    def scene(self, view: View | None = None) -> Scene:
        session, view = self._session, view or self._view
        engine = session.engine
        undo, redo = history_labels(engine)
        scene = Scene(engine.state, view, undo, redo, int(session.clock()), session.health())
        if view.screen == "log":
            entries, older = session.saves.log.latest(view.log_length)
            scene = scene.replace(log=tuple(entries), older=older, health=session.health())
        if view.screen == "play" and not view.dialogs:
            return scene
        return scene.replace(device=self._device(scene))

    def _device(self, scene: Scene) -> Device:
        page = self._page
        moments = (scene.state.marks.backed_up, *(entry.time for entry in scene.log))
        quarters = {moment // QUARTER for moment in moments}
        offsets = {quarter: page.utc_offset(quarter * QUARTER) for quarter in quarters}
        return Device(frozenset(filter(page.has, FEATURES)), page.address(), offsets)

    def draw(self) -> None:
        view, page, scene = self._view, self._page, self.scene()
        shown, dialog = self._as_prepared(scene) or self.screen(scene), self._dialog(scene)
        regions = shown.regions() | {
            "paper": shown.paper,
            "nav": chrome.nav(view.screen),
            "notices": chrome.notices(scene),
            "toast": NOTHING if dialog else chrome.toast(scene),
            "dialog": dialog,
        }
        changed = self.changed(regions)
        self._drawn |= changed
        self._mark("screen", "welcome" if view.screen == "play" and not shown.pad else view.screen)
        self._mark("theme", scene.state.settings.theme)
        if self._is_new("awake", scene.state.settings.awake):
            page.keep_awake(scene.state.settings.awake)
        if self._is_new("sound", scene.state.settings.sound):
            page.want_sound(scene.state.settings.sound)
        if changed:
            page.draw(changed)
        if throws := self._watcher.throws(self._session.engine):
            page.feel(throws)
        page.catch_back(not view.passive and (bool(dialog) or view.screen != "play"))

    def prepare(self, ahead: Rehearsal) -> None:
        """Work out the screen that an action would leave, and the edits that would show it."""
        undo, redo = history_labels(ahead)
        scene = self.scene().replace(state=ahead.state, undo=undo, redo=redo)
        shown = self.screen(scene)
        self._ready = (ahead.state, _besides_state(scene), shown)
        self._watcher.prepare(ahead.state)
        self._page.prepare(self.changed(shown.regions()))

    def _as_prepared(self, scene: Scene) -> Screen | None:
        ready, self._ready = self._ready, None
        holds = ready and ready[0] is scene.state and ready[1] == _besides_state(scene)
        return ready[2] if ready and holds else None

    def screen(self, scene: Scene) -> Screen:
        try:
            return SCREENS[scene.view.screen](scene)
        except Exception:
            if scene.view.screen != "play":
                raise
            # Play is where every start and every other fault ends up, so it must show something.
            self._page.report(traceback.format_exc())
            return SCREENS["unplayable"](scene)

    def changed(self, regions: dict[str, Html]) -> dict[str, str]:
        return {name: str(html) for name, html in regions.items() if self._drawn.get(name) != html}

    def picture(self) -> dict[str, str] | None:
        """Play as it would be drawn at the next launch."""
        state = self._session.engine.state
        if state.me is None:
            return None
        if self._view.screen == "play":
            regions = {name: self._drawn[name] for name in ("head", "main", "pad")}
        else:
            regions = {**self.screen(self.scene(View())).regions()}
        return regions | {"nav": chrome.nav("play"), "theme": state.settings.theme}

    def _dialog(self, scene: Scene) -> Html:
        view = self._view
        forced = "passive" if view.passive else "faces" if scene.state.play.request else None
        while forced or view.dialogs:
            name, *args = (forced,) if forced else view.dialogs[-1]
            key, args = dialog_key(name, args)
            seen = scene if forced else self._on_trial(scene)
            try:
                if dialog := DIALOGS[key](seen, args):
                    return chrome.framed(seen, name, dialog, closable=not view.passive)
            except Refused as refusal:
                view.error = str(refusal)
            view.dialogs.pop()
        self._session.trial = None
        return NOTHING

    def _on_trial(self, scene: Scene) -> Scene:
        """The scene as an open editor has it. A trial ends with its editor, however that closed."""
        session = self._session
        if session.trial and not any(name in EDITORS for name, *_ in self._view.dialogs):
            session.trial = None
        return scene.replace(state=session.trial.state, undo=None) if session.trial else scene

    def _is_new(self, name: str, value: object) -> bool:
        new = self._marked.get(name, False) != value
        self._marked[name] = value
        return new

    def _mark(self, name: str, value: str) -> None:
        if self._is_new(name, value):
            self._page.mark(name, value)


def dialog_key(name: str, args: list[str]) -> tuple[str, list[str]]:
    """The key in `DIALOGS` that a name and its arguments pick, and the arguments that remain."""
    if name in DIALOGS:
        return name, args
    if args and (form := f"{name}:{args[0]}") in DIALOGS:
        return form, args[1:]
    raise Refused("This version of Tableside cannot show that.")
