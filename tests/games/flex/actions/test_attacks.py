"""Flex attacks and defence. Kasumi has PS d6, PA d10, MS d8, MA d12 and 6 power."""

import json

import pytest

from tableside.formats.codec import decode, encode
from tableside.games.flex.actions import fighting, resting
from tableside.games.flex.rules.attacks import Attack
from tableside.games.flex.rules.character import FlexCharacter
from tableside.games.flex.rules.sample import sample
from tableside.games.flex.rules.skills import skill
from tableside.play.rolling import pad, rolls
from tableside.play.sheets import characters
from tableside.rules.features import Effect, Feature
from tableside.rules.resolver import Setup
from tests.game_night import GameNight, names, result

KATANA = Feature("Katana", "equipment", effects=(Effect("bonus", 2),), dice="d10")
CLUB = Feature("Club", "equipment", dice="d6")
BOMB = Feature("Bomb", "equipment", uses=1, refresh="never", dice="2d6")
_AIM = Effect("bonus", 2, abilities=("MS",), chip=True)
BOLT = Feature("Bolt", "power", effects=(_AIM,), cost="power", price=2, dice="2d6")
BRAWN = Feature("Brawn", "trait", effects=(Effect("bonus", 2, ("damage",), ("PS",)),))


def armed(*features, attacks=()):
    """Features with dice become attacks, as they do on a sheet from version 2."""
    stored = json.loads(encode(sample().replace(features=features, attacks=attacks), full=True))
    return GameNight(decode(FlexCharacter, stored, 2))


def attack(night, place, *faces):
    night.do(fighting.attack.does(night.me, place), faces=faces)
    return night.last


def damage(night, *faces):
    night.do(fighting.roll_damage.does("play"), faces=faces)
    return night.last


def test_a_saved_attack_adds_its_skill_and_bonus_and_pays_each_cost_once():
    power = Feature("Lance", "power", cost="power", price=2, uses=3, refresh="rest", dice="d12")
    night = armed(skill("Aim", "MA", 3), attacks=(Attack(power, "MA", "Aim", 1, 2),))
    night.choose("skill:Aim")
    assert result(attack(night, 1, 10, 5)) == (19, "none")
    assert night.card.lines == ("2 action points spent", "2 power spent", "2 of 3 left")
    night.do(rolls.retarget.does("play", "21"))
    assert result(night.boost(2)) == (21, "success")
    assert (damage(night, 7).total, night.sizes) == (7, [12])
    me = night.flex
    assert (me.actions, me.power, me.attacks[0].feature.uses_left) == (2, 4, 2)
    night.do(resting.rest.does(night.me), faces=[1])
    assert night.flex.attacks[0].feature.uses_left == 3


def test_undo_gives_back_all_that_an_attack_spent():
    night = armed(BOLT)
    before = night.me
    attack(night, 0, 10, 5)
    night.undo()
    assert night.me == before


def test_the_attacker_wins_a_tie_whoever_started_the_last_contest():
    night = armed(CLUB)
    night.do(pad.set_rival.does("started_it", "1"))
    night.do(pad.set_rival.does("total", "15"))
    assert result(attack(night, 0, 10, 5)) == (15, "success")
    assert night.state.play.pad.rival.total is None


def test_a_weapons_bonus_is_its_own():
    night = armed(KATANA, CLUB)
    assert [attack(night, place, 10, 5).total for place in (0, 1)] == [17, 15]
    assert [night.roll(kind, "PS", 10, 5).total for kind in ("stat", "opposed")] == [15, 15]
    assert names(attack(night, 1, 10, 5), "No stat is set")


def test_a_weapons_damage_effect_is_its_own_and_its_parry_helps_any_defence():
    effects = (Effect("bonus", 3, ("damage",)), Effect("bonus", 1, ("active",)))
    night = armed(CLUB, attacks=(Attack(KATANA.replace(effects=effects)),))
    assert [night.roll("damage", place, 4).total for place in ("0", "1")] == [4, 7]
    assert night.roll("active", "PA", 10, 5).total == 16


@pytest.mark.parametrize(
    "finish",
    [
        fighting.roll_damage.does("play"),
        rolls.roll.action.does("damage", "0"),
        characters.use.action.does("0"),
    ],
)
@pytest.mark.parametrize("as_a_chip", [False, True])
def test_a_power_with_a_bonus_and_dice_is_charged_once(finish, as_a_chip):
    night = armed(BOLT)
    if as_a_chip and finish[0] != "flex-damage":
        night.choose("power:Bolt")
        assert night.roll("opposed", "MS", 10, 5).total == 17
    else:
        assert attack(night, 0, 10, 5).total == 17
    night.do(finish, faces=[3, 4])
    assert (night.last.total, night.flex.power) == (7, 4)
    night.roll("damage", "0", 1, 1)
    assert night.flex.power == 2


def test_a_bomb_runs_out_however_it_is_thrown():
    night = armed(BOMB, BOMB, BOMB)
    attack(night, 2, 10, 5)
    damage(night, 3, 4)
    night.do(rolls.roll_plain.does(night.me, "damage", "1"), faces=[1, 1])
    night.do(pad.set_rival.does("total", "30"))
    attack(night, 0, 10, 5)
    for rested in (False, True):
        night.do(
            resting.rest.action.does() if rested else pad.clear_setup.does(), faces=[1] * rested
        )
        for place in "012":
            assert "no uses left" in night.refusal(fighting.attack.does(night.me, place))
            assert "no uses left" in night.refusal(rolls.roll.does(night.me, "damage", place))


def test_a_bonus_on_ps_damage_goes_to_ps_weapons():
    night = armed(BRAWN, CLUB, attacks=(Attack(CLUB.replace(name="Sling"), "PA"),))
    for place, total in ((1, 6), (2, 4)):
        attack(night, place, 10, 5)
        assert damage(night, 4).total == night.roll("damage", str(place), 4).total == total


def test_a_power_chosen_for_an_attack_reaches_its_damage_for_one_price():
    effects = (Effect("bonus", 1), Effect("bonus", 3, ("damage",)))
    night = armed(CLUB, Feature("Fury", "power", effects=effects, cost="power", price=4))
    night.choose("power:Fury")
    assert (attack(night, 1, 10, 5).total, damage(night, 2).total, night.flex.power) == (16, 5, 2)


def test_an_attacks_skill_or_power_repeats_with_disadvantage_and_a_weapon_does_not():
    night = armed(skill("Aim", "PS", 1), BOLT, CLUB, attacks=(Attack(CLUB, "PS", "Aim"),))
    for place, second in ((1, "Bolt again"), (3, "Aim again")):
        attack(night, place, 10, 5)
        assert names(attack(night, place, 10, 2, 5), second) and night.last.natural == 2
    assert "out of action points" in night.refusal(fighting.attack.does(night.me, 2))
    night.do(fighting.new_round.does(night.me))
    assert [attack(night, 2, 10, 5).total for _ in range(2)] == [15, 15]


def test_damage_follows_its_weapon_when_the_sheet_changes_in_between():
    night = armed(CLUB, attacks=(Attack(KATANA),))
    attack(night, 1, 10, 5)
    night.do(characters.remove.does(night.me.id, "attacks.0", "Club"))
    assert (damage(night, 9).title, night.sizes) == ("Katana damage", [10])
    assert "Roll an attack first" in night.refusal(fighting.roll_damage.does("play"))


def test_an_attack_keeps_in_step_with_its_skill():
    night = armed(skill("Aim", "MA", 3), attacks=(Attack(CLUB),))

    def edited(path, text):
        night.do(characters.edit.does(night.me.id, path, "It", text))
        return night.flex.attacks[0].stat, night.flex.attacks[0].skill

    assert edited("attacks.0.skill", "Aim") == ("MA", "Aim")
    assert edited("features.0.name", "Marksman") == ("MA", "Marksman")
    assert edited("features.0.effects.0.abilities", "PA") == ("PA", "Marksman")
    assert edited("attacks.0.stat", "PS") == ("PS", "")


def test_an_attack_is_planned_for_whoever_makes_it():
    night = GameNight(
        sample(), sample().replace(name="Ronin", features=(), attacks=(Attack(KATANA),))
    )
    ronin = night.state.who(night.ids[1])
    assert fighting.attack_plan(night.state, ronin, 0, Setup()).title == "Katana attack"


def test_each_active_defence_after_the_first_has_a_disadvantage_until_the_next_round():
    night = GameNight(sample())
    night.do(pad.set_rival.does("total", "15"))
    first = night.roll("active", "PA", 10, 5)
    for _ in range(2):
        night.do(pad.set_rival.does("total", "15"))
        again = night.roll("active", "PA", 10, 3, 5)
        assert again.total == 8 and names(again, "Active defence again: disadvantage")
    assert result(first) == (15, "success") and night.roll("passive", "PA", 10, 5).total == 15
    night.do(fighting.new_round.does(night.me))
    assert night.roll("active", "PA", 10, 5).total == 15


def test_a_deficiency_takes_the_place_of_some_damage_in_one_step():
    night = GameNight(sample())
    before, id = night.me, night.me.id
    night.do(fighting.trade_damage.does(id, "15", "6", "Broken rib", "3", "PS"))
    assert (night.me.life, night.roll("stat", "PS", 10, 5).total) == (4, 12)
    night.undo()
    night.undo()
    assert night.me == before
    assert "from 1 to 15" in night.refusal(fighting.trade_damage.does(id, "15", "16", "Rib", "3"))
    assert "Points must" in night.refusal(fighting.trade_damage.does(id, "15", "6", "Rib", ""))
    assert "a name" in night.refusal(fighting.trade_damage.does(id, "15", "6", " ", "3"))
    night.do(fighting.trade_damage.does(id, "15", "1", "Scratch", "1"))
    assert night.me.life == 0
    assert "already dead" in night.refusal(fighting.trade_damage.does(id, "15", "6", "Rib", "3"))
