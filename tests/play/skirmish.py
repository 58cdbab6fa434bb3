"""A party and some foes at one table, with scripted or seeded dice."""

from random import Random

from tableside.games.oswr.actions import foes as oswr_foes
from tableside.play.engine import fair_dice
from tableside.play.fighting import attacking, sides
from tableside.play.party import table
from tests.game_night import GameNight


class Fight(GameNight):
    _script = None

    def __init__(self, foes, *party):
        super().__init__(*party)
        self.do(table.seat_here.does(*self.ids))
        if foes:
            self.do(oswr_foes.add_foe.does("", foes))

    def id(self, name):
        everyone = sides.foes_of(self.state) + [who for _, who in sides.members(self.state)]
        return next(who.id for who in everyone if who.name == name)

    def who(self, name):
        return self.state.who(self.id(name))

    def play(self, does, dice=None):
        """Run an action whose dice don't matter, or all show what `dice` makes of their sides."""
        scripted = self._script
        self._script = (
            (lambda wanted: [dice(n) for _, n in wanted]) if dice else fair_dice(Random(1))
        )
        try:
            return self.heard(self.engine.do(does))
        finally:
            self._script = scripted

    def _dice(self, wanted):
        return self._script(wanted) if self._script else super()._dice(wanted)

    def life(self, name):
        return self.state.who(self.id(name)).life

    def attack(self, *faces):
        self.do(attacking.foes_attack.does(), faces=faces)
        return [(b.name, b.attack.total, b.attack.outcome, b.harm) for b in self.foe_attacks.blows]

    @property
    def foe_attacks(self):
        return self.state.table.fight.foe_attacks

    @property
    def told(self):
        return self.state.table.card.title, self.state.table.card.lines
