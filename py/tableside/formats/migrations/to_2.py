"""Version 2 numbers steps in millionths of a second, and stores each guest's seat on its own.

It also refuses some words after dice that version 1 passed over, so those go behind a `#`.
"""

import re
from typing import Any

from tableside.formats.migrations.editing import Change, each, fields, number
from tableside.rules.notation import Notation

_step = number(lambda step: step * 1_000_000)
# A card was numbered a hundred times its step, plus its place. Now the place is added to the step.
_card_number = number(lambda card: card // 100 * 1_000_000 + card % 100)

# The dice that version 1 read, and then the label that it did not.
_DICE_AND_LABEL = re.compile(
    r"(\s*(?:[/!](?:roll|r)(?![a-ce-z]))?(?:[-+*/()\s0-9０-９−–—‐‑－×÷＋（）]|d\s*[0-9０-９%]"
    r"|(?:k[hl]?|d[hl])(?![^\W\d_])|x(?=[-+−\s]*(?:[0-9(]|d\s*[0-9%])))++)"
    # A label that touched the dice had to be a word with no number on it.
    r"((?![.,!<>=^%|&#]|d(?![^\W\d_]))(?:(?<=\s)|(?=[^\W\d_]++(?![0-9<>=]))).+)",
    re.IGNORECASE | re.DOTALL,
)


def _notation(text: Any) -> Any:
    found = _DICE_AND_LABEL.fullmatch(text) if isinstance(text, str) and len(text) <= 200 else None
    if found is None or not Notation().complaint(text):
        return text
    return f"{found[1].rstrip()} #{found[2]}"[:200]


_with_dice = each(fields(dice=_notation, damage=_notation))
_character = fields(
    **dict.fromkeys(("features", "favourites", "items", "spells", "strikes"), _with_dice)
)
_card = fields(id=_card_number)
_entry = fields(step=_step, undoes=_step, roll=_card_number)
_table = fields(
    seats=each(fields(guest=_character)), card=_card, group=fields(members=each(fields(card=_card)))
)
_PARTS = {
    "character": _character,
    "table": _table,
    "play": fields(card=_card),
    "marks": fields(step=_step),
}


def _parts(parts: dict[str, Any]) -> dict[str, Any]:
    changed: dict[str, Any] = {}
    for key, data in parts.items():
        kind = key.partition(":")[0]
        data = _PARTS[kind](data) if kind in _PARTS else data
        if key == "table" and "seats" in data:
            # Seats come first, as the table refers to them.
            changed |= {f"seat:{seat['id']}": seat for seat in data["seats"] if seat.get("guest")}
            data["seats"] = [{f: seat[f] for f in seat if f != "guest"} for seat in data["seats"]]
        changed[key] = data
    return changed


DOCUMENTS: dict[str, Change] = {
    **_PARTS,
    "parts": _parts,
    "entry": _entry,
    "backup": fields(characters=each(_character), table=_table, log=each(_entry)),
    "undo": fields(after=_step, steps=each(fields(number=_step, before=_parts))),
}
