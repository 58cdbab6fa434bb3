"""Which lines of a paste only name the book's monsters, and how many of each."""

import re

from tableside.rules.notation import parse
from tableside.rules.oswr.book.monsters.index import Forms, forms_named, nearest, usual
from tableside.rules.oswr.stat_lines.blocks import Block, blocks_of
from tableside.rules.oswr.stat_lines.damage import split_damage
from tableside.rules.record import Record, Refused
from tableside.rules.terms import Dice, Flat

_MOST_OFFERED = 6
_LONGEST_NAME = 60
_IN_WORDS = "one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve"
_COUNT = rf"\d{{0,3}}d\d{{1,3}}(?: ?[-+] ?\d{{1,3}})?|\d{{1,3}}-\d{{1,3}}|\d{{1,9}}|{_IN_WORDS}"
_COUNTED = (
    re.compile(rf"(?P<count>{_COUNT})(?: ?× ?| ?x | )(?P<name>.+)", re.IGNORECASE),
    re.compile(rf"(?P<name>.+?)(?: ?×| x) ?(?P<count>{_COUNT})\.?", re.IGNORECASE),
    re.compile(rf"(?P<name>.+?) ?\([x×]?(?P<count>{_COUNT})\)\.?", re.IGNORECASE),
)
_BETWEEN = re.compile(r" ?(?:[,;] ?(?:and )?| and |&) ?", re.IGNORECASE)
_HEADING_OR_PROSE = re.compile(r"^\s*(?:#|\*\*)|[.:]\s*$")


class Mention(Record):
    """`count` of a monster, or else a roll of `dice`, which gives from `count` to `most`."""

    forms: Forms
    count: int = 1
    most: int = 1
    dice: str = ""


def parts_of(text: str) -> list[Block | Mention]:
    """The stat lines and the names in some text, in order."""
    runs: list[tuple[list[Mention], list[str]]] = [([], [])]
    for line in text.splitlines():
        if not _HEADING_OR_PROSE.search(line) and (mentions := _mentions(line)):
            runs.append((mentions, []))
        runs[-1][1].append(line)
    parts: list[Block | Mention] = []
    pasted: list[str] = []
    for mentions, lines in runs:
        if mentions and not _heads_stats(mentions, lines[1:]):
            parts += [*_pasted(pasted), *mentions]
            pasted = lines[1:]
        else:
            pasted += lines
    return [*parts, *_pasted(pasted)] or [*blocks_of(text)]


def slip_in(line: str) -> str:
    """The names that a line may have been meant for, as a question, or ""."""
    name = _counted(line)[0] if len(line) <= _LONGEST_NAME else ""
    return _offer(nearest(name, wholly=True)) if len(name) > 2 else ""


def may_be_several(title: str) -> bool:
    """Whether a stat line's title starts as a list of the book's names would."""
    first, *others = _BETWEEN.split(title)
    return bool(others and forms_named(_counted(first)[0]) and not forms_named(title))


def _heads_stats(mentions: list[Mention], below: list[str]) -> bool:
    """A name is a title if the stats below it have none of their own, or the same one."""
    block = blocks_of("\n".join(below))[0]
    return bool(block.values) and (
        not block.title
        or [each.forms for each in _mentions(block.title.strip(" :-"))] == [mentions[-1].forms]
    )


def _pasted(lines: list[str]) -> list[Block] | list[Mention]:
    """Stat lines. If there are no stats at all, each line has to be a name."""
    blocks = blocks_of("\n".join(lines))
    if any(block.values for block in blocks):
        return blocks
    return [each for line in lines for each in _mentions(line, strictly=True)]


def _mentions(line: str, *, strictly: bool = False) -> list[Mention]:
    """All that a line names. If any of it is not a name: nothing, or `strictly` a refusal."""
    line = " ".join(line.replace("–", "-").replace("−", "-").split())
    line = re.sub(r"^(?:[-+*•>#]+ )+", "", line).strip("*_ ")
    names = [name for name in _BETWEEN.split(line) if re.search(r"[^\W_]", name)]
    mentions = []
    while names:
        # The comma may be the one in a heading, such as "Wolf, Dire", or come before a form.
        pair = _mention(", ".join(names[:2])) if len(names) > 1 else None
        if pair and ("," in usual(pair.forms).entry or usual(pair.forms).form):
            mentions.append(pair)
            del names[:2]
        elif mention := _mention(names[0]):
            mentions.append(mention)
            del names[0]
        elif strictly:
            raise _unknown(names[0])
        else:
            return []
    return mentions


def _counted(text: str) -> tuple[str, str]:
    found = next(filter(None, (pattern.fullmatch(text) for pattern in _COUNTED)), None)
    return (found["name"], found["count"].lower()) if found else (text, "1")


def _mention(text: str) -> Mention | None:
    if len(text) > _LONGEST_NAME:
        return None
    if forms := forms_named(text):
        return Mention(forms)
    name, count = _counted(text)
    if not (forms := forms_named(name)):
        return None
    if count.isalpha():
        count = str(_IN_WORDS.split("|").index(count) + 1)
    if count.isdecimal():
        return Mention(forms, int(count), int(count))
    dice, rest = split_damage(count)
    if rest:
        raise Refused(f"“{count}” is not a number of them, or dice that give one.")
    terms = parse(dice).terms
    added = sum(term.value for term in terms if isinstance(term, Flat))
    rolled = next(term for term in terms if isinstance(term, Dice))
    return Mention(forms, rolled.count + added, rolled.count * rolled.sides + added, dice)


def _unknown(text: str) -> Refused:
    name = _counted(text)[0] if len(text) <= _LONGEST_NAME else f"{text[:40]}…"
    offer = _offer(nearest(name)) if len(text) <= _LONGEST_NAME else ""
    own = "Give its Hit Dice if it is your own."
    return Refused(" ".join(filter(None, (f"No entry is called “{name}”.", offer, own))))


def _offer(names: list[str]) -> str:
    if len(names) > _MOST_OFFERED:
        names = [*names[:_MOST_OFFERED], f"one of {len(names) - _MOST_OFFERED} more"]
    listed = " or ".join(filter(None, (", ".join(names[:-1]), *names[-1:])))
    return f"Did you mean {listed}?" if names else ""
