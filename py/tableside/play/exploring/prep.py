"""What the Referee has made ready: adventures, each of which is a part of its own."""

from functools import cached_property
from typing import TYPE_CHECKING, Annotated, ClassVar

from tableside.rules.game import Game
from tableside.rules.record import Length, Name, Record

if TYPE_CHECKING:
    from tableside.content.adventures.contents import Contents
    from tableside.content.adventures.sections import Outline

MOST_ADVENTURES = 200
MOST_PAGES = 2_000
MOST_STAMPS = 6_000
Stamps = Annotated[str, Length(9 * MOST_STAMPS)]


class Adventure(Record):
    """A Markdown document. One with no title goes by a `name`. Its file may have had `crlf` lines.

    `past` stamps a section once for each time that it was changed or removed. `shared` stamps
    those that it had when it last came from a file or went to one.
    """

    id: Annotated[str, Length(64)] = ""
    text: Annotated[str, Length(12_000_000)] = ""
    name: Name = ""
    crlf: bool = False
    past: Stamps = ""
    shared: Stamps = ""

    def complaint(self) -> str:
        return "must have an id of letters and digits" * bool(self.id and not self.id.isalnum())

    @cached_property
    def outline(self) -> "Outline":
        from tableside.content.adventures.sections import Outline  # Only a Referee needs it.

        return Outline(self.text)

    @property
    def title(self) -> str:
        return self.outline.title or self.name or "Untitled"

    @property
    def file_text(self) -> str:
        return self.text.replace("\n", "\r\n") if self.crlf else self.text

    def contents(self, game: Game) -> "Contents":
        from tableside.content.adventures.contents import Contents  # Only a Referee needs it.

        return self.remembered(game.id, lambda: Contents(self.id, self.outline, game))


class Prep(Record):
    """The ids of the table's `adventures`. One of them is `open`, on Prep and on Explore.

    `pages` are the ids of its journal's.
    """

    adventures: Annotated[tuple[str, ...], Length(MOST_ADVENTURES)] = ()
    open: str = ""
    pages: Annotated[tuple[str, ...], Length(MOST_PAGES)] = ()


class Shelf(Record):
    """Adventures from a file. If they are `whole`, what they lack has been taken out of them."""

    stored_as: ClassVar[str] = "shelf"

    adventures: Annotated[tuple[Adventure, ...], Length(MOST_ADVENTURES)] = ()
    whole: bool = False
