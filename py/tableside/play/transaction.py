"""An action in progress, and the list of actions by name."""

from collections.abc import Callable
from random import Random
from typing import Annotated, Any, Concatenate, Generic, ParamSpec, TypeVar

from tableside.loading import Registry
from tableside.play.calls import Call, Known, Signature, call
from tableside.play.log import DIED, FELL, LEVEL, ROSE, SPARED, LogEntry
from tableside.play.rolling.cards import Card
from tableside.play.state import State, sheets
from tableside.rules.character import Character
from tableside.rules.following import followed
from tableside.rules.game import House
from tableside.rules.record import LAST_MOMENT, Record, Refused
from tableside.rules.resolver import checked
from tableside.rules.roll import Roll

STEPS_A_SECOND = 1_000_000
# A step's cards take the numbers that follow it.
_MOST_CARDS = 1_000

# Given the label and size of some dice, returns a face for each.
DiceSource = Callable[[list[tuple[str, int]]], list[int]]
Kind = TypeVar("Kind", bound=Character)
Params = ParamSpec("Params")
Move = Callable[Concatenate["Transaction", Params], None]


class Transaction:
    """A draft of the next state. If the action is refused, the draft is thrown away.

    An action must reach the same dice from the same state and faces, as it is run again each time
    the player types in one of their own. `chance` is for what no one would roll, such as an id.
    """

    def __init__(
        self, state: State, dice: DiceSource, chance: Random, now: int, by: str = ""
    ) -> None:
        self.state, self.chance, self.now, self.by = state, chance, now, by
        # The clock orders two phones' steps in a merged log, and chance keeps them apart.
        earliest = max(state.counters.step + _MOST_CARDS, now * STEPS_A_SECOND)
        self.step = earliest + chance.randrange(STEPS_A_SECOND)
        self.entries: list[LogEntry] = []
        self.story: list[LogEntry] = []
        # Those who were changed, as they were at first, and whether that put an earlier roll right.
        self.changed: dict[str, Character] = {}
        self.correcting = False
        self.label = ""
        self.spoken: list[str] = []
        self.own_dice = False
        # What should follow: a screen to turn to, those to scroll to the top, and whether to toast.
        self.turn_to = ""
        self.tops: set[str] = set()
        self.toasts = True
        # The state whose open rolls have yet to be looked over for what they leave owed.
        self.opening = state
        self.rolled = False
        self._sealed = ""
        self._dice = dice
        self._cards = 0

    @property
    def me(self) -> Character:
        """Who acts: the character that the call names, or else the active one."""
        me = self.state.who(self.by) if self.by else self.state.me
        if me is None:
            raise Refused("Make a character first.")
        return me

    def mine(self, kind: type[Kind]) -> Kind:
        me = self.me
        if not isinstance(me, kind):
            raise Refused(f"That is not something a {me.game.name} character can do.")
        return me

    @property
    def house(self) -> House:
        """The house rules of whoever acts, or else the table's."""
        return self.state.house_of(self.state.find(self.by))

    def put(self, character: Character, *, alone: bool = False) -> None:
        """Store a change to a character. Unless it is theirs `alone`, their spells follow it."""
        before = self.state.find(character.id)
        if before and before is not character and type(before) is type(character):
            character = followed(character, before, self.state.house_of(before))
            self.changed.setdefault(before.id, before)
            # A copy keeps the time of the sheet that it was made from.
            if character.id not in self.state.table.guests and character != before:
                character = character.replace(
                    changed=max(self.now, min(LAST_MOMENT, before.changed + 1))
                )
        self.store(character)
        if before and before.ongoing is not character.ongoing and not alone:
            self._follow_castings(before, character)

    def _follow_castings(self, before: Character, caster: Character) -> None:
        """A spell ends, or comes back, for everyone on this phone as it does for its caster."""
        old, new = before.castings, caster.castings
        # A spell that is cast afresh leaves the last one to run its time, unless it needs holding.
        recast = {e.name for e in new.values() if e.timer and "concentration" not in e.timer.until}
        ended = [id for id in old if id not in new and old[id].name not in recast]
        back = [id for id in new if id not in old and id == before.lapsed_casting]
        everyone = (*self.state.characters.ids(), *self.state.table.guests) if ended or back else ()
        for id in everyone:
            if (was := self.state.find(id)) and id != caster.id:
                who = was
                for casting in ended:
                    who = who.after_casting_ends(casting, for_now=casting == caster.lapsed_casting)
                for casting in back:
                    who = who.after_casting_returns(casting)
                if who is not was:
                    self.put(who)

    def store(self, character: Character) -> None:
        """Store a sheet exactly as it came, whoever had its id before."""
        self.state = self.state.with_character(character)

    def roll(self, planned: Roll) -> Roll:
        wanted = checked(planned).wanted()
        self.rolled |= bool(wanted)
        return planned.filled(iter(self._dice(wanted))) if wanted else planned

    def roll_shared(self, planned: Roll) -> Roll:
        """As `roll`, for a plan that many make: the same faces give the very same record."""
        faces = tuple(self._dice(planned.remembered("wanted", checked(planned).wanted)))
        return planned.remembered(faces, lambda: planned.filled(iter(faces)))

    @property
    def secret(self) -> bool:
        """Whether what a Referee's action has come to is for their eyes only."""
        return self.rolled and self.state.table.hide

    def seal(self, title: str) -> None:
        """If it is `secret`, let the log, the toast and Undo give only a title for this action."""
        self._sealed = title if self.secret else ""

    def finish(self) -> None:
        for id, before in self.changed.items():
            if (after := self.state.find(id)) and type(after) is type(before):
                self._tell_of(before, after)
        if self._sealed:
            self.story = []
            parts = (f"{e.text} ({e.detail})" if e.detail else e.text for e in self.entries)
            self.entries, self.label, self.spoken, self.toasts = [], "", [], False
            self.say(
                None, f"{self._sealed}, hidden", secret="; ".join(parts), own_dice=self.own_dice
            )

    def _tell_of(self, before: Character, after: Character) -> None:
        seat = self.state.table.guests.get(after.id)
        if (seat and seat.role == "foe") or after.copying.whole:
            return
        if after.rank != before.rank:
            self.tell(LEVEL, f"{before.rank} {after.rank}", after)
        if after.wounds != before.wounds or after.dead != before.dead:
            if before.life and not after.life:
                self.tell(FELL, "", after)
            if after.dead and not before.dead:
                self.tell(DIED, "", after)
            elif (after.life and not before.life) or (before.dead and not after.dead):
                self.tell(SPARED if self.correcting else ROSE, str(after.life), after)

    def tell(self, kind: str, text: str, who: Character | None = None) -> None:
        """Give the story an event. Anyone at the table may read it."""
        self.story.append(self._entry(who, text, tells=kind))

    def say_rolled(self, who: Character | None, title: str, result: str, working: str) -> None:
        """Log one of the Referee's rolls, which may be `secret` while the rest is not."""
        if self.secret:
            self.say(who, f"{title}, hidden", secret=f"{result} ({working})")
        else:
            self.say(who, f"{title}: {result}", detail=working, own_dice=self.own_dice)

    def new_id(self) -> str:
        return f"{self.chance.getrandbits(48):012x}"

    def new_card(self, owner: Character, **fields: Any) -> Card:
        self._cards += 1
        return Card(self.step + self._cards, owner.id, own_dice=self.own_dice, **fields)

    def show(self, spot: str, card: Card) -> None:
        """Lay a card where the player will see it. It speaks for itself, so no toast follows."""
        old = self.state.card(spot)
        if spot == "play" and (old is None or old.id != card.id):
            self.turn_to = spot
        self.state, self.toasts = self.state.with_card(spot, card), False
        self.tops.add(spot)

    def say(self, who: Character | None, text: str, **more: Any) -> None:
        """Write a line in the log. The first one names the action for its Undo button."""
        self.label = self.label or text
        if "detail" in more:
            more["detail"] = more["detail"].replace(".; ", ". ")
        self.entries.append(self._entry(who, text, **more))

    def _entry(self, who: Character | None, text: str, **more: Any) -> LogEntry:
        state = self.state
        table = more.pop("table", None)
        table = state.table_of(who.id if who else self.by) if table is None else table
        session = state.play.session if table == state.table.id else state.campaign(table).session
        name = who.title if who else ""
        return LogEntry(self.step, self.now, session, name, text, table=table, **more)


class Action(Generic[Params], Record):
    """A named change to the state. `run` takes its arguments as text or as themselves.

    An action that is not `undoable` only sets up the next one, like picking a target.
    """

    run: Callable[..., None]
    undoable: bool
    signature: Signature | None = None

    def __call__(self, tx: Transaction, /, *args: Params.args, **named: Params.kwargs) -> None:
        self.run(tx, *args, **named)

    def does(self, *args: Params.args, **named: Params.kwargs) -> Call:
        """The call that a control makes."""
        assert self.signature is not None
        return call(self.signature.name, *self.signature.in_order(args, named))


class CharacterAction(Generic[Kind, Params]):
    """An action that one character does, as `turn.me`. Its call says who."""

    def __init__(self, action: Action[Params]) -> None:
        self.action = action

    def __call__(self, tx: Transaction, /, *args: Params.args, **named: Params.kwargs) -> None:
        self.action.run(tx, *args, **named)

    def does(self, who: Kind, /, *args: Params.args, **named: Params.kwargs) -> Call:
        made = self.action.does(*args, **named)
        made.by = who.id
        return made


ACTIONS: Registry[Action[...]] = Registry("actions")


def action(name: str, *, undoable: bool = True) -> Callable[[Move[Params]], Action[Params]]:
    return lambda move: _registered(name, move, undoable, None)


def character_action(
    name: str, kind: type[Kind], *, undoable: bool = True
) -> Callable[[Move[Params]], CharacterAction[Kind, Params]]:
    return lambda move: CharacterAction(_registered(name, move, undoable, kind))


def _registered(
    name: str, move: Callable[..., None], undoable: bool, kind: type[Character] | None
) -> Action[Any]:
    signature = Signature(name, move)

    def run(tx: Transaction, *args: object, **named: object) -> None:
        if kind:
            tx.mine(kind)
        move(tx, *signature.decoded(signature.in_order(args, named), tx))

    run.__module__, run.__doc__ = move.__module__, move.__doc__
    return ACTIONS.add(name, Action(run, undoable, signature))


def place_in(field: str) -> Known:
    """In an annotation: the argument is a place in one of the lists of whoever acts."""
    return Known(lambda tx, *_: range(len(getattr(tx.me, field))))


GameId = Annotated[str, Known(lambda *_: sheets())]
