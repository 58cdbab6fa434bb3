"""What a person makes stands in the Book beside the book's own, and can be used from there."""

from tableside.games.flex.rules.sample import sample as ninja
from tableside.games.oswr.actions import foes
from tableside.games.oswr.rules.classes import Ancestry
from tableside.games.oswr.rules.gear import Item
from tableside.games.oswr.rules.spell import Spell
from tableside.play.exploring import writing
from tableside.play.fighting import sides
from tableside.play.sheets import characters
from tableside.rules.features import Effect, Feature
from tests.chapel import den, opening
from tests.game_night import hero, spell
from tests.ui.test_shown import playing

MAKER = hero(
    "Magic-User",
    features=[Feature("Wyrmwise", effects=(Effect("edge"),))],
    gear=[Item("Wyrm fang", 2, damage="d8"), "Dagger"],
    spells=(Spell("Wyrm Spit", 2, dice="3d4", text="It sizzles."), spell("Sleep", dice="9d8")),
    ancestry=Ancestry("Wyrmling", traits=(Feature("Scales", effects=(Effect("ac"),)),)),
)


def hits(app, query):
    app.tap("nav-book")
    app.type("Search the book", query)
    return [e.text for e in app.elements("main") if e.attributes.get("data-testid") == "book-hit"]


def test_every_kind_is_found_and_can_be_given_to_another_hero():
    app = playing(MAKER)
    app.do(characters.add_character.does(hero(name="Pip")))
    assert sum(each.startswith("Wyrm") for each in hits(app, "wyrm")) == 4
    for name in ("wyrmwise", "wyrm fang", "wyrm spit", "wyrmling"):
        hits(app, name)
        app.press("Give it to Pip")
    pip = app.reloaded().state.me
    assert (pip.features, pip.spells, pip.ac.value) == (MAKER.features, MAKER.spells[:1], 11)
    assert pip.items == (MAKER.items[0].replace(count=1),)


def test_a_changed_entry_stands_beside_the_books_and_an_unchanged_one_does_not():
    app = playing(MAKER)
    assert sum(each.startswith("Sleep") for each in hits(app, "sleep")[:2]) == 2
    assert not [each for each in hits(app, "dagger") if "Your own" in each]


def test_a_saved_monster_and_the_wandering_table_are_found_and_used():
    app = playing(MAKER)
    app.do(foes.add_foe.does("Bog wyrm", "HD 3, Atk maw (d8)"))
    app.do(writing.keep_foe.does(sides.foes_of(app.state)[0].id))
    app.do(opening(den(wanderers="d4 goblins\nogre")))
    hits(app, "bog wyrm")
    app.press("Add to the fight")
    assert [foe.name for foe in sides.foes_of(app.state)] == ["Bog wyrm", "Bog wyrm 2"]
    assert "d4 goblins" in hits(app, "wandering monsters")[0]
    app.faces = [2]
    app.press("Roll d2")
    assert app.state.table.card.title == "ogre"


def test_one_of_the_books_tables_rolls_its_amounts():
    app = playing(MAKER)
    assert "d6 × 100 gp" in hits(app, "mishap")[0]
    app.faces = [1, 1, 3]
    app.press("Roll 2d6")
    assert "Bail is 300 gp" in app.text("main")


def test_a_flex_characters_own_powers_are_found():
    assert "2d6" in hits(playing(ninja()), "shadow strike")[0]
