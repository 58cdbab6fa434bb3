"""A roll: labelled terms and the rule that judges them. Total and outcome are derived."""

from collections.abc import Iterator
from functools import cached_property
from typing import Annotated, ClassVar, Self

from tableside.rules.record import Length, OneOf, Record
from tableside.rules.terms import Dice, Term, filled, value, wanted

SUCCESS, FAILURE, TIE, NONE = "success", "failure", "tie", "none"
Outcome = Annotated[str, OneOf(SUCCESS, FAILURE, TIE, NONE)]
OPPOSITE = {SUCCESS: FAILURE, FAILURE: SUCCESS, TIE: TIE, NONE: NONE}

# The tag of a plan that passes the resolver's limits. It shows no odds, and is never rolled.
TOO_BIG = "too big"


class Meet(Record):
    """Reach a target, which the Referee may be keeping secret."""

    tag: ClassVar[str] = "meet"

    target: int | None
    name: str = "DC"
    exceed: bool = False
    twenty_wins: bool = False


class Oppose(Record):
    """Beat another roll. Until the other side's total is called, there is no `other`."""

    tag: ClassVar[str] = "oppose"

    name: str
    other: "Roll | None"
    tie: Outcome = TIE


class Band(Record):
    """A row of a table, for totals from `low` up to the next row."""

    low: int
    text: str
    outcome: Outcome = NONE


class Bands(Record):
    """Read the total from a table, whose first row also takes anything lower."""

    tag: ClassVar[str] = "bands"

    rows: Annotated[tuple[Band, ...], Length(100, least=1)]

    def row(self, total: int) -> Band:
        return next((row for row in reversed(self.rows) if total >= row.low), self.rows[0])


class Under(Record):
    """Roll a number or less."""

    tag: ClassVar[str] = "under"

    limit: int
    name: str
    passed: str
    failed: str


Rule = Meet | Oppose | Bands | Under | None


class Roll(Record):
    """Boosting or amending returns a new roll.

    `tags` and `ability` decide which effects fit. `chips` names those that the player chose, and
    `notes` the effects that changed the roll without adding a term. `consequence` and `subject`
    tell the game what hangs on the outcome, and what was rolled (a weapon, a spell).
    """

    title: str
    terms: tuple[Term, ...]
    rule: Rule = None
    tags: tuple[str, ...] = ()
    ability: str = ""
    chips: tuple[str, ...] = ()
    notes: tuple[str, ...] = ()
    floor: int | None = None
    forced: Outcome = NONE
    wins_ties: bool = False
    consequence: str = ""
    subject: str = ""

    def adding(self, *terms: Term) -> Self:
        return self.replace(terms=self.terms + terms)

    def labelled(self, label: str) -> Self:
        """With another label on its first term."""
        return self.replace(terms=(self.terms[0].replace(label=label), *self.terms[1:]))

    def noting(self, note: str) -> Self:
        return self if note in self.notes else self.replace(notes=(*self.notes, note))

    def has(self, role: str) -> bool:
        return any(term.role == role for term in self.terms)

    @property
    def other(self) -> "Roll | None":
        return self.rule.other if isinstance(self.rule, Oppose) else None

    @property
    def too_big(self) -> bool:
        return TOO_BIG in self.tags or (self.other is not None and self.other.too_big)

    def opposing(self, other: "Roll | None") -> Self:
        assert isinstance(self.rule, Oppose)
        return self.replace(rule=self.rule.replace(other=other))

    def wanted(self) -> list[tuple[str, int]]:
        """The label and size of each die still to roll, the other side's included."""
        mine = wanted(self.terms)
        if isinstance(self.rule, Oppose) and self.other:
            mine += [(self.rule.name, sides) for _, sides in self.other.wanted()]
        return mine

    def filled(self, faces: Iterator[int]) -> Self:
        roll = self.replace(terms=tuple(filled(term, faces) for term in self.terms))
        return roll.opposing(self.other.filled(faces)) if self.other else roll

    @cached_property
    def total(self) -> int:
        total = sum(map(value, self.terms))
        return total if self.floor is None else max(total, self.floor)

    @property
    def d20(self) -> Dice | None:
        first = self.terms[0] if self.terms else None
        return first if isinstance(first, Dice) and first.role == "d20" else None

    @property
    def natural(self) -> int | None:
        return value(self.d20) if self.d20 else None

    @property
    def target(self) -> int | None:
        if isinstance(self.rule, Meet):
            return self.rule.target
        if isinstance(self.rule, Under):
            return self.rule.limit
        # The other side has no total until its dice are down.
        return self.other.total if self.other and not self.other.wanted() else None

    @property
    def level(self) -> str:
        """The outcome when the total equals the target."""
        if isinstance(self.rule, Oppose):
            theirs = self.other is not None and self.other.wins_ties
            if self.wins_ties == theirs:
                return self.rule.tie
            return SUCCESS if self.wins_ties else FAILURE
        strict = isinstance(self.rule, Meet) and self.rule.exceed and not self.wins_ties
        return FAILURE if strict else SUCCESS

    @property
    def decided(self) -> str:
        """The outcome that an effect on either side imposes, whatever the dice show."""
        theirs = OPPOSITE[self.other.forced] if self.other else NONE
        if NONE in (self.forced, theirs):
            return theirs if self.forced == NONE else self.forced
        return theirs if theirs == self.forced else NONE

    @cached_property
    def outcome(self) -> str:
        if self.decided != NONE:
            return self.decided
        if isinstance(self.rule, Bands):
            return self.rule.row(self.total).outcome
        if isinstance(self.rule, Meet) and self.rule.twenty_wins and self.natural == 20:
            return SUCCESS
        target = self.target
        if target is None:
            return NONE
        if self.total == target:
            return self.level
        return SUCCESS if (self.total > target) != isinstance(self.rule, Under) else FAILURE
