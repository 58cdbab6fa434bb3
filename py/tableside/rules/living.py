"""Life, harm and healing."""

from functools import cached_property
from typing import Annotated, Self

from tableside.rules.derived import Derived
from tableside.rules.features import STATE, Feature, ongoing
from tableside.rules.harm import DEAD, Consequence
from tableside.rules.record import (
    Between,
    Count,
    Record,
)
from tableside.rules.roll import Roll
from tableside.rules.timed import ASLEEP, STATES, Timed
from tableside.rules.timer import Timer


class Copying(Record):
    """What was typed since a sheet was last played with, which later typing leaves as it is.

    That is its `maximum` life, its `life` now, or the `whole` of a sheet that began on paper.
    """

    whole: bool = False
    maximum: bool = False
    life: Count | None = None


_PLAYED = Copying()


class Living(Timed):
    """Harm is stored as `wounds`, not as points left, so that a change of maximum loses nothing.

    Those that are `set_aside`, or added if it is negative, count again when the maximum allows.
    """

    wounds: Count = 0
    set_aside: Annotated[int, Between(-9_999, 9_999)] = 0
    copying: Copying = _PLAYED

    @property
    def max_life(self) -> Derived:
        raise NotImplementedError

    @cached_property
    def life(self) -> int:
        return max(0, self.max_life.value - self.wounds)

    @property
    def vitals(self) -> tuple[int, int]:
        """The life that harm and healing now reach, and its maximum."""
        return self.life, self.max_life.value

    @property
    def endurance(self) -> int:
        """All the harm that it can take before it falls."""
        return self.life

    @property
    def dead(self) -> bool:
        return not self.life

    def in_play(self) -> Self:
        """The character once they are played with. From here on, typed numbers follow the book."""
        return self if self.copying is _PLAYED else self.replace(copying=_PLAYED)

    def with_life(self, life: int) -> Self:
        most = self.max_life.value
        wounds = min(9_999, max(0, most - max(0, life)))
        return self.replace(wounds=wounds, set_aside=0, copying=_PLAYED)

    def hurt(self, amount: int) -> Self:
        woken = self.free_of(ASLEEP) if amount and ASLEEP in self.conditions else self
        return woken.with_life(self.life - amount)

    @property
    def minds(self) -> frozenset[str]:
        """The kinds of harm that do more to it than take life."""
        return frozenset()

    def after_harm(self, kinds: frozenset[str]) -> Self:
        return self

    def condition_named(self, name: str) -> Feature:
        """One that the game does not have is a reminder."""
        return STATES.get(name) or ongoing(name, STATE, Timer())

    def drained(self, brings: Consequence) -> Self:
        """With no such thing to lose, they get a reminder."""
        name = brings.replace(condition="", fells="", rounds=0).words
        return self.under(ongoing(name[:1].upper() + name[1:200], STATE, Timer(brings.rounds)))

    def felled(self, *, dead: bool) -> Self:
        return self.with_life(0)

    def suffering(self, brings: Consequence) -> Self:
        """The character after all of a consequence but its harm. Of two times, the longer holds."""
        who = self
        if brings.condition:
            new = self.condition_named(brings.condition)
            rests = tuple(event for event in (new.timer or Timer()).until if event == "rest")
            timer = Timer(brings.rounds, rests)
            old = next(
                (e.timer for e in self.ongoing if (e.kind, e.name) == (new.kind, new.name)), None
            )
            if not (old and brings.rounds and old.left >= brings.rounds):
                who = who.under(
                    new.replace(timer=timer, source=brings.source, casting=brings.casting)
                )
        who = who.drained(brings) if brings.drains else who
        return who.felled(dead=brings.fells == DEAD) if brings.fells else who

    def life_change(self, after: Self) -> str:
        return f"{self.game.life} {self.vitals[0]} → {after.vitals[0]}"

    def healed(self, amount: int) -> Self:
        return self.with_life(self.life + amount)

    def healing(self, roll: Roll) -> Roll:
        """A roll that heals this character. It notes their wounds, which are all it can heal."""
        return roll.replace(consequence="heal", subject=str(self.vitals[1] - self.vitals[0]))

    def after_healing(self, roll: Roll, before: Roll | None) -> Self:
        """The character once a healing roll is made, or changed from `before`."""
        most = int(roll.subject) if roll.subject.isdecimal() else 9_999
        gained = min(most, max(0, roll.total)) - min(most, max(0, before.total) if before else 0)
        return self.healed(gained)
