"""Time at the table, and the lights that it burns."""

from collections.abc import Sequence
from typing import Annotated, Any

from tableside.play.calls import Known
from tableside.play.sheets.durations import elapse
from tableside.play.transaction import Transaction, action
from tableside.rules.record import Between, Refused
from tableside.rules.timer import TURN, Timer

Light = Annotated[str, Known(lambda tx: [each.name for each in tx.state.table.clock.lights])]


def strike(tx: Transaction, when: str, title: str, lines: Sequence[str], **changes: Any) -> None:
    """Move the clock on by one, and put what happened on its face and in the log."""
    now = tx.state.table.clock
    count = min(999_999_999, now.turn + 1)
    changes |= {"hidden": tx.secret}
    tx.seal(when)
    state = tx.state.with_clock(turn=count, title=title, lines=tuple(lines), **changes)
    tx.state, tx.toasts = state.with_table(card=None, run=True), False
    tx.tops.add("table")
    tx.say(None, f"{when}: {title}", detail="; ".join(lines), own_dice=tx.own_dice)
    tx.spoken.append(f"{'. '.join((when, title, *lines))}.")


@action("clock-reveal")
def reveal(tx: Transaction) -> None:
    now = tx.state.table.clock
    if not now.hidden:
        raise Refused("Nothing on the clock is hidden.")
    tx.state, tx.toasts = tx.state.with_clock(hidden=False), False
    tx.say(None, f"Revealed · {now.title}", detail="; ".join(now.lines))
    tx.spoken.append(f"{'. '.join((now.title, *now.lines))}.")


@action("table-turn")
def next_turn(tx: Transaction) -> None:
    """Ten minutes pass, in a game that rolls nothing for them."""
    when = f"Turn {tx.state.table.clock.turn + 1}"
    strike(tx, when, "Ten minutes pass", elapse(tx, TURN), face=0)


@action("put-out")
def put_out(tx: Transaction, name: Light) -> None:
    lights = tuple(each for each in tx.state.table.clock.lights if each.name != name)
    tx.state = tx.state.with_clock(lights=lights)
    tx.say(None, f"{name} is out")


@action("light-time")
def correct_light(tx: Transaction, name: Light, turns: Annotated[int, Between(-1, 1)]) -> None:
    """Give a light a Turn more, or a Turn less."""
    lights = [*tx.state.table.clock.lights]
    place = [each.name for each in lights].index(name)
    timer = lights[place].timer or Timer()
    if (left := timer.left + turns * TURN) <= 0:
        raise Refused(f"{name} has under a Turn left. Put it out instead.")
    lights[place] = lights[place].replace(timer=(timer := Timer(min(999_999, left))))
    tx.state, tx.label = tx.state.with_clock(lights=tuple(lights)), f"{name}: {timer.words}"
