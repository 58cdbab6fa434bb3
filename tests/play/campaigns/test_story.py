"""What the story tells, and what a recap leaves out."""

from tableside.formats.markdown import recap
from tableside.games.oswr.actions import building, foes
from tableside.play.exploring import rooms
from tableside.play.fighting import fights, sides
from tableside.play.journal import notes, pages
from tableside.play.journal.story import Chapter, Line, chapters
from tableside.play.party import sessions, table
from tableside.play.rolling import solo
from tableside.play.sheets import characters
from tableside.play.treasure import pot, spoils
from tableside.rules.spelling import plural
from tests.chapel import opening, room_id
from tests.game_night import GameNight, hero


def told(night):
    return [each.public for each in chapters(night.log, night.state.table.id)]


def seated():
    night = GameNight(hero(name="Tama"), hero(name="Pip", xp=2_000))
    night.do(table.seat_here.does(*night.ids))
    return night


def slay(night):
    for foe in sides.foes_of(night.state):
        night.do(characters.hurt.does(foe.id, "99"))
    night.do(fights.end_fight.does())


def test_an_evening_in_a_few_lines():
    night = seated()
    night.do(opening())
    for key in "1424":
        night.do(rooms.enter.does(room_id(night.state, key)))
    night.do(rooms.fight.does(room_id(night.state, "4")))
    night.do(foes.add_foe.does("", "ghoul"))
    night.do(characters.hurt.does(night.me.id, "99"))
    night.do(characters.heal.does(night.me.id, "2"))
    slay(night)
    night.do(rooms.loot.does(room_id(night.state, "4")))
    night.do(pot.edit_pot.does("items.1.to", "To", night.ids[1]))
    night.do(spoils.split.does())
    night.do(building.level_up.does(night.state.who(night.ids[1]), "Fighter", "average"))
    night.do(notes.write_note.does("Wick promised the bell."))
    night.do(sessions.new_session.does())
    ((explored, fought, found, gained, note),) = told(night)
    assert explored == "Explored Porch, Nave and Cloister."
    assert fought == "Overcame 2 Brine monks and Ghoul. Tama fell, and got up."
    assert found == "Found 120 gp, 300 sp, garnets ×2, Tide blade."
    assert gained.startswith("Each took 60 gp, 150 sp, ")
    assert gained.endswith("XP. Pip took Tide blade. Pip reached level 2.")
    assert note == "Wick promised the bell."


def test_what_was_undone_sealed_or_only_a_foes_numbers_is_not_told():
    night = seated()
    night.do(characters.hurt.does(night.me.id, "99"))
    night.undo()
    night.do(table.edit_table.does("hide", "Hide", True))
    night.do(pot.add_treasure.does("d6 x 100 gp"), faces=[3])
    night.do(foes.add_foe.does("", "3"))
    slay(night)
    assert told(night) == [["Overcame Foe."]]


def test_a_note_is_changed_hidden_and_deleted_in_the_session_that_it_was_written():
    night = seated()
    step = night.do(notes.write_note.does("The prior lies")).entries[0].step
    night.do(sessions.new_session.does())
    night.do(notes.amend.does(step, "The prior is lying", True))
    (chapter,) = chapters(night.log, "")
    assert (chapter.session, chapter.lines) == (1, (Line("The prior is lying", step, True),))
    assert "prior" not in recap("Us", chapter)
    night.do(notes.amend.does(step, ""))
    assert chapters(night.log, "") == []
    night.undo()
    night.undo()
    assert told(night) == [["The prior lies"]]


def test_a_recap_fits_a_chat_message_however_much_was_written():
    for lines in (["🎲 word " * 1_400] * 3, [f"Note {n} " * 9 for n in range(200)], ["x" * 9_000]):
        text = recap("Us", Chapter(3, 0, tuple(map(Line, ["Explored Nave.", *lines]))))
        assert 1_000 < len(text.encode("utf-16-le")) // 2 <= 2_000
        assert text.startswith("Us, session 3\nExplored Nave.\n") and text.endswith("…")


def test_an_idea_is_kept_with_its_question():
    night = seated()
    night.do(solo.idea.does("NPC", "Who runs the ferry?"))
    card = night.state.table.card
    night.do(pages.keep.does())
    (page,) = night.state.written
    assert page.name == card.title and not page.shared
    assert all(each in page.text for each in ("> Who runs the ferry?", *card.lines))


def test_of_two_copies_of_a_page_the_newer_is_kept_or_both():
    laptop = GameNight()
    laptop.do(pages.begin.does("Sedge"))
    (old,) = laptop.state.written
    phone = laptop.state
    laptop.do(pages.edit.does(old.id, "text", "A ferrywoman"))
    (new,) = laptop.state.written
    assert pages.page_taken_in(phone, new).written == [new]
    assert pages.page_taken_in(laptop.state, old).written == [new]
    other = new.replace(text="A witch")
    both = pages.page_taken_in(pages.page_taken_in(laptop.state, other), other)
    assert [each.text for each in both.written] == ["A ferrywoman", "A witch"]


def test_plurals():
    names = ("Wolf", "Lizardman", "Human", "Harpy", "Lich", "Eye of the Deep", "Cyclops", "Monkey")
    assert " ".join(map(plural, names)) == (
        "Wolves Lizardmen Humans Harpies Liches Eyes of the Deep Cyclops Monkeys"
    )
