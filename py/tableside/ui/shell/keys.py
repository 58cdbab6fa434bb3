"""The list of keys. static/js/shortcuts.js presses whichever control names one."""

from tableside.ui.html import el, join
from tableside.ui.names import dialog
from tableside.ui.scene import Dialog, Scene
from tableside.ui.widgets import note, row, rows

_KEYS = {
    "/": "Search the Book, or the Journal if it is open",
    "U": "Undo, as does Ctrl+Z",
    "N": "Next Turn",
    "A": "Foes attack",
    "B": "Spend a boost die on the last roll",
    "Esc": "Close a dialog, or leave a field",
    "?": "This list",
}


@dialog("keys")
def keys(_: Scene) -> Dialog:
    listed = rows(row(does, None, el("kbd", key)) for key, does in _KEYS.items())
    return Dialog("Keys", join(listed, note("A key works when its button is on the screen.")))
