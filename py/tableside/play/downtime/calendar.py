"""Days going by at a table, or for a character who has none, and reminders of them."""

from typing import Annotated

from tableside.play.calls import Known
from tableside.play.campaigns.tables import playing_at, with_campaign
from tableside.play.fields import Typed, clean, whole, with_added
from tableside.play.party.seating import Reminder
from tableside.play.sheets.durations import elapse, endings, for_the_others
from tableside.play.state import State
from tableside.play.transaction import Transaction, action
from tableside.rules.character import Character
from tableside.rules.record import Between, Name, Refused
from tableside.rules.timer import DAY, LAST_DAY

MOST_AT_ONCE = 9_999
Place = Annotated[int, Known(lambda tx: range(len(tx.state.table.reminders)))]


def _sharing(state: State, who: Character | None) -> list[Character]:
    """Those on this phone whose calendar is someone's or, for no one, the table's."""
    id = state.table_of(who.id) if who else state.table.id
    return [who] if who and not state.campaign(id).table.stands else playing_at(state, id)


def move(
    tx: Transaction, days: int, who: Character | None = None, *, resting: bool = False
) -> None:
    """Move someone's calendar, or the table's, and all that it counts."""
    state, today = tx.state, tx.state.day_of(who)
    if not (days := max(1, min(LAST_DAY, today + days)) - today):
        return
    campaign = state.campaign(state.table_of(who.id) if who else state.table.id)
    if campaign.table.stands or who is None:
        later = (
            (seat, seat.guest and seat.guest.after_days(days)) for seat in campaign.table.seats
        )
        seats = (e if e.role != "retainer" else e.replace(guest=guest) for e, guest in later)
        table = campaign.table.replace(day=today + days, seats=tuple(seats))
        tx.state = with_campaign(state, campaign.replace(table=table))
    for each in _sharing(state, who):
        waited = days if resting and who and each.id != who.id else 0
        tx.put(each.after_days(days).replace(day=today + days, waited=min(9_999, waited)))


def rest_for(tx: Transaction, days: int) -> list[str]:
    """Whoever acts spends some nights. Friends who do so one after another spend the same ones."""
    me = tx.me
    shared = min(days, me.waited)
    tx.put(me.replace(waited=me.waited - shared))
    move(tx, days - shared, tx.me, resting=True)
    return [f"It is day {tx.state.day_of(tx.me):,}"] * (days > shared)


def catch_up(tx: Transaction, day: int, who: Character) -> list[str]:
    """A Referee's code gives the day. It may be an old one, so it turns no calendar back."""
    if (late := day - tx.state.day_of(who)) <= 0:
        return []
    move(tx, late, who)
    return [f"It is day {day:,}"]


def _actor(tx: Transaction) -> Character | None:
    return tx.me if tx.by else None


@action("days-pass")
def pass_days(tx: Transaction, days: Annotated[int, Between(1, MOST_AT_ONCE)]) -> None:
    """For whoever the call names or, with no one, at the table."""
    if who := _actor(tx):
        lines = for_the_others(tx, days * DAY)[1]
        tx.put(tx.me.after_time(days * DAY))
        lines += endings(who, tx.me)
    else:
        lines = elapse(tx, days * DAY)
    move(tx, days, _actor(tx))
    tx.say(who, "; ".join((f"Day {tx.state.day_of(_actor(tx)):,}", *lines)))


@action("day-set")
def correct(tx: Transaction, text: Typed) -> None:
    today = tx.state.day_of(who := _actor(tx))
    move(tx, whole(text, "The day", 1, LAST_DAY, today) - today, who)
    tx.say(who, f"The calendar is set to day {tx.state.day_of(_actor(tx)):,}")


@action("remind")
def remind(tx: Transaction, text: Name, day: Typed) -> None:
    """The `day` may be so many from now, as "+7"."""
    if not (text := clean(text).strip()):
        raise Refused("Say what to remind you of.")
    today, table = tx.state.day_of(None), tx.state.table
    reminder = Reminder(whole(day, "Its day", today, LAST_DAY, today), text)
    tx.state = tx.state.replace(table=with_added(table, "reminders", reminder))
    tx.say(None, f"A reminder for day {reminder.day:,}")


@action("reminded")
def dismiss(tx: Transaction, place: Place) -> None:
    own = tx.state.table.reminders
    tx.state = tx.state.with_table(reminders=own[:place] + own[place + 1 :])
    tx.label = "Dismissed a reminder"
