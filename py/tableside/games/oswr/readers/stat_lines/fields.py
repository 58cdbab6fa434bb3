"""Lines as a run of pieces: labelled values, and the words between them."""

import re
from collections.abc import Iterator
from itertools import pairwise

from tableside.games.oswr.readers.stat_lines.labels import DICE, FIELDS, Label, labels_in, masked
from tableside.games.oswr.readers.stat_lines.layouts import Layout, layouts_of
from tableside.games.oswr.readers.stat_lines.lines import is_special
from tableside.games.oswr.readers.stat_lines.tables import Kind, Line
from tableside.rules.record import Record
from tableside.rules.spelling import SPELT

_SHORT = r"(?:hd|hit dice|ac|hp|hit points|ml|morale)\b"
_AMOUNT = r"-?\d[-+/d\d]{0,9}(?: ?\[\d+\])?"
_ONE_TURNED = re.compile(rf"({_AMOUNT}) ?({_SHORT})", re.IGNORECASE)
# The first branch steps over `HD 4`, so that in `HD 4 AC none` the 4 is not taken for an AC.
_TURNED = re.compile(
    rf"\b(?:{_SHORT}|hd|xp|mv):? ?{_AMOUNT}|\([^()]{{0,200}}\)|"
    rf"(?<![\w/+-])((?:{_AMOUNT} ?{_SHORT} ?){{1,4}})"
    r"(?=$|[,;|(.]|atk|att|each|#|(?:ac|hp|ml):? ?\d)",
    re.IGNORECASE,
)
_IN_BRACKETS = re.compile(r"\((?=(?:AC|HD|LV):? ?-?\d|\d+ ?HD\b|hp \d+[,;] (?:AC|HD))", re.I)
# Words that a sentence has, and a name or a list of stats has not.
_TELLING = (
    r"\b(?:a|an|is|are|be|been|has|have|will|can|may|must|with|as|than|if|when|that|which|it|its|"
    r"they|their|them|this|these|there|here|for|from|at|in|on|up)\b(?!-)"
)
_A_NUMBER = re.compile(r"[^\s,\0]+(?: ?hp\b)?(?: ?\0++)*(?: ?,)? ", re.IGNORECASE)
_AN_ATTACK = re.compile(rf"(?!to |or )\[?(?:\d+ ?[×x]? ?)?(?:[a-z ]{{2,30}}\(?)?{DICE}", re.I)


class Piece(Record):
    """`text` is the piece as it was written, and `value` is what follows its label."""

    kind: Kind
    text: str = ""
    value: str = ""
    line: int = 0


def pieces_of(lines: list[Line], *, loosely: bool) -> Iterator[Piece]:
    """`loosely`, stats count even in the middle of a sentence."""
    prose = ""
    for number, line in enumerate(lines):
        text = line.text
        if line.kind:
            pieces = [Piece(line.kind, text, line.value)]
        elif not text:
            pieces = [Piece("blank")]
        elif not re.search(r"[^-=_~|:#` ]", text) or re.fullmatch(r"```\w+", text):
            pieces = [Piece("rule")]
        elif named := re.fullmatch(r"(?i)name: ?([^,;|:]+)", text):
            pieces = [Piece("heading", named[1])]
        else:
            bare = re.sub(r"^#+ (?!at)|^##+", "", text, flags=re.IGNORECASE).strip()
            pieces = _bracketed(bare, prose, loosely) or _labelled(bare, prose, loosely)
            pieces = pieces or [Piece("words" if bare == text else "heading", bare)]
        if len(pieces) > 1 or pieces[0].kind not in ("words", "blank", "rule"):
            prose = ""
        elif pieces[0].kind == "words" or prose:
            prose = pieces[0].text or "."
        yield from (piece.replace(line=number) for piece in pieces)


def mentions_stats(words: str) -> bool:
    """Whether some prose may be about another foe."""
    return bool(re.search(r"\b(?:HD|AC):? ?-?\d|\d ?(?:HD|AC)\b|\d ?HP[,;]", words))


def _last_clause(lead: str) -> str:
    return re.split(r"[.!?:;] (?=\S)", lead[-300:])[-1].strip()


def _is_name(lead: str, prose: str) -> bool:
    """Whether the words before a line's stats are a name. `prose` is any on the line above."""
    runs_on = len(prose.split()) > 5 and prose[-1] not in ".!?:" and not lead[:1].isupper()
    clause = _last_clause(lead)
    if runs_on or len(clause.split()) > 8:
        return False
    return clause.endswith(":") or not re.search(_TELLING, clause, re.IGNORECASE)


def _subject(lead: str) -> tuple[str, str]:
    """The words that lead up to a name, and that name with any number before it."""
    lead = re.sub(rf"(?i)(?: {_TELLING}| each){{1,4}}$", "", lead.strip(" ,:"))
    clause = re.split(rf"(?i){_TELLING} |(?<!of )\bthe |\b(?:and|by) |, ", _last_clause(lead))[-1]
    counted = re.search(rf"(?i)\b(?:{SPELT}|\d[-+d\d]*|d\d+) \D+$", clause)
    name = counted[0] if counted else " ".join(clause.split()[-4:])
    return lead.removesuffix(name).strip(), name


def _bracketed(line: str, prose: str, loosely: bool) -> list[Piece]:
    """Adventures put the stats in brackets after the name."""
    pieces: list[Piece] = []
    at = 0
    for found in _IN_BRACKETS.finditer(line):
        inside = line[found.end() : found.end() + 500]
        end = masked(inside).find(")")
        if found.start() < at or end < 0:
            continue
        lead = line[at : found.start()].strip()
        named = not at and _is_name(lead, prose)
        if not (named or loosely or at) or any(e.firm for e in labels_in(lead)):
            break
        before, name = ("", lead) if named and not loosely else _subject(lead)
        pieces += [Piece("words", before)] * bool(before)
        pieces += _labelled(f"{name}: {inside[:end]}".lstrip(": "), "", True)
        at = found.end() + end + 1
    rest = line[at:].strip(" ,.:;") if pieces else ""
    return pieces + (_labelled(rest, "", False) or [Piece("words", rest)] * bool(rest))


def _labelled(written: str, prose: str, loosely: bool) -> list[Piece]:
    """The pieces of a line of stats, or none if it is prose."""
    if is_special(written):
        return []
    line = re.sub(r" ?([,;|])(?!\d{3}\b) ?", r"\1 ", written).strip()
    labels = labels_in(line)
    if labels and not labels[0].start and labels[0].colon and labels[0].meaning not in FIELDS:
        # A remark may speak of HD or damage.
        labels = [e for e in labels if e.colon or line[e.start - 2] in ",;|"]
    elif (turned := _TURNED.sub(_label_first, line).strip()) != line:
        line, labels = turned, labels_in(turned)
    hidden, firm = masked(line), [label for label in labels if label.firm]
    if not _is_stats(hidden, firm):
        return []
    if not _stands_apart(line, hidden, firm, prose):
        before, name = _subject(line[: firm[0].start])
        stats = f"{name}: {line[firm[0].start :]}".lstrip(": ")
        words = [Piece("words", before)] * bool(before)
        return words + _cut(stats, labels_in(stats), layouts_of(written)) if loosely else []
    return _cut(line, labels, layouts_of(written))


def _cut(line: str, labels: list[Label], layouts: list[Layout]) -> list[Piece]:
    marks = "".join(each.between for each in layouts)
    starts = {label.start: label for label in labels}
    cuts = {end.end() for end in re.finditer(rf"[{re.escape(marks)}]|\. (?=[A-Z])", masked(line))}
    cuts -= {place for label in labels for place in range(label.start, label.end + 1)}
    given: set[Kind] = {label.meaning for label in labels}
    given |= {"attacks"} if "damage" in given else set()
    pieces: list[Piece] = []
    for start, end in pairwise(sorted({0, len(line), *starts, *cuts})):
        text = line[start:end].strip(f" {marks}")
        if label := starts.get(start):
            value = line[label.end : end].strip(f" ,.{marks}")
            number = _A_NUMBER.match(masked(value))
            more = value[number.end() :] if number else ""
            # Abilities may come between: `6 HP, 12 STR, tusks (d8)`.
            more = re.sub(r"^(?:\d+ [A-Z]\w+, )+", "", more)
            if more and (field := _unlabelled(label.meaning, more, layouts, given)):
                first = value.removesuffix(more).strip(" ,")
                pieces += [Piece(label.meaning, text, first), Piece(field, more, more)]
            else:
                pieces.append(Piece(label.meaning, text, value))
        elif value := text.strip(" ,.:"):
            field = _unlabelled(pieces[-1].kind, value, layouts, given) if pieces else None
            pieces.append(Piece(field or "words", text, value))
    return pieces


def _unlabelled(after: Kind, value: str, layouts: list[Layout], given: set[Kind]) -> Kind | None:
    """Unless a layout's sign has been seen, only what looks like an attack is taken."""
    for layout in layouts:
        for one, other in pairwise(layout.order):
            if one == after and (layout.sign or (other not in given and _AN_ATTACK.match(value))):
                return other
    return None


def _label_first(found: re.Match[str]) -> str:
    """`4 HD` as `HD 4`. In `Attacks: sting 2 hp`, the HP are damage."""
    before = found.string[max(0, found.start() - 80) : found.start()]
    if not found[1] or (
        re.search(r"[a-z]:? $", before)
        and [e.meaning for e in labels_in(f"{before}1")[-1:]] in (["attacks"], ["damage"])
    ):
        return found[0]
    return _ONE_TURNED.sub(r"\2 \1 ", found[1])


def _is_stats(line: str, labels: list[Label]) -> bool:
    """Prose mentions a stat now and then. A stat line has several, or leads with one."""
    if len({label.meaning for label in labels}) != 1 and not (labels and _no_field(labels)):
        return bool(labels)
    before = line[: labels[0].start].rstrip()
    if not before or before[-1] in ",;|\0":
        return True
    sentence = line.endswith(".") and len(line[labels[0].end :].split()) > 1
    after_a_name = before[-1] in ":-" or labels[0].meaning in ("hd", "ac")
    return after_a_name and len(before.split()) <= 6 and not sentence


def _no_field(labels: list[Label]) -> bool:
    return all(label.meaning not in FIELDS for label in labels)


def _stands_apart(line: str, hidden: str, labels: list[Label], prose: str) -> bool:
    """Whether a line's stats are no part of a sentence."""
    lead, first = line[: labels[0].start].strip(), labels[0]
    fields = len({label.meaning for label in labels}.intersection(FIELDS))
    if (lead or not line[0].isupper()) and not _is_name(lead, prose if fields < 3 else ""):
        return False
    if fields > 2 or not (lead or prose) or (first.colon and not lead and not fields):
        return True
    told = re.search(_TELLING, hidden[first.end :])
    return not (told and (line.endswith(".") or (prose and not first.colon)))
