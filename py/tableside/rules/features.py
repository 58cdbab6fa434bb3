"""Specific beats general, as data: a feat, condition, spell or item is a named set of effects."""

from typing import Annotated

from tableside.rules.notation import Notation
from tableside.rules.record import (
    Between,
    Count,
    Length,
    Modifier,
    Name,
    Note,
    OneOf,
    Record,
)
from tableside.rules.timer import Timer

ROLL_CHANGES = (
    "bonus",  # add `amount`, times `per` if that is set
    "die",  # add `amount` dice with `sides`, or subtract them if it is negative
    "extra",  # one more of the weapon's dice
    "size",  # the weapon's own dice have `sides`, if that is more
    "edge",
    "setback",
    "advantage",
    "disadvantage",
    "pb",
    "boost",
    "twice",  # roll the dice twice and take the better total
    "reroll",
    "tie",  # win ties
    "succeed",
    "fail",
    "manner",  # add the tag in `per`: how the roll is made, such as two-handed
)
NUMBER_CHANGES = (
    "hp",
    "ac",
    "least ac",  # AC is `amount`, if that is more
    "slots",
    "boosts",
    "speed",
    "languages",
    "soak",
    "power",
    "actions",
)
DiceText = Annotated[str, Length(200), Notation()]
Words = Annotated[tuple[Name, ...], Length(20)]


class Effect(Record):
    """One change, and when it applies.

    It fits a roll that has any tag in `kinds`, every tag in `needs` (`!tag` for one that must be
    absent) and one of `abilities`, if any are named. A `chip` waits for the player to choose it,
    and its `cue` says in what circumstances they should.
    """

    change: Annotated[str, OneOf(*ROLL_CHANGES, *NUMBER_CHANGES)] = "bonus"
    amount: Modifier = 1
    kinds: Words = ("d20",)
    abilities: Words = ()
    needs: Words = ()
    chip: bool = False
    cue: Name = ""
    per: Name = ""
    sides: Annotated[int, Between(2, 100)] = 6

    def allowed(self, tags: frozenset[str]) -> bool:
        for need in self.needs:
            if need.removeprefix("!") in tags if need.startswith("!") else need not in tags:
                return False
        return True

    def fits(self, tags: frozenset[str], ability: str) -> bool:
        return (
            not tags.isdisjoint(self.kinds)
            and (not self.abilities or ability in self.abilities)
            and self.allowed(tags)
        )


class Feature(Record):
    """Built-in and home-made features are alike, but a `book` one stores only what the player set.

    Using it costs `price` of the pool named by `cost`, and one of its `uses` if it has a limit.
    A `lasting` feature is paid for once, and then applies for as long as it is `active`: until it
    is ended, or its `timer` is up.
    """

    name: Name = ""
    kind: Name = "feat"
    text: Note = ""
    effects: Annotated[tuple[Effect, ...], Length(20)] = ()
    cost: Annotated[str, OneOf("", "boost", "power", "action", "hit die")] = ""
    price: Annotated[int, Between(1, 999)] = 1
    uses: Count = 0
    spent: Count = 0
    refresh: Annotated[str, OneOf("fight", "rest", "day", "session", "never")] = "day"
    lasting: bool = False
    active: bool = False
    dice: DiceText = ""
    choice: Name = ""
    book: bool = False
    timer: Timer | None = None

    @property
    def title(self) -> str:
        name = self.name or f"Unnamed {self.kind}"
        return f"{name} ({self.choice})" if self.choice else name

    @property
    def costly(self) -> bool:
        return bool(self.cost or self.uses)

    @property
    def uses_left(self) -> int:
        return max(0, self.uses - self.spent)

    def offers(self, effect: Effect) -> bool:
        """Whether an effect waits to be chosen. Nothing is paid or rerolled unasked."""
        return effect.chip or effect.change == "reroll" or (self.costly and not self.lasting)


class Chip(Record):
    """Effects of one feature that the player switches on together."""

    key: str
    feature: Feature
    effects: tuple[Effect, ...]
    cue: str = ""

    @property
    def general(self) -> bool:
        """Whether this is one of the game's own rules, such as Edge, and not a feature."""
        return self.feature.kind == "rule"

    @property
    def stacks(self) -> bool:
        return self.general and self.effects[0].change not in ("pb", "manner")

    @property
    def only_after(self) -> bool:
        return any(e.change == "reroll" or "rolled" in e.needs for e in self.effects)

    @property
    def only_before(self) -> bool:
        return any(effect.change == "manner" for effect in self.effects)


def chips_of(feature: Feature) -> list[Chip]:
    by_cue: dict[str, list[Effect]] = {}
    for effect in feature.effects:
        if effect.change in ROLL_CHANGES and feature.offers(effect):
            by_cue.setdefault(effect.cue, []).append(effect)
    name = feature.name if feature.kind == "rule" else f"{feature.kind}:{feature.title}"
    return [
        Chip(f"{name}:{cue}" if len(by_cue) > 1 else name, feature, tuple(effects), cue)
        for cue, effects in by_cue.items()
    ]


def passing(name: str, kind: str, timer: Timer, text: str = "", *effects: Effect) -> Feature:
    """Something that is on a character for a while, and then gone."""
    return Feature(name, kind, text, effects, lasting=True, active=True, timer=timer)


def general_rule(name: str, effect: Effect, text: str, cost: str = "") -> Feature:
    return Feature(name, "rule", text, (effect.replace(chip=True),), cost)
