"""What the table remembers of a fight, beyond who is in it."""

from functools import cached_property, partial
from typing import Annotated

from tableside.play.rolling.aftermath import Landing
from tableside.rules.harm import Consequence, Harm, harm_of
from tableside.rules.record import LIST, Count, Length, Name, Note, OneOf, Record
from tableside.rules.roll import SUCCESS, Roll

MOST_BLOWS = 400
# The tags of an attack that needs no roll, and of one whose hit holds on.
SURE, HOLDS = "sure", "holds"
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


class Extra(Record):
    """A consequence with its dice rolled."""

    brings: Consequence
    harm: Harm | None = None


class Blow(Record):
    """One attack by the foe with the id `foe`. Its damage is kept even if it comes to miss.

    So are its `extras`, which follow a hit with no save.
    """

    foe: str
    name: Name
    victim: str
    attack: Roll
    damage: Roll | None = None
    extras: Annotated[tuple[Extra, ...], Length(20)] = ()

    @property
    def harms(self) -> tuple[Harm, ...]:
        if self.attack.outcome != SUCCESS:
            return ()
        own = self.damage and self.damage.remembered("harm", partial(harm_of, self.damage))
        return tuple(e for e in (own, *(extra.harm for extra in self.extras)) if e and e.amount)

    @property
    def harm(self) -> int:
        return sum(each.amount for each in self.harms)

    @property
    def brings(self) -> tuple[Consequence, ...]:
        hit = self.attack.outcome == SUCCESS
        return tuple(each.brings for each in self.extras if hit and each.brings.afflicts)

    def complaint(self) -> str:
        return unrolled(self.attack, self.damage)


class FoeAttacks(Record):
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

    def dealt(self, victim: str) -> tuple[tuple[Harm, ...], tuple[Consequence, ...]]:
        blows = [blow for _, blow in self.by_victim.get(victim, ())]
        harms = tuple(each for blow in blows for each in blow.harms)
        return harms[: LIST.most], tuple(each for blow in blows for each in blow.brings)[
            : LIST.most
        ]

    def landing(self, victim: str) -> Landing | None:
        return next((each for each in self.landed if each.id == victim), None)


class Fight(Record):
    """`round` is 0 until the fight begins. `opening` says who is surprised, and who acts first.

    `targets` gives each foe's victim and `choices` the attack that it prefers, both by id. With no
    `leader` named, the strongest leads. `asked` lists the game's prompts that have been met.
    Some foes are `holding` on to a victim.
    """

    round: Count = 0
    phase: Annotated[str, OneOf("", FOES, HEROES)] = ""
    place: Name = ""
    opening: Annotated[dict[str, Note], LIST] = {}
    targets: Annotated[dict[str, str], LIST] = {}
    choices: Annotated[dict[str, Count], LIST] = {}
    leader: str | None = None
    asked: Annotated[tuple[Name, ...], LIST] = ()
    foe_attacks: FoeAttacks | None = None
    holding: Annotated[dict[str, str], LIST] = {}
