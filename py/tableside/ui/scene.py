"""What a view is drawn from, which is all plain data, and what it gives back."""

import time
from collections.abc import Callable
from typing import TYPE_CHECKING, Literal

from tableside.play.log import LogEntry
from tableside.play.state import State
from tableside.rules.record import Record
from tableside.ui.html import NOTHING, Html

if TYPE_CHECKING:
    from tableside.formats.files import Arrival
    from tableside.play.sharing.arrivals import Spare

ScreenName = Literal["play", "sheet", "table", "book", "log", "create", "town"]
LOG_PAGE = 100
# In the form: the Journal's tab, and that one of them which shows every roll.
JOURNAL_TAB, ROLLS = "screen journal", "rolls"
# No clock changes its distance from UTC but on a quarter of an hour.
QUARTER = 900


class View:
    """Where the player is looking. None of it is stored."""

    def __init__(self) -> None:
        self.screen = "play"
        # Whether the window has a laptop's width.
        self.wide = False
        # Open dialogs, each a name and its arguments. Only the last is shown.
        self.dialogs: list[tuple[str, ...]] = []
        # What is typed or picked in a form whose button has yet to be tapped.
        self.form: dict[str, str] = {}
        # For each field whose text was refused: that text, and why.
        self.mistakes: dict[str, tuple[str, str]] = {}
        # The field that is being typed in, its text, and its text a keystroke ago.
        self.typing = self.typed = self.typed_before = ""
        # Whether that text is long, and has changed only a moment ago.
        self.hurried = False
        self.error = ""
        self.toast = ""
        # Something that the player must know, shown until they dismiss it.
        self.news = ""
        self.arrival: Arrival | None = None
        # Characters that the address held and the store lacked, until they are taken or forgotten.
        self.lost: Spare | None = None
        # A file that the share sheet did not take: its name, text, type, and what follows saving.
        self.file: tuple[str, str, str, Callable[[], None]] | None = None
        # The name and the time of a backup that was downloaded, which may not have been saved.
        self.downloaded: tuple[str, int] | None = None
        self.log_length = LOG_PAGE
        self.step_at_open = 0
        # Whether the open editor's entry is a new one.
        self.adding = False
        self.passive = False
        self.claiming = False
        self.away = False
        self.update_ready = False
        self.dismissed: set[str] = set()

    def forget_dialog_form(self) -> None:
        """Names that start with `screen` belong to the screen behind the dialog."""
        self.form = {name: text for name, text in self.form.items() if name.startswith("screen")}


class Health(Record):
    """How the store is doing. `unsaved` says why the last save failed, if it did."""

    unsaved: str = ""
    newer: bool = False
    troubles: tuple[str, ...] = ()
    log_damaged: bool = False
    log_shortened: bool = False


class Offsets(dict[int, int]):
    """How far local time is ahead of UTC in each `QUARTER`, asked for when first needed."""

    def __init__(self, ask: Callable[[int], int] = lambda _: 0) -> None:
        self._ask = ask

    def __missing__(self, quarter: int) -> int:
        return self.setdefault(quarter, self._ask(quarter * QUARTER))


class Device(Record):
    """What the browser can do (see `Page.has`), and the app's own address."""

    features: frozenset[str] = frozenset()
    address: str = ""
    offsets: Offsets = Offsets()


class Scene(Record):
    """`undo` and `redo` name what those buttons would do.

    Play needs no `device`, so it is filled in only for dialogs and other screens. Only the Journal
    has the log's `words` and, on its last tab, the end of the `log` and whether it has `older`.
    """

    state: State
    view: View
    undo: str | None
    redo: str | None
    now: int
    health: Health = Health()
    device: Device = Device()
    log: tuple[LogEntry, ...] = ()
    older: bool = False
    words: tuple[LogEntry, ...] = ()

    def form(self, name: str, default: str = "") -> str:
        return self.view.form.get(name, default)

    @property
    def wide(self) -> bool:
        return self.view.wide

    def local(self, moment: int) -> tuple[str, str]:
        return local_time(moment, self.device.offsets[moment // QUARTER])


def local_time(moment: int, offset: int) -> tuple[str, str]:
    """The date as year-month-day, and the time of day."""
    at = time.gmtime(max(0, moment + offset))
    return f"{at.tm_year}-{at.tm_mon:02}-{at.tm_mday:02}", f"{at.tm_hour:02}:{at.tm_min:02}"


class Screen(Record):
    """A laptop has room for a list at the `side`. Any regions that it `keeps` stay as they are."""

    head: Html
    main: Html
    pad: Html = NOTHING
    paper: Html = NOTHING
    side: Html = NOTHING
    keeps: tuple[str, ...] = ()

    def regions(self) -> dict[str, Html]:
        """What is seen on the phone, by the id of its place in the page."""
        return {"head": self.head, "main": self.main, "pad": self.pad}


class Dialog(Record):
    """`foot` stays in view below a body that scrolls. A stray tap can't close a `sticky` one."""

    title: str
    body: Html
    foot: Html = NOTHING
    sticky: bool = False
