"""The large files travel as xz, which is a quarter smaller than a host's gzip."""

import lzma
from pathlib import Path

from tableside.site.cache import cached

# Neither bytecode nor WebAssembly is aligned to four bytes, which the default `pb` expects.
_FILTER = {"id": lzma.FILTER_LZMA2, "preset": 6, "pb": 0, "nice_len": 273}


def pack(content: bytes) -> bytes:
    """What static/js/unpack.js undoes."""
    literal_context = 3 if content.startswith(b"\0asm") else 4

    def compress(directory: Path) -> None:
        # The decoder sets aside a whole dictionary, so it is no larger than the file.
        filters = [_FILTER | {"dict_size": len(content), "lc": literal_context}]
        packed = lzma.compress(content, check=lzma.CHECK_CRC32, filters=filters)
        (directory / "packed").write_bytes(packed)

    return (
        cached("xz", [content, repr((_FILTER, literal_context)).encode()], compress) / "packed"
    ).read_bytes()
