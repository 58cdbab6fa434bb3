"""What a card's roll does to others: the save that it calls for, and whom it has landed on."""

from typing import Annotated, Any, Self

from tableside.rules.character import Character
from tableside.rules.features import Words
from tableside.rules.harm import Consequence, Harm
from tableside.rules.record import LIST, Count, Name, Note, Record, Total


class Threat(Record):
    """What a spell does to its victims. A save with an `ability` halves it, or else negates it.

    One with a number of `targets` reaches no more.
    """

    ability: Name = ""
    dc: Total = 0
    half: bool = False
    brings: Consequence = Consequence()
    setback: bool = False
    targets: Count = 0

    @property
    def title(self) -> str:
        save = f"{self.ability} save{' with Setback' * self.setback}, DC {self.dc}"
        return save if self.dc else "No save"

    def outcome(self, damage: int | None) -> str:
        passed = f"A pass takes {damage // 2}." if self.half and damage is not None else ""
        passed = passed or ("A pass takes half." if self.half else "")
        failed = f"{'A failure leaves it' if self.dc else 'Its victims are'} {self.brings.words}."
        return f"{passed} {failed * self.brings.afflicts}".strip()


def _reversed(now: Any, was: Any, left: Any) -> Any:
    """A value that once went from `was` to `left`, without that change but with any since."""
    if was == left or now == left:
        return now if was == left else was
    if type(now) is type(was) is type(left) is int:
        return max(0, now + was - left)
    if isinstance(now, Record) and type(now) is type(was) is type(left):
        old, new = vars(was), vars(left)
        return now.replace(**{n: _reversed(vars(now)[n], old[n], new[n]) for n in now.field_types})
    if isinstance(now, tuple) and all(hasattr(each, "timer") for each in (*was, *left)):
        touched = {each.name for each in (*was, *left) if (each in was) != (each in left)}
        return (*(e for e in now if e.name not in touched), *(e for e in was if e.name in touched))
    return now


class Reversal(Record):
    """A change to someone, as two blank sheets that hold only the fields that it changed."""

    was: Character
    left: Character

    @classmethod
    def between(cls, before: Character, after: Character) -> Self:
        old, new, blank = vars(before), vars(after), type(before)()
        names = [n for n in before.field_types if old[n] is not new[n] and old[n] != new[n]]
        return cls(*(blank.replace(**{n: each[n] for n in names}) for each in (old, new)))

    def applied_to(self, who: Character) -> Character:
        back: Character = _reversed(who, self.was, self.left)
        return back


class Landing(Record):
    """What has reached someone, and the `reversal` that takes it back if the roll changes.

    That is `harms` and what it `brings`, through their guards and any that were `chosen`, unless
    those are `overruled`. `why` tells what they did, and `outcome` what it came to.
    One that `heals` gives at `most` so much.
    """

    id: str
    most: Count = 0
    heals: bool = False
    halved: bool = False
    harms: Annotated[tuple[Harm, ...], LIST] = ()
    brings: Annotated[tuple[Consequence, ...], LIST] = ()
    chosen: Words = ()
    overruled: bool = False
    why: Note = ""
    outcome: Note = ""
    reversal: Reversal | None = None
