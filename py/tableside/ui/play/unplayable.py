"""What stands in for Play when a fault stops it being drawn, so that the others can be reached."""

from tableside.play.sheets import characters
from tableside.ui import dialogs, handlers
from tableside.ui.html import el, join
from tableside.ui.names import screen
from tableside.ui.scene import Scene, Screen
from tableside.ui.widgets import button, buttons, link_row, note, rows, section, undo_button


@screen("unplayable")
def unplayable(scene: Scene) -> Screen:
    me = scene.state.me
    assert me is not None
    others = (
        link_row(who.title, who.game.name, characters.switch.does(who.id))
        for who in scene.state.characters
        if who is not me
    )
    main = el(
        "div.page",
        section(
            f"{me.title} can't be shown",
            note("This is a fault in Tableside. Their sheet is still stored, and backups hold it."),
            buttons(
                button("Back up", handlers.backup.does(), "main"),
                button("New character", dialogs.new.opens()),
                button("Delete", dialogs.delete.opens(), "harm"),
            ),
        ),
        section("Play someone else", rows(others, empty="No one else is on this phone.")),
    )
    return Screen(join(el("h1.brand", "Tableside"), undo_button(scene)), main)
