"""Taps that move between screens, dialogs and steps, and those that wrap an action in a move."""

from tableside.play.calls import Call, call
from tableside.play.fields import Typed, as_text
from tableside.ui import handlers
from tableside.ui.names import EDITORS
from tableside.ui.scene import LOG_PAGE, ScreenName
from tableside.ui.shell.app import App
from tableside.ui.shell.drawing import dialog_key


@handlers.go.handles
def go(app: App, screen: ScreenName) -> None:
    app.view.log_length = LOG_PAGE
    app.show(screen)


@handlers.open_dialog.handles
def open_dialog(app: App, name: str, args: tuple[str, ...]) -> None:
    app.open(call("open", name, args))


@handlers.close.handles
def close(app: App) -> None:
    view = app.view
    if app.state.play.request:
        app.apply(app.session.engine.cancel_request)
    elif view.dialogs:
        closed, trial = view.dialogs.pop()[0], app.session.trial
        if closed in EDITORS and trial and trial.steps:
            app.say("Nothing was added" if view.adding else "Nothing was changed")
        if closed == "arrival":
            view.arrival = None
            app.page.clear_fragment()
        view.mistakes.clear()
        view.forget_dialog_form()


@handlers.back.handles
def back(app: App) -> None:
    draft = app.state.draft
    if app.view.dialogs or app.state.play.request:
        close(app)
    elif app.view.screen == "create" and draft and draft.step:
        app.run(handlers.turn_page.does(draft.step - 1))
    else:
        app.show("play")


@handlers.then_close.handles
def then_close(app: App, does: Call) -> None:
    opened = app.view.dialogs[-1:]
    app.run(does)
    if opened and app.view.dialogs[-1:] == opened:
        app.view.dialogs.pop()
    app.view.forget_dialog_form()


@handlers.then_go.handles
def then_go(app: App, screen: ScreenName, does: Call) -> None:
    app.run(does)
    app.show(screen)


@handlers.then_open.handles
def then_open(app: App, editor: str, place: int, does: Call) -> None:
    dialog_key(editor, [])
    if editor in EDITORS:
        app.session.start_trial()
    app.run(does)
    app.view.toast, app.view.adding = "", True
    app.open(call("open", editor, place))
    del app.view.dialogs[:-1]


@handlers.then_clear.handles
def then_clear(app: App, name: str, does: Call) -> None:
    app.run(does)
    app.view.form.pop(name, None)


@handlers.form.handles
def fill_form(app: App, name: str, text: Typed) -> None:
    app.view.form[name] = as_text(text)


@handlers.dismiss.handles
def dismiss(app: App, notice: str) -> None:
    app.view.dismissed.add(notice)


@handlers.dismiss_news.handles
def dismiss_news(app: App) -> None:
    app.view.news = ""


@handlers.undo.handles
def undo(app: App) -> None:
    app.apply(app.session.engine.undo)


@handlers.redo.handles
def redo(app: App) -> None:
    app.apply(app.session.engine.redo)
