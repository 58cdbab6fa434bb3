"""What an item's own effects do for the hero who carries it."""

from collections.abc import Iterator

from tableside.games.oswr.rules.gear import Item
from tableside.rules.features import ROLL_CHANGES, Effect, Feature

_PLAIN = Feature()
_WITH_A_WEAPON = ("attack", "damage")


def mark_of(item: Item, place: int) -> str:
    """The tag on rolls made with a weapon that has effects of its own."""
    return f"item {place}" if item.feature.effects else ""


def feature_of(item: Item, place: int) -> Feature:
    """An item's feature as it applies: not at all if it is gone, taken off, or yet to be drunk."""
    if item.feature == _PLAIN or not item.count or item.verb or (item.worn_as and not item.ready):
        return _PLAIN
    effects = item.feature.effects
    if item.weapon:
        effects = tuple(part for each in effects for part in _scoped(each, mark_of(item, place)))
    return item.feature.replace(name=item.title, kind="item", effects=effects, entry=item.entry)


def _scoped(effect: Effect, mark: str) -> Iterator[Effect]:
    """A weapon's effect on attacks or damage is for its own. One on saves, say, is for any."""
    if effect.change not in ROLL_CHANGES:
        yield effect
        return
    kinds = {kind for kind in effect.kinds if kind != "d20"}
    kinds |= {"attack", "check", "save"} if "d20" in effect.kinds else set()
    if own := kinds.intersection(_WITH_A_WEAPON):
        yield effect.replace(kinds=tuple(sorted(own)), needs=(*effect.needs, mark))
    if others := kinds - own:
        yield effect.replace(kinds=tuple(sorted(others)))
