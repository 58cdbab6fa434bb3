"""The order of a fight, attacks, mounts and dying."""

from tableside.content.topics import topic
from tableside.games.oswr.book.rules.pages import appendix, players, refereeing

COMBAT = (
    topic(
        "Combat order",
        players("combat#combat-order"),
        "At first contact, every hero makes a DC 12 DEX check. Those who pass take a turn before "
        "the foes do.",
        "Then the sides alternate: all foes, all heroes, and so on.",
        "A whole side says what it will do before any of it rolls.",
        "A turn is a move of up to your Speed and one action.",
        also="initiative, first contact, turn order, fighting, rounds, who goes first",
    ),
    topic(
        "Surprise",
        refereeing("dungeon-exploration#surprise"),
        "Anyone who might be caught unready makes a DC 12 WIS check. Those who fail lose the "
        "fight's first round.",
        "Each rolls alone, so part of a side may be surprised. Stealth, noise or distraction can "
        "give Edge or Setback.",
        also="ambush, surprised, off guard",
    ),
    topic(
        "Actions",
        players("combat#combat-actions"),
        "You get one a turn, besides your move: Attack, Cast Spell, Dash, Disarm, Disengage, "
        "Dodge, Grapple, Help, Hide, Improvise, Ready, Shove or Stabilize.",
        "Small things are free, such as drinking a potion, calling out, opening a door or drawing "
        "a blade.",
        also="combat actions, your turn, free actions, draw a weapon",
    ),
    topic(
        "Damage",
        players("combat#attacks--damage"),
        "A hit takes the weapon's dice off the target's HP. A miss does nothing.",
        "Melee adds STR, or DEX with Finesse. A thrown weapon adds what it would in melee. "
        "Shooting adds nothing.",
        "Damage is never below 0.",
        also="hit, wounds, melee damage, ranged damage",
    ),
    topic(
        "Critical hits",
        players("combat#attacks--damage"),
        "A natural 20 on an attack hits, and rolls twice as many damage dice. Modifiers and Boost "
        "Dice are not doubled.",
        "Any hit from Close on a Paralyzed target is critical.",
        also="crit, natural 20, nat 20",
    ),
    topic(
        "Fumbles",
        players("combat#attacks--damage"),
        "A natural 1 on an attack lets the Referee add a mishap, such as a lost grip or a stray "
        "shot. The total still decides whether it hits.",
        also="natural 1, nat 1, critical miss",
    ),
    topic(
        "Armour Class",
        players("armor#armor-list"),
        "An attack must reach your AC. Unarmoured: 10 + DEX. Leather: 12 + DEX. Chain: 14 + DEX, "
        "up to +2. Plate: 18. A shield adds 1.",
        "On and off: leather takes 1 minute each way, chain 5 and 1, plate 10 and 5, and a shield "
        "one action.",
        "The book gives no penalty for armour that your class is not trained in. A Magic-User "
        "needs Armored Caster to cast in any.",
        also="AC, armour, defence, don, doff",
    ),
    topic(
        "Cover",
        players("combat#attacks--damage"),
        "Partial cover, which hides about half of you: attacks on you have Setback.",
        "Full cover, which hides all of you: you cannot be picked as a target.",
        also="partial cover, full cover, half cover, concealment",
    ),
    topic(
        "Opportunity attacks",
        players("combat#opportunity-attacks"),
        "Once a round, you get a free swing at a foe who moves out of your reach.",
        "You get none if they took Disengage, or if you are in melee with someone else.",
        also="attack of opportunity, free attack, leaving melee, provoke",
    ),
    topic(
        "Unarmed attacks",
        players("general-feats#feat-list"),
        "The book gives bare hands no die without the Brawler feat. Tableside rules 1 + STR "
        "damage, and no PB on the attack.",
        also="punch, kick, fists, bare hands",
    ),
    topic(
        "Improvised weapons",
        players("adventuring-gear#light-sources"),
        "A torch can serve as a club, for d4. The book's commentary treats any plain makeshift "
        "weapon as Light, for d4 too.",
        "A splash of holy water deals d8 to undead, fiends and the unholy. Burning oil is left to "
        "the Referee.",
        also="burning oil, splash",
        rolls={"Torch": "d4", "Holy water": "d8"},
    ),
    topic(
        "Two weapons",
        players("general-feats#feat-list"),
        "The book gives a second weapon no extra attack. Only the Dual Wielder feat makes use of "
        "one.",
        also="dual wielding, off hand, two-weapon fighting",
    ),
    topic(
        "Flanking",
        players("rolling-dice#edge-and-setback"),
        "The book has no rule for flanking, high ground or shooting into a melee. The Referee may "
        "give Edge or Setback.",
        also="high ground, from behind, shooting into melee",
    ),
    topic(
        "Size",
        appendix("terminology#size"),
        "Small: halfling, goblin. Medium: human, orc. Large: horse, ogre. Huge: giant, dragon.",
        "Nobody can grapple a creature of a larger size. Otherwise size matters only where a feat "
        "or trait names it.",
        also="small, large, huge",
    ),
    topic(
        "Mounts",
        players("combat#mounted-combat"),
        "You move at the mount's Speed, on your own turn. Getting on or off takes half your move.",
        "Two-handed weapons attack with Setback. Foes may aim at you or the mount, and an area "
        "catches both.",
        "A charge is a straight ride of 15 ft or more at a foe, then a melee attack. It adds "
        "nothing without a feat such as Cavalry Charge.",
        "A mount trained for war either attacks once on your turn, or moves without drawing "
        "opportunity attacks. It checks morale as monsters do.",
        "An untrained mount never attacks, and checks morale whenever it is hurt. If it bolts, "
        "pass a DC 12 DEX save or land Prone.",
        "A mount that goes Prone or reaches 0 HP leaves you Prone, with falling damage if it was "
        "flying.",
        "On a journey a mount eats 1 Supply a day, and is one Speed faster on roads and open "
        "land. It is no help in swamps, mountains or thick forest.",
        also="mounted combat, riding, horse, warhorse, saddle, charge, dismount, cavalry",
    ),
    topic(
        "Dying",
        players("combat#death--dying"),
        "At 0 HP, roll 2d6 less your Fatigue every round.",
        "11 or more: back up, with HP of your CON or a Hit Die's roll, at least 1.",
        "10: stable. Next turn you wake with 1 HP.",
        "5–9: no change yet.",
        "4: one last action, then dead.",
        "3 or less: dead.",
        "Whenever you rise from 0 HP, pass a DC 12 CON save or take 1 Fatigue. An ally can end "
        "the rolls with Stabilize.",
        also="death, dead, death roll, death save, 0 HP, zero HP, knocked out",
    ),
)
