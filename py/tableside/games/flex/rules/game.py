"""Flex RPG's rules for everyone: stats, ties, advantage and boost dice."""

from tableside.games.flex import NAME
from tableside.rules.features import Effect, general_rule
from tableside.rules.game import Game
from tableside.rules.resolver import BOOST
from tableside.rules.roll import FAILURE, SUCCESS

STATS = {
    "PS": "Physical Strength",
    "PA": "Physical Agility",
    "MS": "Mental Strength",
    "MA": "Mental Agility",
}
STARTING_DICE = (12, 10, 8, 6)
STAT_DICE = (4, 6, 8, 10, 12, 20)

GENERAL_RULES = (
    general_rule("Advantage", Effect("advantage"), "An extra d20; keep the highest."),
    general_rule("Disadvantage", Effect("disadvantage"), "An extra d20; keep the lowest."),
    general_rule("Bought advantage", Effect("advantage"), "An action point for each.", "action"),
    general_rule(BOOST, Effect("boost", kinds=("any",), needs=("rolled",)), "Adds a d4.", "boost"),
)


class Flex(Game):
    id = "flex"
    name = NAME
    abilities = tuple(STATS)
    life = "Life"
    boost_sides = 4
    check = "stat"
    contest = "opposed"
    targeted = ("stat",)
    opposed = ("opposed", "active", "passive")
    npc_dice = STAT_DICE
    initiator_matters = True

    def tie(self, kind: str, *, initiator: bool) -> str:
        if kind in ("active", "passive"):
            return SUCCESS if kind == "active" else FAILURE
        return SUCCESS if initiator else FAILURE


FLEX = Flex()
