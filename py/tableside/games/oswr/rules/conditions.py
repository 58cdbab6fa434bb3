"""The book's 13 conditions."""

from tableside.content.library import shelve
from tableside.games.oswr.rules.shorthand import always, by_name, chip, feature
from tableside.rules.features import CONDITION, ongoing
from tableside.rules.timed import ASLEEP, FOR_THE_FIGHT
from tableside.rules.timer import Timer

_EXPOSED = "Foes attack you with Edge."

_ALL = (
    feature(
        "Blinded",
        f"Setback on attacks; checks that need sight fail. {_EXPOSED}",
        always("setback", "attack"),
        chip("fail", "check", cue="when it needs sight"),
    ),
    feature(
        "Charmed",
        "You trust the charmer and won't attack them, until they turn on you.",
    ),
    feature(
        "Deafened",
        "Checks that need hearing fail.",
        chip("fail", "check", cue="when it needs hearing"),
    ),
    feature(
        "Frightened",
        "Setback on checks and attacks while the cause is in sight. You won't go nearer.",
        chip("setback", "check attack", cue="while you can see the cause"),
    ),
    feature("Grappled", "You can't move until your STR or DEX beats their STR."),
    feature("Incapacitated", "No actions and no reactions."),
    feature(
        "Paralyzed",
        f"No moving, speaking or acting. {_EXPOSED} Close hits are critical.",
    ),
    feature(
        "Poisoned",
        "Checks and attacks have Setback.",
        always("setback", "check attack"),
    ),
    feature(
        "Prone",
        "Your attacks have Setback. Foes have Edge in melee and Setback at range. Getting up "
        "takes half your move.",
        always("setback", "attack"),
    ),
    feature(
        "Restrained",
        f"You can't move, and attack with Setback. {_EXPOSED}",
        always("setback", "attack"),
    ),
    feature(
        "Shaken",
        "Checks and attacks have Setback, until a Breather or the cause is beaten.",
        always("setback", "check attack"),
        timer=Timer(until=("rest",)),
    ),
    feature(
        "Stunned",
        f"No moving or acting; STR and DEX saves fail. {_EXPOSED}",
        always("fail", "save", "STR DEX"),
    ),
    feature(
        "Unconscious", "No moving, speaking, acting or noticing. You go Prone, with empty hands."
    ),
)
CONDITIONS = by_name(
    shelve(
        "oswr/condition",
        (
            e.replace(kind=CONDITION, lasting=True, active=True, timer=e.timer or Timer())
            for e in _ALL
        ),
    )
)
PETRIFIED, OUTLINED = "Petrified", "Outlined"
HOLD_STILL = (ASLEEP, PETRIFIED, "Grappled", "Paralyzed", "Restrained", "Stunned", "Unconscious")
HELPLESS = (ASLEEP, PETRIFIED, "Incapacitated", "Paralyzed", "Stunned", "Unconscious")

DODGE, PARRY, SEARED = "Dodge", "Parry", "Seared"
# What a target's state does to an attack on it: in melee, and from range.
EXPOSURES = {
    **dict.fromkeys(("Blinded", "Paralyzed", "Restrained", "Stunned", OUTLINED), ("edge", "edge")),
    **dict.fromkeys(("Prone", "Unconscious", ASLEEP), ("edge", "setback")),
    **dict.fromkeys((DODGE, PARRY), ("setback", "setback")),
}

# Everything that a Referee can put on someone. A foe is taken to see what frightens it.
INFLICTED = {
    name: each.replace(
        timer=FOR_THE_FIGHT,
        effects=tuple(
            e.replace(chip=False) for e in each.effects if e.change != "fail" or not e.chip
        ),
    )
    for name, each in CONDITIONS.items()
} | {
    DODGE: ongoing(DODGE, "state", FOR_THE_FIGHT, "Attacks on you have Setback until your turn."),
    SEARED: ongoing(SEARED, "state", FOR_THE_FIGHT, "It no longer regenerates."),
}


# What specials and spells bring that is none of the book's conditions.
STATES = by_name(
    ongoing(name, "state", Timer(), text, *effects)
    for name, text, effects in (
        (PETRIFIED, "Turned to stone.", ()),
        (OUTLINED, _EXPOSED, ()),
        ("Setback on attacks", "", (always("setback", "attack"),)),
        ("Setback on all rolls", "", (always("setback", "d20"),)),
        *(
            (f"−{n} to {rolls}", "", (always("bonus", kinds, amount=-n),))
            for n in range(1, 5)
            for rolls, kinds in (("attacks", "attack"), ("all rolls", "d20"))
        ),
    )
)
