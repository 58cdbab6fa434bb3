"""One form of one of the book's monsters, and the shorthand that the entries are written in."""

import re

from tableside.rules.oswr.special import Special
from tableside.rules.oswr.strike import Strike
from tableside.rules.record import Name, Record

HALF = 0
# In place of a DC that the book does not state.
BY_HD = -1
_PAGES = "https://osreign.com/second-edition/refereeing/bestiary/monsters-"


class StatBlock(Record):
    """`entry` is the book's heading ("Dragon, Red"), and `name` what a table says ("Red Dragon").

    `hp` is given only where it is not 4 for each HD. No entry's XP differs from what its HD gives.
    """

    entry: Name
    form: Name
    name: Name
    hd: int
    ac: int | None
    ac_note: Name
    hp: int | None
    tags: tuple[Name, ...]
    regenerates: int
    strikes: tuple[Strike, ...]
    movement: Name
    morale: int
    specials: tuple[Special, ...]
    beast: bool

    @property
    def url(self) -> str:
        anchor = re.sub(r"[^\w -]", "", self.entry.lower()).replace(" ", "-")
        return f"{_PAGES}{anchor[0]}.html#{anchor}"


def monster(
    entry: str,
    hd: int,
    ac: int | str,
    tags: str,
    strikes: list[Strike],
    movement: str,
    morale: int,
    *specials: Special,
    hp: int | None = None,
    regenerates: int = 0,
    form: str = "",
    called: str = "",
    beast: bool = False,
) -> StatBlock:
    name = called or " ".join(reversed(entry.split(", ")))
    dc = min(20, 8 + 4 * (max(0, hd - 1) // 4))
    return StatBlock(
        entry=entry,
        form=form,
        name=f"{form} {name}" if form in ("Young", "Ancient") else name,
        hd=hd,
        ac=ac if isinstance(ac, int) else None,
        ac_note=ac if isinstance(ac, str) else "",
        hp=hp,
        tags=tuple(tags.split(" | ")) if tags else (),
        regenerates=regenerates,
        strikes=tuple(strikes),
        movement=movement,
        morale=morale,
        specials=tuple(each.replace(dc=dc) if each.dc == BY_HD else each for each in specials),
        beast=beast,
    )


def instead(name: str, damage: str = "", note: str = "") -> Strike:
    """An attack made in place of the one before it."""
    return Strike(name, damage, note=note, alternative=True)


def span(lowest: int, highest: int) -> range:
    return range(lowest, highest + 1)
