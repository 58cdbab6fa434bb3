"""Never losing a character: a full, blocked, damaged or newer store, closed pages, and two tabs."""

import json
import re

import pytest
from playwright.sync_api import Locator, expect

from tableside.formats.storage import PREFIX
from tableside.games.flex.rules.sample import sample as flex_sample
from tableside.games.oswr.rules.sample import sample as oswr_sample
from tableside.play.party import sessions, table
from tableside.play.rolling import rolls
from tableside.play.sheets import characters
from tests.crowd import Player, veteran
from tests.e2e.phone import Phone
from tests.e2e.steps import NewPhone, boosts, downloaded, holding, me, result, saves, shown

pytestmark = pytest.mark.long

BRANNOC = oswr_sample().replace(id="brannoc")
NOT_SAVED = "Changes are not being saved"
IPHONE = (
    "Mozilla/5.0 (iPhone; CPU iPhone OS 18_5 like Mac OS X) AppleWebKit/605.1.15 "
    "(KHTML, like Gecko) Version/18.5 Mobile/15E148 Safari/604.1"
)

# Another site on the same origin takes every character of room that is left.
FILL = """() => {
  for (let size = 2 ** 22; size >= 1; size /= 2) {
    try {
      localStorage.setItem("filler", (localStorage.getItem("filler") ?? "") + "x".repeat(size));
    } catch {}
  }
}"""
BLOCK = """Object.defineProperty(window, "localStorage", {
  get() { throw new DOMException("Blocked", "SecurityError"); },
});"""
COUNT_WRITES = """window.writes = [];
for (const name of ["setItem", "removeItem", "clear"]) {
  const original = Storage.prototype[name];
  Storage.prototype[name] = function (...what) {
    writes.push([name, what[0]]);
    return original.apply(this, what);
  };
}"""
# Headless Chromium has no screen to keep awake.
RECORD_WAKE_LOCKS = """window.locks = 0;
navigator.wakeLock.request = async () => {
  locks += 1;
  return Object.assign(new EventTarget(), { release: async () => { locks -= 1; } });
};"""


def notices(phone: Phone) -> Locator:
    return phone.page.locator("#notices")


def with_every_key(player: Player) -> None:
    player.do(table.seat_names.does("Pip"))
    player.do(sessions.set_setting.does("theme", "Theme", "dark"))
    player.do(characters.start_draft.does("flex"))
    player.do(rolls.roll.does(player.me, "check", "STR"))


def backed_up(content: bytes, field: str) -> list[object]:
    return [who[field] for who in json.loads(content)["characters"]]


def test_a_full_store_gives_up_the_log_first_then_plays_on_and_recovers(
    new_phone: NewPhone,
) -> None:
    def roll_a_lot(player: Player) -> None:
        for _ in range(200):
            player.do(rolls.roll.does(player.me, "check", "STR"))

    phone = new_phone(storage=holding(BRANNOC, then=roll_a_lot)).open()
    log = saves(phone).log.everything()
    phone.tap("nav-sheet")
    phone.tap("sheet-edit")
    phone.page.evaluate(FILL)
    short, long = "A short tale. " * 700, "A long tale. " * 3_800
    phone.type("Notes", short)
    expect(notices(phone)).to_contain_text("the oldest rolls made way")
    phone.press("Dismiss")
    expect(notices(phone)).to_be_empty()
    assert me(phone).notes == short
    left = saves(phone).log.everything()
    assert log[0] not in left
    assert log[-1] in left

    phone.type("Notes", long)
    expect(notices(phone)).to_contain_text(NOT_SAVED)
    assert me(phone).notes == short
    phone.tap("nav-play")
    phone.tap("roll-DEX")
    phone.tap("spend-boost")
    assert boosts(phone) == 0
    assert backed_up(downloaded(phone, "Back up")[1], "notes") == [long]

    phone.page.evaluate("localStorage.removeItem('filler')")
    phone.tap("roll-CON")
    phone.press("Yes")
    expect(notices(phone)).to_be_empty()
    rolled = result(phone)
    phone.reload()
    assert (me(phone).notes, boosts(phone), result(phone)) == (long, 0, rolled)


def test_a_blocked_store_is_owned_up_to_and_backup_still_works(new_phone: NewPhone) -> None:
    phone = new_phone()
    phone.page.add_init_script(BLOCK)
    phone.open().tap("sample-flex")
    expect(notices(phone)).to_contain_text(NOT_SAVED)
    phone.tap("roll-PA")
    phone.tap("spend-boost")
    assert boosts(phone) == 5
    assert backed_up(downloaded(phone, "Back up")[1], "boosts") == [5]


def test_each_key_can_be_damaged_in_turn_and_nothing_else_is_lost(new_phone: NewPhone) -> None:
    phone = new_phone(storage=holding(veteran(), BRANNOC, then=with_every_key)).open()
    phone.tap("roll-DEX")
    whole, good, rolled = phone.stored(), saves(phone).state, result(phone)
    parts = {"character", "play", "table", "settings", "draft", "marks", "undo", "log", "screen"}
    assert {key.split(":")[1] for key in whole} == parts | {"copy", "seat"}
    # One spare copy stands for the rest, which are read the same way.
    keys = [key for key in whole if ":copy:" not in key] + [f"{PREFIX}copy:character:brannoc"]
    picture = [key for key in keys if key.startswith(f"{PREFIX}screen")]
    replace = "(store) => { localStorage.clear(); Object.assign(localStorage, store); }"

    for key in keys:
        half = whole[key][: len(whole[key]) // 2] + "�"
        damaged = whole | {key: half}
        phone.page.evaluate(replace, damaged)
        phone.reload()
        expect(phone["character-name"], key).to_have_text("Brannoc")
        assert result(phone) == rolled, key
        if key not in picture:
            expect(notices(phone), key).to_contain_text("damaged")
            assert phone.stored() == damaged, key
            phone.press("OK")
        phone.tap("roll-CON")
        expect(notices(phone), key).to_be_empty()
        now = saves(phone).state
        assert list(now.characters) == list(good.characters), key
        assert (now.table, now.settings, now.draft) == (good.table, good.settings, good.draft), key
        assert (half in phone.stored().values()) == (key not in picture), key


def test_opening_and_viewing_write_nothing(new_phone: NewPhone) -> None:
    phone = new_phone(storage=holding(flex_sample(), BRANNOC, then=with_every_key))
    phone.page.add_init_script(COUNT_WRITES)
    phone.open().press("Odds for STR", "Close", "More", "Rules", "Close", "Close")
    phone.press("Brannoc", "Settings", "Close", "Close")
    phone.tap("nav-sheet")
    phone.press("Share", "Close", "Change the emblem", "Done", "Gear", "Shop", "Armour", "Done")
    phone.press("Warhammer", "Cancel", "Feats", "Make your own", "Cancel", "Story", "Edit")
    phone.tap("nav-table")
    phone.press("Invite", "Close")
    phone.tap("nav-log")
    phone.tap("nav-play")
    assert phone.page.evaluate("writes") == []
    phone.tap("roll-STR")
    assert ["setItem", f"{PREFIX}play"] in phone.page.evaluate("writes")


def test_a_newer_versions_data_is_left_untouched(new_phone: NewPhone) -> None:
    newer = {
        f"{PREFIX}character:future": '{"v":99,"data":{"type":"oswr","id":"future","soul":3}}',
        f"{PREFIX}table": '{"v":99,"data":{"chairs":[]}}',
        f"{PREFIX}log:2": '{"v":99}\n{"verse":"A"}',
    }
    phone = new_phone(storage=holding(BRANNOC) | newer).open()
    expect(notices(phone)).to_contain_text("from a newer version")
    phone.tap("roll-STR")
    phone.tap("spend-boost")
    assert me(phone).boosts == 0
    phone.tap("nav-table")
    phone.press("Add to the party", "Add Brannoc", "Close")
    expect(notices(phone)).to_contain_text(re.compile("not (being )?saved"))
    assert newer.items() <= phone.stored().items()


def test_closing_the_page_right_after_each_kind_of_action_loses_nothing(phone: Phone) -> None:
    def then_close(control: Locator, text: str | None = None) -> None:
        """The page is closed without waiting for the redraw, or for the field to be left."""
        nonlocal phone
        control.tap() if text is None else control.fill(text)
        phone.page.close()
        phone = phone.another_tab().open()

    then_close(phone["sample-flex"])
    expect(phone["character-name"]).to_have_text("Kasumi")
    then_close(phone["roll-PA"])
    rolled = result(phone)[0]
    then_close(phone["spend-boost"])
    assert (result(phone)[0] > rolled, boosts(phone)) == (True, 5)
    then_close(phone["undo"])
    assert (result(phone)[0], boosts(phone)) == (rolled, 6)

    phone.tap("nav-sheet")
    phone.tap("sheet-edit")
    then_close(phone.field("Name"), "Kasumi the Quiet")
    expect(phone["character-name"]).to_have_text("Kasumi the Quiet")
    phone.tap("hp")
    phone.press("7")
    then_close(phone.button("Damage"))
    expect(phone["hp"]).to_have_text("6/13")

    phone.tap("nav-sheet")
    phone.press("Story", "Delete")
    then_close(phone.button("Delete Kasumi"))
    expect(phone["sample-flex"]).to_be_visible()
    phone.press("New character", "Step by step")
    then_close(phone.button("Next"))
    expect(phone.page.get_by_role("heading", level=1)).to_contain_text("Step 2 of 7")


def test_two_tabs_take_turns_and_never_spend_one_die_twice(new_phone: NewPhone) -> None:
    first = new_phone(storage=holding(BRANNOC)).open()
    first.tap("roll-STR")
    second = first.another_tab().open()
    expect(first.page.get_by_role("dialog")).to_contain_text("open in another tab")

    # A tap that was already on its way when the other tab opened.
    first["spend-boost"].dispatch_event("click")
    second.tap("spend-boost")
    first["spend-boost"].dispatch_event("click")
    boosted = result(second)
    second.tap("hp")
    second.press("3", "Damage")

    first.press("Play here")
    expect(first.page.get_by_role("dialog")).to_have_count(0)
    expect(second.button("Play here")).to_be_visible()
    assert (result(first), boosts(first)) == (boosted, 0)
    first.tap("hp")
    first.press("4", "Damage")
    assert me(first).wounds == 7
    assert sum(entry.boosts for entry in saves(first).log.everything()) == 1


def test_tabs_that_cannot_hear_each_other_still_lose_nothing(new_phone: NewPhone) -> None:
    """A frozen background tab can miss both the other's claim and its `storage` events."""
    first = new_phone(storage=holding(BRANNOC))
    first.page.context.add_init_script("""
        BroadcastChannel.prototype.postMessage = () => {};
        addEventListener("storage", (event) => event.stopImmediatePropagation());""")
    first.open().tap("roll-STR")
    second = first.another_tab().open()
    second.tap("spend-boost")
    first.page.wait_for_function(
        "(marks) => localStorage['tableside:marks'] === marks",
        arg=second.stored()[f"{PREFIX}marks"],
    )
    assert boosts(first) == 1
    first.tap("spend-boost")
    expect(first["error"]).to_contain_text("Another tab had made changes")
    assert (result(first), boosts(first), me(first).boosts) == (result(second), 0, 0)


def test_safari_outside_the_home_screen_is_warned_of_erasure(new_phone: NewPhone) -> None:
    phone = new_phone(storage=holding(BRANNOC), user_agent=IPHONE).open()
    phone.tap("nav-sheet")
    expect(notices(phone)).to_contain_text("Safari erases")
    phone.press("Keep them")
    expect(phone.front).to_contain_text("Add to Home Screen")
    assert backed_up(downloaded(phone, "Back up")[1], "name") == ["Brannoc"]

    phone.page.evaluate("navigator.standalone = true")
    phone.press("Close")
    phone.press("Yes")
    expect(notices(phone)).to_be_empty()


def test_the_raw_download_of_a_failed_start_restores_on_another_phone(new_phone: NewPhone) -> None:
    broken = new_phone(storage=holding(veteran(), BRANNOC, then=with_every_key))
    broken.page.add_init_script("delete window.WebAssembly")
    broken.page.goto(broken.url)
    with broken.page.expect_download() as download:
        broken.button("Download my data").tap()

    phone = new_phone().open()
    phone.pick_file("tableside-raw.json", download.value.path().read_bytes())
    phone.tap("import-confirm")
    expect(phone["character-name"]).to_have_text("Brannoc")
    assert list(saves(phone).state.characters) == [veteran(), BRANNOC]
    expect(phone.page.locator("html")).to_have_attribute("data-theme", "dark")


def test_it_asks_for_persistence_and_keeps_the_screen_awake_when_told(new_phone: NewPhone) -> None:
    phone = new_phone()
    phone.page.add_init_script(RECORD_WAKE_LOCKS + "navigator.storage.persist = async () => true;")
    phone.open().press("Settings")
    expect(phone.front).to_contain_text("may clear your data")
    phone.press("Close")
    phone.tap("sample-oswr")
    phone.press("Brannoc", "Settings")
    expect(phone.front).to_contain_text("has agreed to keep your data")

    assert phone.page.evaluate("locks") == 0
    phone.switch("Keep the screen awake")
    assert phone.page.evaluate("locks") == 1
    assert phone.reload().page.evaluate("locks") == 1
    phone.press("Brannoc", "Settings")
    phone.switch("Keep the screen awake")
    assert phone.page.evaluate("locks") == 0


def test_a_store_that_another_page_clears_is_filled_again(phone: Phone) -> None:
    phone.tap("sample-oswr")
    phone.tap("roll-STR")
    before = shown(phone)
    other = phone.page.context.new_page()
    other.route(
        "**/other",
        lambda route: route.fulfill(
            body='<link rel="icon" href="data:,">', content_type="text/html"
        ),
    )
    other.goto(f"{phone.url}other")
    with phone.redrawing():
        other.evaluate("localStorage.clear()")
    expect(phone.page.locator("#notices")).to_contain_text("cleared this browser's storage")
    assert shown(phone.reload()) == before
