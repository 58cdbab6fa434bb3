"""The forms behind Edit."""

from tableside.games.oswr.actions import building
from tableside.games.oswr.book.backgrounds import BACKGROUNDS
from tableside.games.oswr.rules import numbers
from tableside.games.oswr.rules.classes import ABILITIES, CLASSES
from tableside.games.oswr.rules.game import OSWR
from tableside.games.oswr.rules.hero import Hero
from tableside.games.oswr.views.levelling import add_feats
from tableside.games.oswr.views.shop import coin_fields
from tableside.play.calls import ENTERED
from tableside.play.library import library_of
from tableside.play.sheets import characters
from tableside.rules.terms import plain
from tableside.ui import dialogs
from tableside.ui.forms import bound, fields, select, text_field
from tableside.ui.html import Child, Html, el
from tableside.ui.names import character_dialog
from tableside.ui.scene import Dialog, Scene
from tableside.ui.sheet.life import life_beyond_maximum, life_field
from tableside.ui.widgets import button, link_row, note, rows, section


def forms(scene: Scene, hero: Hero) -> Child:
    scores = (bound(scene, hero, f"abilities.{name}", name) for name in ABILITIES)
    taken = ", ".join(each.title for each in hero.features if each.kind != "item")
    extra = numbers.extra_languages(hero).value
    return (
        _identity(scene, hero),
        section("Abilities", el("div.abilities", scores)),
        section("Feats", note(taken) if taken else None, add_feats(hero)),
        _life(scene, hero),
        section(
            "Gear and XP",
            coin_fields(scene, hero),
            _slowed(hero),
            bound(scene, hero, "xp", "XP"),
            aside=button("Add gear", dialogs.oswr_add_item.opens(), "outline"),
        ),
        section(
            "Story",
            bound(scene, hero, "background", "Background", suggestions=BACKGROUNDS),
            bound(scene, hero, "languages", "Languages"),
            note(f"You may know {extra} more than your ancestry gives.") if extra else None,
        ),
    )


def _slowed(hero: Hero) -> Html | None:
    advice, over = "Coins take up slots, and a backpack gives more.", numbers.burden(hero)
    return el("p.warning", f"{over}, which slows you. {advice}") if over else None


def _ancestry(scene: Scene, hero: Hero) -> Html:
    known = dict(library_of(scene.state, OSWR).entries("ancestry"))
    own = next((id for id in known if known[id] == hero.ancestry), hero.ancestry.name)
    names = {id: vars(each)["name"] for id, each in known.items()}
    return select(scene, "Ancestry", own, building.take.does(hero, ENTERED), names)


def _identity(scene: Scene, hero: Hero) -> Html:
    many = len(hero.classes) > 1
    classes = []
    for place, (name, count) in enumerate(hero.classes.items()):
        options = {each: each for each in CLASSES} | ({"": "None"} if place else {})
        label = f"Class {place + 1}" if many else "Class"
        does = building.set_class_levels.does(hero, name, ENTERED)
        classes += [
            select(
                scene, label, name, building.set_class.does(hero, place, ENTERED), options, "double"
            ),
            text_field(
                scene, f"Levels in class {place + 1}" if many else "Level", count, does, "count"
            ),
        ]
    others = {"": "None"} | {each: each for each in CLASSES if each not in hero.classes}
    return section(
        "Character",
        fields(
            bound(scene, hero, "name", "Name", kind="double", autocapitalize="words"),
            _ancestry(scene, hero),
            classes,
            select(
                scene, "Another class", "", building.add_class.does(hero, ENTERED), others, "wide"
            ),
            columns=3,
        ),
        aside=button("Your own ancestry", dialogs.oswr_own_ancestry.opens(False), "outline"),
    )


def _life(scene: Scene, hero: Hero) -> Html:
    most = hero.max_life
    typed = characters.override.does(hero, "hp", ENTERED)
    return section(
        "Numbers",
        fields(
            text_field(scene, "Max HP", most.value, typed, "count", placeholder=most.by_the_book),
            life_field(scene, hero, "HP now"),
        ),
        life_beyond_maximum(hero),
        rows(
            link_row(
                "All numbers",
                "Where each comes from; set any by hand",
                dialogs.oswr_numbers.opens(),
            )
        ),
    )


@character_dialog("oswr-numbers", Hero)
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
    for number in (hero.number(key, scene.state.house_of(hero)) for key in keys):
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
