"""The oracle, and ideas."""

from typing import Annotated

from tableside.play.fields import clean
from tableside.play.journal.pages import IDEA
from tableside.play.party.table import roll_at_table, tell
from tableside.play.transaction import Transaction, action
from tableside.rules.record import Name, OneOf
from tableside.rules.solo import ORACLES, SCENE

KINDS = ("NPC", "Name", "Item", "Faction")


@action("oracle")
def ask(
    tx: Transaction, odds: Annotated[str, OneOf(*ORACLES, "scene")], question: Name = ""
) -> None:
    planned, question = ORACLES.get(odds, SCENE), clean(question).strip()
    title = f"{question[:180]} ({odds})" if question else planned.title
    roll_at_table(tx, tx.state.who(""), planned.replace(title=title))


@action("idea")
def idea(tx: Transaction, kind: Annotated[str, OneOf(*KINDS)], question: Name = "") -> None:
    from tableside.content.ideas import IDEAS

    tell(tx, kind, *IDEAS[kind](tx.chance), offer=IDEA, about=clean(question).strip())
