"""What an upgrade of Pyodide must keep."""

import re
from pathlib import Path

import pytest

from tests.site.test_build import asset


@pytest.mark.parametrize("name", ["pyodide.mjs", "pyodide.asm.mjs"])
def test_pyodide_keeps_wasm_gc_from_iphones(built: Path, name: str) -> None:
    """Each file has a small wasm-gc module, which has crashed the tab on iOS.

    Pyodide 314.0.7 skips both there, and 314.0.8 does not. An iPad passes for a Mac with a touch
    screen. Drop this test only once a version without the guard has run on the oldest iOS we name.
    """
    guard = r"/iPad\|iPhone\|iPod/\.test\(navigator\.userAgent\).{0,200}maxTouchPoints>1"
    guarded = bool(re.search(guard, asset(built, name).read_text(encoding="utf-8")))
    assert guarded, f"{name} no longer checks for iOS"
