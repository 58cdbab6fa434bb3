"""Putting a result, or any text, on the clipboard."""

from tableside.play.rolling.rolls import open_roll
from tableside.rules import verdict
from tableside.ui.names import handler
from tableside.ui.shell.app import App


@handler("copy-roll")
def copy_roll(app: App, spot: str) -> None:
    card, roll = open_roll(app.state, spot)
    sentence = verdict.sentence(app.state.who(card.owner).title, roll)
    copy_text(app, f"{sentence} {verdict.working(roll)}{'; own dice' * card.own_dice}")


@handler("copy")
def copy_text(app: App, text: str) -> None:
    def done(copied: bool) -> None:
        words = "Copied" if copied else "This browser won't copy. Select the text instead."
        app.page.announce(words)
        app.say(words)
        app.painter.draw()

    app.page.copy(text, done)
