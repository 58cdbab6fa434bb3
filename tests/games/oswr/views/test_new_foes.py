"""The preview of pasted foes, and what the Referee can correct in it."""

import json
import re

import pytest

from tableside.play.fighting.sides import seated
from tableside.play.party import sessions
from tests.test_index import fresh
from tests.ui.app import App

LINE = "Monsters or stat lines"
SWARM = "Mite swarm HD 2–4 | AC immune to weapons | HP 4×HD"


@pytest.fixture
def referee():
    app = App()
    app.tap("sample-oswr", "nav-table")
    app.tap("add-foes")
    return app


def foes(app):
    return [(who.name, who.hd, who.ac, who.life) for _, who in seated(app.state, foes=True)]


def test_the_dice_in_what_is_left_to_the_referee_can_be_tapped(referee):
    referee.type(LINE, "rock baboon")
    referee.tap("foes-confirm")
    referee.faces = [3]
    referee.press("d4")
    assert referee["result"]["data-total"] == "3"


def test_a_bare_number_shows_every_default(referee):
    referee.type(LINE, "3")
    assert "Assumed: AC 12, 4 HP for each HD, Ml 7, a d6 attack." in referee["foe-preview"].text
    referee.press("Add the foe")
    assert foes(referee) == [("Foe", 3, 12, 12)]


def test_a_descending_ac_can_be_taken_as_written(referee):
    referee.type(LINE, "Slug: AC 5 (3 in its shell), HD 2")
    assert referee.field("AC of Slug").tag == "select"
    assert "HD 2 · AC 14" in referee["foe-preview"].text
    referee.type("AC of Slug", "5")
    assert "HD 2 · AC 5" in referee["foe-preview"].text
    referee.press("Add the foe")
    assert foes(referee) == [("Slug", 2, 5, 8)]


def test_a_correction_lapses_with_the_text_it_was_about(referee):
    referee.type(LINE, "Slug: AC 5, HD 2")
    referee.type("AC of Slug", "5")
    referee.type(LINE, "Slug: AC 7, HD 2")
    referee.press("Add the foe")
    assert foes(referee) == [("Slug", 2, 12, 8)]


def test_hp_follows_the_hd_picked_and_an_ac_stays_in_words(referee):
    referee.type(LINE, SWARM)
    referee.type("HD of Mite swarm", "4")
    assert "HD 4 · AC immune to weapons · Ml 7 · HP 16" in referee["foe-preview"].text
    referee.press("Add the foe")
    assert foes(referee.reloaded()) == [("Mite swarm", 4, None, 16)]
    assert "AC immune to weapons" in referee.text("main")


def test_a_bad_correction_adds_nothing_until_it_is_mended(referee):
    referee.type(LINE, SWARM)
    referee.type("AC of Mite swarm", "150")
    assert "AC must be from 0 to 99." in referee["foe-preview"].text
    referee.press("Add the foe")
    assert foes(referee) == []
    referee.type("AC of Mite swarm", "15")
    referee.press("Add the foe")
    assert foes(referee) == [("Mite swarm", 2, 15, 8)]


def test_several_foes_are_one_undo_step(referee):
    referee.type(LINE, "Bandits (2): HD 1, AC 12, hp 3, 8\n\nTusker 4 HD, 14 AC, 16 HP")
    referee.press("Add 3 foes")
    assert foes(referee) == [("Bandits", 1, 12, 3), ("Bandits 2", 1, 12, 8), ("Tusker", 4, 14, 16)]
    referee.press("Undo: 3 foes")
    assert foes(referee) == []


def test_a_full_table_names_the_first_foe_left_out(referee):
    referee.type(LINE, "120 rats: HD 1\nTusker HD 4")
    referee.press("Add 121 foes")
    assert "no room for Tusker" in referee["error"].text
    assert foes(referee) == []


def test_missing_hit_dice_are_asked_for(referee):
    referee.type(LINE, "Marsh rat AC 10, HP 1")
    referee.type("HD of Marsh rat", "3")
    referee.press("Add the foe")
    assert foes(referee) == [("Marsh rat", 3, 10, 1)]


def test_a_size_and_a_number_of_attacks_are_asked_for(referee):
    referee.type(LINE, "Weed: AC 2 [17] / 0 [19], HD 8 / 12, Att 2 to 5 × frond (1d4 / 1d6)")
    referee.type("Form of Weed", "12 HD")
    referee.type("Attacks of Weed", "4")
    referee.press("Add the foe")
    ((_, foe),) = seated(referee.state, foes=True)
    assert (foe.hd, foe.ac, foe.strikes[0].count, foe.strikes[0].damage) == (12, 19, 4, "d6")


def test_a_whole_routine_is_one_choice(referee):
    referee.type(LINE, "Urchin HD 3, Att [2 × claw (1d4), 1 × bite (2d4)] or 6 × quill (1d6)")
    referee.press("Add the foe")
    ((_, foe),) = seated(referee.state, foes=True)
    for label, places in (("Quill", [2]), ("Claw + Bite", [0, 1])):
        referee.press(label)
        assert foe.routine(referee.state.table.fight.choices[foe.id]) == places


def test_a_foe_shows_counts_and_notes_as_text(referee):
    referee.type(LINE, "Newt HD 2, Atk 2 claws (d3) or bite (1 + <i>rot</i>)")
    assert "(<i>rot</i>)" in referee["foe-preview"].text
    referee.press("Add the foe")
    assert "claws ×2 (d3), or bite (1)" in referee["foe-group"].text
    assert "Bite. Your call <i>rot</i>" in referee["foe-group"].text


def test_a_name_alone_in_the_name_field_is_the_books_monster(referee):
    referee.type("Another name", "Goblin")
    assert "HD 1 · AC 13 · Ml 7 · HP 4" in referee["foe-preview"].text
    referee.press("Add the foe")
    assert foes(referee) == [("Goblin", 1, 13, 4)]


def test_names_and_stat_lines_are_added_in_one_step(referee):
    referee.type(LINE, "2 Skeletons\nTusker HD 4, AC 14\ngoblin boss")
    referee.press("Add 4 foes")
    assert foes(referee) == [
        ("Skeleton", 0, 11, 4),
        ("Skeleton 2", 0, 11, 4),
        ("Tusker", 4, 14, 16),
        ("Goblin Boss", 3, 15, 12),
    ]
    referee.press("Undo: 4 foes")
    assert foes(referee) == []


def test_dice_for_a_count_are_rolled_on_adding_and_logged(referee):
    referee.type(LINE, "2d4 wolves")
    assert "Wolf ×2d4" in referee["foe-preview"].text
    referee.faces = [1, 4]
    referee.press("Roll and add the foes")
    assert len(foes(referee)) == 5
    referee.tap("nav-log", "journal-rolls")
    assert "Wolf, 2d4 of them: 5" in referee.text("main")


def test_a_count_takes_real_dice():
    app = App()
    app.tap("sample-oswr")
    app.do(sessions.set_setting.does("own_dice", "My own dice", True))
    app.tap("nav-table")
    app.tap("add-foes")
    app.type(LINE, "2d4 wolves\nd6 orcs")
    app.press("Roll and add the foes", "3", "4")
    assert foes(app) == []
    app.press("2")
    assert [name[0] for name, *_ in foes(app)] == ["W"] * 7 + ["O"] * 2


def test_no_dice_are_rolled_unless_the_highest_roll_would_fit(referee):
    referee.type(LINE, "d200 kobolds")
    referee.faces = [1]
    referee.press("Roll and add the foes")
    assert "for as many as 200" in referee["error"].text
    assert (referee.faces, foes(referee)) == ([1], [])


def test_a_dragons_age_is_asked_and_its_dialog_follows(referee):
    referee.type(LINE, "red dragon")
    assert "3 forms: Adult, unless you change it" in referee["foe-preview"].text
    referee.type("Form of Red Dragon", "Ancient")
    referee.press("Add the foe")
    app = referee.reloaded()
    assert foes(app) == [("Ancient Red Dragon", 11, 18, 44)]
    app.tap("nav-table")
    app.press("Ancient Red Dragon", "Rolls and stats")
    assert "Moves Normal, Fly Fast · Darkvision · Immune: fire · XP 1,210" in app.text("dialog")
    assert "Fire Breath 3 a day. DC 16 DEX or 8d6 fire, half on a pass." in app.text("dialog")
    links = [each["href"] for each in app.in_front() if each.tag == "a"]
    assert [link.rpartition("/")[2] for link in links] == ["monsters-d.html#dragon-red"]
    app.press("Done")
    assert app["foe-special"]["data-dc"] == "16"


def test_an_unknown_name_is_offered_the_nearest(referee):
    referee.type(LINE, "gobln")
    assert "Did you mean Goblin" in referee["foe-unread"].text
    referee.press("Add the foe")
    assert "Did you mean Goblin" in referee["error"].text


def test_a_phone_with_book_foes_starts_without_the_rest_of_the_book(referee):
    referee.type(LINE, "troll, hellhound")
    referee.press("Add 2 foes")
    script = """
from tableside.formats.storage import MemoryStorage
from tests.ui.app import App
app = App(MemoryStorage(json.load(sys.stdin)))
app.let_time_pass()
started = ours()
app.tap("nav-table")
print(json.dumps([app.text("main"), started]))
"""
    shown, modules = fresh(script, json.dumps(referee.storage.texts))
    assert "Troll" in shown and "Fire Breath" in shown
    assert not [
        name
        for name in modules
        if re.search(r"book\.(spells|rules)|readers\.(monster_names|s)", name)
    ]
