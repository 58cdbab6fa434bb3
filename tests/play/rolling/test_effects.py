"""Specific beats general: each kind of effect changes the roll, and the result names it."""

from typing import Any

import pytest

from tableside.games.oswr.actions import fighting
from tableside.play.party import sessions
from tableside.play.rolling import pad, rolls
from tableside.play.sheets import characters
from tableside.rules.features import Effect, Feature
from tests.game_night import GameNight, hero, item, names, result

CHARM = "item:Charm"


def with_charm(*effects: Effect, **more: Any) -> GameNight:
    return GameNight(
        hero("Fighter", 3, WIS=2, features=[Feature("Charm", "item", "", effects, **more)])
    )


@pytest.mark.parametrize(
    ("effect", "faces", "total", "outcome"),
    [
        (Effect("bonus", 2), [10], 12, "success"),
        (Effect("bonus", -1), [12], 11, "failure"),
        (Effect("bonus", 2, per="level"), [10], 16, "success"),
        (Effect("bonus", per="WIS"), [10], 12, "success"),
        (Effect("bonus", per="PB"), [10], 12, "success"),
        (Effect("die", 2, sides=4), [10, 1, 4], 15, "success"),
        (Effect("die", -1, sides=8), [10, 8], 2, "failure"),
        (Effect("edge", 2), [5, 3, 4], 12, "success"),
        (Effect("setback"), [15, 4], 11, "failure"),
        (Effect("advantage"), [3, 17], 17, "success"),
        (Effect("disadvantage"), [3, 17], 3, "failure"),
        (Effect("pb"), [10], 12, "success"),
        (Effect("succeed"), [2], 2, "success"),
        (Effect("fail"), [20], 20, "failure"),
    ],
)
def test_an_effect_changes_a_check(
    effect: Effect, faces: list[int], total: int, outcome: str
) -> None:
    roll = with_charm(effect).roll("check", "STR", *faces)
    assert result(roll) == (total, outcome)
    assert names(roll, "Charm")


def test_an_effect_keeps_to_its_kinds_and_abilities() -> None:
    night = with_charm(Effect("bonus", 5, ("save",), ("DEX",)))
    assert night.roll("save", "DEX", 10).total == 15
    assert night.roll("save", "INT", 10).total == 10
    assert night.roll("check", "DEX", 10).total == 10


def test_an_effect_wins_a_tied_contest() -> None:
    night = with_charm(Effect("tie"))
    night.do(pad.set_rival.does("total", "10"))
    assert night.roll("contest", "STR", 10).outcome == "success"


@pytest.mark.parametrize(("change", "outcome"), [("tie", "tie"), ("succeed", "tie")])
def test_the_same_effect_on_both_sides_of_a_contest_cancels(change: str, outcome: str) -> None:
    night = with_charm(Effect(change))
    night.do(characters.duplicate.does(night.me))
    night.do(pad.set_rival.does("id", night.ids[0]))
    assert night.roll("contest", "STR", 10, 10).outcome == outcome


def test_a_reroll_waits_to_be_asked_for_and_keeps_the_other_dice() -> None:
    night = with_charm(Effect("reroll"))
    night.choose("Edge")
    assert night.roll("check", "STR", 2, 4).total == 6
    assert night.amend(CHARM, 9).total == 13
    assert names(night.last, "d20 [9 (2)]")
    assert "cannot be added" in night.refusal(rolls.amend.does("play", CHARM))


def test_a_limited_effect_is_paid_for_only_when_it_applies() -> None:
    night = with_charm(Effect("bonus", 3, ("save",)), uses=1, refresh="session")
    assert night.roll("save", "DEX", 10).total == 10
    night.choose(CHARM)
    assert night.roll("check", "DEX", 10).total == 10
    night.choose(CHARM)
    assert night.roll("save", "DEX", 10).total == 13
    assert night.refusal(pad.set_chip.does(night.me, CHARM)) == "Charm has no uses left."
    night.do(sessions.new_session.does())
    assert night.me.features[0].uses_left == 1


def test_a_lasting_effect_is_paid_for_once() -> None:
    night = with_charm(Effect("bonus", 2), cost="boost", lasting=True)
    assert night.roll("check", "STR", 10).total == 10
    night.do(characters.use.does(night.me, "0"))
    assert [night.roll("check", "STR", 10).total for _ in range(2)] == [12, 12]
    night.do(characters.use.does(night.me, "0"))
    assert (night.roll("check", "STR", 10).total, night.me.boosts) == (10, 0)


@pytest.mark.parametrize(
    ("key", "value"), [("hp", 17), ("ac", 11), ("slots", 11), ("boosts", 2), ("speed", 3)]
)
def test_an_effect_changes_a_derived_number(key: str, value: int) -> None:
    number = with_charm(Effect(key)).me.number(key, ())
    assert (number.value, number.parts[-1]) == (value, ("Charm", 1))


def test_an_override_beats_every_effect_until_it_is_cleared() -> None:
    night = with_charm(Effect("ac", 2))
    night.do(characters.override.does(night.me, "ac", "19"))
    assert (night.hero.ac.value, night.hero.ac.by_the_book) == (19, 12)
    night.do(characters.override.does(night.me, "ac", ""))
    assert night.hero.ac.value == 12
    night.do(characters.override.does(night.me, "save:STR", "7"))
    assert night.roll("save", "STR", 10).total == 17
    assert "from 0 to 3" in night.refusal(characters.override.does(night.me, "speed", "4"))


def test_a_player_writes_their_own_feat() -> None:
    night = GameNight(hero())
    night.do(characters.add_feature.does(night.me, "feat"))
    for path, text in (
        ("name", "Iron Grip"),
        ("effects.0.amount", "2"),
        ("effects.0.abilities", "STR"),
    ):
        night.do(characters.edit.does(night.me.id, f"features.0.{path}", "It", text))
    assert night.roll("check", "STR", 10).total == 12
    assert names(night.last, "Iron Grip 2")
    assert "at most 200" in night.refusal(
        characters.edit.does(night.me.id, "features.0.effects.0.needs", "Needs", "x" * 201)
    )


def test_a_book_feat_can_be_customised() -> None:
    night = GameNight(hero(feats=["Tough"]))
    night.do(characters.edit.does(night.me.id, "features.0.effects.0.amount", "Amount", "3"))
    assert night.me.max_life.value == 11


@pytest.mark.parametrize(
    ("condition", "check", "attack"),
    [
        ("Blinded", 10, 7),
        ("Poisoned", 7, 7),
        ("Prone", 10, 7),
        ("Restrained", 10, 7),
        ("Shaken", 7, 7),
        ("Charmed", 10, 10),
        ("Frightened", 10, 10),
        ("Grappled", 10, 10),
    ],
)
def test_a_condition_gives_setback_where_the_book_says(
    condition: str, check: int, attack: int
) -> None:
    night = GameNight(hero())
    night.do(fighting.toggle_condition.does(night.me, condition))
    assert night.roll("check", "INT", *([10] if check == 10 else [10, 3])).total == check
    assert night.roll("attack", "Unarmed", *([10] if attack == 10 else [10, 3])).total == attack
    assert night.roll("save", "INT", 10).total == 10
    night.do(fighting.toggle_condition.does(night.me, condition))
    assert night.hero.conditions == ()


def test_conditions_that_fail_a_roll_outright() -> None:
    night = GameNight(hero(conditions=("Stunned", "Deafened")))
    outcomes = [night.roll("save", ability, 20).outcome for ability in ("STR", "DEX", "CON")]
    assert outcomes == ["failure", "failure", "success"]
    night.choose("condition:Deafened")
    assert night.roll("check", "WIS", 20).outcome == "failure"


def test_a_feats_edge_cancels_a_conditions_setback() -> None:
    night = GameNight(hero("Expert", feats=["Trap Expert"], conditions=("Poisoned",)))
    night.choose("feat:Trap Expert")
    assert night.roll("check", "DEX", 10).total == 10
    assert names(night.last, "Trap Expert cancels Poisoned")


def test_fatigue_weighs_on_checks_saves_and_death_rolls_but_not_attacks() -> None:
    night = GameNight(hero(fatigue=3, wounds=8))
    assert night.roll("check", "INT", 10).total == 7
    assert night.roll("save", "INT", 10).total == 7
    assert night.roll("death", "", 5, 5).total == 7
    assert night.roll("attack", "Unarmed", 10).total == 10


def test_resilience_rerolls_one_failed_save_a_day() -> None:
    night = GameNight(hero(feats=["Resilience"]))
    night.roll("save", "DEX", 12)
    night.refusal(rolls.amend.does("play", "feat:Resilience"))
    night.roll("save", "DEX", 11)
    assert result(night.amend("feat:Resilience", 3)) == (3, "failure")
    night.roll("save", "DEX", 11)
    assert "no uses left" in night.refusal(rolls.amend.does("play", "feat:Resilience"))


def test_stalwart_needs_armour_and_plate_clanks_without_armor_master() -> None:
    assert GameNight(hero(feats=["Stalwart"])).roll("save", "WIS", 10).total == 10
    night = GameNight(hero(feats=["Stalwart"], gear=["Plate"]))
    night.choose("feat:Stalwart")
    assert night.roll("save", "WIS", 10, 2).total == 12
    night.choose("item:Heavy armour")
    assert night.roll("check", "DEX", 10, 2).total == 8
    assert "item:Heavy armour" not in hero(feats=["Armor Master"], gear=["Plate"]).chips


def test_a_crowbar_gives_edge_while_it_is_carried() -> None:
    night = GameNight(hero(gear=["Crowbar"]))
    night.choose("item:Crowbar")
    assert night.roll("check", "STR", 10, 2).total == 12
    assert "item:Crowbar" not in hero(gear=[item("Crowbar", 0)]).chips
