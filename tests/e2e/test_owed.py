"""A split that is corrected, a retreat, and a Safari tab whose storage is erased."""

from playwright.sync_api import expect

from tableside.play.party import sessions, table
from tests.chapel import den, opening
from tests.e2e.steps import faces, follow, holding, me, share_link
from tests.e2e.test_storage import IPHONE
from tests.game_night import hero


def split(referee):
    referee.tap("split")
    referee.tap("split-confirm")
    return referee["parcel-link"].input_value()


def test_a_split_that_is_undone_and_made_again_pays_only_the_difference(new_phone):
    player, referee = new_phone(storage=holding(hero(id="wick"))).open(), new_phone().open()
    referee.tap("referee-oswr")
    referee.tap("add-member")
    referee.fill("member-text", share_link(player))
    referee.tap("member-confirm")
    referee.fill("pot-text", "270 gp, 300 sp")
    referee.tap("pot-add")
    expect(referee["pot"]).to_have_attribute("data-gp", "300")
    follow(player, first := split(referee))
    player.tap("import-confirm")
    player.tap("nav-sheet")
    player.tap("sheet-gear")
    player.tap("purse-spend")
    player.fill("amount", "200")
    player.tap("amount-confirm")

    referee.tap("undo")
    referee.reload().tap("add-member")
    referee.fill("member-text", "Pip")
    referee.tap("member-confirm")
    second = split(referee)
    referee.press("Done")
    referee.fill("pot-text", "10 gp")
    referee.tap("pot-add")
    assert split(referee) != second
    referee.press("Done", "Shares given")
    referee.tap(referee.front.locator("button.opener").last)
    assert referee["parcel-link"].input_value() == second

    follow(player, second)
    player.tap("import-confirm")
    expect(player["report"]).to_contain_text("Spent already, so still owed: 50 gp")
    follow(player.reload(), first)
    expect(player["error"]).to_contain_text("withdrawn")
    player.press("OK")
    player.tap("nav-sheet")
    expect(player["owed"]).to_contain_text("50 gp")
    assert (me(player).gp, me(player).sp, me(player).xp) == (0, 0, 150)


def test_a_retreat_leaves_the_survivors_in_their_room_and_the_damage_owed(new_phone):
    def seated(player):
        player.do(table.seat_here.does("bram"))
        player.do(opening(den("3 goblins")))
        player.do(sessions.set_setting.does("own_dice", "Dice", True))

    phone = new_phone(storage=holding(hero(level=3, id="bram", name="Bram"), then=seated)).open()
    phone.tap("nav-table")
    phone.tap("room-choice")
    phone.tap("room-fight")
    phone.press("Goblin, HP", "4", "Goblin 2", "1")
    phone.tap("foes-attack")
    faces(phone, 19, 5, 1)
    phone.tap("fight-end")
    phone.reload().tap("nav-table")
    phone.tap("table-prep")
    expect(phone["owed"]).to_contain_text("Bram takes 5")
    phone.tap("room-choice")
    phone.tap("room-fight")
    assert [each.get_attribute("data-hp") for each in phone["foe-tile"].all()] == ["3", "4"]
    expect(phone["apply-damage"]).to_have_count(0)
    phone.press("Apply 5")
    expect(phone["owed"]).to_have_count(0)
    assert me(phone).wounds == 5


def test_a_safari_tab_keeps_its_characters_through_links_back_and_erasure(new_phone):
    phone = new_phone(user_agent=IPHONE).open()
    phone.tap("sample-oswr")
    phone.page.wait_for_url("**#k*")
    own = share_link(phone)
    assert "#c" in own and "#k" not in own
    follow(phone, own)
    phone.tap("import-confirm")
    phone.tap("hp")
    phone.press("5", "Damage")
    phone.tap("nav-log")
    with phone.redrawing():
        phone.page.go_back()
    phone.page.wait_for_timeout(600)
    phone.reload()
    assert phone.page.evaluate("performance.getEntriesByName('tableside-waking').length") == 1
    expect(phone["import-confirm"]).to_have_count(0)

    address, before = phone.page.url, me(phone)
    phone.page.goto(f"{phone.url}licences.txt")
    phone.page.evaluate("localStorage.clear()")
    phone.open(address).problems.clear()
    phone.tap("import-confirm")
    assert me(phone) == before and before.wounds == 5
