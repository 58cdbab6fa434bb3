"""Typed dice cut into tokens. Every character but a space belongs to one."""

import re
from functools import cache
from typing import NamedTuple

from tableside.rules.spelling import SAME, SMALL, lowered

# One character for one, so that a position in the cleaned text is a position in the typed text.
_SAME = SAME | {
    ord(each): plain
    for odd, plain in (
        ("×✕✖·", "*"),
        ("÷➗", "/"),
        ("\u00ad\u200b\u200c\u200e\u200f\u2060\ufeff", " "),
    )
    for each in odd
}
COUNTS = (*SMALL,)[:10]

_LETTER = r"[^\W\d_]"
_END = rf"(?!{_LETTER})"
_NUMBER = r"(?:[0-9]{1,3}(?:,[0-9]{3})+(?![0-9])|[0-9]++)"
_ALONE = rf"{_NUMBER}(?!\s*d\s*[0-9%])"
_COUNT = rf"(?:{_ALONE}|(?:{'|'.join(COUNTS)}){_END})"

# The first that fits is taken. A pattern's groups are the token's `parts`.
_KINDS = {
    "command": r"^\s*(?:[/!](?:roll|r)(?![a-ce-z])|roll(?![a-ce-z]))",
    "comment": r"#(.*)",
    # W is the German for d, and к or д the Russian.
    "die": rf"(?:({_NUMBER})\s*)?(?:d\s*|[wкд])({_NUMBER}|%)",
    "short keep": rf"(kh|kl|dh|dl|k)(?:([0-9]+)|{_END})|-\s*([lh]){_END}",
    "keep": (
        rf"(keep|take|drop|discard)\s+(?:the\s+)?(?:({_COUNT})\s*)?(highest|best|lowest|worst)"
        rf"{_END}(?:\s*({_COUNT}))?|(keep|drop)\s*({_COUNT})"
    ),
    "advantage": rf"(?:with\s+|w/\s*)?(?:(dis)(?:adv(?:antage)?)?|adv(?:antage)?){_END}",
    "target": (
        rf"(?:(?:vs\.?|versus|against)\s*(?:([da]c)\s*)?|([da]c|tn|>=|≥|>)\s*:?\s*)(-?{_ALONE})"
    ),
    "no sides": rf"(?:[0-9]+\s*)?d(?=(?:f|fate|fudge)?(?!{_LETTER}|['’]))",
    "number": _NUMBER,
    "+": rf"\+|plus{_END}",
    "-": rf"-|minus{_END}",
    "*": rf"\*|times{_END}|x(?=d\s*[0-9%]|(?!-?{_LETTER}))",
    "/": rf"/|divided\s+by{_END}",
    "and": rf"&|and{_END}",
    "word": rf"{_LETTER}+(?:['’]{_LETTER}+)*",
    "mark": r"\S",
}


class Token(NamedTuple):
    """`text` is as typed. A mark's `kind` is the mark itself. `glued` means no space before it."""

    kind: str
    text: str
    start: int
    glued: bool = False
    parts: tuple[str, ...] = ()

    @property
    def end(self) -> int:
        return self.start + len(self.text)


@cache
def _patterns() -> list[tuple[str, re.Pattern[str]]]:
    """Compiled at the first need, which most launches never have."""
    return [(kind, re.compile(each, re.IGNORECASE | re.DOTALL)) for kind, each in _KINDS.items()]


def tokens(typed: str) -> list[Token]:
    """The tokens of some text, and then one of the kind `end`."""
    text, at, found = typed.translate(_SAME), 0, []
    while at < len(text):
        matches = ((kind, pattern.match(text, at)) for kind, pattern in _patterns())
        kind, match = next(((kind, match) for kind, match in matches if match), ("", None))
        if match is None:
            at += 1
            continue
        glued = at > 0 and not text[at - 1].isspace()
        parts = tuple(lowered(part) for part in match.groups(""))
        if kind != "command":
            kind = match[0] if kind == "mark" else kind
            found.append(Token(kind, typed[at : match.end()], at, glued, parts))
        at = match.end()
    return [*found, Token("end", "", len(text))]
