"""Changing a monster's attacks, specials and guards."""

from typing import Annotated

from tableside.games.oswr.rules.monster import Monster, guard
from tableside.games.oswr.rules.strikes import Special, Strike
from tableside.play.fields import GONE, with_added, with_value
from tableside.play.transaction import Transaction, action
from tableside.rules.record import Count, OneOf, Refused

_NEW = {"strikes": Strike(damage="d6"), "specials": Special(), "defences": guard("immune", "fire")}


def _monster(tx: Transaction, id: str) -> Monster:
    if not isinstance(foe := tx.state.who(id), Monster):
        raise Refused(f"{foe.title} is no monster.")
    return foe


@action("oswr-monster-add")
def add_part(tx: Transaction, id: str, part: Annotated[str, OneOf(*_NEW)]) -> None:
    tx.put(foe := with_added(_monster(tx, id), part, _NEW[part]))
    tx.label = f"Added to {foe.title}"


@action("oswr-monster-remove")
def remove_part(tx: Transaction, id: str, part: Annotated[str, OneOf(*_NEW)], place: Count) -> None:
    """Whatever goes by places follows them as they close up."""
    foe = _monster(tx, id)
    if place >= len(had := getattr(foe, part)):
        raise Refused(GONE)
    foe = foe.replace(**{part: had[:place] + had[place + 1 :]})

    def moved(n: int) -> int:
        return n - (n > place)

    if part == "strikes":
        specials = (
            each.replace(on_hit=tuple(moved(n) for n in each.on_hit if n != place))
            for each in foe.specials
        )
        foe = foe.replace(specials=tuple(specials))
    elif part == "specials":
        spent = {n: count for n, count in foe.spent.items() if n.isdecimal() and n != str(place)}
        foe = foe.replace(spent={str(moved(int(n))): count for n, count in spent.items()})
    tx.put(foe)
    tx.label = f"Removed from {foe.title}"


@action("oswr-on-hit")
def set_on_hit(tx: Transaction, id: str, special: Count, strike: Count, on: bool) -> None:
    foe = _monster(tx, id)
    if special >= len(foe.specials) or strike >= len(foe.strikes):
        raise Refused(GONE)
    places = {*foe.specials[special].on_hit} - {strike} | ({strike} if on else set())
    tx.put(with_value(foe, f"specials.{special}.on_hit", tuple(sorted(places)), "A special"))
    tx.label = f"Changed {foe.specials[special].title}"
