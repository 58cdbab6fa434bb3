"""What is stored of a hero, and what can be read straight from it.

`numbers`, `weapons` and `stakes` build on this, and `Hero` builds on them.
"""

from functools import cached_property
from typing import Annotated, Self

from tableside.rules.character import Character
from tableside.rules.oswr.classes import CLASSES, FIGHTER, TOP_LEVEL
from tableside.rules.oswr.conditions import CONDITIONS, HELPLESS
from tableside.rules.oswr.game import ABILITIES, proficiency_bonus
from tableside.rules.oswr.gear import ARMOUR, SHIELD, Item, Weapon
from tableside.rules.oswr.strike import MOST_STRIKES, Strike
from tableside.rules.oswr.workings import Formula, Working
from tableside.rules.record import (
    LIST,
    Amount,
    Between,
    Count,
    Keys,
    Length,
    Name,
    Note,
    OneOf,
    Record,
    Refused,
)

MOST_FATIGUE = 5
WILD_SHAPE = "Wild Shape"
ClassName = Annotated[str, OneOf(*CLASSES)]
Score = Annotated[int, Between(-4, 5, " (the modifier, not the 3–18 score)")]


class Level(Record):
    """One level in a class. `rolled` is its Hit Die's face, or None for the average."""

    name: ClassName = FIGHTER
    rolled: Annotated[int, Between(1, 8)] | None = None


class Spell(Record):
    """It is the book's spell of that name, unless it has a `working` of its own.

    Either way, the `dice`, `note`, `tier` and `concentration` that a player set come first.
    `caster` matters only to a hero whom the Referee allows two casting classes.
    """

    name: Name = ""
    tier: Annotated[int, Between(1, 6)] = 1
    prepared: bool = True
    concentration: bool = False
    dice: Formula = ""
    note: Note = ""
    caster: Annotated[str, OneOf("", *CLASSES)] = ""
    working: Working = Working()

    @property
    def title(self) -> str:
        return self.name or "Unnamed spell"


class Beast(Record):
    """The form that Wild Shape has taken."""

    name: Name = ""
    hd: Count = 1
    hp: Count = 4
    wounds: Count = 0
    strikes: Annotated[tuple[Strike, ...], Length(MOST_STRIKES)] = ()


class Attack(Record):
    """Something to attack with. A spell attack names its `caster` class.

    `extra` is dice added to its damage. `mark` is the tag that its own effects need.
    A beast's attack has its `hd` for a bonus.
    """

    name: str
    weapon: Weapon
    base: str = ""
    bonus: int = 0
    both_hands: bool = False
    caster: str = ""
    extra: str = ""
    mark: str = ""
    hd: int | None = None


class Adventurer(Character):
    """`fate` is where the last death roll left a hero at 0 HP; `due` lists the saves they owe.

    `allowed` holds the warnings that the Referee has waved through.
    """

    ancestry: Name = "Human"
    levels: Annotated[tuple[Level, ...], Length(TOP_LEVEL, least=1)] = (Level(),)
    abilities: Annotated[dict[str, Score], Keys(*ABILITIES)] = dict.fromkeys(ABILITIES, 0)
    background: Name = ""
    languages: Note = ""
    down_the_line: bool = False
    xp: Amount = 0
    fatigue: Annotated[int, Between(0, MOST_FATIGUE)] = 0
    conditions: Annotated[tuple[Annotated[str, OneOf(*CONDITIONS)], ...], LIST] = ()
    fate: Annotated[str, OneOf("", "up", "stable", "last action", "dead")] = ""
    due: Annotated[tuple[Annotated[str, OneOf("fatigue", "concentration")], ...], LIST] = ()
    dice_spent: Annotated[dict[str, Count], LIST] = {}
    items: Annotated[tuple[Item, ...], LIST] = ()
    gp: Amount = 0
    sp: Amount = 0
    cp: Amount = 0
    spells: Annotated[tuple[Spell, ...], LIST] = ()
    slots_spent: Annotated[dict[str, Count], LIST] = {}
    concentrating: Name = ""
    turning_failed: bool = False
    allowed: Annotated[tuple[Note, ...], LIST] = ()
    pp: Amount = 0
    shape: Beast | None = None

    @property
    def beast(self) -> Beast | None:
        """The shape that the hero is in just now."""
        shaped = self.shape and any(each.name == WILD_SHAPE for each in self.passing)
        return self.shape if shaped else None

    @property
    def endurance(self) -> int:
        return min(9_999, self.life + self.vitals[0]) if self.beast else self.life

    @property
    def vitals(self) -> tuple[int, int]:
        beast = self.beast
        return (max(0, beast.hp - beast.wounds), beast.hp) if beast else super().vitals

    @property
    def level(self) -> int:
        return len(self.levels)

    @cached_property
    def classes(self) -> dict[str, int]:
        """Levels in each class, the starting class first."""
        names = [level.name for level in self.levels]
        return {name: names.count(name) for name in names}

    @property
    def casters(self) -> list[str]:
        return [name for name in self.classes if CLASSES[name].casts_with]

    @property
    def summary(self) -> str:
        classes = " / ".join(f"{name.split(' (')[0]} {n}" for name, n in self.classes.items())
        return f"{self.ancestry} {classes}".strip()

    @property
    def pb(self) -> int:
        return self.overrides.get("pb", proficiency_bonus(self.level))

    def score(self, ability: str) -> int:
        return self.overrides.get(ability, self.abilities[ability])

    def scale(self, per: str) -> int:
        if per in self.abilities:
            return self.score(per)
        return self.level if per == "level" else self.pb if per == "PB" else 1

    @property
    def dead(self) -> bool:
        return self.life == 0 and self.fate in ("dead", "last action")

    @property
    def unable(self) -> str:
        """The warning for acting in a state that rules it out, or "" if the Referee allows it."""
        return "" if self.helpless in self.allowed else self.helpless

    @property
    def helpless(self) -> str:
        states = [name for name in self.conditions if name in HELPLESS]
        states += [f"Fatigue {MOST_FATIGUE}"] if self.fatigue == MOST_FATIGUE else []
        if not self.life and self.fate != "last action":
            states.insert(0, "Dead" if self.dead else "Down" if self.fate else "Dying")
        return f"{states[0]}: you can't act." if states else ""

    @property
    def purse(self) -> dict[str, int]:
        return {"gp": self.gp, "pp": self.pp, "sp": self.sp, "cp": self.cp}

    @property
    def shield(self) -> Item | None:
        return next((item for item in self.worn if item.base == SHIELD), None)

    def with_item(self, index: int, **changes: object) -> Self:
        item = self.items[index].replace(**changes)
        return self.replace(items=(*self.items[:index], item, *self.items[index + 1 :]))

    def feats(self, name: str) -> int:
        """How many times the hero has taken a feat."""
        return sum(own.kind == "feat" and own.name == name for own in self.features)

    def stock(self, base: str) -> int:
        return sum(item.count for item in self.items if item.base == base)

    @cached_property
    def worn(self) -> tuple[Item, ...]:
        return tuple(item for item in self.items if item.ready and item.count and item.wearable)

    @property
    def armour(self) -> Item | None:
        return next((item for item in self.worn if item.base in ARMOUR), None)

    @cached_property
    def standing(self) -> frozenset[str]:
        tags = {"shield" for item in self.worn if item.base == SHIELD}
        if self.armour:
            heavy = ARMOUR[self.armour.base].weight == 3
            tags |= {"armoured", "heavy armour"} if heavy else {"armoured"}
        return frozenset(tags)

    @property
    def attacks(self) -> dict[str, Attack]:
        """By name. `Hero` supplies them."""
        raise NotImplementedError

    def after_using(self, base: str) -> Self:
        """The hero with one fewer of an item."""
        for place, item in enumerate(self.items):
            if item.base == base and item.count:
                return self.with_item(place, count=item.count - 1)
        raise Refused(f"{self.title} has no {base} left. Add some on the Sheet.")
