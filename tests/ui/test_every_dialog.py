"""A short random game from inside each dialog, as a long one from Play seldom finds them all."""

from functools import cache
from random import Random

import pytest

from tableside.formats.links import link
from tableside.formats.saves import Saves
from tableside.formats.storage import MemoryStorage
from tableside.manifests import declared
from tableside.rules.flex.sample import sample as ninja
from tableside.rules.oswr.hero import Spell
from tests.crowd import Player, mid_evening, veteran
from tests.game_night import hero
from tests.ui.app import App
from tests.ui.test_random_play import one_step

HEALER = hero("Cleric (Druidic)", 5, gp=99, spells=(Spell("Cure Light Wounds"),))
PLAYERS = {"oswr": veteran(), "flex": ninja(), "oswr-wild-shape": HEALER, "oswr-recipients": HEALER}
PLAYERS["oswr-turn-odds"] = PLAYERS["oswr-level"] = hero("Cleric (Hallowed)")
GROUP = ("group-start", "check", "STR", "", "12")
FIRST = {
    **dict.fromkeys(("member", "odds:group", "odds:member"), GROUP),
    "flex-deficiency": ("flex-add-deficiency",),
    "land": ("roll", "damage", "Dagger"),
    "oswr-recipients": ("oswr-cast", "0"),
    "oswr-draft-choice": ("start-draft", "oswr"),
}
# ME, FOE, HIRED and ROOM stand for ids.
ARGS = {
    **dict.fromkeys(("life", "seat", "award", "member", "odds:member", "oswr-hire"), ("ME",)),
    **dict.fromkeys(("foe", "foe-group", "foe-stats", "flex-defend"), ("FOE",)),
    **dict.fromkeys(("amend", "odds:card", "odds:typed", "land"), ("play",)),
    **dict.fromkeys(("feature", "blow", "oswr-item", "oswr-spell"), ("0",)),
    **dict.fromkeys(("flex-skill", "flex-attack", "flex-deficiency"), ("0",)),
    **dict.fromkeys(("oswr-choice", "oswr-draft-choice"), ("Weapon Specialization",)),
    "number": ("Damage", "Hurt", "hurt", "ME"),
    "derived": ("ac",),
    "more": ("check",),
    "odds:pad": ("check", "STR"),
    "odds:contest": ("ME", "STR", "FOE", "STR"),
    "room": ("ROOM",),
    "entry": ("oswr", "spell", "Fireball"),
    "oswr-foe-saves": ("FOE", ""),
    "oswr-retainer": ("HIRED",),
    "flex-odds": (str(next(iter(ninja().arsenal))),),
    "flex-trade": ("ME", "6"),
    "flex-strike": ("FOE", "0"),
}


@cache
def evening(who):
    player = Player(storage := MemoryStorage())
    player.do("add-character", PLAYERS[who])
    mid_evening(player)
    player.do("tray-text", "2d6")
    player.do("roll", player.me.game.check, player.me.game.abilities[0])
    return storage.texts


def bring_up(app, dialog):
    state, tap = app.state, app.controller.tap
    ids = {"ME": state.me.id, "ROOM": state.prep.rooms[0].id}
    ids |= {{"foe": "FOE", "retainer": "HIRED"}.get(s.role): s.id for s in state.table.seats}
    if dialog in FIRST:
        tap(FIRST[dialog][0], FIRST[dialog][1:])
    if dialog == "passive":
        app.controller.step_back()
    elif dialog == "faces":
        tap("setting", ["own_dice", "Dice", "1"])
        app.tap("roll-STR")
    elif dialog in ("arrival", "switch-game"):
        app.controller.open_file("link.txt", link("", ninja().replace(id="far")).encode())
        app.press(*["Add to my party"] * (dialog == "switch-game"))
    else:
        tap("open", [*dialog.split(":"), *(ids.get(each, each) for each in ARGS.get(dialog, ()))])


@pytest.mark.parametrize("dialog", declared("dialogs"))
def test_random_taps_from_a_dialog_break_nothing(dialog):
    who = dialog if dialog in PLAYERS else "flex" if dialog.startswith("flex") else "oswr"
    app, chance = App(MemoryStorage(dict(evening(who)))), Random(dialog)
    bring_up(app, dialog)
    assert f'id="dialog-{dialog.partition(":")[0]}"' in app.page.regions["dialog"]
    for _ in range(12):
        one_step(app, chance)
        if app.controller.view.claiming:
            app.let_time_pass()
    assert Saves(app.storage).state == app.state
