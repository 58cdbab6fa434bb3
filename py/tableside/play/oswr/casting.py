"""Casting a spell, boosting it, and letting it reach someone."""

from typing import Annotated, Any

from tableside.play import pad, rolls, sides
from tableside.play.aftermath import Landing, Threat
from tableside.play.oswr.oaths import roll_turned as roll_turned
from tableside.play.oswr.oaths import turn_undead as turn_undead
from tableside.play.oswr.oaths import turning as turning
from tableside.play.oswr.oaths import wild_shape as wild_shape
from tableside.play.oswr.spellbook import SpellPlace as SpellPlace
from tableside.play.oswr.spellbook import add_spell as add_spell
from tableside.play.oswr.spellbook import name_spell as name_spell
from tableside.play.passing import Running
from tableside.play.state import Card, State
from tableside.play.turn import Turn, action, deed
from tableside.rules import resolver
from tableside.rules.features import Feature
from tableside.rules.notation import parse
from tableside.rules.oswr import lookup, numbers, spells
from tableside.rules.oswr.hero import ClassName, Hero, Spell
from tableside.rules.oswr.spells import SPELL, Casting, casting_of
from tableside.rules.oswr.spells import caster_of as caster_of
from tableside.rules.oswr.stakes import unveiling
from tableside.rules.oswr.weapons import damage_manner
from tableside.rules.oswr.workings import UNITS, Boost
from tableside.rules.record import Between, Name, Refused
from tableside.rules.resolver import Setup
from tableside.rules.roll import FAILURE, Roll
from tableside.rules.terms import doubled
from tableside.rules.timer import Timer, span

Tier = Annotated[int, Between(1, 6)]
_TAGS = {"damage": ("damage",), "healing": ("heal",)}


def slot_for(hero: Hero, spell: Spell) -> int | None:
    """The lowest tier of slot that is free and can carry a spell."""
    known = casting_of(hero, spell)
    tiers = range(known.tier, 7) if known.caster else ()
    return next((tier for tier in tiers if hero.slots_left(known.caster, tier)), None)


def cannot_cast(hero: Hero, spell: Spell) -> str:
    """Why a spell cannot be cast, or "" if it can."""
    known = casting_of(hero, spell)
    if not hero.life and hero.unable:
        return f"{hero.title} is down at 0 HP, and cannot cast."
    if hero.beast:
        return "A beast cannot cast."
    if not (spell.prepared or known.working.ritual):
        return f"{known.name} is not prepared, and is no ritual."
    if slot_for(hero, spell) is None:
        return f"{hero.title} has no slot of tier {known.tier} or higher left."
    return ""


def _spending_slot(hero: Hero, caster: str, tier: int, step: int) -> Hero:
    slots = numbers.spell_slots(hero, caster, tier)
    spent = slots.value - hero.slots_left(caster, tier) + step
    return hero.replace(slots_spent=hero.slots_spent | {slots.key: max(0, min(slots.value, spent))})


@deed("oswr-slot", Hero)
def step_slot(turn: Turn, caster: ClassName, tier: Tier, step: int) -> None:
    """Spend (`1`) or regain (`-1`) a slot without casting."""
    hero = _spending_slot(turn.mine(Hero), caster, tier, step)
    turn.put(hero)
    turn.say(hero, f"Tier {tier} slots: {hero.slots_left(caster, tier)} left")


def _time(turn: Turn, known: Casting, formula: str) -> int:
    """How many of a spell's units a formula comes to."""
    text = known.filled(formula)
    return max(1, turn.roll(Roll("", parse(text).terms)).total) if text else 0


def _chip(hero: Hero, name: str) -> Feature | None:
    return next((each for each in hero.running if each.name == name), None)


def _planned(hero: Hero, known: Casting, dice: str, *, critical: bool = False) -> Roll:
    working = known.working
    terms = tuple(doubled(term) if critical else term for term in parse(dice).terms)
    counts = working.label or ("HD" if working.yields == "HD" else "")
    title = f"{known.name}: {counts}" if counts and working.yields not in _TAGS else known.name
    planned = Roll(title, terms, tags=(SPELL, *_TAGS.get(working.yields, ())), floor=0)
    return resolver.with_effects(hero, planned, Setup())


def _card(known: Casting, **more: Any) -> dict[str, Any]:
    working = known.working
    threat = Threat(working.save, known.dc, working.half, working.inflicts)
    fields = {"offer": SPELL, "about": known.name, "caption": known.caption}
    return fields | {"threat": threat if working.save else None} | more


def _let_fly(turn: Turn, hero: Hero, known: Casting, dice: str, **card: Any) -> None:
    """Roll what a spell rolls: its attack if it needs one, and otherwise its dice."""
    if known.working.attack and known.caster:
        ways = hero.attacks.items()
        name = next(n for n, way in ways if way.caster == known.caster and not way.weapon.damage)
        planned = pad.upcoming(turn.state, hero, "attack", name, Setup()).replace(title=known.name)
        card["dice"] = dice
    else:
        planned = _planned(hero, known, dice)
    foe = sides.aimed_at(turn.state, hero)
    rolls.make(turn, "play", hero, planned, **_card(known, victim=foe.id if foe else "", **card))


def _cast(turn: Turn, spell: Spell) -> None:
    hero, known = turn.mine(Hero), casting_of(turn.mine(Hero), spell)
    working, tier = known.working, slot_for(hero, spell)
    if (why := cannot_cast(hero, spell)) or tier is None:
        raise Refused(why)
    hero = _spending_slot(hero, known.caster, tier, 1)
    lines = [] if working.attack else unveiling(hero)
    if working.concentration and hero.concentrating:
        lines.append(f"{hero.concentrating} ends")
    lines += [known.note] if known.note else []
    lines += [known.text] if working.text and not spell.dice.strip() else []
    lines.append(f"Tier {tier} slots: {hero.slots_left(known.caster, tier)} left")
    lines += [] if spell.prepared else ["As a ritual, it takes 10 minutes more"]
    lines += [] if working.text or working.save else [f"Spell DC {known.dc}"]
    if working.concentration:
        hero = hero.free_of(hero.concentrating).replace(concentrating=known.name)
    if working.lingers:
        hero = hero.under(known.chip(_time(turn, known, working.lasts)))
    landed = (Landing(hero.id),) if working.effects else ()
    if known.dice:
        _let_fly(turn, hero, known, known.dice, lines=lines, landed=landed)
    else:
        rolls.report(turn, hero, known.name, lines, **_card(known, landed=landed))


@deed("oswr-cast", Hero)
def cast(turn: Turn, index: SpellPlace) -> None:
    _cast(turn, turn.mine(Hero).spells[index])


@deed("oswr-pray", Hero)
def pray(turn: Turn, name: Name) -> None:
    """Cast a ritual from a Cleric's list that is not on their sheet."""
    if all(each.name != name for each in spells.prayed_rituals(turn.mine(Hero))):
        raise Refused(f"{name} is not a ritual that {turn.me.title} can pray for.")
    _cast(turn, Spell(name, prepared=False))


@deed("oswr-again", Hero)
def roll_again(turn: Turn, name: Running) -> None:
    """Roll the dice of a spell that is still running, which costs no slot."""
    hero = turn.mine(Hero)
    chip = _chip(hero, name)
    if chip is None or not chip.dice.strip():
        raise Refused(f"{name} has no dice to roll.")
    known = casting_of(hero, spells.named(hero, name))
    # What the first dice counted, such as creatures, is not what these do.
    known = known.replace(working=known.working.replace(label=""))
    hero, lines = (hero.free_of(name), [f"{name} ends"]) if known.working.spent else (hero, [])
    _let_fly(turn, hero, known, chip.dice, lines=lines)


def cast_on(state: State, card: Card | None) -> tuple[Hero, Casting] | None:
    """Who cast the spell on a card, and what it is."""
    hero = state.find(card.owner) if card and card.offer == SPELL else None
    if card is None or not isinstance(hero, Hero):
        return None
    return hero, casting_of(hero, spells.named(hero, card.about))


def _open_spell(turn: Turn) -> tuple[Card, Hero, Casting]:
    card = turn.state.card("play")
    found = cast_on(turn.state, card)
    if card is None or found is None:
        raise Refused("Cast a spell first.")
    return card, *found


def is_attack(card: Card) -> bool:
    return card.roll is not None and "attack" in card.roll.tags


@action("oswr-spell-damage")
def roll_damage(turn: Turn) -> None:
    card, hero, known = _open_spell(turn)
    if card.roll is None or not is_attack(card) or card.roll.outcome == FAILURE or not card.dice:
        raise Refused("Hit with a spell's attack first.")
    planned = _planned(hero, known, card.dice, critical="critical" in damage_manner(card.roll))
    rolls.make(turn, "play", hero, planned, **_card(known, victim=card.victim))


def boost_left(card: Card, known: Casting) -> Boost | None:
    """What a Boost Die would now buy. Only more dice or more time can be bought twice."""
    boost = known.working.boost
    repeats = (boost.dice.strip() and not boost.instead) or boost.lasts.strip()
    return boost if boost.text and not is_attack(card) and (repeats or not card.boosted) else None


def _boosted_chip(turn: Turn, chip: Feature, known: Casting, boost: Boost) -> Feature:
    timer, more = chip.timer or Timer(), _time(turn, known, boost.lasts)
    rounds = min(999_999_999, timer.rounds + more * UNITS[known.working.unit])
    dice, added = chip.dice, known.filled(boost.dice)
    if dice and added and not boost.once:
        dice = added if boost.instead else f"{dice.partition('#')[0].strip()} + {added}"
        parse(dice)  # One that has grown past a limit is refused.
    return chip.replace(timer=timer.replace(rounds=rounds if timer.rounds else 0), dice=dice)


@action("oswr-boost-spell")
def boost_spell(turn: Turn) -> None:
    card, hero, known = _open_spell(turn)
    boost = boost_left(card, known)
    if boost is None:
        raise Refused(f"A Boost Die can do no more for {known.name}.")
    paid, text = hero.after_spending("boost", 1), f"Boosted: {boost.text}"
    threat = card.threat and card.threat.replace(setback=card.threat.setback or boost.setback)
    card = card.replace(boosted=card.boosted + 1, threat=threat, lines=(text, *card.lines))
    chip = _chip(paid, known.name)
    if chip:
        chip = _boosted_chip(turn, chip, known, boost)
        card = card.replace(caption=_caption(known, chip))
        paid = _reaching(turn, paid.under(chip), card, known)
    dice = known.filled(boost.dice)
    if dice and card.roll:
        turn.state = turn.state.with_card("play", card)
        rolls.revise(turn, "play", rolls.MINE, paid, _with(card.roll, dice, boost), "Boosted")
    elif dice and not (chip and chip.dice):
        healing = Roll(known.name, parse(dice).terms, tags=(SPELL, "heal"), floor=0)
        fields = _card(known, boosted=card.boosted, lines=card.lines)
        rolls.lay(turn, "play", paid, turn.roll(healing), 1, **fields)
    else:
        turn.put(paid)
        turn.show("play", card)
        turn.say(hero, f"{known.name}, boosted: {boost.text}", boosts=1)


def _caption(known: Casting, chip: Feature) -> str:
    if not (chip.timer and chip.timer.rounds):
        return known.caption
    longer = known.working.replace(lasts="", duration=span(chip.timer.rounds), open=True)
    return known.replace(working=longer).caption


def _with(roll: Roll, dice: str, boost: Boost) -> Roll:
    terms = tuple(term.replace(role="boost", label="Boost") for term in parse(dice).terms)
    if len(roll.terms) + len(terms) > resolver.MOST_TERMS:
        raise Refused(f"A roll can have at most {resolver.MOST_TERMS} dice and modifiers added.")
    if boost.instead:
        return roll.replace(terms=terms).noting(f"The first roll was {roll.total}")
    return roll.adding(*terms)


def _reaching(turn: Turn, caster: Hero, card: Card, known: Casting) -> Hero:
    """Put a running spell's effects on everyone whom its card names. Returns the caster."""
    chip, working = _chip(caster, known.name), known.working
    if chip is None:
        raise Refused(f"{known.name} has ended.")
    effects = (card.boosted and working.boost.effects) or working.effects
    foes = {foe.id for foe in sides.foes_of(turn.state)}
    ids = (
        [each.id for each in card.landed if not (each.most or each.id in foes)]
        if working.effects
        else [caster.id]
    )
    # Only the caster concentrates, and only they roll its dice.
    timer = (chip.timer or Timer()).replace(until=())
    for friend in filter(None, map(turn.state.find, ids)):
        if friend.id != caster.id:
            turn.put(friend.under(chip.replace(effects=effects, timer=timer, dice="", kind=SPELL)))
    return caster.under(chip.replace(effects=effects if caster.id in ids else ()))


@action("oswr-spell-on")
def put_on(turn: Turn, id: str, on: bool) -> None:
    """Say whether the spell that has just been cast is on someone, the caster included."""
    (card, hero, known), who = _open_spell(turn), turn.state.who(id)
    if not known.working.effects:
        raise Refused(f"{known.name} changes nobody's rolls or AC.")
    others = tuple(each for each in card.landed if each.id != id)
    card = card.replace(landed=(*others, Landing(id)) if on else others)
    if not on and id != hero.id:
        turn.put(who.free_of(known.name))
    turn.put(_reaching(turn, hero, card, known))
    turn.show("play", card)
    turn.say(hero, f"{known.name} is {'on' if on else 'not on'} {who.title}")


@deed("oswr-receive", Hero)
def receive(turn: Turn, name: Name, boosted: bool = False) -> None:
    """Come under a lasting spell that someone else has cast, who is taken to have the same PB."""
    hero, book = turn.mine(Hero), lookup.spell(name)
    if book is None or not book.working.lingers:
        raise Refused(f"The book has no lasting spell called “{name}”.")
    working = book.working.replace(concentration=False, again=False, wielded=False)
    known = Casting(book.name, "", book.tier, working, hero.pb, hero.level, 0)
    chip = known.chip(_time(turn, known, working.lasts))
    if boosted:
        chip = _boosted_chip(turn, chip, known, working.boost)
        chip = chip.replace(effects=working.boost.effects or chip.effects)
    if book.name == hero.concentrating:
        raise Refused(f"{hero.title} is concentrating on {book.name} already.")
    turn.put(hero.under(chip))
    turn.say(hero, f"Under {book.name}: {(chip.timer or Timer()).words}")
