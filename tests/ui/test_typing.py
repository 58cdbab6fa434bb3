"""What people type in the tray and in a field for an amount."""

import re

import pytest

from tableside.games.flex.rules.sample import sample as ninja
from tableside.play.party import sessions
from tableside.play.sheets import characters
from tests.game_night import hero
from tests.ui.app import App
from tests.ui.test_shown import playing, total


def typed(app, text, *faces):
    """Type a roll, and return how it was read."""
    app.press("Dice")
    app.type("Dice", text)
    app.faces = list(faces)
    return next(
        each.text for each in app.in_front() if "reading" in each.attributes.get("class", "")
    )


@pytest.mark.parametrize(
    ("text", "reading", "faces", "result"),
    [
        ("d20+STR", "d20 + 3 STR", [10], 13),
        ("1d6 + pb", "d6 + 2 PB", [4], 6),
        ("d20+3 edge", "d20 + 3 + d6 Edge", [10, 5], 18),
        ("d20+3 setback", "d20 + 3 − d6 Setback", [10, 5], 8),
        ("1d8+3 slashing + 1d6 fire", "d8 + 3 slashing + d6 fire", [2, 6], 11),
        ("d20 stealth with edge", "d20 + d6 Edge · stealth", [10, 5], 15),
        ("d20 edge vs 5 stealth", "d20 + d6 Edge · stealth · DC 5 · 95%", [10, 5], 15),
        ("d8+STR slashing + d6", "d8 + 3 STR slashing + d6", [2, 6], 11),
        ("d20 kick the door", "d20 · kick the door", [9], 9),
    ],
)
def test_the_tray_shows_its_reading_and_rolls_that(app, text, reading, faces, result):
    assert typed(app, text, *faces) == f"Reads as {reading}"
    app.press("Roll")
    assert total(app) == result and not app.faces
    assert all(word in app["result"].text for word in re.findall("[A-Za-z]{3,}", reading))


def test_a_flex_tray_knows_its_dice_and_has_no_edge():
    app = playing(ninja())
    assert typed(app, "d20+PA") == "Reads as d20 + d10 PA"
    assert "Flex RPG has no Edge" in typed(app, "d20 edge")
    assert "found “STR”" in typed(app, "d20+STR")


def test_the_referees_tray_knows_no_names(app):
    app.tap("nav-table", "table-rolls")
    assert "found “STR”" in typed(app, "d20+STR")


@pytest.mark.parametrize("text", ["d20+5 vs 15", "d20+5 dc 15", "d20+5>=15", "d20+5 > 14"])
def test_a_typed_target_gives_a_chance_a_verdict_and_boost_advice(app, text):
    assert typed(app, text, 8).endswith("15 · 55%")
    app.press("Roll")
    assert (app["result"]["data-target"], app["result"]["data-outcome"]) == ("15", "failure")
    assert "83%" in app["spend-boost"].text


def test_odds_that_would_take_too_long_say_so_and_the_roll_is_still_made(app):
    assert typed(app, "d100*d100*d100 vs 15").endswith("too many dice for odds")
    app.press("Roll")
    assert total(app) > 0


def test_a_hoard_shows_its_sum_and_outlives_a_reload(app):
    typed(app, "1500d10", *[3] * 1_500)
    app.press("Roll")
    app = app.reloaded()
    assert total(app) == 4_500 and len(app.page.regions["main"]) < 3_000
    assert app.controller.saves.log.everything()[-1].detail == "1500d10 [sum 4500]"


def test_a_tapped_die_and_a_favourite_keep_all_that_was_typed(app):
    typed(app, "d20+STR edge vs 15 # door")
    app.press("d6", "−1")
    assert app.state.play.pad.typed == "d20+STR edge + d6 − 1 vs 15 # door"
    app.press("Keep", "Keep")
    app = app.reloaded()
    app.faces = [10, 2, 3]
    app.press("door")
    assert (total(app), app["result"]["data-outcome"]) == (17, "success")


def test_two_zeros_on_real_percentile_dice_are_a_hundred(app):
    app.do(sessions.set_setting.does("own_dice", "My own dice", "1"))
    typed(app, "d%")
    app.press("Roll")
    app.type("Face", "00")
    app.press("Enter")
    assert total(app) == 100


@pytest.fixture
def rich():
    app = playing(hero(gp=100, xp=100, wounds=900, overrides={"hp": 1_000}, STR=2))
    app.tap("nav-sheet", "sheet-edit")
    return app


FIELDS = {"gp": lambda me: me.gp, "XP": lambda me: me.xp, "HP now": lambda me: me.life}


@pytest.mark.parametrize("label", FIELDS)
@pytest.mark.parametrize(
    ("text", "number"), [("+50", 150), ("-25", 75), ("−25", 75), ("120+35", 155), ("+ 5 - 1", 104)]
)
def test_a_sum_is_shown_before_the_field_is_left(rich, label, text, number):
    for end in range(1, len(text) + 1):
        rich.enter(rich.field(label), text[:end])
    assert f"= {number}" in rich.field(label).parent.text
    rich.controller.leave(rich.field(label)["id"])
    assert "=" not in rich.field(label).parent.text and rich.field(label)["value"] == str(number)
    assert FIELDS[label](rich.reloaded().state.me) == number


@pytest.mark.parametrize(
    ("text", "number"),
    [
        ("40", 40),
        ("1,200", 1_200),
        ("1 200", 1_200),
        ("1\u202f200", 1_200),
        ("50gp", 50),
        ("５０", 50),
    ],
)
def test_an_amount_is_read_as_people_write_it(rich, text, number):
    rich.type("gp", text)
    assert rich.state.me.gp == number


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("1.200", "write 1,200 with a comma"),
        ("2.5", "must be a whole number"),
        ("-200", "would be −100"),
        ("50sp", "not counted in “sp”"),
        ("1,2", "must be a whole number"),
    ],
)
def test_a_doubtful_amount_is_explained_and_the_old_one_stays(rich, text, cause):
    rich.type("gp", *(text[:end] for end in range(1, len(text) + 1)))
    assert cause in rich["error"].text and rich.state.me.gp == 100


def test_a_sign_is_part_of_a_modifier_and_changes_any_other_number(rich):
    rich.type("STR", "+1")
    for key in ("save:DEX", "ac"):
        rich.do(characters.override.does(rich.state.me, key, "+3"))
    assert rich.state.me.abilities["STR"] == 1
    assert rich.state.me.overrides == {"hp": 1_000, "save:DEX": 3, "ac": 13}


@pytest.mark.parametrize("reason", ["Advantage", "Disadvantage"])
def test_the_pad_for_real_dice_says_why_there_is_a_second_d20(reason):
    app = App()
    app.tap("sample-flex")
    app.do(sessions.set_setting.does("own_dice", "My own dice", "1"))
    app.press(reason)
    app.tap("roll-PS")
    assert "What does the d20 show?" in app.text("dialog")
    app.press("7")
    assert f"What does the {reason} d20 show?" in app.text("dialog")
