"""What any released version wrote stays readable."""

import json
import os
import re
import subprocess
import sys
from collections.abc import Iterator
from random import Random
from typing import Any

import pytest

from tableside.formats import codec
from tableside.formats.codec import VERSION, FormatError, decode
from tableside.formats.files import Arrival, backup_of, read_file
from tableside.formats.links import read_link
from tableside.formats.saves import Saves
from tableside.games.oswr.actions import foes
from tableside.games.oswr.rules.hero import Hero
from tableside.games.oswr.rules.retainer import Retainer
from tableside.play.exploring.prep import Shelf
from tableside.play.log import summarise, undone_steps
from tableside.play.party import table as seating
from tableside.play.rolling import rolls
from tableside.play.sharing.arrivals import Spare
from tableside.play.sheets import characters
from tableside.rules.notation import Notation, parse
from tableside.rules.record import Record
from tableside.rules.terms import written
from tests.crowd import Player, veteran
from tests.formats import specimens
from tests.formats.freeze import SAMPLES, schema, stored_kinds
from tests.formats.stores import Store
from tests.released import RELEASES, released_sources

every_version = pytest.mark.parametrize("version", range(1, VERSION + 1))


def sample(version: int, name: str) -> bytes:
    return (SAMPLES / f"v{version}" / name).read_bytes()


def stored(version: int) -> Store:
    return Store(json.loads(sample(version, "storage.json"))["keys"])


def test_no_stored_field_tag_default_or_limit_changes_without_a_new_version() -> None:
    frozen = json.loads(sample(VERSION, "schema.json"))
    assert schema() == frozen, "See “Adding a version” in docs/formats.md."


@every_version
def test_frozen_storage_loads(version: int) -> None:
    loaded = Saves(stored(version))
    log = tuple(loaded.log.everything())
    assert (loaded.state, loaded.steps, loaded.undone, log) == specimens.BY_VERSION[version][:4]
    assert not loaded.troubles and not loaded.unreadable()
    hero, card = loaded.state.me, loaded.state.play.card
    assert isinstance(hero, Hero) and card and card.roll
    assert (hero.summary, hero.life) == ("Halfling Fighter 1 / Magic-User 2", 26)
    assert card.roll.total == 13 + 2 - 4 - 2 * 1


@every_version
def test_frozen_files_and_links_open(version: int) -> None:
    state, _, _, log, parcel = specimens.BY_VERSION[version]
    backup = Arrival(backup_of(state, log))
    if version == 2:
        assert read_file(sample(version, "adventure.json")) == Arrival(Shelf(specimens.ADVENTURES))
    if version > 2:
        (adventure,) = read_file(sample(version, "adventure.md")).content.adventures
        (ogre,) = adventure.contents(specimens.OGRE.game).of_kind("monster")
        assert ogre.value.replace(hp=specimens.OGRE.hp) == specimens.OGRE
    if version > 1:
        assert read_link(sample(version, "spoils-link.txt").decode()) == parcel
    if version > 2:
        spare = read_link(sample(version, "spare-link.txt").decode())
        assert spare == Spare((specimens.HERO, specimens.NINJA))
    assert read_file(sample(version, "storage.json")) == backup
    # An older backup gave its table no id.
    older = Arrival(backup.content.replace(first=""))
    assert read_file(sample(version, "backup.json")) == (backup if version > 2 else older)
    assert read_file(sample(version, "character.json")) == Arrival(specimens.NINJA)
    assert read_link(sample(version, "character-link.txt").decode()) == specimens.HERO
    assert read_link(sample(version, "invitation-link.txt").decode()) == (
        specimens.V3_INVITATION if version > 2 else specimens.INVITATION
    )


def test_storage_loads_with_only_what_start_up_imports() -> None:
    script = f"""
import json, sys
sys.path[:] = {sys.path!r}
import tableside.ui.controller
from tableside.formats.saves import Saves
from tableside.formats.storage import MemoryStorage
saves = Saves(MemoryStorage(json.load(sys.stdin.buffer)["keys"]))
assert saves.state.draft and saves.steps and not saves.unreadable(), saves.troubles
"""
    subprocess.run(
        [sys.executable, "-c", script], input=sample(VERSION, "storage.json"), check=True
    )


def _fields_set(value: Any) -> Iterator[tuple[type[Record], str]]:
    if isinstance(value, Record):
        for name in value.field_types:
            if getattr(value, name) != value.field_defaults.get(name, ...):
                yield type(value), name
                yield from _fields_set(getattr(value, name))
    elif isinstance(value, tuple | dict):
        for each in value.values() if isinstance(value, dict) else value:
            yield from _fields_set(each)


def test_the_samples_set_every_field_of_every_record() -> None:
    state = specimens.LATEST
    backup = backup_of(state, specimens.LATEST_LOG)
    links = specimens.V3_INVITATION, Spare((specimens.HERO,))
    covered = set(_fields_set((state, specimens.LATEST_STEPS, backup, links)))
    covered.add((Retainer, "entry"))  # The book has none.
    assert {(kind, name) for kind in stored_kinds() for name in kind.field_types} <= covered


def hurt_the_ogre(saves: Saves) -> bool:
    return saves.save(saves.state.with_character(specimens.OGRE.hurt(1)), saves.steps)


def test_version_1_is_rewritten_only_where_it_changes_and_migrated_only_once() -> None:
    store = stored(1)
    loaded = Saves(store)
    assert not store.writes
    assert hurt_the_ogre(loaded)
    assert store.writes == ["seat:c3", "table", "copy:seat:c3", "copy:table"]
    assert json.loads(store.texts["table"])["data"]["seats"] == [
        {"id": "a1"},
        {"id": "c3", "role": "foe"},
    ]
    again = Saves(store)
    assert (again.state, again.steps) == (loaded.state, specimens.STEPS)


def test_stopping_anywhere_in_the_split_of_the_table_loses_no_seat() -> None:
    store = stored(1)
    store.moments = []
    assert hurt_the_ogre(Saves(store))
    wounds = [Saves(Store(texts)).state.who("c3").wounds for texts in store.moments]
    assert wounds == [5, 6, 6, 6]


def test_a_version_1_step_brings_back_a_table_with_its_guests() -> None:
    store = stored(1)
    table, undo = (json.loads(store.texts[key]) for key in ("table", "undo"))
    undo["data"]["steps"][-1]["before"] = {"table": table["data"]}
    store.texts["undo"] = json.dumps(undo)
    store.texts["table"] = store.texts["copy:table"] = '{"v":1,"data":{}}'
    player = Player(store)
    assert player.undo()
    assert Saves(store).state.table == specimens.STATE.table.replace(target=12)


def test_a_version_1_backup_is_migrated_whatever_case_and_quotes_it_was_saved_with() -> None:
    text = re.sub(
        r'"(step|undoes|roll)":(\d+)',
        lambda m: f'"{m[1].upper()}":"{m[2]}"',
        sample(1, "backup.json").decode(),
    )
    assert '"STEP":"' in text
    assert read_file(text.encode()).content.log == specimens.LOG


def test_data_that_a_migration_trips_on_is_refused() -> None:
    with pytest.raises(FormatError, match="does not fit format 1"):
        codec.migrated("parts", {"table": {"seats": [7]}}, 1)


def test_two_phones_that_act_in_the_same_second_keep_their_logs_apart() -> None:
    mine, theirs = (Player(Store(), seed=seed) for seed in (1, 2))
    for player in (mine, theirs):
        player.do(characters.add_character.does(specimens.HERO))
        player.do(rolls.roll.does(player.me, "check", "STR"))
    theirs.undo()
    mine.saves.log.merge(theirs.saves.log.lines())
    log = mine.saves.log.everything()
    assert len({entry.roll for entry in log if entry.roll}) == 2
    assert summarise(log, undone_steps(log)).rolls == 1


def test_a_seats_damage_writes_that_seat_alone_and_ten_steps_outlive_a_reload() -> None:
    store = Store()
    player = Player(store)
    for place in range(5):
        player.do(seating.seat_copy.does(veteran().replace(id=f"v{place}")))
    for _ in range(10):
        player.do(foes.add_foe.does("Ogre", "4"))
    foe = player.engine.state.table.seats[-1].id
    store.writes.clear()
    for _ in range(12):
        player.do(characters.hurt.does(foe, "1"))
    parts = {key for key in store.writes if not key.startswith(("copy:", "log:"))}
    assert parts == {f"seat:{foe}", "marks", "undo"}
    player = Player(store)
    for _ in range(10):
        assert player.undo()
    assert Saves(store).state.who(foe).wounds == 2


def test_all_dice_that_version_1_stored_still_open_and_none_that_it_refused(tmp_path) -> None:
    """The release's own parser says what it took, and which dice it rolled."""
    chance = Random(1)
    dice = ("d6", "2d6 + 1", "4d6kh3", "/r 4d4x10", "(d6+1)/2", "4", "d20−1", "d%", "1.5d6", "d6+")
    words = ("dF", "e", "r1", "reroll 1s", "fire, 1d4 cold", "half", "vs 15", "edge", "[+2]", "adv")
    words += (
        "fire - or ice",
        "crit # x",
        "x 2 min",
        "lvl3",
        ", fire",
        "(max)",
        "for 3 rounds",
        "é",
    )
    texts = sorted(
        {chance.choice(dice) + chance.choice(("", " ")) + chance.choice(words) for _ in range(900)}
    )
    script = """
import json, sys
from tableside.rules.notation import Notation, parse
from tableside.rules.terms import written
texts = json.load(sys.stdin)
print(json.dumps([None if Notation().complaint(t) else written(parse(t).terms) for t in texts]))
"""
    released = subprocess.check_output(
        [sys.executable, "-c", script],
        input=json.dumps(texts).encode(),
        env=os.environ | {"PYTHONPATH": str(released_sources(tmp_path, RELEASES[1]) / "py")},
    )
    commented = 0
    for text, rolled in zip(texts, json.loads(released), strict=True):
        data = {"type": "oswr", "items": [{"damage": text}]}
        if not Notation().complaint(text):
            assert decode(Hero, data, 1).items[0].damage == text
        elif rolled is None:
            with pytest.raises(FormatError):
                pytest.fail(decode(Hero, data, 1).items[0].damage)
        else:
            kept = decode(Hero, data, 1).items[0].damage
            assert written(parse(kept).terms) == rolled, text
            assert set(text) - {" "} <= set(kept)
            commented += 1
    assert commented > 100
