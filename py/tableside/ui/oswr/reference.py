"""Olde Swords Reign's rules in brief, in our own words."""

from tableside.rules.oswr.game import BOOK
from tableside.ui.html import Html
from tableside.ui.widgets import prose

_TOPICS = {
    "Checks and saves": (
        "Roll a d20 and add an ability. Reaching the DC succeeds. A natural 1 or 20 decides "
        "nothing.",
        "PB is +2 at levels 1–4, +3 at 5–8 and +4 at 9–12, and counts once. It is added for you on "
        "your class's saves and weapons. On a check, tap PB if your class, background or a "
        "feat helps.",
        "A failed check still moves the story on, at a price. A failed save means the full harm.",
    ),
    "How hard?": (
        "8, Easy: shoulder open a rotten door.",
        "12, Normal: talk a bored guard into a break.",
        "16, Hard: follow day-old tracks after rain.",
        "20, Extreme: hold a falling portcullis.",
    ),
    "Edge and Setback": (
        "Each Edge adds a d6 and each Setback takes one away. They cancel in pairs before you "
        "roll.",
    ),
    "Boost Dice": (
        "Each adds a d6 to any roll, before or after you see it. You may spend several.",
        "A session starts with half your PB, at least 1, and leftovers are lost. The Referee gives "
        "more for playing up a hindrance or making the night better.",
    ),
    "Contests and groups": (
        "In a contest the higher total wins, and a tie changes nothing. Either side may boost.",
        "A group check passes if half or more of the group succeed: 2 of 4, 3 of 5.",
    ),
    "Fighting": (
        "Reach the AC to hit. Melee adds STR to the attack and the damage; finesse may use DEX. "
        "Shooting adds DEX to the attack alone. A natural 20 hits and doubles the damage dice.",
        "At 0 HP, roll 2d6 less Fatigue each round: 11 or more is back up, 10 stable, 5–9 still "
        "dying, 4 one last action, and less is dead. Getting up risks Fatigue.",
    ),
    "When in doubt": ("A feat, spell or item beats the general rule. Fractions round down.",),
}


def reference() -> Html:
    return prose(
        _TOPICS, "The whole book, by Damien Fegan, at osreign.com", f"{BOOK}rolling-dice.html"
    )
