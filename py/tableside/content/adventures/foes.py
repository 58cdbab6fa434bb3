"""The foes in a room's label or a table's row, with whatever had to be assumed about them."""

import re
from collections.abc import Iterable, Sequence

from tableside.content.adventures.counts import COUNT, count_in_column, counted_as
from tableside.content.adventures.markup import Fix, Remark, plain
from tableside.content.adventures.names import Gathering, Names
from tableside.content.adventures.scribe import Crowd, stems

_PIECES = re.compile(
    rf"(?:\([^()\n]*\)|,(?=\d{{3}}\b| ?(?:{COUNT})(?: of them)?\.? *(?:$|[,;\n]))"
    r"|(?! (?:and|with|plus|led by) )[^,;\n&+(]|\+(?! )|(?<=\d )\+(?= \d+ )|\()+"
)
_STARTS_COUNTED = re.compile(rf"(?i)(?P<count>{COUNT}|\d+|an?)(?: ?[x×])? ")
_LEADS = re.compile(
    r"(?i)(?:^|[:·,;] ?|\b(?:and|with|by) |\b(?:pack|band|gang|group|horde|patrol) of (?:\w+ )?"
    r"|(?:^|[:·,;] )(?:several|some|many|a few) )$"
)
_PLURAL_TITLE = re.compile(r"([^\W\d][^\d:(,]{1,60}[^\Wsu]s)[ :(,–-]+(?:HD|AC)\b")
# What may bear on a count, and is not read: "1d4 groups of", "or", and the end of "Ogre, 19".
_UNREAD_BEFORE = re.compile(r"\d[^:·;.(),]{0,40}$|\bor $")
_UNREAD_AFTER = re.compile(r"[ ,:·–-]+\d+\.?$")


def _read_as(text: str, crowds: Iterable[Crowd]) -> str:
    read = ", ".join(f"{each.number} × {each.monster.name}" for each in crowds)
    return f"“{text[:60]}” is read as {read}."


def _doubted(crowd: Crowd, doubt: str) -> Crowd:
    return crowd.replace(doubts=(*crowd.doubts, doubt))


def _numbered(crowds: Iterable[Crowd], text: str, found: Sequence[Gathering]) -> list[Crowd]:
    """Any of these that the text has several of, with no number, says so."""
    vague = {
        stems(each.crowd.monster.name): text[each.at.start : each.at.end]
        for each in found
        if each.plural and not each.said
    }
    if title := _PLURAL_TITLE.match(text):
        vague[stems(title[1])] = title[1]
    return [
        _doubted(each, f"“{said}” has no number, so there is one.")
        if each.number == "1" and (said := vague.get(stems(each.monster.name)))
        else each
        for each in crowds
    ]


def _exactly(text: str, names: Names) -> list[Crowd]:
    crowds = names.scribe.crowds(text, names.monsters)
    lone = any(each.number == "1" for each in crowds)
    return _numbered(crowds, text, [*names.crowds(text[:2_000])]) if lone else crowds


def _in_piece(piece: str, bare: str, names: Names, *, loosely: bool) -> list[Crowd]:
    """`bare` is without any aside. Read `loosely`, it gives any monster that it mentions."""
    if exact := _exactly(piece, names) or (bare != piece and _exactly(bare, names)):
        return exact
    found, counted = [*names.crowds(bare)], _STARTS_COUNTED.match(bare)
    if not found:
        return []
    first, crowds = found[0], _numbered((each.crowd for each in found), bare, found)
    if bare == (first.said or bare[first.at.start : first.at.end]) and not first.kind:
        return crowds
    if not (counted or loosely):
        return []
    if counted and not first.said and not counted["count"].lower().startswith("a"):
        crowds[0] = counted_as(crowds[0].monster, counted["count"]) or crowds[0]
    if not (crowds[0].doubts and len(crowds) == 1):
        crowds[0] = _doubted(crowds[0], _read_as(piece, crowds))
    return crowds


def listed_foes(text: str, names: Names, line: int = 0) -> tuple[list[Crowd], list[Remark]]:
    """The foes in a line such as "2 brine monks, chanting", and what was not understood."""
    crowds, remarks = _exactly(text, names), list[Remark]()
    for piece in () if crowds else _PIECES.findall(text[:10_000]):
        piece = re.sub(r"^\s*(?:and|with|plus|led by) ", "", piece).strip(" .")
        bare = re.sub(rf"(?i) ?\((?![x×]? ?(?:{COUNT})\))[^()]*\)", "", piece)
        found = _in_piece(piece, bare, names, loosely=not crowds)
        counted = _STARTS_COUNTED.match(bare)
        name = bare[counted.end() if counted else 0 :]
        if name and not found and (counted or name[0].isupper() or not (crowds or remarks)):
            meant = names.nearest(name[:60])
            fixes = (Fix(f"{meant}?", name, meant),) * bool(meant)
            remarks.append(
                Remark(line, f"“{name[:60]}” is not a monster yet. It stays as text.", fixes)
            )
        crowds += found
    return crowds, [*remarks, *(Remark(line, doubt) for each in crowds for doubt in each.doubts)]


def _in_result(text: str, names: Names) -> list[Crowd]:
    """The foes that a table's row gives. With none it is an event, as "Tracks of a troll" is."""
    text = plain(text)[:2_000]
    if crowds := _exactly(text, names):
        return crowds
    column, found, last = count_in_column(text), list[Gathering](), 0
    for each in names.crowds(text):
        lead, crowd = text[last : each.start], each.crowd
        last = each.start + len(each.said) if each.said else each.at.end
        if not (each.said[:1].isdecimal() or _LEADS.search(text[: each.start])):
            continue
        if column and not (each.said or found):
            crowd = counted_as(crowd.monster, column) or crowd
            each = each.replace(said=column)
        elif each.said and ((before := _UNREAD_BEFORE.search(lead)) or each.kind):
            crowd = _doubted(crowd, _read_as(f"{before[0] if before else ''}{each.said}", [crowd]))
        elif not each.said and _UNREAD_AFTER.match(text, last):
            crowd = _doubted(crowd, _read_as(text[each.start :], [crowd]))
        found.append(each.replace(crowd=crowd))
    return _numbered((each.crowd for each in found), text, found)


def foes_in_results(texts: Iterable[str], names: Names) -> list[Crowd]:
    return [crowd for text in texts for crowd in _in_result(text, names)]
