"""Olde Swords Reign's core: checks, saves, Edge, contests and Boost Dice."""

import pytest

from tableside.games.oswr.actions import resting
from tableside.games.oswr.rules.game import DIFFICULTIES, EXCEED, FULL_POOL, ONES_EARN
from tableside.play.party import sessions
from tableside.play.rolling import pad, rolls
from tableside.play.sheets import characters
from tableside.rules import resolver, verdict
from tests.game_night import GameNight, hero, names, result


def test_the_four_difficulties_and_the_usual_one() -> None:
    assert DIFFICULTIES == {8: "Easy", 12: "Normal", 16: "Hard", 20: "Extreme"}
    assert GameNight(hero()).roll("check", "STR", 10).target == 12


@pytest.mark.parametrize("dc", [8, 12, 16, 20, 13])
def test_a_total_equal_to_the_dc_succeeds_and_one_less_fails(dc: int) -> None:
    night = GameNight(hero(STR=3))
    night.do(pad.set_target.does(night.me, "check", str(dc)))
    assert result(night.roll("check", "STR", dc - 3)) == (dc, "success")
    assert verdict.headline(night.last) == "Just made it"
    assert result(night.roll("check", "STR", dc - 4)) == (dc - 1, "failure")
    assert verdict.headline(night.last) == "1 short"


def test_must_exceed_is_a_house_rule_for_dcs_but_not_for_ac() -> None:
    night = GameNight(hero())
    night.do(sessions.set_house_rule.does("oswr", EXCEED, "1"))
    assert result(night.roll("check", "STR", 12)) == (12, "failure")
    assert verdict.headline(night.last) == "1 short"
    assert result(night.roll("save", "DEX", 12)) == (12, "failure")
    assert result(night.roll("check", "STR", 13)) == (13, "success")
    assert result(night.roll("attack", "Unarmed", 12)) == (12, "success")


@pytest.mark.parametrize(("level", "pb"), [(1, 2), (4, 2), (5, 3), (8, 3), (9, 4), (12, 4)])
def test_pb_is_automatic_on_a_proficient_save_and_chosen_on_a_check(level: int, pb: int) -> None:
    night = GameNight(hero("Fighter", level, CON=1, DEX=1))
    assert night.roll("save", "CON", 10).total == 11 + pb
    assert night.roll("save", "DEX", 10).total == 11
    assert night.roll("check", "CON", 10).total == 11
    night.choose("PB")
    assert night.roll("check", "CON", 10).total == 11 + pb


def test_pb_counts_once_and_a_second_source_is_not_paid_for() -> None:
    night = GameNight(hero(feats=["Jack of All Trades"]))
    night.choose("PB", "feat:Jack of All Trades")
    assert night.roll("check", "INT", 10).total == 12
    assert night.me.features[0].spent == 0
    assert "cannot be added" in night.refusal(rolls.amend.does("play", "PB"))
    night.choose("PB")
    assert night.roll("save", "STR", 10).total == 12


def test_a_natural_1_or_20_decides_no_check_or_save() -> None:
    night = GameNight(hero("Fighter", 9, STR=5, INT=-1))
    night.do(pad.set_target.does(night.me, "check", "8"))
    assert (night.roll("save", "STR", 1).natural, *result(night.last)) == (1, 10, "success")
    night.do(pad.set_target.does(night.me, "check", "20"))
    assert (night.roll("check", "INT", 20).natural, *result(night.last)) == (20, 19, "failure")


@pytest.mark.parametrize(
    ("edge", "setback", "d6s", "total"),
    [
        (1, 0, [4], 14),
        (0, 1, [4], 6),
        (2, 0, [4, 5], 19),
        (1, 1, [], 10),
        (3, 1, [2, 6], 18),
        (1, 3, [2, 6], 2),
    ],
)
def test_edge_and_setback_cancel_before_rolling_and_the_rest_are_summed(
    edge: int, setback: int, d6s: list[int], total: int
) -> None:
    night = GameNight(hero())
    night.choose(*["Edge"] * edge, *["Setback"] * setback)
    assert night.roll("check", "WIS", 10, *d6s).total == total
    assert night.sizes == [20] + [6] * len(d6s)


def test_a_forgotten_setback_strikes_out_the_last_edge_die_and_then_adds_its_own() -> None:
    night = GameNight(hero())
    night.choose("Edge", "Edge")
    assert night.roll("check", "WIS", 7, 2, 5).total == 14
    assert result(night.amend("Setback")) == (9, "failure")
    assert names(night.last, "(5)")
    assert night.amend("Setback").total == 7
    assert night.amend("Setback", 3).total == 4
    assert night.amend("Edge").total == 7


def test_a_secret_target_pb_and_a_modifier_are_added_without_rerolling() -> None:
    night = GameNight(hero(DEX=1))
    night.do(pad.set_target.does(night.me, "check", ""))
    assert result(night.roll("check", "DEX", 11)) == (12, "none")
    night.do(rolls.retarget.does("play", "16"))
    assert result(night.last) == (12, "failure")
    assert night.amend("PB").total == 14
    night.do(rolls.amend_modifier.does("play", "1"))
    night.do(rolls.amend_modifier.does("play", "1"))
    assert result(night.last) == (16, "success")
    assert verdict.working(night.last) == "d20 [11] + DEX 1 + PB 2 + Modifier 2"


def test_one_off_choices_clear_after_the_roll_and_the_target_stays() -> None:
    night = GameNight(hero())
    night.do(pad.set_target.does(night.me, "check", "16"))
    night.choose("Edge")
    night.do(pad.step_modifier.does("-1"))
    assert night.roll("check", "STR", 10, 3).total == 12
    assert (night.roll("check", "STR", 10).total, night.last.target) == (10, 16)


def test_ac_is_remembered_apart_from_the_dc_and_first_contact_is_always_dc_12() -> None:
    night = GameNight(hero(DEX=2))
    night.do(pad.set_target.does(night.me, "check", "20"))
    night.do(pad.set_target.does(night.me, "attack", "15"))
    assert night.roll("save", "DEX", 5).target == 20
    assert night.roll("attack", "Unarmed", 5).target == 15
    assert result(night.roll("initiative", "DEX", 10)) == (12, "success")


def test_a_failure_offers_a_new_prompt_each_time_until_the_roll_changes() -> None:
    night = GameNight(hero())
    night.roll("check", "STR", 9)
    night.do(rolls.suggest_complication.does("play"))
    first = night.card.prompt
    night.do(rolls.suggest_complication.does("play"))
    assert first != night.card.prompt != ""
    night.boost(3)
    assert night.card.prompt == ""
    kinds = {prompt.split(":")[0] for prompt in night.me.game.complications}
    assert kinds == {"A cost", "Lost time", "Noise", "A hard choice"}


@pytest.mark.parametrize(
    ("called", "outcome", "words"),
    [(13, "success", "Wins by 1"), (14, "tie", "Tie"), (15, "failure", "Loses by 1")],
)
def test_the_higher_total_wins_a_contest(called: int, outcome: str, words: str) -> None:
    night = GameNight(hero(STR=2))
    night.do(pad.set_rival.does("total", str(called)))
    assert result(night.roll("contest", "STR", 12)) == (14, outcome)
    assert verdict.headline(night.last) == words
    assert night.state.play.pad.rival.total is None


def test_the_other_total_may_be_called_after_the_roll() -> None:
    night = GameNight(hero())
    assert night.roll("contest", "STR", 12).outcome == "none"
    night.do(rolls.retarget.does("play", "11"))
    assert night.last.outcome == "success"


def test_a_quick_npc_rolls_a_d20_and_its_bonus() -> None:
    night = GameNight(hero(STR=2))
    night.do(pad.set_rival.does("kind", "npc"))
    night.do(pad.set_rival.does("bonus", "3"))
    assert (night.roll("contest", "STR", 11, 10).target, night.last.outcome) == (13, "tie")
    assert "no target" in night.refusal(rolls.retarget.does("play", "5"))


def test_either_side_boosts_a_contest_from_their_own_pool() -> None:
    night = GameNight(hero(STR=2), hero(name="Bram", DEX=3))
    night.do(pad.set_rival.does("id", night.ids[1]))
    night.do(pad.set_rival.does("ability", "DEX"))
    assert night.roll("contest", "STR", 10, 11).outcome == "failure"
    assert night.boost(4).outcome == "success"
    night.do(rolls.amend.does("play", "Boost", "theirs"), faces=[2])
    assert (night.last.total, night.last.target, night.last.outcome) == (16, 16, "tie")
    assert [who.boosts for who in night.state.characters] == [0, 0]
    assert "Bram has 0" in night.refusal(rolls.amend.does("play", "Boost", "theirs"))


@pytest.mark.parametrize(
    ("level", "usual", "printing"), [(1, 1, 2), (4, 1, 2), (5, 1, 3), (8, 1, 3), (9, 2, 4)]
)
def test_a_session_starts_with_half_pb_or_all_of_it_in_the_current_printing(
    level: int, usual: int, printing: int
) -> None:
    night = GameNight(hero("Fighter", level))
    assert night.me.boosts == usual
    night.do(sessions.set_preset.does("oswr", "Current printing"))
    night.do(sessions.new_session.does())
    assert night.me.boosts == printing


def test_a_boost_die_is_declared_before_or_after_and_several_go_on_one_roll() -> None:
    night = GameNight(hero("Fighter", 9))
    night.choose("Boost")
    assert result(night.roll("check", "CHA", 5, 3)) == (8, "failure")
    assert night.me.boosts == 1
    assert result(night.boost(4)) == (12, "success")
    assert (night.sizes, night.me.boosts) == ([6], 0)


def test_an_empty_pool_boosts_nothing() -> None:
    night = GameNight(hero())
    night.roll("check", "STR", 2)
    night.boost(1)
    assert night.refusal(rolls.amend.does("play", "Boost")) == "Aldith has 0 Boost Dice left."
    assert "no Boost Dice" in night.refusal(pad.set_chip.does(night.me, "Boost"))


def test_an_experts_boost_is_the_higher_of_two_d6() -> None:
    night = GameNight(hero("Expert"))
    night.roll("check", "STR", 7)
    assert result(night.boost(2, 5)) == (12, "success")
    assert night.me.boosts == 0


def test_awards_have_no_cap_and_only_a_new_session_resets_the_pool() -> None:
    night = GameNight(hero())
    for _ in range(5):
        night.do(characters.award.does(night.me.id, "played up a hindrance"))
    assert night.log[-1].text == "Aldith gains a Boost Die: played up a hindrance"
    night.now += 3 * 86_400
    night.do(resting.safe_haven.does(night.me), faces=[1])
    assert night.me.boosts == 6
    night.do(sessions.new_session.does())
    assert night.me.boosts == 1
    night.do(characters.spend.does(night.me.id, "boost", "Leadership"))
    night.do(resting.safe_haven.does(night.me), faces=[1])
    assert night.me.boosts == 0


def test_lucky_starts_with_one_more_and_cursed_with_one_fewer_down_to_none() -> None:
    assert GameNight(hero(ancestry="Halfling", feats=["Lucky"])).me.boosts == 2
    assert GameNight(hero(hindrance="Cursed")).me.boosts == 0
    assert GameNight(hero("Fighter", 9, hindrance="Cursed")).me.boosts == 1


def test_a_natural_1_earns_one_boost_die_only_in_the_current_printing() -> None:
    night = GameNight(hero())
    night.roll("check", "STR", 1)
    assert night.me.boosts == 1
    night.do(sessions.set_preset.does("oswr", "Current printing"))
    for kind, subject in (("check", "STR"), ("save", "DEX"), ("attack", "Unarmed")):
        night.roll(kind, subject, 1)
    night.amend("Edge", 1)
    night.do(rolls.roll_typed.does("play", "d6"), faces=[1])
    assert night.me.boosts == 2 + 3


def test_a_preset_leaves_the_other_house_rules_alone() -> None:
    night = GameNight(hero())
    night.do(sessions.set_house_rule.does("oswr", EXCEED, "1"))
    night.do(sessions.set_preset.does("oswr", "Current printing"))
    assert set(night.state.settings.house) == {EXCEED, FULL_POOL, ONES_EARN}
    night.do(sessions.set_preset.does("oswr", "Standard"))
    assert night.state.settings.house == (EXCEED,)


def test_fractions_round_toward_minus_infinity() -> None:
    night = GameNight(hero())
    night.do(rolls.roll_typed.does("play", "d6/2"), faces=[5])
    assert night.last.total == 2
    night.do(rolls.roll_typed.does("play", "(d6-6)/2"), faces=[1])
    assert night.last.total == -3


def test_tapping_edge_counts_to_three_and_then_clears() -> None:
    night = GameNight(hero())
    counts = []
    for _ in range(4):
        night.do(pad.set_chip.does(night.me, "Edge"))
        counts.append(len(night.state.play.pad.setup.chips))
    assert counts == [1, 2, 3, 0]


def test_a_chip_is_offered_only_on_the_rolls_that_it_could_apply_to() -> None:
    night = GameNight(hero("Expert", ancestry="Dwarf", feats=["Trap Expert"]))

    def offered(kind: str, ability: str) -> set[str]:
        roll = pad.upcoming(night.state, night.me, kind, ability)
        return {chip.feature.name for chip in resolver.offered(night.me, roll)}

    always = {"Edge", "Setback", "Boost"}
    assert offered("check", "DEX") == always | {"PB", "Trap Expert"}
    assert offered("check", "STR") == always | {"PB"}
    assert offered("save", "DEX") == always | {"Resist Spells"}


def test_a_result_reads_as_one_sentence() -> None:
    night = GameNight(hero(STR=3))
    change = night.do(rolls.roll.does(night.me, "check", "STR"), faces=[7])
    assert change.spoken == "Aldith, STR check, DC 12: 10, failure, 2 short."
