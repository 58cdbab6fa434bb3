"""Specials that several monsters have."""

from tableside.rules.oswr.special import Special

AMBUSH = Special("Ambush", "Edge to hit from hiding.")
BURNS = Special("Weakness", "It does not regenerate after fire or acid.")
CHARGE = Special("Charge", "After moving 20 ft or more, it has Edge and adds this.", dice="d6")
COMMAND = Special("Command", "Its allies who are Near have +1 to hit.")
CURSE = Special("Curse", "Passes to anyone it brings under half their HP.")
HUG = Special("Hug", "On a natural 18 or more, it deals this as well.", dice="2d8")
JET = Special("Jet", "Moves three times as fast for a round.")
KOBOLD_SWARM = Special("Swarm Tactics", "Edge to hit when three or more kobolds share a target.")
PACK_5_FT = Special("Pack Tactics", "Edge if an ally is within 5 ft.")
PACK_CLOSE = Special("Pack Tactics", "Edge if an ally is Close.")
POUNCE = Special("Pounce", "Edge on the attack that ends a charge.")
RAGE = Special("Rage", "Edge to hit, and its damage dice are doubled. Goes for whoever is nearest.")
SHARK_FRENZY = Special("Blood Frenzy", "+2 to hit and to damage against a bloodied target.")
SUNLIGHT = Special("Sunlight Sensitivity", "Bright light gives it a Setback.")
TONGUE = Special("Tongue", "Reaches 15 ft. Whoever fails is dragged to its jaws.", "STR", 8)
UNDEAD = Special("Undead", "Charm, fear, poison and sleep do nothing to it.")
WIGHT_DRAIN = Special(
    "Energy Drain", "Its touch takes a level. Whoever loses their last turns into a wight."
)


def blood_drain(dice: str) -> Special:
    return Special("Blood Drain", "Once it hits, it drains this every round.", dice=dice)


def poison(dc: int) -> Special:
    return Special("Poison", "A failure leaves the victim at 0 HP.", "CON", dc)


def swallow(size: str) -> Special:
    return Special("Swallow", f"A hit by 4 or more gulps down prey {size}.")
