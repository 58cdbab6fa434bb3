"""A Referee and two players over two nights: a gift, an absence, a death and a recap."""

from playwright.sync_api import expect

from tests.chapel import CHAPEL
from tests.e2e.steps import CLIPBOARD, follow, holding, in_taps, me, saves, share_link
from tests.game_night import hero


def seat(referee, player):
    referee.tap("add-member")
    referee.fill("member-text", share_link(player))
    referee.tap("member-confirm")


def take(player, code):
    follow(player, code)
    with in_taps(player, 1):
        player.tap("import-confirm")


def split(referee):
    referee.tap("table-party")
    referee.tap("split")
    referee.tap("split-confirm")
    return referee["parcel-link"].input_value()


def test_two_nights_on_three_phones(new_phone):
    wick = new_phone(storage=holding(hero(id="wick", name="Wick", boosts=1, gear=["Rope"]))).open()
    pip = new_phone(storage=holding(hero(id="pip", name="Pip", boosts=1))).open()
    referee = new_phone(permissions=CLIPBOARD).open()
    referee.tap("referee-oswr")
    referee.tap("table-menu")
    referee.type("Name of the table", "Thursday")
    referee.press("Current printing", "Invite")
    invitation = referee["share-link"].input_value()
    referee.press("Close", "Close")
    for player in (wick, pip):
        take(player, invitation)
        expect(player["boost-count"]).to_have_text("2")
        seat(referee, player)

    wick.tap("nav-sheet")
    wick.tap("sheet-gear")
    with in_taps(wick, 3):
        wick.press("Give", "Rope", "Someone on another phone")
    take(pip, wick["parcel-link"].input_value())
    wick.press("Close")
    assert ([each.name for each in me(pip).items], me(wick).items) == (["Rope"], ())
    referee.tap("table-prep")
    referee.fill("adventure-text", CHAPEL)
    referee.tap("adventure-confirm")
    referee.press("Enter 2", "Take: 50 sp")
    code = split(referee)
    for player in (wick, pip):
        take(player, code)

    referee.tap("table-menu")
    referee.tap("new-table-flex")
    referee.reload().tap("nav-table")
    referee.tap("table-menu")
    referee.tap(referee["table-choice"].first)
    referee.press(
        "Done", "Thursday", "New session", "Play", "Pip", "Away", "Close", "Prep", "Enter 4"
    )
    referee.tap("loot")
    referee.tap("room-fight")
    referee.press("Brine monk, HP", "8", "Anything else", "Brine monk 2", "8", "Anything else")
    referee.tap("fight-end")
    take(wick, split(referee))
    assert (me(wick).gp, me(pip).gp) == (120, 0)
    referee.press("Done", "Wick", "Dead", "Close")
    referee.tap("nav-log")
    for text, private in (("The bell rang.", False), ("The prior lies.", True)):
        referee.tap("note")
        referee.fill("note-text", text)
        if private:
            referee.switch("Only for me")
        referee.tap("note-confirm")
    referee.reload().tap("nav-log")
    referee.press("Copy the recap")
    assert referee.page.evaluate("navigator.clipboard.readText()").splitlines() == [
        "Thursday, session 2",
        "Explored Nave.",
        "Overcame 2 Brine monks. Wick died.",
        "Found 120 gp, 300 sp, garnets ×2, Tide blade.",
        "Wick took 120 gp, 300 sp, 231 XP.",
        "The bell rang.",
    ]
    referee.fill("journal-search", "cloister")
    expect(referee["journal-hit"]).to_contain_text("Session 1")
    assert saves(pip).state.table.name == "Thursday"
