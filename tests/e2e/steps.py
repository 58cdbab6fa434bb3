"""What several flows do with a phone, and what they read back from it."""

import io
import re
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

import zxingcpp
from PIL import Image
from playwright.sync_api import expect
from pypdf import PdfReader

from tableside.formats.saves import Saves
from tableside.formats.storage import PREFIX, MemoryStorage
from tableside.play.sharing import arrivals
from tableside.rules.character import Character
from tests.crowd import Player
from tests.e2e.phone import Phone

NewPhone = Callable[..., Phone]

CLIPBOARD = ["clipboard-read", "clipboard-write"]
ADD = re.compile("^Add$")


def holding(
    *characters: Character, then: Callable[[Player], object] | None = None
) -> dict[str, str]:
    """localStorage with these characters, the last one active, after any more that `then` does."""
    storage = MemoryStorage()
    player = Player(storage, int(time.time()))
    for who in characters:
        player.do(arrivals.accept_character.does(who))
    if then:
        then(player)
    return {PREFIX + key: text for key, text in storage.texts.items()}


def saves(phone: Phone) -> Saves:
    """What the phone has stored, read outside the browser."""
    stored = phone.stored()
    return Saves(MemoryStorage({key.removeprefix(PREFIX): stored[key] for key in stored}))


def me(phone: Phone) -> Any:
    """The active character as stored."""
    return saves(phone).state.me


def shown(phone: Phone) -> list[str]:
    """The screen's markup, without the notices and toasts that come and go."""
    return list(
        phone.page.evaluate("""["head", "main", "pad"].map((id) => {
          const copy = document.getElementById(id).cloneNode(true);
          // A redraw may leave the same attributes in another order.
          for (const element of copy.querySelectorAll("*")) {
            for (const name of element.getAttributeNames().sort()) {
              element.setAttributeNode(element.removeAttributeNode(element.getAttributeNode(name)));
            }
          }
          return copy.innerHTML;
        })""")
    )


def result(phone: Phone) -> tuple[int, str, str]:
    """The last roll's total, target and outcome."""
    data = phone["result"].evaluate("(card) => ({ ...card.dataset })")
    return int(data["total"]), data["target"], data["outcome"]


def terms(phone: Phone) -> list[str]:
    """Each die and modifier on the card: its number, and then its label."""
    read = "(all) => all.map((die) => [...die.children].map((part) => part.textContent).join(' '))"
    return [text.strip() for text in phone["result"].locator(".die").evaluate_all(read)]


def boosts(phone: Phone) -> int:
    return int(phone["boost-count"].inner_text())


@contextmanager
def in_taps(phone: Phone, count: int) -> Iterator[None]:
    before = phone.taps
    yield
    assert phone.taps - before == count


def faces(phone: Phone, *shown: int) -> None:
    """Enter the player's own dice. The app's dice would need none of these taps, so none counts."""
    phone.show(*shown)
    phone.taps -= len(shown)


def fill_in(phone: Phone, **fields: str) -> None:
    for label, text in fields.items():
        phone.type(label.replace("_", " "), text)


def printed(phone: Phone, paper: str = "A4") -> list[str]:
    """The words on each page that the printer would give."""
    pages = PdfReader(io.BytesIO(phone.page.pdf(format=paper))).pages
    return [" ".join(page.extract_text().split()) for page in pages]


def downloaded(phone: Phone, button: str) -> tuple[str, bytes]:
    """The name and content of the file that a button gives."""
    with phone.page.expect_download() as download:
        phone.press(button)
    return download.value.suggested_filename, download.value.path().read_bytes()


def share_link(phone: Phone) -> str:
    """The active character's link. This ends on Play."""
    phone.tap("nav-sheet")
    phone.tap("share")
    url = phone["share-link"].input_value()
    phone.press("Close")
    phone.tap("nav-play")
    return url


def follow(phone: Phone, url: str) -> None:
    """Open a link in a tab where the app is already running."""
    with phone.redrawing():
        phone.page.goto(url)


def scanned(phone: Phone) -> list[str]:
    """The QR codes that a camera would read from the screen."""
    expect(phone.page.locator(".qr svg")).to_be_visible()
    picture = Image.open(io.BytesIO(phone.page.screenshot(animations="disabled")))
    return [code.text for code in zxingcpp.read_barcodes(picture, zxingcpp.BarcodeFormat.QRCode)]


def copied(phone: Phone, button: str = "Copy as text") -> str:
    """What a button puts on the clipboard. The phone needs the `CLIPBOARD` permissions."""
    phone.press(button)
    expect(phone.page.locator(".toast")).to_have_text("Copied")
    return str(phone.page.evaluate("navigator.clipboard.readText()"))
