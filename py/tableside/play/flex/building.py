"""Making a character or a foe, adding to a sheet, and gaining a level."""

from typing import Annotated

from tableside.play import rolls, table
from tableside.play.characters import FeaturePlace, draft_of
from tableside.play.fields import Typed, clean, whole, with_added
from tableside.play.turn import Turn, action, deed
from tableside.rules.features import Feature
from tableside.rules.flex.attacks import Attack
from tableside.rules.flex.character import ACTIONS_A_ROUND, Deficiency, FlexCharacter
from tableside.rules.flex.creation import FlexDraft
from tableside.rules.flex.game import STAT_DICE, STATS
from tableside.rules.record import OneOf, Refused

StatDie = Annotated[int, OneOf(*STAT_DICE)]


def level_gains(before: FlexCharacter, after: FlexCharacter) -> list[str]:
    most = before.max_life
    if most.value == after.max_life.value:
        why = ", as it is set by hand" if most.override is not None else ""
        return [f"Maximum life stays at {most.value}{why}"]
    now = [f"Life {before.life} → {after.life}"] if before.life != after.life else []
    return [f"Maximum life {most.value} → {after.max_life.value}", *now]


@deed("flex-level", FlexCharacter)
def gain_level(turn: Turn) -> None:
    before = turn.mine(FlexCharacter)
    after = before.levelled()
    rolls.report(turn, after, f"Level {after.level}", level_gains(before, after))


@deed("flex-add-attack", FlexCharacter)
def add_attack(turn: Turn, kind: Annotated[str, OneOf("equipment", "power")]) -> None:
    """A weapon's uses, if it is given any, are used up for good. A power's return at a rest."""
    feature = Feature(kind=kind, refresh="never")
    if kind == "power":
        feature = Feature(kind=kind, cost="power", refresh="rest")
    turn.put(with_added(turn.mine(FlexCharacter), "attacks", Attack(feature)))
    turn.say(turn.me, "Added an attack")


@deed("flex-save-attack", FlexCharacter)
def save_as_attack(turn: Turn, place: FeaturePlace) -> None:
    """Move a plain feature with dice among the saved attacks, where it can have a skill."""
    me = turn.mine(FlexCharacter)
    attack = me.attack_at(place)
    others = me.replace(features=me.features[:place] + me.features[place + 1 :])
    turn.put(with_added(others, "attacks", attack.replace(stat=attack.ability)))
    turn.say(me, f"Saved {attack.title} as an attack")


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
        base_actions=ACTIONS_A_ROUND,
    )
    table.seat_foe(turn, foe.rested())
