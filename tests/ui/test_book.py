"""The Book screen, the lists of spells, and words that open an entry."""

import pytest

from tableside.formats.links import link
from tableside.games.oswr.actions import foes
from tableside.games.oswr.book.bestiary import BESTIARY
from tableside.games.oswr.book.items import WEAPONS
from tableside.games.oswr.views.articles.glossary import GLOSSARY
from tableside.games.oswr.views.articles.volume import ARTICLES
from tableside.games.oswr.views.reference import TAGS
from tableside.ui.book.articles import Book
from tableside.ui.html import join
from tests.game_night import GameNight, hero, spell
from tests.ui.app import App, parsed
from tests.ui.test_shown import playing

BOOK = Book(ARTICLES)


def search(app, text):
    app.tap("nav-book")
    app.type("Search the book", text)
    hits = [each for each in app.elements() if each.attributes.get("data-testid") == "book-hit"]
    return [next(part for part in hit if part.tag in ("h2", "b")).text for hit in hits]


@pytest.mark.parametrize(
    ("typed", "first"),
    [
        ("gob", "Goblin"),
        ("gobiln", "Goblin"),
        ("firebal", "Fireball"),
        ("grappling", "Grapple"),
        ("cover", "Cover"),
        ("falling", "Falling"),
        ("doors", "Doors"),
        ("traps", "Traps"),
        ("mounts", "Mounts"),
        ("prone", "Prone"),
        ("red dragon", "Red Dragon"),
        ("tough", "Tough"),
        ("longsword", "Longsword"),
    ],
)
def test_the_best_hit_comes_first_even_with_no_character(typed, first):
    assert search(App(), typed)[0] == first


def test_a_search_for_nothing_says_so_as_text(app):
    assert search(app, "<b>zzzz") == [] and "“<b>zzzz”" in app.text("main")


def test_flex_has_its_own_book():
    app = App()
    app.tap("sample-flex")
    assert search(app, "defense")[0] == "Defence"
    app.press("Olde Swords Reign")
    assert "Flex RPG" in app.text("head") and "Spells" in app.text("pad")


@pytest.mark.parametrize("who", [None, hero("Magic-User", 12), hero("Cleric (Druidic)", 3)])
def test_every_entry_is_drawn_and_its_links_lead_somewhere(who):
    scene = (playing(who) if who else App()).controller._app.painter.scene()
    for article in BOOK.articles.values():
        links = [
            each.does[1]
            for each in parsed(join(article.draw(scene)))
            if each.attributes.get("class") == "term"
        ]
        assert all((kind, name) in BOOK.articles for _, _, kind, name in links)
        assert article.url.startswith("https://osreign.com/") or article.kind == "table"


def test_every_term_and_weapon_tag_has_an_entry():
    assert set(GLOSSARY.terms.values()) <= BOOK.articles.keys()
    assert {("tag", TAGS[tag]) for each in WEAPONS.values() for tag in each.weapon.tags} <= {
        *BOOK.articles
    }


def test_every_form_of_every_monster_can_be_added_by_the_books_button():
    for entry in BESTIARY.values():
        for label, form in entry.items():
            night = GameNight()
            night.do(foes.add_foe.does("", f"2 {form.heading} {label}".strip()))
            assert [seat.guest.summary for seat in night.state.table.seats] == [form.summary] * 2


def test_each_entry_offers_what_can_be_done_with_it():
    app = playing(hero("Magic-User", gp=10, INT=1))
    for typed, *presses in (
        ("sleep", "Learn"),
        ("dagger", "Buy"),
        ("tough", "Give it"),
        ("goblin", "How many: one more", "Add to the fight"),
        ("prone", "Aldith is Prone"),
    ):
        search(app, typed)
        app.press(*presses)
    me = app.state.me
    assert (me.spells, me.gp, me.conditions) == ((spell("Sleep"),), 8, ("Prone",))
    assert (me.features[0].name, len(app.state.table.seats)) == ("Tough", 2)
    search(app, "dagger")
    app.press("Roll d4")
    assert "Dagger" in app["result"].text


def test_a_cast_is_two_taps_and_its_card_gives_the_save_the_boost_and_its_terms():
    app = playing(hero("Magic-User", 5, INT=3, boosts=1, spells=(spell("fireball"), spell("Web"))))
    app.faces = [6, 2, 5, 3, 3, 4]
    app.tap("mode-magic")
    assert app["cast-fireball"]["data-dice"] == "5d6"
    app.tap("cast-fireball")
    assert app["threat"].text == "DEX save, DC 14. A pass takes 9."
    assert app["spend-boost"].text == "Boost +1d6 fire"
    app.tap("spend-boost")
    assert app["threat"].text.endswith("takes 11.")
    app.tap("cast-web")
    app.press("Restrained")
    assert "You can't move" in app.text("dialog")


def test_a_boost_for_one_more_target_lets_a_touch_reach_them():
    cleric = hero("Cleric (Hallowed)", 11, boosts=1, fatigue=1, spells=(spell("Heal"),))
    app = playing(hero(name="Wick", wounds=2, conditions=("Blinded",)))
    app = App(app.storage, link("", cleric.replace(id="cleric"))[1:])
    app.tap("import-confirm")
    app.tap("mode-magic", "cast-heal", "heal-me")
    assert "Aldith: Fatigue ends" in app.text("main") and "Someone else" not in app.text("main")
    app.tap("spend-boost")
    app.press("Someone else", "Wick")
    assert [(who.wounds, who.conditions) for who in app.state.characters] == [(0, ())] * 2


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("Superstitious", "Setback on WIS saves after"),
        ("Fear of Open Spaces", "Setback on checks and saves in"),
        ("Stunning Strike", "Needs Brawler."),
        ("Keen Senses", "more than once"),
    ],
)
def test_an_entry_gives_its_limits_with_no_hero_to_judge_by(name, words):
    app = App()
    assert search(app, name)[0] == name and words in app.text("main")


def test_a_rest_offers_a_new_list_and_a_cleric_ticks_it_from_the_whole_of_theirs():
    app = playing(hero("Cleric (Hallowed)", WIS=1, spells=(spell("Bless"),)))
    app.tap("hp")
    app.press("Rest", "Sleep", "Change spells", "Bless", "Command", "Light")
    assert app.state.me.spells == (spell("Command"), spell("Light"))
    assert "Prepared: 2 of 2" in app.text("dialog")


def test_a_book_spell_is_changed_only_once_it_is_saved():
    app = playing(hero("Magic-User", 5, spells=(spell("Fireball"),)))
    app.tap("nav-sheet", "sheet-magic")
    app.press("Fireball", "Change how it works")
    app.type("Dice, if any", "PB d8 + level")
    app.press("Save")
    app.tap("nav-play", "mode-magic")
    assert app["cast-fireball"]["data-dice"] == "3d8+5" and "T3" in app["cast-fireball"].text
