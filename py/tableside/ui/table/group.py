"""A roll for the whole party while it is under way, and each member's part in it."""

from functools import partial

from tableside.play.calls import ENTERED, Call
from tableside.play.fighting import fights
from tableside.play.party import owed
from tableside.play.party.seating import Group
from tableside.play.party.table import FIGHT
from tableside.play.rolling import groups, rolls
from tableside.play.rolling.groups import Row, Standing
from tableside.play.rolling.landing import in_words
from tableside.play.state import State
from tableside.rules import odds, resolver, verdict
from tableside.rules.resolver import BOOST
from tableside.rules.roll import FAILURE, SUCCESS
from tableside.rules.suffering import suffered
from tableside.rules.terms import plain
from tableside.ui import dialogs, handlers, widgets
from tableside.ui.controls import chips_for, setup_text
from tableside.ui.dice import pictures
from tableside.ui.html import Child, Html, el, join
from tableside.ui.names import dialog, handler
from tableside.ui.play.amending import amendment_rows, removal_rows
from tableside.ui.play.card import SIGNS, boost_prospect, chance_text, frame, heading
from tableside.ui.play.moments import moment
from tableside.ui.play.rolling import modifier_row, setup_rows
from tableside.ui.scene import Dialog, Scene
from tableside.ui.shell.app import App
from tableside.ui.shell.copying import copy_text
from tableside.ui.widgets import button, buttons, closing, icon_button, link_row, rows

_NUMBERS = ("None", "One", "Two", "Three", "Four", "Five", "Six")


def _caption(group: Group, standing: Standing) -> str:
    first = standing.rows[0]
    plan = first.who.begin(group.kind, group.ability, frozenset())
    name = first.who.game.target_name
    target = "?" if group.target is None else plain(group.target)
    harm = "" if group.harm is None or group.hidden else f" · {group.harm.words} damage"
    return f"{groups.title(group, plan)} · {name} {target}{harm}"


def _headline(group: Group, standing: Standing) -> str:
    waiting = sum(not row.done for row in standing.rows)
    if standing.hidden:
        return "Hidden rolls"
    if group.target is None:
        return f"{waiting} still to roll" if waiting else "Set the target"
    if standing.needed is None:
        return (
            f"{waiting} still to roll"
            if waiting
            else f"{standing.successes} of {len(standing.rows)} succeed"
        )
    if standing.outcome in (SUCCESS, FAILURE):
        return "The group passes" if standing.outcome == SUCCESS else "The group fails"
    more = standing.needed - standing.successes
    return f"{_NUMBERS[more] if more < len(_NUMBERS) else more} more to pass"


def group_view(scene: Scene, group: Group, standing: Standing) -> Child:
    goal = len(standing.rows) if standing.needed is None else standing.needed
    picker = dialogs.number.opens(
        "Target for the party", "Secret", groups.set_group_target.does(ENTERED)
    )
    caption = button(_caption(group, standing), picker, "text.dim.caption")
    lines = []
    if standing.chance is not None and 0 < standing.chance < 1:
        text = f"{chance_text(standing.chance)} that the party makes it"
        lines.append(button(text, dialogs.odds_group.opens(), "text"))
    if who := standing.rescuer:
        text = f"{who.title}’s boost: {chance_text(standing.rescued_chance)}"
        lines.append(el("p.rescuer", text))
    card = frame(
        heading(
            caption,
            _headline(group, standing),
            ("?" if standing.hidden else standing.successes, el("small", "/", goal)),
        ),
        el("div.aside", lines) if lines else None,
        None,
        f"{standing.outcome}.group",
        data_testid="group-result",
        data_outcome=standing.outcome,
    )
    away = {seat.id for seat in scene.state.table.seats if seat.role in ("copy", "name")}
    listed = (
        _row(
            row,
            outcome_for(scene.state, group, row),
            best=row.who is standing.rescuer,
            away=row.who.id in away,
        )
        for row in standing.rows
    )
    failure = f"A failure: {group.brings.words}." * group.brings.afflicts
    text = " ".join(filter(None, (failure, group.about)))
    about = (_stakes(group), widgets.note(text) if text else None) if not group.hidden else None
    return card, about, el("div.members", rows(listed))


def _stakes(group: Group) -> Html | None:
    """What a failure and a pass will take, either of which a tap changes."""
    if (
        not group.each
        or group.purpose
        or group.consequence
        or not (group.threatens or group.kind == "save")
    ):
        return None
    amount = dialogs.number.opens("A failure takes", "", groups.set_harm.does(ENTERED))
    if group.harm is None:
        return buttons(button("Add damage", amount, "outline"))
    passed = f"half: {group.harm.halved.amount}" if group.half else "nothing"
    return buttons(
        button(f"A failure takes {group.harm.amount}", amount, "outline"),
        button(
            f"A pass takes {passed}",
            groups.set_half.does(not group.half),
            "outline",
            data_key="half",
        ),
    )


def _total_picker(row: Row) -> Call:
    return dialogs.number.opens(
        f"{row.who.title}’s total", "", groups.call_total.does(row.who.id, ENTERED)
    )


def save_among_attacks(state: State) -> Group | None:
    """The open roll, if it is shown on its victim's part of the Fight tab."""
    group, table = state.table.group, state.table
    return (
        group
        if group and group.after_hit and table.fight.foe_attacks and table.tab in ("", FIGHT)
        else None
    )


def outcome_for(state: State, group: Group, row: Row) -> tuple[str, str, Html | None]:
    """What a member's roll comes to, what else to say of it, and any way to overrule that."""
    dealt, landing, who = groups.dealt_to(group, row), row.member.landing, row.who
    if dealt is None:
        return "", "", None
    if not (any(dealt) and state.tracks(who.id)):
        return in_words(*dealt) or "is unharmed", "tell them" * any(dealt), None
    does, label = owed.overrule.does(who.id), f"Overrule for {who.title}"
    overrule = button("Overrule", does, "outline", aria_label=label, data_testid="overrule")
    if landing is None:
        outcome = suffered(who, *dealt)
        return outcome.words, outcome.why, overrule if outcome.why else None
    applied = f"applied: {who.vitals[0]} {who.game.life} left"
    return (
        landing.outcome,
        " · ".join(filter(None, (landing.why, applied))),
        overrule if landing.why else None,
    )


def boost_button(row: Row, look: str) -> Html | None:
    who, roll = row.who, row.roll
    rescue = (
        resolver.rescue_chance(who, roll, 1) if who.boosts and roll.outcome == FAILURE else None
    )
    if rescue is None or not (hope := resolver.rescue_chance(who, roll, who.boosts)):
        return None
    label = ("Boost", el("em", " ", boost_prospect(who, roll, rescue, hope)))
    return button(label, groups.amend_member.does(who.id, BOOST), look)


def _row(row: Row, outcome: tuple[str, str, Html | None], *, best: bool, away: bool) -> Html:
    who, roll = row.who, row.roll
    details = dialogs.member.opens(who.id)
    pulse = row.member.card.id if row.member.card else None
    if row.hidden:
        does = groups.reveal_members.does(who.id)
        show = button("Show", does, "outline", aria_label=f"Show {who.title}’s roll")
        return widgets.row(who.title, "Hidden", show, el("strong.result", "?", data_pulse=pulse))
    if not row.done:
        chance = odds.chance(roll)
        about = ", ".join(
            filter(
                None, (f"{roll.ability} {verdict.formula(roll)}", setup_text(who, row.member.setup))
            )
        )
        label = ("Roll", el("em", " ", chance_text(chance)) if chance is not None else None)
        enter = button("Enter total", _total_picker(row), aria_label=f"Enter total for {who.title}")
        return link_row(
            who.title,
            f"{about} ›",
            details,
            enter,
            button(label, groups.roll_members.does(who.id), "main"),
        )
    mark = (
        el("span", SIGNS[roll.outcome], role="img", aria_label=roll.outcome)
        if SIGNS[roll.outcome]
        else None
    )
    stamp = (" ", el("small", look.capitalize())) if (look := moment(roll)) else None
    result = el(
        f"strong.result.{roll.outcome}", mark, " ", plain(roll.total), stamp, data_pulse=pulse
    )
    title, about, overrule = outcome
    effects = " · ".join(row.member.card.lines if row.member.card else ())
    told = el("strong", effects, ": tell them" * away, " · ") if effects else None
    detail = el("strong", about, " · ") if about else None, told, verdict.working(roll)
    boost = boost_button(row, "boost" if best else "")
    return link_row(f"{who.title} {title}".strip(), detail, details, overrule, boost, result)


def _closer(state: State, group: Group, standing: Standing) -> Html:
    if group.purpose:
        return button("Done", fights.close_opening.does())
    if owed.unapplied(state, group) and all(row.done for row in standing.rows):
        label = "Apply" if group.brings.afflicts else "Apply damage"
        return button(label, owed.apply_harm.does(), "main", data_testid="apply-saves")
    return button("Done", rolls.clear_table.does())


def group_controls(state: State, group: Group, standing: Standing) -> Html:
    waiting = sum(not row.done for row in standing.rows)
    everyone = "Roll everyone" if waiting == len(standing.rows) else "Roll the rest"
    return buttons(
        button(everyone, groups.roll_members.does(), "main") if waiting else None,
        button("Reveal all", groups.reveal_members.does(), "" if waiting else "main")
        if standing.hidden or group.hidden
        else None,
        button("Award", dialogs.award.opens("")),
        _closer(state, group, standing),
        None
        if waiting or standing.hidden
        else icon_button("copy", "Copy as text", handlers.copy_group.does()),
    )


@handler("copy-group")
def copy_group(app: App) -> None:
    if group := app.state.table.group:
        standing = groups.standing(app.state, group)
        totals = ", ".join(
            f"{row.who.title} {plain(row.roll.total)} {SIGNS[row.roll.outcome]}".strip()
            for row in standing.rows
            if row.done and not row.hidden
        )
        copy_text(
            app, f"{_caption(group, standing)}: {_headline(group, standing).lower()}. {totals}"
        )


@dialog("member")
def member(scene: Scene, id: str) -> Dialog | None:
    group = scene.state.table.group
    row = (
        next((row for row in groups.rows(scene.state, group) if row.who.id == id), None)
        if group
        else None
    )
    if group is None or row is None or row.hidden:
        return None
    who, roll = row.who, row.roll
    if row.done:
        chips = resolver.amendments(who, roll)
        body = join(
            el("div.faces", pictures(roll.terms)),
            rows(
                link_row("Type a different total", None, _total_picker(row)),
                modifier_row(
                    resolver.modifier_of(roll), partial(groups.step_member_modifier.does, id)
                ),
                removal_rows(who, roll, lambda key: closing(groups.take_off_member.does(id, key))),
                amendment_rows(who, chips, lambda key: closing(groups.amend_member.does(id, key))),
            ),
        )
    else:
        chips = chips_for(who, [(group.kind, group.ability)])
        body = setup_rows(
            who,
            chips,
            row.member.setup,
            partial(groups.set_member_chip.does, id),
            partial(groups.step_member_modifier.does, id),
        )
    foot = join(
        button("Sits out", closing(groups.skip_member.does(id))),
        None if row.done else button("Odds", dialogs.odds_member.opens(id)),
        button("Done", handlers.close.does(), "main"),
    )
    return Dialog(f"{who.title}: {plain(roll.total)}" if row.done else who.title, body, foot)
