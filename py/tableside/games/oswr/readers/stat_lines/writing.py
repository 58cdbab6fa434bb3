"""A monster written out in the book's own layout, which the reader takes back."""

from tableside.games.oswr.readers.attack_names import attack_named
from tableside.games.oswr.readers.stat_lines.specials import YOURS
from tableside.games.oswr.rules.monster import Monster
from tableside.games.oswr.rules.strikes import Special, Strike
from tableside.games.oswr.rules.traits import SHARED, all_tags, rule_of, strike_notes
from tableside.rules.harm import EDGES


def _strike(strike: Strike) -> str:
    guess = attack_named(strike.name, strike.note)
    reach = ["ranged" if strike.ranged else "melee"] * (guess.ranged != strike.ranged)
    types = [kind if kind in EDGES else f"{kind} damage" for kind in strike.kinds]
    kinds = (types or ["untyped"]) * (guess.kinds != strike.kinds)
    inside = ", ".join(filter(None, (strike.damage, *strike_notes(strike), *reach, *kinds)))
    count = strike.times.strip() or str(strike.count) * (strike.count > 1)
    return " ".join(filter(None, (count, strike.name.lower(), f"({inside or 'special'})")))


def _routine(strikes: list[Strike]) -> str:
    return "".join(
        (" or " if each.alternative else ", ") * bool(place) + _strike(each)
        for place, each in enumerate(strikes)
    )


def _special(monster: Monster, special: Special) -> str:
    uses = f"({special.uses}/day)" if special.uses else f"({SHARED})" * special.shares
    name = " ".join(filter(None, (special.name.strip(), uses)))
    text = " ".join(special.text.split())
    parts = (name and f"{name}:", rule_of(monster, special, whom=True), text and f"{YOURS} {text}")
    return " ".join(filter(None, parts))


def written_out(monster: Monster) -> str:
    ac = (monster.ac_note or "unknown") if monster.ac is None else monster.ac
    numbers = (f"HD {monster.hd or '1/2'}", f"AC {ac}", f"HP {monster.max_life.value}")
    routines = [_routine([monster.strikes[n] for n in places]) for places in monster.routines]
    attacks = " or ".join(f"[{each}]" for each in routines) if routines[1:] else routines[0]
    rest = (
        f"Atk {attacks or 'none'}",
        monster.movement and f"Mv {monster.movement}",
        f"Ml {monster.morale}",
    )
    lines = (
        f"## {monster.kind_name}",
        " | ".join((*numbers, *all_tags(monster))),
        " | ".join((*filter(None, rest), f"XP {monster.xp}")),
        *(_special(monster, each) for each in monster.specials),
    )
    return "\n".join(lines)
