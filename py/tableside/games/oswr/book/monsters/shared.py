"""Specials that several monsters have."""

from tableside.games.oswr.book.monsters.shorthand import does
from tableside.games.oswr.rules.strikes import Special
from tableside.games.oswr.rules.traits import KNACKS

AMBUSH = Special("Ambush", "Edge to hit from hiding.")
CHARGE = Special("Charge", "After moving 20 ft or more, it has Edge and adds d6 to its damage.")
COMMAND = Special("Command", "Its allies who are Near have +1 to hit.")
CURSE = Special("Curse", "Passes to anyone it brings under half their HP.")
HUG = does("Hug", harm="2d8", natural=18)
JET = Special("Jet", "Moves three times as fast for a round.")
KOBOLD_SWARM = Special("Swarm Tactics", "Edge to hit when three or more kobolds share a target.")
PACK_5_FT = Special("Pack Tactics", "Edge if an ally is within 5 ft.")
PACK_CLOSE = Special("Pack Tactics", "Edge if an ally is Close.")
POUNCE = Special("Pounce", "Edge on the attack that ends a charge.")
RAGE = does(
    "Rage",
    "Goes for whoever is nearest.",
    effects=(*KNACKS["Edge on attacks"], *KNACKS["one more damage die"]),
)
SHARK_FRENZY = does("Blood Frenzy", effects=KNACKS["+2 to attack and damage against the bloodied"])
SUNLIGHT = Special("Sunlight Sensitivity", "Bright light gives it a Setback.")
TONGUE = Special("Tongue", "Reaches 15 ft. Whoever fails is dragged to its jaws.", "STR", 8)
WIGHT_DRAIN = does("Energy Drain", "Whoever loses their last turns into a wight.", drains="1 level")


def blood_drain(dice: str, text: str = "") -> Special:
    return does("Blood Drain", text, harm=dice, holds=True)


def poison(dc: int, fells: str = "down") -> Special:
    return does("Poison", "", "CON", dc, fells=fells, against="poison")


def swallow(size: str) -> Special:
    return Special("Swallow", f"A hit by 4 or more gulps down prey {size}.")
