"""The rolls that bring a skill or a paid chip with them: skills, attacks and their damage."""

from tableside.games.flex.rules.character import PAID, FlexCharacter
from tableside.games.flex.rules.skills import stats_of
from tableside.rules import resolver
from tableside.rules.features import Feature
from tableside.rules.record import Refused
from tableside.rules.resolver import Setup
from tableside.rules.roll import Roll, Rule


def _with_skill(who: FlexCharacter, skill: Feature | None, setup: Setup) -> Setup:
    chips = (key for key, chip in who.chips.items() if chip.feature is skill and not chip.cue)
    return setup.replace(chips=(*(key for key in chips if key not in setup.chips), *setup.chips))


def skill_roll(who: FlexCharacter, place: int, rule: Rule = None) -> Roll:
    skill = who.features[place]
    stats = stats_of(skill)
    if skill.kind != "skill" or len(stats) != 1:
        raise Refused(f"{skill.title} is not a skill with one stat.")
    planned = resolver.plan(who, "stat", stats[0], _with_skill(who, skill, Setup()), rule)
    return planned.replace(title=f"{skill.title} ({stats[0]})")


def attack_roll(who: FlexCharacter, place: int, setup: Setup, rule: Rule = None) -> Roll:
    skill = who.skills.get(who.attack_at(place).skill)
    return resolver.plan(who, "attack", str(place), _with_skill(who, skill, setup), rule)


def damage_after(who: FlexCharacter, attack: Roll, setup: Setup) -> Roll:
    """An attack's damage, with the features chosen for that attack and whatever else is armed."""
    place = who.place_of(attack)
    if place is None or "attack" not in attack.tags:
        raise Refused("Roll an attack first.")
    paid = [key for key in attack.chips if key in who.chips and not who.chips[key].general]
    more = resolver.affordable(who, Setup(tuple(key for key in setup.chips if key not in paid)))
    planned = resolver.plan(who, "damage", str(place), setup.replace(chips=(*paid, *more.chips)))
    return planned.replace(tags=(*planned.tags, PAID))
