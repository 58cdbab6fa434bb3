"""Journeys overland."""

from tableside.content.topics import topic
from tableside.games.oswr.book.rules.pages import refereeing

WILDERNESS = (
    topic(
        "Travel",
        refereeing("wilderness-exploration#the-day"),
        "In a Watch you cover 3 miles at Slow, 6 at Normal or 9 at Fast. A hex is 6 miles. The "
        "terrain sets the Speed.",
        "A day allows three Watches of travel, and needs two of rest.",
        "A fourth is a forced march: every hour, pass a DC 12 CON save or take 1 Fatigue.",
        "Each Watch the party travels, hunts, forages, investigates or rests. A Watch of "
        "investigating shows all that a hex hides, with no roll.",
        "At the day's end, each traveller uses 1 Supply, or 2 where water is scarce.",
        also="overland, journey, wilderness, hex, forced march, miles",
    ),
    topic(
        "Terrain",
        refereeing("wilderness-exploration#terrain"),
        "Road or clear trail: Fast, with no roll to navigate.",
        "Coast: Normal. Navigate DC 8, hunt 12, forage 8.",
        "Grassland: Normal. Navigate DC 12, hunt 8, forage 8.",
        "Hills: Normal. Navigate DC 12, hunt 12, forage 12.",
        "Forest: Slow. Navigate DC 16, hunt 8, forage 8.",
        "Swamp: Slow. Navigate DC 16, hunt 12, forage 12.",
        "Mountains, desert or arctic: Slow. Navigate DC 12, hunt 16, forage 16.",
        "The season may change a DC.",
        also="road, coast, plains, grassland, hills, forest, mountains, swamp, desert, arctic",
    ),
    topic(
        "Getting lost",
        refereeing("wilderness-exploration#navigation"),
        "In difficult country, one navigator makes a WIS check every Watch against the terrain's "
        "DC. A road or plain landmarks make it needless.",
        "DC 8: coast. DC 16: forest, swamp. DC 12: anywhere else.",
        "On a failure the Referee rolls a hidden d6. 1–2: you stray left. 3–4: you stray right. "
        "5–6: you double back and gain no ground.",
        "You find out when the landmarks are wrong, or when a later check succeeds.",
        also="navigation, navigate, off course",
        rolls={"Off course": "d6"},
    ),
    topic(
        "Foraging",
        refereeing("wilderness-exploration#forage-1-watch"),
        "Spend a Watch and make a WIS check. A success finds d4 Supply, or 2d4 if it is 3 or more "
        "over the DC.",
        "DC 8: coast, grassland, forest. DC 12: hills, swamp. DC 16: mountains, desert, arctic.",
        also="gather food, find food",
        rolls={"Supply found": "d4", "Supply, 3 over the DC": "2d4"},
    ),
    topic(
        "Hunting",
        refereeing("wilderness-exploration#hunt-2-watches"),
        "It takes two Watches, with no travel. A WIS check finds prey worth d6 Supply, and "
        "another d6 for each 3 points over the DC.",
        "DC 8: grassland, forest. DC 12: coast, hills, swamp. DC 16: mountains, desert, arctic.",
        "Then an attack roll of 12 or more brings it down. After a miss you may try again in the "
        "next Watch.",
        also="game, prey",
        rolls={"Prey": "d6", "Prey, 3 over the DC": "2d6", "Prey, 6 over the DC": "3d6"},
    ),
    topic(
        "Camping",
        refereeing("wilderness-exploration#make-camp"),
        "One traveller may look for a good site with a DC 12 WIS check. A success gives the "
        "night's lookouts Edge.",
        "Everyone needs two Watches of rest, and lookouts can take turns. The Referee rolls the "
        "hazard die once in the night.",
        also="make camp, campsite, lookout, keeping watch",
    ),
    topic(
        "Weather",
        refereeing("wilderness-exploration#weather"),
        "Roll 2d6.",
        "2, Severe: travel may stop, or cost a DC 12 CON save against Fatigue. Shelter or the "
        "right gear gives Edge.",
        "3–4, Poor: travel is one Speed slower, and Slow is halved.",
        "5–9, Fair, and 10–11, Good: no effect.",
        "12, Perfect: Edge to navigate.",
        also="storm, rain, snow, wind, blizzard",
        rolls={"Weather": "2d6"},
    ),
    topic(
        "Wilderness hazard die",
        refereeing("wilderness-exploration#the-hazard-die"),
        "Roll a d6 on entering an unexplored hex, and once a night. Roll more often in dangerous "
        "land, and less often on a safe road.",
        "1: an encounter.",
        "2: a sign of what is nearby.",
        "3: the weather changes.",
        "4: use 1 Supply, or pass a DC 12 CON save or take 1 Fatigue.",
        "5–6: nothing.",
        also="travel encounter, random encounter",
        rolls={"Hazard die": "d6", "Weather": "2d6"},
    ),
)
