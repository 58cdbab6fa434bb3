"""The fields of a monster or item that its words in a document can't give.

They follow it in a comment, as JSON with a format version: `<!-- tableside 3 {"beast":true} -->`.
"""

import json
import re
from collections.abc import Iterator
from typing import Any, TypeVar

from tableside.formats.codec import VERSION, FormatError, decode, encode
from tableside.formats.documents import as_json
from tableside.rules.record import Record

Exact = TypeVar("Exact", bound=Record)
_LINE = re.compile(r"(?m)^[ \t]*<!-- tableside (\d{1,4}) (.*)-->")


def _differences(read: Record, wanted: Record) -> dict[str, Any]:
    whole = wanted.replace(entry="") if "entry" in wanted.field_types else wanted
    brief, full = (json.loads(encode(whole, full=full)) for full in (False, True))
    found = {"type": brief["type"]} if "type" in brief else {}
    for name in wanted.field_types:
        old, new = getattr(read, name), getattr(wanted, name)
        if old == new or name in wanted.incidental:
            continue
        if isinstance(new, Record) and isinstance(wanted.field_defaults.get(name), Record):
            found[name] = _differences(old, new)
        else:
            found[name] = new if name == "entry" else brief.get(name, full[name])
    return found


def exact_line(read: Record, wanted: Record) -> str:
    if read == wanted:
        return ""
    text = json.dumps(_differences(read, wanted), ensure_ascii=False, separators=(",", ":"))
    # Nothing in it may end the comment, or be taken for the end of a line.
    text = re.sub("[<>\x85\u2028\u2029]", lambda found: f"\\u{ord(found[0]):04x}", text)
    return f"<!-- tableside {VERSION} {text} -->"


def _laid_over(read: Exact, given: Record, data: dict[str, Any], said: list[str]) -> Exact:
    def fields() -> Iterator[tuple[str, object]]:
        for name in filter(data.__contains__, read.field_types):
            old, new, usual = (
                getattr(read, name),
                getattr(given, name),
                read.field_defaults.get(name),
            )
            if isinstance(usual, Record) and isinstance(data[name], dict):
                new = _laid_over(old, new, data[name], said)
            elif old not in (new, usual) and name not in ("entry", "hp", "name"):
                said.append(name.replace("_", " "))
            yield name, new

    return read.replace(**dict(fields()))


def made_exact(read: Exact, source: str) -> tuple[Exact, list[str]]:
    """An entry with any such fields that its section has, and what to say of them."""
    if (line := _LINE.search(source)) is None:
        return read, []
    try:
        data, said = as_json(line[2]), list[str]()
        exact = _laid_over(read, decode(type(read), data, line[1]), data, said)
    except FormatError as error:
        return read, [f"The editor's fields below it are not used: {error}."]
    told = f"The editor's fields below it give its {', '.join(said)}, in place of the text."
    return exact, [told] * bool(said)
