"""Attack and damage rolls: finesse, versatile, thrown, ranged, proficiency and criticals."""

from tableside.games.oswr.rules.adventurer import Adventurer, Attack
from tableside.games.oswr.rules.belongings import mark_of
from tableside.games.oswr.rules.bonuses import as_terms, spell_attack
from tableside.games.oswr.rules.classes import CLASSES
from tableside.games.oswr.rules.gear import SHIELD, Weapon
from tableside.games.oswr.rules.shorthand import always
from tableside.rules.derived import Derived
from tableside.rules.features import Feature, general_rule
from tableside.rules.harm import retyped, typed
from tableside.rules.notation import parse
from tableside.rules.record import Refused
from tableside.rules.roll import Roll
from tableside.rules.terms import Dice, Term, doubled, written

MANNERS = (
    general_rule(
        "Two hands",
        always("manner", "attack", needs=("versatile", "!thrown"), per="two-handed"),
        "A versatile weapon's bigger die.",
    ),
    general_rule(
        "Throw",
        always("manner", "attack", needs=("throwable",), per="thrown"),
        "A ranged attack, with the ability that the weapon uses in melee.",
    ),
    general_rule(
        "Critical",
        always("manner", "attack", per="critical"),
        "Any hit is critical, as on a Close, Paralyzed foe.",
    ),
)
# The kind of an ongoing feature whose dice are a weapon, and that weapon's tag.
CONJURED = "conjured"
# The book has 23. Play works out the odds of each on every tap.
MOST_WEAPONS = 40
# What a hit can do for a damage die one step lower.
TRICKS = {
    "crush": "knocks the foe Prone",
    "hook": "moves the foe 5 ft",
    "parry": "gives the next attack on you Setback",
}
_DIE_STEPS = (2, 3, 4, 6, 8, 10, 12)
# What an attack passes on to its damage roll.
CARRIED = frozenset(("two-handed", "thrown", "critical"))


def carried(hero: Adventurer) -> list[Attack]:
    """An attack for each different weapon in the hero's gear."""
    found = (
        Attack(item.title, weapon, item.bonus, item.ready, "", item.extra, mark_of(item, n))
        for n, item in enumerate(hero.items)
        if item.count and (weapon := item.weapon)
    )
    return list(dict.fromkeys(found))


def _granted(hero: Adventurer, feature: Feature) -> Attack | None:
    """One with the tag `shield` needs a shield at hand, and one with `spell` a caster."""
    dice, tags, grows = feature.attack.damage.strip(), feature.attack.tags, feature.attack.grows
    if not dice or (feature.lasting and not feature.active):
        return None
    if "shield" in tags and not any(e.worn_as == SHIELD and e.count for e in hero.items):
        return None
    if grows:
        terms = parse(dice).terms
        dice = written([_stepped(term, (hero.level - 1) // grows) for term in terms])
    casters = sorted(hero.casters, key=lambda name: feature not in CLASSES[name].features)
    caster = next(iter(casters), "") if "spell" in tags else ""
    return Attack(
        feature.title, Weapon(dice, tuple(t for t in tags if t != "shield")), caster=caster
    )


def attacks(hero: Adventurer) -> dict[str, Attack]:
    if beast := hero.beast:
        natural = (
            Attack(
                each.replace(alternative=False).title,
                Weapon(each.damage.strip(), ("natural",), kinds=each.kinds),
                hd=beast.hd,
            )
            for each in beast.strikes
        )
        return {each.name: each for each in natural}
    found = carried(hero)[:MOST_WEAPONS]
    conjured = (each for each in hero.ongoing if each.kind == CONJURED and each.dice.strip())
    found += [
        Attack(each.name, Weapon(each.dice, ("finesse", CONJURED), kinds=("magic",)))
        for each in conjured
    ]
    granted = [each for own in (*hero.owned, *hero.inborn) if (each := _granted(hero, own))]
    found += [each for each in granted if "unarmed" not in each.weapon.tags]
    found += [Attack("Spell attack", Weapon("", ("spell",)), caster=name) for name in hero.casters]
    # The book gives bare hands no die of their own.
    trained = (each.weapon for each in granted if "unarmed" in each.weapon.tags)
    fists = next(trained, Weapon("1", ("unarmed",), kinds=("bludgeoning",)))
    named: dict[str, Attack] = {}
    for attack in (*found, Attack("Unarmed", fists)):
        name, copy = attack.name, 1
        while name in named and named[name] != attack:
            copy += 1
            name = f"{attack.name} {copy}"
        named[name] = attack
    return named


def find(hero: Adventurer, name: str) -> Attack:
    if name not in hero.attacks:
        raise Refused(f"{hero.title} no longer has {name}.")
    return hero.attacks[name]


def proficient(hero: Adventurer, attack: Attack) -> bool:
    tags = {*attack.weapon.tags, attack.weapon.style.lower()}
    trained = (entry for name in hero.classes for entry in CLASSES[name].weapons)
    return CONJURED in tags or any(tags.issuperset(entry.split()) for entry in trained)


def _ability(hero: Adventurer, attack: Attack) -> str:
    if attack.caster:
        return CLASSES[attack.caster].casts_with
    tags = attack.weapon.tags
    nimble = "finesse" in tags and hero.score("DEX") > hero.score("STR")
    return "DEX" if "ranged" in tags or nimble else "STR"


def attack_bonus(hero: Adventurer, name: str) -> Derived:
    attack = find(hero, name)
    if attack.caster:
        return spell_attack(hero, attack.caster)
    if attack.hd is not None:
        return hero.derive(f"attack:{name}", f"{name} attack", [("Beast's HD", attack.hd)])
    ability = _ability(hero, attack)
    parts = [(ability, hero.score(ability))]
    tags = hero.standing.union(("attack",), _tags(hero, attack, frozenset()))
    trained = ["PB"] if proficient(hero, attack) else []
    trained += [f"PB ({by})" for by, e in hero.always if e.change == "pb" and e.fits(tags, ability)]
    parts += [(source, hero.pb) for source in trained[:1]]
    parts += [("Weapon", attack.bonus)] if attack.bonus else []
    key = f"attack:{name}"
    return Derived(key, f"{name} attack", tuple(parts), hero.overrides.get(key))


def damage_bonus(hero: Adventurer, name: str) -> Derived:
    attack = find(hero, name)
    ability = _ability(hero, attack)
    parts = (
        []
        if "ranged" in attack.weapon.tags or attack.hd is not None
        else [(ability, hero.score(ability))]
    )
    parts += [("Weapon", attack.bonus)] if attack.bonus else []
    key = f"damage:{name}"
    return Derived(key, f"{name} damage bonus", tuple(parts), hero.overrides.get(key))


def _tags(hero: Adventurer, attack: Attack, manner: frozenset[str]) -> set[str]:
    tags = {*attack.weapon.tags, attack.weapon.style.lower()} - {"thrown", ""}
    melee = tags.isdisjoint(("ranged", "spell"))
    hurled = melee and "unarmed" not in tags and hero.total_of("throw") > 0
    if "thrown" in attack.weapon.tags or hurled:
        tags.add("throwable")
    if "throwable" in tags and "thrown" in manner:
        tags |= {"thrown", "ranged"}
    elif melee:
        tags.add("melee")
        if "versatile" in tags and (attack.both_hands or "two-handed" in manner):
            tags.add("two-handed")
    return tags | (manner & {"critical"}) | ({attack.mark} if attack.mark else set())


def attack_roll(hero: Adventurer, name: str, manner: frozenset[str]) -> Roll:
    attack = find(hero, name)
    terms: tuple[Term, ...] = (Dice("", 1, 20, "d20"), *as_terms(attack_bonus(hero, name)))
    tags = ("d20", "attack", "automatic pb", *sorted(_tags(hero, attack, manner)))
    return Roll(name, terms, tags=tags, ability=_ability(hero, attack), subject=name)


def damage_roll(hero: Adventurer, name: str, manner: frozenset[str]) -> Roll:
    attack = find(hero, name)
    tags = _tags(hero, attack, manner)
    weapon = attack.weapon
    dice = ("two-handed" in tags and weapon.two_handed_damage) or weapon.damage
    if not dice:
        raise Refused(f"{name} has no damage of its own. Roll the spell's dice.")
    own, types = typed(dice)
    own = tuple(term.replace(role=term.role or "main") for term in own)
    terms = list(own)
    means = ("spell", "magic") if "spell" in tags else ("weapon",)
    tags = {*retyped((*tags, *means, *weapon.kinds), types)}
    if not manner.isdisjoint(TRICKS):
        terms = [_stepped(term, -1) for term in terms]
    if attack.extra.strip():
        terms += [
            term.replace(label=term.label or name) for term in typed(attack.extra, added=True)[0]
        ]
    if "critical" in tags:
        terms = [doubled(term) for term in terms]
    return Roll(
        f"{name} {'critical ' if 'critical' in tags else ''}damage",
        (*terms, *as_terms(damage_bonus(hero, name))),
        tags=("damage", *sorted(tags)),
        ability=_ability(hero, attack),
        floor=0,
        subject=name,
    )


def _stepped(term: Term, steps: int) -> Term:
    """Dice that are so many sizes larger, or smaller."""
    if not isinstance(term, Dice):
        return term
    sizes = sorted({*_DIE_STEPS, term.sides})
    return term.replace(sides=sizes[max(0, min(len(sizes) - 1, sizes.index(term.sides) + steps))])


def two_hands(hero: Adventurer, name: str) -> str:
    """The warning for using a weapon in both hands, if a shield is in the way."""
    return f"{name} takes two hands, and you wear a shield." if hero.shield else ""


def damage_manner(attack: Roll) -> frozenset[str]:
    return CARRIED.intersection(attack.tags) | ({"critical"} if attack.natural == 20 else set())
