"""Making, turning to, putting away, joining and deleting tables."""

from typing import Annotated

from tableside.play.calls import Known
from tableside.play.party.seating import Campaign, Table
from tableside.play.party.sessions import enrol, new_session, set_house
from tableside.play.party.table import PARTY
from tableside.play.rolling.cards import Pad
from tableside.play.state import State, sheets
from tableside.play.transaction import GameId, Transaction, action, character_action
from tableside.rules.character import Character
from tableside.rules.parcels import Id
from tableside.rules.record import LIST, Between, Name, Record, Refused
from tableside.rules.timer import LAST_DAY

MOST_TABLES = 100
# In place of the id that an older invitation lacks.
_UNKNOWN = "unknown"
TableId = Annotated[str, Known(lambda tx, *_: [each.id for each in every_table(tx.state)])]


class Invitation(Record):
    """`id` is that of the Referee's table, and `day` what its calendar says."""

    game: Name
    name: Name = ""
    house: Annotated[tuple[Name, ...], LIST] = ()
    id: Id = ""
    day: Annotated[int, Between(0, LAST_DAY)] = 0


def every_table(state: State) -> list[Campaign]:
    """Oldest first, with any that only holds the characters who have no table."""
    ids = {state.table.id, *(each.id for each in state.campaigns)}
    ids |= {state.players.at.get(id, "") for id in state.characters.ids()}
    found = map(state.campaign, sorted(ids, key=lambda id: (len(id), id)))
    return [
        each
        for each in found
        if each.table.stands or each.id == state.table.id or playing_at(state, each.id)
    ]


def playing_at(state: State, id: str) -> list[Character]:
    return [who for who in state.characters if state.table_of(who.id) == id]


def with_campaign(state: State, campaign: Campaign) -> State:
    """With one table changed, whether or not it is the one in use."""
    if campaign.id != state.table.id:
        return state.with_part(f"campaign:{campaign.id}", campaign)
    return _using(state, campaign)


def _using(state: State, campaign: Campaign) -> State:
    if campaign.house != state.settings.house:
        state = state.replace(settings=state.settings.replace(house=campaign.house))
    if campaign.session != state.play.session:
        state = state.with_play(session=campaign.session)
    return state.replace(table=campaign.table, prep=campaign.prep)


def turned(state: State, id: str) -> State:
    """With another table in use, and the last one kept as it stands."""
    if id == state.table.id:
        return state
    old, new = state.campaign(state.table.id), state.campaign(id)
    # A table that has never named its game would otherwise follow whoever is on Play.
    if old.table.stands and not old.table.game:
        old = old.replace(table=old.table.replace(game=state.table_game.id))
    state = state.with_part(f"campaign:{id}", None).with_part(f"campaign:{old.id}", old)
    return _using(state, new)


def _turn(tx: Transaction, id: str) -> None:
    """Play turns to someone who plays there, if anyone does."""
    state = turned(tx.state, id)
    own = playing_at(state, id)
    if own and state.me not in own:
        state = state.with_play(active=own[0].id, pad=Pad())
    # Its open rolls are as they were left, and owe nothing new.
    tx.state = tx.opening = state
    tx.tops.add("table")


def _new_id(tx: Transaction) -> str:
    if len(every_table(tx.state)) >= MOST_TABLES:
        raise Refused(f"One phone can hold {MOST_TABLES} tables. Delete one first.")
    return f"{tx.step:x}"


@action("table-new")
def begin(tx: Transaction, game: GameId) -> None:
    id = _new_id(tx)
    _turn(tx, id)
    count = sum(each.table.stands for each in every_table(tx.state))
    name = f"Table {count + 1}" * bool(count)
    tx.state = tx.state.with_table(name=name, game=game, run=True, tab=PARTY, begun=tx.step)
    tx.say(None, f"A new table for {tx.state.table_game.name}")


@action("table-go")
def turn_to(tx: Transaction, id: TableId) -> None:
    if id != tx.state.table.id:
        _turn(tx, id)
        tx.label = f"Went to {tx.state.table.title}"
    if tx.state.table.put_away:
        tx.state = tx.state.with_table(put_away=False)


def _tableless(tx: Transaction) -> str:
    """The id under which characters with no table are kept."""
    free = (each.id for each in every_table(tx.state) if not each.table.stands)
    return next(free, f"{tx.step:x}")


def _elsewhere(tx: Transaction) -> str:
    """The newest other table that has not been put away."""
    others = (e for e in reversed(every_table(tx.state)) if e.id != tx.state.table.id)
    return next((e.id for e in others if e.table.stands and not e.table.put_away), _tableless(tx))


def _standing(tx: Transaction) -> Table:
    if not tx.state.table.stands:
        raise Refused("There is no table here yet.")
    return tx.state.table


@action("table-put-away")
def put_away(tx: Transaction) -> None:
    tx.say(None, f"Put away {_standing(tx).title}")
    tx.state = tx.state.with_table(put_away=True)
    _turn(tx, _elsewhere(tx))


@action("table-delete")
def delete(tx: Transaction) -> None:
    """Its adventures, pages and parcels go with it. Its characters stay, with no table."""
    table, state = _standing(tx), tx.state
    tx.say(None, f"Deleted {table.title}")
    for who in playing_at(state, table.id):
        enrol(tx, who.id, _tableless(tx))
    _turn(tx, _elsewhere(tx))
    keys = [f"adventure:{id}" for id in state.prep.adventures]
    keys += [f"page:{id}" for id in state.prep.pages]
    keys += [f"parcel:{e.id}" for e in state.parcels if e.home == table.id and not e.giver]
    for key in (*keys, f"campaign:{table.id}"):
        tx.state = tx.state.with_part(key, None)


@character_action("play-at", Character)
def play_at(tx: Transaction, id: TableId, leaving: bool = False) -> None:
    """Have a character play at a table or, if they are `leaving`, at none."""
    enrol(tx, tx.me.id, at := _tableless(tx) if leaving else id)
    table = tx.state.campaign(at).table
    tx.say(tx.me, f"{tx.me.title} plays at {table.title if table.stands else 'no table'}")


@character_action("my-session", Character)
def my_session(tx: Transaction) -> None:
    """A new session at the table of whoever acts, which becomes the one in use."""
    _turn(tx, tx.state.table_of(tx.me.id))
    new_session(tx)


def invited_by(state: State, invitation: Invitation) -> Campaign | None:
    """The table here that an invitation is to: one that was joined, or the Referee's own."""

    def is_it(table: Table) -> bool:
        if invitation.id and (table.invited not in ("", _UNKNOWN) or not table.joined):
            return invitation.id == (table.invited or table.id or state.counters.first_id)
        return table.joined and (table.name, table.game) == (invitation.name, invitation.game)

    return next((each for each in every_table(state) if is_it(each.table)), None)


def likely_players(state: State, invitation: Invitation) -> list[str]:
    """Whoever has joined already or else the active character, if they have no table."""
    known, me = invited_by(state, invitation), state.me
    if known and (own := playing_at(state, known.id)):
        return [who.id for who in own]
    if me is None or me.game.id != invitation.game:
        return []
    table = state.campaign(state.table_of(me.id)).table
    return [me.id] * (not table.joined and all(seat.id != me.id for seat in table.seats))


@action("accept-invitation")
def join(tx: Transaction, invitation: Invitation, *ids: str) -> None:
    """Add a table at which some of this phone's characters play, or bring it up to date."""
    state = tx.state
    if invitation.game not in sheets():
        raise Refused("That table plays a game that this version of Tableside does not know.")
    if (known := invited_by(state, invitation)) and not known.table.joined:
        raise Refused("That is an invitation to a table that you run.")
    # Those who had no table take their journal along, if none of them is left behind.
    free = (e for e in every_table(state) if not e.table.stands)
    known = known or next(
        (e for e in free if {w.id for w in playing_at(state, e.id)} <= {*ids}), None
    )
    id = known.id if known else _new_id(tx)
    for each in ids:
        if state.characters.get(each):
            enrol(tx, each, id)
    _turn(tx, id)
    tx.state = tx.state.with_table(
        name=invitation.name,
        game=invitation.game,
        invited=invitation.id or tx.state.table.invited or _UNKNOWN,
        begun=known.table.begun if known else tx.step,
        put_away=False,
        # Those who join have not lived through its days, and those who return get them by parcel.
        day=tx.state.table.day if known and known.table.joined else invitation.day,
    )
    set_house(tx, invitation.game, invitation.house)
    tx.say(None, f"Joined {invitation.name or 'a table'}")
