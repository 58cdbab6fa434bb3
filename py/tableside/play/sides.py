"""Who is on each side of a fight, and whom each foe goes for."""

from collections import Counter
from collections.abc import Callable

from tableside.manifests import Registry
from tableside.play.encounter import Volley
from tableside.play.state import Seat, State
from tableside.play.turn import Turn
from tableside.rules.character import Character
from tableside.rules.record import Record, Refused
from tableside.rules.roll import Roll
from tableside.rules.states import APART, ASLEEP, FLED


class Tactics(Record):
    """How a game's foes fight, and how its heroes attack one.

    `blows` plans a foe's attacks on a victim, who may be unknown, and says whether they are the
    first on them. `damage` plans what follows one. `aimed` sets a hero's attack against a foe.
    `muster` seats the foes that a text names, and `check` says how it reads that, or refuses.
    The states in `spent` last only until the foes have attacked.
    """

    blows: Callable[[State, Character, Character | None, bool], list[Roll]]
    damage: Callable[[Character, Roll], Roll | None]
    aimed: Callable[[Character, Roll, Character], Roll]
    muster: Callable[[Turn, str], None]
    check: Callable[[State, str], str]
    spent: tuple[str, ...] = ()


TACTICS: Registry[Tactics] = Registry("tactics")


def tactics_of(state: State) -> Tactics:
    if state.table_game.id not in TACTICS:
        raise Refused(f"{state.table_game.name}’s foes are added, and roll, one at a time.")
    return TACTICS[state.table_game.id]


def seated(state: State, *, foes: bool) -> list[tuple[Seat, Character]]:
    """The party or the foes, among those who play the table's game."""
    game = state.table_game
    return [
        (seat, who)
        for seat in state.table.seats
        if (seat.role == "foe") == foes
        and seat.role != "retainer"
        and (who := seat.guest or state.find(seat.id))
        and who.game is game
    ]


def foes_of(state: State) -> list[Character]:
    return state.remembered("foes", lambda: [who for _, who in seated(state, foes=True)])


def party_of(state: State) -> list[Character]:
    return state.remembered("party", lambda: [who for _, who in seated(state, foes=False)])


def retainers(state: State) -> list[tuple[Seat, Character]]:
    return [
        (seat, seat.guest)
        for seat in state.table.seats
        if seat.role == "retainer" and seat.guest and seat.guest.game is state.table_game
    ]


def fighters(state: State) -> list[Character]:
    """The party, and the retainers who have joined the fight."""
    return party_of(state) + [who for seat, who in retainers(state) if seat.fights]


def foe_groups(state: State) -> list[list[Character]]:
    groups: dict[object, list[Character]] = {}
    for foe in foes_of(state):
        groups.setdefault(foe.kin, []).append(foe)
    return list(groups.values())


def group_of(state: State, id: str) -> list[Character]:
    return next((each for each in foe_groups(state) if any(foe.id == id for foe in each)), [])


def group_name(group: list[Character]) -> str:
    return f"{group[0].kin[0]} ×{len(group)}" if len(group) > 1 else group[0].title


def present(foe: Character) -> bool:
    """Whether a foe can still be attacked."""
    return bool(foe.life) and FLED not in foe.states


def overcome(foe: Character) -> bool:
    return not present(foe) or ASLEEP in foe.states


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
        if (who.life or not state.tracks(who.id)) and not {APART, FLED} & {*who.states}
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
    group = group_of(state, id) if id and me.game is state.table_game else []
    standing = [foe for foe in group if present(foe)]
    return next((foe for foe in standing if foe.id == id), next(iter(standing), None))


def pending(state: State, volley: Volley, victim: str) -> int:
    """The damage that is still to be applied to someone whose life is kept here."""
    waiting = state.tracks(victim) and not (volley.hidden or volley.landing(victim))
    return volley.harm(victim) if waiting else 0


def unapplied(state: State) -> list[str]:
    """Damage from the foes' last attacks that is about to be passed over."""
    volley = state.table.fight.volley or Volley()
    owed = {id: pending(state, volley, id) for id in volley.by_victim}
    return [f"{state.who(id).title}’s {owed[id]} damage was not applied" for id in owed if owed[id]]
