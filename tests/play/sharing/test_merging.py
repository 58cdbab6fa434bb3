"""Two copies of an adventure: which is newer, and that restores back and forth come to rest."""

from random import Random

import pytest

from tableside.content.adventures.editing import replaced
from tableside.formats.files import backup_of, backup_text, read_file
from tableside.games.oswr.actions import foes
from tableside.play.campaigns import backups
from tableside.play.exploring import rooms, writing
from tableside.play.party import table
from tableside.play.sharing import arrivals
from tableside.play.sharing.choices import KEEP_BOTH, SKIP, UPDATE
from tableside.play.sharing.merging import joined, parts
from tests.chapel import opening, room_id
from tests.game_night import TAKING_ITS_TABLE, GameNight, hero

BARROW = "# Barrow\n\n## 1. Hall\nDust\n\n## 2. Crypt\nBones\n"


def two_devices():
    laptop, phone = GameNight(), GameNight()
    phone.engine._chance.seed(2)
    for each in (laptop, phone):
        each.do(opening(BARROW))
    return laptop, phone


def restore(source, target, choices=None, with_table=False):
    backup = read_file(backup_text(backup_of(source.state, ()), {}).encode()).content
    target.do(
        backups.restore.does(
            backup, (choices or {}) | (TAKING_ITS_TABLE if with_table else {}), False
        )
    )


def places(night):
    return list(night.state.adventure.outline.rooms.values())


def write(night, place, text):
    """None removes the room."""
    room = places(night)[place]
    new = "" if text is None else f"## {room.title}\n{text}"
    night.do(writing.write_all.does(replaced(night.state.adventure.text, room, new)))


def texts(night):
    return sorted((e.name, e.section.text.partition("\n")[2].strip()) for e in places(night))


def test_a_room_edited_on_the_laptop_stays_one_room():
    laptop, phone = two_devices()
    for text in ("Wet", "Dry", "Wet", "Cold"):
        write(laptop, 0, text)
        restore(phone, laptop)
        restore(laptop, phone)
        assert texts(laptop) == texts(phone) == [("Crypt", "Bones"), ("Hall", text)]


def test_a_room_that_both_changed_is_asked_about_and_kept_twice_unless_told():
    laptop, phone = two_devices()
    write(laptop, 0, "Wet")
    write(phone, 0, "Dry")
    here, other = phone.state.adventure, laptop.state.adventure
    assert [part.standing for part in parts(here, other, None)] == ["same", "both", "same"]
    for choice, notes in ((UPDATE, {"Wet"}), (SKIP, {"Dry"}), (KEEP_BOTH, {"Dry", "Wet"})):
        text = joined(here, other, {f"{other.id} 1": choice}, None).text
        assert {"Dry", "Wet"}.intersection(text.split()) == notes


def test_two_phones_that_swap_backups_made_at_once_agree():
    devices = two_devices()
    for each, text in zip(devices, ("Wet", "Dry"), strict=True):
        write(each, 0, text)
    for _ in range(3):
        files = [backup_of(each.state, ()) for each in devices]
        for each, backup in zip(devices, reversed(files), strict=True):
            each.do(backups.restore.does(backup, {}, False))
        for each in devices:
            assert texts(each) == [("Crypt", "Bones"), ("Hall", "Dry"), ("Hall (copy)", "Wet")]


def test_a_room_that_was_removed_comes_back_only_if_asked_for():
    laptop, phone = two_devices()
    write(laptop, 1, None)
    restore(phone, laptop)
    assert texts(laptop) == [("Hall", "Dust")]
    restore(phone, laptop, {f"{phone.state.adventure.id} 2": UPDATE})
    assert texts(laptop) == texts(phone)


def test_a_revised_file_is_taken_word_for_word_but_for_what_the_phone_has_changed():
    _, phone = two_devices()
    revised = "# Barrow\nNew.\n\n\n## 2. Crypt\nSkulls\n## 3. Well"
    phone.do(opening(revised))
    assert phone.state.adventure.text == revised
    write(phone, 0, "Mine")
    phone.do(writing.add_entry.does("room"))
    phone.do(opening(revised + "\nDeep"))
    assert [name for name, _ in texts(phone)] == ["Crypt", "New room", "Well"]
    assert {("Crypt", "Mine"), ("Well", "Deep")} <= set(texts(phone))


def test_a_file_that_was_saved_here_and_then_edited_is_newer():
    _, phone = two_devices()
    write(phone, 0, "Wet")
    phone.do(writing.note_filed.does(phone.state.adventure.id))
    phone.do(opening(phone.state.adventure.text.replace("Wet", "Damp")))
    assert texts(phone) == [("Crypt", "Bones"), ("Hall", "Damp")]


@pytest.mark.parametrize(
    ("text", "choices"),
    [
        ("# Mine\n\n## 1. Hall\nCoal\n", {}),
        ("# Barrow\n\n## 1. Pit\nx\n", {}),
        (BARROW + "More", {" apart": "1"}),
    ],
)
def test_a_second_dungeon_stays_apart(text, choices):
    _, phone = two_devices()
    phone.do(opening(text, choices))
    assert [each.text for each in phone.state.prepared] == [BARROW, text]


def test_a_table_from_a_backup_keeps_its_place_in_the_adventure_that_is_here():
    laptop, phone = GameNight(), two_devices()[1]
    laptop.do(writing.write_all.does(BARROW))
    laptop.do(rooms.enter.does(room_id(laptop.state, 2)))
    restore(laptop, phone, with_table=True)
    assert len(phone.state.prepared) == 1 and phone.state.table.room == room_id(phone.state, 2)


def test_a_character_that_both_changed_is_copied_once_each_way():
    laptop, phone = two_devices()
    for each, wounds in ((laptop, 1), (phone, 2)):
        each.do(arrivals.accept_character.does(hero(id="a", wounds=wounds)))
    for _ in range(3):
        restore(laptop, phone)
        restore(phone, laptop)
    for each in (laptop, phone):
        assert sorted(who.wounds for who in each.state.characters) == [1, 2]


@pytest.mark.parametrize("seed", range(60))
def test_restores_back_and_forth_converge_and_lose_no_text_that_was_not_replaced(seed):
    chance, devices = Random(seed), two_devices()
    for turn in range(25):
        one, other = chance.sample(devices, 2)
        count, act = len(places(one)), chance.choice("wwwadfrr")
        if act in "wd" and count:
            text = chance.choice(("", "Wet", f"Text {turn}")) if act == "w" else None
            write(one, chance.randrange(count), text)
        elif act == "a":
            one.do(writing.add_entry.does("room"))
        elif act == "f":
            one.do(foes.add_foe.does("Warden", str(chance.randint(1, 9))))
            one.do(writing.keep_foe.does(foe := one.state.table.seats[-1].id))
            one.do(table.unseat.does(foe))
        elif act == "r":
            restore(one, other)
    laptop, phone = devices
    for each, word in ((laptop, "Laptop's last"), (phone, "Phone's last")):
        if places(each):
            write(each, 0, word)
    last = {notes for each in devices for _, notes in texts(each) if notes.endswith("last")}
    restore(laptop, phone)
    restore(phone, laptop)
    settled = [each.state.prepared for each in devices]
    assert texts(laptop) == texts(phone) and last <= {notes for _, notes in texts(phone)}
    assert len(settled[0]) == len(settled[1]) <= 2
    restore(laptop, phone)
    restore(phone, laptop)
    assert [each.state.prepared for each in devices] == settled
