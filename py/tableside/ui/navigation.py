"""Taps that move between screens and dialogs, and those that wrap an action in such a move."""

from tableside.ui.controller import Controller
from tableside.ui.scene import LOG_PAGE, Dialog, Scene, dialog, handler
from tableside.ui.widgets import button, note

# Long enough for the tab that was writing to hear that it must stop, and for its writes to land.
HANDOVER_MS = 200


@handler("go")
def go(app: Controller, screen: str) -> None:
    app.view.log_length = LOG_PAGE
    app.show(screen)


@handler("open")
def open_dialog(app: Controller, *dialog: str) -> None:
    app.view.dialogs.append(dialog)
    app.view.step_at_open = app.engine.state.marks.step
    app.view.mistakes.clear()
    _forget_dialog_form(app)


def _forget_dialog_form(app: Controller) -> None:
    """Names that start with `screen` belong to the screen behind the dialog."""
    app.view.form = {
        name: text for name, text in app.view.form.items() if name.startswith("screen")
    }


@handler("close")
def close(app: Controller) -> None:
    view = app.view
    if app.engine.state.play.request:
        app.apply(app.engine.cancel_request)
    elif view.dialogs:
        if view.dialogs.pop()[0] == "arrival":
            view.arrival = None
            app.page.clear_fragment()
        view.mistakes.clear()
        _forget_dialog_form(app)


@handler("back")
def back(app: Controller) -> None:
    draft = app.engine.state.draft
    if app.view.dialogs or app.engine.state.play.request:
        close(app)
    elif app.view.screen == "create" and draft and draft.step:
        app.run("turn-page", str(draft.step - 1))
    else:
        app.show("play")


@handler("then-close")
def then_close(app: Controller, action: str, *args: str) -> None:
    opened = app.view.dialogs[-1:]
    app.run(action, *args)
    if opened and app.view.dialogs[-1:] == opened:
        app.view.dialogs.pop()
    _forget_dialog_form(app)


@handler("then-go")
def then_go(app: Controller, screen: str, action: str, *args: str) -> None:
    app.run(action, *args)
    app.show(screen)


@handler("then-open")
def then_open(app: Controller, dialog: str, subject: str, action: str, *args: str) -> None:
    """Add something, and open its editor in place of any dialog that offered it."""
    app.run(action, *args)
    app.view.toast = ""
    app.view.dialogs.clear()
    open_dialog(app, dialog, subject)


@handler("then-clear")
def then_clear(app: Controller, name: str, action: str, *args: str) -> None:
    app.run(action, *args)
    app.view.form.pop(name, None)


@handler("form")
def fill_form(app: Controller, name: str, text: str) -> None:
    app.view.form[name] = text


@handler("dismiss")
def dismiss(app: Controller, notice: str) -> None:
    app.view.dismissed.add(notice)


@handler("dismiss-news")
def dismiss_news(app: Controller) -> None:
    app.view.news = ""


@handler("play-here")
def play_here(app: Controller) -> None:
    def take_over() -> None:
        # Another tab may have claimed in the meantime, which cancels ours.
        if app.view.claiming:
            app.view.passive = app.view.claiming = False
            app.load()
            app.tap("go", (app.view.screen,))
            app.open_link()

    app.view.claiming = True
    app.page.claim()
    app.page.later(HANDOVER_MS, take_over)


@dialog("passive")
def passive(scene: Scene) -> Dialog:
    text = note("Only one tab makes changes at a time, so that none are lost.")
    here = button("Play here", ("play-here",), "main", disabled=scene.view.claiming)
    return Dialog("Tableside is open in another tab", text, here)
