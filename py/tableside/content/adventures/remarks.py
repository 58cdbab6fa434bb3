"""All that was assumed or not understood in a document, each with its line."""

from collections.abc import Iterator
from functools import partial

from tableside.content.adventures.bodies import FOES, TREASURE, body_of
from tableside.content.adventures.contents import ITEM, MONSTER, Contents, treasure_in
from tableside.content.adventures.foes import foes_in_results, listed_foes
from tableside.content.adventures.markup import Remark
from tableside.content.adventures.names import Names
from tableside.content.adventures.sections import Place, Section
from tableside.content.adventures.stock import listed_exits
from tableside.content.adventures.tables import WANDERING
from tableside.content.adventures.unkeyed import unkeyed_rooms

# A longer table's rows say what they assume when they are rolled.
_MOST_CHECKED = 100


def _of_its_own(section: Section, names: Names) -> list[Remark]:
    body = body_of(section)
    found = [*body.remarks]
    for label in body.labelled(FOES):
        found += listed_foes(label.value, names, label.line)[1]
    for each in (e for e in body.tables if WANDERING.search(e.table.name)):
        texts = dict.fromkeys(row.text for row in each.table.rows[:_MOST_CHECKED])
        doubts = (doubt for crowd in foes_in_results(texts, names) for doubt in crowd.doubts)
        found += [Remark(each.start, doubt) for doubt in dict.fromkeys(doubts)]
    for label, read in zip(body.labelled(TREASURE), treasure_in(section, names.game), strict=True):
        found += [
            Remark(label.line, e) for e in ((read,) if isinstance(read, str) else read.remarks)
        ]
    return found


def _by_place(contents: Contents, names: Names) -> Iterator[tuple[Place, Remark]]:
    outline, known = contents.outline, (names.game.id, names.signature)
    keys = hash(tuple(each.key for each in outline.rooms.values()))
    for place in outline.places:
        section = place.section
        own = section.remembered(known, partial(_of_its_own, section, names))
        if place.key:
            own = own + section.remembered(keys, partial(listed_exits, place, outline))[1]
            if "~" in place.id and (first := outline.keyed(place.key, place.level)) not in (
                None,
                place,
            ):
                assert first
                own.append(Remark(0, f"Line {first.line + 1} has a room {place.key} too."))
        for remark in own:
            yield place, remark
    yield from unkeyed_rooms(contents, names)
    lines: dict[tuple[str, str], int] = {}
    for each in contents.of_kind(MONSTER, ITEM):
        yield from ((each.place, Remark(each.line, f"{each.name}: {e}")) for e in each.doubts)
        line = each.place.line + each.line + 1
        if (earlier := lines.setdefault((each.kind, each.name), line)) != line:
            text = f"Line {earlier} has a {each.name} too, which is the one that its name means."
            yield each.place, Remark(each.line, text)


def remarks_on(contents: Contents, names: Names) -> list[tuple[Place, Remark]]:
    """Each has the number of its line in the whole document, counting from 1."""
    found = ((at, e.replace(line=at.line + e.line + 1)) for at, e in _by_place(contents, names))
    return sorted(found, key=lambda each: each[1].line)
