"""The spells that are on more than one list."""

from tableside.games.oswr.book.spells.shorthand import (
    ADD_HOUR,
    ADD_TURN,
    DAY,
    ELEMENTS,
    FAR,
    HELD,
    HOUR,
    INSTANT,
    NEAR,
    PB_TURNS,
    SLOW,
    TOUCH,
    TURN,
    add,
    concentrating,
    damage,
    permanent_until,
    spell,
)
from tableside.games.oswr.rules.shorthand import chip
from tableside.games.oswr.rules.spell import Boost
from tableside.rules.features import Effect

_WARD = (
    Effect("ac", chip=True, cue="against evil creatures"),
    chip("bonus", "save", cue="against evil creatures"),
    chip("succeed", "save", cue="against magical charm or control"),
)
_WARDED = "+1 to AC and saves against evil creatures, and immunity to magical charm and control."

# fmt: off
CURE_LIGHT_WOUNDS = spell("Cure Light Wounds", TOUCH, INSTANT, add("1d6", "HP"),
    "One creature regains 1d6 + PB HP.",
    dice="1d6+PB", yields="healing")
DETECT_EVIL = spell("Detect Evil", "Self (Near radius)", PB_TURNS, ADD_TURN,
    "You notice ill will, unholy beings and cursed things that are Near.",
    ritual=True)
DETECT_MAGIC = spell("Detect Magic", "Self (Near radius)", PB_TURNS, ADD_TURN,
    "A dim glow marks each Near spell, glyph and magic item.",
    ritual=True)
LIGHT = spell("Light", NEAR, HOUR, ADD_HOUR,
    "An object gives torchlight. Aimed at a creature's eyes instead, it Blinds on a failed save.",
    ritual=True, save="CON", inflicts="Blinded", targets="1")
PROTECTION_FROM_EVIL = spell("Protection from Evil", TOUCH, PB_TURNS, "+1 ally",
    f"The target has {_WARDED}",
    effects=_WARD)
HOLD_PERSON = spell("Hold Person", NEAR, TURN, "+1 target",
    f"As many as 3 humanoids {HELD}",
    save="WIS", inflicts="Paralyzed", targets="3")
RESIST_ELEMENTS = spell("Resist Elements", TOUCH, TURN, "+1 creature",
    "The target saves with Edge against fire or cold, and takes half its damage. Pick which as "
    "you prepare.",
    choices=ELEMENTS,
    effects=(chip("edge", "save", cue="against the chosen element"),
        Effect("resist", needs=("choice",))))
SPEAK_WITH_ANIMALS = spell("Speak with Animals", "Self (Near)", PB_TURNS, ADD_TURN,
    "You and animals can trade simple ideas.",
    ritual=True)
SPEAK_WITH_PLANTS = spell("Speak with Plants", "Self (Near)", PB_TURNS, ADD_TURN,
    "You and plants can trade simple ideas, such as where water or danger lies.",
    ritual=True)
CONTINUAL_LIGHT = spell("Continual Light", NEAR, permanent_until("dispelled"), "+1 object",
    "An object gives daylight as far as Far. It can Blind one creature that fails its save.",
    ritual=True, save="CON", inflicts="Blinded", targets="1")
LOCATE_OBJECT = spell("Locate Object", FAR, concentrating(PB_TURNS), "Double the range",
    "You know which way a familiar object lies, if it is 120 ft away or less.",
    ritual=True)
PROTECTION_FROM_EVIL_10_FT = spell("Protection from Evil (10 ft)", "Self (10 ft radius)",
    PB_TURNS, "15 ft radius",
    f"Allies up to 10 ft from you have {_WARDED}",
    effects=_WARD, reaches="")
REMOVE_CURSE = spell("Remove Curse", TOUCH, INSTANT, "+1 target",
    "A creature or an object is rid of one curse.")
DISPEL_MAGIC = spell("Dispel Magic", NEAR, INSTANT, "+1 effect",
    "One spell or other magic that is still running stops.")
ANIMATE_DEAD = spell("Animate Dead", NEAR, permanent_until("destroyed"), add("1d6", "undead"),
    "Corpses rise as 2d6 skeletons or 1d6 zombies, and follow simple spoken orders.",
    dice="2d6", label="skeletons")
HALLUCINATORY_TERRAIN = spell("Hallucinatory Terrain", FAR, concentrating(DAY), "Double the area",
    "The land looks like some other kind. Interacting with it, or a save, shows the truth.",
    ritual=True, save="INT")
INSECT_PLAGUE = spell("Insect Plague", FAR, concentrating(TURN), "40 ft radius",
    "Each round, insects deal 2d6 damage to all in a 30 ft radius, who are also Frightened.",
    **damage("2d6"), again=True, area=True, inflicts="Frightened")
CONTROL_WEATHER = spell("Control Weather", "Sight", DAY, Boost("+1 day", lasts="1"),
    f"You choose the local weather, though a great change needs hours. {SLOW}")
REINCARNATION = spell("Reincarnation", TOUCH, INSTANT, Boost("Reroll the d6", "1d6", instead=True),
    "In an hour a willing spirit has a new body, with 1 HP and 2 Fatigue: on a d6, Dwarf (1), "
    f"Elf (2), Halfling (3) or Human (4–6). {SLOW}",
    dice="1d6", label="for the ancestry")
# fmt: on
