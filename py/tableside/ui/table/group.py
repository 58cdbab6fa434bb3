"""A roll for the whole party while it is under way, and each member's part in it."""

from functools import partial

from tableside.play import fights, groups
from tableside.play import table as seating
from tableside.play.calls import ENTERED
from tableside.play.groups import Row, Standing
from tableside.play.state import Group
from tableside.rules import odds, resolver, verdict
from tableside.rules.resolver import BOOST
from tableside.rules.roll import FAILURE, SUCCESS
from tableside.rules.terms import plain
from tableside.ui import dialogs, handlers, widgets
from tableside.ui.controls import chips_for, setup_text
from tableside.ui.dice import pictures
from tableside.ui.html import Child, Does, Html, el, join
from tableside.ui.play.amending import amendment_rows, removal_rows
from tableside.ui.play.card import MARKS, boost_prospect, chance_text, frame, heading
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
    harm = "" if group.harm is None else f" · {group.harm} damage"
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


def group_view(scene: Scene, group: Group, standing: Standing) -> Html:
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
            groups.harm_to(group, row),
            best=row.who is standing.rescuer,
            away=row.who.id in away,
        )
        for row in standing.rows
    )
    about = widgets.note(group.about) if group.about else None
    return el("div.page", card, about, el("div.members", rows(listed)))


def _total_picker(row: Row) -> Does:
    return dialogs.number.opens(
        f"{row.who.title}’s total", "", groups.call_total.does(row.who.id, ENTERED)
    )


def _row(row: Row, harm: int | None, *, best: bool, away: bool) -> Html:
    who, roll = row.who, row.roll
    details = dialogs.member.opens(who.id)
    pulse = row.member.card.id if row.member.card else None
    if row.hidden:
        return widgets.row(who.title, "Hidden", el("strong.result", "?", data_pulse=pulse))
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
    rescue = (
        resolver.rescue_chance(who, roll, 1) if who.boosts and roll.outcome == FAILURE else None
    )
    boost: Child = None
    if rescue is not None and (hope := resolver.rescue_chance(who, roll, who.boosts)):
        label = ("Boost", el("em", " ", boost_prospect(who, roll, rescue, hope)))
        boost = button(label, groups.amend_member.does(who.id, BOOST), "boost" if best else "")
    mark = (
        el("span", MARKS[roll.outcome], role="img", aria_label=roll.outcome)
        if MARKS[roll.outcome]
        else None
    )
    stamp = (" ", el("small", look.capitalize())) if (look := moment(roll)) else None
    result = el(
        f"strong.result.{roll.outcome}", mark, " ", plain(roll.total), stamp, data_pulse=pulse
    )
    title = who.title if harm is None else f"{who.title} takes {harm}"
    effects = " · ".join(row.member.card.lines if row.member.card else ())
    told = el("strong", effects, ": tell them" * away, " · ") if effects else None
    return link_row(title, (told, verdict.working(roll)), details, boost, result)


def _closer(group: Group, standing: Standing) -> Html:
    if group.purpose:
        return button("Done", fights.close_opening.does())
    if group.harm is not None and all(
        groups.harm_to(group, row) is not None for row in standing.rows
    ):
        return button("Apply damage", groups.apply_harm.does(), "main")
    return button("Done", seating.clear_table.does())


def group_controls(group: Group, standing: Standing) -> Html:
    waiting = sum(not row.done for row in standing.rows)
    everyone = "Roll everyone" if waiting == len(standing.rows) else "Roll the rest"
    return buttons(
        button(everyone, groups.roll_members.does(), "main") if waiting else None,
        button("Reveal", groups.reveal_members.does(), "" if waiting else "main")
        if standing.hidden
        else None,
        button("Award", dialogs.award.opens("")),
        _closer(group, standing),
        None
        if waiting or standing.hidden
        else icon_button("copy", "Copy as text", handlers.copy_group.does()),
    )


@handlers.copy_group.handles
def copy_group(app: App) -> None:
    if group := app.state.table.group:
        standing = groups.standing(app.state, group)
        totals = ", ".join(
            f"{row.who.title} {plain(row.roll.total)} {MARKS[row.roll.outcome]}".strip()
            for row in standing.rows
            if row.done and not row.hidden
        )
        copy_text(
            app, f"{_caption(group, standing)}: {_headline(group, standing).lower()}. {totals}"
        )


@dialogs.member.draws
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
