"""Screens, dialogs and handlers, each declared by a decorator on its code.

Views name them through `ui.dialogs` and `ui.handlers`, which load nothing. `tests/typecheck.py`
has mypy check those calls against the functions themselves.
"""

from collections.abc import Callable, Sequence
from typing import Any, Concatenate, Generic, ParamSpec, TypeVar

from tableside.loading import Registry
from tableside.play.calls import Call, Signature, call
from tableside.rules.character import Character
from tableside.rules.record import Refused
from tableside.ui.scene import Dialog, Scene, Screen

Params = ParamSpec("Params")
Kind = TypeVar("Kind", bound=Character)
Draw = Callable[[Scene], Screen]


class DialogName(Generic[Params]):
    def __init__(self, name: str) -> None:
        self.name = name

    def opens(self, *args: Params.args, **_: Params.kwargs) -> Call:
        return call("open", self.name, *args)


class DialogView(DialogName[Params]):
    """What is done in one that `edits` an entry counts only once it is kept."""

    def __init__(
        self, name: str, draw: Callable[..., Dialog | None], about: type | None, edits: bool
    ) -> None:
        super().__init__(name)
        self._draw, self._about, self.edits = draw, about, edits
        self.signature = Signature(name, draw, skip=2 if about else 1)
        DIALOGS.add(name, self)

    def drawn(self, scene: Scene, args: Sequence[object]) -> Dialog | None:
        """None when what it is about has gone, and it is then closed."""
        if self._about and not isinstance(scene.state.me, self._about):
            return None
        given = (scene, scene.state.me) if self._about else (scene,)
        return self._draw(*given, *self.signature.decoded(args, *given))


class HandlerName(Generic[Params]):
    def __init__(self, name: str) -> None:
        self.name = name

    def does(self, *args: Params.args, **_: Params.kwargs) -> Call:
        return call(self.name, *args)


class Handler(HandlerName[Params]):
    """A tap that changes the view or uses the page. Its function takes the app first."""

    def __init__(self, name: str, handle: Callable[..., None]) -> None:
        super().__init__(name)
        self._handle, self.signature = handle, Signature(name, handle)
        HANDLERS.add(name, self)

    def __call__(self, app: object, /, *args: Params.args, **_: Params.kwargs) -> None:
        self._handle(app, *args)

    def run(self, app: object, does: Call) -> None:
        values = self.signature.decoded(does[1:], app)
        self._handle(app, *(call(v, by=does.by) if isinstance(v, Call) else v for v in values))


SCREENS: Registry[Draw] = Registry("screens")
DIALOGS: Registry[DialogView[...]] = Registry("dialogs")
HANDLERS: Registry[Handler[...]] = Registry("handlers")


def screen(name: str) -> Callable[[Draw], Draw]:
    return lambda draw: SCREENS.add(name, draw)


def dialog(
    name: str, *, edits: bool = False
) -> Callable[[Callable[Concatenate[Scene, Params], Dialog | None]], DialogView[Params]]:
    return lambda draw: DialogView(name, draw, None, edits)


def character_dialog(
    name: str, kind: type[Kind], *, edits: bool = False
) -> Callable[[Callable[Concatenate[Scene, Kind, Params], Dialog | None]], DialogView[Params]]:
    """For a dialog about the active character, whom it takes after the scene."""
    return lambda draw: DialogView(name, draw, kind, edits)


def handler(name: str) -> Callable[[Callable[Concatenate[Any, Params], None]], Handler[Params]]:
    return lambda handle: Handler(name, handle)


def dialog_named(name: str) -> DialogView[...]:
    if name not in DIALOGS:
        raise Refused("This version of Tableside cannot show that.")
    return DIALOGS[name]
