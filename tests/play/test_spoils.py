"""The party's pot, its split, and each player taking their share once."""

from random import Random

import pytest

from tableside.play import sides
from tableside.rules.character import SPLITS_REMEMBERED
from tableside.rules.flex.sample import sample as ninja
from tableside.rules.oswr.hero import Hero
from tableside.rules.shares import Share, Spoils
from tests.game_night import GameNight, hero


def a_table(here=(), away=(), hired=0):
    night = GameNight(*here)
    for id in night.ids:
        night.do("seat-here", id)
    for who in away:
        night.do("seat-copy", who)
    for place in range(hired):
        night.do("oswr-hire", sides.party_of(night.state)[0].id, f"Porter {place}", 0, False)
    return night


def fill(night, **amounts):
    for name, amount in amounts.items():
        night.do("pot-edit", name, name, str(amount))


def split(night):
    night.do("pot-split")
    return night.state.table.spoils


def test_four_heroes_and_a_retainer_take_four_shares_and_a_half():
    cleric = hero("Cleric (Hallowed)", id="wick", name="Wick")
    night = a_table([hero()], [cleric, hero(id="b", name="B"), hero(id="c", name="C")], hired=1)
    fill(night, gold=412, xp=150)
    night.do("pot-add", "Potion of Healing")
    night.do("pot-add", "Key")
    night.do("pot-edit", "items.0.to", "Potion", night.me.id)
    night.do("pot-boosts", night.me.id, 2)
    before = night.state
    assert [(each.gold, each.xp, each.tithe) for each in split(night).shares] == [
        *((91, 124, 0), (91, 124, 9), (91, 124, 0), (91, 124, 0), (45, 62, 0))
    ]
    assert (night.hero.gp, night.hero.xp, night.hero.boosts) == (91, 124, before.me.boosts + 2)
    assert [(item.name, item.verb) for item in night.hero.items] == [("Potion of Healing", "Drink")]
    _, porter = sides.retainers(night.state)[0]
    assert (porter.gold, porter.xp_earned) == (45, 62)
    pot = night.state.table.pot
    assert (pot.gold, pot.xp, [each.name for each in pot.items]) == (3, 4, ["Key"])
    night.undo()
    assert (night.me, night.state.table) == (before.me, before.table)


@pytest.mark.parametrize("seed", range(20))
def test_no_run_of_splits_makes_or_loses_a_coin_or_an_xp(seed):
    chance = Random(seed)
    night = a_table([hero()] * chance.randint(1, 7), hired=chance.randint(0, 4))
    for seat, _ in sides.retainers(night.state):
        night.do("oswr-retainer-terms", seat.id, "full_share", chance.choice(("", "1")))
    found = fought = 0
    for _ in range(8):
        gold, xp = (chance.randrange(10 ** chance.randint(1, 6)) for _ in "gx")
        found, fought = found + gold, fought + xp + 30
        fill(night, gold=f"+{gold}", xp=f"+{xp + 30}")
        split(night)
        heroes, pot = list(night.state.characters), night.state.table.pot
        hired = [who for _, who in sides.retainers(night.state)]
        assert sum(e.gp for e in heroes) + sum(e.gold for e in hired) + pot.gold == found
        earned = sum(e.xp for e in heroes) + sum(e.xp_earned for e in hired)
        assert earned + pot.xp == found + fought
        assert len({(e.gp, e.xp) for e in heroes}) == 1
        assert max(pot.gold, pot.xp) < len(heroes) + len(hired)


def test_the_dead_take_no_share_and_the_dying_do():
    night = a_table([hero(), hero(name="Gone", wounds=99, fate="dead"), hero(wounds=99)])
    fill(night, gold=100)
    assert [each.gold for each in split(night).shares] == [50, 50]


def test_a_split_needs_a_party_and_something_to_share():
    assert "Add someone" in GameNight().refusal("pot-split")
    night = a_table([hero(), hero()])
    fill(night, gold=1)
    assert "too little" in night.refusal("pot-split")


def test_a_share_is_taken_once_and_again_only_if_that_was_undone():
    player = GameNight(hero())
    referee = a_table(away=[player.me])
    fill(referee, gold=50)
    spoils, id = split(referee), player.me.id
    assert isinstance(copy := sides.party_of(referee.state)[0], Hero) and copy.gp == 0
    player.do("accept-share", spoils, id, 0)
    assert "already. Nothing has changed" in player.refusal("accept-share", spoils, id, 0)
    player.undo()
    player.do("accept-share", spoils, id, 0)
    assert (player.hero.gp, player.hero.xp) == (50, 50)


def test_a_split_too_old_to_be_remembered_is_refused():
    night = GameNight(hero())
    splits = [Spoils(n, "oswr", shares=(Share(gold=1),)) for n in range(SPLITS_REMEMBERED + 3)]
    for each in splits:
        night.do("accept-share", each, night.me.id, 0)
    for each in splits:
        assert "already" in night.refusal("accept-share", each, night.me.id, 0)
    assert night.hero.gp == len(splits)


def test_a_flex_award_gives_boost_dice_and_items_and_fits_no_other_game():
    player, referee = GameNight(ninja(), hero()), GameNight()
    referee.do("referee", "flex")
    referee.do("seat-copy", before := player.me)
    seat = sides.party_of(referee.state)[0].id
    referee.do("pot-boosts", seat, 2)
    referee.do("pot-add", "Smoke bomb")
    referee.do("pot-edit", "items.0.to", "Item", seat)
    spoils = split(referee)
    player.do("accept-share", spoils, before.id, 0)
    assert (player.me.boosts, player.me.features[-1].name) == (before.boosts + 2, "Smoke bomb")
    assert "not for anyone" in player.refusal("accept-share", spoils, player.ids[1], 0)
