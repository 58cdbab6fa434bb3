"""The page's JavaScript adapters on their own, with a recorder where Python would be."""

import base64
import random
from collections.abc import Callable
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tableside.formats.documents import MOST_BACKUP_BYTES
from tests.e2e.chromium import LAN_HOST
from tests.e2e.phone import Phone
from tests.e2e.steps import scanned

pytestmark = pytest.mark.long

# `calls` records what Python would hear, and `replies` may give a handler something to do.
CONNECT = """async (url) => {
  window.bridge = await import(url);
  Object.assign(window, { calls: [], replies: {} });
  const handler = (_, name) => (...values) => {
    calls.push([name, ...values.map((value) => value instanceof Uint8Array ? [...value] : value)]);
    replies[name]?.();
  };
  bridge.draw({ main: "" });
  bridge.goLive(new Proxy({}, { get: handler }));
}"""

FIELD = '<input id="name" data-action="rename" value="Brann">'
BUTTON = """<button id="go" data-action="roll" data-args='["STR"]'><b>Roll</b></button>"""
PRESS, TAP = ([event, "roll", '["STR"]'] for event in ("press", "tap"))
DIALOG = '<div role="dialog" aria-modal="true" tabindex="-1" id="dialog-{}">{}</div>'


class Bridge:
    def __init__(self, phone: Phone, site: Path) -> None:
        self.phone = phone
        self.page = phone.page
        self.page.route("**/core.js", lambda route: route.fulfill(content_type="text/javascript"))
        self.page.goto(phone.url)
        self.module = phone.url + next(site.glob("assets/*/app.js")).relative_to(site).as_posix()

    def connect(self) -> "Bridge":
        self.page.evaluate(CONNECT, self.module)
        return self

    def draw(self, **regions: str) -> None:
        self.page.evaluate("(regions) => bridge.draw(regions)", regions)

    def heard(self, *expected: list[object]) -> None:
        self.page.wait_for_function("(count) => calls.length >= count", arg=len(expected))
        assert self.page.evaluate("calls.splice(0)") == list(expected)


@pytest.fixture
def bridge(new_phone: Callable[..., Phone], site: Path) -> Bridge:
    return Bridge(new_phone(device_scale_factor=1), site).connect()


def test_taps_and_submits_are_actions_unless_disabled(bridge: Bridge) -> None:
    off = '<button id="off" data-action="undo" aria-disabled="true">Undo</button>'
    bridge.draw(main=f'<form data-action="save">{BUTTON}{off}<button id="ok">OK</button></form>')
    for selector in ("#go b", "#off", "#ok"):
        bridge.page.tap(selector, force=True)
    bridge.heard(PRESS, TAP, ["tap", "save", "[]"])


def test_a_redraw_leaves_typing_alone_unless_it_says_reset(bridge: Bridge) -> None:
    bridge.draw(main=FIELD)
    bridge.page.fill("#name", "Bra ")
    bridge.heard(["enter", "name", "rename", "[]", "Bra "])
    bridge.draw(main=f"<p>Saved</p>{FIELD}")
    expect(bridge.page.locator("#name")).to_be_focused()
    expect(bridge.page.locator("#name")).to_have_value("Bra ")
    bridge.draw(main=FIELD.replace(">", " data-reset>"))
    expect(bridge.page.locator("#name")).to_have_value("Brann")


def test_a_focused_button_takes_its_new_label(bridge: Bridge) -> None:
    bridge.draw(main=BUTTON)
    bridge.page.focus("#go")
    bridge.draw(main=BUTTON.replace("Roll", "Again"))
    expect(bridge.page.locator("#go")).to_have_text("Again")


@pytest.mark.parametrize("pointer", ["finger", "slow mouse"])
def test_leaving_a_field_does_not_swallow_the_tap(bridge: Bridge, pointer: str) -> None:
    bridge.draw(main=FIELD + BUTTON)
    bridge.page.evaluate("() => { replies.leave = () => bridge.draw({ main: '<p>Gone</p>' }); }")
    bridge.page.focus("#name")
    if pointer == "finger":
        bridge.page.tap("#go")
    else:
        bridge.page.click("#go", delay=150)
    bridge.heard(PRESS, ["leave", "name"], TAP)


def any_markup(chance: random.Random, depth: int = 3) -> str:
    def node() -> str:
        if not depth or chance.random() < 0.3:
            return chance.choice(("7", "&lt;b&gt;", '<svg viewBox="0 0 9 9"><path></path></svg>'))
        tag = chance.choice(("div", "div", "span"))
        attributes = chance.sample(('class="a"', 'title=""', f'id="n{chance.randrange(2)}"'), 2)
        start = " ".join((tag, *attributes[: chance.randrange(3)]))
        return f"<{start}>{any_markup(chance, depth - 1)}</{tag}>"

    return "".join(node() for _ in range(chance.randint(1, 4)))


def test_play_shows_what_was_drawn_whatever_had_been_prepared(bridge: Bridge) -> None:
    chance = random.Random(1)
    screens = [any_markup(chance) for _ in range(12)]
    steps = [
        (chance.choice(("prepare", "draw")), chance.choice(screens[at // 100 :][:3]))
        for at in range(1_000)
    ]
    wrong = bridge.page.evaluate(
        """(steps) => {
          bridge.mark("screen", "play");
          const expected = main.cloneNode(true);
          return steps.filter(([step, html]) => {
            bridge[step]({ main: html });
            if (step === "draw") expected.innerHTML = html;
            return !main.isEqualNode(expected);
          });
        }""",
        steps,
    )
    assert wrong == []


def test_on_play_focus_stays_with_a_button_that_moves_along(bridge: Bridge) -> None:
    boost = '<button data-action="amend">Boost</button>'
    bridge.page.evaluate("bridge.mark('screen', 'play')")
    bridge.draw(main=boost)
    bridge.page.focus("#main button")
    bridge.draw(main=f'<button data-action="damage">Damage</button>{boost}')
    expect(bridge.page.locator(":focus")).to_have_text("Boost")


def test_a_dialog_takes_focus_and_gives_it_back(bridge: Bridge) -> None:
    bridge.draw(main=BUTTON)
    bridge.page.focus("#go")
    bridge.draw(dialog=DIALOG.format("first", "Hello"))
    expect(bridge.page.locator("#dialog-first")).to_be_focused()
    expect(bridge.page.locator("#app[inert]")).to_be_attached()
    bridge.draw(dialog=DIALOG.format("second", '<input id="link" readonly autofocus value="abc">'))
    assert bridge.page.evaluate("[link.selectionStart, link.selectionEnd]") == [0, 3]
    bridge.page.keyboard.press("Escape")
    bridge.heard(["back"])
    bridge.draw(dialog="")
    expect(bridge.page.locator("#go")).to_be_focused()
    expect(bridge.page.locator("#dialog:empty")).to_be_attached()


def test_back_is_caught_while_wanted_and_then_leaves(bridge: Bridge) -> None:
    bridge.page.evaluate("[true, false, true, true, false, true].forEach(bridge.catchBack)")
    bridge.page.go_back()
    bridge.heard(["back"])
    bridge.page.evaluate("[true, false].forEach(bridge.catchBack)")
    bridge.page.evaluate("history.back()")
    bridge.page.wait_for_url("about:blank")


def test_a_link_opens_once_and_is_not_mistaken_for_back(bridge: Bridge) -> None:
    bridge.page.evaluate("bridge.catchBack(true)")
    bridge.page.goto(f"{bridge.phone.url}#link")
    bridge.heard(["openLink"])
    bridge.page.evaluate("bridge.catchBack(true); bridge.clearFragment()")
    bridge.page.go_back()
    bridge.heard(["back"])
    assert bridge.page.url == bridge.phone.url


def test_files_are_read_unless_too_large(bridge: Bridge, tmp_path: Path) -> None:
    bridge.draw(main='<input id="file" type="file" data-action="import">')
    too_large = MOST_BACKUP_BYTES + 1
    for size, call in [
        (2, ["openFile", "a", [255, 0]]),
        (too_large, ["refuseFile", "a", too_large]),
    ]:
        with (tmp_path / "a").open("wb") as file:
            file.write(b"\xff")
            file.truncate(size)
        bridge.page.set_input_files("#file", tmp_path / "a")
        bridge.heard(call)
        expect(bridge.page.locator("#file")).to_have_value("")


@pytest.mark.parametrize("length", [100, 2000])
def test_a_qr_code_survives_redraws_and_decodes_from_a_screenshot(
    bridge: Bridge, length: int
) -> None:
    text = base64.urlsafe_b64encode(random.Random(length).randbytes(length)).decode()[:length]
    code = f'<div class="qr" data-qr="{text}" role="img" aria-label="QR code"></div>'
    bridge.draw(main=f"<p>Before</p>{code}")
    drawn = bridge.page.wait_for_selector(".qr svg")
    bridge.draw(main=f"<p>After</p>{code}")
    assert drawn and drawn.evaluate("(svg) => svg.isConnected")
    assert scanned(bridge.phone) == [text]


def test_the_newest_claim_wins_even_if_heard_before_python_was_ready(
    new_phone: Callable[..., Phone], site: Path
) -> None:
    first = Bridge(new_phone(), site)
    second = Bridge(first.phone.another_tab(), site).connect()
    first.connect().heard(["stepBack"])
    first.page.evaluate("bridge.claim()")
    second.heard(["stepBack"])
    first.page.evaluate("localStorage.theirs = 1; localStorage['tableside:ours'] = 1")
    second.heard(["storageChanged"])
    first.heard()


def test_copy_works_without_the_clipboard_api(
    new_phone: Callable[..., Phone], site: Path, url: str
) -> None:
    bridge = Bridge(new_phone(url.replace("127.0.0.1", LAN_HOST)), site).connect()
    bridge.draw(main=FIELD)
    assert bridge.page.evaluate("new Promise((done) => bridge.copy('a link', done))")
    bridge.page.fill("#name", "")
    bridge.page.keyboard.press("ControlOrMeta+V")
    expect(bridge.page.locator("#name")).to_have_value("a link")


def test_an_error_in_python_stops_the_app_and_offers_a_way_out(bridge: Bridge) -> None:
    bridge.draw(main=BUTTON)
    bridge.page.evaluate("() => { replies.tap = () => { throw new Error('A bug'); }; }")
    bridge.page.tap("#go")
    expect(bridge.page.get_by_role("alert")).to_contain_text("Something went wrong")
    expect(bridge.page.get_by_role("button", name="Download my data")).to_be_visible()
    assert "A bug" in bridge.phone.problems.pop()
