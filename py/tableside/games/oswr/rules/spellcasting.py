"""A hero's spells, as that hero casts them."""

import re

from tableside.content.library import original
from tableside.games.oswr.rules import numbers
from tableside.games.oswr.rules.adventurer import DECOYS, Adventurer
from tableside.games.oswr.rules.classes import CLASSES, MAGIC_USER
from tableside.games.oswr.rules.spell import SPELL, Spell, filled
from tableside.games.oswr.rules.weapons import CONJURED
from tableside.rules.features import Feature, ongoing
from tableside.rules.notation import parse
from tableside.rules.record import Record
from tableside.rules.terms import Flat
from tableside.rules.timer import UNITS, Timer

TIERS = range(1, 7)


def spell_list(caster: str) -> dict[str, Spell]:
    """What a class can learn, by tier and then by name."""
    from tableside.games.oswr.book.spells import SPELLS  # Only a caster's Play needs it.

    return SPELLS.get(caster, {})


class Casting(Record):
    """A spell in the hands of one hero, whose `level` is that in the `caster` class."""

    spell: Spell
    caster: str
    pb: int
    level: int
    dc: int
    scores: dict[str, int] = {}

    @property
    def name(self) -> str:
        return self.spell.title

    def filled(self, formula: str) -> str:
        return filled(formula, self.pb, self.level, self.scores).strip()

    @property
    def dice(self) -> str:
        return self.filled(self.spell.dice)

    @property
    def text(self) -> str:
        """The book's words are left out once they no longer give its dice."""
        book = original(self.spell)
        stale = book and book.text == self.spell.text and book.dice != self.spell.dice
        return "" if stale else re.sub(r"(?<!your )\bPB(?= [a-z])", str(self.pb), self.spell.text)

    @property
    def caption(self) -> str:
        time = self.filled(self.spell.time) if self.spell.lingers else ""
        return " · ".join(filter(None, (f"Tier {self.spell.tier}", self.spell.range, time)))

    def chip(self, count: int) -> Feature:
        """The spell while it lasts, for so many of its units of time."""
        spell = self.spell
        until = ("concentration",) * spell.concentration + ("attack",) * spell.broken
        timer = Timer(min(999_999_999, count * UNITS[spell.unit]), until)
        kind = CONJURED if spell.wielded else DECOYS if spell.yields == "images" else SPELL
        dice = self.filled(spell.later or spell.dice) if spell.again or spell.wielded else ""
        lasting = ongoing(self.name, kind, timer, spell.text, *spell.effects)
        if dice and spell.wielded and "#" not in dice and (types := spell.kinds[2 + spell.area :]):
            dice = f"{dice} {types[0]}"
        after = ", ".join(filter(None, (f"{spell.toll} Fatigue" * bool(spell.toll), spell.after)))
        choice = next(iter(spell.choices), "")
        return lasting.replace(dice=dice, after=after[:200], toll=spell.toll, choice=choice)

    def most_targets(self, boosts: int) -> int:
        """How many it can reach, or 0 for any number."""
        spell = self.spell
        text = self.filled(spell.targets) or ("1" if spell.reaches in ("touch", "self") else "")
        most = (
            sum(term.value for term in parse(text).terms if isinstance(term, Flat)) if text else 0
        )
        return min(9_999, most + boosts * spell.boost.targets) if most > 0 else 0


def casting_of(hero: Adventurer, spell: Spell) -> Casting:
    caster = spell.caster if spell.caster in hero.casters else next(iter(hero.casters), "")
    dc = numbers.spell_dc(hero, caster).value if caster else 8 + hero.pb
    scores = {name: hero.score(name) for name in hero.abilities}
    return Casting(spell, caster, hero.pb, hero.classes.get(caster, hero.level), dc, scores)


def castings(hero: Adventurer) -> list[tuple[int, Spell, Casting]]:
    """The hero's spells with their places, lowest tier first."""

    def listed() -> list[tuple[int, Spell, Casting]]:
        every = ((n, each, casting_of(hero, each)) for n, each in enumerate(hero.spells))
        return sorted(every, key=lambda each: each[1].tier)

    return hero.remembered("castings", listed)


def place_of(hero: Adventurer, name: str) -> int | None:
    """Where the book's spell of that name is, whatever the hero calls it."""
    originals = enumerate(map(original, hero.spells))
    return next((place for place, book in originals if book and book.name == name), None)


def called(hero: Adventurer, name: str) -> Spell | None:
    """The spell that a card or a chip names: the last cast, one on the sheet, or a ritual."""
    own = next((e for e in (hero.last_cast, *hero.spells) if e and e.title == name), None)
    return own or next((each for each in prayed_rituals(hero) if each.name == name), None)


def top_tier(hero: Adventurer, caster: str) -> int:
    return max((t for t in TIERS if numbers.spell_slots(hero, caster, t).value), default=1)


def prayed_rituals(hero: Adventurer) -> list[Spell]:
    """The rituals that a Cleric can cast without having them on the sheet."""
    tops = {caster: top_tier(hero, caster) for caster in hero.casters if caster != MAGIC_USER}
    own = {book.name for book in map(original, hero.spells if tops else ()) if book}
    return [
        spell.replace(prepared=False)
        for caster, top in tops.items()
        for spell in spell_list(caster).values()
        if spell.ritual and spell.tier <= top and spell.name not in own
    ]


def can_be_received(spell: Spell) -> bool:
    """Whether a friend's casting of it puts something on a hero."""
    return spell.giveable or (spell.lingers and spell.reaches == "away" and bool(spell.effects))


def shared_spells() -> dict[str, Spell]:
    lists = (spell_list(caster).values() for caster in CLASSES)
    found = {spell.name: spell for own in lists for spell in own if can_be_received(spell)}
    return dict(sorted(found.items(), key=lambda each: (not each[1].effects, each[0])))


def timed_spells(hero: Adventurer) -> list[Casting]:
    """Their own that change their numbers for a while."""
    own = (known for _, _, known in castings(hero))
    return [e for e in own if e.spell.lingers and e.spell.effects and not e.spell.hostile]
