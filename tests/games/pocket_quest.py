"""Plays the game in `pocket/`, once that folder has been copied into the package."""

from tableside.formats.links import link
from tests.ui.app import App


def play():
    app = App()
    app.tap("sample-pocket")
    assert (app["hp"].text, app["roll-Grit"]["data-chance"]) == ("5/5", "55")

    app.faces = [3, 7]
    app.tap("roll-Grit")
    assert "25%" in app["spend-boost"].text
    app.tap("spend-boost")
    app = app.reloaded()
    assert (app["result"]["data-total"], app["result"]["data-outcome"]) == ("12", "success")
    app.tap("undo")
    assert app["boost-count"].text == "3"

    app.press("Contest", "? Their total", "10")
    app.faces = [10]
    app.tap("roll-Wits")
    assert "Loses the tie" in app["result"].text

    app.tap("nav-sheet")
    app.type("Wits", "4")
    assert app["error"].text == "Wits must be from 0 to 3."
    friend = App(fragment=link("", app.state.me)[1:])
    friend.tap("import-confirm")
    assert friend.state.me == app.state.me

    app.tap("nav-table")
    app.press("Add to the party", "Add Fern")
    app.type("Names", "Moss")
    app.press("Add", "Grit")
    app.faces = [20, 2]
    app.press("Roll everyone")
    assert "The group fails" in app["group-result"].text
    print("Pocket Quest played")


if __name__ == "__main__":
    play()
