"""A dungeon that is pasted, run, and revised on a laptop while the party is in it."""

from playwright.sync_api import expect

from tests.chapel import CHAPEL
from tests.e2e.steps import downloaded, in_taps


def leave_for(phone, key):
    with in_taps(phone, 1):
        phone.tap(phone["room-exit"].and_(phone.page.locator(f'[data-key="{key}"]')))
    expect(phone["room"]).to_have_attribute("data-key", key)


def test_a_pasted_dungeon_is_run_and_revised_and_its_survivors_are_found(new_phone):
    phone = new_phone().open()
    phone.tap("referee-oswr")
    phone.tap("add-member")
    phone.fill("member-text", "Pip, Wick")
    phone.tap("member-confirm")
    phone.tap("table-prep")
    phone.fill("adventure-text", CHAPEL)
    with in_taps(phone, 1):
        phone.tap("adventure-confirm")
    phone.tap(phone["room-choice"].first)
    leave_for(phone, "4")
    expect(phone["room"].locator("blockquote")).to_contain_text("Drowned pews")
    expect(phone["room"].locator("strong").first).to_have_text("kneels")
    phone.press("rumour")
    expect(phone["report"]).to_contain_text("Rumours")
    phone.tap("loot")
    phone.tap("room-fight")
    phone.press("Brine monk, HP", "8", "Anything else", "Brine monk 2", "3", "Anything else")
    phone.tap("fight-end")
    phone.tap("table-explore")
    leave_for(phone, "6")

    phone.page.set_viewport_size({"width": 1280, "height": 800})
    phone.reload().tap("nav-table")
    phone.tap("table-prep")
    revised = CHAPEL.replace("## 4. Nave", "## 3. Font\nDry.\n\n## 4. Flooded nave")
    phone.fill("prep-text", revised)
    assert downloaded(phone, "Save file") == ("The-Sunken-Chapel.md", revised.encode())

    phone.page.set_viewport_size({"width": 390, "height": 664})
    phone.reload().tap("nav-table")
    phone.tap("table-explore")
    leave_for(phone, "4")
    expect(phone["room"]).to_contain_text("Flooded nave")
    expect(phone["loot"]).to_have_count(0)
    phone.tap("room-fight")
    assert [each.get_attribute("data-hp") for each in phone["foe-tile"].all()] == ["5"]
