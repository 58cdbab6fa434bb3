"""A rest: life, pools, and work on deficiencies."""

from typing import Annotated

from tableside.games.flex.rules.character import FlexCharacter
from tableside.play.downtime import calendar
from tableside.play.rolling import rolls
from tableside.play.sheets.durations import endings
from tableside.play.transaction import Transaction, character_action, place_in
from tableside.rules.record import Refused
from tableside.rules.roll import Roll
from tableside.rules.terms import Dice, Flat
from tableside.rules.timer import DAY

MOST_TREATED = 3


@character_action("flex-rest", FlexCharacter)
def rest(tx: Transaction, *treated: Annotated[int, place_in("deficiencies")]) -> None:
    """A full rest. `treated` gives the places of the deficiencies to roll the MS die against."""
    before = tx.mine(FlexCharacter)
    if before.life == 0:
        raise Refused(f"{before.title} is dead at 0 life, and cannot rest.")
    if len(set(treated)) > MOST_TREATED:
        raise Refused(f"A rest can work on at most {MOST_TREATED} deficiencies.")
    dated = calendar.rest_for(tx, 1)
    me = tx.mine(FlexCharacter).rested()
    lines = endings(before, me) + dated
    regain = (Dice("PS", 1, me.stats["PS"], "main"), Flat("Rest", 5))
    healing = tx.roll(me.healing(Roll("Rest: life regained", regain, tags=("heal",))))
    remaining = {n: each for n, each in enumerate(before.deficiencies) if each.timer.after(DAY, ())}
    for place in filter(remaining.__contains__, dict.fromkeys(treated)):
        each = remaining.pop(place)
        face = tx.roll(Roll("", (Dice(f"MS against {each.title}", 1, me.stats["MS"]),))).total
        if face < each.points:
            remaining[place] = each.replace(points=each.points - face)
        left = each.points - face if face < each.points else "gone"
        lines.append(f"{each.title} {each.points} → {left} (rolled {face})")
    me = me.replace(deficiencies=tuple(remaining[place] for place in sorted(remaining)))
    changes = (
        ("Life", before.life, me.healed(healing.total).life),
        ("Power", before.power, me.power),
        ("Boost dice", before.boosts, me.boosts),
    )
    lines[:0] = [f"{name} {old} → {new}" for name, old, new in changes if old != new]
    lines += ["Ability uses refilled"] if me.owned != before.owned else []
    rolls.lay(tx, "play", me, healing, 0, lines=lines)
