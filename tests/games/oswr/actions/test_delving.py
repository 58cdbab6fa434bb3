"""Dungeon Turns with scripted faces, checked against the book."""

import pytest

from tableside.games.flex.rules.sample import sample as ninja
from tableside.games.oswr.actions import delving, journeys
from tableside.games.oswr.state import expedition
from tableside.play.exploring import clock
from tableside.play.party import sessions, table
from tableside.play.rolling import groups
from tableside.rules.features import ongoing
from tableside.rules.timer import TURN, Timer
from tests.chapel import den, opening
from tests.game_night import GameNight, hero
from tests.play.party_at_table import PartyAtTable, two_d6

BRAM, TAMA = hero(name="Bram", CON=1), hero("Magic-User", name="Tama")
REACTIONS = ["Hostile", *["Unfriendly"] * 3, *["Uncertain"] * 3, *["Friendly"] * 3, "Helpful"]


class Delve(PartyAtTable):
    def __init__(self, *party, wanderers=""):
        super().__init__(*(party or (BRAM, TAMA)))
        self.do(opening(den(wanderers=wanderers)))

    def turn(self, *faces):
        self.do(delving.next_turn.does(), faces=faces)
        return self.clock

    def quiet(self, turns):
        return [self.turn(5) for _ in range(turns)][-1]

    def due_after(self, turns):
        self.quiet(turns)
        return self.due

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
    delve.do(delving.light.does("Torch"))
    now = delve.turn(*faces)
    assert (now.turn, now.face, now.title, delve.due) == (1, faces[0], title, due)
    assert set(delve.sizes) == {6} and delve.lights == ["Torch"]
    assert delve.log[-1].text == f"Turn 1: {title}"


@pytest.mark.parametrize(("kind", "turns"), [("Torch", 6), ("Candle", 6), ("Lantern", 36)])
def test_a_light_burns_for_as_long_as_the_book_says(kind, turns):
    delve = Delve()
    delve.do(delving.light.does(kind))
    delve.quiet(turns - 1)
    assert delve.lights == [kind]
    assert f"{kind} burns out" in delve.quiet(1).lines and delve.lights == []


def test_each_light_keeps_its_own_time_and_burns_through_a_rest():
    delve = Delve()
    delve.do(delving.light.does("Torch"))
    delve.quiet(5)
    delve.do(delving.light.does("Torch"))
    delve.do(delving.rest.does(), faces=[5])
    assert delve.lights == ["Torch 2"]
    delve.do(clock.put_out.does("Torch 2"))
    assert delve.lights == []


@pytest.mark.parametrize(("rounds", "turns"), [(TURN, 1), (TURN + 1, 2), (6 * TURN, 6)])
def test_a_passing_effect_ends_in_the_turn_that_uses_it_up(rounds, turns):
    delve = Delve(BRAM.under(ongoing("Glow", "spell", Timer(rounds))))
    for _ in range(turns):
        assert "Glow" in delve.me.timers
        now = delve.turn(5)
    assert "Glow" not in delve.me.timers
    assert any("Bram" in line and "Glow" in line for line in now.lines)


def test_rest_is_due_after_six_turns_and_stays_due_until_it_is_taken():
    delve = Delve()
    for _ in range(2):
        assert [delve.due_after(1) for _ in range(7)] == [()] * 5 + [("rest",)] * 2
        delve.do(delving.rest.does(), faces=[6])
    assert (delve.clock.turn, delve.due) == (16, ())


def test_a_rest_rolls_the_die_too_and_answers_its_fatigue():
    delve = Delve(wanderers="goblin")
    delve.do(delving.rest.does(), faces=[4])
    assert delve.due == ()
    delve.do(delving.rest.does(), faces=[1, 3, 4])
    assert expedition(delve.state).met == "goblin"


@pytest.mark.parametrize(
    ("faces", "fatigue"), [((9, 12), [0, 0]), ((8, 12), [1, 0]), ((9, 11), [0, 1])]
)
def test_pushing_on_is_a_dc_12_con_save_each_and_starts_the_hour_again(faces, fatigue):
    delve = Delve()
    delve.quiet(6)
    assert delve.saves("rest", *faces) == (12, fatigue)
    assert (delve.due_after(5), delve.due_after(1)) == ((), ("rest",))


def test_pushing_past_the_hazard_die_does_not_put_off_the_hours_rest():
    delve = Delve()
    delve.quiet(3)
    delve.turn(4)
    assert delve.saves("rest", 1, 20) == (12, [1, 0])
    assert (delve.due_after(1), delve.due_after(1)) == ((), ("rest",))


def test_a_boost_that_rescues_the_save_takes_the_fatigue_back():
    delve = Delve(BRAM)
    assert delve.refusal(delving.push_on.does("rest"))
    delve.turn(4)
    assert delve.saves("rest", 8) == (12, [1])
    delve.do(groups.amend_member.does(delve.me.id, "Boost"), faces=[1])
    assert delve.hero.fatigue == 0


@pytest.mark.parametrize(
    ("total", "reaction"),
    list(enumerate(REACTIONS, 2)),
)
def test_a_wanderers_reaction_adds_no_cha(total, reaction):
    now = Delve(hero(CHA=4), wanderers="goblin").turn(1, *two_d6(total))
    assert now.lines[-1].startswith(f"Reaction: {reaction} ")


def test_wanderers_are_drawn_from_the_list_and_fight_in_the_numbers_rolled():
    delve = Delve(wanderers="d6 wolves\n2d4 goblins, goblin boss\n3 skeletons")
    assert delve.turn(1, 2, 1, 2, 3, 4).lines[1] == "Goblin ×3 (2d4 [1 2]), Goblin Boss ×1"
    assert delve.sizes == [6, 3, 4, 4, 6, 6]
    assert delve.do(delving.engage.does()).toast == "4 foes are at the table"
    assert [foe.name for foe in delve.foes] == ["Goblin", "Goblin 2", "Goblin 3", "Goblin Boss"]
    assert "met nothing" in delve.refusal(delving.engage.does())


def test_wanderers_who_are_not_fought_are_gone_by_the_next_turn():
    delve = Delve(wanderers="goblin")
    delve.turn(1, 3, 4)
    assert "goblin" in delve.turn(2).lines[1]
    assert "met nothing" in delve.refusal(delving.engage.does())


def test_a_line_that_is_guessed_at_or_cannot_be_read_says_so():
    assert "Adult" in Delve(wanderers="red dragon").turn(1, 3, 4).lines[-1]
    now = (delve := Delve(wanderers="a cold wind")).turn(1)
    assert (now.turn, expedition(delve.state).met) == (1, "") and "a cold wind" in now.lines[0]


def test_a_turn_takes_real_dice_one_at_a_time_and_is_undone_as_one():
    delve = Delve(BRAM.under(ongoing("Glow", "spell", Timer(6 * TURN))), wanderers="orc\nd4 wolves")
    delve.do(delving.light.does("Torch"))
    delve.quiet(5)
    delve.do(sessions.set_setting.does("own_dice", "My own dice", "1"))
    before = delve.state
    delve.turn()
    for sides, face in [(6, 1), (2, 2), (4, 3), (6, 6), (6, 6)]:
        request = delve.state.play.request
        assert (request.wanted[len(request.faces)].sides, delve.clock.turn) == (sides, 5)
        delve.heard(delve.engine.give_face(face))
    assert (expedition(delve.state).counts, delve.due, delve.lights) == ((3,), ("rest",), [])
    assert delve.log[-1].own_dice and not delve.me.ongoing
    delve.undo()
    assert (delve.state.table, delve.me) == (before.table, before.me)


def test_flex_has_turns_but_no_hazard_die():
    night = GameNight(ninja().under(ongoing("Smoke", "state", Timer(TURN))))
    night.do(table.seat_here.does(*night.ids))
    night.do(clock.next_turn.does())
    assert (night.state.table.clock.turn, night.me.ongoing) == (1, ())


def test_each_skipped_rest_keeps_its_save_and_one_rest_answers_them_all():
    delve = Delve()
    delve.turn(4)
    delve.turn(4)
    assert delve.due == ("rest", "rest")
    delve.do(journeys.set_overland.does(True))
    assert delve.saves("rest", 20, 20) == (12, [0, 0]) and delve.due == ("rest",)
    delve.do(delving.rest.does())
    assert delve.due == ()
