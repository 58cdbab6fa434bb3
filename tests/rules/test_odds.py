"""Exact odds against icepool, and fair dice."""

from collections import Counter
from fractions import Fraction
from itertools import product
from random import Random
from typing import Any

import pytest

from tableside.games.flex.rules.game import FLEX
from tableside.games.flex.rules.sample import sample
from tableside.games.oswr.rules.game import EXCEED, OSWR
from tableside.games.oswr.rules.monster import Monster
from tableside.play.engine import fair_dice
from tableside.rules import odds, resolver
from tableside.rules.resolver import Setup, plan
from tableside.rules.roll import Meet, Oppose
from tests.game_night import hero
from tests.rules.oracle import Die, d, exactly, judged

BOOSTS = {"Fighter": d(6), "Expert": d(6).highest(2, 1)}
TARGETS = (-5, 1, 8, 12, 16, 20, 27, 60)


def circumstance(edge: int, setback: int) -> Any:
    return (edge - setback) @ d(6) if edge >= setback else -((setback - edge) @ d(6))


def d20s(advantage: int) -> Any:
    return (d(20).highest if advantage >= 0 else d(20).lowest)(abs(advantage) + 1, 1)


def win_tie_lose(mine: Any, theirs: Any) -> tuple[Fraction, ...]:
    return tuple((mine - theirs).probability(how, 0) for how in (">", "==", "<"))


@pytest.mark.parametrize("hero_class", BOOSTS)
@pytest.mark.parametrize(("edge", "setback"), list(product(range(4), range(3))))
def test_checks(hero_class: str, edge: int, setback: int) -> None:
    for ability, boosts in product((-4, 0, 5), range(3)):
        who = hero(hero_class, 5, WIS=ability)
        setup = Setup(("PB", *["Edge"] * edge, *["Setback"] * setback, *["Boost"] * boosts), -1)
        total = d(20) + ability + 3 - 1 + circumstance(edge, setback) + boosts @ BOOSTS[hero_class]
        for dc, (house, how) in product(TARGETS, (((), ">="), ((EXCEED,), ">"))):
            roll = plan(who, "check", "WIS", setup, OSWR.meet("check", dc, house))
            assert odds.chance(roll) == total.probability(how, dc)


@pytest.mark.parametrize("hero_class", BOOSTS)
def test_the_chance_that_boosts_rescue_a_miss(hero_class: str) -> None:
    who = hero(hero_class)
    for face, dice in product(range(1, 20), (1, 2, 3)):
        miss = plan(who, "check", "WIS", Setup(), Meet(20)).filled(iter([face]))
        expected = (face + dice @ BOOSTS[hero_class]).probability(">=", 20)
        assert resolver.rescue_chance(who, miss, dice) == expected


@pytest.mark.parametrize(("edge", "setback"), [(0, 0), (2, 0), (0, 2)])
def test_attacks_always_hit_on_a_natural_20(edge: int, setback: int) -> None:
    who, setup = hero(STR=1, gear=["Mace"]), Setup(("Edge",) * edge + ("Setback",) * setback)
    for ac in TARGETS:
        hits = judged(
            lambda face, more, ac: face == 20 or face + 3 + more >= ac,
            d(20),
            circumstance(edge, setback),
            ac,
        )
        roll = plan(who, "attack", "Mace", setup, OSWR.meet("attack", ac, ()))
        assert odds.chance(roll) == hits.probability(True)


def test_contests() -> None:
    for mine, theirs, edge, setback in product((-2, 0, 4), (-1, 3), range(3), range(2)):
        other = plan(hero(DEX=theirs), "contest", "DEX", Setup(("Setback",) * setback))
        roll = plan(hero(STR=mine), "contest", "STR", Setup(("Edge",) * edge), Oppose("", other))
        expected = win_tie_lose(d(20) + mine + edge @ d(6), d(20) + theirs - setback @ d(6))
        assert odds.chances(roll) == expected


@pytest.mark.parametrize("advantage", range(-2, 4))
def test_flex_stat_rolls_and_opposed_rolls(advantage: int) -> None:
    who = sample()
    setup = Setup(("Advantage" if advantage > 0 else "Disadvantage",) * abs(advantage), 2)
    for stat, sides in who.stats.items():
        total = d20s(advantage) + d(sides) + 2
        for target in TARGETS:
            roll = plan(who, "stat", stat, setup, Meet(target))
            assert odds.chance(roll) == total.probability(">=", target)
            rescue = (total + 2 @ d(4)).probability(">=", target)
            assert resolver.rescue_chance(who, roll, 2) == rescue
        win, tie, lose = win_tie_lose(total, d(20) + d(8))
        never = Fraction(0)
        for initiator in (True, False):
            expected = (win + tie, never, lose) if initiator else (win, never, tie + lose)
            other = plan(who, "opposed", "MS", Setup())
            rule = Oppose("", other, FLEX.tie("opposed", initiator=initiator))
            assert odds.chances(plan(who, "opposed", stat, setup, rule)) == expected


@pytest.mark.parametrize(("chip", "pick"), [("Advantage", max), ("Disadvantage", min)])
def test_a_d20_added_after_the_roll_keeps_the_face_already_down(chip: str, pick: Any) -> None:
    rolled = plan(sample(), "stat", "PS", Setup(), Meet(15)).filled(iter([9, 3]))
    _, amended = resolver.amended(sample(), rolled, chip)
    expected = (d(20).map(lambda face: pick(face, 9)) + 3).probability(">=", 15)
    assert odds.chance(amended) == expected


def test_damage_with_its_floor_and_the_better_of_two() -> None:
    who = hero(STR=-2, feats=["Dual Wielder"], gear=["Club"])
    ways = odds.totals(plan(who, "damage", "Club", Setup(("feat:Dual Wielder",))))
    assert exactly(Die(ways)) == exactly((d(4).highest(2, 1) - 2).map(lambda n: max(n, 0)))


def test_death_rolls_and_morale() -> None:
    total = 2 @ d(6) - 1
    win, _, lose = odds.chances(plan(hero(fatigue=1), "death", "", Setup())) or (0, 0, 0)
    assert (win, lose) == (total.probability(">=", 10), total.probability("<=", 4))
    for morale in range(2, 13):
        roll = plan(Monster(morale=morale), "morale", "", Setup())
        assert odds.chance(roll) == (2 @ d(6)).probability("<=", morale)


def test_groups_of_every_size() -> None:
    dcs = (1, 21, 5, 12, 17, 9, 20)
    for size in range(1, len(dcs) + 1):
        successes = sum((d(20) >= dc for dc in dcs[:size]), Die([0]))
        chances = [Fraction(21 - dc, 20) for dc in dcs[:size]]
        expected = (2 * successes).probability(">=", size)
        assert odds.at_least(OSWR.needed(size, ()), chances) == expected


def test_a_secret_target_has_no_odds() -> None:
    assert odds.chance(plan(hero(), "check", "STR", Setup(), Meet(None))) is None


@pytest.mark.parametrize(
    ("share", "shown"),
    [("0", 0), ("1/1000000", 1), ("1/8", 13), ("1/3", 33), ("999999/1000000", 99), ("1", 100)],
)
def test_only_certainty_shows_as_0_or_100(share: str, shown: int) -> None:
    assert odds.percent(Fraction(share)) == shown


@pytest.mark.parametrize("sides", [2, 3, 4, 6, 8, 10, 12, 20, 50, 100])
def test_each_die_is_uniform(sides: int) -> None:
    each = 400
    counts = Counter(fair_dice(Random(sides))([("", sides)] * (sides * each)))
    assert sorted(counts) == list(range(1, sides + 1))
    chi_squared = sum((count - each) ** 2 / each for count in counts.values())
    # Four standard deviations above the mean for a fair die.
    assert chi_squared < sides - 1 + 4 * (2 * (sides - 1)) ** 0.5
