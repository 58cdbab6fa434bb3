"""The log's pages: packing, keystrokes that replace each other, merging, and making room."""

from collections.abc import Iterable
from random import Random

import pytest

from tableside.formats.codec import VERSION
from tableside.formats.logbook import PAGE, VOLUME, Logbook
from tableside.formats.saves import Saves
from tableside.formats.storage import PREFIX
from tableside.play.log import LogEntry
from tests.crowd import five_years
from tests.formats.stores import Store


def entries(steps: Iterable[int]) -> list[LogEntry]:
    return [LogEntry(step, session=step // 100, text="Rolled") for step in steps]


def opened(store: Store) -> Logbook:
    return Logbook(store, store.names())


def holding(steps: Iterable[int]) -> Store:
    store = Store()
    log = opened(store)
    log.add(entries(steps))
    assert log.save()
    return store


def merged(log: Logbook, new: list[LogEntry]) -> int:
    return log.merge(log.lacking(new))


def tidied(store: Store) -> Store:
    log = opened(store)
    while log.tidy():
        pass
    return store


def with_notes(steps: Iterable[int]) -> list[LogEntry]:
    """Every tenth is a note. All have text that does not pack away."""
    return [LogEntry(n, text=f"{Random(n).getrandbits(200):x}", note=not n % 10) for n in steps]


def notes_in(store: Store) -> list[int]:
    return [entry.step for entry in opened(store).everything() if entry.note]


def steps_in(store: Store) -> list[int]:
    return [entry.step for entry in opened(store).everything()]


def test_five_years_fit_in_safaris_store_and_start_up_reads_none_of_them() -> None:
    store = Store({key.removeprefix(PREFIX): text for key, text in five_years().items()})
    assert all(text.isascii() for text in store.texts.values())
    assert store.used < 0.8 * 5 * 2**20 and sum("log:" in key for key in store.texts) < 700
    log = Saves(store).log
    assert not [key for key in store.reads if "log:" in key]
    assert len(log.latest(100)[0]) < 400 and len({k for k in store.reads if "log:" in k}) < 20
    lines = log.lines()
    assert len(lines) > 50_000 and sum('"note":true' in line for line in lines) == 3_125


def test_packing_spares_a_newer_page_and_loses_nothing_wherever_it_stops() -> None:
    newer = f'{{"v":{VERSION + 1}}}\n?'
    store = Store({"log:1": newer})
    log = opened(store)
    log.add(with_notes(range(3 * VOLUME)))
    assert log.save()
    store.moments = []
    assert tidied(store).texts["log:1"] == newer and len(store.texts) < 20
    for texts in store.moments:
        assert steps_in(Store(texts)) == list(range(3 * VOLUME))
        assert [entry.step for entry in opened(Store(texts)).latest(10**4)[0]] == steps_in(store)


def test_damage_to_a_volume_of_notes_is_mended_from_its_copy() -> None:
    store = Store()
    log = opened(store)
    merged(log, with_notes(range(100)))
    assert log.save()
    key = next(key for key in store.texts if key.startswith("log:") and key.endswith("notes"))
    store.texts[key] = store.texts[key][:-30]
    log = opened(store)
    assert len(log.everything()) == 100 and log.damaged == {key}
    assert not [spare for spare, _ in log.expendable() if spare.startswith("copy:")]
    log.mend()
    assert log.save()
    assert store.texts[key] == store.texts[f"copy:{key}"]


def test_the_latest_entries_go_back_to_the_start_of_a_session_and_no_further() -> None:
    store = holding(range(450))
    assert opened(store).latest(60) == (entries(range(300, 450)), True)
    assert "log:11" not in store.reads
    assert opened(store).latest(500) == (entries(range(450)), False)


def test_one_bad_line_costs_one_entry_and_its_page_is_not_added_to() -> None:
    store = holding([1, 2, 3])
    bad = store.texts["log:1"] = store.texts["log:1"].replace('"step":2', '"step":')
    log = opened(store)
    log.drop(3)
    log.add(entries([4]))
    assert log.save()
    assert (steps_in(store), log.damaged, store.texts["log:1"]) == ([1, 3, 4], {"log:1"}, bad)


def test_a_replaced_keystroke_leaves_no_entry_even_across_pages() -> None:
    store = holding([*range(1, PAGE), 99, 99])
    log = opened(store)
    log.drop(99)
    assert log.save()
    assert steps_in(store) == list(range(1, PAGE))


def test_a_keystroke_that_logged_nothing_drops_nothing() -> None:
    for store in (Store(), holding([1])):
        log, before = opened(store), len(store.writes)
        log.drop(2)
        assert log.save()
        assert len(store.writes) == before


def test_merging_interleaves_and_repeats_nothing() -> None:
    store = holding(range(0, 120, 2))
    for _ in range(2):
        log = opened(store)
        merged(log, entries(range(0, 120, 3)))
        assert log.save()
        assert steps_in(store) == [n for n in range(120) if n % 2 == 0 or n % 3 == 0]
        assert opened(store).latest(500)[0] == opened(store).everything()


def test_stopping_during_a_merge_loses_no_entry() -> None:
    store = holding(range(0, 200, 2))
    log, store.moments = opened(store), []
    merged(log, entries(range(1, 200, 2)))
    assert log.save()
    for texts in store.moments:
        assert set(steps_in(Store(texts))) >= set(range(0, 200, 2))


def test_a_merge_that_cannot_be_written_leaves_the_stored_log() -> None:
    store = holding(range(100, 160))
    log, store.blocked = opened(store), True
    merged(log, entries(range(50)))
    assert not log.save()
    assert steps_in(store) == list(range(100, 160))


def test_a_merge_into_a_full_store_takes_every_note_and_the_latest_rolls_that_fit() -> None:
    store = holding(range(1_000, 1_100))
    store.fill(leaving=12_000)
    log = opened(store)
    assert merged(log, with_notes(range(500, 1_000))) == VOLUME
    assert log.save()
    assert notes_in(store) == list(range(500, 1_000, 10))
    assert set(range(780, 1_100)) <= set(steps_in(store))


def test_a_full_store_goes_on_logging_by_dropping_the_oldest() -> None:
    store = holding(range(1_000, 1_100))
    store.fill()
    log = opened(store)
    for step in range(1_100, 1_300):
        log.add(entries([step]))
        assert log.save()
    kept = steps_in(store)
    assert len(kept) >= 75 and kept == list(range(1_300 - len(kept), 1_300))


@pytest.mark.parametrize("seed", range(12))
def test_no_run_of_writing_merging_packing_and_crowding_loses_a_note(seed: int) -> None:
    chance, store, stored, step = Random(seed), Store(), set(), 10_000
    store.room = chance.choice((20_000, 60_000))
    log = opened(store)
    for _ in range(120):
        new, act = [], chance.choice(["add"] * 5 + ["merge", "tidy", "crowd", "reload"])
        if act == "add":
            log.add(new := with_notes(range(step, step := step + chance.randint(1, 60))))
        elif act == "merge":
            merged(log, new := with_notes(range(start := chance.randrange(9_000), start + 90)))
        elif act == "crowd":
            log.write_making_room("character:a", "x" * chance.randrange(40_000))
        elif act == "tidy":
            log.tidy()
        else:
            log = opened(store)
        if log.save():
            stored |= {entry.step for entry in new if entry.note}
        assert stored <= set(notes_in(store))
        assert {entry.step for entry in new if entry.note} <= {e.step for e in log.everything()}
    assert len(steps_in(store)) < step - 10_000
