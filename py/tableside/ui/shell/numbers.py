"""Picking a number with one tap."""

from collections.abc import Callable

from tableside.play.calls import Call, giving
from tableside.rules.terms import plain
from tableside.ui import handlers
from tableside.ui.forms import form, form_field
from tableside.ui.html import Attribute, Child, Html, el, join, wired
from tableside.ui.icons import icon
from tableside.ui.names import dialog
from tableside.ui.scene import Dialog, Scene
from tableside.ui.widgets import button, closing


def number_grid(numbers: range, does: Callable[[int], Call], columns: int = 6) -> Html:
    return el(f"div.grid.of-{columns}", (button(plain(n), does(n)) for n in numbers))


@dialog("number")
def number(scene: Scene, title: str, blank: str, does: Call) -> Dialog:
    """One tap for a usual number, a field for any other. `blank` labels the choice of none."""
    field = form_field(scene, "number", "Any other number", "signed")
    body = join(
        form(closing(giving(does, scene.form("number"))), "Set", field),
        number_grid(range(1, 31), lambda n: closing(giving(does, n))),
    )
    return Dialog(title, body, join(button(blank, closing(giving(does, ""))) if blank else None))


def number_pad(scene: Scene, label: str = "How much?") -> Html:
    """Big digits that fill in `scene.form("amount")`, with no keyboard rising over them."""
    typed = scene.form("amount")

    def key(face: Child, text: str, **attributes: Attribute) -> Html:
        return button(face, handlers.form.does("amount", text[:200]), "", **attributes)

    digits = [key(n, typed + n, data_key=n) for n in "1234567890"]
    erase = key(icon("erase"), typed[:-1], aria_label="Erase a digit", data_key="erase")
    field = form_field(
        scene, "amount", label, "count", inputmode="none", placeholder="0", data_testid="amount"
    )
    return el(
        "div.number-pad",
        field,
        el("div.grid.of-3.digits", digits[:9], el("span"), digits[9], erase),
    )


def amount_dialog(scene: Scene, title: str, verb: str, does: Call, *above: Child) -> Dialog:
    """The number pad, and one button that gives what is on it to a call. Enter does too."""
    typed = scene.form("amount")
    confirm = closing(giving(does, typed))
    pad = el("form", number_pad(scene), novalidate=True, **wired(confirm))
    foot = button(verb, confirm, "main", disabled=not typed.strip(), data_testid="amount-confirm")
    return Dialog(title, join(above, pad), foot)
