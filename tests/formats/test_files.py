"""Backups, character files and raw data, as editors and mail programs leave them."""

import json
import os
import subprocess
import sys
from collections.abc import Callable
from typing import Any

import pytest

from tableside.formats import files
from tableside.formats.codec import VERSION, FormatError, NewerVersion
from tableside.formats.documents import MOST_BYTES, as_json, as_text
from tableside.formats.files import Arrival, backup_of, backup_text, character_text, read_file
from tableside.formats.links import link
from tableside.formats.saves import Saves
from tableside.games.oswr.readers.generator import read_official
from tableside.play.campaigns import backups
from tableside.play.campaigns.backups import Backup
from tableside.play.sharing import arrivals
from tableside.play.sharing.merging import KEEP_BOTH, SKIP, UPDATE
from tableside.play.state import Settings, State
from tests.crowd import Player, crowded_storage, lone_storage
from tests.formats.freeze import SAMPLES, samples
from tests.formats.specimens import ADDRESS, HERO, LATEST, LATEST_LOG, LOG, NINJA, OGRE, STATE
from tests.formats.stores import Store
from tests.game_night import TAKING_ITS_TABLE
from tests.games.oswr.readers.test_generator import OFFICIAL

BACKUP = backup_of(STATE, LOG)
TEXTS = {
    "backup": backup_text(BACKUP, {}),
    "character": character_text(HERO),
    "official": json.dumps(OFFICIAL, indent=2, ensure_ascii=False),
}


def read(text: str | bytes) -> Arrival:
    return read_file(text.encode() if isinstance(text, str) else text, [read_official])


def rewritten(text: str, key: Callable[[str], str] = str, number: Any = int) -> str:
    return json.dumps(
        json.loads(text, parse_int=number, object_hook=lambda o: {key(k): o[k] for k in o})
    )


def raw(keys: dict[str, str]) -> str:
    return json.dumps({"format": "tableside-raw", "keys": keys})


def backup_in(arrival: Arrival) -> Backup:
    assert isinstance(arrival.content, Backup)
    return arrival.content


FORMS: dict[str, Callable[[str], str | bytes]] = {
    "byte-order mark": lambda text: text.encode("utf-8-sig"),
    "UTF-16": lambda text: text.encode("utf-16"),
    "UTF-16 big-endian": lambda text: ("\ufeff" + text).encode("utf-16-be"),
    "UTF-16 unmarked": lambda text: text.encode("utf-16-le"),
    "UTF-16 big-endian unmarked": lambda text: text.encode("utf-16-be"),
    "UTF-32": lambda text: text.encode("utf-32"),
    "CRLF": lambda text: text.replace("\n", "\r\n"),
    "padded": lambda text: f"\n\n {text}\n\0\0",
    "fenced": lambda text: f"```json\n{text}\n```\n",
    "in a list": lambda text: f"[{text}]",
    "upper-case keys": lambda text: rewritten(text, str.upper),
    "Pascal-case keys": lambda text: rewritten(text, lambda key: key.title().replace("_", "")),
    "numbers as strings": lambda text: rewritten(text, number=str),
    "numbers with a point": lambda text: rewritten(text, number=float),
    "words retyped": lambda t: t.replace('"Magic-User"', '" magic–user."'),
}


@pytest.mark.parametrize("form", FORMS)
@pytest.mark.parametrize("kind", TEXTS)
def test_a_file_saved_another_way_reads_the_same(kind: str, form: str) -> None:
    assert read(FORMS[form](TEXTS[kind])) == read(TEXTS[kind])


def test_a_file_from_an_old_windows_editor_keeps_its_accents() -> None:
    hero = HERO.replace(notes="Café")
    assert read(character_text(hero).encode("cp1252")).content == hero


def test_the_preview_says_when_one_bad_byte_may_have_garbled_the_accents() -> None:
    data = character_text(HERO.replace(notes="Café", features=())).encode()
    assert read(data).assumed == ()
    assert "check any accents" in read(data.replace(b"Hermit", b"Her\xffit")).assumed[0]


UNICODE = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")
WESTERN = ("Zoë", "é", "ÉÈÀÙ", "£5 — “½ × 2”", "Ñandú ¿qué?", "ÿ", "coding: cp1252 é")
ODD = ("森の人", "שלום", "🎲👩‍👩‍👧", "★☆♠♣ ×÷", "a\u0301\u0302\u0303", "Ã©", "\x1b[32m\ufffd")


def documents_with(word: str) -> list[str]:
    """Short and long, sparse and dense, and of odd and even length: each sways a guesser."""
    names = (word, f"{word} " * 900, "Pell " * 900 + word)
    return [f'{{"name": "{name}"}}{end}' for name in names for end in ("", "\n")]


@pytest.mark.parametrize("word", WESTERN + ODD)
def test_no_text_sways_the_choice_of_encoding(word: str) -> None:
    for encoding in (*UNICODE, "cp1252") if word in WESTERN else UNICODE:
        for text in documents_with(word):
            assert as_text(text.encode(encoding))[0] == text, encoding


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig"])
@pytest.mark.parametrize("word", WESTERN + ODD)
def test_damaged_utf_8_is_refused_or_said_to_be_read_as_windows_1252(
    word: str, encoding: str
) -> None:
    for text in documents_with(word):
        try:
            read_as, assumed = as_text(text.encode(encoding).replace(b"name", b"n\xe4me"))
            said = as_json(read_as) and assumed[0]
        except FormatError as error:
            said = str(error)
        assert "text is damaged" in said or "Windows-1252" in said


@pytest.mark.parametrize("encoding", [*UNICODE, "cp1252"])
def test_a_large_backup_is_read_to_its_last_accent(encoding: str) -> None:
    text = '{"format": "tableside-backup",' + " " * MOST_BYTES + '"name": "Zoë"}'
    assert as_text(text.encode(encoding))[0].split() == text.split()


def test_the_decoder_is_loaded_only_when_a_file_is_opened() -> None:
    script = """if True:
        import sys
        from tableside.formats import documents, files
        print("charset_normalizer" in sys.modules)
        documents.as_text(b"{}")
        print("charset_normalizer" in sys.modules)"""
    env = os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)}
    said = subprocess.check_output([sys.executable, "-c", script], env=env, text=True)
    assert said.split() == ["False", "True"]


def test_a_link_saved_as_a_text_file_opens() -> None:
    assert read(f"My sheet:\r\n{link(ADDRESS, HERO)}\r\n").content == HERO


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "empty"),
        (b"\xef\xbb\xbf \r\n", "empty"),
        (b"%PDF-1.7", "a PDF"),
        (b"\x89PNG\r\n", "a picture"),
        (b"PK\x03\x04", "a zip archive"),
        (b"{\\rtf1", "rich-text"),
        (b'<!doctype html><a href="#h1-top">', "a web page"),
        (b"name,class\nPell,Expert", "plain text"),
        (b"// mine\n{}", "a comment"),
        (bytes(range(256)), "not a text file"),
        (b'{"name": "package", "version": "1.0.0"}', "not a Tableside file"),
        (b"[1, 2]", "not a Tableside file"),
        (b'{"a": 1,\n}', "broken at line .*comma"),
        (b'{"a": ' + b"9" * 5_000 + b"}", "far too long"),
        (b'{"format": "tableside-backup"}', "no format version"),
        (character_text(OGRE).encode(), "a foe"),
        (TEXTS["character"].replace('"xp": 4600', '"xp": -1').encode(), "xp must be from 0"),
        (TEXTS["character"].replace('"xp"', '"XP": 1, "xp"').encode(), "xp twice"),
        (raw({}).encode(), "nothing that can be restored"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_the_wrong_file_is_refused_with_the_cause(data: bytes, cause: str) -> None:
    with pytest.raises(FormatError, match=cause):
        read(data)


@pytest.mark.parametrize("encoding", UNICODE)
def test_a_file_cut_off_anywhere_says_so(encoding: str) -> None:
    data = character_text(NINJA).rstrip().encode(encoding)
    for end in range(8 if encoding == "utf-32" else 4, len(data)):
        # Half a character of unmarked UTF-16 leaves bytes that are also UTF-8.
        unmarked = encoding[-2:] == "le" and end % 2
        with pytest.raises(FormatError, match="cut off|broken" if unmarked else "cut off"):
            read(data[:end])


@pytest.mark.parametrize("kind", ["backup", "character"])
def test_a_newer_file_says_so(kind: str) -> None:
    with pytest.raises(NewerVersion, match="newer version"):
        read(TEXTS[kind].replace(f'"version": {VERSION}', f'"version": {VERSION + 1}'))


def test_limits_are_exact_and_checked_before_parsing(monkeypatch: pytest.MonkeyPatch) -> None:
    data = TEXTS["character"].encode().ljust(MOST_BYTES)
    assert read(data).content == HERO
    assert as_json("[" * 32 + '"[[[\\"["' + "]" * 32)
    monkeypatch.setattr(json, "loads", None)
    with pytest.raises(FormatError, match=r"10\.1 MB, and the limit is 10 MB"):
        read(data + b" ")
    for nested in ("[" * 33 + "]" * 33, '{"a":' * 100_000):
        with pytest.raises(FormatError, match="more than 32 levels"):
            read(nested)


def test_an_unknown_field_is_named_and_costs_no_character() -> None:
    for kind in ("backup", "character"):
        arrival = read(TEXTS[kind].replace('"xp"', '"remarks": "checked", "xp"'))
        assert arrival.content == read(TEXTS[kind]).content
        assert arrival.assumed == ("Unknown fields are left out: remarks.",)


def test_damage_in_a_backup_takes_nothing_else_with_it() -> None:
    document = json.loads(TEXTS["backup"])
    document["characters"][0]["xp"] = "lots"
    document["log"][0]["time"] = None
    document["settings"]["theme"] = "sepia"
    arrival = read(json.dumps(document))
    settings = BACKUP.settings.replace(theme="auto")
    assert arrival.content == BACKUP.replace(characters=(NINJA,), log=LOG[1:], settings=settings)
    assert arrival.assumed == (
        "Left out, as damaged: in “Maëlle Oakenshaw”, xp must be a whole number.",
        "Left out, as damaged: settings.theme must be one of auto, light, dark.",
        "Log entries left out, as damaged: 1.",
    )


def test_two_characters_with_one_id_are_both_kept() -> None:
    twins = backup_in(read(backup_text(Backup((HERO, HERO.replace(xp=1))), {}))).characters
    assert [who.xp for who in twins] == [HERO.xp, 1] and twins[0].id != twins[1].id


def places_in(data, path=()):
    """The path of each value in some JSON that is neither a list nor an object."""
    pairs = data.items() if isinstance(data, dict) else enumerate(data)
    for key, value in pairs:
        yield from (
            places_in(value, (*path, key)) if isinstance(value, dict | list) else [(*path, key)]
        )


@pytest.mark.parametrize("version", range(1, VERSION + 1))
def test_one_bad_field_anywhere_in_a_backup_costs_one_record_at_most(version: int) -> None:
    def records(backup):
        lists = backup.characters, backup.log, backup.table.seats, backup.parcels
        return sum(map(len, (*lists, backup.adventures)))

    text = (SAMPLES / f"v{version}/backup.json").read_text("utf-8")
    whole = backup_in(read(text))
    for *path, last in places_in(json.loads(text)):
        document = holder = json.loads(text)
        for key in path:
            holder = holder[key]
        holder[last] = [[]]
        if path or last not in ("format", "version"):
            arrival = read(json.dumps(document))
            kept = " ".join(each.text for each in backup_in(arrival).adventures)
            assert records(whole) - records(backup_in(arrival)) <= 1, (path, last)
            assert "eft out" in " ".join(arrival.assumed) or "not be read" in kept, (path, last)


def test_a_bad_room_of_an_older_adventure_is_kept_as_text_beside_the_others() -> None:
    rooms = [
        {"id": "a", "name": "Hall"},
        {"id": "b", "name": "Crypt", "gold": "x"},
        {"id": "a", "name": "Twin"},
    ]
    file = {"format": "tableside-adventure", "version": 2, "adventure": {"rooms": rooms}}
    (adventure,) = read(json.dumps(file)).content.adventures
    assert [room.name for room in adventure.outline.rooms.values()] == ["Hall", "Twin"]
    assert "## Could not be read" in adventure.text and '"Crypt"' in adventure.text


def test_a_backup_whose_only_character_is_damaged_is_refused() -> None:
    with pytest.raises(FormatError, match="Maëlle Oakenshaw”, xp must be"):
        read(backup_text(Backup((HERO.replace(xp=-1),)), {}))


def test_an_empty_phone_can_be_backed_up() -> None:
    assert read(backup_text(backup_of(State(), ()), {})) == Arrival(Backup())


def test_a_backup_carries_unreadable_text_exactly() -> None:
    half = '{"v":1,"data":{"name":"Pell \ud83c'
    text = backup_text(BACKUP, {"character:x": half})
    assert json.loads(text.encode())["unreadable"] == [["character:x", half]]
    assert read(text).content == BACKUP
    assert "unreadable" in read(text).assumed[0]


def test_a_backup_too_large_to_restore_is_written_tightly(monkeypatch: pytest.MonkeyPatch) -> None:
    monkeypatch.setattr(files, "MOST_BYTES", len(TEXTS["backup"]) // 2)
    text = backup_text(BACKUP, {})
    assert len(text) < len(TEXTS["backup"]) / 2
    assert read(text) == Arrival(BACKUP)


@pytest.mark.parametrize(
    ("choice", "found"),
    [
        (KEEP_BOTH, [("Maëlle Oakenshaw", 99), ("Maëlle Oakenshaw (copy)", 5), ("Noor", 5)]),
        (UPDATE, [("Maëlle Oakenshaw", 5), ("Noor", 5)]),
        (SKIP, [("Maëlle Oakenshaw", 99), ("Noor", 5)]),
    ],
)
def test_restoring_merges_and_overwrites_only_when_told(choice: str, found: object) -> None:
    store = Store()
    player = Player(store)
    player.do(arrivals.accept_character.does(HERO.replace(wounds=99)))
    backup = backup_in(read(TEXTS["backup"]))
    player.merge(backup.log)
    assert player.do(
        backups.restore.does(backup, {} if choice == KEEP_BOTH else {HERO.id: choice}, False)
    )

    again = Player(store)
    assert sorted((each.name, each.wounds) for each in again.engine.state.characters) == found
    assert again.engine.state.settings == Settings(house=backup.settings.house)
    assert set(LOG) < set(again.saves.log.everything())
    assert again.undo()
    assert list(Saves(store).state.characters) == [HERO.replace(wounds=99)]


def test_a_backup_restores_a_wiped_phone() -> None:
    store = Store()
    player, backup = Player(store), backup_in(read(TEXTS["backup"]))
    player.merge(backup.log)
    assert player.do(backups.restore.does(backup, TAKING_ITS_TABLE, True))
    assert backup_of(Saves(store).state, LOG) == BACKUP


def test_raw_data_restores_what_it_can_and_says_what_it_cannot() -> None:
    keys = json.loads(samples()["storage.json"])["keys"]
    newer = f'{{"v":{VERSION + 1},"data":0}}'
    keys |= {"character:a1": "{", "character:z": newer, "log:2": "?", "log:007": "", "screen": "<"}
    arrival = read(raw(keys))
    assert arrival.content == backup_of(LATEST, LATEST_LOG)
    assert arrival.assumed == (
        "Maëlle Oakenshaw’s sheet was damaged, and is restored from its last good copy.",
        "Some of the log is damaged, and is left out.",
        "Records from a newer version of Tableside are left out.",
    )
    with pytest.raises(NewerVersion):
        read(raw({"character:z": newer}))


def test_a_crowded_phone_survives_raw_data_and_a_backup() -> None:
    lone, crowd = (backup_in(read(raw(keys))) for keys in (lone_storage(), crowded_storage()))
    assert [each.name for each in lone.characters] == ["Brannoc"]
    assert (len(crowd.characters), len(crowd.log) >= 5_000) == (100, True)
    assert read(backup_text(crowd, {})) == Arrival(crowd)
