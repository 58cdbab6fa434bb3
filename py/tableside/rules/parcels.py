"""Parcels, which carry goods to characters in a code, and what a character remembers of them.

A parcel keeps every revision of its shares. So a receipt need only say which revision was taken,
and a character's link grows by a few letters for each parcel.
"""

from collections.abc import Sequence
from typing import Annotated, ClassVar

from tableside.rules.game import Game
from tableside.rules.goods import Goods
from tableside.rules.record import LIST, Between, Count, Length, Moment, Name, Record
from tableside.rules.timer import LAST_DAY

FULL, HALF = 2, 1
# The id of a gift's one share.
ANYONE = "gift"
# The number of a step: its second, in millionths, with a random part.
Serial = Annotated[int, Between(0, 2**56)]
Id = Annotated[str, Length(64)]


def divided(amount: int, halves: Sequence[int]) -> tuple[list[int], int]:
    """Each share, rounded down, and what is left. A share is some number of `halves`."""
    shares = [amount * each // (sum(halves) or 1) for each in halves]
    return shares, amount - sum(shares)


class Share(Record):
    """For the character with this `id` or, if none has it, this `name`. `remark` is its game's."""

    id: Id = ""
    name: Name = ""
    goods: Goods = Goods()
    remark: Name = ""

    def in_words(self, game: Game) -> str:
        return ". ".join(filter(None, (self.goods.in_words(game), self.remark)))


class Revision(Record):
    """One with no shares withdraws its parcel."""

    shares: Annotated[tuple[Share, ...], LIST] = ()

    def share(self, id: str) -> Share | None:
        return next((each for each in self.shares if each.id == id), None)


Revisions = Annotated[tuple[Revision, ...], Length(9_999, least=1)]


class Recall(Record):
    """A parcel that was withdrawn, as it travels in the code of another."""

    id: Id
    revisions: Revisions


class Parcel(Record):
    """The last of its `revisions` stands. `step` is the split that last made it, at that `time`.

    If several splits were undone, it corrects one of them and `recalls` the others. It is kept at
    the table with the id `home`. A gift has the id of its `giver`, and one share for anyone.
    A Referee's gives the `day` on their calendar.
    """

    stored_as: ClassVar[str] = "parcel"

    id: Id
    game: Name
    revisions: Revisions
    table: Name = ""
    step: Serial = 0
    time: Moment = 0
    recalls: Annotated[tuple[Recall, ...], LIST] = ()
    home: Id = ""
    giver: Id = ""
    day: Annotated[int, Between(0, LAST_DAY)] = 0

    def complaint(self) -> str:
        plain = all(each.id.isalnum() for each in (self, *self.recalled))
        return "" if plain else "must have an id of letters and digits"

    @property
    def recalled(self) -> list["Parcel"]:
        return [Parcel(each.id, self.game, each.revisions) for each in self.recalls]

    @property
    def sent(self) -> "Parcel":
        """As it goes in a code, without what only its maker's phone needs."""
        return self.replace(home="", time=0)

    @property
    def revision(self) -> int:
        return len(self.revisions)

    @property
    def shares(self) -> tuple[Share, ...]:
        return self.revisions[-1].shares

    def share(self, id: str) -> Share | None:
        return self.revisions[-1].share(id)

    def revised(self, shares: tuple[Share, ...]) -> "Parcel":
        return self.replace(revisions=(*self.revisions, Revision(shares)))


class Receipt(Record):
    """The `parcels`, with spaces between their ids, that were taken at one revision as one share.

    So was every parcel whose id is a number below `before`.
    """

    parcels: Annotated[str, Length(50_000)] = ""
    share: Id = ""
    revision: Count = 1
    before: Serial = 0

    def covers(self, id: str) -> bool:
        return id in self.parcels.split() or (id.isdecimal() and int(id) < self.before)


class Debt(Record):
    """What a corrected parcel would have taken back, had it not been spent."""

    parcel: Id
    goods: Goods


def receipt_for(receipts: Sequence[Receipt], id: str) -> Receipt | None:
    covering = (each for each in receipts if each.covers(id))
    return max(covering, key=lambda each: each.revision, default=None)


def with_receipt(receipts: Sequence[Receipt], parcel: Parcel, share: str) -> tuple[Receipt, ...]:
    """Some receipts, once a parcel has been taken as it now stands."""
    kept, own = [], Receipt("", share, parcel.revision)
    for each in receipts:
        rest = each.replace(parcels=" ".join(id for id in each.parcels.split() if id != parcel.id))
        if (each.share, each.revision) == (share, parcel.revision):
            own = rest
        elif rest.parcels or rest.before:
            kept.append(rest)
    return (*kept, own.replace(parcels=f"{own.parcels} {parcel.id}".strip()))
