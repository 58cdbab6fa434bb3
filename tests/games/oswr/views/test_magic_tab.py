"""What a caster meets on Play's Magic tab, from one cast to the next."""

from tableside.play.rolling import pad
from tableside.play.sheets import characters
from tests.game_night import hero, spell
from tests.ui.app import App


def caster(*names, unprepared=()):
    spells = (*map(spell, names), *(spell(name, prepared=False) for name in unprepared))
    app = App()
    app.controller.engine.do(characters.add_character.does(hero("Magic-User", 9, spells=spells)))
    app.do(pad.set_mode.does("magic"))
    return app


def tiles(app):
    listed = (e for e in app.elements("pad") if "tile" in e.attributes.get("class", "").split())
    return [each.children[0].text for each in listed]


def test_a_running_spells_button_stays_put_and_rolls_again_for_no_slot():
    app = caster("Fireball", "Wall of Fire", unprepared=("Detect Magic", "Web"))
    assert tiles(app) == ["Fireball", "Wall of Fire", "Detect Magic", "Choose spells"]
    app.press("Wall of Fire 2d6", "Wall of Fire 2d6 again")
    assert tiles(app)[:2] == ["Fireball", "Wall of Fire"]
    assert sum(app.state.me.slots_spent.values()) == 1


def test_what_ends_invisibility_and_what_follows_haste_are_said():
    app = caster("Invisibility", "Magic Missile", "Haste")
    app.tap("cast-haste", "cast-invisibility", "cast-magic-missile")
    assert "Invisibility ends" in app["result"].text and "4 darts" in app["result"].text
    app.tap("pass-time")
    assert "Haste ends: 1 Fatigue" in app.text("toast") and app.state.me.fatigue == 1


def test_xp_follows_a_typed_level_until_it_is_typed_itself():
    app = caster()
    app.tap("nav-sheet", "sheet-edit")
    app.type("Level", "1", "10")
    assert app.state.me.xp == 225_000
    app.type("XP", "160,000")
    app.type("Level", "9")
    assert app.state.me.xp == 160_000


def test_the_sheet_says_once_that_a_spell_needs_concentration():
    app = App()
    spells = (spell("Invisibility", concentration=True),)
    app.controller.engine.do(characters.add_character.does(hero("Magic-User", 9, spells=spells)))
    app.tap("nav-sheet")
    app.press("Magic")
    assert app.text("main").count("concentration") == 1
