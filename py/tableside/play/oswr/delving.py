"""A Turn in the dungeon: the hazard die, lights, rest, and wandering monsters."""

from typing import Annotated

from tableside.play import clock, groups, sides, table
from tableside.play.calls import Known
from tableside.play.fields import with_added
from tableside.play.turn import Turn, action
from tableside.rules import resolver, verdict
from tableside.rules.features import passing
from tableside.rules.notation import parse
from tableside.rules.oswr import exploring
from tableside.rules.oswr.exploring import BURNS, ENCOUNTER, FATIGUE, SIGN, TURNS_BETWEEN_RESTS
from tableside.rules.oswr.game import NORMAL
from tableside.rules.oswr.gear import LIGHTS
from tableside.rules.oswr.hero import Hero
from tableside.rules.oswr.monster import Monster, monsters_of, read_foes
from tableside.rules.record import OneOf, Refused
from tableside.rules.resolver import Setup
from tableside.rules.roll import Roll
from tableside.rules.terms import Dice
from tableside.rules.timer import TURN, Timer

# What can be due.
REST, WEARY, MARCH, SUPPLY, SLEEP = "rest", "weary", "march", "supply", "sleep"
Due = Annotated[str, Known(lambda turn: turn.state.table.clock.due)]
_MOST_SIDES = 1_000


def die(turn: Turn, label: str, size: int = 6, count: int = 1) -> int:
    return turn.roll(Roll("", (Dice(label, count, size),))).total


def _wanderer(turn: Turn) -> str:
    lines = turn.state.prep.wanderers[:_MOST_SIDES]
    return lines[die(turn, "Your list", len(lines)) - 1] if len(lines) > 1 else "".join(lines)


def _meet(turn: Turn) -> list[str]:
    """Draw from the Referee's list, and roll how many there are and how they react."""
    line, counts, names = _wanderer(turn), [], []
    try:
        readings = read_foes(line) if line else []
    except Refused as refusal:
        return [f"“{line[:80]}”, which can't be added as it stands. {refusal}"]
    for each in readings:
        rolled = turn.roll(Roll(each.name, parse(each.dice).terms)) if each.dice else None
        counts.append(min(9_999, rolled.total if rolled else each.count))
        names.append(
            f"{each.name} ×{counts[-1]}" + (f" ({verdict.working(rolled)})" if rolled else "")
        )
    reaction = turn.roll(resolver.plan(Monster(), "reaction", "", Setup()))
    turn.state = turn.state.with_clock(met=line, counts=tuple(counts))
    return [
        ", ".join(names) or "Prep has no wandering monsters to draw from",
        f"Reaction: {verdict.headline(reaction)} ({verdict.working(reaction)})",
        *(doubt.text for each in readings for doubt in each.doubts),
    ]


def hazard(turn: Turn, rows: tuple[tuple[str, str], ...]) -> tuple[int, str, list[str]]:
    """Roll the hazard die, and whatever follows from it alike above and below ground."""
    turn.state = turn.state.with_clock(met="", counts=())
    face = die(turn, "Hazard die")
    title, text = rows[face - 1]
    if title == ENCOUNTER:
        return face, title, _meet(turn)
    lines = turn.state.prep.wanderers
    hint = [f"Perhaps {turn.chance.choice(lines)[:80]}"] if title == SIGN and lines else []
    return face, title, [text, *hint]


def _turn(turn: Turn, *, resting: bool) -> None:
    before = turn.state.table.clock
    face, title, lines = hazard(turn, exploring.DUNGEON_HAZARDS)
    unrested = 0 if resting else min(9_999, before.unrested + 1)
    tired = unrested >= TURNS_BETWEEN_RESTS or title == FATIGUE or REST in before.due
    if resting:
        lines = ["The rest answers the die"] if title == FATIGUE else lines
        lines = ["The party rests, and each may take a Breather", *lines]
    due = (*(each for each in before.due if each != REST), *[REST] * (tired and not resting))
    lines += clock.elapse(turn, TURN)
    clock.strike(
        turn, f"Turn {before.turn + 1}", title, lines, hazard=face, unrested=unrested, due=due
    )


@action("oswr-turn-passes")
def next_turn(turn: Turn) -> None:
    _turn(turn, resting=False)


@action("oswr-party-rests")
def rest(turn: Turn) -> None:
    _turn(turn, resting=True)


@action("oswr-not-due")
def dismiss(turn: Turn, what: Due) -> None:
    now = turn.state.table.clock
    due = tuple(each for each in now.due if each != what)
    # The hazard die can call for a rest early, and that does not put off the hour's own.
    settled = what == MARCH or (what == REST and now.unrested >= TURNS_BETWEEN_RESTS)
    turn.state = turn.state.with_clock(due=due, unrested=0 if settled else now.unrested)
    turn.label = "Let it pass"


@action("oswr-push-on")
def push_on(turn: Turn, what: Due) -> None:
    """The party saves against Fatigue, for whatever is due.

    Overland, `unrested` counts the hours of forced march, and each takes a save of its own.
    """
    now = turn.state.table.clock
    dc = exploring.sleepless_dc(max(1, now.journey.sleepless)) if what == SLEEP else NORMAL
    more = max(0, now.unrested - 1) if what == MARCH else 0
    title = f"Against Fatigue, with {more} more to come" if more else "Against Fatigue"
    about = "A failure gives 1 Fatigue."
    groups.begin(turn, "save", "CON", min(9_999, dc), title, stake="fatigue", about=about)
    if more:
        turn.state = turn.state.with_clock(unrested=more)
        return
    label = turn.label
    dismiss(turn, what)
    turn.label = label


@action("oswr-light")
def light(turn: Turn, kind: Annotated[str, OneOf(*BURNS)]) -> None:
    now = turn.state.table.clock
    taken = {each.name for each in now.lights}
    name = next(n for n in (kind, *(f"{kind} {n}" for n in range(2, 99))) if n not in taken)
    lit = with_added(now, "lights", passing(name, "item", Timer(BURNS[kind])))
    turn.state = turn.state.with_table(clock=lit)
    turn.say(None, f"{name} is lit{_from_a_pack(turn, kind)}")


def _from_a_pack(turn: Turn, kind: str) -> str:
    """Use up a torch or candle of the first hero kept here who has one."""
    base = next((item for item, lit in LIGHTS.items() if lit == kind), "")
    for who in sides.party_of(turn.state):
        if base and isinstance(who, Hero) and turn.state.characters.get(who.id) and who.stock(base):
            turn.put(who.after_using(base))
            return f". {who.title} has {who.stock(base) - 1} left"
    return ""


@action("oswr-engage")
def engage(turn: Turn) -> None:
    """Bring the wandering monsters to the fight, in the numbers that were rolled."""
    now = turn.state.table.clock
    if not now.met:
        raise Refused("The party has met nothing.")
    for reading, count in zip(read_foes(now.met), now.counts, strict=False):
        for foe in monsters_of(reading.replace(count=count)):
            table.seat_foe(turn, foe)
    turn.state = turn.state.with_clock(met="", counts=())
    if len(foes := sides.foes_of(turn.state)) > 1:
        turn.label = f"{len(foes)} foes are at the table"
