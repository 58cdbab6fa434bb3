"""Starting, and the main flow, in Chromium, Firefox and WebKit: `python3 run.py engines`."""

import re
from collections.abc import Callable
from contextlib import AbstractContextManager, nullcontext
from pathlib import Path

import pytest

from tests.e2e import engines
from tests.e2e.engines import Engine, eventually
from tests.e2e.host import Host, Link

pytestmark = pytest.mark.engines

# Takes the address of the site, since Chromium is watched for requests to any other origin.
Launch = Callable[[str], AbstractContextManager[Engine]]

INFLICTED = "document.documentElement.dataset"
LARGE_BYTES = 100_000


@pytest.fixture(params=["chromium", "firefox", "webkit"])
def launch(request: pytest.FixtureRequest, tmp_path_factory: pytest.TempPathFactory) -> Launch:
    launchers: dict[str, Launch] = {
        "chromium": lambda url: nullcontext(
            engines.chromium(request.getfixturevalue("new_phone")(url, offline_ready=True))
        ),
        "firefox": lambda _: engines.firefox(tmp_path_factory.mktemp("profile")),
        "webkit": lambda _: engines.webkit(),
    }
    return launchers[request.param]


def outcome_of_start(engine: Engine) -> str:
    """The word "ready", or the first message that the page shows instead, even the mild "slow"."""
    failure = "document.querySelector('.loading [role=alert]')?.textContent"
    outcome = f"'ready' in {INFLICTED} ? 'ready' : {failure}"
    return eventually(lambda: engine.evaluate(outcome), "data-ready", seconds=180)


def wait_until_ready(engine: Engine) -> None:
    assert outcome_of_start(engine) == "ready"


def wait_until_offline(engine: Engine) -> None:
    eventually(lambda: engine.evaluate(f"'offline' in {INFLICTED}"), "data-offline")


def tap(engine: Engine, test_id: str) -> None:
    before = engine.evaluate(f"{INFLICTED}.revision")
    engine.click(f"[data-testid={test_id}]")
    eventually(lambda: engine.evaluate(f"{INFLICTED}.revision") != before, f"a tap on {test_id}")


def type_in(engine: Engine, test_id: str, text: str) -> None:
    field = f"Object.assign(document.querySelector('[data-testid={test_id}]'), {{value: {text!r}}})"
    engine.evaluate(f"{field}.dispatchEvent(new Event('input', {{bubbles: true}}))")


def read(engine: Engine, test_id: str, part: str = "textContent") -> str:
    return str(engine.evaluate(f"document.querySelector('[data-testid={test_id}]').{part}"))


def boosts(engine: Engine) -> int:
    return int(re.findall(r"\d+", read(engine, "boost-count"))[0])


def roll_boost_and_reload(player: Engine) -> None:
    tap(player, "sample-oswr")
    pool = boosts(player)
    tap(player, "roll-STR")
    rolled = int(read(player, "result", "dataset.total"))
    tap(player, "spend-boost")
    boosted = int(read(player, "result", "dataset.total"))
    assert boosted > rolled
    wait_until_offline(player)

    player.reload()
    wait_until_ready(player)
    assert int(read(player, "result", "dataset.total")) == boosted
    assert boosts(player) == pool - 1


def test_create_roll_boost_reload_and_open_a_link(launch: Launch, url: str) -> None:
    with launch(url) as player:
        player.go(url)
        wait_until_ready(player)
        roll_boost_and_reload(player)
        name = read(player, "character-name")
        tap(player, "nav-sheet")
        tap(player, "share")
        link = read(player, "share-link", "value")

    with launch(url) as friend:
        friend.go(link)
        wait_until_ready(friend)
        tap(friend, "import-confirm")
        assert read(friend, "character-name") == name
        assert friend.evaluate("location.hash") == ""


def test_a_fight_a_turn_the_oracle_and_the_book(launch: Launch, url: str) -> None:
    with launch(url) as phone:
        phone.go(url)
        wait_until_ready(phone)
        for test_id in ("sample-oswr", "nav-table", "seat-mine", "add-foes"):
            tap(phone, test_id)
        type_in(phone, "foes-text", "6 goblins")
        for test_id in ("foes-confirm", "foes-attack"):
            tap(phone, test_id)
        assert read(phone, "foe-group", "dataset.count") == "6"
        assert "6 foes attack" in read(phone, "foe-attacks")
        for test_id in ("fight-end", "table-explore", "next-turn", "oracle-likely"):
            tap(phone, test_id)
        assert read(phone, "clock", "dataset.turn") == "1"
        assert read(phone, "result", "dataset.outcome") in ("success", "failure")
        tap(phone, "nav-book")
        type_in(phone, "book-search", "firebal")
        assert "Fireball" in read(phone, "book-hit")


def test_the_sample_evening(launch: Launch, url: str) -> None:
    def go_to(*keys: str) -> None:
        for key in keys:
            tap(referee, f"room-exit][data-key='{key}'")

    with launch(url) as referee:
        referee.go(url)
        wait_until_ready(referee)
        tap(referee, "sample-table")
        go_to("3", "4")
        for test_id in ("room-fight", "foes-attack", "fight-end"):
            tap(referee, test_id)
        wait_until_offline(referee)
        referee.reload()
        wait_until_ready(referee)
        tap(referee, "table-explore")
        go_to("6", "7")
        tap(referee, "loot")
        tap(referee, "next-turn")
        tap(referee, "table-party")
        assert read(referee, "pot", "dataset.gp") == "420"
        for test_id in ("split", "split-confirm", "nav-sheet", "sheet-gear"):
            tap(referee, test_id)
        assert int(re.findall(r"\d+", read(referee, "purse"))[0]) >= 25 + 420 // 4


def test_a_first_visit_starts_whichever_large_file_comes_last(launch: Launch, site: Path) -> None:
    files = sorted(path for path in site.glob("assets/*/*") if path.stat().st_size > LARGE_BYTES)
    assert "pyodide.asm.mjs" in [path.name for path in files]
    with Host(site) as host, launch(host.url) as player:
        for path in files:
            host.hold_back(path)
            player.go(host.url)
            assert outcome_of_start(player) == "ready", path.name
            assert host.held
            wait_until_offline(player)


def test_a_first_visit_in_webkit_on_a_slow_link_plays_and_survives_a_reload(site: Path) -> None:
    link = Link(bits_per_second=1_600_000)
    with Host(site, link=link) as host, engines.webkit() as player:
        player.go(host.url)
        wait_until_ready(player)
        first_visit = link.bytes_carried
        roll_boost_and_reload(player)
    # Neither the offline copy nor the reload fetches a large file again.
    large = sorted(Path(path).name for path in host.requested if path.endswith(".bin"))
    assert large == ["library.bin", "package.bin", "pyodide.bin"]
    assert link.bytes_carried - first_visit < 500_000


def test_webkit_keeps_the_characters_in_the_address_through_an_erased_store(url: str) -> None:
    with engines.webkit() as tab:
        tab.go(url)
        wait_until_ready(tab)
        # This is how an iPhone's Safari says that it is not on the home screen.
        tab.evaluate("navigator.standalone = false")
        tap(tab, "sample-oswr")
        address = eventually(lambda: tab.evaluate("location.hash && location.href"), "the copy")
        name = read(tab, "character-name")
        tab.go(f"{url}licences.txt")
        tab.evaluate("localStorage.clear()")
        tab.go(address)
        wait_until_ready(tab)
        tap(tab, "import-confirm")
        assert read(tab, "character-name") == name
