"""The ids that version 3 gives to version 2's adventure, its saved foes and its rooms."""

import re
import zlib

ADVENTURE, FOES = "first", "saved"


def anchor(room: str) -> str:
    plain = re.fullmatch(r"[a-z0-9][\w-]{0,63}", room, re.ASCII)
    return room if plain else f"{zlib.crc32(room.encode(errors='replace')):08x}"
