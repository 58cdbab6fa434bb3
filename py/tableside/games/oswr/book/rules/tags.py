"""The tags of weapons, armour and monsters."""

from tableside.content.topics import of_kind, topic
from tableside.games.oswr.book.rules.pages import players, refereeing

TAGS = of_kind(
    "tag",
    topic(
        "Light",
        players("weapons#weapon-tags"),
        "A weapon: the first tier of training. Every class has it, though the Druidic oath "
        "narrows the choice.",
        "Armour: all of your DEX counts toward AC. Every class but the Magic-User is trained in "
        "it.",
        also="light weapon, light armour",
    ),
    topic(
        "Medium",
        players("weapons#weapon-tags"),
        "A weapon: Fighters and Experts add PB with it. So do Hallowed Clerics if it is "
        "Bludgeoning, and Druidic ones with a sickle or spear.",
        "Armour: at most +2 of your DEX counts toward AC. Fighters and Hallowed Clerics are "
        "trained in it.",
        also="medium weapon, medium armour",
    ),
    topic(
        "Heavy",
        players("weapons#weapon-tags"),
        "A weapon: of the classes, only the Fighter adds PB with it. A Halfling cannot wield one.",
        "Armour: DEX does not count toward AC, and stealth has Setback. Only Fighters are trained "
        "in it. Sleeping in it takes a DC 8 CON save, or the rest is wasted.",
        also="heavy weapon, heavy armour",
    ),
    topic(
        "Bludgeoning",
        players("weapons#weapon-tags"),
        "The damage of a blunt weapon. It matters where a monster, feat or oath names it.",
        also="blunt, damage type",
    ),
    topic(
        "Piercing",
        players("weapons#weapon-tags"),
        "The damage of a point. It matters where a monster or feat names it.",
        also="damage type",
    ),
    topic(
        "Slashing",
        players("weapons#weapon-tags"),
        "The damage of a blade's edge. It matters where a monster or feat names it.",
        also="damage type",
    ),
    topic(
        "Finesse",
        players("weapons#weapon-tags"),
        "DEX may replace STR, on both the attack and the damage. Tableside takes the better.",
    ),
    topic(
        "Versatile",
        players("weapons#weapon-tags"),
        "Roll the smaller damage die in one hand, and the larger in two.",
    ),
    topic(
        "Two-Handed",
        players("weapons#weapon-tags"),
        "It takes both hands. From the saddle it attacks with Setback.",
        also="both hands",
    ),
    topic(
        "Thrown",
        players("weapons#weapon-tags"),
        "You can throw it at a Near target, up to 30 ft. It keeps the ability that it uses in "
        "melee, for attack and damage.",
        also="throwing",
    ),
    topic(
        "Ranged",
        players("weapons#weapon-tags"),
        "It shoots as far as its tag says: Near is 30 ft, and Far is 120 ft. DEX adds to the "
        "attack, and nothing to the damage.",
        also="missile weapon, shooting, archery",
    ),
    topic("Reach", players("weapons#weapon-tags"), "It strikes in melee from up to 10 ft away."),
    topic(
        "Loading",
        players("weapons#weapon-tags"),
        "After each shot, reloading costs an action.",
        also="reload",
    ),
    topic("Bulky", players("weapons#weapon-tags"), "It fills two slots."),
    topic(
        "Cleave",
        players("weapons#weapon-tags"),
        "Once a turn, felling a foe with it also deals d4 to a second foe who is Close.",
        rolls={"Cleave": "d4"},
    ),
    topic(
        "Crush",
        players("weapons#weapon-tags"),
        "When you hit, you may roll the next smaller damage die and leave the target Prone.",
    ),
    topic(
        "Hook",
        players("weapons#weapon-tags"),
        "When you hit, you may roll the next smaller damage die and move the target 5 ft, toward "
        "you or away.",
    ),
    topic(
        "Parry",
        players("weapons#weapon-tags"),
        "When you hit, you may roll the next smaller damage die. The next attack on you then has "
        "Setback.",
    ),
    topic(
        "Sunder",
        players("armor#armor-tags"),
        "You may let your shield be destroyed in place of any one lot of damage.",
        also="break a shield, splinter",
    ),
    topic(
        "Min STR",
        players("armor#armor-tags"),
        "With less STR than the armour asks, you are one Speed slower.",
        "Chain asks for −1 and plate for +1. The book gives these as the 3d6 scores 9 and 12.",
        also="minimum strength",
    ),
    topic(
        "Darkvision",
        players("time-and-movement#light-sources"),
        "A monster with this tag can see without light.",
        "A hero's reaches 30 ft. There dim light counts as bright and darkness as dim, without "
        "colour or small detail.",
        also="infravision, see in the dark",
    ),
    topic(
        "Blindsight",
        refereeing("bestiary/monster-rules#combat-critical-tags"),
        "It needs no eyes to sense what is around it. The book gives no range.",
        also="echolocation",
    ),
    topic(
        "Tremorsense",
        refereeing("bestiary/monster-rules#combat-critical-tags"),
        "It feels through the ground whatever moves. The book gives no range.",
        also="vibration",
    ),
    topic(
        "Incorporeal",
        refereeing("bestiary/monster-rules#combat-critical-tags"),
        "Nothing but magic or silver can hurt it. Its own entry may be stricter.",
        also="ghost, silver",
    ),
    topic(
        "Regenerate",
        refereeing("bestiary/monster-rules#combat-critical-tags"),
        "Every round it heals the number of HP after the tag. Its entry says what stops this, if "
        "anything does.",
        also="regeneration",
    ),
    topic(
        "Immune",
        refereeing("bestiary/monster-rules#combat-critical-tags"),
        "Whatever follows the tag does it no harm.",
        also="immunity",
    ),
    topic(
        "Resist",
        refereeing("bestiary/monster-rules#combat-critical-tags"),
        "Whatever follows the tag deals it half damage, rounded down, unless its entry says "
        "otherwise.",
        also="resistance",
    ),
    topic(
        "Shapechanger",
        refereeing("bestiary/monster-rules#combat-critical-tags"),
        "It can take another form, as its entry says.",
        also="shapeshifter",
    ),
    topic(
        "Invisible",
        refereeing("bestiary/monsters-p#pixie"),
        "It cannot be seen. The book has no general rule for this tag.",
        "A Pixie can be roughly placed after one round, and then attacked with Setback.",
        also="unseen",
    ),
    topic(
        "Undead",
        refereeing("bestiary/monster-rules#tags-implied-by-description"),
        "Charm, fear, poison and sleep do nothing to it. Turn Undead can drive it off or destroy "
        "it.",
    ),
    topic(
        "Mindless",
        refereeing("bestiary/monster-rules#tags-implied-by-description"),
        "Talk is useless, and it makes no reaction roll.",
    ),
    topic(
        "Swarm",
        refereeing("bestiary/monster-rules#tags-implied-by-description"),
        "An attack on a single target deals it half damage.",
    ),
    topic(
        "Cowardly",
        refereeing("bestiary/monster-rules#tags-implied-by-description"),
        "It has a low morale score. The tag adds no other rule.",
    ),
    topic(
        "Fearless",
        refereeing("bestiary/monster-rules#tags-implied-by-description"),
        "A monster with a high morale score. At Ml 12 it never checks.",
    ),
)
