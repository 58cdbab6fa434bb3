"""A Referee with no character, and copies that never pass for current."""

import pytest

from tableside.games.oswr.book.feats import FEATS
from tableside.ui.sharing.differences import differences
from tests.game_night import hero, item
from tests.ui.app import NOW, App
from tests.ui.test_party import PIP, follow


@pytest.mark.parametrize("game", ["oswr", "flex"])
def test_a_referee_reopens_on_their_table_and_is_offered_a_backup(game):
    app = App()
    app.tap(f"referee-{game}")
    app = app.reloaded(now=NOW + 7 * 86_400)
    assert (app.page.marks["screen"], app.state.table_game.id) == ("table", game)
    app.press("Yes", "Back up now")
    other = App()
    other.controller.open_file("backup.json", app.page.downloads[0][1].encode())
    other.tap("import-confirm")
    assert other.page.marks["screen"] == "table"


def test_a_players_link_goes_to_the_party_first_and_then_shows_its_age_and_no_hp():
    app = App()
    app.tap("referee-oswr", "nav-log")
    follow(app, PIP)
    first = next(each for each in app.in_front() if "main" in each.attributes.get("class", ""))
    assert first.name == "Add to my party"
    app.click(first)
    app = app.reloaded(now=NOW + 3 * 86_400)
    assert "Copy, 3 days old" in app.text("main") and "HP" not in app.text("main")
    app.press("Pip")
    app.type("Track their HP", "1")
    assert "8/8 HP" in app.text("main")


def test_differences_are_in_a_players_words():
    old = hero("Magic-User", gear=[item("Arrows", 20), "Leather"], gp=5)
    new = old.replace(
        items=(item("Arrows", 17), item("Leather")),
        slots_spent={"tier:Magic-User:1": 1},
        dice_spent={"d4": 1},
        features=(FEATS["Tough"],),
        gp=9,
    )
    assert differences(old, new) == [
        "HP: 4 of 4 → 6 of 6",
        "AC: 12 → 10",
        "Hit Dice left: 1d4 → 0d4",
        "Money: 5 gp → 9 gp",
        "Arrows: 20 → 17",
        "Leather: 1, worn → 1, not worn",
        "Tier 1 slots: 2 of 2 → 1 of 2",
        "Features: adds Tough",
    ]
