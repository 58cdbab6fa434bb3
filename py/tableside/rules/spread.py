"""Exact distributions of terms, as whole-number weights."""

import operator
from collections.abc import Callable, Sequence
from functools import lru_cache, reduce
from itertools import accumulate
from math import comb

from tableside.rules.terms import Dice, Flat, Term, value

# Total -> the number of ways to reach it. Some are cached, so never change one in place.
Spread = dict[int, int]

_OPERATIONS: dict[str, Callable[[int, int], int]] = {
    "+": operator.add,
    "*": operator.mul,
    "/": operator.floordiv,
    "best": max,
}


def spread(term: Term) -> Spread:
    """A term's distribution. Dice that have been rolled count as the number they show."""
    if isinstance(term, Flat) or (isinstance(term, Dice) and len(term.faces) == term.count):
        return {value(term): 1}
    if isinstance(term, Dice):
        ways = _with_faces(term) if term.faces else _pool(term.count, term.sides, term.keep)
    else:
        operation = _OPERATIONS[term.op]
        ways = reduce(lambda a, b: combined(a, b, operation), map(spread, term.terms))
    return ways if term.sign > 0 else {-total: weight for total, weight in ways.items()}


def spread_of_sum(terms: Sequence[Term]) -> Spread:
    ways = {0: 1}
    # Fixed numbers first: adding one to a wide spread costs a pass over all of it.
    for each in sorted(map(spread, terms), key=len):
        ways = combined(ways, each, operator.add)
    return ways


def combined(left: Spread, right: Spread, operation: Callable[[int, int], int]) -> Spread:
    ways: Spread = {}
    for a, a_weight in left.items():
        for b, b_weight in right.items():
            total = operation(a, b)
            ways[total] = ways.get(total, 0) + a_weight * b_weight
    return ways


def _with_faces(dice: Dice) -> Spread:
    """Dice of which only some are down, as when advantage is added to a d20 already rolled."""
    hands = {tuple(sorted(dice.faces)): 1}
    for _ in range(dice.count - len(dice.faces)):
        dealt: dict[tuple[int, ...], int] = {}
        for hand, weight in hands.items():
            for face in range(1, dice.sides + 1):
                kept = tuple(sorted((*hand, face), reverse=dice.keep > 0)[: abs(dice.keep) or None])
                dealt[kept] = dealt.get(kept, 0) + weight
        hands = dealt
    ways: Spread = {}
    for hand, weight in hands.items():
        ways[sum(hand)] = ways.get(sum(hand), 0) + weight
    return ways


@lru_cache(maxsize=64)
def _pool(count: int, sides: int, keep: int) -> Spread:
    if keep == 0 or abs(keep) >= count:
        return _summed(count, sides)
    highest = _highest(count, sides, abs(keep))
    if keep > 0:
        return highest
    return {-keep * (sides + 1) - total: weight for total, weight in highest.items()}


def _summed(count: int, sides: int) -> Spread:
    """Each added die is a sliding window over the running sums of the last distribution."""
    weights = [1]
    for _ in range(count):
        running = list(accumulate(weights + [0] * (sides - 1)))
        weights = list(map(operator.sub, running, [0] * sides + running))
    return dict(enumerate(weights, count))


def _highest(count: int, sides: int, keep: int) -> Spread:
    """Deal out faces from the top down. Once `keep` dice have one, the rest only add weight."""
    done: Spread = {}
    placed: list[Spread] = [{0: 1}] + [{} for _ in range(keep - 1)]
    for face in range(sides, 0, -1):
        for used in range(keep - 1, -1, -1):
            left, missing = count - used, keep - used
            finishing = face**left - sum(
                comb(left, showing) * (face - 1) ** (left - showing) for showing in range(missing)
            )
            for showing in range(1, missing + 1):
                into = done if showing == missing else placed[used + showing]
                factor = finishing if showing == missing else comb(left, showing)
                for total, weight in placed[used].items():
                    reached = total + showing * face
                    into[reached] = into.get(reached, 0) + weight * factor
    return done


def bounds(term: Term) -> tuple[int, int]:
    """Numbers that an unrolled term cannot fall below or rise above."""
    if isinstance(term, Flat):
        return term.value, term.value
    if isinstance(term, Dice):
        low = abs(term.keep) or term.count
        high = low * term.sides
    else:
        low, high = bounds(term.terms[0])
        for part in term.terms[1:]:
            ends = bounds(part)
            corners = [_OPERATIONS[term.op](a, b) for a in (low, high) for b in ends]
            low, high = min(corners), max(corners)
    return (low, high) if term.sign > 0 else (-high, -low)


def effort(term: Term) -> int:
    """Roughly how many steps `spread` would take, found without taking them."""
    return _effort_and_width(term)[0]


def _effort_and_width(term: Term) -> tuple[int, int]:
    if isinstance(term, Flat) or (isinstance(term, Dice) and len(term.faces) == term.count):
        return 1, 1
    if isinstance(term, Dice):
        kept = abs(term.keep) or term.count
        width = kept * (term.sides - 1) + 1
        if kept >= term.count:
            # A pass of `_summed` runs in C, at about a quarter of a step for each total.
            return term.count * width // 8 + width, width
        return term.sides * (term.sides * (kept**3 - kept) // 12 + 4 * kept**2), width
    steps, width = _effort_and_width(term.terms[0])
    for end, part in enumerate(term.terms[1:], 2):
        part_steps, part_width = _effort_and_width(part)
        low, high = bounds(term.replace(terms=term.terms[:end]))
        steps += part_steps + width * part_width
        width = min(width * part_width, high - low + 1)
    return steps + width, width
