"""Levels and abilities that are drained, and their return."""

from typing import TypeVar

from tableside.games.oswr.rules.adventurer import DRAIN, Adventurer
from tableside.games.oswr.rules.classes import TOP_LEVEL, XP
from tableside.rules.features import ongoing
from tableside.rules.timer import Timer

Who = TypeVar("Who", bound=Adventurer)
_FATAL = -5


def without_levels(hero: Who, count: int, *, for_good: bool = False) -> Who:
    """XP falls to the start of the new level. The last level is lost only with one's life."""
    level = max(1, hero.level - count)
    lost = () if for_good else hero.levels[level:]
    lower = hero.replace(
        levels=hero.levels[:level],
        drained_levels=(*lost, *hero.drained_levels)[:TOP_LEVEL],
        xp=min(hero.xp, XP[level - 1]) if level < hero.level else hero.xp,
    )
    return lower.felled(dead=True) if count >= hero.level and not for_good else lower


def sapped(hero: Who, ability: str, amount: int, rounds: int = 0) -> Who:
    """More from one ability starts its time again. An `amount` below 0 gives some back."""
    name, total = f"{ability} drained", min(99, hero.sapped.get(ability, 0) + amount)
    if total <= 0:
        return hero.free_of(name)
    timer = next((each.timer for each in hero.ongoing if each.name == name and amount < 0), None)
    drain = ongoing(name, DRAIN, timer or Timer(rounds)).replace(toll=total, choice=f"−{total}")
    weaker = hero.under(drain)
    return (
        weaker.felled(dead=True)
        if hero.score(ability) - amount <= _FATAL < hero.score(ability)
        else weaker
    )


def restored(hero: Who, points: int) -> tuple[Who, str]:
    """One level back or, with none lost, some points of the ability that has lost most."""
    if hero.drained_levels and hero.level < TOP_LEVEL:
        level, *rest = hero.drained_levels
        higher = hero.replace(levels=(*hero.levels, level), drained_levels=tuple(rest))
        return higher.replace(xp=max(hero.xp, XP[hero.level])), f"level {higher.level} again"
    if not hero.sapped:
        return hero, ""
    ability = max(hero.sapped, key=hero.sapped.__getitem__)
    return sapped(hero, ability, -points), f"{min(points, hero.sapped[ability])} {ability} back"
