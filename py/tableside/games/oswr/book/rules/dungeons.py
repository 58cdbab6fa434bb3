"""Exploring underground: Turns, doors, traps and hazards."""

from tableside.content.topics import topic
from tableside.games.oswr.book.rules.pages import players, refereeing

DUNGEONS = (
    topic(
        "Dungeon Turns",
        refereeing("dungeon-exploration"),
        "Each Turn is 10 minutes. The party gives its order and its plans, the Referee describes "
        "the place and rolls the hazard die, the plans play out, and lights burn down.",
        "One Turn covers a careful move through a room or two, a search, a try at a door, lock or "
        "trap, or a rest.",
        "A careful move is 45, 90 or 135 yards for Slow, Normal or Fast. Rushing doubles it, "
        "allows no search or map, and gives Setback to notice traps and hidden things.",
        "After 6 Turns, rest for one. Otherwise everyone passes a DC 12 CON save or takes 1 "
        "Fatigue.",
        also="exploration, crawl, rushing, mapping, marching order",
    ),
    topic(
        "Hazard die",
        refereeing("dungeon-exploration#the-hazard-die"),
        "In a dungeon, roll a d6 every Turn, and when a door is forced or a noise carries far.",
        "1: a wandering monster.",
        "2: a sign of danger nearby.",
        "3: a torch goes out, or a lantern runs low. One just lit may only flicker.",
        "4: rest for a Turn, or pass a DC 12 CON save or take 1 Fatigue.",
        "5–6: nothing.",
        "A journey uses the Wilderness hazard die.",
        also="wandering monsters, random encounter, encounter check",
        rolls={"Hazard die": "d6"},
    ),
    topic(
        "Searching",
        refereeing("dungeon-exploration#searching"),
        "A room or passage takes a Turn and a WIS check, from DC 8 for the poorly hidden to DC 16 "
        "for the expertly hidden. A failure does not prove the place empty.",
        "Looking at one object may be quicker. Looking in the right place, or in the right way, "
        "needs no roll.",
        also="perception, spot, notice, find, look",
    ),
    topic(
        "Doors",
        refereeing("doors-and-barriers#stuck-doors"),
        "Forcing a door takes a Turn and a DC 12 STR check. A crowbar gives Edge, and so may more "
        "shoulders.",
        "On a success it bursts open: roll the hazard die at once. On a failure you may spend "
        "another Turn and try again.",
        "It is loud either way. Locks, Secret doors and Listening have their own entries.",
        also="stuck door, force, bash, break down, kick in, barriers",
        rolls={"Hazard die": "d6"},
    ),
    topic(
        "Locks",
        refereeing("doors-and-barriers#locked-doors"),
        "Picking one takes Thieves' Tools, a Turn and a DC 12 DEX check. A success is quiet. A "
        "failure jams it against those tools.",
        "With the Pick Locks feat, a lock that is not magical opens without a roll.",
        "Without tools, force the door or think of another way.",
        also="locked door, lockpicking, pick a lock, thieves' tools",
    ),
    topic(
        "Secret doors",
        refereeing("doors-and-barriers#secret-doors"),
        "Searching the right spot finds one without a roll. Searching a whole room takes a Turn "
        "and a WIS check, DC 12 to 16.",
        "Working out how it opens is a separate puzzle, and may take more Turns.",
        "The Referee may roll in secret for an Elf (WIS) or, in stonework, a Dwarf (INT) who "
        "comes within 5 ft. When they search, they have Edge.",
        also="hidden door, concealed door, secret passage",
    ),
    topic(
        "Listening",
        refereeing("dungeon-exploration#quick-reference"),
        "Listening at a door takes a Turn and a DC 12 WIS check.",
        also="listen at a door, hear, eavesdrop",
    ),
    topic(
        "Noise",
        refereeing("doors-and-barriers#noise"),
        "Forcing something, or springing a trap, alerts whatever is nearby. If nothing is, roll "
        "the hazard die.",
        "Care, such as oil or padding, can make it quieter.",
        also="loud, alarm",
        rolls={"Hazard die": "d6"},
    ),
    topic(
        "Traps",
        refereeing("traps-and-hazards"),
        "A sound method finds or disarms a trap without a roll. The deadlier a trap, the plainer "
        "its clues should be.",
        "A general search takes a Turn and a WIS check: DC 8 for crude work, DC 16 for a master's.",
        "Disarming takes a Turn. If the method is doubtful, make a DC 12 DEX check, with Setback "
        "if you lack tools. A failure springs it.",
        "A magical trap may need Dispel Magic. The Trap Expert feat gives Edge.",
        "Typical damage is d6 for an arrow, d8 for a blade and 2d6 for a pit.",
        "Typical saves are CON against a needle (Poisoned) or sleeping gas (Unconscious), and DEX "
        "against a net (Restrained).",
        "A sprung trap is loud.",
        also="disarm a trap, find traps, disable, pit trap, tripwire, poison needle",
        rolls={"Arrow trap": "d6", "Blade trap": "d8", "Pit trap": "2d6"},
    ),
    topic(
        "Hazards",
        refereeing("traps-and-hazards#environmental-hazards"),
        "A collapse: a DEX check to get clear, or a STR check to hold it up.",
        "A flood or poison gas: a CON check, or Fatigue at the least.",
        "Touching slime, mould or fungus: poison, disease or lasting harm.",
        "Lava, a chasm or a failing bridge: no save. The Referee states the risk first.",
        "The book gives no general damage for fire or acid.",
        also="cave-in, collapse, flood, gas, lava, chasm, mould, fire, burning, acid",
    ),
    topic(
        "Poison",
        players("alchemy#using-potions-and-poisons"),
        "Poison calls for a CON save. Its source gives the DC and the effect, which may be the "
        "Poisoned condition. The book sets no general duration.",
        "Coating a weapon takes an action. The next hit uses up the dose.",
        "A Healer's Kit treats poison, and a Herbalist's Kit makes antidotes.",
        also="venom, toxin, antidote",
    ),
    topic(
        "Disease",
        refereeing("traps-and-hazards#environmental-hazards"),
        "The book has no general rule for disease. The monster or the Referee gives the save and "
        "the effect.",
        "A Healer's Kit treats it, and Cure Disease ends it.",
        also="sickness, illness, infection, plague",
    ),
)
