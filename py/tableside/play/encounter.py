"""What the table remembers of a fight, beyond who is in it."""

from functools import cached_property
from typing import Annotated

from tableside.play.aftermath import Landing
from tableside.rules.record import LIST, Count, Length, Name, Note, OneOf, Record
from tableside.rules.roll import FAILURE, SUCCESS, Roll

MOST_BLOWS = 400
FOES, HEROES = "foes", "heroes"


def unrolled(*rolls: Roll | None) -> str:
    """A record's complaint, if one of its rolls could not be shown."""
    try:
        if any(
            roll and (roll.wanted() or not roll.outcome or roll.total is None) for roll in rolls
        ):
            return "has dice that were never rolled"
    except ZeroDivisionError:
        return "divides by zero"
    return ""


class Blow(Record):
    """One attack by the foe with the id `foe`. Its damage is kept even if it comes to miss."""

    foe: str
    name: Name
    victim: str
    attack: Roll
    damage: Roll | None = None

    @property
    def harm(self) -> int:
        return self.damage.total if self.damage and self.attack.outcome == SUCCESS else 0

    @property
    def wants_damage(self) -> bool:
        return self.damage is None and self.attack.outcome != FAILURE

    def complaint(self) -> str:
        return unrolled(self.attack, self.damage)


class Volley(Record):
    """The foes' attacks in one phase. `landed` lists whom their damage has been applied to.

    Once it is `seen`, only damage that is still to be applied stays on show.
    """

    id: int = 0
    blows: Annotated[tuple[Blow, ...], Length(MOST_BLOWS)] = ()
    landed: Annotated[tuple[Landing, ...], LIST] = ()
    hidden: bool = False
    own_dice: bool = False
    seen: bool = False

    @cached_property
    def by_victim(self) -> dict[str, list[tuple[int, Blow]]]:
        found: dict[str, list[tuple[int, Blow]]] = {}
        for place, blow in enumerate(self.blows):
            found.setdefault(blow.victim, []).append((place, blow))
        return found

    def harm(self, victim: str) -> int:
        return sum(blow.harm for _, blow in self.by_victim.get(victim, ()))

    def landing(self, victim: str) -> Landing | None:
        return next((each for each in self.landed if each.id == victim), None)


class Fight(Record):
    """`round` is 0 until the fight begins. `opening` says who is surprised, and who acts first.

    `targets` gives each foe's victim and `choices` the attack that it prefers, both by id. With no
    `leader` named, the strongest leads. `asked` lists the calls for morale that have been met.
    """

    round: Count = 0
    phase: Annotated[str, OneOf("", FOES, HEROES)] = ""
    place: Name = ""
    opening: Annotated[dict[str, Note], LIST] = {}
    targets: Annotated[dict[str, str], LIST] = {}
    choices: Annotated[dict[str, Count], LIST] = {}
    leader: str | None = None
    asked: Annotated[tuple[Name, ...], LIST] = ()
    volley: Volley | None = None
