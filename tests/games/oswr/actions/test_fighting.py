"""Attacks, damage and dying."""

import pytest

from tableside.games.oswr.actions import fighting, gear, resting
from tableside.games.oswr.book.feats import FEATS
from tableside.games.oswr.rules import weapons
from tableside.play.rolling import pad, rolls
from tableside.play.sheets import characters, durations
from tableside.rules import verdict
from tests.game_night import GameNight, hero, item, names, result


def test_a_melee_attack_meets_ac_and_adds_str_to_damage() -> None:
    night = GameNight(hero(STR=3, gear=["Mace"]))
    night.do(pad.set_target.does(night.me, "attack", "15"))
    assert result(night.roll("attack", "Mace", 9)) == (14, "failure")
    assert result(night.roll("attack", "Mace", 10)) == (15, "success")
    assert (night.damage(4).total, night.sizes) == (7, [6])
    assert night.refusal(fighting.roll_damage.does("play")) == "Roll an attack first."


def test_an_untrained_weapon_adds_no_pb() -> None:
    night = GameNight(hero("Magic-User", STR=1, gear=["Mace", "Staff"]))
    assert night.roll("attack", "Mace", 10).total == 11
    assert night.roll("attack", "Staff", 10).total == 13


def test_weapon_mastery_shows_in_the_bonus_and_is_added_once() -> None:
    mastery = FEATS["Weapon Mastery"].replace(choice="Medium")
    night = GameNight(hero("Magic-User", features=[mastery], gear=["Mace", "Maul"]))
    assert [weapons.attack_bonus(night.hero, name).value for name in ("Mace", "Maul")] == [2, 0]
    assert night.roll("attack", "Mace", 10).total == 12
    assert names(night.last, "Weapon Mastery")


def test_a_ranged_attack_adds_dex_to_hit_and_nothing_to_damage() -> None:
    night = GameNight(hero(STR=3, DEX=2, gear=["Light Crossbow"]))
    assert night.roll("attack", "Light Crossbow", 10).total == 14
    assert night.damage(4).total == 5


@pytest.mark.parametrize(("strength", "dexterity"), [(3, 1), (1, 3)])
def test_finesse_takes_the_better_ability_for_both_rolls(strength: int, dexterity: int) -> None:
    night = GameNight(hero(STR=strength, DEX=dexterity, gear=["Rapier"]))
    assert night.roll("attack", "Rapier", 10).total == 15
    assert night.damage(2).total == 5


def test_a_versatile_weapon_rolls_its_bigger_die_in_two_hands() -> None:
    night = GameNight(hero(gear=["Longsword"]))
    night.roll("attack", "Longsword", 10)
    night.damage(6)
    assert night.sizes == [6]
    night.choose("Two hands")
    night.roll("attack", "Longsword", 10)
    assert night.damage(8).total == 8
    night.do(gear.set_ready.does(night.me, "0", "1"))
    night.roll("attack", "Longsword", 10)
    assert night.damage(8).total == 8


def test_a_thrown_spear_keeps_str_loses_its_bigger_die_and_counts_as_ranged() -> None:
    night = GameNight(hero(STR=2, DEX=4, hindrance="Bad Eye", gear=[item("Spear", ready=True)]))
    assert night.roll("attack", "Spear", 10).total == 14
    night.choose("Throw")
    assert night.roll("attack", "Spear", 10, 3).total == 11
    assert (night.damage(5).total, night.sizes) == (7, [6])


def test_a_natural_20_hits_any_ac_and_doubles_dice_but_not_modifiers_or_boosts() -> None:
    night = GameNight(hero(STR=2, gear=["Shortsword"]))
    night.do(pad.set_target.does(night.me, "attack", "30"))
    assert result(night.roll("attack", "Shortsword", 20)) == (24, "success")
    assert verdict.headline(night.last) == "Critical hit"
    assert night.damage(3, 4).total == 3 + 4 + 1 + 2
    assert night.boost(6).total == 16


def test_a_critical_never_doubles_a_divisor() -> None:
    night = GameNight(hero(gear=[item("Odd blade", damage="d12/(d2-3)")]))
    night.roll("attack", "Odd blade", 20)
    night.damage(6, 6, 2)
    assert night.sizes == [12, 12, 2]


def test_a_natural_1_is_judged_by_its_total() -> None:
    night = GameNight(hero("Fighter", 9, STR=5, gear=["Mace"]))
    night.do(pad.set_target.does(night.me, "attack", "10"))
    assert result(night.roll("attack", "Mace", 1)) == (10, "success")


def test_damage_is_never_below_0() -> None:
    night = GameNight(hero(STR=-3, gear=["Club"]))
    night.roll("attack", "Club", 15)
    assert night.damage(1).total == 0


def test_a_magic_weapon_adds_its_bonus_to_both_rolls() -> None:
    night = GameNight(hero(gear=[item("Foecleaver", like="Greataxe", bonus=1)]))
    assert night.roll("attack", "Foecleaver", 10).total == 13
    assert night.damage(10).total == 11


def test_each_shot_uses_an_arrow_but_only_if_the_sheet_lists_them() -> None:
    night = GameNight(hero(gear=["Longbow", item("Arrows", 1), "Sling"]))
    night.roll("attack", "Longbow", 5)
    night.boost(6)
    assert night.hero.stock("Arrows") == 0
    assert "no Arrows left" in night.refusal(rolls.roll.does(night.me, "attack", "Longbow"))
    assert night.roll("attack", "Sling", 10).total == 12


def test_bare_hands_deal_1_and_str() -> None:
    night = GameNight(hero(STR=2, DEX=3))
    assert night.roll("attack", "Unarmed", 10).total == 12
    assert night.damage().total == 3


@pytest.mark.parametrize(("level", "pb", "die"), [(4, 2, 4), (5, 3, 6), (8, 3, 6), (9, 4, 8)])
def test_a_brawlers_fists_grow_and_may_use_dex(level: int, pb: int, die: int) -> None:
    night = GameNight(hero("Expert", level, DEX=3, feats=["Brawler"]))
    assert weapons.attack_bonus(night.hero, "Unarmed").value == 3 + pb
    assert night.roll("attack", "Unarmed", 10).total == 13 + pb
    assert (night.damage(2).total, night.sizes) == (5, [die])


def test_a_fighters_extra_attack_costs_a_boost_die_and_adds_nothing() -> None:
    night = GameNight(hero(gear=["Mace"]))
    night.choose("class:Extra Attack")
    assert (night.roll("attack", "Mace", 10).total, night.me.boosts) == (12, 0)
    assert night.damage(3).total == 3


def test_backstab_gives_edge_and_carries_twice_the_level_to_damage() -> None:
    night = GameNight(hero("Expert", 5, DEX=2, feats=["Backstab"], gear=["Dagger"]))
    night.choose("feat:Backstab")
    assert night.roll("attack", "Dagger", 10, 4).total == 19
    assert night.damage(3).total == 3 + 2 + 10


def test_a_critical_doubles_smites_die_and_heavy_hitter_adds_one_more() -> None:
    night = GameNight(hero(feats=["Heavy Hitter", "Divine Smite"], gear=["Maul"]))
    night.roll("attack", "Maul", 19)
    assert night.damage(7).total == 7
    night.choose("feat:Divine Smite")
    night.roll("attack", "Maul", 20)
    assert (night.damage(1, 2, 3, 4, 5).total, night.sizes) == (15, [10, 10, 10, 6, 6])


def test_rage_gives_edge_and_the_better_of_two_damage_rolls_until_a_rest() -> None:
    night = GameNight(hero(STR=2, feats=["Rage"], gear=["Greataxe"]))
    night.do(characters.use.does(night.me, "0"))
    assert (night.roll("attack", "Greataxe", 10, 3).total, night.me.boosts) == (17, 0)
    assert night.damage(2, 9).total == 11
    night.do(resting.nights_rest.does(night.me, ""))
    assert "Rage ends" in night.card.lines


def test_cutting_edge_takes_the_new_damage_once_a_fight() -> None:
    night = GameNight(hero(feats=["Cutting Edge"], gear=["Mace"]))
    night.roll("attack", "Mace", 15)
    night.damage(3)
    assert night.amend("feat:Cutting Edge", 1).total == 1
    night.do(durations.leave_fight.does(night.me))
    assert night.me.features[0].spent == 0


def test_specialization_and_sling_training_keep_to_their_weapon() -> None:
    feat = FEATS["Weapon Specialization"].replace(choice="Hand Axe")
    night = GameNight(hero(ancestry="Halfling", features=[feat], gear=["Hand Axe", "Sling"]))
    night.roll("attack", "Hand Axe", 15)
    assert night.damage(3).total == 4
    assert night.roll("attack", "Sling", 10, 5).total == 17
    assert night.damage(3).total == 3


def test_healing_stops_at_the_maximum_and_damage_at_0() -> None:
    night = GameNight(hero(CON=2))
    lives = []
    for action, amount in zip([characters.hurt, characters.heal] * 2, (3, 9, 99, 4), strict=True):
        night.do(action.does(night.me.id, amount))
        lives.append(night.me.life)
    assert lives == [7, 10, 0, 4]
    assert night.hero.due == ("fatigue",)


def dying(**fields: int) -> GameNight:
    night = GameNight(hero().replace(**fields))
    night.do(characters.hurt.does(night.me.id, "99"))
    return night


@pytest.mark.parametrize(
    ("faces", "fatigue", "fate"),
    [
        ((6, 5), 0, "up"),
        ((5, 5), 0, "stable"),
        ((6, 5), 1, "stable"),
        ((4, 5), 0, ""),
        ((2, 3), 0, ""),
        ((2, 2), 0, "last action"),
        ((1, 2), 0, "dead"),
        ((1, 1), 4, "dead"),
    ],
)
def test_the_death_roll_is_2d6_less_fatigue(
    faces: tuple[int, int], fatigue: int, fate: str
) -> None:
    night = dying(fatigue=fatigue)
    night.roll("death", "", *faces)
    assert night.hero.fate == fate


def test_a_boost_die_cheats_death() -> None:
    night = dying()
    night.roll("death", "", 2, 2)
    night.boost(6)
    assert night.hero.fate == "stable"
    night.do(fighting.get_up.does(night.me))
    assert night.me.life == 1


def test_the_dead_neither_roll_again_nor_get_up() -> None:
    night = dying()
    night.roll("death", "", 1, 1)
    assert "is dead" in night.refusal(rolls.roll.does(night.me, "death", ""))
    assert "is dead" in night.refusal(fighting.get_up.does(night.me))
    night.do(characters.set_life.does(night.me.id, "5"))
    night.do(characters.hurt.does(night.me.id, "5"))
    assert night.hero.fate == ""


@pytest.mark.parametrize(("con", "face", "life"), [(3, 1, 3), (3, 7, 7), (-2, 1, 1)])
def test_back_up_with_the_better_of_con_and_a_hit_die(con: int, face: int, life: int) -> None:
    night = GameNight(hero(CON=con, wounds=99))
    night.roll("death", "", 6, 6)
    night.do(fighting.get_up.does(night.me), faces=[face])
    assert (night.me.life, night.sizes, night.hero.hit_dice_left()) == (life, [8], {8: 1})


def test_getting_up_costs_a_fatigue_unless_a_dc_12_con_save_is_passed() -> None:
    night = dying()
    night.do(pad.set_target.does(night.me, "check", "20"))
    night.do(fighting.get_up.does(night.me))
    night.do(fighting.roll_owed_save.does(night.me, "fatigue"), faces=[9])
    assert (*result(night.last), night.hero.fatigue, night.hero.due) == (11, "failure", 1, ())
    night.boost(1)
    assert (*result(night.last), night.hero.fatigue) == (12, "success", 0)


def test_fatigue_stops_at_5_and_a_boost_does_not_then_lower_it() -> None:
    night = GameNight(hero(fatigue=5))
    night.do(fighting.roll_owed_save.does(night.me, "fatigue"), faces=[10])
    assert (night.boost(6).outcome, night.hero.fatigue) == ("success", 5)
