"""The share sheet and the wake lock, against stand-ins that refuse what a phone refuses."""

import json
from collections.abc import Callable
from pathlib import Path

import pytest

from tests.e2e.phone import Phone
from tests.e2e.test_bridge import BUTTON, Bridge

pytestmark = pytest.mark.long

Device = Callable[..., Bridge]

# `sheets` holds each share sheet that was opened, for the test to complete or cancel.
SHARE_SHEET = """
  window.sheets = [];
  navigator.canShare = ({ files }) => files.length > 0;
  navigator.share = ({ files }) => new Promise((complete, fail) => {
    if (window.event?.type !== "click") throw new DOMException("No tap", "NotAllowedError");
    sheets.push({ files, complete, cancel: () => fail(new DOMException("No", "AbortError")) });
  });
"""
IPHONE_APP = f"{SHARE_SHEET} navigator.standalone = true;"
ANDROID_APP = f"{SHARE_SHEET} matchMedia = () => Object.assign(new EventTarget(), {{ matches: 1 }})"
SHARED = """Promise.all(sheets.flatMap(({ files }) => files).map(
  async (file) => [file.name, await file.text(), file.type]
))"""
FILE = ["brann.json", '{"name": "Brann ⚔"}', "application/json"]

WAKE_LOCK = """
  Object.assign(window, { asked: 0, held: new Set(), refusing: false });
  navigator.wakeLock.request = async () => {
    asked += 1;
    if (refusing) throw new DOMException("Refused", "NotAllowedError");
    const lock = new EventTarget();
    lock.release = async () => held.delete(lock) && lock.dispatchEvent(new Event("release"));
    held.add(lock);
    return lock;
  };
"""


@pytest.fixture
def device(new_phone: Callable[..., Phone], site: Path) -> Device:
    def make(script: str, **options: object) -> Bridge:
        phone = new_phone(**options)
        phone.page.add_init_script(script)
        bridge = Bridge(phone, site).connect()
        bridge.draw(main=BUTTON)
        return bridge

    return make


def tap_to_share(bridge: Bridge) -> None:
    bridge.page.evaluate(
        """(file) => {
          window.answers = [];
          replies.tap = () => bridge.shareFile(...file, (shared) => answers.push(shared));
        }""",
        FILE,
    )
    bridge.page.tap("#go")


@pytest.mark.parametrize(
    ("script", "expected"),
    [
        pytest.param(IPHONE_APP, True, id="iPhone app"),
        pytest.param(f"{SHARE_SHEET} navigator.standalone = false", False, id="Safari tab"),
        pytest.param(ANDROID_APP, False, id="Android app"),
        pytest.param(f"{IPHONE_APP} navigator.canShare = () => false", False, id="file refused"),
        pytest.param(f"{IPHONE_APP} navigator.canShare = undefined", False, id="plain http"),
    ],
)
def test_files_are_shared_only_where_downloads_fail_and_the_sheet_takes_them(
    device: Device, script: str, expected: bool
) -> None:
    assert device(script).page.evaluate("bridge.has('share-files')") is expected


@pytest.mark.parametrize(("ending", "shared"), [("complete", True), ("cancel", False)])
def test_a_file_counts_as_shared_only_once_the_sheet_completes(
    device: Device, ending: str, shared: bool
) -> None:
    bridge = device(IPHONE_APP)
    tap_to_share(bridge)
    assert bridge.page.evaluate(SHARED) == [FILE]
    assert bridge.page.evaluate("answers") == []
    bridge.page.evaluate(f"sheets[0].{ending}()")
    assert bridge.page.evaluate("answers") == [shared]


def test_without_a_share_sheet_the_answer_is_no(device: Device) -> None:
    bridge = device("navigator.share = undefined")
    tap_to_share(bridge)
    assert bridge.page.evaluate("answers") == [False]


def test_the_rescue_screen_of_a_home_screen_app_shares_the_data(device: Device) -> None:
    page = device(IPHONE_APP, storage={"tableside:anything": "Brann ⚔"}).page
    page.evaluate("rescue.fail('crash')")
    page.get_by_role("button", name="Download my data").tap()
    ((name, text, _),) = page.evaluate(SHARED)
    assert name == "tableside-raw.json"
    assert json.loads(text) == {"format": "tableside-raw", "keys": {"anything": "Brann ⚔"}}


def asked_and_held_after_a_tap(bridge: Bridge) -> list[int]:
    bridge.page.tap("#go")
    return bridge.page.evaluate("[asked, held.size]")


def test_a_refused_wake_lock_is_asked_for_at_each_tap_until_it_is_held(device: Device) -> None:
    bridge = device(WAKE_LOCK)
    bridge.page.evaluate("refusing = true; bridge.keepAwake(true)")
    assert asked_and_held_after_a_tap(bridge) == [2, 0]
    bridge.page.evaluate("refusing = false")
    assert asked_and_held_after_a_tap(bridge) == [3, 1]
    assert asked_and_held_after_a_tap(bridge) == [3, 1]


def test_a_wake_lock_that_the_phone_took_back_returns_at_the_next_tap(device: Device) -> None:
    bridge = device(WAKE_LOCK)
    bridge.page.evaluate("bridge.keepAwake(true)")
    bridge.page.evaluate("held.forEach((lock) => lock.release())")
    assert asked_and_held_after_a_tap(bridge) == [2, 1]


def test_switching_off_and_on_holds_one_wake_lock_or_none(device: Device) -> None:
    bridge = device(WAKE_LOCK)
    bridge.page.evaluate("[true, false, true].forEach(bridge.keepAwake)")
    assert asked_and_held_after_a_tap(bridge) == [2, 1]
    bridge.page.evaluate("bridge.keepAwake(false)")
    assert asked_and_held_after_a_tap(bridge) == [2, 0]


def test_a_home_screen_backup_counts_once_the_sheet_has_taken_it(new_phone) -> None:
    phone = new_phone()
    phone.page.add_init_script(IPHONE_APP)
    phone.open().tap("sample-oswr")
    phone.press("Brannoc", "Settings")
    endings = [
        ("Back up everything", "cancel", "The file was not saved"),
        ("Save the file", "complete", "Last backup"),
    ]
    for place, (label, ending, status) in enumerate(endings):
        phone.press(label)
        with phone.redrawing():
            phone.page.evaluate(f"sheets[{place}].{ending}()")
        assert status in phone.front.inner_text()
    licences = phone.front.get_by_role("link", name="licences").evaluate("(link) => link.href")
    assert "Emscripten" in phone.page.request.get(licences).text()
