"""Prepared rooms, the spoils' link, and notes, through the screens."""

import pytest

from tableside.formats.links import link
from tableside.games.flex.actions import tactics
from tableside.play.party import table as seating
from tableside.play.rolling import rolls
from tableside.play.sharing import arrivals
from tableside.play.sheets import characters
from tableside.rules.goods import Goods
from tableside.rules.parcels import Parcel, Revision, Share
from tests.chapel import den, opening
from tests.game_night import hero, item
from tests.ui.app import App


def a_room(game="oswr", **parts):
    app = App()
    app.tap(f"referee-{game}")
    app.do(seating.seat_names.does("Pip, Wick"))
    app.do(opening(den(**parts)))
    app.tap("room-choice")
    return app


def tappable(app):
    listed = [each for each in app["room"] if "dice" in each.attributes.get("class", "").split()]
    return {each.text: each.does for each in listed}


@pytest.mark.parametrize(
    ("text", "words", "args"),
    [
        ("It falls for 2d6.", "2d6", ["table", "2d6"]),
        ("(d4+1 rats)", "d4+1", ["table", "d4+1"]),
        ("3D6 × 100 gp", "3D6 × 100", ["table", "3D6 × 100"]),
        ("1d6 - 3 of them flee", "1d6 - 3", ["table", "1d6 - 3"]),
        ("DEX save (DC 14) or fall", "DEX save (DC 14)", ["save", "DEX", "1", "14"]),
        ("a dc16 wis check", "dc16 wis check", ["check", "WIS", "1", "16"]),
        ("CON DC 8.", "CON DC 8", ["save", "CON", "1", "8"]),
        ("Locked, DC 16", "DC 16", ["16"]),
    ],
)
def test_dice_and_dcs_in_a_note_can_be_tapped(text, words, args):
    app = a_room(notes=text)
    assert [(each, does[1]) for each, does in tappable(app).items()] == [(words, args)]
    assert text in app["room"].text
    app.press(words)
    assert not app.find("error")


@pytest.mark.parametrize("text", ["Room 2d, the 3rd6", "<x>ADC 12</x>", "0d6", "DC 123"])
def test_other_words_stay_text(text):
    app = a_room(notes=text)
    assert not tappable(app) and text in app["room"].text


def opened(app, *shares):
    app.page.hash = link("", Parcel("p", "oswr", (Revision(shares),), "Thursday"))
    return app.reloaded(fragment=app.page.hash)


def a_player(**fields):
    app = App()
    app.controller.engine.do(arrivals.accept_character.does(hero(**fields)))
    app.do(rolls.roll.does(app.state.me, "check", "STR"))
    return app


@pytest.mark.parametrize(
    "mine",
    [Share("wick", "Renamed", Goods({"gp": 91})), Share("typed", "ALDITH", Goods({"gp": 91}))],
)
def test_a_player_sees_only_their_own_share_and_a_second_look_says_so(mine):
    app = opened(a_player(id="wick"), Share("pip", "Pip", Goods({"gp": 45})), mine)
    assert "91 gp" in app.text("dialog") and "45" not in app.text("dialog")
    app.tap("import-confirm")
    app = opened(app, Share("pip", "Pip", Goods({"gp": 45})), mine)
    assert "already. Nothing has changed" in app.text("dialog") and not app.find("import-confirm")
    assert app.state.me.gp == 91


def test_a_player_whom_the_referee_misspelt_picks_a_share_and_only_one():
    shares = Share("a", "Pip", Goods({"gp": 45})), Share("b", "Aldis", Goods({"gp": 91}))
    app = opened(a_player(id="wick"), *shares)
    app.press("Mine: Aldis")
    app = opened(app, *shares)
    assert "already" in app.text("dialog") and app.state.me.gp == 91


def test_a_phone_with_no_character_is_told_where_to_scan():
    assert "Scan a code" in opened(App(), Share("a", "Pip", Goods({"gp": 45}))).text("dialog")


@pytest.mark.parametrize("game", ["oswr", "flex"])
def test_the_logs_export_reads_as_a_journal(game):
    app = App()
    app.tap(f"referee-{game}", "table-explore")
    for text in ("# Day one\n\n- Is the *door* locked?", "Never mind"):
        app.press("Note")
        app.type("What happened?", text)
        app.press("Write it in the journal")
    app.tap("undo")
    app.faces = [2, 6]
    app.tap("oracle-likely")
    assert "Yes, and better" in app["result"].text
    app.tap("nav-log", "journal-rolls")
    app.press("Export")
    journal = app.page.downloads[0][1]
    assert "\n\n\\# Day one\n\n\\- Is the \\*door\\* locked?\n\n" in journal
    assert "~~Never mind~~" in journal and "yes, and better" in journal.lower()


@pytest.mark.parametrize(
    ("trap", "harm", "half"),
    [
        ("DC 12 DEX save or 2d6 damage", 7, False),
        ("DC 12 DEX, or take 2d6 fire damage (half on a pass). Then it resets", 7, True),
        ("DC 12 DEX or 2d6. Half the floor goes", 7, False),
        ("DC 12 DEX or 2d6 rats come", None, False),
    ],
)
def test_a_traps_damage_goes_with_its_save(trap, harm, half):
    app = a_room(notes=f"**Trap:** {trap}")
    app.faces = [3, 4]
    app.press("DC 12 DEX")
    group = app.state.table.group
    assert (group.harm and group.harm.amount, group.half) == (harm, half)


def test_a_hit_offers_its_poison_to_that_victim_alone_and_says_what_it_does():
    app = a_room(foes="giant scorpion")
    app.tap("room-fight")
    for faces, offered in (([20, 1, 1, 1, 1], False), ([1, 1, 20], True)):
        app.do(characters.override.does(app.state.who(app.state.table.seats[0].id), "ac", 12))
        app.faces = faces
        app.tap("foes-attack")
        assert ("Poison: CON" in app["victim"].text) == offered
    app.press("Save: Poison: CON")
    assert len(app.state.table.group.members) == 1 and "A failure: dropped to 0" in app.text("main")


def test_fatigue_from_pushing_on_is_shown_and_can_be_taken_off():
    app = a_room()
    app.faces = [4, 1, 20]
    app.press("Next Turn", "Push on", "Roll everyone")
    assert app.text("main").count("Fatigue 0 → 1: tell them") == 1
    app.press("Done", "Party", "Pip")
    app.type("Fatigue", "0")
    assert app.state.table.seats[0].guest.fatigue == 0


def test_town_sells_a_gem_ends_the_delve_and_keeps_the_shares():
    app = a_room(treasure="\n- A ruby worth 1,250 gp\n- 3 opals, 50 gp each\n- Beads (20-200 gp)")
    app.faces = [5]
    app.press("Take", "Next Turn", "Party", "Back in town")
    assert [e.name for e in app.in_front() if e.tag == "button" and "Sell" in e.name] == [
        "Sell for 1,250 gp: A ruby",
        "Sell for 150 gp: opals ×3",
    ]
    app.press(
        "Sell", "Boost Dice for Pip: one more", "Share it out", "Done", "Shares given", "2027"
    )
    assert "625 gp, 625 XP" in app.text("main")
    table = app.state.table
    assert (table.clock.turn, table.room, table.seats[0].guest.boosts) == (0, "", 2)


def test_a_note_that_was_closed_unwritten_is_still_there_and_a_question_is_logged():
    app = a_room()
    app.press("Note")
    app.type("What happened?", "We ran")
    app.press("Close", "Oracle")
    app.type("A question", "Is it locked?")
    app.press("Likely", "Note", "Write it in the journal", "Note")
    *_, asked, written = app.controller.saves.log.everything()
    assert asked.text.startswith("Is it locked? (likely)") and written.text == "We ran"
    assert app.field("What happened?").text.strip() == ""


def test_a_note_that_is_half_written_outlives_undo_and_a_reload():
    app = a_room()
    app.press("Note")
    app.type("What happened?", "We", "We ran")
    app.press("Close")
    app.tap("undo")
    app = app.reloaded()
    app.tap("nav-log", "journal-rolls")
    app.press("Note")
    assert app.field("What happened?").text.strip() == "We ran"
    app.type("What happened?", "x" * 10_001)
    assert "10,000" in app["error"].text and app.state.counters.note == "We ran"
    app.type("What happened?", "We ran home")
    app.press("Write it in the journal")
    assert list(app.controller.saves.log.everything())[-1].text == "We ran home"


@pytest.mark.parametrize(
    ("game", "foes", "flagged"),
    [("oswr", "6 goblins", False), ("oswr", "6 wibbles", True), ("flex", "2 bandits", True)],
)
def test_the_list_of_rooms_shows_whose_foes_cannot_be_read(game, foes, flagged):
    app = a_room(game, foes=foes)
    app.tap("table-prep")
    assert ("1 remark on the text" in app.text("main")) == flagged


def test_a_solo_heros_torch_comes_from_their_pack():
    app = a_player(gear=[item("Torches", 6)])
    app.tap("nav-table", "seat-mine", "table-explore")
    app.press("+ Torch")
    assert app.state.me.stock("Torches") == 5


def test_in_flex_a_player_with_no_sheet_calls_their_defence_and_a_foe_answers_a_called_attack():
    app = a_room("flex")
    app.do(tactics.add_foes.does("Oni", "1", "9", "4", "Club", "d6", "PS", "", *"8888"))
    app.faces = [10, 5, 4]
    app.press("Fight", "The foe attacks", "Enter total", "Their active total", "15")
    assert app.state.table.fight.foe_attacks.blows[0].attack.outcome == "failure"
    app.press("Their passive total", "15")
    assert app.state.table.fight.foe_attacks.blows[0].harm == 4
    app.faces = [10, 6]
    app.press("Done", "Defend: Oni", "1", "6", "Passive")
    assert (app["result"]["data-total"], app["result"]["data-outcome"]) == ("16", "failure")
