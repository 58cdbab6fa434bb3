"""A Flex RPG character: four stat dice, attributes, and the pools that they spend."""

from collections.abc import Iterator
from functools import cached_property
from typing import Annotated, ClassVar, Self

from tableside.games.flex.rules.attacks import (
    SAVED,
    Attack,
    FlexGear,
    for_itself,
    for_other_rolls,
    own_tag,
)
from tableside.games.flex.rules.game import FLEX, GENERAL_RULES, STARTING_DICE, STAT_DICE, STATS
from tableside.games.flex.rules.skills import stats_of
from tableside.rules.character import Character
from tableside.rules.derived import Derived
from tableside.rules.features import Chip, Effect, Feature
from tableside.rules.following import followed
from tableside.rules.game import Game, House
from tableside.rules.goods import MOST_IN_A_STACK, Find, Gear, Goods
from tableside.rules.harm import Consequence, typed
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
from tableside.rules.roll import FAILURE, Roll
from tableside.rules.terms import Dice, Flat, Term
from tableside.rules.timer import DAY, ROUND, Timer

REPEATABLE = ("skill", "ability", "power")
Stats = Annotated[dict[str, Annotated[int, OneOf(*STAT_DICE)]], Keys(*STATS)]
Life = Annotated[int, Between(1, 9_999)]
USUAL_STATS = dict(zip(STATS, STARTING_DICE, strict=True))
ACTIONS_A_ROUND = 4
MOST_LEVELS = 99
# The tag of damage that its attack has paid for.
PAID = "paid"
_DEFENDING_AGAIN = Feature(
    "Active defence again", effects=(Effect("disadvantage", 1, ("active",)),)
)


class Deficiency(Record):
    """A penalty on one stat, or on all. It equals the points left, unless `penalty` fixes it.

    It is also gone when its `timer` is up, if that counts any rounds.
    """

    name: Name = ""
    points: Annotated[int, Between(0, 99)] = 1
    stat: Annotated[str, OneOf("", *STATS)] = ""
    penalty: Annotated[int, Between(0, 99)] | None = None
    timer: Timer = Timer()

    @property
    def title(self) -> str:
        return self.name or "Deficiency"

    @property
    def size(self) -> int:
        return self.points if self.penalty is None or not self.points else self.penalty


def _stack_of(feature: Feature) -> tuple[FlexGear, int]:
    """Equipment has its count in its name, as in "Smoke bomb ×3"."""
    name, _, count = feature.name.rpartition(" ×")
    if name and count.isdecimal() and 0 < int(count[:5]) <= MOST_IN_A_STACK:
        return FlexGear(Attack(feature.replace(name=name))), int(count)
    return FlexGear(Attack(feature)), 1


class FlexCharacter(Character):
    """`round` is 0 outside a fight. `repeats` lists what has been used in this round.

    `base_life` is a maximum typed in for the present level, or None to follow the formula.
    `paid_for` names the attack that has been paid for, and whose damage is yet to be rolled.
    """

    tag: ClassVar[str] = "flex"
    game: ClassVar[Game] = FLEX

    concept: Name = ""
    stats: Stats = USUAL_STATS
    base_life: Life | None = None
    base_power: Count = 0
    base_actions: Annotated[int, Between(1, 20)] = ACTIONS_A_ROUND
    power_spent: Count = 0
    actions_spent: Count = 0
    round: Count = 0
    repeats: Annotated[tuple[str, ...], LIST] = ()
    deficiencies: Annotated[tuple[Deficiency, ...], LIST] = ()
    level: Annotated[int, Between(1, MOST_LEVELS)] = 1
    attacks: Annotated[tuple[Attack, ...], LIST] = ()
    defended: bool = False
    paid_for: str = ""

    @property
    def summary(self) -> str:
        return f"Flex RPG · {self.concept}" if self.concept else "Flex RPG"

    @cached_property
    def max_life(self) -> Derived:
        parts = [("Base", 10), ("Half the PS die", self.stats["PS"] // 2)]
        if self.base_life is not None:
            parts = [("As entered, with levels gained since", self.base_life)]
        elif later := self.level - 1:
            parts.append(
                (f"Later levels, {later} × {self.life_a_level}", later * self.life_a_level)
            )
        return self.derive("hp", "Maximum life", parts, least=1)

    @property
    def life_a_level(self) -> int:
        return 5 + self.stats["PS"] // 2

    def levelled(self) -> Self:
        if self.level == MOST_LEVELS:
            raise Refused(f"A sheet goes up to level {MOST_LEVELS}.")
        typed = self.base_life and min(9_999, self.base_life + self.life_a_level)
        return followed(self.in_play().replace(level=self.level + 1, base_life=typed), self, ())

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

    def new_effect(self, index: int) -> Effect:
        return Effect(kinds=("damage",)) if index >= len(self.features) else Effect()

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

    @cached_property
    def skills(self) -> dict[str, Feature]:
        """The skills by title. Of two with one title, the first."""
        return {each.title: each for each in reversed(self.features) if each.kind == "skill"}

    @cached_property
    def owned(self) -> tuple[Feature, ...]:
        return (*self.features, *(attack.feature for attack in self.attacks))

    def stored_feature(self, index: int) -> Feature:
        return self.owned[index]

    def with_feature(self, index: int, **changes: object) -> Self:
        if index < len(self.features):
            return super().with_feature(index, **changes)
        attacks, at = list(self.attacks), index - len(self.features)
        attacks[at] = attacks[at].replace(feature=attacks[at].feature.replace(**changes))
        return self.replace(attacks=tuple(attacks))

    @cached_property
    def arsenal(self) -> dict[int, Attack]:
        """The attacks by their `owned` places."""
        return dict(enumerate(self.attacks, len(self.features)))

    def attack_at(self, place: int) -> Attack:
        if place not in self.arsenal:
            raise Refused(f"{self.title} has no such attack.")
        return self.arsenal[place]

    def place_of(self, roll: Roll) -> int | None:
        """Where the attack that made a roll is now. The sheet may have changed since."""
        name = roll.title.rpartition(" ")[0]
        places = [
            n for n, each in self.arsenal.items() if SAVED in roll.tags and each.title == name
        ]
        return min(places, key=lambda place: str(place) != roll.subject, default=None)

    def after_editing(self, before: Self, path: str) -> Self:
        """An attack keeps its skill through a new name, and rolls a stat that the skill helps."""
        pairs = zip(before.features, self.features, strict=True)
        titles = {old.title: new.title for old, new in pairs if old is before.skills.get(old.title)}
        attacks = []
        for attack in self.attacks:
            if skill := self.skills.get(titles.get(attack.skill, "")):
                attack, stats = attack.replace(skill=skill.title), stats_of(skill)
                if stats and attack.ability not in stats:
                    unlinked = attack.replace(skill="")
                    attack = unlinked if path.endswith(".stat") else attack.replace(stat=stats[0])
            attacks.append(attack)
        renamed = {old.title: new.title for old, new in zip(before.owned, self.owned, strict=True)}
        repeats = tuple(renamed.get(title, title) for title in self.repeats)
        paid_for = renamed.get(self.paid_for, self.paid_for)
        return self.replace(attacks=tuple(attacks), repeats=repeats, paid_for=paid_for)

    def after_removing(self) -> Self:
        attacks = (e if e.skill in self.skills else e.replace(skill="") for e in self.attacks)
        return self.replace(attacks=tuple(attacks))

    def entries(self) -> Iterator[tuple[str, Record]]:
        return ((each.kind, each) for each in self.owned)

    def receiving(self, goods: Goods) -> Self:
        known = [(e, e.gear) for e in goods.items if isinstance(e.gear, FlexGear)]
        weapons = (
            gear.item for each, gear in known if gear.armed for _ in range(min(500, each.count))
        )
        others = (
            gear.entry.replace(name=each.title[:200]) for each, gear in known if not gear.armed
        )
        who = super().receiving(goods.replace(items=tuple(e for e in goods.items if not e.gear)))
        return who.replace(attacks=(*who.attacks, *weapons), features=(*who.features, *others))

    def without(self, find: Find) -> tuple[Self, int]:
        """Of two with one name, it is the very one that goes, if it is still as it was."""
        gear = find.gear
        if not isinstance(gear, FlexGear):
            return super().without(find)
        if not gear.armed:
            alike = [each for each in self.features if _stack_of(each)[0] == gear]
            who, count = Character.without(
                self.replace(features=tuple(alike or self.features)), find
            )
            others = (each for each in self.features if alike and each not in alike)
            return who.replace(features=(*others, *who.features)), count
        named = [n for n, each in enumerate(self.attacks) if each.name == find.name]
        gone = sorted(named, key=lambda n: self.attacks[n] == gear.item)[-find.count :]
        kept = tuple(each for n, each in enumerate(self.attacks) if n not in gone)
        return self.replace(attacks=kept), len(gone)

    @property
    def rank(self) -> int:
        return self.level

    @property
    def belongings(self) -> list[tuple[Gear, int]]:
        weapons = [(FlexGear(each, True), 1) for each in self.attacks]
        held = (*weapons, *map(_stack_of, self.features))
        return [(each, count) for each, count in held if each.entry.kind == "equipment"]

    def all_features(self) -> Iterator[Feature]:
        yield from GENERAL_RULES
        for place, feature in enumerate(self.owned):
            if attack := self.arsenal.get(place):
                yield for_other_rolls(feature)
                yield for_itself(attack, place)
                if feature.kind in REPEATABLE and (times := self.repeats.count(feature.title)):
                    again = Effect("disadvantage", min(times, 99), needs=(own_tag(place),))
                    yield Feature(f"{feature.title} again", effects=(again,))
            else:
                yield feature
        if self.defended:
            yield _DEFENDING_AGAIN
        for each in self.deficiencies:
            if each.size:
                stats = (each.stat,) if each.stat else ()
                effect = Effect("bonus", -each.size, ("d20", "passive"), stats)
                yield Feature(each.title, "deficiency", effects=(effect,))

    def begin(self, kind: str, subject: str, manner: frozenset[str]) -> Roll:
        if kind == "damage":
            return self._damage(int(subject))
        if kind == "attack":
            return self._attack(int(subject))
        terms = (Dice("", 1, 20, "d20"), Dice(subject, 1, self.stats[subject], "main"))
        # Passive defence is a bare roll: without the `d20` tag, no bonus fits it.
        title, tags = {
            "stat": (f"{subject} roll", ("d20", "stat")),
            "opposed": (f"Opposed {subject}", ("d20", "opposed")),
            "active": (f"{subject} active defence", ("d20", "active")),
            "passive": (f"{subject} passive defence", ("passive",)),
        }[kind]
        return Roll(title, terms, tags=tags, ability=subject)

    def _attack(self, place: int) -> Roll:
        attack = self.arsenal[place]
        roll = self.begin("opposed", attack.ability, frozenset())
        return roll.replace(
            title=f"{attack.title} attack",
            terms=roll.terms + ((Flat(attack.title, attack.bonus),) if attack.bonus else ()),
            tags=(*roll.tags, "attack", SAVED, own_tag(place)),
            notes=() if attack.stat else (f"No stat is set, so it uses {attack.ability}",),
            subject=str(place),
        )

    def _damage(self, place: int) -> Roll:
        attack = self.arsenal[place]
        terms, types = typed(attack.feature.dice)
        terms = tuple(term.replace(role=term.role or "main") for term in terms)
        kinds = (*(("weapon",) if attack.feature.kind == "equipment" else ()), *types)
        roll = Roll(
            f"{attack.title} damage", terms, tags=("damage", SAVED, own_tag(place), *kinds), floor=0
        )
        return roll.replace(ability=attack.ability, subject=str(place))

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

    def after_choosing(self, chip: Chip) -> Self:
        feature = self._as_stored(chip.feature)
        if feature.lasting:
            return self
        paid = self._paying(feature)
        return paid.replace(paid_for=feature.title) if feature.costly and feature.dice else paid

    def after_paying(self, feature: Feature) -> Self:
        prepaid = feature.title == self.paid_for and not feature.lasting
        return self.replace(paid_for="") if prepaid else self._paying(feature)

    def _paying(self, feature: Feature) -> Self:
        return super().after_paying(feature)._noting(feature)

    def _noting(self, *used: Feature) -> Self:
        titles = (each.title for each in used if each.kind in REPEATABLE)
        return self.replace(repeats=(*self.repeats, *titles)[-100:]) if self.round else self

    def _as_stored(self, feature: Feature) -> Feature:
        """The feature behind a chip, which may hold only some of its effects."""
        stored = (self.owned[place] for place in self.arsenal)
        same = (each for each in stored if each.name == feature.name)
        return next((each for each in same if for_other_rolls(each) == feature), feature)

    def after_refunding(self, feature: Feature) -> Self:
        repeats = list(self.repeats)
        if feature.title in repeats:
            repeats.remove(feature.title)
        paid_for = "" if feature.title == self.paid_for else self.paid_for
        repaid = super().after_refunding(self._as_stored(feature))
        return repaid.replace(repeats=tuple(repeats), paid_for=paid_for)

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

    def after_defending(self, *, undone: bool) -> Self:
        if undone:
            return self.after_regaining("action", 1)
        return self.after_spending("action", 1).replace(defended=True)

    def time_in_use(self, feature: Feature) -> Timer:
        """More action points are for this round."""
        brief = any(each.change == "actions" for each in feature.when_used)
        return Timer(ROUND) if brief else super().time_in_use(feature)

    def suffering(self, brings: Consequence) -> Self:
        """What Flex has for a condition is a deficiency."""
        who = super().suffering(brings.replace(condition=""))
        if not brings.condition:
            return who
        others = tuple(each for each in who.deficiencies if each.name != brings.condition)[-499:]
        points = max(
            [brings.amount, *(e.points for e in who.deficiencies if e.name == brings.condition)]
        )
        return who.replace(
            deficiencies=(*others, Deficiency(brings.condition, points, timer=Timer(brings.rounds)))
        )

    def after_roll(self, roll: Roll, before: Roll | None, house: House) -> tuple[Self, list[str]]:
        if before is None and "active" in roll.tags:
            return self._acting(roll, 1).replace(defended=True), ["1 action point spent"]
        if (place := self.place_of(roll)) is not None:
            if "attack" in roll.tags:
                return self._after_attack(roll, place, first=before is None)
            if before is None:
                return self._after_damage(roll, place)
        if roll.consequence == "heal":
            healed = self.after_healing(roll, before)
            # The rest's own report covers the first roll.
            return healed, [f"Life {self.life} → {healed.life}"] if before else []
        return self, []

    def _acting(self, roll: Roll, points: int) -> Self:
        paid = self.after_spending("action", points) if points else self
        if self.round:
            return paid
        # This roll opened the round, so what was used on it counts toward repeats.
        return paid._noting(*(self.chips[key].feature for key in roll.chips if key in self.chips))

    def _using(self, place: int) -> tuple[Self, list[str]]:
        """Pay all that an attack costs but its action points. A lasting one paid as it began."""
        feature, paid, lines = self.arsenal[place].feature, self, []
        if feature.lasting:
            return self, []
        if feature.uses:
            if not feature.uses_left:
                raise Refused(f"{feature.title} has no uses left.")
            paid = paid.with_feature(place, spent=feature.spent + 1)
            lines.append(f"{feature.uses_left - 1} of {feature.uses} left")
        if feature.cost:
            paid = paid.after_spending(feature.cost, feature.price)
            lines.insert(0, f"{FLEX.in_pool(feature.cost, feature.price)} spent")
        return paid._noting(feature).using(feature), lines

    def _after_attack(self, roll: Roll, place: int, *, first: bool) -> tuple[Self, list[str]]:
        attack, paid, lines = self.arsenal[place], self, []
        feature = attack.feature
        if first:
            if feature.lasting and feature.costly and not feature.active:
                raise Refused(f"Start {attack.title} first.")
            paid, used = self._acting(roll, attack.actions)._using(place)
            spent = [f"{FLEX.in_pool('action', attack.actions)} spent"] if attack.actions else []
            lines = spent + used
        owed = feature.costly and attack.damages and roll.outcome != FAILURE
        return paid.replace(paid_for=attack.title if owed else ""), lines

    def _after_damage(self, roll: Roll, place: int) -> tuple[Self, list[str]]:
        """Damage that no attack came before, as a bomb's may be, pays for itself."""
        if PAID in roll.tags or self.paid_for == self.arsenal[place].title:
            return self.replace(paid_for=""), []
        return self._using(place)

    def _at_round(self, number: int) -> Self:
        return self.replace(round=number, actions_spent=0, repeats=(), defended=False, paid_for="")

    def after_time(self, rounds: int, *events: str) -> Self:
        timers = ((each, each.timer.after(rounds, events)) for each in self.deficiencies)
        kept = tuple(each.replace(timer=timer) for each, timer in timers if timer)
        later = super().after_time(rounds, *events)
        return later if kept == self.deficiencies else later.replace(deficiencies=kept)

    @property
    def timers(self) -> dict[str, Timer]:
        timed = {each.title: each.timer for each in self.deficiencies if each.timer.rounds}
        return super().timers | timed

    @cached_property
    def group_key(self) -> tuple[object, ...]:
        weapons = tuple((each.title, each.feature.dice) for each in self.arsenal.values())
        return (*super().group_key, tuple(self.stats.values()), weapons, self.guards)

    def at_new_round(self) -> Self:
        return self.after_time(ROUND if self.round else 0)._at_round(self.round % 9_999 + 1)

    def out_of_combat(self) -> Self:
        return self.after_time(0, "fight")._at_round(0).refreshed("fight")

    def rested(self) -> Self:
        """The part of a rest that needs no dice. Boost dice above the base pool stay."""
        fresh = self.out_of_combat().after_time(DAY, "rest").refreshed("rest", "day")
        return fresh.replace(power_spent=0, boosts=max(self.boosts, self.base_pool.value))
