"""What a target does to an attack on it: its AC, and Edge or Setback for the state it is in."""

from tableside.games.oswr.rules.conditions import EXPOSURES, PARRY
from tableside.games.oswr.rules.game import OSWR
from tableside.games.oswr.rules.hero import Hero
from tableside.games.oswr.rules.monster import Monster
from tableside.rules.character import Character
from tableside.rules.effects import applied
from tableside.rules.features import Effect
from tableside.rules.roll import Roll


def armour_of(target: Character, *, ranged: bool = False, bare: bool = False) -> int | None:
    """None if it is not known. Someone whose sheet is `bare` has only an AC that was typed."""
    if isinstance(target, Monster):
        return target.ac
    if not isinstance(target, Hero) or (bare and "ac" not in target.overrides):
        return None
    return target.ac.value + target.total_of("missile ac") * ranged


def aimed(
    attacker: Character, attack: Roll, target: Character, *, bare: bool = False, first: bool = True
) -> Roll:
    """Only the `first` attack on a target meets its Parry."""
    ranged = "melee" not in attack.tags and "natural" not in attack.tags
    attack = attack.replace(
        rule=OSWR.meet("attack", armour_of(target, ranged=ranged, bare=bare), ())
    )
    if "sure" in attack.tags:
        return attack
    for each in target.specials if isinstance(target, Monster) else ():
        if each.exposes:
            attack = applied(attack, each.title, Effect(each.exposes), attacker)
    states = [name for name in EXPOSURES if name in target.conditions and (first or name != PARRY)]
    # Whoever sleeps is Prone, and is no more so for being marked with both.
    lying = [name for name in states if EXPOSURES[name][0] != EXPOSURES[name][1]]
    for name in (name for name in states if name not in lying[1:]):
        attack = applied(attack, name, Effect(EXPOSURES[name][ranged]), attacker)
    if "Paralyzed" in states and not ranged:
        attack = attack.replace(tags=(*attack.tags, "critical")).noting(
            "Paralyzed: a hit is critical"
        )
    return attack
