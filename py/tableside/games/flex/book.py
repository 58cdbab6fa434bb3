"""Flex RPG's rules in brief, in our own words."""

from tableside.content.topics import topic

_MECHANICS = "https://flexrpg.com/game-mechanics"
# The site spells it so.
_CHARACTERS = "https://flexrpg.com/character-creaation"

TOPICS = (
    topic(
        "Stat rolls",
        _MECHANICS,
        "Roll a d20 and the stat's die, and add any attribute or equipment that fits. Reaching "
        "the GM's target succeeds.",
        "Tableside has no table of difficulties and no critical rule for this game. Those are for "
        "the GM.",
        also="task, check, target, difficulty, how to play, critical",
    ),
    topic(
        "Stats",
        _CHARACTERS,
        "There are four: Physical Strength (PS), Physical Agility (PA), Mental Strength (MS) and "
        "Mental Agility (MA).",
        "A new character shares out a d12, a d10, a d8 and a d6, one to each.",
        also="PS, PA, MS, MA, Physical Strength, Physical Agility, Mental Strength, Mental "
        "Agility, character creation",
    ),
    topic(
        "Boost dice",
        _MECHANICS,
        "After a roll you may add a d4, look at the total, and then decide about another.",
        "Your base pool is half your MA die: 3, 4, 5 or 6. The GM may give more.",
        "A rest tops the pool up, and any dice above the base stay. A new session does not refill "
        "it.",
        also="boost die, pool",
    ),
    topic(
        "Opposed rolls",
        _MECHANICS,
        "The other side's stat roll is your target. Whoever started it wins a tie, except against "
        "an active defence.",
        also="contest, versus, tie",
    ),
    topic(
        "Advantage",
        _MECHANICS,
        "Each advantage is an extra d20, and the highest counts. Disadvantage keeps the lowest. "
        "They cancel one for one.",
        "An extra action point buys an advantage. Using a skill, ability or power again in the "
        "same round adds a disadvantage each time.",
        also="disadvantage, repeating, aim",
    ),
    topic(
        "Attributes",
        _CHARACTERS,
        "A skill adds its bonus to rolls of one stat.",
        "A trait is always on.",
        "An ability has a limited number of uses.",
        "A power spends points from your power pool.",
        "Tableside does not work out skill bonuses or the size of the power pool. Type them on "
        "the sheet.",
        also="skills, traits, abilities, powers, power pool, skill bonus",
    ),
    topic(
        "Equipment",
        _CHARACTERS,
        "A piece of equipment may add a modifier to a roll, or have a damage die.",
        also="gear, weapons, items",
    ),
    topic(
        "Action points",
        f"{_MECHANICS}/action-sequences/action-rounds",
        "You have 4 a round, for moving, attacking, defending, using an attribute or any other "
        "task. A new round begins once everyone has spent theirs.",
        "Each extra point put into one task buys an advantage.",
        "The game's pages say 5 in places, but their examples add up to 4. You can change it on "
        "the sheet.",
        also="AP, actions, round, combat, attack, move",
    ),
    topic(
        "Turn order",
        _MECHANICS,
        "There is no fixed order. If it is disputed, each side rolls its PA die and the higher "
        "goes first. Roll a tie again.",
        also="initiative, action order, who goes first",
    ),
    topic(
        "Defence",
        f"{_MECHANICS}/action-sequences/defense-as-actions",
        "Passive defence is free, however often you need it: a bare stat roll, which you may "
        "boost. The attacker wins a tie.",
        "Active defence costs an action point, adds your bonuses, and wins a tie.",
        "In one round, every active defence after your first takes a disadvantage.",
        also="active defence, passive defence, defend, dodge, block, parry",
    ),
    topic(
        "Life",
        f"{_CHARACTERS}/life-points",
        "At level 1 your maximum is 10 + half your PS die: 13, 14, 15 or 16. Healing stops there.",
        "You are dead at 0. Taking a deficiency in place of some damage can keep you above it.",
        also="life points, HP, health, damage, death, dying, healing",
    ),
    topic(
        "Levels",
        f"{_CHARACTERS}/life-points",
        "Each level after the first raises your maximum life by 5 + half your PS die: 8, 9, 10 or "
        "11.",
        also="level up, advancement",
    ),
    topic(
        "Deficiencies",
        f"{_MECHANICS}/deficiencies",
        "A deficiency is a passing penalty, such as a wound. It ends after a set time, or when "
        "its points reach 0.",
        "You may take one in place of some damage, on terms agreed with the GM.",
        "At a rest, roll your MS die against each of up to three, and take the roll off its "
        "points.",
        "In Tableside the penalty equals the points left, unless you fix another. It lowers "
        "passive defence too.",
        also="wounds, injury, conditions, penalty, poison, timed",
    ),
    topic(
        "Rest",
        f"{_MECHANICS}/rest-periods",
        "A rest gives back 5 + a roll of your PS die in life, all your power and every ability's "
        "uses. It tops your boost dice up to the base.",
        "Roll your MS die against each of up to three deficiencies.",
        "You may bargain with the GM for more life, at the price of a new deficiency. That one "
        "cannot be reduced until the next rest.",
        also="rest period, sleep, recovery, healing",
    ),
)
