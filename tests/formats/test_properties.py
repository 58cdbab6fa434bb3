"""Any character comes back whole, and any input gives a value or a `FormatError`."""

import json
from contextlib import suppress
from random import Random

import pytest

from tableside.formats.codec import VERSION, FormatError, encode, readable
from tableside.formats.envelopes import enveloped
from tableside.formats.files import (
    CHARACTER,
    Arrival,
    backup_of,
    backup_text,
    character_text,
    read_file,
)
from tableside.formats.links import link, read_link
from tableside.formats.saves import Saves
from tableside.games.flex.actions import fighting
from tableside.games.flex.actions import resting as flex_resting
from tableside.games.oswr.actions import building, casting, foes, gear, resting, spellbook
from tableside.games.oswr.readers.generator import read_official
from tableside.games.oswr.rules.monster import Monster
from tableside.play.calls import Call
from tableside.play.log import LogEntry
from tableside.play.party import sessions, table
from tableside.play.party.seating import Seat
from tableside.play.rolling import groups, rolls
from tableside.play.sharing import arrivals
from tableside.play.sheets import characters
from tableside.play.state import State
from tableside.rules.record import Record, Refused
from tests.crowd import Player, veteran
from tests.formats import specimens
from tests.formats.freeze import samples
from tests.formats.invent import AWKWARD, any_character, any_record, mangled_bytes, mangled_json
from tests.formats.stores import Store
from tests.formats.test_links import packed
from tests.games.oswr.readers.test_generator import OFFICIAL

FILES = {name: text for name, text in samples().items() if name != "schema.json"}
FILES["official.json"] = json.dumps(OFFICIAL)


@pytest.mark.parametrize("seed", range(60))
def test_any_character_survives_a_save_a_link_a_file_and_a_backup(seed: int) -> None:
    chance = Random(seed)
    character, foe = any_character(chance), any_record(Monster, chance)
    assert AWKWARD in character.name
    state = State().with_character(character).with_table(seats=(Seat("foe", "foe", foe),))
    log = sorted((any_record(LogEntry, chance) for _ in range(3)), key=lambda entry: entry.step)

    store = Store()
    saves = Saves(store)
    saves.log.add(log)
    assert saves.save(state, ())
    again = Saves(store)
    assert (again.state, again.log.everything(), again.troubles) == (state, log, {})

    assert read_link(link(specimens.ADDRESS, character)) == character
    assert read_file(character_text(character).encode()) == Arrival(character)
    backup = backup_of(state, log)
    assert read_file(backup_text(backup, {}).encode()) == Arrival(backup)


@pytest.mark.parametrize("name", FILES)
def test_a_mangled_file_is_read_or_refused(name: str) -> None:
    chance, text, outcomes = Random(name), FILES[name], set()
    for turn in range(400):
        if turn % 3 and name.endswith(".json"):
            data = mangled_json(text, chance).encode()
        else:
            data = mangled_bytes(text.encode(chance.choice(("utf-8", "utf-16"))), chance)
        try:
            arrival = read_file(data, [read_official])
        except FormatError as error:
            assert str(error).encode()
            outcomes.add("refused")
        else:
            assert_fit_to_store_and_show(arrival.content, *arrival.assumed)
            outcomes.add("read")
    assert outcomes == {"read", "refused"}


def assert_fit_to_store_and_show(content: Record, *words: str) -> None:
    assert readable(content.replace())
    assert (encode(content) + "".join(words)).encode()


def in_link(text: str) -> Record | None:
    """What a link holds, or None if it is refused with a reason."""
    try:
        return read_link(text)
    except FormatError as error:
        assert str(error).encode()
        return None


def test_a_mangled_link_is_the_same_character_or_is_refused() -> None:
    chance, whole = Random(1), link(specimens.ADDRESS, specimens.HERO)
    fragment, spared, refused = whole[whole.index("#") :], 0, 0
    for _ in range(600):
        text = mangled_bytes(whole.encode(), chance).decode(errors="surrogateescape")
        content = in_link(text)
        if text != whole and text.endswith(fragment):
            # Only the address came to harm.
            assert content == specimens.HERO
            spared += 1
        else:
            assert content in (specimens.HERO, None)
            refused += content is None
    assert spared and refused


def test_a_sound_link_to_mangled_data_is_read_as_a_file_of_that_data_is() -> None:
    chance, text, outcomes = Random(2), encode(specimens.HERO), set()
    for _ in range(150):
        data = mangled_json(text, chance)
        file = f'{{"format": "{CHARACTER}", "version": {VERSION}, "character": {data}}}'
        try:
            expected = read_file(file.encode()).content
        except FormatError:
            expected = None
        assert in_link(packed(data.encode(), "c")) == expected
        outcomes.add("refused" if expected is None else "read")
    assert outcomes == {"read", "refused"}


def test_a_sound_link_to_mangled_data_is_read_or_refused() -> None:
    chance, text, outcomes = Random(2), encode(specimens.HERO), set()
    for _ in range(150):
        for data in (mangled_json(text, chance).encode(), mangled_bytes(text.encode(), chance)):
            content = in_link(packed(data, chance.choice("cct")))
            if content is not None:
                assert_fit_to_store_and_show(content)
            outcomes.add("refused" if content is None else "read")
    assert outcomes == {"read", "refused"}


def test_mangled_storage_always_loads_and_saves() -> None:
    chance, texts = Random(3), json.loads(FILES["storage.json"])["keys"]
    for _ in range(400):
        key = chance.choice(sorted(texts))
        if "log:" in key or chance.random() < 0.3:
            text = mangled_bytes(texts[key].encode(), chance).decode(errors="surrogateescape")
        else:
            # With a checksum of its own, so that it gets as far as the decoder.
            data = mangled_json(json.dumps(json.loads(texts[key])["data"]), chance)
            text = enveloped(data.encode(errors="backslashreplace").decode())
        player = Player(Store(texts | {key: text}))
        backup = backup_of(player.engine.state, player.saves.log.everything())
        assert backup.characters
        # Whatever is set aside must survive the trip into a backup.
        unreadable = player.saves.unreadable()
        written = json.loads(backup_text(backup, unreadable).encode())
        assert dict(written.get("unreadable", ())) == unreadable
        player.saves.mend()
        assert player.save()


@pytest.mark.parametrize("seed", range(4))
def test_whatever_play_leads_to_is_saved_and_loads_again(seed: int) -> None:
    store, chance = Store(), Random(seed)
    player = Player(store, seed=seed)
    for character in (specimens.NINJA, veteran(), specimens.HERO):
        player.do(arrivals.accept_character.does(character))
    taken = 0
    for _ in range(150):
        with suppress(Refused):
            assert player.do(_any_action(player, chance))
            taken += 1
        again = Saves(store)
        assert (again.state, again.troubles) == (player.engine.state, {})
    assert again.log.everything() == player.saves.log.everything() != []
    # Some actions suit only one game, or only the living. Most must go through.
    assert taken > 75


def _any_action(player: Player, chance: Random) -> Call:
    me, ids = player.me, player.engine.state.characters.ids()
    ability, amount = chance.choice(me.game.abilities), chance.choice(("1", "9999"))
    return chance.choice(
        (
            rolls.roll.action.does(me.game.check, ability),
            rolls.roll.action.does(me.game.contest, ability),
            rolls.roll_typed.does("play", chance.choice(("4d6kh3", "d66", "(d6+1)*10/3", "d%"))),
            rolls.amend.does("play", chance.choice(list(me.chips))),
            characters.switch.does(chance.choice(ids)),
            characters.hurt.does(me.id, amount),
            characters.heal.does(me.id, amount),
            characters.award.does(me.id, AWKWARD),
            characters.override.action.does("hp", amount),
            characters.edit.does(me.id, "name", "Name", AWKWARD + "\ud83c"),
            characters.add_feature.action.does("feat"),
            table.seat_here.does(me.id),
            table.seat_names.does(AWKWARD),
            foes.add_foe.does(AWKWARD, "HD 4 | AC 14 | Atk Club (d10)"),
            gear.add_item.action.does("Arrows"),
            casting.cast.action.does("0")
            if getattr(me, "spells", ())
            else spellbook.add_spell.action.does(),
            resting.safe_haven.action.does(),
            building.add_random.does(),
            fighting.new_round.action.does(),
            flex_resting.rest.action.does(),
            groups.roll_members.does(),
            characters.start_draft.does(me.game.id),
            sessions.new_session.does(),
        )
    )
