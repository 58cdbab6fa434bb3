"""A Flex character's Sheet: the pages that are there to be read, and rolled from."""

from collections.abc import Callable

from tableside.games.flex.rules.character import FlexCharacter
from tableside.games.flex.rules.game import STATS
from tableside.games.flex.views import editing, entries, pools
from tableside.games.flex.views.editors import add_attack, add_skill
from tableside.games.flex.views.entries import ATTRIBUTES, as_rows
from tableside.games.flex.views.paper import paper
from tableside.play.rolling import rolls
from tableside.rules.derived import Derived
from tableside.ui import dialogs
from tableside.ui.games import SheetViews
from tableside.ui.html import Child, Html, el, join
from tableside.ui.scene import Scene
from tableside.ui.sheet.features import add_button
from tableside.ui.sheet.pieces import (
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
    roll_figure,
    shown,
)
from tableside.ui.widgets import button, buttons, section


def _left_of(left: int, most: Derived) -> Html:
    return join(figure(f"{most.key} left", left), el("small", "/", shown(most)))


def _score(me: FlexCharacter, stat: str) -> Html:
    die = el("b", roll_figure(me, "stat", stat))
    face = (el("span", stat), " ", die, " ", el("i", STATS[stat]))
    return el("div", button(face, rolls.roll_plain.does(me, "stat", stat), "score"))


def _hero(scene: Scene, me: FlexCharacter) -> Child:
    return (
        life_box(
            me,
            aside(("Level ", figure("level", me.level), " ›"), dialogs.flex_level.opens()),
            cell(_left_of(me.power, me.max_power), "Power", dialogs.flex_pools.opens()),
            cell(_left_of(me.actions, me.max_actions), "AP", dialogs.flex_pools.opens()),
            number_cell(me.base_pool, "Base pool"),
        ),
        el("div.scores.stat-dice", (_score(me, stat) for stat in STATS)),
        listing("", as_rows(scene, me, entries.attacks(me))),
        listing("Skills", as_rows(scene, me, entries.features(me, "skill"))),
        listing("Deficiencies", as_rows(scene, me, entries.deficiencies(me))),
        buttons(add_skill(me), add_attack(me, "equipment")),
    )


def _powers(scene: Scene, me: FlexCharacter) -> Child:
    def of_kind(kind: str) -> Child:
        return as_rows(scene, me, (*entries.attacks(me, (kind,)), *entries.features(me, kind)))

    most = me.max_power
    pool = headline(
        figure("power left", me.power), ("of ", shown(most), " power"), dialogs.flex_pools.opens()
    )
    return (
        box(
            line(pool, aside("Rest ›", dialogs.flex_rest.opens()) if me.life else None),
            bar(me.power, most.value),
        ),
        [listing(title, of_kind(kind)) for kind, (title, _) in ATTRIBUTES.items()],
        listing("Other", as_rows(scene, me, entries.features(me, None))),
        el(
            "div.grid.of-2.adders",
            add_attack(me, "power"),
            (add_button(me, kind, f"Add {kind}") for kind in ATTRIBUTES),
        ),
    )


def _gear(scene: Scene, me: FlexCharacter) -> Child:
    weapons, other = entries.attacks(me, ("equipment",)), entries.features(me, "equipment")
    return (
        listing("Weapons", as_rows(scene, me, weapons), empty="No weapons yet."),
        listing("Equipment", as_rows(scene, me, other), empty="Nothing else is carried."),
        buttons(add_attack(me, "equipment"), add_button(me, "equipment", "Add equipment")),
        buttons(button("Give", dialogs.give.opens(), "outline", data_testid="give"))
        if me.belongings
        else None,
    )


def _story(scene: Scene, me: FlexCharacter) -> Child:
    concept = el("p.written", me.concept, dir="auto")
    return section("Concept", concept) if me.concept.strip() else None


class FlexSheet(SheetViews[FlexCharacter]):
    rolls_affected = {
        "d20": "Rolls",
        "d20 passive": "Rolls, passive defence too",
        "opposed": "Opposed rolls",
        "attack": "Attacks",
        "active": "Active defence",
        "damage": "Damage",
    }
    changes = ("bonus", "die", "advantage", "disadvantage", "reroll", "tie", "succeed", "fail")
    forms = staticmethod(editing.forms)
    paper = staticmethod(paper)
    about_life = staticmethod(pools.shortcuts)
    against_harm = staticmethod(pools.instead_of_harm)
    about_boosts = at_new_session = staticmethod(pools.about_boosts)

    def tabs(self, me: FlexCharacter) -> dict[str, Callable[[Scene, FlexCharacter], Child]]:
        return {"Hero": _hero, "Powers": _powers, "Gear": _gear, "Story": _story}

    def subtitle(self, me: FlexCharacter) -> str:
        return " · ".join(filter(None, (me.concept.strip(), f"Level {me.level}")))

    def emblem(self, who: FlexCharacter) -> str:
        best = max(who.stats, key=who.stats.__getitem__)
        return {"PS": "hammer", "PA": "wolf", "MS": "flame", "MA": "moon"}[best]

    def glance(self, who: FlexCharacter) -> str:
        return " · ".join(f"{stat}\N{NO-BREAK SPACE}d{sides}" for stat, sides in who.stats.items())

    def facts(self, who: FlexCharacter) -> dict[str, str | dict[str, str]]:
        return {
            "Concept": who.concept,
            "Level": str(who.level),
            **{stat: f"d{sides}" for stat, sides in who.stats.items()},
            "Power": f"{who.power} of {who.max_power.value}",
            "Action points": f"{who.actions} of {who.max_actions.value}",
            "Attacks": {each.title: entries.about_attack(each) for each in who.attacks},
            "Deficiencies": {each.title: f"{each.points} points" for each in who.deficiencies},
        }
