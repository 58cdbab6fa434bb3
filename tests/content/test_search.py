"""What is typed, and what it finds."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tableside.content.search import MOST_CHARACTERS, MOST_WORDS, Index

NAMES = """Hobgoblin; Goblin Boss; Goblin; Dragon, Red; Dragon, Blue; Fireball; Wall of Fire;
    Magic Missile; Magic Jar; Grappling Hook; Grappled; Grapple; Wolf, Dire; Wolf; Dwarf; Staff;
    Fall; Fly; Zombie; Swim; Armor Master; Favoured Enemy; Paralyzed; Stabilize; Defence; Spectre;
    Gray Ooze; Yellow Mold; Night's Rest; Will-o’-Wisp; Épée; Hand Axe; Ogre; Forgery Master; Sleep;
    Lay on Hands; Rope, 50 ft; Wizard Eye; Wisdom; Horse; Дракон"""
ENTRIES = [(name.strip(), name.strip(), (), "") for name in NAMES.split(";")]
INDEX = Index([*ENTRIES, ("Slime", "Slime", (), "It can seep under a door in an hour.")])


def test_names_rank_above_aliases_and_aliases_above_the_body():
    entries = [
        ("body", "A", (), "Raise a shield."),
        ("part of an alias", "Bb", ("shield wall",), ""),
        ("inside a name", "Windshield", (), ""),
        ("alias", "Block and turn aside", ("shield",), ""),
        ("later word", "Big Shield", (), ""),
        ("prefix", "Shield of Faith", (), ""),
        ("another form", "Shields", (), ""),
        ("exact", "Shield", (), ""),
    ]
    assert Index(entries).find("shield") == [entry[0] for entry in reversed(entries)]


def test_shorter_names_come_first_and_then_the_order_given():
    assert INDEX.find("gob") == ["Goblin", "Goblin Boss", "Hobgoblin"]
    assert Index((place, "Light", (), "") for place in range(3)).find("light") == [0, 1, 2]


def test_every_word_must_match_in_any_order_and_any_field():
    assert INDEX.find("red dragon") == INDEX.find("dra re") == ["Dragon, Red"]
    assert INDEX.find("door slime") == ["Slime"]
    assert INDEX.find("goblin dragon") == []


@pytest.mark.parametrize(
    ("query", "first"),
    [
        *(("fierball", "Fireball"), ("fireboll", "Fireball"), ("firreball", "Fireball")),
        *(("frieb", "Fireball"), ("ireball", "Fireball"), ("vireball", "Fireball")),
        *(("gobiln", "Goblin"), ("gobilns", "Goblin"), ("grapel", "Grapple")),
        *(("magic misile", "Magic Missile"), ("mgaic misi", "Magic Missile")),
        *(("orge", "Ogre"), ("lay no hands", "Lay on Hands"), ("hand ae", "Hand Axe")),
    ],
)
def test_one_wrong_letter_is_forgiven_even_in_a_half_typed_word(query, first):
    assert INDEX.find(query)[0] == first


def test_a_slip_that_makes_a_real_word_finds_both():
    assert INDEX.find("seep") == ["Sleep", "Slime"]


def test_a_word_that_names_something_is_not_doubted():
    assert INDEX.find("wall") == ["Wall of Fire"]


@pytest.mark.parametrize(
    ("query", "first"),
    [
        *(("wolves", "Wolf"), ("dwarves", "Dwarf"), ("staves", "Staff"), ("flies", "Fly")),
        *(("zombies", "Zombie"), ("grappling", "Grapple"), ("grapplin", "Grapple")),
        *(("falling", "Fall"), ("swimming", "Swim"), ("grappled", "Grappled")),
        *(("armour", "Armor Master"), ("armou", "Armor Master"), ("favored", "Favoured Enemy")),
        *(("paralysed", "Paralyzed"), ("stabilising", "Stabilize"), ("defense", "Defence")),
        *(("specter", "Spectre"), ("grey ooze", "Gray Ooze"), ("mould", "Yellow Mold")),
        *(("NIGHT’S REST", "Night's Rest"), ("nights", "Night's Rest"), ("epee", "Épée")),
        *(("will o' wisp", "Will-o’-Wisp"), ("  “Góblin!” ", "Goblin"), ("драк", "Дракон")),
        *(("fire ball", "Fireball"), ("handaxe", "Hand Axe"), ("50 ft rope", "Rope, 50 ft")),
    ],
)
def test_forms_spellings_case_accents_and_punctuation_do_not_matter(query, first):
    assert INDEX.find(query)[0] == first


def test_respelling_does_not_confuse_short_words():
    assert INDEX.find("wiz") == ["Wizard Eye"]
    assert INDEX.find("hour") == ["Slime"]


@pytest.mark.parametrize("query", ["", "   ", "?!", "(.*", "qx", "xylophone", "gbolni", "rope 60"])
def test_nonsense_finds_nothing(query):
    assert INDEX.find(query) == []


def test_only_the_start_of_a_long_query_is_read():
    assert INDEX.find("ogre " * MOST_WORDS + "dragon") == INDEX.find("ogre " * MOST_WORDS) != []
    assert INDEX.find("sleep".ljust(MOST_CHARACTERS) + "dragon " * 100_000) == ["Sleep"]


def test_an_empty_index_finds_nothing():
    assert Index([]).find("goblin") == []


@given(st.text() | st.text("abdegilnorsy' "))
def test_any_text_finds_each_item_at_most_once(query):
    found = INDEX.find(query)
    assert len(found) == len(set(found))
