"""Exact chances of a roll's outcomes, over whichever of its dice are still to roll."""

from collections.abc import Sequence
from fractions import Fraction

from tableside.rules.roll import FAILURE, NONE, SUCCESS, TIE, Bands, Meet, Roll, Under
from tableside.rules.spread import Spread, combined, effort, spread, spread_of_sum
from tableside.rules.terms import Calc, Dice, dice_in, wanted

# Play works out six chances on a tap. Real rolls span under 200 totals; a home-made 99d100 would
# freeze it, so such a roll shows no chance.
MOST_TOTALS = 500
# About what a phone gets through in the time of a tap.
MOST_EFFORT = 40_000


def totals(roll: Roll) -> Spread:
    ways = spread_of_sum(roll.terms)
    return ways if roll.floor is None else combined(ways, {roll.floor: 1}, max)


def effort_of_chart(roll: Roll) -> int:
    """Roughly how many steps it takes to set each of a roll's totals against the other side's."""
    sides = [
        Calc("", "+", each.terms) for each in (roll, roll.other) if each and wanted(each.terms)
    ]
    return effort(Calc("", "+", tuple(sides))) if sides else 0


def chance(roll: Roll) -> Fraction | None:
    """The chance of success, or None when nothing is known to judge the roll by."""
    ways = _outcomes(roll)
    return Fraction(ways.get(SUCCESS, 0), sum(ways.values())) if ways else None


def chances(roll: Roll) -> tuple[Fraction, Fraction, Fraction] | None:
    """The chances to win, tie and lose."""
    ways = _outcomes(roll)
    if not ways:
        return None
    win, tie, lose = (Fraction(ways.get(o, 0), sum(ways.values())) for o in (SUCCESS, TIE, FAILURE))
    return win, tie, lose


def _width(roll: Roll) -> int:
    terms = roll.terms + (roll.other.terms if roll.other else ())
    waiting = (dice for dice in dice_in(terms) if len(dice.faces) < dice.count)
    return sum((abs(dice.keep) or dice.count) * dice.sides for dice in waiting)


def _intricate(roll: Roll) -> bool:
    """Whether its odds may cost far more than its width says, as a product's do."""
    return any(
        isinstance(term, Calc) or (isinstance(term, Dice) and abs(term.keep) > 1)
        for term in roll.terms
    )


def _outcomes(roll: Roll) -> dict[str, int]:
    rule = roll.rule
    if roll.too_big:
        return {}
    if roll.decided != NONE:
        return {roll.decided: 1}
    if _width(roll) > MOST_TOTALS or (_intricate(roll) and effort_of_chart(roll) > MOST_EFFORT):
        return {}
    ways: dict[str, int] = {}
    if isinstance(rule, Bands):
        for total, weight in totals(roll).items():
            outcome = rule.row(total).outcome
            ways[outcome] = ways.get(outcome, 0) + weight
        return ways if any(row.outcome != NONE for row in rule.rows) else {}
    if roll.other:
        targets = totals(roll.other)
    elif roll.target is not None:
        targets = {roll.target: 1}
    else:
        return {}
    mine, sure = _without_sure_faces(roll)
    above = level = below = 0
    for target, target_weight in targets.items():
        over = sum(weight for total, weight in mine.items() if total > target)
        equal = mine.get(target, 0)
        above += (over + sure) * target_weight
        level += equal * target_weight
        below += (sum(mine.values()) - over - equal) * target_weight
    if isinstance(rule, Under):
        above, below = below, above
    ways = {SUCCESS: above, TIE: 0, FAILURE: below}
    ways[roll.level] += level
    return ways


def _without_sure_faces(roll: Roll) -> tuple[Spread, int]:
    """The totals that must be judged, and the weight of the natural 20s that need not be."""
    if not (isinstance(roll.rule, Meet) and roll.rule.twenty_wins and roll.d20):
        return totals(roll), 0
    faces, rest = dict(spread(roll.d20)), spread_of_sum(roll.terms[1:])
    sure = faces.pop(20, 0) * sum(rest.values())
    return combined(faces, rest, int.__add__), sure


def at_least(needed: int, members: Sequence[Fraction]) -> Fraction:
    """The chance that `needed` or more members succeed, each with their own chance."""
    ways = [1]
    for member in members:
        hit, miss = member.numerator, member.denominator - member.numerator
        ways = [a * miss + b * hit for a, b in zip([*ways, 0], [0, *ways], strict=True)]
    return Fraction(sum(ways[needed:]), sum(ways))


def percent(share: Fraction) -> int:
    """The nearest whole percent, halves up; but 0 and 100 only for what is certain."""
    top, bottom = share.numerator, share.denominator
    if top in (0, bottom):
        return 100 * top // bottom
    return min(99, max(1, (200 * top + bottom) // (2 * bottom)))
