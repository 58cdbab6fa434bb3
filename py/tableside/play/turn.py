"""An action in progress, and the list of actions by name."""

from collections.abc import Callable
from random import Random
from typing import Annotated, Any, Concatenate, Generic, ParamSpec, TypeVar

from tableside.manifests import Registry
from tableside.play.calls import Call, Known, Signature, call
from tableside.play.log import Entry
from tableside.play.state import Card, State, sheets
from tableside.rules.character import Character
from tableside.rules.game import House
from tableside.rules.record import Record, Refused
from tableside.rules.resolver import checked
from tableside.rules.roll import Roll

STEPS_A_SECOND = 1_000_000
# A step's cards take the numbers that follow it.
_MOST_CARDS = 1_000

# Given the label and size of some dice, returns a face for each.
DiceSource = Callable[[list[tuple[str, int]]], list[int]]
Kind = TypeVar("Kind", bound=Character)
Function = TypeVar("Function", bound=Callable[..., None])
Params = ParamSpec("Params")
Move = Callable[Concatenate["Turn", Params], None]


class Turn:
    """A draft of the next state. If the action is refused, the draft is thrown away.

    An action must reach the same dice from the same state and faces, as it is run again each time
    the player types in one of their own. `chance` is for what no one would roll, such as an id.
    """

    def __init__(
        self, state: State, dice: DiceSource, chance: Random, now: int, by: str = ""
    ) -> None:
        self.state, self.chance, self.now, self.by = state, chance, now, by
        # The clock orders two phones' steps in a merged log, and chance keeps them apart.
        earliest = max(state.marks.step + _MOST_CARDS, now * STEPS_A_SECOND)
        self.step = earliest + chance.randrange(STEPS_A_SECOND)
        self.entries: list[Entry] = []
        self.label = ""
        self.spoken: list[str] = []
        self.own_dice = False
        # What should follow: a screen to turn to, those to scroll to the top, and whether to toast.
        self.turn_to = ""
        self.tops: set[str] = set()
        self.toasts = True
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
        return self.state.settings.house

    def put(self, character: Character) -> None:
        """Store a change to a character."""
        before = self.state.find(character.id)
        if before is not character and type(before) is type(character):
            character = character.following(before)
        self.store(character)

    def store(self, character: Character) -> None:
        """Store a sheet exactly as it came, whoever had its id before."""
        self.state = self.state.with_character(character)

    def roll(self, planned: Roll) -> Roll:
        wanted = checked(planned).wanted()
        return planned.filled(iter(self._dice(wanted))) if wanted else planned

    def roll_shared(self, planned: Roll) -> Roll:
        """As `roll`, for a plan that many make: the same faces give the very same record."""
        faces = tuple(self._dice(planned.remembered("wanted", checked(planned).wanted)))
        return planned.remembered(faces, lambda: planned.filled(iter(faces)))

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
        name = who.title if who else ""
        self.label = self.label or text
        if "detail" in more:
            more["detail"] = more["detail"].replace(".; ", ". ")
        self.entries.append(Entry(self.step, self.now, self.state.play.session, name, text, **more))


class Action(Generic[Params], Record):
    """A named change to the state. `run` takes a turn, and arguments as text or as themselves.

    An action that is not `undoable` only sets up the next one, like picking a target.
    """

    run: Callable[..., None]
    undoable: bool
    signature: Signature | None = None

    def __call__(self, turn: Turn, /, *args: Params.args, **named: Params.kwargs) -> None:
        self.run(turn, *args, **named)

    def does(self, *args: Params.args, **named: Params.kwargs) -> Call:
        """The call that a control makes."""
        assert self.signature is not None
        return call(self.signature.name, *self.signature.in_order(args, named))


class Deed(Generic[Kind, Params]):
    """An action that one character does, as `turn.me`. Its call says who."""

    def __init__(self, action: Action[Params]) -> None:
        self.action = action

    def __call__(self, turn: Turn, /, *args: Params.args, **named: Params.kwargs) -> None:
        self.action.run(turn, *args, **named)

    def does(self, who: Kind, /, *args: Params.args, **named: Params.kwargs) -> Call:
        made = self.action.does(*args, **named)
        made.by = who.id
        return made


ACTIONS: Registry[Action[...]] = Registry("actions")


def action(name: str, *, undoable: bool = True) -> Callable[[Move[Params]], Action[Params]]:
    return lambda move: _registered(name, move, undoable, None)


def deed(
    name: str, kind: type[Kind], *, undoable: bool = True
) -> Callable[[Move[Params]], Deed[Kind, Params]]:
    return lambda move: Deed(_registered(name, move, undoable, kind))


def _registered(
    name: str, move: Callable[..., None], undoable: bool, kind: type[Character] | None
) -> Action[Any]:
    signature = Signature(name, move)

    def run(turn: Turn, *args: object, **named: object) -> None:
        if kind:
            turn.mine(kind)
        move(turn, *signature.decoded(signature.in_order(args, named), turn))

    run.__module__, run.__doc__ = move.__module__, move.__doc__
    return ACTIONS.add(name, Action(run, undoable, signature))


def place_in(field: str) -> Known:
    """In an annotation: the argument is a place in one of the lists of whoever acts."""
    return Known(lambda turn, *_: range(len(getattr(turn.me, field))))


GameId = Annotated[str, Known(lambda *_: sheets())]
