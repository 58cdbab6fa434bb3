"""A game is a folder: one can be added or deleted, and shared code never asks which it is in."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import tableside
from tests.released import ROOT

PACKAGE = Path(tableside.__file__).parent

ALONE = """
import sys
from tableside import index
from tests.ui.app import App
game, stat = sys.argv[1:]
app = App()
assert list(index.GAMES) == [game] and app.find(f"referee-{game}")
app.tap(f"sample-{game}")
app.let_time_pass()
app.faces = [12, 1]
app.tap(f"roll-{stat}")
outcome = app.reloaded()["result"]["data-outcome"]
for screen in ("sheet", "table", "book", "log"):
    app.tap(f"nav-{screen}")
    assert not app.find("error")
print(outcome)
"""


@pytest.fixture
def games(tmp_path):
    """The games' folder in a copy of the package."""
    return shutil.copytree(PACKAGE, tmp_path / "tableside") / "games"


def printed(games, *arguments):
    done = subprocess.run(
        [sys.executable, *arguments],
        env=os.environ | {"PYTHONPATH": str(games.parent.parent)},
        cwd=ROOT,
        capture_output=True,
        text=True,
    )
    assert not done.returncode, done.stderr
    return done.stdout


def test_a_third_game_plays_once_its_folder_is_there(games):
    shutil.copytree(Path(__file__).parent / "pocket", games / "pocket")
    assert printed(games, "-m", "tests.games.pocket_quest") == "Pocket Quest played\n"


@pytest.mark.parametrize(
    ("gone", "left", "stat"), [("oswr", "flex", "PS"), ("flex", "oswr", "STR")]
)
def test_either_game_plays_with_the_other_deleted(games, gone, left, stat):
    shutil.rmtree(games / gone)
    assert printed(games, "-c", ALONE, left, stat) == "success\n"


def test_nothing_names_a_game_outside_its_folder():
    names = re.compile(r"\boswr\b|\bflex\b|\bHero\b|FlexCharacter|Olde Swords|Flex RPG|osreign")
    paths = (path.relative_to(PACKAGE) for path in sorted(PACKAGE.rglob("*.py")))
    naming = [
        path.as_posix()
        for path in paths
        if {"games", "migrations"}.isdisjoint(path.parts)
        and names.search((PACKAGE / path).read_text(encoding="utf-8"))
    ]
    assert naming == ["__init__.py"]


RECIPE = """
from typing import Annotated
from tableside.play.transaction import Transaction, character_action
from tableside.rules.character import Character
from tableside.rules.record import Between
from tableside.ui.names import character_dialog
from tableside.ui.scene import Dialog, Scene
from tableside.ui.widgets import button, closing
"""
FOLLOWED = """
from tableside.play.sheets import characters
from tableside.ui import dialogs
from tests.ui.app import App
app = App()
app.tap("sample-flex")
app.do(characters.hurt.does(app.state.me.id, 5))
app.do(dialogs.breath.opens())
app.press("Heal 2")
print(app.state.me.wounds)
"""


def test_the_manuals_action_and_dialog_work_from_one_new_file(games):
    manual = (ROOT / "docs/architecture.md").read_text(encoding="utf-8")
    code = re.search(r"```python\n(@character_action.*?)```", manual, re.DOTALL)[1]
    (games / "flex/breath.py").write_text(RECIPE + code, encoding="utf-8")
    assert printed(games, "-c", FOLLOWED) == "3\n"
