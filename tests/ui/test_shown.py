"""What is shown is what happens: whatever is armed is in view, and goes on the roll in view."""

from random import Random

import pytest

from tableside.formats.links import link
from tableside.games.flex.rules.sample import sample as ninja
from tableside.play.calls import call
from tableside.play.engine import Engine, fair_dice
from tableside.play.rolling import pad, rolls
from tableside.rules import odds, resolver
from tableside.rules.features import Effect, Feature
from tableside.rules.record import Refused
from tableside.rules.terms import signed, unrolled
from tests.game_night import hero, item, spell
from tests.ui.app import App
from tests.ui.test_random_play import one_step

ROLLING = ("roll", "roll-plain", "roll-typed", "oswr-damage", "oswr-turn", "oswr-save", "oswr-cast")
ARMING = ("chip", "modifier", "mode", "amend", "spend", "hurt", "flex-round", *ROLLING)
CHARM = Feature("Charm", "item", effects=(Effect(kinds=("d20", "damage")),), uses=1)
PEOPLE = (
    hero(feats=["Cutting Edge", "Fearless"], gear=["Longsword", "Longbow", item("Arrows", 2)]),
    hero("Cleric (Hallowed)", 3, features=(CHARM,), spells=(spell("Cure", dice="d6"),), boosts=2),
    ninja().replace(boosts=1, base_power=3),
)


def playing(who):
    app = App(fragment=link("", who.replace(id="me"))[1:])
    app.tap("import-confirm")
    return app


def total(app):
    return int(app["result"]["data-total"])


def pressed(app):
    return [
        each.name for each in app.elements("pad") if each.attributes.get("aria-pressed") == "true"
    ]


def without_faces(roll):
    plan = roll.replace(terms=tuple(unrolled(term, remember=False) for term in roll.terms))
    return plan.opposing(without_faces(plan.other)) if plan.other else plan


def check_each_roll_button(app, chance):
    """Returns how many buttons rolled with something armed, and how many were disabled."""
    armed_rolls = barred = 0
    state = app.state.replace(settings=app.state.settings.replace(own_dice=False))
    for button in (each for each in app.in_front() if each.tag == "button"):
        action, args = button.does
        action, *args = args if action == "then-close" else (action, *args)
        if action not in ROLLING or args[:1] == ["table"]:
            continue
        off = "disabled" in button.attributes or "aria-disabled" in button.attributes
        engine = Engine(state, (), fair_dice(chance), chance, lambda: app.now)
        try:
            engine.do(call(action, *args))
        except Refused as refusal:
            empty_tray = action == "roll-typed" and not args[1].strip()
            assert off, (button.name, refusal)
            assert empty_tray or str(refusal).partition(". ")[0].rstrip(".") in app.text()
            barred += 1
            continue
        assert not off, button.name
        roll, armed = engine.state.play.card.roll, state.play.pad.setup
        if "data-chance" in button.attributes:
            assert odds.percent(odds.chance(without_faces(roll))) == int(button["data-chance"])
        used = (
            [state.me.chips[key].feature.title for key in roll.chips if key in armed.chips]
            if roll
            else []
        )
        used += [signed(armed.modifier)] if roll and resolver.modifier_of(roll) else []
        where = {"oswr-damage": app.text("main")}.get(action, " ".join(pressed(app)))
        assert all(name in f"{button.name} {where}" for name in used), (button.name, used)
        armed_rolls += bool(used)
    return armed_rolls, barred


@pytest.mark.parametrize("seed", range(9))
def test_each_roll_button_rolls_the_plan_that_it_shows_or_is_disabled_with_the_reason(seed):
    chance, app, seen = Random(seed), playing(PEOPLE[seed % 3]), [0, 0]
    for _ in range(220):
        # Mostly arming and rolling, as taps at random would seldom have anything armed.
        arming = [
            each
            for each in app.in_front()
            if each.tag == "button" and each.does[0] in ARMING and "disabled" not in each.attributes
        ]
        if arming and chance.random() < 0.75:
            kind = chance.choice(sorted({each.does[0] for each in arming}))
            app.click(chance.choice([each for each in arming if each.does[0] == kind]))
        elif app.page.marks["screen"] != "play" and chance.random() < 0.3:
            app.controller.back()
        else:
            one_step(app, chance)
        seen = [a + b for a, b in zip(seen, check_each_roll_button(app, chance), strict=True)]
    assert all(seen)


def test_what_is_armed_after_a_hit_goes_on_its_damage(app):
    app.faces = [15, 7, 4]
    app.press("Attack", "Warhammer", "Two hands", "Edge", "More", "Boost: one more")
    app.press("Modifier: one more", "Done")
    assert "Next: d8 + 3 + d6 + 1 with Boost, Two hands, +1" in app["result"].text
    app.tap("roll-damage")
    assert (total(app), app["boost-count"].text) == (7 + 3 + 4 + 1, "0")
    assert pressed(app) == ["Attack", "Edge"]


def test_the_tray_reads_and_charts_what_is_armed(app):
    app.press("Boost", "More", "Modifier: one more", "Done", "Dice", "d6")
    assert "Reads as d6 + d6 Boost + 1 Modifier" in app.text("pad")
    app.press("Odds")
    assert "From 3 to 13." in app.text("dialog")
    app.press("Close", "Boost", "Modifier +1")
    app.faces = [4]
    app.press("Roll")
    assert (total(app), app["boost-count"].text) == (4, "1")


def test_spending_the_last_die_on_the_card_disarms_boost(app):
    app.tap("roll-STR")
    app.do(pad.set_chip.does(app.state.me, "Boost"))
    app.tap("spend-boost")
    app.faces = [10]
    app.tap("roll-STR")
    assert total(app) == 13


def test_a_phone_stored_with_a_chip_that_cannot_be_paid_for_rolls_again(app):
    app.tap("roll-STR", "spend-boost")
    stuck = app.state.with_pad(setup=resolver.Setup(("Boost",)))
    app.controller.saves.save(stuck, ())
    app = app.reloaded()
    app.faces = [10]
    app.tap("roll-STR")
    assert total(app) == 13


def test_an_ability_that_runs_out_on_the_card_is_disarmed():
    app = playing(ninja().with_feature(2, spent=1))
    app.tap("roll-PA")
    app.press("Smoke bomb")
    app.do(rolls.amend.does("play", "ability:Smoke bomb"))
    app.faces = [10, 1]
    app.tap("roll-PA")
    assert total(app) == 11 and "Smoke bomb" not in app.text("pad")


def test_a_roll_from_the_sheet_leaves_what_is_armed(app):
    app.press("Edge")
    app.tap("nav-sheet")
    app.faces = [10]
    app.press("Roll STR: +3 check")
    assert total(app) == 13 and "Edge" in pressed(app)


def test_the_odds_of_a_contest_name_no_total(app):
    app.press("Contest", "+0 NPC", "+2", "Odds for STR")
    assert (
        next(each.text for each in app.in_front() if each.tag == "h2")
        == "STR contest · against NPC"
    )


def test_delete_asks_first_by_name(app):
    app.tap("nav-sheet", "sheet-story")
    app.press("Delete")
    assert "Delete Brannoc?" in app.text("dialog") and app.state.me
    app.press("Keep them", "Delete", "Delete Brannoc")
    assert app.state.me is None


def test_a_bow_with_no_arrows_is_disabled_on_the_sheet_too_with_the_reason():
    app = playing(hero(gear=["Longbow", item("Arrows", 0)]))
    app.tap("nav-sheet")
    shot = next(each for each in app.in_front() if each.name == "Roll Longbow: +2")
    assert "disabled" in shot.attributes and "has no Arrows left" in shot.parent.text
