"""Long random games, in which what must always hold is checked after every tap."""

import json
from functools import cache
from random import Random

import pytest

from tableside.formats.codec import decode, encode
from tableside.games.oswr.rules import legality
from tableside.games.oswr.rules.hero import Hero
from tableside.loading import declared
from tableside.play.calls import Call
from tableside.play.engine import Change, Engine, fair_dice
from tableside.play.rolling import groups
from tableside.play.state import State
from tableside.rules import odds, verdict
from tableside.rules.record import Record, Refused
from tests.game_night import EVENING
from tests.play.moments import rare_moments
from tests.play.monkey import Monkey

SEEDS = range(12)
TAPS = 500


def assert_reads_back(part: Record) -> None:
    assert decode(type(part), json.loads(encode(part).encode())) == part


def assert_can_be_shown(state: State) -> None:
    for spot in ("play", "table"):
        if (card := state.card(spot)) and card.roll:
            assert verdict.sentence("", card.roll) and not card.roll.wanted()
            assert odds.chance(card.roll) in (None, 0, 1)
    if state.table.group:
        assert 0 <= (groups.standing(state, state.table.group).chance or 0) <= 1
    if me := state.me:
        assert 0 <= me.life <= me.max_life.value and me.boosts >= 0
    if isinstance(me, Hero):
        assert all(legality.warnings(me))


def played(engine: Engine, tap: Call, chance: Random) -> Change:
    """Run an action to its end, typing in any of the player's own dice."""
    change = engine.do(tap)
    while request := engine.state.play.request:
        assert_reads_back(request)
        if chance.random() < 0.2:
            change = engine.roll_the_rest()
        else:
            change = engine.give_face(chance.randint(1, request.wanted[len(request.faces)].sides))
    return change


@cache
def random_game(seed: int) -> frozenset[object]:
    return game_from(State(), seed, TAPS, set())


def game_from(state: State, seed: int, taps: int, done: set[str]) -> frozenset[object]:
    """Play a game, and return the names of the actions that went through."""
    chance = Random(seed)
    engine = Engine(state, (), fair_dice(chance), chance, lambda: EVENING)
    monkey = Monkey(chance, done)
    for _ in range(taps):
        before, steps, tap = engine.state, engine.steps, monkey.tap(engine.state)
        try:
            change = played(engine, tap, chance)
        except Refused:
            assert engine.state is before and engine.steps is steps, tap
            continue
        monkey.done.add(tap[0])
        after = engine.state
        parts = [after.part(key) for key in after.differences(before)]
        for part in filter(None, parts):
            assert_reads_back(part)
        assert_can_be_shown(after)
        if engine.steps is not steps:
            assert engine.steps[-1].label and change.spoken, tap
            undoing = Engine(after, engine.steps, fair_dice(chance), chance, lambda: EVENING)
            undoing.undo()
            undone = undoing.state
            assert undone.replace(counters=before.counters, parcels=before.parcels) == before, tap
            # A parcel's code is out, so Undo can only empty it.
            out = [{e.id: e.shares for e in each.parcels if e.shares} for each in (undone, before)]
            assert out[0] == out[1]
    return frozenset(monkey.done)


@pytest.mark.parametrize("seed", SEEDS)
def test_every_tap_is_refused_whole_or_can_be_saved_shown_and_undone(seed: int) -> None:
    assert "roll" in random_game(seed)


def test_the_random_games_play_every_action() -> None:
    unplayed = set(declared("actions"))
    assert len(unplayed) > 100
    for seed in SEEDS:
        unplayed -= random_game(seed)
    starts = list(rare_moments())
    for seed in range(30 * len(starts)):
        done = set(declared("actions")) - unplayed
        unplayed -= game_from(starts[seed % len(starts)], seed, 6, done) if unplayed else set()
    assert unplayed == set()
