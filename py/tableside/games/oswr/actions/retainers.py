"""Hiring a retainer, keeping them, and their part in a fight."""

from typing import Annotated

from tableside.games.oswr.actions.gear import paying
from tableside.games.oswr.rules import aiming
from tableside.games.oswr.rules.hero import Hero
from tableside.games.oswr.rules.purse import MONEY
from tableside.games.oswr.rules.retainer import (
    EAGER,
    HIRING,
    IMPRESSED,
    LOYALTY,
    MOST_LOYALTY,
    Retainer,
    retainer_modifier,
)
from tableside.play.calls import Known
from tableside.play.fields import Typed, clean, whole, with_added, with_typed
from tableside.play.fighting import sides
from tableside.play.fighting.fights import Foe
from tableside.play.party.seating import Seat
from tableside.play.party.table import seat_here, tell
from tableside.play.rolling import rolls
from tableside.play.state import State
from tableside.play.transaction import Transaction, action
from tableside.rules import resolver, verdict
from tableside.rules.character import Character
from tableside.rules.record import Between, Name, OneOf, Refused
from tableside.rules.resolver import Setup
from tableside.rules.roll import SUCCESS, Bands, Roll, Under
from tableside.rules.terms import Dice, Flat
from tableside.rules.timed import FLED, STATES

Employer = Annotated[str, Known(lambda tx: [who.id for who in employers(tx.state)])]
Hired = Annotated[str, Known(lambda tx: [seat.id for seat, _ in sides.hired(tx.state)])]
# What a card offers when someone hesitates: another roll to hire them.
AGAIN = "hire again"
_TWO_D6 = Dice("", 2, 6, "main")


def employers(state: State) -> list[Character]:
    """The party, and the active hero, who joins it by hiring."""
    me = state.me
    mine = [me] if isinstance(me, Hero) and state.plays_here(me) else []
    return [*sides.party_of(state), *mine]


def _hired(tx: Transaction, id: str) -> tuple[Seat, Retainer]:
    seat = tx.state.table.guests[id]
    if not isinstance(seat.guest, Retainer):
        raise Refused("That is not a retainer.")
    return seat, seat.guest


def _rolled(tx: Transaction, rule: Bands | Under, **bonuses: int) -> tuple[Roll, str]:
    flats = [Flat(name, amount) for name, amount in bonuses.items() if amount]
    roll = tx.roll(Roll("", (_TWO_D6, *flats), rule))
    return roll, f"{verdict.working(roll)} = {roll.total}"


@action("oswr-hire")
def hire(
    tx: Transaction,
    employer: Employer,
    name: Name,
    terms: Annotated[int, Between(-3, 3)],
    rolling: bool,
) -> None:
    """Take someone on: if the hiring roll says so or, without `rolling`, at once."""
    boss, who = (
        tx.state.who(employer),
        Retainer(id=tx.new_id(), name=clean(name).strip(), ac=10),
    )
    if not who.name:
        raise Refused("Give them a name first.")
    answer, lines, accepts = "Hired", [], True
    if rolling:
        roll, line = _rolled(tx, HIRING, CHA=retainer_modifier(boss), Terms=terms)
        answer, accepts = verdict.headline(roll), roll.outcome == SUCCESS
        sequel = {
            "Refuses": "The party's name here suffers",
            "Hesitates": "A better offer earns one more roll",
        }
        lines = [line, *filter(None, [sequel.get(answer)])]
    if accepts and boss not in sides.party_of(tx.state):
        seat_here(tx, employer)
        tx.label = ""
    if accepts:
        seat = Seat(
            who.id, "retainer", who.replace(loyalty=int(answer == EAGER)), employer=employer
        )
        tx.state = tx.state.replace(table=with_added(tx.state.table, "seats", seat))
        lines.append(f"{who.summary.rpartition(' · ')[0]}, {who.wage} gp a day")
    offer = AGAIN if answer == "Hesitates" else ""
    tell(
        tx,
        f"{boss.title} hires {who.title}",
        answer,
        lines,
        offer=offer,
        about=f"{employer} {who.name}",
    )


@action("oswr-retainer-terms")
def set_terms(
    tx: Transaction, id: Hired, field: Annotated[str, OneOf("fights", "full_share")], text: Typed
) -> None:
    seat, who = _hired(tx, id)
    changed = with_typed(seat, field, text, "Terms")
    if seat.fights and not changed.fights:
        # The end of the fight will no longer reach them.
        changed = changed.replace(guest=who.out_of_combat())
    tx.state = tx.state.with_part(f"seat:{id}", changed)
    tx.label = f"{who.title}’s terms"


@action("oswr-loyalty")
def roll_loyalty(tx: Transaction, id: Hired) -> None:
    seat, who = _hired(tx, id)
    modifier = retainer_modifier(tx.state.find(seat.employer))
    roll, line = _rolled(tx, LOYALTY, Loyalty=who.loyalty, CHA=modifier)
    lines = [line]
    if verdict.headline(roll) == IMPRESSED and who.loyalty < MOST_LOYALTY:
        tx.put(who.replace(loyalty=who.loyalty + 1))
        lines.append(f"Loyalty {who.loyalty} → {who.loyalty + 1}")
    tell(tx, f"{who.title}’s loyalty", verdict.headline(roll), lines)


@action("oswr-retainer-morale")
def roll_morale(tx: Transaction, id: Hired) -> None:
    seat, who = _hired(tx, id)
    morale = who.morale_under(tx.state.find(seat.employer))
    roll, line = _rolled(tx, Under(morale, "Ml", "Holds", "Breaks"))
    if roll.outcome != SUCCESS and seat.fights and sides.foes_of(tx.state):
        tx.put(who.under(STATES[FLED]))
    tell(tx, f"{who.title}’s morale, {morale}", verdict.headline(roll), [line])


@action("oswr-wages")
def pay(tx: Transaction, id: Hired, days: Typed) -> None:
    seat, who = _hired(tx, id)
    who = who.after_days(-(count := whole(days, "Days", 1, 9_999)))
    gold, boss = who.wage * count, tx.state.characters.get(seat.employer)
    left = "Take it off their employer's sheet"
    if isinstance(boss, Hero):
        tx.put(boss := paying(boss, {"gp": gold}))
        left = f"{boss.title} has {MONEY.in_words(boss.purse)} left"
    tx.put(who.replace(gold=min(999_999_999, who.gold + gold)))
    tx.say(who, f"Paid {who.title} {gold:,} gp. {left}")


@action("oswr-wages-waive")
def waive_wages(tx: Transaction, id: Hired) -> None:
    who = _hired(tx, id)[1]
    tx.put(who.replace(unpaid=0))
    tx.say(who, f"Waived {who.title}’s wages")


@action("oswr-retainer-attack")
def attack(tx: Transaction, id: Hired, foe: Foe) -> None:
    seat, who = _hired(tx, id)
    if who.idle:
        raise Refused(f"{who.title} cannot attack: {who.idle.lower()}.")
    if not seat.fights:
        tx.state = tx.state.with_part(f"seat:{id}", seat.replace(fights=True))
    planned = aiming.aimed(who, resolver.plan(who, "attack", "0", Setup()), tx.state.who(foe))
    tx.state = tx.state.with_table(group=None)
    rolls.make(tx, "table", who, planned, victim=foe, hidden=tx.state.table.hide)
