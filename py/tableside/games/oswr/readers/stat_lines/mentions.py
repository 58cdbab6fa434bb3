"""Which lines of a paste only name monsters, and how many of each."""

import re
from collections.abc import Sequence

from tableside.games.oswr.book.bestiary import Forms, usual
from tableside.games.oswr.readers.monster_names import forms_named, nearest
from tableside.games.oswr.readers.stat_lines.blocks import Block, blocks_of
from tableside.games.oswr.readers.stat_lines.damage import split_damage
from tableside.games.oswr.readers.stat_lines.lines import lines_of
from tableside.games.oswr.rules.monster import Monster
from tableside.rules.notation import parse
from tableside.rules.record import Record, Refused
from tableside.rules.spelling import SPELT, lowered, spelt_number
from tableside.rules.terms import Dice, Flat

Own = Sequence[Monster]
_MOST_OFFERED = 6
_LONGEST_NAME = 60
_COUNT = rf"\d{{0,3}}d\d{{1,3}}(?: ?[-+] ?\d{{1,3}})?|\d{{1,3}}-\d{{1,3}}|\d{{1,9}}|{SPELT}"
_COUNTED = (
    re.compile(rf"(?P<count>{_COUNT})(?: ?× ?| ?x | )(?P<name>.+)", re.IGNORECASE),
    re.compile(rf"(?P<name>.+?)(?: ?×| x) ?(?P<count>{_COUNT})\.?", re.IGNORECASE),
    re.compile(rf"(?P<name>.+?) ?\([x×]?(?P<count>{_COUNT})\)\.?", re.IGNORECASE),
)
_BETWEEN = re.compile(r" ?(?:[,;] ?(?:and )?| and |&) ?", re.IGNORECASE)
_HEADING_OR_PROSE = re.compile(r"^\s*(?:#|\*\*)|[.:]$")
_UNFINISHED = re.compile(r"(?!.*\b(?:HD|AC|hp|HP)\b).*\b(?:the|an?|is|are|to|of|with) .*[a-z,]\s*$")


class Mention(Record):
    """`count` of a monster, or else a roll of `dice`, which gives from `count` to `most`."""

    forms: Forms
    count: int = 1
    most: int = 1
    dice: str = ""


def parts_of(text: str, own: Own = ()) -> list[Block | Mention]:
    """The stat lines and the names in some text, in order."""
    runs: list[tuple[list[Mention], list[str]]] = [([], [])]
    text = "\n".join(written := text.splitlines())
    tabled = {n for line in lines_of(text) if line.kind for n in range(line.start, line.end)}
    for number, line in enumerate(written):
        # A printed bestiary has headings in capitals among a block's text.
        capitals = tabled and line.isupper()
        plain = not (number in tabled or capitals) and not _HEADING_OR_PROSE.search(
            line.strip()[:300]
        )
        runs_on = number and _UNFINISHED.match(written[number - 1][-100:]) and not runs[-1][0]
        if plain and not runs_on and (mentions := _mentions(line, own)):
            runs.append((mentions, []))
        runs[-1][1].append(line)
    parts: list[Block | Mention] = []
    pasted: list[str] = []
    stats = False
    for mentions, lines in runs:
        below = blocks_of("\n".join(lines[1:] if mentions else lines))[0]
        # After a block, a bare name with words below it is a heading in that block's text.
        heading = stats and below.rest and not below.values and not re.search(r"\d", lines[0])
        stats |= bool(below.values)
        if mentions and not heading and not _heads_stats(mentions, below, own):
            parts += [*_pasted(pasted, own), *mentions]
            pasted, stats = lines[1:], bool(below.values)
        else:
            pasted += lines
    return [*parts, *_pasted(pasted, own)] or [*blocks_of(text)]


def slip_in(line: str) -> str:
    """The names that a line may have been meant for, as a question, or ""."""
    name = counted(line)[0] if len(line) <= _LONGEST_NAME else ""
    return _offer(nearest(name, wholly=True)) if len(name) > 2 else ""


def may_be_several(title: str) -> bool:
    """Whether a stat line's title starts as a list of the book's names would."""
    first, *others = _BETWEEN.split(title)
    return bool(others and forms_named(counted(first)[0]) and not forms_named(title))


def _heads_stats(mentions: list[Mention], block: Block, own: Own) -> bool:
    """A name is a title if the stats below it have none of their own, or the same one."""
    return bool(block.values) and (
        not block.title
        or block.title in block.forms
        or [each.forms for each in _mentions(block.title.strip(" :-"), own)] == [mentions[-1].forms]
    )


def _pasted(lines: list[str], own: Own) -> list[Block] | list[Mention]:
    """Stat lines. If there are no stats at all, each line has to be a name."""
    blocks = blocks_of("\n".join(lines))
    if any(block.values for block in blocks):
        return blocks
    return [each for line in lines for each in _mentions(line, own, strictly=True)]


def _mentions(line: str, own: Own, *, strictly: bool = False) -> list[Mention]:
    """All that a line names. If any of it is not a name: nothing, or `strictly` a refusal."""
    line = " ".join(line.replace("–", "-").replace("−", "-").split())
    line = re.sub(r"^(?:[-+*•>#]+ )+", "", line).strip("*_ ")
    names = [name for name in _BETWEEN.split(line) if re.search(r"[^\W_]", name)]
    mentions = []
    while names:
        # The comma may be the one in a heading, such as "Wolf, Dire", or come before a form.
        pair = _mention(", ".join(names[:2]), own) if len(names) > 1 else None
        if pair and (
            "," in (usual(pair.forms).heading or usual(pair.forms).name) or usual(pair.forms).form
        ):
            mentions.append(pair)
            del names[:2]
        elif mention := _mention(names[0], own):
            mentions.append(mention)
            del names[0]
        elif strictly:
            raise _unknown(names[0])
        else:
            return []
    return mentions


def counted(text: str) -> tuple[str, str]:
    """A name, and the words for how many there are."""
    found = next(filter(None, (pattern.fullmatch(text) for pattern in _COUNTED)), None)
    return (found["name"], lowered(found["count"])) if found else (text, "1")


def _mention(text: str, own: Own) -> Mention | None:
    if len(text) > _LONGEST_NAME:
        return None
    if forms := forms_named(text, own):
        return Mention(forms)
    name, count = counted(text)
    if not (forms := forms_named(name, own)):
        return None
    return Mention(forms, *how_many(count))


def how_many(count: str) -> tuple[int, int, str]:
    """The fewest and the most that some words give, with any dice that decide it."""
    count = str(spelt_number(count) or count)
    if count.isdecimal():
        return int(count), int(count), ""
    dice, rest = split_damage(count)
    if rest:
        raise Refused(f"“{count}” is not a number of them, or dice that give one.")
    terms = parse(dice).terms
    added = sum(term.value for term in terms if isinstance(term, Flat))
    rolled = next(term for term in terms if isinstance(term, Dice))
    return rolled.count + added, rolled.count * rolled.sides + added, dice


def _unknown(text: str) -> Refused:
    name = counted(text)[0] if len(text) <= _LONGEST_NAME else f"{text[:40]}…"
    offer = _offer(nearest(name)) if len(text) <= _LONGEST_NAME else ""
    own = "Give its Hit Dice if it is your own."
    return Refused(" ".join(filter(None, (f"No entry is called “{name}”.", offer, own))))


def _offer(names: list[str]) -> str:
    if len(names) > _MOST_OFFERED:
        names = [*names[:_MOST_OFFERED], f"one of {len(names) - _MOST_OFFERED} more"]
    listed = " or ".join(filter(None, (", ".join(names[:-1]), *names[-1:])))
    return f"Did you mean {listed}?" if names else ""
