"""A spell as one hero casts it: the book's data, under whatever the player has set."""

import re

from tableside.rules.features import Feature, passing
from tableside.rules.oswr import lookup, numbers
from tableside.rules.oswr.adventurer import Adventurer, Spell
from tableside.rules.oswr.classes import CLASSES, MAGIC_USER
from tableside.rules.oswr.weapons import CONJURED
from tableside.rules.oswr.workings import UNITS, BookSpell, Boost, Working, filled
from tableside.rules.record import Record
from tableside.rules.timer import Timer

SPELL = "spell"
TIERS = range(1, 7)
# All that is known of a spell which is only a name. It may be a ritual, and may have a boost.
_UNKNOWN = Working(ritual=True, boost=Boost("extra effect"))


def spell_list(caster: str) -> dict[str, int]:
    """Each spell that a class can learn, with its tier."""
    return {name: spell.tier for name, spell in lookup.spells(caster).items()}


class Casting(Record):
    """`level` is the hero's in the casting class. `book` is its entry, if it follows one."""

    name: str
    caster: str
    tier: int
    working: Working
    pb: int
    level: int
    dc: int
    note: str = ""
    book: BookSpell | None = None

    def filled(self, formula: str) -> str:
        return filled(formula, self.pb, self.level).strip()

    @property
    def dice(self) -> str:
        return self.filled(self.working.dice)

    @property
    def text(self) -> str:
        return re.sub(r"(?<!your )\bPB(?= [a-z])", str(self.pb), self.working.text)

    @property
    def caption(self) -> str:
        time = self.filled(self.working.time) if self.working.lingers else ""
        return " · ".join(filter(None, (f"Tier {self.tier}", self.working.range, time)))

    def chip(self, count: int) -> Feature:
        """The spell while it lasts, for so many of its units of time."""
        working = self.working
        until = ("concentration",) if working.concentration else ()
        timer = Timer(min(999_999_999, count * UNITS[working.unit]), until)
        kind = CONJURED if working.wielded else SPELL
        again = working.again or working.wielded
        dice = self.filled(working.later or working.dice) if again else ""
        return passing(self.name, kind, timer, working.text, *working.effects).replace(dice=dice)


def caster_of(hero: Adventurer, spell: Spell) -> str:
    if spell.caster in hero.casters:
        return spell.caster
    several = hero.casters if len(hero.casters) > 1 else ()
    listing = (c for c in several if (found := lookup.spell(spell.name, c)) and found.caster == c)
    return next(listing, next(iter(hero.casters), ""))


def casting_of(hero: Adventurer, spell: Spell) -> Casting:
    caster, own = caster_of(hero, spell), spell.working != Working()
    book = None if own else lookup.spell(spell.name, caster)
    working = spell.working if own else book.working if book else _UNKNOWN
    working = working.replace(
        dice=spell.dice if spell.dice.strip() else working.dice,
        concentration=spell.concentration or working.concentration,
    )
    # A tier of 1 is what a spell has when nobody has set one.
    tier = book.tier if book and spell.tier == 1 else spell.tier
    dc = numbers.spell_dc(hero, caster).value if caster else 8 + hero.pb
    level, name = hero.classes.get(caster, hero.level), book.name if book else spell.title
    return Casting(name, caster, tier, working, hero.pb, level, dc, spell.note, book)


def castings(hero: Adventurer) -> list[tuple[int, Spell, Casting]]:
    """The hero's spells with their places, lowest tier first."""

    def listed() -> list[tuple[int, Spell, Casting]]:
        every = ((n, each, casting_of(hero, each)) for n, each in enumerate(hero.spells))
        return sorted(every, key=lambda each: each[2].tier)

    return hero.remembered("castings", listed)


def place_of(hero: Adventurer, name: str) -> int | None:
    return next((place for place, _, known in castings(hero) if known.name == name), None)


def named(hero: Adventurer, name: str) -> Spell:
    """One of the hero's spells or, as a Cleric's rituals may be, just the book's."""
    place = place_of(hero, name)
    return Spell(name, prepared=False) if place is None else hero.spells[place]


def top_tier(hero: Adventurer, caster: str) -> int:
    return max((t for t in TIERS if numbers.spell_slots(hero, caster, t).value), default=1)


def prayed_rituals(hero: Adventurer) -> list[BookSpell]:
    """The rituals that a Cleric can cast without having them on the sheet."""
    return [
        spell
        for caster in hero.casters
        if caster != MAGIC_USER
        for spell in lookup.spells(caster).values()
        if spell.working.ritual and spell.tier <= top_tier(hero, caster)
        if place_of(hero, spell.name) is None
    ]


def shared_spells() -> dict[str, BookSpell]:
    """The spells that change a roll or AC, which a friend may cast on anyone."""
    lists = (lookup.spells(caster).values() for caster in CLASSES)
    found = {spell.name: spell for own in lists for spell in own if spell.working.effects}
    return dict(sorted(found.items()))
