"""The book's four ancestries."""

from typing import Any

from tableside.content.library import shelve
from tableside.games.oswr.rules.classes import MAGIC_USER, Ancestry
from tableside.games.oswr.rules.shorthand import always, by_name, edge, feature, listed
from tableside.rules.features import Effect, Feature


def _ancestry(name: str, languages: str, *traits: Feature, **more: Any) -> Ancestry:
    return Ancestry(name, languages, tuple(listed("ancestry", *traits).values()), **more)


_ALL = (
    _ancestry(
        "Human",
        "Common",
        feature("Versatile", "One ability of your choice starts 1 higher."),
        feature("Broad Training", "You start with an extra General feat.", Effect("general feats")),
        raises=True,
    ),
    _ancestry(
        "Dwarf",
        "Common, Dwarvish",
        edge("Stone Sense", "check", "INT WIS", "to search stonework"),
        feature("Darkvision", "You see 30 ft in the dark."),
        edge("Resist Spells", "save", "", "against spells and their like"),
        barred=(MAGIC_USER,),
    ),
    _ancestry(
        "Elf",
        "Common, Elvish",
        feature(
            "Ghoul Immunity",
            "Ghouls can't paralyse you.",
            Effect("immune", needs=("ghoul", "paralysis")),
        ),
        edge(
            "Keen Senses",
            "check",
            "DEX INT WIS",
            "to see, hear or avoid a Near surprise",
        ),
        edge("Secret Door Sense", "check", "INT WIS", "to search for hidden doors"),
    ),
    _ancestry(
        "Halfling",
        "Common, Halfling",
        edge("Fearless", "save", "WIS CHA", "against fear and despair"),
        edge("Small & Quiet", "check", "DEX", "to hide in the wild"),
        feature(
            "Sling Training",
            "Edge with a sling.",
            always("edge", "attack", needs=("sling",)),
        ),
        barred=("heavy",),
    ),
)
ANCESTRIES = by_name(shelve("oswr/ancestry", _ALL))
