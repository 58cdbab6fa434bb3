"""A Flex character's Sheet, its editors and its paper."""

import json
import re

import pytest

from tableside.formats.codec import decode, encode
from tableside.games.flex.rules.attacks import Attack
from tableside.games.flex.rules.character import Deficiency, FlexCharacter
from tableside.games.flex.rules.sample import sample
from tableside.play.sharing import arrivals
from tableside.rules.features import Effect, Feature
from tests.ui.app import App

TABS = ("hero", "powers", "gear", "story")
KATANA = Feature("Katana", "equipment", effects=(Effect("bonus", 2),), dice="d10")
LOADED = sample().replace(
    level=7,
    wounds=12,
    power_spent=1,
    overrides={"actions": 5},
    features=(
        *sample().features,
        Feature("Lucky", "trait", "Long. " * 300 + "Ends at 77.", (Effect(),)),
        Feature("Oath", "feat", "Sworn in 1204."),
    ),
    attacks=(Attack(KATANA.replace(effects=()), "", bonus=2), *sample().attacks),
    deficiencies=(Deficiency("Sprain", 3, "PA"),),
    notes="Owes 45 coins.",
)


def on_sheet(who=None):
    app = App()
    app.do(arrivals.accept_character.does((who or sample()).replace(id="me")))
    app.tap("nav-sheet")
    return app


def figures(app, region):
    keyed = (each for each in app.elements(region) if "data-number" in each.attributes)
    return {each["data-number"]: each.text for each in keyed}


def test_the_tabs_have_no_field_and_show_all_that_is_printed():
    app, shown, text = on_sheet(LOADED), {}, ""
    for tab in TABS:
        app.tap(f"sheet-{tab}")
        assert not {each.tag for each in app.elements("main")} & {"input", "select", "textarea"}
        shown |= figures(app, "main")
        text += app.page.regions["main"]
    assert figures(app, "paper") == shown
    assert (shown["hp"], shown["roll stat:PA"], shown["roll attack:6"]) == ("61", "d10−2", "d6+3")
    printed = re.sub("<[^>]*>", " ", app.page.regions["paper"])
    assert set(re.findall(r"\d+", printed)) <= set(re.findall(r"\d+", re.sub("<[^>]*>", " ", text)))
    assert "Ends at 77." in printed and "set by hand" in printed


def test_death_and_each_deficiency_show_on_every_tab():
    app = on_sheet(LOADED.replace(wounds=99))
    for tab in TABS:
        app.tap(f"sheet-{tab}")
        assert "Dead at 0 life" in app.text("main") and "Sprain −3" in app.text("main")


def test_a_skill_has_three_fields_and_rolls_in_one_tap():
    app = on_sheet()
    app.press("Add skill")
    assert [each.name for each in app.in_front() if each.tag == "label"] == [
        "Name",
        "Stat",
        "Bonus",
    ]
    app.type("Name", "Lore")
    app.type("Stat", "MS")
    app.type("Bonus", "2")
    app.press("Add")
    app.faces = [10, 5]
    app.press("Roll Lore (MS): d8+2")
    assert (app["result"]["data-total"], app["result"]["data-target"]) == ("17", "12")


@pytest.mark.parametrize("adder", ["Add skill", "Add weapon", "Add attack power", "Add deficiency"])
def test_nothing_is_added_until_it_is_confirmed(adder):
    app = on_sheet()
    before = app.state.me
    app.tap("sheet-edit")
    app.press(adder, "Add")
    assert app["error"].text.startswith("Give it a name first")
    app.type("Deficiency" if "deficiency" in adder else "Name", "Half done")
    assert app.reloaded().state.me == before
    app.press("Close")
    assert app.state.me == before


def test_a_weapon_from_before_saved_attacks_opens_in_their_editor():
    app = on_sheet(
        decode(FlexCharacter, json.loads(encode(sample().replace(features=(KATANA,)))), 2)
    )
    before = app.state.me
    app.press("Katana")
    assert app.field("Its own bonus")["value"] == "2"
    app.press("Cancel")
    assert app.state.me == before
    app.press("Katana")
    app.type("Stat", "PA")
    app.press("Save", "Roll Katana attack: d10+2")
    app.tap("undo", "undo", "nav-sheet")
    assert app.state.me == before
    app.press("Katana", "Remove")
    assert app.state.me == before.replace(attacks=before.attacks[1:])


def test_an_attack_from_the_sheet_leaves_what_is_armed_on_play():
    app = on_sheet()
    app.tap("nav-play")
    app.press("Stealth")
    app.tap("nav-sheet")
    app.faces = [10, 5]
    app.press("Roll Short blade attack: d10+1")
    assert app["result"]["data-total"] == "16"
    assert app.state.play.pad.setup.chips == ("skill:Stealth",)


def test_a_missed_attack_offers_damage_once_a_boost_rescues_it():
    app = on_sheet()
    app.tap("nav-play")
    app.press("Attack", "? Their total", "17", "Odds for Short blade")
    assert "Short blade attack · against 17" in app.text("dialog")
    app.faces = [10, 5, 1]
    app.press("Close", "Short blade")
    assert app.find("roll-damage") is None
    app.tap("spend-boost")
    assert app.find("roll-damage") and "active defence would win" in app["caution"].text


def test_damage_that_is_soaked_is_not_there_to_be_traded():
    armour = Feature("Mail", "equipment", effects=(Effect("soak", 2, chip=True),))
    app = on_sheet(sample().replace(features=(armour,)))
    app.press("13 of 13 Life", "9", "Mail", "Take a deficiency")
    assert "In place of 7 damage" in app.text("dialog")
