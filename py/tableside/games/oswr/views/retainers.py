"""Retainers: hiring one, their card under their employer, and their wages."""

from tableside.games.oswr.actions import retainers
from tableside.games.oswr.rules.hero import Hero
from tableside.games.oswr.rules.purse import MONEY
from tableside.games.oswr.rules.retainer import Retainer, most_retainers, retainer_modifier
from tableside.play.calls import ENTERED
from tableside.play.fighting import sides
from tableside.play.party import table as seating
from tableside.play.party.seating import Seat
from tableside.play.state import State
from tableside.rules.character import Character
from tableside.rules.terms import signed
from tableside.ui import dialogs, handlers
from tableside.ui.forms import bound, checkbox, fields, form_field
from tableside.ui.html import Child, Html, el, join
from tableside.ui.names import dialog
from tableside.ui.scene import Dialog, Scene
from tableside.ui.widgets import (
    button,
    buttons,
    closing,
    note,
    out_of,
    owed_row,
    stat,
    then_go,
    toggle,
    words,
)

_TERMS = {"-1": "Stingy −1", "0": "Fair", "1": "Generous +1"}


def _hired(state: State) -> list[tuple[Seat, Retainer]]:
    return [(seat, who) for seat, who in sides.hired(state) if isinstance(who, Retainer)]


def following(scene: Scene, employer: Character | None) -> Child:
    """An employer's retainers or, for None, those whose employer has left the table."""
    state, party = scene.state, {who.id for _, who in sides.members(scene.state)}
    return [
        _card(state, seat, who)
        for seat, who in _hired(state)
        if (seat.employer == employer.id if employer else seat.employer not in party)
    ]


def _card(state: State, seat: Seat, who: Retainer) -> Html:
    dice = who.strikes[0].damage if who.strikes else ""
    facts = (
        f"AC {who.ac or '?'}",
        f"{signed(who.hd)} {dice}".strip(),
        f"{who.wage} gp a day",
        f"loyalty {signed(who.loyalty)}",
        f"Ml\N{NO-BREAK SPACE}{who.morale_under(state.find(seat.employer))}",
        "fights" * seat.fights,
    )
    return el(
        "li.row.retainer",
        button(
            words(who.title, " · ".join(filter(None, facts))),
            dialogs.oswr_retainer.opens(who.id),
            "opener",
        ),
        stat(out_of(*who.vitals), "HP", dialogs.life.opens(who.id), "" if who.life else "down"),
        data_testid="retainer",
    )


def employers(scene: Scene) -> Child:
    listed = [
        button(who.title, dialogs.oswr_hire.opens(who.id)) for who in sides.party_of(scene.state)
    ]
    return (el("h3", "A retainer, hired by"), el("div.cloud", listed)) if listed else None


@dialog("oswr-hire")
def hire(scene: Scene, id: str, name: str = "") -> Dialog | None:
    boss = scene.state.find(id)
    if not isinstance(boss, Hero):
        return None
    count, most = sum(seat.employer == id for seat, _ in _hired(scene.state)), most_retainers(boss)
    chosen = scene.form("terms") if scene.form("terms") in _TERMS else "1" if name else "0"
    terms = (
        toggle(label, handlers.form.does("terms", key), key == chosen)
        for key, label in _TERMS.items()
    )
    modifier = signed(retainer_modifier(boss))
    about = f"{boss.title} has {count} of at most {most}, and rolls 2d6 {modifier}."
    body = join(
        form_field(scene, "name", "Their name", "text", name, autofocus=not name, maxlength=200),
        el("div.segments", terms, role="group", aria_label="Terms"),
        el("p.warning", about, " Another is against the book.")
        if count >= most
        else note(about, " They accept on 9 or more."),
    )

    def hiring(label: str, rolling: bool, look: str) -> Html:
        return button(
            label,
            then_go(
                retainers.hire.does(id, scene.form("name", name), int(chosen), rolling), "table"
            ),
            look,
        )

    return Dialog(
        "Hire a retainer",
        body,
        join(hiring("No roll", False, ""), hiring("Roll to hire", True, "main")),
    )


@dialog("oswr-retainer")
def retainer(scene: Scene, id: str) -> Dialog | None:
    state = scene.state
    seat, who = next((each for each in _hired(state) if each[0].id == id), (None, None))
    if seat is None or who is None:
        return None
    foes = {foe.group_key: foe for foe in reversed(sides.foes_of(state)) if sides.present(foe)}
    attacks = [
        button(f"Attack {foe.title}", then_go(retainers.attack.does(id, foe.id), "table"), "main")
        for foe in reversed(foes.values())
        if who.strikes and not who.idle
    ]
    morale, due = who.morale_under(state.find(seat.employer)), str(max(1, who.unpaid))
    body = join(
        buttons(attacks) if attacks else None,
        buttons(
            button(f"HP {who.life} of {who.max_life.value}", dialogs.life.opens(id), "outline"),
            button(f"Morale {morale}", then_go(retainers.roll_morale.does(id), "table"), "outline"),
            button("Roll loyalty", then_go(retainers.roll_loyalty.does(id), "table"), "outline"),
        ),
        checkbox(
            scene,
            "Joins fights",
            seat.fights,
            retainers.set_terms.does(id, "fights", ENTERED),
            "Foes can pick them as a target.",
        ),
        checkbox(
            scene,
            "Takes a full share",
            seat.full_share,
            retainers.set_terms.does(id, "full_share", ENTERED),
            "As one of equal level does.",
        ),
        el(
            "div.inline",
            form_field(scene, "days", "Days' wages", "count", due),
            button("Pay", retainers.pay.does(id, scene.form("days", due))),
        ),
        note(f"They have {MONEY.price(who.wealth)} and {who.xp_earned:,} XP."),
        fields(
            bound(scene, who, "name", "Name", kind="wide"),
            bound(scene, who, "hd", "HD (0 for ½)"),
            bound(scene, who, "ac", "AC"),
            bound(scene, who, "hp", "Max HP", placeholder=who.max_life.value),
            bound(scene, who, "strikes.0.damage", "Damage", keyboard="code")
            if who.strikes
            else None,
            bound(scene, who, "wage", "gp a day"),
            bound(scene, who, "loyalty", "Loyalty"),
            columns=3,
        ),
        bound(scene, who, "notes", "Notes", keyboard="long", rows=2),
    )
    foot = join(
        button("Dismiss", closing(seating.unseat.does(id)), "harm"),
        button("Done", handlers.close.does(), "main"),
    )
    return Dialog(who.title, body, foot)


def wages(state: State, employer: str = "") -> list[Html]:
    """What retainers are owed: all of them, or one employer's."""
    return [
        owed_row(
            f"Owed: {who.wage * who.unpaid:,} gp to {who.title}",
            f"Wages for {who.unpaid:,} day{'s' * (who.unpaid > 1)}",
            retainers.waive_wages.does(who.id),
            button("Pay", retainers.pay.does(who.id, who.unpaid), aria_label=f"Pay {who.title}"),
        )
        for seat, who in _hired(state)
        if who.unpaid > 0 and who.wage and employer in ("", seat.employer)
    ]
