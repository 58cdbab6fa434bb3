"""A party at the Referee's table, between fights."""

from tableside.play import sides
from tests.game_night import GameNight


def two_d6(total):
    """Faces that come to a total."""
    return [total // 2, total - total // 2]


class Outing(GameNight):
    def __init__(self, *party):
        super().__init__(*party)
        self.do("referee", "oswr")
        self.do("seat-here", *self.ids)

    def saves(self, what, *faces):
        """Push on, and roll for everyone. Returns the DC, and each one's Fatigue afterwards."""
        self.do("oswr-push-on", what)
        group = self.state.table.group
        assert (group.kind, group.ability, group.each) == ("save", "CON", True)
        self.do("group-roll", faces=faces)
        return group.target, [who.fatigue for who in sides.party_of(self.state)]

    @property
    def clock(self):
        return self.state.table.clock

    @property
    def told(self):
        return self.state.table.card

    @property
    def foes(self):
        return sides.foes_of(self.state)
