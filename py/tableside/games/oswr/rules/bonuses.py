"""The bonuses that both `weapons` and `numbers` use."""

from tableside.games.oswr.rules.adventurer import Adventurer
from tableside.games.oswr.rules.classes import CLASSES
from tableside.rules.derived import Derived
from tableside.rules.terms import Flat


def as_terms(number: Derived) -> tuple[Flat, ...]:
    """A bonus as terms of a roll. An override stands for all of them, PB included."""
    if number.override is not None:
        return (Flat("Set by you", number.override, "pb"),)
    return tuple(Flat(name, n, "pb" if name.startswith("PB") else "") for name, n in number.parts)


def casting(hero: Adventurer, caster: str) -> tuple[str, int]:
    """The ability that a class casts with, and the hero's score in it."""
    ability = CLASSES[caster].casts_with
    return ability, hero.score(ability)


def spell_attack(hero: Adventurer, caster: str) -> Derived:
    parts = [casting(hero, caster), ("PB", hero.pb)]
    return hero.derive(f"spell attack:{caster}", "Spell attack", parts)
