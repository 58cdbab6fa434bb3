"""What looks like a room and has no keyed heading, with the change that would give it one."""

import re
from collections.abc import Iterator
from functools import partial

from tableside.content.adventures.bodies import EXITS, FOES, body_of, labels_in
from tableside.content.adventures.contents import PAGE, Contents
from tableside.content.adventures.foes import listed_foes
from tableside.content.adventures.markup import Fix, Remark
from tableside.content.adventures.names import Names
from tableside.content.adventures.sections import Place, Section

_OF_ROOMS = re.compile(r"(?i)(?:\w+ ){0,2}(?:key|rooms|areas|locations)|room descriptions")
_ROW = re.compile(
    r"(?m)^ ?(\d{1,3})[.)] +"
    r"(?:\*\*([^*\n]{1,60}?)[.:]?\*\*[.:]?|([^*.:\n]{1,40})(?:[.:](?= )|[.:]?$))?[ –—-]*"
)


def _is_stocked(section: Section, names: Names) -> bool:
    return any(
        each.kind == EXITS or (each.kind == FOES and listed_foes(each.value, names)[0])
        for each in labels_in(section)
    )


def _as_room(section: Section, key: int) -> Remark:
    line = section.text.partition("\n")[0]
    keyed = re.sub(r"^[\s#]*", lambda hashes: f"{hashes[0]}{key}. ", line)
    text = f"“{section.heading.title[:60]}” has no key, so it is a page and not a room."
    return Remark(0, text, (Fix(f"Make it room {key}", line, keyed),))


def _listed(section: Section) -> Iterator[Remark]:
    hashes = "#" * min(6, max(2, section.heading.depth + 1))
    for each in (e for e in body_of(section).tables if _OF_ROOMS.fullmatch(e.table.name)):
        old = "\n".join(section.text.split("\n")[each.start : each.end])
        if _ROW.match(old) and not re.search(r"d\d", section.heading.title):
            new = _ROW.sub(lambda e: f"\n{hashes} {e[1]}. {e[2] or e[3] or 'Room'}\n", old)
            fix = Fix("Make them rooms", old, re.sub(r"(?m)^ {1,4}", "", new))
            yield Remark(each.start, "This list is read as a random table.", (fix,))


def unkeyed_rooms(contents: Contents, names: Names) -> Iterator[tuple[Place, Remark]]:
    keys = [each.key for each in contents.outline.rooms.values()]
    free = max((int(key) for key in keys if key.isdecimal()), default=0) + 1
    known = "stocked", names.game.id, names.signature
    for place in (each.place for each in contents.of_kind(PAGE) if each.place.section.head):
        if place.section.remembered(known, partial(_is_stocked, place.section, names)):
            yield place, _as_room(place.section, free)
    for place in () if keys else contents.outline.places:
        yield from ((place, remark) for remark in _listed(place.section))
