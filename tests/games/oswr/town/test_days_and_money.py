"""The calendar, and gold in town."""

from contextlib import suppress
from random import Random

import pytest

from tableside.games.flex.actions import resting as flex_resting
from tableside.games.oswr.actions import gear, resting, retainers
from tableside.games.oswr.rules import numbers
from tableside.games.oswr.rules.purse import MONEY
from tableside.games.oswr.town import alchemy, money, nights, undertakings
from tableside.games.oswr.town.affairs import affairs_of
from tableside.games.oswr.views import own_ancestry
from tableside.play.campaigns import tables
from tableside.play.downtime import calendar, stash
from tableside.play.engine import fair_dice
from tableside.play.fighting import sides
from tableside.play.party import table
from tableside.play.sheets import characters
from tableside.play.treasure import claims, pot, spoils
from tableside.play.treasure.gifts import COINS
from tableside.rules.record import Refused
from tests.game_night import GameNight, hero, item
from tests.games.oswr.town.test_undertakings import KITS, WEB, wait, wizard, work
from tests.ui.app import App


def days(night):
    return [night.state.day_of(night.state.who(id)) for id in night.ids]


def test_characters_with_no_table_count_their_own_days_and_a_table_counts_one_night_once():
    night = GameNight(hero(name="A"), hero(name="B"))
    wait(night, 4)
    assert days(night) == [5, 1]
    night.do(table.seat_here.does(*night.ids))
    for _ in range(2):
        for id in night.ids:
            night.do(resting.nights_rest.does(night.state.who(id), True))
    assert days(night) == [7, 7]
    night.do(resting.safe_haven.does(night.hero), faces=[2])
    night.do(tables.begin.does("oswr"))
    night.do(resting.nights_rest.does(night.hero, True))
    assert (days(night), night.state.day_of(None)) == ([11, 11], 1)


def test_a_parcel_brings_the_day_and_what_it_finishes_and_an_old_one_turns_nothing_back():
    player, referee = GameNight(wizard()), GameNight()
    player.do(undertakings.study.does(player.hero, "copy", WEB))
    referee.do(table.seat_copy.does(player.hero))
    for later in (1, 4):
        referee.do(calendar.pass_days.does(later))
        referee.do(pot.add_treasure.does("10 gp"))
        referee.do(spoils.split.does())
    for parcel in reversed(spoils.given(referee.state)):
        player.do(claims.accept_share.does(parcel.sent, player.me.id, player.me.id))
    assert (days(player), work(player)[0].left, player.hero.gp) == ([6], 0, 9_820)


def test_wages_follow_the_calendar_and_its_corrections():
    night = GameNight(hero(gp=100))
    night.do(retainers.hire.does(night.me.id, "Odo", 0, False))
    night.do(calendar.correct.does("41"))
    night.do(calendar.correct.does("-33"))
    ((_, odo),) = sides.retainers(night.state)
    night.do(retainers.pay.does(odo.id, odo.unpaid))
    assert (days(night), night.hero.gp, night.state.who(odo.id).unpaid) == ([8], 86, 0)


def test_the_bank_takes_a_tenth_of_what_has_not_lain_a_month():
    night = GameNight(hero(gp=1_000))
    night.do(money.deposit.does(night.hero, 500))
    wait(night, 29)
    night.do(money.deposit.does(night.hero, 500))
    night.do(money.withdraw.does(night.hero, 5))
    assert (night.hero.gp, night.hero.sp, numbers.load(night.hero).value) == (4, 5, 0)
    wait(night, 1)
    night.do(money.withdraw.does(night.hero, 600))
    assert night.hero.gp == 4 + 500 + 90
    assert "holds 395 gp" in night.refusal(money.withdraw.does(night.hero, 396))


def test_gear_sells_at_half_treasure_in_full_with_its_xp_and_tithe_and_magic_as_agreed():
    items = [
        "Chain",
        item("Supply", 4),
        item("Opal", 2, price=5_000),
        item("Mace +1", like="Mace", bonus=1),
    ]
    night = GameNight(hero("Cleric (Hallowed)", gear=items))
    for count in (1, 4, 2):
        night.do(money.sell.does(night.hero, 0, count))
    assert (night.hero.gp, night.hero.xp, night.hero.tithe) == (30 + 1 + 100, 100, 10)
    assert "Referee" in night.refusal(money.sell.does(night.hero, 0, 1))
    night.do(money.sell.does(night.hero, 0, 1, "400"))
    assert (night.hero.gp, night.hero.xp, night.hero.items) == (531, 100, ())


def test_treasure_sold_piece_by_piece_earns_and_owes_what_it_would_all_at_once():
    night = GameNight(hero("Cleric (Hallowed)", gear=[item("Agate", 20, price=450)]))
    for _ in range(20):
        night.do(money.sell.does(night.hero, 0, 1))
    assert (night.hero.xp, night.hero.tithe, night.hero.affairs) == (90, 9, None)


def test_a_night_out_is_no_day_of_study():
    night = GameNight(wizard())
    night.do(undertakings.study.does(night.hero, "copy", WEB))
    for _ in range(3):
        night.do(nights.carouse.does(night.hero, "Town", 10), faces=[20])
    assert (days(night), work(night)[0].left) == ([4], 2)


@pytest.mark.parametrize("order", [(0, 0, 1, 1), (0, 1, 0, 1)])
def test_friends_who_brew_side_by_side_take_the_same_day_in_any_order(order):
    night = GameNight(*(hero(name=name, feats=["Alchemist"], gear=KITS) for name in "AB"))
    night.do(table.seat_here.does(*night.ids))
    for id in night.ids:
        night.do(alchemy.harvest.does(night.state.who(id), "Basilisk", 0), faces=[20, 6])
    for place in order:
        night.do(alchemy.brew.does(night.state.who(night.ids[place]), 0, 3, False, "Workshop"))
    assert days(night) == [2, 2]


def test_a_temple_asks_the_economy_pages_price_for_dispel_magic():
    night = GameNight(hero(gp=1_000))
    night.do(money.temple.does(night.hero, "Dispel Magic", night.me.id))
    assert night.hero.gp == 500


def test_a_temple_casts_its_spell():
    night = GameNight(
        hero(level=3, gp=4_000, wounds=9, conditions=["Poisoned"]), hero(level=3, name="Pip")
    )
    me, pip = night.ids
    night.do(money.temple.does(night.hero, "Cure Light Wounds", me), faces=[3])
    night.do(money.temple.does(night.hero, "Neutralize Poison", me))
    night.do(money.temple.does(night.hero, "Bless", me, "50"))
    assert (night.hero.wounds, [each.name for each in night.hero.ongoing]) == (4, ["Bless"])
    assert "not dead" in night.refusal(money.temple.does(night.hero, "Raise Dead", pip))
    night.engine.state = night.state.with_character(night.state.who(pip).felled(dead=True))
    night.do(money.temple.does(night.hero, "Raise Dead", pip))
    assert (night.hero.gp, night.state.who(pip).life, night.state.who(pip).level) == (350, 1, 2)


def test_a_horse_and_a_stash_take_no_slots():
    night = GameNight(hero(gp=575, gear=["Plate"]))
    night.do(gear.buy.does(night.hero, "Riding Horse"))
    night.do(stash.put.does(night.hero, 0, 1))
    night.do(stash.put.does(night.hero, COINS, "500"))
    assert (numbers.load(night.hero).value, night.hero.ac.value) == (0, 10)
    night.do(stash.take.does(night.hero, COINS, "5 sp"))
    night.do(stash.take.does(night.hero, 0, 1))
    assert (night.hero.stash.coins, night.hero.sp, night.hero.armour.name) == (
        {"gp": 499, "sp": 5},
        5,
        "Plate",
    )


def test_flex_has_the_calendar_reminders_and_a_stash_and_no_economy():
    app = App()
    app.tap("sample-flex", "nav-sheet", "sheet-town")
    assert "gp" not in app.text("main") and "Shop" not in app.text("main")
    app.press("Stash", "Stash: Short blade", "Close", "Day 1")
    app.type("Remind me of", "The envoy")
    app.press("Set a reminder", "Done")
    assert app.find("owed") is None and app.state.me.stash.items[0].name == "Short blade"
    app.do(flex_resting.rest.does(app.state.me))
    assert app["day"]["data-day"] == "2" and "The envoy" in app["owed"].text


def test_an_ancestry_of_ones_own_has_three_traits_that_work():
    night = GameNight()
    night.do(characters.start_draft.does("oswr"))
    traits = "darkvision", "illusions", "tinkering"
    assert "at most 3" in night.refusal(
        own_ancestry.take.does(True, "Gnome", "", True, *traits, "Hums")
    )
    assert "at least 2" in night.refusal(own_ancestry.take.does(True, "Gnome", "", True, "smell"))
    night.do(own_ancestry.take.does(True, "Gnome", "Common, Gnomish", True, *traits))
    night.do(characters.finish_draft.does())
    night.choose("ancestry:Resists illusions")
    assert night.roll("save", "WIS", 10, 4).total == 14
    assert (night.hero.summary, night.hero.ancestry.barred) == ("Gnome Fighter 1", ("heavy",))


def busy(seed):
    chance = Random(seed)
    night = GameNight(wizard(5, feats=["Alchemist"], gear=KITS, gp=9_000))
    night.engine._dice = fair_dice(chance)
    night.do(retainers.hire.does(night.me.id, "Odo", 0, False))
    return night, chance


def errand(night, chance):
    """Something done in town, and the copper that it should take out of the world."""
    me, gold = night.hero, chance.randint(1, 400)
    ((_, odo),) = sides.retainers(night.state)
    free = sum(each.gold for each in affairs_of(me).deposits if each.passed >= 30)
    return chance.choice(
        (
            (money.deposit.does(me, gold), lambda: 0),
            (money.withdraw.does(me, gold), lambda: 10 * max(0, gold - free)),
            (stash.put.does(me, COINS, f"{gold} sp"), lambda: 0),
            (stash.take.does(me, COINS, f"{gold} cp"), lambda: 0),
            (retainers.pay.does(odo.id, max(1, odo.unpaid)), lambda: 0),
            (undertakings.invent.does(me, f"Spell {gold}", 1), lambda: 70_000),
            (undertakings.try_again.does(me, 0), lambda: 70_000),
            (undertakings.train.does(me, "Tough"), lambda: 50_000),
            (undertakings.finish.does(me, 0), lambda: 0),
            (undertakings.give_up.does(me, 0), lambda: 0),
            (alchemy.harvest.does(me, "basilisk", 0), lambda: 0),
            (alchemy.brew.does(me, 0, 1, False, "Camp"), lambda: 0),
            (money.buy_service.does(me, "Coach", 3), lambda: 60),
        )
    )


def wealth(night):
    me, ((_, odo),) = night.hero, sides.retainers(night.state)
    banked = sum(each.gold for each in affairs_of(me).deposits)
    return MONEY.worth(me.purse) + MONEY.worth(me.stash.coins) + 100 * banked + odo.wealth


@pytest.mark.parametrize("seed", range(30))
def test_days_pass_alike_at_once_or_one_by_one_and_no_gold_appears_or_vanishes(seed):
    (quick, chance), (slow, same) = busy(seed), busy(seed)
    held = wealth(quick)
    for _ in range(40):
        does, cost = errand(quick, chance)
        errand(slow, same)
        with suppress(Refused):
            quick.do(does)
            held -= cost()
        with suppress(Refused):
            slow.do(does)
        count = chance.randint(1, 12)
        wait(quick, count)
        for _ in range(same.randint(1, 12)):
            wait(slow, 1)
        assert (quick.hero, quick.state.table) == (slow.hero, slow.state.table)
        assert wealth(quick) == held
