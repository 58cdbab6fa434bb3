"""A phone at the table: one tab of the built site, driven through the automation contract."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, Self
from urllib.parse import urlsplit

from playwright.sync_api import Browser, BrowserContext, ConsoleMessage, Locator, Page, Request

SCREEN: dict[str, Any] = {
    "viewport": {"width": 390, "height": 664},
    "device_scale_factor": 2,
    "has_touch": True,
    "is_mobile": True,
}
FIELDS = "input, select, textarea"
_PAUSE = """(control) => {
  window.onpointerup = (event) => (window.lastTap = event);
  control.scrollIntoViewIfNeeded();
  const { x, y, width, height } = control.getBoundingClientRect();
  const last = window.lastTap;
  const near = last && Math.hypot(x + width / 2 - last.x, y + height / 2 - last.y) < 32;
  return near ? Math.max(0, last.timeStamp + 420 - performance.now()) : 0;
}"""


class Phone:
    """`taps` counts taps. `problems` gathers console errors, page errors and foreign requests."""

    def __init__(self, page: Page, url: str, problems: list[str]) -> None:
        self.page = page
        self.url = url
        self.problems = problems
        self.taps = 0

    @classmethod
    def in_context(cls, context: BrowserContext, url: str) -> Self:
        """A blank tab, with every tab of its context watched for problems."""
        problems: list[str] = []

        def on_console(message: ConsoleMessage) -> None:
            if message.type == "error":
                problems.append(f"console error: {message.text} {message.location['url']}")

        def on_request(request: Request) -> None:
            address = urlsplit(request.url.removeprefix("blob:"))
            if address.scheme != "data" and address.netloc != urlsplit(url).netloc:
                problems.append(f"request to another origin: {request.url}")

        context.on("console", on_console)
        context.on("request", on_request)
        context.on("weberror", lambda event: problems.append(f"page error: {event.error}"))
        return cls(context.new_page(), url, problems)

    @classmethod
    def new(
        cls, browser: Browser, url: str, storage: dict[str, str] | None = None, **options: Any
    ) -> Self:
        """A phone that has not opened the site. `options` are Playwright's, for a context."""
        if storage:
            items = [{"name": key, "value": text} for key, text in storage.items()]
            origin = "{0.scheme}://{0.netloc}".format(urlsplit(url))
            options["storage_state"] = {"origins": [{"origin": origin, "localStorage": items}]}
        return cls.in_context(browser.new_context(**SCREEN | options), url)

    def open(self, url: str | None = None) -> Self:
        """Go to the app, or to a link, and wait until it is live."""
        self.page.goto(url or self.url)
        return self.wait_for("ready")

    def reload(self) -> Self:
        """Reload, and wait until the app is live."""
        self.page.reload()
        return self.wait_for("ready")

    def another_tab(self) -> "Phone":
        """A second tab on the same phone, not yet opened."""
        return Phone(self.page.context.new_page(), self.url, self.problems)

    def wait_for(self, mark: str) -> Self:
        """Wait for `data-<mark>` on the root element."""
        try:
            self.page.wait_for_selector(f"html[data-{mark}]", state="attached")
        except Exception as error:
            error.add_note("\n".join(self.problems))
            raise
        return self

    def __getitem__(self, test_id: str) -> Locator:
        return self.page.get_by_test_id(test_id)

    @contextmanager
    def redrawing(self) -> Iterator[None]:
        """Wait, on leaving the block, until what it did has been saved and drawn."""
        before = self.page.evaluate("document.documentElement.dataset.revision ?? ''")
        yield
        changed = f'html[data-revision]:not([data-revision="{before}"]), html:not([data-ready])'
        self.page.wait_for_selector(changed, state="attached", timeout=10_000)

    def tap(self, target: str | Locator) -> None:
        """Tap a test id or a locator, and wait for the result."""
        control = self._locate(target)
        # A second tap on the very spot of the last would be half of a double tap.
        self.page.wait_for_timeout(control.evaluate(_PAUSE))
        with self.redrawing():
            control.tap()
        self.taps += 1

    @property
    def front(self) -> Locator:
        """The open dialog, or the app when there is none."""
        return self.page.locator('[role="dialog"], #app:not([inert])')

    def button(self, name: str | re.Pattern[str]) -> Locator:
        """The first button in front whose name starts with these words."""
        if isinstance(name, str):
            words = re.escape(name).replace("/", r"\s?\/")
            name = re.compile(rf"^{words}(?!\w)")
        return self.front.get_by_role("button", name=name).first

    def press(self, *names: str | re.Pattern[str]) -> None:
        """Tap buttons in turn, by the words that a player sees."""
        for name in names:
            self.tap(self.button(name))

    def field(self, label: str) -> Locator:
        return self.front.get_by_label(label, exact=True).and_(self.page.locator(FIELDS)).first

    def type(self, label: str, text: str) -> None:
        """Fill in or choose from the field with a label."""
        field = self.field(label)
        with self.redrawing():
            if field.evaluate("field => field.tagName") == "SELECT":
                field.select_option(text)
            else:
                field.fill(text)

    def switch(self, label: str) -> None:
        self.tap(self.front.get_by_role("checkbox", name=label))

    def show(self, *faces: int) -> None:
        """Tell the pad for the player's own dice what they show."""
        self.press(*map(str, faces))

    def fill(self, target: str | Locator, text: str) -> None:
        """Replace a field's text, and wait for the result."""
        with self.redrawing():
            self._locate(target).fill(text)

    def pick_file(self, name: str, content: bytes, target: str | Locator = "import-file") -> None:
        """Choose a file in a file input, and wait for the result."""
        with self.redrawing():
            self._locate(target).set_input_files(
                {"name": name, "mimeType": "application/octet-stream", "buffer": content}
            )

    def stored(self) -> dict[str, str]:
        """All of localStorage."""
        return dict(self.page.evaluate("Object.entries(localStorage)"))

    def _locate(self, target: str | Locator) -> Locator:
        return self[target] if isinstance(target, str) else target
