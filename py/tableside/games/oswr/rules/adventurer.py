"""What is stored of a hero, and what can be read straight from it.

`numbers`, `weapons` and `consequences` build on this, and `Hero` builds on them.
"""

from functools import cached_property
from typing import Annotated, Self

from tableside.games.oswr.book.ancestries import ANCESTRIES
from tableside.games.oswr.rules.classes import ABILITIES, CLASSES, FIGHTER, TOP_LEVEL, Ancestry
from tableside.games.oswr.rules.conditions import HELPLESS
from tableside.games.oswr.rules.game import proficiency_bonus
from tableside.games.oswr.rules.gear import ARMOUR, SHIELD, Item, Weapon
from tableside.games.oswr.rules.monster import Monster
from tableside.games.oswr.rules.spell import Spell
from tableside.rules.character import Affairs, Character
from tableside.rules.features import Feature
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
# Kinds of ongoing feature. A drain is named for its ability, and its `toll` is what it takes away.
# The `uses` of decoys are how many there are.
DRAIN, DECOYS = "drain", "decoys"
# Poison on the weapon that its `choice` names.
COATING = "coating"
ClassName = Annotated[str, OneOf(*CLASSES)]
Score = Annotated[int, Between(-4, 5, " (the modifier, not the 3–18 score)")]


class Level(Record):
    """One level in a class. `rolled` is its Hit Die's face, or None for the average."""

    name: ClassName = FIGHTER
    rolled: Annotated[int, Between(1, 8)] | None = None


class Attack(Record):
    """Something to attack with. A spell attack names its `caster` class.

    `extra` is dice added to its damage. `mark` is the tag that its own effects need.
    A beast's attack has its `hd` for a bonus.
    """

    name: str
    weapon: Weapon
    bonus: int = 0
    both_hands: bool = False
    caster: str = ""
    extra: str = ""
    mark: str = ""
    hd: int | None = None


class Adventurer(Character):
    """`fate` is where the last death roll left a hero at 0 HP; `due` lists the saves they owe.

    `allowed` holds the warnings that the Referee has waved through. `dropped` levels were taken
    off by a correction, and keep their Hit Dice in case that was a slip. A `tithe` in gold is
    still to be paid or, below 0, was overpaid on a share that was then corrected. A spell that has
    `lapsed` is kept, as a boost may yet rescue the save to concentrate on it. `toll_unpaid` is how
    far the last spell's toll went past the most Fatigue, which a rescue does not give back.
    `drained_levels` can be restored. The spell that they `last_cast` is the one on their card.
    """

    ancestry: Ancestry = ANCESTRIES["Human"]
    levels: Annotated[tuple[Level, ...], Length(TOP_LEVEL, least=1)] = (Level(),)
    abilities: Annotated[dict[str, Score], Keys(*ABILITIES)] = dict.fromkeys(ABILITIES, 0)
    background: Name = ""
    languages: Note = ""
    down_the_line: bool = False
    xp: Amount = 0
    fatigue: Annotated[int, Between(0, MOST_FATIGUE)] = 0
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
    lapsed: Feature | None = None
    turning_failed: bool = False
    allowed: Annotated[tuple[Note, ...], LIST] = ()
    pp: Amount = 0
    shape: Monster | None = None
    dropped: Annotated[tuple[Level, ...], Length(TOP_LEVEL)] = ()
    tithe: Annotated[int, Between(-999_999_999, 999_999_999)] = 0
    drained_levels: Annotated[tuple[Level, ...], Length(TOP_LEVEL)] = ()
    last_cast: Spell | None = None
    affairs: Affairs | None = None
    toll_unpaid: Count = 0

    def after_days(self, days: int) -> Self:
        return self.replace(affairs=self.affairs.after_days(days)) if self.affairs else self

    @property
    def beast(self) -> Monster | None:
        """The shape that the hero is in just now."""
        shaped = self.shape and WILD_SHAPE in self.conditions
        return self.shape if shaped else None

    @property
    def endurance(self) -> int:
        return min(9_999, self.life + self.vitals[0]) if self.beast else self.life

    @property
    def vitals(self) -> tuple[int, int]:
        beast = self.beast
        return beast.vitals if beast else super().vitals

    @property
    def level(self) -> int:
        return len(self.levels)

    @property
    def rank(self) -> int:
        return self.level

    @cached_property
    def classes(self) -> dict[str, int]:
        """Levels in each class, the starting class first."""
        names = [level.name for level in self.levels]
        return {name: names.count(name) for name in names}

    @property
    def casters(self) -> list[str]:
        return [name for name in self.classes if CLASSES[name].casts_with]

    @property
    def inborn(self) -> tuple[Feature, ...]:
        """What the hero's ancestry and classes give them."""
        given = {each.name: each for name in self.classes for each in CLASSES[name].features}
        return (*self.ancestry.traits, *given.values())

    @property
    def summary(self) -> str:
        classes = " / ".join(f"{name.split(' (')[0]} {n}" for name, n in self.classes.items())
        return f"{self.ancestry.name} {classes}".strip()

    @property
    def pb(self) -> int:
        return self.overrides.get("pb", proficiency_bonus(self.level))

    def score(self, ability: str) -> int:
        return self.overrides.get(ability, self.abilities[ability] - self.sapped.get(ability, 0))

    @cached_property
    def sapped(self) -> dict[str, int]:
        """How much has been drained from each ability."""
        return {e.name[:3]: e.toll for e in self.ongoing if e.kind == DRAIN}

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
        return next((item for item in self.worn if item.worn_as == SHIELD), None)

    def with_item(self, index: int, **changes: object) -> Self:
        item = self.items[index].replace(**changes)
        return self.replace(items=(*self.items[:index], item, *self.items[index + 1 :]))

    def total_of(self, change: str) -> int:
        """What the hero's effects add to a number that has no other parts."""
        return self.derive(change, "", ()).value

    def concentrating_on(self, name: str) -> Self:
        """The hero with only that spell held, or none."""
        held = [e for e in self.ongoing if e.timer and "concentration" in e.timer.until]
        gone = [each for each in held if each.name != name]
        back = [self.lapsed] if self.lapsed and self.lapsed.name == name and not held else []
        if not (gone or back or name != self.concentrating):
            return self
        kept = (*(each for each in self.ongoing if each not in gone), *back)
        return self.replace(concentrating=name, ongoing=kept, lapsed=next(iter(gone), None))

    @property
    def lapsed_casting(self) -> str:
        return self.lapsed.casting if self.lapsed else ""

    @property
    def decoys(self) -> Feature | None:
        return next((each for each in self.ongoing if each.kind == DECOYS and each.uses_left), None)

    def without_a_decoy(self) -> Self:
        if (decoys := self.decoys) is None:
            raise Refused(f"{self.title} has no image left.")
        return (
            self._with_spent(decoys, decoys.spent + 1)
            if decoys.uses_left > 1
            else self.free_of(decoys.name)
        )

    def stock(self, kind: str) -> int:
        return sum(item.count for item in self.items if item.counts_as == kind)

    @cached_property
    def worn(self) -> tuple[Item, ...]:
        return tuple(item for item in self.items if item.ready and item.count and item.worn_as)

    @property
    def armour(self) -> Item | None:
        return next((item for item in self.worn if item.worn_as == ARMOUR), None)

    @cached_property
    def standing(self) -> frozenset[str]:
        tags = {"shield"} if self.shield else set()
        if self.armour:
            heavy = self.armour.weight == 3
            tags |= {"armoured", "heavy armour"} if heavy else {"armoured"}
        return frozenset(tags)

    @property
    def attacks(self) -> dict[str, Attack]:
        """By name. `Hero` supplies them."""
        raise NotImplementedError

    def after_using(self, kind: str) -> Self:
        """The hero with one fewer of an item."""
        for place, item in enumerate(self.items):
            if item.counts_as == kind and item.count:
                return self.with_item(place, count=item.count - 1)
        raise Refused(f"{self.title} has no {kind} left. Add some on the Sheet.")
