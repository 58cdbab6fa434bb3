"""Changing part of a document's text, and leaving the rest as its author wrote it."""

import re

from tableside.content.adventures.bodies import body_of
from tableside.content.adventures.contents import ITEM, MONSTER, PAGE, ROOM, TABLE, Entry, blocks_in
from tableside.content.adventures.markup import as_title, plain
from tableside.content.adventures.scribe import scribe_of
from tableside.content.adventures.sections import Outline, Place, Section, sections_of
from tableside.rules.character import Character
from tableside.rules.game import Game
from tableside.rules.goods import Gear
from tableside.rules.record import Refused

KINDS = (ROOM, MONSTER, ITEM, TABLE, PAGE)
_EXACT = re.compile(r"(?m)^<!-- tableside .*-->[ \t]*\n?")
_ROOM = "> What they see.\n\n**Foes:** \n**Trap:** \n**Treasure:** \n**Exits:** "
_TABLE = "1. One result\n2. Another\n3. A third\n4. A fourth"


def replaced(text: str, place: Place, new: str) -> str:
    """With a section's text changed, and the blank lines after it kept. Empty text removes it."""
    old = place.section.text
    end = place.start + len(old.rstrip("\n") if new else old)
    return text[: place.start] + new.rstrip("\n") + text[end:]


def inserted(text: str, at: int, new: str) -> tuple[str, int]:
    """With a section put in at an offset, and where it then starts."""
    before = text[:at]
    before += "\n" * (2 - min(2, len(before) - len(before.rstrip("\n")))) * bool(before)
    return before + new.rstrip("\n") + "\n" + "\n" * bool(text[at:]) + text[at:], len(before)


def template(outline: Outline, kind: str, game: Game) -> tuple[str, int]:
    """A new entry's text, and where it goes: a room after the last, and the rest at the end."""
    rooms, scribe = list(outline.rooms.values()), scribe_of(game)
    end = sum(len(each.text) for each in outline.sections)
    depth = min(6, rooms[-1].section.heading.depth) if rooms else 2
    if kind == ROOM:
        key = max((int(each.key) for each in rooms if each.key.isdecimal()), default=0) + 1
        at = rooms[-1].start + len(rooms[-1].section.text) if rooms else end
        return f"{'#' * depth} {key}. New room\n{_ROOM}", at
    bodies = {MONSTER: scribe.monster_template, ITEM: scribe.item_template, TABLE: _TABLE}
    return f"{'#' * min(2, depth)} New {kind}\n{bodies.get(kind, '')}", end


def _heading(name: str, depth: int) -> str:
    """One that is never taken for a room's."""
    line = f"{'#' * depth} {as_title(name) or 'Unnamed'}"
    return f"{'#' * depth} The{line[depth:]}" if sections_of(line)[0].heading.key else line


def _made_exact(text: str, wanted: Character | Gear, game: Game) -> str:
    """A section that is read as an entry, with any fields that its words can't give."""
    text, scribe = _EXACT.sub("", text).rstrip("\n"), scribe_of(game)
    section = sections_of(text)[0]
    if isinstance(wanted, Gear):
        found = scribe.gear(section.heading.name, plain(body_of(section).prose), text, sure=True)
        line = scribe.exactly(found[0], wanted) if found else ""
    else:
        blocks = blocks_in(section, game)
        if len(blocks) != 1:
            # Its own words mislead the reader, so only the plainest of them are written.
            plainest = scribe.written(type(wanted)())
            return _made_exact(f"{text.splitlines()[0]}\n{plainest}", wanted, game)
        line = scribe.exactly(blocks[0].crowd.monster, wanted)
    return f"{text}\n{line}".rstrip("\n")


def monster_text(foe: Character, depth: int = 2) -> str:
    block = scribe_of(foe.game).written(foe)
    return _made_exact(f"{_heading(foe.name, depth)}\n{block}", foe, foe.game)


def is_editable(entry: Entry, game: Game) -> bool:
    """Whether it has a section to itself, which an editor can write back to."""
    section = entry.place.section
    alone = entry.kind == ITEM or (entry.kind == MONSTER and len(blocks_in(section, game)) == 1)
    return alone and bool(section.head) and not entry.place.key


def rewritten(entry: Entry, wanted: Character | Gear, game: Game) -> str:
    """The text of an entry's section, once an editor has changed it."""
    if not is_editable(entry, game):
        raise Refused(f"{entry.name} shares its heading, so change it in the text.")
    section: Section = entry.place.section
    lines = section.text.split("\n")
    if isinstance(wanted, Character):
        block = blocks_in(section, game)[0]
        lines[block.start : block.end] = [scribe_of(game).written(wanted)]
    if (name := wanted.name) != entry.name:
        lines[: section.head] = [_heading(name, min(6, section.heading.depth))]
    return _made_exact("\n".join(lines), wanted, game)
