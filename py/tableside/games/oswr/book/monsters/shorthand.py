"""The shorthand that the book's monsters are written in."""

from typing import Any

from tableside.games.oswr.readers.attack_names import kinds_named
from tableside.games.oswr.readers.monster_tags import with_tag
from tableside.games.oswr.rules.monster import Monster, dc_for
from tableside.games.oswr.rules.strikes import Special, Strike
from tableside.rules.harm import Consequence

HALF = 0
# In place of a DC that the book does not state.
BY_HD = -1


def monster(
    heading: str,
    hd: int,
    ac: int | str,
    tags: str,
    strikes: list[Strike],
    movement: str,
    morale: int,
    *specials: Special,
    hp: int | None = None,
    form: str = "",
    called: str = "",
    beast: bool = False,
    on_hit: dict[str, str] | None = None,
) -> Monster:
    """`on_hit` names each special that comes with a hit, and its attack, or "" for them all."""
    name = called or " ".join(reversed(heading.split(", ")))
    dc, kinded = dc_for(hd), (each.replace(kinds=kinds_named(each.name)) for each in strikes)
    carriers = {
        special: tuple(place for place, each in enumerate(strikes) if attack in ("", each.name))
        for special, attack in (on_hit or {}).items()
    }
    made = Monster(
        entry=f"{heading} {form}",
        heading=heading,
        form=form,
        name=f"{form} {name}" if form in ("Young", "Ancient") else name,
        hd=hd,
        ac=ac if isinstance(ac, int) else None,
        ac_note=ac if isinstance(ac, str) else "",
        hp=hp,
        strikes=tuple(kinded),
        movement=movement,
        morale=morale,
        specials=tuple(
            each.replace(dc=dc if each.dc == BY_HD else each.dc, on_hit=carriers.get(each.name, ()))
            for each in specials
        ),
        beast=beast,
    )
    for tag in filter(None, tags.split(" | ")):
        tagged = with_tag(made, tag)
        assert tagged, tag
        made = tagged
    return made


def does(
    name: str,
    text: str = "",
    save: str = "",
    dc: int | None = None,
    harm: str = "",
    *,
    condition: str = "",
    lasts: str = "",
    drains: str = "",
    fells: str = "",
    against: str = "",
    **more: Any,
) -> Special:
    """A working special: `harm` is as in "2d6 fire", `lasts` "2d4 Turn", `drains` "2 level"."""
    dice, *types = harm.split() or [""]
    time, unit = lasts.split() or ("", "round")
    amount, drained = drains.split() or ("1", "")
    brings = Consequence("", dice, (*types, *against.split()), condition, time, unit)
    brings = brings.replace(drains=drained, amount=int(amount), fells=fells)
    return Special(name, text, save, dc, brings, **more)


def instead(name: str, damage: str = "", note: str = "", *, ranged: bool = False) -> Strike:
    """An attack made in place of the one before it."""
    return Strike(name, damage, note=note, alternative=True, ranged=ranged)


def span(lowest: int, highest: int) -> range:
    return range(lowest, highest + 1)
