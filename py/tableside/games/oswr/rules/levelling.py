"""A hero's levels: gaining one, what it gave, and setting them as they stand on paper."""

from tableside.games.oswr.rules import legality, numbers
from tableside.games.oswr.rules.adventurer import Level
from tableside.games.oswr.rules.classes import ABILITY_LEVELS, TOP_LEVEL
from tableside.games.oswr.rules.hero import Hero
from tableside.rules.following import followed
from tableside.rules.game import House
from tableside.rules.terms import signed


def raises_an_ability(hero: Hero) -> bool:
    """Whether the next level does."""
    return hero.level + 1 in ABILITY_LEVELS and min(hero.abilities.values()) < 5


def levelled(
    hero: Hero, name: str, rolled: int | None, ability: str = "", house: House = ()
) -> Hero:
    raised = {ability: hero.abilities[ability] + 1} if ability in hero.abilities else {}
    levels = (*hero.levels, Level(name, rolled))
    grown = hero.in_play().replace(levels=levels, abilities=hero.abilities | raised, dropped=())
    return followed(grown, hero, house)


def gains(before: Hero, after: Hero, house: House) -> list[str]:
    """Each number that a level changed, as the sheet shows it, and all that is new."""
    lines = [f"Maximum HP {before.max_life.value} → {after.max_life.value}"]
    for key in (*after.abilities, "pb"):
        old, new = before.number(key, house), after.number(key, house)
        if new.value != old.value:
            lines.append(f"{new.name} is now {signed(new.value)}")
    keys = ["ac", "boosts", *(f"hit dice:{sides}" for sides in after.hit_dice_left())]
    for caster in after.casters:
        keys += [f"tier:{caster}:{tier}" for tier in range(1, 7)] + [f"prepared:{caster}"]
        keys += [f"spell dc:{caster}"] if caster in before.casters else []
    for key in keys:
        new = numbers.named(after, key, house)
        joined = key.startswith("prepared") and key.partition(":")[2] not in before.casters
        was = 0 if joined else numbers.named(before, key, house).value
        lines += [f"{new.name} {was} → {new.value}"] if new.value != was else []
    known = {feature.name for feature in before.inborn}
    lines += [f"New: {feature.name}" for feature in after.inborn if feature.name not in known]
    return lines + [f"Choose a feat: {pick}" for pick in dict.fromkeys(legality.open_picks(after))]


def with_class_levels(hero: Hero, name: str, count: int) -> Hero:
    """The hero with so many levels in a class: any that were dropped, then ones at average HP.

    Levels go in pairs wherever they can, as the book lets a class change only at an odd level.
    """
    taken = {each: [level for level in hero.levels if level.name == each] for each in hero.classes}
    known = taken.get(name, []) + [level for level in hero.dropped if level.name == name]
    taken[name], spare = (known + [Level(name)] * count)[:count], known[count:]
    spare = spare if any(level.rolled for level in spare) else []
    dropped = (*spare, *(level for level in hero.dropped if level.name != name))[:TOP_LEVEL]
    first, *others = filter(None, taken.values())
    # The first class leads even with a single level, since the saves come from it.
    lead = max(1, len(first) // 2 * 2)
    pairs = [level for own in others for level in own[: len(own) // 2 * 2]]
    odd = [own[-1] for own in others if len(own) % 2]
    return hero.replace(levels=(*first[:lead], *pairs, *first[lead:], *odd), dropped=dropped)
