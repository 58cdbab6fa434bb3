"""A roll in words, for the result card, the log, the screen reader and the chat."""

from tableside.rules.roll import (
    FAILURE,
    NONE,
    SUCCESS,
    TIE,
    Bands,
    Meet,
    Oppose,
    Roll,
    Under,
)
from tableside.rules.terms import (
    MOST_FACES_SHOWN,
    Calc,
    Dice,
    Flat,
    Term,
    plain,
    signed,
    value,
    written,
)


def caption(roll: Roll) -> str:
    """What was rolled, and against what: "STR check · DC 16"."""
    rule = roll.rule
    if isinstance(rule, Meet | Under) and roll.target is not None:
        return f"{roll.title} · {rule.name} {plain(roll.target)}"
    if isinstance(rule, Oppose) and roll.target is not None:
        owner = f"{rule.name}’s " if rule.name else ""
        return f"{roll.title} · against {owner}{plain(roll.target)}"
    if isinstance(rule, Oppose) and rule.name:
        return f"{roll.title} · against {rule.name}"
    return roll.title


def headline(roll: Roll) -> str:
    """The outcome and its margin: "2 short", "Wins by 2"."""
    rule, outcome, target = roll.rule, roll.outcome, roll.target
    if roll.decided != NONE:
        return f"Automatic {outcome}"
    if isinstance(rule, Bands):
        return rule.row(roll.total).text
    if isinstance(rule, Under):
        return rule.passed if outcome == SUCCESS else rule.failed
    if isinstance(rule, Meet) and rule.twenty_wins and roll.natural == 20:
        return "Critical hit"
    if target is None:
        return ""
    margin = abs(roll.total - target)
    if isinstance(rule, Oppose):
        if outcome == TIE:
            return "Tie"
        verb = "Wins" if outcome == SUCCESS else "Loses"
        return f"{verb} by {margin}" if margin else f"{verb} the tie"
    attack = "attack" in roll.tags
    if outcome == FAILURE:
        short = margin + (roll.level == FAILURE)
        return f"Misses by {short}" if attack else f"{short} short"
    if not margin:
        return "Just hits" if attack else "Just made it"
    return f"{'Hits' if attack else 'Made it'} by {margin}"


def result(roll: Roll) -> str:
    """The total and its margin: "14, 2 short"."""
    return ", ".join(filter(None, (plain(roll.total), headline(roll).lower())))


def sentence(name: str, roll: Roll) -> str:
    outcome = {SUCCESS: "success", FAILURE: "failure"}.get(roll.outcome)
    words = ", ".join(filter(None, (plain(roll.total), outcome, headline(roll).lower())))
    return f"{name}, {caption(roll).replace(' · ', ', ')}: {words}."


def working(roll: Roll) -> str:
    """Each face and modifier by name: "d20 [7] + Edge d6 [4] + STR 3"."""
    text = "; ".join((_sum(roll.terms), *roll.notes))
    if roll.other and not all(isinstance(term, Flat) for term in roll.other.terms):
        text += f"; against {working(roll.other)}"
    return text


def _sum(terms: tuple[Term, ...]) -> str:
    text = ""
    for term in terms:
        negative = term.value < 0 if isinstance(term, Flat) else term.sign < 0
        text += (" − " if negative else " + ") if text else ("−" if negative else "")
        text += _term(term)
    return text


def _term(term: Term) -> str:
    if isinstance(term, Flat):
        return f"{term.label} {abs(term.value)}".strip()
    if isinstance(term, Dice):
        faces = [str(f) if k else f"({f})" for f, k in zip(term.faces, term.kept(), strict=True)]
        faces += [f"({face})" for face in term.struck]
        if len(faces) > MOST_FACES_SHOWN:
            faces = [f"sum {abs(value(term))}"]
        size = written([term.replace(sign=1, count=term.count or 1)])
        return f"{term.label} {size} [{' '.join(faces)}]".strip()
    return _calc(term)


def _calc(term: Calc) -> str:
    if term.op == "+":
        return f"({_sum(term.terms)})"
    joint = {"*": " × ", "/": " ÷ ", "best": " or "}[term.op]
    return f"({joint.join(_sum((part,)) for part in term.terms)})"


def flat_total(roll: Roll) -> int:
    return sum(value(term) for term in roll.terms if isinstance(term, Flat))


def formula(roll: Roll) -> str:
    """What is added to the d20, as a roll button shows it: "+3", "d10+4"."""
    if roll.too_big:
        return "?"
    flat = flat_total(roll)
    own = [term for term in roll.terms if not isinstance(term, Flat) and term.role == "main"]
    dice = written(own).replace(" ", "")
    if not dice:
        return signed(flat) if roll.d20 else plain(max(flat, roll.floor or 0))
    return dice + (signed(flat) if flat else "")
