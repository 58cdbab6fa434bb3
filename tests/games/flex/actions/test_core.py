"""Flex RPG. Kasumi has PS d6, PA d10, MS d8, MA d12, Acrobatics +4 and Stealth +3."""

from typing import Any

import pytest

from tableside.games.flex.actions import building, fighting, resting
from tableside.games.flex.rules.character import Deficiency
from tableside.games.flex.rules.sample import sample
from tableside.games.flex.rules.skills import skill
from tableside.play.party import sessions
from tableside.play.rolling import pad, rolls
from tableside.play.sheets import characters
from tableside.rules import verdict
from tableside.rules.features import Effect, Feature
from tests.game_night import GameNight, names, result


def ninja(**changes: Any) -> GameNight:
    return GameNight(sample().replace(**changes))


def test_the_ninja_leaps_the_wall() -> None:
    night = ninja()
    night.do(pad.set_target.does(night.me, "stat", "16"))
    night.choose("skill:Acrobatics")
    assert result(night.roll("stat", "PA", 12, 7)) == (23, "success")
    assert night.sizes == [20, 10]


def test_the_ninja_slips_past_the_guard() -> None:
    night = ninja()
    night.do(pad.set_rival.does("kind", "npc"))
    night.do(pad.set_rival.does("bonus", "3"))
    night.choose("skill:Stealth")
    assert result(night.roll("opposed", "PA", 11, 5, 10, 4)) == (19, "success")
    assert (night.last.target, verdict.headline(night.last)) == (17, "Wins by 2")


def test_meeting_the_target_succeeds_and_no_face_is_critical() -> None:
    night = ninja()
    assert result(night.roll("stat", "MA", 1, 11)) == (12, "success")
    assert result(night.roll("stat", "MA", 1, 10)) == (11, "failure")
    night.do(pad.set_target.does(night.me, "stat", "22"))
    assert result(night.roll("stat", "MA", 20, 1)) == (21, "failure")


def test_boosts_are_d4s_rolled_one_at_a_time_after_the_roll() -> None:
    night = ninja()
    night.do(pad.set_target.does(night.me, "stat", "18"))
    night.choose("Boost")
    assert (*result(night.roll("stat", "MS", 9, 5)), night.me.boosts) == (14, "failure", 6)
    assert result(night.boost(2)) == (16, "failure")
    assert result(night.boost(3)) == (19, "success")
    assert (night.boost(4).total, night.sizes, night.me.boosts) == (23, [4], 3)


def test_an_empty_pool_is_refilled_by_a_rest_and_not_by_a_session() -> None:
    night = ninja(boosts=0)
    night.roll("stat", "PS", 1, 1)
    assert "0 boost dice" in night.refusal(rolls.amend.does("play", "Boost"))
    night.do(sessions.new_session.does())
    assert night.me.boosts == 0
    night.do(resting.rest.does(night.me), faces=[1])
    night.do(characters.award.does(night.me.id, ""))
    night.do(resting.rest.does(night.me), faces=[1])
    assert night.me.boosts == 7


@pytest.mark.parametrize(("die", "pool"), [(6, 3), (8, 4), (10, 5), (12, 6)])
def test_creation_gives_each_die_to_one_stat_and_half_the_ma_die_in_boosts(
    die: int, pool: int
) -> None:
    night = GameNight()
    night.do(characters.start_draft.does("flex"))
    night.do(building.assign_die.does("MA", str(die)))
    night.do(characters.finish_draft.does())
    assert sorted(night.flex.stats.values()) == [6, 8, 10, 12]
    assert (night.flex.stats["MA"], night.me.boosts, night.flex.actions) == (die, pool, 4)


@pytest.mark.parametrize(
    ("kind", "they_started", "outcome"),
    [
        ("opposed", "", "success"),
        ("opposed", "1", "failure"),
        ("passive", "", "failure"),
        ("passive", "1", "failure"),
        ("active", "", "success"),
        ("active", "1", "success"),
    ],
)
def test_the_initiator_wins_a_tie_except_against_active_defence(
    kind: str, they_started: str, outcome: str
) -> None:
    night = ninja()
    night.do(pad.set_rival.does("started_it", they_started))
    night.do(pad.set_rival.does("total", "15"))
    assert result(night.roll(kind, "PA", 10, 5)) == (15, outcome)


@pytest.mark.parametrize(
    ("up", "down", "d20s", "kept"),
    [
        (1, 0, [4, 15], 15),
        (2, 0, [4, 18, 9], 18),
        (0, 1, [4, 15], 4),
        (1, 1, [9], 9),
        (1, 2, [9, 3], 3),
    ],
)
def test_advantage_stacks_and_cancels_disadvantage(
    up: int, down: int, d20s: list[int], kept: int
) -> None:
    night = ninja()
    night.choose(*["Advantage"] * up, *["Disadvantage"] * down)
    assert night.roll("stat", "PS", *d20s, 2).total == kept + 2


def test_advantage_added_late_keeps_the_first_d20() -> None:
    night = ninja()
    night.roll("stat", "PS", 4, 2)
    assert night.amend("Advantage", 15).total == 17
    assert night.amend("Disadvantage").total == 6


def test_each_extra_action_point_buys_an_advantage_die() -> None:
    night = ninja(base_actions=3)
    night.choose("Bought advantage", "Bought advantage")
    assert (night.roll("stat", "PS", 3, 9, 5, 1).total, night.flex.actions) == (10, 1)
    night.choose("Bought advantage", "Bought advantage")
    assert (night.roll("stat", "PS", 3, 9, 1).total, night.flex.actions) == (10, 0)
    assert "out of action points" in night.refusal(pad.set_chip.does(night.me, "Bought advantage"))
    night.do(fighting.new_round.does(night.me))
    assert (night.flex.round, night.flex.actions) == (2, 3)


def test_each_repeat_in_a_round_adds_a_disadvantage_die() -> None:
    night = ninja()

    def sneak(*d20s: int) -> int:
        night.choose("skill:Stealth")
        return night.roll("stat", "PA", *d20s, 1).total - 4

    assert [sneak(10), sneak(10)] == [10, 10]
    night.do(fighting.new_round.does(night.me))
    assert [sneak(10), sneak(10, 6), sneak(10, 6, 2)] == [10, 6, 2]
    assert names(night.last, "Stealth again")
    night.do(fighting.new_round.does(night.me))
    assert (sneak(10), night.flex.actions) == (10, 4)


def test_a_skill_on_the_roll_that_opens_a_round_counts_toward_repeats() -> None:
    night = ninja()
    night.choose("skill:Stealth", "Bought advantage")
    night.roll("stat", "PA", 5, 6, 1)
    assert night.flex.repeats == ("Stealth",)


def test_passive_defence_is_bare_but_for_boosts_and_active_adds_bonuses_for_a_point() -> None:
    night = ninja(features=(*sample().features, Feature("Quick", "trait", effects=(Effect(),))))
    night.choose("skill:Acrobatics")
    assert (night.roll("passive", "PA", 10, 5).total, night.flex.actions) == (15, 4)
    assert night.boost(2).total == 17
    night.choose("skill:Acrobatics")
    assert night.roll("active", "PA", 10, 5).total == 20
    assert (night.boost(1).total, night.flex.actions) == (21, 3)


def test_a_skill_keeps_to_its_stat_an_ability_runs_out_and_a_power_costs_power() -> None:
    night = ninja(base_power=3)
    night.choose("skill:Acrobatics", "power:Still mind")
    assert (night.roll("stat", "MS", 10, 1).total, night.flex.power) == (14, 1)
    for _ in range(2):
        night.choose("ability:Smoke bomb")
        assert night.roll("stat", "PA", 2, 12, 1).total == 13
    assert "no uses left" in night.refusal(pad.set_chip.does(night.me, "ability:Smoke bomb"))
    assert "costs 2 power" in night.refusal(pad.set_chip.does(night.me, "power:Still mind"))


def test_equipment_rolls_its_damage_die() -> None:
    night = ninja()
    assert (night.roll("damage", "4", 7).total, night.sizes) == (7, [8])


def test_a_deficiency_takes_its_points_or_its_fixed_penalty_even_from_passive_defence() -> None:
    night = ninja(deficiencies=(Deficiency("Sprain", 3, "PA"), Deficiency("Fever", 9, penalty=1)))
    assert night.roll("stat", "PA", 10, 5).total == 11
    assert night.roll("passive", "PA", 10, 5).total == 11
    assert night.roll("stat", "MS", 10, 5).total == 14


def test_a_rest_heals_refills_and_works_on_three_deficiencies() -> None:
    ills = tuple(Deficiency(name, 4) for name in ("Burn", "Cut", "Dread", "Fever"))
    night = ninja(base_life=20, wounds=15, power_spent=4, boosts=1, deficiencies=ills)
    night.do(characters.use.does(night.me, "2"))
    assert "at most 3" in night.refusal(resting.rest.does(night.me, "0", "1", "2", "3"))
    night.do(resting.rest.does(night.me, "0", "1", "3"), faces=[4, 3, 4, 8])
    me = night.flex
    assert night.sizes == [6, 8, 8, 8]
    assert (me.life, me.power, me.boosts, me.features[2].uses_left) == (14, 6, 6, 2)
    assert [(ill.name, ill.points) for ill in me.deficiencies] == [("Burn", 1), ("Dread", 4)]
    night.do(resting.rest.does(night.me), faces=[6])
    assert night.me.life == 20


def test_the_dead_do_not_rest_and_a_failure_has_no_prompts() -> None:
    night = ninja(wounds=13)
    assert "dead" in night.refusal(resting.rest.does(night.me))
    night.roll("stat", "PS", 1, 1)
    assert "no prompts" in night.refusal(rolls.suggest_complication.does("play"))


def test_a_skill_on_the_defence_that_opens_a_round_counts_toward_repeats() -> None:
    night = ninja()
    night.choose("skill:Acrobatics")
    night.roll("active", "PA", 5, 6)
    assert (night.flex.round, night.flex.repeats) == (1, ("Acrobatics",))


def test_two_skills_of_one_name_are_both_offered() -> None:
    night = ninja(features=(skill("Stealth", "PA", 3), skill("Stealth", "MA", 1)))
    keys = [key for key, chip in night.me.chips.items() if not chip.general]
    for stat, total in (("PA", 14), ("MA", 12)):
        night.choose(*keys)
        assert night.roll("stat", stat, 10, 1).total == total
