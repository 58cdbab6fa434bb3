"""Both games' rules in brief, and finding them."""

import re

import pytest

from tableside.content.search import Index
from tableside.content.topics import Topic
from tableside.formats.codec import readable
from tableside.games.flex.book import TOPICS as FLEX
from tableside.games.oswr.book.feats import FEATS
from tableside.games.oswr.book.hindrances import HINDRANCES
from tableside.games.oswr.book.rules import TOPICS as OSWR
from tableside.games.oswr.rules.conditions import CONDITIONS
from tableside.rules import distribution
from tests.games.oswr.book import pages as book

RULES = {each.name: each for each in OSWR if each.kind == "rule"}
games = pytest.mark.parametrize("topics", [OSWR, FLEX], ids=["oswr", "flex"])


def names(kind):
    return {each.name for each in OSWR if each.kind == kind}


def index_of(topics, *others):
    return Index([*((t, t.name, t.also, " ".join(t.text)) for t in topics), *others])


@pytest.fixture(scope="module")
def index():
    features = (*CONDITIONS.values(), *FEATS.values(), *HINDRANCES.values())
    return index_of(OSWR, *((each, each.name, (), each.text) for each in features))


@games
def test_every_topic_is_within_its_limits(topics):
    assert [each.name for each in topics if not readable(each)] == []


@pytest.mark.parametrize(
    "fault",
    [
        {"text": ()},
        {"text": ("long " * 100,)},
        {"kind": "spell"},
        {"rolls": (("Fall", "d6 +"),)},
        {"rolls": (("Fall", ""),)},
        {"rolls": (("d6",),)},
    ],
)
def test_the_limits_refuse_a_faulty_topic(fault):
    sound = Topic("Falling", ("It hurts.",), "https://example.com", rolls=(("Fall", "d6"),))
    assert readable(sound)
    assert not readable(sound.replace(**fault))


@games
def test_every_offered_roll_is_dice(topics):
    assert [dice for t in topics for _, dice in t.rolls if len(distribution(dice)) < 2] == []


def test_names_are_unique_but_for_light_which_is_a_rule_and_a_tag():
    for topics, twice in ((OSWR, ["light", "light"]), (FLEX, [])):
        every = [each.name.lower() for each in topics]
        assert [name for name in every if every.count(name) > 1] == twice
    assert "Light" in names("rule") & names("tag")


def test_every_topic_links_to_its_own_game():
    page = r"https://osreign\.com/second-edition/[a-z/-]+\.html(#[a-z0-9-]+)?"
    assert [each.name for each in OSWR if not re.fullmatch(page, each.url)] == []
    assert all(each.url.startswith("https://flexrpg.com/") for each in FLEX)


def test_the_thirteen_actions_each_have_an_entry():
    listed = re.search(r": (.*)\.", RULES["Actions"].text[0])[1]
    assert names("action") == set(re.split(", | or ", listed))
    assert len(names("action")) == 13


def test_every_tag_has_an_entry():
    weapons = {tag.title() for _, tags in book.WEAPONS.values() for tag in tags.split()}
    monsters = {"Darkvision", "Blindsight", "Tremorsense", "Incorporeal", "Regenerate", "Immune"}
    others = {"Resist", "Shapechanger", "Invisible", "Sunder", "Min STR"}
    assert weapons | monsters | others <= names("tag")


def test_the_tables_of_xp_and_slots_are_the_books():
    totals = re.findall(r": ([\d,]+)\.", " ".join(RULES["Levelling up"].text))
    assert [int(each.replace(",", "")) for each in totals] == book.XP[1:]
    rows = re.findall(r"Level \d+: ([\d, ]+)\.", " ".join(RULES["Spell slots"].text))
    assert rows == [", ".join(str(count) for count in row if count) for row in book.SPELL_SLOTS]


def test_each_ten_feet_of_a_fall_add_one_more_die_than_the_last():
    rolls = RULES["Falling"].rolls
    assert [label for label, _ in rolls] == [f"Fall {feet} ft" for feet in range(10, 70, 10)]
    assert [min(distribution(dice)) for _, dice in rolls] == [1, 3, 6, 10, 15, 21]


@pytest.mark.parametrize(
    ("query", "name", "kind"),
    [
        ("grappling", "Grapple", "action"),
        ("cover", "Cover", "rule"),
        ("light", "Light", "rule"),
        ("falling", "Falling", "rule"),
        ("doors", "Doors", "rule"),
        ("traps", "Traps", "rule"),
        ("mounts", "Mounts", "rule"),
        ("hiding", "Hide", "action"),
        ("stabilise", "Stabilize", "action"),
        ("death save", "Dying", "rule"),
        ("short rest", "Breather", "rule"),
        ("torch", "Light", "rule"),
        ("xp", "Experience", "rule"),
        ("inn", "Town prices", "rule"),
        ("dwarf", "Ancestries", "rule"),
        ("background", "Backgrounds", "rule"),
        ("finese", "Finesse", "tag"),
    ],
)
def test_what_a_table_looks_up_comes_first(index, query, name, kind):
    first = index.find(query)[0]
    assert (first.name, first.kind) == (name, kind)


@games
def test_every_topic_is_found_by_its_name_and_by_each_alias(topics):
    index = index_of(topics)
    for each in topics:
        assert index.find(each.name)[0].name == each.name
        assert [alias for alias in each.also if each not in index.find(alias)] == []
