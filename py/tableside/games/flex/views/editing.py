"""The forms behind a Flex Sheet's Edit button."""

from tableside.games.flex.rules.character import FlexCharacter
from tableside.games.flex.rules.game import STAT_DICE, STATS
from tableside.games.flex.views import entries
from tableside.games.flex.views.editors import add_attack, add_deficiency, add_skill
from tableside.games.flex.views.entries import ATTRIBUTES, Entry, as_rows
from tableside.play.sheets import characters
from tableside.ui.forms import bound, fields
from tableside.ui.html import Child, Html
from tableside.ui.scene import Scene
from tableside.ui.sheet.features import add_button
from tableside.ui.sheet.life import life_beyond_maximum, life_field
from tableside.ui.widgets import button, buttons, note, rows, section

DIE_NAMES = {str(sides): f"d{sides}" for sides in STAT_DICE}


def forms(scene: Scene, me: FlexCharacter) -> Child:
    def part(title: str, listed: list[Entry], about: str, add: Child, *below: Child) -> Html:
        unrolled = (entry.replace(rollers=(), use=None) for entry in listed)
        return section(title, rows(as_rows(scene, me, unrolled), empty=about), below, aside=add)

    def of_kind(kind: str, title: str, about: str) -> Html:
        return part(title, entries.features(me, kind), about, add_button(me, kind, f"Add {kind}"))

    stats = (bound(scene, me, f"stats.{stat}", stat, DIE_NAMES) for stat in STATS)
    other = entries.features(me, None)
    return (
        section(
            "Character",
            fields(
                bound(scene, me, "name", "Name", autocapitalize="words"),
                bound(scene, me, "concept", "Concept"),
            ),
            fields(stats, columns=4),
            None if me.standard_dice else note("A new character has a d12, a d10, a d8 and a d6."),
        ),
        _numbers(scene, me),
        part(
            "Skills", entries.features(me, "skill"), "A bonus to one stat's rolls.", add_skill(me)
        ),
        part(
            "Attacks",
            entries.attacks(me),
            "A weapon or power, with its stat, cost and damage.",
            None,
            buttons(add_attack(me, "equipment"), add_attack(me, "power")),
        ),
        [of_kind(kind, *words) for kind, words in ATTRIBUTES.items()],
        of_kind("equipment", "Equipment", "May add a modifier."),
        part("Other", other, "", None) if other else None,
        part(
            "Deficiencies",
            entries.deficiencies(me),
            "Penalties that wear off with rest.",
            add_deficiency(me),
        ),
    )


def _numbers(scene: Scene, me: FlexCharacter) -> Html:
    usual = me.replace(base_life=None, features=(), attacks=()).max_life.by_the_book
    most, differs = me.max_life, None
    if most.override is not None:
        differs = f" It is set by hand to {most.value}."
    elif most.value != (me.base_life or usual):
        differs = f" With its effects, it comes to {most.value}."
    return section(
        "Life and pools",
        fields(
            bound(scene, me, "level", "Level"),
            bound(scene, me, "base_life", "Maximum life", placeholder=usual),
            life_field(scene, me, "Life now"),
            bound(scene, me, "base_power", "Maximum power"),
            bound(scene, me, "base_actions", "Action points a round"),
        ),
        life_beyond_maximum(me),
        note(
            "Left blank, maximum life follows your level and PS die. "
            "One that you type grows from there as you gain levels.",
            differs,
        ),
        buttons(
            button("Clear the life set by hand", characters.override.does(me, "hp", ""), "outline")
        )
        if most.override is not None
        else None,
    )
