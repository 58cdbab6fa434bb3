"""Backups, characters and adventures as files: writing them, and telling what a picked file is."""

import json
import re
from collections.abc import Callable, Iterable, Sequence
from typing import Any, TypeVar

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
from tableside.formats.links import Linked, has_link, playable, read_link
from tableside.formats.logbook import MOST_ENTRIES
from tableside.formats.saves import Saves
from tableside.formats.storage import PREFIX, MemoryStorage
from tableside.play.arrivals import Backup
from tableside.play.fields import clean
from tableside.play.log import Entry
from tableside.play.prep import Prep
from tableside.play.state import State
from tableside.rules.character import Character
from tableside.rules.record import Record
from tableside.rules.shapes import shape_of

BACKUP, CHARACTER, RAW = "tableside-backup", "tableside-character", "tableside-raw"
ADVENTURE = "tableside-adventure"
Read = TypeVar("Read", bound=Record)
_HALF_EMOJI = re.compile("[\ud800-\udfff]")


class Arrival(Record):
    """Something read from a link or a file, and what had to be assumed to read it."""

    content: Linked | Backup | Prep
    assumed: tuple[str, ...] = ()


# Reads another tool's JSON object, or returns None if the object is not that tool's.
Importer = Callable[[dict[str, Any]], Arrival | None]


def backup_of(state: State, log: Sequence[Entry]) -> Backup:
    table = state.with_fight(volley=None).table.replace(card=None, group=None)
    play = state.play
    characters = tuple(state.characters)
    return Backup(
        characters, play.active, play.session, state.settings, table, state.draft, tuple(log)
    ).replace(prep=state.prep)


def backup_text(backup: Backup, unreadable: dict[str, str]) -> str:
    """Readable JSON with every field spelled out. The log takes a line for each entry.

    A large one is written without spaces or defaults. One too large to restore is refused.
    """
    log = ",".join(f"\n    {encode(entry)}" for entry in backup.log)
    for full in (True, False):
        data = json.loads(encode(backup.replace(log=()), full=full))
        data.pop("log", None)
        document = {"format": BACKUP, "version": VERSION, **data}
        document |= {"unreadable": list(unreadable.items())} if unreadable else {}
        head = _json(document, spaced=full)[:-1].rstrip()
        text = _escaped(f'{head},\n  "log": [{log}\n  ]\n}}\n')
        if len(text.encode()) <= MOST_BYTES:
            break
    check_size(len(text.encode()), backup=True)
    return text


def character_text(character: Character) -> str:
    data = json.loads(encode(character, full=True))
    return _escaped(_json({"format": CHARACTER, "version": VERSION, "character": data})) + "\n"


def adventure_text(adventure: Prep) -> str:
    data = json.loads(encode(adventure, full=True))
    text = _escaped(_json({"format": ADVENTURE, "version": VERSION, "adventure": data})) + "\n"
    check_size(len(text.encode()), backup=False)
    return text


def _json(document: dict[str, Any], *, spaced: bool = True) -> str:
    layout: dict[str, Any] = {"indent": 2} if spaced else {"separators": (",", ":")}
    return json.dumps(document, ensure_ascii=False, **layout)


def _escaped(text: str) -> str:
    """Damaged text may end in half an emoji, which UTF-8 can hold only as a JSON escape."""
    return _HALF_EMOJI.sub(lambda half: f"\\u{ord(half[0]):04x}", text)


def read_file(data: bytes, importers: Iterable[Importer] = ()) -> Arrival:
    """What a file holds, or a `FormatError` that names why it cannot be read."""
    text = unfenced(as_text(data))
    if text.lstrip()[:1] not in "{[" and has_link(text):
        return Arrival(read_link(text))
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
        unknown = []
        return Arrival(
            decode(Prep, fields.get("adventure"), version, unknown), _passed_over(unknown)
        )
    if kind == BACKUP:
        return _from_backup(migrated("backup", fields, version))
    if kind == RAW:
        return _from_raw(fields.get("keys"))
    for importer in importers if isinstance(document, dict) else ():
        if arrival := importer(document):
            return arrival
    raise FormatError("it is JSON, but not a Tableside file or a character from the generator")


def _passed_over(unknown: list[str]) -> tuple[str, ...]:
    names = ", ".join(dict.fromkeys(unknown))[:200]
    return (f"Unknown fields are left out: {names}.",) if unknown else ()


def _from_backup(fields: dict[str, Any]) -> Arrival:
    """A damaged character, log entry or other part is left out and named. The rest is restored."""
    assumed: list[str] = []
    unknown: list[str] = []
    if fields.pop("unreadable", None):
        assumed.append("It also holds records that were unreadable; they stay in the file only.")
    characters, lost = _each(fields.pop("characters", []), "characters", Character, unknown)
    if lost and not characters:
        raise FormatError(lost[0])
    assumed += [f"Left out, as damaged: {cause}." for cause in lost]
    ids = [character.id for character in characters if character.id]
    if len(set(ids)) < len(ids):
        raise FormatError("two of its characters have the same id")
    entries = fields.pop("log", [])
    if isinstance(entries, list) and len(entries) > 2 * MOST_ENTRIES:
        assumed.append(f"Only the last {MOST_ENTRIES:,} of its {len(entries):,} log entries fit.")
        entries = entries[-MOST_ENTRIES:]
    log, lost = _each(entries, "log", Entry, unknown)
    assumed += [f"Log entries left out, as damaged: {len(lost):,}."] if lost else []
    for key in list(fields):
        try:
            decode(Backup, {key: fields[key]}, unknown=[])
        except FormatError as error:
            del fields[key]
            assumed.append(f"Left out, as damaged: {error}.")
    backup = decode(Backup, fields, unknown=unknown)
    backup = backup.replace(characters=tuple(characters), log=tuple(log))
    return Arrival(backup, (*assumed, *_passed_over(unknown)))


def _each(
    data: Any, what: str, kind: type[Read], unknown: list[str]
) -> tuple[list[Read], list[str]]:
    """The records in a list that can be read, and what is wrong with each of the others."""
    if not isinstance(data, list):
        raise FormatError(f"{what} must be a list")
    if complaint := shape_of(Backup, what).complaint(data):
        raise FormatError(f"{what} {complaint}")
    records, lost = [], []
    for place, each in enumerate(data, 1):
        try:
            record = decode(kind, each, unknown=unknown)
            if isinstance(record, Character):
                playable(record)
            records.append(record)
        except FormatError as error:
            name = by_folded_key(each).get("name")
            who = f"“{clean(name[:40])}”" if isinstance(name, str) else f"number {place}"
            lost.append(f"in {who}, {error}")
    return records, lost


def _from_raw(keys: Any) -> Arrival:
    if not isinstance(keys, dict) or not all(isinstance(text, str) for text in keys.values()):
        raise FormatError("its keys are not a set of stored texts")
    saves = Saves(MemoryStorage({key.removeprefix(PREFIX): keys[key] for key in keys}))
    backup = backup_of(saves.state, saves.log.everything())
    if backup == Backup():
        if saves.newer:
            raise NewerVersion("it was made by a newer version of Tableside")
        raise FormatError("it holds nothing that can be restored")
    assumed = list(saves.troubles.values())
    assumed += ["Some of the log is damaged, and is left out."] if saves.log.damaged else []
    assumed += ["Records from a newer version of Tableside are left out."] if saves.newer else []
    return Arrival(backup, tuple(assumed))
