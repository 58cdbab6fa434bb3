"""Sleep, Turn Undead and their like, which take foes one by one until their Hit Dice run out."""

from collections.abc import Sequence
from typing import Annotated

from tableside.games.oswr.actions import casting, foe_saves
from tableside.games.oswr.rules.adventurer import Adventurer
from tableside.games.oswr.rules.classes import MAGIC_USER
from tableside.games.oswr.rules.monster import Monster
from tableside.games.oswr.rules.spellcasting import Casting, spell_list
from tableside.play.fields import Typed, whole
from tableside.play.fighting import sides
from tableside.play.fighting.fights import Foe
from tableside.play.rolling.aftermath import Threat
from tableside.play.rolling.cards import Card
from tableside.play.rolling.landing import rolled
from tableside.play.state import State
from tableside.play.transaction import Transaction, action
from tableside.rules.harm import DEAD, Consequence
from tableside.rules.record import OneOf, Record, Refused
from tableside.rules.suffering import immunity
from tableside.rules.timed import FLED

TURN_UNDEAD = "Turn Undead"
# What a Referee can apply for a player who has rolled it on their own phone.
CALLED = ("Sleep", TURN_UNDEAD, "Death Spell")


class Sweep(Record):
    """`hd` Hit Dice of foes meet a `threat`, if they have at `most` so many each.

    One that is for the `undead` leaves others alone. It destroys those of up to `destroys` HD.
    """

    hd: float
    threat: Threat
    most: int = 99
    undead: bool = False
    destroys: int = 0

    def threat_to(self, foe: Monster) -> Threat:
        destroyed = Threat(brings=Consequence(fells=DEAD))
        return destroyed if _size(foe) <= self.destroys else self.threat

    def spares(self, foe: Monster) -> str:
        """Why it could never take a foe, or "" if it could."""
        if self.undead and not foe.undead:
            return "not undead"
        return "too many HD" if foe.hd > self.most else immunity(foe, self.threat_to(foe).brings)

    def verdicts(self, foes: Sequence[Monster]) -> dict[str, str]:
        """For each foe in order, why it is spared, or "" if it is taken."""
        left, found = self.hd, {}
        for foe in foes:
            found[foe.id] = self.spares(foe) or "no HD left" * (_size(foe) > left)
            left -= 0 if found[foe.id] else _size(foe)
        return found


def _size(foe: Monster) -> float:
    return foe.hd or 0.5


def turning(hd: int, level: int, brings: Consequence) -> Sweep:
    return Sweep(hd, Threat(brings=brings), level + 1, True, level - 3)


FLEEING = Consequence(TURN_UNDEAD, condition=FLED, lasts="2d6")


def on_card(state: State, card: Card | None) -> Sweep | None:
    """What is left of the Hit Dice on a card."""
    if card is None or card.roll is None or card.threat is None or casting.HD not in card.roll.tags:
        return None
    hero, found = state.who(card.owner), casting.cast_on(state, card)
    if found:
        sweep = Sweep(card.roll.total, card.threat, found[1].spell.most_hd or 99)
    elif isinstance(hero, Adventurer):
        sweep = turning(card.roll.total, hero.level, card.threat.brings)
    else:
        return None
    taken = (state.find(each.id) for each in card.landed)
    return sweep.replace(hd=sweep.hd - sum(_size(foe) for foe in taken if isinstance(foe, Monster)))


def called(name: str, hd: Typed, number: Typed) -> Sweep:
    """`number` is a Cleric's level, or the DC of a spell that allows a save."""
    total = whole(hd, "The HD rolled", 1, 999)
    if name == TURN_UNDEAD:
        return turning(total, whole(number, "The Cleric's level", 1, 99), FLEEING)
    spell = spell_list(MAGIC_USER)[name]
    known = Casting(spell, "", 2, 1, whole(number, "The DC", 1, 99) if spell.save else 0)
    threat = casting.threat_of(known, known.chip(1) if spell.lingers else None, 0)
    return Sweep(total, threat, spell.most_hd)


def weakest_first(state: State, but: Sequence[str] = ()) -> list[Monster]:
    foes = (foe for foe in sides.foes_of(state) if not sides.overcome(foe) and foe.id not in but)
    return sorted((foe for foe in foes if isinstance(foe, Monster)), key=lambda foe: foe.hd)


def _take(tx: Transaction, sweep: Sweep, ids: Sequence[str]) -> list[foe_saves.Reached]:
    foes = [foe for foe in map(tx.state.who, foe_saves.picked(ids)) if isinstance(foe, Monster)]
    verdicts = sweep.verdicts(foes)
    if all(verdicts.values()):
        raise Refused(f"It takes none of them: {', '.join(dict.fromkeys(verdicts.values()))}.")
    sweep = sweep.replace(threat=sweep.threat.replace(brings=rolled(tx, sweep.threat.brings)[1]))
    taken = (foe for foe in foes if not verdicts[foe.id])
    return [foe_saves.reach(tx, foe.id, sweep.threat_to(foe), None) for foe in taken]


@action("oswr-card-sweep")
def from_card(tx: Transaction, *ids: Foe) -> None:
    """The Hit Dice on Play's card take some foes, in that order."""
    card = tx.state.card("play")
    if card is None or (sweep := on_card(tx.state, card)) is None:
        raise Refused("Roll the Hit Dice first.")
    reached = {each.id for each in card.landed}
    foe_saves.tell_play(tx, card, _take(tx, sweep, [id for id in ids if id not in reached]))


@action("oswr-called-sweep")
def from_call(
    tx: Transaction, name: Annotated[str, OneOf(*CALLED)], hd: Typed, number: Typed, *ids: Foe
) -> None:
    foe_saves.tell_table(tx, name, _take(tx, called(name, hd, number), ids))
