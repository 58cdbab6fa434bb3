"""What the Sheet and the printed sheet both say of a hero."""

from tableside.games.oswr.rules import numbers
from tableside.games.oswr.rules.belongings import mark_of
from tableside.games.oswr.rules.hero import Hero
from tableside.rules.spelling import folded
from tableside.rules.terms import signed
from tableside.ui.html import Html, join
from tableside.ui.sheet.features import effects_text
from tableside.ui.sheet.pieces import (
    as_planned,
    figure,
    shown,
)

_FEET_A_STEP = 15
# The tags that say nothing a player needs in the middle of a fight.
_DULL = (
    *("light", "medium", "heavy", "bulky", "unarmed", "versatile"),
    *("ranged", "bludgeoning", "piercing", "slashing"),
)


def subtitle(hero: Hero) -> str:
    return " · ".join(filter(None, (hero.summary, hero.background)))


def speed(hero: Hero) -> Html:
    steps = numbers.speed(hero)
    return shown(steps, f"{steps.value * _FEET_A_STEP} ft")


def hit_dice(hero: Hero) -> Html:
    pools = (
        join(
            ", " if place else None,
            figure(f"left:d{sides}", left),
            " of ",
            shown(most),
            f" d{sides}",
        )
        for place, (sides, left) in enumerate(hero.hit_dice_left().items())
        if (most := numbers.hit_dice(hero, sides))
    )
    return join(pools)


def about_attack(hero: Hero, name: str) -> str:
    """What sets a weapon apart: what it is, its tags, its ammunition and its own effects."""
    attack = hero.attacks[name]
    weapon, parts = attack.weapon, []
    if folded(weapon.style) not in folded(attack.name):
        parts.append(weapon.style)
    parts += [f"{signed(attack.bonus)} weapon"] if attack.bonus else []
    parts.append(", ".join(tag for tag in weapon.tags if tag not in _DULL).capitalize())
    if "versatile" in weapon.tags:
        two = f"{weapon.two_handed_damage} in two hands"
        parts.append("in two hands" if attack.both_hands else two)
    if any(item.counts_as == weapon.ammunition for item in hero.items if weapon.ammunition):
        left, shot = hero.stock(weapon.ammunition), weapon.ammunition.lower()
        parts.append(f"{left} {shot[:-1] if left == 1 else shot}")
    elif weapon.ammunition:
        parts.append(f"{weapon.ammunition.lower()} are not counted")
    parts += [f"+{attack.extra.strip().removeprefix('+')}"] if attack.extra.strip() else []
    if attack.hd is None and not as_planned(hero, "attack", name).has("pb"):
        parts.append("not proficient")
    for place, item in enumerate(hero.items):
        if attack.mark and mark_of(item, place) == attack.mark:
            parts.append(effects_text(hero, item.feature.effects).removesuffix("."))
    return " · ".join(filter(None, parts))
