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
    now, most = who.vitals
    if card.roll and "heal" in card.roll.tags:
        room, total = most - now, card.roll.total
    else:
        room = total = most - now if working.yields == "all HP" else 0
    cured, gone = _cured(who, working.cures)
    turn.put(cured)
    ended = ", ".join(f"{name} ends" for name in gone)
    rolls.reach(turn, "play", card, Landing(id, room, heals=True), total, ended)
