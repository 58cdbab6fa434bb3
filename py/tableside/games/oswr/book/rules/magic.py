"""Casting, spellbooks, and the Cleric's two gifts."""

from tableside.content.topics import topic
from tableside.games.oswr.book.rules.pages import players

MAGIC = (
    topic(
        "Casting",
        players("magic#casting"),
        "Casting a prepared spell spends one slot, of its tier or above. The spell stays "
        "prepared. A higher slot adds nothing.",
        "A Cleric casts with WIS and a Magic-User with INT. The save DC is 8 + PB + that ability, "
        "and a spell attack adds PB + that ability.",
        "You need your focus or holy symbol, and must be free to speak and gesture. A Magic-User "
        "needs Armored Caster to cast in armour.",
        "If a spell has a boost, a Boost Die buys it.",
        also="spellcasting, magic, spell save DC, spell attack, focus",
    ),
    topic(
        "Spell slots",
        players("magic#spell-slot-progression"),
        "By level in the casting class, from tier 1 up:",
        "Level 1: 2. Level 2: 3.",
        "Level 3: 4, 2. Level 4: 4, 3.",
        "Level 5: 4, 3, 2. Level 6: 4, 3, 3.",
        "Level 7: 4, 3, 3, 1. Level 8: 4, 3, 3, 2.",
        "Level 9: 4, 3, 3, 3, 1. Level 10: 4, 3, 3, 3, 2.",
        "Level 11: 4, 3, 3, 3, 2, 1. Level 12: 4, 3, 3, 3, 2, 2.",
        "They all return at a Night's Rest or a Safe Haven, and none at a Breather.",
        also="tiers, spells per day, slots",
    ),
    topic(
        "Preparing spells",
        players("magic#preparing-spells"),
        "When a Night's Rest or a Safe Haven ends, choose as many spells as your class level + "
        "your casting ability. Each can be cast for as long as you have slots.",
        "A Cleric chooses from the oath's whole list, and a Magic-User from their spellbook.",
        "It takes 10 minutes for each tier of the highest spell chosen.",
        also="prepared, memorize, daily list",
    ),
    topic(
        "Rituals",
        players("magic#ritual-casting"),
        "A spell marked as a ritual can be cast unprepared, by prayer or from your spellbook. It "
        "takes 10 minutes longer, and spends a slot as usual.",
        also="ritual casting, unprepared",
    ),
    topic(
        "Concentration",
        players("magic#casting"),
        "When you are hurt or badly disturbed, pass a DC 12 CON save or lose the spell.",
        "It also ends if you start another such spell, or fall to 0 HP.",
        also="concentrate, maintain a spell",
    ),
    topic(
        "Cantrips",
        players("magic-user#cantrips"),
        "Every Magic-User knows two.",
        "Wizard Bolt: a spell attack (PB + INT) on one Near target, for d3 force damage. It "
        "counts as magical.",
        "Prestidigitation: a small, harmless trick, within limits that the Referee sets.",
        also="Wizard Bolt, Prestidigitation",
        rolls={"Wizard Bolt damage": "d3"},
    ),
    topic(
        "Scrolls",
        players("spellbooks-and-research#scrolls"),
        "A scroll holds one spell and spends no slot. Any attempt uses it up.",
        "A Magic-User's scroll works only for Magic-Users. A tier above your own takes an INT "
        "check, DC 10 + the tier.",
        "A Cleric's scroll needs no roll from a Cleric whose oath lists the spell. Anyone else "
        "makes a WIS check, DC 10 + the tier.",
        also="read a scroll, cast from a scroll",
    ),
    topic(
        "Spellbooks",
        players("spellbooks-and-research#the-spellbook"),
        "A Magic-User's first book has Read Magic and 1 + INT other spells of tier 1. A book has "
        "room for 20.",
        "A blank one costs 200 gp by the rules for spellbooks, but 50 gp on the gear list, which "
        "Tableside's shop follows.",
        "Without it, you keep what is prepared but can prepare nothing new.",
        "Copying a spell takes a day and 100 gp for each tier. You need Read Magic, and the tier "
        "must be one that you can cast. A copied scroll is used up.",
        "Learning from a mentor costs the same, plus whatever they ask. A spare copy of your own "
        "spell takes an hour and 50 gp for each tier.",
        also="copying spells, learning spells, mentor, backup",
    ),
    topic(
        "Spell research",
        players("spellbooks-and-research#3-spell-research"),
        "It takes a week and 700 gp for each tier, in a library or workshop. The tier must be one "
        "that you can cast.",
        "Then make an INT check: DC 8 for tiers 1–2, 12 for 3–4, 16 for 5–6. After a failure, "
        "another week and 700 gp buy another try.",
        also="invent a spell, new spell",
    ),
    topic(
        "Turn Undead",
        players("cleric#hallowed-oath-sanctity"),
        "A Hallowed Cleric shows a holy symbol, as an action, and makes a DC 12 WIS check with "
        "PB. After a failure, there is no other try in that fight.",
        "A success reaches 2d6 + PB Hit Dice of Near undead, the weakest first.",
        "HD up to your level − 3: destroyed.",
        "HD up to your level + 1: they flee and keep away for 2d6 rounds.",
        "Any stronger are unmoved.",
        also="turning, Hallowed, holy symbol, destroy undead",
        rolls={"Rounds turned": "2d6"},
    ),
    topic(
        "Wild Shape",
        players("cleric#druidic-oath-nature"),
        "As an action, a Druidic Cleric becomes a natural beast that they have seen, spending as "
        "many Hit Dice as it has. Only a Safe Haven returns them.",
        "It lasts d6 rounds. After that roll, a Boost Die buys d6 more.",
        "You take the beast's full HP, attacks, senses and movement, and cannot cast. Your gear "
        "changes with you or falls, as you like.",
        "You turn back when the time or those HP run out. Damage left over comes off your own.",
        also="druid, Druidic, beast form, shapeshift",
        rolls={"Rounds": "d6"},
    ),
)
