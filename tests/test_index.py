"""Whatever has a name loads on first use, in a fresh interpreter, and nothing else does."""

import json
import os
import subprocess
import sys

import pytest

from tests.formats.freeze import SAMPLES
from tests.ui.app import App

PRELUDE = """
import json, pkgutil, sys
from importlib import import_module
def ours():
    return sorted(name for name in sys.modules if name.startswith("tableside."))
"""


def fresh(script, text=""):
    """What a script prints, as JSON."""
    done = subprocess.run(
        [sys.executable, "-c", PRELUDE + script],
        env=os.environ | {"PYTHONPATH": os.pathsep.join(sys.path), "PYTHONUTF8": "1"},
        input=text,
        capture_output=True,
        encoding="utf-8",
    )
    assert not done.returncode, done.stderr
    return json.loads(done.stdout)


def test_the_index_says_exactly_which_module_holds_each_name():
    held, declared = fresh("""
import tableside
from tableside import index, loading
from tableside.rules.character import Affairs, Character
from tableside.rules.draft import Draft
from tableside.content.adventures.scribe import Scribe
from tableside.rules.goods import Gear
from tableside.play.state import GameTable
from tableside.rules.shapes import family
from tableside.ui import games

held, add = {}, loading.Registry.add
def noting(registry, name, entry):
    frame = sys._getframe()
    while frame.f_code.co_name != "<module>":
        frame = frame.f_back
    held.setdefault(registry._kind, {})[name] = frame.f_globals["__name__"]
    return add(registry, name, entry)
loading.Registry.add = noting
for found in pkgutil.walk_packages(tableside.__path__, "tableside."):
    if found.name.split(".")[1] not in ("browser", "site"):
        import_module(found.name)
for base in (Character, Draft, GameTable, Gear, Affairs):
    held[base.__name__] = {tag: kind.__module__ for tag, kind in family(base).items()}
for base in (Scribe, *(getattr(games, name) for name in dir(games) if name.endswith("Views"))):
    if isinstance(base, type):
        own = [each.__module__ for each in base.__subclasses__()]
        held[base.__name__] = {module.split(".")[2]: module for module in own}
said = {k: {n: f"tableside.{m}" for n, m in names.items()} for k, names in index.MODULES.items()}
print(json.dumps([held, said]))
""")
    assert held == declared


def test_a_link_is_read_with_nothing_else_imported():
    script = """
from tableside.formats.links import read_link
print(json.dumps([read_link(sys.stdin.read()).name, ours()]))
"""
    name, modules = fresh(script, (SAMPLES / "v1/character-link.txt").read_text())
    assert name == "Maëlle Oakenshaw"
    assert not [
        each for each in modules if each.startswith(("tableside.ui", "tableside.games.flex"))
    ]


@pytest.mark.parametrize(("game", "count"), [(None, 100), ("oswr", 127), ("flex", 111)])
def test_a_start_imports_only_the_game_in_use_and_no_other_screen(game, count):
    app = App()
    if game:
        app.tap(f"sample-{game}")
    script = """
from tableside.formats.storage import MemoryStorage
from tests.ui.app import App
app = App(MemoryStorage(json.load(sys.stdin)))
at_start = ours()
app.let_time_pass()
print(json.dumps([at_start, ours()]))
"""
    at_start, when_idle = fresh(script, json.dumps(app.storage.texts))
    games = {part for name in when_idle for part in name.split(".")[2:3]}
    assert games & {"oswr", "flex"} == {game} - {None}
    assert not [name for name in when_idle if ".town." in name]
    assert len(at_start) == count, "Each module slows every start: is a new one needed for Play?"
    others = ("ui.sheet", "ui.table", "ui.journal", "ui.sharing", "migrations.to_")
    assert not [name for name in at_start if any(other in name for other in others)]
