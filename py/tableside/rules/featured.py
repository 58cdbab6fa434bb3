"""The features that someone has, and what their effects come to."""

from collections.abc import Iterable
from functools import cached_property
from typing import Annotated, ClassVar, Self

from tableside.rules.derived import Derived
from tableside.rules.features import (
    GUARDS,
    ROLL_CHANGES,
    Chip,
    Effect,
    Feature,
    chips_of,
)
from tableside.rules.game import Game
from tableside.rules.record import (
    LIST,
    Length,
    Name,
    Record,
    Total,
)

# Twenty times what a hero of the top level has. More would stall each tap.
MOST_EFFECTS = 1_000
MOST_ONGOING = 120


class Featured(Record):
    """`ongoing` features are on them for a while: spells, conditions, a lit torch."""

    game: ClassVar[Game]

    id: Annotated[str, Length(64)] = ""
    name: Name = ""
    features: Annotated[tuple[Feature, ...], LIST] = ()
    ongoing: Annotated[tuple[Feature, ...], Length(MOST_ONGOING)] = ()
    overrides: Annotated[dict[str, Total], LIST] = {}

    @property
    def title(self) -> str:
        return self.name.strip() or "Unnamed"

    def all_features(self) -> Iterable[Feature]:
        """The game's general rules, then everything that this character has."""
        raise NotImplementedError

    @property
    def owned(self) -> tuple[Feature, ...]:
        """The stored features, and any that belongings hold. `with_feature` takes these places."""
        return self.features

    def stored_feature(self, index: int) -> Feature:
        """One of the `owned` features, as it is stored."""
        return self.features[index]

    def with_feature(self, index: int, **changes: object) -> Self:
        features = list(self.features)
        features[index] = features[index].replace(**changes)
        return self.replace(features=tuple(features))

    def new_feature(self, kind: str) -> Feature:
        """A home-made feature, with the effect that its kind most often has."""
        return Feature(kind=kind, effects=(Effect(),))

    def new_effect(self, index: int) -> Effect:
        """The effect that one of the `owned` features is most likely to want next."""
        return Effect()

    @property
    def standing(self) -> frozenset[str]:
        """Tags that effects can depend on, such as `armoured`."""
        return frozenset()

    def scale(self, per: str) -> int:
        """What an effect's amount is multiplied by: a level, an ability, PB."""
        return 1

    @cached_property
    def in_force(self) -> tuple[Feature, ...]:
        everything = (*self.all_features(), *self.ongoing)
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
            for effect in feature.acting
            if effect.change in ROLL_CHANGES and not feature.offers(effect)
        )

    @cached_property
    def chips(self) -> dict[str, Chip]:
        chips: dict[str, Chip] = {}
        for feature in () if self.overloaded else self.in_force:
            for chip in chips_of(feature):
                # Two crowbars are one chip, but features may also differ in all but name.
                key = chip.key
                while key in chips and not (feature.entry and chips[key].feature == feature):
                    key += "+"
                chips[key] = chip if key == chip.key else chip.replace(key=key)
        return chips

    def guards_of(self, feature: Feature, *, chosen: bool = False) -> list[tuple[str, Effect]]:
        """A feature's effects on harm: those that apply by themselves, or those to be `chosen`."""
        return [
            (feature.title, each.replace(amount=each.amount * self.scale(each.per), per=""))
            for each in feature.acting
            if each.change in GUARDS and feature.offers(each) == chosen
        ]

    @cached_property
    def guards(self) -> tuple[tuple[str, Effect], ...]:
        return tuple(each for feature in self.in_force for each in self.guards_of(feature))

    @cached_property
    def choosable_guards(self) -> dict[str, Feature]:
        return {each.title: each for each in self.in_force if self.guards_of(each, chosen=True)}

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
                if feature.waits(effect):
                    sometimes.append((f"{feature.title} {effect.cue}".strip(), amount))
                else:
                    always.append((feature.title, amount))
        override = self.overrides.get(key)
        return Derived(key, name, tuple(always), override, tuple(sometimes), least, most)
