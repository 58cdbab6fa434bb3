"""A Referee and two players, each on their own phone, from a prepared room to the spoils."""

from playwright.sync_api import expect

from tests.chapel import den
from tests.e2e.camera import point_camera_at
from tests.e2e.steps import downloaded, faces, follow, holding, in_taps, me, share_link
from tests.game_night import hero


def test_from_a_prepared_room_through_six_turns_and_a_fight_to_scanned_spoils(new_phone):
    heroes = hero(id="aldith"), hero("Cleric (Hallowed)", id="wick", name="Wick")
    players = [new_phone(storage=holding(who)).open() for who in heroes]
    referee = new_phone().open()
    referee.tap("referee-oswr")
    for player in players:
        follow(referee, share_link(player))
        referee.press("Add to my party")

    referee.tap("table-prep")
    text = den("", "413 gp, Potion of Healing", "The bell falls for 2d6.", "d4 goblins")
    referee.pick_file("den.md", text.encode(), "adventure-file")
    referee.tap("import-confirm")
    assert downloaded(referee, "Save file") == ("Test.md", text.encode())
    referee.press("The table", "Settings")
    referee.switch("My own dice")
    referee.press("Close", "Close", "Enter", "+ Torch", "Take", "2d6")
    faces(referee, 3, 4)
    expect(referee["result"]).to_have_attribute("data-total", "7")

    for turn, hazard in enumerate((5, 6, 2, 5, 6), 1):
        with in_taps(referee, 1):
            referee.tap("next-turn")
            faces(referee, hazard)
        expect(referee["clock"]).to_have_attribute("data-turn", str(turn))
        expect(referee["clock"]).to_have_attribute("data-hazard", str(hazard))
    referee.reload()
    referee.tap("next-turn")
    faces(referee, 1, 2, 1, 1)
    expect(referee["clock"]).to_contain_text("Goblin ×2")
    expect(referee["clock"]).to_contain_text("Torch burns out")
    expect(referee.front).to_contain_text("Rest is due")

    referee.tap("engage")
    referee.tap("foes-attack")
    faces(referee, 2, 2)
    referee.tap("heroes-act")
    referee.press("Goblin, HP", "4", "Goblin 2", "4")
    referee.tap("fight-end")
    referee.press("Party", "Back in town", "Boost Dice for Wick: one more")
    with referee.redrawing():
        referee.field("Potion of Healing").select_option(label="Aldith")
    referee.tap("split-confirm")

    expect(referee.page.locator(".qr svg")).to_be_visible()
    code = referee.page.screenshot(animations="disabled")
    before = [me(player).boosts for player in players]
    for player, who in zip(players, heroes, strict=True):
        point_camera_at(player, code)
        player.press(who.name, "Scan a code")
        expect(player.front).to_contain_text("206 gp, 216 XP")
        player.tap("import-confirm")
    aldith, wick = map(me, players)
    assert (aldith.gp, aldith.xp, aldith.items[0].name) == (206, 216, "Potion of Healing")
    assert (wick.gp, wick.xp, wick.items) == (206, 216, ())
    assert [aldith.boosts, wick.boosts] == [before[0], before[1] + 1]
    expect(players[1]["report"]).to_contain_text("A tithe of 20 gp is owed")

    players[1].reload().press("Wick", "Scan a code")
    expect(players[1].front).to_contain_text("took this share already. Nothing has changed.")
    assert me(players[1]) == wick
