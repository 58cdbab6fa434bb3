"""Time going by, and effects that end."""

from collections.abc import Callable, Sequence
from typing import Annotated

from tableside.play.calls import Known
from tableside.play.fighting.sides import absence
from tableside.play.party.seating import AWAY, MOST_SEATS
from tableside.play.rolling.rolls import life_line
from tableside.play.state import State
from tableside.play.transaction import Transaction, character_action
from tableside.rules.character import Character
from tableside.rules.features import CONDITION, Feature
from tableside.rules.record import Between
from tableside.rules.timer import DAY, Timer, span

Ongoing = Annotated[str, Known(lambda tx: [each.name for each in tx.me.ongoing])]


def _ending(who: Character, name: str) -> str:
    feature = next((each for each in who.ongoing if name in (each.name, each.title)), Feature())
    if feature.kind == CONDITION:
        return f"No longer {name}"
    return ": ".join(filter(None, (f"{name} ends", feature.after)))


def endings(before: Character, after: Character) -> list[str]:
    return [_ending(before, name) for name in before.timers if name not in after.timers]


def passing(
    tx: Transaction, ids: Sequence[str], change: Callable[[Character], Character]
) -> list[str]:
    """Let time change some people, and say what it has ended or mended."""
    before, lines = tx.state, []
    for id in ids:
        if (later := change(who := tx.state.who(id))) != who:
            tx.put(later)
    for old, new in ((before.who(id), tx.state.who(id)) for id in ids):
        if old is not new:
            lines += [f"{old.title}: {line}" for line in endings(old, new)]
            lines += [life_line(old, new)] * (old.life != new.life)
    return lines


def _at_table(state: State) -> list[str]:
    """Time stands still for whoever is away."""
    found = ((seat, state.find(seat.id)) for seat in state.table.seats)
    return [seat.id for seat, who in found if who and absence(state, seat, who) != AWAY]


def _burn(tx: Transaction, rounds: int) -> list[str]:
    """Time for the party's lights, and for the foes who were left in their rooms."""
    table, lines, lights = tx.state.table, [], []
    for light in table.clock.lights:
        if timer := (light.timer or Timer()).after(rounds, ()):
            lights.append(light.replace(timer=timer))
        else:
            lines.append(f"{light.name} burns out")
    left = (
        e.replace(foes=tuple(foe.after_time(rounds) for foe in e.foes)) for e in table.survivors
    )
    tx.state = tx.state.with_table(survivors=tuple(left)).with_clock(lights=tuple(lights))
    return lines + ["No light is left"] * bool(table.clock.lights and not lights)


def elapse(tx: Transaction, rounds: int, *, resting: bool = False) -> list[str]:
    """Let time pass for everyone at the table. Returns what ended."""
    everyone = _at_table(tx.state)
    lines = passing(tx, everyone, lambda who: who.after_time(rounds)) + _burn(tx, rounds)
    tx.state = tx.state.with_clock(waited=dict.fromkeys(everyone if resting else (), rounds))
    return lines


def _linked(state: State, who: Character) -> list[str]:
    """Those on this phone who are under someone's spells, or have put one on them."""
    sources = {each.source for each in who.ongoing}
    return [
        other.id
        for other in state.characters
        if other.id in sources or any(each.source == who.id for each in other.ongoing)
    ]


def for_the_others(tx: Transaction, rounds: int, *, resting: bool = False) -> tuple[int, list[str]]:
    """Let the time that someone spends pass for their table or, with none, those whom spells link.

    Friends rest at the same time, so a rest first uses up what was waited through for another's.
    Returns the rounds that have still to pass for whoever acts, and what ended for the others.
    """
    state, me = tx.state, tx.me
    seated = me.id in _at_table(state)
    others = [id for id in (_at_table(state) if seated else _linked(state, me)) if id != me.id]
    here = state.plays_here(me)
    had = state.table.clock.waited if resting and here else {}
    fresh = max(0, rounds - had.get(me.id, 0))
    waited = {id: min(999_999_999, had.get(id, 0) + fresh) for id in others if resting}
    waited |= {me.id: left} if (left := had.get(me.id, 0) - rounds) > 0 else {}
    if here and waited != state.table.clock.waited:
        tx.state = state.with_clock(waited=dict(list(waited.items())[:MOST_SEATS]))
    lines = passing(tx, others, lambda who: who.after_time(fresh))
    return fresh, lines + (_burn(tx, fresh) if seated else [])


@character_action("pass-time", Character)
def pass_time(tx: Transaction, rounds: Annotated[int, Between(1, DAY)]) -> None:
    before, (_, lines) = tx.me, for_the_others(tx, rounds)
    tx.put(tx.me.after_time(rounds))
    tx.say(before, "; ".join((f"{span(rounds)} later", *endings(before, tx.me), *lines)))


@character_action("leave-fight", Character)
def leave_fight(tx: Transaction) -> None:
    before = tx.me
    tx.put(before.out_of_combat())
    tx.say(before, "; ".join(("The fight is over", *endings(before, tx.me))))


@character_action("end-effect", Character)
def end_effect(tx: Transaction, name: Ongoing) -> None:
    tx.say(tx.me, _ending(tx.me, name))
    tx.put(tx.me.free_of(name))
