"""A Referee's fights, with real dice so that every number is known, and taps counted."""

from playwright.sync_api import expect

from tableside.rules.flex.sample import sample as ninja
from tableside.rules.oswr.sample import sample
from tests.e2e.steps import holding, in_taps
from tests.game_night import hero


def real_dice(player):
    player.do("setting", "own_dice", "Dice", "1")


def test_three_rounds_against_six_goblins_and_their_boss(new_phone):
    tama = hero("Magic-User", 9, name="Tama")
    phone = new_phone(storage=holding(tama, sample(), then=real_dice)).open()
    phone.tap("nav-table")
    phone.press("Add to the party", "Add them all")
    with in_taps(phone, 2):
        phone.tap("add-foes")
        phone.fill("foes-text", "6 goblins, goblin boss")
        phone.tap("foes-confirm")
    assert [each.get_attribute("data-count") for each in phone["foe-group"].all()] == ["6", "1"]

    with in_taps(phone, 1):
        phone.tap("foes-attack")
    phone.show(15, 3, 16, 4, 2, 2, 2, 2, 2)
    amounts = [each.get_attribute("data-amount") for each in phone["apply-damage"].all()]
    assert amounts == ["3", "4"]
    with in_taps(phone, 2):
        phone.tap(phone["apply-damage"].first)
        phone.tap(phone["apply-damage"].first)
    phone.tap("heroes-act")
    with in_taps(phone, 2):
        phone.press("Goblin 2", "4")
    phone.tap("morale")
    phone.show(1, 2, 3, 4)
    expect(phone["report"]).to_contain_text("They hold")

    phone.tap("foes-attack")
    phone.show(2, 2)
    phone.reload()
    phone.show(2, 2, 2, 2)
    phone.tap("nav-table")
    expect(phone["volley"]).to_contain_text("6 foes attack")
    expect(phone.page.locator("#head")).to_contain_text("Round 2")
    with in_taps(phone, 2):
        phone.press("Save")
        phone.type("DC", "14")
        phone.type("Damage", "7")
        phone.press("Roll 5 saves")
    phone.show(13, 12, 12, 12, 12)
    lives = [each.get_attribute("data-life") for each in phone["foe"].all()]
    assert lives == ["1", "0", "0", "0", "0", "0", "12"]
    phone.press("Skip morale")

    phone.tap("foes-attack")
    phone.show(2, 2)
    expect(phone.page.locator("#head")).to_contain_text("Round 3")
    phone.tap("nav-play")
    phone.press("Attack", "Foe", "Goblin Boss", "Unarmed")
    phone.show(20)
    with in_taps(phone, 1):
        phone.tap("roll-damage")
    expect(phone["result"]).to_contain_text("Goblin Boss: HP 12 →")
    phone.tap("nav-table")
    phone.tap("end-fight")
    expect(phone["report"]).to_contain_text("50 XP")


def test_a_flex_duel(new_phone):
    phone = new_phone(storage=holding(ninja(), then=real_dice)).open()
    phone.tap("nav-table")
    phone.tap("seat-mine")
    phone.tap("add-foes")
    phone.fill("foes-text", "Ronin")
    phone.type("Weapon", "Katana")
    phone.type("Damage dice", "d10")
    phone.tap("foes-confirm")
    phone.press("Who goes first?")
    phone.show(2, 7)
    expect(phone["report"].get_by_role("heading")).to_have_text("Ronin")

    with in_taps(phone, 2):
        phone.press("Katana", "Passive")
    phone.show(15, 5, 3, 3)
    phone.reload().tap("nav-table")
    with in_taps(phone, 1):
        phone.tap("roll-damage")
    phone.show(6)
    expect(phone["result"]).to_contain_text("Kasumi: Life 13 → 7")

    phone.tap("nav-play")
    phone.press("Attack", "… Character", "Ronin", "Short blade")
    phone.show(15, 5, 3, 3)
    phone.tap("roll-damage")
    phone.show(8)
    phone.tap("nav-table")
    expect(phone["foe"]).to_have_attribute("data-life", "12")
