"""What a monster's attack is taken to be from its name."""

from tableside.content.library import reader
from tableside.games.oswr.rules.strikes import Strike
from tableside.rules import spelling

_LAUNCHERS = {"bow", "crossbow", "longbow", "shortbow", "greatbow", "sling", "blowpipe", "blowgun"}
_MISSILES = {"arrow", "bolt", "firebolt", "dart", "javelin", "rock", "boulder", "spit", "spike"}
_TYPES = {
    "piercing": "arrow beak bite blowpipe bolt bow crossbow dagger dart fang gore horn javelin "
    "lance longbow pike probosci shortbow spear spike sting stinger trident tusk",
    "slashing": "axe blade claw greataxe greatsword longsword scimitar shortsword sword talon",
    "bludgeoning": "boulder butt club constrict fist flail greatclub hammer hoove mace "
    "morningstar rock slam sling staff stomp tail trample warhammer",
}


def kinds_named(name: str) -> tuple[str, ...]:
    """The type of damage that the last telling word of an attack's name suggests."""
    named = (word.removesuffix("s") for word in reversed(spelling.words(name)))
    return next(((kind,) for word in named for kind in _TYPES if word in _TYPES[kind].split()), ())


@reader("oswr/attack")
def attack_named(name: str, note: str = "") -> Strike:
    """It is ranged if it is thrown, names a launcher anywhere, or ends in a missile."""
    named = [word.removesuffix("s") for word in spelling.words(name)] or [""]
    shot = not _LAUNCHERS.isdisjoint(named) or named[-1] in _MISSILES or "alchemist" in named
    ranged = shot or spelling.words(note)[:1] == ["thrown"]
    return Strike(name, note=note, ranged=ranged, kinds=kinds_named(name))
