"""Pasted text as a run of pieces: labelled values, and the words between them."""

import re
import unicodedata
from collections.abc import Iterator
from itertools import pairwise
from typing import Literal

from tableside.rules.record import Record

Field = Literal["hd", "ac", "hp", "morale", "attacks", "damage"]
# `other` has a label that this game has no use for. A `rule` is a line such as `---`.
Kind = Field | Literal["other", "words", "heading", "rule", "blank"]

_NUMBER = r"[-+\[]?\d"
_DICE = r"\d*d\d"
_DAMAGE = rf"\d|{_DICE}|by |weapon"
# What each label means, and how its value must start if no colon says that it is a label.
_LABELS: tuple[tuple[Kind, str, str], ...] = (
    ("hd", r"hd|hit di(?:ce|e)", _NUMBER),
    ("ac", r"[ad]?ac", r"\S"),
    ("ac", r"armou?r class", _NUMBER),
    ("hp", r"hps?|hit points?", rf"{_NUMBER}|hd|{_DICE}"),
    ("hp", r"(?<=[,;|] )hp", r"\S"),
    ("morale", r"ml|mor|morale", _NUMBER),
    ("morale", r"(?<=[,;|] )(?:ml|morale)", r"\S"),
    ("attacks", r"# ?att?(?:acks?|ks?)?|atks?|att|(?:no\.?|number) of attacks", r"\S"),
    ("attacks", r"attacks?", rf"\d|none|[^.,(]{{0,30}}(?:{_DICE}|\(\d)"),
    ("damage", r"damage(?:/attack)?|dmg|dam|dg", _DAMAGE),
    ("damage", r"(?<=[,;|] )d(?= )|d(?=:| \d+-\d| \d*d\d|[1-3]-(?:[4-9]|\d\d))", _DAMAGE),
    ("other", r"mv|thac[0o]|sv|(?:cl/)?xp|tt|sz", ""),
    (
        "other",
        r"move(?:ment)?|speed|saves?(?: as)?|saving throws?|al|alignment|na|no\.? appearing|"
        r"number appearing|no\. enc\.?|special(?: attacks?| defen[cs]es?)?|sa|sd|mr|int|size|"
        r"treasure(?: type)?|hoard class|frequency|b?ab|attack bonus|init|cl|lvl?",
        rf"{_NUMBER}|[a-z]{{1,2}}\d|[lnc][gne]?\b",
    ),
)
_LABEL = re.compile(
    r"(?<![\w#/×'-])(?:"
    + "|".join(
        rf"((?:{names})(?![^\W\d])(?: ?[:=] ?|\.? ?(?={value})(?![ .])))"
        for _, names, value in _LABELS
    )
    + ")",
    re.IGNORECASE,
)
# After a comma, these are labels whatever follows: `AL C`, `Save F4`.
_OTHER = re.compile(rf", ?(?=(?:{_LABELS[-1][1]})\b(?! ?\())", re.IGNORECASE)
_SHORT = r"(?:hd|hit dice|ac|hp|hit points|ml|morale)\b"
_AMOUNT = r"-?\d[-+/d\d]{0,9}(?: ?\[\d+\])?"
_ONE_TURNED = re.compile(rf"({_AMOUNT}) ?({_SHORT})", re.IGNORECASE)
# The first branch steps over `HD 4`, so that in `HD 4 AC none` the 4 is not taken for an AC.
_TURNED = re.compile(
    rf"\b(?:{_SHORT}|xp|mv):? ?{_AMOUNT}|\([^()]{{0,200}}\)|"
    rf"(?<![\w/+-])((?:{_AMOUNT} ?{_SHORT} ?){{1,4}})"
    r"(?=$|[,;|(.]|atk|att|each|#|(?:ac|hp|ml):? ?\d)",
    re.IGNORECASE,
)
_BRACKETED = re.compile(r"\([^()]*\)|\[[^\[\]]*\]")
_END = re.compile(r"[;|•]|\. (?=[A-Z])")
_SAME = str.maketrans(dict.fromkeys("−–—‐‑‒", "-") | {"⁄": "/", "’": "'", "·": "|", "✕": "×"})
_MARKUP = (
    (r"(?i)<br ?/?>", "\n"),
    (r"(?i)(?<=[\dd])\*(?=\d|hd)", "×"),
    (r"[*`\\†‡\u00ad\u200b\ufeff]|(?<!\w)__?|__?(?!\w)", ""),
    (r"[^\S\n]+", " "),
    (r"(?m)^ ?(?:[>•▶►] ?|[-+] )+", ""),
    # A table's line under its head, and then a row of two columns.
    (r"(?m)^ ?\|[-:| ]*\n", ""),
    (r"(?m)^ ?\| ?([A-Za-z][^|\d:\n]{0,30}):? ?\|([^|\n]*)\| ?$", r"\1:\2"),
)
_HALF_A_LABEL = re.compile(r"(?:^|[,;|.] ?)(?:hit|armou?r|no\.(?: of)?)$", re.IGNORECASE)


class Piece(Record):
    """`text` is the piece as it was written, and `value` is what follows its label."""

    kind: Kind
    text: str = ""
    value: str = ""
    line: int = 0


def masked(text: str) -> str:
    """Text of the same length, in which nothing inside brackets can be found."""
    for _ in range(3):
        text = _BRACKETED.sub(lambda found: "\0" * len(found[0]), text)
    return text


def lines_of(text: str) -> list[str]:
    """The lines without their markup, joined again where a page's width broke a value."""
    text = re.sub(r"(?<=\d)(?=[½¼])", " ", "\n".join(text.splitlines()))
    text = unicodedata.normalize("NFKC", text).translate(_SAME)
    for markup, plain in _MARKUP:
        text = re.sub(markup, plain, text)
    lines: list[str] = []
    for line in map(str.strip, text.split("\n")):
        tail = lines[-1][-200:] if lines else ""
        if re.search(r"[a-z]-$", tail) and line[:1].islower():
            lines[-1] = lines[-1][:-1] + line
        elif tail and line and _wrapped(tail, line):
            lines[-1] += f" {line}"
        else:
            lines.append(line)
    return lines


def _wrapped(before: str, line: str) -> bool:
    if before.startswith(("# ", "##")) or not re.search(r"\w", before):
        return False
    if (
        (before.rfind("(") > before.rfind(")") and ")" in line)
        or re.match(r"[(×+/,;]|\[\d|(?i:hd|ac|hp)[,;]", line)
        or (before[-1] in ",+-/" and not line[0].isupper())
        or before.endswith(("×", " x", " X"))
        or _HALF_A_LABEL.search(before)
    ):
        return True
    # With a number after it, a label at the very end is found too.
    *_, last = None, *_LABEL.finditer(masked(f"{before} 1"))
    if last is None or _LABEL.match(line):
        return False
    if last.end() > len(before):
        lead = before[: last.start()].rstrip()
        # In `14 AC` the value has already been given.
        given = re.search(r"(?:^|[,;|]|[a-z]) ?\d+$", lead) and not _LABEL.search(lead[-8:])
        return not lead or lead[-1] in ",;|:-" or (_kind(last) != "other" and not given)
    if _kind(last) != "attacks" or re.search(r"[).,;|]$|d\d+$", before):
        return False
    later = {_kind(label) for label in _LABEL.finditer(line)}
    goes_on = "damage" in later or re.match(rf"[a-z]|(?i:{_DICE})", line)
    return bool(goes_on) and "hd" not in later


def pieces_of(lines: list[str]) -> Iterator[Piece]:
    for number, line in enumerate(lines):
        if not line:
            yield Piece("blank", line=number)
        elif not re.search(r"[^-=_~|:# ]", line):
            yield Piece("rule", line=number)
        else:
            bare = re.sub(r"^#+ (?!at)|^##+", "", line, flags=re.IGNORECASE).strip()
            plain: Kind = "words" if bare == line else "heading"
            for piece in _labelled(bare) or [Piece(plain, bare)]:
                yield piece.replace(line=number)


def mentions_stats(words: str) -> bool:
    """Whether some prose may be about another foe."""
    return bool(re.search(r"\b(?:HD|AC):? ?-?\d|\d ?(?:HD|AC)\b|\d ?HP[,;]", words))


def _labelled(line: str) -> list[Piece]:
    """The pieces of a line of stats, or none if it is prose."""
    # Adventures put the whole line in brackets after the name.
    if found := re.search(r"\((?=(?:AC|HD):? ?-?\d|\d+ ?HD\b)", line[:100], re.IGNORECASE):
        before, inside = line[: found.start()], line[found.end() :]
        if not _LABEL.search(before):
            end = masked(inside).find(")")
            line = f"{before}: {inside[:end]}; {inside[end + 1 :]}" if end > 0 else line
    line = _TURNED.sub(_label_first, re.sub(r" ?([,;|])(?!\d{3}\b) ?", r"\1 ", line)).strip()
    hidden = masked(line)
    labels = list(_LABEL.finditer(hidden))
    if not _is_stats(hidden, labels):
        return []
    starts = {label.start(): label for label in labels}
    cuts = {found.end() for marks in (_END, _OTHER) for found in marks.finditer(hidden)}
    cuts -= {place for label in labels for place in range(*label.span())}
    places = sorted({0, len(line), *starts, *cuts})
    pieces = []
    for start, end in pairwise(places):
        text = line[start:end].strip(" ;|•")
        if label := starts.get(start):
            value = line[label.end() : end].strip(" ;|•,.")
            pieces.append(Piece(_kind(label), text, value))
        elif text.strip(" ,.:"):
            known = start and _OTHER.match(hidden, start - 2)
            pieces.append(Piece("other" if known else "words", text))
    return pieces


def _label_first(found: re.Match[str]) -> str:
    """`4 HD` as `HD 4`."""
    return _ONE_TURNED.sub(r"\2 \1 ", found[1]) if found[1] else found[0]


def _kind(label: re.Match[str]) -> Kind:
    return _LABELS[(label.lastindex or 0) - 1][0]


def _is_stats(line: str, labels: list[re.Match[str]]) -> bool:
    """Prose mentions a stat now and then. A stat line has several, or leads with one."""
    if len({_kind(label) for label in labels}) != 1:
        return bool(labels)
    before = line[: labels[0].start()].rstrip()
    if not before or before[-1] in ",;|\0":
        return True
    sentence = line.endswith(".") and len(line[labels[0].end() :].split()) > 1
    after_a_name = before[-1] in ":-" or _kind(labels[0]) in ("hd", "ac")
    return after_a_name and len(before.split()) <= 6 and not sentence
