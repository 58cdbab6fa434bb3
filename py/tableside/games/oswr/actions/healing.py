"""Giving someone the healing or the cure that a card holds."""

from tableside.games.oswr.actions.casting import cast_on
from tableside.games.oswr.rules import drains
from tableside.games.oswr.rules.game import OSWR
from tableside.games.oswr.rules.hero import Hero
from tableside.games.oswr.rules.spell import CURES, Spell
from tableside.play.party.seating import AWAY
from tableside.play.rolling import rolls
from tableside.play.rolling.aftermath import Landing
from tableside.play.rolling.cards import Card
from tableside.play.state import State
from tableside.play.transaction import Transaction, action
from tableside.rules.character import Character
from tableside.rules.record import Refused


def heals(state: State, card: Card) -> bool:
    """Whether a card holds healing, or a cure, that can be given to anyone."""
    found = cast_on(state, card)
    if found and found[1].spell.cures:
        return True
    if card.roll:
        return "heal" in card.roll.tags and not card.roll.consequence
    return found is not None and found[1].spell.yields == "all HP"


def cured(who: Character, cure: str, total: int) -> tuple[Character, list[str]]:
    """Someone after a cure, and what it did. `total` is what it rolled."""
    gone = [name for name in CURES[cure] if name in who.conditions]
    for name in gone:
        who = who.free_of(name)
    said = [f"{name} ends" for name in gone]
    if not isinstance(who, Hero):
        return who, said
    if cure == "death":
        return _raised(who)
    if cure == "drains":
        hero, line = drains.restored(who, total)
        return hero, [line] * bool(line)
    rested = "Fatigue" in CURES[cure] and who.fatigue
    return (who.replace(fatigue=0), ["Fatigue ends", *said]) if rested else (who, said)


def _raised(hero: Hero) -> tuple[Hero, list[str]]:
    if not hero.dead:
        raise Refused(f"{hero.title} is not dead.")
    risen = drains.without_levels(hero, 1, for_good=True).with_life(1).replace(fatigue=2, due=())
    lower = [f"level {hero.level} → {risen.level}"] * (hero.level != risen.level)
    return risen, ["alive with 1 HP and 2 Fatigue", *lower]


def room_left(state: State, card: Card) -> bool:
    """Whether a card's healing can reach anyone more. Only a spell's can reach several."""
    found = cast_on(state, card)
    most = found[1].most_targets(card.boosted) if found else 1
    return not most or len(card.landed) < most


@action("oswr-heal")
def heal(tx: Transaction, id: str) -> None:
    card, who = tx.state.card("play"), tx.state.who(id)
    if card is None or not heals(tx.state, card):
        raise Refused("Roll some healing first.")
    found = cast_on(tx.state, card)
    spell = found[1].spell if found else Spell()
    rolls.refuse_twice(tx, card, id)
    if not room_left(tx.state, card):
        raise Refused("It has reached as many as it can.")
    rolled = card.roll.total if card.roll else 0
    well, said = cured(who, spell.cures, rolled)
    tx.put(well)
    now, most = tx.state.who(id).vitals
    gives = card.roll is not None and "heal" in card.roll.tags
    landing = Landing(id, most - now if gives or not card.roll else 0, heals=True)
    moved = rolls.healed_by(tx, landing, 0, most if spell.yields == "all HP" else rolled * gives)
    parts = [line.removeprefix(f"{who.title}: ") for line in moved]
    parts = [*said, *parts] if spell.cures == "death" else [*parts, *said]
    rolls.reach(tx, "play", card, landing, f"{who.title}: {', '.join(parts) or 'no change'}")


def friends(state: State) -> list[Character]:
    """Everyone at the caster's table whose sheet is kept on this phone, and who is not away."""
    table = state.table_of(state.me.id if state.me else "")
    heroes = [e for e in state.characters if isinstance(e, Hero) and state.table_of(e.id) == table]
    seats = state.table.seats if table == state.table.id else ()
    away = {seat.id for seat in seats if seat.marked == AWAY}
    guests = (s.guest for s in seats if s.guest and s.role != "foe" and state.tracks(s.id))
    return [who for who in (*heroes, *guests) if who.game is OSWR and who.id not in away]
