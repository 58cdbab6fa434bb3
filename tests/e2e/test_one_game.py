"""With either game's folder deleted, the site builds and the other game plays."""

import shutil

import pytest
from playwright.sync_api import expect

from tests.e2e.host import Host
from tests.site.checkout import Checkout

pytestmark = pytest.mark.long


@pytest.mark.parametrize(
    ("gone", "left", "stat"), [("oswr", "flex", "PS"), ("flex", "oswr", "STR")]
)
def test_the_other_game_plays(new_phone, tmp_path, gone, left, stat):
    checkout = Checkout(tmp_path / "checkout")
    shutil.rmtree(checkout.path / "py/tableside/games" / gone)
    built = checkout.build(tmp_path / "site")
    assert not built.returncode, built.stderr
    with Host(tmp_path / "site") as host:
        phone = new_phone(host.url).open()
        expect(phone.page.get_by_test_id(f"sample-{gone}")).to_have_count(0)
        phone.tap(f"sample-{left}")
        phone.tap(f"roll-{stat}")
        expect(phone.page.get_by_test_id("result")).to_have_attribute("data-target", "12")
        for screen in ("sheet", "table", "book", "log"):
            phone.tap(f"nav-{screen}")
            expect(phone.page.get_by_test_id("error")).to_have_count(0)
