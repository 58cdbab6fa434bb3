"""The one path by which harm and consequences reach someone: through their guards.

A guard is an effect that ignores, halves, lessens or absorbs whatever has the kinds that it needs.
"""

from collections.abc import Iterator, Sequence

from tableside.rules.character import Character
from tableside.rules.features import Effect
from tableside.rules.harm import EDGES, ELEMENTS, PLUSES, TYPES, Consequence, Harm
from tableside.rules.record import Record, Refused

Guards = Sequence[tuple[str, Effect]]
_VERBS = {"immune": "immune to", "resist": "resists", "absorb": "healed by"}
_NOUNS = {"weapon": "weapons", "spell": "spells"}
# What a player's hit may have been, by name.
_WAYS = {
    "Ordinary weapon": ("weapon",),
    **{f"{kind.capitalize()} weapon": ("weapon", kind) for kind in (*EDGES, "silver")},
    "Magic weapon": ("weapon", "magic"),
    **{f"{plus} weapon": ("weapon", "magic", *PLUSES[:n]) for n, plus in enumerate(PLUSES, 1)},
    **{kind.capitalize(): (kind,) for kind in ELEMENTS},
    "Spell": ("spell", "magic"),
    "Area effect": ("area",),
    **{f"Magical {kind}": ("spell", "magic", kind) for kind in ELEMENTS},
    **{f"Area of {kind}": ("area", kind) for kind in ELEMENTS},
}


class Outcome(Record):
    """Someone after it all: the `amount` that they took if `harmed`, and what `befell` them.

    `why` tells of any guard that made a difference.
    """

    who: Character
    harmed: bool
    amount: int
    befell: tuple[str, ...]
    why: str

    @property
    def words(self) -> str:
        """Such as "takes 4, and is Prone"."""
        amount = f"takes {self.amount}" if self.amount >= 0 else f"is healed {-self.amount}"
        befell = [f"is {' and '.join(self.befell)}"] * bool(self.befell)
        return ", and ".join([amount] * self.harmed + befell) or "is unharmed"


def against(guard: Effect) -> str:
    """What a guard is for, such as "weapons unless magic or silver"."""
    needs = sorted((need for need in guard.needs if need[:1] != "!"), key=_NOUNS.__contains__)
    unless = " or ".join(need[1:] for need in guard.needs if need[:1] == "!")
    what = " ".join(_NOUNS.get(need, need) for need in needs) or "damage"
    return what + f" unless {unless}" * bool(unless)


def _reason(name: str, guard: Effect) -> str:
    verb = _VERBS.get(guard.change)
    does = guard.cue or (f"{verb} {against(guard)}" if verb else f"{guard.amount} ignored")
    return f"{does} by {name}" if name else does


def _pieces(harm: Harm) -> Iterator[tuple[frozenset[str], int]]:
    types = [kind for kind in harm.kinds if kind in TYPES] or [""]
    means = frozenset(harm.kinds).difference(types)
    each, over = divmod(max(0, harm.amount - sum(harm.parts.values())), len(types))
    for place, kind in enumerate(types):
        yield means | {kind}, each + (place < over)
    # The flames on a sword are not its blade.
    yield from ((means - {"weapon"} | {kind}, amount) for kind, amount in harm.parts.items())


def _through(who: Character, guards: Guards, harm: Harm) -> tuple[int, list[str], frozenset[str]]:
    """What is left of some harm, below 0 if it heals; the reasons; and the kinds that got in."""
    whole = halved = healed = 0
    felt: dict[tuple[str, Effect], None] = {}
    kinds = frozenset[str]()
    for tags, amount in _pieces(harm):
        fitting = [each for each in guards if amount and each[1].allowed(tags | who.standing)]
        best = {each[1].change: each for each in reversed(fitting)}
        if stopper := best.get("absorb") or best.get("immune"):
            healed += amount * ("absorb" in best)
            felt[stopper] = None
            continue
        kinds |= tags if amount else set()
        if resisted := best.get("resist"):
            halved, felt[resisted] = halved + amount, None
        else:
            whole += amount
        felt |= {each: None for each in fitting if each[1].change == "soak"}
    soaked = sum(guard.amount for _, guard in felt if guard.change == "soak")
    return max(0, whole + halved // 2 - soaked) - healed, [_reason(*e) for e in felt], kinds


def immunity(who: Character, brings: Consequence, guards: Guards | None = None) -> str:
    """Why all but the harm of a consequence does nothing to someone, or "" if it works."""
    tags = frozenset((*brings.kinds, who.game.condition_kinds.get(brings.condition, "")))
    for name, guard in who.guards if guards is None else guards:
        if guard.change == "immune" and tags.intersection(guard.needs) and guard.allowed(tags):
            return _reason(name, guard)
    return ""


def suffered(
    who: Character,
    harms: Sequence[Harm],
    brings: Sequence[Consequence] = (),
    chosen: Sequence[str] = (),
    *,
    overruled: bool = False,
) -> Outcome:
    """`chosen` names guards that they pay for. What is `overruled` passes all their other ones."""
    guards, total, befell = [] if overruled else list(who.guards), 0, []
    for name in dict.fromkeys(chosen):
        if (feature := who.choosable_guards.get(name)) is None:
            raise Refused(f"{who.title} no longer has {name}.")
        guards += who.guards_of(feature, chosen=True)
        who = who if feature.lasting else who.after_paying(feature)
    reasons, spared = [], []
    for harm in harms:
        amount, why, kinds = _through(who, guards, harm)
        who = who.healed(-amount) if amount < 0 else who.hurt(amount) if amount else who
        who, total = who.after_harm(kinds) if amount > 0 else who, total + amount
        reasons += why
    for each in brings:
        if reason := immunity(who, each, guards):
            spared.append(reason)
        elif each.afflicts:
            who = who.suffering(each)
            befell.append(each.words)
    lessened = f"{', '.join(dict.fromkeys(reasons))}: {abs(total)}" * bool(reasons)
    spared = [each for each in dict.fromkeys(spared) if each not in reasons]
    return Outcome(
        who, bool(harms), total, tuple(befell), "; ".join(filter(None, (lessened, *spared)))[:2_000]
    )


def kinds_that_matter(who: Character) -> dict[str, tuple[str, ...]]:
    """By name, the ways of hurting someone that they would tell apart. Most people have none."""

    def felt(kinds: tuple[str, ...]) -> object:
        amount, reasons, got_in = _through(who, who.guards, Harm(1_000, kinds))
        return amount, reasons, got_in & who.minds

    def worked_out() -> dict[str, tuple[str, ...]]:
        named = who.minds.union(need.lstrip("!") for _, e in who.guards for need in e.needs)
        ways: dict[frozenset[str], str] = {frozenset(): ""}
        for name, kinds in _WAYS.items():
            types = tuple(kind for kind in kinds if kind in ELEMENTS)
            means = tuple(kind for kind in kinds if kind not in types)
            if not (types and means and felt(kinds) in (felt(types), felt(means))):
                ways.setdefault(named.intersection(kinds), name)
        found = {name: _WAYS[name] for name in ways.values() if name}
        return found if any(felt(kinds) != felt(()) for kinds in found.values()) else {}

    return who.remembered("kinds", worked_out) if who.guards or who.minds else {}
