"""Picking a number with one tap."""

from collections.abc import Callable

from tableside.play.calls import giving
from tableside.rules.terms import plain
from tableside.ui import dialogs
from tableside.ui.forms import form, form_field
from tableside.ui.html import Does, Html, el, join
from tableside.ui.scene import Dialog, Scene
from tableside.ui.widgets import button, closing


def number_grid(numbers: range, does: Callable[[int], Does], columns: int = 6) -> Html:
    return el(f"div.grid.of-{columns}", (button(plain(n), does(n)) for n in numbers))


@dialogs.number.draws
def number(scene: Scene, title: str, blank: str, does: Does) -> Dialog:
    """One tap for a usual number, a field for any other. `blank` labels the choice of none."""
    field = form_field(scene, "number", "Any other number", "signed")
    body = join(
        form(closing(giving(does, scene.form("number"))), "Set", field),
        number_grid(range(1, 31), lambda n: closing(giving(does, n))),
    )
    return Dialog(title, body, join(button(blank, closing(giving(does, ""))) if blank else None))
