"""Checks, saves, and what changes a roll."""

from tableside.content.topics import topic
from tableside.games.oswr.book.rules.pages import players

ROLLING = (
    topic(
        "Checks",
        players("rolling-dice#checks"),
        "Roll a d20 and add an ability. Add PB too if your class, background or a feat helps. "
        "Reaching the DC succeeds.",
        "A natural 1 or 20 decides nothing.",
        "A failed check still moves the story on, at a price: a cost, lost time, noise or a hard "
        "choice.",
        "There is no list of skills, and there are no passive checks.",
        also="ability check, skill check, skills, test, how to play",
    ),
    topic(
        "Saves",
        players("rolling-dice#saving-throws"),
        "Roll a d20 and add an ability, with PB on your first class's two saves. Reaching the DC "
        "avoids or lessens the harm. A failed save means all of it.",
        "Fighter: STR, CON. Expert: DEX, INT. Cleric: WIS, CHA. Magic-User: INT, WIS.",
        "A natural 1 or 20 decides nothing. Fatigue counts against you.",
        also="saving throws, resist",
    ),
    topic(
        "Difficulty",
        players("rolling-dice#difficulty-classes"),
        "The Referee picks the DC, and 12 is the usual one. A total equal to it succeeds.",
        "8, Easy: shoulder open a rotten door.",
        "12, Normal: talk a bored guard into a break.",
        "16, Hard: follow day-old tracks after rain.",
        "20, Extreme: hold a falling portcullis.",
        also="DC, difficulty class, how hard, target number, easy, normal, hard, extreme",
    ),
    topic(
        "Proficiency Bonus",
        players("character-creation#proficiency-bonus-pb"),
        "Levels 1–4: +2. Levels 5–8: +3. Levels 9–12: +4. It follows your total level, and counts "
        "once a roll.",
        "It is added for you on your class's saves and weapons. On a check, tap PB if your class, "
        "background or a feat helps.",
        also="PB, proficient",
    ),
    topic(
        "Edge and Setback",
        players("rolling-dice#edge-and-setback"),
        "Each Edge adds a d6 and each Setback takes one away.",
        "They cancel in pairs before you roll, and the rest are summed: three Edge and one "
        "Setback add 2d6.",
        also="advantage, disadvantage, circumstances",
    ),
    topic(
        "Boost Dice",
        players("rolling-dice#boost-dice"),
        "Each adds a d6 to any roll, before or after you see it. You may spend several.",
        "A session starts with half your PB, at least 1: one die at levels 1–8, two at 9–12. "
        "Leftovers are lost, and a rest gives none.",
        "The Referee gives more for playing up a hindrance, for a memorable moment, or for making "
        "the night better.",
        "On their turn, a Fighter may spend one on another weapon attack. An Expert's is the "
        "higher of two d6.",
        "A caster may spend one on a spell's boost, and a Druidic Cleric on d6 more rounds of "
        "Wild Shape.",
        "The book's current printing, a preset in the house rules, starts you with your whole PB "
        "and gives a die for each natural 1 on a d20.",
        also="boost die, BD, inspiration, boost hook, extra attack, precision",
    ),
    topic(
        "Contests",
        players("rolling-dice#contests"),
        "Each side rolls, and the higher total wins. Either side may boost until it is settled.",
        "A tie changes nothing, though the Referee may bring in a minor twist.",
        "A monster adds its save bonus.",
        also="opposed roll, versus, tie",
    ),
    topic(
        "Group checks",
        players("rolling-dice#group-checks"),
        "Every member rolls. The group passes if half or more do: 2 of 4, 3 of 5.",
        also="party check, together",
    ),
    topic(
        "When in doubt",
        players("rolling-dice#general-principles"),
        "A feat, spell or item beats the general rule.",
        "Fractions round down. Only a monster's save bonus rounds up.",
        also="specific beats general, rounding, round down, fractions",
    ),
)
