"""An Olde Swords Reign character: what is stored, and the numbers derived from it."""

from collections.abc import Iterator
from functools import cached_property
from typing import Annotated, ClassVar, Self

from tableside.rules.character import Character, Derived
from tableside.rules.features import DiceText, Feature
from tableside.rules.game import Game, House
from tableside.rules.oswr import numbers, stakes, weapons
from tableside.rules.oswr.ancestries import ANCESTRIES
from tableside.rules.oswr.classes import CLASSES, EXPERT, FIGHTER, TOP_LEVEL
from tableside.rules.oswr.conditions import CONDITIONS
from tableside.rules.oswr.feats import FEATS
from tableside.rules.oswr.game import ABILITIES, GENERAL_RULES, OSWR, proficiency_bonus
from tableside.rules.oswr.gear import ARMOUR, SHIELD, TOOLS, Item
from tableside.rules.oswr.hindrances import HINDRANCES
from tableside.rules.oswr.shorthand import always, entry, setback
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
from tableside.rules.roll import Roll
from tableside.rules.terms import Dice, Flat

MOST_FATIGUE = 5
ClassName = Annotated[str, OneOf(*CLASSES)]
Score = Annotated[int, Between(-4, 5, " (the modifier, not the 3–18 score)")]
_BOOK = {"feat": FEATS, "hindrance": HINDRANCES}
_CLANKING = setback("Heavy armour", "check", "DEX", "to sneak").replace(kind="item")


class Level(Record):
    """One level in a class. `rolled` is its Hit Die's face, or None for the average."""

    name: ClassName = FIGHTER
    rolled: Annotated[int, Between(1, 8)] | None = None


class Spell(Record):
    """`caster` matters only to a hero whom the Referee allows two casting classes."""

    name: Name = ""
    tier: Annotated[int, Between(1, 6)] = 1
    prepared: bool = True
    concentration: bool = False
    dice: DiceText = ""
    note: Note = ""
    caster: Annotated[str, OneOf("", *CLASSES)] = ""

    @property
    def title(self) -> str:
        return self.name or "Unnamed spell"


class Hero(Character):
    """`fate` is where the last death roll left a hero at 0 HP; `due` lists the saves they owe.

    `allowed` holds the warnings that the Referee has waved through.
    """

    tag: ClassVar[str] = "oswr"
    game: ClassVar[Game] = OSWR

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

    def resolved(self, feature: Feature) -> Feature:
        known = _BOOK.get(feature.kind, {}).get(feature.name) if feature.book else None
        if known is None:
            return feature
        if not (feature.choice or feature.spent or feature.active):
            return known
        chosen = feature.choice.strip().lower()
        effects = tuple(
            effect.replace(needs=tuple(chosen if n == "choice" else n for n in effect.needs))
            for effect in known.effects
        )
        return known.replace(
            effects=effects,
            choice=feature.choice,
            spent=feature.spent,
            active=feature.active,
        )

    @property
    def inborn(self) -> tuple[Feature, ...]:
        """What the hero's ancestry and classes give them."""
        traits = ANCESTRIES[self.ancestry].traits if self.ancestry in ANCESTRIES else ()
        given = {each.name: each for name in self.classes for each in CLASSES[name].features}
        return (*traits, *given.values())

    def all_features(self) -> Iterator[Feature]:
        yield from GENERAL_RULES
        yield from weapons.MANNERS
        yield from map(self.resolved, self.features)
        yield from self.inborn
        yield from (CONDITIONS[name] for name in CONDITIONS if name in self.conditions)
        yield from (TOOLS[item.base] for item in self.items if item.count and item.base in TOOLS)
        if self.fatigue:
            yield entry("Fatigue", "", always("bonus", "check save death", amount=-self.fatigue))
        if "heavy armour" in self.standing and not self.feats("Armor Master"):
            yield _CLANKING

    @cached_property
    def max_life(self) -> Derived:
        return numbers.max_hp(self)

    @cached_property
    def ac(self) -> Derived:
        return numbers.armour_class(self)

    @cached_property
    def attacks(self) -> dict[str, weapons.Attack]:
        return weapons.attacks(self)

    def number(self, key: str, house: House) -> Derived:
        return numbers.named(self, key, house)

    def hit_dice_left(self) -> dict[int, int]:
        """For each size of Hit Die that the hero has, how many are unspent."""
        sizes = sorted({CLASSES[name].hit_die for name in self.classes}, reverse=True)
        return {
            sides: max(
                0,
                numbers.hit_dice(self, sides).value - self.dice_spent.get(f"d{sides}", 0),
            )
            for sides in sizes
        }

    def slots_left(self, caster: str, tier: int) -> int:
        slots = numbers.spell_slots(self, caster, tier)
        return max(0, slots.value - self.slots_spent.get(slots.key, 0))

    def boost_die(self) -> Dice:
        if EXPERT in self.classes:
            return Dice("Boost", 2, 6, "boost", keep=1)
        return super().boost_die()

    def begin(self, kind: str, subject: str, manner: frozenset[str]) -> Roll:
        if kind == "attack":
            return weapons.attack_roll(self, subject, manner)
        if kind == "damage":
            return weapons.damage_roll(self, subject, manner)
        if kind == "death":
            return stakes.DEATH_ROLL
        d20 = Dice("", 1, 20, "d20")
        if kind == "save":
            bonus = numbers.as_terms(numbers.save(self, subject))
            tags = ("d20", "save", "automatic pb")
            return Roll(f"{subject} save", (d20, *bonus), tags=tags, ability=subject)
        title = "First contact" if kind == "initiative" else f"{subject} {kind}"
        terms = (d20, Flat(subject, self.score(subject)))
        return Roll(title, terms, tags=("d20", "check", kind), ability=subject)

    def after_spending(self, pool: str, price: int) -> Self:
        if pool == "hit die":
            return self.after_spending_dice(self.biggest_hit_dice(price))
        return super().after_spending(pool, price)

    def after_regaining(self, pool: str, price: int) -> Self:
        if pool != "hit die":
            return super().after_regaining(pool, price)
        # The biggest are spent first, so the smallest were spent last.
        spent = dict(self.dice_spent)
        for size in (f"d{sides}" for sides in reversed(self.hit_dice_left())):
            if back := min(price, spent.get(size, 0)):
                spent[size] -= back
                price -= back
        return self.replace(dice_spent=spent)

    def biggest_hit_dice(self, count: int) -> list[int]:
        dice = [sides for sides, left in self.hit_dice_left().items() for _ in range(left)]
        if len(dice) < count:
            raise Refused(f"That takes {count} of {self.title}’s Hit Dice: {len(dice)} left.")
        return dice[:count]

    def after_spending_dice(self, dice: list[int]) -> Self:
        spent, left = dict(self.dice_spent), self.hit_dice_left()
        for sides in set(dice):
            if dice.count(sides) > left.get(sides, 0):
                raise Refused(f"{self.title} has {left.get(sides, 0)} d{sides} Hit Dice left.")
            spent[f"d{sides}"] = spent.get(f"d{sides}", 0) + dice.count(sides)
        return self.replace(dice_spent=spent)

    def after_using(self, base: str) -> Self:
        """The hero with one fewer of an item."""
        for place, item in enumerate(self.items):
            if item.base == base and item.count:
                used = item.replace(count=item.count - 1)
                return self.replace(items=(*self.items[:place], used, *self.items[place + 1 :]))
        raise Refused(f"{self.title} has no {base} left. Add some on the Sheet.")

    def after_roll(self, roll: Roll, before: Roll | None, house: House) -> tuple[Self, list[str]]:
        return stakes.settled(self, roll, before, house)

    def at_new_session(self, house: House) -> Self:
        return self.refreshed("session").replace(boosts=numbers.starting_pool(self, house).value)

    def owing(self, save: str) -> Self:
        return self.replace(due=(*self.due[-9:], save))

    def with_life(self, life: int) -> Self:
        hero = super().with_life(life)
        if hero.life == 0:
            return hero.replace(concentrating="", due=(), fate="" if self.life else self.fate)
        return hero.replace(fate="").owing("fatigue") if self.life == 0 else hero

    def hurt(self, amount: int) -> Self:
        hero = super().hurt(amount)
        return hero.owing("concentration") if amount and hero.concentrating else hero
