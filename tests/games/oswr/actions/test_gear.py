"""Money, the shop, what an item is, and what a weapon can do."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tableside.games.oswr.actions import fighting, gear
from tableside.games.oswr.book.feats import FEATS
from tableside.games.oswr.book.goods import GOODS
from tableside.games.oswr.book.items import ITEMS, WEAPONS
from tableside.games.oswr.rules import legality
from tableside.games.oswr.rules.purse import MONEY
from tableside.play.sheets import characters, durations
from tableside.rules.features import Effect, Feature
from tests.game_night import GameNight, hero
from tests.game_night import item as item_called

COINS = st.fixed_dictionaries(dict.fromkeys(("pp", "gp", "sp", "cp"), st.integers(0, 300)))


def copper(coins):
    return coins["pp"] * 1_000 + coins["gp"] * 100 + coins["sp"] * 10 + coins["cp"]


@given(COINS, COINS)
def test_change_neither_makes_nor_loses_a_coin(held, price):
    left = MONEY.after_paying(held, price)
    if copper(price) > copper(held):
        assert left is None
    else:
        assert copper(left) == copper(held) - copper(price) and min(left.values()) >= 0


def test_a_platinum_piece_is_broken_to_pay_in_silver():
    night = GameNight(hero(pp=1))
    night.do(gear.spend.does(night.me, "sp", "3"))
    assert night.hero.purse == {"gp": 9, "pp": 0, "sp": 7, "cp": 0}
    assert (
        night.refusal(gear.spend.does(night.me, "gp", "10"))
        == "That is 10 gp, and you have 9 gp, 7 sp."
    )


@pytest.mark.parametrize(
    ("text", "worth"),
    [("50", 5_000), ("1,200", 120_000), ("3 gp 5 sp", 350), ("2 Platinum", 2_000)],
)
def test_money_is_read_as_people_type_it(text, worth):
    night = GameNight(hero())
    night.do(gear.gain.does(night.me, "gp", text))
    assert copper(night.hero.purse) == worth


def test_an_unknown_coin_is_named():
    assert "“ep” is not a coin" in GameNight(hero()).refusal(
        gear.gain.does(GameNight(hero()).me, "gp", "5 ep")
    )


def test_the_shop_has_the_books_goods():
    priced = [good.name for good in GOODS.values() if good.price]
    weapons = [name for name in priced if name in WEAPONS]
    armour = [name for name in priced if ITEMS[name].worn_as]
    assert (len(weapons), len(armour), len(priced) - len(weapons) - len(armour)) == (23, 4, 56)


def test_buying_pays_and_finding_does_not():
    night = GameNight(hero(gp=70))
    night.do(gear.buy.does(night.me, "Chain"))
    night.do(gear.add_item.does(night.me, "Shield"))
    assert (night.hero.gp, night.hero.ac.value) == (10, 15)
    assert "you have 10 gp" in night.refusal(gear.buy.does(night.me, "Plate"))


def test_a_renamed_item_keeps_what_it_is():
    night = GameNight(hero(STR=2, gear=["Mace", "Chain"]))
    for place, name in enumerate(("Mace of Dawn", "Elven Chain")):
        night.do(characters.edit.does(night.me.id, f"items.{place}.name", "Item", name))
    assert night.hero.ac.value == 14
    night.roll("attack", "Mace of Dawn", 10)
    assert (night.damage(4).total, night.sizes) == (6, [6])


@pytest.mark.parametrize("name", ["Leather armour", "leather ARMOR", " Leather "])
def test_leather_is_leather_however_it_is_written(name):
    night = GameNight(hero())
    night.do(gear.add_item.does(night.me, name))
    assert night.hero.ac.value == 12


def test_a_weapons_effects_and_extra_dice_are_its_own():
    keen = Feature(effects=(Effect("bonus", 2, ("attack",)),))
    night = GameNight(
        hero(gear=[item_called("Ember", like="Mace", extra="d4 fire", feature=keen), "Club"])
    )
    assert night.roll("attack", "Club", 10).total == 12
    assert night.roll("attack", "Ember", 10).total == 14
    assert (night.damage(3, 2).total, night.sizes) == (5, [6, 4])


def test_a_potion_heals_and_a_torch_burns_for_six_turns():
    night = GameNight(hero(wounds=6, gear=["Potion of Healing", item_called("Torches", 2)]))
    night.do(gear.use_item.does(night.me, 0), faces=[3])
    night.do(gear.use_item.does(night.me, 1))
    assert (night.hero.wounds, [item.count for item in night.hero.items]) == (2, [0, 1])
    for _ in range(6):
        assert night.hero.ongoing
        night.do(durations.pass_time.does(night.me, 100))
    assert not night.hero.ongoing


def test_sunder_breaks_the_shield():
    night = GameNight(hero(gear=["Shield"]))
    night.do(gear.sunder.does(night.me))
    assert (night.hero.ac.value, night.hero.items) == (10, ())
    assert "no shield" in night.refusal(gear.sunder.does(night.me))


@pytest.mark.parametrize("trick", ["crush", "hook", "parry"])
def test_a_trick_lowers_the_die_and_needs_its_weapon(trick):
    name = next(name for name in WEAPONS if trick in WEAPONS[name].tags)
    night = GameNight(hero(gear=[name, "Dart"]))
    night.roll("attack", name, 15)
    night.do(fighting.roll_damage.does("play", trick), faces=[1])
    assert night.sizes == [int(WEAPONS[name].damage[1:]) - 2]
    night.roll("attack", "Dart", 15)
    assert f"can't {trick}" in night.refusal(fighting.roll_damage.does("play", trick))


def test_cleave_follows_a_cleaving_weapons_damage():
    night = GameNight(hero(STR=3, gear=["Greataxe"]))
    night.roll("attack", "Greataxe", 15)
    assert "Cleave" in night.refusal(fighting.cleave.does("play"))
    night.damage(5)
    night.do(fighting.cleave.does("play"), faces=[2])
    assert (night.last.total, night.sizes) == (2, [4])


def test_two_hands_with_a_shield_and_a_repeated_specialization_draw_warnings():
    twice = [FEATS["Weapon Specialization"].replace(choice="Mace")] * 2
    (hands,) = legality.warnings(hero(gear=["Greatsword", "Shield"]))
    (again,) = legality.warnings(hero(features=twice))
    assert "two hands" in hands and "Mace" in again
