"""The faces that a table's rows name, and the die that they imply."""

import re
from collections.abc import Sequence

from tableside.rules.notation import MOST_SIDES, Notation
from tableside.rules.spelling import SAME

Span = tuple[int, int]
# The ends of a row that is open, as in "2 or less" and "12+".
LOWEST, HIGHEST = -99_999, 99_999

_N = r"\d{1,5}"
FACES = (
    rf"(?:[<≤]=? ?{_N}|[>≥]=? ?{_N}|{_N} or (?:less|lower|under|below|more|higher|over|above)"
    rf"|{_N} ?(?:-{{1,2}}|to) ?{_N}|{_N}\+|{_N}(?:, ?{_N}(?=[,.:)\t*]|$| [^\W\d]))+|{_N})"
)
_DIE = re.compile(r"(?i)(?<![\w+])(\d{0,2})d(\d{1,5}|%)( ?[-+] ?\d{1,3}(?![\dd]))?(?!\w)")
_USUAL = (4, 6, 8, 10, 12, 20)


def _face(text: str) -> int:
    return 10 ** len(text) if text in ("00", "000") else int(text)


def spans_of(text: str) -> list[Span]:
    """The faces that a row's label gives, or none if it is no such label."""
    text = text.translate(SAME).strip(" .:)*_`%").lower()
    text = re.sub(r"(?<=\d)-$", " or less", text)
    if not re.fullmatch(FACES, text):
        return []
    faces = [_face(each) for each in re.findall(_N, text)]
    strict = int(text[0] in "<>" and "=" not in text)
    if re.search("[<≤]|less|lower|under|below", text):
        return [(LOWEST, faces[0] - strict)]
    if re.search("[>≥+]|or", text):
        return [(faces[0] + strict, HIGHEST)]
    if "," in text and faces != list(range(faces[0], faces[0] + len(faces))):
        return [(face, face) for face in faces]
    # On a d10, "9-0" ends at ten.
    return [(faces[0], faces[-1] or (10 if faces[0] else 0))]


def die_in(text: str) -> str:
    found = _DIE.search(text)
    if found is None or found[1] == "0" or found[2].startswith("0"):
        return ""
    count = found[1] * (found[1] != "1")
    die = f"{count}d{found[2].replace('%', '100')}{(found[3] or '').replace(' ', '')}"
    return die if not Notation().complaint(die) or re.fullmatch(r"d\d{4}|d10000", die) else ""


def faces_of(dice: str) -> list[int]:
    if dice == "d66":
        return [10 * tens + units for tens in range(1, 7) for units in range(1, 7)]
    found = _DIE.fullmatch(dice)
    if found is None:
        return [int(dice)]
    count, added = int(found[1] or 1), int(found[3] or 0)
    return list(range(count + added, count * int(found[2]) + added + 1))


def implied(spans: Sequence[Span]) -> str:
    low = min(high if low == LOWEST else low for low, high in spans)
    high = max(low if high == HIGHEST else high for low, high in spans)
    if (low, high) == (11, 66) and all(0 < end % 10 < 7 for span in spans for end in span):
        return "d66"
    if high <= low:
        return str(low)
    if 1 < low < 6 and high % low == 0 and high // low in _USUAL:
        return f"{low}d{high // low}"
    return f"d{high}" if low == 1 else f"d{min(MOST_SIDES, high - low + 1)}{low - 1:+}"


def in_words(faces: Sequence[int]) -> str:
    """Such as "3, 7–9"."""
    runs: list[list[int]] = []
    for face in faces:
        if runs and runs[-1][1] == face - 1:
            runs[-1][1] = face
        else:
            runs.append([face, face])
    return ", ".join(f"{a}–{b}" if a < b else str(a) for a, b in runs[:6]) + "…" * (len(runs) > 6)
