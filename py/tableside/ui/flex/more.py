"""Everything of Flex RPG's that Play can be drawn without, with its foes and rules in brief."""

from tableside.play import characters, rolls
from tableside.play import flex as actions
from tableside.play import table as seating
from tableside.play.calls import ENTERED
from tableside.rules.features import Feature
from tableside.rules.flex.character import FlexCharacter
from tableside.rules.flex.game import STATS
from tableside.ui.flex import creation, editing, paper, pools, sheet
from tableside.ui.forms import bound, fields, form, form_field, form_select
from tableside.ui.games import MoreViews
from tableside.ui.html import Child, Does, Html, el
from tableside.ui.scene import Scene
from tableside.ui.widgets import button, closing, prose

_TOPICS = {
    "Stat rolls": (
        "Roll a d20 and the stat's die, and add any skill or equipment that fits. Reaching the "
        "target succeeds.",
    ),
    "Boost dice": (
        "After a roll you may add a d4, look at the total, and then decide about another.",
        "Your base pool is half your MA die. A rest tops it up; any that the GM gave you above "
        "it stay.",
    ),
    "Opposed rolls": ("The other side's stat roll is your target. Whoever started it wins a tie.",),
    "Advantage": (
        "Each advantage is an extra d20, and the highest counts. Disadvantage keeps the lowest. "
        "They cancel one for one.",
        "An extra action point buys an advantage. Using a skill, ability or power again in the "
        "same "
        "round adds a disadvantage each time.",
    ),
    "Defence": (
        "Passive defence is free: a bare stat roll, which you may boost. Active defence costs an "
        "action point, adds your bonuses, and wins a tie. Each one after the first in a round "
        "has a disadvantage.",
    ),
    "Attacks": (
        "An attack is an opposed roll that you start. It spends its action points, power and "
        "use as you roll it, so its damage costs nothing more. Damage rolled with no attack "
        "spends the power and the use.",
    ),
    "Life and rest": (
        "Maximum life is 10 + half your PS die, and each later level adds 5 + half that die. If "
        "the GM agrees, you may take a deficiency in place of some damage.",
        "You are dead at 0 life. A rest gives back 5 + your PS die of life, all power and ability "
        "uses, and a roll of your MS die against each of up to three deficiencies.",
    ),
}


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
    reference=lambda: prose(_TOPICS, "The whole game, at flexrpg.com", "https://flexrpg.com"),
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
