"""Taps that move between screens, dialogs and steps, and those that wrap an action in a move."""

from tableside.play.calls import Call, call
from tableside.play.fields import Typed, as_text
from tableside.rules.parcels import Parcel
from tableside.ui import dialogs, handlers
from tableside.ui.names import DIALOGS, dialog_named, handler
from tableside.ui.scene import LOG_PAGE, ScreenName
from tableside.ui.shell.app import App


@handler("go")
def go(app: App, screen: ScreenName) -> None:
    app.view.log_length = LOG_PAGE
    app.show(screen, asked=True)


@handler("open")
def open_dialog(app: App, name: str, args: tuple[str, ...]) -> None:
    app.open(call("open", name, args))


@handler("close")
def close(app: App) -> None:
    view = app.view
    if app.state.play.request:
        app.apply(app.store.engine.cancel_request)
    elif view.dialogs:
        closed, trial = view.dialogs.pop()[0], app.store.trial
        if DIALOGS[closed].edits and trial and trial.steps:
            app.say("Nothing was added" if view.adding else "Nothing was changed")
        if closed == "arrival":
            view.arrival = None
            app.page.clear_fragment()
        view.mistakes.clear()
        view.forget_dialog_form()


@handler("back")
def back(app: App) -> None:
    draft = app.state.draft
    if app.view.dialogs or app.state.play.request:
        close(app)
    elif app.view.screen == "create" and draft and draft.step:
        app.run(handlers.turn_page.does(draft.step - 1))
    else:
        app.show("play", asked=True)


@handler("then-close")
def then_close(app: App, does: Call) -> None:
    opened = app.view.dialogs[-1:]
    app.run(does)
    if opened and app.view.dialogs[-1:] == opened:
        app.view.dialogs.pop()
    app.view.forget_dialog_form()


@handler("then-go")
def then_go(app: App, screen: ScreenName, does: Call) -> None:
    app.run(does)
    app.show(screen)


@handler("then-open")
def then_open(app: App, editor: str, place: int, does: Call) -> None:
    if dialog_named(editor).edits:
        app.store.start_trial()
    app.run(does)
    app.view.toast, app.view.adding = "", True
    app.open(call("open", editor, place))
    del app.view.dialogs[:-1]


@handler("then-clear")
def then_clear(app: App, name: str, does: Call) -> None:
    app.run(does)
    app.view.form.pop(name, None)


@handler("form")
def fill_form(app: App, name: str, text: Typed) -> None:
    app.view.form[name] = as_text(text)


@handler("dismiss")
def dismiss(app: App, notice: str) -> None:
    app.view.dismissed.add(notice)


@handler("dismiss-news")
def dismiss_news(app: App) -> None:
    app.view.news = ""


@handler("undo")
def undo(app: App, sure: bool = False) -> None:
    """A gift whose code is out is not taken back unasked."""
    for step in () if sure else app.store.engine.steps[-1:]:
        for part in map(app.state.part, step.before):
            if isinstance(part, Parcel) and part.giver and part.shares and part.step == step.number:
                app.open(dialogs.gift_back.opens(part.id, True))
                return
    app.apply(app.store.engine.undo)


@handler("redo")
def redo(app: App) -> None:
    app.apply(app.store.engine.redo)
