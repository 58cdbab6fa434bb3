"""What is owed at the table, which stays through any other action until it is applied or waived.

No action need remember to keep it. After each one, the engine has `carry_over` list whatever the
attacks or saves that it closed had left unsettled.
"""

from collections import Counter
from typing import Annotated, Any

from tableside.play.calls import Known
from tableside.play.fields import within_limits
from tableside.play.fighting import sides
from tableside.play.fighting.encounter import Blow, Fight, FoeAttacks
from tableside.play.party.seating import Group, Owed
from tableside.play.rolling import groups
from tableside.play.rolling.aftermath import Landing
from tableside.play.rolling.landing import in_words, landed
from tableside.play.state import State
from tableside.play.transaction import Transaction, action
from tableside.rules.character import Character
from tableside.rules.harm import Consequence, Harm
from tableside.rules.record import LIST, Name, Refused
from tableside.rules.roll import FAILURE, NONE
from tableside.rules.suffering import Outcome, immunity, suffered

HARM, SAVES = "harm", "saves"


def from_attacks(state: State) -> list[Owed]:
    """What the foes' last attacks have left to apply or to tell. If hidden, that may be nothing."""
    foe_attacks, found = state.table.fight.foe_attacks or FoeAttacks(), []
    for id, placed in foe_attacks.by_victim.items():
        who, blows = state.find(id), [blow for _, blow in placed]
        harms, brings = foe_attacks.dealt(id)
        unjudged = ", ".join(
            f"{blow.attack.total} to hit" + (f" for {blow.damage.total}" if blow.damage else "")
            for blow in blows
            if blow.attack.outcome == NONE
        )
        if (
            who
            and not foe_attacks.landing(id)
            and (harms or brings or unjudged or foe_attacks.hidden)
        ):
            count = len({blow.foe for blow in blows})
            foes = f"{count} foes" if count > 1 else blows[0].name[:150]
            cause = foes + f", round {state.table.fight.round}" * bool(state.table.fight.round)
            owed = Owed(
                f"{foe_attacks.id}-{id}",
                HARM,
                cause,
                id,
                who.title,
                harms,
                brings,
                unjudged[:2_000],
            )
            found.append(owed.replace(hidden=foe_attacks.hidden))
    return found


def moot(who: Character, brings: Consequence) -> bool:
    """Whether a save could make no difference, as they are immune or have failed one already."""
    if brings.dice.strip() or not brings.afflicts:
        return False
    only_that = not (brings.drains or brings.fells) and brings.condition in who.conditions
    return only_that or bool(immunity(who, brings))


def _called_for(state: State) -> list[tuple[Character, Group]]:
    """Each save that one of the foes' last hits calls for, with its victim."""

    def listed() -> list[tuple[Character, Group]]:
        so_far, found = dict[str, list[Blow]](), list[tuple[Character, Group]]()
        for blow in (state.table.fight.foe_attacks or FoeAttacks()).blows:
            so_far.setdefault(blow.foe, []).append(blow)
            foe, who = state.find(blow.foe), state.find(blow.victim)
            if foe and who and blow.attack.outcome != FAILURE:
                found += [(who, e) for e in sides.tactics_of(state).on_hit(foe, so_far[blow.foe])]
        return found

    return state.remembered("saves", listed)


def needless_saves(state: State, id: str) -> list[str]:
    """A line for each save that someone is spared, with the reason."""
    spared = (
        (e.title, immunity(who, e.brings))
        for who, e in _called_for(state)
        if who.id == id and moot(who, e.brings)
    )
    return list(dict.fromkeys(f"{title}: {why}" for title, why in spared if why))


def saves_from_attacks(state: State) -> list[Owed]:
    """The saves that the foes' last hits call for, one for each hit, which have yet to be begun."""
    foe_attacks, found = state.table.fight.foe_attacks or FoeAttacks(), dict[str, Owed]()
    for who, group in _called_for(state):
        if not moot(who, group.brings):
            id = f"{foe_attacks.id}-{who.id}-{group.title[:60]}-{group.target}"
            save = found.get(id) or Owed(
                id, SAVES, group.title, who.id, who.title, group=group, count=0
            )
            found[id] = save.replace(count=save.count + 1, hidden=foe_attacks.hidden)
    begun = Counter(each.id for each in foe_attacks.landed)
    return [e.replace(count=e.count - begun[e.id]) for e in found.values() if e.count > begun[e.id]]


def still_open(state: State) -> list[Owed]:
    return [*from_attacks(state), *saves_from_attacks(state)]


def _from_saves(state: State, group: Group) -> list[Owed]:
    """What befalls each who has rolled, and the saves of the rest. A plain check owes nothing."""
    if group.purpose or not (group.title or group.threatens):
        return []
    found, waiting, cause = [], [], group.title or f"{group.ability} {group.kind}"
    for row in groups.rows(state, group):
        who, dealt = row.who, groups.dealt_to(group, row)
        if dealt and any(dealt) and not row.member.landing:
            found.append(Owed(f"{group.id}-{who.id}", HARM, cause, who.id, who.title, *dealt))
        elif not row.done or (dealt is None and group.threatens):
            waiting.append(row.member)
    rest = group.replace(members=tuple(waiting), after_hit=False)
    return found + [Owed(str(group.id), SAVES, cause, group=rest)] * bool(waiting)


def with_all_listed(state: State) -> State:
    """The state with its open rolls closed, and what they leave on the list."""
    group = state.table.group
    left = still_open(state) + (_from_saves(state, group) if group else [])
    state = state.with_fight(foe_attacks=None)
    return state.with_table(card=None, group=None, owed=(*state.table.owed, *left)[: LIST.most])


def carry_over(tx: Transaction) -> None:
    before, was = tx.opening, tx.opening.table
    reseated = was.seats is not tx.state.table.seats
    if reseated and sides.foes_of(before) and not sides.foes_of(tx.state):
        # With the last foe gone the fight is over, however they went.
        tx.state = tx.state.with_table(fight=Fight())
    now, left = tx.state.table, list[Owed]()
    if was.fight.foe_attacks and not (
        now.fight.foe_attacks and now.fight.foe_attacks.id == was.fight.foe_attacks.id
    ):
        left += still_open(before)
    if was.group and not (now.group and now.group.id == was.group.id):
        left += _from_saves(before, was.group)
    if was.clock.hidden and not (now.clock.hidden and now.clock.turn == was.clock.turn):
        # What the die called for waited on its result, and must not wait for ever.
        shown = (
            e.replace(hidden=False) if e in was.owed and e.kind not in (HARM, SAVES) else e
            for e in now.owed
        )
        tx.state = tx.state.with_table(owed=tuple(shown))
    _list(tx, *left)
    tx.opening = tx.state


def _list(tx: Transaction, *more: Owed) -> None:
    if more:
        owed = (*tx.state.table.owed, *more)
        if len(owed) > LIST.most:
            raise Refused(f"{LIST.most} things are owed. Apply or waive some first.")
        tx.state = tx.state.with_table(owed=owed)


def owe(tx: Transaction, kind: str, cause: str, **fields: Any) -> None:
    """List something of a game's own kind."""
    _list(tx, Owed(f"{tx.step}-{len(tx.state.table.owed)}", kind, cause, **fields))


def everything(state: State) -> list[Owed]:
    return [*state.table.owed, *still_open(state)]


OwedId = Annotated[str, Known(lambda tx, *_: [each.id for each in everything(tx.state)])]


def named(state: State, id: str, *kinds: str) -> Owed:
    owed = next((each for each in everything(state) if each.id == id), None)
    if owed is None or (kinds and owed.kind not in kinds):
        raise Refused("That is not owed.")
    return owed


def replace(tx: Transaction, id: str, new: Owed | None) -> None:
    """Change something on the list or, with None, take it off."""
    owed = (new if each.id == id else each for each in tx.state.table.owed)
    tx.state = tx.state.with_table(owed=tuple(filter(None, owed)))


def _settled(tx: Transaction, owed: Owed, landing: Landing | None = None) -> None:
    """Through a `landing`, an amended attack still reaches its victim."""
    foe_attacks = tx.state.table.fight.foe_attacks
    if owed in tx.state.table.owed or foe_attacks is None:
        replace(tx, owed.id, None)
    else:
        marks = (
            [landing or Landing(owed.victim)]
            if owed.kind == HARM
            else [Landing(owed.id)] * owed.count
        )
        landed = (*foe_attacks.landed, *marks)
        tx.state = tx.state.with_fight(
            foe_attacks=within_limits(foe_attacks.replace(landed=landed))
        )


def can_apply(state: State, owed: Owed) -> bool:
    return bool(owed.harms or owed.brings) and not owed.hidden and state.tracks(owed.victim)


def outcome_of(state: State, owed: Owed, *chosen: str) -> Outcome:
    return suffered(state.who(owed.victim), owed.harms, owed.brings, chosen)


def _apply(tx: Transaction, id: str, *chosen: str, overruled: bool = False) -> None:
    owed = named(tx.state, id, HARM)
    if not can_apply(tx.state, owed):
        raise Refused("There is no damage to apply.")
    who = tx.state.who(owed.victim)
    amount = sum(owed.amounts) if overruled else outcome_of(tx.state, owed, *chosen).amount
    landing = Landing(who.id, 1, harms=owed.harms, brings=owed.brings, chosen=chosen)
    landing, line = landed(tx, landing.replace(overruled=overruled))
    _settled(tx, owed, landing)
    tx.say(who, f"Took {max(0, amount)} · {line}" if owed.harms else line)


@action("owed-apply")
def apply(tx: Transaction, id: OwedId, *chosen: Name) -> None:
    """`chosen` names any guard that its victim pays for."""
    _apply(tx, id, *chosen[:20])


@action("owed-overrule")
def apply_in_full(tx: Transaction, id: OwedId) -> None:
    _apply(tx, id, overruled=True)


def owe_harm(tx: Transaction, who: Character, harm: Harm | None, brings: Consequence) -> None:
    """List something that allows no save."""
    harms, rest = (harm,) if harm else (), (brings,) * brings.afflicts
    owe(
        tx,
        HARM,
        brings.name,
        victim=who.id,
        name=who.title,
        harms=harms,
        brings=rest,
        hidden=tx.secret,
    )


@action("owed-told")
def told(tx: Transaction, *ids: OwedId) -> None:
    """The players have been told of some harm, and keep count on their own sheets."""
    for id in dict.fromkeys(ids):
        _settled(tx, owed := named(tx.state, id, HARM))
        if owed.hidden:
            raise Refused("Reveal it first.")
    tx.label = "Told them"


def _sealed_with(state: State, harm: Owed) -> list[Owed]:
    """The saves that some hidden attacks call for."""
    return [each for each in everything(state) if each.hidden and each.id.startswith(f"{harm.id}-")]


@action("owed-waive")
def waive(tx: Transaction, id: OwedId) -> None:
    owed = named(tx.state, id)
    _settled(tx, owed)
    for each in _sealed_with(tx.state, owed):
        _settled(tx, each)
    what = f"damage to {owed.name}" if owed.kind == HARM else owed.kind
    tx.say(None, f"Waived: {what} ({owed.cause})")


@action("owed-reveal")
def reveal(tx: Transaction, id: OwedId) -> None:
    owed = named(tx.state, id, HARM)
    if owed not in tx.state.table.owed:
        raise Refused("Reveal the attacks on the Fight tab.")
    for each in _sealed_with(tx.state, owed):
        replace(tx, each.id, each.replace(hidden=False))
    harmless = not (owed.harms or owed.brings or owed.unjudged)
    replace(tx, id, None if harmless else owed.replace(hidden=False))
    result = "is missed" if harmless else in_words(owed.harms, owed.brings) or "is attacked"
    tx.say(None, f"Revealed · {owed.name} {result}", detail=owed.unjudged)


@action("owed-resume")
def resume(tx: Transaction, id: OwedId) -> None:
    """Open some saves, for those who have yet to make them.

    One that the last attacks call for is rolled at once, for someone who is played on this phone.
    """
    owed = named(tx.state, id, SAVES)
    if owed.hidden:
        raise Refused("Reveal the attacks first.")
    if owed.group is None or not groups.rows(tx.state, owed.group):
        raise Refused("Nobody who owes that save is at the table.")
    guest = tx.state.table.guests.get(owed.victim)
    at_once = owed not in tx.state.table.owed and (guest is None or guest.role == "retainer")
    at_once &= not tx.state.table.hide
    if owed.count > 1 and owed in tx.state.table.owed:
        replace(tx, id, owed.replace(count=owed.count - 1))
    else:
        _settled(tx, owed.replace(count=1) if owed.count > 1 else owed)
    group = owed.group.replace(id=owed.group.id or tx.step, after_hit=at_once)
    tx.say(None, f"{owed.cause}: {group.ability} {group.kind}, DC {group.target or '?'}")
    tx.state = tx.state.with_table(group=group, card=None)
    groups.threaten(tx, group.brings)
    tx.tops.add("table")
    if at_once:
        groups.roll_members(tx)


def unapplied(state: State, group: Group) -> list[groups.Row]:
    """Those whose life is kept here, and whom their roll has yet to reach."""
    return [
        row
        for row in groups.rows(state, group)
        if state.tracks(row.who.id) and not row.member.landing
        if any(groups.dealt_to(group, row) or ())
    ]


@action("group-harm")
def apply_harm(tx: Transaction) -> None:
    """Land what the saves so far let through. They stay open, as a boost may yet take it back."""
    group, lines = groups.under_way(tx), []
    for row in unapplied(tx.state, group):
        harms, brings = groups.dealt_to(group, row) or ((), ())
        landing, line = landed(tx, Landing(row.who.id, harms=harms, brings=brings))
        tx.state = tx.state.with_member(row.who.id, landing=landing)
        lines.append(line)
    if not lines:
        raise Refused("There is nothing to apply.")
    tx.say(None, f"{group.title or 'Saves'}: {groups.stakes(group)}", detail="; ".join(lines))
    tx.spoken.append(f"{'. '.join(lines)}.")
    tx.toasts = False


@action("group-overrule")
def overrule(tx: Transaction, id: str) -> None:
    """Let a save's outcome reach someone in full."""
    group = groups.under_way(tx)
    row = next((row for row in groups.rows(tx.state, group) if row.who.id == id), None)
    dealt = row and tx.state.tracks(id) and groups.dealt_to(group, row)
    if not (row and dealt):
        raise Refused("There is nothing to overrule.")
    landing = row.member.landing or Landing(id, harms=dealt[0], brings=dealt[1])
    landing, line = landed(tx, landing.replace(overruled=True))
    tx.state = tx.state.with_member(id, landing=landing)
    tx.say(row.who, line)
