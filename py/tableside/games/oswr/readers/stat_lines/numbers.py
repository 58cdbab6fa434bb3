"""A foe's HD, AC, HP and morale, converted as the book's Monster Rules say."""

import re
from collections.abc import Callable
from typing import Literal

from tableside.games.oswr.readers.stat_lines.doubts import LABELS, Number, Reading, checked
from tableside.games.oswr.readers.stat_lines.layouts import LAYOUTS, layouts_of
from tableside.rules.record import Refused

MOST_FOES = 200
_WORST_DESCENDING = 9
_N = r"\d{1,9}"
# The chance in 100 that 2d6 come to at most each score.
_HOLDS = {2: 3, 3: 8, 4: 17, 5: 28, 6: 42, 7: 58, 8: 72, 9: 83, 10: 92, 11: 97, 12: 100}


def with_numbers(reading: Reading, values: dict[str, str]) -> Reading:
    """A value that can't be used is left at its default, and said to be."""
    reading, values = _with_level(reading, dict(values))
    stated = re.search(
        r"\((?:hp:? ?([^()]+)|([^()]+?) ?(?:hp|hit points?)(?: each|( per hd|/hd))?)\)",
        values["hd"][:300],
        re.I,
    )
    if stated and "hp" not in values:
        hp = "".join(filter(None, stated.groups()))
        values |= {"hp": hp, "hd": values["hd"].replace(stated[0], "")}
    for field, reader in _READERS.items():
        number, rest = None if field == "hp" else field, ""
        if value := values.get(field, "").strip()[:1_000]:
            try:
                reading, rest = reader(reading, value)
            except Refused as refusal:
                text = f"{LABELS[field]} “{value}” is not used, and a usual one is assumed."
                reading = reading.doubting(f"{text} {refusal}", number)
        if rest := rest.strip(" ,."):
            reading = reading.doubting(f"Not used from its {LABELS[field]}: “{rest}”.", number)
    if not values["hd"].strip():
        hd = min(99, max(1, round(reading.hp[0] / 4))) if reading.hp else 1
        text = f"It gives no Hit Dice: {hd} is assumed, unless you change it."
        reading = reading.setting(hd=hd).doubting(text, "hd")
    assumed = {
        "AC 12": not values.get("ac"),
        "4 HP for each HD": not values.get("hp") and not reading.hp,
        "Ml 7": not values.get("morale"),
        "a d6 attack": not values.get("attacks") and not values.get("damage"),
    }
    if any(assumed.values()):
        reading = reading.doubting(f"Assumed: {', '.join(filter(assumed.get, assumed))}.")
    return reading


def level_in(name: str) -> re.Match[str] | None:
    classes = "|".join(each.classes for each in LAYOUTS if each.classes).replace(", ", "|")
    return re.search(rf"(?i) ?\((?:\w+ ){{0,3}}(?:{classes}) ?(\d\d?)\b[^()]*\)", name)


def _with_level(reading: Reading, values: dict[str, str]) -> tuple[Reading, dict[str, str]]:
    if not values.get("hd") and (titled := level_in(reading.name)):
        values.setdefault("level", titled[1])
        reading = reading.setting(name=reading.name.replace(titled[0], ""))
    if not values.get("hd") and values.get("level"):
        reading = reading.doubting("Its level is taken as its HD.")
    return reading, values | {"hd": values.get("hd") or values.get("level", "")}


def _hit_dice(reading: Reading, value: str) -> tuple[Reading, str]:
    # An attack bonus may follow, which the HD give anyway.
    value = re.sub(r" ?\((?:AB )?\+\d+\)", "", value)
    if found := re.match(rf"({_N})([-d]{_N})? ?(?:hp|hit points?)\b(?! \w)", value, re.I):
        hp = () if found[2] else (checked("hp", int(found[1])),)
        reading = reading.setting(hd=0).replace(hp=hp).doubting(f"HD {found[0]} counts as ½.", "hd")
    elif found := re.match(r"1?d[234](?![-+\d])|1/[2348](?![\d/])|0?\.5\b", value):
        reading = reading.setting(hd=0)
        reading = (
            reading.doubting(f"HD {found[0]} counts as ½.", "hd") if "d" in found[0] else reading
        )
    elif (found := re.match(rf"({_N})(?: ?(?:--?|/|to|,? or|,) ?{_N}(?![\dd]))+", value)) and (
        int(re.findall(_N, found[0])[1]) > int(found[1])
    ):
        reading = reading.setting(hd=checked("hd", int(found[1])))
        reading = reading.doubting(f"HD {found[0]}: the lowest, unless you change it.", "hd")
    elif found := re.match(rf"({_N})(?:d{_N})?( ?[-+] ?{_N}(?![\dd])(?: ?hp)?)?", value, re.I):
        reading = reading.setting(hd=checked("hd", int(found[1])))
        if found[0] != found[1]:
            reading = reading.doubting(f"HD {found[0]} counts as {reading.monster.hd}.")
    else:
        raise Refused("It is not a number.")
    return reading, value[found.end() :]


def _armour(reading: Reading, value: str) -> tuple[Reading, str]:
    found = re.match(rf"\[?([-+]?{_N})(?![\dd])\]?(?: ?[\[(/] ?(-?{_N})(?: ?[\])]|$))?", value)
    if found is None:
        reading = reading.setting(ac=None, ac_note=value[:200])
        return reading.doubting("Its AC is in words. Give a number if you want one.", "ac"), ""
    first, rest = int(found[1]), value[found.end() :]
    if found[2]:
        both = first, int(found[2])
        # The two systems add up to 19, or to 20 in some games. Any other pair is two ACs.
        if sum(both) in (19, 20):
            ascending = both[1] if first == 10 and "[" in found[0] else max(both)
            return reading.setting(ac=checked("ac", ascending)), rest
        if first <= _WORST_DESCENDING < both[1] and "[" in found[0]:
            return reading.setting(ac=checked("ac", both[1])), rest
        rest = value[found.end(1) :]
    if first > _WORST_DESCENDING:
        return reading.setting(ac=checked("ac", first)), rest
    ac = checked("ac", 19 - first)
    options = {str(ac): f"{ac}, from descending {first}", str(first): f"{first}, as written"}
    game = next((each.name for each in layouts_of(reading.monster.notes) if each.ascending), "")
    if game and first >= 0:
        text = f"AC {first} is taken as written, as the line is laid out like {game}’s."
        return reading.setting(ac=first).doubting(text, "ac", options), rest
    text = f"AC {first} is taken as descending, and converted to {ac}."
    return reading.setting(ac=ac).doubting(text, "ac" if first >= 0 else None, options), rest


def _hit_points(reading: Reading, value: str) -> tuple[Reading, str]:
    if found := re.match(r"([1-9]\d?) ?(?:[x×/]|per) ?hd|hd ?[x×] ?([1-9]\d?)\b", value, re.I):
        return reading.replace(hp_for_each_hd=int(found[1] or found[2])), value[found.end() :]
    value = re.sub(r"^(\d),(\d{3})\b", r"\1\2", value)
    found = re.match(rf"({_N}(?:(?:,? and |, ?| ){_N})*)(?![-/\d]|d\d)(?: each)?", value, re.I)
    if found is None:
        return reading.doubting(f"HP “{value}” is not one number: 4 for each HD is assumed."), ""
    hp = tuple(checked("hp", int(each)) for each in re.findall(_N, found[1]))
    if len(hp) > 1 and reading.count not in (1, len(hp)):
        doubt = f"There are {reading.count} of them, but HP for {len(hp)}: the list is repeated."
        reading, hp = reading.doubting(doubt), (hp * MOST_FOES)[: min(reading.count, MOST_FOES)]
    if len(hp) > 1:
        reading = reading.replace(dice="", most=0)
    return reading.replace(hp=hp, count=max(reading.count, len(hp))), value[found.end() :]


def _morale(reading: Reading, value: str) -> tuple[Reading, str]:
    found = re.match(rf"({_N})(?!\d|d\d)(%?)", value)
    if found and not found[2] and int(found[1]) in _HOLDS:
        # An alignment may follow it, with no label.
        rest = re.sub(r", (?:Any|[LNC](?:/[LNC])?)$", "", value[found.end() :])
        return reading.setting(morale=int(found[1])), rest
    morale = 12 if re.match(r"(?i)n/a|fearless|never", value) else 7
    if found and (found[2] or int(found[1]) > 20):
        chance = int(found[1])
        morale = min(reversed(_HOLDS), key=lambda score: abs(_HOLDS[score] - chance))
    text = f"Ml “{value}” is not a score on 2d6: {morale} is assumed."
    return reading.setting(morale=morale).doubting(text, "morale"), ""


# Each takes what it can from a value, and gives back the rest.
_READERS: dict[Number | Literal["hp"], Callable[[Reading, str], tuple[Reading, str]]] = {
    "hd": _hit_dice,
    "ac": _armour,
    "hp": _hit_points,
    "morale": _morale,
}
