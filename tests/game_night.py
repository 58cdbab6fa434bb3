"""A game night for tests: an engine whose dice show the faces that the test calls."""

from collections.abc import Sequence
from random import Random
from typing import Any

import pytest

from tableside.games.flex.rules.character import FlexCharacter
from tableside.games.oswr.actions import fighting
from tableside.games.oswr.book.ancestries import ANCESTRIES
from tableside.games.oswr.book.feats import FEATS
from tableside.games.oswr.book.hindrances import HINDRANCES
from tableside.games.oswr.readers.item_names import item_named
from tableside.games.oswr.readers.spell_names import spell_named
from tableside.games.oswr.rules.adventurer import Level
from tableside.games.oswr.rules.classes import ABILITIES, Ancestry
from tableside.games.oswr.rules.conditions import CONDITIONS
from tableside.games.oswr.rules.gear import Item
from tableside.games.oswr.rules.hero import Hero
from tableside.games.oswr.rules.spell import Spell
from tableside.play.calls import Call
from tableside.play.engine import Change, Engine
from tableside.play.log import LogEntry
from tableside.play.rolling import pad, rolls
from tableside.play.rolling.cards import Card
from tableside.play.sheets import characters as characters_actions
from tableside.play.state import State
from tableside.rules import verdict
from tableside.rules.character import Character
from tableside.rules.record import Refused
from tableside.rules.resolver import BOOST
from tableside.rules.roll import Roll

EVENING = 1_800_000_000
# Among the choices of a restore.
TAKING_ITS_TABLE = {"table ": "update"}


def item(name: str = "", count: int = 1, like: str = "", **fields: Any) -> Item:
    """An item as it would be read from its name, or from that of one it is `like`."""
    return item_named(like or name).replace(name=name, count=count, **fields)


def spell(name: str, tier: int = 0, *casters: str, **fields: Any) -> Spell:
    """The book's spell of a name, or one of which no more is known, with some changes."""
    found = spell_named(name, *casters) or Spell(name)
    return found.replace(tier=tier or found.tier, **fields)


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
    features = [FEATS[name] for name in feats]
    features += [HINDRANCES[hindrance]] if hindrance else []
    items = [item(n, ready=bool(item(n).worn_as)) if isinstance(n, str) else n for n in gear]
    if isinstance(name := fields.get("ancestry"), str):
        fields["ancestry"] = ANCESTRIES.get(name) or Ancestry(name)
    suffered = tuple(CONDITIONS[name] for name in fields.pop("conditions", ()))
    return Hero(
        name="Aldith",
        ongoing=suffered,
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
        self.log: list[LogEntry] = []
        self.now = EVENING
        self.engine = Engine(State(), (), self._dice, Random(1), lambda: self.now)
        self.ids = []
        for character in characters:
            self.do(characters_actions.add_character.does(character))
            self.ids.append(self.me.id)
        if self.ids:
            self.do(characters_actions.switch.does(self.ids[0]))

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

    def do(self, does: Call, faces: Sequence[int] = ()) -> Change:
        """Run an action, which must roll exactly these faces. `sizes` then lists their dice."""
        self.faces, self.sizes = list(faces), []
        change = self.heard(self.engine.do(does))
        assert not self.faces, f"{self.faces} were never rolled"
        return change

    def refusal(self, does: Call) -> str:
        """The reason that an action is refused, which must leave everything as it was."""
        state, steps = self.state, self.engine.steps
        self.faces = [1] * 200
        with pytest.raises(Refused) as refused:
            self.engine.do(does)
        assert self.state is state and self.engine.steps is steps
        return str(refused.value)

    def choose(self, *chips: str) -> None:
        for key in chips:
            self.do(pad.set_chip.does(self.me, key, "1"))

    def roll(self, kind: str, subject: str, *faces: int) -> Roll:
        self.do(rolls.roll.does(self.me, kind, subject), faces=faces)
        return self.last

    def amend(self, key: str, *faces: int) -> Roll:
        self.do(rolls.amend.does("play", key), faces=faces)
        return self.last

    def boost(self, *faces: int) -> Roll:
        return self.amend(BOOST, *faces)

    def damage(self, *faces: int) -> Roll:
        self.do(fighting.roll_damage.does("play"), faces=faces)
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
