"""A hero, from creation with gold through shop and fight to the printer, with taps counted."""

from playwright.sync_api import expect

from tests.e2e.phone import FIELDS
from tests.e2e.steps import ADD, faces, fill_in, in_taps, me, printed, result, terms


def test_a_fighter_is_made_shops_names_her_mace_fights_and_is_printed(phone):
    phone.press("Settings")
    phone.switch("My own dice")
    phone.press("Close")
    main = phone.page.locator("#main")

    with in_taps(phone, 8):
        phone.press("New character", "Step by step")
        fill_in(phone, STR="2", DEX="1", CON="1")
        phone.press("Next", "Dwarf", "Next", "Fighter", "Next", "Next")
    with in_taps(phone, 4):
        phone.press("Second Wind", "Weapon Specialization")
        expect(phone.page.get_by_role("dialog")).to_have_accessible_name("Weapon Specialization")
        phone.press("Mace", "Next")
    with in_taps(phone, 6):
        phone.press("Gold instead")
        faces(phone, 1, 2, 3, 2)
        expect(main.get_by_role("status")).to_have_text("105 gp to spend")
        phone.press("Buy 6 gp: Mace", "Armour", "Buy 60 gp: Chain")
        expect(phone.button("Buy 60 gp: Chain")).to_be_disabled()
        phone.press("Next")
        fill_in(phone, Name="Hild")
        phone.press("Finish")
    assert [feat.choice for feat in me(phone).features] == ["", "Mace"]

    with in_taps(phone, 1):
        phone.tap("nav-sheet")
    expect(main.locator(FIELDS)).to_have_count(0)
    expect(phone.button("15 AC")).to_be_visible()
    expect(phone.button("Roll Mace damage")).to_have_text("d6+4")
    with in_taps(phone, 4):
        phone.press("Change the emblem", "Wolf", "Moss", "Done")

    phone.tap("sheet-gear")
    expect(phone["purse"]).to_have_text("39 gp")
    with in_taps(phone, 4):
        phone.tap("shop")
        phone.press("Armour", "Buy 7 gp: Shield", "Done")
    expect(phone["purse"]).to_have_text("32 gp")
    with in_taps(phone, 4):
        phone.tap("purse-gain")
        phone.press("5", "0")
        expect(phone["amount"]).to_have_value("50")
        phone.tap("amount-confirm")
    with in_taps(phone, 4):
        phone.tap("purse-spend")
        phone.press("Silver", "3")
        phone.tap("amount-confirm")
    expect(phone["purse"]).to_have_text("81 gp 7 sp")
    phone.tap("purse-spend")
    phone.fill("amount", "90")
    phone.tap("amount-confirm")
    expect(phone["error"]).to_have_text("That is 90 gp, and you have 81 gp, 7 sp.")
    phone.press("Close")
    with in_taps(phone, 3):
        phone.tap("shop")
        phone.type("Search the book, or name your own", "healing")
        phone.press("Found Potion of Healing", "Done")
    expect(phone["purse"]).to_have_text("81 gp 7 sp")

    with in_taps(phone, 2):
        phone.press("Mace")
        fill_in(phone, Item="Dawnbringer", Magic_bonus="1")
        phone.press("Save")
    armed = me(phone)
    phone.press("Shop", "Your own item")
    fill_in(phone, Item="Never kept")
    expect(phone.button(ADD)).to_be_visible()
    assert me(phone.reload()) == armed
    assert (armed.emblem, armed.colour) == ("wolf", "moss")

    expect(phone["ac"]).to_contain_text("16")
    with in_taps(phone, 3):
        phone.press("Attack", "Dawnbringer")
        faces(phone, 9)
        assert result(phone) == (15, "12", "success")
        phone.press("Crush for d4+5")
        faces(phone, 3)
    assert (terms(phone)[0], result(phone)[0]) == ("3 d4", 8)
    expect(phone["result"]).to_contain_text("Crush knocks the foe Prone")

    with in_taps(phone, 2):
        phone.tap("hp")
        phone.press("Sunder Shield")
    expect(phone["hp"]).to_have_text("9/9")
    expect(phone["ac"]).to_contain_text("15")
    phone.tap("hp")
    expect(phone.button("Sunder")).to_have_count(0)
    phone.press("7", "Damage")

    phone.tap("nav-sheet")
    phone.tap("sheet-gear")
    with in_taps(phone, 1):
        phone.press("Drink Potion of Healing")
        faces(phone, 4)
    expect(phone["hp"]).to_have_text("7/9")
    assert me(phone).stock("Potion of Healing") == 0

    phone.page.evaluate("() => { window.print = () => (window.printed = true); }")
    with in_taps(phone, 3):
        phone.tap("nav-sheet")
        phone.tap("sheet-story")
        phone.press("Print")
    phone.page.wait_for_function("() => window.printed")
    (page,) = printed(phone)
    for words in (
        "Hild Dwarf Fighter 1",
        "HP 7 / 9 AC 15",
        "Dawnbringer +6 to hit, d6+5",
        "Chain (worn)",
        "81 gp 7 sp",
    ):
        assert words in page
    assert "Shield" not in page and "Never kept" not in page
