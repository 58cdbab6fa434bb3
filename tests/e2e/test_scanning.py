"""Scanning a code in the app: what is read, what is refused, and when the camera runs."""

import string
from random import Random

import pytest
from playwright.sync_api import expect

from tableside.formats.links import link
from tableside.games.oswr.rules.sample import sample
from tests.crowd import veteran
from tests.e2e.camera import break_camera, point_camera_at, wait_for_cameras
from tests.e2e.chromium import LAN_HOST
from tests.e2e.steps import holding, me, saves

pytestmark = pytest.mark.long

READ_MS = 15_000


def scanning(phone, sight=None):
    point_camera_at(phone, sight)
    phone.tap("scan")
    expect(phone["viewfinder"].locator("video")).to_be_visible()
    wait_for_cameras(phone, 1)


def previewed(phone, who):
    expect(phone.page.locator("#dialog-arrival h2")).to_have_text(who.title, timeout=READ_MS)
    wait_for_cameras(phone, 0)


def set_hidden(phone, hidden):
    phone.page.evaluate(
        """(value) => {
          Object.defineProperty(document, "hidden", { value, configurable: true });
          document.dispatchEvent(new Event("visibilitychange"));
        }""",
        hidden,
    )


def test_a_dense_code_on_another_phone_is_previewed_and_kept_only_when_accepted(new_phone, phone):
    hero = sample().replace(id="b", notes="".join(Random(1).choices(string.ascii_letters, k=560)))
    sender = new_phone(storage=holding(hero)).open()
    sender.tap("nav-sheet")
    sender.tap("share")
    assert len(sender["share-link"].input_value()) >= 1_100
    expect(sender.page.locator(".qr svg")).to_be_visible()

    before = phone.stored()
    point_camera_at(phone, sender.page.screenshot())
    phone.tap("scan")
    previewed(phone, hero)
    assert phone.stored() == before
    phone.tap("import-confirm")
    assert me(phone) == hero


def test_a_referee_scans_a_player_into_the_party(phone):
    phone.tap("referee-oswr")
    phone.press("Add to the party")
    scanning(phone)
    phone.press("Paste a link instead")
    expect(phone.front).to_contain_text("From a player's share link")
    point_camera_at(phone, link(phone.url, sample().replace(id="brenna")))
    phone.tap("scan")
    previewed(phone, sample())
    phone.press("Add to my party")
    assert len(saves(phone).state.table.seats) == 1


def test_a_code_that_is_not_ours_says_so_and_the_same_picture_goes_on(phone):
    scanning(phone)
    video = phone["viewfinder"].locator("video").element_handle()
    point_camera_at(phone, "https://example.com/menu")
    expect(phone["error"]).to_contain_text("no Tableside link", timeout=READ_MS)
    point_camera_at(phone, link(phone.url, veteran())[:-40])
    expect(phone["error"]).to_contain_text("cut off", timeout=READ_MS)
    assert video.evaluate("(v) => v.isConnected && !v.paused && v.muted && v.playsInline")
    (asked,) = phone.page.evaluate("camera.asked")
    assert asked["video"]["facingMode"] == "environment"
    assert "audio" not in asked
    point_camera_at(phone, link(phone.url, veteran()))
    previewed(phone, veteran())


def test_the_camera_runs_only_while_its_dialog_is_on_show(phone):
    page = phone.page
    for leave in (lambda: phone.press("Close"), lambda: page.keyboard.press("Escape")):
        scanning(phone)
        leave()
        wait_for_cameras(phone, 0)

    scanning(phone)
    set_hidden(phone, True)
    wait_for_cameras(phone, 0)
    set_hidden(phone, False)
    wait_for_cameras(phone, 1)

    phone.another_tab().open().tap("sample-oswr")
    expect(phone.button("Play here")).to_be_visible()
    wait_for_cameras(phone, 0)


def test_a_camera_that_is_allowed_after_the_dialog_has_closed_is_stopped(phone):
    point_camera_at(phone, None)
    phone.page.evaluate("() => { camera.answer = new Promise((yes) => (camera.allow = yes)); }")
    phone.tap("scan")
    expect(phone["viewfinder"]).to_have_text("Waiting for the camera…")
    phone.press("Close")
    phone.page.evaluate("camera.allow()")
    phone.page.wait_for_function("() => camera.tracks[0]?.readyState === 'ended'")


@pytest.mark.parametrize(
    ("fault", "cause"),
    [
        ("NotAllowedError", "isn't allowed to use the camera"),
        ("NotFoundError", "No camera was found"),
        ("NotReadableError", "any other app that is using it"),
    ],
)
def test_a_camera_that_will_not_start_says_why_and_offers_pasting(phone, fault, cause):
    break_camera(phone, fault)
    phone.tap("scan")
    expect(phone.front.get_by_role("alert")).to_contain_text(cause)
    phone.press("Paste a link instead")
    expect(phone.front.get_by_role("textbox")).to_be_visible()
    phone.press("Close")
    expect(phone.page.get_by_role("dialog")).to_have_count(0)


def test_a_camera_that_is_taken_away_can_be_tried_again(phone):
    scanning(phone)
    phone.page.evaluate("camera.tracks[0].stop()")
    expect(phone.front.get_by_role("alert")).to_contain_text("The camera isn't answering")
    point_camera_at(phone, link(phone.url, veteran()))
    phone.button("Try again").tap()
    previewed(phone, veteran())


def test_plain_http_says_that_the_camera_needs_https(new_phone, url):
    phone = new_phone(url.replace("127.0.0.1", LAN_HOST)).open()
    phone.tap("scan")
    expect(phone.front.get_by_role("alert")).to_contain_text("starts with https")
    expect(phone.button("Paste a link instead")).to_be_visible()


def test_the_decoder_loads_only_when_wanted_and_works_offline(new_phone, own_host):
    phone = new_phone(own_host.url, offline_ready=True, storage=holding(sample())).open()
    phone.wait_for("offline")
    own_host.stop()
    phone.reload()
    phone.tap("character-name")
    loaded = "performance.getEntriesByType('resource').filter((it) => /qr-/.test(it.name)).length"
    assert phone.page.evaluate(loaded) == 0
    point_camera_at(phone, link(phone.url, veteran()))
    phone.tap("scan")
    previewed(phone, veteran())
    assert phone.page.evaluate(loaded) == 1


def test_a_small_phone_shows_the_button_and_then_the_whole_picture(new_phone):
    phone = new_phone(viewport={"width": 320, "height": 568}).open()
    expect(phone["scan"]).to_be_in_viewport(ratio=1)
    scanning(phone)
    expect(phone["viewfinder"]).to_be_in_viewport(ratio=1)
