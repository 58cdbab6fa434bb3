"""Gaining a level, and picking feats and hindrances from the book."""

from collections.abc import Callable, Collection
from typing import Annotated

from tableside.play.calls import ENTERED
from tableside.play.oswr import building
from tableside.rules.oswr import legality
from tableside.rules.oswr.classes import CLASSES, TOP_LEVEL, XP
from tableside.rules.oswr.feats import (
    CLOSED_CHOICES,
    EXPERT_FEATS,
    FEAT_CHOICES,
    FEATS,
    FIGHTER_FEATS,
    GENERAL_FEATS,
)
from tableside.rules.oswr.gear import WEAPONS
from tableside.rules.oswr.hero import Hero, Level
from tableside.rules.oswr.hindrances import HINDRANCES
from tableside.rules.oswr.levelling import levelled, raises_an_ability
from tableside.rules.record import OneOf
from tableside.rules.terms import signed
from tableside.ui import handlers
from tableside.ui.forms import checkbox, form_field, form_select
from tableside.ui.html import Child, Does, Html, el, join
from tableside.ui.oswr import dialogs as own
from tableside.ui.scene import Dialog, Scene
from tableside.ui.sheet.features import cost_text
from tableside.ui.widgets import button, buttons, choice_row, closing, link_row, note, rows, toggle

Asking = Annotated[str, OneOf(*FEAT_CHOICES)]
_LISTS = {
    "Fighter feats": FIGHTER_FEATS,
    "Expert feats": EXPERT_FEATS,
    "General feats": GENERAL_FEATS,
}


def picks_text(hero: Hero) -> str:
    picks = legality.open_picks(hero)
    names = {"Bonus": "General or class"}
    counts = (f"{picks.count(pick)} {names.get(pick, pick)}" for pick in dict.fromkeys(picks))
    return f"Still to pick: {', '.join(counts)}." if picks else "Every feat pick is spent."


def feat_list(
    scene: Scene, hero: Hero, does: Callable[[str], Does], chosen: Collection[str] = ()
) -> Child:
    """The feats that the hero may take, or all of them with the book's objections."""
    wanted, everything = scene.form("search").strip().lower(), bool(scene.form("everything"))
    groups: list[Child] = []
    for title, feats in _LISTS.items():
        listed = []
        for name, feat in feats.items():
            if wanted not in f"{name} {feat.text}".lower():
                continue
            objection = "" if name in chosen else legality.objection(hero, name)
            if everything or wanted or not objection:
                against = f"Against the book: {objection}." if objection else ""
                about = " ".join(
                    filter(None, (feat.text, cost_text(hero, feat.replace(uses=0)), against))
                )
                listed.append(choice_row(name, about, does(name), name in chosen))
        groups += [el("h3", title), rows(listed)] if listed else []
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


@own.feats.draws_for(Hero)
def feats(scene: Scene, hero: Hero) -> Dialog:
    last = len(legality.open_picks(hero)) <= 1

    def taking(name: str) -> Does:
        if name in FEAT_CHOICES:
            asking = own.choice.opens(name)
            return handlers.instead.does(asking) if last else asking
        does = building.take.does(hero, "feat", name)
        return closing(does) if last else does

    listed = feat_list(scene, hero, taking)
    return Dialog("Feats", join(note(picks_text(hero)), listed))


def choices(scene: Scene, hero: Hero, feat: str, does: Callable[[str], Does]) -> Dialog:
    """What a feat asks. Weapons that the hero carries come first, and none is offered twice."""
    taken = {each.choice.casefold() for each in hero.features if each.name == feat}
    options = sorted(FEAT_CHOICES[feat], key=lambda option: not hero.stock(option))
    listed = (
        button(
            (option, el("i", f" {WEAPONS[option].damage}") if option in WEAPONS else None),
            closing(does(option)),
            "" if hero.stock(option) else "outline",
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
    body = note(FEATS[feat].text, " Which?"), el("div.cloud", listed)
    return Dialog(feat, join(body, None if feat in CLOSED_CHOICES else other))


@own.choice.draws_for(Hero)
def choice(scene: Scene, hero: Hero, feat: Asking) -> Dialog:
    return choices(scene, hero, feat, lambda pick: building.take.does(hero, "feat", feat, pick))


def add_feats(hero: Hero) -> Html:
    picks = len(legality.open_picks(hero))
    choose = f"Choose {picks} feat{'s' * (picks > 1)}" if picks else "Add a feat"
    return buttons(
        button(choose, own.feats.opens(), "main" if picks else "outline"),
        button("Add a hindrance", own.hindrances.opens(), "outline"),
    )


@own.hindrances.draws_for(Hero)
def hindrances(scene: Scene, hero: Hero) -> Dialog:
    listed = (
        link_row(name, each.text, closing(building.take.does(hero, "hindrance", name)))
        for name, each in HINDRANCES.items()
    )
    return Dialog("Hindrances", join(note("Your first hindrance earns a feat."), rows(listed)))


@own.level.draws_for(Hero)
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
