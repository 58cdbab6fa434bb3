"""Flex levels, life and action points, for new characters and for those stored before levels."""

import json
import os
import subprocess
import sys

import pytest

from tableside.formats.files import read_file
from tableside.formats.links import read_link
from tableside.formats.saves import Saves
from tableside.games.flex.actions import building, tactics
from tableside.games.flex.rules.character import FlexCharacter
from tableside.games.flex.rules.creation import FlexDraft
from tableside.games.flex.rules.sample import sample
from tableside.play.sheets import characters
from tests.crowd import Player
from tests.formats.stores import Store
from tests.game_night import GameNight
from tests.released import RELEASES, released_sources


def numbers(who):
    return who.max_life.value, who.max_actions.value


@pytest.mark.parametrize(("die", "lives"), [(6, [13, 21, 29]), (12, [16, 27, 38])])
def test_life_follows_the_ps_die_and_the_level(die, lives):
    night = GameNight()
    night.do(characters.start_draft.does("flex"))
    night.do(building.assign_die.does("PS", die))
    night.do(characters.finish_draft.does())
    seen = [night.me.life]
    for _ in range(2):
        night.do(building.gain_level.does(night.me))
        seen.append(night.me.life)
    assert seen == lives
    assert (night.card.title, night.card.lines[0]) == (
        "Level 3",
        f"Maximum life {lives[1]} → {lives[2]}",
    )


def test_every_new_character_has_four_action_points():
    night = GameNight()
    night.do(tactics.add_foes.does("Guard", "1", "10", "4", "", "", "PS", "", "8", "8", "6", "6"))
    foe = night.state.table.seats[0].guest
    made = (FlexCharacter.blank(), FlexDraft().finished(), sample(), foe)
    assert [numbers(who) for who in made] == [(16, 4), (16, 4), (13, 4), (10, 4)]


@pytest.mark.parametrize("order", [("level", "base_life"), ("base_life", "level")])
def test_a_life_from_paper_is_kept_as_typed_and_grows_with_each_level(order):
    night = GameNight(FlexCharacter.blank())
    for field in order:
        night.do(
            characters.edit.does(night.me.id, field, "It", {"level": "3", "base_life": "40"}[field])
        )
    assert night.me.life == 40
    night.do(building.gain_level.does(night.me))
    assert (night.flex.level, night.me.life) == (4, 51)
    night.do(characters.edit.does(night.me.id, "base_life", "It", ""))
    assert night.me.life == 16 + 3 * 11


def test_a_level_says_what_it_really_gave_and_raises_no_one():
    night = GameNight(sample().replace(overrides={"hp": 30}))
    night.do(building.gain_level.does(night.me))
    assert night.card.lines == ("Maximum life 30 → 38", "Life 30 → 38")
    night = GameNight(sample().replace(wounds=13))
    night.do(building.gain_level.does(night.me))
    assert (night.card.lines, night.me.life) == (("Maximum life 13 → 21",), 0)
    assert "up to level 99" in GameNight(sample().replace(level=99)).refusal(
        building.gain_level.does(GameNight(sample().replace(level=99)).me)
    )


def test_all_that_the_release_stored_opens_with_its_own_life_and_action_points(tmp_path):
    script = """
import json
from tableside.formats.files import backup_of, backup_text, character_text
from tableside.formats.links import link
from tableside.formats.storage import MemoryStorage
from tests.crowd import Player
storage = MemoryStorage()
player = Player(storage)
for action in ("add-blank", "add-blank", "start-draft"):
    player.do(action, "flex")
player.do("flex-add-foe", "Guard", "20", "6", "8", "6", "6")
player.do("delete")
state = player.engine.state
files = [backup_text(backup_of(state, ()), {}), character_text(state.me)]
print(json.dumps([storage.texts, files, link("https://example.org/", state.me)]))
"""
    sources = released_sources(tmp_path, RELEASES[1])
    written = subprocess.check_output(
        [sys.executable, "-c", script],
        cwd=sources,
        env=os.environ | {"PYTHONPATH": str(sources / "py")},
    )
    texts, files, link = json.loads(written)
    assert "base_life" not in "".join(texts.values())
    backup, character = (read_file(text.encode()).content for text in files)
    store = Store(texts)
    assert Player(store).undo()
    state = Saves(store).state
    everyone = [character, read_link(link)]
    for each in (state, backup):
        everyone += [*each.characters, each.draft.finished(), each.table.seats[0].guest]
    assert [numbers(who) for who in everyone] == [(20, 3)] * 9
