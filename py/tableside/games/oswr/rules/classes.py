"""Classes and ancestries, and the book's tables of experience and spell slots."""

from typing import Annotated

from tableside.games.oswr.rules.shorthand import chip, feature, listed
from tableside.rules.features import Feature, GrantedAttack, Words
from tableside.rules.record import EntryId, Length, Name, Note, Record

ABILITIES = ("STR", "DEX", "CON", "INT", "WIS", "CHA")
FIGHTER, EXPERT, MAGIC_USER = "Fighter", "Expert", "Magic-User"
HALLOWED, DRUIDIC = "Cleric (Hallowed)", "Cleric (Druidic)"
TOP_LEVEL = 12
ABILITY_LEVELS = (4, 8, 12)

# The experience that each level needs in all, from level 1.
XP = (
    0,
    1_500,
    4_500,
    9_000,
    18_000,
    36_000,
    60_000,
    100_000,
    150_000,
    225_000,
    300_000,
    375_000,
)
# Slots of each tier, for each level in a casting class.
SPELL_SLOTS = (
    (2,),
    (3,),
    (4, 2),
    (4, 3),
    (4, 3, 2),
    (4, 3, 3),
    (4, 3, 3, 1),
    (4, 3, 3, 2),
    (4, 3, 3, 3, 1),
    (4, 3, 3, 3, 2),
    (4, 3, 3, 3, 2, 1),
    (4, 3, 3, 3, 2, 2),
)


_BOOSTED = "Boosted spells"


class HeroClass(Record):
    """A weapon is proficient if it has every tag of one entry in `weapons`.

    `armour` counts the kinds that can be worn: 1 for light, 2 with medium, 3 with heavy.
    `boosted` names the feature that says what a Boost Die does for the class.
    """

    text: str
    hit_die: int
    saves: tuple[str, ...]
    ability: str
    weapons: tuple[str, ...]
    armour: int
    shields: bool
    features: tuple[Feature, ...]
    casts_with: str = ""
    boosted: str = _BOOSTED


def _features(*entries: Feature) -> tuple[Feature, ...]:
    return tuple(listed("class", *entries).values())


_BOOSTED_SPELLS = feature(_BOOSTED, "A Boost Die buys a boostable spell's extra effect.")

CLASSES = {
    FIGHTER: HeroClass(
        "Any weapon, any armour, and the most HP.",
        8,
        ("STR", "CON"),
        "STR",
        ("light", "medium", "heavy"),
        3,
        True,
        _features(
            feature(
                "Extra Attack",
                "On your turn, a Boost Die buys one more weapon attack.",
                chip("manner", "attack", needs=("!spell",)),
                cost="boost",
            )
        ),
        boosted="Extra Attack",
    ),
    EXPERT: HeroClass(
        "Six feats from the start, and better Boost Dice.",
        6,
        ("DEX", "INT"),
        "DEX",
        ("light", "medium"),
        1,
        False,
        _features(feature("Precision", "Each Boost Die is the higher of two d6.")),
        boosted="Precision",
    ),
    HALLOWED: HeroClass(
        "Divine spells, chain mail, and power over the undead.",
        6,
        ("WIS", "CHA"),
        "WIS",
        ("light", "medium bludgeoning"),
        2,
        True,
        _features(
            feature(
                "Turn Undead",
                "A DC 12 WIS check routs or destroys 2d6 + PB HD of Near undead.",
            ),
            _BOOSTED_SPELLS,
        ),
        "WIS",
    ),
    DRUIDIC: HeroClass(
        "Nature's spells, and the shapes of beasts.",
        6,
        ("WIS", "CHA"),
        "WIS",
        ("sickle", "staff", "spear", "sling"),
        1,
        True,
        _features(
            feature(
                "Wild Shape",
                "Pay a beast's HD in Hit Dice to take its form for d6 rounds.",
            ),
            _BOOSTED_SPELLS,
        ),
        "WIS",
    ),
    MAGIC_USER: HeroClass(
        "A spellbook, no armour, and very few HP.",
        4,
        ("INT", "WIS"),
        "INT",
        ("light",),
        0,
        False,
        _features(
            feature(
                "Wizard Bolt",
                "A Near spell attack for d3 force damage, at no cost.",
                attack=GrantedAttack("d3", ("spell", "ranged")),
            ),
            feature("Prestidigitation", "Small, harmless tricks, at no cost."),
            _BOOSTED_SPELLS,
        ),
        "INT",
    ),
}


class Ancestry(Record):
    """One that `raises` adds 1 to an ability. It may be `barred` from classes and weapon tags."""

    name: Name = ""
    languages: Note = ""
    traits: Annotated[tuple[Feature, ...], Length(20)] = ()
    raises: bool = False
    barred: Words = ()
    entry: EntryId = ""
