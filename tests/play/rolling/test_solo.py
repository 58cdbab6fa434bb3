"""The oracle, the scene check, ideas and notes, in both games."""

import re
from collections import Counter
from fractions import Fraction
from itertools import product
from random import Random

import pytest

from tableside.content import ideas
from tableside.content.tables import RandomTable
from tableside.games.flex.rules.sample import sample as ninja
from tableside.play.journal import notes as journal_notes
from tableside.play.rolling import solo
from tableside.rules import odds, verdict
from tableside.rules.solo import ORACLES, SCENE
from tests.game_night import GameNight, hero

ANSWERS = ("No, and worse", "No", "No", "Yes", "Yes", "Yes, and better")
SCENES = ("Interrupted", *["As expected"] * 4, "An opportunity")


@pytest.fixture(params=[(hero(),), (ninja(),), ()], ids=["oswr", "flex", "nobody"])
def night(request):
    return GameNight(*request.param)


@pytest.mark.parametrize(
    ("asked", "dice", "keep", "rows", "ways"),
    [
        ("unlikely", 2, min, ANSWERS, [11, 16, 8, 1]),
        ("even", 1, max, ANSWERS, [1, 2, 2, 1]),
        ("likely", 2, max, ANSWERS, [1, 8, 16, 11]),
        ("scene", 1, max, SCENES, [1, 4, 1]),
    ],
)
def test_every_fall_of_the_dice(night, asked, dice, keep, rows, ways):
    seen = Counter()
    for faces in product(range(1, 7), repeat=dice):
        night.do(solo.ask.does(asked), faces=faces)
        answer = verdict.headline(night.roll_on("table"))
        assert (answer, night.sizes) == (rows[keep(faces) - 1], [6] * dice)
        seen[answer] += 1
    assert [seen[row] for row in dict.fromkeys(rows)] == ways


def test_the_chances_of_a_yes_and_of_an_opportunity():
    chances = [odds.chance(ORACLES[name]) for name in ("unlikely", "even", "likely")]
    assert chances == [Fraction(1, 4), Fraction(1, 2), Fraction(3, 4)]
    assert odds.chance(SCENE) == Fraction(1, 6)


@pytest.mark.parametrize(("kind", "lines"), [("NPC", 3), ("Name", 2), ("Item", 2), ("Faction", 3)])
def test_an_idea_needs_no_dice_and_goes_in_the_log(night, kind, lines):
    night.do(solo.idea.does(kind))
    card = night.state.table.card
    assert (night.log[-1].text, len(card.lines)) == (f"{kind}: {card.title}", lines)
    assert night.log[-1].detail == "; ".join(card.lines)


@pytest.mark.parametrize("kind", ideas.IDEAS)
def test_ideas_vary_and_read_cleanly(kind):
    chance = Random(1)
    made = [(title, *lines) for title, lines in (ideas.IDEAS[kind](chance) for _ in range(500))]
    assert len(set(made)) > 480
    for line in {line for idea in made for line in idea}:
        assert re.fullmatch(r"[A-Z][\w'-]*(,? [\w'-]+)+", line)


def test_no_list_repeats_itself():
    lists = [each.rows for each in vars(ideas).values() if isinstance(each, RandomTable)]
    assert lists and all(len({row.text for row in each}) == len(each) >= 8 for each in lists)


def test_a_note_is_kept_as_written_up_to_its_limit_and_can_be_undone(night):
    for text in ("<b>We ran</b>\nand ran", "x" * 10_000):
        night.do(journal_notes.write_note.does(f" {text} "))
        assert (night.log[-1].text, night.log[-1].note) == (text, True)
    night.undo()
    assert night.log[-1].undoes == night.log[-2].step
    assert "10,000" in night.refusal(journal_notes.write_note.does("x" * 10_001))
    assert "Write something" in night.refusal(journal_notes.write_note.does(" \n"))
