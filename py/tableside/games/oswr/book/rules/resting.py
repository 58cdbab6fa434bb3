"""Fatigue, the three rests, and what they spend."""

from tableside.content.topics import topic
from tableside.games.oswr.book.rules.pages import players

RESTING = (
    topic(
        "Fatigue",
        players("rests-recovery-fatigue#fatigue"),
        "Each level is −1 on checks, saves and death rolls, but not on attacks. From 3 your Speed "
        "is Slow. At 5 you are Incapacitated until you rest.",
        "Under strain, pass a DC 12 CON save or take a level. In extremes the DC is 16. The right "
        "gear or shelter gives Edge, and harsh conditions Setback.",
        "Strain includes a forced march, 6 Turns with no pause, rising from 0 HP, hunger, thirst, "
        "wet cold, great heat, foul air, and a long climb or swim in armour.",
        "A Breather may shed 1, a Night's Rest sheds 1 or 2, and a Safe Haven all.",
        also="exhaustion, tired, cold, heat, exposure",
    ),
    topic(
        "Rests",
        players("rests-recovery-fatigue"),
        "Breather: 10 minutes and 1 Supply, for a little HP or a chance to shed Fatigue.",
        "Night's Rest: 8 hours and 1 Supply. Spend Hit Dice to heal, regain spell slots and shed "
        "Fatigue.",
        "Safe Haven: d4 + 1 days somewhere secure, which restores everything.",
        also="healing, recovery",
    ),
    topic(
        "Breather",
        players("rests-recovery-fatigue#breather-10-minutes"),
        "It takes 10 minutes and 1 Supply. Either heal d4 + CON, or make a DC 12 CON save to shed "
        "1 Fatigue.",
        "You get both if an ally gives their Breather to your care.",
        "No spell slots return. A Turn of rest in a dungeon is a Breather.",
        also="short rest, catch your breath",
    ),
    topic(
        "Night's Rest",
        players("rests-recovery-fatigue#nights-rest-8-hours"),
        "It takes 8 hours and 1 Supply. Spend as many Hit Dice as you like: each heals its roll + "
        "CON.",
        "Every spell slot returns, and you may prepare different spells.",
        "Shed 2 Fatigue with food and shelter, otherwise 1. A bedroll is shelter only in fair "
        "weather.",
        "A night without rest gives none of this: pass a DC 12 CON save or take 1 Fatigue. Each "
        "further night in a row adds 3 to the DC.",
        "A broken night may call for the DC 12 save too.",
        also="long rest, sleep, shelter, roughing it",
    ),
    topic(
        "Safe Haven",
        players("rests-recovery-fatigue#safe-haven-1d41-days"),
        "Stay d4 + 1 days somewhere secure and comfortable. Roll the days on arrival.",
        "All HP, Hit Dice and spell slots return, and all Fatigue goes. The days can also go to "
        "training, research or crafts.",
        also="town rest, full rest, downtime",
        rolls={"Days": "d4+1"},
    ),
    topic(
        "Sleeping in armour",
        players("armor#sleeping-in-armor"),
        "After a night in Heavy armour, pass a DC 8 CON save or the rest gives you nothing.",
        "The book also lists such a night among the causes of Fatigue.",
        also="sleep in plate",
    ),
    topic(
        "Supply",
        players("key-terms#resources"),
        "Supply stands for rations, drink and dressings together. A Breather, a Night's Rest and "
        "Stabilize each cost 1.",
        "On a journey each person and mount uses 1 a day. A person uses 2 where water is scarce. "
        "The book does not say whether this also pays for the night.",
        "Going without food or water means a DC 12 CON save, or 1 Fatigue.",
        also="rations, food, water, provisions, hunger, thirst, starvation",
    ),
    topic(
        "Hit Dice",
        players("rests-recovery-fatigue#nights-rest-8-hours"),
        "You have one for each level, of that level's class. Fighter: d8. Cleric and Expert: d6. "
        "Magic-User: d4.",
        "At a Night's Rest, each that you spend heals its roll + CON. Wild Shape and some feats "
        "spend them too.",
        "Only a Safe Haven brings them back.",
        also="HD, hit die",
    ),
)
