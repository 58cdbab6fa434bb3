"""Stats laid out as a table or a fence, turned into one labelled line for each value."""

import re
from collections.abc import Iterator, Sequence
from typing import Literal

from tableside.games.oswr.readers.stat_lines.labels import FIELDS, known, masked, meaning_of
from tableside.games.oswr.readers.stat_lines.layouts import LAYOUTS, Meaning
from tableside.rules.record import Record

# A `rule` is a line such as `---`. `forms` heads a table's columns.
Kind = Meaning | Literal["words", "heading", "rule", "blank", "forms", "doubt"]
CELL = "\t"
_MOST_STACKED = 60
_CAPITALS = re.compile(r"[^a-z]{0,99}[A-Z][^a-z.]{0,99}")
_DITTO = re.compile(r'(?i)|same|"|ditto')
_NUMBERS = (
    r"(?:(?<=[\d\0%+])|(?<=hp)|(?<=points)|(?<=below)|(?<=N/A)) (?=-?\d|N/A|[A-Z][a-z])(?!1/2)"
)
_ATTACKS = r"(?:(?<=\0)|(?<=d\d)|(?<=d\d\d)|(?<=None)|(?<=Nil)|(?<=eapon)|(?<=pecial)) (?=[\dA-Z])"


class Line(Record):
    """It came from lines `start` to `end`. With a `kind`, it is not cut up any further."""

    text: str
    start: int = 0
    end: int = 0
    kind: Kind | None = None
    value: str = ""

    def holding(self, kind: Kind, *cells: str, label: str = "") -> "Line":
        text = f"{label.strip(':')}: " * bool(label) + " | ".join(cells)
        return self.replace(text=text, kind=kind, value=CELL.join(cells))


def untabled(lines: list[Line], *, loosely: bool) -> list[Line]:
    """`loosely`, a table with few stats or no names is read too. It may only be one of ages."""
    fences = [f"{mark * 3}{each.fence}" for each in LAYOUTS if each.fence for mark in "`~"]
    stacks = {each.stack[0].upper(): each.stack[1].upper() for each in LAYOUTS if each.stack}
    done: list[Line] = []
    at = 0
    while at < len(lines):
        text, end = lines[at].text, at + 1
        if text.replace(" ", "") in fences:
            while end < len(lines) and not lines[end - 1].text.endswith(("```", "~~~")):
                end += 1
            whole = {"start": lines[at].start, "end": lines[end - 1].end}
            done += (line.replace(**whole) for line in _fenced(lines[at:end]))
        elif _is_row(text):
            while end < len(lines) and _is_row(lines[end].text):
                end += 1
            done += _table(lines[at:end], loosely)
        elif last := next((b for a, b in stacks.items() if text.startswith(f"{a} ")), ""):
            end = at + _stack(done, lines[at : at + _MOST_STACKED], last)
        else:
            done.append(lines[at])
        at = end
    return done


def _is_row(text: str) -> bool:
    return text.startswith("|") or CELL in text


def _fenced(lines: list[Line]) -> Iterator[Line]:
    """Entries of a nested list have a `name` of their own, and are the foe's text."""
    yield lines[0].holding("rule")
    seen, entry = set[str](), ""
    for line in lines[1:]:
        label, _, value = (part.strip(" \"'") for part in line.text.partition(":"))
        meaning = meaning_of(label)
        if line.text.endswith(("```", "~~~")):
            yield line.holding("other")
        elif meaning == "name" and meaning in seen:
            entry = value
        elif label in ("desc", "description"):
            yield line.holding("words", value, label=entry)
        elif meaning == "name":
            yield line.holding("heading", value)
        elif value:
            wanted = meaning and meaning != "count" and not entry
            yield line.holding(meaning if meaning and wanted else "other", value, label=label)
        elif ":" not in line.text:
            yield line.holding("words", label)
        seen.add(meaning or "")


def _table(lines: list[Line], loosely: bool) -> Sequence[Line]:
    rows = [
        (line, [cell.strip() for cell in re.split(r"[|\t]", re.sub(r"^\||\|$", "", line.text))])
        for line in lines
        if re.search(r"[^-:|\s]", line.text)
    ] or [(lines[0], [""])]
    across = [meaning_of(cell) for cell in rows[0][1]]
    down = {meaning_of(cells[0]) for _, cells in rows}.intersection(FIELDS)
    width = max(len(cells) for _, cells in rows) - 1
    if len(set(across).intersection(FIELDS)) > 1:
        if loosely or "name" in across or across[0] in FIELDS:
            return list(_foe_to_a_row(rows, across))
    elif len(down) > (2 if width > 1 and not loosely else 0):
        return [each for line, cells in rows for each in _value_to_a_row(line, cells, rows[0][0])]
    elif not down:
        return [line.replace(text=line.text.replace(CELL, " ")) for line, _ in rows]
    return [line.holding("words", *cells) for line, cells in rows]


def _foe_to_a_row(
    rows: list[tuple[Line, list[str]]], meanings: list[Meaning | None]
) -> Iterator[Line]:
    named = "name" if "name" in meanings else None
    for place, (row, cells) in enumerate(rows[1:]):
        line = row if place else row.replace(start=rows[0][0].start)
        filled = [each for each in zip(meanings, rows[0][1], cells, strict=False) if each[2]]
        count = next((cell for meaning, _, cell in filled if meaning == "count"), "")
        name = next((each for each in filled if each[0] == named), None)
        # A column headed "#" that counts 1, 2, 3 only numbers the rows.
        count *= not all(str(n) in each for n, (_, each) in enumerate(rows[1:4], 1)) or not rows[2:]
        if name and (named or meanings[0] is None):
            yield line.holding("heading", f"{count} {name[2]}".strip())
        for meaning, label, cell in filled:
            if (meaning, label, cell) != name and meaning != "count":
                yield line.holding(meaning or "special", cell, label=label)


def _value_to_a_row(line: Line, cells: list[str], head: Line) -> Iterator[Line]:
    label, *values = (re.sub(r"^(?:--+ ?|- )|(?: ?--+| -)$", "", cell) for cell in cells)
    for place in range(1, len(values)):
        values[place] = values[place - 1] if _DITTO.fullmatch(values[place]) else values[place]
    meaning = meaning_of(label)
    if line is head and meaning in (None, "name"):
        yield line.holding("forms", *(values if any(values) else [label]))
    elif any(values):
        yield line.holding(meaning or "other", *values, label=label)


def _stack(done: list[Line], lines: list[Line], last: str) -> int:
    """Adds a printed table, which has its title in capitals above it. Gives how long it is."""
    rows, length = _stacked(lines, last)
    cells: dict[Kind | None, list[str]] = {
        row.kind: _cells(row.value, _ATTACKS if row.kind == "attacks" else _NUMBERS)
        for row in rows
        if row.kind in FIELDS
    }
    width = max(len(each) for kind, each in (*cells.items(), (None, [""])) if kind != "attacks")
    above: list[Line] = []
    while done and len(above) < 6 and not done[-1].kind and _CAPITALS.fullmatch(done[-1].text):
        above.insert(0, done.pop())
    if above:
        done += _heads(above, width)
    for row in rows:
        own = cells.get(row.kind, [row.value]) if width > 1 else [row.value]
        if len(own) not in (1, width):
            done.append(row.holding("doubt", f"Check which column has what: “{row.value}”."))
        done.append(row.holding(row.kind or "other", *own[:width], label=row.text))
    return length


def _heads(above: list[Line], width: int) -> Iterator[Line]:
    """Its title, and the names of its columns, which can be told apart only by counting words."""
    first, texts = above[0], [line.text for line in above]
    if width == 1:
        yield first.holding("heading", ", ".join(texts))
        return
    names = " ".join(texts[1:] or texts).split()
    size = 0 if len(names) % width else len(names) // width
    if texts[1:] or not size:
        yield first.holding("heading", first.text)
    heads = (" ".join(names[n * size : (n + 1) * size]) for n in range(width))
    yield above[-1].holding("forms", *heads)
    if size != 1:
        yield above[-1].holding("doubt", f"Its columns are headed “{' '.join(names)}”.")


def _stacked(lines: list[Line], last: str) -> tuple[list[Line], int]:
    """Its rows, each with its label for its `text`. A value may run on for several lines."""
    rows: list[Line] = []
    length = 1
    for place, line in enumerate(lines):
        found = known()[0].match(line.text)
        ended = bool(rows) and rows[-1].text == last
        if found and found[1].isupper() and found[1][1:] and not ended:
            if rows and found[1] == rows[0].text:
                break
            meaning, value = meaning_of(found[1]), line.text[found.end() :]
            kind = "other" if meaning in ("count", "name") else meaning
            rows.append(line.replace(text=found[1], kind=kind, value=value))
        elif rows and line.text and (not ended or re.match(r"\d.{0,30}$|.{0,40}/hp$", line.text)):
            value = f"{rows[-1].value} {line.text}".strip()
            if ended or any(known()[0].match(e.text) for e in lines[place + 1 : place + 14]):
                rows[-1] = rows[-1].replace(value=value, end=line.end)
            else:
                break
        else:
            break
        length = place + 1
    return rows, length


def _cells(value: str, between: str) -> list[str]:
    cuts = [found.start() for found in re.finditer(between, masked(value))]
    return [value[a:b].strip() for a, b in zip([0, *cuts], [*cuts, None], strict=True)]
