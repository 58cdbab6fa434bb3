"""A fight's order: its opening, its rounds and its end, and who is in what state."""

from typing import Annotated

from tableside.play import groups, sides
from tableside.play.calls import Known
from tableside.play.encounter import HEROES, Fight
from tableside.play.fields import with_added
from tableside.play.passing import endings
from tableside.play.rolls import life_line
from tableside.play.table import seat_foe, tell, unhurt
from tableside.play.turn import Turn, action
from tableside.rules.character import Character
from tableside.rules.features import Feature
from tableside.rules.record import Between, OneOf, Refused
from tableside.rules.roll import FAILURE, SUCCESS
from tableside.rules.states import STATES, SURPRISED

Foe = Annotated[str, Known(lambda turn, *_: [foe.id for foe in sides.foes_of(turn.state)])]
SURPRISE, CONTACT = "surprise", "contact"


def changed(turn: Turn, before: Character, after: Character) -> list[str]:
    """Store what time has done to someone, and say what it was."""
    if after == before:
        return []
    turn.put(after)
    lines = [f"{before.title}: {line}" for line in endings(before, after)]
    return lines + [life_line(before, after)] * (before.life != after.life)


def new_round(turn: Turn) -> list[str]:
    """Begin the next round. Returns what it ended or mended."""
    state, lines = turn.state, []
    number = state.table.fight.round
    for who in (*sides.fighters(state), *sides.foes_of(state)) if number else ():
        lines += changed(turn, who, who.at_new_round())
    opening = {} if number else state.table.fight.opening
    turn.state = turn.state.with_fight(round=min(9_999, number + 1), opening=opening)
    return lines


def _put_away(turn: Turn) -> None:
    if volley := turn.state.table.fight.volley:
        turn.state = turn.state.with_fight(volley=volley.replace(seen=True))


@action("fight-round")
def next_round(turn: Turn) -> None:
    lines = new_round(turn)
    _put_away(turn)
    turn.state = turn.state.with_fight(phase="")
    turn.say(None, "; ".join((f"Round {turn.state.table.fight.round}", *lines)))


@action("heroes-act")
def heroes_act(turn: Turn) -> None:
    number = turn.state.table.fight.round or 1
    _put_away(turn)
    turn.state = turn.state.with_fight(round=number, phase=HEROES).with_table(card=None)
    turn.tops.add("table")
    turn.say(None, f"Round {number}: the heroes act")


@action("fight-opened")
def close_opening(turn: Turn) -> None:
    """Close the roll for surprise or first contact, and note what came of it."""
    group = turn.state.table.group
    if group is None or group.purpose not in (SURPRISE, CONTACT):
        raise Refused("The fight's opening is not being rolled.")
    wanted = FAILURE if group.purpose == SURPRISE else SUCCESS
    results = (row for row in groups.rows(turn.state, group) if row.done and not row.hidden)
    picked = [row.who for row in results if row.roll.outcome == wanted]
    if group.purpose == SURPRISE:
        for who in picked:
            turn.put(who.under(STATES[SURPRISED]))
    else:
        picked = [who for who in picked if SURPRISED not in who.states]
    names = ", ".join(who.title for who in picked)[:1_900] or "nobody"
    text = f"Surprised: {names}" if group.purpose == SURPRISE else f"Before the foes: {names}"
    fight = turn.state.table.fight
    begun = fight.round or int(group.purpose == CONTACT)
    state = turn.state.with_fight(opening=fight.opening | {group.purpose: text}, round=begun)
    turn.state = state.with_table(group=None)
    turn.say(None, text)


def mark(turn: Turn, state: Feature, on: bool, ids: tuple[str, ...]) -> None:
    marked = [turn.state.who(id) for id in ids if id]
    if not marked:
        raise Refused("Pick someone first.")
    for who in marked:
        turn.put(who.under(state) if on else who.free_of(state.name))
    name = marked[0].title if len(marked) == 1 else sides.group_name(marked)
    turn.say(None, f"{name}: {'' if on else 'no longer '}{state.name}")


@action("fight-state")
def set_state(turn: Turn, name: Annotated[str, OneOf(*STATES)], on: bool, *ids: str) -> None:
    mark(turn, STATES[name], on, ids)


@action("foes-target")
def set_target(turn: Turn, victim: str, *ids: Foe) -> None:
    """Send some foes at one victim or, with the empty id, let them spread out."""
    aims = {**sides.targets(turn.state), **dict.fromkeys(ids, victim)}
    turn.state = turn.state.with_fight(targets={foe: at for foe, at in aims.items() if at})
    turn.say(None, f"Target: {turn.state.who(victim).title}" if victim else "Targets spread out")


@action("foes-choice")
def choose_attack(turn: Turn, place: Annotated[int, Between(0, 9_999)], *ids: Foe) -> None:
    here = {foe.id for foe in sides.foes_of(turn.state)}
    choices = {id: n for id, n in turn.state.table.fight.choices.items() if id in here}
    turn.state = turn.state.with_fight(choices=choices | dict.fromkeys(ids, place))
    turn.label = "Changed the foes' attack"


@action("foes-leader")
def set_leader(turn: Turn, id: Foe, on: bool) -> None:
    turn.state = turn.state.with_fight(leader=id if on else "")
    turn.say(None, f"{turn.state.who(id).title} leads" if on else "The foes have no leader")


@action("foes-dismiss")
def dismiss(turn: Turn, *ids: Foe) -> None:
    """Take foes off the table, for no XP."""
    if not ids:
        raise Refused("Pick someone first.")
    turn.say(None, f"Removed {sides.group_name([turn.state.who(id) for id in ids])}")
    seats = tuple(seat for seat in turn.state.table.seats if seat.id not in ids)
    turn.state = turn.state.with_table(seats=seats)
    if not sides.foes_of(turn.state):
        turn.state = turn.state.with_table(fight=Fight())


@action("foe-keep")
def keep_foe(turn: Turn, id: Foe) -> None:
    """Save a foe for another day, in place of any of that name."""
    foe, prep = unhurt(turn.state.who(id)).replace(id=""), turn.state.prep
    others = tuple(each for each in prep.foes if (each.game, each.name) != (foe.game, foe.name))
    turn.state = turn.state.replace(prep=with_added(prep.replace(foes=others), "foes", foe))
    turn.say(None, f"Saved {foe.title} for reuse")


Kept = Annotated[int, Known(lambda turn: range(len(turn.state.prep.foes)))]


@action("foe-reuse")
def reuse_foe(turn: Turn, place: Kept) -> None:
    seat_foe(turn, turn.state.prep.foes[place])


@action("foe-forget")
def forget_foe(turn: Turn, place: Kept) -> None:
    prep = turn.state.prep
    turn.state = turn.state.replace(
        prep=prep.replace(foes=prep.foes[:place] + prep.foes[place + 1 :])
    )
    turn.say(None, f"Forgot the saved {prep.foes[place].title}")


@action("fight-end")
def end_fight(turn: Turn) -> None:
    """Clear the foes away, count the XP of those overcome, and end what lasts for a fight."""
    state, lines, earned = turn.state, [], 0
    for group in sides.foe_groups(state):
        beaten = [foe for foe in group if sides.overcome(foe)]
        xp, standing = sum(foe.worth for foe in beaten), len(group) - len(beaten)
        parts = [f"{len(beaten)} overcome" + f" for {xp:,} XP" * bool(xp)] * bool(beaten)
        parts += [f"{standing} still standing"] * bool(standing)
        lines.append(f"{group[0].kin[0]}: {', '.join(parts)}")
        earned += xp
    lines += sides.unapplied(state)
    for who in sides.fighters(state):
        lines += changed(turn, who, who.out_of_combat())
    gone, room = {foe.id for foe in sides.foes_of(state)}, state.prep.room(state.table.room)
    unbeaten = gone and not any(map(sides.overcome, sides.foes_of(state)))
    if unbeaten and room and room.title == state.table.fight.place:
        visited = tuple(each for each in state.table.visited if each != room.id)
        turn.state = turn.state.with_table(visited=visited, room="")
        lines.append(f"They stay in {room.title}")
    seats = tuple(seat for seat in turn.state.table.seats if seat.id not in gone)
    turn.state = turn.state.with_pot(xp=min(999_999_999, state.table.pot.xp + earned))
    turn.state = turn.state.with_table(seats=seats, fight=Fight(), run=True)
    unrewarded = "No XP" if state.table_game.counts_gold else "Done"
    tell(turn, "The fight is over", f"{earned:,} XP" if earned else unrewarded, lines)
