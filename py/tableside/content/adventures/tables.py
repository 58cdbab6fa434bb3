"""Random tables as people write them: in columns, as a numbered list, or a result to a line."""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import pairwise

from tableside.content.adventures.faces import (
    FACES,
    Span,
    die_in,
    faces_of,
    implied,
    in_words,
    spans_of,
)
from tableside.content.adventures.markup import Fix, Remark, plain
from tableside.content.tables import MOST_ROWS, RandomTable, Row
from tableside.rules.record import Record, Refused
from tableside.rules.spelling import SAME

WANDERING = re.compile(r"(?i)wander|encounter")
_RULE = re.compile(r"[\s|:+]*-[-\s|:+]*")
_FENCE = re.compile(r" {0,3}(?:```+|~~~+) *(\w*)[^`]*")
_STATS = re.compile(r"\b(?:HD|AC|ATK)\W{0,3}\d|(?i:\d ?hp\b|\bhp\W{0,3}\d)")
_CELL = re.compile(r"(?<!\\)\|")
_OF_DICE = re.compile(r"(?i)(?:dic?e|roll|result|total|no\.?|n°|#|%|number|nr)\b.*|#|%|")
_BULLET = re.compile(r"\s*(?:> ?)?(?:[-*+•] +)?")
_ROW = re.compile(
    rf"(?P<bold>\*\*|__)?(?P<faces>{FACES})(?P<mark>[*_]*(?:[.:),](?!\d)|[.:] |\t| -(?= ))[*_]*"
    r"|(?(bold)[*_]*|) )\s*(?P<text>\S.*)",
    re.IGNORECASE,
)
_COUNTED = re.compile(r"(?i)\d*d\d+(?:[-+]\d+)? (?:x )?(?!(?:for|to|on|and|or) )[^\W\d]")
_PLURAL = re.compile(r"(?:\w+ ){0,2}?\w+(?:[^\Ws]s|men)\b")

Result = tuple[list[Span], list[str]]


class Written(Record):
    """A table on the lines from `start` to the one before `end`, with the words of its `head`."""

    start: int
    end: int
    table: RandomTable
    remarks: tuple[Remark, ...] = ()
    head: str = ""


def _made(start: int, end: int, die: str, results: list[Result], columns: list[str]) -> Written:
    """Results with no faces are equally likely."""
    if len(results) > MOST_ROWS:
        raise Refused(f"A table can have at most {MOST_ROWS:,} rows, and one has {len(results):,}.")
    faces, remarks = faces_of(die) if die else [], []
    if not results[0][0]:
        if faces and len(faces) != len(results):
            remarks.append(
                f"{len(results)} rows don't fit a {die}, so each is as likely as another."
            )
        if len(faces) != len(results):
            die, faces = "", list(range(1, len(results) + 1))
        results = [([(face, face)], cells) for face, (_, cells) in zip(faces, results, strict=True)]
    if not die and re.search("[-+]", die := implied([e for spans, _ in results for e in spans])):
        remarks.append(f"No die is named, so this table is rolled with {die}.")
    faces, rows = faces_of(die), []
    for spans, cells in results:
        named = (
            f"{name}: {e}" if name else e for name, e in zip(columns, cells, strict=False) if e
        )
        text = " · ".join(named) if len(columns) > 1 else " ".join(cells).strip()
        for low, high in spans:
            low, high = max(low, min(faces[0], high)), min(high, max(faces[-1], low))
            rows.append(Row(low, text, high=high, cells=(*cells,) * (len(columns) > 1)))
    rows.sort(key=lambda row: row.low)
    table = RandomTable("", die, tuple(rows), columns=(*columns,) * (len(columns) > 1))
    return Written(
        start,
        end,
        table,
        tuple(Remark(start, e) for e in (*remarks, *_flaws(table))),
        " ".join(columns).strip() * (len(columns) == 1),
    )


def _flaws(table: RandomTable) -> Iterator[str]:
    faces, steps, covering = faces_of(table.dice), Counter[int](), {}
    for row in table.rows:
        steps.update({row.low: 1})
        steps.update({max(row.low - 1, row.high or row.low) + 1: -1})
    count = sum(step for face, step in steps.items() if face < faces[0])
    for face in range(faces[0], faces[-1] + 1):
        covering[face] = count = count + steps[face]
    if gaps := [face for face in faces if not covering[face]]:
        yield f"This {table.dice} table has no row for {in_words(gaps)}."
    if twice := [face for face in faces if covering[face] > 1]:
        yield f"This table has two rows for {in_words(twice)}. The later one counts."
    if beyond := [e.low for e in table.rows if e.low > faces[-1] or (e.high or e.low) < faces[0]]:
        yield f"A {table.dice} never comes to {in_words(beyond)}."


def _cells(line: str) -> list[str]:
    inside = line.strip().lstrip("> ").removeprefix("|").removesuffix("|")
    return [each.strip().replace("\\|", "|") for each in _CELL.split(inside)]


def _in_columns(lines: list[str], start: int, end: int, die: str, likely: bool) -> Written | None:
    grid = [_cells(line) for line in lines[start:end] if not _RULE.fullmatch(line)]
    grid = [cells for cells in grid if any(cells)]
    if not grid:
        return None
    ruled = end - start > 1 and _RULE.fullmatch(lines[start + 1]) and any(_cells(lines[start]))
    first = plain(grid[0][0])
    headed = not spans_of(first) and (ruled or die_in(first) or _OF_DICE.fullmatch(first))
    head = [plain(each) for each in grid.pop(0)] if headed else [""]
    die, width = die_in(head[0]) or die, max(map(len, (*grid, head)))
    if not (grid and (die or likely or _OF_DICE.fullmatch(head[0]))):
        return None
    head = (head + [""] * width)[:width]
    grid = [cells + [""] * (width - len(cells)) for cells in grid]
    if head[0] and head[0] in head[2:] and width % (size := head.index(head[0], 2)) == 0:
        # Its halves stand side by side.
        grid = [cells[at : at + size] for at in range(0, width, size) for cells in grid]
        grid, head = [cells for cells in grid if any(cells)], head[:size]
    if die == "d66" and head[1:] == [plain(cells[0]) for cells in grid] == [*"123456"]:
        # One die picks the row, and the other the column.
        return _made(start, end, die, [([], [e]) for cells in grid for e in cells[1:]], [])
    finer = width > 2 and die_in(head[1]) and all(spans_of(plain(cells[1])) for cells in grid)
    if finer and not all(spans_of(plain(cells[0])) for cells in grid):
        # Of two dice, only the second reaches every row.
        die, head, grid = die_in(head[1]), head[1:], [cells[1:] for cells in grid]
    labels = [spans_of(plain(cells[0])) for cells in grid]
    if not any(labels) or width < 2:
        if not (die or likely):
            return None
        skip = int(width > 1 and not any(cells[0] for cells in grid))
        return _made(start, end, die, [([], cells[skip:]) for cells in grid], head[skip:])
    if not labels[0] or 2 * sum(map(bool, labels)) < sum(bool(cells[0]) for cells in grid):
        return None
    results, unread = list[Result](), []
    for spans, cells in zip(labels, grid, strict=True):
        if spans:
            results.append((spans, cells[1:]))
            continue
        unread += [f"“{cells[0][:40]}” is no roll, so its row joins the one above."] * bool(
            cells[0]
        )
        more = [f"{cells[0]} {cells[1]}".strip(), *cells[2:]]
        results[-1][1][:] = (" ".join(e).strip() for e in zip(results[-1][1], more, strict=True))
    made = _made(start, end, die, results, head[1:])
    return made.replace(remarks=(*made.remarks, *(Remark(start, each) for each in unread[:3])))


def _either(written: list[str], rows: list[re.Match[str]], at: int, *, counts: bool) -> Remark:
    old, parts = "\n".join(written), [(e["faces"], e["text"]) for e in rows]
    fixes = (
        Fix("Rolls", old, "\n".join(f"{faces}: {text}" for faces, text in parts)),
        Fix("Counts", old, "\n".join(f"- {faces} x {text}" for faces, text in parts)),
    )
    taken = "how many there are" if counts else "rolls"
    return Remark(at, f"Are these numbers rolls, or counts? They are read as {taken}.", fixes)


def _as_list(lines: list[str], starts: list[int], end: int, die: str) -> Written:
    start, own = starts[0], (lines[a:b] for a, b in pairwise((*starts, end)))
    texts = [_BULLET.sub("", " ".join(filter(None, map(str.strip, e))), count=1) for e in own]
    equal = _made(start, end, die, [([], [text]) for text in texts], [])
    matches = [_ROW.fullmatch(text.translate(SAME)) for text in texts]
    rows = [each for each in matches if each and not re.match("(?i)[x×] ", each["text"])]
    if len(rows) < len(texts):
        return equal
    results = [
        (spans_of(row["faces"]), [text[row.start("text") :]])
        for row, text in zip(rows, texts, strict=True)
    ]
    spans = [span for each, _ in results for span in each]
    marked = all(row["bold"] or row["mark"] != " " for row in rows)
    if marked and len(set(spans)) == 1:
        return _made(start, end, die, [([], cells) for _, cells in results], [])
    gaps = [later[0] - earlier[1] - 1 for earlier, later in pairwise(spans)]
    ranged, climbs = any(low < high for low, high in spans), bool(gaps) and min(gaps) >= 0
    rolled = _made(start, end, die, results, [])
    if marked or (climbs and (die or (ranged and not any(gaps)))) or rows[0]["faces"][0] == "0":
        return rolled
    several = any(_PLURAL.match(e["text"]) for e in rows if e["faces"] != "1")
    rising = bool(gaps) and all(a[0] < b[0] for a, b in pairwise(spans))
    if not rising or not (ranged or not any(gaps) or not several):
        return equal
    counts = several and not climbs
    chosen = equal if counts else rolled
    asked = [_either(lines[start:end], rows, start, counts=counts)] * several
    return chosen.replace(remarks=(*asked, *chosen.remarks))


def _starts_row(line: str) -> bool:
    text = _BULLET.sub("", line[:300], count=1).translate(SAME)
    return bool(_ROW.fullmatch(text.rstrip()) or _COUNTED.match(text))


def _numbered(line: str) -> list[Span]:
    row = _ROW.fullmatch(_BULLET.sub("", line[:300], count=1).translate(SAME).rstrip())
    return spans_of(row["faces"]) if row and row["mark"] != " " else []


def _goes_on(lines: list[str], last: int, at: int) -> bool:
    """Whether the next row comes soon after this text, and counts on from the `last`."""
    later = (e for e in lines[at : at + 12] if _numbered(e) or e.lstrip().startswith(("#", "|")))
    before, after = _numbered(lines[last]), _numbered(next(later, ""))
    return bool(before and after) and after[0][0] == before[-1][1] + 1


def _indent(line: str) -> int:
    return len(wide := line.expandtabs(4)) - len(wide.lstrip())


def _run(lines: list[str], start: int, fits: re.Pattern[str] | None) -> tuple[list[int], int]:
    """Where a list's rows start, and where it ends. A row may wrap, or hold a list of its own."""
    starts, end, wraps = list[int](), start, False
    for at in range(start, len(lines)):
        line = lines[at]
        if not line.strip():
            continue
        inner = _indent(line) > _indent(lines[start]) + 1
        fitting = fits and fits.match(line) and _indent(line) + 1 >= _indent(lines[start])
        follows = at == end and (line[0].isspace() or (wraps and line[0].isalpha()))
        if not inner and (_starts_row(line) or fitting):
            if starts and _numbered(line) == [(1, 1)] and _numbered(lines[starts[-1]]) > [(1, 1)]:
                break
            starts.append(at)
        elif not (starts and (inner or follows or (wraps := _goes_on(lines, starts[-1], at)))):
            break
        end = at + 1
    return starts, end


_BULLETED = re.compile(r"\s*[-*+•] +\S")
_ONLY_A_DIE = re.compile(r"(?i)\W{0,9}(?:dice\W{1,9})?\d{0,2}d(?:\d{1,5}|%)\W{0,9}")
_ASKS_FOR_A_ROLL = re.compile(r"(?i)\broll (?:an? )?\d*d[\d%]+(?!\d| damage)|\(\d*d[\d%]+\)")
_SHORT = re.compile(r"(?![\s#>|]|```).{1,80}(?<![.:!?\s])\s*$")


def _list_at(lines: list[str], at: int, die: str, fits: re.Pattern[str] | None) -> Written | None:
    if _ONLY_A_DIE.fullmatch(lines[at]):
        return None
    starts, end = _run(lines, at, fits)
    lone = starts and not die and fits is _BULLETED and _BULLETED.match(lines[at])
    return _as_list(lines, starts, end, die) if len(starts) > 1 or lone else None


def _die_above(line: str) -> str:
    says = _ASKS_FOR_A_ROLL.search(line)
    if says and len(line) < 100 and not (line.endswith(".") or _STATS.search(line)):
        return die_in(line[says.start() :])
    return die_in(line) if _ONLY_A_DIE.fullmatch(line) else ""


def tables_in(lines: list[str], heading: str, *, in_room: bool) -> list[Written]:
    """In a room, a list is a table only if its die is given."""
    found, at, above = list[Written](), 0, ""
    wandering = not in_room and bool(WANDERING.search(heading))
    # Under such a heading, and with nothing better there, every short line is a result.
    bare = wandering and not any(
        _BULLETED.match(e) or ("|" in e and _RULE.fullmatch(e)) for e in lines
    )
    bare = bare and not any((row := _ROW.match(e)) and row["mark"] != " " for e in lines)
    while at < len(lines):
        line, made, end = lines[at], None, at + 1
        die = _die_above(above) or die_in(heading) * (not found and not in_room)
        likely, below = wandering and not found, lines[end] if end < len(lines) else ""
        if (fence := _FENCE.fullmatch(line)) and fence[1] not in ("", "text", "txt"):
            # It is a diagram or the like.
            end = next((n + 1 for n in range(end, len(lines)) if _FENCE.fullmatch(lines[n])), end)
        elif line.lstrip("> ").startswith(("|", "+-")) or (
            "|" in line and "|" in below and _RULE.fullmatch(below)
        ):
            while end < len(lines) and ("|" in lines[end] or lines[end].startswith("+-")):
                end += 1
            made = _in_columns(lines, at, end, die, likely)
        elif line.strip() and (die or not in_room):
            words = bare and likely and not _die_above(plain(line))
            made = _list_at(
                lines, at, die, _SHORT if words else _BULLETED if die or likely else None
            )
            # A few bullets under "Mace (d8)" describe it.
            few = made and die and not likely and 2 * len(made.table.rows) <= len(faces_of(die))
            if made and few and f"({die})" in heading + above and not _starts_row(line):
                end, made = made.end, None
        around = (lines[at - 1], *lines[made.end : made.end + 1]) if made and at else ()
        if made and sum(bool(_FENCE.fullmatch(each)) for each in around) == 2:
            made = made.replace(start=at - 1, end=made.end + 1)
        found += [made] if made else []
        at, above = made.end if made else end, "" if made else plain(line[:200]) or above
    return found
