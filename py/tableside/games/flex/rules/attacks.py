"""A weapon or power as one saved attack, and how its effects are kept to itself."""

from typing import Annotated, ClassVar

from tableside.games.flex.rules.game import STATS
from tableside.rules.features import ROLL_CHANGES, Effect, Feature
from tableside.rules.goods import Gear
from tableside.rules.harm import Consequence
from tableside.rules.record import Between, Modifier, Name, OneOf, Record

# An attack's roll and its damage both carry this tag, and the one that `own_tag` gives.
SAVED = "saved"
ASSUMED_STAT = "PS"
_OFFENSIVE = frozenset(("d20", "opposed", "attack", "damage"))


class Attack(Record):
    """The `feature` holds its name, damage dice, uses, effects and any cost but action points.

    `skill` is the title of one of its owner's skills. An empty `stat` is one not yet given.
    A foe's hit may bring a deficiency, whose points are the `amount` of what it `brings`.
    """

    feature: Feature = Feature(kind="equipment")
    stat: Annotated[str, OneOf("", *STATS)] = ASSUMED_STAT
    skill: str = ""
    bonus: Modifier = 0
    actions: Annotated[int, Between(0, 999)] = 1
    brings: Consequence = Consequence()

    @property
    def name(self) -> Name:
        return self.feature.name

    @property
    def title(self) -> str:
        return self.feature.title

    @property
    def ability(self) -> str:
        return self.stat or ASSUMED_STAT

    @property
    def damages(self) -> bool:
        return bool(self.feature.dice.strip())


def own_tag(place: int) -> str:
    return f"{SAVED} {place}"


def for_itself(attack: Attack, place: int) -> Feature:
    """An attack's effects on its own roll and damage. The attack pays for them."""
    own = attack.feature
    effects = (e.replace(needs=(*e.needs, own_tag(place))) for e in own.effects if _offensive(e))
    return Feature(own.title, "attack", "", tuple(effects), lasting=own.lasting, active=own.active)


def for_other_rolls(feature: Feature) -> Feature:
    """What an attack's feature does apart from attacks: it may defend, or be chosen for a task."""
    effects = (
        effect.replace(needs=(*effect.needs, f"!{SAVED}")) if _offensive(effect) else effect
        for effect in feature.effects
        if feature.offers(effect) or not _offensive(effect)
    )
    return feature.replace(effects=tuple(effects))


def _offensive(effect: Effect) -> bool:
    general = "passive" in effect.kinds or _OFFENSIVE.isdisjoint(effect.kinds)
    return effect.change in ROLL_CHANGES and not general


class FlexGear(Gear):
    """Equipment is the feature of an attack, which is made with it only if it is `armed`."""

    tag: ClassVar[str] = "flex"

    item: Attack = Attack()
    armed: bool = False

    @property
    def entry(self) -> Feature:
        return self.item.feature
