"""Olde Swords Reign's rules for everyone: DCs, Edge and Setback, groups, house rules."""

from tableside.manifests.oswr import MANIFEST
from tableside.rules.features import Effect, general_rule
from tableside.rules.game import Game, House, HouseRule
from tableside.rules.resolver import BOOST
from tableside.rules.roll import Meet

ABILITIES = ("STR", "DEX", "CON", "INT", "WIS", "CHA")
DIFFICULTIES = {8: "Easy", 12: "Normal", 16: "Hard", 20: "Extreme"}
NORMAL = 12
BOOK = "https://osreign.com/second-edition/players/"

FULL_POOL = "oswr-full-pool"
ONES_EARN = "oswr-ones-earn"
EXCEED = "oswr-exceed"
HALF_DOWN = "oswr-half-down"

GENERAL_RULES = (
    general_rule("Edge", Effect("edge"), "Adds a d6. Each one cancels a Setback."),
    general_rule("Setback", Effect("setback"), "Takes away a d6. Each one cancels an Edge."),
    general_rule("PB", Effect("pb", needs=("!automatic pb",)), "Your training applies."),
    general_rule(BOOST, Effect("boost", kinds=("any",)), "Spend one to add a d6.", "boost"),
)


def proficiency_bonus(level: int) -> int:
    return 2 + (level - 1) // 4


class OldeSwordsReign(Game):
    id = MANIFEST.id
    name = MANIFEST.name
    abilities = ABILITIES
    rank = 0
    boost_names = ("Boost Die", "Boost Dice")
    target_name = "DC"
    targeted = ("check", "save", "attack", "initiative")
    fixed_targets = {"initiative": NORMAL}
    one_off = ("save",)
    counts_gold = True
    aftermaths = {"Haste": "whoever had it takes 1 Fatigue"}
    house_rules = (
        HouseRule(FULL_POOL, "Start with PB Boost Dice", "Otherwise half your PB, at least 1."),
        HouseRule(ONES_EARN, "A natural 1 earns a Boost Die", "On any d20 roll, with no cap."),
        HouseRule(EXCEED, "Must exceed the DC", "Otherwise a total equal to the DC succeeds."),
        HouseRule(HALF_DOWN, "Round a group's half down", "2 of 5 pass a group check, not 3."),
    )
    presets = (("Standard", ()), ("Current printing", (FULL_POOL, ONES_EARN)))
    complications = (
        "A cost: it works, but something you carry breaks or is lost.",
        "A cost: you get there, and it hurts. Take a scrape or risk Fatigue.",
        "A cost: it uses up a Supply, a torch or someone's goodwill.",
        "Lost time: it takes a whole Turn, and the torch burns lower.",
        "Lost time: you manage it, but someone else has arrived first.",
        "Lost time: the quick way is shut. There is a longer one.",
        "Noise: something nearby stops what it is doing to listen.",
        "Noise: it works, but you leave signs that anyone could follow.",
        "Noise: a witness sees enough to describe you later.",
        "A hard choice: finish the job, or help the friend who has just slipped.",
        "A hard choice: you can do it now, or do it quietly.",
        "A hard choice: go on with half of what you wanted, or stake it all on another way.",
    )

    def meet(self, kind: str, target: int | None, house: House) -> Meet:
        if kind == "attack":
            return Meet(target, "AC", twenty_wins=True)
        return Meet(target, "DC", exceed=EXCEED in house)

    def needed(self, members: int, house: House) -> int:
        return max(1, members // 2) if HALF_DOWN in house else (members + 1) // 2


OSWR = OldeSwordsReign()
