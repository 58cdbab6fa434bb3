"""The engine and its saves, kept in step with a store that other tabs and pages can change."""

from collections.abc import Callable
from random import Random

from tableside.formats.saves import Saves
from tableside.formats.storage import Storage
from tableside.play.engine import Change, Engine
from tableside.play.state import State
from tableside.play.transaction import DiceSource
from tableside.rules.spelling import in_a_row
from tableside.ui.scene import Health

_HEALTHY = Health()


class Store:
    """Starting one writes nothing. `saved` counts the saves that were tried.

    While an editor is open, actions go to a `trial` engine, of which nothing is saved.
    """

    def __init__(
        self, storage: Storage, dice: DiceSource, chance: Random, clock: Callable[[], float]
    ) -> None:
        self._storage, self._dice, self._chance, self.clock = storage, dice, chance, clock
        self.saved = 0
        self._take_up(saves := Saves(storage), saves.state, saves)

    def _take_up(self, saves: Saves, state: State, history: Saves | Engine) -> None:
        self.saves, self.unsaved = saves, False
        self.trial: Engine | None = None
        self.engine = Engine(
            state, history.steps, self._dice, self._chance, self.clock, history.undone
        )

    @property
    def working(self) -> Engine:
        return self.trial or self.engine

    def start_trial(self, state: State | None = None) -> None:
        self.trial = Engine(state or self.engine.state, (), self._dice, self._chance, self.clock)

    def save(self, change: Change) -> None:
        if self.trial:
            return
        engine = self.engine
        self.saves.log.add(change.entries)
        self.unsaved = not self.saves.save(engine.state, engine.steps, engine.undone)
        self.saved += 1

    def reload(self) -> str:
        """Read the store afresh, and save what only this tab holds. Returns any news of that."""
        # Few sessions ever need this, so start-up does not pay for it.
        from tableside.formats.rejoining import rejoined

        overtaken, unsaved = self.saves.overtaken(), self.unsaved
        joined = rejoined(self.saves, self._storage)
        self._take_up(joined.saves, joined.state, joined.saves if overtaken else self.engine)
        if overtaken and joined.state.differences(joined.saves.state):
            # The other tab's steps know nothing of what this one added, and would undo it too.
            self.engine.steps = self.engine.undone = ()
        if unsaved or joined.cleared:
            self.save(Change())
        self.saves.remember_everything()
        if joined.doubled:
            return f"Both tabs had changed {in_a_row(joined.doubled)}, so both are kept."
        cleared = joined.cleared and not self.unsaved
        return "Something cleared this browser's storage. All is saved again." if cleared else ""

    def health(self) -> Health:
        saves, log = self.saves, self.saves.log
        if not (self.unsaved or saves.newer or saves.troubles or log.damaged or log.given_up):
            return _HEALTHY
        why = saves.why_unsaved() if self.unsaved else ""
        troubles = tuple(saves.troubles.values())
        return Health(why, bool(saves.newer), troubles, bool(log.damaged), bool(log.given_up))
