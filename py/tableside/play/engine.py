"""The one door through which state changes: run an action, wait for dice, or undo."""

from collections.abc import Callable, Sequence
from random import Random

from tableside.play.calls import Call, call
from tableside.play.choices import Choices, keeping_later, left_by
from tableside.play.fields import as_text, clean
from tableside.play.log import LogEntry
from tableside.play.party.seating import Table
from tableside.play.rolling.cards import Play, Request, Wanted
from tableside.play.rolling.pad import settled
from tableside.play.state import State
from tableside.play.transaction import ACTIONS, DiceSource, Transaction
from tableside.rules.parcels import Parcel
from tableside.rules.record import Record, Refused

MOST_STEPS = 50
# A rehearsed action keeps the time at which it was worked out, so it must not wait long.
REHEARSAL_SECONDS = 2
_UNDO = ("undo",)


class Step(Record):
    """How to undo one action: the parts that it changed, as they were.

    `left` holds the choices as the action left them, if it changed any. Its entries are in the
    logs of some `tables`.
    """

    number: int
    label: str
    before: dict[str, Record | None]
    left: Choices | None = None
    tables: tuple[str, ...] = ("",)


class Undone(Record):
    """How to redo an action: a `step` with the parts as it left them, and the undo's number."""

    step: Step
    by: int


class Change(Record):
    """What an action did, and what should follow it.

    `entries` go in the log, and `spoken` to the screen reader. `turn_to` is the screen that holds
    its result, `tops` those that have news at their top, and `toast` a line to show for a moment.
    """

    entries: tuple[LogEntry, ...] = ()
    spoken: str = ""
    turn_to: str = ""
    tops: frozenset[str] = frozenset()
    toast: str = ""


class Rehearsal(Record):
    """An action that has been worked out but not made: when and from what, and what it gives."""

    call: tuple[object, ...]
    time: float
    before: State
    state: State
    steps: tuple[Step, ...]
    change: Change
    undone: tuple[Undone, ...] = ()


class _NeedFaces(Exception):
    def __init__(self, wanted: list[tuple[str, int]]) -> None:
        self.wanted = wanted


def _step(number: int, label: str, before: State, after: State, tables: tuple[str, ...]) -> Step:
    parts = {key: before.part(key) for key in after.differences(before) if key != "marks"}
    return Step(number, label, parts, left_by(before, after), tables)


def _reissued(now: Record | None, before: Record | None, step: Step) -> Record | None:
    """A part as it was before a step. But a parcel's code is out, so it can only be revised."""
    if isinstance(now, Parcel) and (now.step == step.number or (now.giver and before)):
        return now.revised(before.shares if isinstance(before, Parcel) else ())
    return before


def _waiting(request: Request) -> Call:
    return call(request.action, request.args, by=request.by)


def _change(tx: Transaction) -> Change:
    texts = [entry.text for entry in tx.entries[: 1 if tx.entries and tx.entries[0].undoes else 3]]
    # An action that has named itself sums its entries up.
    texts = [tx.label] if len(texts) > 1 and tx.label != texts[0] else texts
    toast = "; ".join(texts)[:120] if tx.toasts else ""
    spoken = " ".join(tx.spoken) or tx.label
    return Change((*tx.story, *tx.entries), spoken, tx.turn_to, frozenset(tx.tops), toast)


def fair_dice(chance: Random) -> DiceSource:
    return lambda wanted: [chance.randint(1, sides) for _, sides in wanted]


def _typed_dice(faces: Sequence[int], then: DiceSource | None) -> DiceSource:
    """The faces typed so far. When they run out, `then` rolls, or the player is asked for more."""
    asked: list[tuple[str, int]] = []

    def source(wanted: list[tuple[str, int]]) -> list[int]:
        given = list(faces[len(asked) : len(asked) + len(wanted)])
        asked.extend(wanted)
        if len(given) < len(wanted) and then is None:
            raise _NeedFaces(asked)
        return given + (then(wanted[len(given) :]) if then else [])

    return source


class Engine:
    def __init__(
        self,
        state: State,
        steps: Sequence[Step],
        dice: DiceSource,
        chance: Random,
        clock: Callable[[], float],
        undone: Sequence[Undone] = (),
    ) -> None:
        self.state, self.steps, self.undone = settled(state), tuple(steps), tuple(undone)
        self._dice, self._chance, self._clock = dice, chance, clock
        self._typing = ("", 0)
        self._rehearsal: Rehearsal | None = None

    def rehearse(self, does: Call) -> Rehearsal:
        """Work an action out, dice and all, so that `do` has it ready. Nothing changes yet."""
        return self._rehearse((*does, does.by), lambda: self.do(does))

    def rehearse_undo(self) -> Rehearsal:
        return self._rehearse(_UNDO, self.undo)

    def _rehearse(self, asked: tuple[object, ...], work: Callable[[], Change]) -> Rehearsal:
        state, steps, undone, self._rehearsal = self.state, self.steps, self.undone, None
        try:
            change, now = work(), self._clock()
            made = Rehearsal(asked, now, state, self.state, self.steps, change, self.undone)
        finally:
            self.state, self.steps, self.undone = state, steps, undone
        self._rehearsal = made
        return made

    def _as_rehearsed(self, asked: tuple[object, ...]) -> Change | None:
        """Make the rehearsal real, if it was of this and still holds."""
        ready, self._rehearsal = self._rehearsal, None
        if not (
            ready
            and ready.before is self.state
            and ready.call == asked
            and 0 <= self._clock() - ready.time <= REHEARSAL_SECONDS
        ):
            return None
        self.state, self.steps, self.undone = ready.state, ready.steps, ready.undone
        return ready.change

    def do(self, asked: Call) -> Change:
        """Run an action. If it is refused, nothing changes."""
        if change := self._as_rehearsed((*asked, asked.by)):
            return change
        if not self.state.settings.own_dice:
            return self._commit(asked[0], self._run(asked, self._dice))
        # A dry run, so that a refusal comes before the player picks up their dice.
        self._run(asked, lambda wanted: [min(2, sides) for _, sides in wanted])
        return self._ask(asked, ())

    def retract(self, field: str) -> int:
        """Take back what has been typed in a field. Returns the step that this removes, or 0.

        Each keystroke replaces the last. So a field is one undo step, and the "1" on the way to
        "12", or to a "13" that is refused, leaves no trace.
        """
        if not self.steps or self._typing != (field, self.steps[-1].number):
            return 0
        *rest, step = self.steps
        self.steps = tuple(rest)
        return self._reverse(step).number

    def type_in(self, field: str, does: Call) -> Change:
        """Run an action for a keystroke, so that `retract` can take it back."""
        steps = self.steps
        change = self.do(does)
        if self.steps is not steps:
            self._typing = (field, self.steps[-1].number)
        return change

    def stop_typing(self) -> None:
        self._typing = ("", 0)

    def give_face(self, face: int) -> Change:
        request = self._request()
        sides = request.wanted[len(request.faces)].sides
        if not 1 <= face <= sides:
            raise Refused(f"A d{sides} shows from 1 to {sides}.")
        return self._ask(_waiting(request), (*request.faces, face))

    def take_face_back(self) -> Change:
        request = self._request()
        return self._ask(_waiting(request), request.faces[:-1])

    def roll_the_rest(self) -> Change:
        request = self._request()
        dice = _typed_dice(request.faces, self._dice)
        tx = self._run(_waiting(request), dice, own=bool(request.faces))
        return self._commit(request.action, tx)

    def cancel_request(self) -> Change:
        self.state = self._without_request()
        return Change()

    def undo(self) -> Change:
        if change := self._as_rehearsed(_UNDO):
            return change
        if not self.steps:
            raise Refused("There is nothing to undo.")
        *rest, step = self.steps
        reverse = self._reverse(step)
        tx = self._noting(f"Undid: {step.label}", step.number, reverse)
        self.steps, self.undone = tuple(rest), (*self.undone, Undone(reverse, tx.step))
        return _change(tx)

    def redo(self) -> Change:
        """Bring back the action that was last undone, with its dice as they fell."""
        if not self.undone:
            raise Refused("There is nothing to redo.")
        *rest, last = self.undone
        self.steps, self.undone = (*self.steps, self._reverse(last.step, redoing=True)), tuple(rest)
        tx = self._noting(f"Redid: {last.step.label}", last.by, self.steps[-1])
        return _change(tx)

    def _noting(self, text: str, struck: int, reverse: Step) -> Transaction:
        """Write in the log that a step no longer stands, and point to any card that it changed."""
        tx = Transaction(self.state, self._dice, self._chance, int(self._clock()))
        for table in reverse.tables:
            tx.say(None, text, undoes=struck, table=table)
        for spot, part in reverse.before.items():
            if isinstance(part, Play | Table) and part.card is not self.state.card(spot):
                tx.tops.add(spot)
        self.state = self._marked(tx)
        return tx

    def _reverse(self, step: Step, *, redoing: bool = False) -> Step:
        """Put a step's parts back, and return the step that would reverse that in turn."""
        # Dice that were asked for may not be the ones that the earlier state would want.
        now = restored = self._without_request()
        for key, value in step.before.items():
            restored = restored.with_part(key, _reissued(now.part(key), value, step))
        # A result that comes back must be in view, whoever the player has turned to since.
        card = restored.play.card
        if card and redoing and card is not now.play.card and restored.characters.get(card.owner):
            restored = restored.with_play(active=card.owner)
        self.state = settled(keeping_later(restored, now, step.left))
        return _step(step.number, step.label, now, self.state, step.tables)

    def _request(self) -> Request:
        if self.state.play.request is None:
            raise Refused("No dice are waiting.")
        return self.state.play.request

    def _without_request(self) -> State:
        return self.state.with_play(request=None) if self.state.play.request else self.state

    def _ask(self, asked: Call, faces: tuple[int, ...]) -> Change:
        name, *args = asked
        try:
            return self._commit(name, self._run(asked, _typed_dice(faces, None), own=True))
        except _NeedFaces as need:
            wanted = tuple(Wanted(*die) for die in need.wanted)
            request = Request(
                name, tuple(clean(as_text(arg)) for arg in args), wanted, faces, asked.by
            )
            self.state = self.state.with_play(request=request)
            return Change()

    def _run(self, asked: Call, dice: DiceSource, own: bool = False) -> Transaction:
        name, *args = asked
        if name not in ACTIONS:
            raise Refused("This version of Tableside cannot do that.")

        def source(wanted: list[tuple[str, int]]) -> list[int]:
            tx.own_dice = own
            return dice(wanted)

        tx = Transaction(
            self._without_request(), source, self._chance, int(self._clock()), asked.by
        )
        ACTIONS[name].run(tx, *args)
        if tx.state.table is not tx.opening.table:
            from tableside.play.party.owed import carry_over  # A player's phone has no need of it.

            carry_over(tx)
        tx.finish()
        tx.state = settled(tx.state)
        return tx

    def _commit(self, name: str, tx: Transaction) -> Change:
        tables = tuple({each.table: None for each in (*tx.entries, *tx.story)})
        before = self._without_request()
        step = _step(tx.step, tx.label, before, tx.state, tables or (before.table.id,))
        if ACTIONS[name].undoable and step.before:
            self.steps, self.undone = (*self.steps[1 - MOST_STEPS :], step), ()
            tx.state = self._marked(tx)
        self.state = tx.state
        return _change(tx)

    def _marked(self, tx: Transaction) -> State:
        counters = tx.state.counters
        first = counters.first or f"{counters.step or tx.step:x}"
        return tx.state.replace(counters=counters.replace(step=tx.step, acted=tx.now, first=first))
