"""When an ongoing feature ends: after some rounds, or at an event, whichever comes first."""

from typing import Annotated

from tableside.rules.record import Amount, Between, Length, OneOf, Record

ROUND, TURN, HOUR, DAY = 1, 100, 600, 14_400
# How many rounds each unit of time holds.
UNITS = {"round": ROUND, "minute": 10, "Turn": TURN, "hour": HOUR, "day": DAY, "week": 7 * DAY}
LAST_DAY = 999_999
Day = Annotated[int, Between(1, LAST_DAY)]
EVENTS = {
    "fight": "the fight ends",
    "rest": "a rest",
    "attack": "you attack or cast",
    "concentration": "concentration ends",
}


def span(rounds: int) -> str:
    """A length of time in the largest unit that is exact, or else in Turns, rounded up."""
    count, unit = (rounds, "round") if rounds < TURN else (-(-rounds // TURN), "Turn")
    if rounds > 2 * HOUR and not rounds % HOUR:
        count, unit = (rounds // HOUR, "hour") if rounds % DAY else (rounds // DAY, "day")
    return f"{count:,} {unit}{'s' * (count != 1)}"


class Timer(Record):
    """With no `rounds`, time is not counted. With no events either, only a tap ends it."""

    rounds: Amount = 0
    until: Annotated[tuple[Annotated[str, OneOf(*EVENTS)], ...], Length(len(EVENTS))] = ()
    passed: Amount = 0

    @property
    def left(self) -> int:
        return max(0, self.rounds - self.passed)

    @property
    def brief(self) -> str:
        """What is counted in Turns stays so until its last minute."""
        in_turns = self.rounds >= TURN and self.left > UNITS["minute"]
        return span(max(self.left, TURN * in_turns)) if self.rounds else ""

    @property
    def words(self) -> str:
        events = " or ".join(EVENTS[event] for event in self.until)
        ends = (self.brief and f"{self.brief} left", events and f"until {events}")
        return ", or ".join(filter(None, ends)) or "until you end it"

    def after(self, rounds: int, events: tuple[str, ...]) -> "Timer | None":
        """The timer once some time has passed and some events have come, or None if it is up."""
        # What is counted in rounds is over by the time that anyone has caught their breath.
        brief = 0 < self.rounds < TURN and "fight" in events
        if brief or 0 < self.rounds <= self.passed + rounds or {*events} & {*self.until}:
            return None
        return self.replace(passed=self.passed + rounds) if self.rounds and rounds else self
