"""The party's pot, its split, and each player taking their share once."""

from collections import Counter
from contextlib import suppress
from random import Random

import pytest

from tableside.formats.files import backup_of
from tableside.formats.links import link, read_link
from tableside.games.flex.rules.sample import sample as ninja
from tableside.games.oswr.actions import gear, retainers
from tableside.games.oswr.rules.hero import Hero
from tableside.games.oswr.rules.purse import MONEY
from tableside.games.oswr.town import nights
from tableside.play.calls import giving
from tableside.play.campaigns import backups
from tableside.play.fighting import sides
from tableside.play.party import table
from tableside.play.sharing import arrivals
from tableside.play.sheets import characters
from tableside.play.treasure import claims as claims_actions
from tableside.play.treasure import pot as pot_actions
from tableside.play.treasure import spoils as spoils_actions
from tableside.play.treasure.claims import claims
from tableside.rules.goods import Find, Goods
from tableside.rules.record import Refused
from tests.game_night import TAKING_ITS_TABLE, GameNight, hero


def a_table(here=(), away=(), hired=0):
    night = GameNight(*here)
    for id in night.ids:
        night.do(table.seat_here.does(id))
    for who in away:
        night.do(table.seat_copy.does(who))
    for place in range(hired):
        night.do(
            retainers.hire.does(sides.party_of(night.state)[0].id, f"Porter {place}", 0, False)
        )
    return night


def fill(night, **amounts):
    for name, amount in amounts.items():
        does = (
            pot_actions.set_coins.does("gp")
            if name == "gold"
            else pot_actions.edit_pot.does(name, name)
        )
        night.do(giving(does, amount))


def split(night):
    night.do(spoils_actions.split.does())
    return read_link(link("", night.state.parcels.get(night.state.table.parcel)))


def scan(player, parcel):
    """Take whatever a code holds for this phone. Returns what the card says."""
    for each in claims(player.state, parcel):
        player.do(claims_actions.accept_share.does(parcel, each.who.id, each.share.id))
    return player.card.lines


def test_four_heroes_and_a_retainer_take_four_shares_and_a_half():
    cleric = hero("Cleric (Hallowed)", id="wick", name="Wick")
    night = a_table([hero()], [cleric, hero(id="b", name="B"), hero(id="c", name="C")], hired=1)
    fill(night, gold=412, xp=150)
    night.do(pot_actions.add_treasure.does("Potion of Healing"))
    night.do(pot_actions.add_treasure.does("Key"))
    night.do(pot_actions.edit_pot.does("items.0.to", "Potion", night.me.id))
    night.do(pot_actions.set_boosts.does(night.me.id, 2))
    before = night.state
    assert [
        (each.goods.coins["gp"], each.goods.xp, int("".join(filter(str.isdigit, each.remark)) or 0))
        for each in split(night).shares
    ] == [*((91, 124, 0), (91, 124, 9), (91, 124, 0), (91, 124, 0), (45, 62, 0))]
    assert (night.hero.gp, night.hero.xp, night.hero.boosts) == (91, 124, before.me.boosts + 2)
    assert [(item.name, item.verb) for item in night.hero.items] == [("Potion of Healing", "Drink")]
    _, porter = sides.retainers(night.state)[0]
    assert (porter.gold, porter.xp_earned) == (45, 62)
    pot = night.state.table.pot
    assert (pot.coins["gp"], pot.xp, [each.find.name for each in pot.items]) == (3, 4, ["Key"])
    night.undo()
    assert (night.me, night.state.table) == (before.me, before.table)


@pytest.mark.parametrize("seed", range(20))
def test_no_run_of_splits_makes_or_loses_a_coin_or_an_xp(seed):
    chance = Random(seed)
    night = a_table([hero()] * chance.randint(1, 7), hired=chance.randint(0, 4))
    for seat, _ in sides.retainers(night.state):
        night.do(retainers.set_terms.does(seat.id, "full_share", chance.choice(("", "1"))))
    found = fought = 0
    for _ in range(8):
        gold, xp = (chance.randrange(10 ** chance.randint(1, 6)) for _ in "gx")
        found, fought = found + gold, fought + xp + 30
        fill(night, gold=f"+{gold}", xp=f"+{xp + 30}")
        split(night)
        heroes, pot = list(night.state.characters), night.state.table.pot
        hired = [who for _, who in sides.retainers(night.state)]
        assert (
            sum(e.gp for e in heroes) + sum(e.gold for e in hired) + pot.coins.get("gp", 0) == found
        )
        earned = sum(e.xp for e in heroes) + sum(e.xp_earned for e in hired)
        assert earned + pot.xp == found + fought
        assert len({(e.gp, e.xp) for e in heroes}) == 1
        assert max(pot.coins.get("gp", 0), pot.xp) < len(heroes) + len(hired)


def test_the_dead_take_no_share_and_the_dying_do():
    night = a_table([hero(), hero(name="Gone", wounds=99, fate="dead"), hero(wounds=99)])
    fill(night, gold=100)
    assert [each.goods.coins for each in split(night).shares] == [{"gp": 50}] * 2


def test_a_split_needs_a_party_and_something_to_share():
    assert "Add someone" in GameNight().refusal(spoils_actions.split.does())
    night = a_table([hero(), hero()])
    fill(night, gold=1)
    assert "too little" in night.refusal(spoils_actions.split.does())


def test_a_share_is_taken_once_and_again_only_if_that_was_undone():
    player = GameNight(hero())
    referee = a_table(away=[player.me])
    fill(referee, gold=50)
    spoils, id = split(referee), player.me.id
    assert isinstance(copy := sides.party_of(referee.state)[0], Hero) and copy.gp == 50
    player.do(claims_actions.accept_share.does(spoils, id, id))
    assert "already. Nothing has changed" in player.refusal(
        claims_actions.accept_share.does(spoils, id, id)
    )
    player.undo()
    player.do(claims_actions.accept_share.does(spoils, id, id))
    assert (player.hero.gp, player.hero.xp) == (50, 50)


def test_a_flex_award_gives_boost_dice_and_items_and_fits_no_other_game():
    player, referee = GameNight(ninja(), hero()), GameNight()
    referee.do(table.become_referee.does("flex"))
    referee.do(table.seat_copy.does(before := player.me))
    seat = sides.party_of(referee.state)[0].id
    referee.do(pot_actions.set_boosts.does(seat, 2))
    referee.do(pot_actions.add_treasure.does("Smoke bomb"))
    referee.do(pot_actions.edit_pot.does("items.0.to", "Item", seat))
    spoils = split(referee)
    scan(player, spoils)
    assert (player.me.boosts, player.me.features[-1].name) == (before.boosts + 2, "Smoke bomb")
    assert "not for anyone" in player.refusal(
        claims_actions.accept_share.does(spoils, player.ids[1], before.id)
    )


def a_player(id="wick", hero_class="Fighter", **fields):
    player = GameNight()
    player.do(
        arrivals.accept_character.does(hero(hero_class, id=id, name=id.capitalize(), **fields))
    )
    return player


def test_every_coin_is_shared_and_small_change_adds_up_to_its_xp():
    night = a_table([hero(), hero()])
    night.do(pot_actions.add_treasure.does("3 pp, 5 gp, 155 sp, 3 cp"))
    assert split(night).shares[0].goods == Goods({"pp": 1, "gp": 7, "sp": 77, "cp": 1}, 25)
    assert night.state.table.pot.coins == {"gp": 1, "sp": 1, "cp": 1}
    night.do(pot_actions.add_treasure.does("147 cp"))
    assert split(night).shares[0].goods.xp == 1


def test_treasure_arrives_as_it_was_written_and_a_stack_sells_whole_or_in_part():
    night = a_table([hero()])
    night.do(
        pot_actions.add_treasure.does("500 gp necklace, 100 sp, 4 x opal (50 gp), 4 x jet (5 sp)")
    )
    night.do(pot_actions.sell_item.does(1))
    night.do(pot_actions.divide_stack.does(1, "1"))
    night.do(pot_actions.sell_item.does(2))
    for place in (0, 1):
        night.do(pot_actions.edit_pot.does(f"items.{place}.to", "Item", night.me.id))
    split(night)
    assert [(each.name, each.count, each.price) for each in night.hero.items] == [
        *(("necklace", 1, 50_000), ("jet", 3, 50))
    ]
    assert (night.hero.gp, night.hero.sp, night.hero.xp) == (200, 105, 210)


def test_a_split_made_again_applies_only_the_difference_and_its_old_code_is_refused():
    player = a_player()
    referee = a_table(away=[player.me])
    referee.do(pot_actions.add_treasure.does("300 gp, Key"))
    referee.do(pot_actions.edit_pot.does("items.0.to", "Key", "copy-wick"))
    scan(player, first := split(referee))
    referee.undo()
    assert scan(player, split(referee)) == ("The same as before",)
    referee.undo()
    referee.do(table.seat_names.does("Pip"))
    referee.do(pot_actions.edit_pot.does("items.0.to", "Key", ""))
    assert scan(player, split(referee)) == ("Gives back 150 gp, 150 XP, Key",)
    assert (player.hero.gp, player.hero.xp, player.hero.items) == (150, 150, ())
    assert "withdrawn" in player.refusal(claims_actions.accept_share.does(first, "wick", "wick"))


def test_what_was_spent_stays_owed_until_it_is_given_back_or_waived():
    player = a_player()
    referee = a_table(away=[player.me])
    referee.do(pot_actions.add_treasure.does("300 gp, 2 potions of healing"))
    referee.do(pot_actions.edit_pot.does("items.0.to", "It", "copy-wick"))
    scan(player, parcel := split(referee))
    player.do(gear.spend.does(player.me, "gp", "250"))
    player.do(gear.use_item.does(player.me, 0), faces=[1])
    referee.undo()
    lines = scan(player, referee.state.parcels.get(parcel.id))
    assert lines[-1] == "Spent already, so still owed: 250 gp, Potion of Healing"
    assert "none of that" in player.refusal(claims_actions.pay_debt.does(player.me, parcel.id))
    player.do(gear.gain.does(player.me, "pp", "30"))
    player.do(claims_actions.pay_debt.does(player.me, parcel.id))
    assert (player.hero.pp, player.me.debts[0].goods) == (
        5,
        Goods(items=(Find("Potion of Healing"),)),
    )
    player.do(claims_actions.waive_debt.does(player.me, parcel.id))
    assert not player.me.debts


def test_a_tithe_is_corrected_with_its_share_and_paid_once():
    player = a_player(hero_class="Cleric (Hallowed)")
    referee = a_table(away=[player.me])
    for gold, owed in ((300, 30), (100, -20), (400, 10)):
        fill(referee, gold=gold)
        scan(player, split(referee))
        assert player.hero.tithe == owed
        if gold == 300:
            player.do(nights.settle_tithe.does(player.me, True))
        referee.undo()


def test_no_clock_and_no_number_of_splits_loses_a_share_or_pays_it_twice():
    player, codes = a_player(), []
    fast, slow = a_table(away=[player.me]), a_table(away=[player.me])
    fast.now += 10**7
    slow.engine._chance.seed(2)
    for referee in [fast] * 60 + [slow]:
        fill(referee, gold=10)
        scan(player, code := split(referee))
        codes.append(code)
    for code in codes:
        assert "already" in player.refusal(claims_actions.accept_share.does(code, "wick", "wick"))
    assert player.hero.gp == 610 and len(list(fast.state.parcels)) == 60
    assert len(link("", player.me)) < len(link("", player.me.replace(receipts=()))) + 61 * 8


def test_two_heroes_on_one_phone_each_have_theirs_however_they_were_seated():
    player = GameNight(hero(name="Bram"), hero(name="Tama"))
    referee = a_table(away=[player.me])
    referee.do(table.seat_names.does("tama"))
    fill(referee, gold=100)
    scan(player, split(referee))
    assert [who.gp for who in player.state.characters] == [50, 50]


def test_a_share_is_corrected_though_its_taker_was_renamed_or_seated_anew():
    player, referee = a_player(), GameNight()
    referee.do(table.seat_names.does("Wick"))
    fill(referee, gold=100)
    scan(player, split(referee))
    referee.undo()
    referee.do(table.seat_copy.does(player.me))
    player.do(characters.edit.does("wick", "name", "Name", "Wick the Bold"))
    fill(referee, gold=70)
    scan(player, split(referee))
    assert player.hero.gp == 70


def test_two_splits_that_are_made_again_as_one_are_paid_once():
    player = a_player()
    referee = a_table(away=[player.me])
    for gold in (300, 100):
        fill(referee, gold=gold)
        scan(player, second := split(referee))
    for _ in range(3):
        referee.undo()
    fill(referee, gold=400)
    assert scan(player, split(referee)) == ("Gains 100 gp, 100 XP", "Gives back 100 gp, 100 XP")
    assert "withdrawn" in player.refusal(claims_actions.accept_share.does(second, "wick", "wick"))
    fill(referee, gold=7)
    scan(player, split(referee))
    assert (player.hero.gp, player.hero.xp) == (407, 407)


@pytest.mark.parametrize("name", ["Wik", "Wyck"])
def test_a_share_that_was_picked_is_not_lost_when_its_name_is_seated_anew(name):
    player, referee = a_player(), GameNight()
    for seated, gold in (("Wik", 100), (name, 70)):
        referee.do(table.seat_names.does(seated))
        fill(referee, gold=gold)
        scan_first, parcel = seated == "Wyck", split(referee)
        if scan_first:
            assert scan(player, parcel) == ("Gives back 100 gp, 100 XP",)
        player.do(claims_actions.accept_share.does(parcel, "wick", parcel.shares[0].id))
        assert "already" in player.refusal(
            claims_actions.accept_share.does(parcel, "wick", parcel.shares[0].id)
        )
        for _ in range(3):
            referee.undo()
    assert player.hero.gp == 70


def test_a_copy_that_is_handed_back_has_had_its_shares():
    referee, player = a_table(away=[a_player().me]), GameNight()
    fill(referee, gold=100)
    referee.do(pot_actions.set_boosts.does("copy-wick", 2))
    before, parcel = referee.state.who("copy-wick"), split(referee)
    player.do(arrivals.accept_character.does(referee.state.who("copy-wick").replace(id="wick")))
    assert "already" in player.refusal(claims_actions.accept_share.does(parcel, "wick", "wick"))
    assert (player.hero.gp, player.me.boosts) == (100, before.boosts + 2)


def test_a_restored_table_does_not_refill_a_pot_that_was_shared_since():
    referee = a_table(away=[a_player().me])
    fill(referee, gold=300)
    backup = backup_of(referee.state, ())
    split(referee)
    referee.do(backups.restore.does(backup, TAKING_ITS_TABLE, True))
    assert "too little" in referee.refusal(spoils_actions.split.does())


def test_a_flex_award_that_is_corrected_gives_back_part_of_a_stack():
    player, referee = GameNight(ninja()), GameNight()
    referee.do(table.seat_copy.does(before := player.me))
    referee.do(pot_actions.add_treasure.does("3 smoke bombs"))
    referee.do(pot_actions.edit_pot.does("items.0.to", "It", f"copy-{before.id}"))
    scan(player, split(referee))
    referee.undo()
    referee.do(pot_actions.divide_stack.does(0, "1"))
    scan(player, split(referee))
    assert [each.name for each in player.me.features[len(before.features) :]] == ["smoke bombs ×2"]


def tally(goods):
    """Worth in copper, XP, and the count of each item."""
    counts = Counter(worth=MONEY.worth(goods.coins), xp=goods.xp)
    for each in goods.items:
        counts[each.name] += each.count
    return counts


@pytest.mark.parametrize("seed", range(150))
def test_any_order_of_splitting_undoing_correcting_and_scanning_conserves_everything(seed):
    chance = Random(seed)
    players = [a_player("wick"), a_player("tama", "Cleric (Druidic)")]
    referee = a_table([hero(name="Host")], [players[0].me])
    referee.do(table.seat_names.does("Tama"))
    setting_up, found, codes, spent = len(referee.engine.steps), {}, [], Counter()

    def find():
        text = f"{chance.randint(1, 400)} {chance.choice(list(MONEY.coins))}, 3 x gem, 9 XP"
        before = referee.state.table.pot
        referee.do(pot_actions.add_treasure.does(text))
        coins = Goods(referee.state.table.pot.coins) - Goods(before.coins)
        found[referee.engine.steps[-1].number] = tally(coins) + Counter(gem=3, xp=9)

    def allot():
        place = chance.randrange(len(referee.state.table.pot.items) or 1)
        to = chance.choice(["", *(who.id for who in sides.party_of(referee.state))])
        referee.do(pot_actions.edit_pot.does(f"items.{place}.to", "It", to))

    def undo():
        if len(referee.engine.steps) > setting_up:
            referee.undo()

    def take(player):
        code = chance.choice(codes) if codes else None
        for each in claims(player.state, code) if code else ():
            player.do(claims_actions.accept_share.does(code, each.who.id, each.share.id))

    def spend(player):
        player.do(gear.spend.does(player.me, "gp", gold := chance.randint(1, 60)))
        spent["worth"] += 100 * gold

    def untake(player):
        if player.engine.steps[-1].label.startswith("Your share"):
            player.undo()

    steps = [
        find,
        find,
        allot,
        undo,
        undo,
        referee.engine.redo,
        lambda: referee.do(pot_actions.divide_stack.does(0, 1)),
    ]
    steps += [lambda: split(referee)] * 3
    steps += [lambda act=act: act(chance.choice(players)) for act in (*[take] * 5, spend, untake)]
    for _ in range(70):
        with suppress(Refused):
            chance.choice(steps)()
        codes += [each for each in referee.state.parcels if each not in codes]
    for player in players:
        for code in referee.state.parcels:
            with suppress(Refused):
                if claims(player.state, code):
                    scan(player, code)
    standing = {step.number for step in referee.engine.steps}
    due = sum((found[step] for step in found if step in standing), Counter())
    pot, held = referee.state.table.pot, spent
    held.update(tally(Goods(pot.coins, pot.xp, 0, tuple(each.find for each in pot.items))))
    for who in (referee.hero, *(player.hero for player in players)):
        items = tuple(Find(each.name, each.count) for each in who.items)
        held.update(tally(Goods(who.purse, who.xp, 0, items)))
        for debt in who.debts:
            held.subtract(tally(debt.goods))
    unearned = MONEY.worth(pot.coins) - pot.counted
    due["xp"] += (due["worth"] - unearned) // 100
    assert +held == +due
