"""What every character has, and what each game's character must add."""

from collections.abc import Iterable
from functools import cached_property
from typing import Annotated, ClassVar, Self

from tableside.rules.features import (
    ROLL_CHANGES,
    Chip,
    Effect,
    Feature,
    chips_of,
)
from tableside.rules.game import Game, House
from tableside.rules.notation import Notation
from tableside.rules.record import (
    LIST,
    Count,
    Length,
    LongText,
    Name,
    Record,
    Refused,
    Total,
)
from tableside.rules.roll import Roll
from tableside.rules.shares import Serial
from tableside.rules.states import ASLEEP, FLED, SURPRISED
from tableside.rules.terms import Dice, Term
from tableside.rules.timer import ROUND, Timer

# Twenty times what a hero of the top level has. More would stall each tap.
MOST_EFFECTS = 1_000
MOST_PASSING = 100
# Each lengthens a character's link. An older split than these is refused.
SPLITS_REMEMBERED = 12


class Favourite(Record):
    name: Name
    dice: Annotated[str, Length(200), Notation(tray=True)]


class Derived(Record):
    """A number and where it comes from. A player's override beats all of its parts.

    `sometimes` lists what is added only in some circumstances, such as AC against arrows.
    A `signed` number is a modifier, and any other an amount.
    """

    key: str
    name: str
    parts: tuple[tuple[str, int], ...]
    override: int | None = None
    sometimes: tuple[tuple[str, int], ...] = ()
    least: int | None = None
    most: int | None = None
    signed: bool = False

    @property
    def by_the_book(self) -> int:
        return self._bounded(sum(amount for _, amount in self.parts))

    @property
    def value(self) -> int:
        return self.by_the_book if self.override is None else self._bounded(self.override)

    def _bounded(self, number: int) -> int:
        number = number if self.least is None else max(self.least, number)
        return number if self.most is None else min(self.most, number)


class Character(Record):
    """Anyone who rolls. A subclass names its `game`, and the `tag` that marks it in saves.

    Harm is stored as `wounds`, not as points left, so that a change of maximum loses nothing.
    `received` numbers the latest splits whose share they have taken.
    """

    tag: ClassVar[str] = ""
    game: ClassVar[Game]
    stopped_by: ClassVar[tuple[str, ...]] = (FLED, ASLEEP, SURPRISED)
    trailing: ClassVar[tuple[str, ...]] = ("emblem", "colour", "passing", "received")

    id: Annotated[str, Length(64)] = ""
    name: Name = ""
    boosts: Count = 0
    wounds: Count = 0
    features: Annotated[tuple[Feature, ...], LIST] = ()
    favourites: Annotated[tuple[Favourite, ...], LIST] = ()
    overrides: Annotated[dict[str, Total], LIST] = {}
    notes: LongText = ""
    emblem: Name = ""
    colour: Name = ""
    passing: Annotated[tuple[Feature, ...], Length(MOST_PASSING)] = ()
    received: Annotated[tuple[Serial, ...], Length(SPLITS_REMEMBERED)] = ()

    # Each game supplies these four.

    @property
    def summary(self) -> str:
        """A few words under the name, such as "Dwarf Fighter 9"."""
        raise NotImplementedError

    @property
    def max_life(self) -> Derived:
        raise NotImplementedError

    def begin(self, kind: str, subject: str, manner: frozenset[str]) -> Roll:
        """A roll before any effect. `subject` is an ability, or whatever else the kind takes."""
        raise NotImplementedError

    def all_features(self) -> Iterable[Feature]:
        """The game's general rules, then everything that this character has."""
        raise NotImplementedError

    # A game may refine the rest.

    @classmethod
    def blank(cls) -> Self:
        """A sheet to type a paper character into."""
        return cls()

    def new_feature(self, kind: str) -> Feature:
        """A home-made feature, with the effect that its kind most often has."""
        return Feature(kind=kind, effects=(Effect(),))

    def new_effect(self, index: int) -> Effect:
        """The effect that one of the `owned` features is most likely to want next."""
        return Effect()

    def number(self, key: str, house: House) -> Derived:
        """The derived number that an override key names."""
        return self.max_life

    @property
    def vitals(self) -> tuple[int, int]:
        """The life that harm and healing now reach, and its maximum."""
        return self.life, self.max_life.value

    @property
    def endurance(self) -> int:
        """All the harm that it can take before it falls."""
        return self.life

    @property
    def standing(self) -> frozenset[str]:
        """Tags that effects can depend on, such as `armoured`."""
        return frozenset()

    def scale(self, per: str) -> int:
        """What an effect's amount is multiplied by: a level, an ability, PB."""
        return 1

    def term_named(self, name: str) -> Term | None:
        """The number or die that a typed roll means by a name such as STR, in any case."""
        return None

    def boost_die(self) -> Dice:
        return Dice("Boost", 1, self.game.boost_sides, "boost")

    def side_effects(self, chip: Chip) -> tuple[tuple[str, Effect], ...]:
        """Named effects that come with using a chip just now."""
        return ()

    def after_choosing(self, chip: Chip) -> Self:
        return self if chip.feature.lasting else self.after_paying(chip.feature)

    def after_spending(self, pool: str, price: int) -> Self:
        if pool != "boost":
            raise Refused(f"{self.title} has no {pool} to spend.")
        if self.boosts < price:
            raise Refused(f"{self.title} has {self.game.boosts(self.boosts)} left.")
        return self.replace(boosts=self.boosts - price)

    def after_regaining(self, pool: str, price: int) -> Self:
        """The reverse of `after_spending`."""
        return self.replace(boosts=min(9_999, self.boosts + price)) if pool == "boost" else self

    def after_roll(self, roll: Roll, before: Roll | None, house: House) -> tuple[Self, list[str]]:
        """The character once a roll is made, or changed from `before`, and what happened."""
        return self, []

    def after_editing(self, before: Self, path: str) -> Self:
        """The character once a field has been typed in, with whatever must move along with it."""
        return self

    def following(self, before: Self) -> Self:
        """The character after any action. A new maximum alone neither fells nor raises them."""
        if self.wounds != before.wounds or bool(self.life) == bool(before.life):
            return self
        return self.replace(wounds=self.max_life.value - bool(before.life))

    @property
    def owned(self) -> tuple[Feature, ...]:
        """The stored features, and any that belongings hold. `with_feature` takes these places."""
        return self.features

    @property
    def running(self) -> tuple[Feature, ...]:
        """The passing effects that apply just now."""
        return self.passing

    def after_time(self, rounds: int, *events: str) -> Self:
        """The character once some rounds have gone by, and any of the timers' events have come."""
        later = self
        for place, own in enumerate(self.owned):
            if own.active and (timer := self.resolved(own).timer):
                left = timer.after(rounds, events)
                if left is not timer:
                    later = later.with_feature(place, timer=left) if left else later.ending(place)
        timers = ((each, (each.timer or Timer()).after(rounds, events)) for each in self.running)
        kept = tuple(each.replace(timer=timer) for each, timer in timers if timer)
        return later if kept == self.passing else later.replace(passing=kept)

    def at_new_session(self, house: House) -> Self:
        return self.after_time(0, "fight").refreshed("session")

    def at_new_round(self) -> Self:
        return self.after_time(ROUND)

    def out_of_combat(self) -> Self:
        return self.after_time(0, "fight").refreshed("fight")

    @property
    def afflictions(self) -> tuple[str, ...]:
        """The conditions that its sheet lists apart from its passing effects."""
        return ()

    @cached_property
    def states(self) -> tuple[str, ...]:
        """The names of its conditions and passing effects."""
        return (*self.afflictions, *(each.name for each in self.running))

    @cached_property
    def idle(self) -> str:
        """Why it takes no turn in a fight, or "" if it takes one."""
        if not self.life:
            return "Down"
        return next((name for name in self.stopped_by if name in self.states), "")

    @property
    def kin(self) -> tuple[object, ...]:
        """Foes with the same kin form one group, which is called by its first part."""
        return (self.title.rstrip("0123456789").strip() or self.title,)

    @property
    def worth(self) -> int:
        """The XP for overcoming it."""
        return 0

    def enriched(self, gold: int, xp: int, items: tuple[str, ...]) -> Self:
        """The character with their share of some spoils, as far as their game counts it."""
        return self.replace(
            features=(*self.features, *(Feature(each, "equipment") for each in items))
        )

    @property
    def dead(self) -> bool:
        return not self.life

    def tithe(self, gold: int) -> int:
        """What they owe on some treasure."""
        return 0

    def with_life(self, life: int) -> Self:
        most = self.max_life.value
        return self.replace(wounds=min(9_999, max(0, most - max(0, life))))

    def hurt(self, amount: int) -> Self:
        woken = self.free_of(ASLEEP) if amount and ASLEEP in self.states else self
        return woken.with_life(self.life - amount)

    def healed(self, amount: int) -> Self:
        return self.with_life(self.life + amount)

    # The same in every game.

    def under(self, effect: Feature) -> Self:
        """The character with a passing effect, in place of any of the same name."""
        others = tuple(each for each in self.running if each.name != effect.name)
        if len(others) >= MOST_PASSING:
            raise Refused(f"{self.title} can be under {MOST_PASSING} effects at once. End one.")
        return self.replace(passing=(*others, effect))

    def free_of(self, name: str) -> Self:
        return self.replace(passing=tuple(each for each in self.running if each.name != name))

    def ending(self, index: int) -> Self:
        """The character with one of their lasting features off, and its timer wound back."""
        own = self.stored_feature(index)
        timer = None if own.book or not own.timer else own.timer.replace(passed=0)
        return self.with_feature(index, active=False, timer=timer)

    @property
    def under_way(self) -> dict[str, Timer]:
        """All that will end, by name, with its timer."""
        started = (self.resolved(own) for own in self.owned if own.active)
        return {each.title: each.timer or Timer() for each in (*started, *self.running)}

    def healing(self, roll: Roll) -> Roll:
        """A roll that heals this character. It notes their wounds, which are all it can heal."""
        return roll.replace(stake="heal", subject=str(self.vitals[1] - self.vitals[0]))

    def after_healing(self, roll: Roll, before: Roll | None) -> Self:
        """The character once a healing roll is made, or changed from `before`."""
        most = int(roll.subject) if roll.subject.isdecimal() else 9_999
        gained = min(most, max(0, roll.total)) - min(most, max(0, before.total) if before else 0)
        return self.healed(gained)

    @property
    def title(self) -> str:
        return self.name.strip() or "Unnamed"

    @cached_property
    def life(self) -> int:
        return max(0, self.max_life.value - self.wounds)

    @cached_property
    def in_force(self) -> tuple[Feature, ...]:
        everything = (*self.all_features(), *self.running)
        return tuple(f for f in everything if f.effects and (f.active or not f.lasting))

    @cached_property
    def overloaded(self) -> bool:
        """Whether there are too many effects to work any roll out."""
        return sum(len(feature.effects) for feature in self.in_force) > MOST_EFFECTS

    @cached_property
    def always(self) -> tuple[tuple[str, Effect], ...]:
        """Effects that change a roll by themselves, each with its feature's name."""
        return tuple(
            (feature.title, effect)
            for feature in (() if self.overloaded else self.in_force)
            for effect in feature.effects
            if effect.change in ROLL_CHANGES and not feature.offers(effect)
        )

    @cached_property
    def chips(self) -> dict[str, Chip]:
        chips: dict[str, Chip] = {}
        for feature in () if self.overloaded else self.in_force:
            for chip in chips_of(feature):
                # Two crowbars are one chip, but home-made features may differ in all but name.
                key = chip.key
                while key in chips and not feature.book:
                    key += "+"
                chips[key] = chip if key == chip.key else chip.replace(key=key)
        return chips

    @cached_property
    def _by_change(self) -> dict[str, list[tuple[Feature, Effect]]]:
        found: dict[str, list[tuple[Feature, Effect]]] = {}
        for feature in self.in_force:
            for effect in feature.effects:
                found.setdefault(effect.change, []).append((feature, effect))
        return found

    def derive(
        self,
        key: str,
        name: str,
        parts: Iterable[tuple[str, int]],
        least: int | None = None,
        most: int = 9_999,
    ) -> Derived:
        """A number from its base parts, with each effect on `key` and any override."""
        always, sometimes = list(parts), []
        for feature, effect in self._by_change.get(key, ()):
            if effect.allowed(self.standing):
                amount = effect.amount * self.scale(effect.per)
                if effect.chip:
                    sometimes.append((f"{feature.title} {effect.cue}".strip(), amount))
                else:
                    always.append((feature.title, amount))
        override = self.overrides.get(key)
        return Derived(key, name, tuple(always), override, tuple(sometimes), least, most)

    def resolved(self, feature: Feature) -> Feature:
        """A stored feature with whatever the game's book adds to it."""
        return feature

    def after_paying(self, feature: Feature) -> Self:
        """The character once a feature's cost and use are paid. Refuses if they cannot be."""
        paid = self.after_spending(feature.cost, feature.price) if feature.cost else self
        if not feature.uses:
            return paid
        if not feature.uses_left:
            raise Refused(f"{feature.title} has no uses left.")
        return paid.with_feature(self._place_of(feature), spent=feature.spent + 1)

    def after_refunding(self, feature: Feature) -> Self:
        """The reverse of `after_paying`."""
        repaid = self.after_regaining(feature.cost, feature.price) if feature.cost else self
        if not (feature.uses and feature.spent):
            return repaid
        return repaid.with_feature(self._place_of(feature), spent=feature.spent - 1)

    def _place_of(self, feature: Feature) -> int:
        return next(i for i, own in enumerate(self.owned) if self.resolved(own) == feature)

    def stored_feature(self, index: int) -> Feature:
        """One of the `owned` features, as it is stored."""
        return self.features[index]

    def with_feature(self, index: int, **changes: object) -> Self:
        features = list(self.features)
        features[index] = features[index].replace(**changes)
        return self.replace(features=tuple(features))

    def refreshed(self, *when: str) -> Self:
        """Give back the uses that return at any of these times."""
        fresh = self
        for place, own in enumerate(self.owned):
            if own.spent and self.resolved(own).refresh in when:
                fresh = fresh.with_feature(place, spent=0)
        return fresh
