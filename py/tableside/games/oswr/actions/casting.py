"""Casting a spell, and rolling its dice."""

from typing import Annotated, Any

from tableside.games.oswr.actions.spellbook import SpellPlace
from tableside.games.oswr.rules import numbers, spellcasting
from tableside.games.oswr.rules.adventurer import DECOYS, ClassName
from tableside.games.oswr.rules.conditions import EXPOSURES
from tableside.games.oswr.rules.consequences import unveiled
from tableside.games.oswr.rules.hero import Hero
from tableside.games.oswr.rules.monster import Monster
from tableside.games.oswr.rules.spell import SPELL, Spell
from tableside.games.oswr.rules.spellcasting import Casting, casting_of
from tableside.games.oswr.rules.weapons import CONJURED, damage_manner
from tableside.play.fighting import sides
from tableside.play.rolling import pad, rolls
from tableside.play.rolling.aftermath import Landing, Reversal, Threat
from tableside.play.rolling.cards import Card
from tableside.play.sheets.durations import Ongoing, endings, for_the_others
from tableside.play.state import State
from tableside.play.transaction import Transaction, action, character_action
from tableside.rules import resolver
from tableside.rules.character import Character
from tableside.rules.features import Feature
from tableside.rules.harm import DEAD, Consequence, retyped, typed
from tableside.rules.notation import parse
from tableside.rules.record import Between, Name, Refused
from tableside.rules.resolver import Setup
from tableside.rules.roll import FAILURE, Roll
from tableside.rules.terms import doubled
from tableside.rules.timer import TURN, Timer

Tier = Annotated[int, Between(1, 6)]
# The tag of a roll for the Hit Dice of foes that something affects.
HD = "hd"
KINDS = SPELL, CONJURED, DECOYS
_TAGS = {"damage": ("damage",), "healing": ("heal",)}


def slot_for(hero: Hero, spell: Spell) -> int | None:
    """The lowest tier of slot that is free and can carry a spell."""
    known = casting_of(hero, spell)
    tiers = range(known.spell.tier, 7) if known.caster else ()
    return next((tier for tier in tiers if hero.slots_left(known.caster, tier)), None)


def cannot_cast(hero: Hero, spell: Spell) -> str:
    """Why a spell cannot be cast, or "" if it can."""
    known = casting_of(hero, spell)
    if not hero.life and hero.unable:
        return f"{hero.title} is down at 0 HP, and cannot cast."
    if hero.beast:
        return "A beast cannot cast."
    if not (spell.prepared or known.spell.ritual):
        return f"{known.name} is not prepared, and is no ritual."
    if slot_for(hero, spell) is None:
        return f"{hero.title} has no slot of tier {known.spell.tier} or higher left."
    return ""


def _spending_slot(hero: Hero, caster: str, tier: int, step: int) -> Hero:
    slots = numbers.spell_slots(hero, caster, tier)
    spent = slots.value - hero.slots_left(caster, tier) + step
    return hero.replace(slots_spent=hero.slots_spent | {slots.key: max(0, min(slots.value, spent))})


@character_action("oswr-slot", Hero)
def step_slot(tx: Transaction, caster: ClassName, tier: Tier, step: int) -> None:
    """Spend (`1`) or regain (`-1`) a slot without casting."""
    hero = _spending_slot(tx.mine(Hero), caster, tier, step)
    tx.put(hero)
    tx.say(hero, f"Tier {tier} slots: {hero.slots_left(caster, tier)} left")


def time_of(tx: Transaction, known: Casting, formula: str) -> int:
    """How many of a spell's units a formula comes to."""
    text = known.filled(formula)
    return max(1, tx.roll(Roll("", parse(text).terms)).total) if text else 0


def _chip(hero: Hero, name: str) -> Feature | None:
    return next((each for each in hero.ongoing if each.name == name and each.kind in KINDS), None)


def planned_for(hero: Hero, known: Casting, dice: str, *, critical: bool = False) -> Roll:
    spell = known.spell
    terms, types = typed(dice)
    terms = tuple(map(doubled, terms)) if critical else terms
    counts = spell.label or spell.yields * (spell.yields in ("HD", "images"))
    title = f"{known.name}: {counts}" if counts and spell.yields not in _TAGS else known.name
    tags = (
        *retyped(spell.kinds, types),
        *_TAGS.get(spell.yields, ()),
        *[HD] * (spell.yields == "HD"),
    )
    planned = Roll(title, terms, tags=tags, floor=0)
    if spell.yields == "images":
        planned = planned.replace(consequence=DECOYS, subject=known.name)
    return resolver.with_effects(hero, planned, Setup())


def threat_of(known: Casting, effect: Feature | None, boosts: int) -> Threat:
    """What a spell does to a foe, for as long as its `effect` runs."""
    spell, timer = known.spell, (effect and effect.timer) or Timer()
    brings = Consequence(
        "", "", spell.kinds, spell.inflicts, rounds=timer.left, fells=DEAD * spell.killed
    )
    brings = brings.replace(source=effect.source, casting=effect.casting) if effect else brings
    setback = bool(boosts) and spell.boost.setback
    return Threat(
        spell.save,
        known.dc * bool(spell.save),
        spell.half,
        brings,
        setback,
        known.most_targets(boosts),
    )


def threat_to(state: State, card: Card, foe: Character) -> Threat:
    """The weakest may die with no save."""
    assert card.threat
    found = cast_on(state, card)
    most = found[1].spell.kills_up_to if found else 0
    weak = most and isinstance(foe, Monster) and foe.hd <= most
    return Threat(brings=card.threat.brings.replace(fells=DEAD)) if weak else card.threat


def after_reaching_foes(tx: Transaction, card: Card) -> None:
    """What a spell does for attacks on its victims now goes by their state, and not by a chip."""
    found = cast_on(tx.state, card)
    if found and found[1].spell.inflicts in EXPOSURES and (chip := _chip(found[0], card.about)):
        tx.put(found[0].under(chip.replace(effects=())))


def card_fields(known: Casting, effect: Feature | None, **more: Any) -> dict[str, Any]:
    threat = threat_of(known, effect, more.get("boosted", 0)) if known.spell.hostile else None
    fields = {"offer": SPELL, "about": known.name, "caption": known.caption}
    return fields | {"threat": threat, "effect": effect} | more


def _let_fly(
    tx: Transaction, hero: Hero, known: Casting, dice: str, effect: Feature | None, **card: Any
) -> None:
    """Roll what a spell rolls: its attack if it needs one, and otherwise its dice."""
    ways = hero.attacks.items() if known.spell.attack and known.caster else ()
    if name := next((n for n, e in ways if e.caster == known.caster and not e.weapon.damage), ""):
        planned = pad.upcoming(tx.state, hero, "attack", name, Setup()).replace(title=known.name)
        card["dice"] = dice
    else:
        planned = planned_for(hero, known, dice)
    foe = sides.aimed_at(tx.state, hero)
    victim = foe.id if foe and not known.spell.area else ""
    rolls.make(tx, "play", hero, planned, **card_fields(known, effect, victim=victim, **card))


def _cast(tx: Transaction, spell: Spell) -> None:
    hero, known = tx.mine(Hero), casting_of(tx.mine(Hero), spell)
    tier = slot_for(hero, spell)
    if (why := cannot_cast(hero, spell)) or tier is None:
        raise Refused(why)
    tx.put(hero := _spending_slot(hero, known.caster, tier, 1))
    left = f"Tier {tier} slots: {hero.slots_left(known.caster, tier)} left"
    take_effect(tx, spell, left, ritual=not spell.prepared)


def _casting_time(tx: Transaction, spell: Spell, *, ritual: bool) -> list[str]:
    if not (turns := spell.slow + ritual):
        return []
    before, (_, lines) = tx.me, for_the_others(tx, turns * TURN)
    tx.put(tx.me.after_time(turns * TURN))
    took = f"{'As a ritual, it' if ritual else 'It'} took {turns * 10} minutes"
    return [took, *endings(before, tx.me), *lines]


def take_effect(tx: Transaction, spell: Spell, cost: str, *, ritual: bool = False) -> None:
    """Cast a spell that has been paid for. `cost` says how."""
    waited = _casting_time(tx, spell, ritual=ritual)
    hero, known = tx.mine(Hero).replace(last_cast=spell), casting_of(tx.mine(Hero), spell)
    hero, lines = unveiled(hero)
    if spell.concentration and hero.concentrating:
        lines.append(f"{hero.concentrating} ends")
    lines += filter(None, (spell.note, known.text, cost, *waited))
    lines += [] if spell.text or spell.save else [f"Spell DC {known.dc}"]
    lines += [f"Your own {spell.save} save, DC {known.dc}"] * bool(spell.save and not spell.hostile)
    if spell.concentration:
        hero = hero.free_of(hero.concentrating).replace(concentrating=known.name, lapsed=None)
    effect, landed = None, list[Landing]()
    if spell.lingers:
        # Each who is hidden is given away by their own attack, and not by the caster's.
        casting = "" if spell.broken else str(tx.step)
        effect = known.chip(time_of(tx, known, spell.lasts)).replace(
            source=hero.id, casting=casting
        )
        under = hero.under(effect)
        landed += [Landing(hero.id, reversal=Reversal.between(hero, under))] * spell.giveable
        hero = under
    if known.dice:
        _let_fly(tx, hero, known, known.dice, effect, lines=lines, landed=tuple(landed))
    else:
        rolls.report(
            tx, hero, known.name, lines, **card_fields(known, effect, landed=tuple(landed))
        )


@character_action("oswr-cast", Hero)
def cast(tx: Transaction, index: SpellPlace) -> None:
    _cast(tx, tx.mine(Hero).spells[index])


@character_action("oswr-pray", Hero)
def pray(tx: Transaction, name: Name) -> None:
    """Cast a ritual from a Cleric's list that is not on their sheet."""
    rituals = [each for each in spellcasting.prayed_rituals(tx.mine(Hero)) if each.name == name]
    if not rituals:
        raise Refused(f"{name} is not a ritual that {tx.me.title} can pray for.")
    _cast(tx, rituals[0])


@character_action("oswr-again", Hero)
def roll_again(tx: Transaction, name: Ongoing) -> None:
    """Roll the dice of a spell that is still running, which costs no slot."""
    hero = tx.mine(Hero)
    chip = _chip(hero, name)
    if chip is None or not chip.dice.strip():
        raise Refused(f"{name} has no dice to roll.")
    same = (each for each in hero.spells if each.title == name and each.again)
    spell = next(same, None) or spellcasting.called(hero, name) or Spell(name)
    # What the first dice counted, such as creatures, is not what these do.
    known = casting_of(hero, spell if spell.yields == "damage" else spell.replace(label=""))
    hero = hero.replace(last_cast=spell)
    hero, lines = (hero.free_of(name), [f"{name} ends"]) if known.spell.spent else (hero, [])
    _let_fly(tx, hero, known, chip.dice, None if spell.spent else chip, lines=lines)


def cast_on(state: State, card: Card | None) -> tuple[Hero, Casting] | None:
    """Who cast the spell on a card, and what it is."""
    hero = state.find(card.owner) if card and card.offer == SPELL else None
    if card is None or not isinstance(hero, Hero):
        return None
    spell = spellcasting.called(hero, card.about)
    return (hero, casting_of(hero, spell)) if spell else None


def open_spell(tx: Transaction) -> tuple[Card, Hero, Casting]:
    card = tx.state.card("play")
    found = cast_on(tx.state, card)
    if card is None or found is None:
        raise Refused("Cast a spell first.")
    return card, *found


def is_attack(card: Card) -> bool:
    return card.roll is not None and "attack" in card.roll.tags


@action("oswr-spell-damage")
def roll_damage(tx: Transaction) -> None:
    card, hero, known = open_spell(tx)
    if card.roll is None or not is_attack(card) or card.roll.outcome == FAILURE or not card.dice:
        raise Refused("Hit with a spell's attack first.")
    planned = planned_for(hero, known, card.dice, critical="critical" in damage_manner(card.roll))
    rolls.make(tx, "play", hero, planned, **card_fields(known, card.effect, victim=card.victim))
