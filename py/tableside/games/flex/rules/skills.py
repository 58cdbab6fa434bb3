"""A skill is a name, a stat and a bonus, stored as a feature with one effect."""

from tableside.games.flex.rules.game import STATS
from tableside.rules.features import Effect, Feature


def skill(name: str, stat: str, bonus: int) -> Feature:
    return Feature(name, "skill", effects=(Effect("bonus", bonus, abilities=(stat,), chip=True),))


def stats_of(feature: Feature) -> list[str]:
    """The stats whose rolls a skill can help."""
    tags = frozenset(("d20", "stat", "opposed", "attack"))
    return [stat for stat in STATS if any(effect.fits(tags, stat) for effect in feature.effects)]


def is_plain(feature: Feature) -> bool:
    """Whether a name, a stat and a bonus are all that there is to it."""
    stats = stats_of(feature)
    if len(stats) != 1:
        return False
    same = skill(feature.name, stats[0], feature.effects[0].amount)
    return feature == same.replace(refresh=feature.refresh)
