"""The one resolver: from a character and their choices to a roll, and from a roll to a better one.

Nothing here rolls a die. A planned or amended roll lists the dice it wants, and is then filled.
"""

from collections.abc import Iterable, Sequence
from fractions import Fraction
from itertools import repeat
from typing import Annotated, TypeVar

from tableside.rules.character import Character
from tableside.rules.derived import Derived
from tableside.rules.effects import REVERSIBLE, applied, reversed_on, revived
from tableside.rules.featured import MOST_EFFECTS
from tableside.rules.features import Chip, Effect
from tableside.rules.game import House
from tableside.rules.odds import chance
from tableside.rules.record import Length, Modifier, Record, Refused
from tableside.rules.roll import SUCCESS, TOO_BIG, Roll, Rule
from tableside.rules.terms import Calc, Flat, dice_in

# Every game offers its boost die as a general rule under this name.
BOOST = "Boost"
MOST_TERMS = 200
MOST_DICE_PLANNED = 500
# A bigger pool is counted as this many dice when the card says what all of it could do.
MOST_BOOSTS_COUNTED = 20

_TAKEN_OFF = "{} taken off"

Who = TypeVar("Who", bound=Character)


class Setup(Record):
    """One-off choices for the next roll. A chip that stacks is listed once for each die."""

    chips: Annotated[tuple[str, ...], Length(100)] = ()
    modifier: Modifier = 0


def plan(
    who: Character, kind: str, subject: str, setup: Setup, rule: Rule = None, *, bare: bool = False
) -> Roll:
    """A roll with every effect that fits it, and no faces yet. Chips that don't fit are left.

    A `bare` roll is for someone whose sheet is unknown: its first die, with nothing of their own.
    """
    begun = begin(who, kind, subject, manner_of(who, setup))
    return with_effects(who, begun.replace(terms=begun.terms[:1]) if bare else begun, setup, rule)


def begin(who: Character, kind: str, subject: str, manner: frozenset[str] = frozenset()) -> Roll:
    try:
        return who.begin(kind, subject, manner)
    except (LookupError, ValueError, AttributeError) as error:
        # Each game looks its kinds and subjects up in its own way.
        raise Refused(f"{who.title} has no such roll.") from error


def number_named(who: Character, key: str, house: House) -> Derived:
    try:
        return who.number(key, house)
    except (LookupError, ValueError) as error:
        raise Refused(f"{who.title} has no such number.") from error


def manner_of(who: Character, setup: Setup) -> frozenset[str]:
    chosen = [who.chips[key] for key in setup.chips if key in who.chips]
    return frozenset(e.per for chip in chosen for e in chip.effects if e.change == "manner")


def with_effects(who: Character, roll: Roll, setup: Setup, rule: Rule = None) -> Roll:
    tags = who.standing.union(roll.tags, ("any",))
    effects = [(name, effect) for name, effect in who.always if effect.fits(tags, roll.ability)]
    used = []
    for key in setup.chips:
        chip = who.chips.get(key)
        if chip and not chip.only_after and _fits(chip, tags, roll):
            # PB counts once, so a second source of it is neither added nor paid for.
            if all(e.change == "pb" for e in chip.effects) and any(
                effect.change == "pb" for _, effect in effects
            ):
                continue
            used.append(key)
            effects += _effects_of(chip, tags, roll, who)
    roll = roll.replace(rule=rule or roll.rule, chips=tuple(used))
    roll = _with_all(roll, effects, who)
    return modified(roll, setup.modifier) if setup.modifier else roll


def paid_for(who: Who, roll: Roll) -> Who:
    """The character once the roll's chips are paid for. Refuses if one cannot be."""
    # An action point may open the round in which the roll's other chips are then counted.
    for key in sorted(roll.chips, key=lambda key: who.chips[key].feature.cost != "action"):
        who = who.after_choosing(who.chips[key])
    return who


def unpayable(who: Character, keys: Sequence[str]) -> str:
    """Why some chips could not all be paid for, or "" if they could."""
    try:
        if costly := tuple(key for key in keys if who.chips[key].feature.costly):
            paid_for(who, Roll("", (), chips=costly))
    except Refused as refusal:
        return str(refusal)
    return ""


def affordable(who: Character, setup: Setup) -> Setup:
    """A setup without the chips that the character has lost, or can no longer pay for."""
    kept: list[str] = []
    for key in setup.chips:
        if key in who.chips and not unpayable(who, [*kept, key]):
            kept.append(key)
    return setup if len(kept) == len(setup.chips) else setup.replace(chips=tuple(kept))


def checked(roll: Roll) -> Roll:
    """Refuse a plan that is too big to roll."""
    if roll.too_big:
        raise Refused(
            f"Too many effects. A character can have {MOST_EFFECTS:,}, and a roll {MOST_TERMS} "
            f"terms and {MOST_DICE_PLANNED:,} added dice. Remove some on the Sheet."
        )
    return roll


def obstacle(who: Character, roll: Roll, house: House) -> str:
    """Why a planned roll would be refused, or "" if it can be made."""
    try:
        # No refusal depends on a face, but a divisor without one would be 0.
        divides = any(isinstance(term, Calc) for term in roll.terms)
        made = roll.filled(repeat(1)) if divides else roll
        paid_for(who, checked(roll)).after_roll(made, None, house)
    except Refused as refusal:
        return str(refusal)
    return ""


def offered(who: Character, roll: Roll) -> list[Chip]:
    """The chips that could be chosen before this roll."""
    tags = who.standing.union(roll.tags, ("any",))
    return [chip for chip in who.chips.values() if not chip.only_after and _fits(chip, tags, roll)]


def amendments(who: Character, roll: Roll) -> list[Chip]:
    """The chips that could still be added now that the dice are down."""
    return [chip for chip in who.chips.values() if can_add(who, roll, chip)]


def can_add(who: Character, roll: Roll, chip: Chip) -> bool:
    unused = chip.stacks or chip.key not in roll.chips
    return unused and not chip.only_before and _fits(chip, _tags_after(who, roll), roll)


def amended(who: Who, roll: Roll, key: str) -> tuple[Who, Roll]:
    """Add a chip to a roll already made, and pay for it."""
    chip = who.chips.get(key)
    if chip is None or not can_add(who, roll, chip):
        raise Refused("That cannot be added to this roll.")
    if len(roll.terms) >= MOST_TERMS or roll.chips.count(key) >= MOST_TERMS:
        raise Refused(f"A roll can have at most {MOST_TERMS} dice and modifiers added.")
    effects = _effects_of(chip, _tags_after(who, roll), roll, who)
    changed = _with_all(roll.replace(chips=(*roll.chips, key)), effects, who)
    if (note := _TAKEN_OFF.format(chip.feature.title)) in roll.notes:
        changed = revived(changed).replace(notes=tuple(n for n in changed.notes if n != note))
    return who.after_choosing(chip), changed


def removals(who: Character, roll: Roll) -> list[Chip]:
    """The chips that can be taken off a roll: those on it that left every other die as it was."""
    on_it = [who.chips[key] for key in dict.fromkeys(roll.chips) if key in who.chips]
    # PB that the sheet added by itself comes off too, unless it is part of a number set by hand.
    if not any(e.change == "pb" for chip in on_it for e in chip.effects) and any(
        term.role == "pb" and term.label.startswith("PB") for term in roll.terms
    ):
        on_it += [c for c in who.chips.values() if c.general and c.effects[0].change == "pb"][:1]
    return [
        chip
        for chip in on_it
        if all(e.change in REVERSIBLE or _only_tags(who, roll, e) for e in chip.effects)
    ]


def _only_tags(who: Character, roll: Roll, effect: Effect) -> bool:
    """Whether it is a manner that has done no more to a roll than add its tag."""
    if effect.change != "manner" or effect.per not in roll.tags or not effect.kinds:
        return False
    try:
        usual = begin(who, effect.kinds[0], roll.subject)
    except Refused:
        return False
    tagged = begin(who, effect.kinds[0], roll.subject, frozenset([effect.per]))
    setup = Setup(roll.chips)
    same = with_effects(who, usual, setup).terms == with_effects(who, tagged, setup).terms
    return same and {*tagged.tags} == {*usual.tags, effect.per}


def taken_off(who: Who, roll: Roll, key: str) -> tuple[Who, Roll]:
    """Take a chip off a roll already made, and give back what it cost."""
    chip = next((each for each in removals(who, roll) if each.key == key), None)
    if chip is None:
        raise Refused("That cannot be taken off this roll.")
    chips = list(roll.chips)
    if key in chips:
        chips.remove(key)
        who = who if chip.feature.lasting else who.after_refunding(chip.feature)
    tags = _tags_after(who, roll)
    for name, effect in _effects_of(chip, tags, roll, who):
        roll = reversed_on(roll, name, effect, who)
    return who, roll.replace(chips=tuple(chips)).noting(_TAKEN_OFF.format(chip.feature.title))


def modifier_of(roll: Roll) -> int:
    return sum(t.value for t in roll.terms if isinstance(t, Flat) and t.role == "modifier")


def modified(roll: Roll, amount: int) -> Roll:
    """Add to the roll's one plain modifier."""
    amount += modifier_of(roll)
    rest = roll.replace(terms=tuple(term for term in roll.terms if term.role != "modifier"))
    return rest.adding(Flat("Modifier", amount, "modifier")) if amount else rest


def rescue_chance(who: Character, roll: Roll, dice: int) -> Fraction | None:
    """The chance that the roll succeeds if this many more boost dice are spent on it."""
    die = who.boost_die()
    dice = min(dice, MOST_BOOSTS_COUNTED)
    return chance(roll.adding(*([die] * dice if die.keep else [die.replace(count=dice)])))


def _tags_after(who: Character, roll: Roll) -> frozenset[str]:
    succeeded = ("succeeded",) if roll.outcome == SUCCESS else ()
    # The sheet settles PB on saves and attacks beforehand, but the player may know better.
    return who.standing.union(roll.tags, ("any", "rolled"), succeeded) - {"automatic pb"}


def _changes(effect: Effect, tags: frozenset[str], roll: Roll) -> bool:
    return effect.fits(tags, roll.ability) and not (effect.change == "pb" and roll.has("pb"))


def _fits(chip: Chip, tags: frozenset[str], roll: Roll) -> bool:
    return any(_changes(effect, tags, roll) for effect in chip.effects)


def _effects_of(
    chip: Chip, tags: frozenset[str], roll: Roll, who: Character
) -> list[tuple[str, Effect]]:
    own = [(chip.feature.title, e) for e in chip.effects if e.fits(tags, roll.ability)]
    return own + [(name, e) for name, e in who.side_effects(chip) if e.fits(tags, roll.ability)]


def _with_all(roll: Roll, effects: Iterable[tuple[str, Effect]], who: Character) -> Roll:
    changed = roll
    # Rolling twice covers the dice that other effects add, so it goes last.
    for name, effect in sorted(effects, key=lambda each: each[1].change == "twice"):
        changed = applied(changed, name, effect, who)
        if len(changed.terms) > MOST_TERMS:
            break
    return _too_big(roll) if who.overloaded or _oversized(changed, _dice(roll)) else changed


def limited(roll: Roll) -> Roll:
    """The roll, marked as too big if it passes the limits."""
    return _too_big(roll) if _oversized(roll) else roll


def _oversized(roll: Roll, own_dice: int = 0) -> bool:
    return len(roll.terms) > MOST_TERMS or _dice(roll) - own_dice > MOST_DICE_PLANNED


def _dice(roll: Roll) -> int:
    return sum(each.count for each in dice_in(roll.terms))


def _too_big(roll: Roll) -> Roll:
    return roll.replace(tags=(*roll.tags, TOO_BIG))
