"""What a Boost Die buys for a spell, one's own or a friend's."""

from typing import Annotated

from tableside.games.oswr.actions.casting import (
    card_fields,
    is_attack,
    open_spell,
    planned_for,
    threat_of,
    time_of,
)
from tableside.games.oswr.actions.spell_targets import running_as
from tableside.games.oswr.rules import spellcasting
from tableside.games.oswr.rules.hero import Hero
from tableside.games.oswr.rules.spell import Boost
from tableside.games.oswr.rules.spellcasting import Casting
from tableside.play.calls import Known
from tableside.play.rolling import rolls
from tableside.play.rolling.cards import Card
from tableside.play.rolling.landing import amended
from tableside.play.transaction import Transaction, action, character_action
from tableside.rules import resolver
from tableside.rules.features import Feature
from tableside.rules.harm import TYPES
from tableside.rules.notation import parse
from tableside.rules.record import Name, Refused
from tableside.rules.roll import Roll
from tableside.rules.timer import UNITS, Timer


def boost_left(card: Card, known: Casting) -> Boost | None:
    """What a Boost Die would now buy. Only more dice, time or targets can be bought twice."""
    spell, boost = known.spell, known.spell.boost
    # Some boosts add to what the spell may not have.
    longer, wider = (
        boost.lasts.strip() and spell.lasts.strip(),
        boost.targets and known.most_targets(0),
    )
    harder, stronger = (
        boost.setback and spell.save and not card.landed,
        boost.effects and spell.lingers,
    )
    in_words = not (boost.lasts.strip() or boost.setback or boost.effects)
    repeats = (boost.dice.strip() and not boost.instead) or longer or wider
    once = not card.boosted and (in_words or harder or stronger or boost.dice.strip())
    return boost if boost.text and not is_attack(card) and (repeats or once) else None


def boosted_chip(tx: Transaction, chip: Feature, known: Casting, boost: Boost) -> Feature:
    timer, more = chip.timer or Timer(), time_of(tx, known, boost.lasts)
    rounds = min(999_999_999, timer.rounds + more * UNITS[known.spell.unit])
    dice, added = chip.dice, known.filled(boost.dice)
    if dice and added and not boost.once:
        kind = next((f" {each}" for each in TYPES if dice.endswith(f" {each}")), "")
        dice = added + kind if boost.instead else f"{dice.partition('#')[0].strip()} + {added}"
        parse(dice)  # One that has grown past a limit is refused.
    return chip.replace(
        timer=timer.replace(rounds=rounds if timer.rounds else 0),
        dice=dice,
        effects=boost.effects or chip.effects,
    )


@action("oswr-boost-spell")
def boost_spell(tx: Transaction) -> None:
    card, hero, known = open_spell(tx)
    boost = boost_left(card, known)
    if boost is None:
        raise Refused(f"A Boost Die can do no more for {known.name}.")
    tx.put(hero.after_spending("boost", 1))
    spell = known.spell
    aimed = spell.hostile or spell.giveable or spell.cures or spell.yields
    counted = boost != Boost(boost.text, targets=0 if aimed else boost.targets)
    text = f"Boosted: {boost.text}" + ", which is the table's to apply" * (not counted)
    card = card.replace(boosted=card.boosted + 1, lines=(text, *card.lines))
    if card.effect:
        card = running_as(tx, card, known, boosted_chip(tx, card.effect, known, boost))
    card = _threatening(tx, card, known)
    tx.state, paid, dice = (
        tx.state.with_card("play", card),
        tx.state.who(hero.id),
        known.filled(boost.dice),
    )
    assert isinstance(paid, Hero)
    if dice and card.roll:
        # The die is paid for again, so that the roll's line in the log counts it.
        tx.put(paid.after_regaining("boost", 1))
        rolls.revise(tx, "play", rolls.MINE, paid, _with(card.roll, dice, boost), "Boosted")
    elif dice and not (card.effect and card.effect.dice):
        _roll_boost(tx, card, paid, known, dice)
    else:
        tx.show("play", card)
        tx.say(hero, f"{known.name}, boosted: {boost.text}", boosts=1)


def _threatening(tx: Transaction, card: Card, known: Casting) -> Card:
    """The card with its threat as boosted, which lasts the longer on those whom it has reached."""
    if card.threat is None:
        return card
    threat, landed = threat_of(known, card.effect, card.boosted), []
    for each in card.landed:
        same = each.brings == (card.threat.brings,)
        landed.append(amended(tx, each, each.harms, (threat.brings,))[0] if same else each)
    return card.replace(threat=threat, landed=tuple(landed))


def _roll_boost(tx: Transaction, card: Card, hero: Hero, known: Casting, dice: str) -> None:
    """A boost's dice, for a spell that had none. A cure's heal whomever it has reached."""
    spell = known.spell
    yields = spell.yields or ("healing" if spell.cures else "damage" if spell.hostile else "")
    roll = tx.roll(planned_for(hero, known.replace(spell=spell.replace(yields=yields)), dice))
    patients = tuple(each for each in card.landed if each.heals or spell.giveable)
    heals = (each for each in patients if each.heals and yields == "healing")
    lines = [line for each in heals for line in rolls.healed_by(tx, each, 0, roll.total)]
    fields = card_fields(
        known, card.effect, boosted=card.boosted, lines=(*lines, *card.lines), landed=patients
    )
    rolls.lay(tx, "play", tx.state.who(hero.id), roll, 1, **fields)


def _with(roll: Roll, dice: str, boost: Boost) -> Roll:
    terms = tuple(term.replace(role="boost", label="Boost") for term in parse(dice).terms)
    if len(roll.terms) + len(terms) > resolver.MOST_TERMS:
        raise Refused(f"A roll can have at most {resolver.MOST_TERMS} dice and modifiers added.")
    if boost.instead:
        return roll.replace(terms=terms).noting(f"The first roll was {roll.total}")
    return roll.adding(*terms)


@character_action("oswr-receive", Hero)
def receive(tx: Transaction, name: Name, boosted: bool = False, choice: Name = "") -> None:
    """Come under a lasting spell that someone else has cast, who is taken to have the same PB."""
    from tableside.games.oswr.readers.spell_names import spell_named  # Play starts without it.

    hero, book = tx.mine(Hero), spell_named(name)
    if book is None or not spellcasting.can_be_received(book):
        raise Refused(f"The book has no spell called “{name}” that a friend can put on you.")
    spell = book.replace(concentration=False, again=False, wielded=False)
    known = Casting(spell, "", hero.pb, hero.level, 0)
    chip = known.chip(time_of(tx, known, spell.lasts))
    if boosted:
        chip = boosted_chip(tx, chip, known, spell.boost)
    chip = chip.replace(choice=choice) if choice in spell.choices else chip
    if book.name == hero.concentrating:
        raise Refused(f"{hero.title} is concentrating on {book.name} already.")
    tx.put(hero.under(chip))
    tx.say(hero, f"Under {chip.title}: {(chip.timer or Timer()).words}")


@character_action("oswr-cast-elsewhere", Hero)
def cast_elsewhere(
    tx: Transaction,
    name: Annotated[
        str, Known(lambda tx: [e.name for e in spellcasting.timed_spells(tx.mine(Hero))])
    ],
) -> None:
    """Put a spell on a Referee's copy, whose player has cast it on their own phone."""
    hero = tx.mine(Hero)
    known = next(each for each in spellcasting.timed_spells(hero) if each.name == name)
    chip = known.replace(spell=known.spell.replace(concentration=False)).chip(
        time_of(tx, known, known.spell.lasts)
    )
    tx.put(hero.under(chip))
    tx.say(hero, f"Under {chip.title}: {(chip.timer or Timer()).words}")
