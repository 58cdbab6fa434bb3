"""Editors for a skill, an attack and a deficiency, and the buttons that add one."""

from tableside.play import characters
from tableside.play.fields import GONE
from tableside.play.flex import building
from tableside.rules.flex import plans
from tableside.rules.flex.character import FlexCharacter
from tableside.rules.flex.game import STATS
from tableside.rules.flex.skills import is_plain, stats_of
from tableside.rules.record import Count, Refused
from tableside.rules.resolver import Setup
from tableside.ui.flex import dialogs as own
from tableside.ui.forms import bound, fields
from tableside.ui.html import Child, Html, el
from tableside.ui.scene import Dialog, Scene
from tableside.ui.sheet.editors import editor, instead
from tableside.ui.sheet.features import effect_fields, use_fields
from tableside.ui.sheet.pieces import bonus
from tableside.ui.shell.app import App
from tableside.ui.widgets import button, note, then_open

HINDERED = {"": "Every stat"} | {stat: stat for stat in STATS}


def add_skill(me: FlexCharacter) -> Html:
    does = then_open(characters.add_feature.does(me, "skill"), own.skill, len(me.features))
    return button("Add skill", does, "outline")


def add_attack(me: FlexCharacter, kind: str) -> Html:
    does = then_open(building.add_attack.does(me, kind), own.attack, len(me.attacks))
    return button("Add attack power" if kind == "power" else "Add weapon", does, "outline")


def add_deficiency(me: FlexCharacter, label: str = "Add deficiency") -> Html:
    does = then_open(building.add_deficiency.does(me), own.deficiency, len(me.deficiencies))
    return button(label, does, "outline")


def _stat_names(me: FlexCharacter) -> dict[str, str]:
    return {stat: f"{stat} (d{me.stats[stat]})" for stat in STATS}


@own.skill.draws_for(FlexCharacter)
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


@own.attack.draws_for(FlexCharacter)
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
    return editor(scene, me, path, what, body, remove=own.remove_attack.does(index))


def _edited(app: App) -> FlexCharacter:
    me = app.session.working.state.me
    if not isinstance(me, FlexCharacter):
        raise Refused(GONE)
    return me


@own.edit_attack.handles
def edit_attack(app: App, place: Count) -> None:
    """Open an attack's editor. A plain feature becomes a saved attack only if it is kept."""
    me = _edited(app)
    me.attack_at(place)
    index = place - len(me.features)
    app.open(own.attack.opens(len(me.attacks) if index < 0 else index))
    if index < 0:
        app.run(building.save_as_attack.does(me, place))


@own.remove_attack.handles
def remove_attack(app: App, index: Count) -> None:
    """The real sheet may still hold it as a plain feature, so the trial's lists are kept."""
    me = _edited(app)
    if index >= len(me.attacks):
        raise Refused(GONE)
    rest = me.replace(attacks=me.attacks[:index] + me.attacks[index + 1 :])
    instead(app, characters.keep_sheet.does(rest, f"Removed {me.attacks[index].title}"))


@own.deficiency.draws_for(FlexCharacter)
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
