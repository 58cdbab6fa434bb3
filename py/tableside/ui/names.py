"""Screens, dialogs and handlers by name.

A dialog or a handler is declared, with the types of its arguments, apart from its code. So a view
can name one without importing it, and mypy checks both the view and the code against that line.
"""

from collections.abc import Callable, Sequence
from typing import Any, Concatenate, Generic, ParamSpec, TypeVar

from tableside.manifests import Registry
from tableside.play.calls import Call, Signature, call
from tableside.rules.character import Character
from tableside.ui.scene import Dialog, Scene, Screen

Params = ParamSpec("Params")
Kind = TypeVar("Kind", bound=Character)
Draw = Callable[[Scene], Screen]

SCREENS: Registry[Draw] = Registry("screens")
# A dialog returns None when what it is about has gone, and is then closed.
DIALOGS: Registry[Callable[[Scene, Sequence[object]], Dialog | None]] = Registry("dialogs")
EDITORS: set[str] = set()
# Taps that change the view or use the page. Each takes the app, its arguments and who acts.
HANDLERS: Registry[Callable[[Any, Sequence[object], str], None]] = Registry("handlers")


def screen(name: str) -> Callable[[Draw], Draw]:
    return lambda draw: SCREENS.add(name, draw)


class DialogName(Generic[Params]):
    """A name such as `odds:card` is one form of the dialog `odds`, picked by a first argument."""

    def __init__(self, name: str) -> None:
        self.name = name

    def opens(self, *args: Params.args, **_: Params.kwargs) -> Call:
        return call("open", *self.name.split(":"), *args)

    def draws(
        self, draw: Callable[Concatenate[Scene, Params], Dialog | None]
    ) -> Callable[Concatenate[Scene, Params], Dialog | None]:
        read, run = Signature(self.name, draw).decoded, _unchecked(draw)
        DIALOGS.add(self.name, lambda scene, args: run(scene, *read(args, scene)))
        return draw

    def draws_for(
        self, kind: type[Kind]
    ) -> Callable[[Callable[Concatenate[Scene, Kind, Params], Dialog | None]], None]:
        """For a dialog about the active character, whom it takes after the scene."""

        def register(draw: Callable[..., Dialog | None]) -> None:
            read = Signature(self.name, draw, skip=2).decoded

            def while_they_are_there(scene: Scene, args: Sequence[object]) -> Dialog | None:
                me = scene.state.me
                return draw(scene, me, *read(args, scene, me)) if isinstance(me, kind) else None

            DIALOGS.add(self.name, while_they_are_there)

        return register


class EditorName(DialogName[[int]]):
    """A dialog about the entry at a place in a list. What is done in it counts only once kept."""

    def __init__(self, name: str) -> None:
        super().__init__(name)
        EDITORS.add(name)


class HandlerName(Generic[Params]):
    def __init__(self, name: str) -> None:
        self.name = name

    def does(self, *args: Params.args, **_: Params.kwargs) -> Call:
        return call(self.name, *args)

    def handles(
        self, handle: Callable[Concatenate[Any, Params], None]
    ) -> Callable[Concatenate[Any, Params], None]:
        read, run = Signature(self.name, handle).decoded, _unchecked(handle)

        def decoding(app: object, args: Sequence[object], by: str) -> None:
            values = read(args, app)
            run(app, *(call(each, by=by) if isinstance(each, Call) else each for each in values))

        HANDLERS.add(self.name, decoding)
        return handle


def _unchecked(function: Callable[..., Any]) -> Callable[..., Any]:
    """`Signature` has checked the arguments by the time that this is called."""
    return function
