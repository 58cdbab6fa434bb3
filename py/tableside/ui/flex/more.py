"""Everything of Flex RPG's that Play can be drawn without."""

from functools import cache

from tableside.play import characters, rolls
from tableside.play.calls import ENTERED
from tableside.rules.features import Feature
from tableside.rules.flex.character import FlexCharacter
from tableside.ui.book.articles import Book
from tableside.ui.book.topics import article_of, in_brief
from tableside.ui.flex import creation, editing, foes, paper, pools, sheet
from tableside.ui.games import MoreViews
from tableside.ui.html import Does, Html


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


def _facts(who: FlexCharacter) -> dict[str, str | dict[str, str]]:
    return {
        "Concept": who.concept,
        "Level": str(who.level),
        **{stat: f"d{sides}" for stat, sides in who.stats.items()},
        "Power": f"{who.power} of {who.max_power.value}",
        "Action points": f"{who.actions} of {who.max_actions.value}",
        "Attacks": {each.title: foes.about_attack(each) for each in who.attacks},
        "Deficiencies": {each.title: f"{each.points} points" for each in who.deficiencies},
    }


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
    new_foe=foes.new_foe,
    foe=foes.stats,
    table=foes.VIEWS,
    facts=_facts,
    tabs=lambda _: sheet.TABS,
    subtitle=sheet.subtitle,
    emblem=_emblem,
    against_harm=pools.instead_of_harm,
)
