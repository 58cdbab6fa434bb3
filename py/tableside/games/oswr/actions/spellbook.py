"""Which spells a hero has, and which of them are prepared."""

from typing import Annotated

from tableside.content.library import impersonal, is_the_books, original
from tableside.games.oswr.rules import spellcasting
from tableside.games.oswr.rules.classes import MAGIC_USER
from tableside.games.oswr.rules.game import OSWR
from tableside.games.oswr.rules.hero import Hero
from tableside.games.oswr.rules.numbers import prepared
from tableside.games.oswr.rules.spell import Spell
from tableside.play.fields import with_added, with_typed, with_value
from tableside.play.library import library_of
from tableside.play.transaction import Transaction, character_action, place_in
from tableside.rules.features import Effect
from tableside.rules.record import Name, Refused

SpellPlace = Annotated[int, place_in("spells")]


@character_action("oswr-add-spell", Hero)
def add_spell(tx: Transaction) -> None:
    tx.put(with_added(tx.mine(Hero), "spells", Spell()))
    tx.say(tx.me, "Added a spell")


@character_action("oswr-name-spell", Hero)
def name_spell(tx: Transaction, index: SpellPlace, text: str) -> None:
    """Name a new spell. While it has nothing else, it becomes any of that name in the library."""
    hero = tx.mine(Hero)
    old = hero.spells[index]
    spell = with_typed(old, "name", text, "A spell's name")
    if impersonal(old).replace(name="") == Spell() or is_the_books(old):
        found = library_of(tx.state, OSWR).named("spell", text, *hero.casters)
        spell = found if isinstance(found, Spell) and found != spell else Spell(spell.name)
    tx.put(with_value(hero, f"spells.{index}", spell, "A spell"))
    tx.say(hero, f"Named a spell: {spell.title}")


@character_action("oswr-spell-effect", Hero)
def add_effect(tx: Transaction, index: SpellPlace, boosted: bool) -> None:
    path = f"spells.{index}{'.boost' * boosted}.effects"
    tx.put(with_added(tx.mine(Hero), path, Effect()))
    tx.say(tx.me, "Added an effect to a spell")


def prepared_count(hero: Hero, caster: str) -> int:
    return sum(
        own.prepared for _, own, known in spellcasting.castings(hero) if known.caster == caster
    )


def _new(hero: Hero, name: str) -> Spell:
    from tableside.games.oswr.readers.spell_names import spell_named  # Play starts without it.

    if (book := spell_named(name, *hero.casters)) is None:
        raise Refused(f"The book has no spell called “{name}”.")
    return book


def _without(hero: Hero, place: int) -> Hero:
    return hero.replace(spells=hero.spells[:place] + hero.spells[place + 1 :])


@character_action("oswr-learn", Hero)
def learn(tx: Transaction, name: Name, on: bool) -> None:
    """Write a spell into the spellbook, prepared if the day's list has room, or strike it out."""
    hero = tx.mine(Hero)
    place = spellcasting.place_of(hero, name)
    if on and place is None:
        spell = _new(hero, name)
        caster = spellcasting.casting_of(hero, spell).caster
        room = bool(caster) and prepared_count(hero, caster) < prepared(hero, caster).value
        tx.put(with_added(hero, "spells", spell.replace(prepared=room)))
        tx.say(hero, f"Learned {spell.name}{', and prepared it' * room}")
    elif not on and place is not None:
        tx.put(_without(hero, place))
        tx.say(hero, f"Removed {name}")


@character_action("oswr-prepare", Hero)
def prepare(tx: Transaction, name: Name, on: bool) -> None:
    """Prepare one of the book's spells, or put it away."""
    hero = tx.mine(Hero)
    if (place := spellcasting.place_of(hero, name)) is not None:
        prepare_at(tx, place, on)
    elif on:
        tx.put(with_added(hero, "spells", _new(hero, name)))
        tx.say(hero, f"Prepared {name}")


@character_action("oswr-prepare-at", Hero)
def prepare_at(tx: Transaction, index: SpellPlace, on: bool) -> None:
    """A Cleric has their whole list, so keeps only the spells that are prepared or changed."""
    hero = tx.mine(Hero)
    own = hero.spells[index]
    listed = own == original(own) and own.caster in hero.casters and own.caster != MAGIC_USER
    if listed and not on:
        tx.put(_without(hero, index))
    elif own.prepared != on:
        tx.put(with_value(hero, f"spells.{index}.prepared", on, "A spell"))
    if hero != tx.me:
        tx.say(hero, f"{'Prepared' if on else 'Put away'} {own.title}")
