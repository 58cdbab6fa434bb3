"""The 13 combat actions."""

from tableside.content.topics import of_kind, topic
from tableside.games.oswr.book.rules.pages import players

ACTIONS = of_kind(
    "action",
    topic(
        "Attack",
        players("combat#attacks--damage"),
        "Roll a d20 and an ability, with PB if you are trained in the weapon. Reaching the AC "
        "hits.",
        "Melee adds STR to the attack and the damage; Finesse may use DEX. Shooting adds DEX to "
        "the attack alone.",
        "A natural 20 hits and doubles the damage dice.",
        also="to hit, attack roll, melee, shoot, strike, fighting",
    ),
    topic(
        "Cast Spell",
        players("combat#combat-actions"),
        "Spend a slot and do what the spell says. You must be free to speak and to gesture.",
        also="cast a spell",
    ),
    topic(
        "Dodge",
        players("combat#combat-actions"),
        "Until your next turn, foes attack you with Setback.",
        also="defend, evade",
    ),
    topic(
        "Disengage",
        players("combat#combat-actions"),
        "Your move draws no opportunity attacks, and the same action lets you Dash away.",
        also="retreat, withdraw, flee, run away",
    ),
    topic(
        "Dash",
        players("combat#combat-actions"),
        "Move your Speed a second time this turn.",
        also="run, sprint",
    ),
    topic(
        "Help",
        players("combat#combat-actions"),
        "An ally within your reach has Edge on the next roll that they make.",
        also="aid, assist",
    ),
    topic(
        "Grapple",
        players("combat#combat-actions"),
        "A contest: your STR against the target's STR or DEX. If you win they are Grappled, with "
        "a Speed of 0.",
        "They get free by winning with STR or DEX against your STR. The book does not say whether "
        "that takes an action.",
        "The target must be no larger than you.",
        also="wrestle, grab, hold, pin, break free",
    ),
    topic(
        "Shove",
        players("combat#combat-actions"),
        "A contest: your STR against the target's STR or DEX. If you win, they go Prone or 5 ft "
        "back, as you choose.",
        also="push, trip, knock down",
    ),
    topic(
        "Disarm",
        players("combat#combat-actions"),
        "A contest, in which each side uses STR or DEX. If you win, their weapon lands d10 ft "
        "away. Pick the direction by chance.",
        also="knock a weapon away",
        rolls={"Feet away": "d10"},
    ),
    topic(
        "Hide",
        players("combat#combat-actions"),
        "Make a DEX check. You need cover, or something to draw their eyes. Heavy armour gives "
        "Setback on stealth.",
        "The book sets no DC of its own for this, and no bonus for attacking from hiding without "
        "Backstab.",
        also="stealth, sneak, move silently",
    ),
    topic(
        "Stabilize",
        players("combat#combat-actions"),
        "Spend 1 Supply on a dying ally; there is no roll. They stop making death rolls, and next "
        "turn they wake with 1 HP.",
        also="first aid, bandage, bind wounds",
    ),
    topic(
        "Ready",
        players("combat#combat-actions"),
        "Say what you will do and what will set it off. You act when that happens.",
        also="hold an action, delay, wait, trigger",
    ),
    topic(
        "Improvise",
        players("combat#combat-actions"),
        "Try anything that the other actions leave out. The Referee sets a DC, and you roll.",
        also="stunt, trick, manoeuvre, maneuver",
    ),
)
