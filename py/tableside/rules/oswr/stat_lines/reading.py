"""A foe's numbers from its part of a paste, converted as the book's Monster Rules say."""

import re
from collections.abc import Callable
from typing import Literal

from tableside.rules.oswr.book.monsters.index import STAT_BLOCKS, usual
from tableside.rules.oswr.book.monsters.stat_block import StatBlock
from tableside.rules.oswr.stat_lines.attacks import read_attacks
from tableside.rules.oswr.stat_lines.blocks import Block
from tableside.rules.oswr.stat_lines.fields import mentions_stats
from tableside.rules.oswr.stat_lines.mentions import Mention, may_be_several, parts_of, slip_in
from tableside.rules.oswr.strike import Strike
from tableside.rules.record import Between, Record, Refused

MOST_FOES = 200
Number = Literal["hd", "ac", "morale", "form"]
LABELS = {"hd": "HD", "ac": "AC", "hp": "HP", "morale": "Ml", "form": "Form"}
_LIMITS = {
    "hd": Between(0, 99),
    "ac": Between(0, 99),
    "hp": Between(1, 9_999),
    "morale": Between(2, 12),
}
_GIVE_HD = "Give its Hit Dice: a number, or a line such as HD 4 | AC 14 | HP 16."
_WORST_DESCENDING = 9
_MOST_SLIPS = 5
_N = r"\d{1,9}"
_OWN_LAYOUT = re.compile(r"\bHD [-/\d]+ \| AC \d \| HP ")


class Doubt(Record):
    """Something assumed or not understood. It may be about a `number` that can be corrected."""

    text: str
    number: Number | None = None
    options: dict[str, str] = {}


class Reading(Record):
    """`count` like foes. `hp` is one number for all or one for each, and `kept` was not used.

    One of the book's has its `block`. If `dice` decide how many, they give from `count` to `most`.
    """

    name: str = ""
    count: int = 1
    hd: int = 1
    ac: int | None = 12
    ac_note: str = ""
    hp: tuple[int, ...] = ()
    hp_for_each_hd: int = 4
    morale: int = 7
    strikes: tuple[Strike, ...] = (Strike(damage="d6"),)
    notes: str = ""
    kept: tuple[str, ...] = ()
    doubts: tuple[Doubt, ...] = ()
    block: StatBlock | None = None
    dice: str = ""
    most: int = 0

    @property
    def form(self) -> str:
        return self.block.form if self.block else ""

    @property
    def seats(self) -> int:
        """How many there may turn out to be."""
        return max(self.count, self.most)

    def taking(self, block: StatBlock) -> "Reading":
        """With the book's numbers. A name that the Referee gave stays."""
        renamed = self.block and self.name != self.block.name
        return self.replace(
            block=block,
            name=self.name if renamed else block.name,
            hd=block.hd,
            ac=block.ac,
            ac_note=block.ac_note,
            hp=(block.hp,) if block.hp else (),
            morale=block.morale,
            strikes=block.strikes,
        )

    def doubting(
        self, text: str, number: Number | None = None, options: dict[str, str] | None = None
    ) -> "Reading":
        return self.replace(doubts=(*self.doubts, Doubt(text, number, options or {})))

    def corrected(self, number: str, typed: str) -> "Reading":
        """With a number that the Referee gave. An empty field leaves what was read."""
        if number == "form" and self.block:
            forms = STAT_BLOCKS[self.block.entry]
            if typed and typed not in forms:
                raise Refused(f"{self.name} has no form “{typed[:40]}”.")
            return self.taking(forms[typed]) if typed else self
        typed = re.sub("^(?:½|1/2)$", "0", typed.strip())
        if number not in ("hd", "ac", "morale"):
            raise Refused("Only HD, AC and Ml can be corrected.")
        if typed and not re.fullmatch(f"-?{_N}", typed):
            raise Refused(f"{LABELS[number]} must be a whole number.")
        return self.replace(**{number: _checked(number, int(typed))}) if typed else self


def readings_of(text: str, name: str = "") -> list[Reading]:
    """A `name` replaces a lone foe's own, and among several goes to those that have none.

    With no text, the name is itself looked up.
    """
    if not text.strip():
        text, name = name, ""
    if re.fullmatch(r"\s*(?:[\d½][-+–/\d*]*)\s*", text):
        text = f"HD {text.strip()}"
    parts, readings = parts_of(text), []
    for part in parts:
        reading = _named(part) if isinstance(part, Mention) else _titled(part.title)
        if name.strip() and (len(parts) == 1 or not reading.name):
            reading = reading.replace(name=name.strip()[:200])
        if isinstance(part, Block):
            try:
                reading = _read(part, reading.replace(notes=part.text))
            except Refused as refusal:
                whose = reading.name or (part.text[:40] if len(parts) > 1 else "")
                raise Refused(f"{whose}: {refusal}" if whose else str(refusal)) from None
        readings.append(reading)
        if sum(each.seats for each in readings) > MOST_FOES:
            raise Refused(f"One paste can hold at most {MOST_FOES} foes.")
    if name.strip() and all(each.name != name.strip()[:200] for each in readings):
        readings[0] = readings[0].doubting("The typed name is not used: each foe has its own.")
    return readings


def _named(mention: Mention) -> Reading:
    first = usual(mention.forms)
    if mention.count < 1:
        raise Refused(f"{first.name}: their number must always come to 1 or more.")
    reading = Reading(count=mention.count, dice=mention.dice, most=mention.most).taking(first)
    if len(mention.forms) == 1:
        return reading
    text = f"{first.name} has {len(mention.forms)} forms: {first.form}, unless you change it."
    return reading.doubting(text, "form", {label: label for label in mention.forms})


def _titled(title: str) -> Reading:
    title = title.strip(" #|:,.-(")[:200]
    reading = _numbered(title)
    doubt = "This is read as one name. If they are several foes, give each a line."
    return reading.doubting(doubt) if may_be_several(title) else reading


def _numbered(title: str) -> Reading:
    counted = re.search(r"^(\d+)(?: ?[x×])? (?=[^\W\d])|\([x×]?(\d+)\)$|(?: x|×) ?(\d+)$", title)
    if counted and (count := int(counted[counted.lastindex or 0])):
        name = title[: counted.start()] + title[counted.end() :]
        return Reading(name.strip(" :,"), count)
    if re.search(r"\b\d*d\d|\d-\d", title):
        return Reading(title).doubting("Their number is not rolled: this adds one.")
    return Reading(title)


def _read(block: Block, reading: Reading) -> Reading:
    values = dict(block.values)
    if "hd" not in values:
        raise Refused(_GIVE_HD)
    stated = re.search(r"\((?:hp:? ?([^()]+)|([^()]+?) ?hp(?: each)?)\)", values["hd"], re.I)
    if stated and "hp" not in values:
        values |= {"hp": stated[1] or stated[2], "hd": values["hd"].replace(stated[0], "")}
    for field, reader in _READERS.items():
        if value := values.get(field, "").strip():
            reading, rest = reader(reading, value)
            if rest := rest.strip(" ,."):
                number = None if field == "hp" else field
                reading = reading.doubting(f"Not used from its {LABELS[field]}: “{rest}”.", number)
        elif field == "hd":
            raise Refused(_GIVE_HD)
    assumed = {
        "AC 12": not values.get("ac"),
        "4 HP for each HD": not values.get("hp") and not reading.hp,
        "Ml 7": not values.get("morale"),
        "a d6 attack": not values.get("attacks") and not values.get("damage"),
    }
    if not assumed["a d6 attack"]:
        strikes, doubts = read_attacks(values.get("attacks", ""), values.get("damage", ""))
        reading = reading.replace(strikes=strikes, doubts=(*reading.doubts, *map(Doubt, doubts)))
    if any(assumed.values()):
        reading = reading.doubting(f"Assumed: {', '.join(filter(assumed.get, assumed))}.")
    kept: list[str] = []
    unread: list[str] = []
    for piece in block.rest:
        plain = piece.kind in ("words", "other") and not mentions_stats(piece.text)
        (kept if plain else unread).append(piece.text.rstrip(","))
    # A mistyped name among stat lines would otherwise pass for a remark.
    lines = block.text.split("\n")
    for line in [each for each in kept if each in lines][:_MOST_SLIPS]:
        if offer := slip_in(line):
            reading = reading.doubting(f"“{line}” adds no foe. {offer}")
    if unread:
        reading = reading.doubting(f"Only kept in its notes: “{' | '.join(unread)}”.")
    return reading.replace(name=reading.name or "Foe", kept=tuple(kept))


def _checked(field: str, number: int) -> int:
    if complaint := _LIMITS[field].complaint(number):
        raise Refused(f"{LABELS[field]} {complaint}.")
    return number


def _hit_dice(reading: Reading, value: str) -> tuple[Reading, str]:
    if found := re.match(rf"({_N})([-d]{_N})? ?(?:hp|hit points?)\b(?! \w)", value, re.I):
        hp = () if found[2] else (_checked("hp", int(found[1])),)
        reading = reading.replace(hd=0, hp=hp).doubting(f"HD {found[0]} counts as ½.", "hd")
    elif found := re.match(r"1/[2348](?![\d/])|0?\.5\b", value):
        reading = reading.replace(hd=0)
    elif (found := re.match(rf"({_N})(?: ?(?:-|/|to|,? or|,) ?{_N}(?![\dd]))+", value)) and (
        int(re.findall(_N, found[0])[1]) > int(found[1])
    ):
        reading = reading.replace(hd=_checked("hd", int(found[1])))
        reading = reading.doubting(f"HD {found[0]}: the lowest, unless you change it.", "hd")
    elif found := re.match(rf"({_N})(?:d{_N})?( ?[-+] ?{_N}(?![\dd]))?", value, re.I):
        reading = reading.replace(hd=_checked("hd", int(found[1])))
        if found[0] != found[1]:
            reading = reading.doubting(f"HD {found[0]} counts as {reading.hd}.")
    else:
        raise Refused(f"“{value[:40]}” is not a number of Hit Dice.")
    return reading, value[found.end() :]


def _armour(reading: Reading, value: str) -> tuple[Reading, str]:
    found = re.match(rf"\[?([-+]?{_N})(?![\dd])\]?(?: ?[\[(/] ?(-?{_N})(?: ?[\])]|$))?", value)
    if found is None:
        reading = reading.replace(ac=None, ac_note=value[:200])
        return reading.doubting("Its AC is in words. Give a number if you want one.", "ac"), ""
    first, rest = int(found[1]), value[found.end() :]
    if found[2]:
        both = first, int(found[2])
        # The two systems add up to 19, or to 20 in some games. Any other pair is two ACs.
        if sum(both) in (19, 20):
            ascending = both[1] if first == 10 and "[" in found[0] else max(both)
            return reading.replace(ac=_checked("ac", ascending)), rest
        if first <= _WORST_DESCENDING < both[1] and "[" in found[0]:
            return reading.replace(ac=_checked("ac", both[1])), rest
        rest = value[found.end(1) :]
    if first > _WORST_DESCENDING:
        return reading.replace(ac=_checked("ac", first)), rest
    ac = _checked("ac", 19 - first)
    options = {str(ac): f"{ac}, from descending {first}", str(first): f"{first}, as written"}
    if _OWN_LAYOUT.search(reading.notes) and first >= 0:
        text = f"AC {first} is taken as written, as the line is laid out like this game's."
        return reading.replace(ac=first).doubting(text, "ac", options), rest
    text = f"AC {first} is taken as descending, and converted to {ac}."
    return reading.replace(ac=ac).doubting(text, "ac" if first >= 0 else None, options), rest


def _hit_points(reading: Reading, value: str) -> tuple[Reading, str]:
    if found := re.match(r"([1-9]\d?) ?(?:[x×/]|per) ?hd|hd ?[x×] ?([1-9]\d?)\b", value, re.I):
        return reading.replace(hp_for_each_hd=int(found[1] or found[2])), value[found.end() :]
    value = re.sub(r"^(\d),(\d{3})\b", r"\1\2", value)
    found = re.match(rf"({_N}(?:(?:,? and |, ?| ){_N})*)(?![-/\d]|d\d)(?: each)?", value, re.I)
    if found is None:
        return reading.doubting(f"HP “{value}” is not one number: 4 for each HD is assumed."), ""
    hp = tuple(_checked("hp", int(each)) for each in re.findall(_N, found[1]))
    if len(hp) > 1 and reading.count not in (1, len(hp)):
        raise Refused(f"There are {reading.count} of them, but HP for {len(hp)}.")
    return reading.replace(hp=hp, count=max(reading.count, len(hp))), value[found.end() :]


def _morale(reading: Reading, value: str) -> tuple[Reading, str]:
    if found := re.match(rf"{_N}(?![\d%]|d\d)", value):
        return reading.replace(morale=_checked("morale", int(found[0]))), value[found.end() :]
    return reading.doubting(f"Ml “{value}” is not a score on 2d6: 7 is assumed.", "morale"), ""


# Each takes what it can from a value, and gives back the rest.
_READERS: dict[Number | Literal["hp"], Callable[[Reading, str], tuple[Reading, str]]] = {
    "hd": _hit_dice,
    "ac": _armour,
    "hp": _hit_points,
    "morale": _morale,
}
