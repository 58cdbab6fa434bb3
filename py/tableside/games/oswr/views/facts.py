"""A hero in a player's words, for saying how two copies differ."""

from collections import Counter

from tableside.content.library import is_the_books
from tableside.games.oswr.rules import numbers
from tableside.games.oswr.rules.hero import Hero
from tableside.games.oswr.rules.purse import MONEY
from tableside.games.oswr.rules.spellcasting import TIERS, castings
from tableside.games.oswr.views.gear import about_item
from tableside.games.oswr.views.magic import about_spell
from tableside.rules.terms import signed

_FATES = {"up": "Getting up", "stable": "Stable", "last action": "Dead", "dead": "Dead"}


def facts(hero: Hero) -> dict[str, str | dict[str, str]]:
    counts: Counter[str] = Counter()
    gear = {}
    for item in hero.items:
        counts[item.title] += item.count
        worn = ("worn" if item.ready else "not worn") * bool(item.worn_as)
        about = about_item(hero, item) if not is_the_books(item) else ""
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
        "Hit Dice left": dice,
        "Money": MONEY.in_words(hero.purse),
        "Tithe owed": f"{max(0, hero.tithe):,} gp",
        "Gear": gear,
        "Spells": {
            known.name: f"{'' if own.prepared else 'not '}prepared"
            + f" ({about_spell(own, known)})" * bool(own.note or not is_the_books(own))
            for _, own, known in castings(hero)
        },
        **slots,
        "Background": hero.background,
        "Languages": hero.languages,
    }
