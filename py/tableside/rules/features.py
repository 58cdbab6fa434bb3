"""Specific beats general, as data: a feat, condition, spell or item is a named set of effects."""

from typing import Annotated, ClassVar

from tableside.index import GAMES
from tableside.rules.notation import Notation
from tableside.rules.record import (
    Between,
    Count,
    EntryId,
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
    "kind",  # its harm counts as the kind in `per`, such as magic
)
# What can be done about harm of the kinds that an effect `needs`.
GUARDS = {
    "soak": "Damage ignored",
    "resist": "Half damage",
    "immune": "Immune",
    "absorb": "Healed instead",
}
# The numbers that an effect can change, with their labels, and the pools that a feature can cost.
NUMBER_CHANGES = {
    "hp": "Maximum HP or life",
    "boosts": "Starting boost dice",
}
POOLS = ["boost"]
for _game in GAMES.values():
    NUMBER_CHANGES |= _game.get("NUMBERS", {})
    POOLS += _game.get("POOLS", ())
# The kinds of ongoing feature that the rules know by name. Nobody can make or rename one.
CONDITION, STATE = "condition", "state"
# The kind of the ongoing feature that holds what using another has begun.
IN_USE = "in use"

DiceText = Annotated[str, Length(200), Notation()]
Words = Annotated[tuple[Name, ...], Length(20)]


class Effect(Record):
    """One change, and when it applies.

    It fits a roll that has any tag in `kinds`, every tag in `needs` (`!tag` for one that must be
    absent) and one of `abilities`, if any are named. A `chip` waits for the player to choose it,
    and its `cue` says in what circumstances they should.
    """

    change: Annotated[str, OneOf(*ROLL_CHANGES, *NUMBER_CHANGES, *GUARDS)] = "bonus"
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

    def changed_from(self, change: str) -> "Effect":
        """Without what only made sense of the change that it had before."""
        effect = self if (change in GUARDS) == (self.change in GUARDS) else self.replace(needs=())
        if self.change == "kind":
            return effect.replace(kinds=("damage",), abilities=(), per="magic")
        return effect.replace(per="") if change == "kind" else effect


class Terms(Record):
    """How a feature is taken: the `lists` that have it, and the id of any entry that it `requires`.

    It may ask for one of some `choices`, and for no other if those are `closed`.
    """

    lists: Words = ()
    requires: Name = ""
    repeatable: bool = False
    choices: Annotated[tuple[Name, ...], Length(50)] = ()
    closed: bool = False


class GrantedAttack(Record):
    """An attack that a feature gives, if it has `damage`. Its die `grows` every so many levels."""

    damage: DiceText = ""
    tags: Words = ()
    grows: Annotated[int, Between(0, 20)] = 0


class Feature(Record):
    """A feat, skill, trait or condition: the book's `entry`, one made from it, or anyone's own.

    Using it costs `price` of the pool named by `cost`, and one of its `uses` if it has a limit.
    A `lasting` feature is paid for once, and then applies for as long as it is `active`: until it
    is ended, or its `timer` is up. `after` says what then follows. One that `heals` rolls the die
    that it costs. One that a spell put on someone has its caster's id as its `source`, and ends
    with the caster's own copy of that `casting`. Its end may take a `toll`.
    """

    personal: ClassVar[tuple[str, ...]] = ("choice", "spent", "active", "timer")

    name: Name = ""
    kind: Name = "feat"
    text: Note = ""
    effects: Annotated[tuple[Effect, ...], Length(20)] = ()
    cost: Annotated[str, OneOf("", *POOLS)] = ""
    price: Annotated[int, Between(1, 999)] = 1
    uses: Count = 0
    spent: Count = 0
    refresh: Annotated[str, OneOf("fight", "rest", "day", "session", "never")] = "day"
    lasting: bool = False
    active: bool = False
    dice: DiceText = ""
    choice: Name = ""
    timer: Timer | None = None
    after: Name = ""
    heals: Annotated[str, OneOf("", "self", "anyone")] = ""
    attack: GrantedAttack = GrantedAttack()
    terms: Terms = Terms()
    source: str = ""
    casting: str = ""
    toll: Count = 0
    entry: EntryId = ""

    @property
    def title(self) -> str:
        name = self.name or f"Unnamed {self.kind}"
        return f"{name} ({self.choice})" if self.choice else name

    @property
    def acting(self) -> tuple[Effect, ...]:
        """Its effects, in which the tag `choice` stands for what its owner chose."""
        if not (chosen := self.choice.strip().lower()):
            return self.effects
        return tuple(
            each.replace(needs=tuple(chosen if tag == "choice" else tag for tag in each.needs))
            for each in self.effects
        )

    @property
    def costly(self) -> bool:
        return bool(self.cost or self.uses)

    @property
    def uses_left(self) -> int:
        return max(0, self.uses - self.spent)

    def offers(self, effect: Effect) -> bool:
        """Whether an effect waits to be chosen. Nothing is paid or rerolled unasked."""
        return effect.chip or effect.change == "reroll" or (self.costly and not self.lasting)

    def waits(self, effect: Effect) -> bool:
        """Whether an effect on a number waits for the feature to be used.

        Charges that have dice or a roll to be spent on leave it be.
        """
        if effect.chip or self.lasting or not self.costly:
            return effect.chip
        return bool(self.cost) or not (self.dice.strip() or chips_of(self))

    @property
    def when_used(self) -> tuple[Effect, ...]:
        """The effects on numbers that using it begins."""
        return tuple(
            each.replace(chip=False)
            for each in self.effects
            if each.change in NUMBER_CHANGES and self.waits(each) and not (each.cue or self.lasting)
        )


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
    for effect in feature.acting:
        if effect.change in ROLL_CHANGES and feature.offers(effect):
            by_cue.setdefault(effect.cue, []).append(effect)
    name = feature.name if feature.kind == "rule" else f"{feature.kind}:{feature.title}"
    return [
        Chip(f"{name}:{cue}" if len(by_cue) > 1 else name, feature, tuple(effects), cue)
        for cue, effects in by_cue.items()
    ]


def ongoing(name: str, kind: str, timer: Timer, text: str = "", *effects: Effect) -> Feature:
    """Something that is on a character for a while, and then gone."""
    return Feature(name, kind, text, effects, lasting=True, active=True, timer=timer)


def general_rule(name: str, effect: Effect, text: str, cost: str = "") -> Feature:
    return Feature(name, "rule", text, (effect.replace(chip=True),), cost)
