"""What moves along with any change to a sheet: the numbers set by hand, and the life left.

Every step here has an exact reverse, so a slip that is corrected leaves no trace.
"""

from typing import TypeVar

from tableside.rules.character import Character
from tableside.rules.game import House
from tableside.rules.record import Refused
from tableside.rules.resolver import number_named

Who = TypeVar("Who", bound=Character)


def followed(after: Who, before: Who, house: House) -> Who:
    if after.ongoing != before.ongoing:
        after = after.in_play()
    if after.overrides and not after.copying.whole:
        after = _numbers_moved(after, before, house)
    return _life_kept(after, before).following(before)


def _numbers_moved(after: Who, before: Who, house: House) -> Who:
    """Each number that was set by hand moves by as much as the book's has."""
    kept = {key: n for key, n in after.overrides.items() if n == before.overrides.get(key)}
    if after.copying.maximum:
        kept.pop("hp", None)
    # One such number can stand on another, as a save does on an ability.
    for _ in kept:
        moved = after.overrides | {
            key: max(-999, min(9_999, number + _shift(after, before, key, house)))
            for key, number in kept.items()
        }
        if moved == after.overrides:
            break
        after = after.replace(overrides=moved)
    return after


def _shift(after: Character, before: Character, key: str, house: House) -> int:
    try:
        new, old = number_named(after, key, house), number_named(before, key, house)
    except Refused:
        return 0  # It was set for something that has come or gone, such as a weapon.
    return (new.by_the_book - new.lifted) - (old.by_the_book - old.lifted)


def _life_kept(after: Who, before: Who) -> Who:
    """A new maximum alone neither fells nor raises anyone, and leaves a typed life as typed."""
    most, wounds, aside = after.max_life.value, after.wounds, after.set_aside
    if after.copying.life is not None:
        wounds, aside = max(0, most - after.copying.life), 0
    elif wounds != before.wounds:
        aside = 0 if aside == before.set_aside else aside
    elif most != before.max_life.value:
        taken = max(0, min(9_999, wounds + aside))
        wounds = min(taken, most - 1) if before.life else max(taken, most)
        aside = taken - wounds
    if (wounds, aside) == (after.wounds, after.set_aside):
        return after
    return after.replace(wounds=wounds, set_aside=aside)
