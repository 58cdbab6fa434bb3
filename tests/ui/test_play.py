"""Play, as a player reads and taps it."""

import pytest

from tests.ui.app import NOW, App


@pytest.fixture
def ninja():
    app = App()
    app.tap("sample-flex")
    return app


def result(app):
    card = app["result"]
    return int(card["data-total"]), card["data-target"], card["data-outcome"]


def test_a_miss_shows_what_one_die_and_all_dice_could_do(app):
    app.tap("boost-count")
    app.press("A memorable moment", "16 Hard", "Edge")
    app.faces = [7, 4, 2]
    app.tap("roll-STR")
    assert result(app) == (14, "16", "failure")
    assert "2 short" in app["result"].text
    assert "83%" in app["spend-boost"].text
    assert "With both Boost Dice: certain" in app["result"].text
    app.tap("spend-boost")
    assert result(app) == (16, "16", "success")
    assert app["boost-count"].text == "1"


def test_the_card_says_when_no_boost_can_help(app):
    app.press("20 Extreme")
    app.faces = [2]
    app.tap("roll-INT")
    assert "No Boost Die can rescue this" in app["result"].text
    assert "0%" in app["spend-boost"].text


def test_the_last_boost_leaves_a_gap_and_not_undo_under_the_thumb(app):
    app.tap("roll-STR", "spend-boost")
    assert app.find("spend-boost") is None
    assert "No Boost Dice left" in app["result"].text


def test_chips_change_the_buttons_and_clear_after_the_roll_while_the_target_stays(app):
    app.press("16 Hard", "PB +2")
    assert (app["roll-STR"]["data-modifier"], app["roll-STR"]["data-chance"]) == ("5", "50")
    app.tap("roll-STR")
    assert (app["roll-STR"]["data-modifier"], app["roll-STR"]["data-chance"]) == ("3", "40")


def test_after_a_save_the_next_tap_is_a_check_again(app):
    app.press("Save")
    assert app["roll-CON"]["data-modifier"] == "4"
    app.tap("roll-CON")
    assert app["roll-CON"]["data-modifier"] == "2"


def test_a_secret_target_and_a_forgotten_edge_are_added_without_rerolling(app):
    app.press("? Other", "Secret")
    assert "data-chance" not in app["roll-DEX"].attributes
    app.faces = [9, 3]
    app.tap("roll-DEX")
    assert result(app) == (10, "", "none")
    app.press("Enter DC", "13")
    assert result(app) == (10, "13", "failure")
    app.press("Amend", "Edge")
    assert result(app) == (13, "13", "success")


def test_a_home_made_item_changes_the_roll_and_is_named(app):
    app.tap("nav-sheet", "sheet-gear", "shop")
    app.press("Your own item", "Add an effect")
    app.type("Item", "Lucky boots")
    app.type("Amount", "2")
    app.type("Using", "DEX")
    app.press("Add")
    app.tap("nav-play")
    assert (app["roll-DEX"]["data-modifier"], app["roll-STR"]["data-modifier"]) == ("3", "3")
    app.tap("roll-DEX")
    assert "+2Lucky boots" in app["result"].text


def test_a_chip_is_offered_only_on_the_rolls_that_it_could_fit(app):
    assert "Resist Spells" not in app.text("pad")
    app.press("Save")
    assert "Resist Spells" in app.text("pad")
    assert "Overpower" not in app.text("pad")


def test_a_contest_against_another_character_spends_their_boost(app):
    app.tap("nav-sheet", "sheet-story")
    app.press("Duplicate")
    app.tap("nav-play")
    app.press("Contest", "… Character", "Brannoc")
    app.faces = [12, 10, 5]
    app.tap("roll-STR")
    assert result(app) == (15, "13", "success")
    app.press("They boost")
    assert result(app) == (15, "18", "failure")
    assert sorted(who.boosts for who in app.state.characters) == [0, 1]


@pytest.mark.parametrize(("taps", "outcome"), [((), "success"), (("You started",), "failure")])
def test_the_flex_initiator_wins_a_tie(ninja, taps, outcome):
    ninja.press("Opposed", "? Their total", "17", "Stealth", *taps)
    ninja.faces = [9, 5]
    ninja.tap("roll-PA")
    assert result(ninja) == (17, "17", outcome)


def test_a_flex_skill_shows_only_on_its_own_stat(ninja):
    ninja.press("Acrobatics")
    assert [ninja[f"roll-{stat}"]["data-modifier"] for stat in ("PS", "PA")] == ["0", "4"]
    assert ninja["roll-PA"]["data-die"] == "10"


def test_each_roll_is_announced_once_as_a_sentence(app):
    app.page.announced.clear()
    app.faces = [15]
    app.press("Edge", "Edge", "Edge", "Edge")
    app.tap("roll-STR", "nav-log", "journal-rolls", "nav-play")
    assert app.page.announced == ["Brannoc, STR check, DC 12: 18, success, made it by 6."]


def test_a_result_is_copied_as_one_line(app):
    app.faces = [7]
    app.tap("roll-STR")
    app.press("Copy as text")
    assert app.page.copied == ["Brannoc, STR check, DC 12: 10, failure, 2 short. d20 [7] + STR 3"]


def test_the_chart_gives_the_exact_chance_and_what_would_shift_it(app):
    app.press("Odds for STR")
    text = app.text("dialog")
    assert "Success3 in 560%" in text
    assert "One more Edge+18 points78%" in text
    assert "One more Setback−17 points43%" in text
    assert sum(each.attributes.get("class") == "wins" for each in app.elements("dialog")) == 12


def test_odds_too_slow_for_a_tap_are_declined_but_the_dice_still_roll(app):
    app.press("Dice")
    app.type("Dice", "100d1000kh50")
    app.press("Odds")
    assert "would take too long" in app.text("dialog")
    app.press("Close", "Roll")
    assert result(app)[0] >= 50


def test_a_home_made_heap_of_dice_shows_no_chance_rather_than_freeze_play(app):
    app.tap("nav-sheet", "sheet-feats")
    app.press("Make your own")
    for label, text in {"Name": "Heap", "Effect": "die", "Amount": "99", "Die": "20"}.items():
        app.type(label, text)
    app.press("Add")
    app.tap("nav-play")
    assert "data-chance" not in app["roll-STR"].attributes
    app.tap("roll-STR")
    assert result(app)[2] == "success"


def test_healing_closes_a_death_roll_so_that_no_boost_is_wasted_on_it(app):
    app.tap("hp")
    app.press("9", "9", "Damage")
    assert "Down at 0 HP" in app.text("main")
    app.press("Dying")
    app.tap("hp")
    app.press("5", "Heal")
    assert "CON save against Fatigue" in app.text("main")
    assert app.find("spend-boost") is None


def test_damage_that_would_be_negative_says_why_it_is_not(ninja):
    ninja.press("Damage", "More", "Modifier: one less", "Modifier: one less", "Done")
    ninja.faces = [1]
    ninja.press("Short blade")
    assert result(ninja)[0] == 0
    assert "At least 0" in ninja["result"].text


def test_a_hidden_roll_that_was_never_revealed_is_still_in_the_log(app):
    app.tap("nav-table")
    app.press("Add foes")
    app.type("Monsters", "4")
    app.press("Add the foe", "Roll")
    app.type("Hide my rolls", "1")
    app.faces = [13]
    app.press("Close", "The foe attacks")
    app.tap("nav-log", "journal-rolls")
    assert "[13]" not in app.text()
    app.press("Reveal")
    assert "Foe, Attack: 17 (d20 [13] + HD 4)" in app.text("main")


def test_a_spell_from_the_book_takes_its_tier_and_cannot_be_cast_while_dying(app):
    app.tap("nav-sheet", "sheet-edit")
    app.type("Class", "Magic-User")
    app.type("HP now", "0")
    app.press("Magic", "Add a spell")
    app.type("Spell", "web")
    app.press("Add")
    assert app.state.me.spells[0].tier == 2
    cast = next(each for each in app.in_front() if each.name == "Cast Web")
    assert "disabled" in cast.attributes
    assert "Brannoc is down at 0 HP, and cannot cast." in cast.parent.text


def test_the_log_sums_up_a_session_and_strikes_out_what_was_undone(app):
    app.faces = [7, 6, 20]
    app.tap("roll-STR", "spend-boost", "roll-DEX", "undo", "nav-log", "journal-rolls")
    assert "Rolls: 1. Successes: 1. Failures: 0. Boosts spent: 1. Rolls rescued" in app.text("main")
    assert [each.text for each in app.elements() if each.tag == "s"] == [
        "DEX check · DC 12: 21, made it by 9"
    ]


def test_after_many_hours_the_app_asks_and_only_yes_resets_the_pool(app):
    app.tap("roll-STR", "spend-boost")
    assert app.reloaded(now=NOW + 7 * 3_600).text("notices") == ""
    later = app.reloaded(now=NOW + 9 * 3_600)
    assert later["boost-count"].text == "0"
    later.press("Yes")
    assert later["boost-count"].text == "1"
    assert "Back up now" in later.text("dialog")


def test_a_roll_tapped_while_waking_is_made_only_if_the_picture_was_current(app):
    woken = app.reloaded()
    woken.controller.tap_while_waking("roll", ["check", "STR"])
    assert woken.find("result") is not None

    app.storage.set("screen:pad", app.storage.get("screen:pad").replace("+3", "+9"))
    stale = app.reloaded()
    stale.controller.tap_while_waking("roll", ["check", "DEX"])
    assert "STR check" in stale["result"].text
    assert "wasn't made" in stale["error"].text


def test_the_picture_of_play_follows_changes_made_on_the_sheet(app):
    app.tap("nav-sheet", "sheet-edit")
    app.type("Name", "Wren")
    assert "Wren" in app.storage.get("screen:head")
