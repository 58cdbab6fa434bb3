"""Backups and characters as files: writing them, and telling what a picked file is."""

import json
import re
from collections.abc import Callable, Iterable, Sequence
from typing import Any

from tableside.formats.adventures import from_markdown
from tableside.formats.codec import (
    VERSION,
    FormatError,
    NewerVersion,
    decode,
    encode,
    match,
    migrated,
)
from tableside.formats.documents import (
    MOST_BYTES,
    as_json,
    as_text,
    by_folded_key,
    check_size,
    unfenced,
)
from tableside.formats.generators import generated
from tableside.formats.links import Linked, has_link, playable, read_link
from tableside.formats.salvage import Salvage
from tableside.formats.saves import Saves
from tableside.formats.storage import PREFIX, MemoryStorage
from tableside.play.campaigns.backups import Backup
from tableside.play.exploring.prep import Shelf
from tableside.play.log import LogEntry
from tableside.play.party.owed import with_all_listed
from tableside.play.party.seating import Players
from tableside.play.roster import Roster
from tableside.play.state import Settings, State
from tableside.rules.character import Character
from tableside.rules.record import Record

BACKUP, CHARACTER, RAW = "tableside-backup", "tableside-character", "tableside-raw"
ADVENTURE = "tableside-adventure"
_JSON = re.compile(r'\s*(?:\{(?![:#.%{])|\[\s*[{["\]\d]|//|/\*|$)')
_HEADING = re.compile(r"(?m)^#{1,6} ")
_HALF_EMOJI = re.compile("[\ud800-\udfff]")


class Arrival(Record):
    """Something read from a link or a file, and what had to be assumed to read it."""

    content: Linked | Backup | Shelf
    assumed: tuple[str, ...] = ()


# Reads another tool's JSON object, or returns None if the object is not that tool's.
Importer = Callable[[dict[str, Any]], Arrival | None]


def backup_of(state: State, log: Sequence[LogEntry]) -> Backup:
    table, play = with_all_listed(state).table, state.play
    others = tuple(each for each in state.campaigns if each.id != table.id)
    preps = (state.prep, *(each.prep for each in others))
    adventures = (state.adventures.get(id) for each in preps for id in each.adventures)
    pages = (state.pages.get(id) for each in preps for id in each.pages)
    return Backup(
        tuple(state.characters), play.active, play.session, state.settings, table, state.draft
    ).replace(
        log=tuple(log),
        prep=state.prep,
        parcels=tuple(state.parcels),
        adventures=tuple(filter(None, adventures)),
        pages=tuple(filter(None, pages)),
        campaigns=others,
        players=state.players,
        first=state.counters.first_id * bool(state.counters.step),
    )


def table_file_of(state: State) -> Backup:
    """A backup of the table in use alone, with those who play at it."""
    id, whole = state.table.id, backup_of(state.replace(campaigns=Roster()), ())
    characters = tuple(filter(state.plays_here, whole.characters))
    return whole.replace(
        characters=characters,
        active="",
        settings=Settings(state.settings.house),
        draft=None,
        parcels=tuple(each for each in whole.parcels if each.home == id),
        players=Players({who.id: id for who in characters if id}),
    )


def backup_text(backup: Backup, unreadable: dict[str, str], lines: Sequence[str] = ()) -> str:
    """Readable JSON with every field spelled out. The log takes a line for each entry.

    `lines` are more entries, as they are stored. A large backup is written without spaces or
    defaults, and one too large to restore is refused.
    """
    log = ",\n    ".join((*map(encode, backup.log), *lines))
    for full in (True, False):
        data = json.loads(encode(backup.replace(log=()), full=full))
        data.pop("log", None)
        document = {"format": BACKUP, "version": VERSION, **data}
        document |= {"unreadable": list(unreadable.items())} if unreadable else {}
        head = _escaped(_json(document, spaced=full)[:-1].rstrip())
        if (size := len(head.encode())) <= MOST_BYTES:
            break
    check_size(size + len(log) + 30, backup=True)
    return f'{head},\n  "log": [\n    {log}\n  ]\n}}\n'


def character_text(character: Character) -> str:
    data = json.loads(encode(character, full=True))
    return _escaped(_json({"format": CHARACTER, "version": VERSION, "character": data})) + "\n"


def _json(document: dict[str, Any], *, spaced: bool = True) -> str:
    layout: dict[str, Any] = {"indent": 2} if spaced else {"separators": (",", ":")}
    return json.dumps(document, ensure_ascii=False, **layout)


def _escaped(text: str) -> str:
    """Damaged text may end in half an emoji, which UTF-8 can hold only as a JSON escape."""
    return _HALF_EMOJI.sub(lambda half: f"\\u{ord(half[0]):04x}", text)


def read_file(data: bytes, importers: Iterable[Importer] = (), name: str = "") -> Arrival:
    """What a file with a `name` holds, or a `FormatError` that says why it cannot be read."""
    text, assumed = as_text(data)
    arrival = read_text(text, importers, name)
    return arrival.replace(assumed=(*assumed, *arrival.assumed))


def read_text(text: str, importers: Iterable[Importer] = (), name: str = "") -> Arrival:
    if not _JSON.match(unfenced(text)):
        if has_link(text) and not _HEADING.search(text):
            return Arrival(read_link(text))
        return Arrival(from_markdown(text, name))
    document = as_json(text)
    if isinstance(document, list) and len(document) == 1:
        document = document[0]
    fields = by_folded_key(document)
    kind, version = fields.pop("format", None), fields.pop("version", None)
    kind = match(kind, (CHARACTER, BACKUP, RAW, ADVENTURE)) if isinstance(kind, str) else None
    if kind == CHARACTER:
        unknown: list[str] = []
        character = decode(Character, fields.get("character"), version, unknown)
        return Arrival(playable(character), _passed_over(unknown))
    if kind == ADVENTURE:
        return _salvaged(Shelf, migrated("shelf", fields.get("adventure"), version))
    if kind == BACKUP:
        kept = "It also holds records that were unreadable; they stay in the file only."
        said = [kept] * bool(fields.pop("unreadable", None))
        return _salvaged(Backup, migrated("backup", fields, version), *said)
    if kind == RAW:
        return _from_raw(fields.get("keys"))
    for importer in importers if isinstance(document, dict) else ():
        if arrival := importer(document):
            return arrival
    if made := generated(document):
        return Arrival(from_markdown(made, name))
    raise FormatError("it is JSON, but not a Tableside file, or from a generator that it knows")


def _passed_over(unknown: list[str]) -> tuple[str, ...]:
    names = ", ".join(dict.fromkeys(unknown))[:200]
    return (f"Unknown fields are left out: {names}.",) if unknown else ()


def _salvaged(kind: type[Backup | Shelf], data: Any, *said: str) -> Arrival:
    salvage = Salvage()
    content = salvage.holder(kind, data)
    if salvage.lost and content == kind():
        raise FormatError(salvage.lost[0])
    return Arrival(content, (*said, *salvage.remarks, *_passed_over(salvage.unknown)))


def _from_raw(keys: Any) -> Arrival:
    if not isinstance(keys, dict) or not all(isinstance(text, str) for text in keys.values()):
        raise FormatError("its keys are not a set of stored texts")
    saves = Saves(MemoryStorage({key.removeprefix(PREFIX): keys[key] for key in keys}))
    backup = backup_of(saves.state, saves.log.everything())
    if backup.replace(first="") == Backup():
        if saves.newer:
            raise NewerVersion("it was made by a newer version of Tableside")
        raise FormatError("it holds nothing that can be restored")
    assumed = list(saves.troubles.values())
    assumed += ["Some of the log is damaged, and is left out."] if saves.log.damaged else []
    assumed += ["Records from a newer version of Tableside are left out."] if saves.newer else []
    return Arrival(backup, tuple(assumed))
