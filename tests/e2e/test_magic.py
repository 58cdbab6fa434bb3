"""A caster's evening, and the Book, offline."""

from playwright.sync_api import expect

from tests.e2e.steps import in_taps


def test_a_new_magic_user_casts_rests_and_looks_things_up_offline(new_phone):
    phone = new_phone(offline_ready=True).open()
    phone.press("New character", "Step by step")
    phone.type("INT", "2")
    phone.press("Next", "Next", "Magic-User", "Next", "Next", "Next", "Next")
    expect(phone.page.get_by_role("status")).to_have_text("4 of 4 ticked")
    phone.press("Next", "Finish")
    with in_taps(phone, 2):
        phone.tap("mode-magic")
        phone.tap("cast-shield")
    expect(phone["ac"]).to_have_text("12")
    expect(phone["cast-magic-missile"]).to_have_attribute("data-dice", "2d4+2")
    phone.tap("cast-magic-missile")
    plain = int(phone["result"].get_attribute("data-total"))
    phone.tap("spend-boost")
    assert 2 <= int(phone["result"].get_attribute("data-total")) - plain <= 5

    phone.wait_for("offline").page.context.set_offline(True)
    phone.reload()
    expect(phone["ac"]).to_have_text("12")
    with in_taps(phone, 1):
        phone.tap("pass-time")
    expect(phone["ac"]).to_have_text("10")

    phone.tap("nav-book")
    phone["book-search"].press_sequentially("hold portl")
    expect(phone["book-hit"].first).to_contain_text("Hold Portal")
    phone.press("Learn")
    phone.tap("nav-play")
    phone.tap("hp")
    phone.press("Rest", "Sleep", "Change spells", "Sleep", "Hold Portal", "Done")
    expect(phone["cast-hold-portal"]).to_be_visible()
    expect(phone["cast-sleep"]).to_have_count(0)
