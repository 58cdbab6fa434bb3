"""What is owed, at the head of whichever tab of the Table is open."""

from contextlib import suppress

from tableside.play.downtime import calendar
from tableside.play.fighting import sides
from tableside.play.party import owed
from tableside.play.party.owed import HARM, SAVES
from tableside.play.party.seating import Owed
from tableside.play.party.table import FIGHT, turn_to_tab
from tableside.play.rolling import groups
from tableside.play.rolling.landing import in_words, to_tell
from tableside.play.state import State
from tableside.rules.record import Refused
from tableside.rules.spelling import in_a_row
from tableside.ui.games import table_views
from tableside.ui.html import Child, Html, join
from tableside.ui.widgets import button, buttons, owed_row


def owed_rows(state: State, *, with_attacks: bool) -> list[Child]:
    """The foes' last attacks are left out where their own card is in view."""
    drawn: list[Child] = []
    untold: dict[str, list[Owed]] = {}
    for each in owed.everything(state) if with_attacks else state.table.owed:
        if each.kind == HARM and not (each.hidden or owed.can_apply(state, each)):
            untold.setdefault(each.victim, []).append(each)
        elif each.kind == HARM:
            drawn.append(_harm(state, each))
        elif each.hidden:
            continue
        elif each.kind == SAVES and each.group:
            drawn.append(_saves(state, each))
        else:
            own = table_views(state.table_game).owed(state, each)
            drawn.append(
                own or owed_row(f"Owed: {each.kind}", each.cause, owed.waive.does(each.id))
            )
    everyone = owed.told.does(*(each.id for own in untold.values() for each in own))
    all_told = [buttons(button("Told them all", everyone, "outline"))] * (len(untold) > 1)
    # Wages can wait until a fight is over.
    wages = () if sides.foes_of(state) else table_views(state.table_game).wages(state)
    return [*drawn, *map(_untold, untold.values()), *all_told, *reminders(state), *wages]


def reminders(state: State) -> list[Html]:
    """Those whose day has come."""
    return [
        owed_row(
            each.text,
            f"A reminder for day {each.day:,}",
            None,
            button("Done", calendar.dismiss.does(place), data_key=each.text),
        )
        for place, each in enumerate(state.table.reminders)
        if each.day <= state.day_of(None)
    ]


def _harm(state: State, harm: Owed) -> Html:
    waive = owed.waive.does(harm.id)
    if harm.hidden:
        does = owed.reveal.does(harm.id) if harm in state.table.owed else turn_to_tab.does(FIGHT)
        reveal = button("Reveal" if harm in state.table.owed else "Show", does)
        return owed_row(f"Hidden: attacks on {harm.name}", harm.cause, waive, reveal)
    outcome = owed.outcome_of(state, harm)
    label, amount = f"Apply {outcome.amount} to {harm.name}", outcome.amount
    apply = button("Apply", owed.apply.does(harm.id), "main", aria_label=label, data_amount=amount)
    about = " · ".join(filter(None, (harm.cause, outcome.why)))
    others = other_ways(state, harm)
    title = f"Owed: {harm.name} {outcome.words}"
    return join(owed_row(title, about, waive, apply), buttons(others) if others else None)


def other_ways(state: State, harm: Owed) -> list[Html]:
    """To apply some harm in full, or with a guard that has to be chosen."""
    who, usual, ways = state.who(harm.victim), owed.outcome_of(state, harm), []
    if usual.why:
        label = f"Overrule: {in_words(harm.harms, harm.brings)}"
        ways.append(
            button(label, owed.apply_in_full.does(harm.id), "outline", data_testid="overrule")
        )
    for name in who.choosable_guards:
        with suppress(Refused):
            if (outcome := owed.outcome_of(state, harm, name)).why != usual.why:
                label = f"With {name}: {outcome.words}"
                ways.append(button(label, owed.apply.does(harm.id, name), "outline"))
    return ways


def _untold(harms: list[Owed]) -> Html:
    """One line for all that a player has yet to hear."""
    name, brings = harms[-1].name, tuple(e for each in harms for e in each.brings)
    told_of = in_words(tuple(e for each in harms for e in to_tell(each.harms)), brings)
    title = f"Owed: {name} {told_of}" if told_of else f"Owed: attacks on {name}"
    about = "; ".join(": ".join(filter(None, (e.cause, e.unjudged))) for e in harms)[:300]
    told = owed.told.does(*(each.id for each in harms))
    return owed_row(
        title, f"{about} · tell them", None, button("Told", told, aria_label=f"Told {name}")
    )


def _saves(state: State, saves: Owed) -> Html:
    assert saves.group
    group = saves.group
    names = [who.title for each in group.members if (who := state.find(each.id))]
    harm = f" · {groups.stakes(group)}" * bool(groups.stakes(group) and not group.hidden)
    roll = f"{group.ability} {'?' if group.target is None else group.target}"
    return owed_row(
        f"Owed: {saves.cause}",
        f"{in_a_row(names or ['Nobody here'], 3)} · {roll}{harm}"
        + f" · {saves.count} times" * (saves.count > 1),
        owed.waive.does(saves.id),
        button("Roll", owed.resume.does(saves.id), aria_label=f"Roll: {saves.cause}"),
    )
