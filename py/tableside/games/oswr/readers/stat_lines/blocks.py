"""Which pieces of a paste belong to which foe, and which of them is its name."""

import re
from functools import lru_cache
from itertools import groupby

from tableside.games.oswr.readers.stat_lines.fields import Piece, pieces_of
from tableside.games.oswr.readers.stat_lines.labels import FIELDS
from tableside.games.oswr.readers.stat_lines.lines import lines_of
from tableside.games.oswr.readers.stat_lines.tables import CELL, Line
from tableside.rules.record import Record

_UNUSED = ("move", "special", "other")
_CORE = ("hd", "level", "ac")
_OPEN_ENDED = re.compile(r"(?:^|,|\b(?:or|and|x)|(?:^|, |or |and )\d+)$", re.IGNORECASE)
_MORE_ATTACKS = re.compile(r"(?:or|and) |[^.:(]{1,40}\((?:\d*d\d|\d+ ?[-+)])", re.IGNORECASE)


class Block(Record):
    """One foe's part of the text. `rest` is every piece that is neither its title nor a value.

    `prose` is the same, with each line that gave no value whole. From its title to its last value,
    it is in the pasted lines from `start` to `end`. A value has a cell for each of its `forms`.
    """

    title: str
    values: dict[str, str]
    rest: tuple[Piece, ...]
    text: str
    prose: tuple[str, ...]
    forms: tuple[str, ...]
    start: int
    end: int


def blocks_of(text: str) -> list[Block]:
    """Stats in the middle of a sentence make a foe only if there are no others."""
    blocks = blocks_in(text, loosely=False)
    return blocks if any(block.values for block in blocks) else blocks_in(text, loosely=True)


# A paste is looked at once for names, and again for stats.
@lru_cache(maxsize=2)
def blocks_in(text: str, *, loosely: bool) -> list[Block]:
    lines = lines_of(text, loosely=loosely)
    pieces = _without_echoes(_with_whole_attacks(list(pieces_of(lines, loosely=loosely))))
    return [_block(group, lines) for group in _foes(_grouped(pieces))]


def _without_echoes(pieces: list[Piece]) -> list[Piece]:
    """A title such as "Ash hound, 4 HD" may be followed by a block that gives the HD again."""
    echoes = set()
    for place, (name, stat, below) in enumerate(zip(pieces, pieces[1:], pieces[2:], strict=False)):
        if (name.kind, stat.kind) == ("words", "hd") and name.line == stat.line < below.line:
            later = (e for e in pieces[place + 2 : place + 20] if e.kind in ("hd", "words"))
            again = next(later, name)
            if again.kind == "hd" and _number(again.value) == _number(stat.value):
                pieces[place] = name.replace(kind="heading")
                echoes.add(place + 1)
    return [piece for place, piece in enumerate(pieces) if place not in echoes]


def _number(value: str) -> str:
    return re.split(r"\D", value)[0]


def _with_whole_attacks(pieces: list[Piece]) -> list[Piece]:
    """A list of attacks can run on past a semicolon or the end of a line."""
    joined: list[Piece] = []
    for piece in pieces:
        last = joined[-1] if joined else Piece("blank")
        if last.kind == "attacks" and piece.kind == "words":
            more = _MORE_ATTACKS.match(piece.text)
            wrapped = piece.line > last.line and not piece.text[0].isupper()
            open_ended = _OPEN_ENDED.search(last.value[-20:])
            if (wrapped and (more or open_ended)) or (more and open_ended):
                glue = ", " if last.value.endswith(")") else " "
            elif more and (piece.line == last.line or last.text.endswith(",")):
                glue = ", "
            else:
                glue = ""
            if glue and len(last.value) < 2_000:
                value = f"{last.value}{glue}{piece.text.rstrip(',.')}"
                joined[-1] = Piece("attacks", f"{last.text} {piece.text}", value, piece.line)
                continue
        joined.append(piece)
    return joined


def _grouped(pieces: list[Piece]) -> list[list[Piece]]:
    groups: list[list[Piece]] = [[]]
    between: list[Piece] = []
    had: set[str] = set()
    for piece in pieces:
        if piece.kind not in FIELDS:
            between.append(piece)
            continue
        title = _title_among(between, piece)
        if had and _starts_another(had, between, title, piece):
            cut = len(between) if title is None else title
            groups[-1] += between[:cut]
            groups.append([])
            between, had = between[cut:], set()
        groups[-1] += [*between, piece]
        between = []
        had.add(piece.kind)
    groups[-1] += between
    return groups


def _foes(groups: list[list[Piece]]) -> list[list[Piece]]:
    """A few stats with no HD are a remark about a foe: "AC 18 in its shell"."""
    foes: list[list[Piece]] = []
    waiting: list[Piece] = []
    for group in filter(None, groups):
        stats = {piece.kind: piece.value for piece in group if piece.kind in FIELDS}
        if "hd" in stats:
            own = len(stats) > 1 or group[0].kind != "hd" or not stats["hd"].strip("0123456789/")
        else:
            beside = group[0].text.endswith(":") and stats.keys().isdisjoint(("hp", "level"))
            sized = bool(re.match(r"\d+ ?HD", group[0].text))
            own = len(stats) > 1 and "ac" in stats and not (beside or sized)
        if foes and "ac" not in stats and len(stats) < 3 and _in_its_text(group[0], foes[-1]):
            own = False
        if own or (not foes and "hd" in stats):
            foes.append(group + waiting)
            waiting = []
        elif foes and group[0].kind in FIELDS:
            foes[-1] += group
        else:
            remark = (e.replace(kind="words") if e.kind in FIELDS else e for e in group)
            (foes[-1] if foes else waiting).extend(remark)
    return foes or [[piece for group in groups for piece in group]]


def _in_its_text(name: Piece, foe: list[Piece]) -> bool:
    """Whether a name is among the words that follow a full block."""
    full = sum(piece.kind in FIELDS for piece in foe[:100]) > 3
    beside = name.line == foe[-1].line and name.text[:1].islower()
    told = sum(piece.kind == "words" for piece in foe[-8:] if piece is not foe[0]) > 1
    return full and name.kind in ("words", "hd") and (beside or told)


def _starts_another(had: set[str], between: list[Piece], title: int | None, stat: Piece) -> bool:
    kinds = {piece.kind for piece in between}
    if stat.kind in _CORE and (stat.kind in had or kinds & {"rule", "heading"}):
        return True
    if "heading" in kinds and stat.kind in had:
        return True
    if title is None:
        return False
    name = between[title]
    if name.line == stat.line:
        named = name.text.endswith(":") or (stat.kind in _CORE and not name.text.endswith(","))
        return named or (stat.kind in _CORE and "hd" in had and name.text[0].isupper())
    if stat.kind in _CORE:
        return "hd" in had or "blank" in kinds or name.kind == "forms"
    return stat.kind in had and bool(kinds & {"blank", "rule", "heading"})


def _title_among(pieces: list[Piece], stat: Piece) -> int | None:
    """The place of a foe's name, among the pieces that come before its first stat."""
    titles: dict[str, int] = {}
    for place, piece in enumerate(pieces):
        after = pieces[place + 1] if place + 1 < len(pieces) else stat
        if piece.kind == "heading":
            titles = {"heading": place}
        elif piece.kind == "forms":
            titles.setdefault("above", place)
        elif piece.kind == "words" and after.line == piece.line:
            if piece.line == stat.line and (after is stat or after.kind in _UNUSED):
                titles["beside"] = place
            if after.kind in _UNUSED and piece.text.endswith((":", "-")):
                titles["above"] = place
        elif piece.kind == "words" and _is_title(piece.text, after):
            titles["above"] = place
    return next(
        (titles[where] for where in ("beside", "heading", "above") if where in titles), None
    )


def _is_title(words: str, after: Piece) -> bool:
    runs_on = after.kind == "words" and after.text[:1].islower()
    sentence = re.search(
        r"[.!?,]$|: \S|^\w+ [a-z].*, .*(?:good|evil|neutral|aligned)$", words[-99:]
    )
    return len(words.split()) <= 7 and not sentence and not runs_on


def _block(group: list[Piece], lines: list[Line]) -> Block:
    first = next((place for place, piece in enumerate(group) if piece.kind in FIELDS), None)
    title = None if first is None else _title_among(group[:first], group[first])
    values: dict[str, str] = {}
    rest, used, forms = list[Piece](), set[int](), list[str]()
    for place, piece in enumerate(group):
        if piece.kind in FIELDS and piece.kind not in values:
            values[piece.kind] = piece.value
            used.add(piece.line)
        elif piece.kind == "forms" and not values:
            forms = piece.value.split(CELL)
            used.add(piece.line)
        elif place == title:
            used.add(piece.line)
        elif piece.text:
            rest.append(piece)
    written = [piece.line for piece in group if piece.text] or [0]
    text = "\n".join(e.text for e in lines[min(written) : max(written) + 1] if e.kind != "doubt")
    name = (
        "" if title is None or (group[title].kind == "forms" and forms[1:]) else group[title].text
    )
    start, end = (lines[min(used)].start, lines[max(used)].end) if used else (0, 0)
    prose = _prose(rest, used, lines)
    return Block(name, values, tuple(rest), text, prose, tuple(forms), start, end)


def _prose(rest: list[Piece], used: set[int], lines: list[Line]) -> tuple[str, ...]:
    """Values that this game has no use for are left out, and a wrapped sentence is joined."""
    found: list[list[str]] = []
    for number, run in groupby((e for e in rest if e.kind != "doubt"), lambda e: e.line):
        pieces, text = list(run), lines[number].text
        if number in used or pieces[0].kind in _UNUSED:
            found += [[e.text.rstrip(",")] for e in pieces if e.kind == "words"]
            special = (e.value.replace(CELL, " | ") for e in pieces if e.kind == "special")
            found += [[e] for e in special if e.lower().strip(" .,") not in ("none", "nil", "")]
        elif found and text[:1].islower() and not found[-1][-1].endswith("."):
            found[-1].append(text)
        else:
            found.append([text.lstrip("# ")])
    return tuple(map(" ".join, found))
