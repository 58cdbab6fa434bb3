"""A number that is worked out from a sheet, or that a player has set by hand."""

from tableside.rules.record import Record


class Derived(Record):
    """A number and where it comes from. A player's override beats all of its parts.

    `sometimes` lists what is added only in some circumstances, such as AC against arrows.
    A `signed` number is a modifier, and any other an amount. Of its parts, so much is `lifted`
    only to reach its `least`.
    """

    key: str
    name: str
    parts: tuple[tuple[str, int], ...]
    override: int | None = None
    sometimes: tuple[tuple[str, int], ...] = ()
    least: int | None = None
    most: int | None = None
    signed: bool = False
    lifted: int = 0

    @property
    def by_the_book(self) -> int:
        return self._bounded(sum(amount for _, amount in self.parts))

    @property
    def value(self) -> int:
        return self.by_the_book if self.override is None else self._bounded(self.override)

    def at_least(self, name: str, least: int) -> "Derived":
        """The number under something that sets a floor, which one set by hand has too."""
        floored = self.replace(least=least if self.least is None else max(least, self.least))
        if (short := least - sum(amount for _, amount in self.parts)) <= 0:
            return floored
        return floored.replace(parts=(*self.parts, (name, short)), lifted=self.lifted + short)

    def _bounded(self, number: int) -> int:
        number = number if self.least is None else max(self.least, number)
        return number if self.most is None else min(self.most, number)
