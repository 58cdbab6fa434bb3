"""Making a character or a foe, adding to a sheet, and gaining a level."""

from typing import Annotated

from tableside.games.flex.rules.attacks import Attack
from tableside.games.flex.rules.character import Deficiency, FlexCharacter
from tableside.games.flex.rules.creation import FlexDraft
from tableside.games.flex.rules.game import STAT_DICE, STATS
from tableside.play.fields import with_added
from tableside.play.rolling import rolls
from tableside.play.sheets.characters import draft_of
from tableside.play.transaction import Transaction, action, character_action
from tableside.rules.features import Feature
from tableside.rules.record import OneOf

StatDie = Annotated[int, OneOf(*STAT_DICE)]


def level_gains(before: FlexCharacter, after: FlexCharacter) -> list[str]:
    most = before.max_life
    now = [f"Life {before.life} → {after.life}"] if before.life != after.life else []
    return [f"Maximum life {most.value} → {after.max_life.value}", *now]


@character_action("flex-level", FlexCharacter)
def gain_level(tx: Transaction) -> None:
    before = tx.mine(FlexCharacter)
    after = before.levelled()
    rolls.report(tx, after, f"Level {after.level}", level_gains(before, after))


@character_action("flex-add-attack", FlexCharacter)
def add_attack(tx: Transaction, kind: Annotated[str, OneOf("equipment", "power")]) -> None:
    """A weapon's uses, if it is given any, are used up for good. A power's return at a rest."""
    feature = Feature(kind=kind, refresh="never")
    if kind == "power":
        feature = Feature(kind=kind, cost="power", refresh="rest")
    tx.put(with_added(tx.mine(FlexCharacter), "attacks", Attack(feature)))
    tx.say(tx.me, "Added an attack")


@character_action("flex-add-deficiency", FlexCharacter)
def add_deficiency(tx: Transaction) -> None:
    tx.put(with_added(tx.mine(FlexCharacter), "deficiencies", Deficiency()))
    tx.say(tx.me, "Added a deficiency")


@action("flex-assign")
def assign_die(tx: Transaction, stat: Annotated[str, OneOf(*STATS)], sides: StatDie) -> None:
    draft = draft_of(tx, FlexDraft)
    tx.state = tx.state.replace(draft=draft.assigning(stat, sides))
    tx.label = f"{stat}: d{sides}"
