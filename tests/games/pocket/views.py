"""Pocket Quest's part of Play and of the Sheet."""

from tableside.games.pocket.rules import Wanderer

from tableside.ui.controls import ability_controls
from tableside.ui.forms import bound
from tableside.ui.games import CreationViews, PlayViews, SheetViews
from tableside.ui.widgets import section


class PocketCreation(CreationViews):
    def sample(self):
        return Wanderer(name="Fern", grit=2)


class PocketPlay(PlayViews):
    controls = staticmethod(ability_controls)

    def modes(self, me):
        return {"check": "Check", "contest": "Contest"}


class PocketSheet(SheetViews):
    def forms(self, scene, me):
        fields = bound(scene, me, "grit", "Grit"), bound(scene, me, "wits", "Wits")
        return section("Wanderer", fields)
