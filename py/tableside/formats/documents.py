"""From a file's bytes to JSON data, whatever an editor or a mail program did to it on the way."""

import json
import re
from itertools import accumulate
from typing import Any

from tableside.formats.codec import FormatError
from tableside.rules.spelling import folded

MOST_BYTES = 10 * 1024 * 1024
# Five hundred characters with full notes, in a script that takes three bytes to a letter, make 75.
MOST_BACKUP_BYTES = 100 * 1024 * 1024
MOST_NESTING = 32

_CUT_OFF = "it is cut off before its end"
_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "cp1252"]
# UTF-8 with a damaged byte passes for Windows-1252 too.
_ASSUMED = {"cp1252": ("It is read as Windows-1252 text: check any accents.",)}
_SIGNATURES = {
    b"%PDF": "a PDF",
    b"\x89PNG": "a picture",
    b"\xff\xd8\xff": "a picture",
    b"GIF8": "a picture",
    b"PK\x03\x04": "a zip archive or an office document",
    b"\x1f\x8b": "a compressed archive",
    b"{\\rtf": "a rich-text document",
}
_UNICODE = re.compile("ï»¿|þÿ|ÿþ|\0+[^\0]")
_STRING = re.compile(r'"[^"\\]*+(?:\\.[^"\\]*+)*+"?', re.DOTALL)
_BACKUP = re.compile(rb"tableside-(?:backup|raw)", re.IGNORECASE)
_LAST_WORD = re.compile(r"[-+.\\\w]*+\s*+")
_NOT_BRACKETS = bytes(set(range(128)) - set(b"[]{}"))
# As signed bytes, a bracket that opens is 1 and one that closes is −1.
_STEPS = bytes.maketrans(b"[{]}", b"\1\1\xff\xff")


def check_size(size: int, *, backup: bool = False) -> None:
    limit = (MOST_BACKUP_BYTES if backup else MOST_BYTES) // 2**20
    if size > limit * 2**20:
        shown = max(size / 2**20, limit + 0.1)
        raise FormatError(f"it is {shown:.1f} MB, and the limit is {limit} MB")


def as_text(data: bytes) -> tuple[str, tuple[str, ...]]:
    """The text, and what was assumed to read it."""
    # Without its zero bytes, the start of a backup reads the same in any encoding.
    check_size(len(data), backup=bool(_BACKUP.search(data[:400].replace(b"\0", b""))))
    for signature, kind in _SIGNATURES.items():
        if data.startswith(signature):
            raise FormatError(f"it is {kind}, not a character or a backup")
    from charset_normalizer import from_bytes  # It would slow every launch.

    # It judges by a short sample: with a long one, its statistics misread text with few accents.
    reading = from_bytes(
        data, steps=1, chunk_size=8, cp_isolation=_ENCODINGS, preemptive_behaviour=False
    ).best()
    # What was marked or laid out as Unicode, and only reads as something else, is damaged.
    if reading is None or _UNICODE.match(str(reading)):
        raise FormatError("it is not a text file, or its text is damaged or cut off")
    return str(reading).lstrip("\ufeff").rstrip("\0\x1a"), _ASSUMED.get(reading.encoding, ())


def unfenced(text: str) -> str:
    """Text without the code fence that it was pasted into a chat with."""
    bare = text.strip()
    fenced = bare.startswith("```") and bare.endswith("```")
    return bare[3:-3].removeprefix("json") if fenced else text


def as_json(text: str) -> Any:
    text = unfenced(text)
    start = text.lstrip()[:1]
    if not start:
        raise FormatError("it is empty")
    if text.lstrip().startswith(("//", "/*")):
        raise FormatError("it starts with a comment, which JSON doesn't allow")
    if start not in "{[":
        kind = "a web page or XML" if start == "<" else "plain text"
        kind += "" if " " < start <= "~" else " (or its text is damaged or cut off)"
        raise FormatError(f"it is {kind}, not a character or a backup in JSON")
    depth = _final_depth(text)
    try:
        return json.loads(text, strict=False)
    except json.JSONDecodeError as error:
        if depth > 0 and (_LAST_WORD.fullmatch(text, error.pos) or "Unterminated" in error.msg):
            raise FormatError(_CUT_OFF) from None
        place = f"line {error.lineno}, column {error.colno}"
        comma = "," in (text[error.pos : error.pos + 1], text[: error.pos].rstrip()[-1:])
        cause = ", beside a comma" if comma else ""
        raise FormatError(f"its JSON is broken at {place}{cause}") from None
    except ValueError:
        raise FormatError("it holds a number that is far too long") from None


def _final_depth(text: str) -> int:
    """How many brackets some JSON leaves open. No step here loops in Python, for speed."""
    outside = _STRING.sub("", text).encode("ascii", "ignore")
    steps = memoryview(outside.translate(_STEPS, _NOT_BRACKETS)).cast("b")
    if max(accumulate(steps), default=0) > MOST_NESTING:
        raise FormatError(f"it is nested more than {MOST_NESTING} levels deep")
    return sum(steps)


def by_folded_key(data: Any) -> dict[str, Any]:
    """An object's fields under `folded` keys. Anything that is not an object has none."""
    return {folded(key): value for key, value in data.items()} if isinstance(data, dict) else {}
