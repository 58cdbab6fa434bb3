"""What a hero is still owed, and which of their choices the book forbids. These only warn."""

from tableside.content.library import in_book
from tableside.games.oswr.rules import numbers, weapons
from tableside.games.oswr.rules.classes import (
    CLASSES,
    EXPERT,
    FIGHTER,
    MAGIC_USER,
    SPELL_SLOTS,
    Ancestry,
)
from tableside.games.oswr.rules.gear import ARMOUR, SHIELD
from tableside.games.oswr.rules.hero import Hero
from tableside.rules.features import Feature

# The kinds of pick, narrowest first, and the lists of feats that each can be spent on.
PICKS = {"Fighter": {"fighter"}, "General": {"general"}, "Expert or General": {"expert", "general"}}


def feat_picks(hero: Hero) -> list[str]:
    """The kind of each feat pick that the hero has earned. A `Bonus` pick is General or class."""
    picks = []
    for level, taken in enumerate(hero.levels, 1):
        if level % 2 == 0:
            picks.append("General")
        elif taken.name == FIGHTER:
            picks += ["Fighter"] * (2 if level == 1 else 1)
        elif taken.name == EXPERT:
            picks += ["Expert or General"] * (6 if level == 1 else 1)
    picks += ["General"] * min(99, hero.total_of("general feats"))
    picks += ["Fighter"] * min(99, hero.total_of("fighter feats"))
    hindered = any(own.kind == "hindrance" for own in hero.features)
    return picks + ["Bonus"] * (hindered + hero.down_the_line)


def _takes(hero: Hero, pick: str, feat: Feature) -> bool:
    lists = PICKS.get(pick) or {"general", hero.levels[0].name.lower()}
    return not feat.terms.lists or not lists.isdisjoint(feat.terms.lists)


def _matched(hero: Hero, feats: list[Feature]) -> tuple[list[str], list[Feature]]:
    """Pair as many feats with picks as possible. Returns the spare picks and the spare feats."""
    picks = sorted(feat_picks(hero), key=[*PICKS, "Bonus"].index)
    holder: dict[int, Feature] = {}

    def place(feat: Feature, tried: set[int]) -> bool:
        fitting = [n for n, pick in enumerate(picks) if _takes(hero, pick, feat)]
        for n in sorted(fitting, key=holder.__contains__):
            if n not in tried:
                tried.add(n)
                if n not in holder or place(holder[n], tried):
                    holder[n] = feat
                    return True
        return False

    spare = [feat for feat in feats if not place(feat, set())]
    return [pick for n, pick in enumerate(picks) if n not in holder], spare


def _feats(hero: Hero) -> list[Feature]:
    return [own for own in hero.features if own.kind == "feat"]


def copies(hero: Hero, feat: Feature) -> list[Feature]:
    """Each time that the hero has taken one of the book's, whatever they call it."""
    return [own for own in hero.features if own.entry == feat.entry != ""]


def open_picks(hero: Hero) -> list[str]:
    return _matched(hero, _feats(hero))[0]


def objection(hero: Hero, feat: Feature) -> str:
    """Why the book would not let the hero take this feat now, or ""."""
    if copies(hero, feat) and not feat.terms.repeatable:
        return "already taken"
    if lacks := _lacks(hero, feat):
        return lacks
    feats = _feats(hero)
    fits = len(_matched(hero, [*feats, feat])[1]) == len(_matched(hero, feats)[1])
    return "" if fits else "no pick left for it"


def _lacks(hero: Hero, feat: Feature) -> str:
    had = (hero.ancestry.entry, *(own.entry for own in hero.features))
    match None if feat.terms.requires in had else in_book(feat.terms.requires):
        case Ancestry(name=name):
            return f"for {name}s only"
        case Feature(name=name):
            return f"needs {name}"
    return ""


def class_warnings(hero: Hero) -> list[str]:
    barred = filter(hero.classes.__contains__, hero.ancestry.barred)
    found = [f"A {hero.ancestry.name} can't be a {name}." for name in barred]
    if len(hero.casters) > 1:
        both = "Cleric and Magic-User levels" if MAGIC_USER in hero.classes else "two oaths"
        found.append(f"No one can have {both}.")
    for level in range(2, hero.level + 1, 2):
        if hero.levels[level - 1].name != hero.levels[level - 2].name:
            found.append(f"Classes change only at odd levels, not at level {level}.")
    return found


def _feat_warnings(hero: Hero) -> list[str]:
    feats = _feats(hero)
    found = [f"{own.name} has no feat pick to pay for it." for own in _matched(hero, feats)[1]]
    for own in feats:
        terms, answer = own.terms, own.choice.strip().casefold()
        answers = [each.choice.strip().casefold() for each in copies(hero, own)]
        if lacks := _lacks(hero, own):
            found.append(f"{own.name}: {lacks}.")
        if len(answers) > 1 and not terms.repeatable:
            found.append(f"{own.name} can be taken only once.")
        if terms.choices and not answer:
            found.append(f"{own.name} needs a choice: tap it under Feats.")
        elif terms.closed and answer not in map(str.casefold, terms.choices):
            found.append(f"{own.title} names nothing that the book has.")
        elif answers.count(answer) > 1 and terms.repeatable:
            found.append(f"{own.title} is taken twice. Each needs another choice.")
    return found


def _gear_warnings(hero: Hero) -> list[str]:
    found = []
    classes = [CLASSES[name] for name in hero.classes]
    one_arm = next((name for name, n in hero.derive("hands", "", ()).parts if n < 0), "")
    heaviest = max(each.armour for each in classes) + hero.total_of("armour")
    for item in hero.worn:
        if item.worn_as == SHIELD and (one_arm or not any(each.shields for each in classes)):
            found.append(f"{item.title}: {one_arm or 'the class'} rules it out.")
        if item.worn_as == ARMOUR and item.weight > heaviest:
            found.append(f"{item.title} is heavier than this class is trained to wear.")
    if hero.armour and MAGIC_USER in hero.classes and hero.total_of("casting armour") < 1:
        found.append("A Magic-User can't cast in armour without Armored Caster.")
    for name, attack in hero.attacks.items():
        for tag in filter(attack.weapon.tags.__contains__, hero.ancestry.barred):
            found.append(f"A {hero.ancestry.name} can't wield a {tag.capitalize()} weapon: {name}.")
        if one_arm and "two-handed" in attack.weapon.tags:
            found.append(f"{name} needs two hands.")
        # A bow or crossbow beside a shield is the book's own kit, so it warns only when it shoots.
        tags = attack.weapon.tags
        both = "two-handed" in tags or (attack.both_hands and "versatile" in tags)
        if both and "ranged" not in tags and hero.shield:
            found.append(weapons.two_hands(hero, name))
    return found


def _spell_warnings(hero: Hero) -> list[str]:
    ready = [spell for spell in hero.spells if spell.prepared]
    most = sum(numbers.prepared(hero, caster).value for caster in hero.casters)
    top = max(
        (len(SPELL_SLOTS[hero.classes[caster] - 1]) for caster in hero.casters),
        default=0,
    )
    high = (own for own in ready if own.tier > top)
    found = [f"{spell.title} is above the tiers unlocked." for spell in high]
    if len(ready) > most:
        found.append(f"{len(ready)} spells are prepared, and the limit is {most}.")
    return found


def warnings(hero: Hero) -> list[str]:
    """Each way that the hero breaks the book's rules, but for those the Referee has allowed."""
    checks = (class_warnings, _feat_warnings, _gear_warnings, _spell_warnings)
    found = dict.fromkeys(warning for check in checks for warning in check(hero))
    return [warning for warning in found if warning not in hero.allowed]
