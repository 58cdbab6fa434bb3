"""The ways into the book's data, which loads when one of them is first taken."""

from tableside.rules.oswr.gear import Good


def goods() -> dict[str, Good]:
    from tableside.rules.oswr.book.goods import GOODS

    return GOODS
