"""Three browser engines behind the few commands that the main flow needs.

Playwright drives only its own builds of Firefox and WebKit, so the system's are driven directly.
"""

import json
import os
import shutil
import socket
import subprocess
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

from selenium.webdriver import WebKitGTK, WebKitGTKOptions, WebKitGTKService

from tests.e2e.phone import Phone

T = TypeVar("T")


class Engine(NamedTuple):
    """A browser with a fresh profile. `evaluate` takes an expression, and `click` a selector."""

    go: Callable[[str], object]
    reload: Callable[[], object]
    evaluate: Callable[[str], Any]
    click: Callable[[str], object]


def eventually(probe: Callable[[], T], what: str, seconds: float = 60) -> T:
    """The first true value that `probe` gives."""
    deadline = time.monotonic() + seconds
    while not (value := probe()):
        assert time.monotonic() < deadline, f"Gave up waiting for {what}"
        time.sleep(0.05)
    return value


def program(*names: str) -> str:
    """The first of these programs on the path."""
    found = next(filter(None, map(shutil.which, names)), None)
    assert found, f"{names[0]} is not installed. See docs/hosting.md."
    return found


@contextmanager
def running(command: list[str]) -> Iterator["subprocess.Popen[str]"]:
    """A process that ends with the block."""
    with subprocess.Popen(
        command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True
    ) as process:
        try:
            yield process
        finally:
            process.terminate()


def chromium(phone: Phone) -> Engine:
    """Chromium, through Playwright."""
    return Engine(phone.page.goto, phone.page.reload, phone.page.evaluate, phone.page.tap)


@contextmanager
def firefox(profile: Path) -> Iterator[Engine]:
    """Firefox, through its built-in Marionette protocol, which needs no driver program."""
    (profile / "user.js").write_text('user_pref("marionette.port", 0);')
    port_file = profile / "MarionetteActivePort"
    options = ["--headless", "--marionette", "--no-remote", "--profile", str(profile)]
    with running([program("firefox", "firefox-esr"), *options]):
        port = eventually(lambda: port_file.exists() and port_file.read_text(), "Firefox")
        with (
            socket.create_connection(("127.0.0.1", int(port)), timeout=90) as connection,
            connection.makefile("rb") as replies,
        ):

            def receive() -> Any:
                length = b"".join(iter(lambda: replies.read(1) or b":", b":"))
                return json.loads(replies.read(int(length)))

            def ask(command: str, **parameters: object) -> Any:
                message = json.dumps([0, 0, f"WebDriver:{command}", parameters])
                connection.sendall(f"{len(message)}:{message}".encode())
                _, _, error, result = receive()
                assert not error, error
                return result.get("value")

            def click(selector: str) -> None:
                (element,) = ask("FindElement", using="css selector", value=selector).values()
                ask("ElementClick", id=element)

            receive()  # The greeting.
            ask("NewSession")
            yield Engine(
                go=lambda url: ask("Navigate", url=url),
                reload=lambda: ask("Refresh"),
                evaluate=lambda code: ask("ExecuteScript", script=f"return {code}", args=[]),
                click=click,
            )


@contextmanager
def webkit() -> Iterator[Engine]:
    """WebKitGTK, through Selenium. It has no headless mode, so it gets a virtual screen."""
    with running([program("Xvfb"), "-displayfd", "1", "-screen", "0", "1280x900x24"]) as screen:
        assert screen.stdout
        environment = os.environ | {"DISPLAY": f":{screen.stdout.readline().strip()}"}
        service = WebKitGTKService(program("WebKitWebDriver"), env=environment)
        with WebKitGTK(options=WebKitGTKOptions(), service=service) as driver:
            yield Engine(
                go=driver.get,
                reload=driver.refresh,
                evaluate=lambda code: driver.execute_script(f"return {code}"),
                click=lambda selector: driver.find_element("css selector", selector).click(),
            )
