"""Rolling a consequence, and landing it on someone so that it can be taken back."""

from tableside.play.rolling.aftermath import Landing, Reversal
from tableside.play.transaction import Transaction
from tableside.rules import verdict
from tableside.rules.character import Character
from tableside.rules.harm import ELEMENTS, Consequence, Harm, harm_of, retyped, typed
from tableside.rules.notation import parse
from tableside.rules.roll import Roll
from tableside.rules.suffering import suffered
from tableside.rules.timer import UNITS


def rolled(tx: Transaction, brings: Consequence) -> tuple[Harm | None, Consequence, str]:
    """Its harm, the rest of it with its time decided, and the dice in words."""
    harm, working = None, []
    if brings.dice.strip():
        terms, types = typed(brings.dice)
        roll = tx.roll(Roll(brings.name, terms, tags=retyped(brings.kinds, types), floor=0))
        harm = harm_of(roll)
        working.append(verdict.working(roll))
    if brings.lasts.strip() and brings.afflicts:
        roll = tx.roll(Roll(brings.name, parse(brings.lasts).terms, floor=1))
        brings = brings.replace(rounds=min(999_999_999, roll.total * UNITS[brings.unit]))
        working.append(f"{verdict.working(roll)} {brings.unit}s")
    return harm, brings.replace(dice="", lasts=""), "; ".join(working)


def briefly(harm: Harm | None, brings: Consequence) -> str:
    """Such as "12 fire damage", or "Poisoned for 3 rounds"."""
    return ", ".join(filter(None, (f"{harm.words} damage" if harm else "", brings.words)))


def in_words(harms: tuple[Harm, ...], brings: tuple[Consequence, ...]) -> str:
    """What to tell a player: "takes 3 + 4 fire, and is Poisoned for 2 rounds"."""
    parts = [f"takes {' + '.join(each.words for each in harms)}"] * bool(harms)
    parts += [f"is {' and '.join(each.words for each in brings)}"] * bool(brings)
    return ", and ".join(parts)


def to_tell(harms: tuple[Harm, ...]) -> tuple[Harm, ...]:
    """Blows added up as a player would hear them: plain ones together, and each element apart."""
    totals: dict[tuple[str, ...], int] = {}
    for each in harms:
        elements = tuple(kind for kind in each.kinds if kind in ELEMENTS)
        for kinds, amount in (
            (elements, each.amount - sum(each.parts.values())),
            *(((k,), n) for k, n in each.parts.items()),
        ):
            totals[kinds] = totals.get(kinds, 0) + amount
    return tuple(Harm(amount, kinds) for kinds, amount in totals.items() if amount)


def as_before(who: Character, landing: Landing) -> Character:
    return landing.reversal.applied_to(who) if landing.reversal else who


def landed(tx: Transaction, landing: Landing) -> tuple[Landing, str]:
    """Apply a landing, in place of whatever it did before. Returns it, and a line for the card."""
    now = tx.state.who(landing.id)
    before = as_before(now, landing)
    tx.correcting |= landing.reversal is not None
    outcome = suffered(
        before, landing.harms, landing.brings, landing.chosen, overruled=landing.overruled
    )
    after = outcome.who
    tx.put(after)
    changed = now.vitals != after.vitals or now.endurance != after.endurance
    ended = [f"no longer {name}" for name in now.conditions if name not in after.conditions]
    parts = ", ".join(
        [now.life_change(after)] * changed + [*outcome.befell, *ended * bool(landing.reversal)]
    )
    why = "overruled" if landing.overruled else outcome.why
    line = f"{now.title}: {parts}" + f" ({why})" * bool(why) if parts else ""
    done = landing.replace(
        reversal=Reversal.between(before, after), why=outcome.why, outcome=outcome.words[:2_000]
    )
    return done, line or (f"{now.title}, {why}" if why else f"{now.title}: no change")


def amended(
    tx: Transaction, landing: Landing, harms: tuple[Harm, ...], brings: tuple[Consequence, ...]
) -> tuple[Landing, list[str]]:
    """Put right what has landed, now that its roll has changed."""
    same = (landing.harms, landing.brings) == (harms, brings)
    if same or landing.reversal is None or tx.state.find(landing.id) is None:
        return landing, []
    done, line = landed(tx, landing.replace(harms=harms, brings=brings))
    return done, [line]
