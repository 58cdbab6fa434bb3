"""A Magic-User and a Cleric spend a fortnight in town."""

from playwright.sync_api import expect

from tableside.play.party import sessions, table
from tests.e2e.steps import faces, holding, in_taps, me, saves
from tests.game_night import hero, item, spell


def test_a_fortnight_in_town(new_phone):
    wick = hero("Cleric (Hallowed)", 2, id="wick", name="Wick", gp=700, wounds=5)
    wick = wick.replace(items=(item("Opal", price=20_000),))
    ilvane = hero("Magic-User", 3, id="ilvane", name="Ilvane", INT=2, gp=1_500, boosts=1)

    def together(player):
        player.do(table.seat_here.does("wick", "ilvane"))
        player.do(sessions.set_setting.does("own_dice", "Dice", True))

    phone = new_phone(
        storage=holding(wick, ilvane.replace(spells=(spell("Read Magic"),)), then=together)
    ).open()
    phone.tap("nav-sheet")
    with in_taps(phone, 3):
        phone.press("Town", "Research a spell", "Web")
    phone.press("Ilvane", "Wick", "Sell", "Sell 200 gp", "Done", "Pay the tithe", "Temple")
    phone.press("Cure Light Wounds")
    faces(phone, 3)
    phone.press("Train a feat", "Tough", "Bank", "2", "0", "0", "Deposit", "A week passes")
    phone.tap("undo")
    expect(phone["day"]).to_have_attribute("data-day", "1")
    phone.press("A week passes")
    phone.reload().tap("nav-sheet")
    phone.press("Town", "Finish", "Wick", "Ilvane", "A week passes")
    expect(phone["day"]).to_have_attribute("data-day", "15")
    phone.press("Roll 75%")
    faces(phone, 4)
    expect(phone["undertaking"]).to_contain_text("It failed")
    phone.tap("spend-boost")
    faces(phone, 2)
    expect(phone["undertaking"]).to_have_count(0)
    assert (me(phone).gp, me(phone).spells[-1].name) == (100, "Web")
    wick = saves(phone).state.who("wick")
    assert (wick.gp, wick.xp, wick.wounds, wick.features[-1].name) == (80, 200, 0, "Tough")
