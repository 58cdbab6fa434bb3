"""A short random game from inside each dialog, as a long one from Play seldom finds them all."""

from contextlib import suppress
from functools import cache
from random import Random

import pytest

from tableside.formats.links import link
from tableside.formats.saves import Saves
from tableside.formats.storage import MemoryStorage
from tableside.games.flex.rules.sample import sample as ninja
from tableside.loading import declared
from tableside.play.journal import notes, pages
from tableside.play.party import table
from tableside.play.rolling import pad, rolls
from tableside.play.sheets import characters
from tableside.play.treasure import gifts
from tableside.rules.record import Refused
from tests.crowd import Player, mid_evening, veteran
from tests.game_night import hero, spell
from tests.ui.app import App
from tests.ui.test_random_play import one_step

HEALER = hero("Cleric (Druidic)", 5, gp=99, spells=(spell("Cure Light Wounds"),))
PLAYERS = {"oswr": veteran(), "flex": ninja(), "oswr-wild-shape": HEALER, "oswr-recipients": HEALER}
PLAYERS["oswr-turn-odds"] = PLAYERS["oswr-level"] = hero("Cleric (Hallowed)")
GROUP = ("group-start", "check", "STR", "", "12")
FIRST = {
    **dict.fromkeys(("member", "odds-group", "odds-member"), GROUP),
    "flex-deficiency": ("flex-add-deficiency",),
    "land": ("roll", "damage", "Dagger"),
    "oswr-recipients": ("oswr-cast", "0"),
    "oswr-brew": ("oswr-harvest", "basilisk", "0"),
    "oswr-draft-choice": ("start-draft", "oswr"),
}
# Words in capitals stand for ids.
ARGS = {
    **dict.fromkeys(("life", "seat", "award", "member", "odds-member", "oswr-hire"), ("ME",)),
    **dict.fromkeys(("foe", "foe-group", "foe-stats", "flex-defend"), ("FOE",)),
    **dict.fromkeys(("amend", "odds-card", "odds-typed", "land"), ("play",)),
    **dict.fromkeys(("feature", "blow", "oswr-item", "oswr-spell"), ("0",)),
    **dict.fromkeys(("flex-skill", "flex-attack", "flex-deficiency"), ("0",)),
    **dict.fromkeys(("oswr-choice", "oswr-draft-choice"), ("Weapon Specialization",)),
    "number": ("Damage", "Hurt", "hurt", "ME"),
    "harm-kind": ("FOE", "7"),
    "page": ("ENTRY",),
    "book-monster": ("ghoul",),
    "entry-text": ("ADVENTURE", "300", "400"),
    **dict.fromkeys(("journal-page", "page-editor"), ("PAGE",)),
    **dict.fromkeys(("gift", "gift-back"), ("GIFT",)),
    **dict.fromkeys(("give-to", "hand-over"), ("0",)),
    **dict.fromkeys(("calendar", "oswr-own-ancestry"), ("",)),
    "oswr-train-choice": ("Weapon Specialization",),
    "oswr-study": ("research",),
    "oswr-coat": ("0",),
    "oswr-price": ("A gem", "oswr-sell", "0", "1"),
    "old-note": ("NOTE",),
    "hand-back": ("COPY",),
    "chapter": ("1",),
    "oswr-sweep": ("",),
    "derived": ("ac",),
    "more": ("check",),
    "odds-pad": ("check", "STR"),
    "odds-contest": ("ME", "STR", "FOE", "STR"),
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
    player.do(characters.add_character.does(PLAYERS[who]))
    mid_evening(player)
    player.do(table.seat_copy.does(PLAYERS[who].replace(id="far", name="Far")))
    player.do(pages.begin.does("Sedge"))
    player.do(notes.write_note.does("We met Sedge"))
    with suppress(Refused):
        player.do(gifts.give.does(player.me, len(player.me.belongings) - 1, "1", ""))
    player.do(pad.set_tray_text.does("2d6"))
    player.do(rolls.roll.does(player.me, player.me.game.check, player.me.game.abilities[0]))
    return storage.texts


def bring_up(app, dialog):
    state, tap = app.state, app.controller.tap
    ids = {
        "ME": state.me.id,
        "ADVENTURE": state.adventure.id,
        "ENTRY": f"{state.adventure.id}/room/4",
        "PAGE": state.prep.pages[0],
        "GIFT": "".join(state.parcels.ids()),
        "NOTE": str(next(e.step for e in app.controller.saves.log.words() if e.note)),
    }
    ids |= {
        {"foe": "FOE", "retainer": "HIRED", "copy": "COPY"}.get(s.role): s.id
        for s in state.table.seats
    }
    if dialog in ("old-note", "chapter"):
        app.tap("nav-log")
    if dialog in FIRST:
        app.faces = [20] * (dialog == "oswr-brew")
        tap(FIRST[dialog][0], FIRST[dialog][1:])
    if dialog == "passive":
        app.controller.step_back()
    elif dialog == "file-ready":
        app.page.features = ("share-files",)
        tap("backup", [])
        app.page.offered[0][2](False)
    elif dialog == "own-foe":
        tap("copy-entry", ["oswr/monster/ghoul"])
    elif dialog == "faces":
        tap("setting", ["own_dice", "Dice", "1"])
        app.tap("roll-STR")
    elif dialog in ("arrival", "switch-game"):
        app.controller.open_file("link.txt", link("", ninja().replace(id="new")).encode())
        app.press(*["Add to my party"] * (dialog == "switch-game"))
    else:
        tap("open", [*dialog.split(":"), *(ids.get(each, each) for each in ARGS.get(dialog, ()))])


@pytest.mark.parametrize("dialog", declared("dialogs"))
def test_random_taps_from_a_dialog_break_nothing(dialog):
    who = dialog if dialog in PLAYERS else "flex" if dialog.startswith("flex") else "oswr"
    app, chance = App(MemoryStorage(dict(evening(who)))), Random(dialog)
    bring_up(app, dialog)
    assert f'id="dialog-{dialog}"' in app.page.regions["dialog"]
    for _ in range(12):
        one_step(app, chance)
        if app.controller.view.claiming:
            app.let_time_pass()
    assert Saves(app.storage).state == app.state
