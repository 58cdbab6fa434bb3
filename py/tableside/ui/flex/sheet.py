"""A Flex character's Sheet: the pages that are there to be read, and rolled from."""

from tableside.play import rolls
from tableside.rules.character import Derived
from tableside.rules.flex.character import FlexCharacter
from tableside.rules.flex.game import STATS
from tableside.ui.flex import dialogs as own
from tableside.ui.flex import entries
from tableside.ui.flex.editors import add_attack, add_skill
from tableside.ui.flex.entries import as_rows
from tableside.ui.games import Part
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

ATTRIBUTES = {
    "power": ("Powers", "Paid for from your power."),
    "ability": ("Abilities", "Limited uses, refilled by a rest."),
    "trait": ("Traits", "Always on."),
}


def subtitle(me: FlexCharacter) -> str:
    return " · ".join(filter(None, (me.concept.strip(), f"Level {me.level}")))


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
            aside(("Level ", figure("level", me.level), " ›"), own.level.opens()),
            cell(_left_of(me.power, me.max_power), "Power", own.pools.opens()),
            cell(_left_of(me.actions, me.max_actions), "AP", own.pools.opens()),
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
        figure("power left", me.power), ("of ", shown(most), " power"), own.pools.opens()
    )
    return (
        box(
            line(pool, aside("Rest ›", own.rest.opens()) if me.life else None),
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
    )


def _story(scene: Scene, me: FlexCharacter) -> Child:
    concept = el("p.written", me.concept, dir="auto")
    return section("Concept", concept) if me.concept.strip() else None


TABS: dict[str, Part] = {"Hero": _hero, "Powers": _powers, "Gear": _gear, "Story": _story}
