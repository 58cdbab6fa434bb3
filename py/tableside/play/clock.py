"""Time at the table, and the lights that it burns."""

from collections.abc import Sequence
from typing import Annotated, Any

from tableside.play import fights, sides
from tableside.play.calls import Known
from tableside.play.turn import Turn, action
from tableside.rules.timer import TURN, Timer


def elapse(turn: Turn, rounds: int) -> list[str]:
    """Let time pass for everyone at the table. Returns what ended."""
    state, lines, lights = turn.state, [], []
    for who in (*sides.party_of(state), *(who for _, who in sides.retainers(state))):
        lines += fights.changed(turn, who, who.after_time(rounds))
    for light in state.table.clock.lights:
        if timer := (light.timer or Timer()).after(rounds, ()):
            lights.append(light.replace(timer=timer))
        else:
            lines.append(f"{light.name} burns out")
    lines += ["No light is left"] if state.table.clock.lights and not lights else []
    turn.state = turn.state.with_clock(lights=tuple(lights))
    return lines


def strike(turn: Turn, when: str, title: str, lines: Sequence[str], **changes: Any) -> None:
    """Move the clock on by one, and put what happened on its face and in the log."""
    count = min(999_999_999, turn.state.table.clock.turn + 1)
    state = turn.state.with_clock(turn=count, title=title, lines=tuple(lines), **changes)
    turn.state, turn.toasts = state.with_table(card=None, run=True), False
    turn.tops.add("table")
    turn.say(None, f"{when}: {title}", detail="; ".join(lines), own_dice=turn.own_dice)
    turn.spoken.append(f"{'. '.join((when, title, *lines))}.")


@action("table-turn")
def next_turn(turn: Turn) -> None:
    """Ten minutes pass, in a game that has no hazard die."""
    when = f"Turn {turn.state.table.clock.turn + 1}"
    strike(turn, when, "Ten minutes pass", elapse(turn, TURN), hazard=0)


@action("put-out")
def put_out(
    turn: Turn,
    name: Annotated[str, Known(lambda turn: [e.name for e in turn.state.table.clock.lights])],
) -> None:
    lights = tuple(each for each in turn.state.table.clock.lights if each.name != name)
    turn.state = turn.state.with_clock(lights=lights)
    turn.say(None, f"{name} is out")
