"""Short ways to write a spell: name, range, time and boost, then its text, then its rolls."""

from typing import Any

from tableside.rules.oswr.workings import Boost, Working

Entry = tuple[str, Working]
Tiers = tuple[tuple[Entry, ...], ...]

SELF, TOUCH, NEAR, FAR = "Self", "Touch", "Near", "Far"

INSTANT = Working(duration="Instant")
PERMANENT = Working(duration="Permanent")
QUESTIONS = Working(duration="PB questions")
TURN = Working(lasts="1")
PB_TURNS = Working(lasts="PB")
HOUR = Working(lasts="1", unit="hour")
DAY = Working(lasts="1", unit="day")

ADD_TURN = Boost("+1 Turn", lasts="1")
ADD_HOUR = Boost("+1 hour", lasts="1")
SETBACK = Boost("Setback on the save", setback=True)

SLOW = "Takes a Turn to cast."
HELD = "are Paralyzed, and save again as each round ends."


def concentrating(time: Working) -> Working:
    return time.replace(concentration=True)


def until(end: str) -> Working:
    return Working(duration=f"Until {end}", open=True)


def permanent_until(end: str) -> Working:
    """For what outlives any adventure, and so needs no chip."""
    return Working(duration=f"Permanent until {end}")


def add(dice: str, what: str) -> Boost:
    return Boost(f"+{dice} {what}", dice)


def damage(dice: str, label: str = "") -> dict[str, Any]:
    return {"dice": dice, "yields": "damage", "label": label}


def spell(
    name: str, reach: str, time: Working, boost: Boost | str, text: str, **more: Any
) -> Entry:
    """A boost given in words changes nothing that the app counts."""
    boost = Boost(boost) if isinstance(boost, str) else boost
    return name, time.replace(range=reach, boost=boost, text=text, **more)


def but(entry: Entry, **changes: Any) -> Entry:
    """Another list's spell, with this list's differences."""
    return entry[0], entry[1].replace(**changes)
