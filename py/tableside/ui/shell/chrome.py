"""What surrounds every screen: the tabs, notices, toasts and the dialog's frame."""

from functools import cache

from tableside.ui import dialogs, handlers
from tableside.ui.html import NOTHING, Child, Html, el, join, wired
from tableside.ui.icons import icon
from tableside.ui.scene import Dialog, Scene, ScreenName
from tableside.ui.widgets import button, icon_button, undo_button

_TABS: tuple[ScreenName, ...] = ("play", "sheet", "table", "book", "log")


@cache
def nav(current: str, wide: bool) -> Html:
    tabs = (
        button(
            (icon(name), "Journal" if name == "log" else name.capitalize()),
            handlers.go.does(name),
            data_testid=f"nav-{name}",
            aria_current="page" if name == {"town": "sheet"}.get(current, current) else None,
            aria_keyshortcuts="/" if name == "book" else None,
        )
        for name in _TABS
    )
    keys = button((el("b", "?"), " Keys"), dialogs.keys.opens(), "help", aria_keyshortcuts="?")
    return join(tabs, keys if wide else None)


def _notice(text: str, *controls: Child, urgent: bool = False) -> Html:
    look = "div.notice.urgent" if urgent else "div.notice"
    return el(look, el("p", text), controls, role="alert" if urgent else "status")


def _was_it_saved(name: str) -> Html:
    yes, no = (handlers.backup_saved.does(saved) for saved in (True, False))
    return _notice(f"Was {name} saved?", button("Yes", yes, "main"), button("No", no))


def notices(scene: Scene) -> Html:
    """The most pressing thing that the player should know. Play has room for only one."""
    view, health = scene.view, scene.health

    def later(name: str, label: str = "Dismiss") -> Html:
        return icon_button("close", label, handlers.dismiss.does(name))

    if view.downloaded and not view.dialogs:
        return _was_it_saved(view.downloaded[0])
    if view.lost and not view.dialogs:
        text = "Safari erased some characters, and this tab kept a copy."
        return _notice(text, button("Show", handlers.offer_spare.does(), "main"), urgent=True)
    if health.newer and "newer" not in view.dismissed:
        text = (
            "Some data is from a newer version. It is left as it is, and changes to it are not "
            "saved."
        )
        return _notice(text, button("Update", handlers.repair.does()), later("newer"), urgent=True)
    if health.unsaved:
        text = f"Changes are not being saved: {health.unsaved}. {view.news}".strip()
        return _notice(text, button("Back up", handlers.backup.does()), urgent=True)
    if view.news:
        return _notice(view.news, button("OK", handlers.dismiss_news.does()), urgent=True)
    if health.troubles:
        text = " ".join(health.troubles[:3]) + " Nothing was erased."
        return _notice(text, button("OK", handlers.mend.does()), urgent=True)
    if health.log_damaged:
        text = "Part of the log is damaged. It is kept, and the rest is fine."
        return _notice(text, button("OK", handlers.mend.does()), urgent=True)
    if health.log_shortened and "log" not in view.dismissed:
        text = "Storage is full, so the oldest rolls made way. A backup made now still has them."
        return _notice(text, button("Back up", handlers.backup.does()), later("log"), urgent=True)
    if view.away:
        yes, no = (
            button("Yes", handlers.begin_session.does(view.screen in ("play", "sheet")), "main"),
            button("No", handlers.stay_in_session.does()),
        )
        return _notice("Welcome back. Is this a new session?", yes, no)
    if view.update_ready and "update" not in view.dismissed and not scene.state.play.request:
        return _notice(
            "A new version is ready.",
            button("Update", handlers.update.does()),
            later("update", "Later"),
        )
    at_risk = (
        view.screen == "sheet"
        if scene.state.me
        else view.screen == "table" and scene.state.refereeing
    )
    if at_risk and "safari" not in view.dismissed and "safari-tab" in scene.device.features:
        text = "Safari erases an unused site's characters."
        return _notice(text, button("Keep them", dialogs.safari.opens()), later("safari"))
    return NOTHING


def _error(scene: Scene, look: str) -> Html:
    return el(look, scene.view.error, role="alert", data_testid="error")


def toast(scene: Scene) -> Html:
    return _error(scene, "p.toast.wrong") if scene.view.error else _said(scene)


def _said(scene: Scene) -> Html:
    # The same words are announced once already.
    return el("p.toast", scene.view.toast, aria_hidden="true") if scene.view.toast else NOTHING


def framed(scene: Scene, name: str, dialog: Dialog, *, closable: bool = True) -> Html:
    view = scene.view
    waiting = not closable or scene.state.play.request is not None
    changed = (
        not waiting and scene.undo is not None and scene.state.counters.step > view.step_at_open
    )
    top = el(
        "div.heading",
        el("h2", dialog.title, id="dialog-title", dir="auto"),
        undo_button(scene, test_id=None) if changed else None,
        icon_button("close", "Close", handlers.close.does(), data_key=name) if closable else None,
    )
    box = el(
        "div.dialog",
        top,
        el("div.body", dialog.body, tabindex=0, role="group", aria_label="Contents"),
        _error(scene, "p.mistake") if view.error else None,
        _was_it_saved(view.downloaded[0]) if view.downloaded and closable else None,
        el("div.buttons.foot", dialog.foot) if dialog.foot else None,
        id=f"dialog-{name}",
        role="dialog",
        aria_modal="true",
        aria_labelledby="dialog-title",
        tabindex=-1,
    )
    away = wired(handlers.close.does()) if closable and not dialog.sticky else {}
    return join(
        el("div.backdrop", data_key=name, **away),
        box,
        el("div.floating", _said(scene)),
    )
