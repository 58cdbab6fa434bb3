"""What a room holds: the foes, treasure and exits that it lists, or that its prose names."""

import re
from collections.abc import Iterator

from tableside.content.adventures.bodies import EXITS, FOES, TREASURE, body_of
from tableside.content.adventures.contents import ITEM, blocks_in, treasure_in
from tableside.content.adventures.foes import listed_foes
from tableside.content.adventures.markup import Remark, plain
from tableside.content.adventures.names import Names
from tableside.content.adventures.scribe import Crowd
from tableside.content.adventures.sections import Outline, Place
from tableside.content.consequences import DICE
from tableside.rules.record import Record
from tableside.rules.spelling import folded
from tableside.rules.treasure import Treasure

_MOST_OFFERED = 8
_KEY = r"[A-Za-z]{0,2}-?\d{1,4}[A-Za-z]?(?:[.-]\d{1,3}[A-Za-z]?)?"
_IN_EXITS = re.compile(
    rf"(?<![\w#])(?<!DC )(?:#?({_KEY})|\b([A-Z])(?=[,.;]|$))"
    r"(?![\w'’%]|-in-| ?(?:ft|feet|hp|yards|miles)\b)"
)
_IN_PROSE = re.compile(
    rf"(?:\b(?:[Rr]ooms?|[Aa]reas?|[Ll]ocation|[Hh]ex) #?|[#→] ?)({_KEY})(?!\w)"
    rf"|(?<!\d )(?<!reduced )(?<!drops )(?<!drop )\b(?:to|into|from|in|see) "
    rf"({_KEY})(?=[.,;:)](?!\d)|$)"
)


class Encounter(Record):
    """Some foes, in the words of their room. Those that are only offered have a `key`."""

    key: str
    text: str
    crowds: tuple[Crowd, ...]


class Hoard(Record):
    """Some treasure, in the words of its room. One that is only offered has a `key`."""

    key: str
    text: str
    unread: str = ""


def encounters(room: Place, names: Names) -> list[Encounter]:
    body = body_of(room.section)
    if labels := body.labelled(FOES):
        crowds = tuple(e for each in labels for e in listed_foes(each.value, names)[0])
        return [Encounter("", "; ".join(_brief(e.value, crowds) for e in labels), crowds)]
    offered = {e.crowd.monster.name: (e.crowd, "") for e in blocks_in(room.section, names.game)}
    for each in names.crowds(plain(body.prose)[:20_000]):
        crowd, said, name = each.crowd, each.said, each.crowd.monster.name
        if (said or each.at.entry) and not (name in offered and (offered[name][1] or not said)):
            counted = name in offered and offered[name][0].number != "1"
            offered[name] = offered[name] if counted else (crowd, said)
    return [
        Encounter(folded(name)[:40], said or _named(crowd), (crowd,))
        for name, (crowd, said) in offered.items()
    ][:_MOST_OFFERED]


def _named(crowd: Crowd) -> str:
    return crowd.monster.name + f" ×{crowd.number}" * (crowd.number != "1")


def _brief(text: str, crowds: tuple[Crowd, ...]) -> str:
    """Stat lines are summed up."""
    statted = crowds and re.search(r"\b(?:HD|AC|Hit Dice)\W{0,2}\d", text)
    return ", ".join(map(_named, crowds)) if statted else text.replace("\n", ", ")


def _in_prose(text: str, names: Names) -> Iterator[str]:
    if coins := "|".join((*names.game.money.coins, *names.game.money.foreign)):
        metals = "|".join(names.game.money.names.values())
        amount = rf"(?:{DICE}|\d[\d,]{{0,12}}) ?(?:{coins}|(?:{metals}) (?:pieces|coins))\b"
        word = r"(?!an? |in |on |is |holds )[\w'’-]+,? "
        thing = rf"\b(?:an?|\d+|two|three|four|five|six) (?:{word}){{1,5}}?"
        priced = rf"{thing}(?:\(?(?:worth|valued at) |\(){amount}(?: each)?\)?"
        found = re.finditer(
            rf"{priced}|(?<![\w,])(?<!worth )(?<!for ){amount}", text, re.IGNORECASE
        )
        for said in (re.sub(r"(?i)^an? ", "", each[0]) for each in found):
            yield said + ")" * (said.count("(") > said.count(")"))
    yield from (e.entry.name for e in names.mentions(text) if e.entry and e.entry.kind == ITEM)


def hoards(room: Place, names: Names) -> list[Hoard]:
    body = body_of(room.section)
    if labels := body.labelled(TREASURE):
        pairs = zip(labels, treasure_in(room.section, names.game), strict=True)
        return [
            Hoard(str(n or ""), each.value, "" if isinstance(read, Treasure) else read)
            for n, (each, read) in enumerate(pairs)
        ]
    texts = dict.fromkeys(_in_prose(plain(body.prose)[:20_000], names))
    return [Hoard(f"~{folded(text)[:40]}", text) for text in texts][:_MOST_OFFERED]


def room_numbers(text: str, outline: Outline, level: str) -> Iterator[tuple[int, int, Place]]:
    """Where some prose names a room by its key."""
    for found in _IN_PROSE.finditer(text):
        group = found.lastindex or 0
        if room := outline.keyed(found[group], level):
            yield *found.span(group), room


def listed_exits(room: Place, outline: Outline) -> tuple[list[Place], list[Remark]]:
    found, remarks = list[Place | None](), []
    for label in body_of(room.section).labelled(EXITS):
        for piece in re.split(r"[,;\n](?![^(]*\))", label.value[:2_000]):
            keys = [
                a or b for a, b in _IN_EXITS.findall(re.sub(r"\([^()]*[a-z]{2}[^()]*\)", "", piece))
            ]
            keyed = [outline.keyed(key, room.level) for key in keys]
            found += keyed
            if keys and not any(keyed):
                remarks.append(Remark(label.line, f"There is no room {keys[-1]} to lead to."))
            elif not keys and (said := folded(piece)):
                named = (
                    e for e in outline.rooms.values() if e.name and said.endswith(folded(e.name))
                )
                found.append(next(named, None))
    return list({each.id: each for each in found if each}.values()), remarks


def exits(room: Place, outline: Outline) -> list[Place]:
    """Those that it lists or, with none, the rooms that it mentions and those on either side."""
    body = body_of(room.section)
    if body.labelled(EXITS):
        return listed_exits(room, outline)[0]
    rooms = list(outline.rooms.values())
    at = list(outline.rooms).index(room.id)
    named = [each for *_, each in room_numbers(plain(body.prose)[:20_000], outline, room.level)]
    near = {each.id: each for each in (*rooms[max(0, at - 1) : at + 2], *named[:_MOST_OFFERED])}
    return sorted((each for each in near.values() if each is not room), key=lambda each: each.start)
