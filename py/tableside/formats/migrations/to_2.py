"""Version 2 numbers steps in millionths of a second, and stores each guest's seat on its own."""

from typing import Any

from tableside.formats.migrations.editing import Change, each, fields, number

_step = number(lambda step: step * 1_000_000)
# A card was numbered a hundred times its step, plus its place. Now the place is added to the step.
_card_number = number(lambda card: card // 100 * 1_000_000 + card % 100)

_card = fields(id=_card_number)
_entry = fields(step=_step, undoes=_step, roll=_card_number)
_table = fields(card=_card, group=fields(members=each(fields(card=_card))))
_PARTS = {"table": _table, "play": fields(card=_card), "marks": fields(step=_step)}


def _parts(parts: dict[str, Any]) -> dict[str, Any]:
    changed: dict[str, Any] = {}
    for key, data in parts.items():
        data = _PARTS[key](data) if key in _PARTS else data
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
    "backup": fields(table=_table, log=each(_entry)),
    "undo": fields(after=_step, steps=each(fields(number=_step, before=_parts))),
}
