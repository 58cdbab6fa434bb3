"""A hero in a player's words, for saying how two copies differ."""

from collections import Counter

from tableside.rules.oswr import numbers, purse
from tableside.rules.oswr.hero import Hero
from tableside.rules.oswr.spells import TIERS, castings
from tableside.rules.terms import signed
from tableside.ui.oswr.gear import about_item
from tableside.ui.oswr.magic import about_spell

_FATES = {"up": "Getting up", "stable": "Stable", "last action": "Dead", "dead": "Dead"}


def facts(hero: Hero) -> dict[str, str | dict[str, str]]:
    counts: Counter[str] = Counter()
    gear = {}
    for item in hero.items:
        counts[item.title] += item.count
        worn = ("worn" if item.ready else "not worn") * item.wearable
        about = about_item(hero, item) if item.bonus or item.feature.effects or item.damage else ""
        gear[item.title] = ", ".join(filter(None, (f"{counts[item.title]:,}", worn, about)))
    slots = {
        f"Tier {tier} slots": f"{hero.slots_left(caster, tier)} of {most}"
        for caster in hero.casters
        for tier in TIERS
        if (most := numbers.spell_slots(hero, caster, tier).value)
    }
    dice = ", ".join(f"{left}d{sides}" for sides, left in hero.hit_dice_left().items())
    return {
        "Level": hero.summary,
        "State": "Standing" if hero.life else _FATES.get(hero.fate, "Dying"),
        "AC": str(hero.ac.value),
        "XP": f"{hero.xp:,}",
        **{name: signed(hero.score(name)) for name in hero.abilities},
        "Fatigue": str(hero.fatigue),
        "Conditions": dict.fromkeys(hero.conditions, ""),
        "Hit Dice left": dice,
        "Money": purse.in_words(hero.purse),
        "Gear": gear,
        "Spells": {
            known.name: f"{'' if own.prepared else 'not '}prepared"
            + f" ({about_spell(own, known)})" * bool(own.dice or own.note or not known.book)
            for _, own, known in castings(hero)
        },
        **slots,
        "Background": hero.background,
        "Languages": hero.languages,
    }
