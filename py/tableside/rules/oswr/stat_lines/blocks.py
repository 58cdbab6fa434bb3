"""Which pieces of a paste belong to which foe, and which of them is its name."""

import re
from typing import get_args

from tableside.rules.oswr.stat_lines.fields import Field, Piece, lines_of, pieces_of
from tableside.rules.record import Record

_FIELDS = get_args(Field)
_CORE = ("hd", "ac")
_OPEN_ENDED = re.compile(r"(?:^|,|\b(?:or|and|x)|(?:^|, |or |and )\d+)$", re.IGNORECASE)
_MORE_ATTACKS = re.compile(r"(?:or|and) |[^.:(]{1,40}\((?:\d*d\d|\d+ ?[-+)])", re.IGNORECASE)


class Block(Record):
    """One foe's part of the text. `rest` is every piece that is neither its title nor a value."""

    title: str
    values: dict[str, str]
    rest: tuple[Piece, ...]
    text: str


def blocks_of(text: str) -> list[Block]:
    lines = lines_of(text)
    groups = _grouped(_with_whole_attacks(list(pieces_of(lines))))
    return [_block(group, lines) for group in groups]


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
            if glue:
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
        if piece.kind not in _FIELDS:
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
    whole = groups[:1]
    for group in groups[1:]:
        # One stat with no name is a remark about the foe before: "AC 18 in its shell".
        alone = sum(piece.kind in _FIELDS for piece in group) == 1
        if alone and group[0].kind in _FIELDS and not re.fullmatch(r"[\d/]+", group[0].value):
            whole[-1] += group
        else:
            whole.append(group)
    return whole


def _starts_another(had: set[str], between: list[Piece], title: int | None, stat: Piece) -> bool:
    kinds = {piece.kind for piece in between}
    if stat.kind in _CORE and (stat.kind in had or kinds & {"rule", "heading"}):
        return True
    if title is None:
        return False
    name = between[title]
    if name.line == stat.line:
        named = name.text.endswith(":") or (stat.kind in _CORE and not name.text.endswith(","))
        return named or (stat.kind in _CORE and "hd" in had and name.text[0].isupper())
    if stat.kind in _CORE:
        return "hd" in had or "blank" in kinds
    return stat.kind in had and bool(kinds & {"blank", "rule", "heading"})


def _title_among(pieces: list[Piece], stat: Piece) -> int | None:
    """The place of a foe's name, among the pieces that come before its first stat."""
    titles: dict[str, int] = {}
    for place, piece in enumerate(pieces):
        after = pieces[place + 1] if place + 1 < len(pieces) else stat
        if piece.kind == "heading":
            titles = {"heading": place}
        elif piece.kind == "words" and after.line == piece.line:
            if piece.line == stat.line and (after is stat or after.kind == "other"):
                titles["beside"] = place
            if after.kind == "other" and piece.text.endswith((":", "-")):
                titles["above"] = place
        elif piece.kind == "words" and _is_title(piece.text, after):
            titles["above"] = place
    return next(
        (titles[where] for where in ("beside", "heading", "above") if where in titles), None
    )


def _is_title(words: str, after: Piece) -> bool:
    runs_on = after.kind == "words" and after.text[0].islower()
    sentence = re.search(r"[.!?,]$|: \S", words)
    return len(words.split()) <= 7 and not sentence and not runs_on


def _block(group: list[Piece], lines: list[str]) -> Block:
    first = next((place for place, piece in enumerate(group) if piece.kind in _FIELDS), None)
    title = None if first is None else _title_among(group[:first], group[first])
    values: dict[str, str] = {}
    rest = []
    for place, piece in enumerate(group):
        if piece.kind in _FIELDS and piece.kind not in values:
            values[piece.kind] = piece.value
        elif piece.text and place != title:
            rest.append(piece)
    written = [piece.line for piece in group if piece.text] or [0]
    text = "\n".join(lines[written[0] : written[-1] + 1])
    return Block("" if title is None else group[title].text, values, tuple(rest), text)
