"""Casting from a scroll, which costs no slot and is gone whether it works or not."""

from tableside.content.library import original
from tableside.games.oswr.actions import casting
from tableside.games.oswr.rules import numbers
from tableside.games.oswr.rules.classes import MAGIC_USER
from tableside.games.oswr.rules.game import OSWR
from tableside.games.oswr.rules.hero import Hero
from tableside.games.oswr.rules.spell import SCROLL, Spell
from tableside.games.oswr.rules.spellcasting import spell_list
from tableside.play.rolling import rolls
from tableside.play.transaction import Transaction, action
from tableside.rules import resolver
from tableside.rules.record import Refused
from tableside.rules.roll import SUCCESS


def _on_their_list(hero: Hero, spell: Spell) -> Spell | None:
    """A Cleric's spell as the hero's own oath has it."""
    name = (original(spell) or spell).name
    oaths = (caster for caster in hero.casters if caster != MAGIC_USER)
    same = (spell if spell.caster == caster else spell_list(caster).get(name) for caster in oaths)
    return next(filter(None, same), None)


def check_for(hero: Hero, spell: Spell) -> str:
    """The ability that reading a scroll takes a check with, or "" if it simply works."""
    if spell.caster not in ("", MAGIC_USER):
        return "" if _on_their_list(hero, spell) else "WIS"
    if MAGIC_USER not in hero.casters:
        raise Refused(f"Only a Magic-User can read a Magic-User's scroll of {spell.title}.")
    return "" if numbers.spell_slots(hero, MAGIC_USER, spell.tier).value else "INT"


def read(tx: Transaction, index: int) -> None:
    hero = tx.mine(Hero)
    item = hero.items[index]
    assert item.casts
    if hero.beast or (not hero.life and hero.unable):
        raise Refused("A beast cannot cast." if hero.beast else f"{hero.title} is down at 0 HP.")
    spell, ability = item.casts.replace(prepared=True), check_for(hero, item.casts)
    tx.put(hero := hero.with_item(index, count=item.count - 1).replace(last_cast=spell))
    used = f"From a scroll: {item.count - 1} left"
    if not ability:
        casting.take_effect(tx, spell, used)
        return
    rule = OSWR.meet("check", 10 + spell.tier, tx.house)
    planned = resolver.plan(hero, "check", ability, resolver.Setup(), rule)
    planned = planned.replace(title=f"{ability} check to read {spell.title}", consequence=SCROLL)
    rolls.make(tx, "play", hero, planned, lines=[used], offer=SCROLL, about=spell.title)


@action("oswr-scroll-works")
def release(tx: Transaction) -> None:
    """Cast the spell of the scroll whose check has just succeeded."""
    card, roll = rolls.open_roll(tx.state, "play")
    hero = tx.state.who(card.owner)
    if not (
        card.offer == SCROLL
        and roll.outcome == SUCCESS
        and isinstance(hero, Hero)
        and hero.last_cast
    ):
        raise Refused("Pass the check to read a scroll first.")
    tx.by = hero.id
    casting.take_effect(tx, hero.last_cast, "From a scroll")
