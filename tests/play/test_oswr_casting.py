"""Spells, concentration, Turn Undead and Wild Shape."""

import pytest

from tableside.rules.oswr.classes import DRUIDIC, HALLOWED, MAGIC_USER
from tableside.rules.oswr.hero import Spell
from tests.game_night import GameNight, hero, result

HELD = (Spell("Ward", concentration=True), Spell("Veil", concentration=True))


def test_a_spell_spends_the_lowest_slot_that_can_carry_it() -> None:
    night = GameNight(hero(MAGIC_USER, 3, INT=3, spells=(Spell("Doze"), Spell("Fireball", 3))))
    for _ in range(5):
        night.do("oswr-cast", "0")
    assert night.card.lines == ("Tier 2 slots: 1 left", "Spell DC 13")
    assert "no slot of tier 3" in night.refusal("oswr-cast", "1")
    night.do("oswr-cast", "0")
    assert "no slot of tier 1" in night.refusal("oswr-cast", "0")
    night.do("oswr-slot", MAGIC_USER, "1", "-1")
    assert night.hero.slots_left(MAGIC_USER, 1) == 1


def test_a_spell_rolls_its_dice_and_its_caster_pays_for_the_extra_effect() -> None:
    night = GameNight(hero(HALLOWED, spells=(Spell("Mend", dice="d6+1"),)), hero(name="Bram"))
    night.do("oswr-cast", "0", faces=[4])
    night.do("switch", night.ids[1])
    night.do("oswr-boost-spell")
    assert (night.last.total, [who.boosts for who in night.state.characters]) == (5, [0, 1])
    assert night.refusal("oswr-boost-spell") == "A Boost Die can do no more for Mend."


def test_wizard_bolt_is_a_spell_attack_for_a_bare_d3() -> None:
    night = GameNight(hero(MAGIC_USER, INT=3, STR=2))
    assert night.roll("attack", "Wizard Bolt", 10).total == 15
    assert (night.damage(2).total, night.sizes) == (2, [3])
    night.do("override", "attack:Wizard Bolt", "7")
    assert night.roll("attack", "Spell attack", 10).total == 17
    assert "no damage of its own" in night.refusal("oswr-damage", "play")


@pytest.mark.parametrize(("face", "spell"), [(12, "Ward"), (11, "")])
def test_damage_forces_a_dc_12_con_save_to_keep_a_spell(face: int, spell: str) -> None:
    night = GameNight(hero(MAGIC_USER, spells=HELD))
    night.do("oswr-cast", "0")
    night.do("hurt", night.me.id, "1")
    assert night.hero.due == ("concentration",)
    night.do("oswr-save", "concentration", faces=[face])
    assert (night.hero.concentrating, len(night.hero.due)) == (spell, 0)
    night.boost(1)
    assert night.hero.concentrating == "Ward"


@pytest.mark.parametrize(("action", "text"), [("hurt", "4"), ("set-life", "0")])
def test_a_second_spell_or_falling_to_0_ends_concentration(action: str, text: str) -> None:
    night = GameNight(hero(MAGIC_USER, spells=HELD))
    night.do("oswr-cast", "0")
    night.do("oswr-cast", "1")
    assert (night.hero.concentrating, night.card.lines[0]) == ("Veil", "Ward ends")
    night.do(action, night.me.id, text)
    assert (night.hero.concentrating, night.hero.due) == ("", ())


def test_turn_undead_is_a_dc_12_wis_check_and_then_2d6_and_pb_hit_dice() -> None:
    night = GameNight(hero(HALLOWED, 5, WIS=2))
    night.do("oswr-turn", faces=[7])
    assert result(night.last) == (12, "success")
    night.do("oswr-turned", faces=[3, 4, 2, 6])
    assert night.last.total == 10
    assert night.card.lines == (
        "Weakest first, undead of up to 6 HD each flee for 8 rounds",
        "Those of up to 2 HD are destroyed",
    )


def test_a_failed_turning_cannot_be_tried_again_in_that_fight() -> None:
    night = GameNight(hero(HALLOWED))
    night.do("oswr-turn", faces=[9])
    assert "failed in this fight" in night.refusal("oswr-turn")
    night.do("oswr-end-fight")
    night.do("oswr-turn", faces=[9])
    night.boost(1)
    assert not night.hero.turning_failed


def test_wild_shape_costs_hit_dice_and_a_boost_adds_d6_rounds() -> None:
    night = GameNight(hero(DRUIDIC, 3))
    night.do("oswr-wild-shape", "2", faces=[3])
    assert (night.boost(5).total, night.hero.hit_dice_left()) == (8, {6: 1})
    assert "1 left" in night.refusal("oswr-wild-shape", "2")
