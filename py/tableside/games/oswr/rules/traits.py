"""A monster's fields in words, as its card shows them and as the reader takes them back."""

from tableside.games.oswr.rules.monster import Monster, dc_for
from tableside.games.oswr.rules.shorthand import always
from tableside.games.oswr.rules.strikes import Special, Strike
from tableside.rules.features import Effect
from tableside.rules.harm import TYPES
from tableside.rules.suffering import against

GUARD_TAGS = {"immune": "Immune", "resist": "Resist", "absorb": "Healed by", "soak": "Ignores"}
# The effects that a special can have on its monster's own rolls.
KNACKS: dict[str, tuple[Effect, ...]] = {
    "Edge on attacks": (always("edge", "attack"),),
    "one more damage die against the unarmoured": (
        always("extra", "damage", needs=("unarmoured",)),
    ),
    "one more damage die": (always("extra", "damage"),),
    "rolls damage twice and takes the higher": (always("twice", "damage"),),
    **{
        f"+{n} to attack and damage against the bloodied": (
            always("bonus", "attack damage", amount=n, needs=("bloodied",)),
        )
        for n in (1, 2)
    },
    "+2 on saves against poison or magic": (
        always("bonus", "save", amount=2, needs=("poison",)),
        always("bonus", "save", amount=2, needs=("magic", "!poison")),
    ),
}
EVERYONE, ONE, SHARED = "everyone in reach", "one target", "shares the last one’s uses"


def guard_tags(monster: Monster) -> list[str]:
    """The tags that change a number."""
    listed: dict[str, list[str]] = {}
    for each in monster.defences:
        tag = GUARD_TAGS.get(each.change, each.change) + f" {each.amount}" * (each.change == "soak")
        listed.setdefault(tag, []).append(against(each))
    unless = f" unless {' or '.join(monster.seared_by)}" * bool(monster.seared_by)
    return [
        *(name.capitalize() for name in monster.natures),
        *(f"{tag}: {', '.join(kinds)}" for tag, kinds in listed.items()),
        *[f"Regenerate {monster.regenerates}{unless}"] * bool(monster.regenerates),
    ]


def all_tags(monster: Monster) -> list[str]:
    return [*monster.tags, *guard_tags(monster)]


def _trigger(monster: Monster, special: Special) -> str:
    names = [e.name.lower() for place, e in enumerate(monster.strikes) if place in special.on_hit]
    weapons = f" with {' / '.join(names)}" * (len(names) < len(monster.strikes))
    if special.holds:
        return f"each round after a hit{weapons}"
    hit = "two hits" if special.both else "a hit"
    return f"on {hit}{weapons}" + f", natural {special.natural}+" * bool(special.natural)


def rule_of(monster: Monster, special: Special, *, whom: bool = False) -> str:
    """What the app does for a special. With `whom`, it says so even where that is the party."""
    brings = special.brings
    kinds = [e for e in brings.kinds if e != "ghoul" and not (brings.dice and e in TYPES)]
    dc = special.dc or (special.save and dc_for(monster.hd))
    save = f"DC {dc} {special.save}".strip() if dc else ""
    save += f" against {' and '.join(kinds)}" * bool(special.save and kinds)
    effect = " or ".join(filter(None, (save, brings.words)))
    if special.on_hit:
        whose = _trigger(monster, special)
    else:
        whose = (ONE if special.one else EVERYONE * whom) * bool(special.save or brings.matters)
    parts = (
        whose,
        effect,
        "half on a pass" * special.half,
        "elves immune" * ("ghoul" in brings.kinds),
        *(name for name, own in KNACKS.items() if {*own} <= {*special.effects}),
        special.exposes and f"attacks on it have {special.exposes.capitalize()}",
    )
    text = ", ".join(filter(None, parts))
    return text and f"{text[0].upper()}{text[1:]}."


def strike_notes(strike: Strike) -> list[str]:
    return [*strike.manner, *[strike.note] * bool(strike.note)]
