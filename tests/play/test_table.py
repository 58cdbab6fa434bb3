"""The Referee's table: the party, group checks, contests and foes."""

from fractions import Fraction

import pytest

from tableside.play import groups, table
from tableside.rules import verdict
from tableside.rules.flex.sample import sample
from tableside.rules.oswr.game import HALF_DOWN, ONES_EARN
from tests.game_night import GameNight, hero, result
from tests.rules.oracle import Die, d


def party(size: int) -> GameNight:
    night = GameNight(*(hero(name=f"Hero {n}") for n in range(size)))
    night.do("seat-here", *night.ids)
    return night


def standing(night: GameNight) -> groups.Standing:
    assert night.state.table.group is not None
    return groups.standing(night.state, night.state.table.group)


def add_foe(night: GameNight, line: str) -> str:
    night.do("oswr-add-foe", "Bog wight", line)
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
    night.do("group-start", "check", "DEX", "", "12")
    night.do("group-roll", faces=[12] * passing + [11] * (size - passing))
    assert standing(night).outcome == usual
    night.do("house-rule", "oswr", HALF_DOWN, "1")
    assert standing(night).outcome == rounded_down


def test_the_verdict_comes_as_soon_as_it_is_settled() -> None:
    night = party(3)
    night.do("group-start", "check", "DEX", "", "12")
    night.do("group-total", night.ids[0], "12")
    assert (standing(night).outcome, standing(night).chance) == ("none", 1 - Fraction(11, 20) ** 2)
    night.do("group-roll", night.ids[1], faces=[15])
    assert night.log[-1].text == "The group passes: 2 of 3, needing 2"
    assert "already rolled" in night.refusal("group-roll", night.ids[1])


def test_a_mixed_groups_chance_is_exact() -> None:
    night = GameNight(hero(DEX=3), hero("Expert", DEX=1), hero(DEX=-1, fatigue=2), hero(), hero())
    night.do("seat-here", *night.ids)
    night.do("group-start", "check", "DEX", "", "16")
    for member, chip in ((0, "Edge"), (1, "PB"), (1, "Boost"), (3, "Setback")):
        night.do("group-chip", night.ids[member], chip)
    night.do("group-modifier", night.ids[4], "1")
    totals = (d(20) + 3 + d(6), d(20) + 3 + d(6).highest(2, 1), d(20) - 3, d(20) - d(6), d(20) + 1)
    successes = sum((total >= 16 for total in totals), Die([0]))
    assert standing(night).chance == successes.probability(">=", 3)


def test_the_nearest_miss_with_a_boost_die_is_the_one_to_save_the_group() -> None:
    night = party(3)
    night.do("group-start", "check", "DEX", "", "12")
    night.do("group-roll", faces=[12, 7, 10])
    now = standing(night)
    assert now.rescuer is not None
    assert (now.outcome, now.rescuer.name, now.rescued_chance) == (
        "failure",
        "Hero 2",
        Fraction(5, 6),
    )
    night.do("group-amend", night.ids[2], "Boost", faces=[2])
    assert (standing(night).outcome, night.state.who(night.ids[2]).boosts) == ("success", 0)


def test_a_late_target_judges_the_rolls_already_made_and_one_may_sit_out() -> None:
    night = party(3)
    night.do("group-start", "check", "DEX", "", "")
    night.do("group-roll", faces=[16, 7, 10])
    assert standing(night).outcome == "none"
    night.do("group-target", "16")
    assert standing(night).outcome == "failure"
    night.do("group-skip", night.ids[1])
    assert standing(night).outcome == "success"


def test_first_contact_is_judged_for_each_hero() -> None:
    night = GameNight(hero(DEX=2), hero(feats=["Improved Initiative"]))
    night.do("seat-here", *night.ids)
    night.do("group-start", "initiative", "DEX", "1", "12")
    night.do("group-roll", faces=[9, 9, 3])
    assert [result(row.roll) for row in standing(night).rows] == [(11, "failure"), (12, "success")]
    assert standing(night).needed is None


def test_own_dice_in_a_group_say_whose_die_is_next() -> None:
    night = party(2)
    night.do("setting", "own_dice", "My own dice", "1")
    night.do("group-start", "save", "DEX", "1", "12")
    night.do("group-roll")
    night.engine.give_face(12)
    request = night.state.play.request
    assert request is not None and request.wanted[-1].label == "Hero 1"


def test_group_actions_are_refused_without_a_party_or_a_roll() -> None:
    assert "Add someone" in GameNight().refusal("group-start", "check", "DEX", "", "12")
    night = party(1)
    assert "No group roll" in night.refusal("group-total", night.ids[0], "12")
    assert "no such roll" in night.refusal("group-start", "stat", "PS", "", "12")


def test_flex_has_no_group_verdict() -> None:
    night = GameNight(sample())
    night.do("seat-here", *night.ids)
    night.do("group-start", "stat", "PA", "", "12")
    night.do("group-roll", faces=[10, 2])
    assert (standing(night).successes, standing(night).outcome) == (1, "none")


def test_a_shared_character_takes_over_their_name_and_a_newer_one_refreshes_the_row() -> None:
    night = GameNight()
    night.do("edit-table", "game", "Game", "oswr")
    night.do("seat-names", "aldith, Bram")
    night.do("seat-copy", hero(id="a1"))
    night.do("seat-copy", hero("Fighter", 9, id="a1"))
    night.do("new-session")
    rows = [
        (seat.role, who.name, who.boosts) for seat, who in table.seated(night.state, foes=False)
    ]
    assert rows == [("copy", "Aldith", 2), ("name", "Bram", 1)]
    assert list(night.state.characters) == []


def test_a_foe_attacks_with_its_hd_and_a_critical_doubles_its_dice() -> None:
    night = GameNight()
    foe = add_foe(night, "HD 3 | AC 13 | Atk claw (d6+1), wail (special)")
    night.do("table-roll", foe, "attack", "0", "15", faces=[12])
    assert result(night.roll_on("table")) == (15, "success")
    night.do("table-roll", foe, "attack", "0", "30", faces=[20])
    night.do("oswr-damage", "table", faces=[3, 4])
    assert night.roll_on("table").total == 8
    assert night.refusal("oswr-damage", "table") == "Roll an attack first."
    night.do("table-roll", foe, "attack", "1", faces=[12])
    assert night.refusal("oswr-damage", "table") == "Wail has no damage dice."


@pytest.mark.parametrize(("subject", "total"), [("", 13), ("excellent", 15), ("terrible", 10)])
def test_a_foe_saves_with_half_its_hd_rounded_up(subject: str, total: int) -> None:
    night = GameNight()
    night.do("table-roll", add_foe(night, "5"), "save", subject, "12", faces=[10])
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
    night.do("table-roll", add_foe(night, "HD 2 | Ml 8"), kind, "", faces=faces)
    assert verdict.headline(night.roll_on("table")) == words


def test_a_foe_contests_with_its_save_bonus() -> None:
    night = party(1)
    night.do("table-contest", night.ids[0], "STR", add_foe(night, "3"), "STR", faces=[12, 10])
    assert night.roll_on("table").outcome == "tie"
    assert "two different" in night.refusal(
        "table-contest", night.ids[0], "STR", night.ids[0], "STR"
    )


def test_a_flex_foe_wins_the_tie_that_it_starts() -> None:
    night = GameNight(sample())
    night.do("flex-add-foe", "Guard", "10", "8", "8", "6", "6")
    guard = night.state.table.seats[0].id
    night.do("table-contest", guard, "MA", night.me.id, "PA", faces=[10, 5, 9, 6])
    assert (night.roll_on("table").outcome, night.sizes) == ("success", [20, 6, 20, 10])


def test_copies_of_a_foe_are_numbered_and_unhurt() -> None:
    night = GameNight()
    foe = add_foe(night, "2")
    night.do("hurt", foe, "5")
    night.do("copy-foe", foe)
    foes = [(who.name, who.life) for _, who in table.seated(night.state, foes=True)]
    assert foes == [("Bog wight", 3), ("Bog wight 2", 8)]


def test_a_hidden_roll_stays_out_of_the_log_until_revealed() -> None:
    night = party(1)
    night.do("house-rule", "oswr", ONES_EARN, "1")
    night.do("edit-table", "hide", "Hide", "1")
    change = night.do("roll-typed", "table", "d20+16 # listen", faces=[1])
    assert (change.spoken, night.log[-1].detail) == ("listen, hidden", "")
    night.do("reveal", "table")
    assert (night.log[-1].text, night.log[-1].detail) == ("Revealed · listen: 17", "d20 [1] + 16")
