"""What is on someone for a while, and how time ends it."""

from functools import cached_property
from typing import Annotated, Self

from tableside.rules.featured import MOST_ONGOING
from tableside.rules.features import (
    CONDITION,
    IN_USE,
    STATE,
    Feature,
    ongoing,
)
from tableside.rules.paying import Paying
from tableside.rules.record import (
    Length,
    Refused,
)
from tableside.rules.timer import ROUND, Timer

# These keep someone out of a fight, in any game.
ASLEEP, FLED, SURPRISED, APART = "Asleep", "Fled", "Surprised", "Out of reach"
MOST_DORMANT = 3
FOR_THE_FIGHT = Timer(until=("fight",))

STATES: dict[str, Feature] = {
    name: ongoing(name, STATE, timer, text)
    for name, timer, text in (
        (ASLEEP, FOR_THE_FIGHT, "Does nothing until hurt or roused."),
        (FLED, FOR_THE_FIGHT, "Has run or given up."),
        (SURPRISED, Timer(ROUND), "Does nothing in the first round."),
        (APART, FOR_THE_FIGHT, "Foes pick other targets."),
    )
}


class Timed(Paying):
    """What is `dormant` came of a spell that has lapsed, and that a boost may yet rescue."""

    dormant: Annotated[tuple[Feature, ...], Length(MOST_DORMANT)] = ()

    @cached_property
    def conditions(self) -> tuple[str, ...]:
        """The names of the conditions and states among what is `ongoing`."""
        return tuple(each.name for each in self.ongoing if each.kind in (CONDITION, STATE))

    @property
    def timers(self) -> dict[str, Timer]:
        """All that will end, by name, with its timer."""
        started = (own for own in self.owned if own.active)
        return {each.title: each.timer or Timer() for each in (*started, *self.ongoing)}

    def under(self, effect: Feature) -> Self:
        """The character with an ongoing feature, in place of any of its kind and name."""
        same = effect.kind, effect.name
        others = tuple(each for each in self.ongoing if (each.kind, each.name) != same)
        if len(others) >= MOST_ONGOING:
            raise Refused(f"{self.title} can be under {MOST_ONGOING} effects at once. End one.")
        return self.replace(ongoing=(*others, effect))

    def free_of(self, name: str) -> Self:
        return self.replace(ongoing=tuple(each for each in self.ongoing if each.name != name))

    @property
    def castings(self) -> dict[str, Feature]:
        """Their own copies of the spells that they have cast, by casting."""
        return {e.casting: e for e in self.ongoing if e.casting and e.source == self.id}

    @property
    def lapsed_casting(self) -> str:
        """A casting of theirs that has ended, but could come back."""
        return ""

    def after_casting_ends(self, casting: str, *, for_now: bool) -> Self:
        who = self
        for each in self.ongoing:
            if each.casting == casting:
                who = who.free_of(each.name)
                who = who.replace(dormant=(*who.dormant, each)[-MOST_DORMANT:]) if for_now else who
        return who

    def after_casting_returns(self, casting: str) -> Self:
        who = self
        for each in self.dormant:
            if each.casting == casting:
                who = who.under(each).replace(dormant=tuple(e for e in who.dormant if e != each))
        return who

    def time_in_use(self, feature: Feature) -> Timer:
        """How long using a feature changes numbers for."""
        return Timer(until=("fight", "rest"))

    def after_paying(self, feature: Feature) -> Self:
        return super().after_paying(feature).using(feature)

    def using(self, feature: Feature) -> Self:
        """The character with the numbers that a feature changes when it is used."""
        effects, who = feature.when_used, self
        if gained := sum(e.amount * self.scale(e.per) for e in effects if e.change == "boosts"):
            who = self.replace(boosts=max(0, min(9_999, self.boosts + gained)))
        if not (effects := tuple(each for each in effects if each.change != "boosts")):
            return who
        timer, earlier = self.time_in_use(feature), self._in_use(feature)
        # What is bought for a round can be bought again.
        if earlier and timer.rounds and feature.costly:
            effects += earlier.effects
        begun = ongoing(feature.title[:200], IN_USE, timer, feature.text, *effects[:20])
        return who.under(begun.replace(spent=min(999, earlier.spent + 1)) if earlier else begun)

    def _in_use(self, feature: Feature) -> Feature | None:
        """What using a feature has begun. Its `spent` counts the uses since the first."""
        return next((e for e in self.ongoing if (e.kind, e.name) == (IN_USE, feature.title)), None)

    def after_refunding(self, feature: Feature) -> Self:
        repaid, effects = super().after_refunding(feature), feature.when_used
        gained = sum(e.amount * self.scale(e.per) for e in effects if e.change == "boosts")
        repaid = repaid.replace(boosts=max(0, min(9_999, repaid.boosts - gained)))
        if (begun := self._in_use(feature)) and begun.spent:
            last = sum(each.change != "boosts" for each in effects)
            earlier = begun.effects[last:] or begun.effects
            return repaid.under(begun.replace(spent=begun.spent - 1, effects=earlier))
        return repaid.free_of(feature.title) if effects else repaid

    def ending(self, index: int) -> Self:
        """The character with one of their lasting features off, and its timer wound back."""
        own = self.stored_feature(index)
        timer = own.timer and own.timer.replace(passed=0)
        return self.with_feature(index, active=False, timer=timer)

    def after_time(self, rounds: int, *events: str) -> Self:
        """The character once some rounds have gone by, and any of the timers' events have come."""
        later = self
        for place, own in enumerate(self.owned):
            if own.active and (timer := own.timer):
                left = timer.after(rounds, events)
                if left is not timer:
                    later = later.with_feature(place, timer=left) if left else later.ending(place)
        timers = ((each, (each.timer or Timer()).after(rounds, events)) for each in self.ongoing)
        kept = tuple(each.replace(timer=timer) for each, timer in timers if timer)
        return later if kept == self.ongoing else later.replace(ongoing=kept)

    def at_new_round(self) -> Self:
        return self.after_time(ROUND)

    def out_of_combat(self) -> Self:
        return self.after_time(0, "fight").refreshed("fight")
