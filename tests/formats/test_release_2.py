"""An evening that version 2's own code played, carried on in this one."""

import json
import os
import subprocess
import sys

import pytest

from tableside.formats.links import read_link
from tableside.play.exploring import rooms
from tableside.play.fighting import fights, sides
from tableside.play.treasure import claims as claims_actions
from tableside.play.treasure import pot, spoils
from tableside.play.treasure.claims import claims
from tableside.rules.record import Refused
from tests.crowd import Player
from tests.formats.stores import Store
from tests.released import RELEASES, released_sources

SCRIPT = """
import json
from tableside.formats.links import link
from tableside.formats.storage import MemoryStorage
from tableside.play.prep import Prep, Room
from tests.crowd import Player
from tests.game_night import hero
stores = MemoryStorage(), MemoryStorage(), MemoryStorage()
referee, player, traveller = map(Player, stores)
player.do("accept-character", hero(id="wick", name="Wick"))
referee.do("seat-copy", player.me)
codes = []
for split in range(15):
    referee.do("pot-edit", "gold", "Gold", 10 if split < 14 else 300)
    if split == 13:
        for place, name in enumerate(("500 gp necklace", "100 sp")):
            referee.do("pot-add", name)
            referee.do("pot-edit", f"items.{place}.to", "Item", "copy-wick")
    referee.do("pot-split")
    codes.append(link("", spoils := referee.engine.state.table.spoils))
    if split != 13:
        player.do("accept-share", spoils, "wick", 0)
traveller.do("add-character", hero())
traveller.do("seat-here", traveller.me.id)
for name in ("4 x opal (50 gp)", "100 sp", "Sword, rusty"):
    traveller.do("pot-add", name)
den = Room("r", "Den", foes="2 orcs", items="A ruby, 50 gp")
traveller.do("accept-adventure", Prep(rooms=(den,)))
traveller.do("oswr-overland", True)
traveller.do("oswr-journey", "terrain", "Road")
traveller.engine._dice = lambda wanted: [5 for _ in wanted]
for _ in range(4):
    traveller.do("oswr-watch")
traveller.do("room-run", "r")
print(json.dumps([[each.texts for each in stores], codes]))
"""


@pytest.fixture(scope="module")
def released(tmp_path_factory):
    sources = released_sources(tmp_path_factory.mktemp("release"), RELEASES[2])
    env = os.environ | {"PYTHONPATH": str(sources / "py")}
    return json.loads(subprocess.check_output([sys.executable, "-c", SCRIPT], cwd=sources, env=env))


def scan(player, parcel):
    (claim,) = claims(player.engine.state, parcel)
    player.do(claims_actions.accept_share.does(parcel, claim.who.id, claim.share.id))


def test_each_of_its_codes_pays_once(released):
    player, codes = Player(Store(released[0][1])), list(map(read_link, released[1]))
    scan(player, codes[13])
    for code in codes:
        with pytest.raises(Refused, match="already"):
            scan(player, code)
    assert (player.me.gp, player.me.sp) == (440, 100)
    assert [(each.name, each.count, each.price) for each in player.me.items] == [
        ("necklace", 1, 50_000)
    ]


def test_its_last_split_can_be_undone_and_corrected(released):
    referee, player = (Player(Store(texts), seed=7) for texts in released[0][:2])
    referee.undo()
    referee.do(pot.set_coins.does("gp", 100))
    referee.do(spoils.split.does())
    (parcel,) = Player(referee.saves.mirror).engine.state.parcels
    scan(player, parcel)
    assert player.me.gp == 130 + 100


def test_its_pot_its_march_and_its_rooms_foes_carry_on(released):
    player = Player(Store(released[0][2]))
    player.do(fights.end_fight.does())
    player.do(rooms.fight.does("first/r"))
    player.do(rooms.loot.does("first/r"))
    state = player.engine.state
    assert [
        (each.find.name, each.find.count, each.find.price) for each in state.table.pot.items
    ] == [*(("opal", 4, 5_000), ("Sword, rusty", 1, 0), ("A ruby", 1, 5_000))]
    assert state.table.pot.coins == {"sp": 100} and len(sides.foes_of(state)) == 2
    assert [(each.kind, each.count) for each in state.table.owed] == [("march", 4)]
