"""What a view is drawn from, which is all plain data, and what it gives back."""

import time
from typing import TYPE_CHECKING, Literal

from tableside.play.log import Entry
from tableside.play.state import State
from tableside.rules.record import Record
from tableside.ui.html import NOTHING, Html

if TYPE_CHECKING:
    from tableside.formats.files import Arrival

ScreenName = Literal["play", "sheet", "table", "book", "log", "create"]
LOG_PAGE = 100
# No clock changes its distance from UTC but on a quarter of an hour.
QUARTER = 900


class View:
    """Where the player is looking. None of it is stored."""

    def __init__(self) -> None:
        self.screen = "play"
        # Open dialogs, each a name and its arguments. Only the last is shown.
        self.dialogs: list[tuple[str, ...]] = []
        # What is typed or picked in a form whose button has yet to be tapped.
        self.form: dict[str, str] = {}
        # For each field whose text was refused: that text, and why.
        self.mistakes: dict[str, tuple[str, str]] = {}
        # The field that is being typed in, and its text.
        self.typing = self.typed = ""
        self.error = ""
        self.toast = ""
        # Something that the player must know, shown until they dismiss it.
        self.news = ""
        self.arrival: Arrival | None = None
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


class Device(Record):
    """What the browser can do (see `Page.has`), and the app's own address.

    `offsets` says how far local time is ahead of UTC, in each `QUARTER` that a view may show.
    """

    features: frozenset[str] = frozenset()
    address: str = ""
    offsets: dict[int, int] = {}


class Scene(Record):
    """`undo` and `redo` name what those buttons would do.

    Play needs no `device`, so it is filled in only for dialogs and other screens. The end of the
    `log`, and whether it has `older` entries, are there only for the Log screen.
    """

    state: State
    view: View
    undo: str | None
    redo: str | None
    now: int
    health: Health = Health()
    device: Device = Device()
    log: tuple[Entry, ...] = ()
    older: bool = False

    def form(self, name: str, default: str = "") -> str:
        return self.view.form.get(name, default)

    def local(self, moment: int) -> tuple[str, str]:
        return local_time(moment, self.device.offsets[moment // QUARTER])


def local_time(moment: int, offset: int) -> tuple[str, str]:
    """The date as year-month-day, and the time of day."""
    at = time.gmtime(max(0, moment + offset))
    return f"{at.tm_year}-{at.tm_mon:02}-{at.tm_mday:02}", f"{at.tm_hour:02}:{at.tm_min:02}"


class Screen(Record):
    head: Html
    main: Html
    pad: Html = NOTHING
    paper: Html = NOTHING

    def regions(self) -> dict[str, Html]:
        """What is seen on the phone, by the id of its place in the page."""
        return {"head": self.head, "main": self.main, "pad": self.pad}


class Dialog(Record):
    """`foot` stays in view below a body that scrolls. A stray tap can't close a `sticky` one."""

    title: str
    body: Html
    foot: Html = NOTHING
    sticky: bool = False
