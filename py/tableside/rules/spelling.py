"""Text as people type it, brought to one spelling before it is compared."""

import re
import unicodedata
from collections.abc import Sequence

# One character for one, so that a position in the plain text is a position in the typed text.
SAME = {wide: wide - 0xFEE0 for wide in range(0xFF01, 0xFF5F)} | {
    ord(each): plain
    for odd, plain in (("−–—‐‑‒―﹣➖", "-"), ("﹢➕", "+"), ("\xa0\u3000", " "), ("‘’ʼ", "'"))
    for each in odd
}
_OTHER_FORMS = str.maketrans("İıſ", "iis")
_ACCENTS = re.compile("[\u0300-\u036f']")
_WORD = re.compile(r"\d+|[^\W\d_]+")

_SMALL = (
    "one two three four five six seven eight nine ten eleven twelve"
    " thirteen fourteen fifteen sixteen seventeen eighteen nineteen"
)
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
# Numbers in words, from the least.
SMALL = {word: n for n, word in enumerate(_SMALL.split(), 1)}
TENS = {word: 10 * n for n, word in enumerate(_TENS.split(), 2)}
SPELT = r"(?:{0})(?:[- ](?:{1})\b)?|(?:{1})\b".format("|".join(TENS), "|".join(SMALL))

_PLURALS = (
    *(("human", "humans"), ("man", "men"), ("lf", "lves"), ("rf", "rves"), ("ief", "ieves")),
    *((f"{letter}y", f"{letter}ies") for letter in "bdlmprt"),
    *((ending, f"{ending}es") for ending in ("ss", "us", "x", "ch", "sh")),
    *((ending, ending) for ending in ("s", "folk", "fish", "dead")),
)


def words(text: str) -> list[str]:
    """The words and numbers, without case, accents or apostrophes."""
    if not text.isascii():
        text = unicodedata.normalize("NFKD", text.translate(SAME))
    return _WORD.findall(_ACCENTS.sub("", text).casefold())


def lowered(match: str) -> str:
    """What a pattern that ignores case has matched, as it spells it: "FİVE" fits `five` too."""
    return match.translate(_OTHER_FORMS).lower()


def spelt_number(text: str) -> int:
    """The worth of what `SPELT` has matched. Other words are worth 0."""
    return sum(SMALL.get(e) or TENS.get(e, 0) for e in re.split("[- ]", lowered(text)))


def folded(text: str) -> str:
    """A name without its word breaks either: `maxHp`, `MAX_HP` and `max hp.` are one."""
    return "".join(words(text))


def in_a_row(names: Sequence[str], most: int = 5) -> str:
    """Names as a phrase: "Pip, Maro and 3 more"."""
    *first, last = names if len(names) <= most else (*names[:most], f"{len(names) - most} more")
    return f"{', '.join(first)} and {last}" if first else last


def plural(name: str) -> str:
    head, of, rest = name.partition(" of ")
    for ending, several in _PLURALS:
        if head.lower().endswith(ending):
            return head[: len(head) - len(ending) + 1] + several[1:] + of + rest
    return f"{head}s{of}{rest}"
