"""A hero's numbers, and how they grow."""

from tableside.content.topics import topic
from tableside.games.oswr.book.rules.pages import players

HEROES = (
    topic(
        "Abilities",
        players("character-creation#the-six-abilities"),
        "Each is a modifier, from −4 to +5.",
        "STR: melee attacks and damage, and what you can carry.",
        "DEX: shooting, Finesse, AC and first contact.",
        "CON: HP, healing and saves against Fatigue.",
        "INT: a Magic-User's spells, and languages.",
        "WIS: a Cleric's spells, and noticing things.",
        "CHA: swaying people, and retainers.",
        "From 3d6: 3 is −4, 4–5 is −3, 6–7 is −2, 8–9 is −1, 10–11 is 0, 12–13 is +1, 14–15 is "
        "+2, 16–17 is +3 and 18 is +4.",
        also="STR, DEX, CON, INT, WIS, CHA, strength, dexterity, constitution, intelligence, "
        "wisdom, charisma, stats, modifiers",
        rolls={"Ability": "3d6"},
    ),
    topic(
        "Hit Points",
        players("classes#how-to-read-class-lines"),
        "Level 1 gives the top face of your Hit Die + CON. Each later level gives a roll of it, "
        "or half its top face, + CON. A level always gives at least 1.",
        "At 0 HP you are dying.",
        also="HP, health, maximum HP",
    ),
    topic(
        "Languages",
        players("character-creation#the-six-abilities"),
        "You speak Common, your ancestry's language if it has one, and one more for each point of "
        "INT above 0.",
        "With INT below 0 you cannot read, until a tutor, feat or class teaches you.",
        also="literacy, reading, illiterate",
    ),
    topic(
        "Experience",
        players("advancement#experience-points-xp"),
        "Treasure gives 1 XP for each gp, once it is out of danger and back in civilised lands. "
        "Looted goods count at their market value. Wages, honest trade and magic items give none.",
        "A monster gives HD × HD × 10, whether it is killed, tricked or driven away.",
        "The survivors share equally. A retainer who fought usually takes half a share.",
        "Carousing, and a Cleric's offerings, also turn gold into XP.",
        also="XP, experience points",
    ),
    topic(
        "Levelling up",
        players("advancement#xp-by-level"),
        "Total XP for level 2: 1,500. Level 3: 4,500. Level 4: 9,000. Level 5: 18,000. Level 6: "
        "36,000. Level 7: 60,000.",
        "Level 8: 100,000. Level 9: 150,000. Level 10: 225,000. Level 11: 300,000. Level 12, the "
        "last: 375,000.",
        "Every level gives a Hit Die and HP.",
        "An odd level gives a Fighter a Fighter feat, an Expert an Expert or General feat, and a "
        "caster a new tier. An even level gives a General feat.",
        "Levels 4, 8 and 12 raise one ability by 1, up to +5, at no cost.",
        "Learning a feat takes a week and 500 gp, with no teacher needed.",
        also="level up, advancement, XP table, next level, training",
    ),
    topic(
        "Multiclassing",
        players("advancement#multiclassing"),
        "You may change class only on reaching level 3, 5, 7, 9 or 11. Nobody can be both Cleric "
        "and Magic-User.",
        "PB follows your total level, and your saves stay those of your first class. You gain the "
        "new class's weapons and armour.",
        "Hit Dice, spell tiers and slots come from the levels in each class.",
        "A Magic-User still needs Armored Caster to cast in armour.",
        also="second class, change class, dual class",
    ),
    topic(
        "Backgrounds",
        players("backgrounds"),
        "Outside combat, add PB to any check that your former trade would help with. A background "
        "stands in for a list of skills.",
        also="profession, occupation",
    ),
    topic(
        "Classes",
        players("classes#how-to-read-class-lines"),
        "Fighter: d8, +1 STR. Trained in every weapon, all armour and shields.",
        "Expert: d6, +1 DEX. Light and Medium weapons, and Light armour.",
        "Hallowed Cleric: d6, +1 WIS. Light weapons and Bludgeoning Medium ones, Light and "
        "Medium armour, and shields.",
        "Druidic Cleric: d6, +1 WIS. Sickle, sling, spear and staff, Light armour, and a shield "
        "of wood.",
        "Magic-User: d4, +1 INT. Light weapons, and no armour.",
        "An attack with any other weapon adds no PB.",
        "A new Fighter has 2 feats, and a new Expert 6. A hindrance earns one more, and so does "
        "rolling abilities down the line.",
        "Everyone starts with 25 gp, and either a kit or 4d4 × 10 gp more.",
        also="Fighter, Expert, Cleric, Magic-User, proficiencies",
    ),
    topic(
        "Ancestries",
        players("ancestry"),
        "Dwarf: darkvision to 30 ft. Edge to search stonework, and to save against spells and "
        "their like. A Magic-User only by the Referee's leave.",
        "Elf: Edge to see, to hear, to search for hidden doors and, if alert, against surprise "
        "from Near. No ghoul can paralyse one.",
        "Halfling: Small, and no Heavy weapons. Edge with slings, against fear, and to hide in "
        "the wild. While one keeps still, larger creatures farther than Close have Setback to "
        "notice them.",
        "Human: one ability is 1 higher, and there is an extra General feat.",
        also="race, Dwarf, Elf, Halfling, Human",
    ),
)
