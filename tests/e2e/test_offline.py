"""Offline play, updates and Repair, with a real service worker and a host that can be stopped."""

import lzma
import shutil
from collections import Counter
from collections.abc import Callable
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.e2e.host import Host
from tests.e2e.phone import Phone
from tests.released import released_site
from tests.site.checkout import Checkout

pytestmark = pytest.mark.long

# Looks for a new build, and gives the state that its worker comes to rest in.
UPDATE = """async () => {
  const registration = await navigator.serviceWorker.ready;
  await registration.update();
  const worker = registration.installing ?? registration.waiting;
  while (worker?.state === "installing") await new Promise((next) => setTimeout(next, 20));
  return worker?.state ?? "redundant";
}"""

UNPACKED = {"pyodide.bin": True, "library.bin": True, "package.bin": True}


@pytest.fixture(scope="module")
def next_site(tmp_path_factory: pytest.TempPathFactory) -> Path:
    """A later build, with changed Python and changed CSS."""
    scratch = tmp_path_factory.mktemp("next")
    checkout = Checkout(scratch / "checkout")
    checkout.append("static/css/tokens.css", ":root { --build: next; }")
    checkout.append("py/tableside/__init__.py", "BUILD = 'next'\n")
    result = checkout.build(scratch / "site")
    assert result.returncode == 0, result.stderr
    return scratch / "site"


@pytest.fixture
def player(new_phone: Callable[..., Phone], own_host: Host) -> Phone:
    """A phone that has visited once, has a character, and has rolled."""
    phone = new_phone(own_host.url, offline_ready=True).open()
    phone.tap("sample-oswr")
    phone.tap("roll-STR")
    return phone.wait_for("offline")


def runs_next_build(phone: Phone) -> bool:
    script = "getComputedStyle(document.documentElement).getPropertyValue('--build')"
    return bool(phone.page.evaluate(script))


def cache_names(phone: Phone) -> list[str]:
    return list(phone.page.evaluate("caches.keys()"))


def test_after_one_visit_everything_works_with_the_host_stopped(
    player: Phone, own_host: Host
) -> None:
    fetches = Counter(path for path in own_host.requested if path.startswith("assets/"))
    assert max(fetches.values()) == 1
    own_host.stop()
    player.reload().wait_for("offline")
    player.tap("roll-DEX")
    player.tap("nav-sheet")
    player.tap("share")
    expect(player.page.locator(".qr svg")).to_be_visible()
    player.another_tab().open(f"{player.url}index.html?from=chat")


def large_files(phone: Phone, site: Path) -> dict[str, bool]:
    """Whether the page gets each one unpacked, by its size."""
    size = "async (url) => (await (await fetch(url)).arrayBuffer()).byteLength"
    return {
        path.name: phone.page.evaluate(size, path.relative_to(site).as_posix())
        == len(lzma.decompress(path.read_bytes()))
        for path in site.glob("assets/*/*.bin")
    }


def test_the_large_files_are_kept_unpacked_even_after_the_cache_lost_them(
    player: Phone, site: Path
) -> None:
    assert large_files(player, site) == UNPACKED
    player.page.evaluate("""async () => {
      const cache = await caches.open((await caches.keys())[0]);
      for (const request of await cache.keys()) {
        if (request.url.endsWith(".bin")) await cache.delete(request);
      }
    }""")
    assert not any(large_files(player, site).values())
    player.reload().wait_for("offline").tap("roll-DEX")
    assert large_files(player, site) == UNPACKED
    assert len(cache_names(player)) == 1


def test_the_release_takes_this_build_unpacked_and_starts_it_with_the_host_stopped(
    new_phone: Callable[..., Phone], site: Path, tmp_path: Path
) -> None:
    with Host(released_site(tmp_path)) as host:
        phone = new_phone(host.url, offline_ready=True).open().wait_for("offline")
        phone.tap("sample-oswr")
        host.directory = site
        assert phone.page.evaluate(UPDATE) == "installed"
    with phone.page.expect_event("framenavigated"):
        phone.button("Update").tap()
    phone.wait_for("ready").wait_for("offline").tap("roll-STR")
    assert large_files(phone, site) == UNPACKED
    assert len(cache_names(phone)) == 1


@pytest.mark.parametrize("switch", ["launch", "accepted"])
def test_an_update_waits_its_turn_and_keeps_the_data(
    player: Phone, own_host: Host, next_site: Path, switch: str
) -> None:
    own_host.directory = next_site
    own_host.requested.clear()
    assert player.page.evaluate(UPDATE) == "installed"
    fetched = {Path(path).name for path in own_host.requested if path.startswith("assets/")}
    assert fetched == {"style.css", "package.bin"}

    expect(player.page.locator("#notices")).to_contain_text("A new version is ready.")
    player.tap("roll-DEX")
    assert not runs_next_build(player)
    total, stored = player["result"].get_attribute("data-total"), player.stored()

    own_host.stop()
    with player.page.expect_event("framenavigated"):
        if switch == "accepted":
            player.button("Update").tap()
        else:
            player.page.evaluate("setTimeout(() => location.reload())")
    player.wait_for("ready").wait_for("offline")
    assert runs_next_build(player)
    assert player["result"].get_attribute("data-total") == total
    assert player.stored() == stored
    assert len(cache_names(player)) == 1


@pytest.mark.parametrize("damage", ["missing", "cut short"])
def test_a_broken_update_leaves_the_working_build_alone(
    player: Phone, own_host: Host, next_site: Path, tmp_path: Path, damage: str
) -> None:
    broken = shutil.copytree(next_site, tmp_path / "broken")
    (package,) = broken.glob("assets/*/package.bin")
    if damage == "missing":
        package.unlink()
    else:
        package.write_bytes(package.read_bytes()[:1000])
    caches = cache_names(player)
    own_host.directory = broken
    assert player.page.evaluate(UPDATE) == "redundant"
    assert cache_names(player) == caches

    own_host.stop()
    player.reload().tap("roll-DEX")
    assert not runs_next_build(player)
    player.problems[:] = [problem for problem in player.problems if package.name not in problem]


def test_repair_mends_a_damaged_cache_and_keeps_all_else(player: Phone) -> None:
    player.page.evaluate("""async () => {
      const cache = await caches.open((await caches.keys())[0]);
      const wasm = (await cache.keys()).find((request) => request.url.endsWith("pyodide.bin"));
      await cache.put(wasm, new Response("rot"));
      await caches.open("tableside:/another/copy/:1");
    }""")
    player.page.reload()
    expect(player["error"]).to_be_visible()
    stored = player.stored()
    player.page.get_by_role("button", name="Repair").tap()
    player.wait_for("ready").wait_for("offline")
    assert player.stored() == stored
    assert "tableside:/another/copy/:1" in cache_names(player)
    expect(player["result"]).to_be_visible()
    player.problems.clear()


def test_repair_leaves_the_offline_copy_alone_when_the_host_is_out_of_reach(new_phone, own_host):
    phone = new_phone(own_host.url, offline_ready=True).open().wait_for("offline")
    own_host.stop()
    phone.press("Settings")
    said = []
    phone.page.on("dialog", lambda alert: (said.append(alert.message), alert.dismiss()))
    with phone.page.expect_event("dialog"):
        phone.button("Repair").tap()
    assert said == ["Repair needs a connection, so nothing was changed."]
    phone.reload().tap("sample-oswr")
    phone.problems.clear()  # The refused connection is logged.
