"""Shared code never asks which game it is in."""

import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

import tableside
from tests.released import ROOT, released_sources

PACKAGE = Path(tableside.__file__).parent


@pytest.mark.parametrize("driver", ["today's", "released"])
def test_a_third_game_plays_after_one_call_to_register(driver, tmp_path):
    tests = released_sources(tmp_path) if driver == "released" else ROOT
    # In a process of its own, because a game cannot be taken out again.
    played = subprocess.run(
        [sys.executable, "-m", "tests.ui.third_game"],
        env=os.environ | {"PYTHONPATH": str(PACKAGE.parent)},
        cwd=tests,
        capture_output=True,
        text=True,
        check=False,
    )
    assert played.stdout == "Pocket Quest played\n", played.stderr


def test_only_the_list_of_games_names_a_game_outside_its_own_files():
    own = re.compile(r"oswr|flex")
    names = re.compile(r"\boswr\b|\bflex\b|\bHero\b|FlexCharacter|Olde Swords|Flex RPG|osreign")
    naming = [
        path.relative_to(PACKAGE).as_posix()
        for path in sorted(PACKAGE.rglob("*.py"))
        if not own.search(path.relative_to(PACKAGE).as_posix())
        and names.search(path.read_text(encoding="utf-8"))
    ]
    assert naming == ["__init__.py", "manifests/__init__.py"]
