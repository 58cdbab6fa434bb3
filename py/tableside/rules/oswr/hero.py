"""An Olde Swords Reign character: their features, numbers and rolls."""

import re
from collections.abc import Iterator
from functools import cached_property, reduce
from typing import ClassVar, Self

from tableside.rules.character import Derived
from tableside.rules.features import Effect, Feature
from tableside.rules.game import Game, House
from tableside.rules.oswr import belongings, numbers, stakes, weapons
from tableside.rules.oswr.adventurer import (
    MOST_FATIGUE,
    WILD_SHAPE,
    Adventurer,
    ClassName,
    Level,
    Score,
    Spell,
)
from tableside.rules.oswr.ancestries import ANCESTRIES
from tableside.rules.oswr.classes import CLASSES, DRUIDIC, EXPERT, HALLOWED
from tableside.rules.oswr.conditions import CONDITIONS
from tableside.rules.oswr.feats import FEATS
from tableside.rules.oswr.game import ABILITIES, GENERAL_RULES, OSWR
from tableside.rules.oswr.gear import TOOLS, Item, counted, stowed
from tableside.rules.oswr.hindrances import HINDRANCES
from tableside.rules.oswr.shorthand import always, entry, setback
from tableside.rules.record import Refused
from tableside.rules.roll import Roll
from tableside.rules.terms import Dice, Flat, Term

__all__ = ["MOST_FATIGUE", "ClassName", "Hero", "Level", "Score", "Spell"]

_BOOK = {"feat": FEATS, "hindrance": HINDRANCES}
_CLANKING = setback("Heavy armour", "check", "DEX", "to sneak").replace(kind="item")


class Hero(Adventurer):
    """The stored fields, joined to the rules that work numbers and rolls out from them."""

    tag: ClassVar[str] = "oswr"
    game: ClassVar[Game] = OSWR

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
            timer=feature.timer or known.timer,
        )

    @cached_property
    def owned(self) -> tuple[Feature, ...]:
        held = (belongings.feature_of(item, place) for place, item in enumerate(self.items))
        return (*self.features, *held)

    def stored_feature(self, index: int) -> Feature:
        place = index - len(self.features)
        return self.features[index] if place < 0 else self.items[place].feature

    def with_feature(self, index: int, **changes: object) -> Self:
        if (place := index - len(self.features)) < 0:
            return super().with_feature(index, **changes)
        return self.with_item(place, feature=self.items[place].feature.replace(**changes))

    def new_effect(self, index: int) -> Effect:
        place = index - len(self.features)
        return Effect(kinds=("attack",)) if place >= 0 and self.items[place].weapon else Effect()

    @property
    def running(self) -> tuple[Feature, ...]:
        """A lapse in concentration keeps its spell stored, as a boost may yet rescue the save."""
        return tuple(
            each
            for each in self.passing
            if each.name == self.concentrating
            or not (each.timer and "concentration" in each.timer.until)
        )

    def after_time(self, rounds: int, *events: str) -> Self:
        return super().after_time(rounds, *events)._minding(self)

    def free_of(self, name: str) -> Self:
        return super().free_of(name)._minding(self)

    def _minding(self, before: Self) -> Self:
        """Concentration ends with the spell that it was on, and a beast's form with its time."""
        if self.shape and not self.beast:
            return self.replace(shape=None)._minding(before)
        name = self.concentrating
        if name in before.under_way and name not in self.under_way:
            owed = tuple(save for save in self.due if save != "concentration")
            return self.replace(concentrating="", due=owed)
        return self

    def after_editing(self, before: Self, path: str) -> Self:
        found = re.fullmatch(r"items\.(\d+)\.name", path)
        if not found:
            return self
        old, new = before.items[int(found[1])], self.items[int(found[1])]
        kept = new.renamed_from(old)
        renamed = {f"{kind}:{old.title}": f"{kind}:{new.title}" for kind in ("attack", "damage")}
        overrides = {renamed.get(key, key): number for key, number in self.overrides.items()}
        hero = self.with_item(int(found[1]), like=kept.like, bonus=kept.bonus, used_up=kept.used_up)
        return hero.replace(overrides=overrides)

    def following(self, before: Self) -> Self:
        """A typed maximum moves as the book's does. Leave to act lapses with the need for it."""
        hero, typed = self, self.overrides.get("hp")
        gain = self.max_life.by_the_book - before.max_life.by_the_book
        if gain and typed is not None and typed == before.overrides.get("hp"):
            hero = hero.replace(overrides=self.overrides | {"hp": max(1, min(9_999, typed + gain))})
        if before.allowed and before.helpless in hero.allowed and hero.helpless != before.helpless:
            hero = hero.replace(allowed=tuple(w for w in hero.allowed if w != before.helpless))
        return super(Hero, hero).following(before)

    @property
    def inborn(self) -> tuple[Feature, ...]:
        """What the hero's ancestry and classes give them."""
        traits = ANCESTRIES[self.ancestry].traits if self.ancestry in ANCESTRIES else ()
        given = {each.name: each for name in self.classes for each in CLASSES[name].features}
        return (*traits, *given.values())

    def all_features(self) -> Iterator[Feature]:
        yield from GENERAL_RULES
        yield from weapons.MANNERS
        yield from map(self.resolved, self.owned)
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

    def term_named(self, name: str) -> Term | None:
        if name.upper() == "PB":
            return Flat("PB", self.pb, "pb")
        known = {**{each: each for each in ABILITIES}, "LEVEL": "level"}.get(name.upper())
        return Flat(known, self.scale(known)) if known else None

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

    def after_roll(self, roll: Roll, before: Roll | None, house: House) -> tuple[Self, list[str]]:
        return stakes.settled(self, roll, before, house)

    def at_new_session(self, house: House) -> Self:
        fresh = super().at_new_session(house)
        return fresh.replace(boosts=numbers.starting_pool(fresh, house).value)

    def out_of_combat(self) -> Self:
        return super().out_of_combat().replace(turning_failed=False)

    @property
    def afflictions(self) -> tuple[str, ...]:
        return self.conditions

    def enriched(self, gold: int, xp: int, items: tuple[str, ...]) -> Self:
        found = (Item(name, count or 1) for count, name in map(counted, items))
        return self.replace(
            gp=self.gp + gold, xp=self.xp + xp, items=reduce(stowed, found, self.items)
        )

    def tithe(self, gold: int) -> int:
        return gold // 10 if HALLOWED in self.classes or DRUIDIC in self.classes else 0

    def owing(self, save: str) -> Self:
        return self.replace(due=(*self.due[-9:], save))

    def with_life(self, life: int) -> Self:
        hero = super().with_life(life)
        if hero.life == 0:
            hero = hero.free_of(WILD_SHAPE) if hero.beast else hero
            return hero.replace(concentrating="", due=(), fate="" if self.life else self.fate)
        return hero.replace(fate="").owing("fatigue") if self.life == 0 else hero

    def hurt(self, amount: int) -> Self:
        if beast := self.beast:
            excess = amount - self.vitals[0]
            hero = self.replace(shape=beast.replace(wounds=min(beast.hp, beast.wounds + amount)))
            if excess > 0:
                return hero.free_of(WILD_SHAPE).hurt(excess)
            hero = hero if excess else hero.free_of(WILD_SHAPE)
        else:
            hero = super().hurt(amount)
        return hero.owing("concentration") if amount and hero.concentrating else hero

    def healed(self, amount: int) -> Self:
        if beast := self.beast:
            wounds = min(beast.hp, max(0, beast.wounds - amount))
            return self.replace(shape=beast.replace(wounds=wounds))
        return super().healed(amount)
