"""The three rests, and Hit Dice."""

import pytest

from tableside.games.oswr.actions import casting, resting
from tableside.games.oswr.rules.adventurer import Level
from tableside.play.rolling import rolls
from tests.game_night import GameNight, hero, item, spell

SUPPLY = item("Supply", 2)


def test_a_breather_heals_d4_and_con_for_one_supply_and_ends_shaken() -> None:
    night = GameNight(hero(CON=2, wounds=9, gear=[SUPPLY], conditions=("Shaken",)))
    night.do(resting.breather.does(night.me, "heal"), faces=[3])
    assert (night.me.life, night.sizes) == (6, [4])
    assert night.card.lines == ("Supply 2 → 1", "No longer Shaken", "HP 1 → 6")
    night.boost(2)
    assert night.me.life == 8


@pytest.mark.parametrize(("face", "fatigue"), [(12, 1), (11, 2)])
def test_a_breather_shakes_off_fatigue_on_a_dc_12_con_save(face: int, fatigue: int) -> None:
    night = GameNight(hero(fatigue=2, wounds=3, gear=[SUPPLY]))
    night.do(resting.breather.does(night.me, "shake"), faces=[face])
    assert (night.hero.fatigue, night.me.life) == (fatigue, 5)


def test_with_an_allys_help_a_breather_does_both() -> None:
    night = GameNight(hero(fatigue=1, wounds=5, gear=[SUPPLY]))
    night.do(resting.breather.does(night.me, "both"), faces=[4, 15])
    assert (night.me.life, night.hero.fatigue, night.hero.stock("Supply")) == (7, 0, 1)


def test_a_rest_is_refused_without_what_it_needs() -> None:
    assert "no Supply" in GameNight(hero()).refusal(
        resting.breather.does(GameNight(hero()).me, "heal")
    )
    assert "no Fatigue" in GameNight(hero(gear=[SUPPLY])).refusal(
        resting.breather.does(GameNight(hero(gear=[SUPPLY])).me, "shake")
    )
    assert "from 0 to 1" in GameNight(hero()).refusal(
        resting.nights_rest.does(GameNight(hero()).me, "1", "2")
    )
    assert "must get up" in GameNight(hero(wounds=8)).refusal(
        resting.safe_haven.does(GameNight(hero(wounds=8)).me)
    )


@pytest.mark.parametrize(
    ("shelter", "supply", "fatigue"), [("1", 2, 1), ("", 2, 2), ("1", 0, 2), ("", 0, 2)]
)
def test_a_night_clears_2_fatigue_with_food_and_shelter_and_otherwise_1(
    shelter: str, supply: int, fatigue: int
) -> None:
    night = GameNight(hero(fatigue=3, wounds=4, gear=[item("Supply", supply)]))
    night.do(resting.nights_rest.does(night.me, shelter))
    assert (night.hero.fatigue, night.me.life) == (fatigue, 4)
    assert night.hero.stock("Supply") == max(0, supply - 1)


def test_a_night_spends_any_mix_of_hit_dice_with_con_and_fast_healer_on_each() -> None:
    levels = (Level("Fighter"),) * 2 + (Level("Magic-User"),) * 3
    night = GameNight(hero(levels=levels, CON=1, wounds=20, feats=["Fast Healer"]))
    night.do(resting.nights_rest.does(night.me, "1", "1", "2"), faces=[5, 2, 3])
    assert (night.last.total, night.sizes, night.me.life) == (16, [8, 4, 4], 19)
    night.do(resting.nights_rest.does(night.me, "1"))
    assert night.hero.hit_dice_left() == {8: 1, 4: 1}


def test_a_night_in_plate_calls_for_its_save() -> None:
    night = GameNight(hero(gear=["Plate"]))
    night.do(resting.nights_rest.does(night.me, "1"))
    assert "DC 8 CON save" in night.card.lines[-1]


def test_slots_return_after_a_night_but_not_a_breather() -> None:
    night = GameNight(hero("Magic-User", gear=[SUPPLY], spells=(spell("Shield"),)))
    night.do(casting.cast.does(night.me, "0"))
    night.do(resting.breather.does(night.me, "heal"), faces=[1])
    assert night.hero.slots_left("Magic-User", 1) == 1
    night.do(resting.nights_rest.does(night.me, ""))
    assert night.hero.slots_left("Magic-User", 1) == 2


def test_a_safe_haven_restores_everything_in_d4_and_1_days_and_is_one_undo() -> None:
    night = GameNight(hero("Fighter", 3, wounds=9, fatigue=5, dice_spent={"d8": 3}))
    weary = night.me
    night.do(resting.safe_haven.does(night.me), faces=[4])
    assert night.card.title == "Safe Haven: 5 days"
    assert night.card.lines == ("HP 7 → 16", "Fatigue 5 → 0", "Hit Dice 0 → 3", "It is day 6")
    night.undo()
    assert night.me == weary


def test_second_wind_heals_once_a_fight_and_lay_on_hands_heals_someone_else() -> None:
    night = GameNight(hero("Fighter", 3, CON=1, wounds=15, feats=["Second Wind", "Lay on Hands"]))
    night.do(resting.mend.does(night.me, "0"), faces=[5])
    assert night.me.life == 10
    assert "no uses left" in night.refusal(resting.mend.does(night.me, "0"))
    night.do(resting.mend.does(night.me, "1"), faces=[8])
    assert (night.last.total, night.me.life, night.hero.hit_dice_left()) == (9, 10, {8: 1})


def test_lowering_a_healing_roll_takes_back_only_what_it_healed() -> None:
    night = GameNight(hero(wounds=2, gear=[SUPPLY]))
    night.do(resting.breather.does(night.me, "heal"), faces=[3])
    night.do(rolls.amend_modifier.does("play", "-1"))
    assert night.me.life == 8
    night.do(rolls.amend_modifier.does("play", "-1"))
    assert night.me.life == 7
