"""A Flex RPG character: four stat dice, attributes, and the pools that they spend."""

from collections.abc import Iterator
from functools import cached_property
from typing import Annotated, ClassVar, Self

from tableside.rules.character import Character, Derived
from tableside.rules.features import Chip, Effect, Feature
from tableside.rules.flex.game import (
    FLEX,
    GENERAL_RULES,
    STARTING_DICE,
    STAT_DICE,
    STATS,
)
from tableside.rules.game import Game, House
from tableside.rules.notation import parse
from tableside.rules.record import (
    LIST,
    Between,
    Count,
    Keys,
    Name,
    OneOf,
    Record,
    Refused,
)
from tableside.rules.roll import Roll
from tableside.rules.terms import Dice, Term

REPEATABLE = ("skill", "ability", "power")
Stats = Annotated[dict[str, Annotated[int, OneOf(*STAT_DICE)]], Keys(*STATS)]
Life = Annotated[int, Between(1, 9_999)]
USUAL_STATS = dict(zip(STATS, STARTING_DICE, strict=True))
USUAL_LIFE = 20


class Deficiency(Record):
    """A penalty on one stat, or on all. It equals the points left, unless `penalty` fixes it."""

    name: Name = ""
    points: Annotated[int, Between(0, 99)] = 1
    stat: Annotated[str, OneOf("", *STATS)] = ""
    penalty: Annotated[int, Between(0, 99)] | None = None

    @property
    def title(self) -> str:
        return self.name or "Deficiency"

    @property
    def size(self) -> int:
        return self.points if self.penalty is None or not self.points else self.penalty


class FlexCharacter(Character):
    """`round` is 0 outside a fight. `repeats` lists what has been used in this round."""

    tag: ClassVar[str] = "flex"
    game: ClassVar[Game] = FLEX

    concept: Name = ""
    stats: Stats = USUAL_STATS
    base_life: Life = USUAL_LIFE
    base_power: Count = 0
    base_actions: Annotated[int, Between(1, 20)] = 3
    power_spent: Count = 0
    actions_spent: Count = 0
    round: Count = 0
    repeats: Annotated[tuple[str, ...], LIST] = ()
    deficiencies: Annotated[tuple[Deficiency, ...], LIST] = ()

    @property
    def summary(self) -> str:
        return f"Flex RPG · {self.concept}" if self.concept else "Flex RPG"

    @cached_property
    def max_life(self) -> Derived:
        return self.derive("hp", "Maximum life", [("Base", self.base_life)], least=1)

    @property
    def max_power(self) -> Derived:
        return self.derive("power", "Maximum power", [("Base", self.base_power)], least=0)

    @property
    def max_actions(self) -> Derived:
        return self.derive("actions", "Action points", [("Base", self.base_actions)], least=0)

    @property
    def base_pool(self) -> Derived:
        half = [("Half the MA die", self.stats["MA"] // 2)]
        return self.derive("boosts", "Base boost pool", half, least=0)

    @classmethod
    def blank(cls) -> Self:
        return cls().rested()

    def new_feature(self, kind: str) -> Feature:
        stats = ("PS",) if kind == "skill" else ()
        effect = Effect(abilities=stats, chip=kind != "trait")
        return Feature(
            kind=kind,
            effects=() if kind == "equipment" else (effect,),
            cost="power" if kind == "power" else "",
            uses=int(kind == "ability"),
            refresh="rest",
        )

    def number(self, key: str, house: House) -> Derived:
        known = {
            "power": self.max_power,
            "actions": self.max_actions,
            "boosts": self.base_pool,
        }
        return known.get(key, self.max_life)

    @property
    def power(self) -> int:
        return max(0, self.max_power.value - self.power_spent)

    @property
    def actions(self) -> int:
        return max(0, self.max_actions.value - self.actions_spent)

    @property
    def standard_dice(self) -> bool:
        return sorted(self.stats.values()) == sorted(STARTING_DICE)

    def all_features(self) -> Iterator[Feature]:
        yield from GENERAL_RULES
        yield from self.features
        for each in self.deficiencies:
            if each.size:
                stats = (each.stat,) if each.stat else ()
                effect = Effect("bonus", -each.size, ("d20", "passive"), stats)
                yield Feature(each.title, "deficiency", effects=(effect,))

    def begin(self, kind: str, subject: str, manner: frozenset[str]) -> Roll:
        if kind == "damage":
            gear = self.features[int(subject)]
            terms = tuple(term.replace(role="main") for term in parse(gear.dice).terms)
            return Roll(f"{gear.title} damage", terms, tags=("damage",), floor=0)
        terms = (Dice("", 1, 20, "d20"), Dice(subject, 1, self.stats[subject], "main"))
        # Passive defence is a bare roll: without the `d20` tag, no bonus fits it.
        title, tags = {
            "stat": (f"{subject} roll", ("d20", "stat")),
            "opposed": (f"Opposed {subject}", ("d20", "opposed")),
            "active": (f"{subject} active defence", ("d20", "active")),
            "passive": (f"{subject} passive defence", ("passive",)),
        }[kind]
        return Roll(title, terms, tags=tags, ability=subject)

    def term_named(self, name: str) -> Term | None:
        stat = name.upper()
        return Dice(stat, 1, self.stats[stat], "main") if stat in self.stats else None

    def side_effects(self, chip: Chip) -> tuple[tuple[str, Effect], ...]:
        times = self.repeats.count(chip.feature.title)
        penalty = (
            f"{chip.feature.title} again",
            Effect("disadvantage", min(times, 99)),
        )
        return (penalty,) if times else ()

    def after_paying(self, feature: Feature) -> Self:
        paid = super().after_paying(feature)
        if paid.round and feature.kind in REPEATABLE:
            return paid.replace(repeats=(*paid.repeats[-99:], feature.title))
        return paid

    def after_refunding(self, feature: Feature) -> Self:
        repeats = list(self.repeats)
        if feature.title in repeats:
            repeats.remove(feature.title)
        return super().after_refunding(feature).replace(repeats=tuple(repeats))

    def after_regaining(self, pool: str, price: int) -> Self:
        if pool == "power":
            return self.replace(power_spent=max(0, self.power_spent - price))
        if pool == "action":
            return self.replace(actions_spent=max(0, self.actions_spent - price))
        return super().after_regaining(pool, price)

    def after_spending(self, pool: str, price: int) -> Self:
        if pool == "power":
            if self.power < price:
                raise Refused(f"That costs {price} power, and {self.title} has {self.power}.")
            return self.replace(power_spent=self.power_spent + price)
        if pool == "action":
            if self.actions < price:
                raise Refused(f"{self.title} is out of action points. Start a new round.")
            return self.replace(actions_spent=self.actions_spent + price, round=self.round or 1)
        return super().after_spending(pool, price)

    def after_roll(self, roll: Roll, before: Roll | None, house: House) -> tuple[Self, list[str]]:
        if before is None and "active" in roll.tags:
            paid = self.after_spending("action", 1)
            if not self.round:
                # This defence opened the round, so what was used on it counts toward repeats.
                used = (self.chips[key].feature for key in roll.chips)
                paid = paid.replace(repeats=tuple(f.title for f in used if f.kind in REPEATABLE))
            return paid, ["1 action point spent"]
        if roll.stake == "heal":
            healed = self.after_healing(roll, before)
            # The rest's own report covers the first roll.
            return healed, [f"Life {self.life} → {healed.life}"] if before else []
        return self, []

    def at_new_round(self) -> Self:
        return self.replace(round=self.round % 9_999 + 1, actions_spent=0, repeats=())

    def out_of_combat(self) -> Self:
        return self.replace(round=0, actions_spent=0, repeats=()).refreshed("fight")

    def rested(self) -> Self:
        """The part of a rest that needs no dice. Boost dice above the base pool stay."""
        fresh = self.out_of_combat().refreshed("rest", "day")
        return fresh.replace(power_spent=0, boosts=max(self.boosts, self.base_pool.value))
