"""One attack from its words: how many, its name, its dice and its notes."""

import re

from tableside.games.oswr.readers.stat_lines.damage import split_damage
from tableside.games.oswr.readers.stat_lines.labels import masked
from tableside.games.oswr.rules.strikes import Strike

# These do not part two attacks: `natural 19 or 20`, `1 or 2 claws`, `fist or club (d6)`.
_JOINED = re.compile(
    r"natural \d+ or \d+|(?<![\w+-])\d or \d (?:× )?[a-z]|"
    r"(?:^|(?<=, ))(?:1 (?:× )?)?"
    r"(?!spell|gaze|breath|charm)[a-z]+(?: weapon)? (?:and|or) (?!breath)[a-z]+ \0",
    re.I,
)
_COUNT = re.compile(r"^(\d+)(?: ?×| ?x\b| |$) ?|(?:×|\bx) ?(\d+)$|(?<= )(\d+) × ", re.IGNORECASE)
_ROLLED = re.compile(r"(\d*d\d+(?:\+\d+)?) ?(?:[×x] ?| )(?=[a-z])", re.IGNORECASE)
_RANGE = re.compile(r"(\d+)(?:-| to | or )(\d+)(?: ?× ?| x | |$)(?=[a-z]|$)", re.IGNORECASE)
_BONUS = re.compile(r"(?:^| )(?:[-+]|\+ )\d+\b")
BARE_DAMAGE = re.compile(r"\b(?:\d*d\d|\d+-\d)|(?<=[a-z] )\d+(?= ?(?:damage|dmg|point|hp))", re.I)
RIDER = re.compile(r" ?(?:\+|\bplus) ?(?=[a-z]{2})", re.IGNORECASE)


def entries_of(text: str, between: str) -> list[tuple[str, str]]:
    """The entries of a list, each with what came before it."""
    entries, start, mark = [], 0, ""
    hidden = _JOINED.sub(lambda found: found[0].replace(" ", "_"), masked(text))
    for found in re.finditer(between, hidden, re.IGNORECASE):
        if entry := text[start : found.start()].strip():
            entries.append((entry, mark))
        start, mark = found.end(), found[0].lower() + mark * (not entry)
    return entries + [(text[start:].strip(), mark)] * bool(text[start:].strip())


def read_strike(text: str, mark: str, *, apart: bool) -> Strike:
    """Where damage is set `apart`, dice before its name are how many it makes."""
    name, _, inside = re.sub(r"^(?:just|only|either) ", "", text).partition("(")
    details = [_BONUS.sub("", e) if e[:1] == " " else e for e in re.split(r"[()]", inside)]
    name, *notes = (each.strip() for each in RIDER.split(name))
    times, count = "", 1
    if apart and (rolled := _ROLLED.match(name)):
        times, name = split_damage(rolled[1])[0], name[rolled.end() :]
    elif apart and (ranged := _RANGE.match(name)):
        count, name = int(ranged[1]), name[ranged.end() :]
        notes.insert(0, f"{ranged[1]} to {ranged[2]} attacks")
    elif bare := BARE_DAMAGE.search(name):
        name, details = name[: bare.start()].strip(" :-"), [name[bare.start() :], *details]
    notes += [bonus.strip() for bonus in _BONUS.findall(name)]
    name = _BONUS.sub("", name).strip()
    if counted := _COUNT.search(name):
        name, count = _COUNT.sub("", name, count=1).strip(), int(counted[counted.lastindex or 0])
    damage = ""
    for part in (each.strip(" ,:") for e in details for each in re.split(r"[,;] ", e)):
        if not damage:
            damage, part = split_damage(part)
        notes.append(re.sub(r"^\+ ?(?=\D)", "", part))
    name = (name[:1].upper() + name[1:])[:100] or Strike().name
    other = " or " in mark
    strike = Strike(name, damage, count, ", ".join(filter(None, notes)), other, times=times)
    return strike.replace(afresh=other and mark[0] in ",;")
