"""A hero's derived numbers, each with its parts by name."""

from tableside.games.oswr.rules import weapons
from tableside.games.oswr.rules.adventurer import Adventurer
from tableside.games.oswr.rules.bonuses import casting, spell_attack
from tableside.games.oswr.rules.classes import ABILITIES, CLASSES, SPELL_SLOTS
from tableside.games.oswr.rules.conditions import HOLD_STILL
from tableside.games.oswr.rules.game import FULL_POOL, proficiency_bonus
from tableside.rules.derived import Derived
from tableside.rules.game import House

SPEEDS = ("Still", "Slow", "Normal", "Fast")


def max_hp(hero: Adventurer) -> Derived:
    """The first level takes its die's top face. No level gives less than 1, whatever the CON."""
    sides = [CLASSES[level.name].hit_die for level in hero.levels]
    later = zip(hero.levels[1:], sides[1:], strict=True)
    faces = [sides[0], *(min(level.rolled or die // 2, die) for level, die in later)]
    con = sum(max(hero.score("CON"), 1 - face) for face in faces)
    parts = [("Level 1", faces[0])]
    if len(faces) > 1:
        parts.append((f"Hit Dice since ({' + '.join(map(str, faces[1:]))})", sum(faces[1:])))
    return hero.derive("hp", "Maximum HP", [*parts, ("CON for each level", con)], least=1)


def armour_class(hero: Adventurer) -> Derived:
    worn, dex = hero.armour, hero.score("DEX")
    parts = [("No armour", 10), ("DEX", dex)]
    if worn:
        parts = [(worn.title, worn.ac + worn.bonus)]
        if worn.most_dex is not None:
            parts.append((f"DEX, at most +{worn.most_dex}", min(dex, worn.most_dex)))
        elif worn.weight == 1:
            parts.append(("DEX", dex))
    parts += [(shield.title, shield.ac + shield.bonus)] if (shield := hero.shield) else []
    number, missiles = hero.derive("ac", "AC", parts), hero.derive("missile ac", "", ())
    more = ((f"{name} against missiles", amount) for name, amount in missiles.parts)
    number = number.replace(sometimes=(*number.sometimes, *more))
    for name, least in hero.derive("least ac", "", ()).parts:
        number = number.at_least(name, least)
    return number


def save(hero: Adventurer, ability: str) -> Derived:
    parts = [(ability, hero.score(ability))]
    if ability in CLASSES[hero.levels[0].name].saves:
        parts.append(("PB", hero.pb))
    key = f"save:{ability}"
    return Derived(key, f"{ability} save", tuple(parts), hero.overrides.get(key))


def starting_pool(hero: Adventurer, house: House) -> Derived:
    base = ("PB", hero.pb) if FULL_POOL in house else ("Half PB, at least 1", max(1, hero.pb // 2))
    return hero.derive("boosts", "Boost Dice each session", [base], least=0)


def hit_dice(hero: Adventurer, sides: int) -> Derived:
    parts = [(name, n) for name, n in hero.classes.items() if CLASSES[name].hit_die == sides]
    return hero.derive(f"hit dice:{sides}", f"d{sides} Hit Dice", parts)


def capacity(hero: Adventurer) -> Derived:
    # One bag of each size counts.
    sizes = {item.holds: item.title for item in reversed(hero.items) if item.holds and item.count}
    bags = [(sizes[room], room) for room in sorted(sizes, reverse=True)]
    return hero.derive("slots", "Item slots", [("Base", 10), ("STR", hero.score("STR")), *bags])


def load(hero: Adventurer) -> Derived:
    items = sum(item.slots_taken for item in hero.items)
    coins = (hero.pp + hero.gp + hero.sp + hero.cp) // 100
    return hero.derive("load", "Slots used", [("Items", items), ("Coins, 100 to a slot", coins)])


def burden(hero: Adventurer) -> str:
    carried, room = load(hero).value, capacity(hero).value
    return "Twice overloaded" if carried > 2 * room else "Overloaded" * (carried > room)


def speed(hero: Adventurer) -> Derived:
    """Speed as a place in `SPEEDS`."""
    if beast := hero.beast:
        pace = next((n for n, name in enumerate(SPEEDS) if beast.movement.startswith(name)), None)
        # A beast that only flies or swims has that for its Speed.
        pace = pace or next((n for n, name in enumerate(SPEEDS) if name in beast.movement), 2)
        still = [(name, -pace) for name in hero.conditions if name in HOLD_STILL][:1]
        return Derived("speed", "Speed, in steps of 15 ft", ((beast.name, pace), *still))
    parts = [("Normal", 2)]
    least = hero.armour.least_str if hero.armour else None
    if least is not None and hero.score("STR") < least:
        parts.append(("Too weak for this armour", -1))
    title = "Speed, in steps of 15 ft"
    number = hero.derive("speed", title, parts, least=0, most=len(SPEEDS) - 1)
    caps = [(name, 0) for name in hero.conditions if name in HOLD_STILL]
    caps += [(over, int(over == "Overloaded"))] if (over := burden(hero)) else []
    caps += [("Fatigue", 1)] if hero.fatigue >= 3 else []
    for name, most in caps:
        if (excess := sum(amount for _, amount in number.parts) - most) > 0:
            number = number.replace(parts=(*number.parts, (name, -excess)))
    return number


def extra_languages(hero: Adventurer) -> Derived:
    return hero.derive("languages", "Extra languages", [("INT", max(0, hero.score("INT")))])


def spell_dc(hero: Adventurer, caster: str) -> Derived:
    parts = [("Base", 8), ("PB", hero.pb), casting(hero, caster)]
    return hero.derive(f"spell dc:{caster}", "Spell DC", parts)


def prepared(hero: Adventurer, caster: str) -> Derived:
    parts = [(f"{caster} levels", hero.classes.get(caster, 0)), casting(hero, caster)]
    return hero.derive(f"prepared:{caster}", "Spells prepared", parts, least=0)


def spell_slots(hero: Adventurer, caster: str, tier: int) -> Derived:
    level = hero.classes.get(caster, 0)
    row = SPELL_SLOTS[level - 1] if level else ()
    parts = [(f"{caster} {level}", row[tier - 1] if tier <= len(row) else 0)]
    return hero.derive(f"tier:{caster}:{tier}", f"Tier {tier} slots", parts)


def named(hero: Adventurer, key: str, house: House) -> Derived:
    """The number that an override key names."""
    signed = key.partition(":")[0] in (*ABILITIES, "pb", "save", "attack", "damage", "spell attack")
    return _named(hero, key, house).replace(signed=signed)


def _named(hero: Adventurer, key: str, house: House) -> Derived:
    kind, _, subject = key.partition(":")
    if kind in ABILITIES:
        drained = [("Drained", -hero.sapped[kind])] if kind in hero.sapped else []
        return hero.derive(kind, kind, [("On the sheet", hero.abilities[kind]), *drained])
    match kind:
        case "pb":
            return hero.derive("pb", "PB", [(f"Level {hero.level}", proficiency_bonus(hero.level))])
        case "boosts":
            return starting_pool(hero, house)
        case "hit dice":
            return hit_dice(hero, int(subject))
        case "tier":
            caster, _, tier = subject.partition(":")
            return spell_slots(hero, caster, int(tier))
    about = {
        "save": save,
        "attack": weapons.attack_bonus,
        "damage": weapons.damage_bonus,
        "spell dc": spell_dc,
        "spell attack": spell_attack,
        "prepared": prepared,
    }
    alone = {
        "hp": max_hp,
        "ac": armour_class,
        "slots": capacity,
        "load": load,
        "speed": speed,
        "languages": extra_languages,
    }
    return about[kind](hero, subject) if kind in about else alone[kind](hero)
