"""Which of a monster's specials come with a hit."""

from tableside.rules.oswr.monster import Monster

_ANY = ()
# Each special, and the attacks that may carry it. Where a monster has several, the last does.
_CARRIERS: dict[str, tuple[str, ...]] = {
    **dict.fromkeys(("Paralysis", "Petrifying Bite", "Death Roll", "Rot", "Engulf", "Acid"), _ANY),
    **dict.fromkeys(("Transform", "Sleep Bite", "Mummy Rot", "Disease", "Venom", "Adhesive"), _ANY),
    "Poison": ("Bite", "Sting", "Stinger", "Poison blowpipe"),
    "Snatch": ("Talons",),
    "Crushing Blow": ("Rock",),
    "Charming Touch": ("Claws",),
    "Constrict": ("Tentacles",),
    "Tongue": ("Tongue",),
    "Spit": ("Spit",),
    "Sleep Arrow": ("Sleep arrow",),
    "Curse Arrow": ("Curse arrow",),
}


def riders(foe: Monster, strike: str) -> list[int]:
    """The places of the specials that call for a save when the strike with this name hits."""

    def carried(by: tuple[str, ...]) -> bool:
        return not by or [each.name for each in foe.strikes if each.name in by][-1:] == [strike]

    return [
        place
        for place, each in enumerate(foe.specials)
        if each.save and each.dc and each.name in _CARRIERS and carried(_CARRIERS[each.name])
    ]
