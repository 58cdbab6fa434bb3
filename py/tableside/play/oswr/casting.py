"""Spells, Turn Undead and Wild Shape."""

from typing import Annotated

from tableside.play import rolls
from tableside.play.fields import Typed, whole, with_added, with_typed, with_value
from tableside.play.turn import Turn, action, deed, place_in
from tableside.rules import resolver
from tableside.rules.game import House
from tableside.rules.oswr import numbers
from tableside.rules.oswr.game import NORMAL, OSWR
from tableside.rules.oswr.hero import ClassName, Hero, Spell
from tableside.rules.oswr.spells import spell_list
from tableside.rules.record import Between, Refused
from tableside.rules.resolver import Setup
from tableside.rules.roll import Roll
from tableside.rules.terms import Dice, Flat

SpellPlace = Annotated[int, place_in("spells")]
Tier = Annotated[int, Between(1, 6)]


def caster_of(hero: Hero, spell: Spell) -> str:
    return spell.caster if spell.caster in hero.casters else next(iter(hero.casters), "")


def slot_for(hero: Hero, spell: Spell) -> int | None:
    """The lowest tier of slot that is free and can carry a spell."""
    caster = caster_of(hero, spell)
    return next((t for t in range(spell.tier, 7) if caster and hero.slots_left(caster, t)), None)


def cannot_cast(hero: Hero, spell: Spell) -> str:
    """Why a spell cannot be cast, or "" if it can."""
    if not hero.life and hero.unable:
        return f"{hero.title} is down at 0 HP, and cannot cast."
    if slot_for(hero, spell) is None:
        return f"{hero.title} has no slot of tier {spell.tier} or higher left."
    return ""


def _spending_slot(hero: Hero, caster: str, tier: int, step: int) -> Hero:
    slots = numbers.spell_slots(hero, caster, tier)
    spent = slots.value - hero.slots_left(caster, tier) + step
    return hero.replace(slots_spent=hero.slots_spent | {slots.key: max(0, min(slots.value, spent))})


@deed("oswr-cast", Hero)
def cast(turn: Turn, index: SpellPlace) -> None:
    hero = turn.mine(Hero)
    spell = hero.spells[index]
    caster, tier = caster_of(hero, spell), slot_for(hero, spell)
    if (why := cannot_cast(hero, spell)) or tier is None:
        raise Refused(why)
    hero = _spending_slot(hero, caster, tier, 1)
    lines = [
        f"Tier {tier} slots: {hero.slots_left(caster, tier)} left",
        f"Spell DC {numbers.spell_dc(hero, caster).value}",
    ]
    if spell.concentration:
        lines += [f"{hero.concentrating} ends"] if hero.concentrating else []
        hero = hero.replace(concentrating=spell.title)
    lines += [spell.note] if spell.note else []
    if spell.dice.strip():
        planned = rolls.typed_roll(spell.dice, spell.title)
        rolls.make(turn, "play", hero, planned, lines=lines, offer="spell")
    else:
        rolls.report(turn, hero, spell.title, lines, offer="spell")


@action("oswr-boost-spell")
def boost_spell(turn: Turn) -> None:
    card = turn.state.card("play")
    if card is None or card.offer != "spell":
        raise Refused("Cast a spell first.")
    hero = turn.state.who(card.owner)
    turn.put(hero.after_spending("boost", 1))
    boosted = card.replace(offer="", lines=(*card.lines, "Boosted: its extra effect applies"))
    turn.show("play", boosted)
    turn.say(hero, f"Extra effect for {card.roll.title if card.roll else card.title}", boosts=1)


@deed("oswr-slot", Hero)
def step_slot(turn: Turn, caster: ClassName, tier: Tier, step: int) -> None:
    """Spend (`1`) or regain (`-1`) a slot without casting."""
    hero = _spending_slot(turn.mine(Hero), caster, tier, step)
    turn.put(hero)
    turn.say(hero, f"Tier {tier} slots: {hero.slots_left(caster, tier)} left")


@deed("oswr-add-spell", Hero)
def add_spell(turn: Turn) -> None:
    turn.put(with_added(turn.mine(Hero), "spells", Spell()))
    turn.say(turn.me, "Added a spell")


@deed("oswr-name-spell", Hero)
def name_spell(turn: Turn, index: SpellPlace, text: str) -> None:
    """Name a spell. One from the class's list in the book takes its tier too."""
    hero = turn.mine(Hero)
    spell = with_typed(hero.spells[index], "name", text, "A spell's name")
    tiers = {name.lower(): tier for name, tier in spell_list(caster_of(hero, spell)).items()}
    spell = spell.replace(tier=tiers.get(text.strip().lower(), spell.tier))
    turn.put(with_value(hero, f"spells.{index}", spell, "A spell"))
    turn.say(hero, f"Named a spell: {spell.title}")


def turning(hero: Hero, setup: Setup, house: House) -> Roll:
    """Turn Undead is a check that comes from the hero's class, so PB applies."""
    setup = setup.replace(chips=(*setup.chips, "PB"))
    planned = resolver.plan(hero, "check", "WIS", setup, OSWR.meet("check", NORMAL, house))
    return planned.replace(title="Turn Undead", stake="turn")


@deed("oswr-turn", Hero)
def turn_undead(turn: Turn) -> None:
    hero = turn.mine(Hero)
    rolls.on_play(turn, hero, turning(hero, turn.state.play.pad.setup, turn.house))


@deed("oswr-turned", Hero)
def roll_turned(turn: Turn) -> None:
    hero = turn.mine(Hero)
    affected = turn.roll(Roll("HD of undead affected", (Dice("", 2, 6), Flat("PB", hero.pb))))
    rounds = turn.roll(Roll("", (Dice("Rounds", 2, 6),))).total
    lines = [f"Weakest first, undead of up to {hero.level + 1} HD each flee for {rounds} rounds"]
    lines += [f"Those of up to {hero.level - 3} HD are destroyed"] if hero.level > 3 else []
    rolls.lay(turn, "play", hero, affected, 0, lines=lines)


@deed("oswr-wild-shape", Hero)
def wild_shape(turn: Turn, text: Typed) -> None:
    """The roll is the number of rounds, so a Boost Die on it is the oath's special use."""
    count = whole(text, "The beast's HD", 1, 99)
    hero = turn.mine(Hero).after_spending("hit die", count)
    lines = [f"A {count} HD beast", f"Hit Dice: {sum(hero.hit_dice_left().values())} left"]
    rolls.make(turn, "play", hero, Roll("Wild Shape: rounds", (Dice("", 1, 6),)), lines=lines)
