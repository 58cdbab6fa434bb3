"""Loads, money and treasure."""

from tableside.content.topics import topic
from tableside.games.oswr.book.rules.pages import players, refereeing

WEALTH = (
    topic(
        "Encumbrance",
        players("encumbrance"),
        "You have 10 + STR slots. A backpack gives 10 more, and a sack gives 5 but takes a hand.",
        "Anything bigger than your palm fills one, and so do 100 coins. A Bulky thing fills two.",
        "Tableside fits a bundle in one: 6 Supply or torches, 20 arrows or stones, 30 bolts, or "
        "10 candles, pitons, spikes or sheets.",
        "Over your slots, you are Slow. On going over, and whenever you add more, pass a DC 12 "
        "CON save or take 1 Fatigue.",
        "Over twice your slots, you cannot move.",
        also="slots, carrying capacity, weight, inventory, overloaded, load",
    ),
    topic(
        "Coins",
        players("economy#currency"),
        "1 gp is 10 sp or 100 cp. 1 pp is 10 gp.",
        "Any 100 coins fill a slot. A labourer earns 1 gp a day.",
        also="money, currency, gold, silver, copper, platinum, gp, sp, cp, pp",
    ),
    topic(
        "Selling",
        players("equipment#coins--wealth"),
        "Weapons and armour fetch half their price. Gems and art fetch all of theirs.",
        "A magic item has no set price: bargain for one in a large settlement.",
        also="sell loot, gems, resale",
    ),
    topic(
        "Banking",
        players("economy#banking--storage"),
        "A deposit is free. Taking it out within a month costs 10%, and later nothing.",
        "A loan costs 10% a month. Above 5 gp, it needs a pledge of double its worth.",
        also="loans, deposit, interest, money-changer",
    ),
    topic(
        "Treasure",
        refereeing("treasure/treasure-tables#treasure-by-dungeon-level"),
        "For a hoard, roll a d6 and add the dungeon's level. The dice give gp, and the rest are "
        "magic items.",
        "2–3: 15d10, 1 Minor. 4: 30d10, 1 Minor.",
        "5: 45d10, 2 Minor. 6: 60d10, 2 Minor. 7: 75d10, 3 Minor.",
        "8: 90d10, 1 Major. 9: 120d10, 1 Major, 1 Minor. 10: 150d10, 1 Major, 2 Minor.",
        "11: 180d10, 2 Major. 12: 210d10, 2 Major, 1 Minor.",
        "13: 240d10, 1 Epic. 14: 300d10, 1 Epic, 1 Minor. 15: 360d10, 1 Epic, 1 Major.",
        "16: 450d10, 2 Epic. 17: 600d10, 2 Epic, 1 Minor. 18: 900d10, 3 Epic.",
        "19: 1,200d10, 3 Epic, 2 Major. 20 or more: 1,500d10, 3 Epic, 3 Major, 2 Minor.",
        "A lair usually has treasure. One empty room in six hides some.",
        also="hoard, loot",
        rolls={"Hoard, before the level": "d6"},
    ),
    topic(
        "Magic items",
        refereeing("treasure/treasure-tables#treasure-tiers"),
        "Minor: potions, +1 arms and armour, scrolls of tiers 1–2.",
        "Major: wands and rods, +2 arms and armour, scrolls of tiers 3–4.",
        "Epic: named artifacts, +3 arms and armour, scrolls of tiers 5–6.",
        "Potions come in all three grades.",
        "For the kind, roll a d6. 1: potion. 2: scroll. 3: weapon. 4: armour or shield. 5–6: a "
        "wondrous item.",
        "For a scroll, roll a d6. 1–2: Magic-User. 3–4: Cleric. 5: Druidic. 6: protection from "
        "one kind of creature.",
        "The book has no rule for identifying an item or attuning to it.",
        also="minor, major, epic, wand, identify, attunement, magic weapon",
        rolls={"Kind of item": "d6", "Kind of scroll": "d6"},
    ),
    topic(
        "Potions",
        refereeing("treasure/treasure-tables#potions-d6"),
        "Drinking one on your turn is free, and it works at once.",
        "Healing restores d6 + 1, Greater Healing 2d6 + 2 and Supreme Healing 4d6 + 4. The book "
        "only names the other potions.",
        "For a potion that is found, roll a d6 and count along its tier.",
        "Minor: Healing, Climbing, Water Breathing, Darkvision, Resistance to one type, Antidote.",
        "Major: Greater Healing, Invisibility, Gaseous Form, Haste, Heroism, Fire Resistance.",
        "Epic: Supreme Healing, Invulnerability, Etherealness, Giant Strength, Longevity, Flying.",
        also="healing potion, drink",
        rolls={
            "Healing": "d6+1",
            "Greater Healing": "2d6+2",
            "Supreme Healing": "4d6+4",
            "Kind of potion": "d6",
        },
    ),
    topic(
        "Valuables",
        refereeing("treasure/treasure-tables#mundane-treasure"),
        "For treasure that is not magical, roll a d6. 1: gems. 2: rare coins. 3: a map. 4: art. "
        "5: trade goods. 6: papers.",
        "Gems are worth 20–200 gp if Minor, 200–1,000 if Major, and 2,000 or more if Epic. The "
        "book prices none of the rest.",
        also="mundane treasure, gemstones, art objects, trade goods",
        rolls={"Kind of valuable": "d6"},
    ),
    topic(
        "Town prices",
        players("economy#services"),
        "A night at an inn: 5 sp, or 2 gp for a room of your own. A night's stabling: 5 sp.",
        "A meal: 1 sp, or 5 sp for a good one. A bath: 3 sp. Laundry: 1 sp.",
        "A ferry: 1 sp. By the day, a coach is 2 sp, a ship 1–5 gp and a wilderness guide 5 gp.",
        "A sage's advice: 20–100 gp. A scribe: 1 gp for a letter, 5 gp for a contract.",
        "A riding horse: 75 gp. A warhorse: 400 gp.",
        also="services, inn, lodging, meal, stabling, ferry, ship, coach, sage, scribe, buy a "
        "horse",
    ),
    topic(
        "Kits",
        players("adventuring-gear#kits--tools"),
        "A task that calls for a kit, such as picking a lock or making a potion, cannot be tried "
        "without it. Disarming a trap can, with Setback.",
        "A Healer's Kit and a Climbing Kit give Edge.",
        "A Healer's Kit, a Poisoner's Kit and Alchemist's Supplies each last for 10 uses.",
        also="tools, toolkit",
    ),
)
