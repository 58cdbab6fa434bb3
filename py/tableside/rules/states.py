"""Passing states that keep someone out of a fight, in any game."""

from tableside.rules.features import Feature, passing
from tableside.rules.timer import ROUND, Timer

ASLEEP, FLED, SURPRISED, APART = "Asleep", "Fled", "Surprised", "Out of reach"
FOR_THE_FIGHT = Timer(until=("fight",))

STATES: dict[str, Feature] = {
    name: passing(name, "state", timer, text)
    for name, timer, text in (
        (ASLEEP, FOR_THE_FIGHT, "Does nothing until hurt or roused."),
        (FLED, FOR_THE_FIGHT, "Has run or given up."),
        (SURPRISED, Timer(ROUND), "Does nothing in the first round."),
        (APART, FOR_THE_FIGHT, "Foes pick other targets."),
    )
}
