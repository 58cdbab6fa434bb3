"""Nothing is lost: not to another tab, another page, a limit, a full store or a fault of ours."""

from random import Random

import pytest

from tableside.formats.files import backup_of, backup_text, read_file
from tableside.formats.saves import Saves
from tableside.games.flex.rules.creation import FlexDraft
from tableside.games.oswr.actions import foes
from tableside.games.oswr.rules.hero import Hero
from tableside.games.oswr.rules.monster import Monster
from tableside.play.campaigns.backups import Backup
from tableside.play.exploring.prep import Adventure
from tableside.play.journal import notes as journal_notes
from tableside.play.log import LogEntry
from tableside.play.party import sessions, table
from tableside.play.party.seating import Seat, Table
from tableside.play.rolling import pad, rolls
from tableside.play.sharing import arrivals
from tableside.play.sheets import characters
from tableside.play.state import Settings
from tableside.ui import handlers
from tests.formats.stores import Store
from tests.game_night import hero
from tests.ui.app import NOW, App

PIP = hero(id="pip", name="Pip")
OGRE = Seat("o", "foe", Monster(id="o", name="Ogre", hd=4))
TABLE = Table("Thursday", "oswr", (Seat("pip"), OGRE))


@pytest.fixture
def app():
    app = App(Store())
    app.tap("sample-oswr")
    app.let_time_pass()
    return app


def lives(app):
    return sorted((who.title, who.life) for who in app.state.characters)


def log_of(app):
    return [entry.text for entry in Saves(app.storage).log.everything()]


def hurt(app, amount, id=None):
    app.do(characters.hurt.does(id or app.state.me.id, str(amount)))


def play_here(app):
    app.press("Play here")
    app.let_time_pass()
    assert not app.page.regions["dialog"] and app.find("error") is None


def another_tab(app):
    app.controller.step_back()
    return App(app.storage, now=NOW + 60, seed=9)


def restore(app, backup):
    app.controller.open_file("backup.json", backup_text(backup, {}).encode())
    shown = app.text("dialog")
    app.tap("import-confirm")
    return shown


def entries(steps):
    return tuple(LogEntry(step, step, text=f"Entry {step}") for step in steps)


def test_a_tab_with_unsaved_changes_keeps_them_beside_another_tabs(app):
    app.storage.blocked = True
    hurt(app, 5)
    app.storage.blocked = False
    hurt(another_tab(app), 1)
    play_here(app)
    assert "Both tabs had changed Brannoc" in app.text("notices")
    assert lives(app.reloaded()) == [("Brannoc", 30), ("Brannoc (copy)", 26)]
    assert {"Took 5: HP 31 → 26", "Took 1: HP 31 → 30"} <= set(log_of(app))


def test_two_tabs_changes_to_different_things_are_joined(app):
    restore(app, Backup((PIP,), table=TABLE))
    app.storage.blocked = True
    hurt(app, 5, "pip")
    hurt(app, 2, "o")
    app.storage.blocked = False
    other = another_tab(app)
    other.do(table.seat_names.does("Maro"))
    other.do(foes.add_foe.does("Rat", "1"))
    play_here(app)
    state = app.reloaded().state
    assert [
        (who.title, who.wounds) for who in map(state.find, (s.id for s in state.table.seats))
    ] == [
        ("Pip", 5),
        ("Ogre", 2),
        ("Maro", 0),
        ("Rat", 0),
    ]
    assert not app.text("notices")


def test_a_character_deleted_in_another_tab_stays_deleted(app):
    another_tab(app).do(characters.delete.does(another_tab(app).state.me))
    play_here(app)
    assert lives(app) == []


@pytest.mark.parametrize("heard", [True, False])
def test_a_cleared_store_is_filled_again_and_the_player_is_told(app, heard):
    restore(app, Backup((PIP,), table=TABLE, log=entries(range(1, 200))))
    app.storage.texts["kept:character:x:0"] = "damaged"
    app = app.reloaded()
    app.let_time_pass()
    before, log = app.state, log_of(app)
    app.storage.texts.clear()
    app.controller.storage_changed() if heard else app.press("16 Hard")
    assert "cleared this browser's storage" in app.text("notices")
    again = app.reloaded()
    assert (again.state.characters, again.state.table) == (before.characters, TABLE)
    assert log_of(app) == log and again.controller.engine.steps
    assert app.storage.texts["kept:character:x:0"] == "damaged"


def test_a_character_that_another_page_removes_is_saved_again(app):
    for key in [key for key in app.storage.texts if "character:" in key]:
        del app.storage.texts[key]
    app.controller.storage_changed()
    assert lives(app.reloaded()) == [("Brannoc", 31)]


def test_a_waiting_tab_brings_back_what_was_cleared_before_another_began(app):
    app.storage.texts.clear()
    another_tab(app).tap("sample-flex")
    play_here(app)
    assert lives(app.reloaded()) == [("Brannoc", 31), ("Kasumi", 13)]


def test_a_keystroke_past_a_limit_keeps_what_was_typed_before_it(app):
    app.tap("nav-sheet", "sheet-edit")
    app.type("Name", "A", "A" * 200, "A" * 201, "A" * 202)
    assert app["error"].text == "Name can hold at most 200 characters."
    assert app.reloaded().state.me.name == "A" * 200
    app.tap("undo")
    assert app.state.me.name == "Brannoc"


def test_a_restore_that_is_blocked_halfway_keeps_the_old_log(app):
    class Failing(Store):
        def set(self, key, text):
            self.blocked |= any(key.startswith("log:") for key in self.writes)
            super().set(key, text)

    restore(app, Backup(log=entries(range(0, 200, 2))))
    old, app = log_of(app), App(Failing(app.storage.texts))
    restore(app, Backup(log=entries(range(1, 200, 2))))
    assert "this browser blocks storage" in app.text("notices")
    assert set(old) <= set(log_of(app))


def test_a_restore_into_a_full_store_keeps_the_old_log_and_says_what_did_not_fit(app):
    old = log_of(app)
    app.storage.fill(leaving=6_000)
    restore(app, Backup(log=entries(range(NOW + 1, NOW + 3_001))))
    fitted = len(log_of(app)) - len(old) - 1
    assert 0 < fitted < 3_000 and set(old) <= set(log_of(app))
    assert f"The oldest {3_000 - fitted:,} rolls did not fit" in app.text("notices")


def test_a_restore_names_the_characters_that_the_phone_has_no_room_for(app, monkeypatch):
    monkeypatch.setattr(characters, "MOST_CHARACTERS", 2)
    restore(app, Backup((PIP, hero(id="m", name="Maro"))))
    assert len(lives(app)) == 2 and "Maro did not fit" in app.text("notices")


def test_a_backup_over_ten_megabytes_is_restored():
    people = tuple(hero(id=str(n), notes="語" * 50_000) for n in range(70))
    data = backup_text(Backup(people), {}).encode()
    assert len(data) > 10 * 2**20 and read_file(data).content.characters == people


def test_restore_previews_the_table_takes_it_and_confirms(app):
    app.do(sessions.set_setting.does("theme", "Theme", "dark"))
    backup = Backup((PIP,), table=TABLE, draft=FlexDraft(name="Juno"), log=entries([1, 2]))
    shown = restore(app, backup.replace(settings=Settings(awake=True)))
    assert "Thursday Party: Pip. Foes: Ogre.New table" in shown and "Juno" in shown
    assert (app.state.table, app.state.draft) == (TABLE, backup.draft)
    assert app.state.settings == Settings(theme="dark")
    confirmed = "Restored 1 character, an unfinished character, the table and 2 log entries"
    assert app.text("toast") == confirmed


def test_restoring_twice_adds_no_second_copy_and_keeps_both_drafts(app):
    app.do(characters.start_draft.does("flex"))
    backup = backup_of(app.state, ()).replace(draft=FlexDraft(name="Juno"))
    hurt(app, 1)
    restore(app, backup)
    hurt(app, 2, next(who.id for who in app.state.characters if "copy" in who.title))
    restore(app, backup)
    assert lives(app) == [("Brannoc", 30), ("Brannoc (copy)", 29), ("Juno (unfinished)", 16)]
    assert app.state.draft == FlexDraft()
    assert app.text("toast") == "All of that backup was here already"


@pytest.mark.parametrize("completed", [True, False])
def test_a_home_screen_backup_counts_only_once_the_share_sheet_took_it(completed):
    app = App(features=("share-files",))
    app.tap("sample-oswr")
    app.do(handlers.backup.does())
    assert not app.page.downloads and not app.state.counters.backed_up
    _, text, done = app.page.offered[0]
    done(completed)
    assert read_file(text.encode()).content.characters == (app.state.me,)
    assert app.state.counters.backed_up == (NOW if completed else 0)
    assert ("not saved" in app.text("dialog")) != completed
    if not completed:
        app.press("Save the file")
        app.page.offered[1][2](True)
        assert app.page.offered[1][1] == text and app.state.counters.backed_up == NOW


@pytest.mark.parametrize(("answer", "counted"), [("Yes", NOW), ("No", 0)])
def test_a_download_counts_only_once_the_player_says_that_it_was_saved(app, answer, counted):
    app.do(handlers.backup.does())
    assert app.page.downloads and not app.reloaded().state.counters.backed_up
    app.now += 600
    app.press(answer)
    assert app.reloaded().state.counters.backed_up == counted and not app.text("notices")


def noise(size, seed=0):
    return f"{Random(seed).getrandbits(4 * size):x}"


def written(app):
    return [entry.text for entry in Saves(app.storage).log.everything() if entry.note]


def with_a_journal(app):
    for n in range(300):
        app.do(
            rolls.roll.does(app.state.me, "check", "STR")
            if n % 5
            else journal_notes.write_note.does(noise(90, n))
        )
    app.let_time_pass()
    return written(app)


def test_an_adventure_takes_the_room_of_rolls_and_its_spare_copy_takes_nothing(app):
    notes, text = with_a_journal(app), f"# Long\n{noise(81_000, 1)}"
    log = log_of(app)
    app.storage.fill(leaving=100_000)
    app.controller.open_file("a.md", text.encode())
    app.tap("import-confirm")
    assert app.reloaded().state.adventure.text == text
    assert not [key for key in app.storage.texts if key.startswith("copy:adventure")]
    assert log_of(app)[:-1] == log and written(app) == notes and not app.text("notices")


@pytest.mark.parametrize("kind", ["adventure", "notes"])
def test_an_import_that_would_cost_a_note_is_refused_whole(app, kind):
    with_a_journal(app)
    app.storage.fill()
    before, log = app.state, log_of(app)
    long = (Adventure("a", noise(180_000, 1)),)
    journal = tuple(LogEntry(n, text=noise(9_000, n), note=True) for n in range(20))
    restore(app, Backup(adventures=long) if kind == "adventure" else Backup(log=journal))
    assert "no room for that without erasing notes" in app["error"].text
    assert (app.state, app.reloaded().state, log_of(app)) == (before, before, log)


def test_another_phones_long_log_costs_no_note_of_either(app):
    mine = with_a_journal(app)
    theirs = tuple(LogEntry(n, text=noise(90, n), note=not n % 50) for n in range(1_000, 8_000))
    app.storage.fill(leaving=50_000)
    restore(app, Backup(log=theirs))
    assert written(app) == [entry.text for entry in theirs if entry.note] + mine


@pytest.mark.parametrize("why", ["storage is full", "blocks storage", "would not load again"])
def test_the_notice_names_why_nothing_is_saved(app, why):
    me = app.state.me.replace(notes="x" * 20_000)
    if "full" in why:
        app.storage.fill()
    app.storage.blocked = "blocks" in why
    app.do(arrivals.accept_character.does(me.replace(boosts=-1) if "load" in why else me, "update"))
    assert why in app.text("notices")


def test_a_start_that_fails_on_one_character_reaches_the_others(app, monkeypatch):
    def summary(who):
        return 1 / 0 if who.name == "Pip" else "Fine"

    restore(app, Backup((PIP,), "pip"))
    monkeypatch.setattr(Hero, "summary", property(summary))
    monkeypatch.setattr("tests.ui.app.FakePage.report", lambda *_: None)
    monkeypatch.setattr("tableside.ui.play.screen._last", {})
    app = app.reloaded()
    assert "Pip can't be shown" in app.text("main")
    app.press("Brannoc")
    app.tap("roll-STR")
    assert app.find("result") is not None


def test_a_log_that_makes_way_in_a_full_store_is_announced_and_still_backed_up(app):
    restore(app, Backup(log=entries(range(1, 300))))
    old = log_of(app)
    app.storage.fill()
    app.do(characters.edit.does(app.state.me.id, "notes", "Notes", "x" * 5_000))
    assert "the oldest rolls made way" in app.text("notices") and old[0] not in log_of(app)
    app.press("Back up")
    saved = read_file(app.page.downloads[-1][1].encode()).content.log
    assert [entry.text for entry in saved][: len(old)] == old


def test_joined_tabs_seat_a_name_once_and_undo_removes_neithers_work(app):
    app.storage.blocked = True
    app.do(table.seat_names.does("Al, Cy"))
    app.storage.blocked = False
    another_tab(app).do(table.seat_names.does("al"))
    play_here(app)
    assert [seat.guest.name for seat in app.state.table.seats] == ["al", "Cy"]
    assert "disabled" in app["undo"].attributes


def test_a_restore_that_adds_nobody_leaves_play_as_it_was(app):
    backup = backup_of(app.state, ())
    app.do(handlers.sample.does("flex"))
    app.do(pad.step_modifier.does("1"))
    before = app.state.play
    restore(app, backup)
    assert app.state.play == before


def test_a_long_absence_is_noticed_and_resets_nothing(app):
    assert not app.reloaded(now=app.now + 7 * 3_600).controller.view.away
    later = app.reloaded(now=app.now + 9 * 3_600)
    assert later.controller.view.away
    later.do(handlers.stay_in_session.does())
    assert not later.reloaded().controller.view.away and later.state.me == app.state.me
