"""Markdown as a reader sees it, where a line is wanted without a whole tree."""

import html
import re
import unicodedata

from tableside.rules.record import Record

_LAYOUT = (
    "a|aside|b|big|blockquote|br|center|details|div|em|figcaption|figure|font|h[1-6]|hr|i|li|ol|p"
    "|section|small|span|strong|sub|summary|sup|table|tbody|td|th|thead|tr|u|ul"
)
_UNSEEN = re.compile(
    r"<!--(?:(?!<!--).)*?-->|\{(?::|[#.](?=[a-z0-9]))[^{}\n]{0,200}\}|^(?:\\page|\\column|\^\w+)$"
    rf"|(?<!\\)</?(?:{_LAYOUT})(?: [^<>\n=]{{0,40}}=[^<>\n]{{0,400}})? ?/?>"
    r"| ?\((?:see )?(?:pp?|pg|pages?)\.? ?\d{1,4}(?:[-–]\d{1,4})?\)|[\u200b\ufeff]",
    re.IGNORECASE | re.DOTALL | re.MULTILINE,
)
_PICTURE = re.compile(r"""(?i)<img\b(?:[^<>\n]{0,400}?\balt=["']([^"'<>]*))?[^<>\n]{0,400}>""")
_FRONT_MATTER = re.compile(
    r"\A\s*---[ \t]*\n(?=[\w-]+:)((?:.*\n){1,60}?)(?:---|\.\.\.)[ \t]*$", re.M
)
_WIKI = re.compile(r"\[\[(?![^]]*\dd\d|d\d)#?([^][|\n]{1,200})(?:\|([^][\n]{1,200}))?\]\]")
_LINK = re.compile(r"!?\[([^][\n]{0,500})\]\([^()\n]{0,500}\)")
_EMPHASIS = re.compile(r"\\([^\w\s]|_)|\*\*+|__+|`|(?<![\w*])[*_](?=\S)|(?<=\S)[*_](?![\w*])")


class Fix(Record):
    """One way to settle a remark: `old` text in its section becomes `new`."""

    label: str
    old: str
    new: str


class Remark(Record):
    """Something that was assumed or not understood. In a section, its `line` counts from 0."""

    line: int
    text: str
    fixes: tuple[Fix, ...] = ()


def front_matter(text: str) -> re.Match[str] | None:
    return _FRONT_MATTER.match(text)


def _blanked(found: re.Match[str]) -> str:
    return "\n" * found[0].count("\n") or " " * bool(re.match("(?i)</?(?:br|t[dh]|li)", found[0]))


def visible(text: str) -> str:
    """Without comments, attributes, layout and page references. Every line keeps its number."""
    text = _PICTURE.sub(lambda found: found[1] or "", _UNSEEN.sub(_blanked, text))
    linked = _WIKI.sub(lambda e: f"[{e[2] or e[1]}](#{'-'.join(e[1].split())})", text)
    return unicodedata.normalize("NFC", linked.replace("\xa0", " "))


def plain(text: str) -> str:
    """The words of some visible text, without their emphasis or links."""
    bare = _EMPHASIS.sub(lambda found: found[1] or "", _LINK.sub(r"\1", text))
    return html.unescape(bare).strip() if "&" in bare else bare.strip()


def escaped(text: str) -> str:
    """Text that was never Markdown, such that no line of it becomes a heading, or goes unseen."""
    text = re.sub(r"(?m)^([ \t]*)(#|```|~~~|=+[ \t]*$|-{3,}[ \t]*$)", r"\1\\\2", text)
    text = re.sub(r"(?m)^( {0,3}\[[^]\n]*)\]:", r"\1\\]:", text)
    return _UNSEEN.sub(lambda e: re.sub(r"[<{(\\]", lambda c: f"&#{ord(c[0])};", e[0]), text)


def as_title(name: str) -> str:
    """A name on one line, to be read back from a heading as it is."""
    return re.sub(r"([\\*_`[<{&#])", r"\\\1", " ".join(name.split()))
