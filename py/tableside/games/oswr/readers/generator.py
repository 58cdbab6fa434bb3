"""Characters exported by the official Olde Swords Reign generator.

The numbers that the file stores are kept. Where the book gives another, the file's becomes an
override, which the sheet offers to drop. Everything else is derived from the book.
"""

import json
import re
import zlib
from typing import Any

from tableside.formats.codec import FormatError, as_integer, decode, encode, match
from tableside.formats.documents import by_folded_key
from tableside.formats.files import Arrival
from tableside.games.oswr.book.ancestries import ANCESTRIES
from tableside.games.oswr.book.feats import FEATS
from tableside.games.oswr.book.items import ITEMS, WEAPONS
from tableside.games.oswr.readers.item_names import in_the_book, item_named
from tableside.games.oswr.readers.spell_names import spell_named
from tableside.games.oswr.rules import numbers
from tableside.games.oswr.rules.adventurer import MOST_FATIGUE, Level
from tableside.games.oswr.rules.classes import ABILITIES, CLASSES, HALLOWED, TOP_LEVEL, Ancestry
from tableside.games.oswr.rules.game import OSWR
from tableside.games.oswr.rules.gear import Item
from tableside.games.oswr.rules.hero import Hero
from tableside.games.oswr.rules.purse import MONEY
from tableside.games.oswr.rules.spell import Spell
from tableside.play.fields import clean
from tableside.rules.derived import Derived
from tableside.rules.features import Feature
from tableside.rules.goods import Find, Goods
from tableside.rules.spelling import folded
from tableside.rules.terms import signed
from tableside.rules.treasure import as_listed

# The generator's weapons that the book lacks, each with the nearest that it has.
_STAND_INS = {
    "light hammer": "Club",
    "scimitar": "Sickle",
    "morningstar": "Mace",
    "battleaxe": "Longsword",
    "halberd": "Poleaxe",
    "pike": "Poleaxe",
    "glaive": "Poleaxe",
}
# Keys that only repeat, or have gone stale beside, those that are read.
_IGNORED = ("totallevel", "humanbonusability", "slots", "createdat", "importedat")


def read_official(document: dict[str, Any]) -> Arrival | None:
    fields = by_folded_key(document)
    if "classes" not in fields and "classname" not in fields:
        return None
    reader = _Reader(document)
    # Through the codec, so that an import obeys every limit that a save must.
    hero = decode(Hero, json.loads(encode(reader.hero())))
    return Arrival(hero, tuple(dict.fromkeys(reader.assumed)))


def _text(data: Any) -> str:
    if isinstance(data, dict | list):
        data = json.dumps(data, ensure_ascii=False)
    return "" if data is None else clean(str(data).replace("\0", "")).replace("\r\n", "\n").strip()


def _name(entry: Any) -> str:
    """One line of text, from itself or from an object's `name`."""
    name = _text(by_folded_key(entry).get("name") if isinstance(entry, dict) else entry)
    return " ".join(name.split())


class _Reader:
    def __init__(self, document: dict[str, Any]) -> None:
        self.unread = by_folded_key(document)
        self.spelled = {folded(key): key for key in document}
        self.assumed: list[str] = []
        self.kept: list[str] = []

    def take(self, key: str) -> Any:
        return self.unread.pop(folded(key), None)

    def entries(self, key: str) -> list[Any]:
        data = self.take(key)
        if isinstance(data, list) and len(data) > 500:
            raise FormatError(f"{key} has more than 500 entries")
        return data if isinstance(data, list) else [] if data in (None, "") else [data]

    def group(self, key: str) -> dict[str, Any]:
        data = self.take(key)
        if data and not isinstance(data, dict):
            raise FormatError(f"{key} must be a JSON object, not “{_text(data)[:40]}”")
        return by_folded_key(data)

    def number(self, data: Any, what: str, low: int, high: int) -> int | None:
        if data is None or data == "":
            return None
        number = as_integer(data)
        if number is None:
            raise FormatError(f"{what} must be a whole number, not “{_text(data)[:40]}”")
        if not low <= number <= high:
            limit = f"least is {low}" if number < low else f"most is {high}"
            self.assumed.append(f"{what}: the file has {number}, but the {limit}.")
        return min(high, max(low, number))

    def short(self, text: str, what: str, most: int = 200) -> str:
        if len(text) > most:
            self.assumed.append(f"The {what} is shortened; all of it is in the notes.")
            self.kept.append(f"Full {what}: {text}")
        return text[:most]

    def hero(self) -> Hero:
        for key in ("name", "ancestry"):
            if key not in self.unread:
                raise FormatError(f"it has a class but no {key}")
        ancestry = self.short(_name(self.take("ancestry")), "ancestry")
        ancestry = match(ancestry, ANCESTRIES) or ancestry
        if ancestry not in ANCESTRIES:
            self.assumed.append(f"The book has no ancestry “{ancestry}”, so it gives no traits.")
        id, coins = _text(self.take("id")), self.group("coins")
        languages = ", ".join(map(_name, self.entries("languages")))
        known = ANCESTRIES[ancestry].languages if ancestry in ANCESTRIES else ""
        hero = Hero(
            id=f"official{zlib.crc32(id.encode()):08x}" if id else "",
            name=self.short(_name(self.take("name")), "name"),
            ancestry=ANCESTRIES.get(ancestry) or Ancestry(ancestry),
            levels=(levels := self.levels()),
            background=self.short(_name(self.take("background")), "background"),
            languages=self.short(languages, "list of languages", 2_000) or known,
            xp=self.number(self.take("xp"), "xp", 0, 999_999_999) or 0,
            fatigue=self.number(self.take("fatigue"), "fatigue", 0, MOST_FATIGUE) or 0,
            features=self.feats(),
            items=self.items(),
            spells=self.spells(Hero(levels=levels).casters),
        )
        purse = {c: self.number(coins.get(c), c, 0, 999_999_999) or 0 for c in MONEY.coins}
        self.unread |= {coin: coins[coin] for coin in coins if coin not in purse}
        hero = self.with_abilities(hero.replace(**purse))
        return self.with_notes(self.with_casting(self.with_pools(self.with_numbers(hero))))

    def levels(self) -> tuple[Level, ...]:
        old = {"name": self.take("className"), "levels": self.take("level")}
        levels: list[Level] = []
        classes = self.entries("classes") or [old]
        for entry in classes:
            given = _name(entry)
            name = HALLOWED if match(given, ["Cleric"]) else match(given, CLASSES)
            if not given:
                raise FormatError("it names no class")
            if name is None:
                raise FormatError(f"the book has no class called “{given[:40]}”")
            if match(given, ["Cleric"]):
                self.assumed.append("The Cleric's oath is taken to be Hallowed.")
            count = self.number(by_folded_key(entry).get("levels"), f"{name} level", 1, TOP_LEVEL)
            if count is None and len(classes) == 1:
                count = self.number(self.take("totalLevel"), "totalLevel", 1, TOP_LEVEL)
            if count is None:
                self.assumed.append(f"The file gives no {name} level, so it is 1.")
            levels += [Level(name)] * (count or 1)
        if len(levels) > TOP_LEVEL:
            self.assumed.append(f"The levels came to {len(levels)}; the first 12 are kept.")
        return tuple(levels[:TOP_LEVEL])

    def with_abilities(self, hero: Hero) -> Hero:
        rolled, final = self.group("abilities"), self.group("finalAbilities")
        if not final:
            self.assumed.append("There are no final abilities, so class bonuses may be missing.")
        given = final or rolled
        if missing := [name for name in ABILITIES if given.get(name.lower()) in (None, "")]:
            self.assumed.append(f"{', '.join(missing)}: not in the file, so +0.")
        scores = {
            name: self.number(given.get(name.lower()), name, -99, 99) or 0 for name in ABILITIES
        }
        beyond = {name: score for name, score in scores.items() if not -4 <= score <= 5}
        for name, score in beyond.items():
            self.assumed.append(f"{name} {signed(score)} is beyond the book's range; it is kept.")
        bounded = {name: min(5, max(-4, score)) for name, score in scores.items()}
        return hero.replace(abilities=bounded, overrides=beyond)

    def feats(self) -> tuple[Feature, ...]:
        names = [_name(entry) for entry in self.entries("feats")]
        human = _name(self.take("humanFeat"))
        features = []
        for name in filter(None, names if human in names else (*names, human)):
            known = match(name, FEATS)
            features.append(FEATS[known] if known else Feature(self.short(name, "feat")))
            if not known:
                self.assumed.append(f"{name[:200]} is not in the book: it is kept as a reminder.")
            elif FEATS[known].terms.choices:
                self.assumed.append(f"{known} needs a choice, which you can make on the Sheet.")
        return tuple(features)

    def items(self) -> tuple[Item, ...]:
        items: list[Item] = []
        for text in filter(None, map(_name, self.entries("equipment"))):
            for part in text.split(" & ") if re.search(r" & [0-9]", text) else [text]:
                items.append(self.item(part, items))
        # A weapon that is in the equipment too is the same weapon, as often as it is counted there.
        unclaimed = {place: item.count for place, item in enumerate(items)}
        for name in filter(None, map(_name, self.entries("weapons"))):
            if name.lower() == "unarmed":
                continue
            item = self.item(name, items)
            same = (n for n in unclaimed if folded(items[n].name) == folded(item.name))
            place = next((n for n in same if unclaimed[n]), len(items))
            if place in unclaimed:
                unclaimed[place] -= 1
            else:
                items.append(item)
            if not items[place].weapon:
                self.assumed.append(f"{item.name} is not in the book: a d6 melee weapon.")
                items[place] = items[place].replace(damage="d6")
        return tuple(items)

    def item(self, text: str, others: list[Item]) -> Item:
        listed = as_listed(text, OSWR)
        plain_item = len(listed.items) == 1 and listed == Goods(items=listed.items)
        find = listed.items[0] if plain_item and re.search("[0-9]", text) else Find(text)
        name, count = find.name, find.count
        if like := _STAND_INS.get(name.lower()):
            self.assumed.append(f"{name} is not in the book: it fights as a {like}.")
            return ITEMS[like].replace(name=name, count=count)
        base = in_the_book(name)
        if not base and re.search(r"\bweapons?\b| or ", name, re.IGNORECASE):
            self.assumed.append(f"“{name[:200]}” is a choice still to make: add it on the Sheet.")
        item = item_named(self.short(name, "item")).replace(count=count, price=find.price)
        item = item.replace(name=base) if base and not item.bonus else item
        if item.worn_as and not any(other.worn_as == item.worn_as for other in others):
            self.assumed.append(f"{base} is taken to be worn.")
            return item.replace(ready=True)
        if base in WEAPONS:
            self.assumed.append(
                "Weapons use the book's dice, which may differ from the generator's."
            )
        return item

    def spells(self, casters: list[str]) -> tuple[Spell, ...]:
        ready = self.entries("preparedSpells")
        prepared = [_name(entry) for entry in ready]
        spells: dict[str, Spell] = {}
        for entry in (*self.entries("spellbook"), *ready):
            name = _name(entry)
            if not name or name in spells:
                continue
            tier = self.number(by_folded_key(entry).get("tier"), f"{name[:40]}'s tier", 1, 6) or 1
            bare = self.short(re.sub(r" \((?:MU|C|D|Cleric|Druid)\)$", "", name), "spell")
            spell = spell_named(bare, *casters) or Spell(bare)
            tier = spell.tier if tier == 1 else tier
            spells[name] = spell.replace(tier=tier, prepared=name in prepared)
        return tuple(spells.values())

    def keeping(self, hero: Hero, book: Derived, stored: int | None, name: str = "") -> Hero:
        if stored is None or stored == book.value:
            return hero
        self.assumed.append(
            f"{name or book.name}: {stored} is kept from the file. The book gives {book.value}; "
            "tap the number on the Sheet to use that."
        )
        return hero.replace(overrides=hero.overrides | {book.key: stored})

    def with_numbers(self, hero: Hero) -> Hero:
        most = self.number(self.take("maxHp"), "maxHp", 1, 9_999)
        name = "Maximum HP, with average rolls" if hero.level > 1 else ""
        hero = self.keeping(hero, hero.max_life, most, name)
        hero = self.keeping(hero, hero.ac, self.number(self.take("ac"), "ac", 0, 99))
        for key, book in (("maxSlots", numbers.capacity), ("usedSlots", numbers.load)):
            hero = self.keeping(hero, book(hero), self.number(self.take(key), key, 0, 9_999))
        now = self.number(self.take("currentHp"), "currentHp", 0, hero.max_life.value)
        return hero if now is None else hero.replace(wounds=hero.max_life.value - now)

    def with_pools(self, hero: Hero) -> Hero:
        sheet = self.number(self.take("boostDice"), "boostDice", 0, 9_999)
        solo = self.number(self.take("boostDiceCurrent"), "boostDiceCurrent", 0, 9_999)
        if sheet is not None and solo not in (None, sheet):
            self.assumed.append(
                f"Boost Dice: the solo tool's {solo} is used, not the sheet's {sheet}. "
                "The file doesn't say which is newer."
            )
        held = next(
            n for n in (solo, sheet, numbers.starting_pool(hero, ()).value) if n is not None
        )
        tracked, spent = self.group("hitDiceTracking"), {}
        for sides, most in hero.hit_dice_left().items():
            current = by_folded_key(tracked.get(f"d{sides}")).get("current")
            left = self.number(current, f"d{sides} Hit Dice left", 0, most)
            if left is not None and left < most:
                spent[f"d{sides}"] = most - left
                self.assumed.append(
                    f"{left} of {most} d{sides} Hit Dice are left, as the file says. "
                    "The generator adds none on levelling; a Safe Haven restores them."
                )
        return hero.replace(boosts=held, dice_spent=spent)

    def with_casting(self, hero: Hero) -> Hero:
        tiers = self.group("spellSlots")
        if len(hero.casters) > 1:
            self.assumed.append(
                f"The file's spells and slots are taken as the {hero.casters[0]}'s."
            )
        for tier in range(1, 7) if hero.casters else ():
            stored = by_folded_key(tiers.get(f"t{tier}"))
            most = self.number(stored.get("max"), f"Tier {tier} slots", 0, 99)
            hero = self.keeping(hero, numbers.spell_slots(hero, hero.casters[0], tier), most)
            slots = numbers.spell_slots(hero, hero.casters[0], tier)
            left = self.number(stored.get("current"), f"Tier {tier} slots left", 0, slots.value)
            if left is not None and left < slots.value:
                hero = hero.replace(slots_spent=hero.slots_spent | {slots.key: slots.value - left})
                self.assumed.append(
                    "Some spell slots are spent, as the file says. "
                    "The generator fills none on levelling; a rest restores them."
                )
        return hero

    def with_notes(self, hero: Hero) -> Hero:
        notes = _text(self.take("notes"))
        unknown = {
            self.spelled.get(key, key): _text(value)
            for key, value in self.unread.items()
            if key not in _IGNORED and value not in (None, "", [], {})
        }
        if unknown:
            self.assumed.append(f"Kept as text in the notes: {clean(', '.join(unknown))[:200]}.")
        extra = [f"{clean(key)}: {value}" for key, value in unknown.items()]
        return hero.replace(notes="\n".join(filter(None, (notes, *self.kept, *extra))))
