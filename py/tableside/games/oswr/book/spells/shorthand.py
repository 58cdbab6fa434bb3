"""Short ways to write a spell: name, range, time and boost, then its text, then its rolls."""

from typing import Any

from tableside.games.oswr.rules.spell import Boost, Spell

Tiers = tuple[tuple[Spell, ...], ...]

SELF, TOUCH, NEAR, FAR = "Self", "Touch", "Near", "Far"

ELEMENTS = ("fire", "cold")
INSTANT = Spell(duration="Instant")
PERMANENT = Spell(duration="Permanent")
QUESTIONS = Spell(duration="PB questions")
TURN = Spell(lasts="1")
PB_TURNS = Spell(lasts="PB")
HOUR = Spell(lasts="1", unit="hour")
DAY = Spell(lasts="1", unit="day")

ADD_TURN = Boost("+1 Turn", lasts="1")
ADD_HOUR = Boost("+1 hour", lasts="1")
SETBACK = Boost("Setback on the save", setback=True)

SLOW = "Takes a Turn to cast."
HELD = "are Paralyzed. The Referee has them save again as each round ends."


def concentrating(time: Spell) -> Spell:
    return time.replace(concentration=True)


def until(end: str) -> Spell:
    return Spell(duration=f"Until {end}", open=True)


def permanent_until(end: str) -> Spell:
    """For what outlives any adventure, and so needs no chip."""
    return Spell(duration=f"Permanent until {end}")


def add(dice: str, what: str) -> Boost:
    return Boost(f"+{dice} {what}", dice)


def damage(dice: str, label: str = "") -> dict[str, Any]:
    return {"dice": dice, "yields": "damage", "label": label}


def spell(name: str, reach: str, time: Spell, boost: Boost | str, text: str, **more: Any) -> Spell:
    """A boost given in words changes nothing that the app counts, unless it adds a target."""
    if isinstance(boost, str):
        boost = Boost(boost, targets=int(boost in ("+1 target", "+1 creature", "+1 ally")))
    reaches = "self" if reach.startswith(SELF) else "touch" if reach == TOUCH else "away"
    made = time.replace(name=name, range=reach, reaches=reaches, boost=boost, text=text)
    return made.replace(slow=SLOW in text, **more)
