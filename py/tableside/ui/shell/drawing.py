"""From the state to the page: gathering a scene, and drawing the regions that have changed."""

import traceback

from tableside.play.engine import Engine, Rehearsal
from tableside.play.state import State
from tableside.rules.record import Refused
from tableside.ui.html import NOTHING, Html
from tableside.ui.names import DIALOGS, SCREENS
from tableside.ui.scene import JOURNAL_TAB, ROLLS, Device, Offsets, Scene, Screen, View
from tableside.ui.shell import chrome
from tableside.ui.shell.page import FEATURES, Page
from tableside.ui.shell.store import Store
from tableside.ui.shell.throws import Watcher


def history_labels(history: Engine | Rehearsal) -> tuple[str | None, str | None]:
    """What Undo and Redo would take back and bring back."""
    steps, undone = history.steps, history.undone
    return steps[-1].label if steps else None, undone[-1].step.label if undone else None


def _besides_state(scene: Scene) -> tuple[object, ...]:
    """What else Play and the Table are drawn from."""
    view = scene.view
    return (
        view.screen,
        scene.undo,
        scene.redo,
        {**view.form},
        {**view.mistakes},
        view.typing,
        scene.wide,
    )


class Painter:
    def __init__(self, page: Page, store: Store, view: View) -> None:
        self._page, self._store, self._view = page, store, view
        self._offsets = Offsets(page.utc_offset)
        self._drawn: dict[str, str] = {}
        self._marked: dict[str, object] = {}
        self._watcher = Watcher(store.engine)
        self._ready: tuple[State, tuple[object, ...], Screen] | None = None

    def scene(self, view: View | None = None) -> Scene:
        store, view = self._store, view or self._view
        engine = store.engine
        undo, redo = history_labels(engine)
        scene = Scene(engine.state, view, undo, redo, int(store.clock()), store.health())
        if view.screen == "log":
            log, table = store.saves.log, engine.state.table
            if view.form.get(JOURNAL_TAB) == ROLLS:
                entries, older = log.latest(view.log_length, table.id, table.begun)
                scene = scene.replace(log=tuple(entries), older=older)
            scene = scene.replace(words=log.words(), health=store.health())
        if view.screen == "play" and not view.dialogs:
            return scene
        features = frozenset(filter(self._page.has, FEATURES))
        return scene.replace(device=Device(features, self._page.address(), self._offsets))

    def draw(self) -> None:
        view, page, scene = self._view, self._page, self.scene()
        shown, dialog = self._as_prepared(scene) or self.screen(scene), self._dialog(scene)
        regions = shown.regions() | {
            "paper": shown.paper,
            "side": shown.side,
            "nav": chrome.nav(view.screen, view.wide),
            "notices": chrome.notices(scene),
            "toast": NOTHING if dialog else chrome.toast(scene),
            "dialog": dialog,
        }
        for name in shown.keeps:
            del regions[name]
        if shown.keeps:
            self._drawn.pop("pad", None)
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
        if throws := self._watcher.throws(self._store.engine):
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
            paired = scene.wide and scene.state.me and scene.view.screen in ("play", "sheet")
            return SCREENS["both" if paired else scene.view.screen](scene)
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
        state = self._store.engine.state
        if state.me is None:
            return None
        if self._view.screen == "play":
            regions = {name: self._drawn[name] for name in ("head", "main", "pad")}
        else:
            regions = {**self.screen(self.scene(View())).regions()}
        return regions | {"nav": chrome.nav("play", False), "theme": state.settings.theme}

    def _dialog(self, scene: Scene) -> Html:
        view = self._view
        forced = "passive" if view.passive else "faces" if scene.state.play.request else None
        while forced or view.dialogs:
            name, *args = (forced,) if forced else view.dialogs[-1]
            seen = scene if forced else self._on_trial(scene)
            try:
                if dialog := DIALOGS[name].drawn(seen, args):
                    return chrome.framed(seen, name, dialog, closable=not view.passive)
            except Refused as refusal:
                view.error = str(refusal)
            view.dialogs.pop()
        self._store.trial = None
        return NOTHING

    def _on_trial(self, scene: Scene) -> Scene:
        """The scene as an open editor has it. A trial ends with its editor, however that closed."""
        store = self._store
        if store.trial and not any(DIALOGS[name].edits for name, *_ in self._view.dialogs):
            store.trial = None
        return scene.replace(state=store.trial.state, undo=None) if store.trial else scene

    def _is_new(self, name: str, value: object) -> bool:
        new = self._marked.get(name, False) != value
        self._marked[name] = value
        return new

    def _mark(self, name: str, value: str) -> None:
        if self._is_new(name, value):
            self._page.mark(name, value)
