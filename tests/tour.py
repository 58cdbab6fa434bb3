"""A walk through every screen and state, for the pictures and for the checks made on each.

A tour takes a phone on its first-run screen, and yields a name each time there is something to see.
"""

import json

from tableside.formats.files import backup_text, character_text
from tableside.formats.links import link
from tableside.games.flex.rules.creation import FlexDraft
from tableside.games.flex.rules.sample import sample as ninja
from tableside.games.oswr.book.feats import FEATS
from tableside.games.oswr.rules.monster import Monster
from tableside.play.campaigns.backups import Backup
from tableside.play.campaigns.tables import Invitation
from tableside.play.party.seating import Seat, Table
from tests.chapel import CHAPEL, den
from tests.crowd import veteran
from tests.e2e.camera import point_camera_at
from tests.e2e.steps import saves
from tests.game_night import hero, item, spell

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
    phone.tap("journal-rolls")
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
    feats = tuple(each for each in FEATS.values() if "general" in each.terms.lists)[:20]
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
    spells = tuple(map(spell, ("Magic Missile", "Shield", "Web", "Fireball")))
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
    yield "foe-attacks"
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
    phone.tap("fight-end")
    yield "fight-over"
    phone.tap("add-foes")
    phone.fill("foes-text", "30 goblins\nred dragon")
    phone.tap("foes-confirm")
    phone.press("Done")
    yield "horde"
    phone.press("DEX 12", "Roll everyone")
    yield "breath"
    phone.press("Apply damage", "Done", "DEX 12", "Done")
    phone.tap("foes-attack")
    phone.tap("fight-end")
    yield "owed"


def monsters_and_spells(phone):
    spells = tuple(map(spell, ("Sleep", "Fireball", "Haste")))
    tama = hero("Magic-User", 9, id="tama", name="Tama", INT=3, boosts=2, spells=spells)
    phone.pick_file("tama.json", character_text(tama).encode())
    phone.tap("import-confirm")
    own_dice(phone)
    phone.tap("nav-table")
    phone.tap("seat-mine")
    phone.tap("add-foes")
    phone.fill("foes-text", "giant spider, hellhound, werewolf")
    phone.tap("foes-confirm")
    yield "specials"
    phone.press("Werewolf", "Close")
    phone.tap(phone["foe-tile"].last)
    phone.press("5")
    yield "harm-kind"
    phone.press("Silver weapon")
    phone.tap("foes-attack")
    phone.show(15, 3, 2, 2)
    phone.press("Save: Poison")
    phone.show(4)
    yield "hit-save"
    phone.tap("nav-play")
    phone.press("Magic", "Sleep")
    phone.show(4, 4)
    yield "sleep"
    phone.press("Pick foes")
    yield "sweep"
    phone.press("Close", "Fireball")
    phone.press("Roll for me")
    phone.tap("foes-save")
    phone.press("Roll 3 saves")
    phone.show(2, 2, 2)
    yield "immune"
    phone.tap("nav-book")
    phone.fill("book-search", "ghoul")
    phone.press("Make my own")
    yield "monster-editor"


def an_evening(phone):
    phone.tap("referee-oswr")
    phone.press("Add to the party")
    paste(phone, link(phone.url, hero("Cleric (Hallowed)", 3, id="wick", name="Wick", CHA=2)))
    phone.press("Add to my party", "Wick", "Hire a retainer")
    phone.type("Their name", "Odo")
    yield "hire"
    phone.press("No roll", "Odo")
    yield "retainer"
    phone.press("Done", "Prep")
    phone.fill("adventure-text", den("", "412 gp, Potion of Climbing, 4 opals (50 gp each)"))
    phone.tap("adventure-confirm")
    phone.press("Enter", "Take", "+ Torch", *["Next Turn"] * 6)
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
    phone.fill("pot-text", "A ruby, 50 gp")
    yield "party"
    phone.tap("pot-add")
    phone.press("Back in town", "Boost Dice for Wick: one more")
    yield "shares"
    phone.tap("split-confirm")
    yield "spoils"
    code = phone["parcel-link"].input_value()
    phone.press("Done", "Shares given")
    yield "parcels"
    phone.press("Close", "Wick", "Hand back")
    yield "hand-back"
    phone.press("Close", "Close")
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
    phone.press("Town", "Carouse", "5", "0")
    yield "carouse"


def an_adventure(phone):
    phone.tap("referee-oswr")
    phone.tap("add-member")
    phone.fill("member-text", "Pip, Wick")
    phone.tap("member-confirm")
    phone.tap("table-prep")
    yield "prep-empty"
    phone.pick_file(
        "chapel.md", CHAPEL.replace("skeletons", "skelingtons").encode(), "adventure-file"
    )
    yield "adventure-preview"
    phone.tap("import-confirm")
    yield "prep"
    adventure = saves(phone).state.adventure.id
    for name, *call in (
        ("entry-text", "edit-text", adventure, "4"),
        ("entry-table", "open", "page", f"{adventure}/table/wandering-monsters"),
        ("entry-monster", "open", "page", f"{adventure}/monster/brine-monk"),
        *((name, "open", name) for name in ("remarks", "adventures", "new-entry")),
        ("book-monster", "open", "book-monster", "Ghoul"),
    ):
        _calling(phone, *call)
        yield name
        phone.press("Close")
    _calling(phone, "room-enter", f"{adventure}/4")
    yield "room"
    phone.press("rumour")
    yield "rumour"
    phone.press("Done", "DC 12 DEX")
    yield "trap"
    _calling(phone, "open", "rooms")
    yield "rooms"


def a_campaign(phone):
    phone.tap("sample-oswr")
    phone.press("Attack", "Warhammer", "Raise the AC", "Warhammer", "Raise the AC", "Warhammer")
    yield "recent-acs"
    phone.tap("nav-sheet")
    phone.tap("sheet-gear")
    phone.tap("give")
    yield "give"
    phone.press("Torches")
    yield "give-to"
    phone.press("Someone on another phone")
    yield "gift"
    phone.press("Take back")
    yield "gift-back"
    phone.press("Leave it", "Close")
    phone.tap("nav-table")
    phone.tap("seat-mine")
    tama = hero("Magic-User", 3, id="tama", name="Tama", spells=(spell("Shield"),))
    for who in (tama, hero(id="pip", name="Pip").felled(dead=True), hero(id="maro", name="Maro")):
        phone.tap("add-member")
        phone.fill("member-text", link(phone.url, who))
        phone.tap("member-confirm")
    phone.press("Tama", "Shield")
    yield "copy"
    phone.press("Close")
    phone.fill("pot-text", "412 gp, 2 garnets (50 gp each)")
    phone.tap("pot-add")
    yield "heir"
    phone.press("Yes", "The pot", "Give garnets")
    yield "hand-over"
    phone.press("Tama", "Done", "Back in town", "Maro: Full")
    yield "portions"
    phone.tap("split-confirm")
    phone.tap("nav-log")
    for text in ("Tama promised Mother Sedge the bell by the new moon.", "The prior is lying."):
        phone.tap("note")
        phone.fill("note-text", text)
        phone.tap("note-confirm")
    phone.press("Change the note: The prior")
    phone.switch("Only for me")
    yield "old-note"
    phone.press("Save", "Pages")
    phone.type("A new page's name", "Mother Sedge")
    phone.press("Add")
    phone.type("Its text", "Keeps the **ferry**, for 1d6 sp.\n\n- Wants the bell")
    yield "page-editor"
    phone.press("Done")
    yield "pages"
    phone.press("Story")
    yield "journal"
    phone.press("Mother Sedge")
    yield "journal-page"
    phone.press("Close", "Export")
    yield "export"
    phone.press("Close")
    phone.fill("journal-search", "sedge")
    yield "journal-search"
    phone.press("Tama promised")
    yield "chapter"
    phone.press("Close", "The table")
    phone.tap("new-table-flex")
    phone.tap("table-menu")
    yield "tables"


def in_town(phone):
    spells = tuple(map(spell, ("Read Magic", "Sleep")))
    gear = ["Dagger", "Alchemist's Supplies", item("Supply", 6), item("Scroll of Web")]
    ilvane = hero("Magic-User", 4, id="i", name="Ilvane", feats=["Alchemist"], gear=gear, INT=3)
    ilvane = ilvane.replace(spells=spells, gp=2_640, boosts=2)
    phone.pick_file("ilvane.json", character_text(ilvane).encode())
    phone.tap("import-confirm")
    own_dice(phone)
    phone.tap("nav-sheet")
    yield "sheet-town"
    phone.tap("sheet-town")
    phone.press("Copy a spell")
    yield "copy-spell"
    phone.press("Scroll of Web")
    yield "town"
    phone.press("Harvest")
    phone.type("Which creature?", "basilisk")
    yield "harvest"
    phone.press("Roll")
    phone.show(15, 3)
    yield "harvested"
    phone.press("Brew")
    yield "brew"
    phone.press("Brew: Potion, DC 16")
    yield "ready"
    for name, label in {
        "research": "Research a spell",
        "train": "Train a feat",
        "sell": "Sell",
        "temple": "Temple",
        "bank": "Bank",
        "services": "Services",
        "devise": "Your own undertaking",
        "stash": "Stash",
        "calendar": "Day 1",
    }.items():
        phone.press(label)
        yield name
        phone.press("Close")
    for name, *args in (
        ("oswr-own-ancestry", ""),
        ("oswr-coat", "0"),
        ("oswr-price", "Gem", "undo"),
    ):
        _calling(phone, "open", name, *args)
        yield name
        phone.press("Close")


def the_sample(phone):
    """It uses no tab of the Table, so it can be taken at a laptop's size too."""

    def leave_for(key):
        phone.tap(phone.page.locator(f'[data-testid="room-exit"][data-key="{key}"]'))

    phone.tap("sample-table")
    yield "sample"
    phone.press("Whispers")
    leave_for("3")
    yield "sample-trap"
    leave_for("4")
    phone.tap("room-fight")
    phone.tap("foes-attack")
    yield "whole-table"
    phone.tap("table-rolls")
    phone.press("WIS")
    yield "whole-table-rolls"
    _calling(phone, "open", "keys")
    yield "keys"
    phone.press("Close")
    phone.tap("nav-play")
    phone.tap("roll-STR")
    yield "play-and-sheet"
    phone.tap("nav-sheet")
    phone.tap("sheet-gear")
    yield "sheet-and-play"
    _calling(phone, "then-go", "table", "sample-table", "flex")
    phone.tap("room-fight")
    phone.tap("foes-attack")
    yield "sample-flex"
    phone.tap("table-prep")
    yield "sample-prep"


def resize(page, viewport):
    """Across a laptop's width, the screen is drawn afresh in the next frame."""
    crosses = (page.viewport_size["width"] >= 1200) != (viewport["width"] >= 1200)
    page.set_viewport_size(viewport)
    if crosses:
        page.evaluate("new Promise((done) => requestAnimationFrame(() => setTimeout(done)))")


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

    cleric = hero("Cleric (Hallowed)", 3, id="wick", spells=(spell("Cure Light Wounds"),))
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
    monsters_and_spells,
    an_evening,
    an_adventure,
    a_campaign,
    in_town,
    the_sample,
    the_lesser_dialogs,
)
SIZES = {
    "phone": (390, 664),
    "small": (320, 568),
    "landscape": (664, 390),
    "tablet": (820, 1100),
    "laptop": (1200, 760),
}
