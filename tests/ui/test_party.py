"""The Referee's party: names, links, and rolls that stay hidden."""

import pytest

from tableside.formats.links import link
from tableside.games.flex.rules.sample import sample as ninja
from tableside.play.fighting.sides import seated
from tableside.play.party import sessions, table
from tests.game_night import hero
from tests.ui.app import App

PIP = hero(id="pip", name="Pip", STR=3)


def add_names(app, names):
    app.tap("nav-table")
    app.press("Add to the party")
    app.type("Names", names)
    app.click(next(each for each in app.in_front() if each.tag == "button" and each.name == "Add"))


def follow(app, who):
    app.page.hash = link("", who)[1:]
    app.controller.open_link()


def party(app):
    return [(seat.role, who.title, who.level) for seat, who in seated(app.state, foes=False)]


def totals(app):
    return [member.card.roll.total for member in app.state.table.group.members]


@pytest.mark.parametrize(("game", "taps"), [("oswr", ("STR: Each saves",)), ("flex", ("PS",))])
def test_a_name_rolls_at_plus_zero(game, taps):
    app = App()
    app.tap(f"sample-{game}")
    add_names(app, "Pip, Maro")
    app.faces = [9, 13, 7, 4]
    app.press("Roll", *taps, "Roll everyone")
    assert totals(app) == [9, 13]
    app.press("Done", "Roll", "Contest", "Roll")
    assert (app["result"]["data-total"], app["result"]["data-target"]) == ("7", "4")


def test_a_link_that_replaces_a_name_keeps_their_result(app):
    add_names(app, "pip, Maro, Wick")
    app.faces = [2, 3, 19]
    app.press("Roll", "DEX", "Roll everyone")
    follow(app, PIP)
    app.press("Refresh in the party")
    assert party(app) == [("copy", "Pip", 1), ("name", "Maro", 1), ("name", "Wick", 1)]
    assert totals(app) == [2, 3, 19] and app["group-result"]["data-outcome"] == "failure"


@pytest.mark.parametrize("button", ["Update", "Keep both", "Refresh in the party"])
def test_a_newer_link_refreshes_the_row_of_someone_also_kept_here(app, button):
    follow(app, PIP)
    app.press("Add to my party")
    follow(app, PIP)
    app.press("Keep on this phone")
    follow(app, PIP.replace(levels=PIP.levels * 2))
    app.press(button)
    assert party(app) == [("copy", "Pip", 2)]


def test_nobody_is_seated_twice(app):
    add_names(app, "brannoc")
    app.press("Add to the party", "Add Brannoc", "Close")
    assert party(app) == [("here", "Brannoc", 3)]
    follow(app, app.state.me.replace(xp=9_000))
    assert "party" not in app.text("dialog")
    app.press("Update")
    assert [who.xp for _, who in seated(app.state, foes=False)] == [9_000]
    app.do(table.seat_copy.does(app.state.me))
    assert party(app) == [("copy", "Brannoc", 3)]
    app.do(table.seat_here.does(app.state.me.id))
    add_names(app, "Pip, BRANNOC")
    assert "BRANNOC would be at the table twice" in app["error"].text
    assert party(app) == [("here", "Brannoc", 3)]


def test_a_link_from_the_other_game_gets_a_table_of_its_own(app):
    add_names(app, "Pip")
    follow(app, ninja().replace(id="k"))
    app.press("Add to my party")
    assert "Start a table for Flex RPG?" in app.text("dialog")
    app.press("Stay here")
    assert app.state.table.game == "oswr"
    app.press("Add to my party", "Start one")
    assert app.state.campaign("").table.game == "oswr"
    assert app.state.table.game == "flex" and "Kasumi" in app.text("main")


def test_a_hidden_group_roll_is_sealed_everywhere_until_revealed(app):
    add_names(app, "Pip, Maro")
    app.press("The table")
    app.type("Hide my rolls", "1")
    app.faces = [17, 19]
    app.press("Close", "Roll", "DEX", "Roll everyone")
    assert app["group-result"]["data-outcome"] == "none"
    told = [app.text("main", "pad", "head", "toast"), *app.page.announced]
    app.tap("nav-log", "journal-rolls")
    app.press("Export")
    told += [app.text("main"), app.page.downloads[-1][1].partition("Rolls:")[2]]
    assert not [text for text in told if any(word in text for word in ("17", "19", "passes", "✓"))]
    app.tap("nav-table")
    app.press("Reveal")
    assert "The group passes" in app["group-result"].text and "17" in app.text("main")
    app.tap("nav-log", "journal-rolls")
    app.press("Export")
    assert "17" in app.page.downloads[-1][1]


def test_a_link_opened_in_a_waiting_tab_shows_after_play_here(app):
    app.controller.step_back()
    follow(app, PIP)
    app.press("Play here")
    app.let_time_pass()
    app.tap("import-confirm")
    assert app.state.me == PIP


def test_a_link_opened_while_real_dice_wait_is_shown_after_them(app):
    app.do(sessions.set_setting.does("own_dice", "My own dice", "1"))
    app.tap("roll-DEX")
    follow(app, PIP)
    app.press("4")
    app.tap("import-confirm")
    assert app.state.me == PIP
