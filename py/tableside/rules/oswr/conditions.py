"""The book's 13 conditions."""

from tableside.rules.features import passing
from tableside.rules.oswr.shorthand import always, chip, entry, listed
from tableside.rules.states import ASLEEP, FOR_THE_FIGHT
from tableside.rules.timer import ROUND, Timer

_EXPOSED = "Foes attack you with Edge."

CONDITIONS = listed(
    "condition",
    entry(
        "Blinded",
        f"Setback on attacks; checks that need sight fail. {_EXPOSED}",
        always("setback", "attack"),
        chip("fail", "check", cue="when it needs sight"),
    ),
    entry(
        "Charmed",
        "You trust the charmer and won't attack them, until they turn on you.",
    ),
    entry(
        "Deafened",
        "Checks that need hearing fail.",
        chip("fail", "check", cue="when it needs hearing"),
    ),
    entry(
        "Frightened",
        "Setback on checks and attacks while the cause is in sight. You won't go nearer.",
        chip("setback", "check attack", cue="while you can see the cause"),
    ),
    entry("Grappled", "You can't move until your STR or DEX beats their STR."),
    entry("Incapacitated", "No actions and no reactions."),
    entry(
        "Paralyzed",
        f"No moving, speaking or acting. {_EXPOSED} Close hits are critical.",
    ),
    entry(
        "Poisoned",
        "Checks and attacks have Setback.",
        always("setback", "check attack"),
    ),
    entry(
        "Prone",
        "Your attacks have Setback. Foes have Edge in melee and Setback at range. Getting up "
        "takes half your move.",
        always("setback", "attack"),
    ),
    entry(
        "Restrained",
        f"You can't move, and attack with Setback. {_EXPOSED}",
        always("setback", "attack"),
    ),
    entry(
        "Shaken",
        "Checks and attacks have Setback, until a Breather or the cause is beaten.",
        always("setback", "check attack"),
    ),
    entry(
        "Stunned",
        f"No moving or acting; STR and DEX saves fail. {_EXPOSED}",
        always("fail", "save", "STR DEX"),
    ),
    entry(
        "Unconscious", "No moving, speaking, acting or noticing. You go Prone, with empty hands."
    ),
)
HOLD_STILL = ("Grappled", "Paralyzed", "Restrained", "Stunned", "Unconscious")
HELPLESS = ("Incapacitated", "Paralyzed", "Stunned", "Unconscious")

DODGE, PARRY, SEARED = "Dodge", "Parry", "Seared"
# The cue of an effect on AC that counts when the attack is ranged.
MISSILES = "against missiles"

# What a target's state does to an attack on it: in melee, and from range.
EXPOSURES = {
    **dict.fromkeys(("Blinded", "Paralyzed", "Restrained", "Stunned"), ("edge", "edge")),
    **dict.fromkeys(("Prone", "Unconscious", ASLEEP), ("edge", "setback")),
    **dict.fromkeys((DODGE, PARRY), ("setback", "setback")),
}

# Everything that a Referee can put on someone. A foe is taken to see what frightens it.
MARKS = {
    name: passing(
        name,
        "condition",
        FOR_THE_FIGHT,
        "",
        *(e.replace(chip=False) for e in each.effects if e.change != "fail" or not e.chip),
    )
    for name, each in CONDITIONS.items()
} | {
    DODGE: passing(DODGE, "state", FOR_THE_FIGHT, "Attacks on you have Setback until your turn."),
    SEARED: passing(SEARED, "state", Timer(ROUND), "It does not regenerate this round."),
}
