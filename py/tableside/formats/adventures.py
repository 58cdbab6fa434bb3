"""An adventure from its Markdown, as it was pasted or saved."""

import re

from tableside.content.adventures.bodies import body_of
from tableside.content.adventures.contents import PAGE
from tableside.content.adventures.sections import MOST_ROOMS, check_length
from tableside.content.tables import MOST_ROWS
from tableside.formats.codec import FormatError
from tableside.play.exploring.prep import Adventure, Shelf
from tableside.play.fields import clean
from tableside.play.state import game_named, sheets
from tableside.rules.record import Refused

_FENCED = re.compile(r"\s*(```+)(?:md|markdown)\n(.*)\n\1\s*", re.DOTALL)


def from_markdown(text: str, file_name: str = "") -> Shelf:
    """Text with no heading must hold a monster or a table."""
    try:
        check_length(text)
    except Refused as refusal:
        raise FormatError(f"{str(refusal)[0].lower()}{str(refusal)[1:-1]}") from None
    crlf, text = "\r\n" in text, re.sub("\r\n?", "\n", clean(text))
    if re.match(r"(?i)\s*<(?:!doctype|html|\?xml)", text):
        raise FormatError("it is a web page or XML")
    name = re.sub(r"\.\w{1,8}$", "", clean(file_name)).replace("_", " ")[:200]
    adventure = Adventure(
        "", fenced[2] if (fenced := _FENCED.fullmatch(text)) else text, name, crlf
    )
    outline = adventure.outline
    if len(outline.rooms) > MOST_ROOMS:
        raise FormatError(f"it has {len(outline.rooms):,} rooms, and the limit is {MOST_ROOMS}")
    for long in (each for each in outline.sections if each.length > MOST_ROWS):
        if any("at most" in each.text for each in body_of(long).remarks):
            raise FormatError(f"it has a table of more than {MOST_ROWS:,} rows, which is the limit")
    read = (adventure.contents(game_named(id)).entries.values() for id in sheets())
    if not any(e.head for e in outline.sections) and all(
        e.kind == PAGE for own in read for e in own
    ):
        raise FormatError("it is plain text, with no heading, stat block, table or Tableside link")
    return Shelf((adventure,), whole=True)
