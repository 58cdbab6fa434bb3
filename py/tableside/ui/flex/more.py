"""Everything of Flex RPG's that Play can be drawn without, with its foes and rules in brief."""

from functools import cache

from tableside.play import characters, rolls
from tableside.play import flex as actions
from tableside.play import table as seating
from tableside.play.calls import ENTERED
from tableside.rules.features import Feature
from tableside.rules.flex.character import FlexCharacter
from tableside.rules.flex.game import STATS
from tableside.ui.book.articles import Book
from tableside.ui.book.topics import article_of, in_brief
from tableside.ui.flex import creation, editing, paper, pools, sheet
from tableside.ui.forms import bound, fields, form, form_field, form_select
from tableside.ui.games import MoreViews
from tableside.ui.html import Child, Does, Html, el
from tableside.ui.scene import Scene
from tableside.ui.widgets import button, closing


def _reference() -> Html:
    from tableside.rules.flex.book import TOPICS

    return in_brief(TOPICS, "The whole game, at flexrpg.com", "https://flexrpg.com")


@cache
def _book() -> Book:
    from tableside.rules.flex.book import TOPICS

    return Book(map(article_of, TOPICS))


def _use(feature: Feature) -> Does:
    if feature.kind == "equipment" and feature.dice.strip() and not feature.lasting:
        return rolls.roll_plain.action.does("damage", ENTERED)
    return characters.use.action.does(ENTERED)


def _emblem(who: FlexCharacter) -> str:
    best = max(who.stats, key=who.stats.__getitem__)
    return {"PS": "hammer", "PA": "wolf", "MS": "flame", "MA": "moon"}[best]


def _glance(who: FlexCharacter) -> str:
    return " · ".join(f"{stat}\N{NO-BREAK SPACE}d{sides}" for stat, sides in who.stats.items())


def _new_foe(scene: Scene) -> Html:
    dice = [int(scene.form(stat, "8")) for stat in STATS]
    return form(
        closing(actions.add_foe.does(scene.form("name"), scene.form("life", "20"), *dice)),
        "Add the foe",
        fields(form_field(scene, "name", "Name"), form_field(scene, "life", "Life", "count", "20")),
        fields(
            (form_select(scene, stat, stat, editing.DIE_NAMES, "8") for stat in STATS), columns=4
        ),
        kind="stack",
    )


def _foe(scene: Scene, who: FlexCharacter) -> Child:
    target = scene.form("target")
    rollers = (
        button(
            f"{stat} d{sides}",
            closing(seating.table_roll.does(who.id, "stat", stat, target)),
            "main",
        )
        for stat, sides in who.stats.items()
    )
    return (
        form_field(scene, "target", "Target, if there is one", "count"),
        el("div.grid.of-4", rollers),
        el("h3", "Stats"),
        fields(bound(scene, who, "name", "Name"), bound(scene, who, "base_life", "Maximum life")),
        fields(
            (bound(scene, who, f"stats.{stat}", stat, editing.DIE_NAMES) for stat in STATS),
            columns=4,
        ),
        bound(scene, who, "notes", "Notes", keyboard="long"),
    )


MORE = MoreViews(
    editing.forms,
    paper.paper,
    steps=creation.STEPS,
    after_creation="sheet",
    life=pools.shortcuts,
    boosts=pools.about_boosts,
    session=pools.about_boosts,
    reference=_reference,
    book=_book,
    rolls_affected={
        "d20": "Rolls",
        "d20 passive": "Rolls, passive defence too",
        "opposed": "Opposed rolls",
        "attack": "Attacks",
        "active": "Active defence",
        "damage": "Damage",
    },
    changes=(
        *("bonus", "die", "advantage", "disadvantage", "reroll", "tie", "succeed", "fail"),
        *("hp", "power", "actions", "boosts", "soak"),
    ),
    costs=("power", "action", "boost"),
    use=_use,
    glance=_glance,
    new_foe=_new_foe,
    foe=_foe,
    tabs=lambda _: sheet.TABS,
    subtitle=sheet.subtitle,
    emblem=_emblem,
    against_harm=pools.instead_of_harm,
)
