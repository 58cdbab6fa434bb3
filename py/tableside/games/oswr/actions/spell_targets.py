"""Who a lasting spell is on."""

from tableside.games.oswr.actions.casting import KINDS, open_spell
from tableside.games.oswr.rules import spellcasting
from tableside.games.oswr.rules.hero import Hero
from tableside.games.oswr.rules.spell import SPELL, Spell
from tableside.games.oswr.rules.spellcasting import Casting
from tableside.play.rolling.aftermath import Landing, Reversal
from tableside.play.rolling.cards import Card
from tableside.play.rolling.landing import as_before
from tableside.play.transaction import Transaction, action, character_action
from tableside.rules.character import Character
from tableside.rules.features import Feature
from tableside.rules.record import Name, Refused
from tableside.rules.timer import Timer, span


def _caption(known: Casting, chip: Feature) -> str:
    if not (chip.timer and chip.timer.rounds):
        return known.caption
    longer = known.spell.replace(lasts="", duration=span(chip.timer.rounds), open=True)
    return known.replace(spell=longer).caption


def _as_on(who: Character, effect: Feature, spell: Spell) -> Feature:
    """A spell as it lies on someone. Only its caster concentrates, and only they roll its dice."""
    if who.id == effect.source:
        return effect
    timer = (effect.timer or Timer()).replace(until=("attack",) * spell.broken)
    return effect.replace(timer=timer, dice="", kind=SPELL)


def running_as(tx: Transaction, card: Card, known: Casting, effect: Feature) -> Card:
    """Change a card's spell, for its caster and for everyone who has it."""
    assert card.effect
    ids = dict.fromkeys((card.owner, *(each.id for each in card.landed)))
    for who in filter(None, map(tx.state.find, ids)):
        own = next((e for e in who.ongoing if e.name == effect.name and e.kind in KINDS), None)
        if own and (own.source, own.casting) == (effect.source, effect.casting):
            new = _as_on(who, effect, known.spell).replace(uses=own.uses, spent=own.spent)
            on_them = (
                who.id != card.owner
                or not known.spell.giveable
                or any(e.id == who.id for e in card.landed)
            )
            tx.put(who.under(new if on_them else _only_held(new)))
    return card.replace(effect=effect, caption=_caption(known, effect))


def _only_held(effect: Feature) -> Feature:
    return effect.replace(effects=(), toll=0, after="")


def _take_off(tx: Transaction, card: Card, landing: Landing) -> None:
    """As if it had never been on them. Its caster keeps whatever they must hold, or roll."""
    assert card.effect
    effect, who = card.effect, tx.state.who(landing.id)
    who = as_before(who, landing)
    held = "concentration" in (effect.timer or Timer()).until or effect.dice
    tx.put(who.under(_only_held(effect)) if held and who.id == card.owner else who, alone=True)


def can_give(card: Card, known: Casting) -> bool:
    """Whether a card's spell can be put on friends, or shared with them if it is on a place."""
    return (
        card.effect is not None
        and spellcasting.can_be_received(known.spell)
        and not known.spell.hostile
    )


@action("oswr-spell-on")
def put_on(tx: Transaction, id: str, on: bool) -> None:
    """Say whether the spell that has just been cast is on someone, the caster included.

    At its limit it moves, from whoever has had it longest.
    """
    (card, hero, known), who = open_spell(tx), tx.state.who(id)
    if not (card.effect and id and can_give(card, known)):
        raise Refused(f"{known.name} cannot be put on anyone.")
    if on == any(each.id == id for each in card.landed):
        return
    kept = [each for each in card.landed if each.id != id and tx.state.find(each.id)]
    most = known.most_targets(card.boosted)
    moved = kept[: max(0, len(kept) + 1 - most)] if on and most else []
    for each in card.landed:
        if each.id == id or each in moved:
            _take_off(tx, card, each)
    kept = [each for each in kept if each not in moved]
    if on:
        who = tx.state.who(id)
        tx.put(under := who.under(_as_on(who, card.effect, known.spell)), alone=True)
        kept.append(Landing(id, reversal=Reversal.between(who, under)))
    tx.show("play", card.replace(landed=tuple(kept)))
    left = "".join(f", and not on {tx.state.who(each.id).title}" for each in moved)
    tx.say(hero, f"{known.name} is {'on' if on else 'not on'} {who.title}{left}")


@action("oswr-spell-choice")
def choose(tx: Transaction, choice: Name) -> None:
    """Say what the spell that has just been cast is against."""
    card, hero, known = open_spell(tx)
    if card.effect is None or choice not in known.spell.choices:
        raise Refused(f"{known.name} has no such choice.")
    tx.show("play", running_as(tx, card, known, card.effect.replace(choice=choice)))
    tx.say(hero, f"{known.name} is against {choice}")


@character_action("oswr-decoy", Hero)
def lose_decoy(tx: Transaction) -> None:
    tx.put(hero := tx.mine(Hero).without_a_decoy())
    tx.say(
        hero, f"An image takes the blow: {hero.decoys.uses_left if hero.decoys else 'none'} left"
    )
