"""Characters and adventures that come from outside, once the player has accepted them."""

import zlib
from typing import Annotated

from tableside.play.exploring.prep import Shelf
from tableside.play.exploring.revising import opened
from tableside.play.library import game_for
from tableside.play.party.table import PREP, copy_id, refreshed
from tableside.play.sharing.choices import DIFFERENT, KEEP_BOTH, NEW, SAME, UPDATE
from tableside.play.sharing.merging import taken_in
from tableside.play.sheets.characters import admit
from tableside.play.state import State
from tableside.play.transaction import Transaction, action
from tableside.rules.character import Character
from tableside.rules.draft import Draft
from tableside.rules.record import LIST, Record, Refused


class Spare(Record):
    """This phone's characters, as they are kept in the address against Safari's erasing them."""

    characters: Annotated[tuple[Character, ...], LIST] = ()


def status(state: State, character: Character) -> str:
    here = state.characters.get(character.id)
    return NEW if here is None else SAME if here == character else DIFFERENT


def content_id(record: Record) -> str:
    """An id that is the same each time for the same content, so nothing is taken in twice."""
    text = repr(record).encode(errors="replace")
    return f"{zlib.crc32(text):08x}{zlib.adler32(text):08x}"


def copy_of_name(character: Character) -> str:
    return f"{character.title[:190]} (copy)"


def copy_of(character: Character) -> Character:
    """A character to keep beside another version of them."""
    return character.replace(id=content_id(character), name=copy_of_name(character))


def unfinished(draft: Draft) -> Character:
    """A draft as a character, for a phone that has a draft already."""
    made = draft.finished()
    return made.replace(id=content_id(draft), name=f"{made.title[:180]} (unfinished)")


def restored_before(state: State, character: Character) -> bool:
    """Whether a backup's character is here already: as they are, as a copy, or as the original."""
    if status(state, character) == SAME or state.characters.get(content_id(character)):
        return True
    if any(
        character == copy_of(here)
        for here in state.characters
        if character.name == copy_of_name(here)
    ):
        return True
    name = copy_of_name(character)
    return any(
        here.name == name and here.replace(id=character.id, name=character.name) == character
        for here in state.characters
    )


@action("accept-character")
def accept_character(tx: Transaction, character: Character, choice: str = KEEP_BOTH) -> None:
    """Take in a character. One who is already here is replaced only if the player said UPDATE."""
    take_in(tx, character, choice, tx.new_id())
    if character.id and (copy := tx.state.table.guests.get(copy_id(character))):
        fresh = refreshed(copy, character, tx.now)
        tx.state = tx.state.with_part(f"seat:{copy.id}", fresh)


def take_in(tx: Transaction, character: Character, choice: str, spare_id: str) -> None:
    found = status(tx.state, character)
    if found == DIFFERENT and choice != UPDATE:
        character = copy_of(character).replace(id="")
    if not character.id or character.id in tx.state.table.guests:
        character = character.replace(id=spare_id)
    verb = "Updated" if found == DIFFERENT and choice == UPDATE else "Added"
    admit(tx, character, f"{'Opened' if found == SAME else verb} {character.title}")


@action("accept-adventure")
def accept_adventure(tx: Transaction, shelf: Shelf, choices: dict[str, str] | None = None) -> None:
    """Take in a file's adventures, with `choices` about any sections that are here already."""
    if not shelf.adventures:
        raise Refused("It is empty.")
    tx.state = tx.state.with_table(game=game_for(tx.state, shelf.adventures[0]).id)
    for adventure in reversed(shelf.adventures):
        state, id = taken_in(tx.state, adventure, choices or {}, shelf)
        tx.state = opened(state, id)
    tx.state = tx.state.with_table(tab=PREP, card=None)
    tx.say(None, f"Opened {shelf.adventures[0].title}")


def missing(state: State, spare: Spare) -> list[Character]:
    return [who for who in spare.characters if who.id and not state.characters.get(who.id)]


@action("accept-spare")
def accept_spare(tx: Transaction, spare: Spare) -> None:
    """Bring back whoever is no longer here. The first of them was the one in play."""
    lost = missing(tx.state, spare)
    tx.say(None, f"Brought back {len(lost)} character{'s' * (len(lost) != 1)}")
    for who in reversed(lost):
        take_in(tx, who, UPDATE, tx.new_id())
