"""Olde Swords Reign's monsters and items, in an adventure's text."""

import re
from typing import Any

from tableside.content.adventures.scribe import Crowd, Own, Scribe, Statted
from tableside.formats.exact import exact_line, made_exact
from tableside.games.oswr.readers import monster_names
from tableside.games.oswr.readers.item_names import in_the_book, item_named
from tableside.games.oswr.readers.stat_lines.finding import find_blocks
from tableside.games.oswr.readers.stat_lines.reading import Reading, read_foes
from tableside.games.oswr.readers.stat_lines.writing import written_out
from tableside.games.oswr.rules.game import OSWR
from tableside.games.oswr.rules.gear import HeroGear, Item
from tableside.games.oswr.rules.monster import Monster, dc_for
from tableside.rules.character import Character
from tableside.rules.goods import Gear
from tableside.rules.record import Record, Refused
from tableside.rules.treasure import as_listed

_KIND = re.compile(r"(?:an? )?([^,.;:(\n]{1,60}?)(?=[,.;:(\n]|$| (?:that|which|with|worth) )", re.I)
_ANY_ITEM = re.compile(r"(?i)(?:magic |wondrous )?(?:item|gear|ring|amulet|wand|rod|cloak|boots)")
_PRICE = re.compile(r"(?i)[ ,;(]*(?:worth |value:? )?(\d[\d,]{0,12} ?[cspg]p)\b[.)]*")


def _crowd(reading: Reading) -> Crowd:
    each = tuple(foe.replace(notes="") for foe in reading.foes) or (reading.monster,)
    doubts = tuple(doubt.text for doubt in reading.doubts)
    return Crowd(each[0], reading.count, reading.dice, each * (len(reading.hp) > 1), doubts)


def _kind_of(text: str) -> tuple[Item | None, str]:
    """The gear that a description starts with, if it does, and the rest of it."""
    if found := _KIND.match(text):
        item = item_named(found[1])
        if in_the_book(found[1]) or item.verb or item.weapon or _ANY_ITEM.fullmatch(found[1]):
            return item, text[found.end() :]
    return None, text


class HeroScribe(Scribe):
    monster_template = "HD 2 | AC 12 | HP 8\nAtk bite (d6) | Ml 8"
    item_template = "Longsword +1, 500 gp. What it does."

    def blocks(self, text: str, title: str, source: str) -> list[Statted]:
        found = [Statted(e.start, e.end, _crowd(e.reading)) for e in find_blocks(text, title)]
        if len(found) == 1 and "<!-- tableside" in source:
            monster, said = made_exact(found[0].crowd.monster, source)
            return [found[0].replace(crowd=Crowd(monster, doubts=tuple(said)))]
        return found

    def crowds(self, text: str, own: Own) -> list[Crowd]:
        try:
            readings = read_foes(text, "", [each for each in own if isinstance(each, Monster)])
        except Refused:
            return []
        # A number alone is Hit Dice in Add foes, and no foe in a document.
        return [_crowd(each) for each in readings] if re.search(r"[^\W\d]", text) else []

    def knows(self, word: str) -> bool:
        return monster_names.is_known(word)

    def in_book(self, name: str) -> Character | None:
        return monster_names.monster_named(name)

    def nearest(self, name: str) -> list[str]:
        return monster_names.nearest(name, wholly=True)

    def gear(
        self, name: str, text: str, source: str, *, sure: bool
    ) -> tuple[Gear, list[str]] | None:
        kind, rest = _kind_of(text)
        if kind is None and not sure and '"item":' not in source:
            return None
        item, price = (kind or item_named(name)).replace(name=name), _PRICE.match(rest)
        rest = " ".join(rest[price.end() if price else 0 :].lstrip(" ,.;:").split())
        price = price or re.search(r"(?i)worth (\d[\d,]{0,12} ?[cspg]p)\b", rest)
        worth = OSWR.money.worth(as_listed(price[1], OSWR).coins) if price else 0
        about = f"{item.feature.text} {rest}".strip()[:2_000]
        item = item.replace(price=min(999_999_999, worth), feature=item.feature.replace(text=about))
        return made_exact(HeroGear(item), source)

    def written(self, foe: Character) -> str:
        if not isinstance(foe, Monster):
            raise Refused(f"{foe.title} has a hero's sheet, which a stat block can't hold.")
        return written_out(foe).partition("\n")[2]

    def exactly(self, read: Record, wanted: Record) -> str:
        if isinstance(read, Monster) and isinstance(wanted, Monster) and read.life == wanted.life:
            wanted = wanted.replace(hp=read.hp)
        return exact_line(read, wanted)

    def facts(self, foe: Character) -> dict[str, Any]:
        assert isinstance(foe, Monster)
        attacks = [
            {"name": e.name, "count": e.count, "damage": e.damage, "alternative": e.alternative}
            for e in foe.strikes
        ]
        specials = [
            {
                "name": e.name,
                "save": e.save or None,
                "dc": e.dc or (dc_for(foe.hd) if e.save else None),
            }
            for e in foe.specials
        ]
        numbers = {"hd": foe.hd or 0.5, "hp": foe.life, "ac": foe.ac, "morale": foe.morale}
        return numbers | {"attacks": attacks, "specials": specials}
