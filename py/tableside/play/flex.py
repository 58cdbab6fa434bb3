"""Flex RPG's own actions: rounds, rests, deficiencies, creation and foes."""

from typing import Annotated

from tableside.play import rolls, table
from tableside.play.characters import draft_of
from tableside.play.fields import Typed, clean, whole, with_added
from tableside.play.turn import Turn, action, deed, place_in
from tableside.rules.flex.character import Deficiency, FlexCharacter
from tableside.rules.flex.creation import FlexDraft
from tableside.rules.flex.game import STAT_DICE, STATS
from tableside.rules.record import OneOf, Refused
from tableside.rules.roll import Roll
from tableside.rules.terms import Dice, Flat

MOST_TREATED = 3
StatDie = Annotated[int, OneOf(*STAT_DICE)]


@deed("flex-round", FlexCharacter)
def new_round(turn: Turn) -> None:
    me = turn.mine(FlexCharacter).at_new_round()
    turn.put(me)
    turn.say(me, f"Round {me.round}: {me.actions} action points")


@deed("flex-end-fight", FlexCharacter)
def end_fight(turn: Turn) -> None:
    turn.put(turn.mine(FlexCharacter).out_of_combat())
    turn.say(turn.me, "The fight is over")


@deed("flex-rest", FlexCharacter)
def rest(turn: Turn, *treated: Annotated[int, place_in("deficiencies")]) -> None:
    """A full rest. `treated` gives the places of the deficiencies to roll the MS die against."""
    before = turn.mine(FlexCharacter)
    if before.life == 0:
        raise Refused(f"{before.title} is dead at 0 life, and cannot rest.")
    if len(set(treated)) > MOST_TREATED:
        raise Refused(f"A rest can work on at most {MOST_TREATED} deficiencies.")
    me, lines = before.rested(), []
    regain = (Dice("PS", 1, me.stats["PS"], "main"), Flat("Rest", 5))
    healing = turn.roll(me.healing(Roll("Rest: life regained", regain, tags=("heal",))))
    remaining = dict(enumerate(me.deficiencies))
    for place in dict.fromkeys(treated):
        each = remaining.pop(place)
        face = turn.roll(Roll("", (Dice(f"MS against {each.title}", 1, me.stats["MS"]),))).total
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
    lines += ["Ability uses refilled"] if me.features != before.features else []
    rolls.lay(turn, "play", me, healing, 0, lines=lines)


@deed("flex-add-deficiency", FlexCharacter)
def add_deficiency(turn: Turn) -> None:
    turn.put(with_added(turn.mine(FlexCharacter), "deficiencies", Deficiency()))
    turn.say(turn.me, "Added a deficiency")


@action("flex-assign")
def assign_die(turn: Turn, stat: Annotated[str, OneOf(*STATS)], sides: StatDie) -> None:
    draft = draft_of(turn, FlexDraft)
    turn.state = turn.state.replace(draft=draft.assigning(stat, sides))
    turn.label = f"{stat}: d{sides}"


@action("flex-add-foe")
def add_foe(turn: Turn, name: str, life: Typed, *dice: StatDie) -> None:
    if len(dice) != len(STATS):
        raise Refused("A foe needs a die for each stat.")
    foe = FlexCharacter(
        name=clean(name).strip()[:200] or "Foe",
        stats=dict(zip(STATS, dice, strict=True)),
        base_life=whole(life, "Life", 1, 9_999),
    )
    table.seat_foe(turn, foe.rested())
