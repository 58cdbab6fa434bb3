"""What the controller needs from the page that it runs in."""

from collections.abc import Callable
from typing import Protocol

# How a fragment starts when it is the spare copy of `ui/shell/spare.py`, and no link.
SPARE = "k"
FEATURES = (
    "share",
    "share-files",
    "wake-lock",
    "safari-tab",
    "persistent",
    "offline",
    "vibration",
    "wide",
)


class Page(Protocol):
    """The browser, reduced to what Tableside asks of it. No method raises."""

    def draw(self, regions: dict[str, str]) -> None:
        """Give regions of index.html new inner HTML, leaving focus and typing undisturbed."""

    def prepare(self, regions: dict[str, str]) -> None:
        """Get ready for a `draw` that may follow. Nothing shows."""

    def mark(self, name: str, value: str) -> None:
        """Set `data-<name>` on the root element: `screen`, `theme` or `revision`."""

    def scroll_to(self, heading: str) -> None:
        """Scroll the `main` region to the section with a heading, or to its start for ""."""

    def go_to_line(self, field: str, line: int) -> None:
        """Put the caret on a line of a long field, counting from 1, and bring that into view."""

    def announce(self, sentence: str) -> None:
        """Have a screen reader say one sentence, once, even if it repeats the last."""

    def feel(self, throws: str) -> None:
        """Once the last draw is painted, move its new dice, with any sound and vibration.

        This is JSON: `throws` lists each `Throw`, and `vibrate` is the setting.
        """

    def want_sound(self, wanted: bool) -> None:
        """While wanted, a throw is heard."""

    def report(self, fault: str) -> None:
        """Write a fault of ours to the console."""

    def catch_back(self, wanted: bool) -> None:
        """While wanted, the Back button calls `Controller.back` instead of leaving the app."""

    def later(self, milliseconds: int, callback: Callable[[], None]) -> None:
        """Call back once, after a delay."""

    def address(self) -> str:
        """The app's own URL, without query or fragment."""

    def fragment(self) -> str:
        """What follows `#` in the address bar."""

    def clear_fragment(self) -> None:
        """Drop the fragment from the address bar without loading anything."""

    def keep_in_address(self, fragment: str) -> None:
        """Put a fragment in the address bar, and back there whenever another is cleared."""

    def utc_offset(self, moment: int) -> int:
        """Seconds that local time is ahead of UTC at a Unix time."""

    def has(self, feature: str) -> bool:
        """Whether one of the `FEATURES` holds here.

        `safari-tab` is WebKit outside the home screen, which erases an unused site's storage.
        `share-files` is an iPhone or iPad, whose files go through the share sheet.
        `wide` is a window of 1200 px or more.
        """

    def download(self, name: str, text: str, media_type: str) -> None:
        """Hand the player a UTF-8 file."""

    def share_file(
        self, name: str, text: str, media_type: str, done: Callable[[bool], None]
    ) -> None:
        """Offer a UTF-8 file in the share sheet, and report whether the player went through."""

    def copy(self, text: str, done: Callable[[bool], None]) -> None:
        """Put text on the clipboard and report whether that worked."""

    def share(self, title: str, url: str) -> None:
        """Open the system's share sheet."""

    def print(self) -> None:
        """Open the browser's print dialog."""

    def keep_awake(self, wanted: bool) -> None:
        """Hold or release the screen's wake lock, taking it again when the page returns."""

    def ask_to_persist(self) -> None:
        """Ask the browser not to evict our storage."""

    def claim(self) -> None:
        """Tell other tabs that this one now writes."""

    def apply_update(self) -> None:
        """Switch to the waiting build and reload."""

    def repair(self) -> None:
        """Drop our service worker and caches, never localStorage, and reload."""
