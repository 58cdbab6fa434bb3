"""A Hallowed Cleric's spells, in the order of the book's pages."""

from tableside.games.oswr.book.spells import shared
from tableside.games.oswr.book.spells.shorthand import (
    ADD_TURN,
    FAR,
    INSTANT,
    NEAR,
    PB_TURNS,
    PERMANENT,
    QUESTIONS,
    SELF,
    SETBACK,
    SLOW,
    TOUCH,
    TURN,
    Tiers,
    add,
    concentrating,
    damage,
    spell,
    until,
)
from tableside.games.oswr.rules.shorthand import always, chip
from tableside.games.oswr.rules.spell import Boost, Spell
from tableside.rules.features import Effect


def _blessed(amount: int) -> tuple[Effect, ...]:
    return (
        always("bonus", "attack", amount=amount),
        chip("bonus", "save", "WIS CHA", "against fear", amount=amount),
    )


_STRIKING = tuple(
    chip(change, kind, cue="with that weapon", needs=("!spell", "!unarmed"), per=per)
    for change, kind, per in (
        ("bonus", "attack", ""),
        ("bonus", "damage", ""),
        ("kind", "damage", "magic"),
    )
)

# fmt: off
_TIER_1 = (
    spell("Bless", NEAR, TURN, Boost("+2 instead of +1", effects=_blessed(2)),
        "Near allies add 1 to their attacks, and to saves against fear.",
        effects=_blessed(1), reaches=""),
    spell("Command", NEAR, Spell(lasts="PB", unit="round"), SETBACK,
        "One creature must follow your one-word order.",
        save="WIS", targets="1"),
    shared.CURE_LIGHT_WOUNDS,
    shared.DETECT_EVIL,
    shared.DETECT_MAGIC,
    shared.LIGHT,
    shared.PROTECTION_FROM_EVIL,
    spell("Remove Fear", TOUCH, INSTANT, "+1 creature",
        "One creature's fear ends. If the fear is magical, it saves again instead, with Edge.",
        cures="fear"),
    spell("Purify Food & Drink", TOUCH, INSTANT, "Double the amount",
        "A day's food and drink for PB creatures is rid of rot and poison.",
        ritual=True),
)
_TIER_2 = (
    spell("Bless Water", TOUCH, PERMANENT, "+1 flask",
        f"One flask's water becomes holy. {SLOW}",
        ritual=True),
    spell("Find Traps", "Self (Near cone)", PB_TURNS, ADD_TURN,
        "You notice traps in the cone, magical ones too, but not what they do.",
        ritual=True),
    shared.HOLD_PERSON,
    shared.RESIST_ELEMENTS,
    spell("Spiritual Hammer", NEAR, concentrating(TURN), Boost("+1d6 on one hit", "1d6", once=True),
        "A magical weapon makes one attack a round with your bonus, for 1d6 + PB force damage.",
        **damage("1d6+PB", "force"), again=True, attack=True),
    spell("Silence 15 ft Radius", NEAR, TURN, "20 ft radius",
        "Nobody can make a sound or cast within 15 ft of a point, or of an object as it moves."),
    shared.SPEAK_WITH_ANIMALS,
    spell("Augury", SELF, INSTANT, "Ask about 2 plans",
        f"Learn whether a plan for the coming hour bodes well, ill, both or neither. {SLOW}",
        ritual=True),
)
_TIER_3 = (
    shared.CONTINUAL_LIGHT,
    spell("Cure Disease", TOUCH, INSTANT, Boost("Also heal 1d6 HP", "1d6"),
        "The target is rid of one disease or poison.",
        cures="poison"),
    shared.LOCATE_OBJECT,
    spell("Prayer", NEAR, TURN, ADD_TURN,
        "Attacks and saves are at +1 for Near allies, and at −1 for Near foes, which the Referee "
        "counts.",
        effects=(always("bonus", "attack"), always("bonus", "save")), reaches=""),
    shared.PROTECTION_FROM_EVIL_10_FT,
    shared.REMOVE_CURSE,
    spell("Speak with Dead", "Near (a corpse)", QUESTIONS, "+1 question",
        "A corpse answers PB questions, knowing only what it knew when alive.",
        ritual=True),
    spell("Striking", "Touch (a weapon)", TURN, ADD_TURN,
        "One weapon counts as magical, and adds 1 to its attacks and damage.",
        effects=_STRIKING, reaches="touch"),
)
_TIER_4 = (
    spell("Create Food & Water", SELF, INSTANT, "Double the amount",
        f"A day's food and water appears for 12, be they people or mounts. {SLOW}"),
    spell("Cure Serious Wounds", TOUCH, INSTANT, add("1d6", "HP"),
        "The target regains PB d6 + PB HP.",
        dice="PB d6+PB", yields="healing"),
    spell("Neutralize Poison", TOUCH, INSTANT, Boost("Also heal 1d6 HP", "1d6"),
        "A creature or an object is rid of poison.",
        cures="poison"),
    shared.SPEAK_WITH_PLANTS,
    spell("Tongues", SELF, TURN, ADD_TURN,
        "You can converse in every language.",
        ritual=True),
    shared.ANIMATE_DEAD.replace(dice="1d6", boost=add("1d4", "undead"), slow=True,
        text="Corpses rise as 1d6 skeletons or 1d4 zombies, and follow simple spoken orders. Past "
        f"2 × PB HD of them in all, the oldest fall. {SLOW}"),
    shared.DISPEL_MAGIC,
    spell("Divination", SELF, INSTANT, "More detail",
        "Your god tells a sentence or two of truth about a place, creature or event, no more than "
        f"a week off. {SLOW}",
        ritual=True),
)
_TIER_5 = (
    spell("Commune", SELF, QUESTIONS, "+1 question",
        f"Your god answers PB yes-or-no questions, not always plainly. {SLOW}"),
    spell("Mass Cure Wounds", NEAR, INSTANT, add("1d6", "HP each"),
        "As many as PB creatures each regain 1d6 + PB HP. A boost can add a target instead.",
        dice="1d6+PB", yields="healing", reaches="", targets="PB"),
    spell("Dispel Evil", NEAR, TURN, "+1 target",
        "Within 30 ft, beings from other planes are banished, and charm or possession ends."),
    shared.INSECT_PLAGUE,
    spell("Quest", NEAR, until("completed"), SETBACK,
        "You bind one creature to a quest.",
        save="WIS", targets="1"),
    spell("Raise Dead", TOUCH, INSTANT, Boost("Also heal 2d6 HP", "2d6"),
        "A nearly whole corpse, dead at most a day for each of your levels, lives again with 1 HP "
        f"and 2 Fatigue, and one level lower for good. {SLOW}",
        cures="death"),
    spell("True Seeing", TOUCH, TURN, ADD_TURN,
        "The target sees through illusion, invisibility and changed shapes."),
    spell("Flame Strike", FAR, INSTANT, add("1d6", "damage"),
        "A d6 for each of your levels, to all in a 10 ft radius. Half is fire, and half is divine, "
        "which fire resistance does not stop.",
        **damage("level d6", "fire and divine"), save="DEX", half=True, area=True),
)
_TIER_6 = (
    spell("Animate Object", NEAR, concentrating(TURN), add("1", "object"),
        "1d6 objects come alive on your side. Their size sets their HD.",
        dice="1d6", label="objects"),
    spell("Blade Barrier", NEAR, concentrating(TURN), "30 ft radius",
        "Blades ring a 20 ft radius, and deal 6d6 damage to whoever crosses.",
        later="6d6", yields="damage", again=True, label="slashing", area=True),
    spell("Find the Path", SELF, concentrating(TURN), ADD_TURN,
        f"You learn the shortest way to a place that you know. {SLOW}"),
    spell("Heal", TOUCH, INSTANT, "+1 target",
        "The target is back at full HP, and rid of Fatigue, poison, disease and blindness.",
        yields="all HP", cures="all ills"),
    spell("Part Water", NEAR, concentrating(TURN), "50 ft path",
        "Water draws aside to leave a 30 ft path."),
    spell("Regenerate", TOUCH, INSTANT, add("2d6", "HP"),
        "The target regains 3d6 HP, and its limbs, bones and organs are made whole. Undead and "
        "constructs gain nothing.",
        dice="3d6", yields="healing"),
    spell("Restoration", TOUCH, INSTANT, "",
        "The target gets back one drained level, or 1d4 points of one drained ability.",
        dice="1d4", label="ability points", cures="drains"),
    spell("Stone Tell", TOUCH, TURN, ADD_TURN,
        "Stone tells you who worked it, who went by and what happened there.",
        reaches="self"),
    spell("Word of Recall", "Self and gear", INSTANT, "+1 ally",
        "You are at once in a sanctified temple, or a place that you made ready."),
)
# fmt: on

TIERS: Tiers = (_TIER_1, _TIER_2, _TIER_3, _TIER_4, _TIER_5, _TIER_6)
