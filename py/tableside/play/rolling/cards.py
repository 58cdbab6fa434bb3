"""What Play remembers: the next roll's set-up, the open one, and any wait for real dice."""

from typing import Annotated

from tableside.play.fighting.encounter import unrolled
from tableside.play.rolling.aftermath import Landing, Threat
from tableside.rules.features import DiceText, Feature
from tableside.rules.record import (
    LIST,
    Amount,
    Between,
    Count,
    Length,
    Modifier,
    OneOf,
    Record,
    Total,
)
from tableside.rules.resolver import Setup
from tableside.rules.roll import Roll

USUAL_TARGET = 12


class Rival(Record):
    """The other side of a contest: a total called across the table, a quick NPC, or a character."""

    kind: Annotated[str, OneOf("called", "npc", "character")] = "called"
    total: Total | None = None
    bonus: Modifier = 0
    sides: Annotated[int, Between(2, 100)] = 8
    id: str = ""
    ability: str = ""
    started_it: bool = False


class Pad(Record):
    """What is set up for the next roll. A target of None is one that the Referee keeps secret.

    `foe` is the id of whoever is being attacked, if they are at the table on this phone.
    `recent` holds the last few targets that attacks were rolled against.
    """

    mode: str = ""
    setup: Setup = Setup()
    targets: dict[str, Total | None] = {}
    rival: Rival = Rival()
    typed: Annotated[str, Length(1_000)] = ""
    foe: str = ""
    recent: Annotated[tuple[Total, ...], Length(10)] = ()


class Card(Record):
    """An open roll, or the report of something like a rest. `id` ties its log entries together.

    `rival` is the character who made the opposing roll, and `setup` what was chosen beforehand.
    `offer` names a follow-up that the game can put on the card, and `about` what that is for,
    which has been `boosted` so many times. `caption` stands above a title. `victim` is whom
    an attack was made on, and `dice` what a spell deals if its attack hits. A spell that lasts
    puts its `effect` on whoever it has `landed` on.
    """

    id: int = 0
    owner: str = ""
    roll: Roll | None = None
    title: str = ""
    lines: tuple[str, ...] = ()
    rival: str = ""
    setup: Setup = Setup()
    own_dice: bool = False
    hidden: bool = False
    prompt: str = ""
    offer: str = ""
    about: str = ""
    boosted: Count = 0
    caption: str = ""
    threat: Threat | None = None
    landed: Annotated[tuple[Landing, ...], LIST] = ()
    victim: str = ""
    dice: DiceText = ""
    effect: Feature | None = None

    def complaint(self) -> str:
        return unrolled(self.roll)


class Wanted(Record):
    label: str
    sides: Annotated[int, Between(1, 1_000)]


class Request(Record):
    """An action that is waiting for the faces of the player's own dice. `by` is who does it."""

    action: str
    args: tuple[str, ...]
    wanted: Annotated[tuple[Wanted, ...], Length(10_000, least=1)]
    faces: tuple[int, ...] = ()
    by: str = ""

    def complaint(self) -> str:
        return "has nothing left to ask" if len(self.faces) >= len(self.wanted) else ""


class Play(Record):
    """`notes` counts those written in the log, so that writing one can be undone."""

    active: str = ""
    session: Amount = 1
    pad: Pad = Pad()
    card: Card | None = None
    request: Request | None = None
    notes: Amount = 0
