"""Characters, invitations and parcels as links.

A fragment reads `c1-LENGTH-CHECKSUM-DATA`: its kind, format version, the number of characters of
data, their CRC-32, and deflated JSON in base 62. Letters and digits alone survive every chat app's
Markdown and link finder. A hyphen every 240 characters stops iMessage from splitting the link.
"""

import json
import re
import zlib
from itertools import islice, takewhile
from urllib.parse import unquote_plus

from tableside.formats.codec import VERSION, FormatError, checked_version, decode, encode
from tableside.formats.documents import as_json
from tableside.play.campaigns.tables import Invitation
from tableside.play.sharing.arrivals import Spare
from tableside.play.state import sheets
from tableside.rules.character import Character
from tableside.rules.parcels import Parcel
from tableside.rules.record import Record

Linked = Character | Invitation | Parcel | Spare
_KINDS: dict[str, type[Record]] = {"t": Invitation, "s": Parcel, "k": Spare}

# Discord's limit for a whole message, and about the most that a phone can show as a QR code.
MOST_CHARACTERS = 2_000
MOST_INFLATED = 1024 * 1024
MOST_PASTED = 2_000_000

_DIGITS = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz"
_VALUES = {digit: value for value, digit in enumerate(_DIGITS)}
# How many digits it takes to write from 0 to 8 bytes.
_WIDTHS = (0, 2, 3, 5, 6, 7, 9, 10, 11)
_RUN = 240
# A mail program may break a line anywhere. The second form is a kind that a later version adds.
_START = re.compile(
    r"(?:^|#)\s*+(?:([ckst])\s*+([0-9]{1,4})\s*+(?:-|\Z)"
    r"|([a-z])([0-9]{1,4})-(?=[0-9]{1,8}-[0-9a-f]{8}-))"
)
_HEADER = re.compile(r"([0-9]{1,8})-([0-9a-f]{8})-")
_DATA = re.compile(r"[-0-9A-Za-z\s]*")
# A quoted reply's marks, and what mail and chat add so that a long word can wrap.
_ADDED = re.compile("^[> \t]+|=\r?$|[\u00ad\u200b-\u200f\u2060\ufeff]", re.MULTILINE)
# A run of letters and digits this long is a wrapped line of a link, and not a word after it.
_LONGEST_WORD = 20
_MOST_TRIES = 10
_MOST_ENCODINGS = 3
_HYPHENS = str.maketrans("‐‑‒–—−", "------")


def link(address: str, content: Linked) -> str:
    packer = zlib.compressobj(9, wbits=-15)
    text = json.dumps(json.loads(encode(content)), ensure_ascii=False, separators=(",", ":"))
    data = _to_digits(packer.compress(text.encode()) + packer.flush())
    runs = "-".join(data[start : start + _RUN] for start in range(0, len(data), _RUN))
    kind = next((letter for letter, each in _KINDS.items() if type(content) is each), "c")
    return f"{address}#{kind}{VERSION}-{len(data)}-{zlib.crc32(data.encode()):08x}-{runs}"


def _as_sent(text: str) -> str:
    """Text without what mail and chat did to it. A link that wraps ours encodes it once more."""
    for _ in range(_MOST_ENCODINGS):
        text = unquote_plus(text)
    return _ADDED.sub("", text).translate(_HYPHENS)


def has_link(text: str) -> bool:
    return _START.search(_as_sent(text)) is not None


def read_link(text: str) -> Linked:
    """The content of the first good link in a fragment, a URL or a whole chat message."""
    if len(text) > MOST_PASTED:
        raise FormatError(f"it is longer than {MOST_PASTED:,} characters")
    text, errors = _as_sent(text), []
    for start in islice(_START.finditer(text), _MOST_TRIES):
        try:
            return _read(start[1] or start[3], start[2] or start[4], text[start.end() :])
        except FormatError as error:
            # Another site's address can start as ours do, so one with a whole header speaks first.
            errors.append((not _HEADER.match(text, start.end()), error))
    if not errors:
        raise FormatError("there is no Tableside link in it")
    raise min(errors, key=lambda each: each[0])[1]


def _checked_data(rest: str) -> str:
    """The digits of a link, from the text after its version."""
    following = _DATA.match(rest)
    assert following is not None
    # Mail programs wrap long lines, so spaces inside a link are passed over.
    words = following[0].split() or [""]
    joined = "".join(words)
    header = _HEADER.match(joined)
    if header is None:
        short = re.match(r"[0-9]*+(-[0-9a-f]{0,8}+)?+(?![-0-9A-Za-z])", rest)
        raise FormatError("it is cut off; ask for it again" if short else "it is damaged")
    length = int(header[1])
    data = joined[header.end() :].replace("-", "")[:length]
    if len(data) == length and zlib.crc32(data.encode()) == int(header[2], 16):
        return data
    lines = [words[0], *takewhile(lambda word: len(word) > _LONGEST_WORD, words[1:])]
    found = len("".join(lines)[header.end() :].replace("-", ""))
    last = words[len(lines)] if 1 < len(lines) < len(words) else ""
    stray = len(lines) == len(words) and not following[0][-1:].isspace()
    stray = stray and bool(re.match(r"\S[-0-9A-Za-z]{8}", rest[following.end() :]))
    if found < length and found + len(last.replace("-", "")) != length and not stray:
        raise FormatError(f"it is cut off, at {found:,} of {length:,} characters")
    raise FormatError("it is damaged: some of its characters have changed")


def _read(kind: str, version: str, rest: str) -> Linked:
    checked_version(version)
    content = as_json(_inflated(_checked_data(rest)))
    if kind == "c":
        return playable(decode(Character, content, version))
    if kind not in _KINDS:
        raise FormatError("it is damaged, or a kind of link from a newer version of Tableside")
    sent = decode(_KINDS[kind], content, version)
    if isinstance(sent, Spare):
        return Spare(tuple(map(playable, sent.characters)))
    assert isinstance(sent, Invitation | Parcel)
    if sent.game not in sheets():
        raise FormatError("it is for a game that this version of Tableside doesn't have")
    return sent


def playable(character: Character) -> Character:
    if character.tag not in sheets():
        raise FormatError("it holds a foe, not a player's character")
    return character


def _inflated(data: str) -> str:
    """Unpacks a piece at a time, so that too much is refused before most of it is looked at."""
    unpacker, raw, piece = zlib.decompressobj(-15), b"", _WIDTHS[-1] * 512
    try:
        for start in range(0, len(data), piece):
            packed = _from_digits(data[start : start + piece])
            raw += unpacker.decompress(packed, MOST_INFLATED + 1 - len(raw))
            if len(raw) > MOST_INFLATED:
                raise FormatError("it unpacks to more than the limit of 1 MB")
        return raw.decode()
    except (zlib.error, UnicodeDecodeError):
        raise FormatError("it is damaged") from None


def _to_digits(packed: bytes) -> str:
    digits = []
    for start in range(0, len(packed), 8):
        block = packed[start : start + 8]
        number = int.from_bytes(block, "little")
        for _ in range(_WIDTHS[len(block)]):
            number, digit = divmod(number, 62)
            digits.append(_DIGITS[digit])
    return "".join(digits)


def _from_digits(data: str) -> bytes:
    packed = bytearray()
    try:
        for start in range(0, len(data), 11):
            block, number = data[start : start + 11], 0
            for digit in reversed(block):
                number = number * 62 + _VALUES[digit]
            packed += number.to_bytes(_WIDTHS.index(len(block)), "little")
    except (ValueError, OverflowError):
        raise FormatError("it is damaged") from None
    return bytes(packed)
