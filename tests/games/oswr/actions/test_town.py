"""Carousing, offerings and tithes with scripted faces, checked against the book."""

import pytest

from tableside.games.oswr.actions import journeys, resting
from tableside.games.oswr.rules.classes import DRUIDIC, HALLOWED
from tableside.games.oswr.town import nights
from tableside.play.party import sessions
from tableside.play.rolling import rolls
from tableside.play.sheets import characters
from tableside.play.treasure import pot, spoils
from tests.game_night import GameNight, hero, result
from tests.play.party_at_table import PartyAtTable, two_d6

LIMITS = {"Village": 100, "Town": 500, "City": 2_000}


def in_town(hero_class="Expert", **fields):
    return GameNight(hero(hero_class, **{"gp": 301} | fields))


def carouse(night, *faces):
    night.do(nights.carouse.does(night.me, "Village", "100"), faces=faces)
    return night.hero


def hung_over(night):
    return "Hangover" in night.hero.timers


@pytest.mark.parametrize(("action", "faces"), [(nights.carouse, [20]), (nights.make_offering, [])])
@pytest.mark.parametrize(("place", "most"), LIMITS.items())
def test_gold_becomes_xp_up_to_the_settlements_limit(action, faces, place, most):
    night = in_town(HALLOWED, gp=5_000, xp=7)
    assert f"{most:,}" in night.refusal(action.does(night.me, place, str(most + 1)))
    night.do(action.does(night.me, place, str(most)), faces=faces)
    assert (night.hero.gp, night.hero.xp) == (5_000 - most, 7 + most)
    night.undo()
    assert (night.hero.gp, night.hero.xp) == (5_000, 7)


@pytest.mark.parametrize("action", [nights.carouse, nights.make_offering])
def test_nothing_is_spent_that_the_hero_lacks_or_while_they_are_down(action):
    night = in_town(HALLOWED)
    assert "you have 301 gp" in night.refusal(action.does(night.me, "Town", "302"))
    for text in ("0", "-5", "", "lots"):
        assert "gold spent" in night.refusal(action.does(night.me, "Town", text))
    night.do(characters.hurt.does(night.me.id, "99"))
    assert "0 HP" in night.refusal(action.does(night.me, "Town", "1"))


@pytest.mark.parametrize(
    ("fields", "needed"),
    [({}, 12), ({"CON": 2}, 10), ({"hero_class": "Fighter"}, 10), ({"fatigue": 1}, 13)],
)
def test_the_morning_after_is_a_dc_12_con_save(fields, needed):
    night = in_town(**fields)
    carouse(night, needed)
    assert result(night.last) == (12, "success")
    assert carouse(night, needed - 1, 1, 2).xp == 200
    assert night.card.lines[0].startswith("Mishap 3")


@pytest.mark.parametrize(
    ("total", "gold", "words"),
    [
        (2, [4], "Bail is 400 gp"),
        (3, [], "enemy"),
        (4, [3], "owe 150 gp"),
        (5, [], "Robbed"),
        (6, [2, 5], "Fined 70 gp"),
        (7, [], "hangover"),
        (8, [], "tattoo, which costs 100 gp"),
        (9, [], "promise"),
        (10, [], "+1 with lowlifes, and −1"),
        (11, [], "contact"),
        (12, [6], "300 gp"),
    ],
)
def test_each_mishap_and_its_undoing_with_the_night(total, gold, words):
    night = in_town()
    before = night.hero
    after = carouse(night, 11, *two_d6(total), *gold)
    assert words in night.card.lines[0] and night.sizes == [20] + [6] * (2 + len(gold))
    assert (after.gp, after.xp, hung_over(night)) == (101 if total == 5 else 201, 100, total == 7)
    night.undo()
    assert night.hero == before


def test_a_robber_takes_half_of_each_coin_that_is_left():
    night = in_town(pp=4, sp=9, cp=1)
    assert carouse(night, 11, 2, 3).purse == {"gp": 101, "pp": 2, "sp": 5, "cp": 1}
    assert "Lost 100 gp, 2 pp, 4 sp" in night.card.lines


def test_a_hangover_is_setback_on_checks_alone_until_a_nights_rest():
    night = in_town(gear=["Supply"])
    carouse(night, 11, 3, 4)
    night.do(resting.breather.does(night.me, "heal"), faces=[1])
    assert night.roll("check", "STR", 10, 3).total == 7
    assert night.roll("save", "STR", 10).total == 10
    night.do(resting.nights_rest.does(night.me, True))
    assert night.roll("check", "STR", 10).total == 10


@pytest.mark.parametrize("total", [5, 7])
def test_only_a_boost_that_rescues_the_save_takes_the_mishap_back(total):
    night = in_town("Magic-User", pp=4)
    night.do(characters.edit.does(night.me.id, "boosts", "Boost Dice", "3"))
    stricken = carouse(night, 10, *two_d6(total))
    night.boost(1)
    assert night.hero == stricken.replace(boosts=2)
    for _ in range(2):
        night.boost(1)
        assert (night.hero.gp, night.hero.pp, night.hero.xp) == (201, 4, 100)
        assert not hung_over(night)


def test_carousing_with_real_dice_costs_nothing_until_the_last_face():
    night = in_town()
    night.do(sessions.set_setting.does("own_dice", "My own dice", "1"))
    carouse(night)
    for face in (3, 1, 1, 2):
        assert night.hero.gp == 301
        night.engine.give_face(face)
    assert night.hero.gp == 201 and "Bail is 200 gp" in night.card.lines[0]


def test_only_a_cleric_makes_offerings_and_a_druids_has_no_limit():
    assert "Only a Cleric" in in_town().refusal(
        nights.make_offering.does(in_town().me, "Town", "1")
    )
    night = in_town(DRUIDIC, gp=5_000)
    assert "100" in night.refusal(nights.carouse.does(night.me, "Village", "101"))
    night.do(nights.make_offering.does(night.me, "Village", "2,001"))
    assert (night.hero.gp, night.hero.xp) == (2_999, 2_001)


@pytest.mark.parametrize("hero_class", [HALLOWED, DRUIDIC, "Fighter"])
@pytest.mark.parametrize(("gold", "tenth"), [(9, 0), (10, 1), (19, 1), (250, 25)])
def test_a_clerics_tithe_is_a_tenth_of_their_share_and_is_only_noted(hero_class, gold, tenth):
    night = PartyAtTable(hero(hero_class, gp=0))
    night.do(pot.set_coins.does("gp", gold))
    night.do(spoils.split.does())
    assert night.hero.tithe == (0 if hero_class == "Fighter" else tenth)
    assert (night.hero.gp, night.hero.xp) == (gold, gold)


def test_a_rescue_that_is_taken_back_brings_the_mishap_back_and_makes_no_coin():
    night = in_town()
    carouse(night, 11, 2, 3)
    for step, gold in [(1, 201), (-1, 101), (1, 201)]:
        night.do(rolls.amend_modifier.does("play", step))
        assert night.hero.gp == gold


def test_a_rescue_does_not_cure_an_earlier_nights_hangover():
    night = in_town()
    carouse(night, 11, 3, 4)
    carouse(night, 11, 3, 4)
    night.do(rolls.amend_modifier.does("play", 1))
    assert hung_over(night)


def test_a_passed_save_that_comes_to_fail_says_that_a_mishap_is_owed():
    night = in_town()
    carouse(night, 12)
    night.amend("Setback", 1)
    assert "mishap is owed" in night.card.lines[-1]


def test_a_hangover_outlasts_a_day_on_the_road():
    night = PartyAtTable(hero("Expert", gp=100))
    carouse(night, 11, 3, 4)
    night.do(journeys.set_overland.does(True))
    for _ in range(3):
        night.do(journeys.next_watch.does(), faces=[20, 6, 5])
    assert hung_over(night)
    night.do(resting.safe_haven.does(night.me), faces=[1])
    assert not hung_over(night)


def a_cleric_who_owes_30():
    night = PartyAtTable(hero("Cleric (Hallowed)"))
    night.do(pot.add_treasure.does("250 gp, 500 sp"))
    night.do(spoils.split.does())
    assert (night.hero.tithe, night.hero.xp) == (30, 300)
    return night


@pytest.mark.parametrize(
    ("gold", "xp", "tithe"), [(10, 0, 20), (30, 0, 0), (100, 70, 0), (130, 100, 0)]
)
def test_an_offering_earns_xp_only_beyond_the_tithe(gold, xp, tithe):
    night = a_cleric_who_owes_30()
    night.do(nights.make_offering.does(night.me, "Village", gold))
    assert (night.hero.gp, night.hero.xp, night.hero.tithe) == (250 - gold, 300 + xp, tithe)


@pytest.mark.parametrize(("paid", "gp"), [(True, 220), (False, 250)])
def test_a_tithe_stays_until_it_is_paid_or_waived(paid, gp):
    night = a_cleric_who_owes_30()
    night.do(sessions.new_session.does())
    night.do(resting.safe_haven.does(night.me), faces=[1])
    night.do(nights.settle_tithe.does(night.me, paid))
    assert (night.hero.gp, night.hero.tithe) == (gp, 0)
    assert "owes no tithe" in night.refusal(nights.settle_tithe.does(night.me, paid))
