"""A Flex character's sheet, on screen and on paper, and the pages that make one."""

from tableside.play import characters, rolls
from tableside.play import flex as actions
from tableside.play.calls import ENTERED
from tableside.rules.flex.character import FlexCharacter
from tableside.rules.flex.creation import FlexDraft
from tableside.rules.flex.game import STARTING_DICE, STAT_DICE, STATS
from tableside.ui.flex import dialogs as own
from tableside.ui.forms import bound, fields, text_field
from tableside.ui.html import Child, Html, el
from tableside.ui.scene import Scene
from tableside.ui.sheet.features import add_button, description, feature_rows
from tableside.ui.sheet.paper import block, boxes, circles, page
from tableside.ui.sheet.pieces import number_cell
from tableside.ui.widgets import (
    button,
    buttons,
    link_row,
    note,
    rows,
    section,
    then_go,
    then_open,
    toggle,
)

DIE_NAMES = {str(sides): f"d{sides}" for sides in STAT_DICE}
_KINDS = {
    "skill": ("Skills", "A bonus to one stat's rolls, when it fits."),
    "trait": ("Traits", "Always on."),
    "ability": ("Abilities", "Limited uses, refilled by a rest."),
    "power": ("Powers", "Paid for from your power."),
    "equipment": ("Equipment", "May add a modifier, or have a damage die."),
}


def sheet(scene: Scene, me: FlexCharacter) -> Child:
    stats = (bound(scene, me, f"stats.{stat}", stat, DIE_NAMES) for stat in STATS)
    rollers = (
        button("Roll", rolls.roll_plain.does(me, "stat", stat), aria_label=f"Roll {name}")
        for stat, name in STATS.items()
    )
    harms = (
        link_row(
            each.title,
            f"−{each.size} on {each.stat or 'all'} rolls. Points left: {each.points}",
            own.deficiency.opens(place),
        )
        for place, each in enumerate(me.deficiencies)
    )
    add_harm = then_open(actions.add_deficiency.does(me), own.deficiency, len(me.deficiencies))
    return (
        section(
            "Character",
            fields(
                bound(scene, me, "name", "Name", autocapitalize="words"),
                bound(scene, me, "concept", "Concept"),
                bound(scene, me, "base_life", "Maximum life"),
                text_field(
                    scene, "Life now", me.life, characters.set_life.does(me.id, ENTERED), "count"
                ),
                bound(scene, me, "base_power", "Maximum power"),
                bound(scene, me, "base_actions", "Action points a round"),
            ),
        ),
        section(
            "Stats",
            fields(stats, rollers, columns=4),
            None if me.standard_dice else note("A new character has a d12, a d10, a d8 and a d6."),
        ),
        section(
            "Pools",
            el(
                "div.grid.of-2",
                map(number_cell, (me.max_life, me.max_power, me.max_actions, me.base_pool)),
            ),
            buttons(
                button("Rest", own.rest.opens(), "outline"),
                button("New round", then_go(actions.new_round.does(me), "play"), "outline"),
            ),
        ),
        [
            section(
                title,
                rows(feature_rows(me, (kind,)), empty=about),
                aside=add_button(me, kind, f"Add {kind}"),
            )
            for kind, (title, about) in _KINDS.items()
        ],
        section("Other", other) if (other := rows(feature_rows(me, others=_KINDS))) else None,
        section(
            "Deficiencies",
            rows(harms, empty="Penalties that wear off with rest."),
            aside=button("Add deficiency", add_harm, "outline"),
        ),
    )


def paper(scene: Scene, me: FlexCharacter) -> Html:
    stats = boxes(*((name, f"d{me.stats[stat]}") for stat, name in STATS.items()))
    pools = boxes(
        ("Life", f"{me.life} / {me.max_life.value}"),
        ("Power", f"{me.power} / {me.max_power.value}"),
        ("Action points", circles(me.max_actions.value)),
        ("Boost dice (d4)", f"{me.boosts} / {me.base_pool.value}"),
    )
    blocks = (
        block(
            title,
            (
                (each.title, description(me, each)[:200])
                for each in me.features
                if each.kind == kind
            ),
        )
        for kind, (title, _) in _KINDS.items()
    )
    harms = (
        (each.title, f"−{each.size} {each.stat} (points left: {each.points})")
        for each in me.deficiencies
    )
    return page(me, me.summary, (stats, pools), blocks, block("Deficiencies", harms))


def _dice(scene: Scene, draft: FlexDraft) -> Child:
    def picker(stat: str) -> Html:
        dice = (
            toggle(f"d{n}", actions.assign_die.does(stat, n), draft.stats[stat] == n)
            for n in STARTING_DICE
        )
        return el("div.segments", dice, role="group", aria_label=STATS[stat])

    pickers = ((el("h3", f"{name} ({stat})"), picker(stat)) for stat, name in STATS.items())
    pool = note(f"Your MA die gives you {draft.stats['MA'] // 2} boost dice.")
    return section("One die for each stat", pickers, pool)


def _details(scene: Scene, draft: FlexDraft) -> Child:
    return section(
        "Who they are",
        fields(
            bound(scene, draft, "name", "Name", autocapitalize="words"),
            bound(scene, draft, "concept", "Concept", placeholder="Ninja"),
            bound(scene, draft, "base_life", "Maximum life"),
            bound(scene, draft, "base_power", "Maximum power"),
        ),
        note("Ask your GM for the last two. Skills, powers and equipment come next, on the Sheet."),
    )


STEPS = (("Stats", _dice), ("Details", _details))
