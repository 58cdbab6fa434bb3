"""Pasted text as plain lines: without markup, and joined again where a page's width broke one."""

import re
import unicodedata

from tableside.games.oswr.readers.stat_lines.labels import DICE, FIELDS, labels_in, masked
from tableside.games.oswr.readers.stat_lines.tables import Line, untabled
from tableside.rules.spelling import SAME

_SAME = SAME | str.maketrans("⁄·✕", "/|×")
# Only a newline is counted as a line's end. Other breaks become a carriage return.
_MARKUP = (
    (r"\r\n", "\n"),
    (r"(?i)<br ?/?>(?=\n)", ""),
    (r"(?i)<br ?/?>|[\v\f\x1c-\x1e\x85\u2028\u2029]", "\r"),
    (r"\[\[(?:[^\[\]|\n]{0,99}\|)?([^\[\]|\n]{1,99})\]\]", r"\1"),
    (r"\[([^\W\d][^\[\]\n]{0,99})\]\((?:[^()\n]|\([^()\n]{0,99}\)){1,300}\)", r"\1"),
    (r"(?i)</?(?:div|span|p|b|strong)\b[^<>\n]{0,300}>", ""),
    (r"(?i)(?<=[\dd])\*(?=\d|hd)", "×"),
    (r"[*\\†‡\u00ad\u200b\u200e\ufeff]|(?<!`)`(?!`)|(?<!\w)__?|__?(?!\w)", ""),
    (r"[^\S\n\r\t]+", " "),
    (r"(?m)^[ \t]*(?:[>•▶►] ?|[-+] |\[!\w{1,20}\][-+]? ?)+", ""),
)
_HALF_A_LABEL = re.compile(r"(?:^|[,;|.] ?)(?:hit|armou?r|no\.(?: of)?)$", re.IGNORECASE)


def lines_of(text: str, *, loosely: bool = False) -> list[Line]:
    text = unicodedata.normalize("NFKC", re.sub(r"(?<=\d)(?=[½¼])", " ", text)).translate(_SAME)
    for markup, plain in _MARKUP:
        text = re.sub(markup, plain, text)
    written = [
        Line(part.strip(), number, number + 1)
        for number, line in enumerate(text.split("\n"))
        for part in ([line.replace("\r", " ")] if line.startswith("|") else line.split("\r"))
    ]
    runs: list[list[Line]] = []
    tail = ""
    for line in untabled(written, loosely=loosely):
        if line.kind or not (tail and line.text):
            glue = None
        elif re.search(r"[a-z] ?-$", tail[-3:]) and line.text[0].islower():
            last = runs[-1].pop()
            runs[-1].append(last.replace(text=last.text.rstrip(" -")))
            glue, tail = "", tail.rstrip(" -")
        else:
            glue = " " if _wrapped(tail, line.text) else None
        if glue is None:
            runs.append([line])
            tail = "" if line.kind else line.text[-200:]
        else:
            runs[-1].append(line.replace(text=glue + line.text))
            tail = (tail + glue + line.text)[-200:]
    return [run[0].replace(text="".join(e.text for e in run), end=run[-1].end) for run in runs]


def _wrapped(before: str, line: str) -> bool:
    ended = before.endswith(".") and is_special(before)
    if ended or before.startswith(("# ", "##", "```")) or not re.search(r"\w", before):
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
    *_, last = None, *(label for label in labels_in(f"{before} 1") if label.firm)
    later = [label for label in labels_in(line) if label.firm] if last else []
    if last is None or (later and not later[0].start):
        return False
    if last.end > len(before):
        lead = before[: last.start].rstrip()
        # In `14 AC` the value has already been given.
        given = re.search(r"(?:^|[,;|]|[a-z]) ?\d+$", lead) and not labels_in(lead[-8:])
        return not lead or lead[-1] in ",;|:-" or (last.meaning in FIELDS and not given)
    if last.meaning != "attacks" or re.search(r"[).,;|]$|d\d+$", before):
        return False
    meanings = {label.meaning for label in later}
    goes_on = "damage" in meanings or re.match(rf"[a-z]|(?i:{DICE})", line)
    return bool(goes_on) and "hd" not in meanings


def is_special(line: str) -> bool:
    """A line that names a save, or is marked as the Referee's, may speak of HP and attacks too."""
    lead, marker, _ = line.partition("Your call:")
    special = marker or re.search(
        r"\bDC ?\d|(?i:\bsave (?:vs|versus|against)\b)|"
        r": [^|:]{0,300}\b(?:hit(?! +di| +po)|HP per)\b",
        line,
    )
    if not special or re.search(r"\b(?:HD|AC|Atk|Att|Ml)\b:? ?\S|AC-?\d", masked(lead), re.I):
        return False
    return bool(marker) or not any(not label.start for label in labels_in(line[:80]))
