"""A save that some text calls for, with what it guards against."""

from typing import Annotated

from tableside.content.consequences import read_consequence
from tableside.play.rolling import rolls
from tableside.play.rolling.groups import start, threaten, under_way
from tableside.play.transaction import Transaction, action
from tableside.rules.harm import TYPES
from tableside.rules.record import Count, Name, OneOf, Refused


@action("room-peril")
def spring(
    tx: Transaction, kind: Name, ability: Name, target: Count, failure: Name, half: bool
) -> None:
    """Everyone rolls against a `failure` in words. A pass may take `half` its harm."""
    brings = read_consequence(failure, tx.state.table_game)[0]
    if not brings.matters:
        raise Refused(f"“{failure[:40]}” is neither damage nor a condition.")
    start(tx, kind, ability, True, target)
    tx.state = tx.state.with_table(group=under_way(tx).replace(half=half))
    threaten(tx, brings.replace(kinds=(*brings.kinds, "area")))


@action("roll-harm")
def roll_harm(tx: Transaction, dice: str, kind: Annotated[str, OneOf("", *TYPES)] = "") -> None:
    """Damage that a text names, which its card can then land on foes."""
    planned = rolls.tray_roll(tx.state, "table", dice)
    title, tags = f"{planned.title} {kind}".rstrip() + " damage", ("damage", *filter(None, [kind]))
    planned = planned.replace(title=title, tags=tags, floor=0)
    rolls.make(tx, "table", tx.state.who(""), planned, hidden=tx.state.table.hide)
