"""A hero's sheet. Every number explains itself or rolls when it is tapped."""

from tableside.play import characters, rolls
from tableside.play.calls import ENTERED
from tableside.play.oswr import building
from tableside.rules import verdict
from tableside.rules.oswr import legality, numbers, weapons
from tableside.rules.oswr.ancestries import ANCESTRIES
from tableside.rules.oswr.backgrounds import BACKGROUNDS
from tableside.rules.oswr.classes import CLASSES, TOP_LEVEL, XP
from tableside.rules.oswr.game import ABILITIES
from tableside.rules.oswr.hero import Hero
from tableside.rules.resolver import Setup, obstacle, plan
from tableside.rules.terms import plain, signed
from tableside.ui import dialogs
from tableside.ui.forms import bound, fields, form, form_field, select, text_field
from tableside.ui.html import Child, Html, el, join
from tableside.ui.oswr import dialogs as own
from tableside.ui.oswr.gear import gear
from tableside.ui.oswr.magic import magic
from tableside.ui.scene import Dialog, Scene
from tableside.ui.sheet.features import add_button, feature_rows
from tableside.ui.sheet.pieces import number_cell
from tableside.ui.widgets import (
    button,
    buttons,
    link_row,
    note,
    row,
    rows,
    section,
    then_clear,
)


def sheet(scene: Scene, hero: Hero) -> Child:
    return (
        _identity(scene, hero),
        _abilities(scene, hero),
        _to_settle(hero),
        _numbers(scene, hero),
        _attacks(scene, hero),
        magic(scene, hero),
        _features(hero),
        gear(scene, hero),
        _growth(scene, hero),
    )


def formula(hero: Hero, kind: str, subject: str) -> str:
    return verdict.formula(plan(hero, kind, subject, Setup()))


def _identity(scene: Scene, hero: Hero) -> Html:
    many = len(hero.classes) > 1
    classes = (
        select(
            scene,
            f"Class ({levels})" if many else "Class",
            name,
            building.set_class.does(hero, place, ENTERED),
            tuple(CLASSES),
            "double",
        )
        for place, (name, levels) in enumerate(hero.classes.items())
    )
    most = hero.max_life
    return section(
        "Character",
        fields(
            bound(scene, hero, "name", "Name", kind="wide", autocapitalize="words"),
            classes,
            text_field(scene, "Level", hero.level, building.set_level.does(hero, ENTERED), "count"),
            bound(scene, hero, "ancestry", "Ancestry", tuple(ANCESTRIES)),
            text_field(
                scene,
                "Max HP",
                most.value,
                characters.override.does(hero, "hp", ENTERED),
                "count",
                placeholder=most.by_the_book,
            ),
            text_field(
                scene, "HP now", hero.life, characters.set_life.does(hero.id, ENTERED), "count"
            ),
            columns=3,
        ),
    )


def _abilities(scene: Scene, hero: Hero) -> Html:
    def roller(kind: str, ability: str) -> Html:
        bonus = formula(hero, kind, ability)
        face = (el("b", bonus), " ", el("i", kind.capitalize()))
        return button(
            face,
            rolls.roll_plain.does(hero, kind, ability),
            aria_label=f"Roll {ability}: {bonus} {kind}",
        )

    # The fields come first in the page, so that a keyboard's Next key runs through all six.
    scores = (bound(scene, hero, f"abilities.{name}", name) for name in ABILITIES)
    rollers = (roller(kind, name) for kind in ("check", "save") for name in ABILITIES)
    return section("Abilities", el("div.abilities", scores), el("div.abilities", rollers))


def _to_settle(hero: Hero) -> Html | None:
    listed = [
        row(
            warning,
            None,
            button("Allow", building.allow.does(hero, warning), aria_label=f"Allow: {warning}"),
        )
        for warning in legality.warnings(hero)
    ]
    return (
        section(
            "Warnings",
            rows(listed),
            note("These are against the book, but the Referee can allow them."),
        )
        if listed
        else None
    )


def _numbers(scene: Scene, hero: Hero) -> Html:
    house = scene.state.settings.house
    speed = numbers.speed(hero)
    dice = (
        number_cell(numbers.hit_dice(hero, sides), f"{left}/{numbers.hit_dice(hero, sides).value}")
        for sides, left in hero.hit_dice_left().items()
    )
    grid = el(
        "div.grid.of-3",
        number_cell(hero.max_life, name="Max HP"),
        number_cell(hero.ac),
        number_cell(hero.number("pb", house), signed(hero.pb)),
        number_cell(speed, speed_name(hero), "Speed"),
        number_cell(numbers.starting_pool(hero, house), name="Boosts a session"),
        dice,
    )
    states = ", ".join((*hero.conditions, *([f"Fatigue {hero.fatigue}"] if hero.fatigue else [])))
    return section(
        "Numbers",
        grid,
        rows(
            link_row("Conditions and Fatigue", states or "None", own.conditions.opens()),
            link_row("Rest", "A Breather, a Night's Rest or a Safe Haven", own.rest.opens()),
            link_row("All numbers", "Where each comes from; set any by hand", own.numbers.opens()),
        ),
    )


def speed_name(hero: Hero) -> str:
    return numbers.SPEEDS[max(0, min(numbers.speed(hero).value, 3))]


@own.numbers.draws_for(Hero)
def all_numbers(scene: Scene, hero: Hero) -> Dialog:
    keys = ["hp", "ac", "pb", "boosts", "speed", "slots", "load", "languages", *ABILITIES]
    keys += [f"save:{ability}" for ability in ABILITIES]
    keys += [f"hit dice:{sides}" for sides in hero.hit_dice_left()]
    for name, attack in hero.attacks.items():
        keys += [] if attack.caster else [f"attack:{name}"]
        keys += [f"damage:{name}"] if attack.weapon.damage else []
    for caster in hero.casters:
        keys += [f"{kind}:{caster}" for kind in ("spell dc", "spell attack", "prepared")]
        keys += [f"tier:{caster}:{tier}" for tier in range(1, 7)]
    listed = []
    for number in (hero.number(key, scene.state.settings.house) for key in keys):
        parts = " · ".join(f"{name}: {plain(amount)}" for name, amount in number.parts)
        how = (
            parts
            if number.override is None
            else f"Set by hand; the book gives {number.by_the_book}"
        )
        listed.append(
            link_row(
                f"{number.name}: {plain(number.value)}", how, dialogs.derived.opens(number.key)
            )
        )
    return Dialog("All numbers", rows(listed))


def attack_tags(hero: Hero, attack: weapons.Attack) -> str:
    untrained = not (attack.caster or plan(hero, "attack", attack.name, Setup()).has("pb"))
    return ", ".join((*attack.weapon.tags, *(["not proficient"] if untrained else [])))


def _attacks(scene: Scene, hero: Hero) -> Html:
    house = scene.state.settings.house
    barred = {
        name: obstacle(hero, plan(hero, "attack", name, Setup()), house) for name in hero.attacks
    }

    def roller(kind: str, name: str) -> Html:
        dice = formula(hero, kind, name)
        what = "To hit" if kind == "attack" else "Damage"
        face = (el("b", dice), " ", el("i", what))
        return button(
            face,
            rolls.roll_plain.does(hero, kind, name),
            "stat",
            aria_label=f"Roll {name}: {dice} {what}",
            disabled=kind == "attack" and bool(barred[name]),
        )

    listed = (
        link_row(
            name,
            barred[name] or attack_tags(hero, attack.replace(name=name)),
            dialogs.derived.opens(
                f"attack:{name}" if not attack.caster else f"spell attack:{attack.caster}"
            ),
            roller("attack", name),
            roller("damage", name) if attack.weapon.damage else None,
        )
        for name, attack in hero.attacks.items()
    )
    more = len(weapons.carried(hero)) > weapons.MOST_WEAPONS
    limit = f"Only the first {weapons.MOST_WEAPONS} weapons in your gear become attacks."
    return section("Attacks", rows(listed), el("p.warning", limit) if more else None)


def _features(hero: Hero) -> Html:
    picks = len(legality.open_picks(hero))
    choose = f"Choose {picks} feat{'s' * (picks > 1)}" if picks else "Add a feat"
    inborn = (row(feature.title, feature.text) for feature in hero.inborn)
    return section(
        "Feats and traits",
        rows(feature_rows(hero), inborn),
        buttons(
            button(choose, own.feats.opens(), "main" if picks else "outline"),
            button("Add a hindrance", own.hindrances.opens(), "outline"),
        ),
        el("h3", "Add your own, with an effect"),
        buttons(add_button(hero, kind, kind.capitalize()) for kind in ("feat", "spell", "item")),
    )


def _growth(scene: Scene, hero: Hero) -> Html:
    top = hero.level == TOP_LEVEL
    earned = not top and hero.xp >= XP[hero.level]
    towards = (
        "The highest level." if top else f"Level {hero.level + 1} comes at {XP[hero.level]:,} XP."
    )
    gain = then_clear(building.gain_xp.does(hero, scene.form("screen xp")), "screen xp")
    knows = BACKGROUNDS.get(hero.background)
    extra = numbers.extra_languages(hero).value
    return join(
        section(
            "Experience",
            fields(
                bound(scene, hero, "xp", "XP"),
                form(gain, "Add", form_field(scene, "screen xp", "XP gained", "count")),
            ),
            note(towards),
            aside=None
            if top
            else button("Level up", own.level.opens(), "main" if earned else "outline"),
        ),
        section(
            "Story",
            bound(scene, hero, "background", "Background", suggestions=BACKGROUNDS),
            note(f"Add PB to checks about {knows}.") if knows else None,
            bound(scene, hero, "languages", "Languages"),
            note(f"You may know {extra} more than your ancestry gives.") if extra else None,
        ),
    )
