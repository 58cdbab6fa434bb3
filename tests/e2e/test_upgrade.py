"""A phone that played the last release takes this build, and the release leaves its data alone."""

import json

import pytest
from playwright.sync_api import expect

from tableside.formats.codec import VERSION
from tableside.formats.links import link
from tests.crowd import veteran
from tests.e2e.host import Host
from tests.e2e.steps import downloaded, result, saves
from tests.e2e.test_offline import UPDATE
from tests.formats.freeze import SAMPLES
from tests.released import RELEASES, released_site
from tests.tour import own_dice, paste

pytestmark = pytest.mark.long

# The release's party list leaves Maëlle's 2 Fatigue out of her saves, though her rolls count it.
SAVES = "AC 13 · Fatigue 2 · saves STR {} DEX {} CON {} INT {} WIS {} CHA {}".replace(" {", "\xa0{")
ROLLED = SAVES.format("+1", "+1", "−1", "+0", "−2", "−6")
LABELS = (
    *("Name", "Ancestry", "Class", "Level", "STR", "DEX", "CON", "INT", "WIS", "CHA"),
    *("Max HP", "HP now", "XP", "gp", "sp", "cp", "Background", "Languages", "Notes"),
)


@pytest.fixture(scope="module")
def release(tmp_path_factory):
    return released_site(tmp_path_factory.mktemp("release"), RELEASES[1])


def screens(phone):
    """What Log and Play say. This ends on Play."""
    texts = []
    for name in ("log", "play"):
        phone.tap(f"nav-{name}")
        # The release has the rolls with no tab.
        if name == "log" and phone.button("Every roll").count():
            phone.press("Every roll")
        texts += phone.page.locator("#main").inner_text().splitlines()
    return texts


def sheet(phone):
    """What the Sheet's fields hold, and all of its words. The release has no tabs and no Edit."""
    phone.tap("nav-sheet")
    main = phone.page.locator("#main")
    words = main.inner_text()
    if phone["sheet-edit"].count():
        for tab in ("gear", "feats", "story", "edit"):
            phone.tap(f"sheet-{tab}")
            words += main.inner_text()
    shown = "field => field.selectedOptions ? field.selectedOptions[0].text : field.value"
    return {label: phone.field(label).evaluate(shown) for label in LABELS}, words


def versions(phone):
    """The keys that hold each format version."""
    found = {}
    for key, text in phone.stored().items():
        if text.startswith('{"v":'):
            found.setdefault(int(text[5]), {})[key] = text
    return found


def test_an_evening_played_on_the_release_is_all_there_after_the_update(new_phone, release, site):
    with Host(release) as host:
        phone = new_phone(host.url, offline_ready=True).open().wait_for("offline")
        phone.tap("sample-flex")
        phone.press("Kasumi", "New character", "Step by step")
        phone.tap("nav-play")
        phone.press("Kasumi", "New character", "Olde Swords Reign", "The sample")
        own_dice(phone)
        phone.tap("nav-table")
        phone.press("Add to the party", "Add Brannoc")
        paste(phone, (SAMPLES / "v1/character-link.txt").read_text(encoding="utf-8"))
        phone.press("Add to my party", "Add a foe")
        phone.type("Hit Dice, or a pasted stat line", "Ogre HD 4")
        phone.press("Add the foe", "16/16 HP", "5", "Damage")
        phone.tap("nav-play")
        phone.tap("roll-STR")
        phone.show(7)
        phone.tap("spend-boost")
        phone.show(5)
        fields, words = sheet(phone)
        before, rolled, stored = screens(phone), result(phone), saves(phone)
        assert set(versions(phone)) == {1}

        host.directory = site
        assert phone.page.evaluate(UPDATE) == "installed"
        with phone.page.expect_event("framenavigated"):
            phone.button("Update").tap()
        phone.wait_for("ready").wait_for("offline")
        fields_now, words_now = sheet(phone)
        assert fields_now == fields and fields["Max HP"] == "31"
        for entry in (*stored.state.me.items, *stored.state.me.features):
            assert entry.name in words and entry.name in words_now
        phone.tap("nav-table")
        expect(phone["foe-tile"]).to_have_attribute("data-hp", "11")
        phone.tap("table-party")
        expect(phone.page.locator("#main")).to_contain_text(ROLLED)
        expect(phone.page.locator("#main")).to_contain_text("Copy, of unknown age")
        phone.tap("table-fight")
        after = screens(phone)
        after.remove("RESCUED")  # The release has no such stamp.
        # It gave the session's counts as tiles above the rolls, and not as a line below them.
        counts = (
            "Rolls: 1. Successes: 1. Failures: 0. Boosts spent: 1. Rolls rescued by a boost: 1."
        )
        del before[2:10], after[after.index(counts) - 1 : after.index(counts) + 1]
        assert after == before
        assert result(phone) == rolled == (15, "12", "success")

        for _ in ("boost", "roll", "damage"):
            phone.tap("undo")
        phone.tap("nav-table")
        expect(phone["foe-tile"]).to_have_attribute("data-hp", "16")
        for _ in range(3):
            phone.tap("redo")
        now = saves(phone.reload())
        assert now.state.replace(counters=stored.state.counters).with_table(tab="") == stored.state
        assert now.state.draft and len(now.state.characters.ids()) == 2 and not now.troubles
        assert (
            len([key for key in versions(phone)[VERSION] if key.startswith("tableside:seat:")]) == 2
        )


def test_the_release_leaves_version_2_untouched_and_says_why(new_phone, release):
    keys = json.loads((SAMPLES / "v2/storage.json").read_bytes())["keys"]
    storage = {f"tableside:{key}": text for key, text in keys.items()}
    with Host(release) as host:
        phone = new_phone(host.url, storage=storage).open()
        expect(phone.page.locator("#notices")).to_contain_text("newer version")
        phone.tap("sample-oswr")
        phone.tap("roll-STR")
        phone.tap("undo")
        phone.tap("nav-table")
        phone.press("Add to the party", "Add Brannoc")
        paste(phone, link(phone.url, veteran()))
        expect(phone["error"]).to_contain_text("newer version")
        phone.press("Close", "The table", "Settings")
        downloaded(phone, "Back up everything")
        assert versions(phone.reload())[2] == storage
