"""Between adventures: followers, revels, temples and alchemy."""

from tableside.content.topics import topic
from tableside.games.oswr.book.rules.pages import players, refereeing

DOWNTIME = (
    topic(
        "Retainers",
        refereeing("retainers#hiring"),
        "You can lead PB + CHA of them, and none of a higher level than yours. Each wants 2–5 gp "
        "a day, and half a share of treasure, or a whole one at your own level.",
        "Your retainer modifier is −1 for CHA below 0, 0 for CHA 0, +1 for CHA +1 or +2, and +2 "
        "above that.",
        "A place has d3 candidates, or twice as many if it is a large town. To hire one, roll 2d6 "
        "+ the modifier. Good or bad terms and repute give +1 or −1.",
        "5 or less: no, and your name suffers there.",
        "6–8: better the offer to roll again, once.",
        "9–11: yes.",
        "12 or more: yes, with Loyalty +1.",
        also="henchmen, followers, hiring, recruit",
        rolls={"Candidates": "d3", "Hiring, before modifiers": "2d6"},
    ),
    topic(
        "Loyalty",
        refereeing("retainers#loyalty"),
        "A retainer's Loyalty starts at 0, and runs from −3 to +3.",
        "After an adventure, or before unusual danger, roll 2d6 + Loyalty + your retainer "
        "modifier. On 8 or more they stay, and on 12 or more Loyalty rises by 1. Otherwise they "
        "leave or ask for more.",
        "A gift of gear, extra pay or saving their life gives +1. Abuse or needless danger gives "
        "−1. Short or late pay ends their service at once.",
        "Their morale is 7 + Loyalty + your retainer modifier.",
        "Optional: when one dies, pay their kin 50 gp a level, or take −1 on hiring there.",
        also="retainer morale, desertion, wergild",
        rolls={"Loyalty, before modifiers": "2d6", "Morale": "2d6"},
    ),
    topic(
        "Hirelings",
        players("economy#hirelings--retainers"),
        "Unskilled, such as a porter: 1 gp a day, and no fighting.",
        "Skilled, such as a guide or healer: 2–5 gp a day.",
        "A mercenary: 3–5 gp a day, and stays out of dungeons.",
        "Someone who shares the danger is a retainer.",
        also="porter, torchbearer, mercenary, guide, wages",
    ),
    topic(
        "Carousing",
        players("carousing#the-rules"),
        "A night out turns gold into XP, one for one: up to 100 gp in a village, 500 in a town or "
        "2,000 in a city.",
        "In the morning each reveller passes a DC 12 CON save, or rolls 2d6 on Carousing mishaps.",
        also="revelry, drinking, tavern, gold for XP",
        rolls={"Mishap": "2d6"},
    ),
    topic(
        "Carousing mishaps",
        players("carousing#mishaps-2d6"),
        "2: in jail, with arms and armour held. Bail is d6 × 100 gp, or a shady favour.",
        "3: a powerful new enemy.",
        "4: a gambling debt of d6 × 50 gp, due in a week.",
        "5: half your coin is stolen.",
        "6: a fine of 2d6 × 10 gp, or the stocks overnight.",
        "7: a hangover. Checks have Setback until a full rest.",
        "8: a shameful tattoo, 100 gp to remove.",
        "9: a promise that someone will hold you to.",
        "10: a name for it. Reactions are +1 from rogues and −1 from the respectable, until you "
        "live it down.",
        "11: a useful contact, with a small favour owed one way or the other.",
        "12: d6 × 50 gp, a lead on treasure or a Minor item, as the Referee picks.",
        also="hangover",
        rolls={"Mishap": "2d6", "Bail": "d6*100", "Debt or windfall": "d6*50", "Fine": "2d6*10"},
    ),
    topic(
        "Tithes",
        players("economy#cleric-costs"),
        "A Cleric gives 10% of their treasure to the temple or, if Druidic, to nature. Their "
        "spells fail while any is owed.",
        "Gold given beyond that earns a Cleric as much XP, with no mishap. A temple takes up to "
        "100 gp in a village, 500 in a town or 2,000 in a city. The Referee sets a sacred site's "
        "limit.",
        also="offerings, pious offerings, donation",
    ),
    topic(
        "Temple services",
        players("economy#temple-services"),
        "A temple's base fee for a spell is 100 gp at tier 1, 200 at 2, 500 at 3, 1,000 at 4, "
        "2,500 at 5 and 5,000 at 6.",
        "Your standing with the faith moves the price. A village shrine may stop at tier 2.",
        also="paid healing, resurrection, priest",
    ),
    topic(
        "Alchemy",
        players("alchemy#crafting"),
        "Potions need the Alchemist feat and supplies; poisons need the Poisoner feat and kit. "
        "Neither can be made in a dungeon.",
        "A dose of 1, 2 or 3 essences carries the creature's effect at DC 8, 12 or 16. Each "
        "essence costs a Watch, 1 Supply and one use of the kit.",
        "Make an INT check: DC 8 for a creature of HD 1–4, 12 for 5–8, 16 for 9–12 and 20 from "
        "13. A camp gives Setback, and a laboratory Edge.",
        "A failure wastes all that went in.",
        also="crafting, brewing, make a potion, make poison",
    ),
    topic(
        "Harvesting",
        players("alchemy#harvesting"),
        "Anyone may try it on a dead creature whose power forces a save. It takes a Turn and an "
        "INT or WIS check, with Edge for an Alchemist or Poisoner.",
        "The DC is 8 for HD 1–4, 12 for 5–8, 16 for 9–12 and 20 from 13.",
        "A success gives one essence for each HD, and they keep for a week. A failure spoils the "
        "lot.",
        also="essences, monster parts, extract",
    ),
)
