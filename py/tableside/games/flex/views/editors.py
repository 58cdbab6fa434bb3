"""Editors for a skill, an attack and a deficiency, and the buttons that add one."""

from tableside.games.flex.actions import building
from tableside.games.flex.rules import plans
from tableside.games.flex.rules.character import FlexCharacter
from tableside.games.flex.rules.game import STATS
from tableside.games.flex.rules.skills import is_plain, stats_of
from tableside.play.sheets import characters
from tableside.rules.record import Count
from tableside.rules.resolver import Setup
from tableside.ui import dialogs
from tableside.ui.forms import bound, fields
from tableside.ui.html import Child, Html, el
from tableside.ui.names import character_dialog
from tableside.ui.scene import Dialog, Scene
from tableside.ui.sheet.editors import editor
from tableside.ui.sheet.features import effect_fields, use_fields
from tableside.ui.sheet.pieces import bonus
from tableside.ui.widgets import button, note, then_open

HINDERED = {"": "Every stat"} | {stat: stat for stat in STATS}


def add_skill(me: FlexCharacter) -> Html:
    does = then_open(characters.add_feature.does(me, "skill"), dialogs.flex_skill, len(me.features))
    return button("Add skill", does, "outline")


def add_attack(me: FlexCharacter, kind: str) -> Html:
    does = then_open(building.add_attack.does(me, kind), dialogs.flex_attack, len(me.attacks))
    return button("Add attack power" if kind == "power" else "Add weapon", does, "outline")


def add_deficiency(me: FlexCharacter, label: str = "Add deficiency") -> Html:
    does = then_open(
        building.add_deficiency.does(me), dialogs.flex_deficiency, len(me.deficiencies)
    )
    return button(label, does, "outline")


def _stat_names(me: FlexCharacter) -> dict[str, str]:
    return {stat: f"{stat} (d{me.stats[stat]})" for stat in STATS}


@character_dialog("flex-skill", FlexCharacter, edits=True)
def skill(scene: Scene, me: FlexCharacter, index: Count) -> Dialog | None:
    if index >= len(me.features) or not is_plain(me.features[index]):
        return None
    path = f"features.{index}"
    return editor(
        scene,
        me,
        path,
        "skill",
        bound(scene, me, f"{path}.name", "Name", autofocus=not me.features[index].name),
        fields(
            bound(scene, me, f"{path}.effects.0.abilities", "Stat", _stat_names(me)),
            bound(scene, me, f"{path}.effects.0.amount", "Bonus"),
        ),
    )


@character_dialog("flex-attack", FlexCharacter, edits=True)
def attack(scene: Scene, me: FlexCharacter, index: Count) -> Dialog | None:
    if index >= len(me.attacks):
        return None
    path, place, saved = f"attacks.{index}", len(me.features) + index, me.attacks[index]
    skills = {"": "None"} | {name: name for name in sorted(me.skills) if stats_of(me.skills[name])}
    adds = bonus(plans.attack_roll(me, place, Setup()))
    dice = f"{path}.feature.dice"
    body: Child = (
        bound(scene, me, f"{path}.feature.name", "Name", autofocus=not saved.name),
        fields(
            bound(scene, me, f"{path}.stat", "Stat", _stat_names(me)),
            bound(scene, me, dice, "Damage dice", keyboard="code", placeholder="None"),
            bound(scene, me, f"{path}.skill", "Skill", skills),
            bound(scene, me, f"{path}.bonus", "Its own bonus"),
            bound(scene, me, f"{path}.actions", "Action points"),
            el("p.comes-to", el("i", "It rolls"), " ", el("b", f"d20+{adds}")),
        ),
        use_fields(scene, me, f"{path}.feature", dice=False),
        effect_fields(scene, me, f"{path}.feature", place),
    )
    what = "weapon" if saved.feature.kind == "equipment" else "attack power"
    return editor(scene, me, path, what, body)


@character_dialog("flex-deficiency", FlexCharacter, edits=True)
def deficiency(scene: Scene, me: FlexCharacter, index: Count) -> Dialog | None:
    if index >= len(me.deficiencies):
        return None
    path, harm = f"deficiencies.{index}", me.deficiencies[index]
    body = (
        fields(
            bound(scene, me, f"{path}.name", "Deficiency", autofocus=not harm.name),
            bound(scene, me, f"{path}.points", "Points"),
            bound(scene, me, f"{path}.stat", "Hinders", HINDERED),
            bound(scene, me, f"{path}.penalty", "Penalty", placeholder=harm.points),
            bound(scene, me, f"{path}.timer.rounds", "Rounds it lasts (0: no end)", kind="wide"),
        ),
        note("Left blank, the penalty is the points that remain. It is gone at 0 points."),
    )
    return editor(scene, me, path, "deficiency", body)
