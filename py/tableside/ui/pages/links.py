"""The names and room numbers that can be tapped in an adventure's text."""

from collections.abc import Iterator

from tableside.content.adventures.contents import PAGE, ROOM, Entry
from tableside.content.adventures.names import Mention, Names
from tableside.content.adventures.sections import Place
from tableside.content.adventures.stock import room_numbers
from tableside.content.tables import RandomTable
from tableside.play.calls import Call
from tableside.play.exploring import rooms
from tableside.play.rolling import random_tables
from tableside.ui import dialogs
from tableside.ui.journal.links import PageNames, PageTaps
from tableside.ui.pages.markdown import Mark
from tableside.ui.pages.taps import DiceTaps

# Pages such as "Background" are no names, where a sentence happens to use the word.
_SHORTEST = 4


class NameTaps(DiceTaps):
    """For the text at a `place`. Only from the room that the party is in is another entered."""

    def __init__(
        self,
        names: Names,
        pages: PageNames,
        place: Place | None = None,
        *,
        away: bool = False,
        live: bool = False,
    ) -> None:
        super().__init__(names.game, away=away)
        self.names, self.place, self.live = names, place, live
        self.pages = PageTaps(pages)

    def following(self, entry: Entry) -> Call:
        if isinstance(entry.value, RandomTable):
            return self.at_table(random_tables.roll_table.does(self.game.id, entry.id))
        if entry.kind == ROOM:
            return self.to_room(entry.id.partition("/")[0], entry.place)
        return dialogs.page.opens(entry.id)

    def to_room(self, adventure: str, room: Place) -> Call:
        if self.live:
            return rooms.enter.does(f"{adventure}/{room.id}")
        return dialogs.page.opens(f"{adventure}/{ROOM}/{room.id}")

    def link(self, anchor: str) -> Call | None:
        entry = self.names.linked(anchor)
        return self.following(entry) if entry else self.pages.link(anchor)

    def _mentioned(self, text: str, found: Mention) -> Call | None:
        entry, said = found.entry, text[found.start : found.end]
        if entry is None:
            name = found.monster.name if found.monster else ""
            return dialogs.book_monster.opens(name) if name else None
        own = (
            self.place is not None and entry.place.start == self.place.start and not self.place.key
        )
        common = entry.kind == PAGE and (len(said) < _SHORTEST or said.islower())
        return None if own or common else self.following(entry)

    def marks(self, text: str) -> Iterator[Mark]:
        yield from super().marks(text)
        yield from self.pages.marks(text)
        for found in self.names.mentions(text):
            if does := self._mentioned(text, found):
                yield found.start, found.end, does
        if self.place and self.names.documents:
            home = self.names.documents[0]
            for start, end, room in room_numbers(text, home.outline, self.place.level):
                yield start, end, self.to_room(home.id, room)
