"""Olde Swords Reign's rules for everyone: DCs, Edge and Setback, groups, house rules."""

from tableside.games.oswr import NAME
from tableside.games.oswr.rules.classes import ABILITIES
from tableside.games.oswr.rules.purse import MONEY
from tableside.rules.features import Effect, general_rule
from tableside.rules.game import Game, House, HouseRule
from tableside.rules.resolver import BOOST
from tableside.rules.roll import Meet

DIFFICULTIES = {8: "Easy", 12: "Normal", 16: "Hard", 20: "Extreme"}
NORMAL = 12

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
    id = "oswr"
    name = NAME
    abilities = ABILITIES
    boost_names = ("Boost Die", "Boost Dice")
    target_name = "DC"
    targeted = ("check", "save", "attack", "initiative")
    fixed_targets = {"initiative": NORMAL}
    one_off = ("save",)
    counts_gold = True
    money = MONEY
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

    condition_words = {
        **{
            f"−{n} to {rolls}": rf"[-−–]{n} (?:to |on )?(?:{words})"
            for n in range(1, 5)
            for rolls, words in (
                ("attacks", "attack(?:s| rolls)?|hit"),
                ("all rolls", "(?:all|every) rolls?"),
            )
        },
        "Setback on attacks": r"(?:a )?setback on (?:all )?attacks",
        "Setback on all rolls": r"(?:a )?setback(?: on all rolls)?(?! on)",
        "Petrified": r"petrified|petrification|turn(?:s|ed)? (?:in)?to stone",
        "Paralyzed": r"paraly[sz](?:ed|es|is)",
        "Asleep": r"(?:falls? )?a?sleeps?",
        "Grappled": r"grappled|grapples|grabbed|grabs?",
        "Restrained": r"restrained|stuck|entangled",
        "Frightened": r"frightened|afraid|fear",
        "Stunned": r"stun(?:ned|s)",
        "Blinded": r"blind(?:ed|s)?",
        **{
            name: name
            for name in (
                "Charmed",
                "Deafened",
                "Incapacitated",
                "Poisoned",
                "Prone",
                "Shaken",
                "Unconscious",
            )
        },
    }
    condition_kinds = {
        "Asleep": "sleep",
        "Charmed": "charm",
        "Frightened": "fear",
        "Paralyzed": "paralysis",
        "Poisoned": "poison",
    }
    drainable = ("level", *ABILITIES)

    def meet(self, kind: str, target: int | None, house: House) -> Meet:
        if kind == "attack":
            return Meet(target, "AC", twenty_wins=True)
        return Meet(target, "DC", exceed=EXCEED in house)

    def stocked(self, name: str, count: int | None) -> tuple[str, int]:
        from tableside.games.oswr.readers.item_names import stocked  # Play starts without it.

        return stocked(name, count)

    def needed(self, members: int, house: House) -> int:
        return max(1, members // 2) if HALF_DOWN in house else (members + 1) // 2


OSWR = OldeSwordsReign()
