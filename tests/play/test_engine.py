"""Undo, the log, a player's own dice, and the tray."""

import pytest

from tableside.games.oswr.actions import fighting, resting
from tableside.games.oswr.rules.game import EXCEED
from tableside.games.oswr.rules.gear import Item
from tableside.games.oswr.rules.monster import Monster
from tableside.play import log
from tableside.play.campaigns import backups, tables
from tableside.play.campaigns.backups import Backup
from tableside.play.campaigns.tables import Invitation
from tableside.play.engine import MOST_STEPS
from tableside.play.party import sessions
from tableside.play.rolling import pad, rolls
from tableside.play.sharing import arrivals
from tableside.play.sheets import characters
from tableside.rules.record import Refused
from tests.game_night import GameNight, hero, item, result


def with_own_dice(*gear: str | Item) -> GameNight:
    night = GameNight(hero(STR=2, gear=gear))
    night.do(sessions.set_setting.does("own_dice", "My own dice", "1"))
    return night


def asked(night: GameNight) -> list[int]:
    """The sizes of the dice still to be typed."""
    request = night.state.play.request
    return [die.sides for die in request.wanted[len(request.faces) :]] if request else []


def give(night: GameNight, *faces: int) -> None:
    for face in faces:
        night.heard(night.engine.give_face(face))


def test_own_dice_are_asked_for_in_turn_resolved_alike_and_marked_in_the_log() -> None:
    night = with_own_dice()
    night.choose("Edge")
    night.do(rolls.roll.does(night.me, "check", "STR"))
    assert asked(night) == [20, 6]
    give(night, 5, 3)
    assert (result(night.last), asked(night)) == ((10, "failure"), [])
    assert night.card.own_dice and night.log[-1].own_dice


def test_a_boost_with_own_dice_is_spent_only_when_its_face_is_given() -> None:
    night = with_own_dice()
    night.do(rolls.roll.does(night.me, "check", "STR"))
    give(night, 8)
    night.do(rolls.amend.does("play", "Boost"))
    assert (asked(night), night.me.boosts) == ([6], 1)
    give(night, 2)
    assert (result(night.last), night.me.boosts) == ((12, "success"), 0)
    assert "0 Boost Dice" in night.refusal(rolls.amend.does("play", "Boost"))


@pytest.mark.parametrize("face", [0, 21])
def test_a_face_that_the_die_lacks_is_refused(face: int) -> None:
    night = with_own_dice()
    night.do(rolls.roll.does(night.me, "check", "STR"))
    with pytest.raises(Refused, match="from 1 to 20"):
        give(night, face)
    assert asked(night) == [20]


def test_a_mistyped_face_is_taken_back() -> None:
    night = with_own_dice()
    night.choose("Edge")
    night.do(rolls.roll.does(night.me, "check", "STR"))
    give(night, 2)
    night.engine.take_face_back()
    give(night, 12, 1)
    assert night.last.total == 15


def test_cancelling_costs_nothing() -> None:
    night = with_own_dice("Longbow", item("Arrows", 5))
    night.choose("Boost")
    before = night.state
    night.do(rolls.roll.does(night.me, "attack", "Longbow"))
    give(night, 2)
    night.engine.cancel_request()
    assert night.state == before
    with pytest.raises(Refused, match="No dice are waiting"):
        give(night, 2)


@pytest.mark.parametrize(("typed", "rolled"), [([9], [4]), ([], [9, 4])])
def test_the_app_rolls_the_rest(typed: list[int], rolled: list[int]) -> None:
    night = with_own_dice()
    night.choose("Edge")
    night.do(rolls.roll.does(night.me, "check", "STR"))
    give(night, *typed)
    night.faces = rolled
    night.heard(night.engine.roll_the_rest())
    assert (night.last.total, night.log[-1].own_dice) == (15, bool(typed))


def test_an_action_with_two_rolls_asks_for_each_in_turn() -> None:
    night = with_own_dice("Supply")
    night.do(characters.edit.does(night.me.id, "fatigue", "Fatigue", "1"))
    night.do(resting.breather.does(night.me, "both"))
    assert asked(night) == [4]
    give(night, 3)
    assert asked(night) == [20]
    give(night, 11)
    assert night.hero.fatigue == 0


def test_undo_withdraws_a_request_for_dice() -> None:
    night = with_own_dice()
    night.do(fighting.toggle_condition.does(night.me, "Poisoned"))
    night.do(rolls.roll.does(night.me, "check", "STR"))
    night.undo()
    assert (asked(night), night.hero.conditions) == ([], ())


def test_undo_returns_a_boost_and_then_the_roll_with_its_choices() -> None:
    night = GameNight(hero())
    night.choose("Edge")
    night.roll("check", "STR", 5, 2)
    night.boost(6)
    night.undo()
    assert (night.last.total, night.me.boosts) == (7, 1)
    night.undo()
    assert (night.state.play.card, night.state.play.pad.setup.chips) == (None, ("Edge",))
    struck = [entry.text for entry in night.log if entry.step in log.undone_steps(night.log)]
    assert struck == [
        "STR check · DC 12: 7, 5 short",
        "Boosted · STR check · DC 12: 13, made it by 1",
    ]


def test_a_deleted_character_comes_back() -> None:
    night = GameNight(hero(), hero(name="Bram"))
    night.do(characters.delete.does(night.me))
    assert night.me.name == "Bram"
    night.undo()
    assert [who.name for who in (night.me, *night.state.characters)] == ["Aldith", "Aldith", "Bram"]


def test_undo_reaches_back_a_fixed_number_of_steps() -> None:
    night = GameNight(hero())
    for _ in range(MOST_STEPS + 5):
        night.do(characters.award.does(night.me.id, ""))
    for _ in range(MOST_STEPS):
        night.undo()
    assert night.me.boosts == 6
    with pytest.raises(Refused, match="nothing to undo"):
        night.undo()


def test_typing_in_a_field_is_one_undo_step() -> None:
    night = GameNight(hero())
    for text in ("1", "12", "120"):
        night.engine.retract("gp")
        night.engine.type_in("gp", characters.edit.does(night.me.id, "gp", "Gold", text))
    assert night.hero.gp == 120
    night.undo()
    assert night.hero.gp == 0


def test_the_session_summary_counts_each_roll_as_it_ended() -> None:
    night = GameNight(hero("Fighter", 9))
    night.roll("check", "STR", 10)
    night.boost(2)
    night.roll("check", "STR", 15)
    night.boost(2)
    night.roll("check", "STR", 3)
    night.roll("check", "STR", 20)
    night.undo()
    night.do(sessions.new_session.does())
    night.roll("check", "STR", 20)
    first = log.summarise(log.by_session(night.log)[1], log.undone_steps(night.log))
    assert first == log.Summary(rolls=3, successes=2, failures=1, boosts=2, rescues=1)


def test_tapped_dice_join_their_own_kind_and_become_a_favourite() -> None:
    night = GameNight(hero())
    for tap in ("d6", "1", "d8", "d6", "1"):
        night.do(pad.add_to_tray.does(tap))
    assert night.state.play.pad.typed == "2d6 + d8 + 2"
    night.do(characters.add_favourite.does(night.me, "Smite"))
    (favourite,) = night.me.favourites
    night.do(rolls.roll_typed.does("play", favourite.dice, favourite.name), faces=[1, 2, 8])
    assert (night.last.title, night.boost(4).total) == ("Smite", 17)


def test_a_tap_never_leaves_the_tray_unrollable() -> None:
    night = GameNight(hero())
    night.do(pad.set_tray_text.does("2000d6"))
    assert "at most 2,000 dice" in night.refusal(pad.add_to_tray.does("d6"))
    night.do(pad.set_tray_text.does("1 # luck"))
    night.do(pad.add_to_tray.does("-1"))
    assert night.state.play.pad.typed == ""


@pytest.mark.parametrize(("choice", "golds"), [("update", [9]), ("both", [0, 9]), ("skip", [0])])
def test_a_backup_replaces_a_character_only_when_told_to(choice: str, golds: list[int]) -> None:
    night = GameNight(hero())
    night.do(
        backups.restore.does(Backup((night.hero.replace(gp=9),)), {night.me.id: choice}, False)
    )
    assert [getattr(who, "gp", None) for who in night.state.characters] == golds


def test_an_invitation_sets_the_table_and_its_house_rules() -> None:
    night = GameNight()
    night.do(tables.join.does(Invitation("oswr", "Tuesdays", (EXCEED, "unheard of"))))
    assert (night.state.table.name, night.state.settings.house) == ("Tuesdays", (EXCEED,))
    assert "does not know" in night.refusal(tables.join.does(Invitation("chess")))


def test_a_monster_cannot_arrive_as_a_players_character() -> None:
    assert "is a foe" in GameNight().refusal(
        arrivals.accept_character.does(Monster(name="Bog wight"))
    )
