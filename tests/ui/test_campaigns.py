"""The party, gifts and the Journal, as they are tapped."""

from tableside.games.flex.rules.sample import sample as ninja
from tableside.games.oswr.actions import foes, retainers
from tableside.play.campaigns.tables import every_table
from tableside.play.fighting import sides
from tableside.play.party import table
from tableside.play.sharing import arrivals
from tableside.play.treasure import pot
from tableside.rules.features import Effect, Feature
from tableside.ui import handlers
from tests.chapel import opening
from tests.game_night import hero, item, spell
from tests.ui.app import App

WICK, PIP = hero(id="wick", name="Wick", gp=50), hero(id="pip", name="Pip")
WAND = item("Wand", feature=Feature(text="It hums", uses=5, spent=2, effects=(Effect(),)))


def player(*characters, seed=0):
    app = App(seed=seed)
    for who in characters:
        app.do(arrivals.accept_character.does(who))
    return app


def referee(*party):
    app = App()
    app.tap("referee-oswr")
    for who in party:
        app.do(table.seat_copy.does(who))
    return app


def scanned(app, giver):
    app.do(handlers.open_pasted.does(giver["parcel-link"]["value"]))
    return app


def names(app):
    return [who.name for who in sides.party_of(app.state)]


def every(app, test_id):
    return [each for each in app.elements() if each.attributes.get("data-testid") == test_id]


def test_someone_with_one_character_sees_no_table():
    app = player(WICK)
    app.press("Wick")
    assert "table" not in app.text("dialog").lower()
    app.press("Close")
    app.tap("nav-log")
    assert app.text("head").split()[0] == "Journal"


def test_tables_are_listed_oldest_first_and_one_can_be_put_away():
    app = referee(WICK)
    app.tap("table-menu", "new-table-flex", "table-menu", "new-table-oswr", "table-menu")
    assert [e.name.split(" ·")[0] for e in every(app, "table-choice")] == [
        "The table Olde Swords Reign",
        "Table 2 Flex RPG",
        "Table 3 Olde Swords Reign",
    ]
    app.press("Put away")
    app = app.reloaded()
    app.tap("nav-table", "table-menu")
    assert len(every(app, "table-choice")) == 2 and app.state.table.name == "Table 2"
    app.press("1 put away", "Table 3")
    assert not any(each.table.put_away for each in every_table(app.state))


def test_only_those_here_are_targeted_roll_and_share_and_a_share_can_be_adjusted():
    app = referee(WICK, PIP, hero(id="maro", name="Maro"))
    app.do(retainers.hire.does("copy-pip", "Odo", 0, False))
    app.press("Pip", "Away", "Close")
    app.do(foes.add_foe.does("", "6 goblins"))
    assert {*sides.targets(app.state).values()} == {"copy-wick", "copy-maro"}
    app.press("Roll", "DEX")
    assert [each.id for each in app.state.table.group.members] == ["copy-wick", "copy-maro"]
    app.press("Done")
    app.do(pot.add_treasure.does("300 gp"))
    app.tap("table-party", "split")
    app.press("Maro: Full", "Share it out")
    (parcel,) = app.state.parcels
    assert {e.name: e.goods.coins["gp"] for e in parcel.shares} == {"Wick": 200, "Maro": 100}
    assert app.state.table.pot.halves == {}


def test_a_dead_heros_link_marks_them_and_a_new_one_takes_their_seat_and_retainers():
    app = referee(WICK, PIP)
    app.do(retainers.hire.does("copy-wick", "Odo", 0, False))
    app.do(table.seat_copy.does(WICK.felled(dead=True)))
    assert names(app) == ["Pip"] and "Wick Dead" in app.text("main")
    app.do(table.seat_copy.does(hero(id="maro", name="Maro")))
    app.press("Yes")
    assert names(app) == ["Maro", "Pip"]
    assert [seat.employer for seat, _ in sides.retainers(app.state)] == ["copy-maro"]
    app.tap("nav-log")
    assert "Wick died." in app.text("main") and "Maro took Wick’s place." in app.text("main")


def test_two_with_one_name_are_told_apart_through_a_refresh_and_handed_back_as_they_were():
    app = referee(PIP, PIP.replace(id="other"))
    app.do(table.seat_copy.does(PIP.replace(id="other", xp=5)))
    assert names(app) == ["Pip", "Pip 2"]
    app.press("Pip 2", "Hand back")
    taken = App(fragment=app["share-link"]["value"].partition("#")[2])
    taken.tap("import-confirm")
    assert (taken.state.me.name, taken.state.me.xp) == ("Pip", 5)


def test_a_copy_has_no_boost_count_shows_its_age_next_time_and_takes_shield_as_a_chip():
    app = referee(tama := hero("Magic-User", id="tama", name="Tama", spells=(spell("Shield"),)))
    assert "Boost" not in app.text("main") and "old" not in app.text("main").replace("gold", "")
    app.press("Tama", "Shield", "Close")
    assert app.state.who("copy-tama").ac.value > tama.ac.value and "Shield" in app.text("main")
    later = app.reloaded(now=app.now + 7 * 86_400)
    later.tap("nav-table")
    assert "7 days old" in later.text("main")


def test_the_last_few_acs_are_buttons():
    app = player(WICK)
    app.press("Attack", "Unarmed", "Raise the AC", "Raise the AC", "Unarmed", "AC 12", "Unarmed")
    assert app["result"]["data-target"] == "12" and app.state.play.pad.recent == (14, 12)


def test_a_gift_by_code_takes_three_taps_arrives_whole_once_and_is_taken_back_only_if_asked():
    giver, taker = player(WICK.replace(items=(item("Wand"), WAND))), player(PIP, seed=1)
    giver.tap("nav-sheet", "sheet-gear", "give")
    giver.click([each for each in giver.in_front() if each.name == "Wand"][-1])
    giver.press("Someone on another phone")
    assert giver.state.me.items == (item("Wand"),)
    scanned(taker, giver).tap("import-confirm")
    assert "already" in scanned(taker, giver).text("dialog") and taker.state.me.items == (WAND,)
    giver = giver.reloaded()
    giver.tap("undo")
    giver.press("Leave it")
    assert len(giver.state.me.items) == 1
    giver.tap("nav-sheet", "sheet-gear", "give")
    giver.click([each for each in giver.in_front() if each.tag == "button"][-1])
    giver.press("Take back", "Take it back")
    scanned(taker, giver).tap("import-confirm")
    assert (giver.state.me.items[-1], taker.state.me.items) == (WAND, ())


def test_coins_go_at_once_on_one_phone_and_bring_no_tithe_or_xp():
    app = player(hero("Cleric (Hallowed)", id="pip", name="Pip"), WICK)
    app.tap("nav-sheet", "sheet-gear", "give")
    app.press("Coins")
    for typed, refusal in (("51", "lacks 1 gp"), ("a rope", "Type the coins"), ("d6 gp", "number")):
        app.type("How much?", typed)
        app.press("Pip")
        assert refusal in app["error"].text
    app.type("How much?", "20 gp 5 sp")
    app.press("Pip")
    pip, wick = app.state.who("pip"), app.state.me
    assert (pip.gp, pip.sp, pip.xp, pip.tithe, wick.gp, wick.sp) == (20, 5, 0, 0, 29, 5)


def test_in_flex_a_weapon_and_part_of_a_stack_change_hands():
    bombs = Feature("Smoke bomb ×3", "equipment", text="Hides you")
    app = player(
        ninja().replace(id="a", name="Rin", attacks=()), ninja().replace(id="b", features=(bombs,))
    )
    app.tap("nav-sheet", "sheet-gear", "give")
    app.press("Short blade", "Rin")
    app.tap("give")
    app.press("Smoke bomb", "Rin")
    rin, me = app.state.who("a"), app.state.me
    assert [each.name for each in rin.attacks] == ["Short blade"]
    assert rin.features[-1] == bombs.replace(name="Smoke bomb")
    assert me.features == (bombs.replace(name="Smoke bomb ×2"),)


def test_the_referee_hands_over_in_mid_dungeon_and_coins_still_earn_their_xp_once():
    app, wick = referee(WICK, PIP), player(WICK, seed=1)
    app.do(opening())
    app.do(pot.add_treasure.does("100 gp, Tide blade"))
    app.tap("room-choice", "table-party")
    app.press("The pot", "Give Tide blade", "Wick")
    scanned(wick, app).tap("import-confirm")
    app.press("Done", "The pot", "Give coins")
    app.type("How much?", "40")
    app.press("Wick")
    scanned(wick, app).tap("import-confirm")
    assert app.state.table.room and wick.state.me.items[0].bonus == 1
    app.press("Done", "Back in town", "Share it out")
    scanned(wick, app).tap("import-confirm")
    assert (wick.state.me.gp, wick.state.me.xp) == (50 + 40 + 30, 50)


def test_the_pot_stays_open_while_things_go_to_those_on_this_phone():
    app = App()
    app.tap("sample-table")
    app.do(pot.add_treasure.does("3 opals (50 gp each), a jade comb"))
    first, second, *_ = sides.party_of(app.state)
    app.tap("table-party")
    app.press("The pot", "Give opals")
    app.type("How many", "2")
    app.press(first.title, "Give a jade comb", second.title, "Give opal", second.title)
    assert not app.state.table.pot.items
    gained = [app.state.who(who.id).items[len(who.items) :] for who in (first, second)]
    assert [[each.count for each in items] for items in gained] == [[2], [1, 1]]


def note(app, text, private=False):
    app.tap("note")
    app.enter(app["note-text"], text)
    if private:
        app.enter(app.field("Only for me"), "1")
    app.tap("note-confirm")


def test_one_search_finds_notes_pages_and_the_story_of_this_table_alone():
    app = referee()
    app.tap("nav-log")
    note(app, "Sedge of another table")
    app.tap("nav-table", "table-menu", "new-table-oswr")
    app.do(opening())
    app.tap("room-choice", "nav-log")
    note(app, "Wick promised mother Sédge the <b>bell</b>")
    app.press("Pages")
    app.type("A new page's name", "Mother Sédge")
    app.press("Add")
    app.type("Its text", "She keeps the **ferry**.")
    app.press("Done", "Story", "mother Sédge")
    assert "She keeps the ferry." in app.text("dialog")
    app.press("Close")
    for query, count in (("SEDGE", 2), ("bell wick", 1), ("porch", 1), ("ferry", 1), ("troll", 0)):
        app.enter(app["journal-search"], query)
        assert len(every(app, "journal-hit")) == count, query


def test_the_recap_and_the_players_export_leave_out_what_is_only_for_me():
    app = referee()
    app.tap("nav-log")
    note(app, "We ran")
    note(app, "The prior lies", private=True)
    note(app, "Said too much")
    app.press("Change the note: Said")
    app.enter(app.field("Only for me"), "1")
    app.press("Save", "Pages")
    app.type("A new page's name", "The cult")
    app.press("Add", "Done", "Story", "Copy the recap", "Export", "The whole campaign")
    app.press("For players", "For yourself")
    assert app.page.copied == ["Our game, session 1\nWe ran"]
    theirs, mine = (text for _, text in app.page.downloads)
    assert [each in theirs for each in ("We ran", "prior", "too much", "cult")] == [
        True,
        *[False] * 3,
    ]
    assert all(each in mine for each in ("We ran", "prior", "too much", "cult"))


def test_a_table_goes_to_the_laptop_and_back_and_the_newer_is_taken():
    phone, laptop = player(WICK), App(seed=1)
    phone.tap("nav-table", "seat-mine")
    for source, target, gold in ((phone, laptop, 10), (laptop, phone, 30), (phone, laptop, 60)):
        source.now = target.now = source.now + 100
        source.do(pot.add_treasure.does(f"{gold - source.state.table.pot.coins.get('gp', 0)} gp"))
        source.tap("nav-log")
        note(source, f"At {gold}")
        source.tap("nav-table", "table-menu")
        source.press("Save its file", "Close")
        target.controller.open_file("table.json", source.page.downloads[-1][1].encode())
        target.tap("import-confirm")
        assert target.state.table.pot.coins == {"gp": gold}
    laptop.tap("nav-log")
    assert laptop.text("main").count("At ") == 3 and len(list(laptop.state.characters)) == 1
