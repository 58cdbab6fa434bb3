"""Gaining a level, and picking feats and hindrances from the book."""

from collections.abc import Callable, Collection
from functools import partial
from typing import Annotated

from tableside.games.oswr.actions import building
from tableside.games.oswr.book.feats import (
    FEATS,
)
from tableside.games.oswr.book.hindrances import HINDRANCES
from tableside.games.oswr.book.items import WEAPONS
from tableside.games.oswr.rules import legality
from tableside.games.oswr.rules.adventurer import Level
from tableside.games.oswr.rules.classes import CLASSES, TOP_LEVEL, XP
from tableside.games.oswr.rules.hero import Hero
from tableside.games.oswr.rules.levelling import levelled, raises_an_ability
from tableside.play.calls import ENTERED, Call
from tableside.rules.features import Feature
from tableside.rules.record import OneOf
from tableside.rules.terms import signed
from tableside.ui import dialogs, handlers
from tableside.ui.forms import checkbox, form_field, form_select
from tableside.ui.html import Child, Html, el, join
from tableside.ui.names import character_dialog
from tableside.ui.scene import Dialog, Scene
from tableside.ui.sheet.features import cost_text
from tableside.ui.widgets import button, buttons, choice_row, closing, link_row, note, rows, toggle

Asking = Annotated[str, OneOf(*(name for name, feat in FEATS.items() if feat.terms.choices))]


def picks_text(hero: Hero) -> str:
    picks = legality.open_picks(hero)
    names = {"Bonus": "General or class"}
    counts = (f"{picks.count(pick)} {names.get(pick, pick)}" for pick in dict.fromkeys(picks))
    return f"Still to pick: {', '.join(counts)}." if picks else "Every feat pick is spent."


def feat_list(
    scene: Scene, hero: Hero, does: Callable[[Feature], Call], chosen: Collection[str] = ()
) -> Child:
    """The feats that the hero may take, or all of them with the book's objections."""
    wanted, everything = scene.form("search").strip().lower(), bool(scene.form("everything"))
    groups: list[Child] = []
    for title in ("fighter", "expert", "general"):
        listed = []
        for name, feat in sorted(FEATS.items()):
            if title not in feat.terms.lists or wanted not in f"{name} {feat.text}".lower():
                continue
            objection = "" if name in chosen else legality.objection(hero, feat)
            if everything or wanted or not objection:
                against = f"Against the book: {objection}." if objection else ""
                about = " ".join(
                    filter(None, (feat.text, cost_text(hero, feat.replace(uses=0)), against))
                )
                listed.append(choice_row(name, about, does(feat), name in chosen))
        groups += [el("h3", f"{title.capitalize()} feats"), rows(listed)] if listed else []
    return (
        form_field(scene, "search", "Search feats"),
        checkbox(
            scene,
            "Show those the book doesn't allow",
            everything,
            handlers.form.does("everything", ENTERED),
        ),
        groups or note("None to show."),
    )


@character_dialog("oswr-feats", Hero)
def feats(scene: Scene, hero: Hero) -> Dialog:
    last = len(legality.open_picks(hero)) <= 1

    def taking(feat: Feature) -> Call:
        if feat.terms.choices:
            asking = dialogs.oswr_choice.opens(feat.name)
            return handlers.instead.does(asking) if last else asking
        does = building.take.does(hero, feat.entry)
        return closing(does) if last else does

    listed = feat_list(scene, hero, taking)
    charge = " After level 1 the book charges 500 gp and a week for each: see Town." * (
        hero.level > 1
    )
    return Dialog("Feats", join(note(picks_text(hero), charge), listed))


def choices(scene: Scene, hero: Hero, feat: Feature, does: Callable[[str], Call]) -> Dialog:
    """What a feat asks. Weapons that the hero carries come first, and none is offered twice."""
    taken = {each.choice.casefold() for each in legality.copies(hero, feat)}
    carried = {item.style for item in hero.items if item.count}
    options = sorted(feat.terms.choices, key=lambda option: option not in carried)
    listed = (
        button(
            (option, el("i", f" {WEAPONS[option].damage}") if option in WEAPONS else None),
            closing(does(option)),
            "" if option in carried else "outline",
        )
        for option in options
        if option.casefold() not in taken
    )
    typed = scene.form("choice").strip()
    other = el(
        "div.inline",
        form_field(scene, "choice", "Or another"),
        button("Take it", closing(does(typed)), "main", disabled=not typed),
    )
    body = note(feat.text, " Which?"), el("div.cloud", listed)
    return Dialog(feat.name, join(body, None if feat.terms.closed else other))


@character_dialog("oswr-choice", Hero)
def choice(scene: Scene, hero: Hero, feat: Asking) -> Dialog:
    return choices(scene, hero, FEATS[feat], partial(building.take.does, hero, FEATS[feat].entry))


def add_feats(hero: Hero) -> Html:
    picks = len(legality.open_picks(hero))
    choose = f"Choose {picks} feat{'s' * (picks > 1)}" if picks else "Add a feat"
    return buttons(
        button(choose, dialogs.oswr_feats.opens(), "main" if picks else "outline"),
        button("Add a hindrance", dialogs.oswr_hindrances.opens(), "outline"),
    )


@character_dialog("oswr-hindrances", Hero)
def hindrances(scene: Scene, hero: Hero) -> Dialog:
    listed = (
        link_row(name, each.text, closing(building.take.does(hero, each.entry)))
        for name, each in HINDRANCES.items()
    )
    return Dialog("Hindrances", join(note("Your first hindrance earns a feat."), rows(listed)))


@character_dialog("oswr-level", Hero)
def level_up(scene: Scene, hero: Hero) -> Dialog | None:
    if hero.level >= TOP_LEVEL:
        return None
    level, name = hero.level + 1, scene.form("class", hero.levels[-1].name)
    known = legality.class_warnings(hero)
    warnings = [
        w
        for w in legality.class_warnings(hero.replace(levels=(*hero.levels, Level(name))))
        if w not in known
    ]
    if hero.xp < XP[hero.level]:
        warnings.append(f"Level {level} needs {XP[hero.level]:,} XP, and you have {hero.xp:,}.")
    raising = raises_an_ability(hero)
    ability = scene.form("ability") if raising else ""
    abilities = (
        toggle(
            (el("b", signed(score)), " ", el("i", each)),
            handlers.form.does("ability", each),
            each == ability,
            disabled=score >= 5,
        )
        for each, score in hero.abilities.items()
    )
    die = CLASSES[name].hit_die
    # What each face would really give, with Tough and a raised CON counted.
    least, usual, most = (
        levelled(hero, name, face, ability).max_life.value - hero.max_life.value
        for face in (1, None, die)
    )
    body = join(
        form_select(scene, "class", "Take the level in", tuple(CLASSES), name),
        (el("h3", "Raise one ability by 1"), el("div.segments", abilities)) if raising else None,
        el("p.warning", " ".join(warnings), " Go on if the Referee allows it.")
        if warnings
        else None,
        note(f"Roll a d{die} for {least} to {most} more HP, or take the average."),
    )
    foot = join(
        button(f"Take {usual} HP", closing(building.level_up.does(hero, name, "average", ability))),
        button(
            f"Roll d{die}", closing(building.level_up.does(hero, name, "roll", ability)), "main"
        ),
    )
    return Dialog(f"Level {level}", body, foot)
