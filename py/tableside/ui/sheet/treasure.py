"""Typed treasure as it will be read, and what a character still owes."""

from tableside.play.fields import clean
from tableside.play.treasure import claims
from tableside.rules.character import Character
from tableside.rules.game import Game
from tableside.rules.record import Refused
from tableside.rules.treasure import read_treasure
from tableside.ui.html import Child, el
from tableside.ui.widgets import button, note, owed_row


def reading(text: str, game: Game) -> Child:
    try:
        treasure = read_treasure(clean(text), game)
    except Refused as refusal:
        return el("p.doubt", str(refusal), data_testid="treasure-unread")
    read = note(el("b", "Read as "), treasure.words) if treasure.lots else None
    return read, [el("p.doubt", remark) for remark in treasure.remarks]


def debts(me: Character) -> Child:
    return [
        owed_row(
            f"Owed: {debt.goods.in_words(me.game)}",
            "A corrected share took back more than was left",
            claims.waive_debt.does(me, debt.parcel),
            button("Give back", claims.pay_debt.does(me, debt.parcel), data_key=debt.parcel),
        )
        for debt in me.debts
    ]
