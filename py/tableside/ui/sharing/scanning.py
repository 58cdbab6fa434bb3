"""Reading a link from a QR code. static/js/scan.js runs the camera while the dialog is drawn."""

from tableside.ui import dialogs, handlers
from tableside.ui.html import el, join
from tableside.ui.names import dialog
from tableside.ui.scene import Dialog, Scene
from tableside.ui.widgets import button, note


@dialog("scan")
def scan(scene: Scene) -> Dialog:
    body = join(
        el("div.viewfinder", data_scan=handlers.open_pasted.name, data_testid="viewfinder"),
        note("Fit the whole code in the picture, and hold still. If it blurs, move back a little."),
    )
    over_a_form = any(
        name in (dialogs.paste.name, dialogs.add_party.name) for name, *_ in scene.view.dialogs
    )
    paste = handlers.close.does() if over_a_form else handlers.instead.does(dialogs.paste.opens())
    return Dialog("Scan a code", body, button("Paste a link instead", paste))
