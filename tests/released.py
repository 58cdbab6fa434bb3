"""The last release, built from this repository's history."""

import io
import os
import subprocess
import sys
import tarfile
from pathlib import Path

COMMIT = "f4dde04"
ROOT = Path(__file__).parent.parent


def released_sources(directory: Path) -> Path:
    archive = subprocess.run(["git", "archive", COMMIT], cwd=ROOT, capture_output=True)
    assert not archive.returncode, f"This needs the history back to {COMMIT}: git fetch --unshallow"
    with tarfile.open(fileobj=io.BytesIO(archive.stdout)) as files:
        files.extractall(directory, filter="data")
    return directory


def released_site(scratch: Path) -> Path:
    sources, site = released_sources(scratch / "sources"), scratch / "site"
    environment = os.environ | {"PYTHONPATH": str(sources / "py")}
    command = [sys.executable, "-m", "tableside.site", "build", str(site)]
    subprocess.run(command, cwd=sources, env=environment, check=True, capture_output=True)
    return site
