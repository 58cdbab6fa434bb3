"""Taking in a backup, or one table's file. Each table joins its counterpart here, or is added."""

from collections.abc import Iterable
from contextlib import suppress
from functools import cached_property
from typing import Annotated, ClassVar

from tableside.play.campaigns.tables import MOST_TABLES, every_table, playing_at, turned
from tableside.play.exploring.prep import Adventure, Prep
from tableside.play.exploring.revising import with_rooms
from tableside.play.journal.pages import page_taken_in
from tableside.play.log import LogEntry, Page
from tableside.play.party.seating import Campaign, Players, Table
from tableside.play.party.sessions import enrol
from tableside.play.party.table import COPY
from tableside.play.sharing.arrivals import content_id, restored_before, status, take_in, unfinished
from tableside.play.sharing.choices import KEEP_BOTH, SAME, SKIP, UPDATE
from tableside.play.sharing.merging import taken_in
from tableside.play.sheets.characters import PhoneFull
from tableside.play.state import Settings, State
from tableside.play.transaction import Transaction, action
from tableside.rules.character import Character
from tableside.rules.draft import Draft
from tableside.rules.parcels import Id, Parcel
from tableside.rules.record import LIST, Amount, Length, Record, Refused

RESTORED = "Restored a backup"


class Backup(Record):
    """`table` was the one in use. `first` is the id that its phone's first table goes by."""

    stored_as: ClassVar[str] = "backup"

    characters: Annotated[tuple[Character, ...], LIST] = ()
    active: str = ""
    session: Amount = 1
    settings: Settings = Settings()
    table: Table = Table()
    draft: Draft | None = None
    log: tuple[LogEntry, ...] = ()
    prep: Prep = Prep()
    parcels: tuple[Parcel, ...] = ()
    adventures: tuple[Adventure, ...] = ()
    pages: tuple[Page, ...] = ()
    campaigns: Annotated[tuple[Campaign, ...], Length(MOST_TABLES)] = ()
    players: Players = Players()
    first: Id = ""

    @cached_property
    def tables(self) -> list[Campaign]:
        used = Campaign(self.table, self.prep, self.settings.house, self.session)
        return [used, *(each for each in self.campaigns if each.id != used.id)]

    def adventures_of(self, campaign: Campaign) -> list[Adventure]:
        """Any that no table lists goes with the one that was in use."""
        homes = {id: each.id for each in self.tables for id in each.prep.adventures}
        return [e for e in self.adventures if homes.get(e.id, self.table.id) == campaign.id]

    def pages_of(self, campaign: Campaign) -> list[Page]:
        homes = {id: each.id for each in self.tables for id in each.prep.pages}
        return [e for e in self.pages if homes.get(e.id, self.table.id) == campaign.id]


def places(state: State, backup: Backup) -> dict[str, str]:
    """For each of a backup's tables, by its id there, the id that it has or would have here."""
    free, found = {each.id: each.table for each in every_table(state)}, dict[str, str]()

    def is_it(mine: Table, theirs: Table) -> bool:
        same = (mine.id or state.counters.first_id) == (theirs.id or backup.first)
        return same or mine.invited == theirs.invited != ""

    def is_alike(mine: Table, theirs: Table) -> bool:
        games = {mine.game, theirs.game} - {""}
        named = mine.name == theirs.name and (mine.name or not (mine.id or theirs.id))
        return bool(named) and len(games) < 2 and mine.joined == theirs.joined

    def is_vacant(mine: Table, theirs: Table) -> bool:
        return not mine.stands and not (theirs.stands and playing_at(state, mine.id) and theirs.id)

    def is_first(mine: Table, theirs: Table) -> bool:
        return not (theirs.stands or mine.id or theirs.id)

    for matches in (is_it, is_alike, is_vacant, is_first):
        for theirs in (each.table for each in backup.tables if each.id not in found):
            fitting = (id for id, mine in free.items() if matches(mine, theirs))
            if (id := next(fitting, None)) is not None:
                found[theirs.id] = free.pop(id).id
    for each in backup.tables:
        found.setdefault(each.id, each.id or backup.first or content_id(each.table))
    return found


def with_parcels(state: State, parcels: Iterable[Parcel]) -> State:
    """The state with the latest revision of each parcel."""
    for parcel in parcels:
        here = state.parcels.get(parcel.id)
        if here is None or here.revision < parcel.revision:
            state = state.with_part(f"parcel:{parcel.id}", parcel)
    return state


def _shared_since(state: State, backup: Backup, table: Table) -> bool:
    """Whether this phone has split a pot among a table's party, which the backup never saw."""
    seen = {each.id: each.revision for each in backup.parcels}
    party = {seat.id.removeprefix(COPY) for seat in table.seats}
    later = (
        e for e in state.parcels if e.home == state.table.id and e.revision > seen.get(e.id, 0)
    )
    return any(share.id in party for each in later for share in each.shares)


def _take_table(
    tx: Transaction, backup: Backup, theirs: Campaign, choices: dict[str, str], replacing: bool
) -> None:
    """Join one of a backup's tables to the one in use."""
    state, mine, ids = tx.state, tx.state.table, {}
    for adventure in backup.adventures_of(theirs):
        state, ids[adventure.id] = taken_in(state, adventure, choices)
    for page in backup.pages_of(theirs):
        state = page_taken_in(state, page)

    def here(room: str) -> str:
        home, slash, own = room.partition("/")
        return ids.get(home, home) + slash + own

    if replacing:
        prep = state.prep.replace(open=ids.get(theirs.prep.open, state.prep.open))
        table = with_rooms(theirs.table, here).replace(id=mine.id, begun=0)
        if _shared_since(state, backup, table):
            table = table.replace(pot=mine.pot)
            tx.say(None, "Kept this phone's pot, as shares were given after that backup")
        state = state if table == mine else state.replace(table=table)
        state = state if prep == state.prep else state.replace(prep=prep)
    elif mine.begun:
        state = state.with_table(begun=0)
    if theirs.session > state.play.session:
        state = state.with_play(session=theirs.session)
    tx.state = state


def _take_characters(
    tx: Transaction, backup: Backup, choices: dict[str, str], ids: dict[str, str]
) -> None:
    before, arriving, draft = tx.state, list(backup.characters), tx.state.draft
    if draft and backup.draft and backup.draft != draft:
        arriving.append(unfinished(backup.draft))
    for character in arriving:
        choice = choices.get(character.id, KEEP_BOTH)
        wanted = choice == UPDATE or not restored_before(tx.state, character)
        if wanted and choice != SKIP and status(tx.state, character) != SAME:
            with suppress(PhoneFull):
                take_in(tx, character, choice, content_id(character))
                at = ids.get(backup.players.at.get(character.id, ""), tx.state.table.id)
                enrol(tx, tx.me.id, at, new=True)
    # Play turns to the backup's character only if they have just come in.
    state, play = tx.state, before.play
    if state.characters.get(backup.active) is not before.characters.get(backup.active):
        play = state.play.replace(active=backup.active)
    elif before.me is None:
        play = state.play
    tx.state = state.replace(play=play, draft=draft or backup.draft)


def table_key(id: str) -> str:
    """Among the choices, that about the table with an id in the backup."""
    return f"table {id}"


@action("restore")
def restore(tx: Transaction, backup: Backup, choices: dict[str, str], with_settings: bool) -> None:
    """Merge a backup in. A table or the settings here are replaced only if the player said so.

    Characters past the phone's limit are left out.
    """
    tx.say(None, RESTORED)
    before, ids = tx.state, places(tx.state, backup)
    if len({*ids.values(), *(each.id for each in every_table(before))}) > MOST_TABLES:
        raise Refused(f"One phone can hold {MOST_TABLES} tables. Delete some first.")
    _take_characters(tx, backup, choices, ids)
    for theirs in reversed(backup.tables):
        tx.state = turned(tx.state, ids[theirs.id])
        vacant = not tx.state.table.stands
        wanted = choices.get(table_key(theirs.id)) == UPDATE
        replacing = vacant or (wanted and theirs.table.stands)
        _take_table(tx, backup, theirs, choices, replacing)
        ruled = (replacing and theirs.table.stands) or (vacant and with_settings)
        if ruled and theirs.house != tx.state.settings.house:
            tx.state = tx.state.replace(settings=tx.state.settings.replace(house=theirs.house))
    moved = (each.replace(home=ids.get(each.home, each.home)) for each in backup.parcels)
    state = with_parcels(tx.state, moved)
    if before.table.stands and not backup.table.stands:
        state = turned(state, before.table.id)
    if with_settings:
        state = state.replace(settings=backup.settings.replace(house=state.settings.house))
    if ids.get("") == "" and backup.first and not before.campaign("").table.stands:
        state = state.replace(counters=state.counters.replace(first=backup.first))
    # A table that is replaced takes its open rolls with it.
    tx.state = tx.opening = state
