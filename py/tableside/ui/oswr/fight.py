"""Olde Swords Reign's part of the Fight tab: the opening, morale, specials and saves."""

from collections.abc import Sequence
from typing import Any

from tableside.play import characters, fights, sides, table
from tableside.play.calls import ENTERED
from tableside.play.encounter import Blow
from tableside.play.oswr import foe_saves, morale, tactics
from tableside.play.state import State
from tableside.rules.character import Character
from tableside.rules.oswr.aiming import armour_of
from tableside.rules.oswr.conditions import CONDITIONS, DODGE, SEARED
from tableside.rules.oswr.game import ABILITIES, NORMAL
from tableside.rules.oswr.hero import Hero
from tableside.rules.oswr.monster import Monster
from tableside.rules.oswr.riders import riders
from tableside.rules.roll import FAILURE, SUCCESS
from tableside.rules.states import SURPRISED
from tableside.rules.terms import signed
from tableside.ui import handlers
from tableside.ui.forms import bound, checkbox, fields, form, form_field, form_select, text_field
from tableside.ui.games import TableViews
from tableside.ui.html import Child, Html, el, join
from tableside.ui.oswr import dialogs as own
from tableside.ui.oswr import exploring, town
from tableside.ui.oswr.reference import EVERYDAY
from tableside.ui.play.card import chance_text
from tableside.ui.scene import Dialog, Scene
from tableside.ui.table.fight import banner
from tableside.ui.widgets import (
    button,
    buttons,
    closing,
    icon_button,
    listed,
    note,
    then_go,
    toggle,
)

_QUALITIES = {"": "Ordinary", "excellent": "Strong: HD", "terrible": "Weak: +0"}


def _line(foe: Character) -> str:
    if not isinstance(foe, Monster):
        return foe.summary
    ac = (foe.ac_note or "?") if foe.ac is None else foe.ac
    strikes = ", ".join(
        each.title.lower() + f" ({each.damage})" * bool(each.damage) for each in foe.strikes
    )
    return (
        f"AC {ac} · {f'{signed(foe.hd)} {strikes}' if strikes else 'no attack'} · Ml {foe.morale}"
    )


def _save(scene: Scene, group: list[Character]) -> Html | None:
    if not any(map(sides.present, group)):
        return None
    label = f"Save: {sides.group_name(group)}"
    return button("Save", own.foe_saves.opens(group[0].id, False), "outline", aria_label=label)


def _extras(scene: Scene, group: list[Character]) -> Child:
    foe = next((each for each in group if not each.idle), None)
    if not isinstance(foe, Monster):
        return None
    ids, chosen = [each.id for each in group], scene.state.table.fight.choices.get(foe.id)
    using, strikes = foe.routine(chosen), foe.strikes
    choices = [
        toggle(each.name, fights.choose_attack.does(place, *ids), place in using)
        for place, each in enumerate(strikes)
        if each.alternative or any(after.alternative for after in strikes[place + 1 : place + 2])
    ]
    party = bool(sides.party_of(scene.state))
    return (
        el("div.cloud", choices, role="group", aria_label="Attack with") if choices else None,
        foe.remembered(("specials", party), lambda: _specials(foe, party)),
    )


def _specials(foe: Monster, party: bool) -> Html:
    notes = [
        el("p", el("b", f"{each.name}."), " ", EVERYDAY.linked(each.note))
        for each in foe.strikes
        if each.note
    ]
    for place, each in enumerate(foe.specials):
        text = el("p", el("b", f"{each.name}."), " ", EVERYDAY.linked(each.text))
        if each.save and each.dc:
            label = f"{each.save} {each.dc}"
            does, name = (
                tactics.use_special.does(foe.id, place),
                f"{label}: save against {each.name}",
            )
            text = el("div.special", text, button(label, does, aria_label=name, disabled=not party))
        elif each.dice:
            does, name = (
                table.table_roll.does(foe.id, "special", str(place)),
                f"{each.dice}: roll {each.name}",
            )
            text = el("div.special", text, button(each.dice, does, aria_label=name))
        notes.append(text)
    tags = (
        note(" · ".join(tag for tag in foe.tags if tag != "Darkvision"))
        if set(foe.tags) - {"Darkvision"}
        else None
    )
    return join(notes, tags)


def _riders(state: State, blows: Sequence[Blow]) -> Html | None:
    offers = {}
    for blow in blows:
        foe = state.find(blow.foe) if blow.attack.outcome != FAILURE else None
        if isinstance(foe, Monster) and foe.specials and state.find(blow.victim):
            strikes = [each for n, each in enumerate(foe.strikes) if str(n) == blow.attack.subject]
            for place in riders(foe, strikes[0].name) if strikes else ():
                each = foe.specials[place]
                label = f"{each.name}: {each.save} {each.dc}"
                offers[label] = button(label, tactics.use_special.does(foe.id, place, blow.victim))
    return buttons(list(offers.values())) if offers else None


def _banners(scene: Scene) -> Child:
    state = scene.state
    fight = state.table.fight
    if due := morale.calls(state):
        groups = morale.wavering(state)
        names = listed([str(group[0].kin[0]) for group in groups], 3)
        hold = f" {chance_text(morale.chance_to_hold(groups[0]))}" if len(groups) == 1 else ""
        return banner(
            due[0],
            f"Time for morale: {names}",
            button(f"Roll{hold}", morale.roll_morale.does(), data_testid="morale"),
            icon_button("close", "Skip morale", morale.skip.does()),
        )
    if fight.round or not sides.party_of(state):
        return None
    foes = sides.foes_of(state)
    caught = all(SURPRISED in foe.states for foe in foes)
    ambush = fights.set_state.does(SURPRISED, not caught, *(foe.id for foe in foes))
    return buttons(
        None
        if fights.SURPRISE in fight.opening
        else button("Surprise", tactics.roll_opening.does(fights.SURPRISE), "outline"),
        toggle("Foes surprised", ambush, caught, "outline"),
        button("First contact", tactics.roll_opening.does(fights.CONTACT), "outline"),
    )


def _marks(who: Character, ids: tuple[str, ...]) -> Child:
    mends = isinstance(who, Monster) and who.regenerates
    return [
        toggle(
            name,
            tactics.mark.does(name, name not in who.states, *ids),
            name in who.states,
            data_key=name,
        )
        for name in (DODGE, *[SEARED] * bool(mends), *CONDITIONS)
    ]


def _guard(state: State, who: Character) -> str:
    ac = armour_of(who, bare=state.only_a_name(who.id))
    return f"AC {'?' if ac is None else ac}"


def _member(scene: Scene, who: Any) -> Child:
    hire = buttons(button("Hire a retainer", own.hire.opens(who.id), "outline"))
    if who.id not in scene.state.table.guests:
        return hire
    usual = "Not known" if scene.state.only_a_name(who.id) else who.ac.by_the_book
    does = characters.override.does(who, "ac", ENTERED)
    ac = text_field(scene, "AC just now", who.overrides.get("ac"), does, "count", placeholder=usual)
    return hire, fields(ac, bound(scene, who, "fatigue", "Fatigue"))


def _blow(scene: Scene, place: int) -> Html | None:
    volley = scene.state.table.fight.volley
    blow = volley.blows[place] if volley else None
    victim = scene.state.find(blow.victim) if blow and blow.attack.outcome == SUCCESS else None
    shielded = isinstance(victim, Hero) and victim.shield
    return button("Sunder the shield", tactics.sunder_against.does(place)) if shielded else None


@own.foe_saves.draws
def saves(scene: Scene, id: str, from_card: bool) -> Dialog | None:
    """The ticks start on one foe's group or, for a spell, on the group that is picked on Play."""
    state, card = scene.state, scene.state.card("play")
    foes = [foe for foe in sides.foes_of(state) if sides.present(foe)]
    threat = card.threat if card and from_card else None
    if not foes or (from_card and threat is None):
        return None
    usual = {foe.id for foe in sides.group_of(state, id or state.play.pad.foe) or foes}
    ticked = [foe.id for foe in foes if scene.form(foe.id, "1" * (foe.id in usual))]
    ticks = (
        toggle(
            foe.title,
            handlers.form.does(foe.id, "1" * (foe.id not in ticked)),
            foe.id in ticked,
            data_key=foe.id,
        )
        for foe in foes
    )
    quality = scene.form("quality")
    picks = el("div.cloud", ticks, role="group", aria_label="Who saves")
    strength = form_select(scene, "quality", "Their save", _QUALITIES, "")
    label = f"Roll {len(ticked)} save{'s' * (len(ticked) != 1)}"
    if threat:
        does = closing(foe_saves.save_against_card.does(quality, *ticked))
        return Dialog(
            threat.title, join(picks, strength), button(label, does, "main", disabled=not ticked)
        )
    half, dc = bool(scene.form("half", "1")), scene.form("dc", str(NORMAL))
    terms = scene.form("ability"), dc, scene.form("damage"), half, scene.form("inflicts"), quality
    body = form(
        then_go(foe_saves.save_at_table.does(*terms, *ticked), "table"),
        label,
        fields(
            form_field(scene, "dc", "DC", "count", str(NORMAL)),
            form_field(scene, "damage", "Damage", "code", placeholder="19, 5d6 or none"),
        ),
        checkbox(scene, "A pass takes half", half, handlers.form.does("half", ENTERED)),
        picks,
        fields(
            strength,
            form_select(scene, "ability", "Ability", {"": "Any"} | {a: a for a in ABILITIES}, ""),
            form_select(
                scene,
                "inflicts",
                "A failure gives",
                {"": "Nothing"} | {c: c for c in CONDITIONS},
                "",
            ),
        ),
        kind="stack.new-foe",
    )
    return Dialog("Foes save", body)


VIEWS = TableViews(
    _line,
    _save,
    _extras,
    _banners,
    _marks,
    _member,
    _guard,
    _blow,
    exploring.clock,
    town.following,
    town.hoard_form,
    own.retainer.opens,
    town.employers,
    _riders,
)
