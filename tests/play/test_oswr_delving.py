"""Dungeon Turns with scripted faces, checked against the book."""

import pytest

from tableside.rules.features import passing
from tableside.rules.flex.sample import sample as ninja
from tableside.rules.timer import TURN, Timer
from tests.game_night import GameNight, hero
from tests.play.outing import Outing, two_d6

BRAM, TAMA = hero(name="Bram", CON=1), hero("Magic-User", name="Tama")
REACTIONS = ["Hostile", *["Unfriendly"] * 3, *["Uncertain"] * 3, *["Friendly"] * 3, "Helpful"]


class Delve(Outing):
    def __init__(self, *party, wanderers=""):
        super().__init__(*(party or (BRAM, TAMA)))
        self.do("edit-prep", "encounters", "Wandering monsters", wanderers)

    def turn(self, *faces):
        self.do("oswr-turn-passes", faces=faces)
        return self.clock

    def quiet(self, turns):
        return [self.turn(5) for _ in range(turns)][-1]

    @property
    def lights(self):
        return [each.name for each in self.clock.lights]


@pytest.mark.parametrize(
    ("faces", "title", "due"),
    [
        ([1, 3, 4], "An encounter", ()),
        ([2], "A sign", ()),
        ([3], "Light", ()),
        ([4], "Fatigue", ("rest",)),
        ([5], "All quiet", ()),
        ([6], "All quiet", ()),
    ],
)
def test_each_face_of_the_hazard_die(faces, title, due):
    delve = Delve()
    delve.do("oswr-light", "Torch")
    now = delve.turn(*faces)
    assert (now.turn, now.hazard, now.title, now.due) == (1, faces[0], title, due)
    assert set(delve.sizes) == {6} and delve.lights == ["Torch"]
    assert delve.log[-1].text == f"Turn 1: {title}"


@pytest.mark.parametrize(("kind", "turns"), [("Torch", 6), ("Candle", 6), ("Lantern", 36)])
def test_a_light_burns_for_as_long_as_the_book_says(kind, turns):
    delve = Delve()
    delve.do("oswr-light", kind)
    delve.quiet(turns - 1)
    assert delve.lights == [kind]
    assert f"{kind} burns out" in delve.quiet(1).lines and delve.lights == []


def test_each_light_keeps_its_own_time_and_burns_through_a_rest():
    delve = Delve()
    delve.do("oswr-light", "Torch")
    delve.quiet(5)
    delve.do("oswr-light", "Torch")
    delve.do("oswr-party-rests", faces=[5])
    assert delve.lights == ["Torch 2"]
    delve.do("put-out", "Torch 2")
    assert delve.lights == []


@pytest.mark.parametrize(("rounds", "turns"), [(TURN, 1), (TURN + 1, 2), (6 * TURN, 6)])
def test_a_passing_effect_ends_in_the_turn_that_uses_it_up(rounds, turns):
    delve = Delve(BRAM.under(passing("Glow", "spell", Timer(rounds))))
    for _ in range(turns):
        assert "Glow" in delve.me.under_way
        now = delve.turn(5)
    assert "Glow" not in delve.me.under_way
    assert any("Bram" in line and "Glow" in line for line in now.lines)


def test_rest_is_due_after_six_turns_and_stays_due_until_it_is_taken():
    delve = Delve()
    for _ in range(2):
        assert [delve.turn(5).due for _ in range(7)] == [()] * 5 + [("rest",)] * 2
        delve.do("oswr-party-rests", faces=[6])
    assert (delve.clock.turn, delve.clock.due) == (16, ())


def test_a_rest_rolls_the_die_too_and_answers_its_fatigue():
    delve = Delve(wanderers="goblin")
    delve.do("oswr-party-rests", faces=[4])
    assert delve.clock.due == ()
    delve.do("oswr-party-rests", faces=[1, 3, 4])
    assert delve.clock.met == "goblin"


@pytest.mark.parametrize(
    ("faces", "fatigue"), [((9, 12), [0, 0]), ((8, 12), [1, 0]), ((9, 11), [0, 1])]
)
def test_pushing_on_is_a_dc_12_con_save_each_and_starts_the_hour_again(faces, fatigue):
    delve = Delve()
    delve.quiet(6)
    assert delve.saves("rest", *faces) == (12, fatigue)
    assert (delve.quiet(5).due, delve.quiet(1).due) == ((), ("rest",))


def test_pushing_past_the_hazard_die_does_not_put_off_the_hours_rest():
    delve = Delve()
    delve.quiet(3)
    delve.turn(4)
    assert delve.saves("rest", 1, 20) == (12, [1, 0])
    assert (delve.quiet(1).due, delve.quiet(1).due) == ((), ("rest",))


def test_a_boost_that_rescues_the_save_takes_the_fatigue_back():
    delve = Delve(BRAM)
    assert delve.refusal("oswr-push-on", "rest")
    delve.turn(4)
    assert delve.saves("rest", 8) == (12, [1])
    delve.do("group-amend", delve.me.id, "Boost", faces=[1])
    assert delve.hero.fatigue == 0


@pytest.mark.parametrize(
    ("total", "reaction"),
    list(enumerate(REACTIONS, 2)),
)
def test_a_wanderers_reaction_adds_no_cha(total, reaction):
    now = Delve(hero(CHA=4), wanderers="goblin").turn(1, *two_d6(total))
    assert now.lines[1].startswith(f"Reaction: {reaction} ")


def test_wanderers_are_drawn_from_the_list_and_fight_in_the_numbers_rolled():
    delve = Delve(wanderers="d6 wolves\n\n2d4 goblins, goblin boss\n3 skeletons")
    assert delve.turn(1, 2, 1, 2, 3, 4).lines[0] == "Goblin ×3 (2d4 [1 2]), Goblin Boss ×1"
    assert delve.sizes == [6, 3, 4, 4, 6, 6]
    assert delve.do("oswr-engage").toast == "4 foes are at the table"
    assert [foe.name for foe in delve.foes] == ["Goblin", "Goblin 2", "Goblin 3", "Goblin Boss"]
    assert "met nothing" in delve.refusal("oswr-engage")


def test_wanderers_who_are_not_fought_are_gone_by_the_next_turn():
    delve = Delve(wanderers="goblin")
    delve.turn(1, 3, 4)
    assert "goblin" in delve.turn(2).lines[1]
    assert "met nothing" in delve.refusal("oswr-engage")


def test_a_line_that_is_guessed_at_or_cannot_be_read_says_so():
    assert "Adult" in Delve(wanderers="red dragon").turn(1, 3, 4).lines[-1]
    now = Delve(wanderers="a cold wind").turn(1)
    assert (now.turn, now.met) == (1, "") and "a cold wind" in now.lines[0]


def test_a_turn_takes_real_dice_one_at_a_time_and_is_undone_as_one():
    delve = Delve(BRAM.under(passing("Glow", "spell", Timer(6 * TURN))), wanderers="orc\nd4 wolves")
    delve.do("oswr-light", "Torch")
    delve.quiet(5)
    delve.do("setting", "own_dice", "My own dice", "1")
    before = delve.state
    delve.turn()
    for sides, face in [(6, 1), (2, 2), (4, 3), (6, 6), (6, 6)]:
        request = delve.state.play.request
        assert (request.wanted[len(request.faces)].sides, delve.clock.turn) == (sides, 5)
        delve.heard(delve.engine.give_face(face))
    assert (delve.clock.counts, delve.clock.due, delve.lights) == ((3,), ("rest",), [])
    assert delve.log[-1].own_dice and not delve.me.passing
    delve.undo()
    assert (delve.state.table, delve.me) == (before.table, before.me)


def test_flex_has_turns_but_no_hazard_die():
    night = GameNight(ninja().under(passing("Smoke", "state", Timer(TURN))))
    night.do("seat-here", *night.ids)
    night.do("table-turn")
    assert (night.state.table.clock.turn, night.me.passing) == (1, ())
