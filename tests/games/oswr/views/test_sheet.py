"""A hero's sheet as it is read and printed, its editors, and what a card offers."""

import re

import pytest

from tableside.games.flex.rules.sample import sample as ninja
from tableside.games.oswr.rules.conditions import CONDITIONS
from tableside.games.oswr.rules.sample import sample
from tableside.rules.features import Effect, Feature
from tests.crowd import veteran
from tests.game_night import hero, item
from tests.ui.test_shown import playing

CLOAK = item("Cloak", feature=Feature(effects=(Effect("bonus", 2, ("save",)),)))
CLOAKED = sample().replace(items=(*sample().items, CLOAK), overrides={"ac": 18}, wounds=4, pp=2)


def pages(app):
    """Turn to each page that is there to be read."""
    app.tap("nav-sheet")
    for id in [
        each["data-testid"] for each in app.elements("pad") if "aria-pressed" in each.attributes
    ]:
        app.tap(id)
        yield id


def figures(app, *regions):
    keyed = (each for each in app.elements(*regions) if "data-number" in each.attributes)
    return {each["data-number"]: each.text for each in keyed}


def digits(app, *regions):
    texts = (t for each in app.elements(*regions) for t in each.children if isinstance(t, str))
    return {number for text in texts for number in re.findall(r"\d[\d,]*\d|\d", text)}


@pytest.mark.parametrize("who", [CLOAKED, veteran(), ninja()], ids=lambda who: who.summary)
def test_every_printed_number_is_the_sheets(who):
    app, shown, seen = playing(who), {}, set()
    for _ in pages(app):
        shown |= figures(app, "main")
        seen |= digits(app, "head", "main")
    printed = figures(app, "paper")
    assert len(printed) > 10
    assert printed == {key: shown.get(key) for key in printed}
    assert digits(app, "paper") <= seen


def test_an_items_bonus_is_on_the_printed_saves():
    app = playing(CLOAKED)
    app.tap("nav-sheet")
    assert figures(app, "paper")["roll save:STR"] == "+7"


@pytest.mark.parametrize("who", [CLOAKED, veteran(), ninja()], ids=lambda who: who.summary)
def test_no_page_to_read_has_a_field(who):
    app = playing(who)
    for _ in pages(app):
        assert not [each for each in app.elements() if each.tag in ("input", "select", "textarea")]


def test_what_is_wrong_or_set_by_hand_shows_at_once():
    app = playing(CLOAKED.replace(wounds=99, ongoing=(CONDITIONS["Poisoned"],)))
    app.tap("nav-sheet")
    assert all(words in app.text("main") for words in ("Dying", "Poisoned", "18✎ AC"))


@pytest.mark.parametrize(
    "way", [("Gear", "Shop", "Your own item"), ("Feats", "Make your own"), ("Magic", "Add a spell")]
)
@pytest.mark.parametrize("leaving", ["Close", "Cancel", "reload"])
def test_nothing_is_added_until_it_is_confirmed(way, leaving):
    app = playing(hero("Magic-User"))
    before = app.state.me
    app.tap("nav-sheet")
    app.press(*way, "Add")
    assert app["error"].text == "Give it a name first."
    if leaving != "reload":
        app.press(leaving)
    assert app.state.me == app.reloaded().state.me == before


def test_a_feat_that_needs_a_choice_asks_for_it():
    app = playing(hero(gear=["Mace"]))
    app.tap("nav-sheet")
    app.press("Choose", "Weapon Specialization")
    assert not app.state.me.features
    app.press("Mace")
    assert [each.title for each in app.state.me.features] == ["Weapon Specialization (Mace)"]


def test_a_hit_offers_its_weapons_trick():
    app = playing(hero(gear=[item("Mace of Dawn", like="Mace")]))
    app.faces = [15, 3]
    app.press("Attack", "Mace of Dawn", "Crush")
    assert "Prone" in app["result"].text and app["result"]["data-total"] == "3"


@pytest.mark.parametrize(
    "state",
    [{"wounds": 8}, {"conditions": ("Paralyzed",)}, {"conditions": ("Stunned",)}, {"fatigue": 5}],
)
def test_acting_when_unable_draws_a_warning_that_the_referee_can_allow(state):
    app = playing(hero(**state))
    app.tap("roll-WIS")
    assert "you can't act" in app["caution"].text
    app.press("The Referee allows it")
    assert app.find("caution") is None
