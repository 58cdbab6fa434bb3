"""Which attack does what, when the damage is in a list of its own."""

import re

from tableside.games.oswr.readers.stat_lines.damage import split_damage
from tableside.games.oswr.readers.stat_lines.labels import DICE
from tableside.games.oswr.readers.stat_lines.strikes import (
    BARE_DAMAGE,
    RIDER,
    entries_of,
    read_strike,
)
from tableside.games.oswr.rules.strikes import MOST_REPEATS, Special, Strike
from tableside.rules.harm import Consequence
from tableside.rules.spelling import words

_BETWEEN_DAMAGE = r"[,;]? (?:or|and|&) |[,;] ?| ?/ ?(?!round|rd\b|turn|day|hd)"
_NO_BLOW = re.compile(r"(?i)special|spell|breath|gaze")


def _stems(text: str) -> set[str]:
    return {re.sub(r"(?:ve|f|e)?s?$", "", word) for word in words(text) if len(word) > 2}


def paired(
    strikes: list[Strike], damage: str, specials: list[Special], doubts: list[str]
) -> list[Strike]:
    """Damage goes to the attack that it names. The rest is for each attack, or for each blow."""
    # In "bite + crush", the crush is no attack, but it may have dice.
    riders = [e for each in strikes for e in each.note.split(", ") if e.replace(" ", "").isalpha()]
    entries: list[tuple[str, str]] = []
    for text, mark in entries_of(damage, _BETWEEN_DAMAGE):
        own, *more = re.split(rf" ?\+ (?={DICE})", text, maxsplit=1) if riders else [text]
        for added, part in enumerate((own, *more)):
            rider = next((e for e in riders if _stems(e) & _stems(part.split("+")[0])), "")
            rider = rider or (riders[-1] if added and not _stems(part) else "")
            dice, rest = split_damage(part)
            if rider and dice and not any(_stems(e.name) & _stems(rest) for e in strikes):
                plain = _stems(rest) <= _stems(rider)
                brings = Consequence(dice=dice * plain)
                name = rider.capitalize()[:100]
                specials.append(Special(name, part * (not plain), brings=brings, one=plain))
                strikes = [_without_note(each, rider) for each in strikes]
            elif not (added and entries):
                entries.append((part, mark))
            else:
                entries[-1] = text, mark
    named: dict[int, str] = {}
    left: list[tuple[str, str]] = []
    for text, mark in entries:
        said = _stems(RIDER.split(text)[0]) if re.search(rf"^\d|{DICE}|\d-\d", text) else set()
        fit = [len(said & _stems(e.name)) * (n not in named) for n, e in enumerate(strikes)]
        if any(fit) and "by weapon" not in text:
            named |= {n: text for n, each in enumerate(fit) if each == max(fit)}
        else:
            left.append((text, mark))
    others = [each for place, each in enumerate(strikes) if place not in named]
    runs = iter(_by_place(others, left, doubts))
    found: list[Strike] = []
    for place, each in enumerate(strikes):
        found += [_with_damage(each, named[place])] if place in named else next(runs)
    return _merged(found + [each for run in runs for each in run])


def _merged(strikes: list[Strike]) -> list[Strike]:
    """Like blows in a row are one attack."""
    merged: list[Strike] = []
    for each in strikes:
        last = merged[-1] if merged else None
        if last and each == last.replace(count=each.count, alternative=False, afresh=False):
            merged[-1] = last.replace(count=last.count + each.count)
        else:
            merged.append(each)
    return merged


def _without_note(strike: Strike, note: str) -> Strike:
    return strike.replace(note=", ".join(e for e in strike.note.split(", ") if e != note))


def _by_place(
    strikes: list[Strike], entries: list[tuple[str, str]], doubts: list[str]
) -> list[list[Strike]]:
    """What each attack becomes: several, if its blows differ."""
    blows = [_blows(each) for each in strikes]
    texts = [text for text, _ in entries]
    choices = sum(each.alternative for each in strikes)
    if sum(" or " in mark for _, mark in entries) > choices or (
        len(texts) not in (len(strikes), sum(map(len, blows)))
    ):
        # `1d6 or by weapon` and `1d6, poison` are about one attack.
        texts = []
        for text, mark in entries:
            own = re.match(r"\d|d\d", text) if " or " not in mark else choices and text[0].isdigit()
            if texts and not (own or mark.strip() == "/"):
                texts[-1] += f"{mark}{text}"
            else:
                texts.append(text)
    if not strikes:
        texts = [text for text in texts if re.search(r"\d", text)]
    if len(texts) == sum(map(len, blows)):
        return [[_with_damage(blow, texts.pop(0)) for blow in each] for each in blows]
    # The same dice twice, where two blows are made, suggest that the list is a blow short.
    short = any(e.count > 1 and a == b for e, a, b in zip(strikes, texts, texts[1:], strict=False))
    if len(texts) != len(strikes) or short:
        if texts and (texts[1:] or not re.search(r"\b(?:all|each)\b", texts[0])):
            doubts.append(f"Check which attack does what: “{'/'.join(texts)}” doesn't match them.")
        if len(texts) == 1:
            texts += [texts[0] * (not _NO_BLOW.search(each.name)) for each in strikes[1:]]
        strikes = strikes + [Strike()] * (len(texts) - len(strikes))
        texts += [""] * (len(strikes) - len(texts))
    return [[_with_damage(each, text)] for each, text in zip(strikes, texts, strict=True)]


def _blows(strike: Strike) -> list[Strike]:
    more = strike.replace(count=1, alternative=False, afresh=False)
    return [strike.replace(count=1), *[more] * (min(strike.count, MOST_REPEATS) - 1)]


def _with_damage(strike: Strike, text: str) -> Strike:
    """Its own name is left out of its note."""
    name = _stems(strike.name)

    def unless_named(found: re.Match[str]) -> str:
        return "" if _stems(found[1]) & name and re.search(r"\d", text) else found[0]

    if "by weapon" not in text:
        text = re.sub(r"(?:\b(?:per|each) )?\b([a-z]{3,})\b:? ?", unless_named, text).strip(" ,")
    dice, rest = ("", text) if strike.damage else split_damage(text.replace(" ()", ""))
    if not strike.damage and not dice and BARE_DAMAGE.search(text):
        named = read_strike(text, "", apart="(" in text)
        dice, rest = named.damage, text if not named.damage else f"{named.name} {named.note}"
    notes = (*strike.note.split(", "), *rest.strip().split(" + "))
    return strike.replace(
        damage=strike.damage or dice, note=", ".join(filter(None, dict.fromkeys(notes)))
    )
