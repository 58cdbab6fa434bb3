"""When the foes' morale is called for, and its roll."""

from fractions import Fraction

from tableside.play import sides
from tableside.play.state import State
from tableside.play.table import tell
from tableside.play.turn import Turn, action
from tableside.rules import odds, resolver, verdict
from tableside.rules.character import Character
from tableside.rules.oswr.monster import FEARLESS, Monster
from tableside.rules.record import Refused
from tableside.rules.resolver import Setup
from tableside.rules.roll import SUCCESS, Roll
from tableside.rules.states import FLED, STATES


def wavering(state: State) -> list[list[Character]]:
    """Each group that can break, without those who are already out."""
    groups = ([foe for foe in each if not sides.overcome(foe)] for each in sides.foe_groups(state))
    return [
        each
        for each in groups
        if each and isinstance(each[0], Monster) and each[0].morale < FEARLESS
    ]


def calls(state: State) -> list[str]:
    """The book's reasons to check that now hold and have not been met, gravest first."""
    foes, leader = sides.foes_of(state), sides.leader(state)
    holding = {
        "The leader falls": leader is not None and not leader.life,
        "Half are down": 2 * sum(map(sides.overcome, foes)) >= len(foes) > 0,
        "First blood": any(not foe.life for foe in foes),
    }
    due = [name for name, holds in holding.items() if holds and name not in state.table.fight.asked]
    return due if due and wavering(state) else []


def _plan(foe: Character) -> Roll:
    return resolver.plan(foe, "morale", "", Setup())


def chance_to_hold(group: list[Character]) -> Fraction:
    return odds.chance(_plan(group[0])) or Fraction(0)


@action("oswr-morale-skip")
def skip(turn: Turn) -> None:
    asked = (*turn.state.table.fight.asked, *calls(turn.state))
    turn.state = turn.state.with_fight(asked=asked[-500:])
    turn.label = "Skipped morale"


@action("oswr-morale")
def roll_morale(turn: Turn, id: str = "") -> None:
    """One roll for each group, or for the group of one foe. Those who break have fled."""
    asked = {foe.id for foe in sides.group_of(turn.state, id)}
    groups = [each for each in wavering(turn.state) if not id or each[0].id in asked]
    if not groups:
        raise Refused("No foe here has morale to break.")
    reason, lines, held = "Morale", [], 0
    if not id:
        reason = next(iter(calls(turn.state)), reason)
        skip(turn)
    for group in groups:
        planned, name = _plan(group[0]), sides.group_name(group)
        roll = turn.roll(
            planned.replace(terms=(planned.terms[0].replace(label=name), *planned.terms[1:]))
        )
        held += roll.outcome == SUCCESS
        dice = "" if turn.state.table.hide else verdict.working(roll).removeprefix(name)
        against = dice and f" ({dice.strip()} = {roll.total}, Ml {roll.target})"
        lines.append(f"{name}: {verdict.headline(roll).lower()}{against}")
        for foe in group if roll.outcome != SUCCESS else ():
            turn.put(foe.under(STATES[FLED]))
    # Those who flee may bring the count to half, which this roll has answered already.
    if not id:
        skip(turn)
    turn.label = ""
    title = "They hold" if held == len(groups) else "Some break" if held else "They break"
    tell(turn, reason, title, lines)
