"""When the foes' morale is called for, and its roll."""

from fractions import Fraction

from tableside.games.oswr.rules.monster import FEARLESS, Monster
from tableside.play.fighting import sides
from tableside.play.party.table import tell
from tableside.play.state import State
from tableside.play.transaction import Transaction, action
from tableside.rules import odds, resolver, verdict
from tableside.rules.character import Character
from tableside.rules.record import Refused
from tableside.rules.resolver import Setup
from tableside.rules.roll import SUCCESS, Roll
from tableside.rules.timed import FLED, STATES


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
def skip(tx: Transaction) -> None:
    asked = (*tx.state.table.fight.asked, *calls(tx.state))
    tx.state = tx.state.with_fight(asked=asked[-500:])
    tx.label = "Skipped morale"


@action("oswr-morale")
def roll_morale(tx: Transaction, id: str = "") -> None:
    """One roll for each group, or for the group of one foe. Those who break have fled."""
    asked = {foe.id for foe in sides.group_of(tx.state, id)}
    groups = [each for each in wavering(tx.state) if not id or each[0].id in asked]
    if not groups:
        raise Refused("No foe here has morale to break.")
    reason, lines, held = "Morale", [], 0
    if not id:
        reason = next(iter(calls(tx.state)), reason)
        skip(tx)
    for group in groups:
        planned, name = _plan(group[0]), sides.group_name(group)
        roll = tx.roll(planned.labelled(name))
        held += roll.outcome == SUCCESS
        dice = verdict.working(roll).removeprefix(name).strip()
        against = f" ({dice} = {roll.total}, Ml {roll.target})"
        lines.append(f"{name}: {verdict.headline(roll).lower()}{against}")
        for foe in group if roll.outcome != SUCCESS else ():
            tx.put(foe.under(STATES[FLED]))
    # Those who flee may bring the count to half, which this roll has answered already.
    if not id:
        skip(tx)
    tx.label = ""
    title = "They hold" if held == len(groups) else "Some break" if held else "They break"
    tell(tx, reason, title, lines)
