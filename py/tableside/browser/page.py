"""The `Page` port over static/js/bridge.js, one call into JavaScript for each method."""

from collections.abc import Callable

from pyodide.ffi import create_once_callable, to_js
from pyscript.js_modules import bridge


def _file(text: str) -> object:
    """Bytes cross to JavaScript in one copy, and text a character at a time."""
    return to_js(text.encode(errors="replace"))


class BrowserPage:
    """See `Page`."""

    def __init__(self) -> None:
        # Each look-up across the bridge makes a new proxy, so those that every tap needs are kept.
        self._draw, self._mark, self._announce = bridge.draw, bridge.mark, bridge.announce
        self._scroll_to, self._catch_back = bridge.scrollTo, bridge.catchBack
        self._feel = bridge.feel

    def draw(self, regions: dict[str, str]) -> None:
        # Keyword arguments arrive as one plain object, with no proxy to free.
        self._draw(**regions)

    def prepare(self, regions: dict[str, str]) -> None:
        bridge.prepare(**regions)

    def mark(self, name: str, value: str) -> None:
        self._mark(name, value)

    def scroll_to(self, heading: str) -> None:
        self._scroll_to(heading)

    def go_to_line(self, field: str, line: int) -> None:
        bridge.goToLine(field, line)

    def announce(self, sentence: str) -> None:
        self._announce(sentence)

    def feel(self, throws: str) -> None:
        self._feel(throws)

    def want_sound(self, wanted: bool) -> None:
        bridge.wantSound(wanted)

    def report(self, fault: str) -> None:
        bridge.report(fault)

    def catch_back(self, wanted: bool) -> None:
        self._catch_back(wanted)

    def later(self, milliseconds: int, callback: Callable[[], None]) -> None:
        bridge.later(milliseconds, create_once_callable(callback))

    def address(self) -> str:
        return str(bridge.address())

    def fragment(self) -> str:
        return str(bridge.fragment())

    def clear_fragment(self) -> None:
        bridge.clearFragment()

    def keep_in_address(self, fragment: str) -> None:
        bridge.keepInAddress(fragment)

    def utc_offset(self, moment: int) -> int:
        return int(bridge.utcOffset(moment))

    def has(self, feature: str) -> bool:
        return bool(bridge.has(feature))

    def download(self, name: str, text: str, media_type: str) -> None:
        bridge.download(name, _file(text), media_type)

    def share_file(
        self, name: str, text: str, media_type: str, done: Callable[[bool], None]
    ) -> None:
        bridge.shareFile(name, _file(text), media_type, create_once_callable(done))

    def copy(self, text: str, done: Callable[[bool], None]) -> None:
        bridge.copy(text, create_once_callable(done))

    def share(self, title: str, url: str) -> None:
        bridge.share(title, url)

    def print(self) -> None:
        bridge.print()

    def keep_awake(self, wanted: bool) -> None:
        bridge.keepAwake(wanted)

    def ask_to_persist(self) -> None:
        bridge.askToPersist()

    def claim(self) -> None:
        bridge.claim()

    def apply_update(self) -> None:
        bridge.applyUpdate()

    def repair(self) -> None:
        bridge.repair()
