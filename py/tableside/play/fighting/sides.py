"""Who is on each side of a fight, and whom each foe goes for."""

from collections import Counter
from collections.abc import Callable

from tableside.loading import Registry
from tableside.play.fighting.encounter import Blow
from tableside.play.party.seating import AWAY, DEAD, Group, Seat
from tableside.play.state import State
from tableside.play.transaction import Transaction
from tableside.rules.character import Character
from tableside.rules.harm import Consequence
from tableside.rules.record import Record, Refused
from tableside.rules.roll import Roll
from tableside.rules.timed import APART, ASLEEP, FLED


class Tactics(Record):
    """How a game's foes fight, and how its heroes attack one.

    `blows` plans a foe's attacks on a victim, who may be unknown, and says whether they are the
    first on them. `damage` plans what follows one. `aimed` sets a hero's attack against a foe.
    The states in `spent` last only until the foes have attacked. `on_hit` gives the saves that the
    last of a foe's blows so far calls for, and `extras` what it brings with no save.
    `struck` may turn aside an attack that has hit.
    """

    blows: Callable[[Transaction, Character, Character | None, bool], list[Roll]]
    damage: Callable[[Character, Roll], Roll | None]
    aimed: Callable[[Character, Roll, Character], Roll]
    spent: tuple[str, ...] = ()
    on_hit: Callable[[Character, list[Blow]], list[Group]] = lambda *_: []
    extras: Callable[[Character, list[Blow]], list[Consequence]] = lambda *_: []
    struck: Callable[[Transaction, str, Roll], Roll] = lambda _, __, attack: attack


TACTICS: Registry[Tactics] = Registry("tactics")


def tactics_of(state: State) -> Tactics:
    if state.table_game.id not in TACTICS:
        raise Refused(f"{state.table_game.name}’s foes are added, and roll, one at a time.")
    return TACTICS[state.table_game.id]


def members(state: State) -> list[tuple[Seat, Character]]:
    """The whole party, with any who are away or dead."""
    return _in_seats(state, ("here", "copy", "name"))


def _in_seats(state: State, roles: tuple[str, ...]) -> list[tuple[Seat, Character]]:
    game = state.table_game
    return [
        (seat, who)
        for seat in state.table.seats
        if seat.role in roles and (who := seat.guest or state.find(seat.id)) and who.game is game
    ]


def absence(state: State, seat: Seat, who: Character) -> str:
    """Whether a member is away or dead, or "" if they are here."""
    if who.dead:
        return DEAD
    return seat.marked or AWAY * (seat.guest is None and not state.plays_here(who))


def seated(state: State, *, foes: bool) -> list[tuple[Seat, Character]]:
    """The foes, or those of the party who are here."""
    if foes:
        return _in_seats(state, ("foe",))
    return [(seat, who) for seat, who in members(state) if not absence(state, seat, who)]


def foes_of(state: State) -> list[Character]:
    return state.remembered("foes", lambda: [who for _, who in seated(state, foes=True)])


def party_of(state: State) -> list[Character]:
    return state.remembered("party", lambda: [who for _, who in seated(state, foes=False)])


def hired(state: State) -> list[tuple[Seat, Character]]:
    return _in_seats(state, ("retainer",))


def retainers(state: State) -> list[tuple[Seat, Character]]:
    """Those who are here. They stay away with their employer."""
    found = hired(state)
    away = {s.id for s, who in members(state) if absence(state, s, who) == AWAY} if found else ()
    return [(seat, who) for seat, who in found if seat.employer not in away]


def foes_for(state: State, who: Character) -> list[Character]:
    """The foes whom someone can reach: none, if they play at another table."""
    return foes_of(state) if state.plays_here(who) else []


def fighters(state: State) -> list[Character]:
    """The party, and the retainers who have joined the fight."""
    return party_of(state) + [who for seat, who in retainers(state) if seat.fights]


def foe_groups(state: State) -> list[list[Character]]:
    groups: dict[object, list[Character]] = {}
    for foe in foes_of(state):
        groups.setdefault(foe.group_key, []).append(foe)
    return list(groups.values())


def group_of(state: State, id: str) -> list[Character]:
    return next((each for each in foe_groups(state) if any(foe.id == id for foe in each)), [])


def group_name(group: list[Character]) -> str:
    return f"{group[0].kind_name} ×{len(group)}" if len(group) > 1 else group[0].title


def present(foe: Character) -> bool:
    """Whether a foe can still be attacked."""
    return bool(foe.life) and FLED not in foe.conditions


def overcome(foe: Character) -> bool:
    return not present(foe) or ASLEEP in foe.conditions


def leader(state: State) -> Character | None:
    """Whoever was named or, failing that, the one foe who is worth more than any other."""
    foes, named = foes_of(state), state.table.fight.leader
    if named is not None:
        return next((foe for foe in foes if foe.id == named), None)
    ranked = sorted(foes, key=lambda foe: -foe.worth)
    return ranked[0] if len(ranked) > 1 and ranked[0].worth > ranked[1].worth else None


def victims(state: State) -> list[Character]:
    """The party members whom a foe would go for."""
    return [
        who
        for who in fighters(state)
        if (who.life or not state.tracks(who.id)) and not {APART, FLED} & {*who.conditions}
    ]


def targets(state: State) -> dict[str, str]:
    """Each acting foe's victim: the one that it had, or else whoever has the fewest on them."""
    open_to = [who.id for who in victims(state)]
    known, acting = state.table.fight.targets, [foe for foe in foes_of(state) if not foe.idle]
    kept = {foe.id: known[foe.id] for foe in acting if known.get(foe.id) in open_to}
    load = Counter(kept.values())
    for foe in acting if open_to else ():
        if foe.id not in kept:
            kept[foe.id] = min(open_to, key=load.__getitem__)
            load[kept[foe.id]] += 1
    return kept


def aimed_at(state: State, me: Character) -> Character | None:
    """The foe that is picked on Play or, once it is out, the next of its group."""
    id = state.play.pad.foe
    here = id and me.game is state.table_game and state.plays_here(me)
    group = group_of(state, id) if here else []
    standing = [foe for foe in group if present(foe)]
    return next((foe for foe in standing if foe.id == id), next(iter(standing), None))
