"""A party at the Referee's table, between fights."""

from tableside.games.oswr.actions import delving
from tableside.play.fighting import sides
from tableside.play.party import table
from tableside.play.rolling import groups
from tests.game_night import GameNight


def two_d6(total):
    """Faces that come to a total."""
    return [total // 2, total - total // 2]


class PartyAtTable(GameNight):
    def __init__(self, *party):
        super().__init__(*party)
        self.do(table.become_referee.does("oswr"))
        self.do(table.seat_here.does(*self.ids))

    def saves(self, what, *faces):
        """Push on, and roll for everyone. Returns the DC, and each one's Fatigue afterwards."""
        self.do(delving.push_on.does(self.owing(what)))
        group = self.state.table.group
        assert (group.kind, group.ability, group.each) == ("save", "CON", True)
        self.do(groups.roll_members.does(), faces=faces)
        return group.target, [who.fatigue for who in sides.party_of(self.state)]

    def owing(self, kind):
        return next(each.id for each in self.state.table.owed if each.kind == kind)

    @property
    def due(self):
        return tuple(each.kind for each in self.state.table.owed)

    @property
    def clock(self):
        return self.state.table.clock

    @property
    def told(self):
        return self.state.table.card

    @property
    def foes(self):
        return sides.foes_of(self.state)
