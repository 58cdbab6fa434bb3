"""A document cut at its headings. A room takes in the headings below it."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property, lru_cache

from tableside.content.adventures.markup import front_matter, plain, visible
from tableside.rules.record import Record, Refused
from tableside.rules.spelling import SAME, folded

MOST_TEXT, MOST_ROOMS, MOST_HEADINGS = 2_000_000, 500, 5_000

# A pattern that starts with a plain character is found far sooner than one that starts with `^`.
_MARKS = re.compile(
    r"\n {0,3}(?:(?P<fence>```|~~~)[^`\n]*$|(?P<comment><!--)"
    r"|(?P<hashes>#{1,6}(?=[ \t\xa0])|#{2,6}(?=\w)).*"
    r"|(?P<rule>=+|-{3,})[ \t]*$|(?P<bold>\*\*[^*\n]{1,100}\*\*)[ \t]*$)",
    re.MULTILINE,
)
# What can make or hide a heading on another line.
_REACHES_OUT = re.compile(r"```|~~~|<!--|-->|^ {0,3}(?:=+|-{3,})[ \t]*$", re.MULTILINE)
_KEY = r"(?!d\d)[A-Z]{0,2}-?\d{1,4}[A-Z]?(?:[.-]\d{1,3}[A-Z]?)?"
_KEYED = re.compile(
    rf"(?:room|area|location|chamber|hex) ?#?(?P<called>{_KEY})\b[ .:)-]*"
    rf"|[#(]?(?P<key>{_KEY}|D\d{{1,2}}(?=\.)|(?-i:[A-Z])(?=[.)] ))"
    r"(?: ?[.:)]+ ?(?!\d)-? ?|[.:)] | - |$| (?=(?-i:[A-Z])))",
    re.IGNORECASE,
)
_LEVEL = re.compile(r"(?i)(?:dungeon |sub-?)?(?:level|floor) \w{1,5}\b|\w+ (?:level|floor)$")
_NO_HEADING = re.compile(r"\||^\s*[-*>#\d]+ |\b(?:HD|AC)\W*\d|[.,]\s*$")


class Heading(Record):
    """`depth` is 0 for the text before any. A room has a `key`, and any may have an `anchor`."""

    depth: int = 0
    title: str = ""
    key: str = ""
    name: str = ""
    anchor: str = ""

    @cached_property
    def stem(self) -> str:
        """What its place's id is made from."""
        return self.anchor or self.key or f"~{folded(self.name)[:40]}"


@lru_cache(maxsize=MOST_HEADINGS)
def _heading(line: str, depth: int) -> Heading:
    anchor = re.search(r"\{:? ?#([\w-]{1,64})", line)
    title = " ".join(plain(re.sub(r"^ *#+|\s#+\s*$", "", visible(line))).split())[:200]
    keyed = _KEYED.match(title.translate(SAME))
    key = (keyed["called"] or keyed["key"]).upper() if keyed else ""
    name = title[keyed.end() :].strip() if keyed else title
    return Heading(depth, title, re.sub(r"^0(?=\d$)", "", key), name, anchor[1] if anchor else "")


class Section(Record):
    """Its `text` starts with its heading, which takes so many `head` lines."""

    text: str
    heading: Heading
    head: int

    @cached_property
    def length(self) -> int:
        """In lines."""
        return self.text.count("\n")

    @cached_property
    def lines(self) -> list[str]:
        """All that can be seen of it, with blank lines for the rest and for its heading."""
        matter = None if self.head else front_matter(self.text)
        skipped = matter[0].count("\n") + 1 if matter else self.head
        return [""] * skipped + visible(self.text).split("\n")[skipped:]


class Place(Record):
    """A section, at an offset and a line of its document, and under any `level`.

    Its `id` stays the same while its key, or else its name, does.
    """

    section: Section
    start: int
    line: int
    id: str
    level: str = ""

    @property
    def key(self) -> str:
        return self.section.heading.key

    @property
    def name(self) -> str:
        return self.section.heading.name

    @property
    def title(self) -> str:
        return self.section.heading.title


def _marks(text: str) -> Iterator[re.Match[str]]:
    """What may be headings, each after a newline that is where its line starts in the text.

    A fence or a comment hides them only if it is closed.
    """
    matter, text = front_matter(text), f"\n{text}"
    at, unclosed = matter.end() if matter else 0, set[str]()
    while mark := _MARKS.search(text, at):
        at = mark.end()
        if not (opener := mark["fence"] or mark["comment"]):
            yield mark
        elif opener not in unclosed:
            closer = re.compile("-->" if mark["comment"] else rf"(?m)^ {{0,3}}{opener}+[ \t]*$")
            closed = closer.search(text, at)
            at = closed.end() if closed else at
            unclosed |= set() if closed else {opener}


def _headings(text: str) -> list[tuple[int, Heading, int]]:
    """Each with its offset and its number of lines. Bold lines serve where no heading has a key."""
    found, bold = [], []
    for mark in _marks(text):
        start = mark.start()
        if mark["hashes"]:
            found.append((start, _heading(mark[0][1:1_001], len(mark["hashes"])), 1))
        elif mark["bold"]:
            bold.append((start, _heading(mark[0][1:], 7), 1))
        elif start:
            above = text.rfind("\n", 0, start - 1) + 1
            line, alone = text[above : start - 1], above < 2 or text[above - 2] == "\n"
            if alone and 0 < len(line.strip()) <= 100 and not _NO_HEADING.search(line):
                found.append((above, _heading(line, 1 + (mark["rule"][0] == "-")), 2))
    if bold and not any(heading.key for _, heading, _ in found):
        found = sorted(found + [each for each in bold if each[1].key], key=lambda each: each[0])
    tops = [each for each in found if each[1].depth == 1]
    if len(tops) == 1 < len(found) and tops[0] is found[0] and tops[0][1].key:
        # It is the title, as in "B2: The Keep".
        start, title, lines = found[0]
        found[0] = start, title.replace(key="", name=title.title), lines
    return found


def _is_bare(heading: Heading) -> bool:
    return heading.key.isdecimal() and heading.title == f"{heading.key} {heading.name}"


def sections_of(text: str, known: Iterable[Section] = ()) -> list[Section]:
    """Their texts make up the whole. Any that are `known` are used again."""
    starts, room = [(0, Heading(), 0)], 0
    for each in _headings(text):
        heading = each[1]
        # Under "4. Nave", "3 Ghouls" is a count.
        counts = _is_bare(heading) and not _is_bare(starts[-1][1])
        if (heading.key and not counts) or not room or heading.depth <= room:
            starts.append(each)
            room = heading.depth * bool(heading.key)
    ends = [*(start for start, _, _ in starts[1:]), len(text)]
    old, sections = {each.text: each for each in known}, []
    for (start, heading, head), end in zip(starts, ends, strict=True):
        same = old.get(own := text[start:end])
        fits = same is not None and (same.heading, same.head) == (heading, head)
        sections += [same if same and fits else Section(own, heading, head)] * bool(own)
    return sections


def _retyped(text: str, known: Sequence[Section]) -> list[Section] | None:
    """The sections, if the text differs from them only within one, and in no heading."""
    at = index = 0
    while index < len(known) - 1 and text.startswith(known[index].text, at):
        at, index = at + len(known[index].text), index + 1
    rest = "".join([each.text for each in known[index + 1 :]])
    if not index or not text.endswith(rest, at):
        return None
    old, own = known[index], text[at : len(text) - len(rest)]
    was, now = ([mark[0] for mark in _MARKS.finditer(f"\n{each}")] for each in (old.text, own))
    contained = (
        own.startswith(old.text.partition("\n")[0])
        and (not rest or own[-2:] == old.text[-2:])
        and not _REACHES_OUT.search(f"{old.text}\n{own}")
        and bool(front_matter(text)) == bool(front_matter(known[0].text))
    )
    if was != now or not contained:
        return None
    return [*known[:index], old if own == old.text else old.replace(text=own), *known[index + 1 :]]


class Outline:
    """All that a document's headings tell. Places wait until asked for, as typing needs none."""

    def __init__(self, text: str, known: Sequence[Section] = ()) -> None:
        self.sections = _retyped(text, known) or sections_of(text, known)
        old = set(map(id, known))
        self._fresh = next((each for each in self.sections if old and id(each) not in old), None)
        first = next((each.heading for each in self.sections if each.head), Heading())
        matter = front_matter(text)
        given = re.search(r"(?mi)^title: *(.+)", matter[1]) if matter else None
        top = first.title * (first.depth == 1 and not first.key)
        self.title = top or (given[1].strip(" \"'")[:200] if given else "")

    @cached_property
    def places(self) -> list[Place]:
        places = []
        start, line, level, depth, seen = 0, 0, "", 0, Counter[str]()
        for section in self.sections:
            heading, own = section.heading, section.heading.stem
            if not heading.key and _LEVEL.match(heading.title):
                level, depth = heading.title, heading.depth
            elif heading.depth < depth or (heading.depth == depth and not heading.key):
                level, depth = "", 0
            seen[own] += 1
            own = own if seen[own] == 1 else f"{own}~{seen[own]}"
            places.append(Place(section, start, line, own, level))
            start, line = start + len(section.text), line + section.length
        return places

    @cached_property
    def rooms(self) -> dict[str, Place]:
        return {each.id: each for each in self.places if each.section.heading.key}

    @property
    def room_count(self) -> int:
        return sum([bool(each.heading.key) for each in self.sections])

    @property
    def fresh(self) -> Place | None:
        """The first whose section was not `known`."""
        return next((each for each in self.places if each.section is self._fresh), None)

    def place(self, id: str) -> Place | None:
        return self.rooms.get(id) or next((each for each in self.places if each.id == id), None)

    @cached_property
    def _by_key(self) -> dict[str, list[Place]]:
        found: dict[str, list[Place]] = {}
        for room in self.rooms.values():
            found.setdefault(room.key, []).append(room)
        return found

    def keyed(self, key: str, level: str = "") -> Place | None:
        """The room with a key: on this level, if several have it."""
        rooms = self._by_key.get(re.sub(r"^0(?=\d$)", "", key.upper()), [])
        return next((each for each in rooms if each.level == level), next(iter(rooms), None))


def check_length(text: str) -> None:
    """Refuse, quickly, what could not be read in good time."""
    if len(text) > MOST_TEXT:
        raise Refused(f"An adventure can be at most {MOST_TEXT:,} characters long.")
    if len(text) > 4 * MOST_HEADINGS and text.count("\n#") > MOST_HEADINGS:
        raise Refused(f"An adventure can have at most {MOST_HEADINGS:,} headings.")


def moved_rooms(old: Outline, new: Outline) -> dict[str, str]:
    """The new id of each room that has been given another key, known by its name."""
    if [e.heading for e in old.sections] == [e.heading for e in new.sections]:
        return {}
    gone = [e for e in old.rooms.values() if not (n := new.rooms.get(e.id)) or n.name != e.name]
    came = [e for e in new.rooms.values() if not (o := old.rooms.get(e.id)) or o.name != e.name]
    names = Counter(folded(each.name) for each in (*gone, *came))
    ids = {folded(each.name): each.id for each in came}
    return {
        each.id: ids[name]
        for each in gone
        if (name := folded(each.name)) in ids and name and names[name] == 2 and ids[name] != each.id
    }
