"""Never lose a character: damage, newer versions, closed pages, and stores that refuse."""

import json
import re
from collections.abc import Callable
from functools import cache

import pytest

from tableside.formats import picture
from tableside.formats.codec import VERSION
from tableside.formats.envelopes import enveloped
from tableside.formats.files import backup_of, backup_text, read_file
from tableside.formats.logbook import PAGE
from tableside.formats.saves import MOST_SAVED_STEP_TEXT, MOST_SAVED_STEPS, Saves
from tableside.games.oswr.actions import foes
from tableside.play.campaigns import backups
from tableside.play.campaigns.backups import Backup
from tableside.play.exploring import writing
from tableside.play.exploring.prep import Adventure, Shelf
from tableside.play.journal import notes as journal_notes
from tableside.play.log import LogEntry
from tableside.play.party import sessions, table
from tableside.play.party.seating import Players
from tableside.play.rolling import rolls
from tableside.play.sharing import arrivals
from tableside.play.sheets import characters
from tableside.play.state import PARTS
from tests.crowd import Player, veteran
from tests.formats.specimens import HERO, NINJA
from tests.formats.stores import Store
from tests.game_night import TAKING_ITS_TABLE

NEWER = f'{{"v":{VERSION + 1},"data":"anything"}}'
RECORDS = ("character:a1", "character:b2", "adventure:a3", *PARTS)
KEYS = (*RECORDS, *(f"copy:{key}" for key in RECORDS), "undo", "log:1", "log:3")
HARMS: dict[str, Callable[[str], str]] = {
    "emptied": lambda text: "",
    "cut off": lambda text: text[:-9] + "\ud83c",
    "garbage": lambda text: "[object Object]",
    "null": lambda text: "null",
    "no data": lambda text: '{"v":1,"data":null}',
    "no version": lambda text: text.replace('"v"', '"w"', 1),
    "wrong type": lambda text: text.replace('"data":', '"data":7,"x":').replace('"time"', '"t"'),
    "one digit": lambda text: re.sub(r"([0-9])(\D*)$", lambda m: f"{9 - int(m[1])}{m[2]}", text),
    "its version": lambda text: text.replace(f'"v":{VERSION}', f'"v":{VERSION - 1}', 1),
    "nested": lambda text: "[" * 5_000,
}


PICTURE = dict.fromkeys(picture.KEYS, "<p>Play</p>")


@cache
def _played() -> dict[str, str]:
    store = Store()
    player = Player(store)
    player.do(arrivals.accept_character.does(NINJA))
    player.do(arrivals.accept_character.does(HERO))
    player.do(sessions.set_setting.does("theme", "Theme", "dark"))
    player.do(table.seat_here.does(HERO.id))
    player.engine.state = player.engine.state.replace(players=Players({NINJA.id: "far"}))
    player.do(characters.start_draft.does("flex"))
    player.do(foes.add_foe.does("", "3"))
    foe = player.saves.state.table.seats[-1].id
    player.do(arrivals.accept_adventure.does(Shelf((Adventure("a3", "# Saved foes\n"),))))
    player.do(writing.keep_foe.does(foe))
    player.do(table.unseat.does(foe))
    for _ in range(60):
        player.do(rolls.roll.does(player.me, "check", "STR"))
    player.saves.picture.save(PICTURE)
    return store.texts


def played(**changes: str) -> Store:
    """A phone with two characters, every other part, and three pages of log."""
    return Store(_played() | changes)


def read_all(saves: Saves) -> Backup:
    return backup_of(saves.state, saves.log.everything())


def notes(store: Store, id: str = HERO.id) -> str:
    return Saves(store).state.who(id).notes


def write_notes(player: Player, size: int, id: str = HERO.id) -> bool:
    return player.do(characters.edit.does(id, "notes", "Notes", "n" * size))


def test_the_fixture_holds_every_key() -> None:
    assert set(played().texts) == {*KEYS, "log:2", *picture.KEYS.values()}


def test_start_up_reads_one_character_and_no_log() -> None:
    store = played()
    assert Player(store).me == HERO
    assert not [key for key in store.reads if "log:" in key or NINJA.id in key]


def test_a_roll_writes_only_what_it_changed() -> None:
    store = played()
    assert Player(store).do(rolls.roll.does(Player(store).me, "check", "STR"))
    assert store.writes == ["play", "marks", "copy:play", "copy:marks", "log:3", "undo"]
    assert not [key for key in store.reads if key in ("log:1", "log:2", "character:b2")]


def test_viewing_and_saving_nothing_write_nothing() -> None:
    for store in (Store(), played(), played(play="{", undo="{", table=NEWER)):
        player = Player(store)
        backup_text(read_all(player.saves), player.saves.unreadable())
        player.saves.log.open_last_page()
        assert player.save()
        assert not store.writes


@pytest.mark.parametrize("harm", HARMS)
@pytest.mark.parametrize("key", KEYS)
def test_a_damaged_key_is_reported_restored_and_kept(key: str, harm: str) -> None:
    good, bad = Saves(played()), HARMS[harm](played().texts[key])
    store = played(**{key: bad})
    player = Player(store)
    saves, log = player.saves, player.saves.log.everything()
    assert saves.state == good.state
    assert saves.steps == (() if key == "undo" else good.steps)
    assert log == good.log.everything() or (key.startswith("log:") and len(log) >= 64 - PAGE)
    assert [*saves.troubles, *saves.log.damaged] == [key.removeprefix("copy:")]
    assert saves.unreadable() == {key: bad}
    assert not store.writes

    saves.mend()
    assert player.save()
    again = Saves(store)
    assert (again.state, again.log.everything()) == (good.state, log)
    assert not (again.troubles or again.log.damaged or saves.troubles or saves.log.damaged)
    assert list(again.unreadable().values()) == [bad]


@pytest.mark.parametrize("key", KEYS)
def test_playing_on_never_overwrites_damaged_text(key: str) -> None:
    store = played(**{key: "{damaged"})
    player = Player(store)
    for action in (sessions.new_session, characters.finish_draft, *[characters.delete.action] * 3):
        assert player.do(action.does())
    assert player.do(sessions.set_setting.does("theme", "Theme", "light"))
    assert list(Saves(store).unreadable().values()) == ["{damaged"]


def test_a_missing_record_comes_back_from_its_copy() -> None:
    store = played()
    del store.texts["character:a1"]
    saves = Saves(store)
    assert saves.state.me == HERO
    assert "Maëlle Oakenshaw’s sheet" in saves.troubles["character:a1"]


def test_a_character_with_no_good_copy_is_kept_and_takes_no_one_along() -> None:
    store = played(**{"character:a1": "{one", "copy:character:a1": "{two"})
    player = Player(store)
    assert player.me == NINJA
    assert "no good copy" in player.saves.troubles["character:a1"]
    player.saves.mend()
    assert player.save()
    again = Saves(store)
    assert sorted(again.unreadable().values()) == ["{one", "{two"]
    assert not again.troubles


def test_a_record_under_anothers_key_is_damage() -> None:
    saves = Saves(played(**{"character:a1": played().texts["character:b2"]}))
    assert list(saves.state.characters) == [HERO, NINJA]


def test_damaged_text_stays_put_while_there_is_no_room_to_keep_it() -> None:
    store = played(**{"character:a1": "x" * 50_000})
    store.fill()
    player = Player(store)
    assert not player.do(characters.hurt.does(HERO.id, "1"))
    assert store.texts["character:a1"] == "x" * 50_000
    store.room = None
    assert player.save()
    assert Saves(store).state.who(HERO.id).wounds == HERO.wounds + 1


def test_a_character_that_would_not_load_never_replaces_one_that_does() -> None:
    store = played()
    saves = Saves(store)
    for bad in (HERO.replace(xp=-1), HERO.replace(items=(HERO.items[0].replace(count=1.5),))):
        assert not saves.save(saves.state.with_character(bad), saves.steps)
        assert Saves(store).state.me == HERO
    assert saves.save(saves.state.with_character(HERO.replace(xp=1)), saves.steps)


@pytest.mark.parametrize("key", KEYS)
def test_a_newer_record_is_untouched_whatever_the_player_does(key: str) -> None:
    store = played(**{key: NEWER})
    player = Player(store)
    assert player.saves.unreadable() == {key: NEWER}
    assert (player.saves.newer, player.saves.troubles) == ({key}, {})
    player.saves.mend()
    player.merge([LogEntry(1, 1)])
    player.do(backups.restore.does(Backup((HERO, NINJA)), TAKING_ITS_TABLE, True))
    player.do(characters.start_draft.does("oswr"))
    player.do(characters.drop_draft.does())
    player.do(characters.delete.does(player.me))
    store.fill()
    player.do(characters.add_character.does(veteran().replace(notes="n" * 50_000)))
    assert store.texts[key] == NEWER


def test_a_change_that_a_newer_record_keeps_out_is_not_called_saved() -> None:
    store = played(settings=NEWER)
    player = Player(store)
    assert player.do(rolls.roll.does(player.me, "check", "STR"))
    assert not player.do(sessions.set_setting.does("theme", "Theme", "light"))
    assert not write_notes(player, 3)
    assert notes(store) == "nnn"
    assert Saves(store).log.everything() == player.saves.log.everything()


ACTIONS: dict[str, Callable[[Player], object]] = {
    "roll": lambda player: player.do(rolls.roll.does(player.me, "check", "DEX")),
    "boost": lambda player: player.do(rolls.amend.does("play", "Boost")),
    "add": lambda player: player.do(characters.add_character.does(veteran())),
    "finish draft": lambda player: player.do(characters.finish_draft.does()),
    "delete": lambda player: player.do(characters.delete.does(player.me)),
    "new session": lambda player: player.do(sessions.new_session.does()),
    "long notes": lambda player: write_notes(player, 3_000),
}


@pytest.mark.parametrize("full", [False, True], ids=["roomy", "full"])
@pytest.mark.parametrize("undone", [False, True], ids=["done", "undone"])
@pytest.mark.parametrize("action", ACTIONS)
def test_stopping_after_any_write_leaves_a_state_that_loads(
    action: str, undone: bool, full: bool
) -> None:
    store = played()
    player = Player(store)
    if undone:
        ACTIONS[action](player)
    if full:
        store.fill()
    before, store.moments = player.engine.state, []
    assert player.undo() if undone else ACTIONS[action](player)
    after = player.engine.state
    for texts in store.moments:
        saves = Saves(Store(texts))
        for key in after.differences(before):
            assert saves.state.part(key) in (before.part(key), after.part(key))
        assert saves.state.characters.get(NINJA.id)
        assert not saves.unreadable() and not saves.troubles
        if action == "finish draft":
            assert saves.state.draft or len(list(saves.state.characters)) == 3
    assert Saves(store).state == after


def test_with_storage_blocked_play_and_backup_go_on_and_the_log_stays() -> None:
    store = played()
    store.blocked = True
    player = Player(store)
    for size in range(1, 6):
        assert not write_notes(player, size)
    assert {"log:1", "log:2", "log:3"} <= set(store.texts)
    backup = read_file(backup_text(read_all(player.saves), {}).encode()).content
    assert isinstance(backup, Backup) and backup.characters[0].notes == "nnnnn"

    store.blocked = False
    assert player.save()
    again = Saves(store)
    assert (read_all(again), again.steps[-1]) == (backup, player.engine.steps[-1])


def test_the_screen_undo_and_oldest_log_give_way_to_a_character() -> None:
    store = played()
    store.fill()
    assert write_notes(Player(store), 4_000)
    assert store.texts.keys().isdisjoint(picture.KEYS.values())
    assert "log:1" not in store.texts and "log:3" in store.texts
    assert store.texts["character:a1"] == store.texts["copy:character:a1"]
    assert notes(store) == "n" * 4_000


def test_the_log_is_not_given_up_in_vain() -> None:
    store = played()
    store.fill()
    player = Player(store)
    assert not write_notes(player, 50_000)
    assert Saves(store).log.everything() == Saves(played()).log.everything()
    assert Saves(store).state == Saves(played()).state
    store.room = None
    assert player.save()
    assert Saves(store).state == player.engine.state


def test_a_character_too_large_to_store_does_not_hold_up_the_others() -> None:
    store = played()
    store.fill()
    player = Player(store)
    assert not write_notes(player, 50_000)
    assert not write_notes(player, 1, NINJA.id)
    assert notes(store, NINJA.id) == "n"


def test_deleting_a_character_makes_room_for_one_that_is_waiting() -> None:
    store = played()
    player = Player(store)
    assert write_notes(player, 50_000)
    player.do(rolls.roll.does(player.me, "check", "STR"))
    store.fill()
    assert not write_notes(player, 40_000, NINJA.id)
    assert player.do(characters.delete.does(player.me))
    assert list(Saves(store).state.characters) == [NINJA.replace(notes="n" * 40_000)]


def test_a_draft_stays_until_its_character_is_stored() -> None:
    store = played()
    store.blocked = True
    assert not Player(store).do(characters.finish_draft.does())
    assert Saves(store).state.draft


def test_a_copy_that_found_no_room_is_made_when_there_is_some() -> None:
    store = played()
    store.fill(30_000)
    player = Player(store)
    assert write_notes(player, 35_000)
    assert store.texts["character:a1"] != store.texts["copy:character:a1"]
    store.room = None
    assert player.do(rolls.roll.does(player.me, "check", "STR"))
    assert store.texts["character:a1"] == store.texts["copy:character:a1"]


def test_a_deletion_can_be_undone_after_a_reload() -> None:
    store = played()
    Player(store).do(characters.delete.does(Player(store).me))
    assert list(Saves(store).state.characters) == [NINJA]
    assert Player(store).undo()
    assert Saves(store).state.me == HERO


def test_the_latest_steps_outlive_any_number_of_reloads() -> None:
    store = played()
    for _ in range(MOST_SAVED_STEPS):
        assert Player(store).undo()
    assert not Saves(store).steps


def test_undo_history_from_another_state_is_not_offered() -> None:
    store = played()
    Player(store).do(characters.hurt.does(HERO.id, "1"))
    store.texts["undo"] = played().texts["undo"]
    assert not Saves(store).steps


def test_a_large_step_is_not_rewritten_with_every_later_tap() -> None:
    store = played()
    player = Player(store)
    write_notes(player, 50_000)
    player.do(characters.hurt.does(HERO.id, "1"))
    assert len(Saves(store).steps) == 1
    player.do(rolls.roll.does(player.me, "check", "STR"))
    assert len(store.texts["undo"]) < MOST_SAVED_STEP_TEXT


def test_a_step_numbered_infinity_is_damage() -> None:
    undo = json.loads(played().texts["undo"])
    undo["data"]["steps"][0]["number"] = float("inf")
    assert "undo" in Saves(played(undo=enveloped(json.dumps(undo["data"])))).troubles


def test_only_the_part_of_the_picture_that_changed_is_written() -> None:
    store = played()
    stored, rolled = Saves(store).picture, PICTURE | {"main": "<p>17</p>"}
    stored.save(PICTURE)
    store.writes.clear()
    for _ in range(2):
        stored.save(rolled)
    assert store.writes == ["screen:main"]
    assert stored.shows(rolled) and not stored.shows(PICTURE)


def test_a_picture_that_does_not_fit_is_dropped_whole_and_comes_back_whole() -> None:
    store = played()
    stored, longer = Saves(store).picture, PICTURE | {"pad": "<p>Newer, and longer</p>"}
    store.fill()
    stored.save(longer)
    assert store.texts.keys().isdisjoint(picture.KEYS.values()) and "log:1" in store.texts
    assert not stored.shows(None)
    stored.save(PICTURE)
    assert stored.shows(PICTURE)


@pytest.mark.parametrize("words", ["Zoë − 🎲", "Дорога в гору " * 900])
def test_all_that_is_stored_is_ascii_and_another_script_takes_no_more_room(words: str) -> None:
    store = played()
    player = Player(store)
    player.do(characters.edit.does(HERO.id, "notes", "Notes", words))
    player.do(journal_notes.write_note.does(words[:9_000]))
    player.saves.picture.save(PICTURE | {"main": "<p>−2 ✕</p>"})
    assert all(text.isascii() for text in store.texts.values())
    assert len(store.texts["character:a1"]) < 2_500 + 2 * len(words)
    again = Saves(store)
    assert (notes(store), again.log.everything()[-1].text) == (words, words[:9_000].strip())
