"""The ways into the book's data, which loads when one of them is first taken."""

from tableside.rules.oswr.gear import Good
from tableside.rules.oswr.workings import BookSpell


def goods() -> dict[str, Good]:
    from tableside.rules.oswr.book.goods import GOODS

    return GOODS


def spells(caster: str) -> dict[str, BookSpell]:
    """A class's list, by tier and then by name."""
    from tableside.rules.oswr.book.spells import SPELLS

    return SPELLS.get(caster, {})


def spell(name: str, caster: str = "") -> BookSpell | None:
    from tableside.rules.oswr.book.spells import find

    return find(name, caster)
