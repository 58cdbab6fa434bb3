"""Lint the JavaScript that `.biome.jsonc` selects: `python -m tests.biome`."""

import subprocess
import sys
from pathlib import Path

from tableside.site import node

ROOT = Path(__file__).resolve().parent.parent


def lint(directory: Path) -> int:
    """Biome's exit status for a checkout. A warning fails it too."""
    biome = node.packages(for_tests=True) / "@biomejs/biome/bin/biome"
    return subprocess.call(["node", biome, "lint", "--error-on-warnings"], cwd=directory)


if __name__ == "__main__":
    sys.exit(lint(ROOT))
