"""With "Hide my rolls" on, nothing on the screen or in the export depends on the Referee's dice."""

import pytest

from tableside.games.oswr.actions import (
    casting,
    delving,
    foe_saves,
    foes,
    hoards,
    journeys,
    morale,
    retainers,
    tactics,
)
from tableside.play.calls import call
from tableside.play.exploring import rooms as rooms_actions
from tableside.play.exploring import traps
from tableside.play.fighting import attacking, fights
from tableside.play.party import table
from tableside.play.rolling import groups, random_tables, rolls, solo
from tableside.play.sharing import arrivals
from tableside.play.treasure import pot
from tests.chapel import den, opening
from tests.game_night import hero, spell
from tests.ui.app import App

WIZARD = hero("Magic-User", 9, id="w", spells=(spell("Fireball"),))
EXPLORING = [table.turn_to_tab.does("explore")]
TRAVELLING = [*EXPLORING, journeys.set_overland.does(True)]
FIGHTING = [foes.add_foe.does("", "3 goblins, hellhound")]
FOE, HOUND, HIRED = object(), object(), object()
HIRING = [retainers.hire.does("w", "Odo", 0, False)]

# What leads up to each of the Referee's rolls, and then the roll.
ROLLS = {
    "the hazard die": [*EXPLORING, delving.next_turn.does()],
    "a rest's hazard die": [*EXPLORING, delving.rest.does()],
    "travel": [*TRAVELLING, journeys.next_watch.does()],
    "foraging": [
        *TRAVELLING,
        journeys.choose.does("activity", "Forage"),
        journeys.next_watch.does(),
    ],
    "a hunt": [*TRAVELLING, journeys.choose.does("activity", "Hunt"), journeys.next_watch.does()],
    "the weather": [*TRAVELLING, journeys.roll_weather.does()],
    "a reaction": [*FIGHTING, table.table_roll.does(FOE, "reaction", "")],
    "morale": [*FIGHTING, morale.roll_morale.does()],
    "foes' saves": [
        *FIGHTING,
        foe_saves.save_at_table.does("", 12, "2d6", "", True, "Prone", "d4", "round", "", FOE),
    ],
    "saves against a spell": [
        *FIGHTING,
        casting.cast.action.does(0),
        foe_saves.save_against_card.does("", FOE, HOUND),
    ],
    "attacks": [*FIGHTING, attacking.foes_attack.does()],
    "attacks left hidden": [*FIGHTING, attacking.foes_attack.does(), fights.end_fight.does()],
    "stings left hidden": [
        foes.add_foe.does("", "giant scorpion"),
        attacking.foes_attack.does(),
        fights.end_fight.does(),
    ],
    "a breath": [*FIGHTING, tactics.use_special.does(HOUND, 0), groups.call_total.does("w", 3)],
    "a trap": [
        traps.spring.does("save", "DEX", 12, "2d6", True),
        groups.roll_members.does(),
    ],
    "a trap that is closed": [
        traps.spring.does("save", "DEX", 12, "2d6", True),
        rolls.clear_table.does(),
    ],
    "a hoard": [hoards.roll_hoard.does()],
    "a room's treasure": [rooms_actions.enter.does("r"), rooms_actions.loot.does("r")],
    "a table of one's own": [random_tables.roll_table.does("oswr", "WANDERERS")],
    "typed treasure": [pot.add_treasure.does("2d6 x 10 gp")],
    "hiring": [retainers.hire.does("w", "Odo", 0, True)],
    "loyalty": [*HIRING, retainers.roll_loyalty.does(HIRED)],
    "a retainer's morale": [*HIRING, retainers.roll_morale.does(HIRED)],
    "the oracle": [solo.ask.does("even")],
}


def played(taps, die, hide=True):
    """The app after some taps. `die` gives each of the Referee's faces from its sides."""
    app = App()
    engine = app.controller.engine
    engine.do(arrivals.accept_character.does(WIZARD))
    engine.do(table.seat_here.does("w"))
    engine.do(opening(den("d4 orcs", "2d6 x 10 gp", wanderers="2d4 goblins\nd4 rats")))
    engine.do(table.turn_to_tab.does("party"))
    engine.do(table.edit_table.does("hide", "Hide", hide))
    app.tap("nav-table") if app.find("nav-table") else None
    for name, *args in taps:
        engine._dice = lambda wanted, own=name == "oswr-cast": [
            3 if own else die(sides) for _, sides in wanted
        ]
        guests = list(app.state.table.guests) or [""]
        ids = {
            FOE: guests[0],
            HOUND: guests[-1],
            HIRED: guests[0],
            "r": f"{app.state.adventure.id}/1",
        }
        ids["WANDERERS"] = f"{app.state.adventure.id}/table/wandering-monsters"
        app.do(call(name, *(ids.get(each, each) for each in args)))
        assert not app.find("error"), app["error"].text
    return app


def seen(app):
    shown = [app.text(), [each.name for each in app.elements()], app.page.announced[:]]
    shown += [
        [each.attributes.get(name) for each in app.elements()]
        for name in ("data-hazard", "data-gp")
    ]
    app.tap("nav-log", "journal-rolls")
    shown.append(app.text("main"))
    app.press("Export")
    app.tap("nav-table", "undo")
    return *shown, app.page.downloads[-1][1], app.text("toast")


DICE = [
    lambda sides: 1,
    lambda sides: sides,
    lambda sides: min(4, sides),
    lambda sides: min(3, sides),
]


@pytest.mark.parametrize("roll", ROLLS)
def test_nothing_shows_what_fell(roll):
    first, *others = (seen(played(ROLLS[roll], die)) for die in DICE)
    assert others == [first] * len(others)
    assert seen(played(ROLLS[roll], DICE[0], False)) != seen(played(ROLLS[roll], DICE[1], False))


def test_the_clock_is_revealed_with_what_it_called_for():
    app = played(ROLLS["the hazard die"], DICE[2])
    assert not app.find("owed") and app["clock"]["data-turn"] == "1"
    app.press("Reveal")
    assert app["clock"]["data-hazard"] == "4" and "Rest is due" in app["owed"].text


def test_what_a_hidden_die_called_for_is_owed_even_if_it_is_never_revealed():
    app = played(ROLLS["the hazard die"] + [delving.next_turn.does()], DICE[2])
    assert [
        each.text for each in app.elements() if each.attributes.get("data-testid") == "owed"
    ] == [app["owed"].text]


def test_a_report_is_revealed_on_the_table_and_in_the_log():
    app = played(ROLLS["morale"], DICE[1])
    app.press("Reveal")
    assert "They break" in app["report"].text and "fled" in app["foe-tile"].text
    app.tap("nav-log", "journal-rolls")
    assert "Revealed · Morale: They break" in app.text("main")


def test_one_reveal_in_the_log_opens_one_result():
    app = played(
        [table.seat_names.does("Pip, Odo"), *ROLLS["attacks"], attacking.foes_attack.does()],
        DICE[0],
    )
    app.tap("nav-log", "journal-rolls")
    app.press("Reveal")
    assert sum(each.name == "Reveal" for each in app.elements("main") if each.tag == "button") == 5
