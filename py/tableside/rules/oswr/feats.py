"""The book's feats. One without effects is a reminder."""

from tableside.rules.features import Effect
from tableside.rules.oswr.gear import WEAPONS
from tableside.rules.oswr.shorthand import always, chip, edge, entry, listed
from tableside.rules.timer import Timer

_DEFLECT = entry(
    "Deflect Missiles",
    "AC is 3 higher against ranged attacks.",
    Effect("ac", 3, chip=True, cue="against ranged attacks"),
)

FIGHTER_FEATS = listed(
    "feat",
    entry(
        "Adaptive Fighter",
        "Take 1 less from one type of damage.",
        Effect("soak", chip=True),
    ),
    entry(
        "Ambush Hunter",
        "Hits in a fight's first round deal an extra d6.",
        chip("die", "damage", cue="in the first round"),
    ),
    entry(
        "Armor Master",
        "AC is 1 higher, and heavy armour is no bar to stealth.",
        Effect("ac"),
    ),
    entry(
        "Battlecry",
        "Your shout, an action, leaves Near foes Frightened for a round (WIS save, DC 12).",
    ),
    entry(
        "Blind Fighting",
        "In melee, darkness and unseen foes don't hinder your attacks.",
    ),
    entry("Bodyguard", "One attack a round on an ally beside you can target you instead."),
    entry(
        "Cavalry Charge",
        "A mounted charge deals an extra d6, and a foe who fails a DC 12 STR save goes Prone.",
        chip("die", "damage", cue="on a mounted charge", needs=("melee",)),
    ),
    entry(
        "Cutting Edge",
        "One damage roll a fight can be redone, for better or worse.",
        chip("reroll", "damage"),
        uses=1,
        refresh="fight",
    ),
    entry("Death Strike", "Dropping a foe earns another melee attack at once."),
    entry("Debilitating Blow", "Your hits halve a foe's Speed for a round."),
    _DEFLECT,
    entry(
        "Divine Smite",
        "Melee hits on undead and fiends deal an extra d6.",
        chip("die", "damage", cue="against undead or fiends", needs=("melee",)),
    ),
    entry(
        "Duelist",
        "AC is 2 higher in melee with a one-handed weapon, no shield and no heavy armour.",
        Effect(
            "ac",
            2,
            needs=("!shield", "!heavy armour"),
            chip=True,
            cue="in one-handed melee",
        ),
    ),
    entry(
        "Feint",
        "A Dodge sets up the melee blow that follows: Edge to hit, and a d6 more harm.",
        chip("edge", "attack", cue="after a Dodge", needs=("melee",)),
        chip("die", "damage", cue="after a Dodge", needs=("melee",)),
    ),
    entry(
        "Heavy Hitter",
        "With both hands on the weapon, criticals add a die.",
        always("extra", "damage", needs=("critical", "two-handed")),
    ),
    entry("Hurl Weapon", "Any melee weapon can be thrown as far as Near."),
    edge("Overpower", "check", "STR", "to grapple or shove"),
    entry(
        "Rage",
        "For 10 rounds: Edge on attacks, the better of two damage rolls, no fear. You can only "
        "attack, nearest first, allies too. A DC 16 WIS roll ends it early.",
        always("edge", "attack"),
        always("twice", "damage"),
        chip("succeed", "save", "WIS CHA", "against fear"),
        cost="boost",
        lasting=True,
        timer=Timer(10, ("fight", "rest")),
    ),
    entry(
        "Second Wind",
        "One Hit Die a fight can heal you, and your action stays free.",
        cost="hit die",
        uses=1,
        refresh="fight",
    ),
    entry("Shield Bash", "Your shield is a d4 weapon whose hits knock foes Prone."),
    entry("Skirmisher", "A move of half your Speed or less draws no opportunity attacks."),
    entry(
        "Stalwart",
        "In armour, Edge against fear and charm.",
        chip("edge", "save", "WIS CHA", "against fear or charm", needs=("armoured",)),
    ),
    entry(
        "Weapon Specialization",
        "One kind of weapon deals 1 more damage.",
        always("bonus", "damage", needs=("choice",)),
    ),
    entry("Whirlwind Attack", "Each Close foe takes an attack from you. One use a day.", uses=1),
)

EXPERT_FEATS = listed(
    "feat",
    entry(
        "Backstab",
        "From hiding, once a fight for each foe: Edge, and twice your level in extra damage.",
        chip("edge", "attack", cue="from hiding"),
        chip("bonus", "damage", cue="from hiding", amount=2, per="level"),
    ),
    entry("Contacts (High)", "You know people with titles, money or guild seats."),
    entry("Contacts (Low)", "You know people who steal, fence and smuggle."),
    _DEFLECT,
    edge("Disguise", "check", "INT CHA", "to pass as another person"),
    edge("Forgery Master", "check", "DEX INT WIS", "to make or spot a forgery"),
    entry(
        "Gambit",
        "Accept Setback now, and your next roll this turn is the best of three dice.",
    ),
    entry(
        "Garrote",
        "Hold and silence a foe from behind until they pass a DC 12 STR save.",
    ),
    edge("Hide in Shadows", "check", "DEX", "to stay hidden once out of sight"),
    edge("Infiltrator", "check", "DEX CHA", "to sneak or bluff past guards"),
    entry("Master of Disguise", "Allies whom you disguise share your Edge."),
    entry("Pick Locks", "With Thieves' Tools, a lock that is not magical opens without a roll."),
    entry("Pick Pockets", "Steal unseen: a contest of your DEX and their WIS."),
    entry(
        "Poisoner",
        "You can make poisons, with Edge on that and on harvesting for them. Yours can't harm you.",
        chip("edge", "check", "DEX INT WIS", "to harvest or make poison"),
    ),
    edge("Silver Tongue", "check", "CHA", "to lie or mislead"),
    entry("Sleight of Hand", "Small things vanish into your hands unnoticed."),
    edge("Trap Expert", "check", "DEX INT WIS", "on any work with traps"),
    edge("Winning Smile", "check", "CHA", "to win someone over or strike a deal"),
)

GENERAL_FEATS = listed(
    "feat",
    entry(
        "Alchemist",
        "You can make potions, with Edge on that and on harvesting for them.",
        chip("edge", "check", "INT WIS", "on potions and their ingredients"),
    ),
    edge("Ancient Lore", "check", "INT", "to recall history or magic"),
    entry("Animal Companion", "A beast of 1 HD follows where you go."),
    edge(
        "Animal Whisperer",
        "check",
        "DEX WIS CHA",
        "when handling animals",
    ),
    entry("Armor Proficiency", "You are trained in the next heavier kind of armour."),
    entry("Armored Caster", "Armour doesn't stop your spells."),
    entry("Aura of Courage", "Near allies save against fear with Edge."),
    entry("Beast Bond", "Your animal companion has one more HD."),
    entry(
        "Brawler",
        "PB on unarmed attacks and grapples. Fists deal d4, d6 from level 5 and d8 from 9, and "
        "may use DEX.",
        always("pb", "attack", needs=("unarmed",)),
        chip("pb", "check", "STR DEX", "to grapple"),
    ),
    entry("Centered Mind", "Shake off one charm or fear.", cost="boost"),
    entry(
        "Countercharm",
        "Near allies resist charm and fear with Edge until your next turn ends.",
        cost="boost",
    ),
    entry("Cutting Words", "One foe's next roll has Setback.", cost="boost"),
    entry("Divine Sense", "You feel it when undead or fiends are Near."),
    entry(
        "Dual Wielder",
        "With two light weapons, take the better of two damage rolls.",
        chip("twice", "damage", cue="with two light weapons", needs=("light", "melee")),
    ),
    edge("Endurance", "save", "CON", "against Fatigue, once a day", uses=1),
    edge("Escape Artist", "check save", "STR DEX", "to slip a rope or a hold"),
    entry("Fast Healer", "Each Hit Die heals 1 more.", always("bonus", "hit-die")),
    edge(
        "Favored Enemy",
        "check attack",
        "",
        "to track, know or attack one kind of creature",
    ),
    entry(
        "Fearless",
        "Ordinary fear can't touch you, and you have Edge against magical fear.",
        chip("succeed", "save", "WIS CHA", "against ordinary fear"),
        chip("edge", "save", "WIS CHA", "against magical fear"),
    ),
    entry("Fleet of Foot", "Your Speed is Fast.", Effect("speed")),
    entry(
        "Flurry of Blows",
        "Each Boost Die buys one more unarmed attack.",
        chip("manner", "attack", cue="as an extra attack", needs=("unarmed",)),
        cost="boost",
    ),
    entry("Hold Breath", "Once your breath runs out, you last CON minutes, not CON rounds."),
    entry(
        "Hunter's Mark",
        "You attack your chosen quarry with Edge. Its death or your rest ends the hunt.",
        chip("edge", "attack", cue="against your mark"),
        cost="boost",
        lasting=True,
        timer=Timer(until=("rest",)),
    ),
    entry(
        "Improved Initiative",
        "Edge on the first-contact roll.",
        always("edge", "initiative"),
        chip("edge", "check", "DEX", "at first contact", needs=("!initiative",)),
    ),
    entry(
        "Jack of All Trades",
        "One untrained check can have PB. Any rest gives the use back.",
        chip("pb", "check", cue="without training"),
        uses=1,
        refresh="rest",
    ),
    edge("Keen Senses", "check", "INT WIS", "when one chosen sense matters"),
    entry("Lay on Hands", "Action: your touch heals a Hit Die + your CON.", cost="hit die"),
    entry("Leadership", "Hand a Boost Die to a Near ally.", cost="boost"),
    entry("Linguist", "You speak two more languages.", Effect("languages", 2)),
    entry("Lucky", "A Halfling has one more Boost Die as each session starts.", Effect("boosts")),
    entry("Martial Adept", "You may take one Fighter feat."),
    entry(
        "Mounted Combatant",
        "In melee, you attack with Edge if your mount is larger than the foe.",
        chip("edge", "attack", cue="mounted, against a smaller foe", needs=("melee",)),
    ),
    edge("Natural Explorer", "check", "INT WIS", "to find food, tracks or the way"),
    entry("Opportunist", "A foe beside you who misses gives you a free attack."),
    edge("Poison Resistance", "save", "CON", "against poison"),
    entry(
        "Resilience",
        "One failed save a day gets a second try.",
        chip("reroll", "save", needs=("!succeeded",)),
        uses=1,
    ),
    entry("Strong Back", "You carry 5 more slots.", Effect("slots", 5)),
    entry(
        "Stunning Strike",
        "Once a fight, an unarmed hit Stuns through your next turn, unless the foe passes a CON "
        "save at DC 8 + PB + DEX.",
        cost="boost",
        uses=1,
        refresh="fight",
    ),
    entry("Tough", "2 more HP for each level you have.", Effect("hp", 2, per="level")),
    entry(
        "Unarmored Defense",
        "Without armour, CON adds to your AC.",
        Effect("ac", needs=("!armoured",), per="CON"),
    ),
    entry(
        "Weapon Mastery",
        "You are trained in Light, Medium or Heavy weapons: pick one.",
        always("pb", "attack", needs=("choice",)),
    ),
)

FEATS = FIGHTER_FEATS | EXPERT_FEATS | GENERAL_FEATS

REQUIRES = {
    "Master of Disguise": "Disguise",
    "Beast Bond": "Animal Companion",
    "Flurry of Blows": "Brawler",
    "Stunning Strike": "Brawler",
}
REPEATABLE = ("Adaptive Fighter", "Weapon Specialization", "Keen Senses")
# What a feat asks the player to name, with the usual answers.
FEAT_CHOICES = {
    "Adaptive Fighter": ("slashing", "piercing", "bludgeoning", "fire", "cold"),
    "Favored Enemy": ("undead", "goblins", "beasts", "giants", "dragons"),
    "Keen Senses": ("sight", "hearing", "smell"),
    "Weapon Mastery": ("Medium", "Heavy", "Light"),
    "Weapon Specialization": tuple(WEAPONS),
}
# Those whose answer must be one of its options, as the rules act on it.
CLOSED_CHOICES = ("Weapon Mastery", "Weapon Specialization")
