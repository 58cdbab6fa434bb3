"""Giving someone the healing or the cure that a card holds."""

from tableside.play import rolls
from tableside.play.aftermath import Landing
from tableside.play.oswr.casting import cast_on
from tableside.play.state import Card, State
from tableside.play.turn import Turn, action
from tableside.rules.character import Character
from tableside.rules.oswr.hero import Hero
from tableside.rules.oswr.workings import CURES, Working
from tableside.rules.record import Refused


def heals(state: State, card: Card) -> bool:
    """Whether a card holds healing, or a cure, that can be given to anyone."""
    found = cast_on(state, card)
    if found and found[1].working.cures:
        return True
    if card.roll:
        return "heal" in card.roll.tags and not card.roll.stake
    return found is not None and found[1].working.yields == "all HP"


def _cured(who: Character, cure: str) -> tuple[Character, list[str]]:
    """Someone after a cure, and what it took away."""
    if not isinstance(who, Hero):
        return who, []
    had = (*who.conditions, "Fatigue") if who.fatigue else who.conditions
    gone = [name for name in CURES[cure] if name in had]
    kept = tuple(name for name in who.conditions if name not in gone)
    return who.replace(conditions=kept, fatigue=0 if "Fatigue" in gone else who.fatigue), gone


@action("oswr-heal")
def heal(turn: Turn, id: str) -> None:
    card, who = turn.state.card("play"), turn.state.who(id)
    if card is None or not heals(turn.state, card):
        raise Refused("Roll some healing first.")
    found = cast_on(turn.state, card)
    working = found[1].working if found else Working()
    rolled = card.roll is not None and "heal" in card.roll.tags
    if not rolled and any(each.id == id for each in card.landed):
        raise Refused(f"That has already reached {who.title}.")
    now, most = who.vitals
    gain = most - now if working.yields == "all HP" else 0
    who, gone = _cured(who.healed(gain) if gain else who, working.cures)
    told = [f"HP {now} → {now + gain}"] * (gain > 0) + [f"{name} ends" for name in gone]
    if told or not rolled:
        line = f"{who.title}: {', '.join(told) or 'no change'}"
        landed = card.landed if rolled else (*card.landed[-499:], Landing(id, gain, heals=True))
        turn.put(who)
        turn.show("play", card.replace(landed=landed, lines=(line, *card.lines)))
        turn.say(turn.state.who(card.owner), f"{card.title or card.about} · {line}")
    if rolled:
        rolls.land(turn, "play", id, heals=True)
