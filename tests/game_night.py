"""A game night for tests: an engine whose dice show the faces that the test calls."""

from collections.abc import Sequence
from random import Random
from typing import Any

import pytest

from tableside.play.engine import Change, Engine
from tableside.play.log import Entry
from tableside.play.state import Card, State
from tableside.rules import verdict
from tableside.rules.character import Character
from tableside.rules.features import Feature
from tableside.rules.flex.character import FlexCharacter
from tableside.rules.oswr.game import ABILITIES
from tableside.rules.oswr.gear import Item
from tableside.rules.oswr.hero import Hero, Level
from tableside.rules.record import Refused
from tableside.rules.resolver import BOOST
from tableside.rules.roll import Roll

EVENING = 1_800_000_000


def hero(
    hero_class: str = "Fighter",
    level: int = 1,
    *,
    feats: Sequence[str] = (),
    hindrance: str = "",
    gear: Sequence[str | Item] = (),
    **fields: Any,
) -> Hero:
    """A hero with average HP, wearing any armour listed. Abilities go by name: `STR=2`."""
    abilities = {name: fields.pop(name, 0) for name in ABILITIES}
    features = [Feature(name, book=True) for name in feats]
    features += [Feature(hindrance, "hindrance", book=True)] if hindrance else []
    items = [Item(n, ready=Item(n).wearable) if isinstance(n, str) else n for n in gear]
    return Hero(
        name="Aldith",
        levels=(Level(hero_class),) * level,
        abilities=abilities,
        features=(*features, *fields.pop("features", ())),
        items=tuple(items),
    ).replace(**fields)


class GameNight:
    """Starts a session with these characters, and Play turned to the first."""

    def __init__(self, *characters: Character) -> None:
        self.faces: list[int] = []
        self.sizes: list[int] = []
        self.log: list[Entry] = []
        self.now = EVENING
        self.engine = Engine(State(), (), self._dice, Random(1), lambda: self.now)
        self.ids = []
        for character in characters:
            self.do("add-character", character)
            self.ids.append(self.me.id)
        if self.ids:
            self.do("switch", self.ids[0])

    def _dice(self, wanted: list[tuple[str, int]]) -> list[int]:
        assert len(wanted) <= len(self.faces), f"no faces were called for {wanted}"
        faces, self.faces = self.faces[: len(wanted)], self.faces[len(wanted) :]
        for face, (_, sides) in zip(faces, wanted, strict=True):
            assert 1 <= face <= sides, f"a d{sides} cannot show {face}"
            self.sizes.append(sides)
        return faces

    def heard(self, change: Change) -> Change:
        self.log += change.entries
        return change

    def do(self, name: str, *args: object, faces: Sequence[int] = ()) -> Change:
        """Run an action, which must roll exactly these faces. `sizes` then lists their dice."""
        self.faces, self.sizes = list(faces), []
        change = self.heard(self.engine.do(name, *args))
        assert not self.faces, f"{self.faces} were never rolled"
        return change

    def refusal(self, name: str, *args: object) -> str:
        """The reason that an action is refused, which must leave everything as it was."""
        state, steps = self.state, self.engine.steps
        self.faces = [1] * 200
        with pytest.raises(Refused) as refused:
            self.engine.do(name, *args)
        assert self.state is state and self.engine.steps is steps
        return str(refused.value)

    def choose(self, *chips: str) -> None:
        for key in chips:
            self.do("chip", key, "1")

    def roll(self, kind: str, subject: str, *faces: int) -> Roll:
        self.do("roll", kind, subject, faces=faces)
        return self.last

    def amend(self, key: str, *faces: int) -> Roll:
        self.do("amend", "play", key, faces=faces)
        return self.last

    def boost(self, *faces: int) -> Roll:
        return self.amend(BOOST, *faces)

    def damage(self, *faces: int) -> Roll:
        self.do("oswr-damage", "play", faces=faces)
        return self.last

    def undo(self) -> Change:
        return self.heard(self.engine.undo())

    def roll_on(self, spot: str) -> Roll:
        card = self.state.card(spot)
        assert card is not None and card.roll is not None
        return card.roll

    @property
    def state(self) -> State:
        return self.engine.state

    @property
    def me(self) -> Character:
        assert self.state.me is not None
        return self.state.me

    @property
    def hero(self) -> Hero:
        assert isinstance(self.me, Hero)
        return self.me

    @property
    def flex(self) -> FlexCharacter:
        assert isinstance(self.me, FlexCharacter)
        return self.me

    @property
    def card(self) -> Card:
        assert self.state.play.card is not None
        return self.state.play.card

    @property
    def last(self) -> Roll:
        return self.roll_on("play")


def result(roll: Roll) -> tuple[int, str]:
    return roll.total, roll.outcome


def names(roll: Roll, source: str) -> bool:
    """Whether the result tells the player that something applied."""
    return source in verdict.working(roll)
