"""A hero's printed sheet, from the same pieces as the screen's."""

from tableside.games.oswr.rules import numbers
from tableside.games.oswr.rules.adventurer import MOST_FATIGUE
from tableside.games.oswr.rules.classes import ABILITIES
from tableside.games.oswr.rules.hero import Hero
from tableside.games.oswr.rules.spellcasting import castings
from tableside.games.oswr.views import figures, gear
from tableside.games.oswr.views.magic import about_spell
from tableside.ui.html import Child, Html, el
from tableside.ui.scene import Scene
from tableside.ui.sheet.features import description
from tableside.ui.sheet.paper import block, boxes, circles, page
from tableside.ui.sheet.pieces import figure, roll_figure, shown


def paper(scene: Scene, hero: Hero) -> Html:
    abilities = (
        (
            name,
            (
                roll_figure(hero, "check", name),
                el("small", "save ", roll_figure(hero, "save", name)),
            ),
        )
        for name in ABILITIES
    )
    pools = boxes(
        ("HP", (figure("life", hero.life), " / ", shown(hero.max_life))),
        ("AC", shown(hero.ac)),
        ("PB", shown(hero.number("pb", ()))),
        ("Boost Dice", figure("pool", hero.boosts)),
        ("Hit Dice", el("small", figures.hit_dice(hero))),
        ("Speed", figures.speed(hero)),
        ("Fatigue", el("small", circles(MOST_FATIGUE, hero.fatigue))),
    )
    features = (*hero.features, *hero.inborn)
    gold, others = gear.coins(hero)
    items = (
        (
            gear.counted_title(item) + " (worn)" * bool(item.worn_as and item.ready),
            gear.about_item(hero, item),
        )
        for item in hero.items
    )
    states = hero.timers
    about = (figures.subtitle(hero), " · ", figure("xp", f"{hero.xp:,}"), " XP")
    return page(
        hero,
        (about, f" · {hero.languages}" if hero.languages else None),
        (boxes(*abilities), pools),
        block("Attacks", ((name, _attack(hero, name)) for name in hero.attacks)),
        block("Just now", ((name, "") for name in states), "run-on"),
        block("Feats and traits", ((each.title, description(hero, each)) for each in features)),
        block("Spell slots", _casting(hero), "run-on"),
        block("Spells", _spells(hero)),
        block("Gear", (("Coins", (gold, " ", others)), ("Carrying", gear.carried(hero)), *items)),
    )


def _attack(hero: Hero, name: str) -> Child:
    damage = (", ", roll_figure(hero, "damage", name)) if hero.attacks[name].weapon.damage else None
    about = figures.about_attack(hero, name)
    return roll_figure(hero, "attack", name), " to hit", damage, f" ({about})" if about else None


def _spells(hero: Hero) -> list[tuple[Child, Child]]:
    return [
        (known.name + " (not prepared)" * (not spell.prepared), about_spell(spell, known))
        for _, spell, known in castings(hero)
    ]


def _casting(hero: Hero) -> list[tuple[Child, Child]]:
    lines: list[tuple[Child, Child]] = []
    for caster in hero.casters:
        lines.append((caster, ("spell DC ", shown(numbers.spell_dc(hero, caster)))))
        for tier in range(1, 7):
            slots = numbers.spell_slots(hero, caster, tier)
            if slots.value:
                marks = circles(slots.value, slots.value - hero.slots_left(caster, tier))
                lines.append((f"Tier {tier}", (marks, " of ", shown(slots))))
    return lines
