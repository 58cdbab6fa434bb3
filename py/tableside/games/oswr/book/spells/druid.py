"""A Druidic Cleric's spells, in the order of the book's pages."""

from tableside.games.oswr.book.spells import shared
from tableside.games.oswr.book.spells.shorthand import (
    ADD_TURN,
    ELEMENTS,
    FAR,
    HELD,
    INSTANT,
    NEAR,
    PERMANENT,
    QUESTIONS,
    SELF,
    SLOW,
    TOUCH,
    TURN,
    Tiers,
    add,
    concentrating,
    damage,
    permanent_until,
    spell,
    until,
)
from tableside.games.oswr.rules.shorthand import always, chip
from tableside.games.oswr.rules.spell import Boost
from tableside.rules.features import Effect

_SHILLELAGH = tuple(
    effect.replace(needs=(weapon,))
    for effect in (
        always("bonus", "attack"),
        always("size", "damage", sides=8),
        always("kind", "damage", per="magic"),
    )
    for weapon in ("club", "staff")
)

# fmt: off
_TIER_1 = (
    spell("Animal Friendship", NEAR, until("broken"), Boost("+1 animal", targets=1),
        "One natural animal is your friend and does simple things for you, until you ill-treat it.",
        save="WIS", targets="1"),
    shared.CURE_LIGHT_WOUNDS,
    shared.DETECT_MAGIC,
    spell("Entangle", NEAR, concentrating(TURN), "30 ft area",
        "Plants hold fast all in a 20 ft area. A boost can give Setback on escapes instead.",
        save="DEX", inflicts="Restrained", area=True),
    spell("Faerie Fire", NEAR, TURN, ADD_TURN,
        "Creatures or objects are edged with light, and anyone attacks them with Edge.",
        effects=(chip("edge", "attack", cue="against an outlined target"),), inflicts="Outlined"),
    spell("Pass Without Trace", TOUCH, TURN, ADD_TURN,
        "As many as PB creatures can't be tracked, even by scent.",
        ritual=True, targets="PB"),
    spell("Shillelagh", TOUCH, TURN, ADD_TURN,
        "One club or staff of wood counts as magical, adds 1 to its attacks and has a d8 for "
        "damage.",
        effects=_SHILLELAGH),
    shared.SPEAK_WITH_ANIMALS.replace(lasts="1"),
)
_TIER_2 = (
    spell("Barkskin", TOUCH, TURN, ADD_TURN,
        "The target's AC is at least 16.",
        effects=(Effect("least ac", 16),)),
    spell("Flame Blade", SELF, TURN, Boost("1d8 instead of 1d6", "1d8", instead=True),
        "You hold a magical finesse weapon that deals 1d6 fire damage.",
        later="1d6", yields="damage", label="fire", wielded=True),
    spell("Heat Metal", NEAR, concentrating(TURN), "+1 object",
        "One metal object burns its bearer for 2d6, and for 1d6 in each later round. It can be "
        "dropped, but armour comes off only with a DC 12 STR check, which ruins it.",
        **damage("2d6", "fire"), again=True, later="1d6"),
    spell("Obscuring Mist", "Self (Near radius)", TURN, ADD_TURN,
        "In the fog, any attack from farther than Close has Setback.",
        effects=(chip("setback", "attack", cue="beyond Close in the fog"),), reaches="away"),
    shared.SPEAK_WITH_PLANTS,
    shared.RESIST_ELEMENTS,
    spell("Produce Flame", SELF, TURN, add("1d6", "fire"),
        "You hold a flame that gives torchlight. Throwing it at something Near deals 1d6 fire "
        "damage, and ends it.",
        later="1d6", yields="damage", label="fire", again=True, attack=True, spent=True),
    spell("Warp Wood", NEAR, INSTANT, "+1 object",
        "One wooden thing, such as a door or a bow, twists past use."),
)
_TIER_3 = (
    spell("Call Lightning", "Far, outdoors", concentrating(TURN), add("1d6", "lightning"),
        "Each round you can bring down one bolt, for 2d6 damage.",
        **damage("2d6", "lightning"), again=True, save="DEX", half=True, targets="1"),
    spell("Plant Growth", NEAR, PERMANENT, "+30 ft long",
        "Thorns cover a strip 15 ft wide and at most 60 ft long. They halve movement, and deal 1d6 "
        "damage for each 15 ft crossed.",
        **damage("1d6"), area=True),
    spell("Protection from Elements", TOUCH, TURN, "+1 creature",
        "Fire or cold does the target no harm, or half if it is magical. Pick which as you "
        "prepare.",
        choices=ELEMENTS,
        effects=(Effect("immune", needs=("choice", "!magic")),
            Effect("resist", needs=("choice",)))),
    spell("Speak with Dead Animals", "Touch (a corpse)", QUESTIONS, "+1 question",
        "An animal's corpse answers PB questions on what it noticed when alive.",
        ritual=True),
    spell("Water Walk", TOUCH, TURN, ADD_TURN,
        "Water bears the weight of as many as PB creatures.",
        targets="PB"),
    spell("Hold Animal", NEAR, TURN, "+1 target",
        f"As many as 3 natural animals {HELD}",
        save="WIS", inflicts="Paralyzed", targets="3"),
    spell("Summon Swarm", NEAR, concentrating(TURN), "15 ft radius",
        "Vermin fill a 10 ft radius. Whoever stays inside attacks with Setback, and takes 1d6 "
        "damage each round.",
        **damage("1d6"), again=True,
        effects=(chip("setback", "attack", cue="inside the swarm"),), area=True),
    spell("Wind Wall", NEAR, TURN, "+10 ft long",
        "Gas, missiles and small fliers can't cross a line of wind 30 ft long."),
)
_TIER_4 = (
    spell("Animal Growth", NEAR, TURN, add("1d6", "animals"),
        "As many as 2d6 ordinary animals have twice their size and HD.",
        dice="2d6", label="animals"),
    spell("Call Woodland Beings", NEAR, TURN, Boost("Roll again and choose", "1d6", instead=True),
        "Friendly fey come to help: on a d6, 2d4 Sprites (1–2), 1d4 Pixies (3–4), 1d2 Satyrs (5) "
        f"or a Dryad (6). {SLOW}",
        dice="1d6", label="for the kind of fey"),
    shared.DISPEL_MAGIC,
    shared.HALLUCINATORY_TERRAIN,
    spell("Ice Storm", FAR, INSTANT, add("1d6", "damage"),
        "A d6 for each of your levels, to all in a 20 ft radius. Half is cold, and half is "
        "bludgeoning.",
        **damage("level d6", "bludgeoning and cold"), save="DEX", half=True, area=True),
    spell("Sticks to Snakes", NEAR, TURN, add("1d6", "snakes"),
        "2d6 sticks become venomous snakes of 1 HD.",
        dice="2d6", label="snakes"),
    spell("Wall of Thorns", NEAR, concentrating(TURN), "+20 ft long",
        "A hedge 60 ft long and 10 ft high deals 2d6 damage to whoever crosses, with no save.",
        later="2d6", yields="damage", again=True, area=True),
)
_TIER_5 = (
    spell("Animal Summoning", NEAR, TURN, add("1d6", "animals"),
        "2d6 animals come, each of at most 4 HD. The Referee picks them.",
        dice="2d6", label="animals"),
    spell("Commune with Nature", SELF, QUESTIONS, "+1 question",
        f"The land answers PB questions on its ground, life and perils for a mile around. {SLOW}",
        ritual=True),
    spell("Control Winds", FAR, concentrating(TURN), "60 ft radius",
        "In a 40 ft radius, you turn the wind and raise or calm it, to foil fliers or fill sails."),
    shared.INSECT_PLAGUE,
    spell("Transmute Rock to Mud", NEAR, permanent_until("dispelled"), "30 ft cube",
        "In a 20 ft cube, rock becomes mud or mud becomes rock. Creatures in it are stuck."),
    spell("Wall of Fire (greater)", NEAR, concentrating(TURN), add("1d6", "fire"),
        "Flames 20 ft long and 10 ft high deal 4d6 to whoever crosses or stands beside them. A "
        "boost can add 10 ft instead.",
        **damage("4d6", "fire"), again=True, save="CON", half=True, area=True),
)
_TIER_6 = (
    spell("Anti-Animal Shell", "Self (10 ft radius)", concentrating(TURN), "15 ft radius",
        "No animal can come within 10 ft of you."),
    spell("Conjure Fire Elemental", NEAR, concentrating(TURN), "+2 HD",
        "A fire elemental of 8 HD serves you. It turns on you if your concentration is broken."),
    shared.CONTROL_WEATHER,
    spell("Earthquake", FAR, INSTANT, "80 ft radius",
        "In a 60 ft radius, buildings fall, the ground splits and all take 6d6 damage.",
        **damage("6d6"), save="DEX", half=True, area=True),
    shared.REINCARNATION,
    spell("Transport via Plants", SELF, INSTANT, "+1 ally",
        "You enter a tree and leave by any other of its kind on this plane."),
)
# fmt: on

TIERS: Tiers = (_TIER_1, _TIER_2, _TIER_3, _TIER_4, _TIER_5, _TIER_6)
