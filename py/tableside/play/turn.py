"""An action in progress, and the list of actions by name."""

from collections.abc import Callable
from random import Random
from typing import Any, TypeVar

from tableside.play.log import Entry
from tableside.play.state import Card, State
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


class Turn:
    """A draft of the next state. If the action is refused, the draft is thrown away.

    An action must reach the same dice from the same state and faces, as it is run again each time
    the player types in one of their own. `chance` is for what no one would roll, such as an id.
    """

    def __init__(self, state: State, dice: DiceSource, chance: Random, now: int) -> None:
        self.state, self.chance, self.now = state, chance, now
        # The clock orders two phones' steps in a merged log, and chance keeps them apart.
        earliest = max(state.marks.step + _MOST_CARDS, now * STEPS_A_SECOND)
        self.step = earliest + chance.randrange(STEPS_A_SECOND)
        self.entries: list[Entry] = []
        self.label = ""
        self.spoken: list[str] = []
        self.own_dice = False
        self._dice = dice
        self._cards = 0

    @property
    def me(self) -> Character:
        me = self.state.me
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
        self.state = self.state.with_character(character)

    def roll(self, planned: Roll) -> Roll:
        wanted = checked(planned).wanted()
        return planned.filled(iter(self._dice(wanted))) if wanted else planned

    def new_id(self) -> str:
        return f"{self.chance.getrandbits(48):012x}"

    def new_card(self, owner: Character, **fields: Any) -> Card:
        self._cards += 1
        return Card(self.step + self._cards, owner.id, own_dice=self.own_dice, **fields)

    def say(self, who: Character | None, text: str, **more: Any) -> None:
        """Write a line in the log. The first one names the action for its Undo button."""
        name = who.title if who else ""
        self.label = self.label or text
        self.entries.append(Entry(self.step, self.now, self.state.play.session, name, text, **more))


class Action(Record):
    """An action that is not `undoable` only sets up the next one, like picking a target."""

    run: Callable[..., None]
    undoable: bool


ACTIONS: dict[str, Action] = {}


def action(name: str, *, undoable: bool = True) -> Callable[[Function], Function]:
    def register(run: Function) -> Function:
        assert name not in ACTIONS, name
        ACTIONS[name] = Action(run, undoable)
        return run

    return register
