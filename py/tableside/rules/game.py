"""What a game tells the shared code about itself."""

from tableside.index import GAMES
from tableside.rules.money import Currency
from tableside.rules.record import Record
from tableside.rules.roll import TIE, Meet

# The ids of the house rules that are switched on.
House = tuple[str, ...]


class HouseRule(Record):
    id: str
    name: str
    text: str


class Game:
    """A game's names, and the rules that hold for all of its characters."""

    id: str
    name: str
    abilities: tuple[str, ...]
    life = "HP"
    boost_names = ("boost die", "boost dice")
    boost_sides = 6
    target_name = "Target"
    # Its kinds of roll: the everyday one against a target, and the one against another roller.
    check = "check"
    contest = "contest"
    # All of its kinds that have a target, and all that have another side.
    targeted: tuple[str, ...] = ("check",)
    opposed: tuple[str, ...] = ("contest",)
    # The kinds whose target the rules set, whatever the last roll's was.
    fixed_targets: dict[str, int] = {}
    # The kinds after which Play returns to the everyday one, so that it is always one tap away.
    one_off: tuple[str, ...] = ()
    # The sizes that a quick NPC's own die may have, in games where it has one.
    npc_dice: tuple[int, ...] = ()
    initiator_matters = False
    # Whether the party's spoils are gold and XP, as well as items and boost dice.
    counts_gold = False
    money = Currency()
    house_rules: tuple[HouseRule, ...] = ()
    presets: tuple[tuple[str, House], ...] = ()
    # Prompts for what goes wrong when a check fails.
    complications: tuple[str, ...] = ()
    # A pattern for how each condition is written, and the kind of affliction that some of them are.
    condition_words: dict[str, str] = {}
    condition_kinds: dict[str, str] = {}
    # What can be drained.
    drainable: tuple[str, ...] = ()

    def meet(self, kind: str, target: int | None, house: House) -> Meet:
        return Meet(target, self.target_name)

    def tie(self, kind: str, *, initiator: bool) -> str:
        """The outcome of a tied contest, for the side that did or did not start it."""
        return TIE

    def needed(self, members: int, house: House) -> int | None:
        """How many must succeed for a group to, or None if the game has no such rule."""
        return None

    def in_pool(self, pool: str, count: int) -> str:
        """So many from a pool, in words."""
        names = GAMES[self.id].get("POOLS", {}).get(pool, (pool, pool))
        return self.boosts(count) if pool == "boost" else f"{count} {names[count != 1]}"

    def stocked(self, name: str, count: int | None) -> tuple[str, int]:
        """An item's name as the game spells it, and how many are meant if no count was written."""
        return name, count or 1

    def boosts(self, count: int) -> str:
        return f"{count} {self.boost_names[count != 1]}"
