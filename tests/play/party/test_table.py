"""The Referee's table: the party, group checks, contests and foes."""

from fractions import Fraction

import pytest

from tableside.games.flex.actions import tactics
from tableside.games.flex.rules.sample import sample
from tableside.games.oswr.actions import fighting
from tableside.games.oswr.actions import foes as oswr_foes
from tableside.games.oswr.rules.game import HALF_DOWN, ONES_EARN
from tableside.play.party import sessions, table
from tableside.play.rolling import groups, rolls
from tableside.play.sheets import characters
from tableside.rules import verdict
from tests.game_night import GameNight, hero, result
from tests.rules.oracle import Die, d


def party(size: int) -> GameNight:
    night = GameNight(*(hero(name=f"Hero {n}") for n in range(size)))
    night.do(table.seat_here.does(*night.ids))
    return night


def standing(night: GameNight) -> groups.Standing:
    assert night.state.table.group is not None
    return groups.standing(night.state, night.state.table.group)


def add_foe(night: GameNight, line: str) -> str:
    night.do(oswr_foes.add_foe.does("Bog wight", line))
    return night.state.table.seats[-1].id


@pytest.mark.parametrize(
    ("passing", "size", "usual", "rounded_down"),
    [
        (2, 4, "success", "success"),
        (1, 4, "failure", "failure"),
        (3, 5, "success", "success"),
        (2, 5, "failure", "success"),
        (1, 5, "failure", "failure"),
        (1, 1, "success", "success"),
        (0, 1, "failure", "failure"),
    ],
)
def test_a_group_passes_when_at_least_half_do(
    passing: int, size: int, usual: str, rounded_down: str
) -> None:
    night = party(size)
    night.do(groups.start.does("check", "DEX", "", "12"))
    night.do(groups.roll_members.does(), faces=[12] * passing + [11] * (size - passing))
    assert standing(night).outcome == usual
    night.do(sessions.set_house_rule.does("oswr", HALF_DOWN, "1"))
    assert standing(night).outcome == rounded_down


def test_the_verdict_comes_as_soon_as_it_is_settled() -> None:
    night = party(3)
    night.do(groups.start.does("check", "DEX", "", "12"))
    night.do(groups.call_total.does(night.ids[0], "12"))
    assert (standing(night).outcome, standing(night).chance) == ("none", 1 - Fraction(11, 20) ** 2)
    night.do(groups.roll_members.does(night.ids[1]), faces=[15])
    assert night.log[-1].text == "The group passes: 2 of 3, needing 2"
    assert "already rolled" in night.refusal(groups.roll_members.does(night.ids[1]))


def test_a_mixed_groups_chance_is_exact() -> None:
    night = GameNight(hero(DEX=3), hero("Expert", DEX=1), hero(DEX=-1, fatigue=2), hero(), hero())
    night.do(table.seat_here.does(*night.ids))
    night.do(groups.start.does("check", "DEX", "", "16"))
    for member, chip in ((0, "Edge"), (1, "PB"), (1, "Boost"), (3, "Setback")):
        night.do(groups.set_member_chip.does(night.ids[member], chip))
    night.do(groups.step_member_modifier.does(night.ids[4], "1"))
    totals = (d(20) + 3 + d(6), d(20) + 3 + d(6).highest(2, 1), d(20) - 3, d(20) - d(6), d(20) + 1)
    successes = sum((total >= 16 for total in totals), Die([0]))
    assert standing(night).chance == successes.probability(">=", 3)


def test_the_nearest_miss_with_a_boost_die_is_the_one_to_save_the_group() -> None:
    night = party(3)
    night.do(groups.start.does("check", "DEX", "", "12"))
    night.do(groups.roll_members.does(), faces=[12, 7, 10])
    now = standing(night)
    assert now.rescuer is not None
    assert (now.outcome, now.rescuer.name, now.rescued_chance) == (
        "failure",
        "Hero 2",
        Fraction(5, 6),
    )
    night.do(groups.amend_member.does(night.ids[2], "Boost"), faces=[2])
    assert (standing(night).outcome, night.state.who(night.ids[2]).boosts) == ("success", 0)


def test_a_late_target_judges_the_rolls_already_made_and_one_may_sit_out() -> None:
    night = party(3)
    night.do(groups.start.does("check", "DEX", "", ""))
    night.do(groups.roll_members.does(), faces=[16, 7, 10])
    assert standing(night).outcome == "none"
    night.do(groups.set_group_target.does("16"))
    assert standing(night).outcome == "failure"
    night.do(groups.skip_member.does(night.ids[1]))
    assert standing(night).outcome == "success"


def test_first_contact_is_judged_for_each_hero() -> None:
    night = GameNight(hero(DEX=2), hero(feats=["Improved Initiative"]))
    night.do(table.seat_here.does(*night.ids))
    night.do(groups.start.does("initiative", "DEX", "1", "12"))
    night.do(groups.roll_members.does(), faces=[9, 9, 3])
    assert [result(row.roll) for row in standing(night).rows] == [(11, "failure"), (12, "success")]
    assert standing(night).needed is None


def test_own_dice_in_a_group_say_whose_die_is_next() -> None:
    night = party(2)
    night.do(sessions.set_setting.does("own_dice", "My own dice", "1"))
    night.do(groups.start.does("save", "DEX", "1", "12"))
    night.do(groups.roll_members.does())
    night.engine.give_face(12)
    request = night.state.play.request
    assert request is not None and request.wanted[-1].label == "Hero 1"


def test_group_actions_are_refused_without_a_party_or_a_roll() -> None:
    assert "Add someone" in GameNight().refusal(groups.start.does("check", "DEX", "", "12"))
    night = party(1)
    assert "No group roll" in night.refusal(groups.call_total.does(night.ids[0], "12"))
    assert "no such roll" in night.refusal(groups.start.does("stat", "PS", "", "12"))


def test_flex_has_no_group_verdict() -> None:
    night = GameNight(sample())
    night.do(table.seat_here.does(*night.ids))
    night.do(groups.start.does("stat", "PA", "", "12"))
    night.do(groups.roll_members.does(), faces=[10, 2])
    assert (standing(night).successes, standing(night).outcome) == (1, "none")


def test_a_shared_character_takes_over_their_name_and_a_newer_one_refreshes_the_row() -> None:
    night = GameNight()
    night.do(table.edit_table.does("game", "Game", "oswr"))
    night.do(table.seat_names.does("aldith, Bram"))
    night.do(table.seat_copy.does(hero(id="a1")))
    night.do(table.seat_copy.does(hero("Fighter", 9, id="a1")))
    night.do(sessions.new_session.does())
    rows = [
        (seat.role, who.name, who.boosts) for seat, who in table.seated(night.state, foes=False)
    ]
    assert rows == [("copy", "Aldith", 2), ("name", "Bram", 1)]
    assert list(night.state.characters) == []


def test_a_foe_attacks_with_its_hd_and_a_critical_doubles_its_dice() -> None:
    night = GameNight()
    foe = add_foe(night, "HD 3 | AC 13 | Atk claw (d6+1), wail (special)")
    night.do(table.table_roll.does(foe, "attack", "0", "15"), faces=[12])
    assert result(night.roll_on("table")) == (15, "success")
    night.do(table.table_roll.does(foe, "attack", "0", "30"), faces=[20])
    night.do(fighting.roll_damage.does("table"), faces=[3, 4])
    assert night.roll_on("table").total == 8
    assert night.refusal(fighting.roll_damage.does("table")) == "Roll an attack first."
    night.do(table.table_roll.does(foe, "attack", "1"), faces=[12])
    assert night.refusal(fighting.roll_damage.does("table")) == "Wail has no damage dice."


@pytest.mark.parametrize(("subject", "total"), [("", 13), ("excellent", 15), ("terrible", 10)])
def test_a_foe_saves_with_half_its_hd_rounded_up(subject: str, total: int) -> None:
    night = GameNight()
    night.do(table.table_roll.does(add_foe(night, "5"), "save", subject, "12"), faces=[10])
    assert night.roll_on("table").total == total


@pytest.mark.parametrize(
    ("kind", "faces", "words"),
    [
        ("morale", (4, 4), "Holds"),
        ("morale", (4, 5), "Breaks"),
        ("reaction", (1, 1), "Hostile"),
        ("reaction", (1, 2), "Unfriendly"),
        ("reaction", (1, 4), "Unfriendly"),
        ("reaction", (1, 5), "Uncertain"),
        ("reaction", (3, 5), "Uncertain"),
        ("reaction", (4, 5), "Friendly"),
        ("reaction", (6, 5), "Friendly"),
        ("reaction", (6, 6), "Helpful"),
    ],
)
def test_morale_and_reactions(kind: str, faces: tuple[int, int], words: str) -> None:
    night = GameNight()
    night.do(table.table_roll.does(add_foe(night, "HD 2 | Ml 8"), kind, ""), faces=faces)
    assert verdict.headline(night.roll_on("table")) == words


def test_a_foe_contests_with_its_save_bonus() -> None:
    night = party(1)
    night.do(
        table.table_contest.does(night.ids[0], "STR", add_foe(night, "3"), "STR"), faces=[12, 10]
    )
    assert night.roll_on("table").outcome == "tie"
    assert "two different" in night.refusal(
        table.table_contest.does(night.ids[0], "STR", night.ids[0], "STR")
    )


def test_a_flex_foe_wins_the_tie_that_it_starts() -> None:
    night = GameNight(sample())
    night.do(tactics.add_foes.does("Guard", "1", "10", "4", "", "", "PS", "", "8", "8", "6", "6"))
    guard = night.state.table.seats[0].id
    night.do(table.table_contest.does(guard, "MA", night.me.id, "PA"), faces=[10, 5, 9, 6])
    assert (night.roll_on("table").outcome, night.sizes) == ("success", [20, 6, 20, 10])


def test_copies_of_a_foe_are_numbered_and_unhurt() -> None:
    night = GameNight()
    foe = add_foe(night, "2")
    night.do(characters.hurt.does(foe, "5"))
    night.do(table.copy_foe.does(foe))
    foes = [(who.name, who.life) for _, who in table.seated(night.state, foes=True)]
    assert foes == [("Bog wight", 3), ("Bog wight 2", 8)]


def test_a_hidden_roll_stays_out_of_the_log_until_revealed() -> None:
    night = party(1)
    night.do(sessions.set_house_rule.does("oswr", ONES_EARN, "1"))
    night.do(table.edit_table.does("hide", "Hide", "1"))
    change = night.do(rolls.roll_typed.does("table", "d20+16 # listen"), faces=[1])
    assert (change.spoken, night.log[-1].detail) == ("listen, hidden", "")
    night.do(rolls.reveal.does("table"))
    assert (night.log[-1].text, night.log[-1].detail) == ("Revealed · listen: 17", "d20 [1] + 16")
