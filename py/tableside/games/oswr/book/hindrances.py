"""The book's 50 hindrances, in the order of its d50 table."""

from tableside.content.library import shelve
from tableside.games.oswr.rules.shorthand import always, by_name, chip, feature, listed, setback
from tableside.rules.features import Effect, Feature

_POOR_AIM = always("setback", "attack", needs=("ranged",))


def _urge(name: str, otherwise: str) -> Feature:
    return feature(name, f"Pass a DC 12 WIS save or {otherwise}.")


def _narrow(name: str, kinds: str, ability: str, cue: str, also: str = "") -> Feature:
    """A Setback whose cue does not tell which rolls it is on, so its text names them."""
    rolls = f"{ability} {' and '.join(f'{kind}s' for kind in kinds.split())}".strip()
    text = f"Setback on {rolls} {cue}. {also}".strip()
    return feature(name, text, chip("setback", kinds, ability, cue))


_ALL = listed(
    "hindrance",
    setback("All Thumbs", "check", "DEX", "on fiddly work"),
    _narrow(
        "Arrogant",
        "check",
        "CHA",
        "for first impressions",
        "Letting an insult pass takes a DC 12 WIS save.",
    ),
    setback("City-Bound", "check fieldcraft", "CON INT WIS", "to get by in the wild"),
    setback("Clumsy", "check", "DEX", "to balance or tumble", "Falls deal one more die."),
    _urge("Freeze Up", "go last in a fight's first round"),
    setback(
        "Skittish",
        "save",
        "WIS CHA",
        "against fear",
        "When surprised, you run for cover.",
    ),
    feature(
        "Cursed",
        "Your starting pool is one Boost Die short, and may be empty.",
        Effect("boosts", -1),
    ),
    _narrow("Skeptical of Magic", "check", "CHA", "with open spellcasters and cults"),
    _narrow(
        "Tippler",
        "check",
        "DEX",
        "for the first Watch, if a d6 opens the session with a 1",
    ),
    setback(
        "Slow Study", "check", "INT", "to remember facts", "You are slow to train or research."
    ),
    feature("Compulsive Gambler", "Downtime without a bet costs you 1 Supply."),
    _narrow("Unworldly", "check", "CHA", "in cities and at court"),
    _urge("Nightmares", "wake each day with 1 Fatigue"),
    _urge("Craven", "fall Prone and plead at 0 HP"),
    feature(
        "Dark Secret",
        "Where it has come out, reactions to you have Setback until you make amends.",
        chip("setback", "check", "CHA", "with a community that has found out"),
    ),
    _urge("Weak Stomach", "be sick at gore or stench"),
    feature("Bad Eye", "Setback when you shoot or throw.", _POOR_AIM),
    feature("Lame", "Your Speed is a step lower, and you can't run.", Effect("speed", -1)),
    feature("One Arm", "No shields, and no two-handed weapons.", Effect("hands", -1)),
    feature("Old War Wound", "Every fight opens with a DC 12 CON save against Fatigue."),
    feature(
        "Frail",
        "Hit Dice for a new level are rolled with Setback; ask the Referee how.",
    ),
    _narrow("Superstitious", "save", "WIS", "after breaking a taboo, until cleansed"),
    _urge("Proud", "turn an insult into a duel"),
    _narrow("Quirk", "check", "CHA", "with strangers"),
    setback("Distracted", "check", "DEX WIS", "to avoid surprise"),
    feature("Ill Omen", "Your rallying words give allies no Edge."),
    _narrow("Outcast", "check", "CHA", "among settled, lawful folk"),
    feature("Weak Grip", "Your weapon falls whenever you fumble."),
    feature(
        "Shaky Hands",
        "Setback when you shoot or throw, and on fiddly work.",
        _POOR_AIM,
        chip("setback", "check", "DEX", "on fiddly work"),
    ),
    _urge("Hot-Headed", "make any insult worse"),
    setback("Weak Constitution", "save", "CON", "against poison, disease or Fatigue"),
    feature(
        "Unlucky Star",
        "One success a session can be sent back for a reroll by the Referee.",
        chip("reroll", "d20", cue="when the Referee says so"),
        uses=1,
        refresh="session",
    ),
    setback("Poor Hearing", "check", "INT WIS", "to hear"),
    setback("Poor Vision", "check", "INT WIS", "to see"),
    feature("Slow", "In a fight you go last, unless your first-contact roll has Edge."),
    _urge("Stubborn", "refuse to retreat"),
    feature("Wanted", "The law, or a bounty hunter, is after you."),
    _urge("Gullible", "fall for a plain lie"),
    _urge("Fear of Magic", "panic at the sight of a spell"),
    _urge("Fear of Beasts", "panic near a monstrous animal"),
    _urge("Fear of Undead", "panic when the dead walk"),
    _narrow("Fear of Darkness", "check", "", "in the dark", "You always carry a light."),
    _narrow("Fear of Open Spaces", "check save", "", "in wide open country"),
    setback(
        "Fear of Water",
        "check",
        "STR CON",
        "to swim",
        "Deep water needs a DC 12 WIS save.",
    ),
    setback(
        "Fear of Heights",
        "check",
        "STR DEX",
        "to climb",
        "Ledges need a DC 12 WIS save.",
    ),
    _narrow("Poor Manners", "check", "CHA", "with nobles and officials"),
    feature(
        "Marked by Fate",
        "Each session, the Referee holds one piece of bad luck for you.",
    ),
    feature("In Debt", "You owe someone powerful 5d10 × 10 gp."),
    feature("Enemy", "A faction is hunting you."),
    _narrow("Paranoid", "check", "CHA", "with people you have just met"),
)
HINDRANCES = by_name(shelve("oswr/hindrance", _ALL.values()))
