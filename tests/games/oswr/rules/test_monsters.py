"""Foes from Hit Dice and from pasted stat lines."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tableside.games.oswr.readers.stat_lines.reading import read_foes
from tableside.games.oswr.rules.monster import Monster
from tableside.games.oswr.rules.strikes import Strike
from tableside.rules.record import Refused
from tableside.rules.resolver import Setup, plan
from tests.games.oswr.foes import first_foe


def test_a_whole_stat_block_in_markdown() -> None:
    foe = first_foe(
        "## Bog Wight\n**HD 5 | AC 15 | HP 23** | Darkvision<br>\n"
        "Atk 2 claws (d4), bite (2d6+1 cold) or mud (d6, Near) | Mv Slow | Ml 10 | XP 250<br>\n"
        "Smells of peat."
    )
    assert (foe.name, foe.hd, foe.ac, foe.life, foe.morale) == ("Bog Wight", 5, 15, 23, 10)
    assert foe.strikes == (
        Strike("Claws", "d4", count=2, kinds=("slashing",)),
        Strike("Bite", "2d6+1 cold", kinds=("piercing",)),
        Strike("Mud", "d6", note="Near", alternative=True),
    )


@pytest.mark.parametrize(
    ("line", "hd", "hp", "save"),
    [
        ("HD 4 | AC 14 | HP 16", 4, 16, 2),
        ("1", 1, 4, 1),
        ("hd: 7", 7, 28, 4),
        ("HD 6-9 | AC 15 | HP HD×4", 6, 24, 3),
        ("HD 10/14 | AC 15", 10, 40, 5),
        ("½", 0, 2, 1),
        ("HD 1/2 | HP 3", 0, 3, 1),
    ],
)
def test_hp_is_4_for_each_hd_and_saves_round_up(line: str, hd: int, hp: int, save: int) -> None:
    foe = first_foe(line)
    assert (foe.hd, foe.life, foe.save_bonus) == (hd, hp, save)


@pytest.mark.parametrize(
    ("attacks", "strikes"),
    [
        ("none", []),
        ("gaze (special)", [("Gaze", "")]),
        ("horn (d8 + poison) or hex", [("Horn", "d8"), ("Hex", "")]),
        ("fork (d6), pan (d4), or lid (1)", [("Fork", "d6"), ("Pan", "d4"), ("Lid", "1")]),
        ("2d6+1", [("Attack", "2d6+1")]),
        ("stomp (5000d6)", [("Stomp", "")]),
    ],
)
def test_no_attack_is_lost_or_invented(attacks: str, strikes: list[tuple[str, str]]) -> None:
    foe = first_foe(f"HD 2 | Atk {attacks} | Ml 7")
    assert [(strike.name, strike.damage) for strike in foe.strikes] == strikes


@pytest.mark.parametrize(
    ("line", "cause"),
    [("AC 14", "no Hit Dice"), ("HD 100", "HD must"), ("HD 1 Ml 13", "not a score on 2d6")],
)
def test_a_bad_number_is_asked_about_with_its_cause(line: str, cause: str) -> None:
    assert cause in read_foes(line)[0].doubts[0].text


def test_a_paste_that_is_too_long_is_refused() -> None:
    with pytest.raises(Refused, match="at most"):
        first_foe("x" * 20_001)


@pytest.mark.parametrize(
    ("hd", "ordinary", "strong", "xp"), [(0, 1, 1, 5), (1, 1, 1, 10), (7, 4, 7, 490)]
)
def test_a_strong_save_is_never_worse_and_xp_follows_hd(hd, ordinary, strong, xp) -> None:
    foe = Monster(hd=hd)
    saves = [plan(foe, "save", kind, Setup()).filled(iter([10])) for kind in ("", "excellent")]
    assert [each.total - 10 for each in saves] == [ordinary, strong]
    assert foe.xp == xp


PIECES = [
    "HD ",
    "HD 3 ",
    "AC ",
    "HP ",
    "Ml ",
    "Atk ",
    "|",
    "(",
    ")",
    ",",
    "d6",
    "0",
    "7",
    "½",
    "ß",
    "\n",
]


@settings(max_examples=200, derandomize=True, deadline=None, database=None)
@given(st.lists(st.sampled_from(PIECES), max_size=14).map("".join))
def test_any_line_is_a_living_foe_or_a_refusal(line: str) -> None:
    try:
        foe = first_foe(line)
    except Refused as refusal:
        assert str(refusal)
    else:
        assert isinstance(foe, Monster) and foe.life >= 1 and foe.name
