"""Characters, backups and invitations that come from outside, once the player has accepted them."""

import zlib
from contextlib import suppress
from typing import Annotated

from tableside.play.characters import PhoneFull, admit
from tableside.play.fields import within_limits
from tableside.play.log import Entry
from tableside.play.prep import Prep
from tableside.play.sessions import set_house
from tableside.play.state import Settings, State, Table, sheets
from tableside.play.table import PREP, copy_id
from tableside.play.turn import Turn, action
from tableside.rules.character import Character
from tableside.rules.draft import Draft
from tableside.rules.record import LIST, Amount, Name, Record, Refused

NEW, SAME, DIFFERENT = "new", "same", "different"
UPDATE, KEEP_BOTH, SKIP = "update", "both", "skip"


class Invitation(Record):
    game: Name
    name: Name = ""
    house: Annotated[tuple[Name, ...], LIST] = ()


class Backup(Record):
    characters: Annotated[tuple[Character, ...], LIST] = ()
    active: str = ""
    session: Amount = 1
    settings: Settings = Settings()
    table: Table = Table()
    draft: Draft | None = None
    log: tuple[Entry, ...] = ()
    prep: Prep = Prep()


def status(state: State, character: Character) -> str:
    here = state.characters.get(character.id)
    return NEW if here is None else SAME if here == character else DIFFERENT


def _content_id(record: Record) -> str:
    """An id that is the same each time for the same content, so nothing is taken in twice."""
    text = repr(record).encode(errors="replace")
    return f"{zlib.crc32(text):08x}{zlib.adler32(text):08x}"


def copy_of(character: Character) -> Character:
    """A character to keep beside another version of them."""
    return character.replace(id=_content_id(character), name=f"{character.title[:190]} (copy)")


def unfinished(draft: Draft) -> Character:
    """A draft as a character, for a phone that has a draft already."""
    made = draft.finished()
    return made.replace(id=_content_id(draft), name=f"{made.title[:180]} (unfinished)")


def restored_before(state: State, character: Character) -> bool:
    """Whether a backup's character is here already, as they are or as a copy."""
    if status(state, character) == SAME or state.characters.get(_content_id(character)):
        return True
    name = copy_of(character).name
    return any(
        here.name == name and here.replace(id=character.id, name=character.name) == character
        for here in state.characters
    )


def has_table(table: Table) -> bool:
    return bool(table.seats or table.name or table.run)


@action("accept-character")
def accept_character(turn: Turn, character: Character, choice: str = KEEP_BOTH) -> None:
    """Take in a character. One who is already here is replaced only if the player said UPDATE."""
    _take_in(turn, character, choice, turn.new_id())
    if character.id and (copy := turn.state.table.guests.get(copy_id(character))):
        fresh = copy.replace(guest=character.replace(id=copy.id), since=turn.now)
        turn.state = turn.state.with_part(f"seat:{copy.id}", fresh)


def _take_in(turn: Turn, character: Character, choice: str, spare_id: str) -> None:
    found = status(turn.state, character)
    if found == DIFFERENT and choice != UPDATE:
        character = copy_of(character).replace(id="")
    if not character.id or character.id in turn.state.table.guests:
        character = character.replace(id=spare_id)
    verb = "Updated" if found == DIFFERENT and choice == UPDATE else "Added"
    admit(turn, character, f"{'Opened' if found == SAME else verb} {character.title}")


@action("restore")
def restore(
    turn: Turn,
    backup: Backup,
    choices: dict[str, str],
    with_table: bool,
    with_settings: bool | None = None,
) -> None:
    """Merge a backup in. The table and the settings here are replaced only if the player said so.

    Characters past the phone's limit are left out. `with_settings` defaults to `with_table`.
    """
    turn.say(None, "Restored a backup")
    before = turn.state
    arriving, draft = list(backup.characters), turn.state.draft
    if draft and backup.draft and backup.draft != draft:
        arriving.append(unfinished(backup.draft))
    for character in arriving:
        choice = choices.get(character.id, KEEP_BOTH)
        wanted = choice == UPDATE or not restored_before(turn.state, character)
        if wanted and choice != SKIP and status(turn.state, character) != SAME:
            with suppress(PhoneFull):
                _take_in(turn, character, choice, _content_id(character))
    state = turn.state.replace(draft=draft or backup.draft)
    if (prep := state.prep.joined(backup.prep)) != state.prep:
        state = state.replace(prep=within_limits(prep))
    if with_table:
        state = state.replace(table=backup.table)
    if with_table if with_settings is None else with_settings:
        state = state.replace(settings=backup.settings)
    # Play turns to the backup's character only if they have just come in.
    play = before.play
    if state.characters.get(backup.active) is not before.characters.get(backup.active):
        play = state.play.replace(active=backup.active)
    elif before.me is None:
        play = state.play
    turn.state = state.replace(play=play).with_play(session=max(play.session, backup.session))


@action("accept-adventure")
def accept_adventure(turn: Turn, adventure: Prep) -> None:
    """Take in an adventure's rooms and lists. A room that is here already takes its new text."""
    prep = within_limits(turn.state.prep.joined(adventure, revising=True))
    turn.state = turn.state.replace(prep=prep).with_table(run=True, tab=PREP)
    turn.say(None, f"Opened {adventure.name or 'an adventure'}")


@action("accept-invitation")
def accept_invitation(turn: Turn, invitation: Invitation) -> None:
    if invitation.game not in sheets():
        raise Refused("That table plays a game that this version of Tableside does not know.")
    set_house(turn, invitation.game, invitation.house)
    # A Referee's own table keeps its name and game when they join someone else's.
    if not turn.state.table.seats:
        turn.state = turn.state.with_table(name=invitation.name, game=invitation.game)
    turn.say(None, f"Joined {invitation.name or 'a table'}")
