"""A plain tap is made as the finger lifts. Any other touch is the browser's to judge."""

import time

import pytest
from playwright.sync_api import expect

from tests.e2e.steps import saves

pytestmark = pytest.mark.long

CLICKS = """() => {
  window.clicks = [];
  const note = ({ isTrusted }) => clicks.push(isTrusted ? "browser" : "app");
  addEventListener("click", note, true);
}"""


def touch(phone, *steps):
    """Each step is a change, the seconds since the first, and where fingers are on STR."""
    box, start = phone["roll-STR"].bounding_box(), time.time()
    devtools = phone.page.context.new_cdp_session(phone.page)
    for change, after, *fingers in steps:
        points = [{"id": n, "x": box["x"] + x, "y": box["y"] + 30} for n, x in enumerate(fingers)]
        event = {"type": change, "touchPoints": points, "timestamp": start + after}
        devtools.send("Input.dispatchTouchEvent", event)
    expect(phone.page.locator(".understudy")).to_have_count(0)
    phone.page.wait_for_timeout(500)


def test_only_a_plain_tap_is_made_at_the_lift_and_none_is_made_twice(phone):
    phone.tap("sample-oswr")
    phone.page.evaluate(CLICKS)

    def made():
        return phone.page.evaluate("clicks.splice(0)")

    touch(phone, ("touchStart", 0, 20), ("touchEnd", 0.1))
    assert made() == ["app"]
    expect(phone["result"]).to_contain_text("STR check")

    touch(phone, ("touchStart", 0, 20), ("touchEnd", 0.45))
    assert made() == ["browser"]

    touch(phone, ("touchStart", 0, 20), ("touchStart", 0.02, 20, 60), ("touchEnd", 0.1))
    touch(phone, ("touchStart", 0, 20), ("touchMove", 0.05, 60), ("touchEnd", 0.1))
    touch(phone, ("touchStart", 0, 20), ("touchCancel", 0.1))
    assert made() == []

    phone.page.evaluate("onpointerdown = () => pad.dispatchEvent(new Event('scroll'))")
    touch(phone, ("touchStart", 0, 20), ("touchEnd", 0.1))
    assert made() == ["browser"]

    assert len([entry for entry in saves(phone).log.everything() if entry.roll]) == 3
    expect(phone.page.locator("#main")).to_have_count(1)
