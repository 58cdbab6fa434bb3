"""The stat blocks that stand among the prose of an adventure."""

import re

from tableside.games.oswr.readers.stat_lines.blocks import Block, blocks_in
from tableside.games.oswr.readers.stat_lines.numbers import MOST_FOES, level_in
from tableside.games.oswr.readers.stat_lines.reading import MOST_STAT_LINE, Reading, read_block
from tableside.rules.record import Record
from tableside.rules.spelling import folded

_ANY_STAT = re.compile(r"(?i)(?<![a-z])(?:(?:hd|[ad]?ac|hp|lv)(?![a-z])|hit.(?:di|po)|armou?r.cl)")
# A line that goes on with a block, and a later one that is a special of it.
_CLOSE = re.compile(r"(?i)[\s>]*(?:\||```\s*$|~~~\s*$|---)|[\W_]*\w[\w' /()-]{0,40}[*_]*:")
_SPECIAL = re.compile(r"(?i)[\W_]*\w[\w' /-]{0,30}[*_ ]*[:.(].{0,300}\b(?:DC ?\d|save (?:v|ag))")
_OF_THE_ROOM = re.compile(r"(?i)[\W_]*(?:trap|treasure|loot|exit|door|secret)s?\b")


class Found(Record):
    """A block that runs from line `start` to the one before `end`, counting from 0."""

    start: int
    end: int
    reading: Reading


def find_blocks(text: str, title: str = "") -> list[Found]:
    """The blocks in one section of Markdown. One with no name takes the section's `title`.

    Those in one sentence share its lines.
    """
    if not _ANY_STAT.search(text):
        return []
    lines = text.removesuffix("\n").split("\n")
    blocks = list(filter(_is_foe, blocks_in(text, loosely=False)))
    if len(blocks) == 1 and folded(blocks[0].title) in ("", folded(title)):
        return [_found(blocks[0], blocks[0].start, len(lines), title)]
    found: list[Found] = []
    starts, taken = [block.start for block in blocks[1:]] + [len(lines)], set[int]()
    for block, following in zip(blocks, starts, strict=False):
        end = _end_of(block, lines, following)
        # Read again, so that the room's own text is none of the foe's.
        again = blocks_in("\n".join(lines[block.start : end]), loosely=False)
        same = (e for e in again if (e.title, e.values) == (block.title, block.values))
        own = next(same, None) or block.replace(prose=block.prose * (end >= following))
        own = own.replace(prose=tuple(e for e in own.prose if not e[:1].islower() or ":" in e))
        found.append(_found(own, block.start, end, title))
        taken.update(range(block.start, end))
    rest = "\n".join("" if number in taken else line for number, line in enumerate(lines))
    for block in filter(_is_foe, blocks_in(rest, loosely=True) if _ANY_STAT.search(rest) else ()):
        own = block.replace(prose=(), rest=tuple(e for e in block.rest if e.kind != "words"))
        text = "\n".join(lines[block.start : block.end])
        found.append(_found(own.replace(text=text), block.start, block.end, title))
    return sorted(found, key=lambda each: each.start)


def _is_foe(block: Block) -> bool:
    """A door may have an AC and HP."""
    stats = block.values.keys()
    dice = not stats.isdisjoint(("hd", "level")) or bool(level_in(block.title[:200]))
    return len(stats) > (1 if dice else 2) and not re.match(r"(?i)(?:trap|door):", block.title)


def _end_of(block: Block, lines: list[str], following: int) -> int:
    end = block.end
    for number in range(block.end, following):
        line = lines[number]
        if _OF_THE_ROOM.match(line) and not re.match(r"(?i)[\W_]*treasure type", line):
            break
        if _SPECIAL.match(line) or (number == end and _CLOSE.match(line)):
            end = number + 1
        elif line.strip(" >\r"):
            break
    return end


def _found(block: Block, start: int, end: int, title: str) -> Found:
    name = block.title[:1].upper() + block.title[1:]
    reading = read_block(
        block.replace(title=name, text=block.text[:MOST_STAT_LINE]),
        title[:200] * (not name and not block.forms[1:]),
    )
    reading = reading.setting(name=reading.name[:1].upper() + reading.name[1:])
    if reading.seats > MOST_FOES:
        doubt = f"There can be at most {MOST_FOES} of them: this adds one."
        reading = reading.replace(count=1, most=0, dice="", hp=reading.hp[:1]).doubting(doubt)
    return Found(start, end, reading)
