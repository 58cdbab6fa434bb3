"""What a hero is still owed, and which of their choices the book forbids. These only warn."""

from tableside.rules.oswr import numbers, weapons
from tableside.rules.oswr.classes import (
    CLASSES,
    EXPERT,
    FIGHTER,
    MAGIC_USER,
    SPELL_SLOTS,
)
from tableside.rules.oswr.feats import (
    CLOSED_CHOICES,
    EXPERT_FEATS,
    FEAT_CHOICES,
    FEATS,
    FIGHTER_FEATS,
    GENERAL_FEATS,
    REPEATABLE,
    REQUIRES,
)
from tableside.rules.oswr.gear import ARMOUR, SHIELD
from tableside.rules.oswr.hero import Hero
from tableside.rules.oswr.spells import castings

# The kinds of pick, narrowest first, and the feats that each can be spent on.
PICKS = {
    "Fighter": frozenset(FIGHTER_FEATS),
    "General": frozenset(GENERAL_FEATS),
    "Expert or General": frozenset(EXPERT_FEATS | GENERAL_FEATS),
}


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
    picks += ["General"] * (hero.ancestry == "Human") + ["Fighter"] * hero.feats("Martial Adept")
    hindered = any(own.kind == "hindrance" for own in hero.features)
    return picks + ["Bonus"] * (hindered + hero.down_the_line)


def _takes(hero: Hero, pick: str, feat: str) -> bool:
    if feat not in FEATS:
        return True
    if pick != "Bonus":
        return feat in PICKS[pick]
    own = {FIGHTER: FIGHTER_FEATS, EXPERT: EXPERT_FEATS}.get(hero.levels[0].name, {})
    return feat in GENERAL_FEATS or feat in own


def _matched(hero: Hero, feats: list[str]) -> tuple[list[str], list[str]]:
    """Pair as many feats with picks as possible. Returns the spare picks and the spare feats."""
    picks = sorted(feat_picks(hero), key=[*PICKS, "Bonus"].index)
    holder: dict[int, str] = {}

    def place(feat: str, tried: set[int]) -> bool:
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


def _feat_names(hero: Hero) -> list[str]:
    return [own.name for own in hero.features if own.kind == "feat"]


def open_picks(hero: Hero) -> list[str]:
    return _matched(hero, _feat_names(hero))[0]


def objection(hero: Hero, feat: str) -> str:
    """Why the book would not let the hero take this feat now, or ""."""
    if hero.feats(feat) and feat not in REPEATABLE:
        return "already taken"
    if lacks := _lacks(hero, feat):
        return lacks
    names = _feat_names(hero)
    fits = len(_matched(hero, [*names, feat])[1]) == len(_matched(hero, names)[1])
    return "" if fits else "no pick left for it"


def _lacks(hero: Hero, feat: str) -> str:
    if feat in REQUIRES and not hero.feats(REQUIRES[feat]):
        return f"needs {REQUIRES[feat]}"
    return "for Halflings only" if feat == "Lucky" and hero.ancestry != "Halfling" else ""


def class_warnings(hero: Hero) -> list[str]:
    found = []
    if hero.ancestry == "Dwarf" and MAGIC_USER in hero.classes:
        found.append("A Dwarf can't be a Magic-User.")
    if len(hero.casters) > 1:
        both = "Cleric and Magic-User levels" if MAGIC_USER in hero.classes else "two oaths"
        found.append(f"No one can have {both}.")
    for level in range(2, hero.level + 1, 2):
        if hero.levels[level - 1].name != hero.levels[level - 2].name:
            found.append(f"Classes change only at odd levels, not at level {level}.")
    return found


def _feat_warnings(hero: Hero) -> list[str]:
    names = _feat_names(hero)
    found = [f"{name} has no feat pick to pay for it." for name in _matched(hero, names)[1]]
    for name in dict.fromkeys(names):
        if lacks := _lacks(hero, name):
            found.append(f"{name}: {lacks}.")
        if names.count(name) > 1 and name in FEATS and name not in REPEATABLE:
            found.append(f"{name} can be taken only once.")
    chosen = [own for own in hero.features if own.book and own.name in FEAT_CHOICES]
    answers = [(own.name, own.choice.strip().casefold()) for own in chosen]
    for own, answer in zip(chosen, answers, strict=True):
        if not answer[1]:
            found.append(f"{own.name} needs a choice: tap it under Feats.")
        elif own.name in CLOSED_CHOICES and answer[1] not in map(
            str.casefold, FEAT_CHOICES[own.name]
        ):
            found.append(f"{own.title} names nothing that the book has.")
        elif answers.count(answer) > 1 and own.name in REPEATABLE:
            found.append(f"{own.title} is taken twice. Each needs another choice.")
    return found


def _gear_warnings(hero: Hero) -> list[str]:
    found = []
    classes = [CLASSES[name] for name in hero.classes]
    one_arm = any(own.name == "One Arm" for own in hero.features)
    heaviest = max(each.armour for each in classes) + hero.feats("Armor Proficiency")
    for item in hero.worn:
        if item.base == SHIELD and (one_arm or not any(each.shields for each in classes)):
            found.append(f"{item.title}: {'One Arm' if one_arm else 'the class'} rules it out.")
        if item.base in ARMOUR and ARMOUR[item.base].weight > heaviest:
            found.append(f"{item.title} is heavier than this class is trained to wear.")
    if hero.armour and MAGIC_USER in hero.classes and not hero.feats("Armored Caster"):
        found.append("A Magic-User can't cast in armour without Armored Caster.")
    for name, attack in hero.attacks.items():
        if hero.ancestry == "Halfling" and "heavy" in attack.weapon.tags:
            found.append(f"A Halfling can't wield a Heavy weapon: {name}.")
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
    high = (own for _, own, known in castings(hero) if own.prepared and known.tier > top)
    found = [f"{spell.title} is above the tiers unlocked." for spell in high]
    if len(ready) > most:
        found.append(f"{len(ready)} spells are prepared, and the limit is {most}.")
    return found


def warnings(hero: Hero) -> list[str]:
    """Each way that the hero breaks the book's rules, but for those the Referee has allowed."""
    checks = (class_warnings, _feat_warnings, _gear_warnings, _spell_warnings)
    found = dict.fromkeys(warning for check in checks for warning in check(hero))
    return [warning for warning in found if warning not in hero.allowed]
