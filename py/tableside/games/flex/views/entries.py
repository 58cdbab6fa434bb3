"""The rows of a Flex sheet. The screen and the paper take their words and figures from here."""

from collections.abc import Iterable

from tableside.games.flex.actions import fighting
from tableside.games.flex.rules import plans
from tableside.games.flex.rules.attacks import Attack
from tableside.games.flex.rules.character import FlexCharacter
from tableside.games.flex.rules.game import FLEX
from tableside.games.flex.rules.skills import is_plain, stats_of
from tableside.play.calls import Call
from tableside.play.rolling import rolls
from tableside.rules import resolver
from tableside.rules.features import Feature
from tableside.rules.record import Record
from tableside.rules.resolver import Setup
from tableside.rules.roll import Roll
from tableside.rules.terms import signed
from tableside.ui import dialogs
from tableside.ui.html import Child, Html, el
from tableside.ui.scene import Scene
from tableside.ui.sheet.features import description, effects_text, use_button
from tableside.ui.sheet.pieces import as_planned, bonus, figure
from tableside.ui.widgets import button, link_row

KINDS = ("skill", "trait", "ability", "power", "equipment")
ATTRIBUTES = {
    "power": ("Powers", "Paid for from your power."),
    "ability": ("Abilities", "Limited uses, refilled by a rest."),
    "trait": ("Traits", "Always on."),
}


class Roller(Record):
    key: str
    planned: Roll
    does: Call

    @property
    def shown(self) -> Html:
        return figure(self.key, bonus(self.planned))


class Entry(Record):
    """`use` is the button of a feature that is started or used apart from any roll."""

    title: str
    detail: str
    opens: Call
    rollers: tuple[Roller, ...] = ()
    use: Html | None = None


def attacks(me: FlexCharacter, kinds: Iterable[str] | None = None) -> list[Entry]:
    wanted = (n for n, each in me.arsenal.items() if kinds is None or each.feature.kind in kinds)
    return [_attack(me, place) for place in wanted]


def _attack(me: FlexCharacter, place: int) -> Entry:
    attack, subject = me.arsenal[place], str(place)
    feature = attack.feature
    facts = (
        attack.stat or f"No stat set: uses {attack.ability}",
        attack.skill if attack.skill in me.skills else "",
        f"{attack.actions}\N{NO-BREAK SPACE}AP",
        FLEX.in_pool(feature.cost, feature.price) if feature.cost else "",
        f"{feature.uses_left} of {feature.uses} left" if feature.uses else "",
        f"{effects_text(me, feature.effects)} {feature.text}".strip(),
    )
    planned = plans.attack_roll(me, place, Setup())
    rollers = [Roller(f"roll attack:{place}", planned, fighting.attack.does(me, place, False))]
    if attack.damages:
        does = rolls.roll_plain.does(me, "damage", subject)
        rollers.append(Roller(f"roll damage:{place}", as_planned(me, "damage", subject), does))
    use = use_button(me, place, feature) if feature.lasting else None
    detail = " · ".join(filter(None, facts))
    return Entry(
        attack.title,
        detail,
        dialogs.flex_attack.opens(place - len(me.features)),
        tuple(rollers),
        use,
    )


def features(me: FlexCharacter, kind: str | None) -> list[Entry]:
    """The features of a kind. None stands for any kind not in `KINDS`."""
    return [
        _feature(me, place, each)
        for place, each in enumerate(me.features)
        if (each.kind == kind if kind else each.kind not in KINDS)
    ]


def _feature(me: FlexCharacter, place: int, feature: Feature) -> Entry:
    use = use_button(me, place, feature)
    entry = Entry(feature.title, description(me, feature), dialogs.feature.opens(place), use=use)
    if feature.kind != "skill" or len(stats := stats_of(feature)) != 1:
        return entry
    does = fighting.roll_skill.does(me, place)
    entry = entry.replace(
        rollers=(Roller(f"roll skill:{place}", plans.skill_roll(me, place), does),)
    )
    if not is_plain(feature):
        return entry
    detail = f"{stats[0]} {signed(feature.effects[0].amount)}"
    return entry.replace(detail=detail, opens=dialogs.flex_skill.opens(place))


def deficiencies(me: FlexCharacter) -> list[Entry]:
    return [
        Entry(
            each.title,
            f"−{each.size} on {each.stat or 'all'} rolls · "
            f"{each.points} point{'s' * (each.points != 1)} left",
            dialogs.flex_deficiency.opens(place),
        )
        for place, each in enumerate(me.deficiencies)
    ]


def as_rows(scene: Scene, me: FlexCharacter, entries: Iterable[Entry]) -> Child:
    listed = []
    for entry in entries:
        reasons = [
            resolver.obstacle(me, each.planned, scene.state.house_of(me)) for each in entry.rollers
        ]
        rollers = [
            button(
                el("b", each.shown),
                each.does,
                "roller",
                aria_label=f"Roll {each.planned.title}: {bonus(each.planned)}",
                disabled=bool(why),
                title=why or None,
            )
            for each, why in zip(entry.rollers, reasons, strict=True)
        ]
        # A phone shows no tooltip, so the row says why it cannot roll.
        why = " ".join(dict.fromkeys(filter(None, reasons)))
        detail = (entry.detail, (" · ", el("strong", why)) if why else None)
        controls = filter(None, (entry.use, *rollers))
        listed.append(
            link_row(entry.title, detail if entry.detail else why, entry.opens, *controls)
        )
    return listed


def about_attack(attack: Attack) -> str:
    bonus = signed(attack.bonus) if attack.bonus else ""
    parts = (attack.ability + bonus, attack.skill, attack.feature.dice, f"{attack.actions} AP")
    return ", ".join(filter(None, parts))
