"""One page of the log as stored text: a header, and then entries as lines of JSON.

Lines are handled as text wherever they can be, as five years of play has 50,000 of them.
"""

import json
import re
from collections.abc import Sequence
from contextlib import suppress

from tableside.formats.codec import VERSION, FormatError, as_integer, decode, encode
from tableside.formats.envelopes import intact, mostly_escapes, packed, summed, unpacked
from tableside.play.log import LogEntry
from tableside.rules.record import Record

_TABLE = re.compile(r',"table":"\w*"\}$')
_STEP = re.compile(r'\{"step":(-?[0-9]+)')


class Page(Record):
    """`lines` are in today's format. A `damaged` page has those that could still be read."""

    lines: tuple[str, ...] = ()
    damaged: bool = False
    newer: bool = False


def step_of(line: str) -> int:
    found = _STEP.match(line)
    return int(found[1]) if found else 0


def is_words(line: str) -> bool:
    """Whether a line must never be dropped: a note, an event of the story, or an Undo.

    Quotation marks within a player's text are escaped, so only a field can match.
    """
    return '"note":true' in line or '"undoes":' in line or '"tells":' in line


def without_table(line: str) -> str:
    """A table may have another id on another phone, and its entries are still the same ones."""
    return _TABLE.sub("}", line) if line.endswith('"}') else line


def is_at(line: str, table: str) -> bool:
    return line.endswith(f',"table":"{table}"}}') if table else ',"table":"' not in line


def entries_of(lines: Sequence[str], version: int = VERSION) -> list[LogEntry]:
    entries = []
    for line in lines:
        with suppress(FormatError, ValueError, RecursionError):
            entries.append(decode(LogEntry, json.loads(line), version))
    return entries


def page_text(lines: Sequence[str], *, pack: bool = False) -> str:
    body = "\n".join(lines)
    if pack or mostly_escapes(body):
        return summed(f',"packed":true}}\n{packed(body)}')
    return summed(f"}}\n{body}")


def read_page(text: str) -> Page:
    first, _, body = text.partition("\n")
    try:
        header = json.loads(first)
        version = max(0, as_integer(header["v"]) or 0)
    except (ValueError, TypeError, KeyError, RecursionError):
        version = 0
    if version > VERSION:
        return Page(newer=True)
    sound = version > 0 and intact(text, version) and "data" not in header
    if body and not body.startswith("{"):
        with suppress(FormatError):
            body = unpacked(body)
    lines = body.split("\n") if body else []
    if sound and version == VERSION:
        return Page(tuple(lines))
    entries = entries_of(lines, version or VERSION)
    return Page(tuple(map(encode, entries)), not sound or len(entries) < len(lines))
