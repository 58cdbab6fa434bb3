"""A walk through every screen and state, for the pictures and for the checks made on each.

A tour takes a phone on its first-run screen, and yields a name each time there is something to see.
"""

import json

from tableside.formats.files import backup_text, character_text
from tableside.formats.links import link
from tableside.play.arrivals import Backup, Invitation
from tableside.play.state import Seat, Table
from tableside.rules.features import Feature
from tableside.rules.flex.creation import FlexDraft
from tableside.rules.flex.sample import sample as ninja
from tableside.rules.oswr.feats import GENERAL_FEATS
from tableside.rules.oswr.hero import Spell
from tableside.rules.oswr.monster import Monster
from tests.crowd import veteran
from tests.e2e.camera import point_camera_at
from tests.game_night import hero

LONG_NAME = "Ýrsa Þórhildr-Núñez of the Seventeen Drowned Bell Towers"
_CALL = """([action, args]) => {
  const control = document.getElementById("app").appendChild(document.createElement("button"));
  Object.assign(control.dataset, { action, args });
  control.click();
  control.remove();
}"""


def own_dice(phone):
    phone.press("More")
    phone.switch("My own dice")
    phone.press("Done")


def paste(phone, text):
    phone.type("A link, or a whole message with one in it", text)
    phone.press("Open")


def a_fighter(phone):
    yield "welcome"
    phone.pick_file("sheet.pdf", b"%PDF-1.7")
    yield "refused-file"
    phone.tap("sample-oswr")
    yield "ready"
    phone.press("Odds for STR")
    yield "odds"
    phone.press("Close", "More")
    yield "more"
    phone.switch("My own dice")
    phone.press("Done", "16 Hard", "Edge", "STR")
    yield "own-dice"
    phone.show(7, 4)
    yield "miss"
    phone.press("What goes wrong")
    yield "complication"
    phone.press("Amend")
    yield "amend"
    phone.press("Done")
    phone.tap("spend-boost")
    phone.show(5)
    yield "rescued"
    phone.tap("undo")
    yield "undone"
    phone.press("Attack", "Warhammer")
    phone.show(1)
    yield "fumble"
    phone.press("Warhammer")
    phone.show(20)
    yield "critical"
    phone.press("Two hands")
    yield "armed-damage"
    phone.tap("roll-damage")
    phone.show(6, 3)
    yield "damage"
    phone.press("Contest", "+0 NPC")
    yield "npc"
    phone.press("+3", "STR")
    phone.show(9, 9)
    yield "contest"
    phone.press("Check", "? Other")
    yield "target"
    phone.press("Secret", "WIS")
    phone.show(11)
    yield "secret"
    phone.tap("boost-count")
    yield "boosts"
    phone.press("Close")
    phone.tap("hp")
    phone.press("4", "0")
    yield "life"
    phone.press("Damage", "Dying")
    phone.show(3, 4)
    yield "dying"
    phone.press("An ally")
    phone.tap("hp")
    phone.press("Conditions", "Poisoned")
    yield "conditions"
    phone.press("Done", "Rest")
    yield "rest"
    phone.press("Stay")
    phone.show(2)
    yield "rested"
    phone.press("16 AC")
    yield "derived"
    phone.press("Done")
    own_dice(phone)
    phone.press("Dice")
    phone.type("Dice", "3d6kh4")
    yield "tray-refused"
    phone.type("Dice", "12d6 + 2 fireball")
    phone.press("Check", "More", "Modifier: one more", "Done", "Dice")
    yield "armed-tray"
    phone.press("Keep", "Keep", "Roll")
    yield "twelve-dice"
    phone.tap("nav-log")
    yield "log"


def a_sheet(phone):
    phone.tap("sample-oswr")
    phone.tap("nav-sheet")
    yield "sheet-hero"
    phone.press("Change the emblem", "Hammer", "Gold")
    yield "emblem"
    phone.press("Done", "Gear", "Gain", "5", "0")
    yield "gain"
    phone.tap("amount-confirm")
    phone.press("Shop", "Buy 6 gp: Mace")
    yield "shop"
    phone.press("Done", "Light Torches")
    yield "sheet-gear"
    for tab in ("feats", "story"):
        phone.tap(f"sheet-{tab}")
        yield f"sheet-{tab}"
    phone.press("Hero", "Conditions", "Stunned", "Done")
    phone.tap("nav-play")
    own_dice(phone)
    phone.press("Attack", "Mace")
    phone.show(15)
    yield "caution"
    phone.press("The Referee allows it")
    yield "crush"


def making_one(phone):
    phone.press("Settings")
    yield "settings"
    phone.press("Close", "New character")
    yield "new"
    phone.press("Step by step", "Roll, then arrange")
    for name in ("abilities", "ancestry", "class", "past", "feats"):
        yield f"create-{name}"
        phone.press("Next")
    yield "create-kit"
    phone.press("Gold instead", "Buy 6 gp: Mace")
    yield "create-shop"
    phone.press("Next")
    phone.type("Name", "Maro")
    yield "create-name"
    phone.press("Finish")
    phone.tap("nav-sheet")
    phone.tap("sheet-edit")
    phone.type("STR", "18")
    yield "sheet-mistake"
    phone.press("Choose 3 feats")
    yield "feats"
    phone.press("Weapon Specialization")
    yield "feat-choice"
    phone.press("Mace", "Close", "Feats", "Make your own")
    yield "feature"
    phone.press("Cancel", "Gear", "Mace d6")
    phone.type("Item", "Mace of Dawn")
    yield "item"
    phone.press("Save", "Hero", "Level 2")
    yield "level-up"
    phone.press("Take")
    yield "levelled"
    phone.tap("character-name")
    yield "menu"
    phone.press("Rules")
    yield "rules"


def a_caster(phone):
    feats = tuple(Feature(name, book=True) for name in list(GENERAL_FEATS)[:20])
    hero = veteran().replace(id="caster", name=LONG_NAME, features=feats)
    phone.pick_file("hero.json", character_text(hero).encode())
    yield "preview"
    phone.tap("import-confirm")
    phone.press("Magic")
    phone.tap(phone.page.locator('[data-action="oswr-cast"]').first)
    yield "magic"
    phone.tap("nav-sheet")
    yield "sheet"
    phone.press("Magic")
    yield "sheet-magic"
    phone.press("Edit", "All numbers")
    yield "all-numbers"
    phone.press("Close", "Delete")
    yield "delete"
    phone.press("Keep them")
    phone.tap("share")
    yield "share"
    phone.press("Close", LONG_NAME, "Paste a link")
    paste(phone, link(phone.url, hero)[:-40])
    yield "cut-off-link"
    paste(phone, link(phone.url, hero.replace(wounds=9, xp=400_000)))
    yield "differences"
    phone.press("Close")
    phone.tap("nav-log")
    phone.press("New session")
    yield "session"


def the_book(phone):
    phone.press("New character", "Step by step", "Next", "Next", "Cleric (Druidic)")
    phone.press("Next", "Next", "Next", "Next")
    yield "create-spells"
    phone.press("Next", "Finish", "Magic", "Wild Shape")
    yield "beasts"
    phone.press("Close", "Cure Light Wounds")
    yield "healing"
    phone.press("Choose spells")
    yield "prepare"
    spells = tuple(map(Spell, ("Magic Missile", "Shield", "Web", "Fireball")))
    tama = hero("Magic-User", 5, id="tama", name="Tama", INT=3, DEX=1, boosts=2, spells=spells)
    phone.press("Done", "Unnamed")
    phone.pick_file("tama.json", character_text(tama).encode())
    phone.tap("import-confirm")
    phone.press("Magic", "Shield")
    yield "shield"
    phone.tap("cast-fireball")
    yield "fireball"
    phone.tap("hp")
    phone.press("A friend's spell")
    yield "friends-spell"
    phone.press("On me: Bless", "Close")
    phone.tap("nav-sheet")
    phone.press("Magic", "Add a spell")
    yield "spell"
    phone.press("Cancel")
    phone.tap("nav-book")
    phone.fill("book-search", "gob")
    yield "book"
    phone.fill("book-search", "hold")
    phone.press("Hold Monster")
    yield "book-entry"


def a_ninja(phone):
    phone.tap("sample-flex")
    own_dice(phone)
    phone.press("Opposed", "? Their total", "17", "Stealth", "PA")
    phone.show(11, 5)
    phone.press("Stat roll", "Acrobatics")
    yield "flex"
    phone.press("Defend", "Active", "d8+0 NPC", "+2", "PA")
    phone.show(4, 3, 12, 2)
    yield "flex-defence"
    phone.press("6/6 Power")
    yield "flex-pools"
    phone.press("Close", "Attack", "Shadow strike")
    phone.show(15, 9, 8, 3)
    yield "flex-attack"
    phone.press("3/6 Power", "Action points: one less", "Action points: one less", "Close")
    yield "flex-barred"
    phone.tap("hp")
    phone.press("7")
    yield "flex-life"
    phone.press("Take a deficiency")
    phone.type("Deficiency", "Sprained ankle")
    phone.type("Damage avoided", "4")
    phone.type("Points", "2")
    phone.type("Hinders", "PA")
    yield "flex-trade"
    phone.press("Take the deficiency", "Sprained ankle")
    yield "flex-deficiency"
    phone.press("Cancel", "New round", "Round 2", "End the fight")
    phone.tap("nav-sheet")
    yield "flex-sheet"
    phone.press("Short blade")
    yield "flex-weapon"
    phone.press("Cancel", "Stealth")
    yield "flex-skill"
    phone.press("Cancel", "Level 1")
    yield "flex-level"
    phone.press("Close")
    for tab in ("powers", "gear", "story", "edit"):
        phone.tap(f"sheet-{tab}")
        yield f"flex-{tab}"
    phone.press("Powers", "Rest")
    yield "flex-rest"
    phone.press("Close", "Kasumi", "New character", "Step by step")
    yield "flex-create"
    phone.press("Next")
    yield "flex-details"
    phone.tap("nav-table")
    phone.tap("seat-mine")
    phone.tap("add-foes")
    for label, text in {"Name": "Ronin", "Weapon": "Katana", "Damage dice": "d10"}.items():
        phone.type(label, text)
    yield "flex-foe"
    phone.tap("foes-confirm")
    yield "flex-fight"
    phone.press("Katana")
    yield "flex-strike"
    phone.press("Close", "Ronin", "Rolls and stats", "Add a skill")
    yield "flex-foe-stats"


def a_referee(phone):
    phone.tap("nav-log")
    yield "log-empty"
    phone.tap("nav-play")
    phone.tap("sample-oswr")
    own_dice(phone)
    phone.tap("nav-table")
    yield "table-empty"
    phone.press("The table")
    phone.type("Name of the table", "Thursday table")
    yield "table-menu"
    phone.press("Close", "Add to the party", "Add Brannoc")
    yield "add-party"
    paste(phone, link(phone.url, veteran().replace(id="far", name="Ysolde")))
    phone.press("Add to my party", "Add to the party")
    phone.type("Names, with commas between", "Father Wick, Pip, Maro")
    phone.press("Add")
    yield "table"
    phone.press("Ysolde")
    yield "seat"
    phone.press("Close", "Roll")
    yield "table-rolls"
    phone.press("Contest")
    yield "table-contest"
    phone.press("Close", "Dice")
    yield "table-dice"
    phone.press("Close", "DEX")
    for face in (8, 16, 13):
        phone.tap(phone.page.locator('#main [data-action="group-roll"]').first)
        phone.show(face)
    yield "group"
    phone.press("Pip")
    yield "member"
    phone.press("Done", "Done", "Roll")
    phone.switch("Hide my rolls until tapped")
    phone.press("WIS")
    phone.tap(phone.page.locator('#main [data-action="group-roll"]').first)
    phone.show(9)
    yield "hidden-group"
    phone.press("Done")
    phone.tap("undo")
    yield "table-undone"
    phone.tap("redo")
    phone.press("Add to the party")
    paste(phone, link(phone.url, ninja().replace(id="kasumi")))
    phone.press("Add to my party")
    yield "switch-game"
    phone.press("Stay", "Close", "Thursday table", "Settings")
    table = Table("Friday table", "oswr", (Seat(veteran().id),))
    backup = backup_text(Backup((veteran(),), table=table, draft=FlexDraft(name="Juno")), {})
    phone.pick_file("backup.json", backup.encode(), phone.front.locator("input[type=file]"))
    yield "restore"
    phone.press("Close", "Invite")
    yield "invite"
    phone.press("Close", "Add to the party")
    paste(phone, link(phone.url, Invitation("oswr", "Friday table", ("oswr-exceed",))))
    yield "invitation"
    phone.press("Close")
    other = phone.another_tab().open()
    phone.page.bring_to_front()
    phone.button("Play here").wait_for()
    yield "other-tab"
    other.page.close()


def a_fight(phone):
    phone.tap("sample-oswr")
    phone.tap("nav-table")
    phone.tap("seat-mine")
    phone.press("Add to the party")
    paste(phone, link(phone.url, hero("Magic-User", 5, id="tama", name="Tama", DEX=3)))
    phone.press("Add to my party")
    phone.tap("add-foes")
    phone.fill("foes-text", "Cave brute: AC 5; HD 4-6; #AT 2; D 2-8\nMites HD 2, AC immune")
    yield "add-foe-assumed"
    phone.fill("foes-text", "6 goblins\ngoblin boss")
    yield "add-foe"
    phone.tap("foes-confirm")
    yield "fight-opening"
    phone.tap("foes-attack")
    yield "volley"
    phone.tap(phone["blow"].first)
    yield "blow"
    phone.press("Done", "Heroes act", "Goblin 2")
    yield "foe"
    phone.press("4", "Goblin 3", "3", "Goblin 6", "Asleep", "Close")
    yield "fight"
    phone.press("Save")
    phone.type("Damage", "7")
    yield "foes-save"
    phone.press("Close", "Goblin Boss", "Rolls and stats")
    yield "foe-stats"
    phone.tap(phone.button("Done"))
    phone.tap("nav-play")
    phone.press("Attack", "Foe")
    yield "pick-foe"
    phone.press("Goblin Boss")
    yield "aimed"
    phone.tap("nav-table")
    phone.tap("end-fight")
    yield "fight-over"
    phone.tap("add-foes")
    phone.fill("foes-text", "30 goblins\nred dragon")
    phone.tap("foes-confirm")
    phone.press("Done")
    yield "horde"
    phone.press("DEX 12", "Roll everyone")
    yield "breath"


def an_evening(phone):
    phone.tap("referee-oswr")
    phone.press("Add to the party")
    paste(phone, link(phone.url, hero("Cleric (Hallowed)", 3, id="wick", name="Wick", CHA=2)))
    phone.press("Add to my party", "Wick", "Hire a retainer")
    phone.type("Their name", "Odo")
    yield "hire"
    phone.press("No roll", "Odo")
    yield "retainer"
    phone.press("Done", "Prep", "The adventure")
    phone.type("Wandering monsters, one to a line", "2d4 goblins\nghouls\nbogwight")
    yield "adventure"
    phone.press("Done")
    phone.type("A new room", "Sunken chapel")
    phone.press("Add room")
    phone.type("Notes", "Knee-deep water. A DC 12 WIS check finds 2d6 x 10 gp under the font.")
    phone.type("Trap", "The bell falls: DEX save (DC 12) or 2d6.")
    phone.type("Gold", "412")
    phone.type("Items, one to a line", "Potion of Climbing")
    yield "room-editor"
    phone.press("Done")
    yield "prep"
    phone.press("Run", "Take", "+ Torch", *["Next Turn"] * 6)
    yield "explore"
    phone.press("Oracle")
    yield "ideas"
    phone.press("NPC", "Note")
    yield "note"
    phone.press("Close", "Overland", "Next watch")
    yield "overland"
    phone.press("Grassland")
    yield "journey"
    phone.press("Done", "Party", "The pot")
    yield "pot"
    phone.press("Roll a hoard", "Done")
    yield "party"
    phone.press("Back in town", "Boost Dice for Wick: one more")
    yield "shares"
    phone.tap("split")
    yield "spoils"
    code = phone["share-link"].input_value()
    phone.tap("nav-play")
    wick = hero("Cleric (Hallowed)", 3, id="wick", name="Wick")
    phone.pick_file("wick.json", character_text(wick).encode())
    point_camera_at(phone, None)
    phone.press("Keep on this phone", "Wick", "Scan a code")
    yield "scan"
    phone.press("Close", "Paste a link")
    paste(phone, code)
    yield "my-share"
    phone.tap("import-confirm")
    phone.tap("nav-sheet")
    phone.press("Gear", "Carouse", "5", "0")
    yield "town"


def _calling(phone, action, *args):
    """Tap a control that makes a call, wherever the screens keep it."""
    with phone.redrawing():
        phone.page.evaluate(_CALL, [action, json.dumps(args)])


def the_lesser_dialogs(phone):
    def visit(*dialogs):
        for name, *args in map(str.split, dialogs):
            _calling(phone, "open", name, *args)
            assert phone.page.locator(f"#dialog-{name}").count(), name
            yield name
            phone.press("Close")

    cleric = hero("Cleric (Hallowed)", 3, id="wick", spells=(Spell("Cure Light Wounds"),))
    foes = (Seat("ogre", "foe", Monster(id="ogre", name="Ogre", hd=4)),)
    backup = Backup(
        (cleric, veteran(), ninja().replace(id="ninja")), "wick", table=Table(seats=foes)
    )
    phone.pick_file("backup.json", backup_text(backup, {}).encode())
    phone.tap("import-confirm")
    yield from visit("favourites", "notes", "rival", "safari", "foe-group ogre", "award wick")
    yield from visit(*(f"oswr-{each}" for each in ("coins", "spend", "xp", "hindrances", "slots")))
    _calling(phone, "oswr-cast", "0")
    yield "healing"
    yield from visit("oswr-turn-odds", "oswr-recipients")
    _calling(phone, "switch", veteran().id)
    _calling(phone, "roll", "damage", "Dagger")
    yield from visit("land play", "oswr-spellbook")
    _calling(phone, "switch", "ninja")
    _calling(phone, "edit-table", "game", "Game", "flex")
    _calling(phone, "flex-new-foes", "Ronin", "2", "9", "4", "Katana", "d6", "PS", "", *"8888")
    yield from visit(f"flex-odds {next(iter(ninja().arsenal))}")
    phone.tap("nav-table")
    phone.press("Defend: Ronin", "1", "6")
    yield "flex-defend"
    phone.press("Close")
    _calling(phone, "start-draft", "oswr")
    _calling(phone, "open", "oswr-draft-choice", "Weapon Specialization")
    yield "oswr-draft-choice"


TOURS = (
    a_fighter,
    a_sheet,
    making_one,
    a_caster,
    the_book,
    a_ninja,
    a_referee,
    a_fight,
    an_evening,
    the_lesser_dialogs,
)
SIZES = {"phone": (390, 664), "small": (320, 568), "landscape": (664, 390), "laptop": (1280, 800)}
