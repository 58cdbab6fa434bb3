"""Running monsters: reactions, morale, chases and their numbers."""

from tableside.content.topics import topic
from tableside.games.oswr.book.rules.pages import refereeing

ENCOUNTERS = (
    topic(
        "Reactions",
        refereeing("reaction-rolls#the-roll"),
        "Roll 2d6 when it is not yet known what a creature wants. Skip it for the mindless, for "
        "sworn foes, and if the party strikes first.",
        "2, Hostile: it attacks.",
        "3–5, Unfriendly: it makes threats or demands.",
        "6–8, Uncertain: it waits and watches.",
        "9–11, Friendly: it will talk.",
        "12, Helpful: it offers help.",
        "Circumstances may give +1 or −1. CHA is not added.",
        "A sensible offer shifts the result a step. A doubtful one takes a CHA check.",
        also="reaction roll, attitude, parley, negotiate, persuade, NPC",
        rolls={"Reaction": "2d6"},
    ),
    topic(
        "Morale",
        refereeing("bestiary/monster-rules#morale-ml"),
        "Roll 2d6. At or under its Ml a creature fights on. Above it, it runs, scatters, backs "
        "off or gives up. Ml 12 never rolls.",
        "Check when a side loses its first member, half its number or its leader, and when the "
        "odds turn hopeless or something terrifies it.",
        "Typical scores: 2 cowardly, 5 half-hearted, 7 average, 9 disciplined, 10 fanatical, 12 "
        "fearless.",
        also="Ml, surrender, rout, break, flee",
        rolls={"Morale": "2d6"},
    ),
    topic(
        "Chases",
        refereeing("bestiary/monster-rules#pursuing-fleeing-enemies"),
        "A faster pursuer catches up. A slower one is left behind, unless missiles or some other "
        "advantage tell.",
        "At equal Speeds it is a DEX contest, or the Referee judges by the ground.",
        "The book covers only heroes who chase foes. To flee a fight yourself, Disengage.",
        also="pursuit, pursue, escape, flee, running away",
    ),
    topic(
        "Monster numbers",
        refereeing("bestiary/monster-rules#derived-stats"),
        "Attack: + HD. HP: 4 for each HD, or a d8 for each. XP: HD × HD × 10.",
        "Saves: half its HD, rounded up. An excellent save adds the whole HD, and a terrible one "
        "nothing. Checks and contests use the save bonus.",
        "The DC of its powers is 8 at HD 1–4, 12 at HD 5–8, 16 at HD 9–12 and 20 from HD 13.",
        "A ½ HD monster attacks at +0, saves at +1, has 2 HP and is worth 5 XP. A DC or HP in a "
        "monster's own entry wins.",
        also="HD, stat block, stat line, monster attack, monster saves, monster XP",
    ),
    topic(
        "Converting monsters",
        refereeing("bestiary/monster-rules#converting-osrtsr-monsters"),
        "Keep its HD, damage dice and morale. Its attack, saves, HP and DCs follow from its HD.",
        "A descending AC becomes 19 − AC, so 9 is 10.",
        also="OSR, descending AC, THAC0",
    ),
    topic(
        "Energy drain",
        refereeing("bestiary/monsters-w#wight"),
        "Some undead take a level with each hit, and a Vampire takes two. A victim left with none "
        "becomes undead.",
        "The book gives no save, and does not say what else goes with a lost level.",
        "Restoration gives one level back.",
        also="level drain",
    ),
)
