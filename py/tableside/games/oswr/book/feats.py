"""The book's feats. One without effects is a reminder."""

from tableside.content.library import shelve
from tableside.games.oswr.book.items import WEAPONS
from tableside.games.oswr.rules.shorthand import always, by_name, chip, edge, feature
from tableside.rules.features import Effect, Feature, GrantedAttack, Terms
from tableside.rules.timer import Timer


def _after(id: str) -> Terms:
    return Terms(requires=f"oswr/feat/{id}")


def _on(name: str, *feats: Feature) -> list[Feature]:
    return [
        each.replace(terms=each.terms.replace(lists=each.terms.lists or (name,))) for each in feats
    ]


_FIGHTER = _on(
    "fighter",
    feature(
        "Adaptive Fighter",
        "Take 1 less from one type of damage.",
        Effect("soak", needs=("choice",)),
        terms=Terms(
            repeatable=True, choices=("slashing", "piercing", "bludgeoning", "fire", "cold")
        ),
    ),
    feature(
        "Ambush Hunter",
        "Hits in a fight's first round deal an extra d6.",
        chip("die", "damage", cue="in the first round"),
    ),
    feature(
        "Armor Master",
        "AC is 1 higher, and heavy armour is no bar to stealth.",
        Effect("ac"),
        Effect("quiet armour"),
    ),
    feature(
        "Battlecry",
        "Your shout, an action, leaves Near foes Frightened for a round (WIS save, DC 12).",
    ),
    feature(
        "Blind Fighting",
        "In melee, darkness and unseen foes don't hinder your attacks.",
    ),
    feature("Bodyguard", "One attack a round on an ally beside you can target you instead."),
    feature(
        "Cavalry Charge",
        "A mounted charge deals an extra d6, and a foe who fails a DC 12 STR save goes Prone.",
        chip("die", "damage", cue="on a mounted charge", needs=("melee",)),
    ),
    feature(
        "Cutting Edge",
        "One damage roll a fight can be redone, for better or worse.",
        chip("reroll", "damage"),
        uses=1,
        refresh="fight",
    ),
    feature("Death Strike", "Dropping a foe earns another melee attack at once."),
    feature("Debilitating Blow", "Your hits halve a foe's Speed for a round."),
    feature(
        "Deflect Missiles",
        "AC is 3 higher against ranged attacks.",
        Effect("missile ac", 3),
        terms=Terms(("fighter", "expert")),
    ),
    feature(
        "Divine Smite",
        "Melee hits on undead and fiends deal an extra d6.",
        chip("die", "damage", cue="against undead or fiends", needs=("melee",)),
    ),
    feature(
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
    feature(
        "Feint",
        "A Dodge sets up the melee blow that follows: Edge to hit, and a d6 more harm.",
        chip("edge", "attack", cue="after a Dodge", needs=("melee",)),
        chip("die", "damage", cue="after a Dodge", needs=("melee",)),
    ),
    feature(
        "Heavy Hitter",
        "With both hands on the weapon, criticals add a die.",
        always("extra", "damage", needs=("critical", "two-handed")),
    ),
    feature("Hurl Weapon", "Any melee weapon can be thrown as far as Near.", Effect("throw")),
    edge("Overpower", "check", "STR", "to grapple or shove"),
    feature(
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
    feature(
        "Second Wind",
        "One Hit Die a fight can heal you, and your action stays free.",
        heals="self",
        cost="hit die",
        uses=1,
        refresh="fight",
    ),
    feature(
        "Shield Bash",
        "Your shield is a d4 weapon whose hits knock foes Prone.",
        attack=GrantedAttack("d4", ("light", "bludgeoning", "shield")),
    ),
    feature("Skirmisher", "A move of half your Speed or less draws no opportunity attacks."),
    feature(
        "Stalwart",
        "In armour, Edge against fear and charm.",
        chip("edge", "save", "WIS CHA", "against fear or charm", needs=("armoured",)),
    ),
    feature(
        "Weapon Specialization",
        "One kind of weapon deals 1 more damage.",
        always("bonus", "damage", needs=("choice",)),
        terms=Terms(repeatable=True, choices=tuple(WEAPONS), closed=True),
    ),
    feature("Whirlwind Attack", "Each Close foe takes an attack from you. One use a day.", uses=1),
)

_EXPERT = _on(
    "expert",
    feature(
        "Backstab",
        "From hiding, once a fight for each foe: Edge, and twice your level in extra damage.",
        chip("edge", "attack", cue="from hiding"),
        chip("bonus", "damage", cue="from hiding", amount=2, per="level"),
    ),
    feature("Contacts (High)", "You know people with titles, money or guild seats."),
    feature("Contacts (Low)", "You know people who steal, fence and smuggle."),
    edge("Disguise", "check", "INT CHA", "to pass as another person"),
    edge("Forgery Master", "check", "DEX INT WIS", "to make or spot a forgery"),
    feature(
        "Gambit",
        "Accept Setback now, and your next roll this turn is the best of three dice.",
    ),
    feature(
        "Garrote",
        "Hold and silence a foe from behind until they pass a DC 12 STR save.",
    ),
    edge("Hide in Shadows", "check", "DEX", "to stay hidden once out of sight"),
    edge("Infiltrator", "check", "DEX CHA", "to sneak or bluff past guards"),
    feature(
        "Master of Disguise", "Allies whom you disguise share your Edge.", terms=_after("disguise")
    ),
    feature("Pick Locks", "With Thieves' Tools, a lock that is not magical opens without a roll."),
    feature("Pick Pockets", "Steal unseen: a contest of your DEX and their WIS."),
    feature(
        "Poisoner",
        "You can make poisons, with Edge on that and on harvesting for them. Yours can't harm you.",
        chip("edge", "check", "DEX INT WIS", "to harvest or make poison"),
    ),
    edge("Silver Tongue", "check", "CHA", "to lie or mislead"),
    feature("Sleight of Hand", "Small things vanish into your hands unnoticed."),
    edge("Trap Expert", "check", "DEX INT WIS", "on any work with traps"),
    edge("Winning Smile", "check", "CHA", "to win someone over or strike a deal"),
)

_GENERAL = _on(
    "general",
    feature(
        "Alchemist",
        "You can make potions, with Edge on that and on harvesting for them.",
        chip("edge", "check", "INT WIS", "on potions and their ingredients"),
    ),
    edge("Ancient Lore", "check", "INT", "to recall history or magic"),
    feature("Animal Companion", "A beast of 1 HD follows where you go."),
    edge(
        "Animal Whisperer",
        "check",
        "DEX WIS CHA",
        "when handling animals",
    ),
    feature(
        "Armor Proficiency", "You are trained in the next heavier kind of armour.", Effect("armour")
    ),
    feature("Armored Caster", "Armour doesn't stop your spells.", Effect("casting armour")),
    feature("Aura of Courage", "Near allies save against fear with Edge."),
    feature(
        "Beast Bond", "Your animal companion has one more HD.", terms=_after("animal-companion")
    ),
    feature(
        "Brawler",
        "PB on unarmed attacks and grapples. Fists deal d4, d6 from level 5 and d8 from 9, and "
        "may use DEX.",
        always("pb", "attack", needs=("unarmed",)),
        chip("pb", "check", "STR DEX", "to grapple"),
        attack=GrantedAttack("d4", ("unarmed", "finesse"), grows=4),
    ),
    feature("Centered Mind", "Shake off one charm or fear.", cost="boost"),
    feature(
        "Countercharm",
        "Near allies resist charm and fear with Edge until your next turn ends.",
        cost="boost",
    ),
    feature("Cutting Words", "One foe's next roll has Setback.", cost="boost"),
    feature("Divine Sense", "You feel it when undead or fiends are Near."),
    feature(
        "Dual Wielder",
        "With two light weapons, take the better of two damage rolls.",
        chip("twice", "damage", cue="with two light weapons", needs=("light", "melee")),
    ),
    edge("Endurance", "save", "CON", "against Fatigue, once a day", uses=1),
    edge("Escape Artist", "check save", "STR DEX", "to slip a rope or a hold"),
    feature("Fast Healer", "Each Hit Die heals 1 more.", always("bonus", "hit-die")),
    edge(
        "Favored Enemy",
        "check attack",
        "",
        "to track, know or attack one kind of creature",
        terms=Terms(choices=("undead", "goblins", "beasts", "giants", "dragons")),
    ),
    feature(
        "Fearless",
        "Ordinary fear can't touch you, and you have Edge against magical fear.",
        chip("succeed", "save", "WIS CHA", "against ordinary fear"),
        chip("edge", "save", "WIS CHA", "against magical fear"),
    ),
    feature("Fleet of Foot", "Your Speed is Fast.", Effect("speed")),
    feature(
        "Flurry of Blows",
        "Each Boost Die buys one more unarmed attack.",
        chip("manner", "attack", cue="as an extra attack", needs=("unarmed",)),
        cost="boost",
        terms=_after("brawler"),
    ),
    feature("Hold Breath", "Once your breath runs out, you last CON minutes, not CON rounds."),
    feature(
        "Hunter's Mark",
        "You attack your chosen quarry with Edge. Its death or your rest ends the hunt.",
        chip("edge", "attack", cue="against your mark"),
        cost="boost",
        lasting=True,
        timer=Timer(until=("rest",)),
    ),
    feature(
        "Improved Initiative",
        "Edge on the first-contact roll.",
        always("edge", "initiative"),
        chip("edge", "check", "DEX", "at first contact", needs=("!initiative",)),
    ),
    feature(
        "Jack of All Trades",
        "One untrained check can have PB. Any rest gives the use back.",
        chip("pb", "check", cue="without training"),
        uses=1,
        refresh="rest",
    ),
    edge(
        "Keen Senses",
        "check",
        "INT WIS",
        "when one chosen sense matters",
        terms=Terms(repeatable=True, choices=("sight", "hearing", "smell")),
    ),
    feature(
        "Lay on Hands",
        "Action: your touch heals a Hit Die + your CON.",
        cost="hit die",
        heals="anyone",
    ),
    feature("Leadership", "Hand a Boost Die to a Near ally.", cost="boost"),
    feature("Linguist", "You speak two more languages.", Effect("languages", 2)),
    feature(
        "Lucky",
        "A Halfling has one more Boost Die as each session starts.",
        Effect("boosts"),
        terms=Terms(requires="oswr/ancestry/halfling"),
    ),
    feature("Martial Adept", "You may take one Fighter feat.", Effect("fighter feats")),
    feature(
        "Mounted Combatant",
        "In melee, you attack with Edge if your mount is larger than the foe.",
        chip("edge", "attack", cue="mounted, against a smaller foe", needs=("melee",)),
    ),
    edge("Natural Explorer", "check fieldcraft", "INT WIS", "to find food, tracks or the way"),
    feature("Opportunist", "A foe beside you who misses gives you a free attack."),
    edge("Poison Resistance", "save", "CON", "against poison"),
    feature(
        "Resilience",
        "One failed save a day gets a second try.",
        chip("reroll", "save", needs=("!succeeded",)),
        uses=1,
    ),
    feature("Strong Back", "You carry 5 more slots.", Effect("slots", 5)),
    feature(
        "Stunning Strike",
        "Once a fight, an unarmed hit Stuns through your next turn, unless the foe passes a CON "
        "save at DC 8 + PB + DEX.",
        terms=_after("brawler"),
        cost="boost",
        uses=1,
        refresh="fight",
    ),
    feature("Tough", "2 more HP for each level you have.", Effect("hp", 2, per="level")),
    feature(
        "Unarmored Defense",
        "Without armour, CON adds to your AC.",
        Effect("ac", needs=("!armoured",), per="CON"),
    ),
    feature(
        "Weapon Mastery",
        "You are trained in Light, Medium or Heavy weapons: pick one.",
        always("pb", "attack", needs=("choice",)),
        terms=Terms(choices=("Medium", "Heavy", "Light"), closed=True),
    ),
)

FEATS = by_name(shelve("oswr/feat", (*_FIGHTER, *_EXPERT, *_GENERAL)))
