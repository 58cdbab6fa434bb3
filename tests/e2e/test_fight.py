"""A Referee's fights, with real dice so that every number is known, and taps counted."""

from playwright.sync_api import expect

from tableside.games.flex.rules.sample import sample as ninja
from tableside.games.oswr.rules.sample import sample
from tableside.play.party import sessions
from tests.e2e.steps import holding, in_taps
from tests.game_night import hero


def real_dice(player):
    player.do(sessions.set_setting.does("own_dice", "Dice", "1"))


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
    expect(phone["foe-attacks"]).to_contain_text("6 foes attack")
    expect(phone.page.locator("#head")).to_contain_text("Round 2")
    with in_taps(phone, 2):
        phone.press("Save")
        phone.type("DC", "14")
        phone.type("Damage", "7")
        phone.press("Roll 5 saves")
    phone.show(13, 12, 12, 12, 12)
    lives = [each.get_attribute("data-hp") for each in phone["foe-tile"].all()]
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
    phone.tap("fight-end")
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
    expect(phone["foe-tile"]).to_have_attribute("data-hp", "12")


def test_a_pasted_monsters_poison_lands_and_a_boost_takes_it_back(new_phone):
    phone = new_phone(storage=holding(hero(level=9, name="Bram", boosts=2), then=real_dice)).open()
    phone.tap("nav-table")
    phone.tap("seat-mine")
    phone.tap("add-foes")
    block = "Imp\nHD 2 | AC 12 | HP 9 | Immune: fire\nAtk bite (d4 + poison)\n"
    phone.fill("foes-text", block + "Poison (DC 12 CON or paralysed 2d4 Turns).")
    phone.tap("foes-confirm")
    expect(phone["foe-special"]).to_have_attribute("data-dc", "12")
    phone.tap("foes-attack")
    phone.show(18, 3)
    phone.tap("apply-damage")
    phone.press("Save: Poison")
    phone.show(1, 2, 5)
    with in_taps(phone, 1):
        phone.tap("apply-saves")
    phone.reload()
    expect(phone.page.locator("#app")).to_contain_text("Paralyzed")
    phone.tap("nav-table")
    phone.tap(phone["hit-save"].get_by_role("button", name="Boost"))
    phone.show(6)
    expect(phone["hit-save"]).to_contain_text("Passed")
    with in_taps(phone, 3):
        phone.tap("foe-tile")
        phone.press("5", "Fire")
    expect(phone["foe-tile"]).to_have_attribute("data-hp", "9")
    phone.tap("nav-play")
    expect(phone.page.locator("#app")).not_to_contain_text("Paralyzed")
