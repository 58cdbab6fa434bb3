"""What is wrapped around stored text: its version, a checksum, and any packing."""

import json
import re
import zlib
from binascii import a2b_base64, b2a_base64
from typing import Any

from tableside.formats.codec import VERSION, FormatError, checked_version

# Before this version, nothing stored had a checksum.
FIRST_SUMMED = 3
CURRENT = f'{{"v":{VERSION},'
MOST_UNPACKED = 64 * 1024 * 1024

_HEAD = re.compile(r'\{"v":([0-9]+),"sum":"([0-9a-f]{8})"')


def summed(rest: str) -> str:
    """The start of a JSON object, with a checksum of its version and of all that follows."""
    return f'{CURRENT}"sum":"{zlib.crc32(rest.encode(), VERSION):08x}"{rest}'


def intact(text: str, version: int) -> bool:
    head = _HEAD.match(text)
    if head is None:
        return version < FIRST_SUMMED and '"sum"' not in text[:20]
    return zlib.crc32(text[head.end() :].encode(errors="replace"), version) == int(head[2], 16)


def is_sound(text: str) -> bool:
    """Whether some text is as this version, or an earlier one, stored it."""
    found = re.match(r'\{"v":([0-9]{1,9})[,}]', text)
    return found is not None and int(found[1]) <= VERSION and intact(text, int(found[1]))


def packed(text: str) -> str:
    return b2a_base64(zlib.compress(text.encode(), wbits=-15), newline=False).decode()


def unpacked(text: str) -> str:
    try:
        return zlib.decompressobj(-15).decompress(a2b_base64(text), MOST_UNPACKED).decode()
    except (zlib.error, ValueError):
        raise FormatError("it is damaged") from None


def mostly_escapes(text: str) -> bool:
    """Whether some JSON is prose in another script, which takes six characters for each letter."""
    return len(text) > 2_000 and 12 * text.count("\\u") > len(text)


def enveloped(data: str) -> str:
    return summed(f',"packed":"{packed(data)}"}}' if mostly_escapes(data) else f',"data":{data}}}')


def opened(text: str) -> tuple[Any, int]:
    """The data in an envelope, and its version."""
    envelope = json.loads(text)
    version = checked_version(envelope["v"])
    if not intact(text, version):
        raise FormatError("its checksum is wrong")
    data = json.loads(unpacked(envelope["packed"])) if "packed" in envelope else envelope["data"]
    return data, version
