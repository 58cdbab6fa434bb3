"""Dice as people type them."""

import operator
from collections.abc import Callable
from fractions import Fraction
from random import Random
from typing import Any

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tableside.play.engine import fair_dice
from tableside.rules import NotationError, distribution, spread
from tableside.rules.notation import parse
from tableside.rules.roll import Roll
from tableside.rules.terms import Calc, written
from tests.rules.oracle import Die, d, exactly

QUICK = settings(max_examples=200, derandomize=True, deadline=None, database=None)
READINGS = [
    (["d20", "1D20", " 1 d 20 ", "d２０", "1W20", "1к20", "ｄ２０"], d(20), ""),
    (["1d20 + 5", "d20+5", "/r d20+5", "!roll d20+5", "d20 plus 5"], d(20) + 5, ""),
    (["d20−1", "d20–1", "d20—1", "d20+-1", "d20 minus 1"], d(20) - 1, ""),
    (["d20+2d6-1d6"], d(20) + 2 @ d(6) - d(6), ""),
    (
        [
            "4d6kh3",
            "4d6k3",
            "4d6dl1",
            "4d6d1",
            "4d6-L",
            "4d6 drop lowest",
            "4d6 keep the best three",
        ],
        d(6).highest(4, 3),
        "",
    ),
    (["2d20kh", "2d20 keep highest"], d(20).highest(2, 1), ""),
    (["2d20kl", "2d20kl1", "2d20 drop highest"], d(20).lowest(2, 1), ""),
    (["4d4 × 10", "4d4x10", "4d4*10"], (4 @ d(4)) * 10, ""),
    (["(2d6+1)/2", "(2d6+1)÷2"], (2 @ d(6) + 1) // 2, ""),
    (["d%", "d100", "d00"], d(100), ""),
    (["d3"], d(3), ""),
    (["d50"], d(50), ""),
    (["d66"], d(6) * 10 + d(6), ""),
    (["1d20+6 dex save"], d(20) + 6, "dex save"),
    (["d20 kick the door"], d(20), "kick the door"),
    (["2d6 damage"], 2 @ d(6), "damage"),
    (["d8 # torch"], d(8), "torch"),
    (["4d4 × 10 gp"], (4 @ d(4)) * 10, "gp"),
    (["d20 x-ray"], d(20), "x-ray"),
    (["d20+2 xp"], d(20) + 2, "xp"),
    (["2d6 and 1d4"], 2 @ d(6) + d(4), ""),
    (["d20+5 adv", "d20+5 advantage", "2d20+5 keep highest"], d(20).highest(2, 1) + 5, ""),
    (["d20+5 dis", "d20+5 disadvantage", "d20 with disadv +5"], d(20).lowest(2, 1) + 5, ""),
    (["2d6 × 1,000"], (2 @ d(6)) * 1_000, ""),
    (["12d66"], 12 @ (d(6) * 10 + d(6)), ""),
    (["d20 disarm the trap"], d(20), "disarm the trap"),
    (["d20 drop the rope"], d(20), "drop the rope"),
    (["d20 hide and seek"], d(20), "hide and seek"),
    (["d20 cliff edge"], d(20), "cliff edge"),
    (["d20 room 5"], d(20), "room 5"),
    (["d8 (two-handed)"], d(8), "two-handed"),
    (["d8 # torch + 2"], d(8), "torch + 2"),
    (["1d8+3 slashing + 1d6 fire"], d(8) + 3 + d(6), "slashing, fire"),
    (["2d8[fire]+1d6[cold]"], 2 @ d(8) + d(6), "fire, cold"),
    (["d20 bless +d4"], d(20) + d(4), "bless"),
    (["d8 sword +3"], d(8) + 3, "sword"),
    (["d20+5 vs 15", "d20+5 dc 15", "d20+5>=15"], d(20) + 5, ""),
]


@pytest.mark.parametrize(
    ("text", "die", "label"),
    [(text, die, label) for texts, die, label in READINGS for text in texts],
)
def test_how_text_is_read(text: str, die: Any, label: str) -> None:
    assert distribution(text) == exactly(die)
    assert parse(text).label == label


def test_each_word_labels_the_term_before_it() -> None:
    labels = [term.label for term in parse("1d8+3 slashing + 1d6 fire").terms]
    assert labels == ["", "slashing", "fire"]


def test_typed_dice_do_not_cancel() -> None:
    assert written(parse("d20+2d6-1d6").terms) == "d20 + 2d6 − d6"


@pytest.mark.parametrize(
    ("text", "position", "cause"),
    [
        ("", 0, "Type some dice"),
        ("d", 1, "how many sides"),
        ("d0", 1, "from 1 to 1,000 sides"),
        ("2d", 2, "how many sides"),
        ("d20+", 4, "found the end"),
        ("(d6", 0, "never closed"),
        ("3d6kh4", 3, "cannot keep 4 of 3"),
        ("d6/0", 3, "divide by zero"),
        ("d6/(d4-2)", 3, "divide by zero"),
        ("d20 5", 4, "between two numbers"),
        ("1.5d6", 1, "whole numbers"),
        ("d6!", 2, "exploding"),
        ("d6)", 2, "never opened"),
        ("0d6", 0, "at least one die"),
        ("d٦", 1, "how many sides"),
        ("d6²", 2, "not dice notation"),
        ("d6e", 2, "“e” is not dice notation"),
        ("4dF", 2, "how many sides"),
        ("2d6r1", 3, "“r1” is not dice notation"),
        ("6#4d6", 1, "cannot be repeated"),
        ("d20+STR", 4, "found “STR”"),
        ("d20+3 edge", 6, "needs a character"),
        ("2d6 reroll ones", 4, "would not be obeyed"),
        ("d20 sneak < 5", 10, "not dice notation"),
        ("d6[+2]", 3, "would not be obeyed"),
        ("2d6 fire, 1d4 cold", 8, "a comma can't join two rolls"),
        ("d20+5, 1d8+3", 5, "a comma can't join two rolls"),
        ("d20+5; d8", 5, "a semicolon"),
        ("d6 fire and 3 rounds", 8, "write \\+"),
        ("2d6 adv", 4, "must follow one d20"),
        ("d20 no advantage", 4, "leave out"),
        ("d20 adv dis", 8, "second rule"),
        ("2d6+2d4+1 drop lowest", 10, "must follow the dice"),
        ("d20 vs 15 +5", 4, "after the whole roll"),
    ],
)
def test_a_refusal_names_the_place_and_the_cause(text: str, position: int, cause: str) -> None:
    with pytest.raises(NotationError, match=cause) as refused:
        parse(text)
    assert refused.value.position == position


@pytest.mark.parametrize(
    ("inside", "outside", "limit"),
    [
        ("1500d10+500d8", "1500d10+501d8", "2,000 dice"),
        ("1000d66", "1001d66", "2,000 dice"),
        ("100d1000kh50", "9" * 150 + "d6", "2,000 dice"),
        ("d1000", "d1001", "1,000 sides"),
        ("d6+" + "9" * 197, "d6+" + "9" * 198, "200 characters"),
        ("(" * 10 + "d6" + ")" * 10, "(" * 11 + "d6" + ")" * 11, "10 deep"),
    ],
)
def test_a_roll_at_a_limit_rolls_and_one_past_it_is_refused(
    inside: str, outside: str, limit: str
) -> None:
    assert rolled(inside) >= 1
    with pytest.raises(NotationError, match=limit):
        parse(outside)


def test_odds_that_would_take_too_long_say_so() -> None:
    with pytest.raises(NotationError, match="can be rolled"):
        distribution("100d1000kh50")


def rolled(text: str) -> int:
    roll = Roll("", parse(text).terms)
    return roll.filled(iter(fair_dice(Random(0))(roll.wanted()))).total


@st.composite
def pools(draw: st.DrawFn) -> tuple[str, Any]:
    count, sides = draw(st.integers(1, 4)), draw(st.sampled_from([1, 2, 3, 4, 6, 8]))
    kept, die = draw(st.integers(1, count)), d(sides)
    forms = {
        "": count @ die,
        f"kh{kept}": die.highest(count, kept),
        f"kl{kept}": die.lowest(count, kept),
        f"dl{count - kept}": die.highest(count, kept),
        f"dh{count - kept}": die.lowest(count, kept),
    }
    suffix = draw(st.sampled_from(list(forms)))
    return f"{count}d{sides}{suffix}", forms[suffix]


@st.composite
def joined(draw: st.DrawFn, parts: st.SearchStrategy[tuple[str, Any]]) -> tuple[str, Any]:
    (left, a), (right, b) = draw(parts), draw(parts)
    operations = {"+": operator.add, "-": operator.sub, "*": operator.mul}
    if b.min_outcome() > 0 or b.max_outcome() < 0:
        operations["/"] = operator.floordiv
    symbol = draw(st.sampled_from(list(operations)))
    text, die = f"({left}{symbol}{right})", operations[symbol](a, b)
    return (f"-{text}", -die) if draw(st.booleans()) else (text, die)


NUMBERS = st.integers(-9, 9).map(lambda number: (str(number), Die([number])))
EXPRESSIONS = st.recursive(pools() | NUMBERS, joined, max_leaves=4)


@QUICK
@given(EXPRESSIONS)
def test_generated_notation_matches_icepool_and_survives_being_written(
    case: tuple[str, Any],
) -> None:
    text, die = case
    assert distribution(text) == exactly(die)
    assert distribution(written(parse(text).terms)) == exactly(die)
    assert rolled(text) in exactly(die)


LABELS = ("fire", "dex save", "disarm", "x-ray", "plush", "drop the rope", "kick", "dagger", "火")
WORDS = {"+": ("+", "plus", "and", "＋"), "-": ("-", "−", "–", "minus")}


def dressed(chance: Random) -> tuple[str, Any, list[str]]:
    """Known terms, with words, brackets and spacing between them as people might type."""
    text, die, labels = "", Die([0]), []
    for place in range(chance.randint(1, 4)):
        count, sides, number = chance.randint(2, 4), chance.choice((4, 6, 8)), chance.randint(1, 9)
        letter = chance.choice("dDW")
        term, value = chance.choice(
            (
                (str(number), Die([number])),
                (f"{letter}{sides}", d(sides)),
                (f"{count}{letter}{sides}", count @ d(sides)),
                (f"{count} d {sides} x {number}", (count @ d(sides)) * number),
                (f"({count}d{sides}+1)/2", (count @ d(sides) + 1) // 2),
                (
                    f"{count}d{sides}{chance.choice(('d1', '-L', 'dl', ' drop the lowest'))}",
                    d(sides).highest(count, count - 1),
                ),
            )
        )
        sign = chance.choice("+-") if place else "+"
        parts = [chance.choice(WORDS[sign])] if place else []
        parts.append(term)
        if chance.random() < 0.5:
            labels.append(chance.choice(LABELS))
            parts.append(chance.choice(("{}", "[{}]", "({})", "{},")).format(labels[-1]))
        for part in parts:
            # Two words, or two numbers, that touch would be another word or number.
            merges = text[-1:].isalpha() and part[0].isalpha()
            text += chance.choice((" ", "  ", "\xa0", *[""] * (not merges))) + part
        die = die + value if sign == "+" else die - value
    return text, die, labels


@pytest.mark.parametrize("seed", range(4))
def test_terms_with_words_between_them_match_icepool_or_are_refused(seed: int) -> None:
    chance, read = Random(seed), 0
    for _ in range(150):
        text, die, labels = dressed(chance)
        try:
            found = distribution(text)
        except NotationError:
            continue
        read += 1
        assert found == exactly(die), text
        assert parse(text).label == ", ".join(labels), text
    assert read > 100


@pytest.mark.parametrize(
    "text", ["-(d6/2)", "3*-(d6/2)", "d6" + "*2/2" * 12, "-d66", "2d66/3", "5-(d4-d6)", "d8/(2*2)"]
)
def test_written_notation_means_the_same(text: str) -> None:
    assert distribution(written(parse(text).terms)) == distribution(text)


PIECES = [*"dD%()+-−*x×/÷ #!.,k٣²５\0\ud83d", "kh", "dl", "d6", "2d20", "d66", "0", "1", "9" * 40]
PIECES += ["[", "]", " fire", " and ", " adv", " drop lowest", " vs ", ">=", "-L", " edge", "keep"]


@settings(QUICK, max_examples=600)
@given(st.text(max_size=30) | st.lists(st.sampled_from(PIECES), max_size=9).map("".join))
def test_any_text_is_a_roll_or_a_notation_error(text: str) -> None:
    try:
        whole = Calc("", "+", parse(text).terms)
    except NotationError as error:
        assert error.position is None or 0 <= error.position <= len(text)
        return
    low, high = spread.bounds(whole)
    assert low <= rolled(text) <= high
    if spread.effort(whole) < 20_000:
        assert sum(distribution(text).values()) == Fraction(1)


@pytest.mark.parametrize(
    "text", ["d100*d100", "10d20+10d12", "d20*d20*d6+d8", "d50*d50/d6", "5d66", "6d12kh3*d20"]
)
def test_effort_bounds_the_pairs_that_are_combined(
    text: str, monkeypatch: pytest.MonkeyPatch
) -> None:
    pairs, combined = [], spread.combined

    def counted(
        a: spread.Spread, b: spread.Spread, how: Callable[[int, int], int]
    ) -> spread.Spread:
        pairs.append(len(a) * len(b))
        return combined(a, b, how)

    monkeypatch.setattr(spread, "combined", counted)
    whole = Calc("", "+", parse(text).terms)
    spread.spread(whole)
    assert sum(pairs) <= spread.effort(whole) <= 10 * sum(pairs)
