"""Putting a result, or any text, on the clipboard."""

from tableside.play.rolls import open_roll
from tableside.rules import verdict
from tableside.ui import handlers
from tableside.ui.shell.app import App


@handlers.copy_roll.handles
def copy_roll(app: App, spot: str) -> None:
    card, roll = open_roll(app.state, spot)
    sentence = verdict.sentence(app.state.who(card.owner).title, roll)
    copy_text(app, f"{sentence} {verdict.working(roll)}{'; own dice' * card.own_dice}")


@handlers.copy.handles
def copy_text(app: App, text: str) -> None:
    def done(copied: bool) -> None:
        words = "Copied" if copied else "This browser won't copy. Select the text instead."
        app.page.announce(words)
        app.say(words)
        app.painter.draw()

    app.page.copy(text, done)
