#!/usr/bin/env python3
"""Run Tableside from a checkout. It needs Python 3.11+ and npm, and installs the rest.

python3 run.py [--lan] [--port N]   build the site, serve it and print its address
python3 run.py test [PYTEST ARGS]   lint, check types and layers, and run the tests
python3 run.py long [PYTEST ARGS]   the slow browser tests: every screen, storage, offline, updates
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
        [PYTHON, "-m", "tests.typecheck"],
        [str(SCRIPTS / "lint-imports")],
        [PYTHON, "-m", "pytest", "-n", "2", "--dist", "worksteal"],
    ],
    "long": [[PYTHON, "-m", "pytest", "-n", "2", "--dist", "worksteal", "-m", "long"]],
    "engines": [[PYTHON, "-m", "pytest", "-v", "-m", "engines", "tests/e2e/test_engines.py"]],
    "bench": [[PYTHON, "-m", "tests.bench"]],
    "screenshots": [[PYTHON, "-m", "tests.screenshots"]],
}
# What a task takes when it is given no arguments. A long test that is named is still run.
USUAL = {"test": ["-m", "not engines and not long"]}


def run(command: list[str]) -> None:
    """Run a command in the checkout, and stop here if it fails."""
    status = subprocess.call(command, cwd=ROOT)
    if status:
        sys.exit(status)


def install(*, tools: bool) -> None:
    """Put the package in .venv, and the development tools if asked, unless they are there."""
    stamp = VENV / "installed"
    pins = hashlib.sha256(os.fsencode(ROOT) + (ROOT / "pyproject.toml").read_bytes()).hexdigest()
    wanted = ".[dev]" if tools else "."
    if stamp.exists() and stamp.read_text() in (f"{pins} {wanted}", f"{pins} .[dev]"):
        return
    print(f"Installing {'the development tools' if tools else 'Tableside'} in .venv...", flush=True)
    run([sys.executable, "-m", "venv", "--clear", str(VENV)])
    run([PYTHON, "-m", "pip", "install", "-q", "--disable-pip-version-check", "-e", wanted])
    stamp.write_text(f"{pins} {wanted}")


def serve(arguments: list[str]) -> int:
    """Serve from this process, so that whatever stops it stops the server."""
    install(tools=False)
    where = [PYTHON, "-c", "import sysconfig; print(sysconfig.get_path('purelib'))"]
    sys.path[:0] = [str(ROOT / "py"), subprocess.check_output(where, text=True).strip()]
    from tableside.site.cli import main as tableside

    return tableside(["serve", *arguments])


def main(arguments: list[str]) -> int:
    """Do what the arguments ask, and return the exit status."""
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit("Tableside needs Python 3.11 or newer.")
    task = arguments[0] if arguments else ""
    if task in TASKS:
        install(tools=True)
        run([PYTHON, "-m", "tests.e2e.chromium"])
        *checks, last = TASKS[task]
        for command in [*checks, last + (arguments[1:] or USUAL.get(task, []))]:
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
