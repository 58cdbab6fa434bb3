"""Time going by, and effects that end."""

from typing import Annotated

from tableside.play.calls import Known
from tableside.play.turn import Turn, deed
from tableside.rules.character import Character
from tableside.rules.record import Between
from tableside.rules.timer import DAY, span

Running = Annotated[str, Known(lambda turn: [each.name for each in turn.me.running])]


def _ending(who: Character, name: str) -> str:
    return ": ".join(filter(None, (f"{name} ends", who.game.aftermaths.get(name))))


def endings(before: Character, after: Character) -> list[str]:
    return [_ending(before, name) for name in before.under_way if name not in after.under_way]


@deed("pass-time", Character)
def pass_time(turn: Turn, rounds: Annotated[int, Between(1, DAY)]) -> None:
    before = turn.me
    turn.put(before.after_time(rounds))
    turn.say(before, "; ".join((f"{span(rounds)} later", *endings(before, turn.me))))


@deed("end-effect", Character)
def end_effect(turn: Turn, name: Running) -> None:
    turn.put(turn.me.free_of(name))
    turn.say(turn.me, _ending(turn.me, name))
