#!/usr/bin/env python3
"""Run Tableside from a checkout. It needs Python 3.11+ and npm, and installs the rest.

python3 run.py [--lan] [--port N]   build the site, serve it and print its address
python3 run.py test [PYTEST ARGS]   lint, check types and layers, and run the tests
python3 run.py engines              start and play in Chromium, Firefox and WebKit
python3 run.py bench [ARGS]         measure start-up, download, taps and memory
python3 run.py screenshots          take the documentation's pictures again
"""

import hashlib
import os
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
SCRIPTS = VENV / ("Scripts" if os.name == "nt" else "bin")
PYTHON = str(SCRIPTS / "python")

TASKS = {
    "test": [
        [PYTHON, "-m", "ruff", "check", "."],
        [PYTHON, "-m", "ruff", "format", "--check", "."],
        [PYTHON, "-m", "tests.biome"],
        [PYTHON, "-m", "mypy"],
        [str(SCRIPTS / "lint-imports")],
        [PYTHON, "-m", "pytest", "-n", "2", "--dist", "worksteal"],
    ],
    "engines": [[PYTHON, "-m", "pytest", "-v", "-m", "engines", "tests/e2e/test_engines.py"]],
    "bench": [[PYTHON, "-m", "tests.bench"]],
    "screenshots": [[PYTHON, "-m", "tests.screenshots"]],
}


def run(command: list[str]) -> None:
    """Run a command in the checkout, and stop here if it fails."""
    status = subprocess.call(command, cwd=ROOT)
    if status:
        sys.exit(status)


def install() -> None:
    """Put the development tools in .venv, unless they are there already, and find a browser."""
    stamp = VENV / "installed"
    wanted = hashlib.sha256(os.fsencode(ROOT) + (ROOT / "pyproject.toml").read_bytes()).hexdigest()
    if not stamp.exists() or stamp.read_text() != wanted:
        print("Installing the development tools in .venv...", flush=True)
        run([sys.executable, "-m", "venv", "--clear", str(VENV)])
        run([PYTHON, "-m", "pip", "install", "-q", "--disable-pip-version-check", "-e", ".[dev]"])
        stamp.write_text(wanted)
    run([PYTHON, "-m", "tests.e2e.chromium"])


def serve(arguments: list[str]) -> int:
    """The package depends on nothing from PyPI, so this needs no environment."""
    sys.path.insert(0, str(ROOT / "py"))
    from tableside.site.cli import main as tableside

    return tableside(["serve", *arguments])


def main(arguments: list[str]) -> int:
    """Do what the arguments ask, and return the exit status."""
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit("Tableside needs Python 3.11 or newer.")
    task = arguments[0] if arguments else ""
    if task in TASKS:
        install()
        *checks, last = TASKS[task]
        for command in [*checks, last + arguments[1:]]:
            run(command)
        return 0
    if task in ("-h", "--help"):
        print(__doc__)
        return 0
    if task and not task.startswith("-"):
        sys.exit(f"There is no task called {task!r}.\n\n{__doc__}")
    return serve(arguments)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
