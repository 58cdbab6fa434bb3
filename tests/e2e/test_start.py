"""Starting up: the shell, every way that it can fail, and the waking screen."""

import json
import lzma
from collections.abc import Callable
from pathlib import Path

import pytest
from playwright.sync_api import Route, expect

from tableside.formats.picture import KEYS
from tableside.formats.storage import PREFIX
from tests.e2e.chromium import LAN_HOST
from tests.e2e.host import Host
from tests.e2e.phone import Phone

pytestmark = pytest.mark.long

NewPhone = Callable[..., Phone]

SAVED = {"tableside:anything": '{"name": "Brann ⚔"', "another-site": "not ours"}


def asset(host: Host, name: str) -> Path:
    (path,) = host.directory.glob(f"assets/*/{name}")
    return path


def raw_download(phone: Phone) -> object:
    with phone.page.expect_download() as download:
        phone.page.get_by_role("button", name="Download my data").tap()
    return json.loads(download.value.path().read_bytes())


def hold_python_back(phone: Phone) -> Callable[[], Phone]:
    """Load the page with its runtime held up. Returns what lets it go on to be ready."""
    held: list[Route] = []
    phone.page.route("**/pyodide.bin", lambda route: held.append(route))
    with phone.page.expect_request("**/pyodide.bin"):
        phone.page.goto(phone.url)

    def release() -> Phone:
        while not held:
            phone.page.wait_for_timeout(10)
        held.pop().continue_()
        return phone.wait_for("ready")

    return release


def test_the_shell_shows_progress_until_python_has_drawn(new_phone: NewPhone) -> None:
    phone = new_phone()
    release = hold_python_back(phone)
    expect(phone.page.locator(".loading h1")).to_have_text("Tableside")
    expect(phone.page.locator("progress")).not_to_have_attribute("value", "0")
    assert phone.page.evaluate("document.querySelector('progress').value") < 0.5
    release()
    expect(phone.page.locator(".loading")).to_have_count(0)
    assert phone.page.evaluate("performance.getEntriesByName('tableside-ready').length") == 1
    assert phone.stored() == {}


def test_once_started_the_page_has_its_globals_back_and_runs_no_more_python(phone: Phone) -> None:
    borrowed = """[
        fetch, WebAssembly.instantiateStreaming, indexedDB.open, MutationObserver.prototype.observe
    ]"""
    phone.page.wait_for_function(f"() => {borrowed}.every((f) => `${{f}}`.includes('[native'))")
    markup = """<script type="py">import js; js.document.title = "ran"</script>"""
    phone.page.evaluate(
        "(markup) => { document.getElementById('paper').innerHTML = markup; }", markup
    )
    phone.tap("sample-oswr")
    assert phone.page.title() != "ran"


@pytest.mark.parametrize(
    ("name", "damage"),
    [
        ("app.js", "missing"),
        ("loader.js", "missing"),
        ("core-*.js", "missing"),
        ("pyodide.asm.mjs", "missing"),
        ("pyodide.bin", "missing"),
        ("pyodide.bin", "cut short"),
        ("library.bin", "cut short"),
        ("package.bin", "cut short"),
        ("package.bin", "empty"),
        ("library.bin", "another page"),
    ],
)
def test_a_failed_load_says_so_and_gives_the_player_their_data(
    new_phone: NewPhone, own_host: Host, name: str, damage: str
) -> None:
    path = asset(own_host, name)
    if damage == "missing":
        path.unlink()
    else:
        damaged = {
            "cut short": path.read_bytes()[:1000],
            "empty": b"",
            "another page": b"<p>Log in",
        }
        path.write_bytes(damaged[damage])
    phone = new_phone(own_host.url, storage=SAVED)
    phone.page.goto(phone.url)
    expect(phone["error"]).to_contain_text("could not start", timeout=20_000)
    keys = {"anything": SAVED["tableside:anything"]}
    assert raw_download(phone) == {"format": "tableside-raw", "keys": keys}
    assert phone.stored() == SAVED
    phone.problems.clear()


def test_retry_starts_the_app_once_the_host_is_back(new_phone: NewPhone, own_host: Host) -> None:
    path = asset(own_host, "library.bin")
    aside = path.rename(path.with_name("aside"))
    phone = new_phone(own_host.url)
    phone.page.goto(phone.url)
    expect(phone["error"]).to_be_visible()
    aside.rename(path)
    phone.page.get_by_role("button", name="Retry").tap()
    phone.wait_for("ready").problems.clear()


def test_repair_looks_past_a_damaged_file_in_the_http_cache(
    new_phone: NewPhone, own_host: Host
) -> None:
    path = asset(own_host, "package.bin")
    whole = path.read_bytes()
    path.write_bytes(lzma.compress(b"not an archive", check=lzma.CHECK_CRC32))
    phone = new_phone(own_host.url)
    phone.page.goto(phone.url)
    expect(phone["error"]).to_be_visible(timeout=20_000)
    path.write_bytes(whole)
    phone.page.get_by_role("button", name="Repair").tap()
    phone.wait_for("ready").problems.clear()


@pytest.mark.parametrize(
    "lack", ["delete window.WebAssembly", "CSS.supports = (what) => !what.includes(':has(')"]
)
def test_an_old_browser_gets_a_plain_message_and_no_runtime(
    new_phone: NewPhone, own_host: Host, lack: str
) -> None:
    phone = new_phone(own_host.url, storage=SAVED)
    phone.page.add_init_script(lack)
    phone.page.goto(phone.url)
    expect(phone["error"]).to_contain_text("too old")
    assert raw_download(phone)
    assert not [path for path in own_host.requested if path.endswith(".bin")]


def test_play_goes_on_where_the_host_adds_a_script_of_another_origin(
    new_phone: NewPhone, own_host: Host
) -> None:
    page = own_host.directory / "index.html"
    script = f'<script defer src="{own_host.url.replace("127.0.0.1", LAN_HOST)}added.js"></script>'
    page.write_bytes(page.read_bytes().replace(b"</body>", f"{script}</body>".encode()))
    phone = new_phone(own_host.url).open()
    phone.tap("sample-oswr")
    assert any("Content Security Policy" in problem for problem in phone.problems)
    assert "added.js" not in own_host.requested
    phone.problems.clear()


def test_play_goes_on_where_the_browser_blocks_all_storage(new_phone: NewPhone) -> None:
    phone = new_phone()
    phone.page.add_init_script("""
        for (const name of ["localStorage", "indexedDB", "caches"]) {
          const get = () => { throw new DOMException("Blocked", "SecurityError"); };
          Object.defineProperty(window, name, { get, configurable: true });
        }""")
    phone.open().tap("sample-oswr")
    phone.tap("roll-STR")
    expect(phone["result"]).to_be_visible()


def test_play_goes_on_over_plain_http(new_phone: NewPhone, url: str) -> None:
    phone = new_phone(url.replace("127.0.0.1", LAN_HOST), offline_ready=True).open()
    assert not phone.page.evaluate("isSecureContext")
    phone.tap("sample-oswr")
    phone.tap("roll-STR")
    expect(phone["result"]).to_be_visible()


def test_the_waking_screen_makes_its_first_roll_and_no_other_tap(phone: Phone) -> None:
    phone.tap("sample-oswr")
    phone.page.wait_for_function("() => localStorage.getItem('tableside:screen')")
    before = phone.stored()
    release = hold_python_back(phone)
    expect(phone.page.locator("html[data-waking][data-screen=play]")).to_be_attached()
    expect(phone.page.locator("#toast")).to_contain_text("Waking up")
    expect(phone.page.locator("[data-testid]")).to_have_count(0)

    rolls = phone.page.locator("[data-action=roll]")
    for control in (rolls.nth(0), phone.page.locator("#nav [data-action]").last, rolls.nth(1)):
        control.tap(force=True)
    expect(phone.page.locator(".queued")).to_have_count(1)
    expect(rolls.nth(0)).to_contain_class("queued")
    assert phone.stored() == before

    release()
    expect(phone["result"]).to_be_visible()
    expect(phone.page.locator("[data-waking], .queued")).to_have_count(0)


def test_a_roll_set_up_on_the_waking_screen_is_not_made_as_another(phone: Phone) -> None:
    phone.tap("sample-oswr")
    phone.page.wait_for_function("() => localStorage.getItem('tableside:screen')")
    release = hold_python_back(phone)
    for name in ("Save", "16 Hard", "Edge", "CON"):
        phone.button(name).tap(force=True)
    expect(phone.page.locator("#toast")).to_contain_text("tap that again")
    release()
    expect(phone["error"]).to_contain_text("those taps didn't count")
    expect(phone["result"]).to_have_count(0)


def test_taps_held_up_by_a_busy_start_still_count_as_taps_while_waking(phone: Phone) -> None:
    phone.tap("sample-oswr")
    phone.page.wait_for_function("() => localStorage.getItem('tableside:screen')")
    release = hold_python_back(phone)
    phone.page.evaluate("window.early = [0, 1].map(() => new Event('click', { bubbles: true }))")
    release()
    deliver = "(button) => { button.dispatchEvent(early.pop()); }"
    with phone.redrawing():
        phone["roll-STR"].evaluate(deliver)
    stored = phone.stored()
    phone["roll-DEX"].evaluate(deliver)
    expect(phone["result"]).to_be_visible()
    assert phone.stored() == stored


def picture(**changes: str | None) -> dict[str, str]:
    parts = dict.fromkeys(KEYS, "<p>Play</p>") | {"theme": "light"} | changes
    return {PREFIX + KEYS[name]: text for name, text in parts.items() if text is not None}


@pytest.mark.parametrize(
    "damage", [{"theme": '{"theme": "auto"}'}, {"main": "<p>Pla"}, {"pad": None}], ids=str
)
def test_a_damaged_waking_screen_is_passed_over(new_phone: NewPhone, damage: dict) -> None:
    phone = new_phone(storage=picture(**damage))
    release = hold_python_back(phone)
    expect(phone.page.locator(".loading")).to_be_visible()
    release()


def test_the_waking_screen_runs_nothing_that_was_stored(new_phone: NewPhone) -> None:
    python = "import js; js.document.title = 'ran'"
    main = f'<p id="kept" py-click="print">Brann</p><py-script>{python}</py-script>'
    phone = new_phone(storage=picture(main=main))
    release = hold_python_back(phone)
    assert phone.page.inner_html("#main") == '<p id="kept">Brann</p>'
    assert release().page.title() != "ran"
