"""What a view is drawn from, and the names by which screens, dialogs and handlers are found."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any, TypeVar

from tableside.formats.saves import Saves
from tableside.play.state import State
from tableside.rules.character import Character
from tableside.rules.record import Record
from tableside.ui.html import NOTHING, Html
from tableside.ui.page import Page

if TYPE_CHECKING:
    from tableside.formats.files import Arrival

Function = TypeVar("Function", bound=Callable[..., Any])
LOG_PAGE = 100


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
        self.typing = ""
        self.error = ""
        self.toast = ""
        # Something that the player must know, shown until they dismiss it.
        self.news = ""
        self.arrival: Arrival | None = None
        self.log_length = LOG_PAGE
        self.step_at_open = 0
        self.passive = False
        self.claiming = False
        self.unsaved = False
        self.away = False
        self.update_ready = False
        self.dismissed: set[str] = set()


class Scene(Record):
    """`undo` and `redo` name what those buttons would do. Views only read `saves` and `page`."""

    state: State
    view: View
    undo: str | None
    saves: Saves
    page: Page
    now: int
    redo: str | None = None

    def form(self, name: str, default: str = "") -> str:
        return self.view.form.get(name, default)


class Screen(Record):
    head: Html
    main: Html
    pad: Html = NOTHING
    paper: Html = NOTHING

    def regions(self) -> dict[str, Html]:
        """What is seen on the phone, by the id of its place in the page."""
        return {"head": self.head, "main": self.main, "pad": self.pad}


class Dialog(Record):
    """`foot` stays in view below a body that scrolls."""

    title: str
    body: Html
    foot: Html = NOTHING


SCREENS: dict[str, Callable[[Scene], Screen]] = {}
# A dialog returns None when what it is about has gone, and is then closed.
DIALOGS: dict[str, Callable[..., Dialog | None]] = {}
# Taps that change the view or use the page. They take the controller, then their arguments.
HANDLERS: dict[str, Callable[..., None]] = {}


def _registrar(table: dict[str, Any]) -> Callable[[str], Callable[[Function], Function]]:
    def named(name: str) -> Callable[[Function], Function]:
        def register(function: Function) -> Function:
            assert name not in table, name
            table[name] = function
            return function

        return register

    return named


screen = _registrar(SCREENS)
dialog = _registrar(DIALOGS)
handler = _registrar(HANDLERS)


def my_dialog(name: str, kind: type[Character] = Character) -> Callable[[Function], Function]:
    """Register a dialog about the active character, whom it takes after the scene."""

    def register(draw: Function) -> Function:
        def while_they_are_there(scene: Scene, *args: str) -> Dialog | None:
            me = scene.state.me
            return draw(scene, me, *args) if isinstance(me, kind) else None

        dialog(name)(while_they_are_there)
        return draw

    return register
