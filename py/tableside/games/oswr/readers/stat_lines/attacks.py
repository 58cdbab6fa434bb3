"""A list of attacks, with its damage in brackets or in a list of its own."""

import re
from collections.abc import Sequence

from tableside.games.oswr.readers.attack_names import attack_named
from tableside.games.oswr.readers.stat_lines.labels import DICE, masked
from tableside.games.oswr.readers.stat_lines.layouts import Layout
from tableside.games.oswr.readers.stat_lines.pairing import paired
from tableside.games.oswr.readers.stat_lines.strikes import entries_of, read_strike
from tableside.games.oswr.rules.strikes import MOST_REPEATS, MOST_STRIKES, Special, Strike
from tableside.rules.harm import EDGES, TYPES
from tableside.rules.record import Record

_MOST_CHARACTERS = 1_000
# Words among an attack's notes that set one of its fields.
_MANNERS: dict[str, dict[str, object]] = {
    **{
        word: {"sure": True}
        for word in ("always hits", "auto-hit", "automatic hit", "never misses")
    },
    "first round only": {"opening": True},
    "ranged": {"ranged": True},
    "melee": {"ranged": False},
    "untyped": {"kinds": ()},
    "blunt": {"kinds": ("bludgeoning",)},
    **{kind: {"kinds": (kind,)} for kind in EDGES},
    # A bare "poison" is something that comes with the hit.
    **{f"{kind} damage": {"kinds": (kind,)} for kind in TYPES},
    **{word: {} for word in ("each", "all", "hp", "damage")},
}
_BETWEEN = (
    r"[,;]? (?:or|and|&|plus(?= \d+ [a-z])) |[,;] ?|"
    r"(?<=\0) ?[+/] ?(?=\w)(?!\d+(?: ?\0|$|,| or | and ))|"
    r"(?<=\0) (?=[^\0,+-][^\0,]{0,40}\0)(?!or |and )"
)
_BETWEEN_OR_SLASH = rf"{_BETWEEN}| ?/ ?(?!round|rd\b|turn|day)| \+ (?=\d [a-z])"
# The comma in `bite, 1d6` does not start another attack.
_NAME_THEN_DICE = re.compile(r"(?<=[a-z]), (?=\d*d\d+(?:[-+]\d+)?(?:,|$))", re.IGNORECASE)
_ONLY_DICE = re.compile(rf"(?:{DICE}[-+\d]*(?: ?[/,] ?| or |$))+(?:by weapon.*)?", re.IGNORECASE)
_VARYING = re.compile(r"^[^:]* per head|:\d+ to \d+ attacks")
_UNSURE = re.compile(r"\d|\b(?:per|times)\b|/", re.IGNORECASE)


class Attacks(Record):
    """`varying` is the place of one that is made as often as the Referee says."""

    strikes: tuple[Strike, ...] = ()
    specials: tuple[Special, ...] = ()
    doubts: tuple[str, ...] = ()
    varying: int | None = None


def read_attacks(attacks: str, damage: str, layouts: Sequence[Layout]) -> Attacks:
    if attacks.lower() in ("none", "nil", "0", "-", "no attack"):
        unused = damage.lower() not in ("", "none", "nil", "0", "-")
        return Attacks(doubts=(f"It has no attack, so damage “{damage}” is not used.",) * unused)
    doubts = ["The end of its attacks is not read."] * (len(attacks + damage) > _MOST_CHARACTERS)
    attacks, damage = _plain(attacks[:_MOST_CHARACTERS], layouts), damage[:_MOST_CHARACTERS]
    if not damage and (lists := re.fullmatch(r"([^()]+?) ?\(([-+\dd ]+/[-+\dd/ ]+)\)", attacks)):
        attacks, damage = lists[1], lists[2]
    elif not damage and _ONLY_DICE.fullmatch(attacks):
        attacks, damage = str(len(re.findall(rf"(?:^|[/,] ?){DICE}", attacks))), attacks
    specials: list[Special] = []
    if re.search(rf" \+ {DICE}", damage):
        attacks = re.sub(r" \+ 1 (?=[a-z])", " + ", attacks)
    if damage:
        strikes = paired(_named(attacks or "1", doubts), damage, specials, doubts)
    else:
        entries = entries_of(_NAME_THEN_DICE.sub(" ", attacks), _BETWEEN)
        strikes = [read_strike(*each, apart="(" in attacks) for each in entries]
    if not any(each.narrow_choice for each in layouts):
        strikes = _in_routines(strikes, attacks, doubts)
    if len(strikes) > MOST_STRIKES:
        doubts.append(f"Only its first {MOST_STRIKES} attacks are used.")
    strikes = [_checked(_with_fields(each), doubts) for each in strikes[:MOST_STRIKES]]
    for place, each in enumerate(strikes):
        if natural := re.search(r"(\w[\w ]*) (on (?:a )?natural (1\d|20)[^,]*)", each.note):
            name, least = natural[1].capitalize()[:100], int(natural[3])
            specials.append(Special(name, natural[2], on_hit=(place,), natural=least))
    varying = (n for n, each in enumerate(strikes) if _VARYING.search(f"{each.name}:{each.note}"))
    return Attacks(tuple(strikes), tuple(specials), tuple(doubts), next(varying, None))


def _plain(attacks: str, layouts: Sequence[Layout]) -> str:
    """Square brackets group a routine: `[claw (d4), bite (d6)] or breath`. So does ", or"."""
    for mark in (each.choice for each in layouts if each.choice):
        hidden = masked(attacks)
        attacks = "".join(" or " if a == mark else b for a, b in zip(hidden, attacks, strict=True))
    attacks = re.sub(r"\bon (?:a )?(?:natural )?(1\d)[-/]20", r"on natural \1 or 20", attacks)
    attacks = re.sub(r"(?i)[,;.] see below$", "", attacks)
    attacks = re.sub(r"(?<=\]) or | or (?=\[)", ", or ", attacks)
    attacks = re.sub(r"(?:^|(?<=or )|(?<=, ))\[([^\[\]]*)\]", r"\1", attacks)
    return attacks.replace("[", "(").replace("]", ")").removeprefix("and ")


def _in_routines(strikes: list[Strike], attacks: str, doubts: list[str]) -> list[Strike]:
    """An "or" parts whole routines if "and" joins them, or if it comes at the end of a list."""
    joined = re.search(r" and | plus \d|\0 ?\+ ?(?:[a-z]|\d+ ?[×a-z])", masked(attacks))
    grouped = any(each.afresh for each in strikes)
    for place, strike in enumerate(strikes):
        several = sum(not each.alternative for each in strikes) > 1
        if strike.alternative and several and not grouped:
            last = all(each.alternative for each in strikes[place:])
            # A routine does not list the same attack twice.
            last |= strikes[-1].name in (each.name for each in strikes[:place])
            strikes[place] = strike.replace(afresh=bool(joined or last))
            what = "all before it" if joined or last else f"{strikes[place - 1].name} alone"
            doubts.append(f"{strike.name} is taken to replace {what}.")
    return strikes


def _with_fields(strike: Strike) -> Strike:
    guess, notes = attack_named(strike.name, strike.note), strike.note.split(", ")
    strike = strike.replace(ranged=guess.ranged, kinds=guess.kinds)
    for note in notes:
        strike = strike.replace(**_MANNERS.get(note.lower(), {}))
    return strike.replace(note=", ".join(note for note in notes if note.lower() not in _MANNERS))


def _checked(strike: Strike, doubts: list[str]) -> Strike:
    name, note = strike.name, strike.note
    if not 1 <= strike.count <= MOST_REPEATS:
        doubts.append(f"{name} can be made from 1 to {MOST_REPEATS} times, not {strike.count}.")
        strike = strike.replace(count=max(1, min(strike.count, MOST_REPEATS)))
    if not strike.damage and re.search(r"(?im)\bby weapon|^(?:weapons?|wpn)$", f"{name}\n{note}"):
        doubts.append("Damage is by weapon: d6 is assumed.")
        strike = strike.replace(name=name.replace("By weapon", "Weapon"), damage="d6")
    if re.search(r" and |\d", name):
        doubts.append(f"“{name}” is taken as the name of one attack.")
    if not strike.damage:
        doubts.append(f"{name} has no damage dice.")
    elif _UNSURE.search(
        re.sub(r"^\d+ to \d+ attacks|(?:^|, )[-+]\d+(?=,|$)|close/ ?\w+", "", note)
    ):
        doubts.append(f"{name} rolls {strike.damage}; “{note}” is only a note.")
    return strike


def _named(attacks: str, doubts: list[str]) -> list[Strike]:
    """Attacks whose damage is listed apart. `3 (2 claws, bite)` is a total, and then its parts."""
    total = re.fullmatch(r"(\d+) ?\(([^()]+)\)", attacks)
    entries = entries_of(total[2] if total else attacks, _BETWEEN_OR_SLASH)
    strikes = [read_strike(*each, apart=True) for each in entries]
    if total and len(strikes) == 1 and strikes[0].count == 1:
        return [strikes[0].replace(count=int(total[1]))]
    if total and sum(each.count for each in strikes if not each.alternative) != int(total[1]):
        doubts.append(f"The attacks in “{attacks}” don't add up to {total[1]}.")
    return strikes
