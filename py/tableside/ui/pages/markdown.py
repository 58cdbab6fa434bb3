"""Markdown as our own elements, built from the library's tree. Nothing in it is ever fetched."""

import html
import re
from collections.abc import Callable, Iterable, Iterator
from functools import cache
from typing import Any
from urllib.parse import unquote

from tableside.play.calls import Call
from tableside.rules.record import Record
from tableside.ui.html import Child, Html, el, join
from tableside.ui.widgets import button, note

Token = dict[str, Any]
# Some words that can be tapped: where they start and end, and what that does.
Mark = tuple[int, int, Call]

MOST_SHOWN = 50_000
_LONGEST_PARSED = 10_000
_STYLES = {"emphasis": "em", "strong": "strong", "strikethrough": "s", "codespan": "code"}
_BLOCKS = {"block_quote": "blockquote", "list_item": "li", "table_row": "tr", "table_body": "tbody"}
# A line was meant to end where it does if it is short, or a sentence ends it.
_ENDED = re.compile(r"(?m)^(?:.{1,55}|.*[.!?:)*])(?<![\s|`])$(?=\n[> ]*[^\sa-z>])")


class Taps:
    """What can be tapped in some text. Here, nothing."""

    def marks(self, text: str) -> Iterable[Mark]:
        return ()

    def link(self, anchor: str) -> Call | None:
        """What a link within the document does."""

    def plain(self, text: str) -> Child:
        """The words between."""
        return text


class _Run(Record):
    text: str
    styles: tuple[str, ...] = ()
    url: str = ""


@cache
def _parser() -> Callable[[str], Any]:
    # Most evenings show no Markdown at all.
    from mistune import BlockParser, InlineParser, Markdown
    from mistune.plugins.formatting import strikethrough
    from mistune.plugins.table import table, table_in_quote

    block = BlockParser()
    # What is left of HTML is text.
    for rules in (block.rules, block.block_quote_rules, block.list_rules):
        rules[:] = [rule for rule in rules if rule not in ("raw_html", "block_html")]
    return Markdown(None, block, InlineParser(), [table, table_in_quote, strikethrough])


def _runs(tokens: list[Token], styles: tuple[str, ...] = (), url: str = "") -> Iterator[_Run]:
    for token in tokens:
        kind = token["type"]
        own = (
            (*styles, _STYLES[kind]) if kind in _STYLES and _STYLES[kind] not in styles else styles
        )
        if "children" in token:
            yield from _runs(
                token["children"], own, token["attrs"]["url"] if kind == "link" else url
            )
        elif kind.endswith("break"):
            yield _Run("\n" if kind == "linebreak" else " ")
        else:
            yield _Run(html.unescape(token["raw"]) if kind == "text" else token["raw"], own, url)


def _styled(run: _Run, text: str, taps: Taps) -> Child:
    drawn: Child = el("br") if text == "\n" else text if run.url else taps.plain(text)
    for style in run.styles:
        drawn = el(style, drawn)
    if re.match(r"(?i)https?://", run.url):
        return el("a", drawn, href=run.url, target="_blank", rel="noopener noreferrer")
    does = taps.link(unquote(run.url[1:])) if run.url.startswith("#") else None
    return button(drawn, does, "term.dice") if does else drawn


def _tappable(runs: list[_Run], taps: Taps) -> Iterator[Child]:
    """A mark may span several runs, as in "**DC 12** DEX". None lies in a link."""
    whole = "".join("\0" * len(run.text) if run.url else run.text for run in runs)
    marks, at, start = sorted(taps.marks(whole), key=lambda e: (e[0], -e[1]), reverse=True), 0, 0
    for run in runs:
        end = start + len(run.text)
        while at < end:
            while marks and (marks[-1][0] < at or "\0" in whole[marks[-1][0] : marks[-1][1]]):
                marks.pop()
            stop = min(end, marks[-1][0]) if marks else end
            if stop > at:
                yield _styled(run, run.text[at - start : stop - start], taps)
            else:
                _, stop, does = marks.pop()
                yield button(whole[at:stop], does, "term.dice")
            at = stop
        start = end


def tappable(text: str, taps: Taps) -> Html:
    """Text that is not Markdown."""
    return join(_tappable([_Run(text)], taps))


def _block(token: Token, taps: Taps) -> Child:
    kind, children = token["type"], token.get("children", [])
    if kind in ("paragraph", "block_text", "heading", "table_cell"):
        words = join(_tappable(list(_runs(children)), taps))
        if kind == "table_cell":
            return el("th" if token["attrs"]["head"] and words else "td", words)
        return el("h3" if kind == "heading" else "p", words, dir="auto") if words else None
    if kind == "thematic_break":
        return el("hr")
    if "raw" in token:
        text = html.unescape(token["raw"]) if kind == "block_html" else token["raw"]
        return el("p.written", tappable(text.strip("\n"), taps), dir="auto")
    inside = [_block(each, taps) for each in children]
    if kind == "list":
        return el(
            "ol" if token["attrs"]["ordered"] else "ul", inside, start=token["attrs"].get("start")
        )
    if kind == "table":
        return el("div.wide", el("table", inside), tabindex=0, role="group", aria_label="A table")
    if kind == "table_head":
        return el("thead", el("tr", inside))
    return el(_BLOCKS[kind], inside) if kind in _BLOCKS else inside


def _chunks(text: str) -> Iterator[str]:
    """Paragraphs, as many together as can be parsed in good time."""
    at = 0
    while len(text) - at > _LONGEST_PARSED:
        cut = text.rfind("\n\n", at, at + _LONGEST_PARSED)
        cut = cut if cut > at else max(text.rfind(e, at + 1, at + _LONGEST_PARSED) for e in "\n ")
        cut = cut if cut > at else at + _LONGEST_PARSED
        yield text[at:cut]
        at = cut
    yield text[at:]


def rendered(text: str, taps: Taps) -> Html:
    """`text` is what `markup.visible` has left."""
    drawn = []
    for chunk in _chunks(text[:MOST_SHOWN]):
        try:
            drawn.append(join(_block(e, taps) for e in _parser()(_ENDED.sub(r"\g<0>  ", chunk))))
        except RecursionError:
            drawn.append(el("p.written", chunk, dir="auto"))
    return join(drawn, note("The rest is in the text.") if len(text) > MOST_SHOWN else None)
