"""Flex RPG's own actions."""

from tableside.play.flex.building import StatDie, add_deficiency, add_foe, assign_die
from tableside.play.flex.fighting import end_fight, new_round
from tableside.play.flex.resting import MOST_TREATED, rest

__all__ = [
    "MOST_TREATED",
    "StatDie",
    "add_deficiency",
    "add_foe",
    "assign_die",
    "end_fight",
    "new_round",
    "rest",
]
