"""The sample tables, and the laptop's screens."""

from collections import Counter

import pytest

from tableside.games.oswr.rules import legality
from tableside.games.oswr.sample_table import party
from tableside.play.calls import call
from tableside.play.fighting import sides
from tableside.play.library import names_of
from tableside.ui.prep.outline import remarks_of
from tests.ui.app import App


def test_the_sample_party_is_legal_and_has_nothing_left_to_pick():
    assert [legality.warnings(each) + legality.open_picks(each) for each in party()] == [[]] * 4


@pytest.mark.parametrize(
    ("test_id", "heroes", "rooms"), [("sample-table", 4, 8), ("sample-table-flex", 2, 3)]
)
def test_one_tap_seats_a_party_in_room_1_of_a_text_that_draws_no_remark(test_id, heroes, rooms):
    app = App()
    app.tap(test_id)
    adventure = app.state.adventure
    assert (len(sides.party_of(app.state)), len(adventure.outline.rooms)) == (heroes, rooms)
    assert remarks_of(app.state, adventure) == []
    assert app.reloaded()["room"]["data-key"] == "1"
    app.tap("undo")
    assert (app.state.me, app.state.prepared) == (None, [])


def test_a_sample_leaves_the_characters_and_the_table_that_were_there_alone():
    app = App()
    app.tap("sample-flex", "nav-table", "seat-mine")
    first = app.state.table
    app.do(call("sample-table", "oswr"))
    assert (app.state.campaign(first.id).table, len(sides.party_of(app.state))) == (first, 4)


def test_a_laptop_shows_each_control_of_the_table_once():
    app = App(features=("wide",))
    app.tap("sample-table")
    app.press("4. Dipping room")
    app.tap("room-fight", "foes-attack")
    shown = Counter(each.attributes.get("data-testid") for each in app.elements())
    once = ("room", "clock", "foe-group", "foe-attacks", "foes-attack", "add-foes", "pot", "undo")
    assert ([shown[each] for each in once], shown["room-choice"]) == ([1] * len(once), 8)
    app.tap("table-prep")
    assert app.find("prep-text") and not app.find("pot")
    app.tap("table-explore")
    assert app["room"]["data-key"] == "4"


def test_a_roll_on_a_laptop_leaves_the_sheet_at_its_page():
    app = App(features=("wide",))
    app.tap("sample-oswr", "sheet-gear", "roll-STR", "nav-sheet", "roll-DEX")
    assert app.find("purse") and app.find("result")


def test_a_reload_during_creation_comes_back_to_it():
    app = App()
    app.tap("sample-oswr")
    app.do(call("then-go", "create", "start-draft", "flex"))
    app = app.reloaded()
    assert not app.find("roll-STR")
    app.tap("nav-play", "roll-STR")
    assert app.reloaded().find("roll-STR")


def in_the_dipping_room():
    app = App()
    app.tap("sample-table")
    app.press("Rooms", "4. Dipping room")
    app.tap("room-fight")
    return app


def test_fire_in_a_rooms_text_lands_on_a_foe_and_sears_it():
    app = in_the_dipping_room()
    app.press("Tallow man, HP", "2", "Fire")
    app.faces = [3]
    app.press("1d4", "Hurt a foe", "Tallow man 2")
    assert [(e.life, "Seared" in e.conditions) for e in sides.foes_of(app.state)] == [
        (7, True),
        (6, True),
    ]


def test_when_the_heroes_act_a_tap_on_one_opens_their_attack_on_a_foe():
    app = in_the_dipping_room()
    app.faces = [1, 1, 1, 1]
    app.tap("foes-attack", "heroes-act")
    app.faces = [19, 4]
    app.press("Pip", "Shortsword", "Damage")
    assert [each.life for each in sides.foes_of(app.state)] == [1, 9]


@pytest.mark.parametrize("game", ["oswr", "flex"])
def test_play_beside_the_sheet_shows_no_named_control_twice(game):
    app = App(features=("wide",))
    app.tap(f"sample-{game}")
    for tab in ("sheet-gear", "sheet-edit", "sheet-edit"):
        app.tap(tab)
        shown = Counter(each.attributes.get("data-testid") for each in app.elements())
        assert {name for name, count in shown.items() if count > 1} <= {None, "gear-item"}


@pytest.mark.parametrize("test_id", ["sample-table", "sample-table-flex"])
def test_every_entry_in_a_laptops_contents_opens(test_id):
    app = App(features=("wide",))
    app.tap(test_id)
    entries = names_of(app.state).entries
    assert len(entries) >= 5
    for entry in entries:
        app.click(
            next(
                e
                for e in app.elements("side")
                if e.tag == "button" and e.text.startswith(entry.name)
            )
        )
        assert entry.name in app.text("dialog")
        app.press("Close")
