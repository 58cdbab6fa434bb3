"""A fight's order: its opening, its rounds and its end, and who is in what state."""

import re
from typing import Annotated

from tableside.play.calls import Known
from tableside.play.exploring.between_fights import Survivors
from tableside.play.fields import with_added
from tableside.play.fighting import sides
from tableside.play.fighting.encounter import HEROES, Fight
from tableside.play.log import FOES
from tableside.play.party.table import tell
from tableside.play.rolling import groups
from tableside.play.rolling.cards import Rival
from tableside.play.sheets import characters
from tableside.play.sheets.durations import passing
from tableside.play.transaction import Transaction, action
from tableside.rules.features import Feature
from tableside.rules.record import Between, OneOf, Refused
from tableside.rules.roll import FAILURE, SUCCESS
from tableside.rules.timed import STATES, SURPRISED

Foe = Annotated[str, Known(lambda tx, *_: [foe.id for foe in sides.foes_of(tx.state)])]
_NUMBERS = re.compile(r"(?i)\(.*\)|[\d½+-]+ ?(?:HD|HP|AC)\b|\b(?:HD|HP|AC)\b ?[\d½+-]*")
SURPRISE, CONTACT = "surprise", "contact"


def new_round(tx: Transaction) -> list[str]:
    """Begin the next round. Returns what it ended or mended."""
    state = tx.state
    number = state.table.fight.round
    everyone = [who.id for who in (*sides.fighters(state), *sides.foes_of(state)) if number]
    lines = passing(tx, everyone, lambda who: who.at_new_round())
    opening = {} if number else state.table.fight.opening
    tx.state = tx.state.with_fight(round=min(9_999, number + 1), opening=opening)
    return lines


def _put_away(tx: Transaction) -> None:
    if foe_attacks := tx.state.table.fight.foe_attacks:
        tx.state = tx.state.with_fight(foe_attacks=foe_attacks.replace(seen=True))


@action("fight-round")
def next_round(tx: Transaction) -> None:
    lines = new_round(tx)
    _put_away(tx)
    tx.state = tx.state.with_fight(phase="")
    tx.say(None, "; ".join((f"Round {tx.state.table.fight.round}", *lines)))


@action("heroes-act")
def heroes_act(tx: Transaction) -> None:
    number = tx.state.table.fight.round or 1
    _put_away(tx)
    tx.state = tx.state.with_fight(round=number, phase=HEROES).with_table(card=None)
    tx.tops.add("table")
    tx.say(None, f"Round {number}: the heroes act")


@action("step-up", undoable=False)
def step_up(
    tx: Transaction, id: Annotated[str, Known(lambda tx: tx.state.characters.ids())]
) -> None:
    """Turn Play to a hero, and in a fight to their attack on the last foe picked, or the first."""
    characters.switch(tx, id)
    pad = tx.state.play.pad
    standing = [foe.id for foe in sides.foes_for(tx.state, tx.me) if not sides.overcome(foe)]
    if standing:
        foe = next((each for each in (pad.foe, pad.rival.id) if each in standing), standing[0])
        opposed = "attack" in tx.me.game.opposed
        aim = {"rival": Rival("character", id=foe)} if opposed else {"foe": foe}
        tx.state = tx.state.with_pad(mode="attack", **aim)


@action("fight-opened")
def close_opening(tx: Transaction) -> None:
    """Close the roll for surprise or first contact, and note what came of it."""
    group = tx.state.table.group
    if group is None or group.purpose not in (SURPRISE, CONTACT):
        raise Refused("The fight's opening is not being rolled.")
    wanted = FAILURE if group.purpose == SURPRISE else SUCCESS
    results = (row for row in groups.rows(tx.state, group) if row.done and not row.hidden)
    picked = [row.who for row in results if row.roll.outcome == wanted]
    if group.purpose == SURPRISE:
        for who in picked:
            tx.put(who.under(STATES[SURPRISED]))
    else:
        picked = [who for who in picked if SURPRISED not in who.conditions]
    names = ", ".join(who.title for who in picked)[:1_900] or "nobody"
    text = f"Surprised: {names}" if group.purpose == SURPRISE else f"Before the foes: {names}"
    fight = tx.state.table.fight
    begun = fight.round or int(group.purpose == CONTACT)
    state = tx.state.with_fight(opening=fight.opening | {group.purpose: text}, round=begun)
    tx.state = state.with_table(group=None)
    tx.say(None, text)


def mark(tx: Transaction, state: Feature, on: bool, ids: tuple[str, ...]) -> None:
    marked = [tx.state.who(id) for id in ids if id]
    if not marked:
        raise Refused("Pick someone first.")
    for who in marked:
        tx.put(who.under(state) if on else who.free_of(state.name))
    name = marked[0].title if len(marked) == 1 else sides.group_name(marked)
    tx.say(None, f"{name}: {'' if on else 'no longer '}{state.name}")


@action("fight-state")
def set_state(tx: Transaction, name: Annotated[str, OneOf(*STATES)], on: bool, *ids: str) -> None:
    mark(tx, STATES[name], on, ids)


@action("foes-target")
def set_target(tx: Transaction, victim: str, *ids: Foe) -> None:
    """Send some foes at one victim or, with the empty id, let them spread out."""
    aims = {**sides.targets(tx.state), **dict.fromkeys(ids, victim)}
    tx.state = tx.state.with_fight(targets={foe: at for foe, at in aims.items() if at})
    tx.say(None, f"Target: {tx.state.who(victim).title}" if victim else "Targets spread out")


@action("foes-choice")
def choose_attack(tx: Transaction, place: Annotated[int, Between(0, 9_999)], *ids: Foe) -> None:
    here = {foe.id for foe in sides.foes_of(tx.state)}
    choices = {id: n for id, n in tx.state.table.fight.choices.items() if id in here}
    tx.state = tx.state.with_fight(choices=choices | dict.fromkeys(ids, place))
    tx.label = "Changed the foes' attack"


@action("foes-leader")
def set_leader(tx: Transaction, id: Foe, on: bool) -> None:
    tx.state = tx.state.with_fight(leader=id if on else "")
    tx.say(None, f"{tx.state.who(id).title} leads" if on else "The foes have no leader")


@action("foes-dismiss")
def dismiss(tx: Transaction, *ids: Foe) -> None:
    """Take foes off the table, for no XP."""
    if not ids:
        raise Refused("Pick someone first.")
    tx.say(None, f"Removed {sides.group_name([tx.state.who(id) for id in ids])}")
    seats = tuple(seat for seat in tx.state.table.seats if seat.id not in ids)
    tx.state = tx.state.with_table(seats=seats)


def _left_in_their_rooms(tx: Transaction) -> list[str]:
    """Each foe who came from a room, and is still standing, goes back to it as they are."""
    state, lines = tx.state, []
    table, foes = state.table, sides.foes_of(state)
    for id in dict.fromkeys(table.lairs.values()):
        own = (foe for foe in foes if table.lairs.get(foe.id) == id)
        left = tuple(foe.out_of_combat() for foe in own if not sides.overcome(foe))
        if left and (found := state.room(id)):
            table = with_added(table, "survivors", Survivors(id, left))
            lines.append(f"{len(left)} {'stay' if left[1:] else 'stays'} in {found[1].title}")
    gone = {foe.id for foe in foes}
    lairs = {id: room for id, room in table.lairs.items() if id not in gone}
    tx.state = state.replace(table=table.replace(lairs=lairs))
    return lines


@action("fight-end")
def end_fight(tx: Transaction) -> None:
    """Clear the foes away, count the XP of those overcome, and end what lasts for a fight."""
    state, lines, earned = tx.state, [], 0
    for group in sides.foe_groups(state):
        beaten = [foe for foe in group if sides.overcome(foe)]
        xp, standing = sum(foe.worth for foe in beaten), len(group) - len(beaten)
        parts = [f"{len(beaten)} overcome" + f" for {xp:,} XP" * bool(xp)] * bool(beaten)
        parts += [f"{standing} still standing"] * bool(standing)
        lines.append(f"{group[0].kind_name}: {', '.join(parts)}")
        earned += xp
        if beaten:
            # A foe that was given by its numbers alone has them for a name.
            name = _NUMBERS.sub("", group[0].kind_name).strip(" ,") or "foe"
            tx.tell(FOES, f"{len(beaten)} {name}")
    lines += passing(tx, [who.id for who in sides.fighters(state)], lambda who: who.out_of_combat())
    lines += _left_in_their_rooms(tx)
    gone = {foe.id for foe in sides.foes_of(state)}
    seats = tuple(seat for seat in tx.state.table.seats if seat.id not in gone)
    tx.state = tx.state.with_pot(xp=min(999_999_999, state.table.pot.xp + earned))
    tx.state = tx.state.with_table(seats=seats, fight=Fight(), run=True).with_clock(waited={})
    unrewarded = "No XP" if state.table_game.counts_gold else "Done"
    tell(tx, "The fight is over", f"{earned:,} XP" if earned else unrewarded, lines)
