"""Which spells a hero has, and which of them are prepared."""

from typing import Annotated

from tableside.play.fields import with_added, with_typed, with_value
from tableside.play.turn import Turn, deed, place_in
from tableside.rules.features import Effect
from tableside.rules.oswr import lookup, spells
from tableside.rules.oswr.classes import MAGIC_USER
from tableside.rules.oswr.hero import Hero, Spell
from tableside.rules.oswr.numbers import prepared
from tableside.rules.record import Name, Refused

SpellPlace = Annotated[int, place_in("spells")]
# What a card offers after a rest that allows a new list.
PREPARE = "prepare"


@deed("oswr-add-spell", Hero)
def add_spell(turn: Turn) -> None:
    turn.put(with_added(turn.mine(Hero), "spells", Spell()))
    turn.say(turn.me, "Added a spell")


@deed("oswr-name-spell", Hero)
def name_spell(turn: Turn, index: SpellPlace, text: str) -> None:
    """Name a spell. One from the book takes its tier too."""
    hero = turn.mine(Hero)
    spell = with_typed(hero.spells[index], "name", text, "A spell's name")
    book = spells.casting_of(hero, spell).book
    spell = spell.replace(tier=book.tier) if book else spell
    turn.put(with_value(hero, f"spells.{index}", spell, "A spell"))
    turn.say(hero, f"Named a spell: {spell.title}")


@deed("oswr-own-spell", Hero)
def customise(turn: Turn, index: SpellPlace) -> None:
    """Copy what the book says into a spell, where it can be changed."""
    hero = turn.mine(Hero)
    known = spells.casting_of(hero, hero.spells[index])
    changes = {"tier": known.tier, "working": known.working, "dice": "", "concentration": False}
    turn.put(with_value(hero, f"spells.{index}", hero.spells[index].replace(**changes), "A spell"))
    turn.say(hero, f"Customised {known.name}")


@deed("oswr-spell-effect", Hero)
def add_effect(turn: Turn, index: SpellPlace, boosted: bool) -> None:
    path = f"spells.{index}.working{'.boost' * boosted}.effects"
    turn.put(with_added(turn.mine(Hero), path, Effect()))
    turn.say(turn.me, "Added an effect to a spell")


def prepared_count(hero: Hero, caster: str) -> int:
    return sum(own.prepared for _, own, known in spells.castings(hero) if known.caster == caster)


def _new(hero: Hero, name: str) -> Spell:
    book = lookup.spell(name, spells.caster_of(hero, Spell(name)))
    if book is None:
        raise Refused(f"The book has no spell called “{name}”.")
    return Spell(book.name, book.tier)


def _without(hero: Hero, place: int) -> Hero:
    return hero.replace(spells=hero.spells[:place] + hero.spells[place + 1 :])


@deed("oswr-learn", Hero)
def learn(turn: Turn, name: Name, on: bool) -> None:
    """Write a spell into the spellbook, prepared if the day's list has room, or strike it out."""
    hero = turn.mine(Hero)
    place = spells.place_of(hero, name)
    if on and place is None:
        spell = _new(hero, name)
        caster = spells.caster_of(hero, spell)
        room = bool(caster) and prepared_count(hero, caster) < prepared(hero, caster).value
        turn.put(with_added(hero, "spells", spell.replace(prepared=room)))
        turn.say(hero, f"Learned {spell.name}{', and prepared it' * room}")
    elif not on and place is not None:
        turn.put(_without(hero, place))
        turn.say(hero, f"Removed {name}")


@deed("oswr-prepare", Hero)
def prepare(turn: Turn, name: Name, on: bool) -> None:
    """A Cleric has their whole list, so keeps only the spells that are prepared or changed."""
    hero = turn.mine(Hero)
    place = spells.place_of(hero, name)
    if place is None:
        hero = with_added(hero, "spells", _new(hero, name)) if on else hero
    else:
        own = hero.spells[place]
        known = spells.casting_of(hero, own)
        listed = known.book is not None and known.book.caster == known.caster != MAGIC_USER
        plain = listed and own == Spell(own.name, own.tier)
        if plain and not on:
            hero = _without(hero, place)
        else:
            hero = with_value(hero, f"spells.{place}.prepared", on, "A spell")
    if hero != turn.me:
        turn.put(hero)
        turn.say(hero, f"{'Prepared' if on else 'Put away'} {name}")
