"""A weapon or power as one saved attack, and how its effects are kept to itself."""

from typing import Annotated

from tableside.rules.features import ROLL_CHANGES, Effect, Feature
from tableside.rules.flex.game import STATS
from tableside.rules.record import Between, Modifier, Name, OneOf, Record

# An attack's roll and its damage both carry this tag, and the one that `own_tag` gives.
SAVED = "saved"
ASSUMED_STAT = "PS"
_OFFENSIVE = frozenset(("d20", "opposed", "attack", "damage"))


class Attack(Record):
    """The `feature` holds its name, damage dice, uses, effects and any cost but action points.

    `skill` is the title of one of its owner's skills. An empty `stat` is one not yet given.
    """

    feature: Feature = Feature(kind="equipment")
    stat: Annotated[str, OneOf("", *STATS)] = ASSUMED_STAT
    skill: str = ""
    bonus: Modifier = 0
    actions: Annotated[int, Between(0, 999)] = 1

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


def is_attack(feature: Feature) -> bool:
    """Whether a plain feature has damage dice. Those of a lasting power may be its duration."""
    once = feature.kind in ("ability", "power") and not feature.lasting
    return bool(feature.dice.strip()) and (once or feature.kind == "equipment")


def as_attack(feature: Feature) -> Attack:
    """A plain feature with dice, read as an attack as far as its effects and cost say."""
    named = (stat for e in feature.effects if _offensive(e) for stat in e.abilities)
    stat = next((each for each in named if each in STATS), "")
    effects, bonus, actions = list(feature.effects), 0, 1
    if not feature.lasting:
        if feature.costly or feature.kind != "equipment":
            # To attack with it is to choose it.
            effects = [e.replace(chip=False) if _offensive(e) and not e.cue else e for e in effects]
        if plain := next((e for e in effects if _is_plain_bonus(e, stat)), None):
            effects.remove(plain)
            bonus = plain.amount
        if feature.cost == "action":
            feature, actions = feature.replace(cost="", price=1), feature.price
    return Attack(feature.replace(effects=tuple(effects)), stat, "", bonus, actions)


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


def _is_plain_bonus(effect: Effect, stat: str) -> bool:
    bare = effect.replace(abilities=(), sides=6) == Effect("bonus", effect.amount)
    return bare and (not effect.abilities or stat in effect.abilities)
