"""What lies under a heading: a room's labelled lines, any tables, and the prose between."""

import re
from collections.abc import Iterator

from tableside.content.adventures.markup import Remark, plain
from tableside.content.adventures.sections import Section
from tableside.content.adventures.tables import Written, tables_in
from tableside.rules.record import Record, Refused

FOES, TREASURE, EXITS = "foes", "treasure", "exits"
_LABELS = {
    FOES: "foes?|monsters?|enem(?:y|ies)|creatures?|encounters?|occupants?|inhabitants?|denizens?",
    TREASURE: "(?:hidden )?treasures?|loot|hoard|rewards?|valuables",
    EXITS: "exits?|doors|connections?|leads to|ways out",
}
_ANY = "|".join(_LABELS.values())
_LABEL = re.compile(
    rf"[\s>]*(?:[-*+•] +)?(?P<bold>[*_]+)?(?P<label>{_ANY})(?:[*_]* ?[:：]|(?(bold)\.?[*_]+|(?!)))"
    r"[*_]*[ .:–—]*(?P<value>.*)",
    re.IGNORECASE,
)
_ANOTHER = re.compile(rf"(?i)(?<=[\w.)]) +(?=\*\*(?:{_ANY}|traps?)(?::\*\*|\*\*:))")
_ITEM = re.compile(r"\s*(?:[-*+•]|\d{1,2}[.)]) +(?!\**[\w ]{1,20}(?::\*\*|\*\*:))(.*)")
_OTHER_LABEL = re.compile(r"(?i)\s*(?:traps?:|\*\*[\w ]{1,20}(?::\*\*|\*\*:)(?!.*\bHD\b))")
_NOTHING = re.compile(r"(?i)(?:none|nil|nothing|no|empty|n/a)?\W*")
_SENTENCE = re.compile(
    r"(?i)^[^,(]{1,200}\b(?:is|are|holds|contains?|lies?|has|wears?|can)\b"
    r"|\. (?:\w+ ){0,2}(?:contains?|holds|inside)\b|\b(?:contains?|containing|holds|inside):"
    r"|(?m:^)(?:in|on|under|among|behind|beneath|hidden|buried) [^:\n]{1,200}:"
)
_NO_FOES = re.compile(r"(?i)none[,.;] ")


class Label(Record):
    """What a room's `Foes:` or the like says, from a `line`. If `fenced`, it is read as a whole."""

    kind: str
    line: int
    value: str
    fenced: bool = False


class Body(Record):
    """`parts` are its prose and its tables in order, without the `labels` of foes and treasure."""

    parts: tuple[str | Written, ...]
    labels: tuple[Label, ...]
    remarks: tuple[Remark, ...]

    @property
    def tables(self) -> list[Written]:
        return [each for each in self.parts if isinstance(each, Written)]

    @property
    def prose(self) -> str:
        return "\n\n".join(each for each in self.parts if isinstance(each, str))

    def labelled(self, kind: str) -> list[Label]:
        return [each for each in self.labels if each.kind == kind]


def is_label(line: str) -> bool:
    return bool(_LABEL.match(line))


def is_told(treasure: str) -> bool:
    """Whether it is in a sentence, and so is no list."""
    return bool(_SENTENCE.search(treasure))


def _continued(lines: list[str], at: int, value: str) -> tuple[str, int, bool]:
    """A label's whole value, and the line after it. It may be a list, be fenced, or wrap."""
    end = at + 1 + (not value and at + 1 < len(lines) and not lines[at + 1].strip())
    if not value and end < len(lines) and (fence := re.match("```+|~~~+", lines[end])):
        closers = (n for n in range(end + 1, len(lines)) if lines[n].strip() == fence[0])
        if closer := next(closers, None):
            return "\n".join(lines[end + 1 : closer]), closer + 1, True
    values, listing = [plain(value)] * bool(value), not value
    while end < len(lines) and (line := lines[end]).strip() and not _LABEL.match(line):
        if (item := _ITEM.match(line)) and listing:
            values.append(plain(item[1]))
        elif values and not item and (values[-1].endswith((",", " and")) or line[0].islower()):
            values[-1] += f" {plain(line)}"
        elif listing and end == at + 1 and not _OTHER_LABEL.match(line):
            values.append(plain(line))
        else:
            break
        end += 1
    return "\n".join(values), end if values else at + 1, False


def _labels(lines: list[str]) -> Iterator[Label]:
    """Each is taken out of the lines, unless it says more than its buttons would."""
    at = 0
    while at < len(lines):
        pieces, end, kept = _ANOTHER.split(lines[at]), at + 1, []
        for piece in pieces:
            if (found := _LABEL.fullmatch(piece)) is None:
                kept.append(piece)
                continue
            kind = next(e for e in _LABELS if re.fullmatch(_LABELS[e], found["label"], re.I))
            value, last, fenced = _continued(lines, at, found["value"].strip())
            told = kind == TREASURE and not fenced and is_told(value)
            told = told or (kind == FOES and bool(_NO_FOES.match(value)))
            if told or (kind == EXITS and re.search(r"[^\W\d]{2}", value.replace(" and ", ""))):
                kept.append(piece)
            else:
                end = max(end, last)
            if not told and not _NOTHING.fullmatch(value):
                yield Label(kind, at, value, fenced)
        lines[at:end] = [" ".join(kept), *[""] * (end - at - 1)]
        at = end


def labels_in(section: Section) -> list[Label]:
    """Those that it would have as a room."""
    return [*_labels([*section.lines])]


def _read(section: Section) -> Body:
    lines, room, remarks = [*section.lines], bool(section.heading.key), []
    labels = tuple(_labels(lines)) if room else ()
    try:
        tables = tables_in(lines, section.heading.title, in_room=room)
    except Refused as refusal:
        tables, remarks = [], [Remark(0, f"{refusal} It stays as text.")]
    parts, at = list[str | Written](), 0
    for each in (*tables, None):
        prose = "\n".join(lines[at : each.start if each else None]).strip("\n")
        parts += [prose] * bool(prose.strip())
        if each:
            at, name = each.end, _name(section, prose, each.head, first=each is tables[0])
            parts.append(each.replace(table=each.table.replace(name=name)))
            remarks += each.remarks
    return Body(tuple(parts), labels, tuple(remarks))


def _name(section: Section, above: str, head: str, *, first: bool) -> str:
    """A table's: its heading's or, for a later one or one in a room, that of the line above it."""
    line = plain(above.strip().rpartition("\n")[2].lstrip("#> ")).strip(" :")
    own = not first or section.heading.key or not section.head
    name = line if own and len(line) < 60 and not line.endswith(".") else ""
    name = re.sub(r"(?i)^roll(?: an?)?(?= \d*d\d)", "", name).strip() or head * (not first)
    return _without_die(name) or _without_die(section.heading.title) or "Table"


def _without_die(name: str) -> str:
    die = r"\d{0,2}d(?:\d{1,5}|%)"
    return re.sub(rf"(?i) ?[(\[]{die}[)\]]|^(?:dice: ?)?{die}(?: |$)| {die}$", "", name).strip(
        " :-"
    )


def body_of(section: Section) -> Body:
    return section.remembered("body", lambda: _read(section))
