"""Which dice an action has just thrown, so that the page can move those and no others."""

import json
from collections import Counter
from collections.abc import Iterator
from typing import TypedDict

from tableside.play.engine import Engine
from tableside.play.rolling.cards import Card
from tableside.play.state import State
from tableside.ui.dice import Face, faces_shown
from tableside.ui.play.moments import moment


class Throw(TypedDict):
    """`card` is a `data-pulse` on the page, and `dice` are places among that card's dice."""

    card: str
    dice: list[int]
    moment: str


class Watcher:
    def __init__(self, engine: Engine) -> None:
        self._engine, self._state = engine, engine.state
        self._ready = (self._state, self._state, "")

    def prepare(self, state: State) -> None:
        self._ready = (self._state, state, _thrown(self._state, state))

    def throws(self, engine: Engine) -> str:
        """What is new since the last call. Undo, redo and another tab's rolls throw nothing."""
        before, state, same_engine = self._state, engine.state, engine is self._engine
        self._engine, self._state = engine, state
        step = state.counters.step
        acted = step != before.counters.step and engine.steps and engine.steps[-1].number == step
        if not (acted and same_engine):
            return ""
        start, end, ready = self._ready
        return ready if start is before and end is state else _thrown(before, state)


def _thrown(before: State, state: State) -> str:
    """The throws as JSON for `static/js/feel.js`, or "" if there are none."""
    earlier = {card.id: card for card in _cards(before)}
    # A step's own cards follow its number. One from a backup was thrown long ago.
    cards = (card for card in _cards(state) if card.id > state.counters.step or card.id in earlier)
    throws = [throw for card in cards if (throw := _throw(card, earlier.get(card.id)))]
    return json.dumps({"throws": throws, "vibrate": state.settings.vibrate}) if throws else ""


def _cards(state: State) -> Iterator[Card]:
    members = state.table.group.members if state.table.group else ()
    return filter(None, (state.play.card, state.table.card, *(each.card for each in members)))


def _throw(card: Card, was: Card | None) -> Throw | None:
    if card is was or card.roll is None:
        return None
    if card.hidden:
        return None if was else Throw(card=str(card.id), dice=[], moment="")
    old, now = was.roll if was and not was.hidden else None, moment(card.roll)
    dice = _new_places(faces_shown(card.roll), faces_shown(old) if old else [])
    flourish = "" if old and moment(old) == now else now
    if old and not (dice or flourish):
        return None
    return Throw(card=str(card.id), dice=dice, moment=flourish)


def _new_places(faces: list[Face], old: list[Face]) -> list[int]:
    if not old:
        return list(range(len(faces)))
    left, new = Counter(die for die, _ in old), []
    # A reroll can repeat the face that it strikes out, and the struck one is then the old one.
    for place, (die, _) in sorted(enumerate(faces), key=lambda each: not each[1][1]):
        left[die] -= 1
        if left[die] < 0:
            new.append(place)
    return new
