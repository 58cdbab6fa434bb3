"""Names and numbers from the tables of Olde Swords Reign 2e (Damien Fegan, CC BY-SA 4.0)."""


def _names(text: str) -> list[str]:
    return [name.strip() for name in text.split(",")]


FIGHTER_FEATS = _names("""
    Adaptive Fighter, Ambush Hunter, Armor Master, Battlecry, Blind Fighting, Bodyguard,
    Cavalry Charge, Cutting Edge, Death Strike, Debilitating Blow, Deflect Missiles,
    Divine Smite, Duelist, Feint, Heavy Hitter, Hurl Weapon, Overpower, Rage, Second Wind,
    Shield Bash, Skirmisher, Stalwart, Weapon Specialization, Whirlwind Attack
""")
EXPERT_FEATS = _names("""
    Backstab, Contacts (High), Contacts (Low), Deflect Missiles, Disguise, Forgery Master,
    Gambit, Garrote, Hide in Shadows, Infiltrator, Master of Disguise, Pick Locks, Pick Pockets,
    Poisoner, Silver Tongue, Sleight of Hand, Trap Expert, Winning Smile
""")
GENERAL_FEATS = _names("""
    Alchemist, Ancient Lore, Animal Companion, Animal Whisperer, Armor Proficiency,
    Armored Caster, Aura of Courage, Beast Bond, Brawler, Centered Mind, Countercharm,
    Cutting Words, Divine Sense, Dual Wielder, Endurance, Escape Artist, Fast Healer,
    Favored Enemy, Fearless, Fleet of Foot, Flurry of Blows, Hold Breath, Hunter's Mark,
    Improved Initiative, Jack of All Trades, Keen Senses, Lay on Hands, Leadership, Linguist,
    Lucky, Martial Adept, Mounted Combatant, Natural Explorer, Opportunist, Poison Resistance,
    Resilience, Strong Back, Stunning Strike, Tough, Unarmored Defense, Weapon Mastery
""")
HINDRANCES = _names("""
    All Thumbs, Arrogant, City-Bound, Clumsy, Freeze Up, Skittish, Cursed, Skeptical of Magic,
    Tippler, Slow Study, Compulsive Gambler, Unworldly, Nightmares, Craven, Dark Secret,
    Weak Stomach, Bad Eye, Lame, One Arm, Old War Wound, Frail, Superstitious, Proud, Quirk,
    Distracted, Ill Omen, Outcast, Weak Grip, Shaky Hands, Hot-Headed, Weak Constitution,
    Unlucky Star, Poor Hearing, Poor Vision, Slow, Stubborn, Wanted, Gullible, Fear of Magic,
    Fear of Beasts, Fear of Undead, Fear of Darkness, Fear of Open Spaces, Fear of Water,
    Fear of Heights, Poor Manners, Marked by Fate, In Debt, Enemy, Paranoid
""")
BACKGROUNDS = _names("""
    Farmer, Herdsman, Fisher, Hunter, Trapper, Woodcutter, Miner, Laborer, Servant, Beggar,
    Sailor, Riverhand, Caravan Guard, Mercenary, Militia, Squire, Archer, Gladiator, Brawler,
    Outlaw, Smuggler, Poacher, Scout, Nomad, Pilgrim, Hermit, Exile, Street Urchin, Artisan,
    Blacksmith, Mason, Weaver, Tanner, Cook, Brewer, Merchant, Innkeeper, Performer, Charlatan,
    Acolyte, Cult Initiate, Scribe, Scholar, Alchemist's Apprentice, Astrologer, Wise Folk,
    Noble Scion, Courtier, Spy, Gravedigger
""")
CONDITIONS = _names("""
    Blinded, Charmed, Deafened, Frightened, Grappled, Incapacitated, Paralyzed, Poisoned, Prone,
    Restrained, Shaken, Stunned, Unconscious
""")
GIVE_EDGE = _names("""
    Feint, Overpower, Rage, Stalwart, Backstab, Disguise, Forgery Master, Hide in Shadows,
    Infiltrator, Master of Disguise, Poisoner, Silver Tongue, Trap Expert, Winning Smile,
    Alchemist, Ancient Lore, Animal Whisperer, Aura of Courage, Countercharm, Endurance,
    Escape Artist, Favored Enemy, Fearless, Hunter's Mark, Improved Initiative, Keen Senses,
    Mounted Combatant, Natural Explorer, Poison Resistance
""")
GIVE_SETBACK = _names("""
    All Thumbs, Arrogant, City-Bound, Clumsy, Skittish, Skeptical of Magic, Tippler, Slow Study,
    Unworldly, Dark Secret, Bad Eye, Frail, Superstitious, Quirk, Distracted, Outcast,
    Shaky Hands, Weak Constitution, Poor Hearing, Poor Vision, Fear of Darkness,
    Fear of Open Spaces, Fear of Water, Fear of Heights, Poor Manners, Paranoid
""")
COST_A_BOOST_DIE = _names("""
    Rage, Centered Mind, Countercharm, Cutting Words, Flurry of Blows, Hunter's Mark,
    Leadership, Stunning Strike
""")
WEAPONS = {
    "Club": ("d4", "light bludgeoning"),
    "Dagger": ("d4", "light piercing finesse thrown"),
    "Dart": ("d4", "light piercing ranged"),
    "Flail": ("d6", "medium bludgeoning hook"),
    "Greataxe": ("d10", "heavy slashing two-handed bulky cleave"),
    "Greatsword": ("d10", "heavy slashing two-handed bulky cleave"),
    "Hand Axe": ("d6", "medium slashing thrown"),
    "Heavy Crossbow": ("d8+1", "heavy piercing ranged two-handed loading"),
    "Javelin": ("d6", "medium piercing thrown"),
    "Light Crossbow": ("d6+1", "medium piercing ranged two-handed loading"),
    "Longbow": ("d8", "heavy piercing ranged two-handed"),
    "Longsword": ("d6/d8", "medium slashing versatile"),
    "Mace": ("d6", "medium bludgeoning crush"),
    "Maul": ("d10", "heavy bludgeoning two-handed bulky crush"),
    "Poleaxe": ("d10", "heavy slashing two-handed bulky reach hook"),
    "Rapier": ("d6", "medium piercing finesse parry"),
    "Shortbow": ("d6", "medium piercing ranged"),
    "Shortsword": ("d6+1", "medium slashing finesse"),
    "Sickle": ("d6", "medium slashing finesse hook"),
    "Sling": ("d4", "light bludgeoning ranged"),
    "Spear": ("d6/d8", "medium piercing thrown versatile"),
    "Staff": ("d4", "light bludgeoning reach"),
    "Warhammer": ("d6/d8", "medium bludgeoning versatile"),
}
XP = [0, 1500, 4500, 9000, 18000, 36000, 60000, 100000, 150000, 225000, 300000, 375000]
SPELL_SLOTS = [
    [2, 0, 0, 0, 0, 0],
    [3, 0, 0, 0, 0, 0],
    [4, 2, 0, 0, 0, 0],
    [4, 3, 0, 0, 0, 0],
    [4, 3, 2, 0, 0, 0],
    [4, 3, 3, 0, 0, 0],
    [4, 3, 3, 1, 0, 0],
    [4, 3, 3, 2, 0, 0],
    [4, 3, 3, 3, 1, 0],
    [4, 3, 3, 3, 2, 0],
    [4, 3, 3, 3, 2, 1],
    [4, 3, 3, 3, 2, 2],
]
