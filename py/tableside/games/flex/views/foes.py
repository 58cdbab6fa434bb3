"""Flex at the Referee's table: making foes, their skills and weapons, and an attack."""

from tableside.games.flex.actions import tactics
from tableside.games.flex.actions.fighting import DEFENDS_WITH
from tableside.games.flex.rules import plans
from tableside.games.flex.rules.attacks import FlexGear
from tableside.games.flex.rules.character import ACTIONS_A_ROUND, FlexCharacter
from tableside.games.flex.rules.game import FLEX, STATS
from tableside.games.flex.rules.skills import is_plain
from tableside.games.flex.views.editing import DIE_NAMES
from tableside.games.flex.views.entries import about_attack
from tableside.play.calls import Call
from tableside.play.exploring import writing
from tableside.play.fighting import fights, sides
from tableside.play.party import table as seating
from tableside.play.sheets import characters
from tableside.play.state import STAND_IN, State
from tableside.rules import odds, resolver
from tableside.rules.character import Character
from tableside.rules.goods import Gear
from tableside.rules.record import Count
from tableside.rules.resolver import Setup
from tableside.ui import dialogs, handlers
from tableside.ui.forms import bound, fields, form, form_field, form_select
from tableside.ui.games import TableViews
from tableside.ui.html import Child, Html, el, join
from tableside.ui.names import dialog
from tableside.ui.pages.taps import tappable
from tableside.ui.play.card import chance_text
from tableside.ui.scene import Dialog, Scene
from tableside.ui.sheet.features import description, effect_fields
from tableside.ui.shell.numbers import number_pad
from tableside.ui.widgets import button, buttons, closing, note, row, rows, then_go, toggle


def _remove_button(who: FlexCharacter, path: str, name: str, among: int) -> Html:
    does = characters.remove.does(who.id, path, name)
    return button(f"Remove {name}", does, "text.dim", data_key=f"{name} {among}")


def _skill(scene: Scene, who: FlexCharacter, place: int) -> Html:
    path, name = f"features.{place}", who.features[place].title
    return el(
        "fieldset",
        el("legend", name),
        fields(
            bound(scene, who, f"{path}.name", "Skill"),
            bound(scene, who, f"{path}.effects.0.abilities", "Stat", tuple(STATS)),
            bound(scene, who, f"{path}.effects.0.amount", "Bonus"),
            columns=3,
        ),
        _remove_button(who, path, name, len(who.features)),
    )


def _weapon(scene: Scene, who: FlexCharacter, place: int) -> Html:
    path, name = f"attacks.{place}", who.attacks[place].title
    return el(
        "fieldset",
        el("legend", name),
        fields(
            bound(scene, who, f"{path}.feature.name", "Weapon"),
            bound(scene, who, f"{path}.feature.dice", "Dice", keyboard="code"),
            bound(scene, who, f"{path}.actions", "AP"),
            bound(scene, who, f"{path}.stat", "Stat", tuple(STATS)),
            bound(scene, who, f"{path}.skill", "Skill", {"": "None"} | {n: n for n in who.skills}),
            bound(scene, who, f"{path}.bonus", "Bonus"),
            bound(scene, who, f"{path}.feature.uses", "Uses (0: any)"),
            bound(
                scene, who, f"{path}.brings.condition", "A hit gives", placeholder="No deficiency"
            ),
            (
                bound(scene, who, f"{path}.brings.amount", "Its points"),
                bound(
                    scene,
                    who,
                    f"{path}.brings.lasts",
                    "For rounds",
                    keyboard="code",
                    placeholder="No end",
                ),
            )
            if who.attacks[place].brings.condition
            else None,
            columns=3,
        ),
        _remove_button(who, path, name, len(who.attacks)),
    )


def _trait(scene: Scene, who: FlexCharacter, place: int) -> Html:
    path, name = f"features.{place}", who.features[place].title
    return el(
        "fieldset",
        el("legend", name),
        bound(scene, who, f"{path}.name", "Trait"),
        effect_fields(scene, who, path, place),
        _remove_button(who, path, name, len(who.features)),
    )


def _remarks(foe: FlexCharacter) -> Child:
    """What the app applies for a foe, and then its notes, which are the GM's to judge."""
    lines = [
        f"{each.title}. {description(foe, each)}" for each in foe.features if not is_plain(each)
    ]
    lines += [
        f"{each.title}. A hit leaves them {each.brings.words}."
        for each in foe.attacks
        if each.brings.afflicts
    ]
    own = el(
        "p.written",
        el("small.yours", "Your call"),
        " ",
        tappable(FLEX, foe.notes[:2_000]),
        dir="auto",
    )
    return [
        el("p", line, data_testid="foe-special") for line in lines
    ], own if foe.notes.strip() else None


def _weapons(scene: Scene, who: FlexCharacter) -> Child:
    return [
        button(
            f"{each.title} {each.feature.dice}".strip()
            + f", {each.feature.uses_left} left" * bool(each.feature.uses),
            dialogs.flex_strike.opens(who.id, place),
            data_testid="weapon",
        )
        for place, each in who.arsenal.items()
    ]


@dialog("flex-strike")
def strike(scene: Scene, id: str, place: Count) -> Dialog | None:
    state, who = scene.state, scene.state.find(id)
    if not isinstance(who, FlexCharacter) or place not in who.arsenal:
        return None
    foes, stat = sides.foes_of(state), scene.form("stat", DEFENDS_WITH)
    others = (
        sides.victims(state) if sides.group_of(state, id) else list(filter(sides.present, foes))
    )

    def defending(victim: str, kind: str) -> Html:
        planned = tactics.duel_plan(state, id, place, victim, kind, stat)
        chance, name = odds.chance(planned), state.who(victim).title
        label = kind.capitalize() + ("" if chance is None else f" {chance_text(chance)}")
        does = then_go(tactics.strike.does(id, place, victim, kind, stat), "table")
        return button(
            label, does, "main" if kind == "passive" else "", aria_label=f"{label}: {name}"
        )

    stats = (toggle(each, handlers.form.does("stat", each), each == stat) for each in STATS)
    listed = (
        row(each.title, None, defending(each.id, "active"), defending(each.id, "passive"))
        for each in others
    )
    why = resolver.obstacle(who, plans.attack_roll(who, place, Setup()), ())
    body = join(
        el("h3", "They defend with"),
        el("div.segments", stats),
        el("p.warning", why) if why else rows(listed, empty="There is nobody to attack."),
        note("Each chance is that of a hit."),
    )
    return Dialog(f"{who.title}: {who.arsenal[place].title}", body)


@dialog("flex-defend")
def defend(scene: Scene, id: str) -> Dialog | None:
    group = list(filter(sides.present, sides.group_of(scene.state, id)))
    if not group:
        return None
    foe = next((each for each in group if each.id == scene.form("foe")), group[0])
    stat, total = scene.form("stat", DEFENDS_WITH), scene.form("amount")
    foes = (toggle(e.title, handlers.form.does("foe", e.id), e is foe) for e in group)
    stats = (toggle(each, handlers.form.does("stat", each), each == stat) for each in STATS)
    body = join(
        el("div.cloud", foes, role="group", aria_label="Who") if len(group) > 1 else None,
        el("div.segments", stats, role="group", aria_label="With"),
        number_pad(scene, "The attack's total"),
    )
    foot = (
        button(
            kind.capitalize(),
            then_go(tactics.defend.does(foe.id, kind, stat, total), "table"),
            look,
            disabled=not total,
        )
        for kind, look in (("active", ""), ("passive", "main"))
    )
    return Dialog(f"{foe.title} defends", body, join(foot))


class FlexTable(TableViews[FlexCharacter]):
    def member(self, scene: Scene, who: FlexCharacter) -> Child:
        weapons = _weapons(scene, who) if sides.foes_of(scene.state) else None
        return (el("h3", "Attack a foe"), el("div.cloud", weapons)) if weapons else None

    def guard(self, state: State, who: FlexCharacter) -> str:
        return f"{who.actions} AP" if state.tracks(who.id) else ""

    def new_foe(self, scene: Scene) -> Html:
        usual = {"count": "1", "life": "20", "actions": str(ACTIONS_A_ROUND), "stat": "PS"}
        name, count, life, actions, weapon, dice, stat, bonus = (
            scene.form(each, usual.get(each, ""))
            for each in ("name", "count", "life", "actions", "weapon", "dice", "stat", "bonus")
        )
        sizes = [int(scene.form(each, "8")) for each in STATS]
        return form(
            closing(
                tactics.add_foes.does(name, count, life, actions, weapon, dice, stat, bonus, *sizes)
            ),
            "Add the foe" if count.strip() == "1" else "Add the foes",
            form_field(scene, "name", "Name", data_testid="foes-text", maxlength=200),
            fields(
                form_field(scene, "count", "How many", "count", usual["count"]),
                form_field(scene, "life", "Life", "count", usual["life"]),
                form_field(scene, "actions", "Action points", "count", usual["actions"]),
                columns=3,
            ),
            fields((form_select(scene, each, each, DIE_NAMES, "8") for each in STATS), columns=4),
            fields(
                form_field(scene, "weapon", "Weapon", placeholder="None", maxlength=200),
                form_field(scene, "dice", "Damage dice", "code"),
                form_select(scene, "stat", "It rolls", tuple(STATS), "PS"),
                form_field(scene, "bonus", "Its bonus", "signed"),
            ),
            kind="stack.new-foe",
            test_id="foes-confirm",
        )

    def foe(self, scene: Scene, who: FlexCharacter) -> Child:
        target = scene.form("target")
        skills = [place for place, each in enumerate(who.features) if is_plain(each)]
        rollers = (
            button(
                f"{stat} d{sides}",
                then_go(seating.table_roll.does(who.id, "stat", stat, target), "table"),
                "main",
            )
            for stat, sides in who.stats.items()
        )
        trained = (
            button(
                who.features[n].title, then_go(tactics.roll_skill.does(who.id, n, target), "table")
            )
            for n in skills
        )
        return (
            form_field(scene, "target", "Target, if there is one", "count"),
            el("div.grid.of-4", rollers),
            el("div.cloud", trained) if skills else None,
        )

    def editor(self, scene: Scene, who: FlexCharacter) -> Child:
        skills = [place for place, each in enumerate(who.features) if is_plain(each)]
        saved = who.id == STAND_IN
        return (
            bound(scene, who, "name", "Name"),
            fields(
                bound(scene, who, "base_life", "Maximum life"),
                bound(scene, who, "base_actions", "Action points"),
            ),
            fields(
                (bound(scene, who, f"stats.{stat}", stat, DIE_NAMES) for stat in STATS), columns=4
            ),
            [_skill(scene, who, place) for place in skills],
            [
                _trait(scene, who, place)
                for place in range(len(who.features))
                if place not in skills
            ],
            [_weapon(scene, who, place) for place in range(len(who.attacks))],
            buttons(
                button("Add a skill", tactics.equip.does(who.id, "skill"), "outline"),
                button("Add a weapon", tactics.equip.does(who.id, "weapon"), "outline"),
                button("Add a trait", tactics.equip.does(who.id, "trait"), "outline"),
                None
                if saved
                else button("Save for reuse", writing.keep_foe.does(who.id), "outline"),
            ),
            bound(scene, who, "notes", "Notes", keyboard="long"),
        )

    def described(self, entry: Character | Gear) -> Child:
        if isinstance(entry, FlexCharacter):
            weapons = (note(f"{each.title}: {about_attack(each)}") for each in entry.attacks)
            return note(f"Life {entry.life} · {entry.actions} AP · {self.line(entry)}"), weapons
        assert isinstance(entry, FlexGear)
        about = description(FlexCharacter(), entry.entry.replace(dice=""))
        return note(f"{about_attack(entry.item)}. " * entry.armed, about or "Equipment")

    def gear_editor(self, gear: Gear) -> Call:
        armed = isinstance(gear, FlexGear) and gear.armed
        return (dialogs.flex_attack if armed else dialogs.feature).opens(0)

    def line(self, foe: FlexCharacter) -> str:
        dice = " ".join(f"{stat}\N{NO-BREAK SPACE}d{sides}" for stat, sides in foe.stats.items())
        return " · ".join((dice, *foe.skills))

    def beside_group(self, scene: Scene, group: list[FlexCharacter]) -> Html | None:
        foe = next(filter(sides.present, group), None)
        label = f"Defend: {sides.group_name([*group])}"
        return (
            button("Defend", dialogs.flex_defend.opens(foe.id), "outline", aria_label=label)
            if foe
            else None
        )

    def below_group(self, scene: Scene, group: list[FlexCharacter]) -> Child:
        """The weapons of whichever of a group has the most action points left."""
        foe = max(
            (each for each in group if not each.idle), key=lambda each: each.actions, default=None
        )
        if foe is None:
            return None
        points = el("p.note", f"{foe.title}: {foe.actions} of {foe.max_actions.value} AP")
        return el("div.special", points, _weapons(scene, foe)), _remarks(foe)

    def banners(self, scene: Scene) -> Html:
        return buttons(
            button("Who goes first?", tactics.who_goes_first.does(), "outline"),
            button("New round", fights.next_round.does(), "outline"),
        )
