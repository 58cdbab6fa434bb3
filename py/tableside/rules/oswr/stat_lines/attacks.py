"""A list of attacks, with its damage in brackets or in a list of its own."""

import re

from tableside.rules.oswr.stat_lines.damage import split_damage
from tableside.rules.oswr.stat_lines.fields import masked
from tableside.rules.oswr.strike import MOST_REPEATS, MOST_STRIKES, Strike
from tableside.rules.record import Refused

_MOST_CHARACTERS = 1_000
_UNNAMED = Strike().name
_BETWEEN = r",? (?:or|and|&) |, ?|(?<=\0) ?[+/] ?(?=\w)|(?<=\0) (?=[^\0,]{1,40}\0)(?!or |and )"
_BETWEEN_OR_SLASH = rf"{_BETWEEN}| ?/ ?(?!round|turn|day)| \+ (?=\d [a-z])"
# The comma in `bite, 1d6` does not start another attack.
_NAME_THEN_DICE = re.compile(r"(?<=[a-z]), (?=\d*d\d+(?:[-+]\d+)?(?:,|$))", re.IGNORECASE)
_COUNT = re.compile(r"^(\d+)(?: ?×| ?x\b| |$) ?|(?:×|\bx) ?(\d+)$", re.IGNORECASE)
_VARYING = re.compile(r"(\d*d\d+(?:\+\d+)?|\d+(?:-| to )\d+) (?:[×x] )?(?=[a-z])", re.IGNORECASE)
_BONUS = re.compile(r"(?:^| )[-+]\d+\b")
_BARE_DAMAGE = re.compile(r"\b(?:\d*d\d|\d+-\d)|(?<=[a-z] )\d+(?= (?:damage|dmg|point))", re.I)


def read_attacks(attacks: str, damage: str) -> tuple[tuple[Strike, ...], list[str]]:
    """The strikes, and what the Referee should check about them."""
    if len(attacks) + len(damage) > _MOST_CHARACTERS:
        raise Refused(f"Its attacks can be at most {_MOST_CHARACTERS:,} characters long.")
    if attacks.lower() in ("none", "nil", "0", "-"):
        return (), [f"It has no attack, so damage “{damage}” is not used."] if damage else []
    # Square brackets only group attacks: `[2 × claw (1d4)] or breath`.
    attacks = re.sub(r"\[([^\[\]()]*\([^\[\]]*)\]", r"\1", attacks)
    attacks = attacks.replace("[", "(").replace("]", ")")
    if not damage and (lists := re.fullmatch(r"([^()]+) \(([-+\dd ]+/[-+\dd/ ]+)\)", attacks)):
        attacks, damage = lists[1], lists[2]
    doubts: list[str] = []
    if damage:
        strikes = _paired(_named(attacks or "1", doubts), damage, doubts)
    else:
        strikes = [
            _strike(text, other)
            for text, other in _split(_NAME_THEN_DICE.sub(" ", attacks), _BETWEEN)
        ]
    if len(strikes) > MOST_STRIKES:
        raise Refused(f"A foe can have at most {MOST_STRIKES} attacks.")
    for strike in strikes:
        if not 1 <= strike.count <= MOST_REPEATS:
            raise Refused(f"{strike.name} must be made from 1 to {MOST_REPEATS} times.")
        if not strike.damage:
            doubts.append(f"{strike.name} has no damage dice.")
        elif re.search(r"\d", strike.note):
            doubts.append(f"{strike.name} rolls {strike.damage}; “{strike.note}” is only a note.")
    return tuple(strikes), doubts


def _split(text: str, between: str) -> list[tuple[str, bool]]:
    """The entries of a list, each with whether an "or" came before it."""
    entries, start, other = [], 0, False
    for found in re.finditer(between, masked(text), re.IGNORECASE):
        entries.append((text[start : found.start()].strip(), other))
        start, other = found.end(), "or" in found[0].lower()
    return [entry for entry in (*entries, (text[start:].strip(), other)) if entry[0]]


def _strike(text: str, alternative: bool) -> Strike:
    name, bracket, inside = text.partition("(")
    details = [part.strip(" ,:") for part in re.split(r"[()]", inside)]
    name, notes = name.strip(), []
    if bracket and (varying := _VARYING.match(name)):
        name, notes = name[varying.end() :], [f"{varying[1]} attacks"]
    elif bare := _BARE_DAMAGE.search(name):
        name, details = name[: bare.start()].strip(" :-"), [name[bare.start() :], *details]
    notes += [bonus.strip() for bonus in _BONUS.findall(name)]
    name, count = _BONUS.sub("", name).strip(), 1
    if counted := _COUNT.search(name):
        name, count = _COUNT.sub("", name, count=1).strip(), int(counted[1] or counted[2])
    damage = ""
    for detail in details:
        for part in detail.split(", "):
            if not damage:
                damage, part = split_damage(part)
            notes.append(part)
    name = (name[:1].upper() + name[1:])[:100] or _UNNAMED
    return Strike(name, damage, count, ", ".join(filter(None, notes)), alternative)


def _named(attacks: str, doubts: list[str]) -> list[Strike]:
    """Attacks whose damage is listed apart. `3 (2 claws, bite)` is a total, and then its parts."""
    total = re.fullmatch(r"(\d+) ?\(([^()]+)\)", attacks)
    strikes = [_strike(*each) for each in _split(total[2] if total else attacks, _BETWEEN_OR_SLASH)]
    if total and len(strikes) == 1 and strikes[0].count == 1:
        return [strikes[0].replace(count=int(total[1]))]
    if total and sum(each.count for each in strikes if not each.alternative) != int(total[1]):
        doubts.append(f"The attacks in “{attacks}” don't add up to {total[1]}.")
    return strikes


def _paired(strikes: list[Strike], damage: str, doubts: list[str]) -> list[Strike]:
    """Damage is listed for each kind of attack, or else for each blow."""
    entries = _split(damage, _BETWEEN_OR_SLASH)
    blows = [
        each.replace(count=1, alternative=each.alternative and not blow)
        for each in strikes
        for blow in range(min(each.count, MOST_REPEATS + 1))
    ]
    if sum(other for _, other in entries) > sum(each.alternative for each in strikes):
        # `1d6 or by weapon` is about one attack.
        entries = _split(damage, r"(?:, ?| ?/ ?)(?=\d|d\d)")
    texts = [text for text, _ in entries]
    if len(texts) == len(blows):
        strikes = blows
    elif len(texts) != len(strikes):
        doubts.append(f"Check which attack does what: “{damage}” doesn't match them one for one.")
        strikes = strikes + [Strike()] * (len(texts) - len(strikes))
        texts += texts[:1] * (len(strikes) - 1) if len(texts) == 1 else [""] * len(strikes)
    paired: list[Strike] = []
    for strike, text in zip(strikes, texts, strict=False):
        strike = _with_damage(strike, text)
        last = paired[-1] if paired else None
        if last and strike == last.replace(count=strike.count, alternative=False):
            paired[-1] = last.replace(count=last.count + strike.count)
        else:
            paired.append(strike)
    return paired


def _with_damage(strike: Strike, text: str) -> Strike:
    dice, words = ("", text) if strike.damage else split_damage(text)
    if not strike.damage and not dice and _BARE_DAMAGE.search(text):
        named = _strike(text, alternative=False)
        dice, words = named.damage, text if not named.damage else f"{named.name} {named.note}"
    note = ", ".join(filter(None, (strike.note, words.strip())))
    return strike.replace(damage=strike.damage or dice, note=note)
