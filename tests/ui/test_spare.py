"""The copy in a Safari tab's address, a Referee's copy handed back, and links that are older."""

from tableside.formats.links import link, read_link
from tableside.games.oswr.actions import foes
from tableside.play.party import table
from tableside.play.sheets import characters
from tests.game_night import hero
from tests.ui.app import App

SAFARI = ("safari-tab",)


def a_tab():
    app = App(features=SAFARI)
    app.tap("sample-oswr")
    app.do(characters.edit.does(app.state.me.id, "notes", "Notes", "A secret"))
    app.do(characters.hurt.does(app.state.me.id, 5))
    app.do(table.seat_copy.does(hero(id="pip", name="Pip")))
    app.do(foes.add_foe.does("", "ogre"))
    app.let_time_pass()
    return app


def test_the_address_holds_this_phones_characters_and_nothing_else():
    app = a_tab()
    assert read_link(app.page.hash).characters == (app.state.me.replace(notes=""),)
    again = app.reloaded(fragment=app.page.hash, features=SAFARI)
    assert not again.text("dialog") and not again.find("error")
    again.tap("nav-sheet", "share")
    assert "#k" not in again["share-link"]["value"]
    other = App()
    other.tap("sample-oswr")
    other.let_time_pass()
    assert not other.page.hash


def test_an_erased_store_is_offered_its_characters_until_they_are_taken():
    old = a_tab()
    app = App(fragment=old.page.hash, features=SAFARI, seed=5)
    app.press("Close")
    app.tap("sample-flex")
    app.let_time_pass()
    assert "kept a copy" in app.text("notices")
    app = app.reloaded(fragment=app.page.hash, features=SAFARI)
    app.tap("import-confirm")
    assert app.state.me == old.state.me.replace(notes="") and len(list(app.state.characters)) == 2
    assert "kept a copy" not in app.text("notices")


def test_characters_that_are_forgotten_or_deleted_leave_the_address():
    app = App(fragment=a_tab().page.hash, features=SAFARI)
    app.press("Forget them")
    assert not app.page.hash
    app = a_tab()
    app.do(characters.delete.does(app.state.me))
    app.let_time_pass()
    assert not app.page.hash


def test_the_copy_comes_back_after_a_link_good_or_bad():
    app = a_tab()
    kept = app.page.hash
    for fragment in (link("", hero(id="new"))[1:], "c3-9-00000000-broken"):
        app = app.reloaded(fragment=fragment, features=SAFARI)
        app.let_time_pass()
        if app.text("dialog"):
            assert app.page.hash == fragment
            app.press("Close")
        assert app.page.hash == kept


def test_a_referee_hands_a_copy_back_to_an_empty_phone():
    referee = a_tab()
    referee.tap("nav-table", "table-party")
    referee.press("Pip", "Hand back")
    player = App(fragment=referee["share-link"]["value"].partition("#")[2])
    player.tap("import-confirm")
    assert player.state.me == hero(id="pip", name="Pip")


def test_a_link_that_is_older_than_the_sheet_or_the_copy_says_so():
    player, referee = App(), App()
    player.tap("sample-oswr")
    old = link("", player.state.me)[1:]
    player.now -= 10**6
    player.do(characters.hurt.does(player.state.me.id, "5"))
    new = link("", player.state.me)[1:]
    assert "This is older" in player.reloaded(fragment=old).text("dialog")
    referee.tap("referee-oswr", "add-member")
    referee.enter(referee["member-text"], f"https://example.org/#{new}")
    referee.tap("member-confirm")
    assert "This is older" in referee.reloaded(fragment=old).text("dialog")
    stale = App(fragment=old)
    stale.tap("import-confirm")
    assert "older" not in stale.reloaded(fragment=new).text("dialog")
