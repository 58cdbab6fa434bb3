"""A hero's printed sheet."""

from tableside.rules.oswr import numbers
from tableside.rules.oswr.game import ABILITIES
from tableside.rules.oswr.hero import MOST_FATIGUE, Hero
from tableside.rules.terms import signed
from tableside.ui.html import Html, el
from tableside.ui.oswr.magic import about_spell
from tableside.ui.oswr.sheet import attack_tags, formula, speed_name
from tableside.ui.scene import Scene
from tableside.ui.sheet.features import description
from tableside.ui.sheet.paper import block, boxes, circles, page


def paper(scene: Scene, hero: Hero) -> Html:
    about = (hero.summary, hero.background, f"{hero.xp:,} XP", hero.languages)
    dice = " ".join(f"{left}d{sides}" for sides, left in hero.hit_dice_left().items())
    abilities = boxes(
        *(
            (
                name,
                (
                    signed(hero.score(name)),
                    el("small", f"save {signed(numbers.save(hero, name).value)}"),
                ),
            )
            for name in ABILITIES
        )
    )
    pools = boxes(
        ("HP", f"{hero.life} / {hero.max_life.value}"),
        ("AC", hero.ac.value),
        ("PB", signed(hero.pb)),
        ("Boost Dice", hero.boosts),
        ("Hit Dice", dice),
        ("Speed", speed_name(hero)),
        ("Fatigue", el("small", circles(MOST_FATIGUE, hero.fatigue))),
    )
    attacks = (
        (
            name,
            f"{formula(hero, 'attack', name)} to hit"
            + (f", {formula(hero, 'damage', name)}" if each.weapon.damage else "")
            + f" ({attack_tags(hero, each.replace(name=name))})",
        )
        for name, each in hero.attacks.items()
    )
    casting = []
    for caster in hero.casters:
        casting.append((caster, f"spell DC {numbers.spell_dc(hero, caster).value}"))
        for tier in range(1, 7):
            if most := numbers.spell_slots(hero, caster, tier).value:
                casting.append(
                    (f"Tier {tier}", circles(most, most - hero.slots_left(caster, tier)))
                )
    features = (*map(hero.resolved, hero.features), *hero.inborn)
    items = (
        (
            item.title,
            (f"×{item.count}" if item.count != 1 else "")
            + " (worn)" * (item.wearable and item.ready),
        )
        for item in hero.items
    )
    carried = f"Gear · {numbers.load(hero).value} of {numbers.capacity(hero).value} slots"
    return page(
        hero,
        " · ".join(filter(None, about)),
        (abilities, pools),
        block("Attacks", attacks),
        block("Conditions", ((name, "") for name in hero.conditions), "run-on"),
        block(
            "Feats and traits", ((each.title, description(hero, each)[:200]) for each in features)
        ),
        block("Spell slots", casting, "run-on"),
        block("Spells", ((spell.title, about_spell(spell)[:120]) for spell in hero.spells)),
        block(
            carried,
            (*items, ("Coins", f"{hero.gp:,} gp, {hero.sp:,} sp, {hero.cp:,} cp")),
            "run-on",
        ),
    )
