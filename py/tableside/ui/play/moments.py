"""The rolls that get a look and a flourish of their own."""

from tableside.rules.roll import SUCCESS, Meet, Roll

CRITICAL, FUMBLE, RESCUED = "critical", "fumble", "rescued"


def moment(roll: Roll) -> str:
    """One of the three, or "". No failure is celebrated, and no success is mourned."""
    # Only where a natural 20 hits does a natural 1 fumble.
    natural = roll.natural if isinstance(roll.rule, Meet) and roll.rule.twenty_wins else None
    if roll.outcome != SUCCESS:
        return FUMBLE if natural == 1 else ""
    if natural == 20:
        return CRITICAL
    if not roll.has("boost"):
        return ""
    unboosted = roll.replace(terms=tuple(term for term in roll.terms if term.role != "boost"))
    return "" if unboosted.outcome == SUCCESS else RESCUED
