"""Joining two copies of an adventure, section by section. No clock is consulted.

A copy remembers the sections that it has moved on from. A file remembers nothing, and is taken to
have come from the version that last came from a file or went to one.
"""

import re
import zlib
from collections import Counter
from collections.abc import Iterator

from tableside.content.adventures.sections import Place
from tableside.play.exploring.prep import MOST_STAMPS, Adventure, Shelf
from tableside.play.exploring.revising import stamp, stamps, with_adventure, with_text
from tableside.play.sharing.choices import KEEP_BOTH, NEW, SAME, SKIP, UPDATE
from tableside.play.state import State
from tableside.rules.record import Record
from tableside.rules.spelling import folded

NEWER, OLDER, BOTH_CHANGED = "newer", "older", "both"
REMOVED, REMOVED_HERE = "removed", "removed here"
# In place of a section's id, the choice to keep the whole of a file apart from its namesake.
APART = "apart"
_USUAL = {OLDER: SKIP, REMOVED_HERE: SKIP, BOTH_CHANGED: KEEP_BOTH}


class Part(Record):
    """A section: the one `here`, the one `arriving`, and how they stand."""

    key: str
    standing: str
    here: Place | None
    arriving: Place | None

    @property
    def title(self) -> str:
        return next(filter(None, (self.arriving, self.here))).title or "Introduction"

    @property
    def usual(self) -> str:
        return _USUAL.get(self.standing, UPDATE)


def _likeness(here: Adventure, other: Adventure) -> float:
    """Above 0 if they are two copies of one document."""
    mine, theirs = ({*stamps(each), *each.past.split()} for each in (here, other))
    # That two begin alike, with a title, says nothing of their rooms.
    titles = set(stamps(other)[:-1][:1])
    same = len(mine & theirs - titles) / max(1, min(len(stamps(here)), len(stamps(other))))
    if folded(here.title) != folded(other.title):
        return same * (same > 0.5 or here.id == other.id)
    names = [{folded(e.name) for e in each.outline.places[1:]} for each in (here, other)]
    return same + bool(
        here.id == other.id or names[0] & names[1] or (here.outline.title and not all(names))
    )


def counterpart(state: State, other: Adventure) -> Adventure | None:
    best = max(state.prepared, key=lambda each: _likeness(each, other), default=None)
    return best if best and _likeness(best, other) else None


def parts(here: Adventure, other: Adventure, shelf: Shelf | None) -> Iterator[Part]:
    """A `shelf` says that the other came in a file, and not in a backup."""
    mine = {each.id: each for each in here.outline.places}
    by_stamp = {stamp(each.section): each for each in here.outline.places}
    theirs, filed = set(stamps(other)), set(here.shared.split() if shelf else ())
    # Counted, as a section may be changed back to what it was.
    past, their_past = Counter(here.past.split()), Counter(other.past.split())
    left, known = set(past - their_past), set(their_past - past)
    # A section that is word for word the same is the same one, wherever it now stands.
    for each in here.outline.places:
        if stamp(each.section) in theirs:
            del mine[each.id]
    for new in other.outline.places:
        if old := by_stamp.get(now := stamp(new.section)):
            standing = SAME
        elif (old := mine.pop(new.id, None)) is None:
            standing = REMOVED_HERE if now in left else NEW
        elif (now in left) != (stamp(old.section) in known):
            standing = OLDER if now in left else NEWER
        else:
            standing = NEWER if stamp(old.section) in filed else BOTH_CHANGED
        yield Part(f"{other.id} {new.id}", standing, old, new)
    gone = known | filed if shelf and shelf.whole else known
    for old in mine.values():
        if stamp(old.section) in gone:
            yield Part(f"{other.id} {old.id}", REMOVED, old, None)


def _beside(place: Place) -> str:
    """A section's text, to be kept beside another version of it."""
    heading, body = place.section.heading, place.section.text.split("\n", place.section.head)[-1]
    title = re.sub(r" \(copy\)$", "", heading.title or "Introduction")
    return f"{'#' * min(6, max(2, heading.depth))} {title} (copy)\n{body}"


def _kept(part: Part, choice: str) -> list[str]:
    old, new = part.here, part.arriving
    if old and new and choice == KEEP_BOTH and part.standing != SAME:
        # Two phones that swap backups must agree on which of the two is the copy.
        swapped = part.standing == BOTH_CHANGED and new.section.text < old.section.text
        first, second = (new, old) if swapped else (old, new)
        return [first.section.text, _beside(second)]
    place = old if choice == SKIP and part.standing != SAME else new
    return [place.section.text] if place else []


def joined(
    here: Adventure, other: Adventure, choices: dict[str, str], shelf: Shelf | None
) -> Adventure:
    """`choices` says what to do with a part that differs, by its key, if not the usual."""
    found = list(parts(here, other, shelf))
    texts = {part.key: _kept(part, choices.get(part.key, part.usual)) for part in found}
    keys = {part.here.id: part for part in found if part.here}
    # What only this copy has stays after the section that it followed.
    order = {"": list[str]()} | {part.key: texts[part.key] for part in found if part.arriving}
    last = ""
    for place in here.outline.places:
        part = keys.get(place.id)
        if part and part.arriving:
            last = part.key
        else:
            order[last] += texts[part.key] if part else [place.section.text]
    pieces = list({each.strip(): each for own in order.values() for each in own}.values())
    if all(part.standing == SAME for part in found) and len(found) == len(stamps(here)) and shelf:
        pieces = [other.text]
    ended = (each if each.endswith("\n") else f"{each}\n\n" for each in pieces[:-1])
    text = "".join((*ended, *pieces[-1:]))
    if not shelf and {each.strip() for each in pieces} == {
        e.text.strip() for e in here.outline.sections
    }:
        text = here.text
    filed = {"shared": " ".join(stamps(other)[-MOST_STAMPS:]), "crlf": other.crlf} if shelf else {}
    new = with_text(here, text, other, **filed)
    return here if (new.text, new.shared) == (here.text, here.shared) else new


def taken_in(
    state: State, other: Adventure, choices: dict[str, str], shelf: Shelf | None = None
) -> tuple[State, str]:
    """The state with an adventure from elsewhere, and the id that it has here."""
    here = None if choices.get(f"{other.id} {APART}") else counterpart(state, other)
    if here:
        new = joined(here, other, choices, shelf)
        return state if new is here else with_adventure(state, new), here.id
    id = other.id
    while not id or state.adventures.get(id):
        id = f"{zlib.crc32((id + other.text).encode(errors='replace')):08x}"
    shared = " ".join(stamps(other)[-MOST_STAMPS:]) if shelf else other.shared
    return with_adventure(state, other.replace(id=id, shared=shared)), id
