"""Pocket Quest's rules."""

from typing import Annotated, ClassVar

from tableside.rules.character import Character
from tableside.rules.features import Effect, general_rule
from tableside.rules.game import Game
from tableside.rules.record import Between
from tableside.rules.resolver import BOOST
from tableside.rules.roll import FAILURE, SUCCESS, Roll
from tableside.rules.terms import Dice, Flat


class PocketQuest(Game):
    id = "pocket"
    name = "Pocket Quest"
    abilities = ("Grit", "Wits")
    life = "Hearts"
    boost_sides = 8

    def tie(self, kind, *, initiator):
        return FAILURE if initiator else SUCCESS

    def needed(self, members, house):
        return members


class Wanderer(Character):
    tag: ClassVar[str] = "pocket"
    game: ClassVar[Game] = PocketQuest()

    grit: Annotated[int, Between(0, 3)] = 0
    wits: Annotated[int, Between(0, 3)] = 0

    @property
    def summary(self):
        return "Wanderer"

    @property
    def max_life(self):
        return self.derive("hp", "Hearts", [("Base", 3), ("Grit", self.grit)])

    def all_features(self):
        return general_rule(BOOST, Effect("boost", kinds=("any",)), "", "boost"), *self.features

    def begin(self, kind, subject, manner):
        terms = (Dice("", 1, 20, "d20"), Flat(subject, getattr(self, subject.lower())))
        return Roll(f"{subject} {kind}", terms, tags=("d20", kind), ability=subject)

    def at_new_session(self, house):
        return self.replace(boosts=3)
