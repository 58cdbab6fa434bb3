"""How each effect changes a roll, before its dice are rolled or after. Rolled faces stay."""

from collections.abc import Callable

from tableside.rules.character import Character
from tableside.rules.features import Effect
from tableside.rules.roll import FAILURE, NONE, SUCCESS, Roll
from tableside.rules.terms import Calc, Dice, Flat, Term, dice_in, doubled, unrolled

EDGE_SIDES = 6
_OPPOSITES = {
    "edge": "setback",
    "setback": "edge",
    "advantage": "disadvantage",
    "disadvantage": "advantage",
}
# A boost or a reroll is a choice made with the dice in view, so only Undo takes one back.
REVERSIBLE = ("bonus", "die", "extra", "pb", "kind", "tie", "succeed", "fail", *_OPPOSITES)


def applied(roll: Roll, name: str, effect: Effect, who: Character) -> Roll:
    """The roll with one effect, which leaves `name` on it as a term's label or as a note."""
    amount = _amount(effect, who)
    match effect.change:
        case "bonus":
            return roll.adding(Flat(name, amount))
        case "die":
            dice = Dice(name, min(100, abs(amount)), effect.sides, sign=-1 if amount < 0 else 1)
            return roll.adding(doubled(dice) if {"critical", "damage"} <= {*roll.tags} else dice)
        case "extra":
            first = next(dice_in(roll.terms), None)
            return roll.adding(Dice(name, 1, first.sides)) if first else roll
        case "size":
            own = (_grown(term, effect.sides) for term in roll.terms)
            return roll.replace(terms=tuple(own)).noting(f"{name}: d{effect.sides}")
        case "edge" | "setback":
            for _ in range(min(10, abs(amount))):
                roll = _circumstance(roll, name, effect.change)
            return roll
        case "advantage" | "disadvantage":
            for _ in range(min(10, abs(amount))):
                roll = _advantage(roll, 1 if effect.change == "advantage" else -1)
            same = name.lower() == effect.change
            return roll if same else roll.noting(f"{name}: {effect.change}")
        case "pb":
            label = name if name == "PB" else f"PB ({name})"
            return roll if roll.has("pb") else roll.adding(Flat(label, who.scale("PB"), "pb"))
        case "boost":
            return roll.adding(who.boost_die())
        case "twice":
            return _twice(roll, name)
        case "reroll":
            return _rerolled(roll).noting(f"{name}: rerolled")
        case "kind":
            return roll.replace(tags=(*roll.tags, effect.per)).noting(f"{name}: {effect.per}")
        case "tie":
            return roll.replace(wins_ties=True).noting(f"{name}: wins ties")
        case "succeed":
            return roll.replace(forced=SUCCESS).noting(f"{name}: automatic success")
        case "fail":
            return roll.replace(forced=FAILURE).noting(f"{name}: automatic failure")
    return roll.noting(name)


def reversed_on(roll: Roll, name: str, effect: Effect, who: Character) -> Roll:
    """The roll without an effect that `applied` put on it. Its dice stay in view, struck out."""
    roll = roll.replace(notes=tuple(n for n in roll.notes if not f"{n}: ".startswith(f"{name}: ")))
    times = min(10, abs(_amount(effect, who)))
    match effect.change:
        case "bonus":
            return _less(roll, lambda term: term == Flat(name, _amount(effect, who))) or roll
        case "die" | "extra":
            return (
                _less(roll, lambda t: isinstance(t, Dice) and (t.label, t.role) == (name, ""))
                or roll
            )
        case "pb":
            return _less(roll, lambda term: term.role == "pb") or roll
        case "edge" | "setback":
            opposite = _OPPOSITES[effect.change]
            for _ in range(times):
                own = _less(roll, lambda t: (t.label, t.role) == (name, effect.change))
                # With no die of its own, it had cancelled an opposite one, which now comes back.
                roll = own or _circumstance(roll, opposite.capitalize(), opposite)
            return roll
        case "advantage" | "disadvantage":
            for _ in range(times):
                roll = _advantage(roll, -1 if effect.change == "advantage" else 1)
            return roll
        case "kind" | "manner":
            tags = list(roll.tags)
            if effect.per in tags:
                tags.remove(effect.per)
            return roll.replace(tags=tuple(tags))
        case "tie":
            return roll.replace(wins_ties=False)
    return roll.replace(forced=NONE)


def revived(roll: Roll) -> Roll:
    """A roll whose dice that still want faces take back those that were struck out with them."""
    terms = list(roll.terms)
    for place, term in enumerate(terms):
        if not isinstance(term, Dice) or not (missing := term.count - len(term.faces)):
            continue
        spent = term.replace(count=0, faces=(), struck=())
        for at, old in enumerate(terms[: place + 1]):
            same = isinstance(old, Dice) and (at == place or old.replace(struck=()) == spent)
            if isinstance(old, Dice) and same and old.struck:
                terms[at] = old.replace(struck=old.struck[:-missing])
                terms[place] = terms[place].replace(faces=term.faces + old.struck[-missing:])
                break
    kept = (t for t in terms if not isinstance(t, Dice) or t.count or t.struck)
    return roll.replace(terms=tuple(kept))


def _amount(effect: Effect, who: Character) -> int:
    return effect.amount * who.scale(effect.per)


def _less(roll: Roll, wanted: Callable[[Term], bool]) -> Roll | None:
    """The roll without the last wanted term that still counts, or None if it has none."""
    for place, term in reversed(list(enumerate(roll.terms))):
        if wanted(term) and not (isinstance(term, Dice) and not term.count):
            left: tuple[Term, ...] = ()
            if isinstance(term, Dice) and term.faces:
                left = (term.replace(count=0, faces=(), struck=term.struck + term.faces),)
            return roll.replace(terms=roll.terms[:place] + left + roll.terms[place + 1 :])
    return None


def _circumstance(roll: Roll, name: str, role: str) -> Roll:
    """Add a die of Edge or Setback, or cancel the last die of the opposite kind."""
    opposed = (t for t in reversed(roll.terms) if t.role == _OPPOSITES[role])
    last = next((term for term in opposed if isinstance(term, Dice) and term.count), None)
    if last and (cancelled := _less(roll, lambda term: term is last)):
        return cancelled.noting(f"{name} cancels {last.label}")
    return roll.adding(Dice(name, 1, EDGE_SIDES, role, 1 if role == "edge" else -1))


def _advantage(roll: Roll, step: int) -> Roll:
    """Add a d20 to keep the best or worst of, or cancel the last one of the opposite kind."""
    d20 = roll.d20
    if d20 is None:
        return roll
    net = (d20.count - 1) * d20.keep + step
    count = abs(net) + 1
    changed = d20.replace(
        count=count,
        keep=(net > 0) - (net < 0),
        faces=d20.faces[:count],
        struck=d20.struck + d20.faces[count:],
    )
    return roll.replace(terms=(changed, *roll.terms[1:]))


def _grown(term: Term, sides: int) -> Term:
    small = isinstance(term, Dice) and term.role == "main" and not term.faces and term.sides < sides
    return term.replace(sides=sides) if small else term


def _own_dice(term: Term) -> bool:
    return not isinstance(term, Flat) and term.role != "boost"


def _twice(roll: Roll, name: str) -> Roll:
    dice = tuple(filter(_own_dice, roll.terms))
    if not dice or roll.d20 or roll.has("twice"):
        return roll.noting(name)
    first = dice[0] if len(dice) == 1 else Calc("", "+", dice)
    best = Calc(name, "best", (first, unrolled(first, remember=False)), "twice")
    rest = tuple(term for term in roll.terms if not _own_dice(term))
    return roll.replace(terms=(best, *rest)).noting(f"{name}: the better of two rolls")


def _rerolled(roll: Roll) -> Roll:
    """Roll the d20 again or, where there is none, every die but the boosts."""
    again = (lambda term: term is roll.d20) if roll.d20 else _own_dice
    terms = (unrolled(term, remember=True) if again(term) else term for term in roll.terms)
    return roll.replace(terms=tuple(terms))
