"""A hero's sheet as it is read: its tabs, and the pages for the hero, their feats and story."""

from tableside.play.calls import ENTERED
from tableside.play.oswr import building, fighting
from tableside.rules import resolver
from tableside.rules.oswr import legality, numbers, weapons
from tableside.rules.oswr.backgrounds import BACKGROUNDS
from tableside.rules.oswr.belongings import mark_of
from tableside.rules.oswr.classes import (
    DRUIDIC,
    EXPERT,
    FIGHTER,
    HALLOWED,
    MAGIC_USER,
    TOP_LEVEL,
    XP,
)
from tableside.rules.oswr.game import ABILITIES
from tableside.rules.oswr.gear import Item
from tableside.rules.oswr.hero import Hero
from tableside.rules.terms import signed
from tableside.ui import dialogs
from tableside.ui.games import Part
from tableside.ui.html import Child, Html, el, join
from tableside.ui.oswr import dialogs as own
from tableside.ui.oswr.gear import gear_page
from tableside.ui.oswr.levelling import add_feats
from tableside.ui.oswr.magic import magic_page
from tableside.ui.oswr.reference import EVERYDAY, tag_links
from tableside.ui.scene import Dialog, Scene
from tableside.ui.sheet.features import add_button, effects_text, feature_rows
from tableside.ui.sheet.pieces import (
    as_planned,
    aside,
    bar,
    box,
    cell,
    figure,
    headline,
    life_box,
    line,
    listing,
    number_cell,
    roller,
    shown,
)
from tableside.ui.shell.numbers import amount_dialog
from tableside.ui.widgets import button, buttons, link_row, note, row

_EMBLEMS = {FIGHTER: "sword", EXPERT: "key", HALLOWED: "sun", DRUIDIC: "leaf", MAGIC_USER: "moon"}
_FEET_A_STEP = 15
# The tags that say nothing a player needs in the middle of a fight.
_DULL = (
    *("light", "medium", "heavy", "bulky", "unarmed", "versatile"),
    *("ranged", "bludgeoning", "piercing", "slashing"),
)


def tabs(hero: Hero) -> dict[str, Part]:
    magic: dict[str, Part] = {"Magic": magic_page} if hero.casters or hero.spells else {}
    return {"Hero": _hero_page, "Gear": gear_page, **magic, "Feats": _feats_page, "Story": _story}


def subtitle(hero: Hero) -> str:
    return " · ".join(filter(None, (hero.summary, hero.background)))


def emblem(hero: Hero) -> str:
    return _EMBLEMS[hero.levels[0].name]


def speed(hero: Hero) -> Html:
    steps = numbers.speed(hero)
    return shown(steps, f"{steps.value * _FEET_A_STEP} ft")


def hit_dice(hero: Hero) -> Html:
    pools = (
        join(
            ", " if place else None,
            figure(f"left:d{sides}", left),
            " of ",
            shown(most),
            f" d{sides}",
        )
        for place, (sides, left) in enumerate(hero.hit_dice_left().items())
        if (most := numbers.hit_dice(hero, sides))
    )
    return join(pools)


def _hero_page(scene: Scene, hero: Hero) -> Child:
    picks = len(legality.open_picks(hero))
    return (
        life_box(
            hero,
            aside(("Hit Dice: ", hit_dice(hero)), own.rest.opens()),
            number_cell(hero.ac),
            number_cell(hero.number("pb", ())),
            cell(speed(hero), "Speed", dialogs.derived.opens("speed")),
        ),
        _scores(scene, hero),
        _warnings(hero),
        _attacks(scene, hero),
        _experience(hero),
        buttons(
            button("Rest", own.rest.opens(), "outline"),
            button("Conditions", own.conditions.opens(), "outline"),
            button(f"Choose {picks} feat{'s' * (picks > 1)}", own.feats.opens(), "main")
            if picks
            else None,
        ),
    )


def _scores(scene: Scene, hero: Hero) -> Html:
    shields = (
        el(
            "div",
            roller(scene, hero, "check", name, el("span", name), look="score"),
            roller(scene, hero, "save", name, look="save"),
        )
        for name in ABILITIES
    )
    about = el("p.legend", "Saves below each ability · ● proficient")
    return el("div", el("div.scores", shields), about)


def _warnings(hero: Hero) -> Html | None:
    listed = (
        row(
            text,
            None,
            button("Allow", fighting.allow.does(hero, text), aria_label=f"Allow: {text}"),
        )
        for text in legality.warnings(hero)
    )
    return listing("Against the book, unless the Referee allows it", listed)


def about_attack(hero: Hero, name: str) -> str:
    """What sets a weapon apart: what it is, its tags, its ammunition and its own effects."""
    attack = hero.attacks[name]
    weapon, parts = attack.weapon, []
    if attack.base and not Item(attack.name).base:
        parts.append(attack.base)
    parts += [f"{signed(attack.bonus)} weapon"] if attack.bonus else []
    parts.append(", ".join(tag for tag in weapon.tags if tag not in _DULL).capitalize())
    if "versatile" in weapon.tags:
        two = f"{weapon.two_handed_damage} in two hands"
        parts.append("in two hands" if attack.both_hands else two)
    if any(item.base == weapon.ammunition for item in hero.items if weapon.ammunition):
        parts.append(f"{hero.stock(weapon.ammunition)} {weapon.ammunition.lower()}")
    parts += [f"+{attack.extra.strip().removeprefix('+')}"] if attack.extra.strip() else []
    if not as_planned(hero, "attack", name).has("pb"):
        parts.append("not proficient")
    for place, item in enumerate(hero.items):
        if attack.mark and mark_of(item, place) == attack.mark:
            parts.append(effects_text(hero, item.feature.effects).removesuffix("."))
    return " · ".join(filter(None, parts))


def about_number(hero: Hero, key: str) -> Child:
    kind, _, name = key.partition(":")
    attack = hero.attacks.get(name) if kind in ("attack", "damage") else None
    return note("It is ", tag_links(attack.weapon.tags), ".") if attack else None


def _attacks(scene: Scene, hero: Hero) -> Child:
    house = scene.state.settings.house
    listed = (
        link_row(
            name,
            resolver.obstacle(hero, as_planned(hero, "attack", name), house)
            or about_attack(hero, name),
            dialogs.derived.opens(
                f"spell attack:{each.caster}" if each.caster else f"attack:{name}"
            ),
            roller(scene, hero, "attack", name),
            roller(scene, hero, "damage", name) if each.weapon.damage else None,
        )
        for name, each in hero.attacks.items()
    )
    more = len(weapons.carried(hero)) > weapons.MOST_WEAPONS
    limit = f"Only the first {weapons.MOST_WEAPONS} weapons in your gear become attacks."
    return listing("", listed), el("p.warning", limit) if more else None


def _experience(hero: Hero) -> Html:
    gained = headline(figure("xp", f"{hero.xp:,}"), "XP", own.xp.opens())
    if hero.level == TOP_LEVEL:
        return box(line(gained, note("The highest level")))
    start, goal = XP[hero.level - 1], XP[hero.level]
    onward = aside(f"Level {hero.level + 1} at {goal:,} ›", own.level.opens())
    if hero.xp >= goal:
        onward = buttons(button("Level up", own.level.opens(), "main"))
    return box(line(gained, onward), bar(hero.xp - start, goal - start))


@own.xp.draws_for(Hero)
def gain_xp(scene: Scene, hero: Hero) -> Dialog:
    return amount_dialog(scene, f"{hero.xp:,} XP", "Gain XP", building.gain_xp.does(hero, ENTERED))


def _feats_page(scene: Scene, hero: Hero) -> Child:
    return (
        listing("Feats", feature_rows(hero, others=("hindrance", "item")), empty="None yet."),
        listing("Hindrances", feature_rows(hero, ("hindrance",))),
        listing(
            "Ancestry and class",
            (row(each.title, EVERYDAY.linked(each.text)) for each in hero.inborn),
        ),
        add_feats(hero),
        buttons(add_button(hero, "feat", "Make your own")),
    )


def _story(scene: Scene, hero: Hero) -> Child:
    knows = BACKGROUNDS.get(hero.background)
    return listing(
        "",
        row(hero.background, f"Add PB to checks about {knows}." if knows else "Background")
        if hero.background
        else None,
        row(hero.languages, "Languages") if hero.languages else None,
    )
