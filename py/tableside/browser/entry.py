"""What the page's PyScript tag runs: start the controller, then feed it the page's events."""

import gc
import json
from collections.abc import Callable

from pyscript.ffi import create_proxy
from pyscript.js_modules import bridge

from tableside.browser.page import BrowserPage
from tableside.browser.storage import LocalStorage
from tableside.ui.controller import Controller


def _with_args(event: Callable[[str, list[str], str], None]) -> Callable[..., None]:
    return lambda action, args, by="": event(action, json.loads(args), by)


def start() -> None:
    """Draw the first screen and go live."""
    controller = Controller(BrowserPage(), LocalStorage())
    controller.start()

    # What start-up made lives as long as the page, so no tap should pay to scan it.
    gc.freeze()
    gc.enable()

    handlers: dict[str, Callable[..., object]] = {
        "press": _with_args(controller.press),
        "tap": _with_args(controller.tap),
        "tapWhileWaking": _with_args(controller.tap_while_waking),
        "missedTaps": controller.missed_taps,
        "enter": lambda field, action, args, *rest: controller.enter(
            field, action, json.loads(args), *rest
        ),
        "leave": controller.leave,
        "openFile": lambda name, data: controller.open_file(name, data.to_bytes()),
        "refuseFile": controller.refuse_file,
        "openLink": controller.open_link,
        "back": controller.back,
        "wake": controller.wake,
        "stepBack": controller.step_back,
        "storageChanged": controller.storage_changed,
        "updateReady": controller.update_ready,
    }
    bridge.goLive(**{name: create_proxy(handler) for name, handler in handlers.items()})
