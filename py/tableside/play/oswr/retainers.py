"""Hiring a retainer, keeping them, and their part in a fight."""

from typing import Annotated

from tableside.play import rolls, sides
from tableside.play.calls import Known
from tableside.play.fields import Typed, clean, whole, with_added, with_typed
from tableside.play.fights import Foe
from tableside.play.oswr.gear import paying
from tableside.play.state import Seat
from tableside.play.table import tell
from tableside.play.turn import Turn, action
from tableside.rules import resolver, verdict
from tableside.rules.oswr import aiming, purse
from tableside.rules.oswr.hero import Hero
from tableside.rules.oswr.retainer import (
    EAGER,
    HIRING,
    IMPRESSED,
    LOYALTY,
    MOST_LOYALTY,
    Retainer,
    retainer_modifier,
)
from tableside.rules.record import Between, Name, OneOf, Refused
from tableside.rules.resolver import Setup
from tableside.rules.roll import SUCCESS, Bands, Roll, Under
from tableside.rules.states import FLED, STATES
from tableside.rules.terms import Dice, Flat

Employer = Annotated[str, Known(lambda turn: [who.id for who in sides.party_of(turn.state)])]
Hired = Annotated[str, Known(lambda turn: [seat.id for seat, _ in sides.retainers(turn.state)])]
_TWO_D6 = Dice("", 2, 6, "main")


def _hired(turn: Turn, id: str) -> tuple[Seat, Retainer]:
    seat = turn.state.table.guests[id]
    if not isinstance(seat.guest, Retainer):
        raise Refused("That is not a retainer.")
    return seat, seat.guest


def _rolled(turn: Turn, rule: Bands | Under, **bonuses: int) -> tuple[Roll, str]:
    flats = [Flat(name, amount) for name, amount in bonuses.items() if amount]
    roll = turn.roll(Roll("", (_TWO_D6, *flats), rule))
    return roll, f"{verdict.working(roll)} = {roll.total}"


@action("oswr-hire")
def hire(
    turn: Turn, employer: Employer, name: Name, terms: Annotated[int, Between(-3, 3)], rolling: bool
) -> None:
    """Take someone on: if the hiring roll says so or, without `rolling`, at once."""
    boss, who = (
        turn.state.who(employer),
        Retainer(id=turn.new_id(), name=clean(name).strip(), ac=10),
    )
    if not who.name:
        raise Refused("Give them a name first.")
    answer, lines, accepts = "Hired", [], True
    if rolling:
        roll, line = _rolled(turn, HIRING, CHA=retainer_modifier(boss), Terms=terms)
        answer, accepts = verdict.headline(roll), roll.outcome == SUCCESS
        sequel = {
            "Refuses": "The party's name here suffers",
            "Hesitates": "A better offer earns one more roll",
        }
        lines = [line, *filter(None, [sequel.get(answer)])]
    if accepts:
        seat = Seat(
            who.id, "retainer", who.replace(loyalty=int(answer == EAGER)), employer=employer
        )
        turn.state = turn.state.replace(table=with_added(turn.state.table, "seats", seat))
        lines.append(f"{who.summary.rpartition(' · ')[0]}, {who.wage} gp a day")
    tell(turn, f"{boss.title} hires {who.title}", answer, lines)


@action("oswr-retainer-terms")
def set_terms(
    turn: Turn, id: Hired, field: Annotated[str, OneOf("fights", "full_share")], text: Typed
) -> None:
    seat, who = _hired(turn, id)
    changed = with_typed(seat, field, text, "Terms")
    if seat.fights and not changed.fights:
        # The end of the fight will no longer reach them.
        changed = changed.replace(guest=who.out_of_combat())
    turn.state = turn.state.with_part(f"seat:{id}", changed)
    turn.label = f"{who.title}’s terms"


@action("oswr-loyalty")
def roll_loyalty(turn: Turn, id: Hired) -> None:
    seat, who = _hired(turn, id)
    modifier = retainer_modifier(turn.state.find(seat.employer))
    roll, line = _rolled(turn, LOYALTY, Loyalty=who.loyalty, CHA=modifier)
    lines = [line]
    if verdict.headline(roll) == IMPRESSED and who.loyalty < MOST_LOYALTY:
        turn.put(who.replace(loyalty=who.loyalty + 1))
        lines.append(f"Loyalty {who.loyalty} → {who.loyalty + 1}")
    tell(turn, f"{who.title}’s loyalty", verdict.headline(roll), lines)


@action("oswr-retainer-morale")
def roll_morale(turn: Turn, id: Hired) -> None:
    seat, who = _hired(turn, id)
    morale = who.morale_under(turn.state.find(seat.employer))
    roll, line = _rolled(turn, Under(morale, "Ml", "Holds", "Breaks"))
    if roll.outcome != SUCCESS and seat.fights and sides.foes_of(turn.state):
        turn.put(who.under(STATES[FLED]))
    tell(turn, f"{who.title}’s morale, {morale}", verdict.headline(roll), [line])


@action("oswr-wages")
def pay(turn: Turn, id: Hired, days: Typed) -> None:
    seat, who = _hired(turn, id)
    gold, boss = who.wage * whole(days, "Days", 1, 9_999), turn.state.characters.get(seat.employer)
    left = "Take it off their employer's sheet"
    if isinstance(boss, Hero):
        turn.put(boss := paying(boss, {"gp": gold}))
        left = f"{boss.title} has {purse.in_words(boss.purse)} left"
    turn.put(who.replace(gold=min(999_999_999, who.gold + gold)))
    turn.say(who, f"Paid {who.title} {gold:,} gp. {left}")


@action("oswr-retainer-attack")
def attack(turn: Turn, id: Hired, foe: Foe) -> None:
    seat, who = _hired(turn, id)
    if who.idle:
        raise Refused(f"{who.title} cannot attack: {who.idle.lower()}.")
    if not seat.fights:
        turn.state = turn.state.with_part(f"seat:{id}", seat.replace(fights=True))
    planned = aiming.aimed(who, resolver.plan(who, "attack", "0", Setup()), turn.state.who(foe))
    turn.state = turn.state.with_table(group=None)
    rolls.make(turn, "table", who, planned, victim=foe, hidden=turn.state.table.hide)
