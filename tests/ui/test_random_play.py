"""Seeded random taps on whatever the screen offers, with awkward text in every field."""

import os
from random import Random

import pytest

from tableside.formats.files import character_text
from tableside.formats.links import link
from tableside.formats.saves import Saves
from tests.crowd import veteran
from tests.formats.invent import any_character
from tests.ui.app import App

TEXTS = (
    *("", "0", "1", "2", "3", "5", "12", "-2", "−1", "99", "9999", "1e9", "٣", "²", " "),
    *("d6", "2d20kh+1", "100d1000kh50", "(d6+1)/2", "d66", "5", "HD 3 | Atk bite (d8) | Ml 9"),
    *('<img src=x onerror="boom()">', "a.b:c", "שלום 🎲", "Pip, Maro", "x" * 300),
)
# Their first argument says where they lead.
LEADING = ("open", "then-open", "go", "mode", "table-tab", "sheet-tab")
SEEDS = range(int(os.environ.get("TABLESIDE_SEEDS", "3")))


def one_step(app, chance):
    front = app.in_front()
    usable = [
        each
        for each in front
        if "disabled" not in each.attributes
        and (each.tag == "button" or ("data-action" in each.attributes and each.tag != "form"))
    ]
    # By kind first, so that a grid of thirty numbers counts as one choice.
    kinds = {}
    for each in usable:
        action, args = each.does
        kind = action, args[0] if action in LEADING else ""
        kinds.setdefault(kind, []).append(each)
    element = chance.choice(kinds[chance.choice(list(kinds))])
    if element.tag == "select":
        app.enter(element, chance.choice([option["value"] for option in element]))
    elif element.attributes.get("type") == "checkbox":
        app.enter(element, "" if "checked" in element.attributes else "1")
    elif element.tag == "textarea" and element.does[1] == ["link"]:
        app.enter(element, link("", veteran().replace(id="far", xp=chance.randrange(3))))
    elif element.tag in ("input", "textarea"):
        app.enter(element, chance.choice(TEXTS))
    else:
        app.click(element)


@pytest.mark.parametrize("seed", SEEDS)
def test_no_run_of_taps_breaks_the_app_or_loses_anything(seed):
    chance, app = Random(seed), App(seed=seed)
    app.tap("sample-flex" if seed % 3 == 1 else "sample-oswr")
    if seed % 3 == 2:
        app.controller.open_file("hero.json", character_text(veteran()).encode())
        app.tap("import-confirm")
    for step in range(500):
        one_step(app, chance)
        assert not [each for each in app.elements() if each.tag in ("img", "script")]
        ids = [each["id"] for each in app.elements() if "id" in each.attributes]
        assert len(ids) == len(set(ids)), [id for id in ids if ids.count(id) > 1]
        if step % 50 == 0:
            saves = Saves(app.storage)
            assert saves.state == app.state
            assert not saves.troubles
        if chance.random() < 0.01:
            app = app.reloaded(seed=step)


def with_meaningful_words(who, chance):
    """Odd values where a text means something to the rules, as a file edited by hand might have."""
    kinds = ("rule", "feat", "hindrance", "skill", "equipment", "class")
    names = ("Boost", "Edge", "PB", "Rage", "Second Wind", "Tough", "")
    tags = (("d20",), ("any",), ("damage", "attack"), ("check", "save", "death", "hit-die"))
    features = tuple(
        each.replace(
            kind=chance.choice(kinds),
            name=chance.choice(names),
            effects=tuple(
                effect.replace(
                    kinds=chance.choice(tags),
                    abilities=(),
                    needs=(),
                    per=chance.choice(("", "level", "PB", "STR", "critical")),
                )
                for effect in each.effects
            ),
        )
        for each in who.features
    )
    keys = ("hp", "ac", "pb", "STR", "CON", "boosts", "speed", "hit dice:8", "power", "actions")
    overrides = {key: chance.choice((-999, 0, 9_999)) for key in chance.sample(keys, 3)}
    return who.replace(features=features, overrides=overrides)


@pytest.mark.parametrize("seed", range(4 * len(SEEDS)))
def test_any_character_that_a_link_can_hold_can_be_played(seed):
    chance = Random(seed)
    who = with_meaningful_words(any_character(chance), chance)
    app = App(fragment=link("", who)[1:], seed=seed)
    app.tap("import-confirm")
    for tab in [
        each.name for each in app.elements("pad") if "tab-" in each.attributes.get("id", "")
    ]:
        app.press(tab)
    app.tap("nav-sheet", "nav-play")
    for _ in range(60):
        one_step(app, chance)
    assert not [each for each in app.elements() if each.tag == "img"]
    assert Saves(app.storage).state == app.state
