"""Spells, concentration, Turn Undead and Wild Shape."""

import pytest

from tableside.games.oswr.actions import (
    casting,
    fighting,
    oaths,
    spell_boosts,
)
from tableside.games.oswr.rules.classes import DRUIDIC, HALLOWED, MAGIC_USER
from tableside.games.oswr.rules.spell import Boost
from tableside.play.sheets import characters, durations
from tests.game_night import GameNight, hero, result
from tests.game_night import spell as spell_called

HELD = (spell_called("Ward", concentration=True), spell_called("Veil", concentration=True))


def test_a_spell_spends_the_lowest_slot_that_can_carry_it() -> None:
    night = GameNight(
        hero(MAGIC_USER, 3, INT=3, spells=(spell_called("Doze"), spell_called("Fireball", 3)))
    )
    for _ in range(5):
        night.do(casting.cast.does(night.me, "0"))
    assert night.card.lines == ("Tier 2 slots: 1 left", "Spell DC 13")
    assert "no slot of tier 3" in night.refusal(casting.cast.does(night.me, "1"))
    night.do(casting.cast.does(night.me, "0"))
    assert "no slot of tier 1" in night.refusal(casting.cast.does(night.me, "0"))
    night.do(casting.step_slot.does(night.me, MAGIC_USER, "1", "-1"))
    assert night.hero.slots_left(MAGIC_USER, 1) == 1


def test_a_spell_rolls_its_dice_and_its_caster_pays_for_the_extra_effect() -> None:
    night = GameNight(
        hero(HALLOWED, spells=(spell_called("Mend", dice="d6+1", boost=Boost("It glows")),)),
        hero(name="Bram"),
    )
    night.do(casting.cast.does(night.me, "0"), faces=[4])
    night.do(characters.switch.does(night.ids[1]))
    night.do(spell_boosts.boost_spell.does())
    assert (night.last.total, [who.boosts for who in night.state.characters]) == (5, [0, 1])
    assert night.refusal(spell_boosts.boost_spell.does()) == "A Boost Die can do no more for Mend."


def test_wizard_bolt_is_a_spell_attack_for_a_bare_d3() -> None:
    night = GameNight(hero(MAGIC_USER, INT=3, STR=2))
    assert night.roll("attack", "Wizard Bolt", 10).total == 15
    assert (night.damage(2).total, night.sizes) == (2, [3])
    night.do(characters.override.does(night.me, "attack:Wizard Bolt", "7"))
    assert night.roll("attack", "Spell attack", 10).total == 17
    assert "no damage of its own" in night.refusal(fighting.roll_damage.does("play"))


@pytest.mark.parametrize(("face", "spell"), [(12, "Ward"), (11, "")])
def test_damage_forces_a_dc_12_con_save_to_keep_a_spell(face: int, spell: str) -> None:
    night = GameNight(hero(MAGIC_USER, spells=HELD))
    night.do(casting.cast.does(night.me, "0"))
    night.do(characters.hurt.does(night.me.id, "1"))
    assert night.hero.due == ("concentration",)
    night.do(fighting.roll_owed_save.does(night.me, "concentration"), faces=[face])
    assert (night.hero.concentrating, len(night.hero.due)) == (spell, 0)
    night.boost(1)
    assert night.hero.concentrating == "Ward"


@pytest.mark.parametrize(("action", "text"), [(characters.hurt, "4"), (characters.set_life, "0")])
def test_a_second_spell_or_falling_to_0_ends_concentration(action, text: str) -> None:
    night = GameNight(hero(MAGIC_USER, spells=HELD))
    night.do(casting.cast.does(night.me, "0"))
    night.do(casting.cast.does(night.me, "1"))
    assert (night.hero.concentrating, night.card.lines[0]) == ("Veil", "Ward ends")
    night.do(action.does(night.me.id, text))
    assert (night.hero.concentrating, night.hero.due) == ("", ())


def test_turn_undead_is_a_dc_12_wis_check_and_then_2d6_and_pb_hit_dice() -> None:
    night = GameNight(hero(HALLOWED, 5, WIS=2))
    night.do(oaths.turn_undead.does(night.me), faces=[7])
    assert result(night.last) == (12, "success")
    night.do(oaths.roll_turned.does(night.me), faces=[3, 4, 2, 6])
    assert night.last.total == 10
    assert night.card.lines == (
        "Weakest first, undead of up to 6 HD each flee for 8 rounds",
        "Those of up to 2 HD are destroyed",
    )


def test_a_failed_turning_cannot_be_tried_again_in_that_fight() -> None:
    night = GameNight(hero(HALLOWED))
    night.do(oaths.turn_undead.does(night.me), faces=[9])
    assert "failed in this fight" in night.refusal(oaths.turn_undead.does(night.me))
    night.do(durations.leave_fight.does(night.me))
    night.do(oaths.turn_undead.does(night.me), faces=[9])
    night.boost(1)
    assert not night.hero.turning_failed


def test_wild_shape_costs_hit_dice_and_a_boost_adds_d6_rounds() -> None:
    night = GameNight(hero(DRUIDIC, 3))
    night.do(oaths.wild_shape.does(night.me, "2"), faces=[3])
    assert (night.boost(5).total, night.hero.hit_dice_left()) == (8, {6: 1})
    assert "1 left" in night.refusal(oaths.wild_shape.does(night.me, "2"))
