"""A Turn in the dungeon: the hazard die, lights, rest, and wandering monsters."""

from typing import TYPE_CHECKING, Annotated

from tableside.content.tables import RandomTable, Row
from tableside.games.oswr.actions.foes import reaction
from tableside.games.oswr.book.tables import HAZARDS
from tableside.games.oswr.rules.exploring import (
    BURNS,
    ENCOUNTER,
    FATIGUE,
    SIGN,
    TURNS_BETWEEN_RESTS,
)
from tableside.games.oswr.rules.game import NORMAL, OSWR
from tableside.games.oswr.rules.hero import Hero
from tableside.games.oswr.state import (
    MARCH,
    REST,
    SLEEP,
    WEARY,
    change_expedition,
    change_journey,
    expedition,
)
from tableside.play.exploring import clock
from tableside.play.fields import with_added
from tableside.play.fighting import mustering, sides
from tableside.play.library import names_of
from tableside.play.party import owed
from tableside.play.party.owed import OwedId
from tableside.play.rolling import groups
from tableside.play.rolling.random_tables import draw, results
from tableside.play.sheets.durations import elapse
from tableside.play.state import State
from tableside.play.transaction import Transaction, action
from tableside.rules.features import ongoing
from tableside.rules.record import OneOf, Refused
from tableside.rules.timer import TURN, Timer

if TYPE_CHECKING:
    from tableside.content.adventures.contents import Entry
    from tableside.content.adventures.scribe import Crowd


def wandering_table(state: State) -> "Entry | None":
    """The adventure's for this level or, overland, the one that is picked or is for the terrain."""
    if not state.prep.adventures:
        return None
    now, documents = expedition(state), names_of(state).documents
    if now.overland:
        picked = (
            each.contents(OSWR).entries.get(now.journey.encounters) for each in state.prepared
        )
        found = [*picked, *(each.wandering(terrain=now.journey.terrain) for each in documents)]
    else:
        room = state.room(state.table.room)
        found = [each.wandering(room[1].level if room else "") for each in documents]
    return next(filter(None, found), None)


def _crowds(state: State, met: str) -> "list[Crowd]":
    from tableside.content.adventures.foes import foes_in_results  # A plain Turn needs none of it.

    entry = wandering_table(state)
    home = state.adventures.get(entry.id.partition("/")[0]) if entry else None
    return foes_in_results(
        met.split("\n"), names_of(state, home if home and home.outline.rooms else None)
    )


def _meet(tx: Transaction) -> list[str]:
    """Roll on the wandering table and, for any foes, how many there are and how they react."""
    entry = wandering_table(tx.state)
    if entry is None or not isinstance(entry.value, RandomTable):
        where = "overland" if expedition(tx.state).overland else "in Prep"
        return [f"There is no wandering table {where}", "Reaction: {} ({})".format(*reaction(tx))]
    texts = [row.text for *_, row in results(tx, entry.id, entry.value)]
    met = "\n".join(texts)[:10_000]
    if not (crowds := _crowds(tx.state, met)[:100]):
        return texts
    counts = [mustering.counted(tx, each) for each in crowds]
    change_expedition(tx, met=met, counts=tuple(count for count, _ in counts))
    names = (
        f"{each.monster.name} ×{count}" + f" ({working})" * bool(working)
        for each, (count, working) in zip(crowds, counts, strict=True)
    )
    doubts = (doubt for each in crowds for doubt in each.doubts)
    return [*texts, ", ".join(names), "Reaction: {} ({})".format(*reaction(tx)), *doubts]


def hazard(tx: Transaction, table: RandomTable) -> tuple[int, Row, list[str]]:
    """Roll the hazard die, and whatever follows from it alike above and below ground."""
    change_expedition(tx, met="", counts=())
    face, row = draw(tx, table)
    if row.means == ENCOUNTER:
        return face, row, _meet(tx)
    near = wandering_table(tx.state) if row.means == SIGN else None
    if near is None or not isinstance(near.value, RandomTable):
        return face, row, [row.note]
    from tableside.content.adventures.markup import plain  # A plain Turn needs none of it.

    return face, row, [row.note, f"Perhaps {plain(near.value.pick(tx.chance))[:80]}"]


def _rested(tx: Transaction) -> None:
    for each in tx.state.table.owed:
        if each.kind == REST:
            owed.replace(tx, each.id, None)


def _turn(tx: Transaction, *, resting: bool) -> None:
    before = tx.state.table.clock
    face, row, lines = hazard(tx, HAZARDS)
    when, unrested = f"Turn {before.turn + 1}", 0 if resting else expedition(tx.state).unrested + 1
    hourly = unrested >= TURNS_BETWEEN_RESTS
    if resting:
        lines = ["The rest answers the die"] if row.means == FATIGUE else lines
        lines = ["The party rests, and each may take a Breather", *lines]
        _rested(tx)
    elif hourly or row.means == FATIGUE:
        owed.owe(tx, REST, when, target=NORMAL, hidden=tx.secret and not hourly)
    lines += elapse(tx, TURN, resting=resting)
    change_expedition(tx, unrested=0 if hourly else unrested)
    change_journey(tx, fed={})
    clock.strike(tx, when, row.text, lines, face=face)


@action("oswr-turn-passes")
def next_turn(tx: Transaction) -> None:
    _turn(tx, resting=False)


@action("oswr-party-rests")
def rest(tx: Transaction) -> None:
    if expedition(tx.state).overland:
        # Ten minutes are too few to move a watch on.
        _rested(tx)
        tx.say(None, "; ".join(("The party rests for a Turn", *elapse(tx, TURN, resting=True))))
    else:
        _turn(tx, resting=True)


@action("oswr-push-on")
def push_on(tx: Transaction, id: OwedId) -> None:
    """The party makes one of the saves against Fatigue that it owes."""
    due = owed.named(tx.state, id, REST, WEARY, MARCH, SLEEP)
    more = max(0, due.count - 1)
    title = f"Against Fatigue, with {more} more to come" if more else "Against Fatigue"
    about = "A failure gives 1 Fatigue."
    groups.begin(tx, "save", "CON", due.target, title, consequence="fatigue", about=about)
    owed.replace(tx, id, due.replace(count=more) if more else None)


@action("oswr-light")
def light(tx: Transaction, kind: Annotated[str, OneOf(*BURNS)]) -> None:
    now = tx.state.table.clock
    taken = {each.name for each in now.lights}
    name = next(n for n in (kind, *(f"{kind} {n}" for n in range(2, 99))) if n not in taken)
    lit = with_added(now, "lights", ongoing(name, "item", Timer(BURNS[kind])))
    tx.state = tx.state.with_table(clock=lit)
    tx.say(None, f"{name} is lit{_from_a_pack(tx, kind)}")


def _from_a_pack(tx: Transaction, kind: str) -> str:
    """Use up a torch, a candle or a flask of oil of the first hero kept here who has one."""
    stock = {"Torch": "Torches", "Candle": "Candles", "Lantern": "Oil"}[kind]
    for who in sides.party_of(tx.state):
        if isinstance(who, Hero) and tx.state.characters.get(who.id) and who.stock(stock):
            tx.put(who.after_using(stock))
            return f". {who.title} has {who.stock(stock) - 1}{' Oil' * (stock == 'Oil')} left"
    return ""


@action("oswr-engage")
def engage(tx: Transaction) -> None:
    """Bring the wandering monsters to the fight, in the numbers that were rolled."""
    now = expedition(tx.state)
    if not now.met:
        raise Refused("The party has met nothing.")
    mustering.muster(tx, _crowds(tx.state, now.met), now.counts)
    tx.state = tx.state.with_own(now.after_moving()).with_clock(title="", lines=())
