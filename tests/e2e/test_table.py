"""The Referee's screen: inviting players, a group check, foes, contests and the tray."""

import pytest
from playwright.sync_api import Locator, expect

from tableside.games.oswr.rules.sample import sample
from tableside.play.party import sessions
from tests.e2e.phone import Phone
from tests.e2e.steps import (
    CLIPBOARD,
    NewPhone,
    copied,
    follow,
    holding,
    me,
    result,
    saves,
    scanned,
    share_link,
    terms,
)
from tests.tour import paste


def row(phone: Phone, name: str) -> Locator:
    return phone.page.locator("#main li.row").filter(has_text=name)


@pytest.mark.long
def test_three_players_are_invited_and_a_boost_rescues_their_group_check(
    new_phone: NewPhone,
) -> None:
    referee = new_phone(permissions=CLIPBOARD).open()
    referee.press("Settings")
    referee.switch("My own dice")
    referee.press("Close")
    referee.tap("nav-table")
    referee.press("The table")
    referee.type("Name of the table", "Thursday table")
    referee.switch("Start with PB Boost Dice")
    referee.press("Close", "Invite")
    (invitation,) = scanned(referee)
    referee.press("Close")

    players = {}
    for name, dexterity in {"Maro": "2", "Pip": "0", "Wick": "-1"}.items():
        player = players[name] = new_phone().open(invitation)
        expect(player.page.get_by_role("dialog")).to_have_accessible_name("Join Thursday table")
        expect(player.front).to_contain_text("Start with PB Boost Dice")
        assert player.stored() == {}
        player.tap("import-confirm")
        player.press("New character", "From paper")
        player.type("Name", name)
        player.type("DEX", dexterity)
        # The table's house rule: by the book it would be one.
        assert me(player).boosts == 2
        follow(referee, share_link(player))
        referee.press("Add to my party")
        expect(row(referee, name)).to_contain_text("Copy")

    pip = players["Pip"]
    pip.tap("hp")
    pip.press("3", "Damage")
    referee.press("Add to the party")
    paste(referee, f"ouch, new me: {share_link(pip)}")
    expect(referee.front).to_contain_text("HP: 8 of 8 → 5 of 8")
    referee.press("Refresh in the party")
    expect(row(referee, "Pip")).not_to_contain_text("HP")
    state = saves(referee).state
    assert (len(state.table.seats), list(state.characters)) == (3, [])

    # Two of the three must reach 12, at 55%, 45% and 40%.
    verdict = referee["group-result"]
    referee.press("Roll", "DEX")
    expect(verdict).to_contain_text("45% that the party makes it")
    referee.tap(row(referee, "Maro").get_by_role("button", name="Roll"))
    referee.show(10)
    expect(verdict).to_contain_text("67% that the party makes it")
    referee.press("Enter total for Wick", "4", "Roll the rest")
    referee.show(10)
    expect(verdict).to_have_attribute("data-outcome", "failure")
    expect(verdict).to_contain_text("Pip’s boost: 83%")

    referee.tap(row(referee, "Pip").get_by_role("button", name="Boost"))
    referee.show(2)
    expect(verdict).to_have_attribute("data-outcome", "success")
    assert copied(referee) == (
        "Group DEX check · DC 12: the group passes. Maro 12 ✓, Pip 12 ✓, Wick 4 ✕"
    )
    referee.reload().tap("nav-table")
    expect(verdict).to_contain_text("The group passes")
    referee.press("Done")
    assert [seat.guest.boosts for seat in saves(referee).state.table.seats] == [2, 1, 2]
    referee.tap("nav-log")
    referee.tap("journal-rolls")
    expect(referee.page.locator("#main")).to_contain_text("Rolls rescued by a boost: 1")


def test_a_foe_attacks_in_secret_loses_a_contest_and_the_tray_rolls(new_phone: NewPhone) -> None:
    storage = holding(
        sample(), then=lambda player: player.do(sessions.set_setting.does("own_dice", "Dice", "1"))
    )
    referee = new_phone(storage=storage, permissions=CLIPBOARD).open()
    referee.tap("nav-table")
    referee.press("Add to the party", "Add Brannoc", "Close", "Add foes")
    referee.type("Another name for them", "Bog lurker")
    referee.type("Monsters or stat lines", "HD 4 | AC 14 | HP 16 | Atk bite (d8) | Ml 9")
    referee.press("Add the foe", "The table")
    referee.switch("Hide my rolls until tapped")
    referee.press("Close", "The foe attacks")
    referee.show(15, 7)
    expect(referee.page.locator(".card .total")).to_have_text("?")
    for place in ("#main", "#toast", "#announcer"):
        expect(referee.page.locator(place)).not_to_contain_text("19")
    referee.press("Reveal")
    expect(referee["apply-damage"]).to_have_attribute("data-amount", "7")

    referee.press("The table")
    referee.switch("Hide my rolls until tapped")
    referee.press("Close", "Roll", "Contest")
    pad = referee.front
    # STR +3 against the foe's save bonus of +2: 210, 19 and 171 of 400.
    expect(pad).to_contain_text("Win 53% · Tie 5% · Lose 43%")
    referee.tap(pad.get_by_role("button", name="Roll", exact=True))
    referee.show(11, 12)
    assert result(referee) == (14, "14", "tie")
    referee.tap("spend-boost")
    referee.show(2)
    assert (result(referee), me(referee).boosts) == ((16, "14", "success"), 0)

    referee.press("Roll", "Dice")
    referee.type("Dice", "3d6kh4")
    expect(referee["error"]).to_be_visible()
    expect(pad.get_by_role("button", name="Roll", exact=True)).to_be_disabled()
    referee.press("Clear the dice", "d6", "d6", "+1")
    expect(referee.field("Dice")).to_have_value("2d6 + 1")
    with referee.redrawing():
        referee.field("Dice").press("Enter")
    referee.show(2, 5)
    assert (terms(referee), result(referee)) == (["2 d6", "+5 d6", "+1"], (8, "", "none"))
    assert copied(referee) == "Referee, 2d6 + 1: 8. 2d6 [2 5] + 1; own dice"


def test_pasted_foes_are_previewed_corrected_and_added_together(new_phone: NewPhone) -> None:
    referee = new_phone(storage=holding(sample())).open()
    referee.tap("nav-table")
    referee.press("Add foes")
    referee.type(
        "Monsters or stat lines",
        "Cave brute: AC 5; HD 4+1; hp 19; #AT 2; D 2-8\n\nMite swarm HD 2–4 | AC immune to weapons",
    )
    brute, swarm = referee["foe-preview"].first, referee["foe-preview"].last
    expect(brute).to_contain_text("HD 4 · AC 14 · Ml 7 · HP 19")
    referee.type("AC of Cave brute", "5")
    referee.type("HD of Mite swarm", "3")
    expect(referee.field("HD of Mite swarm")).to_be_focused()
    expect(swarm).to_contain_text("HD 3 · AC immune to weapons · Ml 7 · HP 12")
    referee.press("Add 2 foes")
    referee.reload().tap("nav-table")
    expect(referee["foe-group"].first).to_contain_text("AC 5 · +4 attack ×2 (2d4)")
    expect(referee["foe-tile"].last).to_have_attribute("data-hp", "12")
