"""Gaining a level, and picking feats and hindrances from the book."""

from collections.abc import Callable, Collection

from tableside.play.calls import ENTERED
from tableside.play.oswr import building
from tableside.rules.oswr import legality
from tableside.rules.oswr.classes import ABILITY_LEVELS, CLASSES, TOP_LEVEL, XP
from tableside.rules.oswr.feats import EXPERT_FEATS, FIGHTER_FEATS, GENERAL_FEATS
from tableside.rules.oswr.hero import Hero, Level
from tableside.rules.oswr.hindrances import HINDRANCES
from tableside.rules.terms import signed
from tableside.ui import handlers
from tableside.ui.forms import checkbox, form_field, form_select
from tableside.ui.html import Child, Does, el, join
from tableside.ui.oswr import dialogs as own
from tableside.ui.scene import Dialog, Scene
from tableside.ui.sheet.features import cost_text
from tableside.ui.widgets import button, choice_row, closing, link_row, note, rows, toggle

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
        does = building.take.does(hero, "feat", name)
        return closing(does) if last else does

    listed = feat_list(scene, hero, taking)
    return Dialog("Feats", join(note(picks_text(hero)), listed))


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
    ability, raising = (
        scene.form("ability"),
        level in ABILITY_LEVELS and min(hero.abilities.values()) < 5,
    )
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
    body = join(
        form_select(scene, "class", "Take the level in", tuple(CLASSES), name),
        (el("h3", "Raise one ability by 1"), el("div.segments", abilities)) if raising else None,
        el("p.warning", " ".join(warnings), " Go on if the Referee allows it.")
        if warnings
        else None,
        note(f"You gain a d{die} {signed(hero.score('CON'))} HP: roll it, or take the average."),
    )
    foot = join(
        button(
            f"Take {max(1, die // 2 + hero.score('CON'))} HP",
            closing(building.level_up.does(hero, name, "average", ability)),
        ),
        button(
            f"Roll d{die}{signed(hero.score('CON'))}",
            closing(building.level_up.does(hero, name, "roll", ability)),
            "main",
        ),
    )
    return Dialog(f"Level {level}", body, foot)
